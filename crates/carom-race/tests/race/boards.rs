//! Who gets a line on a leaderboard, and under what name.

use carom_breakout::{Ghost, Level, Recorder};
use carom_race::{Client, Entry};

use crate::support::*;

fn renamed(ghost: &Ghost, name: &str) -> Ghost {
    Recorder::resume(ghost).unwrap().ghost(name)
}

#[test]
fn a_copy_is_kept_and_the_game_stays_its_first_players() {
    let (host, ghost) = (Host::new(), clear("Ada", 10));
    assert!(!host.add(&ghost, Some(&key(1))).known);
    let copy = renamed(&ghost, "Thief");
    for (copy, key) in [(&copy, None), (&copy, Some(&key(2))), (&ghost, Some(&key(2)))] {
        let receipt = host.add(copy, key);
        assert!(receipt.known);
        assert_eq!(host.download(&receipt.id).body, copy.to_bytes());
    }
    let [line] = &host.standings(&one_brick(), "").entries[..] else { panic!("there is one line") };
    assert_eq!((line.name.as_str(), &line.player), ("Ada", &Some(key(1).tag())));
    assert_eq!(host.boards()[0].ghosts, 1);
}

#[test]
fn a_line_belongs_to_a_key_and_not_to_a_name() {
    let host = Host::new();
    for (name, wait, key) in [
        ("Ada", 40, Some(key(1))),
        ("Ada", 30, Some(key(2))),
        ("Ada", 20, None),
        ("Ada, renamed", 35, Some(key(1))),
    ] {
        host.add(&clear(name, wait), key.as_ref());
    }
    let entries = host.standings(&one_brick(), "").entries;
    let lines: Vec<_> = entries.iter().map(|it| (it.name.as_str(), it.player.clone())).collect();
    let tag = |number| Some(key(number).tag());
    assert_eq!(lines, [("Ada", None), ("Ada", tag(2)), ("Ada, renamed", tag(1))]);
}

#[test]
fn a_key_is_checked_and_any_other_scheme_is_left_alone() {
    let (host, file) = (Host::new(), clear("Ada", 1).to_bytes());
    for key in ["", "short", &"a".repeat(129), &"é".repeat(32)] {
        let answer = host.upload_with(&file, &format!("authorization: bearer {key}\r\n"));
        answer.expect_error(400, "32 to 128 letters and digits");
    }
    assert_eq!(host.upload_with(&file, "authorization: Basic QWRhOg==\r\n").status, 201);
}

#[test]
fn a_race_lists_its_players_by_key_and_its_bots_apart() {
    let host = Host::new();
    let clients = [Client::new("Alice").with_key(&key(1)), Client::new("Bot").by_bot()];
    let mut seeds = 0..;
    let mut players = clients.map(|client| {
        Player::enter(host.address(), client.with_plan(&plan(120)), seeds.next().unwrap())
    });
    players.iter_mut().for_each(|player| player.client.ready(2));
    until(&mut players, Player::has_finished);
    let members = players[0].client.members();
    assert_eq!(
        (&members[0].player, members[0].bot, members[1].bot),
        (&Some(key(1).tag()), false, true)
    );

    let lines = |query| -> Vec<_> {
        let line = |it: Entry| (it.name, it.player, it.live, it.bot);
        host.standings(level(), query).entries.into_iter().map(line).collect()
    };
    assert_eq!(lines(""), [("Alice".into(), Some(key(1).tag()), true, false)]);
    assert_eq!(lines("bots=true"), [("Bot".into(), None, true, true)]);
}

#[test]
fn one_players_flood_leaves_everybody_else_a_line_on_some_page() {
    let host = Host::with(|config| config.limits.uploads_per_minute = 1000);
    (0..20).for_each(|number| {
        _ = host.add(&clear("Slow", 200 + u32::from(number)), Some(&key(number)))
    });
    (0..120).rev().for_each(|wait| _ = host.add(&clear("Flood", wait), None));

    let ranks = |entries: &[Entry]| entries.iter().map(|entry| entry.rank).collect::<Vec<_>>();
    let page = host.standings(&one_brick(), &format!("offset=18&limit=5&player={}", key(7).tag()));
    assert_eq!((page.total, ranks(&page.entries)), (21, vec![19, 20, 21]));
    assert_eq!(
        (ranks(&page.around), &page.around[2].player),
        (vec![7, 8, 9, 10, 11], &Some(key(7).tag()))
    );
    let page = host.standings(&one_brick(), &format!("offset=21&player={}", key(99).tag()));
    assert_eq!((page.entries, page.around), (vec![], vec![]));
    assert_eq!(host.standings(&one_brick(), "").entries[0].ticks, clear("", 0).summary().ticks);
}

#[test]
fn names_are_cleaned_alike_in_uploads_and_in_rooms() {
    let cases = [
        ("", "Player"),
        ("\u{200b}\u{3164}\u{2800}", "Player"),
        ("a\0b\u{1b}[2J", "a b [2J"),
        ("\u{202e}Ad\u{200b}a \u{feff} \u{a0}L", "Ada L"),
        ("名前 é 🏁", "名前 é 🏁"),
    ];
    let host = Host::new();
    for ((name, clean), number) in cases.into_iter().zip(0..) {
        host.add(&clear(name, number.into()), Some(&key(number)));
        assert_eq!(host.names()[usize::from(number)], clean);
        let mut raw = Raw::greeting(&host, &format!("room{number}"), join(name, 60));
        assert_eq!(raw.expect("members")["members"][0]["name"], clean);
    }
}

#[test]
fn a_built_in_level_keeps_its_title_and_any_other_is_cut() {
    let (host, mut built_in, mut own) = (Host::new(), level().clone(), one_brick());
    built_in.set_title("Defaced");
    own.set_title(&"\u{202e}x".repeat(450));
    host.add(&played(&built_in, "Ada", 0, 0), None);
    host.add(&played(&own, "Ada", 0, 0), None);
    let titles: Vec<_> = host.boards().into_iter().map(|board| board.title).collect();
    assert_eq!(titles, [level().title(), &"x".repeat(64)]);
    assert_eq!(host.get("/api/leaderboards?offset=1").json()["boards"][0]["title"], titles[1]);
}

#[test]
fn each_daily_has_a_board_under_its_own_title() {
    let (host, dailies) = (Host::new(), [Level::daily(2026, 1, 1), Level::daily(2026, 12, 31)]);
    for daily in &dailies {
        let mut defaced = daily.clone();
        defaced.set_title("Defaced");
        host.add(&played(&defaced, "Ada", 0, 9), None);
        assert_eq!(host.standings(daily, "").total, 1);
    }
    let titles: Vec<_> = host.boards().into_iter().map(|board| board.title).collect();
    assert_eq!(titles, dailies.each_ref().map(Level::title));
}
