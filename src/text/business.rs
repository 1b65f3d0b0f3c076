//! The dialogue of Business.

use super::console::Ask;
use super::{Console, Halt, looks};
use crate::answers::{self, Command, Misread, Prompt};
use crate::protocol;
use crate::rules::MAX_SEATS;
use crate::rules::business::{Choice, Question};
use crate::session::{Entrant, Plan, SaveNews, Session, Waiting};
use crate::words::{Line, Tone, questions};

/// Asks how many people play, and their names. `bots` take the seats after theirs.
pub fn set_up(console: &mut Console, plan: &Plan, bots: Vec<Entrant>) -> Result<(Session, Option<SaveNews>), Halt> {
    let most = MAX_SEATS - bots.len();
    let options: Vec<String> = (1..=most).map(|count| count.to_string()).collect();
    let json = protocol::ask("players", None, &options, None);
    let ask = Ask { json, cue: questions::how_many_players(most), ..Ask::default() };
    let count = console.ask(&ask, None, |typed| match answers::is_quit(typed) {
        true => Ok(None),
        false => answers::number(typed, most).map(Some),
    })?;
    let entrants = [console.ask_names(count.ok_or(Halt::Left)?, None)?, bots].concat();
    Ok(plan.start(&entrants).expect("the number of players and their names have been checked"))
}

pub fn play(console: &mut Console, session: &mut Session) -> Result<(), Halt> {
    session.pause_between_rounds();
    loop {
        match session.waiting() {
            Waiting::Bot => console.outcome(session.play_bot(), session)?,
            Waiting::Person(_, question) => converse(console, session, Prompt::Move(question))?,
            Waiting::NextRound => converse(console, session, Prompt::Round)?,
            Waiting::Over(outcome) => {
                console.end(session, outcome)?;
                if !(console.is_attended() && session.can_undo()) {
                    return Ok(());
                }
                console.gap()?;
                converse(console, session, Prompt::Afterwards)?;
            }
        }
    }
}

/// Asks until an answer changes the game.
fn converse(console: &mut Console, session: &mut Session, first: Prompt) -> Result<(), Halt> {
    let (mut prompt, takes_lists) = (first, !console.is_json());
    let moved = loop {
        let command = console.ask(&ask(session, prompt), Some(session), |typed| {
            match answers::command(typed, prompt, session)? {
                Command::SellWhich if !takes_lists => Err(Misread::SiteNeeded),
                command => Ok(command),
            }
        })?;
        match command {
            Command::Look(look) => looks::look(console, look, prompt, session.edition(), Some(session))?,
            Command::SellWhich if matches!(first, Prompt::Move(Question::Debt(_))) => {}
            Command::SellWhich => prompt = Prompt::WhichSite,
            Command::Continue if prompt == Prompt::WhichSite => prompt = first,
            Command::Choose(Choice::Throw) if session.dice().real => prompt = Prompt::Dice,
            Command::Undo if prompt == Prompt::Dice => {
                console.event("undo", &[Tone::Card.line(questions::THROW_CANCELLED)])?;
                prompt = first;
            }
            Command::Undo => return Ok(console.undo(session)?),
            Command::Quit | Command::Menu(_) => return Err(Halt::Left),
            Command::Continue => break Ok(session.next_round()),
            Command::Choose(choice) => break session.play(choice),
            Command::Faces(faces) => break session.throw_real(faces),
            Command::Finish => break session.finish(),
        }
    };
    Ok(console.outcome(moved, session)?)
}

fn ask(session: &Session, prompt: Prompt) -> Ask {
    let situation = || vec![Line::from(questions::situation(session))];
    let lines = match (prompt, session.game().asked()) {
        (Prompt::Dice, Some((seat, _))) => return Ask::dice(session, seat),
        (Prompt::Move(Question::Debt(_)), _) => [situation(), questions::sale_list(session)].concat(),
        (Prompt::WhichSite, _) => questions::sale_list(session),
        (Prompt::Afterwards, _) => vec![questions::SLIP.into()],
        _ => situation(),
    };
    let round = || protocol::ask("round", None, &["continue", "show"].map(String::from), Some(session));
    Ask::at(prompt, Some(session), protocol::ask_move(session).unwrap_or_else(round), lines)
}
