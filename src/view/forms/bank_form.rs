//! The page's name for a banker's form.

pub use super::move_form::MoveForm as BankForm;
