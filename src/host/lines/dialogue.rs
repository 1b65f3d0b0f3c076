//! Asking a prompt, and doing what its answer says.

use std::io;
use std::ops::Range;

use serde_json::Value;

use super::console::{Ask, Console, Halt};
use crate::engine::edition::Edition;
use crate::engine::game::Move;
use crate::engine::names::fold;
use crate::play::session::{Reach, Refusal, Session};
use crate::view::conversation::decision::{Command, Look};
use crate::view::conversation::hint;
use crate::view::conversation::prompt::{self, Prompt};
use crate::view::forms::offer::Typed;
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
            let (lines, cue) = (prompt.lines(console.width()), prompt.cue(language));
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
pub fn converse(console: &mut Console, session: &mut Session, mut prompt: Prompt) -> Result<bool, Halt> {
    let played = loop {
        let view = console.view(session);
        prompt = match ask(console, &prompt, session.edition(), Some(session))? {
            Command::ListSites(word) => Prompt::sites(view, word),
            Command::AskAmount => Prompt::amount(view),
            Command::Compose(partner) => match compose(console, session, &partner)? {
                Some(made) => break session.play(made),
                None => Prompt::of(view),
            },
            Command::Fill(word) => match fill_in(console, session, word)? {
                Some(made) => break session.play(made),
                None => Prompt::of(view),
            },
            Command::Play(made) if session.needs_faces(made) => Prompt::dice(view, made),
            Command::Undo if prompt.undo_cancels(session) => {
                let cancelled = Tone::Card.line(say!(console.language, prompt_throw_cancelled));
                return Ok(console.event("undo", &[cancelled], Value::Null).map(|()| false)?);
            }
            Command::Undo => return Ok(undo(console, session).map(|()| false)?),
            Command::NextRound => break Ok(session.next_round()),
            Command::Play(made) => break session.play(made),
            Command::PlayWith(made, faces) => break session.play_with(made, faces),
            Command::Finish => break session.finish(),
            _ => Prompt::of(view),
        };
    };
    Ok(tell(console, played, session).map(|()| true)?)
}

/// Fills in an offer, to the player who is named if one is. None if it is not to be sent.
fn compose(console: &mut Console, session: &Session, partner: &str) -> Result<Option<Move>, Halt> {
    let (language, view) = (console.language, console.view(session));
    let mut form = view.offer_form(None).and_then(|form| match partner {
        "" => Ok(form),
        named => view.offer_form(Some(&form.to(form.partner_named(language, named)?))),
    });
    loop {
        let shown = match form {
            Ok(form) => form,
            Err(why) => return Ok(console.error(&why).map(|()| None)?),
        };
        let ask = Ask {
            lines: shown.lines(language),
            cue: shown.cue(language),
            completions: shown.completions(),
            ..Ask::default()
        };
        let read = |typed: &str| (!typing::is_quit(language, typed)).then(|| shown.read(language, typed)).transpose();
        form = match console.ask(&ask, read)?.ok_or(Halt::Left)? {
            Typed::Change(draft) => view.offer_form(Some(&draft)),
            Typed::Send => return Ok(Some(shown.made)),
            Typed::Back => return Ok(None),
        };
    }
}

/// Asks for each field of a correction. None if it is not to be made.
fn fill_in(console: &mut Console, session: &Session, word: &str) -> Result<Option<Move>, Halt> {
    let (language, view) = (console.language, console.view(session));
    let Some(mut form) = view.correction(word) else { return Ok(None) };
    console.text(&[Tone::Aside.line(&form.advice)])?;
    for field in &mut form.fields {
        let answers = format!("{}: {}", field.label, field.cue(language));
        let cue = prompt::cue(language, &answers, Some(&say!(language, setup_go_back)));
        let completions = field.values().into_iter().map(|(_, name)| name.to_owned()).collect();
        let read = |typed: &str| match typed {
            _ if typing::is_quit(language, typed) => Ok(Err(Halt::Left)),
            _ if fold(typed).is_empty() => Ok(Ok(None)),
            _ => field.read(language, typed).map(|value| Ok(Some(value))),
        };
        let Some(value) = console.ask(&Ask { cue, completions, ..Ask::default() }, read)?? else { return Ok(None) };
        field.value = value;
    }
    match typing::legal_move(view, &form.answer()) {
        Ok(made) => Ok(Some(made)),
        Err(why) => Ok(console.error(&why).map(|()| None)?),
    }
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
