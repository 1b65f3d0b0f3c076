use std::ops::RangeInclusive;

use super::party::{Party, join, person};
use crate::play::room::{Digest, Millis, Note, Refusal, Reply, Request};

fn party() -> Party {
    Party::new("business/classic", &["Asha", "Ravi"])
}

/// Keeps a page open through these seconds, and tells who is the host then.
fn attend(party: &mut Party, device: &str, seconds: RangeInclusive<Millis>) -> String {
    for second in seconds {
        party.now = second * 1000;
        party.must(device, Request::Attend);
    }
    party.room.state().host().stored_name()
}

fn note(party: &mut Party, device: &str) -> Option<Note> {
    party.restart();
    party.room.note_for(&Digest::of(device)).map(|(_, note)| note)
}

#[test]
fn a_player_who_has_waited_two_minutes_for_the_host_takes_over() {
    let mut party = party();
    attend(&mut party, "Ravi", 0..=10);
    attend(&mut party, "Asha", 10..=10);
    assert_eq!(attend(&mut party, "Ravi", 10..=129), "Asha");
    assert_eq!(attend(&mut party, "Ravi", 130..=130), "Ravi");
    assert!(matches!(party.ask("Asha", Request::Start), Err(Refusal::NotHost { .. })));
    assert_eq!(note(&mut party, "Asha"), Some(Note::CeasedToHost(person("Ravi"))));
}

#[test]
fn neither_a_watcher_nor_the_first_back_from_a_break_becomes_host() {
    let mut party = party();
    assert_eq!(attend(&mut party, "watcher", 0..=600), "Asha");
    assert_eq!(attend(&mut party, "Ravi", 600..=660), "Asha");
}

#[test]
fn a_silent_device_is_away_after_fifteen_seconds() {
    let mut party = party();
    attend(&mut party, "Asha", 0..=15);
    assert_eq!(party.room.away(), [false, false]);
    attend(&mut party, "Asha", 16..=16);
    assert_eq!(party.room.away(), [false, true]);
}

#[test]
fn a_code_lasts_ten_minutes() {
    for (second, works) in [(599, true), (600, false)] {
        let mut party = party();
        let claim = party.code("Asha", 1);
        party.now = second * 1000;
        assert_eq!(party.ask("new phone", claim).is_ok(), works);
    }
}

#[test]
fn only_success_spends_a_code_and_its_device_may_show_it_again() {
    let mut party = party();
    let claim = party.code("Asha", 1);
    party.store.set_full(true);
    assert!(matches!(party.ask("new phone", claim.clone()), Err(Refusal::NotStored(_))));
    party.store.set_full(false);
    party.must("new phone", claim.clone());
    assert_eq!(party.ask("new phone", claim.clone()).unwrap(), Reply::Repeated);
    assert!(matches!(party.ask("stranger", claim), Err(Refusal::BadCode)));
}

#[test]
fn each_device_is_told_what_became_of_it_also_after_a_restart() {
    let mut party = Party::new("business/classic", &["Asha", "Ravi", "Meera"]);
    assert_eq!([note(&mut party, "Asha"), note(&mut party, "Ravi")], [None, None]);

    party.must("Asha", Request::Remove { seat: 2, step: party.step() });
    assert_eq!(note(&mut party, "Meera"), Some(Note::Removed(person("Meera"))));
    party.must("Meera", join("Meera"));
    assert_eq!(note(&mut party, "Meera"), None);

    let claim = party.code("Ravi", 1);
    party.must("new phone", claim);
    assert_eq!(note(&mut party, "Ravi"), Some(Note::MovedAway(person("Ravi"))));
    assert_eq!(note(&mut party, "new phone"), Some(Note::MovedHere(person("Ravi"))));

    assert!(matches!(party.ask("Meera", Request::MakeHost { seat: 2 }), Err(Refusal::NotHost { .. })));
    party.must("Asha", Request::MakeHost { seat: 2 });
    assert_eq!(note(&mut party, "Asha"), Some(Note::CeasedToHost(person("Meera"))));
    assert_eq!(note(&mut party, "Meera"), Some(Note::BecameHost));

    party.must("Meera", Request::Remove { seat: 2, step: party.step() });
    assert_eq!(note(&mut party, "Meera"), Some(Note::Left(person("Meera"))));
    assert_eq!(note(&mut party, "Asha"), Some(Note::BecameHost));
}
