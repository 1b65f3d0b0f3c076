//! Plays an imagined game to its end, for the simulator and for look-ahead.

use crate::engine::business::{Board, Deck, Event, Move, Phase, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, Outcome, Seat, Sink};

const LEGAL: &str = "bots make only legal moves";

/// What chooses the moves of every seat in an imagined game.
pub trait Policy {
    /// Whether it is quick enough to be worth a loop of its own for games with no boxed rule.
    const IS_QUICK: bool = false;

    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move;

    /// A short cut, at the question of the throw: true only if [`choose`](Self::choose) would throw.
    fn throws_at_once(&self, _: &Board, _: &State) -> bool {
        false
    }

    /// The work that its choices have taken, as the number of turns of a plain game that take about as long.
    fn thought(&self) -> u64 {
        0
    }
}

/// A game that is still going after `last_round` is decided by net worth.
#[inline(always)]
pub fn play_out<P: Policy>(
    board: &Board,
    state: &mut State,
    last_round: u32,
    policy: &mut P,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) -> Outcome {
    match P::IS_QUICK && board.rules().is_basic() {
        true => play_on::<true>(board, state, last_round, policy, dice, sink),
        false => play_on::<false>(board, state, last_round, policy, dice, sink),
    }
}

/// Makes a `$made` move, by code that is compiled for just that kind if it is among the `$usual` ones. The checks for
/// all other kinds fold away there, and so does the move itself, which is large.
macro_rules! make {
    ($made:expr, $($usual:pat_param)|+, $board:ident, $state:ident, $sink:ident) => {
        match $made {
            $(made @ $usual => make($board, $state, made, $sink),)+
            made => make_any($board, $state, &made, $sink),
        }
    };
}

#[inline(always)]
fn play_on<const IS_BASIC: bool>(
    board: &Board,
    state: &mut State,
    last_round: u32,
    policy: &mut impl Policy,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) -> Outcome {
    // From this the compiler knows that the boxed rules are off, and leaves them out of all that it inlines here.
    assert!(!IS_BASIC || board.rules().is_basic());
    loop {
        if let Phase::Asking(Question::Throw) = state.phase()
            && (policy.throws_at_once(board, state) || comes_to_throw(board, state, policy, sink))
        {
            throw(board, state, dice, sink);
        }
        if let Phase::Asking(question @ Question::Buy(_)) = state.phase() {
            make!(policy.choose(board, state, state.turn(), question), Move::Buy | Move::Decline, board, state, sink);
        }
        match *state.phase() {
            Phase::Asking(Question::Throw | Question::Buy(_)) => {}
            Phase::Asking(Question::Card(deck, _)) => draw(board, state, deck, dice.word(), sink),
            Phase::Asking(_) => answer::<IS_BASIC>(board, state, policy, sink),
            Phase::BetweenRounds if state.round() < last_round => state.begin_round(board, sink),
            Phase::BetweenRounds => state.end(board, Ending::RoundLimit, sink),
            Phase::Over(outcome) => return outcome,
        }
    }
}

/// Whether the choice before a throw is to throw. Any other is made here.
#[inline(never)]
fn comes_to_throw(board: &Board, state: &mut State, policy: &mut impl Policy, sink: &mut impl Sink<Event>) -> bool {
    let Phase::Asking(question @ Question::Throw) = state.phase() else { return false };
    let made = policy.choose(board, state, state.turn(), question);
    if let Move::Throw = made {
        return true;
    }
    make!(made, Move::BuildOn(_) | Move::Redeem(_), board, state, sink);
    false
}

/// Answers the questions that do not come up in most turns, until one does.
#[inline(never)]
fn answer<const IS_BASIC: bool>(
    board: &Board,
    state: &mut State,
    policy: &mut impl Policy,
    sink: &mut impl Sink<Event>,
) {
    assert!(!IS_BASIC || board.rules().is_basic());
    while let Phase::Asking(question @ Question::Debt(debt)) = state.phase() {
        make!(
            policy.choose(board, state, debt.debtor, question),
            Move::Sell(_) | Move::Mortgage(_),
            board,
            state,
            sink
        );
    }
    while !IS_BASIC && let Phase::Asking(question @ Question::Bid(auction)) = state.phase() {
        make!(policy.choose(board, state, auction.asked, question), Move::Bid(_) | Move::Pass, board, state, sink);
    }
    match state.asked() {
        Some((seat, question @ Question::Build(_))) => {
            make!(policy.choose(board, state, seat, question), Move::Build | Move::Skip, board, state, sink)
        }
        Some((seat, question @ (Question::Jail | Question::Trade(_)))) => {
            let made = policy.choose(board, state, seat, question);
            make_any(board, state, &made, sink);
        }
        _ => {}
    }
}

#[inline(never)]
fn draw(board: &Board, state: &mut State, deck: Deck, word: u64, sink: &mut impl Sink<Event>) {
    let number = state.decks().pick(board, deck, word).expect("a card is asked for only if one can come");
    make_any(board, state, &Move::Draw(number), sink);
}

#[inline(never)]
fn make_any(board: &Board, state: &mut State, made: &Move, sink: &mut impl Sink<Event>) {
    make(board, state, *made, sink);
}

/// This and [`throw`] each hold the whole referee. A browser gets them once, since a copy in every loop would swell
/// the site's download.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn make(board: &Board, state: &mut State, made: Move, sink: &mut impl Sink<Event>) {
    state.apply(board, made, || unreachable!("it is no throw"), sink).expect(LEGAL);
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn throw(board: &Board, state: &mut State, dice: &mut QuickDice, sink: &mut impl Sink<Event>) {
    state.apply(board, Move::Throw, || dice.throw(), sink).expect(LEGAL);
}
