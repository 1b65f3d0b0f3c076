//! Where a player stands in a question that concerns several.

use serde::Serialize;

use crate::engine::Seat;
use crate::view::wording::text::{Line, token};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stake {
    pub seat: Seat,
    pub text: String,
    /// The sites that they would part with.
    pub squares: Vec<u32>,
    /// The cash that they would pay.
    pub sum: Option<String>,
    /// What would come of it for them.
    pub notes: Vec<Line>,
    pub is_out: bool,
}

/// Those with nothing but a few words share a line.
pub fn stake_lines(stakes: &[Stake]) -> Vec<Line> {
    let text = |stake: &Stake| format!("{} {}", token(stake.seat), stake.text);
    if stakes.iter().all(|stake| stake.notes.is_empty()) {
        return Vec::from_iter(stakes.iter().map(text).reduce(|all, next| format!("{all}, {next}")).map(Line::from));
    }
    let whole = |stake: &Stake| stake.notes.iter().fold(text(stake), |line, note| format!("{line} {}", note.text));
    stakes.iter().map(|stake| whole(stake).into()).collect()
}
