//! `carom race`.

use std::{
    io::{Write, stderr, stdout},
    thread,
    time::Duration,
};

use carom_breakout::{Bot, Difficulty, LevelSet};
use carom_race::{Client, Link, MAX_PLAYERS, Plan, Race, Racer, Status, StopCause};
use clap::{Args, value_parser};
use serde_json::{Value, json};

use crate::{
    cli::{Failure, breakout::ticks_in},
    net::Session,
    text::printable,
};

const FRAME: Duration = Duration::from_millis(10);
/// How often the bot says that it is ready, while the room does not show it so.
const REMINDER: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct RaceArgs {
    /// The room, such as http://127.0.0.1:7447/r/FRIDAY; it is made if it is new
    link: Link,
    /// Have the bot play; without this, watch a race and print its results
    #[arg(long)]
    bot: bool,
    /// Bots with different seeds play differently
    #[arg(long, value_name = "S", default_value_t = 0)]
    bot_seed: u64,
    /// The name that the others see
    #[arg(long, default_value = "Bot")]
    name: String,
    /// Race once this many players are in and ready
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(MAX_PLAYERS)))]
    players: u8,
    /// For a new room: the built-in level, counting from 1
    #[arg(long, value_name = "L", default_value_t = 1)]
    level: usize,
    /// For a new room: one of kids, very-easy, easy, medium and hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// For a new room: stop after this much game time; no game lasts more than 3600
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = ticks_in)]
    time_limit: u32,
}

impl RaceArgs {
    fn plan(&self) -> Result<Plan, Failure> {
        let levels = &LevelSet::built_in().levels;
        let level =
            self.level.checked_sub(1).and_then(|index| levels.get(index)).ok_or_else(|| {
                let count = levels.len();
                Failure::BadInput(format!(
                    "there is no level {}: choose from 1 to {count}",
                    self.level
                ))
            })?;
        Plan::new(level.clone(), self.difficulty, self.time_limit)
            .map_err(|error| Failure::BadInput(error.to_string()))
    }
}

pub fn race(args: RaceArgs, json: bool) -> Result<(), Failure> {
    let plan = args.plan()?;
    let mut client = Client::new(&args.name).with_plan(&plan);
    let mut asked = args.bot.then_some(plan);
    if args.bot {
        client = client.by_bot();
    }
    client.watch(!args.bot);
    let session = Session::open(&args.link, client);
    session.hand_over(Bot::new(args.bot_seed));
    let mut player =
        Player { args: &args, speaks_at: Duration::ZERO, said: String::new(), had_race: false };
    loop {
        let ended = session.with(|client, now| {
            player.get_ready(client, now);
            player.note_lost_race(client);
            // A server that is leaving closes right after its results, which must be played out.
            if let Some(race) = client.race_mut() {
                race.follow(now, |_, _, _| ());
            }
            if let Some(race) = client.race()
                && let Some(asked) = asked.take()
                && *race.plan() != asked
            {
                let _ = writeln!(
                    stderr(),
                    "The room already had its level, difficulty and time limit."
                );
            }
            if !json {
                player.narrate(client);
            }
            match (client.race().filter(|race| race.is_over()), client.status()) {
                (Some(race), _) => Some(report(race, json)),
                (_, Status::Closed(reason)) => {
                    Some(Err(Failure::BadInput(format!("{}: {reason}", args.link))))
                }
                _ => None,
            }
        });
        match ended {
            Some(outcome) => return outcome,
            None => thread::sleep(FRAME),
        }
    }
}

struct Player<'a> {
    args: &'a RaceArgs,
    speaks_at: Duration,
    said: String,
    had_race: bool,
}

impl Player<'_> {
    fn get_ready(&mut self, client: &mut Client, now: Duration) {
        let is_idle = client.race().is_none() && client.me().is_some_and(|me| !me.ready);
        if self.args.bot && is_idle && now >= self.speaks_at {
            client.watch(false);
            client.ready(self.args.players);
            self.speaks_at = now + REMINDER;
        }
    }

    fn note_lost_race(&mut self, client: &Client) {
        if std::mem::replace(&mut self.had_race, client.race().is_some()) && !self.had_race {
            let _ = writeln!(stderr(), "The server no longer had the race. Waiting for a new one.");
        }
    }

    /// Tells a person what the wait is for, whenever that changes.
    fn narrate(&mut self, client: &Client) {
        let news = match (client.status(), client.race()) {
            (Status::Reconnecting, _) => "The connection was lost. Trying again.".to_owned(),
            (Status::Online, Some(race)) => {
                let part = if race.me().is_some() { "Racing" } else { "Watching a race" };
                format!(
                    "{part} on \"{}\" ({}).",
                    race.plan().level().title(),
                    race.plan().difficulty()
                )
            }
            (Status::Online, None) if client.me().is_some() => {
                let names: Vec<_> =
                    client.members().iter().map(|member| member.name.as_str()).collect();
                format!("Waiting at {} with {}.", self.args.link, names.join(", "))
            }
            _ => return,
        };
        if news != self.said {
            let _ = writeln!(stderr(), "{}", printable(&news));
            self.said = news;
        }
    }
}

/// Prints the results, best first. Games that differ between machines are a true "no".
fn report(race: &Race, json: bool) -> Result<(), Failure> {
    let racers: Vec<_> = race.ranking().into_iter().map(|index| &race.racers()[index]).collect();
    let mut out = stdout().lock();
    let result = json!({ "players": racers.iter().copied().map(describe).collect::<Vec<_>>() });
    if !json {
        writeln!(out, "Place  Outcome   Ticks    Score  Hash              Name")?;
        for (place, racer) in (1..).zip(&racers) {
            let (result, name) = (racer.game().summary(), printable(racer.name()));
            let stop = racer.stop().map(|stop| format!(" ({stop})")).unwrap_or_default();
            write!(out, "{place:5}  {:7}  {:6}  {:7}", result.outcome, result.ticks, result.score)?;
            writeln!(out, "  {:016x}  {name}{stop}", result.hash)?;
        }
    }
    if let Some(reason) = race.unstored() {
        let _ = writeln!(stderr(), "Not on the leaderboard: {}.", printable(reason));
    }
    let own_stop = race.me().and_then(|me| race.racers()[me].stop());
    let own_mismatch =
        own_stop.filter(|stop| stop.cause == StopCause::Mismatch).map(|stop| stop.tick);
    match racers.iter().find_map(|racer| racer.mismatch()).or(own_mismatch) {
        Some(tick) => {
            let reason = format!("a game here differs from the server's at tick {tick}");
            Err(Failure::No(reason).with_result(result))
        }
        None if json => Ok(writeln!(out, "{result}")?),
        None => Ok(()),
    }
}

fn describe(racer: &Racer) -> Value {
    let result = racer.game().summary();
    let mut player = json!({
        "name": racer.name(),
        "outcome": result.outcome.to_string(),
        "ticks": result.ticks,
        "score": result.score,
        "hash": format!("{:016x}", result.hash),
    });
    if let Some(stop) = racer.stop() {
        player["stopped"] = json!(stop.cause);
    }
    player
}
