//! What every box holds: seats, dice and money.

pub mod dice;
pub mod face;
pub mod money;
pub mod seat;
