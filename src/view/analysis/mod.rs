//! Simulations and odds as tables and charts, in English; and as JSON and CSV.

pub mod csv;
pub mod json;
pub mod odds;
pub mod simulation;
