//! The web page and the health route.

use carom_race::server::PageFile;

use crate::support::*;

#[test]
fn the_page_is_at_the_root_and_at_every_link() {
    let host = Host::with(|config| {
        let script = PageFile::new("a.js", "text/javascript", b"plain".into());
        let index = PageFile::new("index.html", "text/html", b"index".into());
        config.page = vec![index, script.with_gzipped(b"packed".into())];
    });
    for (path, body) in
        [("/", "index"), ("/r/abcd?x", "index"), ("/a.js", "plain"), ("/r/a.js", "plain")]
    {
        assert_eq!(host.get(path).body, body.as_bytes(), "{path}");
    }
    let packed = host.get_with("/r/a.js?v=1", "accept-encoding: br, gzip;q=0.5\r\n");
    assert_eq!(packed.body, b"packed");
    assert!(packed.head.contains("content-encoding: gzip") && packed.head.contains("immutable"));
    assert_eq!(host.get_with("/a.js", "accept-encoding: gzip;q=0\r\n").body, b"plain");
    assert!(host.get("/r/abcd/").head.contains("location: ../abcd"));
    host.get("/r/no").expect_error(404, "4 to 32 letters or digits");
    host.get("/carom.sqlite").expect_error(404, "no such file");
}

#[test]
fn without_a_page_it_says_how_to_get_one() {
    let host = Host::with(|config| config.without_page = "Build it.".into());
    assert_eq!(host.get("/r/abcd").body, b"Build it.\n");
    assert_eq!(host.get("/health").json()["status"], "ok");
}
