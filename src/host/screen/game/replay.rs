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
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::Tone;

pub struct Replay {
    whole: Session,
    /// After each turn, how many moves have been made. The first is the start, with none.
    stops: Vec<usize>,
    turn: usize,
    stage: Stage,
    pace: Pace,
    /// When the turn that is being acted out goes on.
    due: Option<Instant>,
    is_running: bool,
}

impl Replay {
    pub fn new(language: Language, whole: Session, from_end: bool, pace: Pace) -> Self {
        let throws = whole.moves().iter().enumerate();
        let throws = throws.filter(|(_, played)| played.action.throw().is_some());
        let mut stops: Vec<usize> = [0].into_iter().chain(throws.skip(1).map(|(index, _)| index)).collect();
        stops.extend(Some(whole.moves().len()).filter(|&moves| moves > 0));
        let turn = if from_end { stops.len() - 1 } else { 0 };
        let stage = Stage::new(language, whole.after(stops[turn]));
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
        let round_of = |turn: usize| self.whole.moves().get(self.stops[turn]).map(|next| next.round);
        let mut rounds = (1..self.stops.len()).filter(|&turn| round_of(turn) != round_of(turn - 1));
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
        let (view, scene, language) = (self.stage.view(), &self.stage.scene, self.stage.language);
        let outcome = view.session.game().outcome();
        let text = match (self.due.is_none() && self.turn == self.last_turn(), outcome) {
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
        let aside = say!(language, screen_replay_place, turn = self.turn, turns = self.last_turn());
        let panel = Panel { seat, text: Vec::from_iter(text), buttons, marked: None, aside };
        self.stage.draw(canvas, panel, InHand::Card, controls::IN_REPLAY);
    }

    fn last_turn(&self) -> usize {
        self.stops.len() - 1
    }

    fn play_turn(&mut self, now: Instant) {
        if self.turn == self.last_turn() {
            self.is_running = false;
            self.stage.read(Control::Report.key());
            return;
        }
        self.turn += 1;
        self.stage.session = self.whole.after(self.stops[self.turn]);
        self.stage.turn_to_board();
        self.due = Some(now);
        // A game that was finished before its first round has a shorter story at its end than at its start.
        if self.pace == Pace::Instant || self.stage.session.story().len() < self.stage.scene.told {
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
