//! Playing far apart: the turn clock, reactions, the lock, and asking before an undo.

use super::*;
use crate::play::history::Action;
use crate::play::room::{Room, RoomStore};
use crate::view::hub::clock::SHOWING_A_THROW;
use crate::view::hub::reactions::THEN_EVERY;

const TURN: Millis = 30_000;

fn with_clock(edition: &str, present: &[&str]) -> Table {
    let mut party = Party::new(edition, &DEVICES[..2]);
    party.must("Asha", set(&[("by_lot", "false")]));
    party.must("Asha", Request::SetClock { seconds: Some(30) });
    Table::at(started(party), present)
}

impl Table {
    fn moves(&self) -> usize {
        self.hub.room().state().session.as_ref().unwrap().moves().len()
    }

    fn company(&self, device: &str) -> &Value {
        &self.update(device)["company"]
    }

    fn last_letter(&self, device: &str) -> &Value {
        self.letters[&peer(device)].last().unwrap()
    }

    fn run_clock_out(&mut self) {
        self.wait_until(self.now + self.company("Ravi")["clock"]["left"].as_u64().unwrap());
    }

    fn refusal(&mut self, device: &str, request: Value) -> Value {
        let id = self.say(device, request);
        self.answer_to(&id).unwrap()["refused"]["message"].clone()
    }
}

#[test]
fn a_bot_answers_when_the_clock_runs_out_and_keeps_the_seat_after_two_in_a_row() {
    let mut table = with_clock("race/classic", &DEVICES[..2]);
    assert_eq!(table.company("Ravi")["clock"], json!({"left": TURN, "is_running": true}));
    assert_eq!((table.wait_until(TURN - 1).moves(), table.wait_until(TURN).moves()), (0, 1));
    let told = &table.update("Ravi")["room"]["log"]["entries"][0]["told"]["gist"]["text"];
    assert_eq!(told, "Time is up for Asha, so the computer answers.");
    assert_eq!(table.company("Asha")["clock"]["left"], TURN + SHOWING_A_THROW);

    // Her own throw in between starts the count again.
    ["Ravi", "Asha", "Ravi"].into_iter().for_each(|device| table.throw(device));
    for is_kept in [false, true] {
        table.run_clock_out();
        assert_eq!(table.hub.room().state().has_stand_in(0), is_kept);
        table.throw("Ravi");
    }
    table.say("Asha", json!({"type": "stand_in", "seat": 0, "by_bot": false}));
    table.throw("Ravi");
    table.run_clock_out();
    assert!(!table.hub.room().state().has_stand_in(0));
    let reopened = Room::open(Box::new(table.store.clone())).unwrap();
    assert!(reopened.log().since(0).1.eq(table.hub.room().log().since(0).1));
}

#[test]
fn the_clock_stands_still_without_players_and_while_it_is_paused() {
    let mut table = with_clock("race/classic", &["Asha", "watcher"]);
    table.wait_until(10_000).leave("Asha");
    table.wait_until(1_000_000).arrive("Asha");
    // A change that is no answer gives no more time.
    table.wait_until(1_005_000).say("Asha", json!({"type": "choose_face", "seat": 0, "face": "owl"}));
    table.say("Asha", json!({"type": "pause_clock", "on": true}));
    assert_eq!(table.wait_until(2_000_000).company("watcher")["clock"], json!({"left": 15_000, "is_running": false}));
    table.say("Asha", json!({"type": "pause_clock", "on": false}));
    assert_eq!((table.wait_until(2_014_999).moves(), table.wait_until(2_015_000).moves()), (0, 1));
}

#[test]
fn the_clock_starts_afresh_after_a_restart_and_only_the_host_sets_it() {
    let mut table = with_clock("race/classic", &["Asha"]);
    table.wait_until(TURN - 1);
    table.hub = Hub::new(Room::open(Box::new(table.store.clone())).unwrap(), table.now);
    ["Asha", "Ravi"].into_iter().for_each(|device| table.arrive(device));
    assert_eq!(table.company("Ravi")["clock"]["left"], TURN);
    assert_eq!(
        table.refusal("Ravi", json!({"type": "set_clock", "seconds": null})),
        "Only the host, Asha, can do that."
    );
    let too_short = table.refusal("Asha", json!({"type": "set_clock", "seconds": 4}));
    assert_eq!(too_short, "A turn clock allows from 5 to 600 seconds.");
}

#[test]
fn the_bot_that_answers_for_someone_makes_no_offer() {
    let mut party = started(Party::new("business/evening", &DEVICES[..4]));
    let mut withheld = 0;
    while withheld < 10 {
        let session = party.room.state().session.as_ref().unwrap();
        let Some(wished) = session.game().bot_move([Some(crate::engine::Level::Normal); 8], 0) else {
            party.must("Asha", Request::Rematch);
            continue;
        };
        let before = session.game().clone();
        withheld += usize::from(before.spell(wished).terms.is_some());
        party.room.answer_for_person().unwrap();
        let last = &party.room.state().session.as_ref().unwrap().moves().last().unwrap().action;
        assert!(matches!(*last, Action::Move { made, by_bot: true, .. } if before.spell(made).terms.is_none()));
    }
}

#[test]
fn players_can_react_three_times_and_then_now_and_again() {
    let mut table = Table::at(lobby(), &["Asha", "Ravi", "watcher"]);
    let (step, laugh) = (table.step(), json!({"type": "react", "reaction": "laugh"}));
    let mut allowed_at =
        |time| (0..9).filter(|_| table.wait_until(time).refusal("Ravi", laugh.clone()).is_null()).count();
    assert_eq!([0, THEN_EVERY - 1, THEN_EVERY].map(&mut allowed_at), [3, 0, 1]);
    assert_eq!(table.last_letter("watcher"), &json!({"type": "reaction", "seat": 1, "reaction": "laugh"}));
    assert!(table.refusal("watcher", laugh).is_string() && table.step() == step);
}

#[test]
fn a_locked_room_keeps_its_watchers_until_the_host_removes_one() {
    let mut table = Table::at(lobby(), &["Asha", "Ravi", "watcher"]);
    let tag = table.company("watcher")["watchers"][0].clone();
    assert_eq!([&table.company("Asha")["watchers"], &table.company("Ravi")["watchers"]], [&json!([tag]), &json!([])]);
    assert!(table.refusal("Ravi", json!({"type": "lock", "on": true})).is_string());
    table.say("Asha", json!({"type": "lock", "on": true}));
    let admitted = |table: &Table| {
        let room = Room::open(Box::new(table.store.clone())).unwrap();
        ["Ravi", "watcher", "stranger"].map(|device| room.state().lobby.admits(Some(&Digest::of(device))))
    };
    assert_eq!(admitted(&table), [true, true, false]);
    assert!(table.refusal("watcher", json!({"type": "join", "name": "Dev"})).as_str().unwrap().contains("locked"));

    table.say("Asha", json!({"type": "remove_watcher", "tag": tag}));
    assert_eq!(
        (admitted(&table), &table.last_letter("watcher")["refused"]["kind"]),
        ([true, false, false], &json!("gone"))
    );
    table.say("Asha", json!({"type": "lock", "on": false}));
    assert_eq!(admitted(&table), [true; 3]);
}

#[test]
fn only_the_rightful_host_can_delete_a_room_and_its_games_go_with_it() {
    let mut table = Table::at(started(lobby()), &["Ravi"]);
    let (save, delete) = (table.hub.room().state().lobby.save.clone().unwrap(), json!({"type": "delete_room"}));
    assert_eq!(table.wait_until(2 * HOST_ABSENCE).host(), "Ravi");
    assert_eq!(table.refusal("Ravi", delete.clone()), "Only the host, Asha, can do that.");
    table.arrive("Asha");
    table.say("Asha", delete);
    assert_eq!(table.last_letter("Ravi")["refused"]["message"], "The host has deleted this room, with its games.");
    assert!(table.store.read_save(&save).is_none() && Room::open(Box::new(table.store.clone())).is_err());
}

fn in_public_after_a_throw() -> Table {
    let mut table = Table::at(started(lobby()), &DEVICES[..3]);
    table.hub.is_public = true;
    table.throw("Asha");
    table.say("Asha", json!({"type": "undo", "step": table.step()}));
    table
}

#[test]
fn in_public_a_throw_is_taken_back_only_once_all_the_others_agree() {
    let mut table = in_public_after_a_throw();
    assert_eq!(table.company("Asha")["vote"]["text"], "Waiting for Ravi and Meera to agree to the undo.");
    for (device, moves) in [("Asha", 1), ("Ravi", 1), ("Ravi", 1), ("Meera", 0)] {
        table.say(device, json!({"type": "vote", "agrees": true}));
        assert_eq!(table.moves(), moves, "{device}");
    }
    assert_eq!(table.company("Meera")["vote"], Value::Null);
}

#[test]
fn one_no_ends_a_vote_and_so_does_the_next_move() {
    let mut table = in_public_after_a_throw();
    table.say("Meera", json!({"type": "vote", "agrees": false}));
    assert!(
        table.letters[&peer("Asha")].contains(&json!({"type": "aside", "text": "Meera says that the move stands."}))
    );
    table.say("Asha", json!({"type": "undo", "step": table.step()}));
    table.say("Meera", json!({"type": "vote", "agrees": true}));
    table.throw("Ravi");
    table.say("Ravi", json!({"type": "vote", "agrees": true}));
    assert_eq!((table.moves(), &table.company("Asha")["vote"]), (2, &Value::Null));
}

#[test]
fn the_host_takes_back_an_answer_of_their_own_unasked() {
    let mut party = Party::new("business/family", &DEVICES[..2]);
    party.must("Asha", set(&[("by_lot", "false")]));
    let mut party = started(party);
    let buys = |party: &Party| {
        let game = party.room.state().session.as_ref().unwrap().game();
        party.room.state().person_asked() == Some(0) && game.spell(game.moves()[0]).verb == "buy"
    };
    while !buys(&party) {
        party.play(1);
    }
    party.play(1);
    let mut table = Table::at(party, &DEVICES[..2]);
    let before = table.moves();
    table.hub.is_public = true;
    for _ in 0..2 {
        table.say("Asha", json!({"type": "undo", "step": table.step()}));
        assert_eq!(table.moves(), before - 1);
    }
}

#[test]
fn a_page_is_read_one_stretch_of_the_log_at_a_time() {
    let mut table = Table::at(started(lobby()), &["watcher"]);
    for id in ["1", "2", "3"] {
        let message = json!({"id": id, "request": {"type": "log", "before": 1}});
        table.hub.receive(peer("watcher"), serde_json::from_value(message).unwrap(), 0);
    }
    assert_eq!(table.hub.effects(0).jobs.len(), 1);
}
