//! The screens without a terminal, and with a clock that the test turns.

mod celebration;
mod motion;
mod playing;
mod sizes;
mod track;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::app::App;
use super::canvas::Canvas;
use super::key::{Key, Press};
use super::route::{Entrance, Pace};
use super::theme::Theme;
use crate::engine::Level;
use crate::engine::dice::Dice;
use crate::engine::edition::{self, Edition, GameKind};
use crate::host::files::saves::Keeping;
use crate::host::plan::Plan;
use crate::play::draft::{Draft, Offer};
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::draw::unspaced;
use crate::view::typing::face_list;
use crate::view::wording::language::Language;

/// Someone at an 80×24 screen.
struct User {
    app: App,
    area: Rect,
    now: Instant,
    has_left: bool,
}

/// `faces` come first; `ask` means real dice.
fn plan(edition: Arc<Edition>, faces: &str) -> Plan {
    let dice = Dice { listed: face_list(faces).unwrap_or_default(), real: faces == "ask", ..Dice::new(1) };
    Plan::new(Draft::new(Offer { board: "any".to_owned(), edition }), dice, Keeping::Nowhere)
}

/// A name that is a level seats that bot.
fn session(plan: &Plan, names: &[&str]) -> Session {
    let player = |name: &&str| Level::named(name).map_or(Player::Person((*name).to_owned()), Player::bot);
    let mut plan = plan.clone();
    plan.draft.seat_all(names.iter().map(player).collect()).unwrap();
    plan.start().unwrap()
}

impl User {
    fn new(entrance: Entrance, pace: Pace) -> Self {
        Self {
            app: App::new(entrance, Language::ENGLISH, pace),
            area: Rect::new(0, 0, 80, 24),
            now: Instant::now(),
            has_left: false,
        }
    }

    fn playing(plan: Plan, names: &[&str], pace: Pace) -> Self {
        let session = session(&plan, names);
        Self::new(Entrance::Play(plan, session), pace)
    }

    /// Asha and Ravi, on the classic board and without motion.
    fn at(game: GameKind, faces: &str) -> Self {
        Self::playing(plan(edition::classic(game), faces), &["Asha", "Ravi"], Pace::Instant)
    }

    fn canvas(&mut self) -> Canvas {
        let mut canvas = Canvas::new(self.area, Theme::Painted, Language::ENGLISH);
        self.app.draw(&mut canvas);
        canvas
    }

    fn rows(&mut self) -> Vec<String> {
        self.canvas().rows().map(|row| row.iter().map(|cell| unspaced(cell.symbol())).collect()).collect()
    }

    fn shows(&mut self, text: &str) -> bool {
        self.rows().iter().any(|row| row.split_whitespace().collect::<Vec<_>>().join(" ").contains(text))
    }

    /// Each text must stand within one row; runs of spaces count as one.
    #[track_caller]
    fn sees(&mut self, texts: &[&str]) -> &mut Self {
        for text in texts {
            assert!(self.shows(text), "{text:?} is not on the screen:\n{}", self.rows().join("\n"));
        }
        self
    }

    /// Presses a key, and lets no time pass.
    fn tap(&mut self, key: Key) -> &mut Self {
        self.has_left |= self.app.press(Press { key, at: self.now, is_early: false }).is_some();
        self
    }

    /// Presses a key, and waits for the next question.
    fn press(&mut self, key: Key) -> &mut Self {
        self.tap(key).wait(Duration::from_secs(3600))
    }

    /// Enter is `\r`.
    fn types(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |user, key| user.press(if key == '\r' { Key::Enter } else { Key::Char(key) }))
    }

    /// Clicks the first place that has this text.
    #[track_caller]
    fn clicks(&mut self, text: &str) -> &mut Self {
        let rows = self.sees(&[text]).rows();
        let place = rows
            .iter()
            .zip(0..)
            .find_map(|(row, y)| Some(Position::new(row[..row.find(text)?].chars().count() as u16, y)));
        let key = self.canvas().key_at(place.unwrap());
        self.press(key)
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        let until = self.now + time;
        while let Some(due) = self.app.due().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.app.tick(self.now);
        }
        self.now = until;
        self
    }
}
