//! Why a move is the one to make.

use crate::engine::business::{Move, Position, Question, Trade};
use crate::engine::{Rupees, Seat};
use crate::view::business::View;
use crate::view::wording::language::say;

impl View<'_> {
    pub fn reason_for(&self, best: Move) -> Option<String> {
        let (language, (seat, question), rules) = (self.language, self.state.deciding()?, self.board.rules());
        let square = match *question {
            Question::Bid(auction) if best.site().is_none() => auction.site,
            _ => best.site().unwrap_or(self.state.player(seat).position),
        };
        let (title, holdings) = (self.board.title(square), self.state.holdings());
        let (standing, is_boosted) = (holdings.tier(self.board, square), holdings.boosted().contains(square));
        let (price, rent) = (title.price, self.rent_of(square, standing, is_boosted));
        let (loss, cost) = (title.raises.short_of(price), title.house_cost);
        let makes_set = holdings.owner(square).is_none() && title.is_boosted_by(self.state.sites(seat) | square.into());
        Some(match (best, title.fine) {
            (Move::Throw, _) if self.state.faces_bail() => say!(language, hint_wait),
            (Move::Throw, _) if rules.is_plain() => say!(language, hint_throw),
            (Move::Throw, _) => say!(language, hint_throw_and_keep_cash),
            (Move::Buy | Move::Bid(_), _) if makes_set && title.is_grouped => {
                let tier = title.tier(0, || self.state.sites(seat) | square.into());
                say!(language, hint_joins_group, rent = self.rent_of(square, tier, false))
            }
            (Move::Buy | Move::Bid(_), _) if makes_set => {
                say!(language, hint_completes, is_city = title.is_city(), rent = self.rent_of(square, 0, true))
            }
            (Move::Buy, Some(fine)) if fine >= loss => say!(language, hint_buy_beats_fine, loss, fine),
            (Move::Buy, Some(fine)) => say!(language, hint_buy_saves_fine, rent, fine),
            (Move::Buy, None) => say!(language, hint_buy, rent),
            (Move::Decline, _) if rules.auctions => say!(language, hint_decline_for_auction, least = title.opening_bid),
            (Move::Decline, Some(fine)) => say!(language, hint_decline_with_fine, price, rent, loss, fine),
            (Move::Decline, None) => say!(language, hint_decline, price, rent, loss),
            (Move::Build | Move::BuildOn(_), _) => {
                say!(language, hint_build, cost, rent, house_rent = self.rent_of(square, standing + 1, is_boosted))
            }
            (Move::Correct(_) | Move::Draw(_), _) => return None,
            (Move::Skip, _) => say!(language, hint_skip, cost),
            (Move::Bid(bid), _) => say!(language, hint_bid, price, rent, is_bargain = bid < price),
            (Move::Pass, _) => say!(language, hint_pass),
            (Move::UseCard, _) => say!(language, hint_use_card, bail = rules.bail),
            (Move::Pay, _) if rules.jail_turns == 0 => say!(language, hint_keep_card),
            (Move::Pay, _) if rules.jail_doubles => say!(language, hint_pay_and_move),
            (Move::Pay, _) => say!(language, hint_pay, turns = rules.jail_turns),
            (Move::Wait, _) => say!(language, hint_wait),
            (Move::Bankrupt, _) => say!(language, hint_bankrupt),
            (Move::Redeem(_), _) => say!(language, hint_redeem, interest = title.redemption - title.raises, rent),
            (Move::Accept | Move::Refuse | Move::Offer(_), _) => self.reason_for_deal(seat, best, question),
            (Move::Sell(site) | Move::Mortgage(site) | Move::SellBuilding(_, site), _) => {
                self.reason_for_raising(best, site, question)
            }
        })
    }

    fn reason_for_raising(&self, best: Move, site: Position, question: &Question) -> String {
        let (language, title, holdings) = (self.language, self.board.title(site), self.state.holdings());
        let mut rent = holdings.rent(self.board, site) * title.mean_throw();
        let mut amount = title.raises;
        if let Move::SellBuilding(..) = best {
            let lower = title.rent(holdings.buildings(site) - 1, holdings.boosted().contains(site));
            (rent, amount) = (lower.short_of(rent), title.refund);
        }
        match question {
            Question::Throw if self.board.rules().is_plain() => say!(language, hint_sell_early, rent, amount),
            Question::Throw => say!(language, hint_mortgage_to_build, rent, amount),
            Question::Debt(_) => say!(language, hint_sell_for_debt, rent, amount),
            _ => say!(language, hint_sell_for_offer, rent, amount),
        }
    }

    fn reason_for_deal(&self, seat: Seat, best: Move, question: &Question) -> String {
        let offer = match (best, *question) {
            (Move::Offer(offer), _) => offer,
            (_, Question::Trade(Trade { from, offer, .. })) => offer.reversed(from),
            _ => return String::new(),
        };
        let [own, theirs] = offer.sides(seat).map(|(seat, gives, gets)| {
            let before = self.state.sites(seat);
            self.board.set_changes(before, (before - gives.sites) | gets.sites).collect::<Vec<_>>()
        });
        let has = |changes: &[(_, bool)], is_made| changes.iter().any(|change| change.1 == is_made);
        let why = match best {
            Move::Refuse if has(&own, false) => "breaks_own_set",
            Move::Refuse if has(&theirs, true) => "gives_away_set",
            Move::Refuse => "too_little",
            _ if has(&own, true) => "makes_set",
            _ if offer.take.cash > Rupees::ZERO => "cash_earns_more",
            _ => "gain",
        };
        say!(self.language, hint_deal, why)
    }
}
