//! What Enter alone answers, and the two bots that hardly differ from it. They are fixed, to measure others by.

use std::hint::select_unpredictable;

use super::{Policy, Survey};
use crate::engine::Seat;
use crate::engine::business::{Board, BuildWhen, Lot, Move, Position, Question, Sites, State, Trade};

const HAS_A_SITE: &str = "a debtor whose means cover the debt can raise cash";

/// A table of `easy` bots.
pub struct EasyBots<'a>(pub &'a Survey<'a>);

impl Policy for EasyBots<'_> {
    const IS_QUICK: bool = true;

    #[inline(always)]
    fn throws_at_once(&self, board: &Board, state: &State) -> bool {
        has_nothing_to_spend_on(self.0, board, state)
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        easy(board, state, seat, question)
    }
}

#[inline(always)]
pub fn by_default(board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
    let if_legal = |made, otherwise| if state.check(board, made).is_ok() { made } else { otherwise };
    match question {
        Question::Throw => Move::Throw,
        Question::Buy(_) => if_legal(Move::Buy, Move::Decline),
        Question::Build(_) => if_legal(Move::Build, Move::Skip),
        Question::Bid(_) => Move::Pass,
        Question::Trade(_) => Move::Refuse,
        Question::Jail | Question::Debt(_) if state.check(board, Move::UseCard).is_ok() => Move::UseCard,
        Question::Jail => if_legal(Move::Pay, Move::Wait),
        &Question::Card(deck, _) => Move::Draw(state.decks().pick(board, deck, 0).unwrap_or_default()),
        Question::Debt(debt) if state.means(seat) < debt.amount => Move::Bankrupt,
        Question::Debt(_) => {
            let (own, holdings) = (state.sites(seat), state.holdings());
            let bare = if board.rules().mortgages { own - holdings.built() - holdings.mortgaged() } else { own };
            let built = || cheapest(board, own & holdings.built(), |city| !holdings.is_behind(board, city));
            let site = cheapest(board, bare, |_| true).or_else(built);
            site.and_then(|site| state.raising_move(board, site)).expect(HAS_A_SITE)
        }
    }
}

#[inline(always)]
pub fn easy(board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
    match question {
        Question::Throw => spare_cash_move(board, state, seat).unwrap_or(Move::Throw),
        Question::Bid(auction) => {
            let least = auction.least_bid(board);
            let is_wanted = least * 4 <= board.title(auction.site).price * 3 && least <= state.player(seat).cash;
            if is_wanted { Move::Bid(least) } else { Move::Pass }
        }
        Question::Trade(Trade { offer, .. }) => {
            let worth = |lot: Lot| lot.cash + lot.sites.iter().map(|site| state.holdings().worth(board, site)).sum();
            if worth(offer.give) > worth(offer.take) { Move::Accept } else { Move::Refuse }
        }
        _ => by_default(board, state, seat, question),
    }
}

pub fn miser(board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
    if let Question::Buy(_) = question { Move::Decline } else { by_default(board, state, seat, question) }
}

/// Redeems or else builds on the cheapest site that it can, if that leaves a salary in hand.
#[inline(always)]
fn spare_cash_move(board: &Board, state: &State, seat: Seat) -> Option<Move> {
    let (cash, salary) = (state.player(seat).cash, board.rules().salary);
    let [mortgaged, buildable] = outlets(board, state, seat, State::building_sites);
    let redemption = cheapest(board, mortgaged, |site| board.title(site).redemption <= cash);
    if let Some(site) = redemption.filter(|&site| board.title(site).redemption + salary <= cash) {
        return Some(Move::Redeem(site));
    }
    let building = cheapest(board, buildable, |city| board.title(city).house_cost <= cash);
    building.filter(|&city| board.title(city).house_cost + salary <= cash).map(Move::BuildOn)
}

/// A short cut with no loop: true only if the player whose turn it is has no [`spare_cash_move`].
#[inline(always)]
pub fn has_nothing_to_spend_on(survey: &Survey, board: &Board, state: &State) -> bool {
    let spare = board.rules().salary.short_of(state.player(state.turn()).cash);
    let ([mortgaged, buildable], [redemptions, buildings]) =
        (outlets(board, state, state.turn(), State::building_sites_if_uneven), survey.within(spare));
    ((mortgaged & redemptions) | (buildable & buildings)).is_empty()
}

/// The sites that a player could redeem before a throw, and those to build on, cash aside.
#[inline(always)]
fn outlets(
    board: &Board,
    state: &State,
    seat: Seat,
    to_build_on: impl Fn(&State, &Board, Seat) -> Sites,
) -> [Sites; 2] {
    let (rules, none) = (board.rules(), Sites::default());
    [
        if rules.mortgages { state.sites(seat) & state.holdings().mortgaged() } else { none },
        if rules.build_when == BuildWhen::Turn { to_build_on(state, board, seat) } else { none },
    ]
}

/// The earliest on the board among equals.
#[inline(always)]
fn cheapest(board: &Board, sites: Sites, is_fit: impl Fn(Position) -> bool) -> Option<Position> {
    let rank = |site| select_unpredictable(is_fit(site), usize::from(board.title(site).price_rank), usize::MAX);
    board.sites_by_price().get(sites.iter().map(rank).fold(usize::MAX, usize::min)).copied()
}
