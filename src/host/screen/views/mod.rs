//! The things on the table. Each draws itself into whatever area it is given, and changes nothing.

pub mod bars;
pub mod cards;
pub mod celebration;
pub mod dice;
pub mod grid;
pub mod jumps;
pub mod log;
pub mod offer;
pub mod panel;
pub mod players;
pub mod report;
pub mod ring;
pub mod site_list;
pub mod track;
pub mod wordmark;
