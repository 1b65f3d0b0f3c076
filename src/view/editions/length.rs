//! How long a game takes, in minutes: the turns of a middling game between bots, at so many seconds a turn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::UNATTENDED_ROUNDS;
use crate::engine::edition::{Choices, Edition, Setting, Tempo};
use crate::engine::simulation::Simulation;
use crate::play::draft::Draft;
use crate::view::wording::language::{Language, say};

/// Enough for an estimate, and few enough for every change in a lobby.
const MOST_GAMES: u64 = 100;
const MOST_TURNS: u64 = 10_000;
/// A lobby is shown far more often than it changes, and most are of the same few editions.
const REMEMBERED: usize = 32;

/// The seconds of a turn on the page, at its normal pace. A person's is allowed more, the more there is to decide.
const BOTS_TURN: f64 = 2.5;
const TURN_WITH_ONLY_A_THROW: f64 = 6.0;
const PLAIN_TURN: f64 = 14.0;
const TURN_WITH_DEALS: f64 = 25.0;
/// In minutes.
const AN_EVENING: u64 = 90;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Length {
    /// "About 25 minutes for these players".
    pub text: String,
    /// For a game that would outlast an evening.
    pub limit: Option<RoundLimit>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundLimit {
    /// "Stop after 20 rounds: about 75 minutes".
    pub label: String,
    /// The house rule's key and value.
    field: (&'static str, String),
    #[serde(skip)]
    pub setting: Setting,
}

impl Length {
    /// None for a game that cannot start yet, or cannot be simulated.
    pub fn of(language: Language, draft: &Draft) -> Option<Self> {
        let (players, edition) = (draft.line_up().ok()?, draft.edition_as_played());
        let people = players.iter().filter(|player| player.level().is_none()).count();
        let pace = edition.game().has().analysis.then(|| Pace::of(&edition, players.len(), people))?;
        let minutes = pace.minutes();
        let limit = pace.rounds_in_an_evening().filter(|_| minutes > AN_EVENING);
        let limit = limit.and_then(|rounds| {
            let setting = edition.layout.tempo().round_limit?.0.set_to(&rounds.to_string()).ok()?;
            let label = say!(language, table_limit, rounds, minutes = as_said(rounds as f64 * pace.full_round));
            Some(RoundLimit { label, field: (setting.rule().key(), rounds.to_string()), setting })
        });
        Some(Self {
            text: say!(language, table_length, minutes, hours = minutes / 60, is_long = minutes >= 120),
            limit,
        })
    }
}

/// In minutes.
struct Pace {
    game: f64,
    /// While no one has dropped out.
    full_round: f64,
}

impl Pace {
    fn of(edition: &Arc<Edition>, seats: usize, people: usize) -> Self {
        let Tempo { choices, throws_a_turn, .. } = edition.layout.tempo();
        let persons_turn = match choices {
            Choices::None => TURN_WITH_ONLY_A_THROW,
            Choices::Few => PLAIN_TURN,
            Choices::Many => TURN_WITH_DEALS,
        };
        let a_throw_each = (people as f64 * persons_turn + (seats - people) as f64 * BOTS_TURN) / 60.0;
        let full_round = a_throw_each * throws_a_turn;
        Self { game: a_throw_each * remembered_throws(edition, seats), full_round }
    }

    fn minutes(&self) -> u64 {
        as_said(self.game)
    }

    /// A multiple of five.
    fn rounds_in_an_evening(&self) -> Option<u64> {
        Some((AN_EVENING as f64 / self.full_round) as u64 / 5 * 5).filter(|&rounds| rounds > 0)
    }
}

/// Minutes, rounded as people would say them.
fn as_said(minutes: f64) -> u64 {
    let unit = match minutes {
        ..10.0 => 1.0,
        ..60.0 => 5.0,
        ..105.0 => 15.0,
        _ => 60.0,
    };
    ((minutes / unit).round().max(1.0) * unit) as u64
}

fn remembered_throws(edition: &Arc<Edition>, seats: usize) -> f64 {
    thread_local!(static KNOWN: RefCell<VecDeque<(Arc<Edition>, usize, f64)>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        let found = known.iter().find(|(other, count, _)| *count == seats && other == edition).map(|known| known.2);
        found.unwrap_or_else(|| {
            known.truncate(REMEMBERED - 1);
            known.push_front((edition.clone(), seats, throws_each(edition, seats)));
            known[0].2
        })
    })
}

/// In a game of middling length.
fn throws_each(edition: &Arc<Edition>, seats: usize) -> f64 {
    // One game under a far-off limit could take seconds, and says no more than one under none.
    let far_off = edition.layout.tempo().round_limit.filter(|(_, rounds)| *rounds > UNATTENDED_ROUNDS);
    let unlimited = far_off.and_then(|(rule, _)| edition.with(&[rule.set_to("0").ok()?]).ok());
    let edition = unlimited.map_or_else(|| edition.clone(), Arc::new);
    let summary = Simulation::like_a_family(edition, seats, MOST_GAMES).run_for(MOST_TURNS);
    let throws_a_round = summary.turns as f64 / (summary.simulation.games * seats as u64) as f64 / summary.mean_rounds;
    throws_a_round * summary.median_rounds as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::draft::Offer;
    use crate::play::player::Player;
    use crate::view::forms::form::fit;

    fn minutes(edition: &Arc<Edition>, seats: usize, people: usize) -> u64 {
        Pace::of(edition, seats, people).minutes()
    }

    fn length(key: &str, people: usize) -> Length {
        let mut draft = Draft::built_in(key).unwrap();
        draft.seat_all(vec![Player::Person("Asha".to_owned()); people]).unwrap();
        Length::of(Language::ENGLISH, &draft).unwrap()
    }

    #[test]
    fn a_game_that_would_outlast_an_evening_is_offered_a_limit() {
        // A round of eight takes 8 × 25 seconds × 43/36 throws, just under four minutes: 22 fit, and 20 take 80.
        let limit = length("business/evening", 8).limit.unwrap();
        assert_eq!(
            (limit.field, limit.label.as_str()),
            (("max_rounds", "20".to_owned()), "Stop after 20 rounds: about 75 minutes")
        );
        assert!(length("business/evening", 4).limit.is_none());
    }

    #[test]
    #[ignore = "it prints the table in docs/figures.md, and checks nothing"]
    fn large_tables() {
        for (key, people) in
            ["business/evening", "business/family"].into_iter().flat_map(|key| (4..=8).map(move |people| (key, people)))
        {
            println!("{key}, {people}: {:.0}", Pace::of(Draft::built_in(key).unwrap().edition(), people, people).game);
        }
    }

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
