//! Asking a prompt, and doing what its answer says.

use std::io;
use std::ops::Range;

use serde_json::Value;

use super::console::{Ask, Console, Halt};
use crate::engine::edition::Edition;
use crate::play::session::{Reach, Refusal, Session};
use crate::view::conversation::answering::Next;
use crate::view::conversation::decision::{Command, Look};
use crate::view::conversation::hint;
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::{OpenForm, Prompt};
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;
use crate::view::{draw, game, json, typing};

const ROUNDS_IN_LOG: usize = 3;

/// Asks until the answer is a command that does more than look.
pub fn ask(
    console: &mut Console,
    prompt: &Prompt,
    edition: &Edition,
    session: Option<&Session>,
) -> Result<Command, Halt> {
    let (language, is_json) = (console.language, console.is_json());
    let view = session.map(|session| console.view(session));
    let ask = match is_json {
        true => Ask { json: json::ask(&prompt.decision, view), ..Ask::default() },
        false => {
            let (lines, cue) = (prompt.lines(language, console.width()), prompt.cue(language));
            Ask { lines, cue, completions: prompt.completions(language), ..Ask::default() }
        }
    };
    let ask = Ask { is_weighty: prompt.decision.is_weighty, ..ask };
    loop {
        let command = console.ask(&ask, |typed| {
            let command = typing::read(language, prompt, typed)?;
            typing::unfinished(language, prompt, &command).filter(|_| is_json).map_or(Ok(command), Err)
        })?;
        match command {
            Command::Look(at) => look(console, at, prompt, edition, session)?,
            Command::Quit => return Err(Halt::Left),
            command => return Ok(command),
        }
    }
}

/// Carries out the answer to a prompt, after any further question that it takes. False if it took something back.
pub fn converse(console: &mut Console, session: &mut Session, prompt: Prompt) -> Result<bool, Halt> {
    let command = ask(console, &prompt, session.edition(), Some(session))?;
    obey(console, session, prompt, command)
}

/// The same for an answer that has been given. Going back to the game's own question ends it.
pub fn obey(
    console: &mut Console,
    session: &mut Session,
    mut prompt: Prompt,
    mut command: Command,
) -> Result<bool, Halt> {
    let played = loop {
        match prompt.obey(console.view(session), command) {
            Ok(Next::Ask(next)) if next.open == Open::Question => return Ok(true),
            Ok(Next::Ask(next)) => prompt = *next,
            Ok(Next::Act(act)) => break act.make(session),
            Ok(Next::Other(Command::Undo)) if prompt.undo_cancels(session) => {
                let cancelled = Tone::Card.line(say!(console.language, prompt_throw_cancelled));
                return Ok(console.event("undo", &[cancelled], Value::Null).map(|()| false)?);
            }
            Ok(Next::Other(Command::Undo)) => return Ok(undo(console, session).map(|()| false)?),
            Ok(Next::Other(Command::Finish)) => break session.finish(),
            Ok(Next::Other(_)) => break Ok(session.next_round()),
            Err(why) => return Ok(console.error(&why).map(|()| true)?),
        }
        command = match prompt.form {
            Some(OpenForm::Fields(_)) if prompt.next_field().is_none() => Command::Submit,
            _ => ask(console, &prompt, session.edition(), Some(session))?,
        };
    };
    Ok(tell(console, played, session).map(|()| true)?)
}

/// Tells what came of a move, or why it was not made.
pub fn tell(console: &mut Console, played: Result<Range<usize>, Refusal>, session: &mut Session) -> io::Result<()> {
    console.save_notices(session)?;
    match played {
        Ok(entries) => console.tell(session, entries),
        Err(refusal) => console.error(&console.view(session).refusal(&refusal)),
    }
}

pub fn undo(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let undone = session.undo(Reach::Round);
    console.save_notices(session)?;
    match (undone, console.view(session)) {
        (Ok(moves), view) => console.event("undo", &[Tone::Card.line(view.undone(&moves))], Value::Null),
        (Err(refusal), view) => console.error(&view.refusal(&refusal)),
    }
}

fn look(
    console: &mut Console,
    at: Look,
    prompt: &Prompt,
    edition: &Edition,
    session: Option<&Session>,
) -> io::Result<()> {
    let (language, mut facts) = (console.language, Value::Null);
    let (kind, lines) = match (at, session.map(|session| console.view(session))) {
        (Look::Help, _) => ("help", prompt.help(language, session.is_some_and(Session::can_undo))),
        (Look::Rules, _) => ("rules", game::rules(language, edition).lines()),
        (Look::Show, Some(view)) => ("show", view.show().lines()),
        (Look::Board, Some(view)) => ("board", draw::board::in_play(view, console.width())),
        (Look::Log, Some(view)) => ("log", view.recent(ROUNDS_IN_LOG)),
        (Look::Hint, Some(view)) => {
            let advice = view.session.snapshot().advise();
            facts = advice.as_ref().map(|advice| json::advice(view, advice)).unwrap_or_default();
            ("hint", hint::lines(view, advice.as_ref()))
        }
        (Look::Report, _) | (_, None) => return console.error(&say!(language, menu_no_game)),
    };
    console.event(kind, &lines, facts)?;
    console.gap()
}
