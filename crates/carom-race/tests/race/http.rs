//! What every request meets: refusals, origins and metrics.

use crate::support::*;

#[test]
fn every_refusal_is_json() {
    let host = Host::new();
    let board = format!("GET /api/leaderboards/{}/easy", level().id());
    for (request, status, words) in [
        ("DELETE /api/ghosts", 405, "method not allowed"),
        ("POST /", 405, "method not allowed"),
        ("GET /api/rooms/abcd", 400, "upgrade"),
        ("GET /api/ghosts/%ff", 400, "UTF-8"),
        ("GET /api/ghosts/%00", 404, "no such ghost"),
        (&format!("{board}?offset=-1"), 400, "offset"),
        (&format!("{board}?player=%00"), 400, "12 letters and digits"),
    ] {
        let answer = Answer::read(host.begin(request, ""));
        answer.expect_error(status, words);
        assert!(answer.head.contains("application/json"));
        assert_eq!(answer.head.contains("\nallow: "), status == 405);
    }
}

#[test]
fn a_preflight_is_answered() {
    let headers = "origin: https://example.org\r\naccess-control-request-method: POST\r\n";
    let answer = Answer::read(Host::new().begin("OPTIONS /api/ghosts", headers));
    assert_eq!(answer.status, 204);
    assert!(
        ["allow-origin: *", "methods: get, post", "headers: authorization"]
            .iter()
            .all(|it| answer.head.contains(it))
    );
}

#[test]
fn only_the_servers_own_page_and_those_named_may_race_or_upload() {
    let plain = Host::new();
    let named = Host::with(|config| config.origins = vec!["https://Friend.example/".into()]);
    let open = Host::with(|config| config.origins = vec!["*".into()]);
    for (host, origin, asked, is_proxied, is_let_in) in [
        (&plain, "http://127.0.0.1:7447", "127.0.0.1:7447", false, true),
        (&plain, "http://localhost:8000", "127.0.0.1:7447", false, true),
        (&plain, "https://other.example", "127.0.0.1:7447", false, false),
        (&plain, "null", "127.0.0.1:7447", false, false),
        (&plain, "http://rebound.example:7447", "rebound.example:7447", false, false),
        (&plain, "https://race.example", "race.example", true, true),
        (&plain, "https://other.example", "race.example", true, false),
        (&plain, "https://race.example", "127.0.0.1:7447", true, true),
        (&named, "https://friend.example", "127.0.0.1:7447", false, true),
        (&named, "https://other.example", "127.0.0.1:7447", true, false),
        (&open, "https://other.example", "127.0.0.1:7447", false, true),
    ] {
        let headers = [("origin", origin), ("host", asked), ("x-forwarded-for", "192.0.2.1")];
        let opened = Raw::try_open(host.address(), "room", &headers[..2 + usize::from(is_proxied)]);
        assert_eq!(opened.err(), (!is_let_in).then_some(403), "{origin} at {asked}");
    }
    let (file, origin) = (clear("Ada", 0).to_bytes(), "origin: https://friend.example\r\n");
    plain.upload_with(&file, origin).expect_error(403, "--allow-origin");
    assert_eq!(named.upload_with(&file, origin).status, 201);
    assert_eq!(plain.get_with("/api/leaderboards", origin).status, 200);
}

#[test]
fn metrics_count_what_happened_and_stay_on_the_machine() {
    let host = Host::new();
    let _seated = Raw::seated(&host, "room", 60);
    host.add(&clear("Ada", 0), None);
    host.upload(b"no ghost");
    Raw::greeting(&host, "room", "nonsense".into()).expect_refusal("garbage", "cannot read");
    for line in [
        "carom_rooms 1",
        "carom_database_up 1",
        "carom_storage_full 0",
        "carom_replay_seconds_count 2",
        r#"carom_responses_total{status="422"} 1"#,
        r#"carom_socket_refusals_total{cause="garbage"} 1"#,
        r#"carom_ghosts_total{from="upload",outcome="stored"} 1"#,
    ] {
        host.expect_metric(line);
    }
    let forwarded = "x-forwarded-for: 127.0.0.1\r\n";
    host.get_with("/metrics", forwarded).expect_error(403, "--public-metrics");
    let public = Host::with(|config| config.public_metrics = true);
    assert_eq!(public.get_with("/metrics", forwarded).status, 200);
}
