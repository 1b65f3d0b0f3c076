//! Where everything goes on the table, for the room that there is.

use ratatui::layout::{self, Constraint, Flex, Margin, Rect};
use ratatui::text::Span;

use crate::engine::Face;
use crate::host::screen::canvas::{Canvas, Carve, cells, centred};
use crate::host::screen::prose::{self, Row};
use crate::host::screen::scene::Scene;
use crate::host::screen::views::grid::{self, Grid};
use crate::host::screen::views::panel::Panel;
use crate::host::screen::views::ring::Ring;
use crate::host::screen::views::site_list::Picker;
use crate::host::screen::views::{cards, dice, log, offer, players, track, wordmark};
use crate::view::conversation::site_list::SiteList;
use crate::view::forms::offer::OfferForm;
use crate::view::game::GameView;
use crate::view::table::{Board, Track};
use crate::view::wording::text::Fact;

/// From this width on, the log has a column beside the board.
const WIDE_WINDOW: u16 = 170;
const WIDEST_BOARD: u16 = 160;
const WIDEST_LOG: u16 = 70;
const LEAST_LOG: u16 = 5;
/// The height of a panel with one row of text and one of buttons.
const USUAL_PANEL: u16 = 3;
/// From this size on, the middle of the ring has room for everything at once.
const ROOMY: (u16, u16) = (87, 28);

/// What the player has in hand.
#[derive(Clone, Copy)]
pub enum InHand<'a> {
    /// A card, until it has been read.
    Card,
    /// A question, with the square that it is about.
    Question(Option<u32>),
    /// As for a [`Picker`].
    Sites { list: &'a SiteList, picked: Option<usize>, way_back: Option<&'a str> },
    /// An offer that is being composed, with the side and the row that are marked, and that row's square.
    Offer { form: &'a OfferForm, mark: (usize, usize), square: Option<u32> },
    /// Real dice, of which these faces have been given.
    Dice(&'a [Face]),
}

pub struct Layout<'a> {
    pub view: GameView<'a>,
    pub board: &'a Board,
    pub scene: &'a Scene,
    pub landing_chances: &'a [Fact],
    pub looking_at: Option<u32>,
    pub in_hand: InHand<'a>,
}

impl Layout<'_> {
    /// Gives the area that could be covered without hiding the board or the question.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, panel: &Panel) -> Rect {
        match self.board {
            Board::Ring { .. } => self.draw_ring(canvas, area, panel),
            Board::Track(track) => self.draw_track(canvas, centred(area, WIDEST_BOARD, area.height), track, panel),
        }
    }

    fn draw_track(&self, canvas: &mut Canvas, mut area: Rect, track: &Track, panel: &Panel) -> Rect {
        let table = &self.scene.table;
        let least = dice::HEIGHT.max(cells(table.players.len())) + USUAL_PANEL;
        let mut below = area.cut_bottom((area.height / 4).clamp(least, 14));
        let whole = area.union(below);
        let has_room = |rows| grid::fits_with_picture(track.goal, rows);
        if !track.jumps.is_empty() && !has_room(area.height) && has_room(whole.height.saturating_sub(USUAL_PANEL)) {
            return self.draw_tall_track(canvas, whole, track, panel);
        }
        track::draw(canvas, &self.grid(area, grid::tile_height(track.goal, area.height), track), track, table);
        // A long message covers the foot of the track rather than the players.
        let (mut rest, least) = (whole, below.height.saturating_sub(USUAL_PANEL));
        panel.draw(canvas, &mut rest, table);
        below = rest.cut_bottom(least);
        canvas.fill(below, canvas.theme.table());

        let mut row = below.inner(Margin::new(1, 0));
        self.draw_dice(canvas, row.cut_left(dice::width(1) + 1));
        let seats = cells(table.players.len());
        let runners =
            row.cut_left(players::runners_width(canvas.language, table).max(row.width / 2).min(row.width * 2 / 3));
        let height = if runners.height > 2 * seats && row.width > 40 { 2 * seats } else { seats };
        players::draw_runners(canvas, centred(runners, runners.width, height), self.scene);
        row.cut_left(1);
        self.draw_log(canvas, row);
        below
    }

    /// Gives the track every row above the question, and puts the rest in a column over its start.
    fn draw_tall_track(&self, canvas: &mut Canvas, mut area: Rect, track: &Track, panel: &Panel) -> Rect {
        // Under a long message the track scrolls, rather than change its looks.
        let tile_height = grid::tile_height(track.goal, area.height.saturating_sub(USUAL_PANEL));
        panel.draw(canvas, &mut area, &self.scene.table);
        let tile_width = (area.width / (grid::COLUMNS + 2)).max(grid::PICTURE_TILE.0);
        let grid = self.grid({ area }.cut_right(tile_width * grid::COLUMNS), tile_height, track);
        track::draw(canvas, &grid, track, &self.scene.table);

        let mut column = { area }.cut_left((grid.field.x - area.x + tile_width).saturating_sub(1));
        column = column.cut_top((grid.field.bottom() - area.y).saturating_sub(tile_height));
        self.draw_dice(canvas, column.cut_top(dice::HEIGHT + 1));
        players::draw_positions(canvas, column.cut_top(cells(self.scene.table.players.len())), self.scene);
        column.cut_top(1);
        column.cut_left(1);
        self.draw_log(canvas, column);
        // Nothing here can be covered without hiding the board.
        Rect::ZERO
    }

    fn grid(&self, area: Rect, tile_height: u16, track: &Track) -> Grid {
        Grid::new(area, tile_height, track.goal, self.looking_at.unwrap_or(self.scene.focus()))
    }

    fn draw_ring(&self, canvas: &mut Canvas, area: Rect, panel: &Panel) -> Rect {
        let (squares, table) = (self.board.squares(), &self.scene.table);
        let mut area = centred(area, WIDEST_BOARD + WIDEST_LOG, area.height);
        let log_column = (area.width >= WIDE_WINDOW).then(|| area.cut_right((area.width * 2 / 7).min(WIDEST_LOG)));
        let spotlight = self.square_in_hand();
        let hole = Ring { squares, scene: self.scene, spotlight }.draw(canvas, area);
        let is_roomy = hole.width >= ROOMY.0 && hole.height >= ROOMY.1;
        let mut middle = if is_roomy { hole.inner(Margin::new(1, 1)) } else { hole };
        panel.draw(canvas, &mut middle, table);
        let above_panel = middle;

        if is_roomy {
            players::draw_mats(canvas, middle.cut_top(players::MAT_HEIGHT), self.scene, squares);
            middle.cut_top(1);
        } else {
            // A title card that is asked about matters more than everyone's cash, which the question has.
            let is_cramped = middle.height < cells(table.players.len()) + cards::LEAST_HEIGHT;
            if !(is_cramped && matches!(self.in_hand, InHand::Question(Some(_)))) {
                players::draw_rows(canvas, middle.cut_top(cells(table.players.len())), self.scene);
            }
            middle.cut_top(u16::from(middle.height > cards::LEAST_HEIGHT + 1));
        }
        if let InHand::Sites { list, picked, way_back } = self.in_hand {
            let picker = Picker { list, picked, way_back };
            picker.draw(canvas, if picker.height() > middle.height { above_panel } else { middle }, squares, table);
        } else if let InHand::Offer { form, mark, .. } = self.in_hand {
            offer::draw(canvas, if is_roomy { middle } else { above_panel }, form, mark, squares, table);
        } else {
            let mut rest = middle;
            let has_log_below = log_column.is_none() && rest.height >= cards::FULL_HEIGHT + LEAST_LOG;
            let row = rest.cut_top(if has_log_below { cards::FULL_HEIGHT } else { rest.height });
            if is_roomy && (has_log_below || log_column.is_some()) {
                self.draw_spread(canvas, row);
            } else {
                self.draw_huddle(canvas, row, has_log_below || log_column.is_some());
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
    fn draw_spread(&self, canvas: &mut Canvas, area: Rect) {
        let row = centred(area, area.width, cards::FULL_HEIGHT);
        let widths = [dice::width(2), cards::WIDTH, cards::WIDTH].map(Constraint::Length);
        let [left, middle, right] = layout::Layout::horizontal(widths).flex(Flex::SpaceAround).areas(row);
        self.draw_dice(canvas, left);
        let (name, accent) =
            (wordmark::of_game(canvas.language, self.view.session.edition().game()), canvas.theme.accent());
        canvas.lines(centred(middle, middle.width, cells(name.len())), name.into_iter().map(|row| row.style(accent)));

        let is_reading = matches!(self.in_hand, InHand::Card) && self.scene.card.is_some();
        let square = self.square_in_hand().or(Some(self.scene.focus()).filter(|_| !is_reading));
        if let Some(card) = &self.scene.card {
            cards::drawn(canvas, if square.is_some() { middle } else { right }, card);
        }
        square.into_iter().for_each(|square| self.draw_title(canvas, right, square));
    }

    /// The dice, and beside them one thing: a card if there is one in hand, else the log unless that has its own place.
    fn draw_huddle(&self, canvas: &mut Canvas, mut area: Rect, has_log: bool) {
        self.draw_dice(canvas, area.cut_left(dice::width(2) + 1).cut_top(cards::LEAST_HEIGHT).cut_left(dice::width(2)));
        let card =
            self.scene.card.as_ref().filter(|_| matches!(self.in_hand, InHand::Card) && self.looking_at.is_none());
        let square = self.square_in_hand().or(Some(self.scene.focus()).filter(|_| has_log));
        let height = area.height.saturating_sub(1).clamp(cards::LEAST_HEIGHT, cards::FULL_HEIGHT);
        let place = Rect { y: area.y, ..centred(area, cards::WIDTH, height) };
        match (card, square) {
            (Some(card), _) => cards::drawn(canvas, place, card),
            (_, Some(square)) => self.draw_title(canvas, place, square),
            (None, None) => self.draw_log(canvas, area),
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect, at: u32) {
        let (square, landing_chance) = (&self.board.squares()[at as usize], &self.landing_chances[at as usize]);
        cards::title(canvas, area, (at, square), &self.scene.table, landing_chance);
    }

    /// The square that is being looked at, picked or asked about.
    fn square_in_hand(&self) -> Option<u32> {
        match self.in_hand {
            InHand::Sites { list, picked, .. } => list.rows().nth(picked?).map(|site| site.square),
            InHand::Offer { square, .. } => square,
            InHand::Question(square) => self.looking_at.or(square),
            InHand::Card | InHand::Dice(_) => self.looking_at,
        }
    }

    /// With the thrower and the total below them, if there is room.
    fn draw_dice(&self, canvas: &mut Canvas, area: Rect) {
        let (count, mut area) = (self.view.session.game().has().dice, centred(area, area.width, dice::HEIGHT + 1));
        let (faces, thrown) = match (self.in_hand, &self.scene.dice) {
            (InHand::Dice(given), _) => (given, None),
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
        log::draw_latest(canvas, area, self.view, self.scene.told);
    }
}
