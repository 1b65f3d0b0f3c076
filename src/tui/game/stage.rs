//! What playing and replaying share: a game on show, and the ways of looking at it that change nothing.

use ratatui::text::Span;

use super::sheet::{Sheet, Topic};
use super::table::{Handling, Table};
use crate::odds::landing_shares;
use crate::session::{Game, Session};
use crate::tui::canvas::{Canvas, Carve};
use crate::tui::key::{Key, Way};
use crate::tui::prose::Row;
use crate::tui::scene::Scene;
use crate::tui::views::panel::Panel;
use crate::tui::views::{bars, track};
use crate::words::screen;
use crate::words::screen::keys::{self, Control};
use crate::words::{self, Tone};

pub struct Stage {
    pub session: Session,
    pub scene: Scene,
    pub sheet: Option<Sheet>,
    /// The position that the players have turned to, away from the action.
    pub looking_at: Option<u32>,
    /// The chance of landing on each square.
    shares: Vec<f64>,
}

impl Stage {
    pub fn new(session: Session) -> Self {
        let shares = session.edition().board().map(landing_shares).unwrap_or_default();
        Self { scene: Scene::of(&session), session, sheet: None, looking_at: None, shares }
    }

    /// Shows the session as it stands, without acting out how it came to that.
    pub fn cut_to_present(&mut self) {
        self.scene = Scene::of(&self.session);
        self.turn_to_board();
    }

    /// Puts away whatever is being read or looked at.
    pub fn turn_to_board(&mut self) {
        (self.sheet, self.looking_at) = (None, None);
    }

    /// Opens a sheet, or closes it if it is the one that is open.
    pub fn toggle(&mut self, topic: Topic) {
        let is_open = self.sheet.take().is_some_and(|sheet| sheet.topic == topic);
        self.sheet = (!is_open).then(|| Sheet::new(topic));
    }

    /// Whether the key scrolled, closed or opened a sheet.
    pub fn read(&mut self, key: Key) -> bool {
        if self.sheet.as_mut().is_some_and(|sheet| sheet.scroll(key)) {
            return true;
        }
        match key {
            Key::Escape | Key::Enter if self.sheet.is_some() => self.sheet = None,
            _ if key == Key::of(keys::LOG) => self.toggle(Topic::Log(self.scene.told)),
            _ if key == Key::of(keys::RULES) => self.toggle(Topic::Rules),
            _ if key == Key::of(keys::SHOW) => self.toggle(Topic::Show),
            _ if key == Key::of(keys::REPORT) && self.session.game().outcome().is_some() => self.toggle(Topic::Report),
            _ => return false,
        }
        true
    }

    /// Whether the key turned to another part of the board, or back.
    pub fn look(&mut self, key: Key) -> bool {
        let here = self.looking_at.unwrap_or(self.scene.focus());
        let way = key.vertical().filter(|_| matches!(key, Key::Up | Key::Down));
        self.looking_at = match (key, way, self.session.game()) {
            _ if self.sheet.is_some() => return false,
            (Key::Escape, ..) if self.looking_at.is_some() => None,
            (Key::Square(square), ..) => Some(square.index() as u32).filter(|&square| Some(square) != self.looking_at),
            (_, Some(way), Game::Business(game)) => {
                Some(way.round(Some(here as usize), game.board.squares().len()) as u32)
            }
            (_, Some(Way::Back), Game::Race(race)) => Some((here + track::LAP).min(race.track.rules().goal)),
            (_, Some(Way::On), Game::Race(_)) => Some(here.saturating_sub(track::LAP)),
            _ => return false,
        };
        true
    }

    /// The question stays in view below any sheet.
    pub fn draw(&mut self, canvas: &mut Canvas, mut panel: Panel, handling: Handling, mut controls: &[Control]) {
        let mut area = canvas.area();
        let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
        bars::heading(canvas, top, &words::title(self.session.edition()), self.note(canvas));
        if self.sheet.is_some() {
            (panel.marked, panel.aside) = (None, screen::enter_does(screen::CLOSES));
            panel.buttons.retain(|button| !matches!(button.key, Key::Enter | Key::Escape));
            controls = &keys::ON_A_SHEET;
        }
        bars::keys(canvas, bottom, controls);

        let looking_at = self.looking_at;
        let table = Table { session: &self.session, scene: &self.scene, shares: &self.shares, looking_at, handling };
        let middle = table.draw(canvas, area, &panel);
        match &mut self.sheet {
            Some(sheet) if sheet.suits(middle, canvas.theme) => {
                canvas.fill(middle, canvas.theme.table());
                sheet.draw(canvas, middle, &self.session);
            }
            Some(sheet) => {
                canvas.fill(area, canvas.theme.table());
                panel.draw(canvas, &mut area, &self.session);
                sheet.draw(canvas, area, &self.session);
            }
            None => {}
        }
    }

    fn note(&self, canvas: &Canvas) -> Row {
        let warning = self.session.is_behind().then(|| format!("{}  ", screen::NOT_SAVED));
        let warning = Span::styled(warning.unwrap_or_default(), canvas.theme.tone(Tone::Loss).bold());
        Row::from(vec![warning, screen::round(&self.session, self.scene.round).into()])
    }
}
