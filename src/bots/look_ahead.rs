//! Weighs choices by playing the game out many times after each.
//!
//! Every choice meets the same imagined dice. No choice changes where a token goes, so luck cancels out, and a few
//! hundred games tell most choices apart.

use super::thumb::{self, Glancing};
use super::{Company, play_out};
use crate::dice::QuickDice;
use crate::rules::business::{Board, Choice, Question, State};
use crate::rules::{MAX_SEATS, Seat, Seats, Unheard};

/// The most turns imagined for one move. Effort is a count and not a time, so that a seed repeats.
const EFFORT: u64 = 1_000_000;
/// The most games imagined after one choice.
const MOST_GAMES: u64 = 2048;
/// Games between looks at which choices are still worth the effort.
const BATCH: u64 = 64;
/// An imagined game is decided by net worth after this many more rounds.
const HORIZON: u32 = 150;
/// A choice is dropped once it trails the best by this many standard errors.
const CLEARLY: f64 = 2.5;

/// What look-ahead makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Each legal choice with the chooser's chance of winning after it, the recommended one first. Empty between
    /// rounds.
    pub choices: Vec<(Choice, f64)>,
    /// Each seat's chance of winning, after the recommended choice.
    pub chances: [f64; MAX_SEATS],
}

/// Weighs every legal choice equally.
pub fn advise(board: &Board, state: &State, company: &Company, seed: u64) -> Advice {
    let mut thinker = Thinker { board, state, company, seed, turns: 0 };
    let Some((seat, question)) = state.asked() else {
        let mut onward = [Future::new(None)];
        while thinker.imagine_batch(&mut onward) {}
        return Advice { choices: Vec::new(), chances: Seat::ALL.map(|seat| onward[0].chance(seat)) };
    };
    let mut futures = thinker.futures(seat, question, |_| true);
    while thinker.imagine_batch(&mut futures) {}
    // A sale that is better only by luck would be bad advice, as it cannot be taken back.
    let is_sound = |future: &Future| {
        let mut plain = futures.iter().filter(|other| other.choice.is_some_and(|other| is_useful(board, state, other)));
        future.choice.is_some_and(|choice| is_useful(board, state, choice))
            || plain.all(|other| other.trails(future, seat))
    };
    let best = best(futures.iter().filter(|future| is_sound(future)), seat);
    let mut choices: Vec<_> = futures.iter().filter_map(|future| Some((future.choice?, future.chance(seat)))).collect();
    let is_best = |choice| Some(choice) == best.choice;
    choices.sort_by(|one, other| is_best(other.0).cmp(&is_best(one.0)).then(other.1.total_cmp(&one.1)));
    Advice { choices, chances: Seat::ALL.map(|seat| best.chance(seat)) }
}

/// The `hard` bot's move. It spends its effort on the choices that stay close.
#[inline(never)]
pub fn choose(board: &Board, state: &State, company: &Company, seed: u64) -> Choice {
    let (seat, question) = state.asked().expect("a bot moves only when asked");
    let mut thinker = Thinker { board, state, company, seed, turns: 0 };
    let mut futures = thinker.futures(seat, question, |choice| is_useful(board, state, choice));
    while futures.len() > 1 && thinker.imagine_batch(&mut futures) {
        let leader = best(futures.iter(), seat).clone();
        futures.retain(|future| {
            future.choice == leader.choice || !(future.trails(&leader, seat) || future.mirrors(&leader))
        });
    }
    best(futures.iter(), seat).choice.expect("each of these futures follows a choice")
}

/// Any choice but a sale for which the cash is not needed.
fn is_useful(board: &Board, state: &State, choice: Choice) -> bool {
    let lacks_cash = |purchase| state.check(board, purchase).is_err();
    match (choice, state.asked().map(|(_, question)| question)) {
        (Choice::Sell(_), Some(Question::Throw)) => false,
        (Choice::Sell(_), Some(Question::Buy(_))) => lacks_cash(Choice::Buy),
        (Choice::Sell(_), Some(Question::Build(_))) => lacks_cash(Choice::Build),
        _ => true,
    }
}

/// The earliest among equals.
fn best<'a>(futures: impl Iterator<Item = &'a Future>, seat: Seat) -> &'a Future {
    let best = futures.reduce(|best, next| if next.chance(seat) > best.chance(seat) { next } else { best });
    best.expect("every question has a legal answer")
}

/// The imagined games after one choice: who won each, and each seat's wins in all.
#[derive(Clone)]
struct Future {
    choice: Option<Choice>,
    games: Vec<Seats>,
    wins: [f64; MAX_SEATS],
}

fn share(winners: Seats, seat: Seat) -> f64 {
    if winners.contains(seat) { 1.0 / winners.len() as f64 } else { 0.0 }
}

impl Future {
    fn new(choice: Option<Choice>) -> Self {
        Self { choice, games: Vec::new(), wins: [0.0; MAX_SEATS] }
    }

    fn chance(&self, seat: Seat) -> f64 {
        self.wins[seat.index()] / self.games.len().max(1) as f64
    }

    /// Whether this is clearly worse than `other`, game for game.
    fn trails(&self, other: &Self, seat: Seat) -> bool {
        let gaps = self.games.iter().zip(&other.games).map(|(&own, &other)| share(other, seat) - share(own, seat));
        let (sum, squares) = gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        sum > CLEARLY * f64::sqrt(squares)
    }

    /// Whether so many games have gone just as after `other` that the choice cannot matter.
    fn mirrors(&self, other: &Self) -> bool {
        self.games.len() as u64 >= 4 * BATCH && self.games == other.games
    }
}

struct Thinker<'a> {
    board: &'a Board,
    state: &'a State,
    company: &'a Company,
    seed: u64,
    turns: u64,
}

impl Thinker<'_> {
    /// One for each legal choice that is `wanted`. The rule of thumb's comes first, and so stands unless it is beaten.
    fn futures(&self, seat: Seat, question: Question, is_wanted: impl Fn(Choice) -> bool) -> Vec<Future> {
        let usual = thumb::normal(self.board, self.state, seat, question);
        let others = self.state.choices(self.board).filter(|&choice| choice != usual && is_wanted(choice));
        [usual].into_iter().chain(others).map(|choice| Future::new(Some(choice))).collect()
    }

    /// Adds the same games to each future; false if no effort was left for any.
    fn imagine_batch(&mut self, futures: &mut [Future]) -> bool {
        let first = futures[0].games.len() as u64;
        for number in first..MOST_GAMES.min(first + BATCH) {
            if self.turns >= EFFORT {
                break;
            }
            for future in futures.iter_mut() {
                let winners = self.imagine(future.choice, number);
                winners.iter().for_each(|seat| future.wins[seat.index()] += share(winners, seat));
                future.games.push(winners);
            }
        }
        futures[0].games.len() as u64 > first
    }

    fn imagine(&mut self, choice: Option<Choice>, number: u64) -> Seats {
        let (board, mut state, mut dice) = (self.board, *self.state, QuickDice::new(self.seed, number));
        let mut next = choice;
        while let Some(choice) = next {
            state.apply(board, choice, || dice.throw(), &mut Unheard).expect("only legal choices are weighed");
            next = follow_through(board, &state, choice);
        }
        let last_round = self.state.round() + HORIZON;
        let outcome = play_out(board, &mut state, last_round, &mut Glancing(*self.company), &mut dice, &mut Unheard);
        self.turns += u64::from(state.round() - self.state.round() + 1) * state.seats().len() as u64;
        outcome.winners
    }
}

/// A sale during an offer is made in order to take the offer, with more sales if need be.
fn follow_through(board: &Board, state: &State, last: Choice) -> Option<Choice> {
    let purchase = match (last, state.asked()?.1) {
        (Choice::Sell(_), Question::Buy(_)) => Choice::Buy,
        (Choice::Sell(_), Question::Build(_)) => Choice::Build,
        _ => return None,
    };
    let sales = board.sites_by_price().iter().map(|&site| Choice::Sell(site));
    [purchase].into_iter().chain(sales).find(|&choice| state.check(board, choice).is_ok())
}
