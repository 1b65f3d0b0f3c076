//! From asking who plays to leaving. A game is played move by move, or with nothing to decide, from a menu.

use std::io;

use serde_json::{Value, json};

use super::console::{Ask, Console, Halt};
use super::dialogue::{self, converse};
use crate::engine::MAX_SEATS;
use crate::host::plan::{self, Plan};
use crate::play::draft::BadSeating;
use crate::play::player::Player;
use crate::play::session::{Session, Waiting};
use crate::view::conversation::decision::{Command, Decision};
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::{self, Prompt};
use crate::view::editions::length::Length;
use crate::view::forms::form;
use crate::view::typing::words;
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;
use crate::view::{draw, json, typing};

/// How a sitting begins.
pub enum Opening {
    /// By asking who plays. The plan's players join them.
    SetUp,
    Started(Session),
    Resumed(Session),
}

/// Plays until the game ends or the players leave, and then says how to come back.
pub fn play(console: &mut Console, plan: Plan, opening: Opening) -> Result<(), Halt> {
    let mut current = None;
    let played = sit(console, plan, opening, &mut current);
    current.map_or(Ok(()), |session| leave(console, session))?;
    played
}

fn sit(console: &mut Console, plan: Plan, opening: Opening, current: &mut Option<Session>) -> Result<(), Halt> {
    let has_menu = plan.draft.edition().game().has().round_menu;
    match opening {
        Opening::SetUp if has_menu => {}
        Opening::SetUp => {
            let people = ask_people(console, &plan, None)?;
            let session = start(&fitted_to_an_evening(console, plan.clone(), &people)?, people);
            open(console, current.insert(session))?;
        }
        Opening::Started(session) => open(console, current.insert(session))?,
        Opening::Resumed(session) => {
            let session = current.insert(session);
            match session.game().outcome() {
                None => console.event("recap", &console.view(session).recap(), Value::Null)?,
                Some(outcome) if has_menu => console.end(session, outcome)?,
                Some(_) => {}
            }
        }
    }
    match current {
        Some(session) if !has_menu => play_moves(console, session),
        _ => play_from_menu(console, plan, current),
    }
}

/// Asks how many people play, unless that is settled, and their names.
fn ask_people(console: &mut Console, plan: &Plan, last: Option<&Session>) -> Result<Vec<Player>, Halt> {
    let (language, view, wanted) = (console.language, last.map(|last| console.view(last)), plan.draft.people_wanted());
    let asking = |question| json::ask(&Decision { question, ..Decision::default() }, view);
    let mut count = *wanted.end();
    if *wanted.start() < count {
        let (most, mut json) = (count, asking("players"));
        json["options"] = json!((1..=most).map(|count| count.to_string()).collect::<Vec<_>>());
        let cue = match plan.draft.players() {
            [] => say!(language, setup_how_many, most),
            _ => say!(language, setup_how_many_besides, most),
        };
        let refusal = |typed: &str, why: String| {
            let found = typing::number(language, typed, MAX_SEATS).map(|people| people + plan.draft.players().len());
            match found.map(|found| plan.draft.check_room_for(found)) {
                Ok(Err(limit @ BadSeating::OverLimit { .. })) => {
                    format!("{why} {}", form::bad_seating(language, limit))
                }
                _ => why,
            }
        };
        let read = |typed: &str| {
            let count = || typing::number(language, typed, most).map_err(|why| refusal(typed, why));
            (!typing::is_quit(language, typed)).then(count).transpose()
        };
        count = console.ask(&Ask { json, cue, ..Ask::default() }, read)?.ok_or(Halt::Left)?;
    }
    let people = (1..=count).map(|number| {
        let ask = Ask { json: asking("name"), cue: say!(language, setup_name_of, number), ..Ask::default() };
        console.ask(&ask, |typed| Player::person(typed).map_err(|why| form::bad_name(language, why)))
    });
    people.collect()
}

/// After the chooser, says how long the game takes, and offers a round limit if that is too long for an evening.
fn fitted_to_an_evening(console: &mut Console, mut plan: Plan, people: &[Player]) -> Result<Plan, Halt> {
    let (language, mut seated) = (console.language, plan.draft.clone());
    let is_chosen = plan.draft.counts_seats && console.is_attended();
    let is_seated = is_chosen && seated.seat_all([people, plan.draft.players()].concat()).is_ok();
    let Some(Length { text, limit }) = is_seated.then(|| Length::of(language, &seated)).flatten() else {
        return Ok(plan);
    };
    console.text(&[Tone::Aside.line(text)])?;
    let Some(limit) = limit else { return Ok(plan) };
    let answers = [("no", false), ("yes", true)];
    let [no, yes] = answers.map(|(word, _)| words::local(language, word));
    let cue = prompt::cue(language, &language.or([&yes, &no]), Some(&no));
    let ask = Ask { lines: vec![limit.label.into()], cue, ..Ask::default() };
    if console.ask(&ask, |typed| typing::one_of(language, typed, &answers))? {
        plan.draft.set_rules(&[limit.setting]).expect("a round limit fits any rules");
    }
    Ok(plan)
}

fn start(plan: &Plan, people: Vec<Player>) -> Session {
    let mut plan = plan.clone();
    let seated = plan.draft.seat_all([&people, plan.draft.players()].concat());
    seated.and_then(|()| plan.start()).expect("these are as many people as the draft wanted")
}

/// Introduces a new game.
fn open(console: &mut Console, session: &mut Session) -> io::Result<()> {
    console.tell(session, 0..1)?;
    if !session.game().has().round_menu && session.has_people() {
        let help = words::bilingual(console.language, "help");
        console.text(&[Tone::Aside.line(say!(console.language, help_tip, help))])?;
    }
    console.save_notices(session)?;
    console.tell(session, 1..session.story().len())
}

fn leave(console: &mut Console, mut session: Session) -> io::Result<()> {
    let farewell = plan::farewell(console.language, &mut session);
    // Scripts take `end` for the last line.
    let farewell = farewell.filter(|_| !console.is_json() || session.game().outcome().is_none() || session.is_behind());
    console.save_notices(&mut session)?;
    farewell.map_or(Ok(()), |farewell| console.aside(&farewell))
}

fn play_moves(console: &mut Console, session: &mut Session) -> Result<(), Halt> {
    session.pause_between_rounds();
    loop {
        match session.waiting() {
            Waiting::Bot => dialogue::tell(console, session.play_bot(), session)?,
            Waiting::Person(_) | Waiting::NextRound => {
                _ = converse(console, session, Prompt::of(console.view(session)))?
            }
            Waiting::Over(outcome) => {
                console.end(session, outcome)?;
                if !(console.is_attended() && session.can_undo()) {
                    return Ok(());
                }
                console.gap()?;
                converse(console, session, Prompt::afterwards(console.language))?;
            }
        }
    }
}

fn play_from_menu(console: &mut Console, mut plan: Plan, current: &mut Option<Session>) -> Result<(), Halt> {
    // A game that was left in the middle of a round of real dice was asking for one of them.
    if let Some(session) = current.as_mut().filter(|session| session.dice().real && session.game().is_mid_round()) {
        play_round(console, session)?;
    }
    loop {
        console.gap()?;
        let menu = Prompt::menu(console.language, current.as_ref().map(|session| console.view(session)));
        match (dialogue::ask(console, &menu, plan.draft.edition(), current.as_ref())?, current.as_mut()) {
            (Command::NewGame, _) => new_game(console, &mut plan, current)?,
            (Command::Undo, Some(session)) => {
                dialogue::undo(console, session).and_then(|()| show_board(console, session))?
            }
            (Command::PlayRound, Some(session)) => play_round(console, session)?,
            (command, Some(session)) => _ = dialogue::obey(console, session, menu, command)?,
            (_, None) => console.error(&say!(console.language, menu_no_game))?,
        }
    }
}

fn new_game(console: &mut Console, plan: &mut Plan, current: &mut Option<Session>) -> Result<(), Halt> {
    plan.draft.unseat_people();
    let people = ask_people(console, plan, current.as_ref())?;
    if let Some(last) = current.take() {
        plan.dice = last.dice().clone();
        last.location().map_or(Ok(()), |_| leave(console, last))?;
    }
    let session = current.insert(start(plan, people));
    open(console, session)?;
    Ok(show_board(console, session)?)
}

/// Makes the move of everyone who has yet to move in this round.
fn play_round(console: &mut Console, session: &mut Session) -> Result<(), Halt> {
    while let Some(&made) = session.game().moves().first() {
        if session.waiting() == Waiting::Bot {
            dialogue::tell(console, session.play_bot(), session)?;
        } else if let Ok(dice) = Prompt::at(console.view(session), Open::Dice { faces: Vec::new() }) {
            if !converse(console, session, dice)? {
                return Ok(());
            }
        } else {
            dialogue::tell(console, session.play(made), session)?;
        }
        if !session.game().is_mid_round() {
            break;
        }
    }
    show_board(console, session)?;
    Ok(session.game().outcome().map_or(Ok(()), |outcome| console.end(session, outcome))?)
}

fn show_board(console: &mut Console, session: &Session) -> io::Result<()> {
    console.text(&draw::board::in_play(console.view(session), console.width()))
}
