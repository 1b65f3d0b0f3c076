//! A server that strangers can reach.

use serde_json::{Value, json};

use super::client::{Reply, Server, bearer, each};
use crate::support::{Sandbox, mentions};

fn from(address: &str) -> Vec<String> {
    vec![format!("X-Forwarded-For: {address}")]
}

fn make_room(server: &Server, address: &str) -> Reply {
    server.send("POST /api/rooms", &from(address), r#"{"game": "race", "name": "Asha"}"#)
}

#[test]
fn each_client_may_make_thirty_rooms_at_once_whatever_it_says_of_itself() {
    let server = Server::with("--proxies 1");
    (0..30).for_each(|attempt| _ = make_room(&server, &format!("198.51.100.{attempt}, 192.0.2.1")).json());
    mentions(&make_room(&server, "192.0.2.1").refused(429), &["Wait a minute"]);
    make_room(&server, "192.0.2.2").json();
    mentions(&server.get("/metrics").body, &["pasa_rooms_stored 31", "pasa_limited_total 1"]);

    let at_home = Server::start();
    (0..31).for_each(|_| _ = make_room(&at_home, "192.0.2.1").json());
}

#[test]
fn a_client_that_holds_too_many_streams_shuts_no_one_else_out() {
    let server = Server::with("--proxies 1");
    let rooms = [(); 3].map(|()| server.game("race"));
    let streams: Vec<_> = (0..250).map(|at| server.try_watch(&rooms[at % 3], &from("192.0.2.1")).unwrap()).collect();
    assert_eq!(server.try_watch(&rooms[2], &from("192.0.2.1")).err(), Some(429));
    assert!(server.try_watch(&rooms[2], &from("192.0.2.2")).is_ok());
    drop(streams);
}

#[test]
fn variables_stand_in_for_the_flags() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("serve");
    command.envs([("PORT", "0"), ("PASA_BIND", "127.0.0.1"), ("PASA_PROXIES", "1")]);
    command.env("PASA_PUBLIC_URL", "https://games.example/pasa");
    let server = Server::of(sandbox, command);
    let room = server.game("race");
    let page = server.send(&format!("GET /?room={}", room.name), &["Host: games.example".to_owned()], "");
    mentions(&page.body, &[r#"<meta property="og:title" content="Come and play">"#]);
    assert!(!page.body.contains(&room.name) && !page.body.contains("Asha"));
    mentions(&server.sandbox.refusal("serve --bind everywhere", 2), &["--bind"]);
    mentions(&server.sandbox.refusal("serve --port 0 --site nowhere", 1), &["nowhere", "scripts/site"]);
}

#[test]
fn it_is_healthy_under_any_name_while_moves_can_be_stored() {
    let server = Server::start();
    let health = || server.send("GET /healthz", &["Host: 10.1.2.3.probe.example".to_owned()], "").status;
    assert_eq!(health(), 200);
    server.sandbox.text(&format!("serve --check --port {}", server.port), "");

    std::fs::remove_dir(server.sandbox.path("home/saves")).unwrap();
    server.sandbox.write("home/saves", "not a folder");
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(health(), 503);
    mentions(&server.sandbox.refusal(&format!("serve --check --port {}", server.port), 1), &["cannot store"]);
}

#[test]
fn the_owners_boards_are_not_listed_though_one_can_be_asked_for() {
    for flags in ["--proxies 1", "--public-url https://games.example"] {
        let server = Server::with(flags);
        server.sandbox.write("home/boards/town.toml", "game = 'race'\nname = 'Town'\nbased_on = 'classic'");
        let offers = each(&server.ask_outside(json!({"type": "welcome"})).json()["offers"], "id");
        let unknown = server.post("/api/rooms", "", json!({"game": "race", "name": "Asha", "board": "x"})).refused(422);
        assert!(!offers.to_string().contains("town") && !unknown.contains("town"), "{offers} {unknown}");
        server.lobby(json!({"game": "race", "board": "town"}), &["Asha"]);
    }
}

#[test]
fn a_turn_clock_answers_for_someone_who_can_then_take_their_seat_back() {
    let server = Server::start();
    for bad in [json!(4), json!(601), json!("soon"), json!(-5)] {
        server.post("/api/rooms", "", json!({"game": "race", "name": "Asha", "turn_seconds": bad})).refused(422);
    }
    let room = server.begin(server.lobby(json!({"game": "race", "turn_seconds": 5}), &["Asha", "Ravi"]));
    let mut events = server.watch(&room, None);
    assert_eq!(events.next()["turn_seconds"], 5);
    assert_eq!(each(&events.next()["events"], "type").as_array().unwrap()[..2], ["event", "answer"]);
    server.answer(&room, 1, "throw").json();
    while events.next()["seats"][0]["bot"].is_null() {}
    assert_eq!(server.post(&room.path("/return"), room.host(), json!({})).json()["seats"][0]["bot"], Value::Null);
}

#[test]
fn a_locked_room_is_shut_to_scripts_too_and_a_deleted_one_leaves_no_file() {
    let mut server = Server::start();
    let room = server.game("race");
    server.ask(&room, room.host(), json!({"type": "lock", "on": true})).json();
    server.restart(|_| ());
    server.get(&room.path("")).refused(403);
    assert_eq!(server.try_watch(&room, &[]).err(), Some(403));
    assert!(server.try_watch(&room, &bearer(&room.tokens[1])).is_ok());

    let delete = |token| server.send(&format!("DELETE {}", room.path("")), &bearer(token), "");
    let files = [server.log(&room), server.save(&room)];
    delete(&room.tokens[1]).refused(403);
    delete(room.host()).json();
    delete(room.host()).refused(404);
    assert!(!files.iter().any(|file| file.exists()));
}

#[test]
fn nothing_that_a_player_is_sent_holds_the_seed() {
    let server = Server::with("--proxies 1");
    let room = server.game("business");
    let view = server.play(&room, 6);
    let save = std::fs::read_to_string(server.save(&room)).unwrap();
    let seed = save.split_once(r#""seed":"#).unwrap().1.split(',').next().unwrap();
    let asked = &room.tokens[view["ask"]["player"].as_u64().unwrap() as usize];
    let requests = ["hint", "show", "rules", "recap", "copy_board", "links"].map(|kind| json!({"type": kind}));
    let replies = requests.into_iter().chain([json!({"type": "log", "before": 50})]);
    let mut sent: Vec<_> = replies.map(|request| server.ask(&room, asked, request).json()).collect();
    sent.extend([server.watch(&room, None).next(), view]);
    assert!(seed.len() > 9 && !sent.iter().any(|sent| sent.to_string().contains(seed)));
}

#[cfg(unix)]
#[test]
fn when_it_is_told_to_stop_it_ends_its_streams_and_its_log_names_no_one() {
    use std::io::Read;

    use rustix::process::{Pid, Signal, kill_process};
    let mut server = Server::with("--proxies 1");
    let room = server.game("race");
    let view = server.play(&room, 3);
    let mut stream = server.connect();
    let request = format!("GET {} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", room.path("/events"));
    std::io::Write::write_all(&mut stream, request.as_bytes()).unwrap();
    stream.read_exact(&mut [0]).unwrap();
    let mut told = server.get("/metrics").body;
    mentions(&told, &["pasa_rooms_open 1", "pasa_steps_total 5"]);

    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    let mut rest = String::new();
    stream.read_to_string(&mut rest).unwrap();
    assert!(rest.ends_with("\r\n0\r\n\r\n") && server.child.wait().unwrap().success());
    server.child.stderr.take().unwrap().read_to_string(&mut told).unwrap();
    mentions(&told, &["rooms_stored="]);
    assert!([&room.name, room.host(), "Asha"].iter().all(|secret| !told.contains(secret)));
    server.restart(|_| ());
    assert_eq!(server.look(&room)["ask"]["question"], view["ask"]["question"].as_str().unwrap());
    assert_eq!(server.look(&room)["step"], view["step"]);
}
