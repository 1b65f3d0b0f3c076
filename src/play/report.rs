//! The closing figures of a game.

use super::history::Entry;
use super::session::Session;
use crate::engine::game::Event;
use crate::engine::order::lowest_first;
use crate::engine::{Face, Seat, Throw};

#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// Best first.
    pub standings: Vec<Standing>,
    /// Each total that a throw can have, with its chance.
    pub fair_dice: Vec<(u8, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub seat: Seat,
    /// Counts from 1; players who are level share a place.
    pub place: usize,
    pub score: u64,
    /// The score at the start, and after each round.
    pub progress: Vec<u64>,
    /// How often each total of [`Figures::fair_dice`] was thrown.
    pub totals: Vec<u32>,
}

impl Figures {
    pub fn of(session: &Session) -> Self {
        let (game, fair_dice) = (session.game(), fair_dice(session.game().has().dice));
        let out: Vec<Seat> = session.story().iter().filter_map(Entry::event).filter_map(Event::knocks_out).collect();
        let rank = |seat| {
            let has_won = game.outcome().is_some_and(|outcome| outcome.winners.contains(seat));
            let outlasted = out.iter().position(|&loser| loser == seat).unwrap_or(out.len());
            // Winners are level with each other, however far past the goal.
            (has_won, if has_won { (0, 0, 0) } else { (outlasted, game.score(seat), game.tie_break(seat)) })
        };
        let standings = session.seats().map(|seat| Standing {
            seat,
            place: 1 + session.seats().filter(|&other| rank(other) > rank(seat)).count(),
            score: game.score(seat),
            progress: session.scores().iter().map(|scores| scores[seat.index()]).chain([game.score(seat)]).collect(),
            totals: fair_dice.iter().map(|&(total, _)| times_thrown(session, seat, total)).collect(),
        });
        let mut standings: Vec<_> = standings.collect();
        lowest_first(&mut standings, |standing| standing.place as f64);
        Self { standings, fair_dice }
    }

    /// What fair dice give on average.
    pub fn fair_mean(&self) -> f64 {
        self.fair_dice.iter().map(|&(total, chance)| f64::from(total) * chance).sum()
    }

    /// A player's mean throw; zero if they never threw.
    pub fn mean(&self, standing: &Standing) -> f64 {
        let sum: u32 = self.fair_dice.iter().zip(&standing.totals).map(|(fair, times)| u32::from(fair.0) * times).sum();
        f64::from(sum) / f64::from(standing.throws().max(1))
    }
}

impl Standing {
    pub fn throws(&self) -> u32 {
        self.totals.iter().sum()
    }
}

fn fair_dice(dice: usize) -> Vec<(u8, f64)> {
    if dice == 1 {
        return Face::ALL.map(|face| (face.pips(), 1.0 / 6.0)).to_vec();
    }
    let ways = |total| Throw::ALL.iter().filter(|throw| throw.total() == total).count();
    Throw::TOTALS.map(|total| (total, ways(total) as f64 / 36.0)).collect()
}

fn times_thrown(session: &Session, thrower: Seat, total: u8) -> u32 {
    let throws = session.moves().iter().filter_map(|played| played.action.throw());
    throws.filter(|&(seat, faces)| seat == thrower && faces.iter().map(|face| face.pips()).sum::<u8>() == total).count()
        as u32
}
