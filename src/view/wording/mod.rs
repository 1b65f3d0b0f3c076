//! The reader's language, and the pieces that every sentence is made of.

pub mod language;
pub mod local_names;
pub mod text;
pub mod titles;
