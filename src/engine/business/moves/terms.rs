//! Between an offer and its [`Terms`].

use crate::engine::business::{Board, Lot, Offer, Sites};
use crate::engine::{Rupees, Seat, Side, Terms};

impl Terms {
    /// With the sites in board order.
    pub fn of(board: &Board, offer: Offer) -> Self {
        let side = |lot: Lot| Side {
            sites: lot.sites.iter().map(|site| board.name(site).to_owned()).collect(),
            cash: lot.cash.0,
        };
        Self { to: offer.to.index(), give: side(offer.give), take: side(offer.take) }
    }

    /// None if they name a seat or a site that there is not. The offer may still be illegal.
    pub fn offer(&self, board: &Board) -> Option<Offer> {
        let lot = |side: &Side| {
            let mut sites = Sites::default();
            for name in &side.sites {
                sites.set(board.sites().find(|&site| board.name(site) == name)?, true);
            }
            Some(Lot { sites, cash: Rupees(side.cash) })
        };
        Some(Offer { to: Seat::new(self.to)?, give: lot(&self.give)?, take: lot(&self.take)? })
    }
}
