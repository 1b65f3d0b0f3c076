use super::party::{Party, join, person};
use crate::play::room::{Digest, Note, Outcome, Refusal, Request};

fn party() -> Party {
    Party::new("business/classic", &["Asha", "Ravi"])
}

fn note(party: &mut Party, device: &str) -> Option<Note> {
    party.restart();
    party.room.note_for(&Digest::of(device)).map(|(_, note)| note)
}

#[test]
fn a_code_lasts_ten_minutes_through_a_restart() {
    for (second, works) in [(599, true), (600, false)] {
        let mut party = party();
        let claim = party.code("Asha", 1);
        party.now = second * 1000;
        party.restart();
        assert_eq!(matches!(party.ask("new phone", claim), Err(Refusal::CodeTooOld)), !works);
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
    assert_eq!(party.ask("new phone", claim.clone()).unwrap(), Outcome::Repeated);
    assert!(matches!(party.ask("stranger", claim), Err(Refusal::CodeUsed)));
}

#[test]
fn a_code_that_is_changed_in_any_place_is_no_code() {
    let mut party = party();
    let Request::Claim { code, .. } = party.code("Ravi", 1) else { panic!("no claim") };
    for place in 0..code.len() {
        let mut changed = code.clone();
        changed.replace_range(place..=place, if &code[place..=place] == "0" { "1" } else { "0" });
        assert!(matches!(
            party.ask("stranger", Request::Claim { code: changed, beside: false }),
            Err(Refusal::BadCode)
        ));
    }
}

#[test]
fn someone_with_a_seat_takes_another_only_by_saying_so() {
    let mut party = party();
    let Request::Claim { code, .. } = party.code("Asha", 1) else { panic!("no claim") };
    let claim = |beside| Request::Claim { code: code.clone(), beside };
    assert!(matches!(party.ask("Asha", claim(false)), Err(Refusal::SeatedAlready(player)) if player == person("Ravi")));
    party.must("Asha", claim(true));
}

#[test]
fn a_bot_that_stood_in_for_someone_does_so_in_the_rematch_too() {
    let mut party = party();
    party.must("Asha", Request::Start);
    party.must("Asha", Request::StandIn { seat: 1, by_bot: true });
    party.must("Asha", Request::Finish { step: party.step() });
    party.must("Asha", Request::Rematch);
    party.play(3);
    party.restart();
    assert_eq!([0, 1].map(|seat| party.room.state().has_stand_in(seat)), [false, true]);
    party.must("Ravi", Request::StandIn { seat: 1, by_bot: false });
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
