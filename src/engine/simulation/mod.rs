//! Many games between bots, and their statistics.

mod batches;
mod summary;
mod tally;

pub use batches::Simulation;
pub use summary::{Dealings, Incidence, Rate, Summary};
pub use tally::Tally;
