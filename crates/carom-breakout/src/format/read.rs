//! Reads our own level format.

use super::{Lines, VERSION, checked_text, quote, version_for};
use crate::{
    Bonus, Brick, COLUMNS, Cell, Level, LevelSet, Motion, Piece, Point, ROWS, Shape, Turn, World,
};

pub(super) fn recognises(mut lines: Lines) -> bool {
    read_signature(&mut lines).is_some()
}

pub(super) fn read(lines: &mut Lines) -> Result<LevelSet, String> {
    let mut header = read_signature(lines).ok_or(
        "this is not a level set: Carom's start with `carom levels 1`, \
         and LBreakout's with `Version:` or `Level:`",
    )?;
    let version = match u32::try_from(header.number()?) {
        Ok(version @ 1..=VERSION) => header.finish().map(|()| version)?,
        Ok(0) | Err(_) => return Err("format versions start at 1".into()),
        Ok(version) => {
            return Err(format!(
                "this set has format {version}, and this Carom reads up to {VERSION}: update Carom"
            ));
        }
    };
    let mut set = LevelSet::default();
    while let Some((keyword, words)) = next_statement(lines) {
        match keyword.as_str() {
            "name" if set.name.is_empty() => set.name = checked_text(words.0)?.to_owned(),
            "level" => set.push(read_level(checked_text(words.0)?, version, lines)?)?,
            _ => return Err(format!("expected `level` but found {}", quote(&keyword))),
        }
    }
    Ok(set)
}

fn read_signature<'a>(lines: &mut Lines<'a>) -> Option<Words<'a>> {
    let (keyword, mut words) = next_statement(lines)?;
    (keyword == "carom" && words.keyword()? == "levels").then_some(words)
}

/// The first word and the rest of the next line that is neither blank nor a comment.
fn next_statement<'a>(lines: &mut Lines<'a>) -> Option<(String, Words<'a>)> {
    lines.find_map(|line| {
        let mut words = Words(line);
        Some((words.keyword().filter(|word| !word.starts_with('#'))?, words))
    })
}

fn read_level(title: &str, version: u32, lines: &mut Lines) -> Result<Level, String> {
    let unended = format!("the level that starts on line {} has no `end`", lines.number);
    let mut level = Level::default();
    level.set_title(title);
    let mut rows_seen = [false; ROWS];
    loop {
        let (keyword, words) = next_statement(lines).ok_or(&unended)?;
        match keyword.as_str() {
            "end" => return words.finish().map(|()| level),
            "level" => return Err(unended),
            "author" if level.author().is_empty() => level.set_author(checked_text(words.0)?),
            "author" => return Err("the level already has an author".into()),
            "world" if level.world().is_none() => level.set_world(Some(read_world(words)?)),
            "world" => return Err("the level already has a world".into()),
            "row" => read_row(words, &mut level, &mut rows_seen)?,
            word => {
                let brick = Brick::from_word(word).ok_or_else(|| {
                    format!(
                        "{} is not `author`, `world`, `row`, `end` or a kind of brick",
                        quote(word)
                    )
                })?;
                level.add_piece(read_piece(brick, words)?).map_err(|error| error.to_string())?;
            }
        }
        if version == 1 && version_for(&level) > 1 {
            return Err("this needs format 2: start the set with `carom levels 2`".into());
        }
    }
}

fn read_world(mut words: Words) -> Result<World, String> {
    let word = words.keyword();
    let known = World::ALL.iter().find(|world| Some(world.word()) == word).ok_or_else(|| {
        let all: Vec<String> = World::ALL.iter().map(|world| quote(&world.word())).collect();
        expected(&format!("one of {}", all.join(", ")), word.as_deref())
    })?;
    words.finish().map(|()| *known)
}

fn read_row(mut words: Words, level: &mut Level, seen: &mut [bool; ROWS]) -> Result<(), String> {
    let number = words.number()?;
    let row = (1..=ROWS as i32).position(|row| row == number);
    let row =
        row.ok_or(format!("rows are numbered from 1 to {ROWS}, so there is no row {number}"))?;
    if std::mem::replace(&mut seen[row], true) {
        return Err(format!("the level already has a row {number}"));
    }
    let bricks = read_letters(words.word().unwrap_or_default(), "brick", Brick::from_letter)?;
    let bonuses = match words.word() {
        Some(letters) => read_letters(letters, "bonus", Bonus::from_letter)?,
        None => vec![None; COLUMNS],
    };
    for (column, (brick, bonus)) in bricks.into_iter().zip(bonuses).enumerate() {
        level.set_cell(column, row, Cell { brick, bonus });
    }
    words.finish()
}

fn read_letters<T>(
    letters: &str,
    what: &str,
    meaning: fn(char) -> Option<T>,
) -> Result<Vec<Option<T>>, String> {
    let count = letters.chars().count();
    if count != COLUMNS {
        return Err(format!("a row has {COLUMNS} {what} letters, with `.` for none, not {count}"));
    }
    let read = |letter| match letter {
        '.' => Ok(None),
        _ => meaning(letter).map(Some).ok_or_else(|| format!("`{letter}` is not a {what} letter")),
    };
    letters.chars().map(read).collect()
}

fn read_piece(brick: Brick, mut words: Words) -> Result<Piece, String> {
    let mut piece = Piece::new(brick, read_shape(&mut words)?);
    while let Some(keyword) = words.keyword() {
        match (keyword.as_str(), &mut piece) {
            ("angle", Piece { shape: Shape::Box { angle: number @ 0, .. }, .. })
            | ("angle", Piece { shape: Shape::Gear { angle: number @ 0, .. }, .. })
            | ("width", Piece { shape: Shape::Arc { width: number @ 0, .. }, .. }) => {
                *number = words.number()?;
            }
            ("loose", Piece { loose: loose @ false, .. }) => *loose = true,
            ("turn", Piece { turn: turn @ None, .. }) => {
                let (degrees, about) = (words.number()?, words.after("about")?.point()?);
                *turn = Some(Turn::new(about, degrees, words.after("every")?.number()?));
            }
            ("bonus", Piece { bonus: bonus @ None, .. }) => {
                let word = words.keyword().ok_or("expected the name of a bonus")?;
                let unknown = || format!("{} is not a bonus", quote(&word));
                *bonus = Some(Bonus::from_word(&word).ok_or_else(unknown)?);
            }
            (
                way @ ("slide" | "clockwise" | "anticlockwise"),
                Piece { motion: motion @ None, .. },
            ) => {
                let (point, seconds) = (words.point()?, words.after("every")?.number()?);
                *motion = Some(match way {
                    "slide" => Motion::Slide { by: point, seconds },
                    _ => Motion::Orbit { around: point, seconds, clockwise: way == "clockwise" },
                });
            }
            _ => {
                return Err(format!(
                    "unexpected {}: a piece takes one each of `bonus`, `turn` and `loose`, one of `slide`, \
                     `clockwise` and `anticlockwise`, for a box or a gear one `angle`, and for an arc \
                     one `width`",
                    quote(&keyword)
                ));
            }
        }
    }
    Ok(piece)
}

fn read_shape(words: &mut Words) -> Result<Shape, String> {
    match words.keyword().as_deref() {
        Some("box") => {
            let (centre, size) = (words.point()?, words.after("size")?.point()?);
            Ok(Shape::Box { centre, width: size.x, height: size.y, angle: 0 })
        }
        Some("disc") => {
            Ok(Shape::Disc { centre: words.point()?, radius: words.after("radius")?.number()? })
        }
        Some("line") => Ok(Shape::Line { from: words.point()?, to: words.after("to")?.point()? }),
        Some("capsule") => {
            let (from, to) = (words.point()?, words.after("to")?.point()?);
            Ok(Shape::Capsule { from, to, radius: words.after("radius")?.number()? })
        }
        Some("arc") => {
            let (centre, radius) = (words.point()?, words.after("radius")?.number()?);
            let (from, to) = (words.after("from")?.number()?, words.after("to")?.number()?);
            Ok(Shape::Arc { centre, radius, from, to, width: 0 })
        }
        Some("gear") => {
            let (centre, radius) = (words.point()?, words.after("radius")?.number()?);
            Ok(Shape::Gear { centre, radius, angle: 0 })
        }
        other => Err(expected("`box`, `disc`, `line`, `capsule`, `arc` or `gear`", other)),
    }
}

/// What is left of a line. Commas part words as spaces do.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn word(&mut self) -> Option<&'a str> {
        let parts = |c: char| c.is_whitespace() || c == ',';
        let rest = self.0.trim_start_matches(parts);
        let (word, rest) = rest.split_at(rest.find(parts).unwrap_or(rest.len()));
        self.0 = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    fn keyword(&mut self) -> Option<String> {
        self.word().map(str::to_ascii_lowercase)
    }

    fn after(&mut self, keyword: &str) -> Result<&mut Self, String> {
        match self.word() {
            Some(word) if word.eq_ignore_ascii_case(keyword) => Ok(self),
            other => Err(expected(&format!("`{keyword}`"), other)),
        }
    }

    fn number(&mut self) -> Result<i32, String> {
        let word = self.word();
        word.and_then(|word| word.parse().ok()).ok_or_else(|| expected("a whole number", word))
    }

    fn point(&mut self) -> Result<Point, String> {
        Ok(Point::new(self.number()?, self.number()?))
    }

    fn finish(mut self) -> Result<(), String> {
        self.word().map_or(Ok(()), |word| Err(expected("the end of the line", Some(word))))
    }
}

fn expected(what: &str, found: Option<&str>) -> String {
    format!("expected {what} but found {}", found.map_or("the end of the line".into(), quote))
}
