//! What a child can see of the snakes and the ladders, without colour.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Margin;

use super::*;
use crate::host::screen::views::grid::{self, Grid};
use crate::host::screen::views::{jumps, track};
use crate::view::game::{self, GameView};
use crate::view::table::{Board, Track};

/// The room that the track has at 80×24, at 120×40 and in a very large window.
const ROOMS: [(u16, u16); 3] = [(66, 19), (120, 29), (160, 56)];
const EYES: &str = "••";

fn snakes() -> Arc<Edition> {
    edition::built_in(GameKind::Race, "snakes").unwrap()
}

fn usual_jumps() -> Vec<(u32, u32)> {
    let Board::Track(track) = game::board(Language::ENGLISH, &snakes()) else { panic!("Race has a track") };
    track.jumps
}

fn is_snake(symbol: char) -> bool {
    ('▀'..='▟').contains(&symbol)
}

fn is_ladder(symbol: char) -> bool {
    ('⠁'..='⣿').contains(&symbol)
}

/// A track with everyone on its start.
struct Picture {
    grid: Grid,
    buffer: Buffer,
}

impl Picture {
    fn new(goal: u32, jumps: &[(u32, u32)], (width, height): (u16, u16), focus: u32) -> Self {
        let (start_label, goal_label) = ("Start".into(), "End".into());
        let track = Track { goal, jumps: jumps.to_vec(), has_ladders: true, start_label, goal_label };
        let table = GameView::new(Language::ENGLISH, &session(&plan(snakes(), ""), &["Asha", "Ravi"])).table();
        let area = Rect::new(2, 2, width, height);
        let mut canvas = Canvas::new(area.outer(Margin::new(2, 2)), Theme::Colourless, Language::ENGLISH);
        let grid = Grid::new(area, grid::tile_height(goal, height), goal, focus);
        track::draw(&mut canvas, &grid, &track, &table);
        let picture = Self { grid, buffer: canvas.buffer().clone() };
        assert!(picture.places(|symbol| symbol != ' ').iter().all(|&place| area.contains(place)), "it spills over");
        picture
    }

    fn symbol(&self, place: Position) -> char {
        self.buffer[place].symbol().chars().next().unwrap()
    }

    fn places(&self, is_wanted: impl Fn(char) -> bool) -> HashSet<Position> {
        self.buffer.area.positions().filter(|&place| is_wanted(self.symbol(place))).collect()
    }

    fn text(&self, area: Rect) -> String {
        area.rows().flat_map(|row| row.positions().map(|place| self.symbol(place)).chain(['\n'])).collect()
    }

    fn whole(&self) -> String {
        self.text(self.buffer.area)
    }

    /// Whether a finger can follow the ink from one square to the other. It may pass under a label or a token.
    fn joins(&self, from: u32, to: u32, is_ink: fn(char) -> bool) -> bool {
        let mut unvisited =
            self.places(|symbol| is_ink(symbol) || symbol.is_alphanumeric() || "↑↓(●▲)".contains(symbol));
        let mut reached: Vec<_> = self.grid.tile(from).positions().filter(|place| unvisited.remove(place)).collect();
        let mut has_arrived = false;
        while let Some(place) = reached.pop() {
            has_arrived |= self.grid.tile(to).contains(place);
            let around = Rect::new(place.x - 1, place.y - 1, 3, 3).positions();
            reached.extend(around.filter(|place| unvisited.remove(place)));
        }
        has_arrived && self.places(is_ink).len() > 2
    }
}

#[test]
fn a_snake_or_a_ladder_leads_from_its_square_to_where_it_says() {
    let awkward = [(5, 0), (99, 0), (9, 2), (2, 9), (12, 13), (13, 12), (10, 11), (11, 10), (1, 100), (99, 100)];
    for room in ROOMS {
        for (from, to) in usual_jumps().into_iter().chain(awkward) {
            let picture = Picture::new(100, &[(from, to)], room, 0);
            let [own, other]: [fn(char) -> bool; 2] =
                if to < from { [is_snake, is_ladder] } else { [is_ladder, is_snake] };
            assert!(picture.joins(from, to, own), "{from} to {to}:\n{}", picture.whole());
            assert!(picture.places(other).is_empty());
            assert_eq!(picture.whole().contains(EYES), to < from, "{from} to {to}:\n{}", picture.whole());
        }
    }
}

#[test]
fn the_whole_board_shows_most_of_every_jump_and_each_head_on_its_square() {
    for room in ROOMS.into_iter().skip(1) {
        let board = Picture::new(100, &usual_jumps(), room, 0);
        for (from, to) in usual_jumps() {
            let alone = Picture::new(100, &[(from, to)], room, 0);
            let ink = alone.places(|symbol| is_snake(symbol) || is_ladder(symbol));
            let in_view = ink.iter().filter(|&&place| board.symbol(place) == alone.symbol(place)).count();
            assert!(2 * in_view >= ink.len(), "{from} to {to}:\n{}", board.whole());
            assert_eq!(board.text(board.grid.tile(from)).contains(EYES), to < from, "{from}:\n{}", board.whole());
        }
    }
}

#[test]
fn on_the_smallest_board_no_picture_lies_on_another_and_every_snake_has_its_head() {
    let board = Picture::new(100, &usual_jumps(), ROOMS[0], 0);
    let (pictured, _) = jumps::choose(&board.grid, &usual_jumps());
    assert!(2 * pictured.len() + 1 >= usual_jumps().len(), "{}", board.whole());
    let mut inked = HashSet::new();
    for jump in pictured {
        let ink = Picture::new(100, &[jump], ROOMS[0], 0).places(|symbol| is_snake(symbol) || is_ladder(symbol));
        assert!(ink.into_iter().all(|place| inked.insert(place)), "{jump:?}:\n{}", board.whole());
    }
    for (from, to) in usual_jumps() {
        assert_eq!(board.text(board.grid.tile(from)).contains(EYES), to < from, "{from}:\n{}", board.whole());
    }
}

#[test]
fn no_picture_covers_a_number_or_where_it_leads() {
    for room in ROOMS {
        let board = Picture::new(100, &usual_jumps(), room, 0);
        for square in 1..100 {
            let sign = usual_jumps().into_iter().find(|&(from, _)| from == square);
            let sign = sign.map(|(_, to)| format!("{}{to}", if to < square { '↓' } else { '↑' }));
            let label = format!("{square}{}", sign.unwrap_or_default());
            assert!(
                board.text(board.grid.tile(square)).replace(' ', "").contains(&label),
                "{label}:\n{}",
                board.whole()
            );
        }
    }
}

#[test]
fn a_small_window_shows_the_whole_board_and_both_tokens_all_through_a_game() {
    let mut user = User::playing(plan(snakes(), ""), &["Asha", "Ravi"], Pace::Instant);
    while !user.shows("g Report") {
        user.sees(&["Goal", "Start", "98↓78", "80↑100", "Asha", "Ravi"]);
        let board: String = user.rows()[1..20].iter().flat_map(|row| row.chars().skip(14)).collect();
        assert!(board.contains('●') && board.contains('▲'), "{}", user.rows().join("\n"));
        user.types("2");
    }
}

#[test]
fn hundreds_of_jumps_are_thinned_out_and_keep_their_labels() {
    let jumps: Vec<_> = (1..1000).map(|from| (from, from * 37 % 1001)).filter(|(from, to)| from != to).collect();
    for focus in [0, 500, 1000] {
        let picture = Picture::new(1000, &jumps, ROOMS[1], focus);
        let ink = picture.places(|symbol| is_snake(symbol) || is_ladder(symbol)).len();
        assert!((1..picture.grid.field.area() as usize / 3).contains(&ink), "{}", picture.whole());
        for (from, to) in jumps.iter().filter(|(from, _)| picture.grid.squares().contains(from)) {
            assert!(picture.text(picture.grid.tile(*from)).contains(&to.to_string()));
        }
    }
}

#[test]
fn a_jump_that_leaves_the_window_is_drawn_as_far_as_its_edge() {
    let picture = Picture::new(1000, &[(3, 997), (995, 5)], ROOMS[1], 0);
    for is_ink in [is_snake, is_ladder] {
        assert!(picture.places(is_ink).iter().any(|place| place.y == picture.grid.field.y), "{}", picture.whole());
    }
}

#[test]
fn any_track_stays_within_any_room() {
    for (goal, jumps) in [(1, vec![]), (2, vec![(1, 0)]), (100, usual_jumps()), (1000, vec![(1, 1000), (999, 0)])] {
        for width in [0, 1, 11, 65, 66, 200] {
            for height in [0, 1, 2, 3, 10, 18, 19, 70] {
                Picture::new(goal, &jumps, (width, height), goal + 5);
            }
        }
    }
}
