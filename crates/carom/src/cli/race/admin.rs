//! `carom admin`.

use std::{
    io::{self, Write, stdout},
    path::PathBuf,
};

use carom_breakout::LevelId;
use carom_race::server::{Admin, Filter, Stored};
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::place::Place;
use crate::{cli::Failure, text::printable};

#[derive(Args)]
pub struct AdminArgs {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    place: Place,
}

#[derive(Subcommand)]
enum Task {
    /// List ghosts, newest first
    List {
        /// Only those on the level with this id
        #[arg(long, value_name = "ID", value_parser = level_id)]
        level: Option<LevelId>,
        /// Only those of the player with this tag
        #[arg(long, value_name = "TAG")]
        player: Option<String>,
        /// Only those under exactly this name
        #[arg(long)]
        name: Option<String>,
        /// The most to list
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// Take a ghost down for good, with its copies
    Remove {
        /// The ghost's id
        id: String,
    },
    /// Keep a player off the leaderboards and out of the rooms
    Ban {
        /// The player's tag
        tag: String,
    },
    /// Let a banned player back, with their ghosts
    Unban {
        /// The player's tag
        tag: String,
    },
    /// Rename a level's leaderboards
    Retitle {
        /// The level's id
        #[arg(value_parser = level_id)]
        level: LevelId,
        /// The new title, of which 64 characters are kept
        title: String,
    },
    /// Write everything to one new SQLite file
    ///
    /// Do not copy carom.sqlite instead: the newest ghosts are in carom.sqlite-wal, beside it.
    Backup {
        /// The file to make; as carom.sqlite in a folder of its own, a server can start from it
        file: PathBuf,
    },
    /// Copy everything into a PostgreSQL database; run again, it copies what has come since
    Move {
        /// The database to fill, as postgres://USER@HOST/NAME
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

fn level_id(text: &str) -> Result<LevelId, &'static str> {
    let id = text.trim().parse().ok().filter(|_| text.trim().len() == 32);
    id.ok_or("a level's id is 32 hexadecimal digits")
}

pub fn admin(args: AdminArgs, json: bool) -> Result<(), Failure> {
    let opened = match args.place.database()? {
        Some(url) => Admin::connect(&url),
        None => Admin::open(&args.place.folder()?),
    };
    let done = opened.and_then(|admin| carry_out(args.task, &admin));
    let (result, words) = done.map_err(|error| Failure::BadInput(error.to_string()))??;
    Ok(writeln!(stdout(), "{}", if json { result.to_string() } else { words })?)
}

/// Gives what to say, to programs and to people.
fn carry_out(task: Task, admin: &Admin) -> io::Result<Result<(Value, String), Failure>> {
    let no = |reason| Ok(Err(Failure::No(reason)));
    Ok(Ok(match task {
        Task::List { level, player, name, limit } => {
            let mut filter = Filter::default();
            (filter.level, filter.player, filter.name) = (level, player, name);
            let ghosts = admin.list(&filter, limit)?;
            (json!({ "ghosts": ghosts }), table(&ghosts))
        }
        Task::Remove { id } if !admin.remove(&id)? => return no(format!("there is no ghost {id}")),
        Task::Remove { id } => (json!({ "removed": id }), "Removed it for good.".into()),
        Task::Ban { tag } => {
            let boards = admin.ban(&tag, true)?;
            (json!({ "boards": boards }), format!("Banned. Boards that they were on: {boards}."))
        }
        Task::Unban { tag } => {
            let boards = admin.ban(&tag, false)?;
            (
                json!({ "boards": boards }),
                format!("No longer banned. Boards that they are on: {boards}."),
            )
        }
        Task::Retitle { level, title } if !admin.retitle(level, &title)? => {
            return no(format!("level {level} has no leaderboard"));
        }
        Task::Retitle { level, .. } => {
            (json!({ "retitled": level.to_string() }), "Retitled.".into())
        }
        Task::Backup { file } => {
            let count = admin.back_up(&file)?;
            (json!({ "ghosts": count }), format!("Ghosts written to {}: {count}.", file.display()))
        }
        Task::Move { to } => {
            let url = to.parse()?;
            let count = admin.copy_to(&Admin::connect(&url)?)?;
            let words = format!("Ghosts added to the {url}: {count}. The source is as it was.");
            (json!({ "ghosts": count }), words)
        }
    }))
}

fn table(ghosts: &[Stored]) -> String {
    let line = |[id, level, difficulty, ticks, score, kind, player, name]: [&str; 8]| {
        format!(
            "{id:32}  {level:32}  {difficulty:10}  {ticks:>6}  {score:>7}  {kind:15}  {player:12}  {name}"
        )
    };
    let row = |it: &Stored| {
        let kinds = [(it.listed, "listed"), (it.live, "live"), (it.bot, "bot")];
        let kind: Vec<_> = kinds.into_iter().filter_map(|(is, word)| is.then_some(word)).collect();
        let (ticks, score, kind) = (it.ticks.to_string(), it.score.to_string(), kind.join(" "));
        let (player, name) = (it.player.as_deref().unwrap_or("-"), printable(&it.name));
        line([&it.id, &it.level, &it.difficulty, &ticks, &score, &kind, player, &name])
    };
    let head = line(["Id", "Level", "Difficulty", "Ticks", "Score", "Kind", "Player", "Name"]);
    std::iter::once(head).chain(ghosts.iter().map(row)).collect::<Vec<_>>().join("\n")
}
