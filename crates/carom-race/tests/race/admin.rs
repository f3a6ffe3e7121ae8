//! An operator's work, while the server runs.

use carom_breakout::Recorder;
use carom_race::server::{Admin, Filter};

use crate::support::*;

#[test]
fn a_removed_ghost_gives_way_to_its_players_next_and_never_comes_back() {
    let (host, best) = (Host::new(), clear("Rude", 10));
    let copy = Recorder::resume(&best).unwrap().ghost("Ruder");
    let [id, copy_id, _] =
        [&best, &copy, &clear("Ada", 20)].map(|it| host.add(it, Some(&key(1))).id);
    assert!(host.data.admin().remove(&id).unwrap());
    assert!(!host.data.admin().remove(&id).unwrap());

    let host = Host::on(host.stop(), |_| ());
    assert_eq!((host.names(), host.boards()[0].ghosts), (vec!["Ada".to_owned()], 1));
    assert_eq!([id, copy_id].map(|id| host.download(&id).status), [404, 404]);
    host.offer(&best, None).expect_error(410, "taken down");
    host.offer(&copy, None).expect_error(410, "taken down");
}

#[test]
fn removing_a_copy_spares_the_game() {
    let (host, ghost) = (Host::new(), clear("Ada", 10));
    let copy = Recorder::resume(&ghost).unwrap().ghost("Rude");
    let [_, id] = [&ghost, &copy].map(|it| host.add(it, None).id);
    host.data.admin().remove(&id).unwrap();
    assert_eq!(host.names(), ["Ada"]);
    assert_eq!([&ghost, &copy].map(|it| host.offer(it, None).status), [201, 410]);
}

#[test]
fn a_ban_clears_the_boards_and_the_rooms_until_it_is_lifted() {
    let (host, cheat) = (Host::new(), key(1));
    host.add(&clear("Cheat", 10), Some(&cheat));
    host.add(&clear("Ada", 20), Some(&key(2)));
    let admin = host.data.admin();
    assert_eq!(admin.ban(&cheat.tag().to_lowercase(), true).unwrap(), 1);
    assert_eq!(host.names(), ["Ada"]);
    host.offer(&clear("Honest", 5), Some(&cheat)).expect_error(403, "banned");
    let mut greeting = join("Honest", 60);
    greeting["key"] = cheat.reveal().into();
    Raw::greeting(&host, "room", greeting).expect_refusal("banned", "banned");

    admin.ban(&cheat.tag(), false).unwrap();
    assert_eq!(host.names(), ["Cheat", "Ada"]);
    assert!(admin.ban("Cheat", true).unwrap_err().to_string().contains("12 letters"));
}

#[test]
fn a_list_is_newest_first_and_can_be_narrowed() {
    let host = Host::new();
    host.add(&clear("Ada", 10), Some(&key(1)));
    host.add(&clear("Ada", 20), Some(&key(1)));
    host.add(&played(level(), "Bo", 0, 9), None);
    let list = |change: fn(&mut Filter), limit| -> Vec<_> {
        let mut filter = Filter::default();
        change(&mut filter);
        let all = host.data.admin().list(&filter, limit).unwrap();
        all.into_iter().map(|it| format!("{} {}", it.name, it.listed)).collect()
    };
    assert_eq!(list(|_| (), 2), ["Bo true", "Ada false"]);
    assert_eq!(list(|it| it.player = Some(key(1).tag()), 9), ["Ada false", "Ada true"]);
    assert_eq!(list(|it| it.level = Some(level().id()), 9), ["Bo true"]);
    assert_eq!(list(|it| it.name = Some("Bo".into()), 9), ["Bo true"]);
}

#[test]
fn a_title_can_be_corrected_unless_it_is_built_in() {
    let host = Host::new();
    let admin = host.data.admin();
    assert!(!admin.retitle(one_brick().id(), "Early").unwrap());
    host.add(&clear("Ada", 10), None);
    assert!(admin.retitle(one_brick().id(), " Better\n").unwrap());
    host.add(&clear("Bo", 20), None);
    assert_eq!(host.boards()[0].title, "Better");
    assert!(admin.retitle(level().id(), "Mine").unwrap_err().to_string().contains("built in"));
}

/// A server with something of every kind.
fn furnished(data: Data) -> Host {
    let host = Host::on(data, |_| ());
    let copy = Recorder::resume(&clear("Ada", 10)).unwrap().ghost("Copy");
    let ids = [clear("Gone", 1), clear("Ada", 10), copy, clear("Ada", 30)]
        .map(|it| host.add(&it, None).id);
    host.add(&clear("Banned", 2), Some(&key(1)));
    host.add(&clear("Bo", 20), Some(&key(2)));
    let admin = host.data.admin();
    admin.remove(&ids[0]).unwrap();
    admin.ban(&key(1).tag(), true).unwrap();
    admin.retitle(one_brick().id(), "Better").unwrap();
    host
}

#[track_caller]
fn expect_alike(old: &Host, new: &Host) {
    let all = |host: &Host| host.data.admin().list(&Filter::default(), 99).unwrap();
    assert_eq!((all(old), old.boards()), (all(new), new.boards()));
    assert_eq!(old.standings(&one_brick(), ""), new.standings(&one_brick(), ""));
    assert!(all(old).iter().all(|it| old.download(&it.id).body == new.download(&it.id).body));
    assert_eq!(new.offer(&clear("Gone", 1), None).status, 410);
    assert_eq!(new.offer(&clear("Banned", 3), Some(&key(1))).status, 403);
}

#[test]
fn a_backup_is_one_file_that_a_server_can_start_from() {
    let (host, copy) = (furnished(Data::new()), Data::sqlite());
    let file = copy.folder.path().join("carom.sqlite");
    assert_eq!(host.data.admin().back_up(&file).unwrap(), 5);
    assert!(host.data.admin().back_up(&file).unwrap_err().to_string().contains("exists already"));
    assert_eq!(std::fs::read_dir(copy.folder.path()).unwrap().count(), 1);
    expect_alike(&host, &Host::on(copy, |_| ()));
}

#[test]
fn a_move_can_be_made_again_to_catch_up() {
    let (old, new) = (furnished(Data::sqlite()), Host::new());
    assert_eq!(old.data.admin().copy_to(&new.data.admin()).unwrap(), 5);
    old.add(&clear("Late", 5), None);
    old.data.admin().remove(&old.add(&clear("Ada", 30), None).id).unwrap();
    assert_eq!(old.data.admin().copy_to(&new.data.admin()).unwrap(), 1);
    expect_alike(&old, &new);
}

#[test]
fn a_mistyped_folder_is_not_taken_for_an_empty_server() {
    let data = Data::sqlite();
    assert!(
        Admin::open(data.folder.path()).err().unwrap().to_string().contains("no such database")
    );
}
