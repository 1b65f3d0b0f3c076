//! What is shown, as data: decisions, forms, sheets and the story, in the reader's language. Front ends only draw it.

pub mod analysis;
mod business;
pub mod conversation;
mod describe;
pub mod draw;
pub mod editions;
pub mod editor;
pub mod forms;
pub mod game;
pub mod hub;
mod introduce;
pub mod json;
pub mod page;
mod race;
pub mod review;
pub mod room;
pub mod saves;
pub mod table;
pub mod typing;
pub mod wording;
