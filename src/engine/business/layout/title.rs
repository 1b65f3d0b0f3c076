//! A site's figures under the rules in force.

use super::square::{MAX_GROUP_RENTS, group_of};
use crate::engine::Rupees;
use crate::engine::business::{Kind, MAX_HOUSES, Position, Rules, Sites, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    House,
    Hotel,
}

/// Which of a title card's rents applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Bare,
    /// A bare city whose owner has this many of its colour, which make a set.
    Set(u8),
    Pair,
    /// A service whose owner has this many of its group.
    Group(u8),
    Houses(u8),
    Hotel,
}

/// The length of a table with a slot for every number of buildings. A power of two lets indexing do without a check.
pub(in crate::engine::business) const STOREYS: usize = (MAX_HOUSES + 2).next_power_of_two();
const _: () = assert!(MAX_GROUP_RENTS < STOREYS);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Title {
    pub price: Rupees,
    /// Its place among the board's [sites by price](crate::engine::business::Board::sites_by_price).
    pub(in crate::engine::business) price_rank: u8,
    /// By [tier](Self::tier).
    rents: [Rupees; STOREYS],
    /// The rent of a bare city in a set, or of a service with its pair or one more of its group.
    pub boosted_rent: Rupees,
    /// Whether any rent is multiplied by the throw.
    pub times_dice: bool,
    /// Whether its rent goes by how many of its group its owner has.
    pub is_grouped: bool,
    /// None for a service.
    pub houses: u8,
    /// The houses, and the hotel if it takes one.
    pub buildings: u8,
    pub house_cost: Rupees,
    /// What the bank pays for the site, as a mortgage or else in a sale.
    pub raises: Rupees,
    /// What the bank pays for one building.
    pub refund: Rupees,
    /// What ends a mortgage.
    pub redemption: Rupees,
    /// What it costs to land here and not buy; none where there is no such fine.
    pub fine: Option<Rupees>,
    pub opening_bid: Rupees,
    /// The least by which a bid must beat the last.
    pub raise: Rupees,
    /// The cities of its colour, or the services of its group, itself among them; or else its pair. Empty if nothing boosts its rent.
    pub partners: Sites,
    /// How many of them its owner needs for the boost.
    pub partners_needed: u32,
    /// The sites whose boost depends on who owns this one.
    pub(in crate::engine::business) dependants: Sites,
    /// The cities of its colour, where they have to be built on evenly.
    pub kept_level_with: Sites,
}

impl Title {
    pub(in crate::engine::business) fn of(site: Position, squares: &[Square], rules: &Rules) -> Option<Self> {
        let Square { kind, deed, .. } = &squares[site.index()];
        let (price, is_city) = match *kind {
            Kind::City { price, .. } => (price, true),
            Kind::Service { price } => (price, false),
            _ => return None,
        };
        let share = |percent| rules.percent_of(price, percent);
        let rent = deed.rent.unwrap_or(share(rules.rent_percent));
        let usual_house = (is_city && deed.house_rents.is_empty()).then(|| share(rules.house_rent_percent));
        let house_rents: Vec<_> = deed.house_rents.iter().copied().chain(usual_house).collect();
        let built_rents = house_rents.iter().chain(&deed.hotel_rent);
        let all_rents: Vec<_> = [&rent].into_iter().chain(built_rents.clone()).chain(deed.group_rents()).collect();
        let is_grouped = !deed.group_rents().is_empty();

        let house_cost = deed.house_cost.unwrap_or(rules.house_cost);
        let raises = deed.mortgage.filter(|_| rules.mortgages).unwrap_or(share(rules.sale_percent));
        let raise = share(10).max(rules.smallest_note.value());
        let is_fined = (is_city || rules.fine_on_services) && rules.decline_fine > Rupees::ZERO && !rules.auctions;
        let partners = partners(site, squares, rules);
        let others = Position::all().take(squares.len());
        let paired_with_it = others.filter(|other| squares[other.index()].deed.pair.is_some_and(|pair| pair.0 == site));
        let own = if partners.is_empty() { Sites::default() } else { site.into() };
        Some(Self {
            price,
            price_rank: 0,
            rents: std::array::from_fn(|tier| *all_rents[tier.min(all_rents.len() - 1)]),
            boosted_rent: deed.pair.map(|(_, rent)| rent).or(deed.group_rents().first().copied()).unwrap_or(rent * 2),
            times_dice: deed.times_dice,
            is_grouped,
            houses: house_rents.len() as u8,
            buildings: built_rents.count() as u8,
            house_cost,
            raises,
            refund: if rules.mortgages { rules.percent_of(house_cost, rules.sale_percent) } else { Rupees::ZERO },
            redemption: raises + rules.percent_of(raises, rules.redeem_percent),
            fine: is_fined.then_some(rules.decline_fine),
            opening_bid: raises.max(raise),
            raise,
            partners,
            partners_needed: if is_grouped { 2 } else { partners.len().min(rules.set_size).max(1) },
            dependants: if is_city { partners } else { own | paired_with_it.collect() | group_of(squares, site) },
            kept_level_with: if rules.even_building { colour_of(site, squares) } else { Sites::default() },
        })
    }

    pub fn is_city(&self) -> bool {
        self.houses > 0
    }

    /// Which of its rents applies: the number of its `buildings`, of which a hotel is the last, or else of the other
    /// services of its group among its owner's `sites`.
    #[inline(always)]
    pub fn tier(&self, buildings: u8, sites: impl FnOnce() -> Sites) -> u8 {
        match self.is_grouped {
            true => (sites() & self.partners).len().clamp(1, STOREYS as u32) as u8 - 1,
            false => buildings,
        }
    }

    /// At a [tier](Self::tier), before any multiplying by the throw.
    #[inline(always)]
    pub fn rent(&self, tier: u8, is_boosted: bool) -> Rupees {
        let unboosted = self.rents[usize::from(tier) % STOREYS];
        std::hint::select_unpredictable(is_boosted & (tier == 0), self.boosted_rent, unboosted)
    }

    /// What a rent is multiplied by, on average.
    pub fn mean_throw(&self) -> u32 {
        if self.times_dice { 7 } else { 1 }
    }

    /// Whether the owner of `sites`, this one among them, has its set, its pair or more of its group.
    pub fn is_boosted_by(&self, sites: Sites) -> bool {
        (sites & self.partners).len() >= self.partners_needed
    }

    /// What stands on top when there are this many buildings.
    pub fn top(&self, buildings: u8) -> Option<Building> {
        (buildings > 0).then(|| self.next(buildings - 1))
    }

    /// What would be built on top of this many buildings.
    pub fn next(&self, buildings: u8) -> Building {
        if buildings < self.houses { Building::House } else { Building::Hotel }
    }
}

fn partners(site: Position, squares: &[Square], rules: &Rules) -> Sites {
    let deed = &squares[site.index()].deed;
    match deed.pair {
        Some((pair, _)) => pair.into(),
        None if !deed.group_rents().is_empty() => group_of(squares, site),
        None if rules.set_size > 0 => colour_of(site, squares),
        None => Sites::default(),
    }
}

/// The cities with the colour of `site`; none if it has no colour.
fn colour_of(site: Position, squares: &[Square]) -> Sites {
    let colour = |square: &Square| if let Kind::City { colour, .. } = square.kind { colour } else { None };
    let own = colour(&squares[site.index()]);
    let alike = Position::all().zip(squares).filter(|(_, other)| own.is_some() && colour(other) == own);
    alike.map(|(city, _)| city).collect()
}
