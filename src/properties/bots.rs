use super::{RandomPlayer, built_in, people, start, start_with};
use crate::engine::Face;
use crate::engine::business;
use crate::engine::business::bots::Level;
use crate::engine::business::simulation::Cause;
use crate::engine::dice::Dice;
use crate::engine::edition::GameKind;
use crate::engine::game::Move;
use crate::engine::simulation::{Simulation, Summary};
use crate::play::history::Action;
use crate::play::player::Player;
use crate::play::session::Waiting;

fn simulate(edition: &str, bots: &[Level], games: u64) -> Summary {
    Simulation { edition: built_in(GameKind::Business, edition, &[]), bots: bots.to_vec(), games, seed: 1 }.run()
}

#[test]
fn normal_is_as_strong_as_promised() {
    for (rivals, floor) in [(&[Level::Easy][..], 0.70), (&[Level::Miser], 0.48), (&[Level::Easy; 3], 0.31)] {
        let rate = simulate("classic", &[&[Level::Normal], rivals].concat(), 6000).players[0];
        assert!(rate.low > floor, "against {rivals:?}: {rate:?}");
    }
}

#[test]
fn the_family_edition_meets_its_design() {
    assert!(simulate("family", &[Level::Miser, Level::Easy], 2000).players[0].high < 0.35);
    for players in [2, 4] {
        let summary = simulate("family", &vec![Level::Easy; players], 6000);
        assert!((12..=30).contains(&summary.median_rounds));
        assert!(summary.share_of(Cause::Rent) + summary.share_of(Cause::Gift) >= 0.60);
    }
}

/// The `hard` bot's answer to its first offer, with these faces listed.
fn first_decision(rules: &[&str], pips: &[u8]) -> Action {
    let dice = Dice { listed: pips.iter().map(|&pips| Face::new(pips).unwrap()).collect(), ..Dice::new(1) };
    let players = [Player::bot(Level::Hard), Player::bot(Level::Easy)];
    let mut session = start_with(&built_in(GameKind::Business, "classic", rules), &players, dice);
    session.play_bot().unwrap();
    session.play_bot().unwrap();
    session.moves()[1].action.clone()
}

#[test]
fn hard_works_from_the_editions_figures() {
    // Delhi costs ₹6,000: worthless without rent or resale, and a win in itself when one visit bankrupts.
    let worthless = first_decision(&["rent_percent=0", "house_rent_percent=0", "sale_percent=0"], &[5, 5]);
    assert!(matches!(worthless, Action::Move { made: Move::Business(business::Move::Decline), .. }));
    assert!(matches!(
        first_decision(&["rent_percent=1000"], &[5, 5]),
        Action::Move { made: Move::Business(business::Move::Buy), .. }
    ));
}

#[test]
fn a_hint_cannot_see_the_coming_dice() {
    let advice = |coming: Face| {
        let five = Face::new(5).unwrap();
        let dice = Dice { listed: [vec![five; 2], vec![coming; 200]].concat(), ..Dice::new(1) };
        let edition = built_in(GameKind::Business, "classic", &["max_rounds=8"]);
        let mut session = start_with(&edition, &people(2), dice);
        session.play(Move::Business(business::Move::Throw)).unwrap();
        session.snapshot().advise().unwrap()
    };
    assert_eq!(advice(Face::ALL[0]), advice(Face::ALL[5]));
}

#[test]
fn hard_and_hints_give_only_legal_moves_at_every_question() {
    let edition = built_in(GameKind::Business, "family", &["starting_cash=6000", "max_rounds=7", "salary=1500"]);
    let (mut session, mut random) =
        (start(&edition, &[people(1), vec![Player::bot(Level::Hard); 2]].concat(), 2), RandomPlayer::new(2));
    while random.play(&mut session) {
        if let Waiting::Person(..) = session.waiting() {
            let advice = session.snapshot().advise().unwrap();
            assert_eq!(advice.moves.len(), session.game().moves().len());
            assert!(advice.moves.iter().all(|&(made, _)| session.game().check(made).is_ok()));
            assert!((advice.chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
}
