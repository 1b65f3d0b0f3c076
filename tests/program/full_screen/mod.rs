//! The full screen, through the real program in a pseudo-terminal.

mod games;
mod jobs;
mod languages;
mod looks;
mod picture;
mod terminal;

use crate::support::{Sandbox, Terminal};

const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (120, 40);

/// `--tui` and `--no-motion` are added to `args`.
#[track_caller]
fn open(sandbox: &Sandbox, args: &str, size: (u16, u16), variables: &[(&str, &str)]) -> Terminal {
    let mut terminal = Terminal::start_with(sandbox, &format!("{args} --tui --no-motion"), size, variables);
    terminal.wait_for_frame(is_at_rest);
    terminal
}

fn is_at_rest(screen: &str) -> bool {
    screen.contains("Enter") || screen.contains("g Report")
}

impl Terminal {
    /// Waits until a frame has been drawn to its end, which leaves the cursor in the top left corner.
    #[track_caller]
    fn wait_for_frame(&mut self, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        while !(self.parser.screen().cursor_position() == (0, 0) && is_ready(&self.screen())) {
            self.read_more();
        }
        self
    }

    #[track_caller]
    fn read_more(&mut self) {
        let has_read = std::cell::Cell::new(false);
        self.wait_until(|_| has_read.replace(true));
    }

    /// Presses a key that changes the screen, and waits for the next question.
    #[track_caller]
    fn answer(&mut self, key: &str) -> &mut Self {
        let before = self.screen();
        self.press(key).wait_for_frame(|screen| screen != before && is_at_rest(screen))
    }

    /// Answers with each character in turn.
    #[track_caller]
    fn answers(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.answer(&key.to_string());
        }
        self
    }
}
