//! Advice for a person: what `hard` would do, and the chance of winning after each choice.

use super::look_ahead::{can_wait, candidates};
use super::rollout::{Candidate, Effort, Rollouts};
use super::{HeuristicBots, Level, Levels, Policy, Strategists, Survey};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::order::highest_first;
use crate::engine::{MAX_SEATS, Rupees, Seat};

/// Chances take more games than a ranking does.
const GAMES: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The moves that were weighed, each with the chooser's chance of winning after it, the recommended one first.
    /// Empty where there is nothing to decide.
    pub moves: Vec<(Move, f64)>,
    /// Each seat's chance of winning, after the recommended choice.
    pub chances: [f64; MAX_SEATS],
    /// At an auction, the most that is worth bidding, if the least bid is.
    pub bid_limit: Option<Rupees>,
}

pub fn advise(board: &Board, state: &State, levels: &Levels, seed: u64) -> Advice {
    let seat = state.asked().map_or(Seat::First, |(seat, _)| seat);
    let Weighing { candidates, bid_limit, .. } = weigh(board, state, levels, seed);
    Advice {
        moves: candidates.iter().filter_map(|candidate| Some((candidate.made?, candidate.chance(seat)))).collect(),
        chances: Seat::ALL.map(|seat| candidates[0].chance(seat)),
        bid_limit,
    }
}

struct Weighing {
    /// Best first.
    candidates: Vec<Candidate>,
    bid_limit: Option<Rupees>,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests hold it to the effort"))]
    work: u64,
}

fn weigh(board: &Board, state: &State, levels: &Levels, seed: u64) -> Weighing {
    match board.rules().is_plain() {
        true => weigh_every_move(board, state, levels, seed),
        false => weigh_the_plan(board, state, levels, seed),
    }
}

/// With the seat that is asked, if one is, at this level.
fn imagining(levels: &Levels, state: &State, level: Level) -> Levels {
    let mut levels = *levels;
    state.asked().into_iter().for_each(|(seat, _)| levels[seat.index()] = Some(level));
    levels
}

/// A sale that can wait comes first only if that is clearly best.
fn weigh_every_move(board: &Board, state: &State, levels: &Levels, seed: u64) -> Weighing {
    let mut candidates = candidates(board, state, |_| true);
    let mut policy = HeuristicBots(imagining(levels, state, Level::Hard));
    let mut rollouts = Rollouts::new(board, state, seed, Effort::PLAIN);
    rollouts.extend(&mut candidates, GAMES, &mut policy);
    rank(&mut candidates, state, |made| !can_wait(board, state, made));
    Weighing { candidates, bid_limit: None, work: rollouts.work(&policy) }
}

/// Weighs the move of `hard` beside the question's own answers. There are too many others to weigh them all.
fn weigh_the_plan(board: &Board, state: &State, levels: &Levels, seed: u64) -> Weighing {
    let survey = Survey::of(board);
    let mut adviser = Strategists::new(&survey, imagining(levels, state, Level::Hard), state.seats().len());
    let planned = state.deciding().map(|(seat, question)| adviser.choose(board, state, seat, question));
    let is_alike = |made: Move| planned.is_none_or(|planned| planned.verb() == made.verb());
    let others = state.moves(board).filter(|&made| made.site().is_none() && !is_alike(made));
    let mut candidates: Vec<_> = [planned].into_iter().chain(others.map(Some)).map(Candidate::new).collect();
    let mut policy = Strategists::new(&survey, imagining(levels, state, Level::Normal), state.seats().len()).hasty();
    let mut rollouts = Rollouts::new(board, state, seed, Effort::STRATEGIC);
    rollouts.extend(&mut candidates, GAMES, &mut policy);
    rank(&mut candidates, state, |made| Some(made) == planned);
    let bid_limit = match (state.asked(), candidates[0].made) {
        (Some((seat, Question::Bid(auction))), Some(made)) if made != Move::Pass => {
            let bid = if let Move::Bid(bid) = made { bid } else { auction.least_bid(board) };
            Some(adviser.planner(state, seat).bid_limit(auction).unwrap_or_default().max(bid))
        }
        _ => None,
    };
    Weighing { candidates, bid_limit, work: rollouts.work(&policy) + adviser.thought() }
}

/// By the chance of winning, except that the best of the preferred moves comes first unless it clearly trails.
fn rank(candidates: &mut Vec<Candidate>, state: &State, is_preferred: impl Fn(Move) -> bool) {
    let Some((seat, _)) = state.asked() else { return };
    highest_first(candidates, |candidate| candidate.chance(seat));
    if let Some(preferred) = candidates.iter().position(|candidate| candidate.made.is_some_and(&is_preferred))
        && !candidates[preferred].trails(&candidates[0], 0.0)
    {
        candidates[..=preferred].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::by_default;
    use super::super::tests::{edition, levels};
    use super::*;
    use crate::engine::NoEvents;
    use crate::engine::dice::QuickDice;
    use crate::engine::edition::Edition;

    /// The largest board, all cities of a few colours, with these `rules`.
    fn largest(base: &str, rules: &str) -> Arc<Edition> {
        let cities = (1..120).map(|number| {
            let (price, colour) = (1000 + 100 * (number % 30), ["red", "green", "blue"][number % 3]);
            format!(r#"{{ kind = "city", name = "City {number}", price = {price}, colour = "{colour}" }},"#)
        });
        let squares = format!(r#"squares = [{{ kind = "start", name = "Start" }}, {}]"#, String::from_iter(cities));
        let no_cards = "[chance]\n9 = { text = \"A\", pay = 0 }\n10 = { text = \"B\", pay = 0 }\n12 = { text = \"C\", pay = 0 }\n\
            [chest]\n3 = { text = \"D\", pay = 0 }\n8 = { text = \"E\", pay = 0 }";
        edition(base, &format!("{squares}\n{no_cards}\n[rules]\n{rules}"))
    }

    /// The first seat's question after so many rounds of buying everything.
    fn after_rounds(board: &Board, rounds: u32) -> State {
        let (mut state, mut dice) = (State::new(board, 4), QuickDice::new(1, 0));
        while state.round() <= rounds {
            if let Some((seat, question)) = state.asked() {
                let made = by_default(board, &state, seat, question);
                state.apply(board, made, || dice.throw(), &mut NoEvents).unwrap();
            }
            state.begin_round(board, &mut NoEvents);
        }
        state
    }

    #[test]
    fn a_hint_keeps_to_its_effort_on_the_largest_board_whoever_plays() {
        for (base, rules, effort) in [
            ("classic", "starting_cash = 1000000", Effort::PLAIN),
            ("boxed", "starting_cash = 1000000", Effort::STRATEGIC),
            // No set is ever made, so that every site is worth a look in every deal.
            (
                "boxed",
                "starting_cash = 10000000\nset_size = 39\nsmallest_note = 1\nrent_percent = 1000",
                Effort::STRATEGIC,
            ),
        ] {
            let edition = largest(base, rules);
            let (board, state) = (edition.board().unwrap(), after_rounds(edition.board().unwrap(), 60));
            let Weighing { candidates, work, .. } =
                weigh(board, &state, &levels([None, Some(Level::Hard), Some(Level::Hard), Some(Level::Easy)]), 1);
            assert!((effort.work..effort.work * 5 / 4).contains(&work), "{rules}: {work}");
            assert!(candidates.iter().all(|it| it.games() > 0 && state.check(board, it.made.unwrap()).is_ok()));
        }
    }

    #[test]
    fn a_hint_against_hard_bots_still_rests_on_hundreds_of_games() {
        let edition = edition("evening", "");
        let (board, hard) = (edition.board().unwrap(), Some(Level::Hard));
        let Weighing { candidates, work, .. } =
            weigh(board, &after_rounds(board, 5), &levels([None, hard, hard, hard]), 1);
        assert!(work < Effort::STRATEGIC.work * 21 / 20, "{work}");
        let games: usize = candidates.iter().map(Candidate::games).sum();
        assert!(games >= 200, "{games}");
    }
}
