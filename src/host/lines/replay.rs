//! Retells a saved game.

use super::console::{Ask, Console, Halt};
use crate::play::session::Session;
use crate::view::conversation::prompt;
use crate::view::conversation::replay::{Step, Stops};
use crate::view::typing;
use crate::view::typing::words;
use crate::view::wording::language::say;

const ANSWERS: [(&str, Option<Step>); 4] =
    [("turn", Some(Step::Turn)), ("round", Some(Step::Round)), ("all", Some(Step::End)), ("quit", None)];

/// On a terminal it pauses before each turn, unless it is to tell `all` at once.
pub fn replay(console: &mut Console, session: &Session, all: bool) -> Result<(), Halt> {
    let (language, stops) = (console.language, Stops::of(session));
    let answers = language.or(ANSWERS.map(|(word, _)| words::bilingual(language, word)));
    let ask = Ask { cue: prompt::cue(language, &answers, Some(&say!(language, replay_next_turn))), ..Ask::default() };
    let mut turn = stops.step(0, if console.is_attended() && !all { Step::Turn } else { Step::End });
    console.tell(session, 0..stops.after(turn).told)?;
    while turn < stops.last_turn() {
        let step = console.ask(&ask, |typed| typing::one_of(language, typed, &ANSWERS))?.ok_or(Halt::Left)?;
        let told = stops.after(turn).told;
        turn = stops.step(turn, step);
        console.tell(session, told..stops.after(turn).told)?;
    }
    Ok(match session.game().outcome() {
        Some(outcome) => console.end(session, outcome),
        None => console.gap().and_then(|()| console.aside(&say!(language, replay_unfinished))),
    }?)
}
