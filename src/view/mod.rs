//! What is shown, as data: decisions, forms, sheets and the story, in the reader's language. Front ends only draw it.

pub mod analysis;
mod business;
pub mod decision;
pub mod draw;
pub mod editions;
pub mod form;
pub mod game;
pub mod hint;
pub mod house_rules;
pub mod json;
pub mod language;
pub mod mistakes;
pub mod offer;
pub mod page;
pub mod prompt;
mod race;
pub mod report;
pub mod room;
pub mod saves;
pub mod sheet;
pub mod site_list;
pub mod story;
pub mod table;
pub mod text;
pub mod titles;
pub mod typing;
