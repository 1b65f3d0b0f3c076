//! How each player stands.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::engine::Seat;
use crate::host::screen::canvas::{Canvas, Carve, cells};
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::scene::Scene;
use crate::host::screen::theme::Theme;
use crate::view::draw::Columns;
use crate::view::table::{Square, Table};
use crate::view::wording::language::Language;
use crate::view::wording::text::{Tone, owner_mark, token};
use crate::view::wording::titles::position_line;

pub const MAT_HEIGHT: u16 = 5;
const MAT_WIDTH: u16 = 30;

/// Inside a ring: a row for each player.
pub fn draw_rows(canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    const CHANGE_WIDTH: u16 = 8;
    let (theme, table) = (canvas.theme, &scene.table);
    let columns: [(&dyn Fn(Seat) -> Span<'static>, u16); 3] = [
        (&|seat| worth(table, seat, theme), 0),
        (&|seat| change(scene, seat, theme), CHANGE_WIDTH),
        (&|seat| cash(scene, seat), 0),
    ];
    for (figure, least) in columns {
        let figures: Vec<_> = table.seats().map(|seat| figure(seat).into_right_aligned_line()).collect();
        let width = cells(figures.iter().map(Row::columns).max().unwrap_or(0)).max(least);
        canvas.lines(area.cut_right(width + 1), figures);
    }
    let names = table.seats().map(|seat| {
        let absence =
            table.player(seat).brief_hindrance.as_ref().map_or(String::new(), |absence| format!(" {absence}"));
        let mut row = badge(scene, seat, theme);
        let room = area.width.saturating_sub(cells(row.columns() + absence.columns()));
        row.extend([clip(&table.player(seat).name, room).bold(), Span::styled(absence, theme.tone(Tone::Loss))]);
        row
    });
    canvas.lines(area, names);
}

/// Inside a ring, where there is room: a mat for each player, with their title cards on it.
pub fn draw_mats(canvas: &mut Canvas, area: Rect, scene: &Scene, squares: &[Square]) {
    let (theme, table) = (canvas.theme, &scene.table);
    let mats = Layout::horizontal(table.seats().map(|_| Constraint::Max(MAT_WIDTH))).flex(Flex::Center).spacing(1);
    for (seat, &(mut mat)) in table.seats().zip(mats.split(area).iter()) {
        canvas.fill(mat, theme.panel());
        let pointer = if scene.actor == Some(seat) { "◄" } else { "" };
        let name =
            format!(" {} {} {pointer}", token(seat), clip(&table.player(seat).name, mat.width.saturating_sub(5)));
        canvas.draw(mat.cut_top(1), Row::styled(name, theme.nameplate(seat)));

        let inside = mat.inner(Margin::new(1, 0));
        let player = table.player(seat);
        let sites = player.wallet.as_ref().map_or(&[][..], |wallet| &wallet.sites);
        let pitch = (usize::from(inside.width + 1) / sites.len().max(1)).clamp(1, 4);
        let sites = sites.iter().flat_map(|&site| {
            let (mark, width) = (table.holding(site).map(|(_, mark)| mark).unwrap_or_default(), (pitch - 1).max(1));
            [
                Span::styled(format!("{mark:^width$.width$}"), theme.band(&squares[site as usize])),
                " ".repeat(pitch - width).into(),
            ]
        });
        let hindrance = player.hindrance.clone().map(|note| Span::styled(note, theme.tone(Tone::Loss)));
        let holdings = hindrance
            .unwrap_or(Span::styled(format!("{} {}", owner_mark(seat), player.summary), theme.tone(Tone::Aside)));
        canvas.lines(
            inside,
            [cash(scene, seat).into(), worth(table, seat, theme).into(), holdings.into(), sites.collect()],
        );
        let mut beside_cash = inside;
        beside_cash.cut_left(cells(cash(scene, seat).columns()) + 1);
        let change = Some(change(scene, seat, theme)).filter(|change| change.columns() <= beside_cash.width.into());
        canvas.lines(beside_cash, change.map(Span::into_right_aligned_line));
    }
}

/// Below a track: each player's position line, and their statistics below it if there is room.
pub fn draw_runners(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (theme, table) = (canvas.theme, &scene.table);
    let (language, has_room) = (canvas.language, area.height >= 2 * cells(table.players.len()));
    let rows = table.seats().flat_map(|seat| {
        let (mut row, position) = (badge(scene, seat, theme), table.player(seat).position);
        let indent = row.columns();
        let room = area.width.saturating_sub(cells(indent + position_line(language, "", position).text.columns()));
        row.push_span(position_line(language, &clip(&table.player(seat).name, room), position).text);
        let facts = has_room.then(|| clip(&format!("{:indent$}{}", "", table.player(seat).summary), area.width));
        [row].into_iter().chain(facts.map(|facts| Row::styled(facts, theme.tone(Tone::Aside))))
    });
    canvas.lines(area, rows);
}

/// Beside a track: a row for each player, with only their name and position.
pub fn draw_positions(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    for (mut row, seat) in area.rows().zip(scene.table.seats()) {
        let (player, mut name) = (scene.table.player(seat), badge(scene, seat, canvas.theme));
        let position = format!(" {}", player.position).bold();
        canvas.draw(row.cut_right(cells(position.columns())), position);
        name.push_span(clip(&player.name, row.width.saturating_sub(cells(name.columns()))));
        canvas.draw(row, name);
    }
}

/// The columns that [`draw_runners`] can use.
pub fn runners_width(language: Language, table: &Table) -> u16 {
    const BADGE: usize = 5;
    let widths = table.seats().map(|seat| position_line(language, &table.player(seat).name, 100).text.columns());
    cells(widths.max().unwrap_or(0) + BADGE)
}

fn badge(scene: &Scene, seat: Seat, theme: Theme) -> Row {
    let pointer = if scene.actor == Some(seat) { "►" } else { " " };
    Row::from(vec![Span::styled(pointer, theme.accent()), prose::piece(seat, theme), " ".into()])
}

fn cash(scene: &Scene, seat: Seat) -> Span<'static> {
    scene.table.player(seat).score.clone().bold()
}

fn change(scene: &Scene, seat: Seat, theme: Theme) -> Span<'static> {
    let change = scene.changes[seat.index()].clone();
    change.map_or(Span::default(), |(change, is_gain)| {
        Span::styled(change, theme.tone(if is_gain { Tone::Gain } else { Tone::Loss }))
    })
}

fn worth(table: &Table, seat: Seat, theme: Theme) -> Span<'static> {
    Span::styled(table.player(seat).worth.clone().unwrap_or_default(), theme.tone(Tone::Aside))
}
