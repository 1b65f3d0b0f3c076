//! The closing figures of a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::business::{Choice, Debt, Event, Payment, Position, Reason};
use crate::rules::{Face, Rupees, Seat, Throw};
use crate::session::{Action, Entry, Session};

const MOST_EARNERS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub rounds: u32,
    pub undos: u32,
    /// Best first.
    pub standings: Vec<Standing>,
    /// The sites that earned most rent, best first.
    pub earners: Vec<(Position, Rupees)>,
    /// Each total that a throw can have, with its chance.
    pub fair_dice: Vec<(u8, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub seat: Seat,
    /// Counts from 1; players who are level share a place.
    pub place: usize,
    /// Net worth in Business, position in Race.
    pub score: u64,
    /// The score at the start, and after each round.
    pub progress: Vec<u64>,
    /// How often each total of [`Report::fair_dice`] was thrown.
    pub totals: Vec<u32>,
}

impl Report {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        let fair_dice = fair_dice(game.dice_per_throw());
        let failures = bankruptcies(session);
        let rank = |seat| {
            let has_won = game.outcome().is_some_and(|outcome| outcome.winners.contains(seat));
            let outlasted = failures.iter().position(|debt| debt.debtor == seat).unwrap_or(failures.len());
            let cards = game.business().map_or(0, |game| game.state.player(seat).sites.len());
            // Winners are level with each other, however far past the goal.
            (has_won, if has_won { (0, 0, 0) } else { (outlasted, game.score(seat), cards) })
        };
        let standings = session.seats().map(|seat| Standing {
            seat,
            place: 1 + session.seats().filter(|&other| rank(other) > rank(seat)).count(),
            score: game.score(seat),
            progress: session.scores().iter().map(|scores| scores[seat.index()]).chain([game.score(seat)]).collect(),
            totals: fair_dice.iter().map(|&(total, _)| times_thrown(session, seat, total)).collect(),
        });
        let mut standings: Vec<_> = standings.collect();
        standings.sort_by_key(|standing| standing.place);
        Self { rounds: game.round(), undos: session.undos(), standings, earners: earners(session), fair_dice }
    }

    /// What fair dice give on average.
    pub fn fair_mean(&self) -> f64 {
        self.fair_dice.iter().map(|&(total, chance)| f64::from(total) * chance).sum()
    }

    /// A player's mean throw; none if they never threw.
    pub fn mean(&self, standing: &Standing) -> Option<f64> {
        let sum: u32 = self.fair_dice.iter().zip(&standing.totals).map(|(fair, times)| u32::from(fair.0) * times).sum();
        (standing.throws() > 0).then(|| f64::from(sum) / f64::from(standing.throws()))
    }
}

impl Standing {
    pub fn throws(&self) -> u32 {
        self.totals.iter().sum()
    }
}

/// The debts over which players went bankrupt, in order.
pub fn bankruptcies(session: &Session) -> Vec<Debt> {
    let debts = session.story().iter().filter_map(|entry| match entry {
        Entry::Business(Event::Bankrupt { debt, .. }, _) => Some(*debt),
        _ => None,
    });
    debts.collect()
}

fn fair_dice(dice: usize) -> Vec<(u8, f64)> {
    if dice == 1 {
        return Face::ALL.map(|face| (face.pips(), 1.0 / 6.0)).to_vec();
    }
    let ways = |total| Throw::ALL.iter().filter(|throw| throw.total() == total).count();
    Throw::TOTALS.map(|total| (total, ways(total) as f64 / 36.0)).collect()
}

fn times_thrown(session: &Session, thrower: Seat, total: u8) -> u32 {
    let throws = session.moves().iter().filter(|made| {
        matches!(&made.action, Action::Answer { seat, choice: Choice::Throw, faces, .. }
            if *seat == thrower && faces.iter().map(|face| face.pips()).sum::<u8>() == total)
    });
    throws.count() as u32
}

fn earners(session: &Session) -> Vec<(Position, Rupees)> {
    let mut rents = BTreeMap::<Position, Rupees>::new();
    for entry in session.story() {
        if let Entry::Business(Event::Paid(Payment { reason: Reason::Rent { site, .. }, amount, .. }), _) = entry {
            *rents.entry(*site).or_default() += *amount;
        }
    }
    let mut earners: Vec<_> = rents.into_iter().filter(|&(_, rent)| rent > Rupees::ZERO).collect();
    earners.sort_by_key(|&(_, rent)| Reverse(rent));
    earners.truncate(MOST_EARNERS);
    earners
}
