//! Stepping through a saved game, forwards and back.

use std::time::Instant;

use super::layout::InHand;
use super::overlay::Topic;
use super::stage::Stage;
use crate::host::screen::canvas::Canvas;
use crate::host::screen::controls::{self, Control};
use crate::host::screen::key::{Key, Press};
use crate::host::screen::route::{Afterwards, Exit, Pace};
use crate::host::screen::scene;
use crate::host::screen::views::log;
use crate::host::screen::views::panel::{Button, Panel};
use crate::play::session::Session;
use crate::view::conversation::replay::{Step, Stops};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::Tone;

pub struct Replay {
    whole: Session,
    stops: Stops,
    turn: usize,
    stage: Stage,
    pace: Pace,
    /// When the turn that is being acted out goes on.
    due: Option<Instant>,
    is_running: bool,
}

impl Replay {
    pub fn new(language: Language, whole: Session, from_end: bool, pace: Pace) -> Self {
        let stops = Stops::of(&whole);
        let turn = if from_end { stops.last_turn() } else { 0 };
        let stage = Stage::new(language, whole.after(stops.after(turn).moves));
        Self { whole, stops, turn, stage, pace, due: None, is_running: false }
    }

    pub fn due(&self) -> Option<Instant> {
        self.due.filter(|_| self.stage.overlay.is_none())
    }

    pub fn tick(&mut self, now: Instant) {
        let beat = self.stage.advance();
        self.due = beat.map(|beat| now + beat.pause);
        if self.due.is_none() && self.is_running {
            self.play_turn(now);
        }
    }

    pub fn press(&mut self, Press { key, at, .. }: Press) -> Option<Exit> {
        if self.stage.read(key) || self.stage.look(key) {
            return None;
        }
        match key {
            _ if key == Control::Leave.key() => return Some(Exit::Close(Afterwards::Nothing)),
            _ if key == Control::Help.key() => {
                self.stage.toggle(Topic::Help(controls::replay_help(self.stage.language, &self.stage.board)))
            }
            Key::Char(' ') if self.is_running => self.go_to(self.turn),
            Key::Char(' ') => {
                self.is_running = true;
                self.due.get_or_insert(at);
            }
            Key::Right | Key::Enter if self.due.is_some() => self.go_to(self.turn),
            Key::Right | Key::Enter => self.play_turn(at),
            Key::Left => self.step(Step::TurnBack),
            Key::PageUp => self.step(Step::RoundBack),
            Key::PageDown => self.step(Step::Round),
            Key::Home => self.step(Step::Start),
            Key::End => self.step(Step::End),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (view, scene, language) = (self.stage.view(), &self.stage.scene, self.stage.language);
        let outcome = view.session.game().outcome();
        let text = match (self.due.is_none() && self.turn == self.stops.last_turn(), outcome) {
            (true, Some(outcome)) => Some(Tone::Heading.line(view.headline(outcome))),
            (true, None) => Some(say!(language, replay_unfinished).into()),
            _ if self.turn == 0 => Some(say!(language, screen_start_of_story).into()),
            _ => log::caption(view, scene),
        };
        let controls =
            [Control::LastTurn, Control::NextTurn, if self.is_running { Control::Pause } else { Control::Run }];
        let mut buttons = Vec::from(controls.map(|control| Button::new(control.key(), control.words(language).0)));
        buttons.extend(outcome.map(|_| Button::new(Control::Report.key(), say!(language, prompt_report))));
        let seat = scene.dice.as_ref().map(|dice| dice.thrower);
        let aside = say!(language, screen_replay_place, turn = self.turn, turns = self.stops.last_turn());
        let panel = Panel { seat, text: Vec::from_iter(text), buttons, marked: None, aside };
        self.stage.draw(canvas, panel, InHand::Card, controls::IN_REPLAY);
    }

    fn play_turn(&mut self, now: Instant) {
        if self.turn == self.stops.last_turn() {
            self.is_running = false;
            self.stage.read(Control::Report.key());
            return;
        }
        self.turn = self.stops.step(self.turn, Step::Turn);
        self.stage.session = self.whole.after(self.stops.after(self.turn).moves);
        self.stage.turn_to_board();
        self.due = Some(now);
        // A game that was finished before its first round has a shorter story at its end than at its start.
        if self.pace == Pace::Instant || self.stage.session.story().len() < self.stage.scene.told {
            self.stage.cut_to_present();
            self.due = self.is_running.then(|| now + scene::SENTENCE);
        }
    }

    fn step(&mut self, step: Step) {
        self.go_to(self.stops.step(self.turn, step));
    }

    fn go_to(&mut self, turn: usize) {
        (self.turn, self.due, self.is_running) = (turn, None, false);
        self.stage.session = self.whole.after(self.stops.after(turn).moves);
        self.stage.cut_to_present();
    }
}
