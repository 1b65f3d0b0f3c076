//! Reviews in a room, and second tries.

use super::*;

/// Three moves are made, and the host finishes.
fn finished() -> (Table, u64) {
    let mut party = Party::new("business/family", &DEVICES[..2]);
    party.must("Asha", set(&[("by_lot", "false")]));
    party.must("Asha", Request::Start);
    party.play(3);
    let mut table = Table::at(party, &DEVICES[..2]);
    let game = table.hub.room().began();
    let early = table.say("Ravi", json!({"type": "review", "game": game, "seen": 0}));
    assert_eq!(table.answer_to(&early).unwrap()["type"], "refused");
    table.say("Asha", json!({"type": "finish", "step": table.step()}));
    (table, game)
}

/// Each reply, until the review is whole.
fn review(table: &mut Table, device: &str, game: u64) -> Vec<Value> {
    let mut replies: Vec<Value> = Vec::new();
    while replies.last().is_none_or(|reply| reply["progress"] != 1.0) {
        let seen = replies.last().map_or(0.into(), |reply| reply["edition"].clone());
        let id = table.say(device, json!({"type": "review", "game": game, "seen": seen}));
        replies.push(table.answer_to(&id).unwrap()["reply"].clone());
    }
    replies
}

#[test]
fn a_review_comes_in_by_steps_once_and_outlasts_a_rematch() {
    let (mut table, game) = finished();
    table.say("Ravi", json!({"type": "review", "game": game, "seen": 0}));
    table.say("Asha", json!({"type": "rematch"}));
    assert!(!table.hub.room().state().is_over());

    let replies = review(&mut table, "Ravi", game);
    assert!(replies.is_sorted_by(|one, next| one["progress"].as_f64() <= next["progress"].as_f64()));
    let editions: Vec<_> = replies.iter().map(|reply| &reply["review"]).filter(|review| review.is_object()).collect();
    assert!(editions[0]["players_heading"].is_null() && editions.len() <= 3);
    assert_eq!(editions[editions.len() - 1]["players_heading"], "Luck and choices");
    assert_eq!(review(&mut table, "Asha", game).len(), 1);
}

#[test]
fn the_host_starts_a_copy_that_outlasts_a_restart() {
    let (mut table, _) = finished();
    let asked = table.hub.room().state().session.as_ref().unwrap().after(2).game().asked().unwrap().index();
    let again = json!({"type": "try_again", "step": table.step(), "before": 2, "alone": true});
    let by_guest = table.say("Ravi", again.clone());
    assert_eq!(table.answer_to(&by_guest).unwrap()["type"], "refused");
    for _twice in 0..2 {
        table.say("Asha", again.clone());
    }
    let mut party = Party { room: table.hub.room, store: table.store, now: table.now };
    let (step, log) = (party.step(), party.log());
    party.restart();
    let (state, copy) = (party.room.state(), party.room.state().session.as_ref().unwrap());
    assert_eq!((party.step(), party.log()), (step, log));
    assert_eq!((copy.moves().len(), state.person_asked(), state.has_stand_in(1 - asked)), (2, Some(asked), true));
    assert_eq!(party.room.last_game().unwrap().session.moves().len(), 4);
}
