//! Boards and charts in plain characters, for wherever text is all there is.

pub mod board;
mod columns;
pub mod report;
mod ring;
mod track;

pub use columns::{bar, clip, fit, table};
