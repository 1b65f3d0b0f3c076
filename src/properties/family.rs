//! What must hold at a large table, and with shuffled decks and a pot, whatever the other rules.

use std::collections::BTreeSet;

use super::engine::check;
use super::{RandomPlayer, assert_same_game, built_in, people, start, start_with};
use crate::engine::business::{self, Deck, Effect, Event, Party, Reason};
use crate::engine::dice::Dice;
use crate::engine::edition::GameKind;
use crate::engine::game::{self, Move};
use crate::engine::{Face, Level, Rupees, Seat};
use crate::play::history::{Action, Entry};
use crate::play::player::Player;
use crate::play::session::{OnFailure, Reach, Session, Waiting};
use crate::play::storage::MemoryStorage;

fn events(session: &Session) -> impl Iterator<Item = Event> {
    let events = session.story().iter().filter_map(Entry::event);
    events.filter_map(|event| if let game::Event::Business((event, _)) = event { Some(*event) } else { None })
}

fn metro(rules: &[&str], players: &[Player], dice: Dice) -> Session {
    start_with(&built_in(GameKind::Business, "metro-boxed", rules), players, dice)
}

const LONG: [&str; 3] = ["starting_cash=900000", "max_rounds=60", "pot=true"];

#[test]
fn undo_and_resume_bring_the_same_dice_and_cards() {
    for seed in 0..45 {
        let mut random = RandomPlayer::new(seed);
        let edition = if seed % 3 == 0 { random.race_mixture(true) } else { random.mixture() };
        let (least, most) = edition.players().into_inner();
        let (mut session, storage) =
            (start(&edition, &people(least + random.below(most - least + 1)), seed), MemoryStorage::default());
        session.keep(storage.boxed(), OnFailure::PlayOn).unwrap();
        while session.moves().len() < 600 && random.play(&mut session) {
            check(&session);
            if random.below(12) == 0 {
                let before = session.after(session.moves().len());
                let undone = session.undo(Reach::Move).unwrap();
                let Action::Move { made, .. } = undone[0].action else { panic!("{undone:?}") };
                session.play(made).unwrap();
                assert_same_game(&session, &before);
            }
        }
        assert_same_game(&Session::open(&storage.bytes()).unwrap(), &session);
    }
}

#[test]
fn no_card_comes_again_until_all_that_are_not_kept_have_come() {
    let mut shuffles = 0;
    for seed in 0..6 {
        let (mut session, mut random) = (metro(&LONG, &people(8), Dice::new(seed)), RandomPlayer::new(seed));
        while random.play(&mut session) {}
        let board = session.edition().board().unwrap();
        for wanted in Deck::ALL {
            let is_plain = |key: &u8| board.card(wanted, *key).unwrap().effect != Effect::JailFree;
            let drawn = events(&session).filter_map(|event| match event {
                Event::CardDrawn { deck, key, .. } if deck == wanted => Some(key),
                _ => None,
            });
            // Each deck has fifteen cards besides the one that is kept.
            for pass in Vec::from_iter(drawn.filter(is_plain)).chunks(15) {
                assert_eq!(BTreeSet::from_iter(pass).len(), pass.len(), "seed {seed}: {pass:?}");
                shuffles += 1;
            }
        }
    }
    assert!(shuffles > 30, "{shuffles}");
}

#[test]
fn drawing_a_card_changes_no_dice() {
    let (mut session, mut random) = (metro(&LONG, &people(3), Dice::new(1)), RandomPlayer::new(1));
    while random.play(&mut session) {}
    let throws = session.moves().iter().filter_map(|played| played.action.throw());
    let faces: Vec<Face> = throws.flat_map(|(_, faces)| faces).copied().collect();
    assert_eq!(faces, Dice::new(1).coming(faces.len()));
}

#[test]
fn what_a_bot_or_a_hint_is_given_is_the_same_whatever_the_order_of_the_decks() {
    // The same listed faces lead both games to the same card square, by way of no other.
    let faces = [1, 2, 3, 4].map(|pips| Face::new(pips).unwrap()).to_vec();
    let mut cards = BTreeSet::new();
    let games = (0..8).map(|seed| {
        let mut session = metro(&[], &people(2), Dice { listed: faces.clone(), ..Dice::new(seed) });
        [business::Move::Throw, business::Move::Buy]
            .into_iter()
            .for_each(|made| _ = session.play(Move::Business(made)).unwrap());
        let before = session.game().clone();
        session.play(Move::Business(business::Move::Throw)).unwrap();
        cards.extend(
            events(&session)
                .filter_map(|event| if let Event::CardDrawn { key, .. } = event { Some(key) } else { None }),
        );
        before
    });
    let games: Vec<_> = games.collect();
    assert!(games.iter().all(|game| *game == games[0]) && cards.len() > 3, "{cards:?}");
}

#[test]
fn the_pot_holds_what_was_paid_in_since_it_was_last_won() {
    let mut wins = 0;
    for seed in 0..20 {
        let rules = [
            "pot=true",
            "starting_cash=4000",
            "last_player_standing=true",
            "max_rounds=30",
            "auctions=false",
            "decline_fine=300",
        ];
        let (mut session, mut random) = (metro(&rules, &people(5), Dice::new(seed)), RandomPlayer::new(seed));
        while random.play(&mut session) {}
        let mut pot = Rupees::ZERO;
        for payment in
            events(&session).filter_map(|event| if let Event::Paid(paid) = event { Some(paid) } else { None })
        {
            match (payment.to, payment.reason.key().0) {
                (Party::Bank, "fine" | "bail" | "income_tax" | "fee" | "card") => pot += payment.amount,
                _ if payment.reason == Reason::Pot => {
                    assert_eq!(payment.amount, std::mem::take(&mut pot));
                    wins += 1;
                }
                _ => {}
            }
        }
        assert_eq!(session.game().business().unwrap().state.pot(), pot);
    }
    assert!(wins > 20, "{wins}");
}

/// To someone who answers as Enter would, and so refuses them all.
fn offers_a_round(edition: &str, level: Level, bots: usize) -> f64 {
    let (mut offers, mut rounds) = (0, 0);
    for seed in 0..24 {
        let players = [people(1), vec![Player::bot(level); bots]].concat();
        let mut session = start(&built_in(GameKind::Business, edition, &["max_rounds=30"]), &players, seed);
        while session.game().outcome().is_none() {
            match session.waiting() {
                Waiting::Bot => session.play_bot(),
                _ => session.play(Move::Business(session.game().business().unwrap().default_move().unwrap())),
            }
            .unwrap();
        }
        let is_to_them = |event: &Event| matches!(event, Event::Offered { offer, .. } if offer.to == Seat::First);
        offers += events(&session).filter(is_to_them).count();
        rounds += session.game().round();
    }
    offers as f64 / f64::from(rounds)
}

#[test]
fn seven_bots_make_a_person_no_more_offers_than_three() {
    for (edition, level) in
        ["evening", "metro-boxed"].into_iter().flat_map(|edition| [(edition, Level::Normal), (edition, Level::Hard)])
    {
        let [three, seven] = [3, 7].map(|bots| offers_a_round(edition, level, bots));
        assert!(0.0 < seven && seven <= three, "{edition}, {level:?}: {three} and {seven}");
    }
}
