//! Why something was not done, and the way out.

use super::{count, did_you_mean, list, quote};
use crate::answers::{MAX_LINE, Misread};
use crate::bots::Level;
use crate::names::{self, BadText};
use crate::rules::business::Illegal;
use crate::session::{BadSeating, Refusal, Session};

/// `session` is none only before there is a game.
pub fn misread(session: Option<&Session>, misread: &Misread) -> String {
    match misread {
        Misread::NotText => "That line is not UTF-8 text. Please type it again.".to_owned(),
        Misread::TooLong => format!("That line is over {}. Please type a shorter one.", count(MAX_LINE as u64, "byte")),
        Misread::Unknown { typed, nearest: None } => {
            format!("{} is not an answer here. Type help to see what is.", quote(typed))
        }
        Misread::Unknown { typed, nearest } => {
            format!("{} is not an answer here.{}", quote(typed), did_you_mean(nearest.as_ref()))
        }
        Misread::Ambiguous { typed, candidates } => {
            format!("{} could mean {}. Type a little more.", quote(typed), list(candidates, "or"))
        }
        Misread::TypeInFull(word) => format!("If you mean \"{word}\", type it in full."),
        Misread::NotNow(word) => format!("\"{word}\" does not answer this question. Type help to see what does."),
        Misread::UnknownSite { typed, nearest: None } => {
            format!("You have no site called {}.{}", quote(typed), session.map(own_sites).unwrap_or_default())
        }
        Misread::UnknownSite { typed, nearest } => {
            format!("You have no site called {}.{}", quote(typed), did_you_mean(nearest.as_ref()))
        }
        Misread::NotAmong(words) => format!("That is not one of the choices. Type {}.", list(words, "or")),
        Misread::NothingToSell => "You have no site that can be sold now.".to_owned(),
        Misread::SiteNeeded => format!("Name the site after \"sell\".{}", session.map(own_sites).unwrap_or_default()),
        Misread::Number { most: 1 } => "The only number here is 1.".to_owned(),
        Misread::Number { most } => format!("That is not one of the choices. Type a number from 1 to {most}."),
        Misread::Faces { needed: 1 } => "Type what the die shows: one number from 1 to 6.".to_owned(),
        Misread::Faces { .. } => "Type what each die shows: two numbers from 1 to 6, such as 3 4.".to_owned(),
        Misread::Value(expected, why) => {
            let (problem, cure) = super::mistakes::bad_value(*expected, *why);
            format!("Sorry, {problem}; {cure}.")
        }
        Misread::Name(why) => bad_name(*why),
        Misread::Illegal(why) => session.map(|session| illegal(session, *why)).unwrap_or_default(),
    }
}

fn own_sites(session: &Session) -> String {
    let sites = crate::answers::sellable(session.game());
    match session.edition().board().filter(|_| !sites.is_empty()) {
        Some(board) => format!(" You can sell {}.", list(sites.iter().map(|&site| board.name(site)), "or")),
        None => String::new(),
    }
}

pub fn illegal(session: &Session, why: Illegal) -> String {
    let name = |site| session.edition().board().map_or("That site", |board| board.name(site));
    match why {
        Illegal::GameOver => "The game is over.".to_owned(),
        Illegal::NotNow => "That move cannot be made now.".to_owned(),
        Illegal::ShortOfCash { by } => format!("You are {by} short. Sell something first, or say no."),
        Illegal::NotOwned(site) => format!("{} is not yours to sell.{}", name(site), own_sites(session)),
        Illegal::UnderOffer(city) => format!("{} cannot be sold while a house is offered on it.", name(city)),
    }
}

pub fn refusal(session: &Session, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(why) => illegal(session, *why),
        Refusal::FacesNeeded => "This game uses real dice. Say what they show.".to_owned(),
        Refusal::FacesNotWanted => "In this game the program throws the dice.".to_owned(),
        Refusal::NothingToUndo => NOTHING_TO_UNDO.to_owned(),
        Refusal::Overtaken => "The game has moved on in the meantime.".to_owned(),
        Refusal::NotStored(cause) => {
            format!("The move could not be saved ({}), so it was not made. Try again.", super::saves::cause(cause))
        }
    }
}

pub const NOTHING_TO_UNDO: &str = "There is nothing to undo: no one has made a move yet.";

pub fn bad_name(why: BadText) -> String {
    match why {
        BadText::Blank => "A name cannot be blank. Type at least one letter.".to_owned(),
        BadText::TooLong { most } => format!("A name has at most {most} characters. Type a shorter one."),
        BadText::Control(control) => {
            format!("A name cannot hold the control character U+{:04X}. Type it without.", u32::from(control))
        }
    }
}

pub fn bad_seating(why: BadSeating) -> String {
    match why {
        BadSeating::Name(why) => bad_name(why),
        BadSeating::Count { least, most, found } if least == most => {
            format!("This game takes exactly {most} players, not {found}. The house rule \"players\" changes that.")
        }
        BadSeating::Count { least, most, found } => format!("This game takes {least} to {most} players, not {found}."),
        BadSeating::LoneBot => "One bot has no one to play with. Add a player or another bot.".to_owned(),
        BadSeating::BotInRace => "Bots play only Business: Race has nothing to decide. Give names instead.".to_owned(),
    }
}

pub fn unknown_level(typed: &str) -> String {
    let levels = Level::ALL.map(Level::key);
    format!(
        "There is no {} bot.{} The levels are {}.",
        quote(typed),
        did_you_mean(names::nearest(typed, levels)),
        list(levels, "and")
    )
}
