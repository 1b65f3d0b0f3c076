//! What playing and replaying share: a game on show, and the ways of looking at it that change nothing.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::layout::{InHand, Layout};
use super::overlay::{Overlay, Topic};
use crate::host::screen::canvas::{Canvas, Carve};
use crate::host::screen::controls::{self, Control};
use crate::host::screen::key::{Key, Way};
use crate::host::screen::prose::Row;
use crate::host::screen::scene::{Beat, Scene};
use crate::host::screen::views::panel::{self, Button, Panel};
use crate::host::screen::views::{bars, celebration, grid};
use crate::play::session::Session;
use crate::view::game::{self, GameView};
use crate::view::table::Board;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Fact, Line, Tone};

pub struct Stage {
    pub language: Language,
    pub session: Session,
    pub board: Board,
    pub scene: Scene,
    pub overlay: Option<Overlay>,
    /// The position that the players have turned to, away from the action.
    looking_at: Option<u32>,
    landing_chances: Vec<Fact>,
}

impl Stage {
    pub fn new(language: Language, session: Session) -> Self {
        let (board, scene) = (game::board(language, session.edition()), Scene::of(GameView::new(language, &session)));
        let landing_chances = game::landing_chances(language, session.edition());
        Self { language, session, board, scene, overlay: None, looking_at: None, landing_chances }
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::new(self.language, &self.session)
    }

    /// Shows the next beat; none when the scene has caught up with the session.
    pub fn advance(&mut self) -> Option<Beat> {
        self.scene.advance(GameView::new(self.language, &self.session))
    }

    /// Shows the session as it stands, without acting out how it came to that.
    pub fn cut_to_present(&mut self) {
        self.scene = Scene::of(self.view());
        self.turn_to_board();
    }

    /// Puts away whatever is being read or looked at.
    pub fn turn_to_board(&mut self) {
        (self.overlay, self.looking_at) = (None, None);
    }

    /// Opens an overlay, or closes it if it is the one that is open.
    pub fn toggle(&mut self, topic: Topic) {
        let is_open = self.overlay.take().is_some_and(|overlay| overlay.topic == topic);
        self.overlay = (!is_open).then(|| Overlay::new(topic));
    }

    /// Whether the key scrolled, closed or opened an overlay.
    pub fn read(&mut self, key: Key) -> bool {
        if self.overlay.as_mut().is_some_and(|overlay| overlay.scroll(key)) {
            return true;
        }
        match key {
            Key::Escape | Key::Enter if self.overlay.is_some() => self.overlay = None,
            _ if key == Control::Log.key() => self.toggle(Topic::Log(self.scene.told)),
            _ if key == Control::Rules.key() => self.toggle(Topic::Rules),
            _ if key == Control::Show.key() => self.toggle(Topic::Show),
            _ if key == Control::Report.key() && self.session.game().outcome().is_some() => self.toggle(Topic::Report),
            _ => return false,
        }
        true
    }

    /// Whether the key turned to another part of the board, or back.
    pub fn look(&mut self, key: Key) -> bool {
        let here = self.looking_at.unwrap_or(self.scene.focus());
        let way = key.vertical().filter(|_| matches!(key, Key::Up | Key::Down));
        self.looking_at = match (key, way, &self.board) {
            _ if self.overlay.is_some() => return false,
            (Key::Escape, ..) if self.looking_at.is_some() => None,
            (Key::Square(square), ..) => Some(square).filter(|&square| Some(square) != self.looking_at),
            (_, Some(way), Board::Ring { squares, .. }) => Some(way.round(Some(here as usize), squares.len()) as u32),
            (_, Some(Way::Back), Board::Track(track)) => Some((here + grid::LAP).min(track.goal)),
            (_, Some(Way::On), Board::Track(_)) => Some(here.saturating_sub(grid::LAP)),
            _ => return false,
        };
        true
    }

    /// The question stays in view below any overlay.
    pub fn draw(&mut self, canvas: &mut Canvas, mut panel: Panel, in_hand: InHand, mut controls: &[Control]) {
        let (view, mut area) = (GameView::new(self.language, &self.session), canvas.area());
        let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
        self.draw_heading(canvas, top);
        if self.overlay.is_some() {
            (panel.marked, panel.aside) = (None, panel::enter_does(self.language, &say!(self.language, screen_closes)));
            panel.buttons.retain(|button| !matches!(button.key, Key::Enter | Key::Escape));
            controls = controls::ON_A_SHEET;
        }
        bars::keys(canvas, bottom, controls);

        let Self { board, scene, landing_chances, looking_at, .. } = &*self;
        let layout = Layout { view, board, scene, landing_chances, looking_at: *looking_at, in_hand };
        let middle = layout.draw(canvas, area, &panel);
        match &mut self.overlay {
            Some(overlay) if overlay.suits(middle, canvas.theme) => {
                canvas.fill(middle, canvas.theme.table());
                overlay.draw(canvas, middle, view);
            }
            Some(overlay) => {
                canvas.fill(area, canvas.theme.table());
                panel.draw(canvas, &mut area, &self.scene.table);
                overlay.draw(canvas, area, view);
            }
            None => {}
        }
    }

    /// In place of the table. `lift` is how many frames the confetti has yet to fall.
    pub fn draw_celebration(&self, canvas: &mut Canvas, notice: Option<Line>, lift: u16) {
        let Some(outcome) = self.session.game().outcome() else { return };
        let (language, mut area) = (self.language, canvas.area());
        self.draw_heading(canvas, area.cut_top(1));
        bars::keys(canvas, area.cut_bottom(1), controls::IN_CELEBRATION);
        let onward = say!(language, screen_on_to_report, key = Control::Report.cap());
        let buttons = vec![Button::new(Control::Report.key(), say!(language, prompt_report))];
        let panel = Panel { text: notice.into_iter().chain([onward.into()]).collect(), buttons, ..Panel::default() };
        panel.draw(canvas, &mut area, &self.scene.table);
        celebration::draw(canvas, area, &Vec::from_iter(outcome.winners.iter()), &self.view().headline(outcome), lift);
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let warning = self.session.is_behind().then(|| format!("{}  ", say!(self.language, screen_not_saved)));
        let warning = Span::styled(warning.unwrap_or_default(), canvas.theme.tone(Tone::Loss).bold());
        bars::heading(
            canvas,
            area,
            &self.view().title(),
            Row::from(vec![warning, self.scene.table.round.clone().into()]),
        );
    }
}
