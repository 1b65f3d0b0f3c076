//! Retells a saved game.

use super::console::{Ask, Console, Halt};
use crate::play::history::Entry;
use crate::play::session::Session;
use crate::view::conversation::prompt;
use crate::view::typing;
use crate::view::typing::words;
use crate::view::wording::language::say;

/// How far to go before the next pause.
#[derive(Clone, Copy)]
enum Until {
    Turn,
    Round,
    End,
}

const ANSWERS: [(&str, Option<Until>); 4] =
    [("turn", Some(Until::Turn)), ("round", Some(Until::Round)), ("all", Some(Until::End)), ("quit", None)];

/// On a terminal it pauses before each turn, unless it is to tell `all` at once.
pub fn replay(console: &mut Console, session: &Session, all: bool) -> Result<(), Halt> {
    let (language, story) = (console.language, session.story());
    let cue = prompt::cue(
        language,
        &language.or(ANSWERS.map(|(word, _)| words::bilingual(language, word))),
        Some(&say!(language, replay_next_turn)),
    );
    let ask = Ask { cue, ..Ask::default() };
    let mut until = if console.is_attended() && !all { Until::Turn } else { Until::End };
    for (index, entry) in story.iter().enumerate() {
        console.tell(session, index..index + 1)?;
        let pauses = match (until, story.get(index + 1)) {
            (Until::Turn, Some(_)) => console.view(session).told(entry).ends_turn,
            (Until::Round, next) => next.is_some_and(Entry::begins_round),
            _ => false,
        };
        if pauses {
            until = console.ask(&ask, |typed| typing::one_of(language, typed, &ANSWERS))?.ok_or(Halt::Left)?;
        }
    }
    Ok(match session.game().outcome() {
        Some(outcome) => console.end(session, outcome),
        None => console.gap().and_then(|()| console.aside(&say!(language, replay_unfinished))),
    }?)
}
