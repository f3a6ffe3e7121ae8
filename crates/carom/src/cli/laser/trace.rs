//! `carom laser trace`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use carom_laser::{Beam, Board, Cell, Light};
use serde_json::{Value, json};

use super::{Failure, console, files, picture::picture, read_board, svg::svg};

#[derive(clap::Args)]
pub struct TraceArgs {
    /// The board file
    board: PathBuf,
    /// Also draw the board as an SVG file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn trace(args: TraceArgs, json: bool) -> Result<(), Failure> {
    let board = read_board(&args.board)?;
    files::keep_apart(&args.board, args.svg.as_deref())?;
    let light = board.light();
    if let Some(path) = &args.svg {
        files::write(path, svg(&board, &light).as_bytes())?;
    }
    let mut out = BufWriter::new(console::out());
    if json {
        writeln!(out, "{}", as_json(&light))?;
    } else {
        describe(&mut out, &board, &light)?;
    }
    Ok(out.flush()?)
}

fn as_json(light: &Light) -> Value {
    let cell = |at: &Cell| [at.x, at.y];
    let beam = |beam: &Beam| {
        json!({
            "from": cell(&beam.from),
            "aim": beam.aim.to_string(),
            "to": beam.to.as_ref().map(cell),
            "colour": beam.colour.to_string(),
            "arrives": beam.arrives.to_string(),
            "declined": beam.declined,
        })
    };
    json!({
        "solved": light.solved(),
        "dead": light.dead().iter().map(cell).collect::<Value>(),
        "unmet": light.unmet().iter().map(cell).collect::<Value>(),
        "thrown": light.thrown().iter().map(cell).collect::<Value>(),
        "beams": light.beams().iter().map(beam).collect::<Value>(),
    })
}

fn describe(out: &mut impl Write, board: &Board, light: &Light) -> io::Result<()> {
    writeln!(out, "{}", picture(board, light))?;
    for Beam { from, aim, colour, to, arrives, declined, .. } in light.beams() {
        let end = to.and_then(|to| Some(format!("to the {} at {to}", board.get(to)?.kind.name())));
        let end = end.unwrap_or("off the board".into());
        let filtered = if arrives == colour { String::new() } else { format!(", as {arrives}") };
        let declined = if *declined { ", declined: it would close a circle" } else { "" };
        writeln!(out, "{colour:6} from {from} {aim:2} {end}{filtered}{declined}")?;
    }
    for at in light.dead() {
        writeln!(out, "The prism at {at} is dead white.")?;
    }
    for at in light.thrown() {
        writeln!(out, "The switch at {at} is thrown.")?;
    }
    for &at in light.unmet() {
        let wants = board.get(at).and_then(|target| target.kind.wants()).unwrap_or_default();
        writeln!(out, "The target at {at} is {}, and should be {wants}.", light.received(at))?;
    }
    writeln!(out, "{}", if light.solved() { "Solved." } else { "Not solved." })
}
