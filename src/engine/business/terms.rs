//! Between an offer and its [`Terms`].

use super::{Board, Lot, Offer, Sites};
use crate::engine::{Rupees, Seat, Side, Terms, names};

/// Why terms describe no offer, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTerms {
    NoSuchSeat,
    NoSuchSite(String),
    Repeated(String),
}

impl Terms {
    /// With the sites in board order.
    pub fn of(board: &Board, offer: Offer) -> Self {
        let side = |lot: Lot| Side {
            sites: lot.sites.iter().map(|site| board.name(site).to_owned()).collect(),
            cash: lot.cash.0,
        };
        Self { to: offer.to.index(), give: side(offer.give), take: side(offer.take) }
    }

    pub fn offer(&self, board: &Board) -> Result<Offer, BadTerms> {
        let to = Seat::new(self.to).ok_or(BadTerms::NoSuchSeat)?;
        Ok(Offer { to, give: self.give.lot(board)?, take: self.take.lot(board)? })
    }
}

impl Side {
    fn lot(&self, board: &Board) -> Result<Lot, BadTerms> {
        let mut sites = Sites::default();
        for name in &self.sites {
            match names::matching(name, board.sites().map(|site| (site, board.name(site))))[..] {
                [site] if sites.contains(site) => return Err(BadTerms::Repeated(name.clone())),
                [site] => sites.set(site, true),
                _ => return Err(BadTerms::NoSuchSite(name.clone())),
            }
        }
        Ok(Lot { sites, cash: Rupees(self.cash) })
    }
}
