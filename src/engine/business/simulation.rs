//! One simulated game of Business, and what is counted during it.

use super::bots::{Bots, EasyBots, HeuristicBots, Level, Levels, Policy, Strategists, Survey, play_out};
use super::layout::position::SLOTS;
use super::{Board, Building, Event, Payment, Reason, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Outcome, Sink};

/// Plays the bots in `levels` against each other, and returns the result and the number of rounds.
pub fn play(survey: &Survey, levels: Levels, dice: QuickDice, seed: u64, counts: &mut Counts) -> (Outcome, u32) {
    let (board, players) = (survey.board, levels.iter().flatten().count());
    let mut state = State::new(board, players);
    // A loop is compiled for each kind of bots, and that for the simplest is much the quickest.
    let outcome = if levels.iter().flatten().all(|&level| level == Level::Easy) {
        play_with(EasyBots(survey), board, &mut state, dice, counts)
    } else if !board.rules().is_plain() {
        play_with(Strategists::new(survey, levels, players), board, &mut state, dice, counts)
    } else if levels.contains(&Some(Level::Hard)) {
        play_with(Bots { levels, seed }, board, &mut state, dice, counts)
    } else {
        play_with(HeuristicBots(levels), board, &mut state, dice, counts)
    };
    counts.close_game(state.seats().iter().all(|seat| state.player(seat).rent_earned.0 > 0));
    (outcome, state.round())
}

/// As a function of its own, each loop has the registers to itself, and knows that nothing else points into the board.
#[inline(never)]
fn play_with(
    mut bots: impl Policy,
    board: &Board,
    state: &mut State,
    mut dice: QuickDice,
    counts: &mut Counts,
) -> Outcome {
    play_out(board, state, board.rules().last_round(), &mut bots, &mut dice, counts)
}

/// What bankrupted a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rent,
    Gift,
    Fine,
    Card,
    Bail,
    IncomeTax,
    Fee,
}

impl Cause {
    pub const ALL: [Self; 7] = [Self::Rent, Self::Gift, Self::Fine, Self::Card, Self::Bail, Self::IncomeTax, Self::Fee];

    /// None for what is never owed.
    fn of(reason: Reason) -> Option<Self> {
        match reason {
            Reason::Rent { .. } => Some(Self::Rent),
            Reason::Gift => Some(Self::Gift),
            Reason::Fine(_) => Some(Self::Fine),
            Reason::Card => Some(Self::Card),
            Reason::Bail => Some(Self::Bail),
            Reason::IncomeTax => Some(Self::IncomeTax),
            Reason::Fee(_) => Some(Self::Fee),
            _ => None,
        }
    }

    /// As JSON and CSV spell it.
    pub fn key(self) -> &'static str {
        ["rent", "gift", "fine", "card", "bail", "income_tax", "fee"][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct SiteCounts {
    /// At its price, or at an auction.
    pub purchases: u64,
    /// The largest rents, over the most games, need more than 64 bits.
    pub rent: u128,
    pub auction_sales: u64,
    pub winning_bids: u128,
}

/// Something that happens in some games and not in others.
#[derive(Clone, Copy, Default)]
pub struct Frequency {
    pub times: u64,
    pub games: u64,
    /// Whether it has happened in the game that is being played.
    is_current: bool,
}

impl Frequency {
    fn count(&mut self) {
        self.times += 1;
        self.is_current = true;
    }

    fn close_game(&mut self) {
        self.games += u64::from(std::mem::take(&mut self.is_current));
    }

    fn add(&mut self, other: Self) {
        self.times += other.times;
        self.games += other.games;
    }
}

pub struct Counts {
    pub turns: u64,
    pub bankruptcies: [u64; Cause::ALL.len()],
    pub sites: [SiteCounts; SLOTS],
    pub auctions: u64,
    pub offers: u64,
    pub deals: Frequency,
    pub houses: Frequency,
    pub hotels: Frequency,
    pub games_with_rent_for_all: u64,
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            turns: 0,
            bankruptcies: Default::default(),
            sites: [SiteCounts::default(); _],
            auctions: 0,
            offers: 0,
            deals: Frequency::default(),
            houses: Frequency::default(),
            hotels: Frequency::default(),
            games_with_rent_for_all: 0,
        }
    }
}

impl Counts {
    pub fn add(&mut self, other: &Self) {
        self.turns += other.turns;
        self.bankruptcies.iter_mut().zip(other.bankruptcies).for_each(|(sum, more)| *sum += more);
        for (site, more) in self.sites.iter_mut().zip(other.sites) {
            site.purchases += more.purchases;
            site.rent += more.rent;
            site.auction_sales += more.auction_sales;
            site.winning_bids += more.winning_bids;
        }
        self.auctions += other.auctions;
        self.offers += other.offers;
        self.deals.add(other.deals);
        self.houses.add(other.houses);
        self.hotels.add(other.hotels);
        self.games_with_rent_for_all += other.games_with_rent_for_all;
    }

    fn close_game(&mut self, had_rent_for_all: bool) {
        [&mut self.deals, &mut self.houses, &mut self.hotels].into_iter().for_each(Frequency::close_game);
        self.games_with_rent_for_all += u64::from(had_rent_for_all);
    }

    #[inline(always)]
    fn count_payment(&mut self, Payment { reason, amount, .. }: Payment) {
        match reason {
            Reason::Purchase(site) => self.sites[site.index()].purchases += 1,
            Reason::Rent { site, .. } => self.sites[site.index()].rent += u128::from(amount.0),
            Reason::Auction(site) => {
                let site = &mut self.sites[site.index()];
                site.purchases += 1;
                site.auction_sales += 1;
                site.winning_bids += u128::from(amount.0);
            }
            Reason::Building(_, Building::House) => self.houses.count(),
            Reason::Building(_, Building::Hotel) => self.hotels.count(),
            _ => {}
        }
    }
}

impl Sink<Event> for Counts {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Threw { .. } => self.turns += 1,
            Event::Paid(payment) => self.count_payment(payment),
            Event::AuctionOpened { .. } => self.auctions += 1,
            Event::Offered { .. } => self.offers += 1,
            Event::Traded { .. } => self.deals.count(),
            Event::Bankrupt { debt, .. } => {
                if let Some(cause) = Cause::of(debt.reason) {
                    self.bankruptcies[cause as usize] += 1;
                }
            }
            _ => {}
        }
    }
}
