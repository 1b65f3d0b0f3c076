//! Each refusal, and that it changes nothing.

use serde_json::json;

use super::client::{Server, bearer};
use crate::support::mentions;

#[test]
fn without_a_valid_token_is_401() {
    let server = Server::start();
    let (room, other) = (server.game("business"), server.game("business"));
    let before = server.look(&room);
    for token in ["", "guess", other.host()] {
        server.post(&room.path("/answers"), token, json!({"step": before["step"], "answer": "throw"})).refused(401);
        server.post(&room.path("/answers"), token, json!({})).refused(401);
        server.post(&room.path("/start"), token, json!({})).refused(401);
        server.post(&room.path("/seats"), token, json!({"bot": "easy"})).refused(401);
    }
    assert_eq!(server.look(&room), before);
}

#[test]
fn another_seats_move_or_the_hosts_right_is_403() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha", "Ravi"]);
    mentions(&server.post(&room.path("/start"), &room.tokens[1], json!({})).refused(403), &["host, Asha"]);
    server.post(&room.path("/seats"), &room.tokens[1], json!({"bot": "easy"})).refused(403);

    let room = server.begin(room);
    let before = server.look(&room);
    for answer in ["throw", "nonsense", "undo", "finish"] {
        server.answer(&room, 1, answer).refused(403);
    }
    assert_eq!(server.look(&room), before);
}

#[test]
fn an_unknown_room_is_404() {
    let server = Server::start();
    for room in ["nope", "aaaaaaaaaaaaaaaaaaaa", "..%2Fsaves", "%ff"] {
        for route in ["", "/events"] {
            server.get(&format!("/api/rooms/{room}{route}")).refused(404);
        }
        for route in ["seats", "start", "answers"] {
            server.post(&format!("/api/rooms/{room}/{route}"), "", json!({})).refused(404);
        }
    }
}

#[test]
fn a_stale_step_is_409_before_whose_move_it_is() {
    let server = Server::start();
    let room = server.game("race");
    let step = server.look(&room)["step"].as_u64().unwrap();
    for (person, step) in [(0, step - 1), (0, step + 1), (1, step - 1)] {
        for answer in ["throw", "finish"] {
            server.answer_at(&room, person, &step.into(), answer).refused(409);
        }
    }
}

#[test]
fn a_room_that_is_short_full_started_or_over_is_409() {
    let server = Server::start();
    let join = |room: &super::client::Room| server.post(&room.path("/seats"), "", json!({"name": "Meera"}));
    let short = server.lobby(json!({"game": "race"}), &["Asha"]);
    mentions(&server.post(&short.path("/start"), short.host(), json!({})).refused(409), &["2 players"]);
    server.answer(&short, 0, "throw").refused(409);
    join(&short).json();
    mentions(&join(&short).refused(409), &["taken"]);

    let room = server.game("business");
    mentions(&join(&room).refused(409), &["started"]);
    server.post(&room.path("/start"), room.host(), json!({})).refused(409);
    server.answer(&room, 0, "finish").json();
    for answer in ["throw", "finish"] {
        mentions(&server.answer(&room, 0, answer).refused(409), &["over"]);
    }
}

#[test]
fn a_body_over_16_kib_is_413() {
    let server = Server::start();
    let padded = |length: usize| format!("{:length$}", json!({"game": "race", "name": "Asha"}).to_string());
    server.send("POST /api/rooms", &[], padded(16 << 10)).json();
    mentions(&server.send("POST /api/rooms", &[], padded((16 << 10) + 1)).refused(413), &["16 KiB"]);
    let chunked = format!("5000\r\n{}\r\n0\r\n\r\n", padded(0x5000));
    server.send("POST /api/rooms", &["Transfer-Encoding: chunked".into()], chunked).refused(413);
}

#[test]
fn headers_over_32_kib_are_431() {
    let server = Server::start();
    let status = |length| server.send("GET /", &[format!("Padding: {}", "a".repeat(length))], "").status;
    assert_eq!([31 << 10, 32 << 10].map(status), [200, 431]);
}

#[test]
fn an_illegal_answer_is_422() {
    let server = Server::start();
    let room = server.game("business");
    let before = server.look(&room);
    for answer in
        ["buy", "sell", "sell Goa", "", " ", "show", "quit", "und", "undo", "4 6", "throw 4 6", &"a".repeat(5000)]
    {
        server.answer(&room, 0, answer).refused(422);
    }
    mentions(&server.answer(&room, 0, "trhow").refused(422), &["Answer \"throw\""]);
    for body in [json!({"answer": "throw"}), json!({"step": -1, "answer": "throw"}), json!([3, "throw"])] {
        server.post(&room.path("/answers"), room.host(), body).refused(422);
    }
    assert_eq!(server.look(&room), before);
}

#[test]
fn an_illegal_name_bot_or_edition_is_422() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "race"}), &["Asha"]);
    for name in [json!(""), json!("\u{200b}"), json!("a\u{1b}[2J"), json!("a".repeat(41)), json!(7), json!(null)] {
        server.post("/api/rooms", "", json!({"game": "race", "name": name})).refused(422);
        server.post(&room.path("/seats"), "", json!({"name": name})).refused(422);
    }
    for bot in ["easy", "genius"] {
        server.post(&room.path("/seats"), room.host(), json!({"bot": bot})).refused(422);
    }
    let editions = [
        (json!({"name": "Asha", "game": "chess"}), "business or race"),
        (json!({"name": "Asha", "game": "race", "board": "metro"}), "classic or snakes"),
        (json!({"name": "Asha", "game": "race", "rules": {"salary": 100}}), "salary"),
        (json!({"name": "Asha", "game": "business", "rules": {"salary": 150}}), "100"),
    ];
    for (body, cause) in editions {
        mentions(&server.post("/api/rooms", "", body).refused(422), &[cause]);
    }
    for body in [b"".as_slice(), b"{", b"\xff\xfe{\0", &[b"{\"rules\":{\"a\":".as_slice(), &[b'['; 9000]].concat()] {
        server.send("POST /api/rooms", &[], body).refused(422);
    }
    assert_eq!(server.look(&room)["step"], 1);
}

#[test]
fn a_flood_is_429_after_a_burst_of_100_and_stops_no_one_else() {
    let server = Server::start();
    let (room, other) = (server.game("race"), server.game("race"));
    let step = server.look(&room)["step"].clone();
    for token in ["", &room.tokens[1]] {
        let mut flood = (0..20_000).map(|_| server.send(&format!("GET {}", room.path("")), &bearer(token), ""));
        assert!(flood.by_ref().take(100).all(|reply| reply.status == 200));
        let refusal = flood.find(|reply| reply.status != 200).unwrap();
        refusal.refused(429);
        assert!(refusal.head.contains("retry-after: 1"));
    }
    server.answer_at(&room, 0, &step, "throw").json();
    server.look(&other);
}

#[test]
fn too_many_watchers_is_429_but_not_for_a_player() {
    let server = Server::start();
    let room = server.game("race");
    let _crowd: Vec<_> = (0..100).map(|_| server.watch(&room, None)).collect();
    mentions(&server.get(&room.path("/events")).refused(429), &["100 watchers"]);
    assert!(server.try_watch(&room, &bearer(room.host())).is_ok());
}

#[cfg(unix)]
#[test]
fn too_many_connections_is_429_before_the_files_run_out() {
    let sandbox = crate::support::Sandbox::new();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -n 64 && exec \"$0\" serve --port 0", crate::support::PROGRAM]);
    command.env("PASA_HOME", sandbox.path("home")).stdout(std::process::Stdio::piped());
    let server = Server::of(sandbox, command);
    let _idle: Vec<_> = (0..64).map(|_| server.connect()).collect();
    mentions(&server.get("/").refused(429), &["connections"]);
}

#[cfg(target_os = "linux")]
#[test]
fn what_cannot_be_stored_is_503_and_was_not_done() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let mut server = Server::start();
    let (room, lobby) = (server.game("race"), server.lobby(json!({"game": "business"}), &["Asha"]));
    let (before, mut events) = (server.play(&room, 1), server.watch(&room, None));
    let limit_files = |current| {
        let limit = Rlimit { current, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, limit).unwrap();
    };
    // Part of the next line fits.
    limit_files(Some(server.save(&room).metadata().unwrap().len() + 5));
    for (person, answer) in [(1, "throw"), (0, "undo"), (0, "finish")] {
        server.answer(&room, person, answer).refused(503);
    }
    limit_files(Some(server.log(&lobby).metadata().unwrap().len() + 5));
    server.post(&lobby.path("/seats"), "", json!({"name": "Ravi"})).refused(503);
    server.post(&lobby.path("/start"), lobby.host(), json!({})).refused(503);
    limit_files(Some(5));
    server.post("/api/rooms", "", json!({"game": "race", "name": "Asha"})).refused(503);
    assert_eq!((server.look(&room), server.sandbox.json("saves", "").len()), (before.clone(), 1));

    limit_files(getrlimit(Resource::Fsize).current);
    let after = server.play(&room, 1);
    assert_eq!(
        [events.next(), events.next()].map(|message| message["ask"].clone()),
        [&before, &after].map(|view| view["ask"].clone())
    );
    server.restart(|_| {});
    assert_eq!((server.look(&room), &server.look(&lobby)["step"]), (after, &json!(1)));
}
