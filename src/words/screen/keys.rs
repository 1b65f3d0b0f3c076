//! The keys of the full screen, as its last row and its help name them.

use super::{HOUSE, jump, owner_mark};
use crate::edition::GameKind;
use crate::rules::Seat;
use crate::words::{Line, Tone, token};

/// A key: what is printed on it, what it does in a word, and what it does in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub cap: &'static str,
    pub brief: &'static str,
    pub meaning: &'static str,
}

const fn control(cap: &'static str, brief: &'static str, meaning: &'static str) -> Control {
    Control { cap, brief, meaning }
}

pub const ENTER: &str = "Enter";
pub const ESCAPE: &str = "Esc";
pub const SPACE: &str = "Space";

pub const HELP: Control = control("?", "help", "this list");
pub const UNDO: Control = control("u", "undo", "take back the last move");
pub const HINT: Control = control("h", "hint", "the best move, and the chance of winning");
pub const SHOW: Control = control("v", "show", "view everyone's figures in full");
pub const LOG: Control = control("l", "log", "all that has happened, back to the first turn");
pub const RULES: Control = control("r", "rules", "the rules of this game");
pub const FINISH: Control = control("f", "finish", "end the game now; whoever is ahead wins");
pub const REPORT: Control = control("g", "report", "the closing report, once the game is over");
pub const LEAVE: Control = control("q", "leave", "leave; a saved game can be resumed");
pub const SQUARES: Control = control("↑↓", "squares", "look at each square's title card, or click a square");
pub const ALONG_TRACK: Control = control("↑↓", "track", "look along a track that is too long for the window");
pub const ONE_THROW: Control = control(SPACE, "throw one die", "throw for the next player only");
pub const ANSWER: Control = control(ENTER, "answer", "give the answer that is marked");
pub const MARK: Control = control("←→", "mark", "mark another answer; its own key or a click gives it at once");
pub const SELL: Control = control("s", "sell", "pick a site to sell");
pub const MENU: Control = control("1-5", "menu", "choose from the menu");

pub const SCROLL: Control = control("↑↓", "scroll", "");
pub const PAGE: Control = control("PgUp PgDn", "page", "");
pub const ENDS: Control = control("Home End", "first, last", "");
pub const CLOSE: Control = control(ESCAPE, "close", "");
pub const CHOOSE: Control = control("↑↓", "choose", "");
pub const CHANGE: Control = control("←→", "change", "");
pub const OPEN: Control = control(ENTER, "open", "");
pub const START: Control = control(ENTER, "start the game", "");
pub const NEXT_SEAT: Control = control(ENTER, "next", "");
pub const BACK: Control = control(ESCAPE, "go back", "");

pub const NEXT_TURN: Control = control("→", "Next turn", "play the next turn; Enter does too");
pub const LAST_TURN: Control = control("←", "Back", "go back a turn");
pub const RUN: Control = control(SPACE, "Play", "play on without stopping, or stop");
pub const PAUSE: Control = control(SPACE, "Pause", "");
pub const ROUNDS: Control = control("PgUp PgDn", "round", "go back or on by a round");
pub const WHOLE_GAME: Control = control("Home End", "start, end", "go to the start or the end");

pub const ON_A_SHEET: [Control; 5] = [CLOSE, SCROLL, PAGE, ENDS, LEAVE];
pub const IN_REPLAY: [Control; 6] = [HELP, ROUNDS, WHOLE_GAME, SHOW, LOG, LEAVE];

pub fn in_play(game: GameKind) -> &'static [Control] {
    match game {
        GameKind::Business => &[HELP, UNDO, HINT, SHOW, LOG, SQUARES, RULES, FINISH, LEAVE],
        GameKind::Race => &[ONE_THROW, HELP, UNDO, LOG, FINISH, LEAVE],
    }
}

pub fn play_help(game: GameKind) -> Vec<Line> {
    let own: &[Control] = match game {
        GameKind::Business => &[SELL, SQUARES, HINT, SHOW, RULES],
        GameKind::Race => &[MENU, ONE_THROW, ALONG_TRACK],
    };
    let notes = [
        "A key skips the motion and answers nothing; --no-motion turns it off.",
        "For a screen reader, pasa --plain plays the same games line by line.",
    ];
    let mut lines = help(game, &[&[ANSWER, MARK], own, &[LOG, UNDO, FINISH, REPORT, LEAVE]].concat());
    lines.extend(notes.map(|note| Tone::Aside.line(note)));
    lines
}

pub fn replay_help(game: GameKind) -> Vec<Line> {
    let look = if game == GameKind::Race { ALONG_TRACK } else { SQUARES };
    help(game, &[NEXT_TURN, LAST_TURN, RUN, ROUNDS, WHOLE_GAME, look, SHOW, LOG, RULES, REPORT, LEAVE])
}

fn help(game: GameKind, controls: &[Control]) -> Vec<Line> {
    let keys = controls.iter().map(|control| format!("{:<11}{}", control.cap, control.meaning).into());
    let (piece, owner, penalty, ladder) = (token(Seat::First), owner_mark(Seat::First), jump(11, 6), jump(1, 38));
    let legend = match game {
        GameKind::Business => {
            format!("{piece} is a player, {owner} their site and {HOUSE} a house. A price means unsold.")
        }
        GameKind::Race => format!("{penalty} is a penalty square that leads to 6, and {ladder} a ladder to 38."),
    };
    keys.chain(["".into(), legend.into()]).collect()
}
