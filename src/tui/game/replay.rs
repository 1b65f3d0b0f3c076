//! Stepping through a saved game, forwards and back.

use std::time::Instant;

use super::Motion;
use super::sheet::Topic;
use super::stage::Stage;
use super::table::Handling;
use crate::rules::business::Choice;
use crate::session::{Action, Session};
use crate::tui::app::{Afterwards, Exit};
use crate::tui::canvas::Canvas;
use crate::tui::key::{Key, Press};
use crate::tui::scene;
use crate::tui::views::log;
use crate::tui::views::panel::{Button, Panel};
use crate::words::screen::{self, keys};
use crate::words::{Tone, closing, saves};

pub struct Replay {
    whole: Session,
    /// After each turn, how many moves have been made. The first is the start, with none.
    stops: Vec<usize>,
    turn: usize,
    stage: Stage,
    motion: Motion,
    /// When the turn that is being acted out goes on.
    due: Option<Instant>,
    is_running: bool,
}

impl Replay {
    pub fn new(whole: Session, from_end: bool, motion: Motion) -> Self {
        let throws = whole.moves().iter().enumerate();
        let throws = throws.filter(|(_, made)| matches!(made.action, Action::Answer { choice: Choice::Throw, .. }));
        let mut stops: Vec<usize> = [0].into_iter().chain(throws.skip(1).map(|(index, _)| index)).collect();
        stops.extend(Some(whole.moves().len()).filter(|&moves| moves > 0));
        let turn = if from_end { stops.len() - 1 } else { 0 };
        let stage = Stage::new(whole.after(stops[turn]));
        Self { whole, stops, turn, stage, motion, due: None, is_running: false }
    }

    pub fn due(&self) -> Option<Instant> {
        self.due.filter(|_| self.stage.sheet.is_none())
    }

    pub fn tick(&mut self, now: Instant) {
        let beat = self.stage.scene.advance(&self.stage.session);
        self.due = beat.map(|beat| now + beat.pause);
        if self.due.is_none() && self.is_running {
            self.play_turn(now);
        }
    }

    pub fn press(&mut self, Press { key, at, .. }: Press) -> Option<Exit> {
        if self.stage.read(key) || self.stage.look(key) {
            return None;
        }
        let round_of = |turn: usize| self.whole.moves().get(self.stops[turn]).map(|next| next.round);
        let mut rounds = (1..self.stops.len()).filter(|&turn| round_of(turn) != round_of(turn - 1));
        match key {
            _ if key == Key::of(keys::LEAVE) => return Some(Exit::Close(Afterwards::Nothing)),
            _ if key == Key::of(keys::HELP) => {
                self.stage.toggle(Topic::Help(keys::replay_help(self.whole.edition().game())))
            }
            Key::Char(' ') if self.is_running => self.go_to(self.turn),
            Key::Char(' ') => {
                self.is_running = true;
                self.due.get_or_insert(at);
            }
            Key::Right | Key::Enter if self.due.is_some() => self.go_to(self.turn),
            Key::Right | Key::Enter => self.play_turn(at),
            Key::Left => self.go_to(self.turn.saturating_sub(1)),
            Key::PageUp => self.go_to(rounds.rfind(|&turn| turn < self.turn).unwrap_or(0)),
            Key::PageDown => self.go_to(rounds.find(|&turn| turn > self.turn).unwrap_or(self.turn)),
            Key::Home => self.go_to(0),
            Key::End => self.go_to(self.last_turn()),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Stage { session, scene, .. } = &self.stage;
        let text = match (self.due.is_none() && self.turn == self.last_turn(), session.game().outcome()) {
            (true, Some(outcome)) => Some(Tone::Heading.line(closing::headline(session, outcome))),
            (true, None) => Some(saves::UNFINISHED.into()),
            _ if self.turn == 0 => Some(screen::START_OF_STORY.into()),
            _ => log::caption(session, scene),
        };
        let run = if self.is_running { keys::PAUSE } else { keys::RUN };
        let mut buttons = Vec::from(
            [keys::LAST_TURN, keys::NEXT_TURN, run].map(|control| Button::new(Key::of(control), control.brief)),
        );
        buttons.extend(session.game().outcome().map(|_| Button::new(Key::of(keys::REPORT), screen::SEE_REPORT)));
        let (seat, aside) =
            (scene.dice.as_ref().map(|dice| dice.thrower), screen::replay_place(self.turn, self.last_turn()));
        let panel = Panel { seat, text: Vec::from_iter(text), buttons, marked: None, aside };
        self.stage.draw(canvas, panel, Handling::Card, &keys::IN_REPLAY);
    }

    fn last_turn(&self) -> usize {
        self.stops.len() - 1
    }

    fn play_turn(&mut self, now: Instant) {
        if self.turn == self.last_turn() {
            self.is_running = false;
            self.stage.read(Key::of(keys::REPORT));
            return;
        }
        self.turn += 1;
        self.stage.session = self.whole.after(self.stops[self.turn]);
        self.stage.turn_to_board();
        self.due = Some(now);
        // A game that was finished before its first round has a shorter story at its end than at its start.
        if self.motion == Motion::Off || self.stage.session.story().len() < self.stage.scene.told {
            self.stage.cut_to_present();
            self.due = self.is_running.then(|| now + scene::SENTENCE);
        }
    }

    fn go_to(&mut self, turn: usize) {
        (self.turn, self.due, self.is_running) = (turn, None, false);
        self.stage.session = self.whole.after(self.stops[turn]);
        self.stage.cut_to_present();
    }
}
