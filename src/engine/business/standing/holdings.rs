//! Who owns what, what stands on it, and what is mortgaged.

use crate::engine::business::layout::position::SLOTS;
use crate::engine::business::{Basis, Board, Building, Position, Sites};
use crate::engine::{MAX_SEATS, Rupees, Seat};

/// The first three fields say it all. The others follow from them, and are kept so that a turn needs no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holdings {
    owners: [Option<Seat>; SLOTS],
    /// A hotel is the building after the last house.
    buildings: [u8; SLOTS],
    mortgaged: Sites,
    sites: [Sites; MAX_SEATS],
    raisable: [Rupees; MAX_SEATS],
    built: Sites,
    /// The cities with no room for another building.
    full: Sites,
    /// The sites whose owner has their set or their pair.
    boosted: Sites,
}

impl Default for Holdings {
    fn default() -> Self {
        let none = Sites::default();
        Self {
            owners: [None; _],
            buildings: [0; _],
            mortgaged: none,
            sites: [none; _],
            raisable: [Rupees::ZERO; _],
            built: none,
            full: none,
            boosted: none,
        }
    }
}

impl Holdings {
    /// As `==` for holdings on one board, and many times as quick.
    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        self.sites == other.sites && self.mortgaged == other.mortgaged && self.buildings == other.buildings
    }

    pub fn owner(&self, site: Position) -> Option<Seat> {
        self.owners[site.index()]
    }

    pub fn of(&self, seat: Seat) -> Sites {
        self.sites[seat.index()]
    }

    pub fn buildings(&self, site: Position) -> u8 {
        self.buildings[site.index()]
    }

    pub fn top(&self, board: &Board, site: Position) -> Option<Building> {
        board.title(site).top(self.buildings(site))
    }

    pub fn mortgaged(&self) -> Sites {
        self.mortgaged
    }

    #[inline(always)]
    pub fn is_mortgaged(&self, board: &Board, site: Position) -> bool {
        board.rules().mortgages && self.mortgaged.contains(site)
    }

    /// The cities with a building.
    pub fn built(&self) -> Sites {
        self.built
    }

    pub fn full(&self) -> Sites {
        self.full
    }

    /// The sites whose owner has their set or their pair, mortgaged or not.
    pub fn boosted(&self) -> Sites {
        self.boosted
    }

    /// Those of `sites` that would be [boosted](Self::boosted), if they were all that `seat` had.
    #[inline]
    pub fn boosted_if_held(&self, board: &Board, seat: Seat, sites: Sites) -> Sites {
        let changed = (sites - self.of(seat)) | (self.of(seat) - sites);
        let in_doubt = changed.iter().fold(changed, |in_doubt, site| in_doubt | board.title(site).dependants);
        let boosted = (sites & in_doubt).iter().filter(|&site| board.title(site).is_boosted_by(sites));
        ((sites & self.boosted) - in_doubt) | boosted.collect()
    }

    /// A player's cities with this kind of building on top.
    pub fn topped_by(&self, board: &Board, seat: Seat, building: Building) -> Sites {
        (self.of(seat) & self.built).iter().filter(|&city| self.top(board, city) == Some(building)).collect()
    }

    /// All that the bank would pay a player for their sites and buildings.
    pub fn raisable(&self, seat: Seat) -> Rupees {
        self.raisable[seat.index()]
    }

    /// One site's part of [`raisable`](Self::raisable).
    #[inline(always)]
    pub fn raisable_from(&self, board: &Board, site: Position) -> Rupees {
        let title = board.title(site);
        if !board.rules().mortgages {
            title.raises
        } else if self.mortgaged.contains(site) {
            Rupees::ZERO
        } else {
            title.raises + title.refund * self.buildings(site).into()
        }
    }

    /// What a site adds to its owner's net worth.
    pub fn worth(&self, board: &Board, site: Position) -> Rupees {
        let title = board.title(site);
        if self.mortgaged.contains(site) {
            title.raises.short_of(title.price)
        } else {
            title.price + title.house_cost * self.buildings(site).into()
        }
    }

    /// What a site earns unless it is mortgaged, before any multiplying by the throw.
    #[inline(always)]
    pub fn rent(&self, board: &Board, site: Position) -> Rupees {
        board.title(site).rent(self.tier(board, site), self.boosted.contains(site))
    }

    /// Which of a site's rents [applies](crate::engine::business::Title::tier).
    #[inline(always)]
    pub fn tier(&self, board: &Board, site: Position) -> u8 {
        board
            .title(site)
            .tier(self.buildings(site), || self.owner(site).map_or(Sites::default(), |owner| self.of(owner)))
    }

    /// Whether, under even building, another city of its owner's has to take a building first.
    pub fn is_ahead(&self, board: &Board, city: Position) -> bool {
        (self.kept_level_with(board, city) - self.full).iter().any(|other| self.buildings(other) < self.buildings(city))
    }

    /// Whether, under even building, another has to sell one first.
    pub fn is_behind(&self, board: &Board, city: Position) -> bool {
        self.kept_level_with(board, city).iter().any(|other| self.buildings(other) > self.buildings(city))
    }

    /// What cannot be raised while a building is offered on a city: all that it would bring itself, and under even
    /// building, all that its neighbours would once they had fewer buildings than it has.
    #[inline(always)]
    pub fn tied_up_by_offer(&self, board: &Board, city: Position) -> Rupees {
        let own = self.raisable_from(board, city);
        if !(board.rules().even_building && board.rules().mortgages) {
            return own;
        }
        let tied = (self.kept_level_with(board, city) - city.into()).iter().map(|other| {
            let (title, staying) = (board.title(other), self.buildings(other).min(self.buildings(city).max(1) - 1));
            if staying == 0 { Rupees::ZERO } else { title.raises + title.refund * staying.into() }
        });
        own + tied.sum()
    }

    /// Under even building, its owner's cities of its colour.
    pub fn kept_level_with(&self, board: &Board, city: Position) -> Sites {
        self.owner(city).map_or(Sites::default(), |owner| self.of(owner) & board.title(city).kept_level_with)
    }

    #[inline(always)]
    pub fn basis(&self, board: &Board, site: Position) -> Basis {
        let title = board.title(site);
        match (self.top(board, site), self.owner(site).filter(|_| self.boosted.contains(site))) {
            (Some(Building::Hotel), _) => Basis::Hotel,
            (Some(Building::House), _) => Basis::Houses(self.buildings(site)),
            (None, Some(owner)) if title.is_city() => Basis::Set((self.of(owner) & title.partners).len() as u8),
            (None, Some(owner)) if title.is_grouped => Basis::Group((self.of(owner) & title.partners).len() as u8),
            (None, Some(_)) => Basis::Pair,
            (None, None) => Basis::Bare,
        }
    }

    /// Gives a site, as it stands, to a player who does not own it.
    #[inline(always)]
    pub(in crate::engine::business) fn give(&mut self, board: &Board, site: Position, to: Seat) {
        self.disown(board, site);
        self.owners[site.index()] = Some(to);
        self.sites[to.index()].set(site, true);
        self.raisable[to.index()] += self.raisable_from(board, site);
        self.review_boosts(board, site);
    }

    /// Makes a site unsold, bare and free of mortgage.
    #[inline(always)]
    pub(in crate::engine::business) fn release(&mut self, board: &Board, site: Position) {
        self.disown(board, site);
        self.buildings[site.index()] = 0;
        [&mut self.mortgaged, &mut self.built, &mut self.full].into_iter().for_each(|sites| sites.set(site, false));
        self.review_boosts(board, site);
    }

    #[inline(always)]
    pub(in crate::engine::business) fn set_buildings(&mut self, board: &Board, city: Position, count: u8) {
        self.alter(board, city, |holdings| holdings.buildings[city.index()] = count);
        self.built.set(city, count > 0);
        self.full.set(city, count == board.title(city).buildings);
    }

    pub(in crate::engine::business) fn set_mortgaged(&mut self, board: &Board, site: Position, is_mortgaged: bool) {
        self.alter(board, site, |holdings| holdings.mortgaged.set(site, is_mortgaged));
    }

    #[inline(always)]
    fn alter(&mut self, board: &Board, site: Position, change: impl FnOnce(&mut Self)) {
        let Some(owner) = self.owner(site) else { return };
        self.raisable[owner.index()] -= self.raisable_from(board, site);
        change(self);
        self.raisable[owner.index()] += self.raisable_from(board, site);
    }

    #[inline(always)]
    fn disown(&mut self, board: &Board, site: Position) {
        if let Some(owner) = self.owners[site.index()].take() {
            self.sites[owner.index()].set(site, false);
            self.raisable[owner.index()] -= self.raisable_from(board, site);
        }
    }

    /// After `changed` has changed hands.
    #[inline(always)]
    fn review_boosts(&mut self, board: &Board, changed: Position) {
        for site in board.title(changed).dependants.iter() {
            let is_boosted = self.owner(site).is_some_and(|owner| board.title(site).is_boosted_by(self.of(owner)));
            self.boosted.set(site, is_boosted);
        }
    }
}
