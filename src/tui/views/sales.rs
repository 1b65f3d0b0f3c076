//! The list from which a site is picked for sale.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::answers;
use crate::rules::Rupees;
use crate::rules::business::{Position, Question};
use crate::session::{Business, Session};
use crate::tui::canvas::{Canvas, Carve, cells, first_visible};
use crate::tui::key::Key;
use crate::tui::prose::{self, Row, clip};
use crate::words::{Tone, questions, screen};

const FIGURE: u16 = 12;

/// The rows of the list: each site that can be sold, then selling nothing, unless there is a debt.
pub fn options(session: &Session) -> Vec<Option<Position>> {
    let is_forced = matches!(session.game().asked(), Some((_, Question::Debt(_))));
    answers::sellable(session.game()).into_iter().map(Some).chain((!is_forced).then_some(None)).collect()
}

/// The rows that show the whole list, with its heading and its warning.
pub fn height(session: &Session) -> u16 {
    cells(options(session).len() + 3)
}

pub fn draw(canvas: &mut Canvas, area: Rect, session: &Session, game: &Business, pick: Option<Position>) {
    let Some((seat, question)) = game.state.asked() else { return };
    let (theme, cash, options) = (canvas.theme, game.state.player(seat).cash, options(session));
    let needed = cost_of(question, game).filter(|&cost| cost > cash);
    let afterwards = |raised| match needed.map(|cost| (cash + raised).short_of(cost)) {
        None => (cash + raised).to_string(),
        Some(Rupees::ZERO) => screen::COVERED.to_owned(),
        Some(short) => short.to_string(),
    };
    canvas.fill(area, theme.panel());
    let mut inside = area.inner(Margin::new(1, 0));
    let warning = prose::rows(&[Tone::Aside.line(questions::SALE_IS_FINAL)], inside.width, theme);
    canvas.lines(inside.cut_bottom(cells(warning.len())), warning);

    let picked = options.iter().position(|&option| option == pick).unwrap_or(0);
    let (heading, room) = (inside.cut_top(1), usize::from(inside.height));
    let first = first_visible(picked, options.len(), room);
    let [site, raises, short] = screen::SALE_HEADINGS.map(String::from);
    let site = match options.len() > room {
        true => format!("{site} {}", screen::rows_in_view(first + 1, first + room, options.len())),
        false => site,
    };
    let last = if needed.is_some() { short } else { screen::CASH_AFTER.to_owned() };
    draw_row(canvas, heading, theme.accent(), Row::default(), [site, raises, last]);

    for (row, (index, option)) in inside.rows().zip(options.into_iter().enumerate().skip(first)) {
        let style = if index == picked { theme.spotlight() } else { Style::new() };
        let (lead, texts) = match option {
            None => (Row::from("     "), [screen::KEEP_ALL.to_owned(), String::new(), String::new()]),
            Some(site) => {
                let house = if game.state.has_house(site) { screen::HOUSE } else { ' ' };
                let swatch = Span::styled(house.to_string(), theme.band(game.board.kind(site)));
                let raised = game.board.title(site).sale_value;
                let lead = Row::from(vec![format!("{:>2} ", index + 1).into(), swatch, " ".into()]);
                (lead, [game.board.name(site).to_owned(), raised.to_string(), afterwards(raised)])
            }
        };
        draw_row(canvas, row, style, lead, texts);
        canvas.on_click(row, Key::Row(index));
    }
}

/// What the open question would cost.
fn cost_of(question: Question, game: &Business) -> Option<Rupees> {
    match question {
        Question::Throw => None,
        Question::Buy(site) => Some(game.board.title(site).price),
        Question::Build(_) => Some(game.board.rules().house_cost),
        Question::Debt(debt) => Some(debt.amount),
    }
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, style: Style, lead: Row, [name, raises, afterwards]: [String; 3]) {
    canvas.draw(row, lead.clone().style(style));
    row.cut_left(cells(lead.width()));
    canvas.draw(row.cut_right(FIGURE + 1), Row::from(afterwards).right_aligned().style(style));
    canvas.draw(row.cut_right(FIGURE), Row::from(raises).right_aligned().style(style));
    canvas.draw(row, Row::styled(clip(&name, row.width), style));
}
