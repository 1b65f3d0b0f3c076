//! What a bot works out about a board before it plays on it.

use crate::engine::business::position::SLOTS;
use crate::engine::business::{Board, MAX_HOUSES, Position, Sites};
use crate::engine::{Rupees, Throw};

/// Throws enough to spread a token round the board as the long run does, to within a few percent.
const SETTLING: usize = 8;

pub(super) fn rupees(amount: Rupees) -> f64 {
    // By way of a signed number, which processors convert in one step.
    amount.0 as i64 as f64
}

/// A title card's figures, ready for sums.
pub(super) struct Prospect {
    pub price: f64,
    pub raises: f64,
    pub interest: f64,
    pub house_cost: f64,
    pub buildings: u8,
    /// By whether it is boosted, and by its buildings.
    earnings: [[f64; MAX_HOUSES + 2]; 2],
}

pub struct Survey<'a> {
    pub board: &'a Board,
    prospects: Vec<Prospect>,
    /// The services that have a pair.
    paired: Sites,
    /// Those whose buildings earn most for their cost come first.
    pub(super) cities_by_yield: Vec<Position>,
    /// What the bank pays a player in a turn, in salary and prizes.
    pub(super) income: f64,
}

impl<'a> Survey<'a> {
    pub fn of(board: &'a Board) -> Self {
        let throws_a_turn = if board.rules().doubles { 43.0 / 36.0 } else { 1.0 };
        let chances = Throw::TOTALS.map(|total| (total, f64::from(6 - total.abs_diff(7)) / 36.0));
        let (mut shares, mut income) = ([1.0 / board.squares().len() as f64; SLOTS], 0.0);
        for _ in 0..SETTLING {
            let before = std::mem::replace(&mut shares, [0.0; SLOTS]);
            income = 0.0;
            for (from, (total, chance)) in board.positions().flat_map(|from| chances.clone().map(move |it| (from, it)))
            {
                let (route, share) = (board.route(from, true, total), before[from.index()] * chance);
                shares[route.to.index()] += share;
                income += share * route.income.0 as f64 * throws_a_turn;
            }
        }
        let prospects = board.positions().map(|site| {
            let title = board.title(site);
            let rents_a_turn = shares[site.index()] * throws_a_turn * f64::from(title.mean_throw());
            let earnings =
                |is_boosted| std::array::from_fn(|built| rents_a_turn * rupees(title.rent(built as u8, is_boosted)));
            Prospect {
                price: rupees(title.price),
                raises: rupees(title.raises),
                interest: rupees(title.redemption - title.raises),
                house_cost: rupees(title.house_cost),
                buildings: title.buildings,
                earnings: [false, true].map(earnings),
            }
        });
        let paired = (board.all_sites() - board.cities()).iter().filter(|&site| !board.title(site).partners.is_empty());
        let mut survey = Self {
            board,
            prospects: prospects.collect(),
            paired: paired.collect(),
            cities_by_yield: Vec::new(),
            income,
        };
        let mut cities: Vec<_> = board.cities().iter().map(|city| (survey.ladder(city, 0).yields(), city)).collect();
        cities.sort_by(|one, other| other.0.total_cmp(&one.0));
        survey.cities_by_yield = cities.into_iter().map(|(_, city)| city).collect();
        survey
    }

    /// The rent that a site brings in from one turn of one rival's.
    #[inline]
    pub(super) fn earnings(&self, site: Position, buildings: u8, is_boosted: bool) -> f64 {
        self.prospect(site).earnings[usize::from(is_boosted)][usize::from(buildings)]
    }

    #[inline]
    pub(super) fn prospect(&self, site: Position) -> &Prospect {
        &self.prospects[site.index()]
    }

    /// The sites whose rent would be boosted, if one player had all of these.
    #[inline]
    pub(super) fn boosted_among(&self, sites: Sites) -> Sites {
        let pairs = (sites & self.paired).iter().filter(|&site| !(sites & self.board.title(site).partners).is_empty());
        let sets = self.board.groups().iter().filter(|group| group.is_set_among(sites));
        sets.fold(pairs.collect(), |boosted, group| boosted | group.cities & sites)
    }

    /// All the buildings that a city has room for beyond those `standing`.
    #[inline]
    pub(super) fn ladder(&self, city: Position, standing: u8) -> Investment {
        self.storeys(city, standing, self.prospect(city).buildings, self.board.rules().build_needs_set)
    }

    #[inline]
    pub(super) fn storeys(&self, city: Position, standing: u8, then: u8, is_boosted: bool) -> Investment {
        Investment {
            cost: self.prospect(city).house_cost * f64::from(then - standing),
            earnings: self.earnings(city, then, is_boosted) - self.earnings(city, standing, is_boosted),
        }
    }
}

/// Cash put into something, and the [earnings](Survey::earnings) that it adds.
#[derive(Clone, Copy, Default)]
pub(super) struct Investment {
    pub cost: f64,
    pub earnings: f64,
}

impl Investment {
    /// For each rupee. What is free yields as if it cost one.
    pub fn yields(self) -> f64 {
        self.earnings / self.cost.max(1.0)
    }
}
