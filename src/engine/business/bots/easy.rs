//! What Enter alone answers, and the two bots that hardly differ from it. They are fixed, to measure others by.

use crate::engine::Seat;
use crate::engine::business::{Board, BuildWhen, Lot, Move, Position, Question, Sites, State, Trade};

const HAS_A_SITE: &str = "a debtor whose means cover the debt can raise cash";

#[inline(always)]
pub fn by_default(board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
    let if_legal = |made, otherwise| if state.check(board, made).is_ok() { made } else { otherwise };
    match question {
        Question::Throw => Move::Throw,
        Question::Buy(_) => if_legal(Move::Buy, Move::Decline),
        Question::Build(_) => if_legal(Move::Build, Move::Skip),
        Question::Bid(_) => Move::Pass,
        Question::Trade(_) => Move::Refuse,
        Question::Jail => if_legal(Move::Pay, Move::Wait),
        Question::Debt(debt) if state.means(seat) < debt.amount => Move::Bankrupt,
        Question::Debt(_) => {
            let (own, holdings) = (state.sites(seat), state.holdings());
            let bare = if board.rules().mortgages { own - holdings.built() - holdings.mortgaged() } else { own };
            let site = cheapest(board, bare, |_| true).or_else(|| cheapest(board, own & holdings.built(), |_| true));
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
pub fn spare_cash_move(board: &Board, state: &State, seat: Seat) -> Option<Move> {
    let (cash, salary) = (state.player(seat).cash, board.rules().salary);
    let affordable = |sites: Sites, cost: &dyn Fn(Position) -> _| {
        cheapest(board, sites, |site| cost(site) <= cash).filter(|&site| cost(site) + salary <= cash)
    };
    let mortgaged = state.sites(seat) & state.holdings().mortgaged();
    let builds = board.rules().build_when == BuildWhen::Turn;
    let buildable = if builds { state.building_sites(board, seat) } else { Sites::default() };
    if cash < salary || (mortgaged | buildable).is_empty() {
        return None;
    }
    let redemption = affordable(mortgaged, &|site| board.title(site).redemption).map(Move::Redeem);
    redemption.or_else(|| affordable(buildable, &|city| board.title(city).house_cost).map(Move::BuildOn))
}

/// The earliest on the board among equals.
#[inline(always)]
fn cheapest(board: &Board, sites: Sites, is_fit: impl Fn(Position) -> bool) -> Option<Position> {
    sites.iter().filter(|&site| is_fit(site)).min_by_key(|&site| board.title(site).price)
}
