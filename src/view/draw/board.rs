//! Either board, in plain characters.

use super::{ring, track};
use crate::engine::Seat;
use crate::view::game::{self, GameView};
use crate::view::table::{Board, Table};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{HOUSE, Line, Tone, sentences, token};
use crate::view::wording::titles;

/// With the owners, houses and tokens of a game, if there is one.
pub fn lines(language: Language, board: &Board, table: Option<&Table>, width: usize) -> Vec<Line> {
    match board {
        Board::Ring { squares, .. } => ring::lines(squares, table, width),
        Board::Track(track) => track::lines(language, track, table, width),
    }
}

/// With what its marks mean.
pub fn in_play(view: GameView, width: usize) -> Vec<Line> {
    let (language, board, table) = (view.language, game::board(view.language, view.session.edition()), view.table());
    let mut lines = lines(language, &board, Some(&table), width);
    if let Board::Ring { legend, .. } = board {
        let players = table.seats().zip(&table.players).map(|(seat, player)| {
            format!("{} {}", token(seat), titles::with_note(&player.name, player.hindrance.as_deref()))
        });
        let marks = say!(language, ring_legend, token = token(Seat::First).to_string(), house = HOUSE.to_string());
        lines.extend([
            players.collect::<Vec<_>>().join(", ").into(),
            Tone::Aside.line(sentences([Some(marks), legend])),
        ]);
    }
    lines
}
