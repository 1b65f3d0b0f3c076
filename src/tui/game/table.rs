//! Where everything goes on the table, for the room that there is.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Span;

use crate::rules::Face;
use crate::rules::business::{Position, Question};
use crate::session::{Business, Game, Race, Session};
use crate::tui::canvas::{Canvas, Carve, cells, centred};
use crate::tui::prose::{self, Row};
use crate::tui::scene::Scene;
use crate::tui::views::panel::Panel;
use crate::tui::views::ring::Ring;
use crate::tui::views::{cards, dice, log, players, sales, track, wordmark};
use crate::words;

/// From this width on, the log has a column beside the board.
const WIDE_WINDOW: u16 = 170;
const WIDEST_BOARD: u16 = 160;
const WIDEST_LOG: u16 = 70;
const LEAST_LOG: u16 = 5;
/// From this size on, the middle of the ring has room for everything at once.
const ROOMY: (u16, u16) = (87, 28);

/// What the player has in hand.
#[derive(Clone, Copy)]
pub enum Handling<'a> {
    /// A card, until it has been read.
    Card,
    /// The open question of the session.
    Question,
    /// The list of sales, with this site picked.
    Sale(Option<Position>),
    /// Real dice, of which these faces have been given.
    Dice(&'a [Face]),
}

pub struct Table<'a> {
    pub session: &'a Session,
    pub scene: &'a Scene,
    pub shares: &'a [f64],
    pub looking_at: Option<u32>,
    pub handling: Handling<'a>,
}

impl Table<'_> {
    /// Gives the area that could be covered without hiding the board or the question.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, panel: &Panel) -> Rect {
        match &self.scene.game {
            Game::Business(game) => self.draw_business(canvas, area, game, panel),
            Game::Race(race) => self.draw_race(canvas, centred(area, WIDEST_BOARD, area.height), race, panel),
        }
    }

    fn draw_race(&self, canvas: &mut Canvas, mut area: Rect, race: &Race, panel: &Panel) -> Rect {
        let mut below = area.cut_bottom((area.height / 4).clamp(dice::HEIGHT + 3, 14));
        track::draw(canvas, area, &race.track, self.scene, self.looking_at.unwrap_or(self.scene.focus()));
        // A long message covers the foot of the track rather than the players.
        let (mut rest, least) = (area.union(below), below.height.saturating_sub(3));
        panel.draw(canvas, &mut rest, self.session);
        below = rest.cut_bottom(least);
        canvas.fill(below, canvas.theme.table());

        let mut row = below.inner(Margin::new(1, 0));
        self.draw_dice(canvas, row.cut_left(dice::width(1) + 1));
        let seats = cells(self.session.seats().count());
        let runners = row.cut_left(players::runners_width(self.session).max(row.width / 2).min(row.width * 2 / 3));
        let height = if runners.height > 2 * seats && row.width > 40 { 2 * seats } else { seats };
        players::draw_runners(canvas, centred(runners, runners.width, height), self.session, self.scene);
        row.cut_left(1);
        self.draw_log(canvas, row);
        below
    }

    fn draw_business(&self, canvas: &mut Canvas, area: Rect, game: &Business, panel: &Panel) -> Rect {
        let mut area = centred(area, WIDEST_BOARD + WIDEST_LOG, area.height);
        let log_column = (area.width >= WIDE_WINDOW).then(|| area.cut_right((area.width * 2 / 7).min(WIDEST_LOG)));
        let spotlight = self.square_in_hand(game);
        let hole = Ring { session: self.session, scene: self.scene, game, spotlight }.draw(canvas, area);
        let is_roomy = hole.width >= ROOMY.0 && hole.height >= ROOMY.1;
        let mut middle = if is_roomy { hole.inner(Margin::new(1, 1)) } else { hole };
        panel.draw(canvas, &mut middle, self.session);
        let above_panel = middle;

        if is_roomy {
            players::draw_mats(canvas, middle.cut_top(players::MAT_HEIGHT), self.session, self.scene, game);
            middle.cut_top(1);
        } else {
            let rows = middle.cut_top(cells(self.session.seats().count()));
            players::draw_rows(canvas, rows, self.session, self.scene, game);
            middle.cut_top(u16::from(middle.height > cards::LEAST_HEIGHT + 1));
        }
        if let Handling::Sale(pick) = self.handling {
            let room = if sales::height(self.session) > middle.height { above_panel } else { middle };
            sales::draw(canvas, room, self.session, game, pick);
        } else {
            let mut rest = middle;
            let has_log_below = log_column.is_none() && rest.height >= cards::FULL_HEIGHT + LEAST_LOG;
            let row = rest.cut_top(if has_log_below { cards::FULL_HEIGHT } else { rest.height });
            if is_roomy && (has_log_below || log_column.is_some()) {
                self.draw_spread(canvas, row, game);
            } else {
                self.draw_huddle(canvas, row, game, has_log_below || log_column.is_some());
            }
            self.draw_log(canvas, rest.inner(Margin::new(1, u16::from(is_roomy))));
        }
        if let Some(column) = log_column {
            let column = centred(column, column.width.saturating_sub(2), column.height);
            canvas.fill(column, canvas.theme.panel());
            self.draw_log(canvas, column.inner(Margin::new(1, 1)));
        }
        if is_roomy { middle } else { above_panel }
    }

    /// The dice, the game's name and a title card side by side. A drawn card takes the place of one of the last two.
    fn draw_spread(&self, canvas: &mut Canvas, area: Rect, game: &Business) {
        let row = centred(area, area.width, cards::FULL_HEIGHT);
        let widths = [dice::width(2), cards::WIDTH, cards::WIDTH].map(Constraint::Length);
        let [left, middle, right] = Layout::horizontal(widths).flex(Flex::SpaceAround).areas(row);
        self.draw_dice(canvas, left);
        let (name, accent) = (wordmark::small(words::game(self.session.edition().game())), canvas.theme.accent());
        canvas.lines(centred(middle, middle.width, cells(name.len())), name.into_iter().map(|row| row.style(accent)));

        let is_reading = matches!(self.handling, Handling::Card) && self.scene.card.is_some();
        let square = self.square_in_hand(game).or(self.square_of_actor(game).filter(|_| !is_reading));
        if let Some(card) = self.scene.card {
            cards::drawn(canvas, if square.is_some() { middle } else { right }, &game.board, card);
        }
        square.into_iter().for_each(|square| self.draw_title(canvas, right, game, square));
    }

    /// The dice, and beside them one thing: a card if there is one in hand, else the log unless that has its own place.
    fn draw_huddle(&self, canvas: &mut Canvas, mut area: Rect, game: &Business, has_log: bool) {
        self.draw_dice(canvas, area.cut_left(dice::width(2) + 1).cut_top(cards::LEAST_HEIGHT).cut_left(dice::width(2)));
        let card = self.scene.card.filter(|_| matches!(self.handling, Handling::Card) && self.looking_at.is_none());
        let square = self.square_in_hand(game).or(self.square_of_actor(game).filter(|_| has_log));
        let height = area.height.saturating_sub(1).clamp(cards::LEAST_HEIGHT, cards::FULL_HEIGHT);
        let place = Rect { y: area.y, ..centred(area, cards::WIDTH, height) };
        match (card, square) {
            (Some(card), _) => cards::drawn(canvas, place, &game.board, card),
            (_, Some(square)) => self.draw_title(canvas, place, game, square),
            (None, None) => self.draw_log(canvas, area),
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, game: &Business, square: Position) {
        cards::title(canvas, area, self.session, game, square, self.shares[square.index()]);
    }

    fn square_of_actor(&self, game: &Business) -> Option<Position> {
        game.board.positions().nth(self.scene.focus() as usize)
    }

    /// The square that is being looked at, sold or offered.
    fn square_in_hand(&self, game: &Business) -> Option<Position> {
        match (self.handling, self.looking_at, game.state.asked()) {
            (Handling::Sale(pick), ..) => pick,
            (_, Some(position), _) => game.board.positions().nth(position as usize),
            (Handling::Question, _, Some((_, Question::Buy(site) | Question::Build(site)))) => Some(site),
            _ => None,
        }
    }

    /// With the thrower and the total below them, if there is room.
    fn draw_dice(&self, canvas: &mut Canvas, area: Rect) {
        let (count, mut area) = (self.scene.game.dice_per_throw(), centred(area, area.width, dice::HEIGHT + 1));
        let (faces, thrown) = match (self.handling, &self.scene.dice) {
            (Handling::Dice(given), _) => (given, None),
            (_, Some(dice)) => (&dice.faces[..], Some(dice).filter(|dice| !dice.are_rolling)),
            (_, None) => (&[][..], None),
        };
        dice::draw(canvas, area.cut_top(dice::HEIGHT), faces, count);
        if let Some(dice) = thrown {
            let total: u8 = faces.iter().map(|face| face.pips()).sum();
            let total = Span::styled(format!(" {total}"), canvas.theme.accent());
            canvas.draw(area, Row::from(vec![prose::piece(dice.thrower, canvas.theme), total]).centered());
        }
    }

    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        log::draw_latest(canvas, area, self.session, self.scene.told);
    }
}
