//! The exact odds of either game, as text.

mod business;
mod lengths;
mod numbers;
mod race;
mod visits;

use std::sync::Arc;

pub use business::assumption;

use super::layout::titled;
use crate::engine::business::Board;
use crate::engine::business::odds::{SquareOdds, square_odds};
use crate::engine::edition::{Edition, Setting};
use crate::engine::race::Track;
use crate::engine::race::odds::{RaceOdds, has_exact_odds, race_odds};
use crate::view::wording::text::Line;

const KNOCKS: &str = "With knock_back, each player's race depends on the others', so there are no exact odds. Use pasa \
                      simulate race instead, or add --rule knock_back=false.";

/// A board with its odds.
pub enum Odds {
    Race(Arc<Track>, RaceOdds),
    Business(Arc<Board>, Vec<SquareOdds>),
}

impl Odds {
    /// Why an edition has none.
    pub fn refusal(edition: &Edition) -> Option<&'static str> {
        edition.track().filter(|track| !has_exact_odds(track)).map(|_| KNOCKS)
    }

    /// For an edition that has no [refusal](Self::refusal).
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
    let (mut tracks, mut races, mut boards) = (Vec::new(), Vec::new(), Vec::new());
    for (setting, odds) in runs {
        match odds {
            Odds::Race(track, odds) => {
                tracks.push(&**track);
                races.push((*setting, odds));
            }
            Odds::Business(_, squares) => boards.push((*setting, squares.as_slice())),
        }
    }
    let tables = edition.board().map_or_else(|| race::sweep(&tracks, &races), |board| business::sweep(board, &boards));
    [titled(edition, "exact odds"), tables].concat()
}
