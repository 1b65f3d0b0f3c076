//! What keeps strangers out, and secrets in.

use serde_json::json;

use super::client::Server;
use crate::support::{Sandbox, TWO, mentions};

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start();
    let create = |header: &str| server.send("POST /api/rooms", &[header.into()], r#"{"game": "race", "name": "Asha"}"#);
    for header in ["Host: other.example", "Host: 127.0.0.1.example", "Origin: http://other.example", "Origin: null"] {
        create(header).refused(403);
        server.send("GET /", &[header.into()], "").refused(403);
    }
    assert_eq!(server.try_page("localhost", &[("Origin", "http://other.example")]).err(), Some(403));
    create("Origin: http://127.0.0.1:1").refused(403);
    create(&format!("Origin: http://127.0.0.1:{}", server.port)).json();
    create(&format!("Host: localhost:{}", server.port)).json();
}

#[test]
fn a_public_url_is_accepted_and_used_in_links() {
    let server = Server::with("--public-url https://games.example/pasa/");
    let room = server.game("race");
    let page = server.try_page("games.example", &[("Origin", "https://games.example")]).unwrap();
    let links = page.greeting(Some(&room), "").ask(json!({"type": "links"})).json();
    assert_eq!(links["links"][0]["url"], format!("https://games.example/pasa/?room={}", room.name));
    mentions(&Sandbox::new().refusal("serve --public-url games.example", 2), &["https://"]);
}

#[cfg(target_os = "linux")]
#[test]
fn only_lan_listens_beyond_loopback() {
    for (flags, address) in [("", [127, 0, 0, 1]), ("--lan", [0; 4])] {
        let server = Server::with(flags);
        let listener = format!("{:08X}:{:04X} 00000000:0000 0A", u32::from_ne_bytes(address), server.port);
        // The table can change while it is read, and then skips rows.
        assert!((0..100).any(|_| std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&listener)), "{flags}");
    }
}

#[test]
fn a_port_in_use_is_exit_1_with_a_way_out() {
    let server = Server::start();
    mentions(&server.sandbox.refusal(&format!("serve --port {}", server.port), 1), &["--port 0"]);
}

#[test]
fn the_page_may_load_only_its_own_files() {
    let page = Server::start().get("/");
    assert_eq!(page.status, 200);
    mentions(&page.head, &["content-security-policy: default-src 'none'; script-src 'self';", "nosniff", "text/html"]);
    assert!(!page.head.contains("unsafe") && !page.body.contains("://"));
}

#[test]
fn the_page_is_served_without_what_only_its_checkers_read() {
    let server = Server::start();
    mentions(&server.get("/main.js").head, &["200 ok", "text/javascript"]);
    assert_eq!(["/tsconfig.json", "/types.d.ts"].map(|path| server.get(path).status), [404, 404]);
    assert!(!server.get("/").body.contains("{{"));
}

#[test]
fn a_token_that_could_be_guessed_takes_no_seat() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "race"}), &["Asha"]);
    server.ask(&room, "short", json!({"type": "join", "name": "Ravi"})).refused("needs a seat");
    let make =
        json!({"type": "make_room", "token": "short", "name": "Ravi", "edition": "race/classic", "real_dice": false});
    server.ask_outside(make).refused("needs a seat");
}

#[test]
fn no_request_can_name_a_file() {
    let server = Server::start();
    let edition = server.sandbox.text("boards show snakes", "");
    server.sandbox.write("town.toml", &edition);
    server.sandbox.write("home/boards/town.toml", &edition);
    for board in ["town.toml", "./town.toml", &server.sandbox.path("town.toml").to_string_lossy()] {
        server.post("/api/rooms", "", json!({"game": "race", "name": "Asha", "board": board})).refused(422);
    }
    for path in
        ["/town.toml", "/../town.toml", "/%2e%2e/town.toml", "/home/boards/town.toml", "/api/rooms/../../town.toml"]
    {
        server.get(path).refused(404);
    }
}

#[test]
fn neither_tokens_nor_the_seed_are_shown_and_tokens_are_not_stored() {
    const SEED: &str = "8150815081508150";
    let mut server = Server::start();
    let room = server.game("business");
    server.rig(&room, &format!("business {TWO} --seed {SEED}"));
    let view = server.play(&room, 6);
    let mut shown = format!("{:?}{}", server.watch(&room, Some(1)).until(&view), server.watch(&room, None).next());
    shown
        .extend(["rules", "show", "links"].map(|kind| server.ask(&room, "", json!({"type": kind})).json().to_string()));
    shown += &format!("{}{}", server.claim(&room, 1), server.updates(&room, room.host(), "en").update());
    let stored = [server.log(&room), server.save(&room)].map(|file| std::fs::read_to_string(file).unwrap()).concat();

    assert!(stored.contains(SEED) && !shown.contains(SEED) && !shown.contains("sha256"));
    for token in &room.tokens {
        assert!(token.len() >= 32 && !shown.contains(token) && !stored.contains(token));
    }
}
