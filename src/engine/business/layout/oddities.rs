//! What is legal on a board, but probably not what its maker meant.

use crate::engine::Rupees;
use crate::engine::business::{Board, Deck, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    NoSites,
    NoRent(Vec<Position>),
    NoSaleValue(Vec<Position>),
    HouseAddsNoRent(Vec<Position>),
    DearerThanStartingCash(Vec<Position>),
    MortgageAbovePrice(Vec<Position>),
    /// They have rents for more of their group, and are all of it.
    AloneInGroup(Vec<Position>),
    UnusedDeck(Deck),
}

impl Board {
    pub fn oddities(&self) -> Vec<Oddity> {
        let sites_where = |oddity: fn(Vec<Position>) -> Oddity, is_odd: &dyn Fn(Position) -> bool| {
            let sites: Vec<_> = self.sites().filter(|&site| is_odd(site)).collect();
            (!sites.is_empty()).then(|| oddity(sites))
        };
        let title = |site| self.title(site);
        let is_unused = |&deck: &Deck| !self.uses(deck) && !self.cards()[deck].cards.is_empty();
        [
            self.sites().next().is_none().then_some(Oddity::NoSites),
            sites_where(Oddity::NoRent, &|site| title(site).rent(0, false) == Rupees::ZERO),
            sites_where(Oddity::NoSaleValue, &|site| title(site).raises == Rupees::ZERO),
            sites_where(Oddity::HouseAddsNoRent, &|site| {
                // Where building needs a set, the first house replaces a doubled rent.
                let rent = |buildings| title(site).rent(buildings, self.rules().build_needs_set);
                (0..title(site).buildings).any(|below| rent(below + 1) <= rent(below))
            }),
            sites_where(Oddity::MortgageAbovePrice, &|site| {
                self.squares()[site.index()].deed.mortgage > Some(title(site).price)
            }),
            sites_where(Oddity::AloneInGroup, &|site| title(site).is_grouped && title(site).partners.len() == 1),
            sites_where(Oddity::DearerThanStartingCash, &|site| title(site).price > self.rules().starting_cash),
        ]
        .into_iter()
        .flatten()
        .chain(Deck::ALL.into_iter().filter(is_unused).map(Oddity::UnusedDeck))
        .collect()
    }
}
