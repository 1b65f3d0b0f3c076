//! The `hard` bot and hints: both weigh choices by playing the game out after each.

use super::futures::{Future, Imagination};
use super::{Company, Level, thumb};
use crate::rules::business::{Board, Choice, Question, State};
use crate::rules::{MAX_SEATS, Seat, Throw};

/// Games between looks at which choices are still worth the effort.
const BATCH: usize = 48;
/// The most games after one choice, for a move.
const GAMES_FOR_A_MOVE: usize = 16 * BATCH;
/// A hint shows its chances, which take more games than a ranking does.
const GAMES_FOR_A_HINT: usize = 4000;
/// A gain in the chance of winning that is not worth more thought.
const TRIFLE: f64 = 0.0005;

/// What look-ahead makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Each legal choice with the chooser's chance of winning after it, the recommended one first. Empty between
    /// rounds.
    pub choices: Vec<(Choice, f64)>,
    /// Each seat's chance of winning, after the recommended choice.
    pub chances: [f64; MAX_SEATS],
}

/// Weighs every legal choice equally. It recommends a sale that can wait only if that is clearly best.
pub fn advise(board: &Board, state: &State, company: &Company, seed: u64) -> Advice {
    let seat = state.asked().map_or(Seat::First, |(seat, _)| seat);
    let mut futures = futures(board, state, |_| true);
    let mut company = *company;
    // Whoever asks for advice is imagined to play well from here on.
    company[seat.index()] = state.asked().map_or(company[seat.index()], |_| Some(Level::Hard));
    Imagination::new(board, state, &company, seed).extend(&mut futures, GAMES_FOR_A_HINT);
    futures.sort_by(|one, other| other.chance(seat).total_cmp(&one.chance(seat)));
    let can_wait = |future: &Future| future.choice.is_some_and(|choice| can_wait(board, state, choice));
    if let Some(plain) = futures.iter().position(|future| !can_wait(future))
        && !futures[plain].trails(&futures[0], 0.0)
    {
        futures[..=plain].rotate_right(1);
    }
    Advice {
        choices: futures.iter().filter_map(|future| Some((future.choice?, future.chance(seat)))).collect(),
        chances: Seat::ALL.map(|seat| futures[0].chance(seat)),
    }
}

/// The `hard` bot's move. It spends its effort on the choices that stay close.
#[inline(never)]
pub fn choose(board: &Board, state: &State, company: &Company, seed: u64) -> Choice {
    let mut futures =
        futures(board, state, |choice| !can_wait(board, state, choice) || lays_a_trap(board, state, choice));
    let mut imagination = Imagination::new(board, state, company, seed);
    let mut has_effort_left = true;
    while futures.len() > 1 && futures[0].games() < GAMES_FOR_A_MOVE && has_effort_left {
        has_effort_left = imagination.extend(&mut futures, BATCH);
        futures.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
        let leader = futures[0].clone();
        futures.retain(|future| future.choice == leader.choice || !future.trails(&leader, TRIFLE));
    }
    futures[0].choice.expect("a bot moves only when asked")
}

/// One for each legal choice that is wanted. The rule of thumb's comes first, and so stands unless it is beaten.
fn futures(board: &Board, state: &State, is_wanted: impl Fn(Choice) -> bool) -> Vec<Future> {
    let usual = state.asked().map(|_| thumb::weigh(board, state, thumb::Foresight::Shrewd));
    let others = state.choices(board).filter(|&choice| Some(choice) != usual && is_wanted(choice));
    [usual].into_iter().chain(others.map(Some)).map(Future::new).collect()
}

/// Whether this is a sale whose cash is not needed yet. It would raise the same later.
fn can_wait(board: &Board, state: &State, choice: Choice) -> bool {
    match (choice, state.asked().map(|(_, question)| question)) {
        (Choice::Sell(_), Some(Question::Throw)) => true,
        (Choice::Sell(_), Some(Question::Buy(_))) => state.check(board, Choice::Buy).is_ok(),
        (Choice::Sell(_), Some(Question::Build(_))) => state.check(board, Choice::Build).is_ok(),
        _ => false,
    }
}

/// Whether this sale leaves a site unsold, and so fined, where a rival can land next and the seller cannot.
fn lays_a_trap(board: &Board, state: &State, choice: Choice) -> bool {
    let (Choice::Sell(site), Some((seat, Question::Throw))) = (choice, state.asked()) else { return false };
    let can_land =
        |seat| Throw::TOTALS.into_iter().any(|total| board.resting_place(state.player(seat).position, total) == site);
    board.title(site).fine > Some(board.title(site).rent) && !can_land(seat) && state.solvent().iter().any(can_land)
}
