//! Boards and charts in plain characters, for wherever text is all there is.

pub mod board;
mod chart;
mod columns;
pub mod report;
pub mod review;
mod ring;
mod track;

pub use columns::{Columns, bar, clip, fit, spaced, table, unspaced, wrap};
