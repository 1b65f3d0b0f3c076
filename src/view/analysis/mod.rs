//! Simulations and odds as tables and charts, in English; and as JSON and CSV.

pub mod csv;
mod json;
mod layout;
mod odds;
mod report;
mod simulation;

pub use odds::Odds;
pub use report::{Findings, Report, Runs};
