//! The keys that belong to the screen rather than to a question, as its last row and its help name them.

use super::key::Key;
use crate::engine::Seat;
use crate::view::table::Board;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{HOUSE, Line, Tone, owner_mark, sentences, token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Help,
    Undo,
    Hint,
    Show,
    Log,
    Rules,
    Finish,
    Report,
    Leave,
    Squares,
    AlongTrack,
    OneThrow,
    Answer,
    Mark,
    Scroll,
    Page,
    Ends,
    Close,
    Choose,
    Change,
    Open,
    Start,
    Next,
    Back,
    NextTurn,
    LastTurn,
    Run,
    Pause,
    Rounds,
    WholeGame,
}

use Control::*;

pub const ON_A_SHEET: &[Control] = &[Close, Scroll, Page, Ends, Leave];
pub const IN_CELEBRATION: &[Control] = &[Undo, Leave];
pub const IN_REPLAY: &[Control] = &[Help, Rounds, WholeGame, Show, Log, Leave];
pub const IN_PLAY: &[Control] = &[Help, Undo, Hint, Show, Log, Squares, Rules, Finish, Leave];
pub const BESIDE_MENU: &[Control] = &[OneThrow, Help, Undo, Log, Finish, Leave];

impl Control {
    /// [`Key::Other`] for one that has several.
    pub fn key(self) -> Key {
        match self {
            Help => Key::Char('?'),
            Undo => Key::Char('u'),
            Hint => Key::Char('h'),
            Show => Key::Char('v'),
            Log => Key::Char('l'),
            Rules => Key::Char('r'),
            Finish => Key::Char('f'),
            Report => Key::Char('g'),
            Leave => Key::Char('q'),
            OneThrow | Run | Pause => Key::Char(' '),
            Answer | Open | Start | Next => Key::Enter,
            Close | Back => Key::Escape,
            NextTurn => Key::Right,
            LastTurn => Key::Left,
            Squares | AlongTrack | Scroll | Choose | Mark | Change | Page | Rounds | Ends | WholeGame => Key::Other,
        }
    }

    /// What is printed on its keys.
    pub fn cap(self) -> String {
        match self {
            Squares | AlongTrack | Scroll | Choose => "↑↓".to_owned(),
            Mark | Change => "←→".to_owned(),
            Page | Rounds => "PgUp PgDn".to_owned(),
            Ends | WholeGame => "Home End".to_owned(),
            _ => self.key().cap(),
        }
    }

    /// What it does in a word, and for those that a help lists, in full.
    pub fn words(self, language: Language) -> (String, String) {
        let brief = |brief| (brief, String::new());
        match self {
            Help => (say!(language, key_help), say!(language, meaning_help)),
            Undo => (say!(language, key_undo), say!(language, meaning_undo)),
            Hint => (say!(language, key_hint), say!(language, meaning_hint)),
            Show => (say!(language, key_show), say!(language, meaning_show)),
            Log => (say!(language, key_log), say!(language, key_log_meaning)),
            Rules => (say!(language, key_rules), say!(language, meaning_rules)),
            Finish => (say!(language, key_finish), say!(language, meaning_finish)),
            Report => (say!(language, key_report), say!(language, key_report_meaning)),
            Leave => (say!(language, key_leave), say!(language, key_leave_meaning)),
            Squares => (say!(language, key_squares), say!(language, key_squares_meaning)),
            AlongTrack => (say!(language, key_track), say!(language, key_track_meaning)),
            OneThrow => (say!(language, key_one_throw), say!(language, key_one_throw_meaning)),
            Answer => (String::new(), say!(language, key_answer_meaning)),
            Mark => (String::new(), say!(language, key_mark_meaning)),
            Scroll => brief(say!(language, key_scroll)),
            Page => brief(say!(language, key_page)),
            Ends => brief(say!(language, key_ends)),
            Close => brief(say!(language, key_close)),
            Choose => brief(say!(language, key_choose)),
            Change => brief(say!(language, key_change)),
            Open => brief(say!(language, key_open)),
            Start => brief(say!(language, key_start)),
            Next => brief(say!(language, key_next)),
            Back => brief(say!(language, key_back)),
            NextTurn => (say!(language, key_next_turn), say!(language, key_next_turn_meaning, key = Answer.cap())),
            LastTurn => (say!(language, key_last_turn), say!(language, key_last_turn_meaning)),
            Run => (say!(language, key_run), say!(language, key_run_meaning)),
            Pause => brief(say!(language, key_pause)),
            Rounds => (say!(language, key_rounds), say!(language, key_rounds_meaning)),
            WholeGame => (say!(language, key_whole_game), say!(language, key_whole_game_meaning)),
        }
    }
}

/// `answers` are the open question's keys, with their meanings.
pub fn play_help(language: Language, board: &Board, has_menu: bool, answers: Vec<(String, String)>) -> Vec<Line> {
    let own: &[Control] = if has_menu { &[OneThrow] } else { &[Hint, Show, Rules] };
    let mut lines = help(language, board, answers, &[own, &[Answer, Mark, Log, Undo, Finish, Report, Leave]].concat());
    lines.push(Tone::Aside.line(say!(language, screen_motion_note, flag = "--no-motion")));
    lines.push(Tone::Aside.line(say!(language, screen_reader_note, command = "pasa --plain")));
    lines
}

pub fn replay_help(language: Language, board: &Board) -> Vec<Line> {
    help(language, board, Vec::new(), &[NextTurn, LastTurn, Run, Rounds, WholeGame, Show, Log, Rules, Report, Leave])
}

fn help(language: Language, board: &Board, mut rows: Vec<(String, String)>, controls: &[Control]) -> Vec<Line> {
    let [token, owner, house] = [token(Seat::First), owner_mark(Seat::First), HOUSE].map(String::from);
    let (look, legend) = match board {
        Board::Ring { legend, .. } => {
            (Squares, sentences([Some(say!(language, screen_ring_legend, token, owner, house)), legend.clone()]))
        }
        Board::Track(_) => (AlongTrack, say!(language, screen_track_legend)),
    };
    rows.extend([look].iter().chain(controls).map(|control| (control.cap(), control.words(language).1)));
    let rows = rows.into_iter().map(|(cap, meaning)| format!("{cap:<11}{meaning}").into());
    rows.chain(["".into(), legend.into()]).collect()
}
