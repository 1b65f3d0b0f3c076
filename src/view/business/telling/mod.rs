//! What has happened in Business: as sentences, as motions and as JSON.

mod closing;
mod json;
pub mod motion;
mod payment;
mod story;
mod tips;
