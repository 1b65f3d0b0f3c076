//! The first and the last row of the screen.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::host::screen::canvas::{Canvas, Carve, cells};
use crate::host::screen::controls::Control;
use crate::host::screen::prose::{Row, clip};
use crate::view::draw::Columns;

/// `note` goes on the right, and has the first claim on the room.
pub fn heading(canvas: &mut Canvas, mut area: Rect, title: &str, note: Row) {
    canvas.fill(area, canvas.theme.panel());
    canvas.draw(area.cut_right(cells(note.columns()) + 1), note);
    let title = clip(&format!(" {title}"), area.width.saturating_sub(1));
    canvas.draw(area, Span::styled(title, canvas.theme.accent()));
}

/// Each control can be clicked. If they do not all fit, those just before the last are left out.
pub fn keys(canvas: &mut Canvas, mut area: Rect, controls: &[Control]) {
    canvas.fill(area, canvas.theme.panel());
    let (accent, language) = (canvas.theme.accent(), canvas.language);
    let legend = |control: &Control| {
        Row::from(vec![
            Span::styled(format!(" {}", control.cap()), accent),
            format!(" {} ", control.words(language).0).into(),
        ])
    };
    let mut controls = controls.to_vec();
    while controls.len() > 1
        && controls.iter().map(|control| legend(control).columns()).sum::<usize>() > area.width.into()
    {
        controls.remove(controls.len() - 2);
    }
    for control in controls {
        let place = area.cut_left(cells(legend(&control).columns()));
        canvas.draw(place, legend(&control));
        canvas.on_click(place, control.key());
    }
}
