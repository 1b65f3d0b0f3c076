//! Rooms for a family's own dice, and its own board.

use super::party::{Party, join, set};
use crate::engine::business::{self, Correction};
use crate::engine::edition::{self, Edition, GameKind};
use crate::engine::game::Move;
use crate::engine::{Face, Rupees, Seat};
use crate::play::room::memory::JOURNAL;
use crate::play::room::{Refusal, Reply, Request, RoomStore};

fn banked() -> Party {
    let mut party = Party::new("business/boxed", &["Asha", "Ravi", "Meera"]);
    party.must("Asha", set(&[("real_dice", "true")]));
    party.must("Asha", Request::Start);
    party
}

fn play(party: &Party, made: business::Move, pips: &[u8]) -> Request {
    let faces = pips.iter().filter_map(|&pips| Face::new(pips)).collect();
    Request::Play { step: party.step(), made: Some(Move::Business(made)), faces }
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
    assert_eq!(party.ask("Asha", gift).unwrap(), Reply::Repeated);
    // His throw crossed with the correction, and must not pass for made.
    assert!(matches!(party.ask("Ravi", throw), Err(Refusal::Stale)));
    assert_eq!(game(&party).state.player(Seat::Second).cash, Rupees(25_500));
}

#[test]
fn the_host_alone_enters_an_auction_for_all_and_one_undo_takes_it_back() {
    let mut party = banked();
    party.must("Asha", play(&party, business::Move::Throw, &[2, 4]));
    party.must("Asha", play(&party, business::Move::Decline, &[]));
    let before = game(&party).clone();
    assert!(matches!(party.ask("Meera", play(&party, business::Move::Pass, &[])), Err(Refusal::NotYourMove { .. })));

    let to_meera = |bid| before.moves_to_end_auction(Some((Seat::Third, Rupees(bid))));
    assert_eq!(to_meera(700), Err(business::Illegal::BidTooLow { least: Rupees(750) }));
    assert_eq!(to_meera(25_050), Err(business::Illegal::ShortOfCash { by: Rupees(50) }));
    assert_eq!(before.moves_to_end_auction(None), Ok(vec![business::Move::Pass; 3]));
    to_meera(900).unwrap().into_iter().for_each(|made| party.must("Asha", play(&party, made, &[])));
    assert_eq!(game(&party).state.player(Seat::Third).cash, Rupees(24_100));
    party.must("Asha", Request::Undo { step: party.step() });
    assert_eq!(*game(&party), before);
}

fn town(name: &str) -> Request {
    Request::Bring(Edition { name: name.to_owned(), ..(*edition::classic(GameKind::Business)).clone() }.into())
}

#[test]
fn a_room_keeps_one_copy_of_a_board_until_another_is_chosen() {
    let mut party = Party::new("race/classic", &["Asha"]);
    party.must("Asha", town("Malgudi"));
    party.must("Ravi", join("Ravi"));
    assert!(matches!(party.ask("Ravi", town("Mine")), Err(Refusal::NotHost { .. })));
    party.must("Asha", set(&[("salary", "2000")]));
    party.restart();
    party.must("Asha", Request::Start);
    party.must("Asha", Request::Finish { step: party.step() });
    party.restart();
    party.must("Asha", Request::Rematch);
    assert_eq!((&*party.room.state().edition().name, game(&party).board.rules().salary), ("Malgudi", Rupees(2000)));
    assert_eq!(String::from_utf8(party.store.read_save(JOURNAL).unwrap()).unwrap().matches("squares = ").count(), 1);

    party.must("Asha", Request::Finish { step: party.step() });
    party.must("Asha", Request::Reopen);
    party.must("Asha", set(&[("edition", "business/classic")]));
    party.restart();
    assert_eq!(party.room.state().edition().name, "Classic");
}

#[test]
fn a_room_takes_fifty_boards() {
    let mut party = Party::new("race/classic", &["Asha"]);
    (1..=50).for_each(|number| party.must("Asha", town(&format!("Town {number}"))));
    assert!(matches!(party.ask("Asha", town("One more")), Err(Refusal::TooManyChanges)));
    party.must("Asha", Request::Start);
}
