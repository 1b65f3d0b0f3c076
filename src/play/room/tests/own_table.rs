//! Rooms for a family's own dice, and its own board.

use super::party::{Party, join, set};
use crate::engine::business::{self, Correction};
use crate::engine::edition::{self, Edition, GameKind};
use crate::engine::game::Move;
use crate::engine::{Face, Rupees, Seat};
use crate::play::room::{Outcome, Refusal, Request, Room, RoomStore};

fn banked() -> Party {
    let mut party = Party::new("business/boxed", &["Asha", "Ravi", "Meera"]);
    party.must("Asha", set(&[("real_dice", "true")]));
    party.must("Asha", Request::Start);
    party
}

fn play(party: &Party, made: business::Move, pips: &[u8]) -> Request {
    let faces = pips.iter().filter_map(|&pips| Face::new(pips)).collect();
    Request::Play { step: party.step(), moves: vec![Move::Business(made)], faces }
}

fn game(party: &Party) -> &business::Game {
    party.room.state().session.as_ref().unwrap().game().business().unwrap()
}

#[test]
fn a_correction_is_the_hosts_and_is_made_once() {
    let mut party = banked();
    party.must("Asha", play(&party, business::Move::Throw, &[2, 4]));
    party.must("Asha", play(&party, business::Move::Buy, &[]));
    let gift = business::Move::Correct(Correction::Transfer { from: None, to: Some(1), amount: 500 });
    let (gift, throw) = (play(&party, gift, &[]), play(&party, business::Move::Throw, &[1, 2]));
    assert!(matches!(party.ask("Ravi", gift.clone()), Err(Refusal::NotHost { .. })));
    party.must("Asha", gift.clone());
    party.restart();
    assert_eq!(party.ask("Asha", gift).unwrap(), Outcome::Repeated);
    // His throw crossed with the correction, and must not pass for made.
    assert!(matches!(party.ask("Ravi", throw), Err(Refusal::Stale)));
    assert_eq!(game(&party).state.player(Seat::Second).cash, Rupees(25_500));
}

/// Asha has bought Indore, and it is Ravi's turn. He and she agree that he pays her 2,000 for it.
fn deal_in_hand() -> (Party, Request) {
    let mut party = banked();
    party.must("Asha", play(&party, business::Move::Throw, &[2, 4]));
    party.must("Asha", play(&party, business::Move::Buy, &[]));
    let terms = r#"{"to": 0, "give": {"sites": [], "cash": 2000}, "take": {"sites": ["Indore"], "cash": 0}}"#;
    let offer = serde_json::from_str::<business::Terms>(terms).unwrap().offer(&game(&party).board).unwrap();
    let moves = [business::Move::Offer(offer), business::Move::Accept].map(Move::Business).into();
    let deal = Request::Play { step: party.step(), moves, faces: Vec::new() };
    (party, deal)
}

#[test]
fn the_banker_alone_enters_a_deal_in_one_step_and_one_undo_takes_it_back() {
    let (mut party, deal) = deal_in_hand();
    let (before, step) = (game(&party).clone(), party.step());
    assert!(matches!(party.ask("Ravi", deal.clone()), Err(Refusal::NotHost { .. })));
    party.must("Asha", deal.clone());
    party.restart();
    assert_eq!(party.ask("Asha", deal).unwrap(), Outcome::Repeated);
    assert_eq!((party.step(), game(&party).state.player(Seat::Second).cash), (step + 1, Rupees(23_000)));
    party.must("Asha", Request::Undo { step: party.step() });
    assert_eq!(*game(&party), before);
}

#[test]
fn a_deal_is_stored_whole_or_not_at_all() {
    let (mut party, deal) = deal_in_hand();
    let (before, save) = (game(&party).clone(), party.room.state().lobby.save.clone().unwrap());
    let Request::Play { step, moves, .. } = deal.clone() else { panic!("no deal") };
    let spoilt = Request::Play { step, moves: vec![moves[0], Move::Business(business::Move::Buy)], faces: Vec::new() };
    assert!(matches!(party.ask("Asha", spoilt), Err(Refusal::NotAMove)));
    party.store.set_full(true);
    assert!(matches!(party.ask("Asha", deal.clone()), Err(Refusal::NotStored(_))));
    party.store.set_full(false);
    assert_eq!(*game(&party), before);

    let start = party.store.read_save(&save).unwrap().len();
    party.must("Asha", deal);
    let whole = party.store.read_save(&save).unwrap();
    for cut in start..whole.len() - 1 {
        party.store.put(&save, &whole[..cut]).unwrap();
        party.room = Room::open(Box::new(party.store.clone())).unwrap();
        assert_eq!(*game(&party), before, "cut at {cut}");
    }
}

fn town(party: &Party, name: &str) -> Request {
    let mut draft = party.room.state().draft.clone();
    draft.bring(Edition { name: name.to_owned(), ..(*edition::classic(GameKind::Business)).clone() }.into()).unwrap();
    Request::SetUp(draft.into())
}

#[test]
fn a_room_keeps_one_copy_of_a_board_until_another_is_chosen() {
    let mut party = Party::new("race/classic", &["Asha"]);
    party.must("Asha", town(&party, "Malgudi"));
    party.must("Ravi", join("Ravi"));
    assert!(matches!(party.ask("Ravi", town(&party, "Mine")), Err(Refusal::NotHost { .. })));
    party.must("Asha", set(&[("salary", "2000")]));
    party.restart();
    party.must("Asha", Request::Start);
    party.must("Asha", Request::Finish { step: party.step() });
    party.restart();
    party.must("Asha", Request::Rematch);
    assert_eq!((&*party.room.state().edition().name, game(&party).board.rules().salary), ("Malgudi", Rupees(2000)));
    assert_eq!(String::from_utf8(party.journal()).unwrap().matches("squares = ").count(), 1);

    party.must("Asha", Request::Finish { step: party.step() });
    party.must("Asha", Request::Reopen);
    party.must("Asha", set(&[("edition", "business/classic")]));
    party.restart();
    assert_eq!(party.room.state().edition().name, "Classic");
}

#[test]
fn a_room_takes_fifty_boards() {
    let mut party = Party::new("race/classic", &["Asha"]);
    (1..=50).for_each(|number| party.must("Asha", town(&party, &format!("Town {number}"))));
    assert!(matches!(party.ask("Asha", town(&party, "One more")), Err(Refusal::TooManyChanges)));
    party.must("Asha", Request::Start);
}
