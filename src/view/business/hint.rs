//! Why a move is the one to make.

use super::View;
use crate::engine::business::{Move, Question};
use crate::view::language::say;

impl View<'_> {
    pub fn reason_for(&self, best: Move) -> Option<String> {
        let (language, (seat, question)) = (self.language, self.state.asked()?);
        let here = self.board.title(self.state.player(seat).position);
        let (price, rent, loss, cost) =
            (here.price, here.rent, here.price - here.sale_value, self.board.rules().house_cost);
        Some(match (best, here.fine) {
            (Move::Throw, _) => say!(language, hint_throw),
            (Move::Buy, Some(fine)) if fine >= loss => say!(language, hint_buy_beats_fine, loss, fine),
            (Move::Buy, Some(fine)) => say!(language, hint_buy_saves_fine, rent, fine),
            (Move::Buy, None) => say!(language, hint_buy, rent),
            (Move::Decline, Some(fine)) => say!(language, hint_decline_with_fine, price, rent, loss, fine),
            (Move::Decline, None) => say!(language, hint_decline, price, rent, loss),
            (Move::Build, _) => say!(language, hint_build, cost, rent, house_rent = here.house_rent),
            (Move::Skip, _) => say!(language, hint_skip, cost),
            (Move::Sell(site), _) => {
                let title = self.board.title(site);
                let (rent, amount) = (title.rent_with(self.state.has_house(site)), title.sale_value);
                match question {
                    Question::Throw => say!(language, hint_sell_early, rent, amount),
                    Question::Debt(_) => say!(language, hint_sell_for_debt, rent, amount),
                    _ => say!(language, hint_sell_for_offer, rent, amount),
                }
            }
        })
    }
}
