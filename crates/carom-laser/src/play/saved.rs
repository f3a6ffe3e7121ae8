//! A history as text: a heading, then a line for each step, with `here` after the last that stands.
//! Version 2 adds the marks of hints, and is written only if there are any.

use super::{Play, Step, run};
use crate::{Board, Cell, Colour, Direction, Facing, Kind, Move, ReadError};

const HEADING: &str = "carom laser history";
const VERSION: u32 = 2;
const HERE: &str = "here";
const HINTED: &str = "hinted: ";

impl Play {
    /// The whole history as text, for [`restore`](Self::restore). It leaves out the board.
    pub fn save(&self) -> String {
        let step = |step: &Step| step.iter().map(write_move).collect::<Vec<_>>().join("; ");
        let mut lines: Vec<_> = self.steps.iter().map(step).zip(self.marks.clone()).collect();
        lines.insert(self.reverses.len(), (HERE.into(), self.hinted));
        let version = if lines.iter().any(|line| line.1) { VERSION } else { 1 };
        let marked = |(line, mark)| format!("{}{line}\n", if mark { HINTED } else { "" });
        format!("{HEADING} {version}\n{}", lines.into_iter().map(marked).collect::<String>())
    }

    /// Carries on from a saved history, which is checked by playing it on the board that it
    /// started from.
    pub fn restore(start: Board, saved: &str) -> Result<Self, ReadError> {
        let saved = saved.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let mut lines = (1..).zip(saved.lines().map(str::trim)).filter(|line| !line.1.is_empty());
        let (mut number, heading) = lines.next().unwrap_or((1, ""));
        check_heading(heading).map_err(|cause| ReadError::new(number, cause))?;

        let mut play = Self::new(start);
        let mut here = None;
        for line in lines {
            number = line.0;
            let (line, mark) = line.1.strip_prefix(HINTED).map_or((line.1, false), |it| (it, true));
            if line == HERE && here.is_none() {
                (here, play.hinted) = (Some(play.steps.len()), mark);
                continue;
            }
            let step: Option<Step> = line.split(';').map(read_move).collect();
            let step = step.ok_or_else(|| ReadError::new(number, "this is not a move"))?;
            let reverse = run(&mut play.board, &step);
            play.reverses.push(reverse.map_err(|refusal| ReadError::new(number, refusal))?);
            play.steps.push(step);
            play.marks.push(mark);
        }
        let here = here.ok_or_else(|| ReadError::new(number, "the history is cut short"))?;
        while play.reverses.len() > here {
            play.step_back();
        }
        play.light = play.board.light();
        Ok(play)
    }
}

fn check_heading(line: &str) -> Result<(), String> {
    match line.strip_prefix(HEADING).and_then(|version| version.trim().parse().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(newer) if newer > VERSION => {
            Err(format!("history version {newer} needs a newer version of Carom"))
        }
        _ => Err("this is not a Lasers history".into()),
    }
}

fn write_move(change: &Move) -> String {
    let piece = |kind: Kind| match kind {
        Kind::Source { colour, aim } => format!("source {colour} {aim}"),
        Kind::Mirror { faces } => format!("mirror {faces}"),
        Kind::Prism { aim: [first, second] } => format!("prism {first} {second}"),
        other => unreachable!("no legal move handles a {}", other.name()),
    };
    match *change {
        Move::Place { at, kind } => format!("place {} {} {}", at.x, at.y, piece(kind)),
        Move::Remove { at } => format!("remove {} {}", at.x, at.y),
        Move::Shift { from, to } => format!("shift {} {} {} {}", from.x, from.y, to.x, to.y),
        Move::Turn { at, kind } => format!("turn {} {} {}", at.x, at.y, piece(kind)),
    }
}

fn read_move(text: &str) -> Option<Move> {
    let cell = |x: &str, y: &str| Some(Cell::new(x.parse().ok()?, y.parse().ok()?));
    Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["place", x, y, ref kind @ ..] => Move::Place { at: cell(x, y)?, kind: read_kind(kind)? },
        ["remove", x, y] => Move::Remove { at: cell(x, y)? },
        ["shift", x, y, to_x, to_y] => Move::Shift { from: cell(x, y)?, to: cell(to_x, to_y)? },
        ["turn", x, y, ref kind @ ..] => Move::Turn { at: cell(x, y)?, kind: read_kind(kind)? },
        _ => return None,
    })
}

fn read_kind(words: &[&str]) -> Option<Kind> {
    Some(match *words {
        ["source", colour, aim] => {
            Kind::Source { colour: Colour::named(colour)?, aim: Direction::named(aim)? }
        }
        ["mirror", faces] => Kind::Mirror { faces: Facing::named(faces)? },
        ["prism", first, second] => {
            Kind::Prism { aim: [Direction::named(first)?, Direction::named(second)?] }
        }
        _ => return None,
    })
}
