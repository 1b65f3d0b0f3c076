//! How long a game takes, in minutes: the turns of a middling game between bots, at so many seconds a turn.

use std::sync::Arc;

use crate::engine::Level;
use crate::engine::edition::Edition;
use crate::engine::simulation::Simulation;
use crate::play::player::Player;
use crate::view::wording::language::{Language, say};

/// Enough for an estimate, and few enough for every change in a lobby.
const MOST_GAMES: u64 = 100;
const MOST_TURNS: u64 = 10_000;

/// The seconds of a turn on the page, at its normal pace. A person's is allowed more, the more there is to decide.
const BOTS_TURN: f64 = 2.5;
const TURN_WITH_ONLY_A_THROW: f64 = 6.0;
const PLAIN_TURN: f64 = 14.0;
const TURN_WITH_DEALS: f64 = 25.0;

/// "About 25 minutes for these players". None for a game that cannot be simulated.
pub fn of_game(language: Language, edition: &Arc<Edition>, players: &[Player]) -> Option<String> {
    let people = players.iter().filter(|player| player.level().is_none()).count();
    let minutes = edition.game().has().analysis.then(|| minutes(edition, players.len(), people))?;
    Some(say!(language, table_length, minutes, hours = minutes / 60, is_long = minutes >= 120))
}

/// Rounded as people would say it.
fn minutes(edition: &Arc<Edition>, seats: usize, people: usize) -> u64 {
    let (bots, persons_turn) = match edition.board().map(|board| board.rules().is_plain()) {
        None => (Vec::new(), TURN_WITH_ONLY_A_THROW),
        Some(true) => (vec![Level::Easy; seats], PLAIN_TURN),
        Some(false) => (vec![Level::Normal; seats], TURN_WITH_DEALS),
    };
    let summary = Simulation { edition: edition.clone(), bots, games: MOST_GAMES, seed: 1 }.run_for(MOST_TURNS);
    // Only a game in which players can drop out, or throw again, counts its turns.
    let counted = (summary.turns > 0).then(|| summary.turns as f64 / (summary.simulation.games * seats as u64) as f64);
    let turns_each = counted.map_or(1.0, |turns| turns / summary.mean_rounds) * summary.median_rounds as f64;
    let minutes = turns_each * (people as f64 * persons_turn + (seats - people) as f64 * BOTS_TURN) / 60.0;
    let unit = match minutes {
        ..10.0 => 1.0,
        ..60.0 => 5.0,
        ..105.0 => 15.0,
        _ => 60.0,
    };
    ((minutes / unit).round().max(1.0) * unit) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::draft::{Draft, Offer};
    use crate::view::forms::form::fit;

    #[test]
    fn a_built_in_edition_is_said_to_take_what_it_does_from_one_person_to_four() {
        let said_and_found = Offer::built_in().into_iter().map(|offer| {
            let [least, most] = [(2, 1), (4, 4)].map(|(seats, people)| {
                let mut draft = Draft::new(offer.clone());
                draft.counts_seats = true;
                draft.seat_all((0..seats).map(|seat| Player::Person(format!("P{seat}"))).collect()).unwrap();
                minutes(&draft.edition_as_played(), seats, people)
            });
            (fit(Language::ENGLISH, &offer), format!("{least}–{most} min"))
        });
        assert_eq!(Vec::from_iter(said_and_found.filter(|(said, found)| !said.ends_with(found))), []);
    }

    #[test]
    fn a_round_limit_gives_the_length_of_a_game_in_which_no_one_is_ruined() {
        let edition = Draft::built_in("business/classic").unwrap().edition().clone();
        let rule = |key, value| {
            edition.settings().iter().find(|rule| rule.rule().key() == key).unwrap().rule().set_to(value).unwrap()
        };
        let edition = Arc::new(edition.with(&[rule("max_rounds", "40"), rule("starting_cash", "1000000")]).unwrap());
        // Forty rounds of three people and a bot: 40 × (3 × 14 + 2.5) seconds, which is 29.7 minutes.
        assert_eq!(minutes(&edition, 4, 3), 30);
    }
}
