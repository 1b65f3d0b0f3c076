//! Games as they are played: set-up, the session, the save format, rooms, the report and the review.
//!
//! Storage, randomness and the time are handed in.

pub mod draft;
pub mod history;
pub mod journal;
pub mod player;
pub mod report;
pub mod review;
pub mod room;
pub mod save;
pub mod session;
pub mod storage;
