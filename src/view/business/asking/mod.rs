//! What Business asks, what can be answered, and why an answer is refused.

mod at_hand;
mod bank;
mod deal;
mod decision;
mod hint;
mod refusal;
mod sites;
