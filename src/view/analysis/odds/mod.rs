//! The exact odds of either game, as text.

mod business;
mod lengths;
mod numbers;
mod race;
mod visits;

use std::sync::Arc;

use super::layout::titled;
use crate::engine::business::Board;
use crate::engine::business::odds::{SquareOdds, square_odds};
use crate::engine::edition::{Edition, Setting};
use crate::engine::race::Track;
use crate::engine::race::odds::{RaceOdds, race_odds};
use crate::view::wording::text::Line;

/// A board with its odds.
pub enum Odds {
    Race(Arc<Track>, RaceOdds),
    Business(Arc<Board>, Vec<SquareOdds>),
}

impl Odds {
    pub fn of(edition: &Edition) -> Self {
        let race = edition.track().map(|track| Self::Race(Arc::new(track.clone()), race_odds(track)));
        let business = || edition.board().map(|board| Self::Business(Arc::new(board.clone()), square_odds(board)));
        race.or_else(business).expect("only games that have an analysis are asked for one")
    }
}

pub fn text(edition: &Edition, odds: &Odds) -> Vec<Line> {
    match odds {
        Odds::Race(track, odds) => [titled(edition, "exact odds"), race::text(track, odds)].concat(),
        Odds::Business(board, squares) => {
            [titled(edition, "where tokens rest, in the long run"), business::heat_map(board, squares)].concat()
        }
    }
}

pub fn sweep(edition: &Edition, runs: &[(Setting, Odds)]) -> Vec<Line> {
    let (mut races, mut boards) = (Vec::new(), Vec::new());
    for (setting, odds) in runs {
        match odds {
            Odds::Race(_, odds) => races.push((*setting, odds)),
            Odds::Business(_, squares) => boards.push((*setting, squares.as_slice())),
        }
    }
    let tables = edition.board().map_or_else(|| race::sweep(&races), |board| business::sweep(board, &boards));
    [titled(edition, "exact odds"), tables].concat()
}
