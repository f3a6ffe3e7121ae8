//! Race messages, one a line: JSON if it opens with `{`, and otherwise binary.

#![no_main]

use std::time::Duration;

use carom_breakout::Input;
use carom_race::{Board, Client, Entry, Frame, Link, read_as_server};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut client, mut now) = (Client::new("Fuzz"), Duration::ZERO);
    client.poll(now);
    client.opened(now);
    for line in bytes.split(|&byte| byte == b'\n').take(20) {
        let text = String::from_utf8_lossy(line);
        let _ = (Board::parse_list(line), Entry::parse_list(line), text.parse::<Link>());
        read_as_server(&text);
        let frame = match line {
            [b'{', ..] => Frame::Text(text.into()),
            _ => Frame::Binary(line.into()),
        };
        client.receive(&frame, now);
        now += Duration::from_millis(100);
        play(&mut client, now);
    }
});

fn play(client: &mut Client, now: Duration) {
    if let Some(race) = client.race_mut() {
        for _ in 0..12 {
            if race.is_due(now) {
                race.step(Input::at(300).firing(true));
            }
        }
        race.follow(now, |_, _, _| ());
        let _ = (race.countdown(now), race.elapsed(now), race.ranking());
    }
    while client.poll(now).is_some() {}
}
