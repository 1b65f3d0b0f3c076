//! The dialogue of Race, around its menu.

use super::console::Ask;
use super::{Console, Halt, looks};
use crate::answers::{self, Command, Look, MenuItem, Prompt};
use crate::protocol;
use crate::rules::business::Choice;
use crate::session::{Plan, Session, Waiting};
use crate::words::{Line, Tone, questions, saves};

pub fn play(console: &mut Console, mut plan: Plan, current: &mut Option<Session>) -> Result<(), Halt> {
    let is_running = |session: &Session| session.game().outcome().is_none();
    // A game that was left in the middle of a round of real dice was asking for one of them.
    if let Some(session) = current.as_mut().filter(|session| session.dice().real && is_running(session))
        && !session.game().is_between_rounds()
    {
        play_round(console, session)?;
    }
    loop {
        console.gap()?;
        let running = current.as_ref().is_some_and(is_running);
        let command = console
            .ask(&menu(current.as_ref(), console.width()), current.as_ref(), |typed| answers::menu(typed, running))?;
        let look = match (command, current.as_mut()) {
            (Command::Menu(MenuItem::NewGame), _) => {
                new_game(console, &mut plan, current)?;
                continue;
            }
            (Command::Menu(MenuItem::PlayRound), session) => {
                match session {
                    Some(session) if running => play_round(console, session)?,
                    Some(_) => console.error(questions::RACE_IS_OVER)?,
                    None => console.error(questions::NO_RACE_YET)?,
                }
                continue;
            }
            (Command::Undo, Some(session)) => {
                console.undo(session)?;
                console.text(&looks::board(session, console.width()))?;
                continue;
            }
            (Command::Menu(MenuItem::Statistics) | Command::Undo, _) => Look::Show,
            (Command::Menu(MenuItem::Instructions), _) => Look::Rules,
            (Command::Look(look), _) => look,
            _ => return Err(Halt::Left),
        };
        looks::look(console, look, Prompt::Menu, &plan.edition, current.as_ref())?;
    }
}

fn menu(session: Option<&Session>, width: usize) -> Ask {
    let options: Vec<String> = (1..=MenuItem::ALL.len()).map(|number| number.to_string()).collect();
    let items =
        options.iter().zip(MenuItem::ALL).map(|(number, item)| format!("{number} {}", questions::menu_item(item)));
    let items: Vec<String> = items.collect();
    let in_a_row = items.join("   ");
    let lines =
        if in_a_row.len() <= width { vec![in_a_row.into()] } else { items.into_iter().map(Line::from).collect() };
    Ask::at(Prompt::Menu, session, protocol::ask("menu", None, &options, session), lines)
}

fn new_game(console: &mut Console, plan: &mut Plan, current: &mut Option<Session>) -> Result<(), Halt> {
    let entrants = console.ask_names(*plan.edition.players().end(), current.as_ref())?;
    if let Some(mut last) = current.take() {
        plan.dice = last.dice().clone();
        let news = last.catch_up();
        console.news(&last, news)?;
        if let Some(farewell) = last.save_path().and_then(|_| saves::farewell(&last)) {
            console.aside(&farewell)?;
        }
    }
    let (session, news) = plan.start(&entrants).expect("the number of players and their names have been checked");
    let session = current.insert(session);
    console.open(session, news)?;
    Ok(console.text(&looks::board(session, console.width()))?)
}

/// Throws for everyone who has yet to throw in this round.
fn play_round(console: &mut Console, session: &mut Session) -> Result<(), Halt> {
    loop {
        let moved = match session.waiting() {
            Waiting::Person(seat, _) if session.dice().real => {
                let understand = |typed: &str| answers::command(typed, Prompt::Dice, session);
                match console.ask(&Ask::dice(session, seat), Some(session), understand)? {
                    Command::Faces(faces) => session.throw_real(faces),
                    Command::Finish => session.finish(),
                    Command::Undo if session.game().is_between_rounds() => {
                        return Ok(console.event("undo", &[Tone::Card.line(questions::THROW_CANCELLED)])?);
                    }
                    Command::Undo => return Ok(console.undo(session)?),
                    Command::Look(look) => {
                        looks::look(console, look, Prompt::Dice, session.edition(), Some(session))?;
                        continue;
                    }
                    _ => return Err(Halt::Left),
                }
            }
            Waiting::Bot => session.play_bot(),
            _ => session.play(Choice::Throw),
        };
        console.outcome(moved, session)?;
        let outcome = session.game().outcome();
        if outcome.is_some() || session.game().is_between_rounds() {
            console.text(&looks::board(session, console.width()))?;
            return Ok(outcome.map_or(Ok(()), |outcome| console.end(session, outcome))?);
        }
    }
}
