//! What players do, and what comes of it.

pub mod answers;
pub mod auction;
pub mod correction;
pub mod event;
pub mod payment;
pub mod terms;
pub mod trade;
