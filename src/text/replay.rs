//! Retells a saved game.

use super::console::Ask;
use super::{Console, Halt};
use crate::answers;
use crate::rules::{business, race};
use crate::session::{Entry, Session};
use crate::words::saves;

/// How far to go before the next pause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Turn,
    Round,
    All,
}

/// On a terminal it pauses before each turn, unless it is to tell `all` at once.
pub fn replay(console: &mut Console, session: &Session, all: bool) -> Result<(), Halt> {
    let mut stride = if console.is_attended() && !all { Stride::Turn } else { Stride::All };
    let story = session.story();
    for (index, entry) in story.iter().enumerate() {
        console.tell(session, index..index + 1)?;
        let (ends_turn, next) = (
            matches!(
                entry,
                Entry::Business(business::Event::TurnEnded { .. }, _) | Entry::Race(race::Event::Moved { .. })
            ),
            story.get(index + 1),
        );
        let pauses = match stride {
            Stride::Turn => ends_turn && next.is_some(),
            Stride::Round => next.is_some_and(Entry::begins_round),
            Stride::All => false,
        };
        if pauses {
            let strides = [
                ("turn", Some(Stride::Turn)),
                ("round", Some(Stride::Round)),
                ("all", Some(Stride::All)),
                ("quit", None),
            ];
            let ask = Ask { cue: saves::REPLAY_CUE.to_owned(), ..Ask::default() };
            stride = console.ask(&ask, None, |typed| answers::one_of(typed, &strides))?.ok_or(Halt::Left)?;
        }
    }
    Ok(match session.game().outcome() {
        Some(outcome) => console.end(session, outcome),
        None => console.gap().and_then(|()| console.aside(saves::UNFINISHED)),
    }?)
}
