//! What people fill in.

pub mod field;
pub mod form;
pub mod move_form;
pub mod offer;
