//! How each player stands.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::rules::Seat;
use crate::session::{Business, Session};
use crate::tui::canvas::{Canvas, Carve, cells};
use crate::tui::prose::{self, Row, clip};
use crate::tui::scene::Scene;
use crate::tui::theme::Theme;
use crate::words::{Tone, screen, status, token};

pub const MAT_HEIGHT: u16 = 5;
const MAT_WIDTH: u16 = 30;

/// Business: a row for each player.
pub fn draw_rows(canvas: &mut Canvas, mut area: Rect, session: &Session, scene: &Scene, game: &Business) {
    const CHANGE_WIDTH: u16 = 8;
    let theme = canvas.theme;
    let columns: [(&dyn Fn(Seat) -> Span<'static>, u16); 3] = [
        (&|seat| worth(game, seat, theme), 0),
        (&|seat| change(scene, seat, theme), CHANGE_WIDTH),
        (&|seat| cash(scene, seat), 0),
    ];
    for (figure, least) in columns {
        let figures: Vec<_> = session.seats().map(|seat| figure(seat).into_right_aligned_line()).collect();
        let width = cells(figures.iter().map(Row::width).max().unwrap_or(0)).max(least);
        canvas.lines(area.cut_right(width + 1), figures);
    }
    let names = session.seats().map(|seat| {
        let absence = screen::absence(game, seat).map_or(String::new(), |absence| format!(" {absence}"));
        let mut row = badge(scene, seat, theme);
        let room = area.width.saturating_sub(cells(row.width() + absence.width()));
        row.extend([clip(session.name(seat), room).bold(), Span::styled(absence, theme.tone(Tone::Loss))]);
        row
    });
    canvas.lines(area, names);
}

/// Business, where there is room: a mat for each player, with their title cards on it.
pub fn draw_mats(canvas: &mut Canvas, area: Rect, session: &Session, scene: &Scene, game: &Business) {
    let theme = canvas.theme;
    let mats = Layout::horizontal(session.seats().map(|_| Constraint::Max(MAT_WIDTH))).flex(Flex::Center).spacing(1);
    for (seat, &(mut mat)) in session.seats().zip(mats.split(area).iter()) {
        canvas.fill(mat, theme.panel());
        let pointer = if scene.actor == Some(seat) { "◄" } else { "" };
        let name = format!(" {} {} {pointer}", token(seat), clip(session.name(seat), mat.width.saturating_sub(5)));
        canvas.draw(mat.cut_top(1), Row::styled(name, theme.nameplate(seat)));

        let inside = mat.inner(Margin::new(1, 0));
        let sites = game.state.player(seat).sites;
        let pitch = (usize::from(inside.width + 1) / (sites.len() as usize).max(1)).clamp(1, 4);
        let sites = sites.iter().flat_map(|site| {
            let (mark, width) = (if game.state.has_house(site) { screen::HOUSE } else { ' ' }, (pitch - 1).max(1));
            [
                Span::styled(format!("{mark:^width$}"), theme.band(game.board.kind(site))),
                " ".repeat(pitch - width).into(),
            ]
        });
        let hindrance = status::hindrance(game, seat).map(|note| Span::styled(note, theme.tone(Tone::Loss)));
        let holdings = hindrance.unwrap_or(Span::styled(screen::holdings(game, seat), theme.tone(Tone::Aside)));
        canvas.lines(
            inside,
            [cash(scene, seat).into(), worth(game, seat, theme).into(), holdings.into(), sites.collect()],
        );
        let mut beside_cash = inside;
        beside_cash.cut_left(cells(cash(scene, seat).width()) + 1);
        let change = Some(change(scene, seat, theme)).filter(|change| change.width() <= beside_cash.width.into());
        canvas.lines(beside_cash, change.map(Span::into_right_aligned_line));
    }
}

/// Race: each player's position line, and their statistics below it if there is room.
pub fn draw_runners(canvas: &mut Canvas, area: Rect, session: &Session, scene: &Scene) {
    let theme = canvas.theme;
    let race = scene.game.race().filter(|_| area.height >= 2 * cells(session.seats().count()));
    let rows = session.seats().flat_map(|seat| {
        let (mut row, position) = (badge(scene, seat, theme), scene.players[seat.index()].position);
        let indent = row.width();
        let room = area.width.saturating_sub(cells(indent + status::position_line("", position).text.width()));
        row.push_span(status::position_line(&clip(session.name(seat), room), position).text);
        let facts = race.map(|race| clip(&format!("{:indent$}{}", "", status::runner_facts(race, seat)), area.width));
        [row].into_iter().chain(facts.map(|facts| Row::styled(facts, theme.tone(Tone::Aside))))
    });
    canvas.lines(area, rows);
}

/// The columns that [`draw_runners`] can use.
pub fn runners_width(session: &Session) -> u16 {
    const BADGE: usize = 5;
    let widths = session.seats().map(|seat| status::position_line(session.name(seat), 100).text.width());
    cells(widths.max().unwrap_or(0) + BADGE)
}

fn badge(scene: &Scene, seat: Seat, theme: Theme) -> Row {
    let pointer = if scene.actor == Some(seat) { "►" } else { " " };
    Row::from(vec![Span::styled(pointer, theme.accent()), prose::piece(seat, theme), " ".into()])
}

fn cash(scene: &Scene, seat: Seat) -> Span<'static> {
    scene.players[seat.index()].cash.to_string().bold()
}

fn change(scene: &Scene, seat: Seat, theme: Theme) -> Span<'static> {
    scene.players[seat.index()].change.map_or(Span::default(), |change| {
        let tone = if change.is_gain { Tone::Gain } else { Tone::Loss };
        Span::styled(screen::change(change.amount, change.is_gain), theme.tone(tone))
    })
}

fn worth(game: &Business, seat: Seat, theme: Theme) -> Span<'static> {
    Span::styled(format!("{} {}", screen::WORTH, game.state.net_worth(&game.board, seat)), theme.tone(Tone::Aside))
}
