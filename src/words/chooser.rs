//! What choosers and set-up screens say.

use super::{list, rulebook};
use crate::bots::Level;
use crate::edition::Rule;

pub const WELCOME: &str = "pasa: two board games";
pub const FAMILY: &str = "Business for families";
pub const FAMILY_BLURB: &str = "quicker, no fines, and buying pays";
pub const PHONES: &str = "Play on phones";
pub const PHONES_BLURB: &str = "everyone on your network scans a code and joins";
pub const CONTINUE: &str = "Continue";

pub const EDITION: &str = "Edition";
pub const BOTS: &str = "Computer players";
pub const SEATS: &str = "Seats";
pub const DICE: &str = "Dice";
pub const ALL_START_AT_ONCE: &str = "Everyone starts at once";

pub const START: &str = "Start";
pub const BACK: &str = "Go back";
pub const ADD_BOT: &str = "Add a computer player";
pub const NO_BOTS: &str = "remove them all";

/// "1 to 4 [Enter: continue]".
pub fn cue(items: usize, usual: Option<&str>) -> String {
    format!("1 to {items}{}", usual.map_or(String::new(), |usual| format!(" [Enter: {}]", usual.to_lowercase())))
}

pub fn number_cue(rule: Rule) -> String {
    format!("{} [Enter: no change]", rulebook::label(rule))
}

pub fn yes_or_no(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

pub fn bots(levels: &[Level]) -> String {
    if levels.is_empty() {
        "one, if you are alone".to_owned()
    } else {
        list(levels.iter().map(|level| level.key()), "and")
    }
}

pub fn seats(by_lot: bool) -> &'static str {
    if by_lot { "drawn by lot" } else { "in the order given" }
}

pub fn dice(real: bool) -> &'static str {
    if real { "your own, and pasa keeps the score" } else { "thrown by pasa" }
}

pub fn fine(on_cities: bool, on_services: bool) -> &'static str {
    match (on_cities, on_services) {
        (false, _) => "none",
        (true, false) => "on cities",
        (true, true) => "on cities and services",
    }
}
