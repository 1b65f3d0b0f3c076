//! What is asked, and what can be answered.

pub mod decision;
pub mod hint;
pub mod prompt;
pub mod site_list;
