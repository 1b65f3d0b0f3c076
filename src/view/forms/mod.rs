//! What people fill in.

pub mod bank_form;
pub mod form;
pub mod offer;
