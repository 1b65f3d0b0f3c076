//! The hub, with a made-up time.

mod distance;
mod review;
mod table;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::pace::UNWATCHED_MOVES;
use super::presence::{HOST_ABSENCE, SILENCE};
use super::{Hub, Job, Peer, PeerId};
use crate::play::room::tests::MemoryStore;
use crate::play::room::tests::party::{DEVICE, Party, set};
use crate::play::room::{Caller, Digest, Millis, Request};
use crate::view::page::Addresses;
use crate::view::wording::language::Language;

/// Each device's token is its person's name, and its peer is its place among these.
const DEVICES: [&str; 5] = ["Asha", "Ravi", "Meera", "watcher", DEVICE];
const SCRIPT: PeerId = 9;

/// Carries a hub's letters and keeps its alarm. Bots think in no time; a hint waits until it is run.
struct Table {
    hub: Hub,
    store: MemoryStore,
    now: Millis,
    wake_at: Option<Millis>,
    letters: BTreeMap<PeerId, Vec<Value>>,
    hints: Vec<Job>,
    hints_begun: usize,
    messages: usize,
}

impl Table {
    fn at(party: Party, present: &[&str]) -> Self {
        let (hub, (letters, hints)) = (Hub::new(party.room, 0), Default::default());
        let mut table =
            Self { hub, store: party.store, now: 0, wake_at: None, letters, hints, hints_begun: 0, messages: 0 };
        present.iter().for_each(|device| table.arrive(device));
        table
    }

    fn arrive(&mut self, device: &str) {
        let page = Peer::page(Language::ENGLISH, Some(Digest::of(device)), Addresses::default());
        self.hub.arrive(peer(device), page, self.now);
        self.settle();
    }

    fn leave(&mut self, device: &str) {
        self.hub.leave(peer(device), self.now);
        self.settle();
    }

    /// Gives the message's id.
    fn say(&mut self, device: &str, request: Value) -> String {
        self.messages += 1;
        let message = serde_json::from_value(json!({"id": self.messages.to_string(), "request": request})).unwrap();
        self.hub.receive(peer(device), message, self.now);
        self.settle();
        self.messages.to_string()
    }

    fn throw(&mut self, device: &str) {
        self.tap(device, json!({"type": "choice", "index": 0}));
    }

    #[track_caller]
    fn tap(&mut self, device: &str, tap: Value) {
        let step = self.step();
        self.say(device, json!({"type": "tap", "step": step, "open": {"type": "question"}, "tap": tap}));
        assert!(self.step() > step);
    }

    fn settle(&mut self) {
        loop {
            let effects = self.hub.effects(self.now);
            for (to, letter) in effects.letters {
                self.letters.entry(to).or_default().push(serde_json::from_str(&letter).unwrap());
            }
            self.wake_at = effects.wake_at;
            self.hints.retain(|_| !effects.drops_hint);
            let (hints, others): (Vec<_>, Vec<_>) =
                effects.jobs.into_iter().partition(|job| matches!(job, Job::Hint(_)));
            self.hints_begun += hints.len();
            self.hints.extend(hints);
            if others.is_empty() {
                return;
            }
            others.into_iter().for_each(|job| self.hub.finish(job.run()));
        }
    }

    /// The hub is woken only when it has asked to be.
    fn wait_until(&mut self, time: Millis) -> &mut Self {
        while let Some(due) = self.wake_at.filter(|&due| due <= time) {
            assert!(due > self.now, "the hub would spin");
            self.now = due;
            self.settle();
        }
        self.now = time;
        self
    }

    fn step(&self) -> u64 {
        self.hub.room().state().step
    }

    fn host(&self) -> String {
        self.hub.room().state().host().stored_name()
    }

    fn update(&self, device: &str) -> &Value {
        self.letters[&peer(device)].iter().rfind(|letter| letter["type"] == "update").unwrap()
    }

    fn answer_to(&self, id: &str) -> Option<&Value> {
        self.letters.values().flatten().find(|letter| letter["id"] == id)
    }
}

fn peer(device: &str) -> PeerId {
    DEVICES.iter().position(|known| *known == device).unwrap() as PeerId
}

fn lobby() -> Party {
    Party::new("race/classic", &DEVICES[..3])
}

fn started(mut party: Party) -> Party {
    party.must("Asha", Request::Start);
    party
}

/// Asha is asked, and bots play the two other seats.
fn race_against_bots() -> Party {
    let mut party = lobby();
    party.must("Asha", set(&[("goal", "1000")]));
    party.must("Asha", Request::Start);
    [1, 2].into_iter().for_each(|seat| party.must("Asha", Request::StandIn { seat, by_bot: true }));
    party
}

#[test]
fn bots_play_on_at_once_until_a_person_is_asked() {
    let mut table = Table::at(race_against_bots(), &["Asha"]);
    let before = table.step();
    table.throw("Asha");
    assert_eq!((table.step() - before, table.hub.room().state().person_asked()), (3, Some(0)));
}

#[test]
fn a_game_of_bots_alone_goes_as_fast_as_a_page_shows_it() {
    let mut party = race_against_bots();
    party.must("Asha", Request::StandIn { seat: 0, by_bot: true });
    let mut table = Table::at(party, &["Asha"]);
    let first = table.step();
    assert_eq!(table.wait_until(60_000).step(), first);
    for (shown, made) in [(first, 1), (first, 1), (first + 1, 2)] {
        table.say("Asha", json!({"type": "attend", "is_in_view": true, "shown": shown}));
        assert_eq!(table.step() - first, made);
    }
}

/// Asha throws, and the hub has yet to be asked what follows.
fn after_a_throw_against_bots() -> Table {
    let mut table = Table::at(race_against_bots(), &["Asha"]);
    let (caller, step) = (Caller { token: Some(Digest::of("Asha")), ..Caller::default() }, table.step());
    let moves = table.hub.room().state().session.as_ref().unwrap().game().moves();
    table.hub.visit(&caller, |room| room.handle(&caller, Request::Play { step, moves, faces: Vec::new() })).unwrap();
    table
}

#[test]
fn an_undo_overtakes_a_bot_that_is_thinking() {
    let mut table = after_a_throw_against_bots();
    let thinking = table.hub.effects(0).jobs.remove(0);
    table.say("Asha", json!({"type": "undo", "step": table.step()}));
    table.hub.finish(thinking.run());
    table.settle();
    assert_eq!(table.hub.room().state().session.as_ref().unwrap().moves().len(), 0);
}

#[test]
fn a_bots_move_that_cannot_be_stored_is_tried_again() {
    let mut table = after_a_throw_against_bots();
    let thrown = table.step();
    table.store.set_full(true);
    table.settle();
    assert_eq!(table.wait_until(60_000).step(), thrown);
    table.store.set_full(false);
    assert_eq!(table.wait_until(61_000).step(), thrown + 2);
}

#[test]
fn bots_alone_go_only_a_little_way_after_each_request_unless_they_are_watched() {
    let mut party = race_against_bots();
    party.must("Asha", Request::StandIn { seat: 0, by_bot: true });
    let mut table = Table::at(party, &[]);
    let first = table.step();
    for requests in 1..=2 {
        table.hub.visit(&Caller::default(), |_| ());
        table.settle();
        assert_eq!((table.step() - first, table.wake_at), (requests * u64::from(UNWATCHED_MOVES), None));
    }
    table.hub.arrive(SCRIPT, Peer::script(None), 0);
    table.settle();
    let steps = table.letters[&SCRIPT].iter().map(|message| message["step"].as_u64().unwrap());
    assert!(table.hub.room().state().is_over() && steps.eq(first + 2 * u64::from(UNWATCHED_MOVES) + 1..=table.step()));
}

#[test]
fn a_device_is_away_some_time_after_its_page_has_gone_and_the_host_can_then_cover_for_it() {
    let mut table = Table::at(started(lobby()), &DEVICES[..3]);
    table.throw("Asha");
    table.wait_until(60_000).leave("Ravi");
    let step = table.step();
    let mut seen_at = |time| {
        let update = table.wait_until(time).update("Asha");
        (update["room"]["seats"][1]["is_away"].clone(), update["you"]["remedies"][0]["request"].clone())
    };
    assert_eq!(seen_at(60_000 + SILENCE - 1), (json!(false), Value::Null));
    assert_eq!(seen_at(60_000 + SILENCE), (json!(true), json!({"type": "stand_in", "seat": 1, "by_bot": true})));
    table.arrive("Ravi");
    assert_eq!((&table.update("Asha")["room"]["seats"][1]["is_away"], table.step()), (&json!(false), step));
}

#[test]
fn a_player_whom_an_absent_host_keeps_waiting_takes_over_until_the_host_is_back() {
    let mut table = Table::at(lobby(), &DEVICES[..3]);
    table.wait_until(10_000).leave("Asha");
    assert_eq!(table.wait_until(10_000 + HOST_ABSENCE - 1).host(), "Asha");
    assert_eq!(table.wait_until(10_000 + HOST_ABSENCE).host(), "Ravi");
    table.leave("Ravi");
    assert_eq!(table.wait_until(10 * HOST_ABSENCE).host(), "Meera");
    for (back, host) in [("Ravi", "Ravi"), ("Asha", "Asha")] {
        table.arrive(back);
        assert_eq!(table.host(), host);
    }
    table.say("Asha", json!({"type": "make_host", "seat": 2}));
    assert_eq!(table.wait_until(20 * HOST_ABSENCE).host(), "Meera");
}

#[test]
fn a_host_whose_phone_sleeps_through_the_others_turns_stays_the_host() {
    let mut table = Table::at(started(lobby()), &DEVICES[..3]);
    table.throw("Asha");
    table.leave("Asha");
    assert_eq!(table.wait_until(10 * HOST_ABSENCE).host(), "Asha");
    table.throw("Ravi");
    table.throw("Meera");
    assert_eq!(table.wait_until(11 * HOST_ABSENCE - 1).host(), "Asha");
    assert_eq!(table.wait_until(11 * HOST_ABSENCE).host(), "Ravi");
}

#[test]
fn neither_a_watcher_nor_the_first_back_from_a_break_becomes_host() {
    let mut table = Table::at(lobby(), &["watcher"]);
    table.wait_until(10 * HOST_ABSENCE).arrive("Ravi");
    assert_eq!(table.wait_until(11 * HOST_ABSENCE - 1).host(), "Asha");
}

fn business() -> Table {
    Table::at(started(Party::new("business/classic", &DEVICES[..2])), &DEVICES[..2])
}

#[test]
fn a_hint_is_worked_out_once_a_step() {
    let mut table = business();
    let [_, second] = [(); 2].map(|()| table.say("Asha", json!({"type": "hint"})));
    table.hub.finish(table.hints.remove(0).run());
    table.settle();
    let third = table.say("Asha", json!({"type": "hint"}));
    let [second, third] = [second, third].map(|id| &table.answer_to(&id).unwrap()["reply"]);
    assert_eq!((table.hints_begun, &second["type"], second), (1, &json!("sheet"), third));
}

#[test]
fn a_hint_holds_up_no_move_and_is_dropped_when_no_one_waits_for_it() {
    let mut table = business();
    let closed = table.say("Asha", json!({"type": "hint"}));
    table.say("Asha", json!({"type": "withdraw", "id": closed}));
    assert_eq!((table.hints_begun, table.hints.len()), (1, 0));

    let overtaken = table.say("Asha", json!({"type": "hint"}));
    table.throw("Asha");
    assert_eq!((table.hints.len(), &table.answer_to(&overtaken).unwrap()["refused"]["kind"]), (0, &json!("stale")));
}

#[test]
fn a_hint_names_the_buttons_with_their_chances_until_the_host_turns_hints_off() {
    let mut party = started(Party::new("business/family", &DEVICES[..2]));
    let is_offered_to_ravi = |party: &Party| {
        let game = party.room.state().session.as_ref().unwrap().game();
        game.asked().unwrap().index() == 1 && game.spell(game.moves()[0]).verb == "buy"
    };
    while !is_offered_to_ravi(&party) {
        party.play(1);
    }
    let mut table = Table::at(party, &DEVICES[..2]);
    let asked = table.say("Ravi", json!({"type": "hint"}));
    table.hub.finish(table.hints.remove(0).run());
    table.settle();
    let sections = &table.answer_to(&asked).unwrap()["reply"]["sheet"]["sections"];
    let chances = sections[1]["facts"].as_array().unwrap();
    for choice in &table.update("Ravi")["room"]["game"]["decision"]["choices"].as_array().unwrap()[..2] {
        let chance = chances.iter().find(|fact| fact["label"] == choice["label"]).unwrap();
        assert!(chance["value"].as_str().unwrap().ends_with('%'));
    }
    let best = chances[0]["label"].as_str().unwrap();
    assert!(sections[0]["heading"]["text"].as_str().unwrap().starts_with(&format!("Hint: {best}. It ")));

    table.say("Asha", json!({"type": "set_hints", "on": false}));
    let refused = table.say("Ravi", json!({"type": "hint"}));
    assert_eq!(table.answer_to(&refused).unwrap()["refused"]["message"], "Hints are turned off.");
    assert_eq!(table.update("Ravi")["you"]["may"]["hint"], false);
}
