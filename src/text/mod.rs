//! The line-by-line front end, in text for people or in JSON for programs.

mod business;
mod chooser;
mod console;
mod input;
mod looks;
mod printer;
mod race;
mod replay;

pub use chooser::{Chosen, choose};
pub use console::{Console, Halt};
pub use printer::Printer;
pub use replay::replay;

use crate::edition::GameKind;
use crate::session::{Entrant, Plan, SaveNews, Session};
use crate::words::{saves, status};

/// How a sitting begins.
pub enum Opening {
    /// By asking who plays. These bots join them.
    SetUp(Vec<Entrant>),
    Started(Session, Option<SaveNews>),
    Resumed(Session),
}

/// Plays until the game ends or the players leave, and then says how to come back.
pub fn play(console: &mut Console, plan: Plan, opening: Opening) -> Result<(), Halt> {
    let mut current = None;
    let played = sit(console, plan, opening, &mut current);
    let Some(session) = &mut current else { return played };
    let news = session.catch_up();
    console.news(session, news)?;
    if let Some(farewell) = saves::farewell(session) {
        console.aside(&farewell)?;
    }
    played
}

fn sit(console: &mut Console, plan: Plan, opening: Opening, current: &mut Option<Session>) -> Result<(), Halt> {
    let game = plan.edition.game();
    match opening {
        Opening::SetUp(_) if game == GameKind::Race => {}
        Opening::SetUp(bots) => {
            let (session, news) = business::set_up(console, &plan, bots)?;
            console.open(current.insert(session), news)?;
        }
        Opening::Started(session, news) => console.open(current.insert(session), news)?,
        Opening::Resumed(session) => {
            let session = current.insert(session);
            match session.game().outcome() {
                None => console.event("recap", &status::recap(session))?,
                Some(outcome) if game == GameKind::Race => console.end(session, outcome)?,
                Some(_) => {}
            }
        }
    }
    match current {
        Some(session) if game == GameKind::Business => business::play(console, session),
        _ => race::play(console, plan, current),
    }
}
