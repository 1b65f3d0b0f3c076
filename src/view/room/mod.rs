//! A room in words, and as the JSON that scripts read.

pub mod answer;
pub mod json;
pub mod news;
pub mod refusal;
