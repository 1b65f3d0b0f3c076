//! The flags that choose a front end.

use clap::Args;

use super::Failure;
use crate::host::language;
use crate::host::screen::{self, Pace};
use crate::view::wording::language::say;

#[derive(Args)]
pub struct ChooserArgs {
    /// Choose and play line by line, even on a terminal that could show the full screen
    #[arg(long, conflicts_with = "tui")]
    plain: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(Args)]
pub struct FrontArgs {
    /// Print JSON lines instead of text
    #[arg(long, conflicts_with = "tui")]
    json: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(Args)]
struct ScreenArgs {
    /// Show the board on the full screen
    #[arg(long)]
    tui: bool,
    /// On the full screen, show each move at once: no rolling dice, stepping tokens or pauses
    #[arg(long)]
    no_motion: bool,
}

#[derive(Clone, Copy)]
pub enum Front {
    Lines { json: bool },
    FullScreen(Pace),
}

impl ChooserArgs {
    pub fn is_given(&self) -> bool {
        self.plain || self.screen.tui || self.screen.no_motion
    }

    pub fn front(&self) -> Result<Front, Failure> {
        let suits = !self.plain && screen::is_capable() && screen::fits();
        if self.screen.tui || suits { self.screen.full_screen() } else { Ok(Front::Lines { json: false }) }
    }
}

impl FrontArgs {
    /// Ask before anything is written, so that a refusal leaves no save behind.
    pub fn front(&self) -> Result<Front, Failure> {
        if self.screen.tui { self.screen.full_screen() } else { Ok(Front::Lines { json: self.json }) }
    }
}

impl ScreenArgs {
    fn full_screen(&self) -> Result<Front, Failure> {
        let pace = if self.no_motion { Pace::Instant } else { Pace::Animated };
        let refusal = || Failure::Usage(say!(language(), screen_no_terminal, flag = "--tui"));
        screen::is_capable().then_some(Front::FullScreen(pace)).ok_or_else(refusal)
    }
}
