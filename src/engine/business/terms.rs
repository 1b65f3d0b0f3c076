//! An offer in names and numbers, as programs write it after the word `offer`.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Board, Lot, Offer, Sites};
use crate::engine::{Rupees, Seat, names};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub to: usize,
    #[serde(default)]
    pub give: Side,
    #[serde(default)]
    pub take: Side,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Side {
    pub sites: Vec<String>,
    pub cash: u64,
}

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

impl Display for Terms {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, r#"{{"to": {}, "give": {}, "take": {}}}"#, self.to, self.give, self.take)
    }
}

impl Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sites: Vec<_> = self.sites.iter().map(|name| serde_json::Value::from(name.as_str()).to_string()).collect();
        write!(out, r#"{{"sites": [{}], "cash": {}}}"#, sites.join(", "), self.cash)
    }
}
