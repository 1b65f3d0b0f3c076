//! When a player is away, or their phone is.

use serde_json::json;

use super::client::{Server, asked, device, each};
use super::socket::claim_by;
use crate::support::mentions;

#[test]
fn a_bot_stands_in_until_the_player_takes_the_seat_back() {
    let mut server = Server::start();
    let room = server.game("race");
    let stand_in = |server: &Server, person: usize, seat, bot| {
        server.ask(&room, &room.tokens[person], json!({"type": "stand_in", "seat": seat, "by_bot": bot}))
    };
    stand_in(&server, 1, 0, true).refused("Only the host");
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
    server.ask(&room, &room.tokens[1], json!({"type": "new_code", "seat": 0})).refused("Only the host");
    let (other, claim) = (server.claim(&room, 1), server.claim(&room, 1));
    server.restart(|_| {});
    server.ask(&room, &device("new"), claim.clone()).json();
    for spent in [claim, other] {
        server.ask(&room, &device("another"), spent).refused("has been used");
    }

    server.restart(|_| {});
    server.play(&room, 1);
    server.answer(&room, 1, "throw").refused(401);
    room.tokens[1] = device("new");
    server.answer(&room, 1, "throw").json();
}

#[test]
fn a_seat_can_move_to_a_device_that_has_one_already() {
    let server = Server::start();
    let room = server.game("race");
    server.ask(&room, room.host(), server.claim(&room, 1)).json();
    assert_eq!([(); 2].map(|()| asked(&server.answer(&room, 0, "throw").json())), [Some(1), Some(0)]);
}

#[test]
fn the_computers_owner_gets_an_unfinished_room_back_with_its_board() {
    let server = Server::start();
    server.sandbox.write("home/boards/town.toml", "game = \"race\"\nname = \"Malgudi\"\nbased_on = \"snakes\"\n");
    let room = server.begin(server.lobby(json!({"game": "race", "board": "town"}), &["Asha", "Ravi"]));
    let (finished, _never_started) = (server.game("race"), server.lobby(json!({"game": "race"}), &["Tara"]));
    server.answer(&finished, 0, "finish").json();

    let listed = server.sandbox.text("serve --rooms --port 9000", "");
    let links: Vec<_> = listed.lines().filter(|line| line.contains("://")).collect();
    mentions(&listed, &["Race (Malgudi): Asha and Ravi", &format!("http://127.0.0.1:9000/?room={}#code=", room.name)]);
    assert_eq!(links.len(), 1);

    let mut page = server.updates(&room, &device("computer"), "en");
    page.ask(claim_by(links[0])).json();
    assert_eq!([(); 2].map(|()| page.update()["you"]["is_host"].take()), [false, true]);
    assert_eq!(page.ask(json!({"type": "copy_board"})).json()["design"]["name"], "Malgudi");
}
