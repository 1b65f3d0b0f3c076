//! The line-by-line front end, in text for people or in JSON for programs.

mod chooser;
mod console;
mod dialogue;
mod input;
mod printer;
mod replay;
mod sitting;

pub use chooser::{Chosen, choose};
pub use console::{Console, Halt};
pub use printer::Printer;
pub use replay::replay;
pub use sitting::{Opening, play};
