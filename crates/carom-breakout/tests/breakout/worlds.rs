//! The worlds, and the order of play.

use carom_breakout::{Level, LevelSet, World};

#[test]
fn the_campaign_is_every_built_in_level_once_world_by_world() {
    let mut indexes: Vec<usize> = World::ALL.iter().flat_map(|world| world.levels()).collect();
    let played: Vec<&Level> = indexes.iter().map(|&it| &LevelSet::built_in().levels[it]).collect();
    assert_eq!(played, LevelSet::campaign().levels.iter().collect::<Vec<_>>());
    indexes.sort_unstable();
    assert_eq!(indexes, (0..LevelSet::built_in().levels.len()).collect::<Vec<_>>());
    for &world in World::ALL {
        assert!(world.levels().all(|it| World::of(&LevelSet::built_in().levels[it]) == world));
    }
}

#[test]
fn naming_a_world_takes_format_2_and_keeps_the_id() {
    let plain = &LevelSet::built_in().levels[0];
    let mut named = plain.clone();
    named.set_world(Some(World::Reef));
    assert_eq!((World::of(&named), named.id()), (World::Reef, plain.id()));
    assert!(LevelSet::new("", vec![plain.clone()]).to_text().starts_with("carom levels 1\n"));
    let text = LevelSet::new("", vec![named.clone()]).to_text();
    assert_eq!(LevelSet::parse(&text).unwrap().levels, [named]);
    let refusal = |from, to| LevelSet::parse(&text.replace(from, to)).unwrap_err().to_string();
    assert!(refusal("levels 2", "levels 1").starts_with("line 6: this needs format 2"));
    assert!(refusal("reef", "moon").starts_with("line 6: expected one of `harvest`"));
}
