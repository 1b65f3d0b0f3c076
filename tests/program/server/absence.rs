//! When a player is away, or their phone is.

use serde_json::json;

use super::client::{Room, Server, asked, each, text};

fn code_for(server: &Server, room: &Room, seat: usize) -> String {
    let links = server.post(&room.page(&format!("/seats/{seat}/code")), room.host(), json!({})).json();
    text(&links["links"][0]["url"]).split_once("#code=").unwrap().1.to_owned()
}

#[test]
fn a_bot_stands_in_until_the_player_takes_the_seat_back() {
    let mut server = Server::start();
    let room = server.game("race");
    let stand_in = |server: &Server, person: usize, seat, bot| {
        server.post(&room.page(&format!("/seats/{seat}/stand-in")), &room.tokens[person], json!({"bot": bot}))
    };
    stand_in(&server, 1, 0, true).refused(403);
    stand_in(&server, 0, 1, true).json();
    let view = server.play(&room, 1);
    assert_eq!(asked(&view), Some(0));
    assert_ne!(view["ask"]["state"]["players"][1]["position"], 0);

    server.restart(|_| {});
    assert_eq!(each(&server.look(&room)["seats"], "bot"), json!([null, "normal"]));
    stand_in(&server, 1, 1, false).json();
    assert_eq!(asked(&server.play(&room, 1)), Some(1));
    server.answer(&room, 1, "throw").json();
}

#[test]
fn a_code_moves_a_seat_once_and_ends_the_old_token() {
    let mut server = Server::start();
    let mut room = server.game("race");
    server.post(&room.page("/seats/0/code"), &room.tokens[1], json!({})).refused(403);
    let (replaced, code) = (code_for(&server, &room, 1), code_for(&server, &room, 1));
    let claim = |code: &str| server.post(&room.page("/claim"), "", json!({"code": code}));
    claim(&replaced).refused(403);
    let seated = claim(&code).json();
    assert_eq!(seated["seat"], 1);
    claim(&code).refused(403);

    server.restart(|_| {});
    server.play(&room, 1);
    server.answer(&room, 1, "throw").refused(401);
    room.tokens[1] = text(&seated["token"]);
    server.answer(&room, 1, "throw").json();
}

#[test]
fn a_seat_can_move_to_a_device_that_has_one_already() {
    let server = Server::start();
    let room = server.game("race");
    server.post(&room.page("/claim"), room.host(), json!({"code": code_for(&server, &room, 1)})).json();
    assert_eq!([(); 2].map(|()| asked(&server.answer(&room, 0, "throw").json())), [Some(1), Some(0)]);
}
