//! What the full screen says, beyond what it shares with the line mode.

pub mod keys;

use super::{count, list, percent, status, story};
use crate::bots::Level;
use crate::edition::GameKind;
use crate::rules::business::{Choice, Deck, Position, Question};
use crate::rules::{Face, Rupees, Seat};
use crate::session::{Business, Session};

pub const NO_TERMINAL: &str = "The full screen needs a terminal that can be drawn on, for both input and output. \
                               Leave out --tui to play line by line.";

pub fn too_small((width, height): (u16, u16), (least_width, least_height): (u16, u16)) -> String {
    format!(
        "The window is too small: {width}×{height}. Make it {least_width}×{least_height} or more. \
         Nothing is lost, and q leaves."
    )
}

// The start screens.

pub const TAGLINE: &str = "two board games for the family";
pub const NAME_TIP: &str = "Type a name. ← and → seat a person, the computer or no one.";
pub const RUNNER_TIP: &str = "Type a name. ← and → fill or empty the third and fourth seats.";
pub const SEATS_TIP: &str = "Who throws first, and who follows.";
pub const DICE_TIP: &str = "With your own dice, you throw them and type what they show.";
pub const START_TIP: &str = "Otherwise each player waits on Start for a high throw.";
pub const FINE_TIP: &str = "What it costs to land on an unsold site and not buy it.";
pub const LIMIT_TIP: &str = "After that many rounds the highest net worth wins. Type a number, or use ← and →.";
pub const NAME_WANTED: &str = "(type a name, if you like)";
pub const EMPTY_SEAT: &str = "no one";
pub const START_GAME: &str = "Start the game";

/// The name of a person who gives none. Race puts "Player" before it.
pub fn nickname(seat: Seat) -> &'static str {
    ["Tiger", "Peacock", "Elephant", "Mongoose"][seat.index()]
}

/// A seat's label.
pub fn player(seat: Seat) -> String {
    format!("Player {}", seat.index() + 1)
}

pub fn computer(level: Level) -> String {
    format!("the computer, {}", level.key())
}

pub fn computer_tip(level: Level) -> String {
    format!("It {}. Type a name to seat a person instead.", super::level_blurb(level))
}

pub fn edition_tip(blurb: &str) -> String {
    format!("This edition: {blurb}.")
}

// The table.

pub const HOUSE: char = '⌂';
pub const NOT_SAVED: &str = "Not being saved";
pub const WORTH: &str = "worth";
pub const START_LINE: &str = "Start";
pub const GOAL: &str = "Goal";

pub const HELP_TITLE: &str = "Keys";
pub const HINT_TITLE: &str = "Hint";
pub const LOG_TITLE: &str = "The game so far";
pub const RULES_TITLE: &str = "Rules";

pub fn show_title(game: GameKind) -> &'static str {
    if game == GameKind::Race { "Player statistics" } else { "Show" }
}

/// The hollow twin of a player's token, which marks what they own.
pub fn owner_mark(seat: Seat) -> char {
    ['○', '△', '□', '◇'][seat.index()]
}

pub fn jump(from: u32, to: u32) -> String {
    format!("{}{to}", if to < from { '↓' } else { '↑' })
}

pub fn jump_origin(from: u32) -> String {
    format!("from {from}")
}

/// "Round 3", or "Round 3 of 30".
pub fn round(session: &Session, round: u32) -> String {
    let limit = session.edition().board().map(|board| board.rules().max_rounds).filter(|&limit| limit > 0);
    format!("Round {}{}", round.max(1), limit.map_or(String::new(), |limit| format!(" of {limit}")))
}

/// "+₹1,500".
pub fn change(amount: Rupees, is_gain: bool) -> String {
    format!("{}{amount}", if is_gain { '+' } else { '−' })
}

/// What keeps a player out of the game, in as few letters as can be.
pub fn absence(game: &Business, seat: Seat) -> Option<&'static str> {
    let player = game.state.player(seat);
    if player.misses_turn { Some("sits out") } else { status::hindrance(game, seat).filter(|_| player.started) }
}

/// "○ 3 sites".
pub fn holdings(game: &Business, seat: Seat) -> String {
    format!("{} {}", owner_mark(seat), count(game.state.player(seat).sites.len(), "site"))
}

pub fn landing_chance(share: f64) -> (&'static str, String) {
    ("Landing chance", percent(share))
}

/// The last line of a title card; none for a square that is no site.
pub fn ownership(session: &Session, game: &Business, site: Position) -> Option<String> {
    let house = if game.state.has_house(site) { format!("{HOUSE} ") } else { String::new() };
    let owned = game.state.owner(site).map(|owner| format!("{} {house}{}", owner_mark(owner), session.name(owner)));
    game.board.is_site(site).then(|| owned.unwrap_or("unsold".to_owned()))
}

pub fn card_total(total: u8) -> String {
    format!("for a throw of {total}")
}

/// "12 to 29 of 240", for the rows of a long text that are in view.
pub fn rows_in_view(first: usize, last: usize, rows: usize) -> String {
    format!("{first} to {last} of {rows}")
}

// Questions.

pub const SKIP: &str = "any key skips";
pub const CLOSES: &str = "close this page";
pub const GO_ON: &str = "Go on";
pub const SELL_A_SITE: &str = "Sell";
pub const KEEP_ALL: &str = "Sell nothing";
pub const GO_BACK: &str = "Go back";
pub const DONE: &str = "Done";
pub const FINISH_NOW: &str = "Finish now";
pub const PLAY_ON: &str = "Play on";
pub const PLAY_AGAIN: &str = "New game";
pub const SEE_REPORT: &str = "Report";
pub const GO_AWAY: &str = "Leave";
pub const ASK_TO_FINISH: &str = "End the game now? Whoever is ahead wins.";
pub const NO_SUCH_KEY: &str = "That key does nothing here. Press ? for those that do.";
pub const NO_REPORT_YET: &str = "The report comes when the game is over. Press f to end it now.";
pub const READ_THE_CARD: &str = "The card comes first. Press Enter when it has been read.";
pub const SALE_HEADINGS: [&str; 3] = ["Site", "Raises", "Still short"];
pub const CASH_AFTER: &str = "Cash then";
pub const COVERED: &str = "covered";
pub const START_OF_STORY: &str = "This is the start of the game.";

/// "Enter: Buy Delhi".
pub fn enter_does(what: &str) -> String {
    format!("{}: {what}", keys::ENTER)
}

pub fn drew(name: &str, deck: Deck) -> String {
    format!("{name} draws a {} card.", story::deck(deck))
}

pub fn which_site(name: &str, cash: Rupees) -> String {
    format!("{name} has {cash}. Which site is to be sold?")
}

/// The faces given so far, and a gap for each that is missing.
pub fn faces_given(faces: &[Face], needed: usize) -> String {
    let shown = (0..needed).map(|index| faces.get(index).map_or("_".to_owned(), |face| face.pips().to_string()));
    list(shown, "and")
}

pub const DICE_ARE_GIVEN: &str = "Every die has its number. Press Enter, or Backspace to correct one.";

/// Why a move is no answer to the open question.
pub fn not_now(session: &Session, choice: Choice) -> &'static str {
    match (session.game().asked().map(|(_, question)| question), choice) {
        (None, _) => "The game is over.",
        (Some(Question::Debt(_)), _) => "The debt comes first: pick a site to sell.",
        (Some(Question::Throw), Choice::Buy | Choice::Decline | Choice::Build | Choice::Skip) => {
            "Nothing is on offer: you buy and build only where a throw has just brought you."
        }
        (Some(_), _) => "That does not answer this question. Its answers are below.",
    }
}

/// "Turn 12 of 140".
pub fn replay_place(turn: usize, turns: usize) -> String {
    format!("Replay: turn {turn} of {turns}")
}
