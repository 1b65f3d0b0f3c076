//! The commands that change nothing.

use std::io;

use serde_json::Value;

use super::Console;
use crate::answers::{Look, Prompt};
use crate::edition::Edition;
use crate::session::{Game, Session};
use crate::words::{Line, hints, questions, rulebook, status, story};
use crate::{draw, protocol};

const ROUNDS_IN_LOG: usize = 3;

pub fn look(
    console: &mut Console,
    look: Look,
    prompt: Prompt,
    edition: &Edition,
    session: Option<&Session>,
) -> io::Result<()> {
    let mut facts = Value::Null;
    let lines = match (look, session) {
        (Look::Help, _) => questions::help(session, prompt),
        (Look::Rules, _) => rulebook::rules(edition),
        (_, None) => return console.error(questions::NO_RACE_YET),
        (Look::Show, Some(session)) => status::show(session),
        (Look::Board, Some(session)) => board(session, console.width()),
        (Look::Log, Some(session)) => story::recent(session, ROUNDS_IN_LOG),
        (Look::Hint, Some(session)) => {
            let advice = session.thought().advise();
            facts = advice.as_ref().map(|advice| protocol::advice(session, advice)).unwrap_or_default();
            hints::hint(session, advice.as_ref())
        }
    };
    console.event_with(look.key(), &lines, facts)?;
    console.gap()
}

pub fn board(session: &Session, width: usize) -> Vec<Line> {
    match session.game() {
        Game::Race(race) => draw::track(&race.track, Some(&race.state), width),
        Game::Business(game) => {
            [draw::ring(&game.board, Some(&game.state), width), status::ring_legend(session)].concat()
        }
    }
}
