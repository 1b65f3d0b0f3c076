//! What a bot works out about a board before it plays on it.

use std::array::from_fn;

use crate::engine::business::layout::position::SLOTS;
use crate::engine::business::layout::title::STOREYS;
use crate::engine::business::{Board, Position, Sites, Title};
use crate::engine::order::highest_first;
use crate::engine::{Rupees, Throw};

/// Throws enough to spread a token round the board as the long run does, to within a few percent.
const SETTLING: usize = 8;

/// How many steps of price tell what [is within](Survey::within) a sum.
const BRACKETS: usize = 64;

pub(super) fn rupees(amount: Rupees) -> f64 {
    // By way of a signed number, which processors convert in one step.
    amount.0 as i64 as f64
}

/// A title card's figures, ready for sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub price: f64,
    pub raises: f64,
    pub interest: f64,
    pub house_cost: f64,
    /// By whether it is boosted, and by its [tier](Title::tier).
    earnings: [[f64; STOREYS]; 2],
    /// Likewise, what its [next buildings](Survey::next_yield) yield.
    next_yields: [[f64; STOREYS]; 2],
    /// By the buildings that stand, all those that it has room for.
    pub ladders: [Venture; STOREYS],
    /// A city's place among the [cities by yield](Survey::cities_by_yield).
    pub rank: u8,
}

impl Prospect {
    fn new(title: &Title, visits_a_turn: f64, builds_on_sets: bool) -> Self {
        let (rents_a_turn, house_cost) = (visits_a_turn * f64::from(title.mean_throw()), rupees(title.house_cost));
        let earnings: [[f64; STOREYS]; 2] =
            [false, true].map(|is_boosted| from_fn(|built| rents_a_turn * rupees(title.rent(built as u8, is_boosted))));
        let next_yield = |earnings: [f64; STOREYS], standing: usize| {
            let mut yields = (standing + 1..=usize::from(title.buildings)).map(|then| {
                let cost = house_cost * (then - standing) as f64;
                Investment { cost, earnings: earnings[then] - earnings[standing] }.yields()
            });
            yields.next().map_or(0.0, |first| (first + yields.fold(first.max(0.0), f64::max)) / 2.0)
        };
        let ladder = |standing: usize| {
            let (earnings, top) = (earnings[usize::from(builds_on_sets)], usize::from(title.buildings));
            let cost = house_cost * top.saturating_sub(standing) as f64;
            Venture::from(Investment { cost, earnings: earnings[top] - earnings[standing] })
        };
        Self {
            price: rupees(title.price),
            raises: rupees(title.raises),
            interest: rupees(title.redemption - title.raises),
            house_cost,
            earnings,
            next_yields: earnings.map(|earnings| from_fn(|standing| next_yield(earnings, standing))),
            ladders: from_fn(ladder),
            rank: 0,
        }
    }
}

pub struct Survey<'a> {
    pub board: &'a Board,
    prospects: Box<[Prospect; SLOTS]>,
    brackets: [[Sites; 2]; BRACKETS],
    /// A bracket is two to this power rupees wide.
    bracket_width: u32,
    /// As [the rules](crate::engine::business::Rules::scale) give it.
    pub(super) scale: f64,
    /// Those whose buildings earn most for their cost come first.
    pub(super) cities_by_yield: Vec<Position>,
    /// What the bank pays a player in a turn, in salary and prizes.
    pub(super) income: f64,
}

impl<'a> Survey<'a> {
    pub fn of(board: &'a Board) -> Self {
        let throws_a_turn = board.rules().throws_a_turn();
        let chances = Vec::from_iter(Throw::TOTALS.map(|total| (total, f64::from(6 - total.abs_diff(7)) / 36.0)));
        let (mut shares, mut income) = ([1.0 / board.squares().len() as f64; SLOTS], 0.0);
        let mut ways = Vec::with_capacity(board.squares().len() * chances.len());
        for from in board.positions() {
            for &(total, chance) in &chances {
                board
                    .outcomes(from, total)
                    .for_each(|(route, share)| ways.push((from, route.to, chance * share, route.income)));
            }
        }
        for _ in 0..SETTLING {
            let before = std::mem::replace(&mut shares, [0.0; SLOTS]);
            income = 0.0;
            for &(from, to, chance, paid) in &ways {
                let share = before[from.index()] * chance;
                shares[to.index()] += share;
                income += share * rupees(paid) * throws_a_turn;
            }
        }
        let mut prospects = Box::new([Prospect::default(); SLOTS]);
        for site in board.all_sites().iter() {
            let visits = shares[site.index()] * throws_a_turn;
            prospects[site.index()] = Prospect::new(board.title(site), visits, board.rules().build_needs_set);
        }
        let mut cities_by_yield = Vec::from_iter(board.cities().iter());
        let yields = |city: &Position| prospects[city.index()].ladders[0].yields;
        highest_first(&mut cities_by_yield, yields);
        cities_by_yield.iter().zip(0..).for_each(|(city, rank)| prospects[city.index()].rank = rank);
        let outlays = |site| [board.title(site).redemption, board.title(site).house_cost];
        let dearest = board.all_sites().iter().flat_map(outlays).max().unwrap_or_default();
        let bracket_width = (dearest.0 / BRACKETS as u64 + 1).next_power_of_two().ilog2();
        let mut brackets = [[Sites::default(); 2]; BRACKETS];
        for site in board.all_sites().iter() {
            for (kind, outlay) in outlays(site).into_iter().enumerate() {
                brackets[(outlay.0 >> bracket_width) as usize..]
                    .iter_mut()
                    .for_each(|sites| sites[kind].set(site, true));
            }
        }
        Self { board, prospects, brackets, bracket_width, scale: board.rules().scale(), cities_by_yield, income }
    }

    /// The sites whose redemption, and those whose building, costs no more than `sum`, or only a little more.
    #[inline(always)]
    pub(super) fn within(&self, sum: Rupees) -> [Sites; 2] {
        self.brackets[(sum.0 >> self.bracket_width).min(BRACKETS as u64 - 1) as usize]
    }

    /// The rent that a site brings in from one turn of one rival's.
    #[inline]
    pub(super) fn earnings(&self, site: Position, buildings: u8, is_boosted: bool) -> f64 {
        self.prospect(site).earnings[usize::from(is_boosted)][usize::from(buildings) % STOREYS]
    }

    /// What a rupee earns in the next building on a city. What the later ones promise counts for half, since they may
    /// never be built.
    #[inline]
    pub(super) fn next_yield(&self, city: Position, standing: u8, is_boosted: bool) -> f64 {
        self.prospect(city).next_yields[usize::from(is_boosted)][usize::from(standing) % STOREYS]
    }

    #[inline]
    pub(super) fn prospect(&self, site: Position) -> &Prospect {
        &self.prospects[site.index()]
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
    pub fn add(&mut self, cost: f64, earnings: f64) {
        *self = Self { cost: self.cost + cost, earnings: self.earnings + earnings };
    }

    /// For each rupee. What is free yields as if it cost one.
    pub fn yields(self) -> f64 {
        self.earnings / self.cost.max(1.0)
    }
}

/// An investment whose yield has been worked out.
#[derive(Clone, Copy, Default)]
pub(super) struct Venture {
    pub cost: f64,
    pub yields: f64,
}

impl From<Investment> for Venture {
    fn from(investment: Investment) -> Self {
        Self { cost: investment.cost, yields: investment.yields() }
    }
}
