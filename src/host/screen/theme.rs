//! Every colour on the screen. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

use crate::engine::Seat;
use crate::view::table::Square;
use crate::view::wording::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// 256 colours. Every cell is painted, so the terminal's own background makes no difference.
    Painted,
    /// On the terminal's own background, with only such text colours as can be read on both dark and light.
    Sixteen,
    Colourless,
}

const BLACK: u8 = 0;
const RED: u8 = 1;
const GREEN: u8 = 2;
const BROWN: u8 = 3;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const SILVER: u8 = 7;
const LIGHT_RED: u8 = 9;
const YELLOW: u8 = 11;
const PINK: u8 = 13;
const WHITE: u8 = 15;

const INK: u8 = 234;
const NIGHT: u8 = 235;
const FELT: u8 = 23;
const PAPER: u8 = 230;
const SAND: u8 = 187;
const SNOW: u8 = 231;
const GOLD: u8 = 220;

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.bold();
const REVERSED: Style = PLAIN.reversed();

const fn ink(colour: u8) -> Style {
    PLAIN.fg(Color::Indexed(colour))
}

const fn on(text: u8, ground: u8) -> Style {
    ink(text).bg(Color::Indexed(ground))
}

impl Theme {
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        let term = variable("TERM");
        let has_many =
            ["256", "direct", "kitty", "alacritty", "ghostty", "foot"].iter().any(|sign| term.contains(sign));
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::Colourless
        } else if has_many || !variable("COLORTERM").is_empty() || cfg!(windows) {
            Self::Painted
        } else {
            Self::Sixteen
        }
    }

    fn pick(self, painted: Style, sixteen: Style, colourless: Style) -> Style {
        match self {
            Self::Painted => painted,
            Self::Sixteen => sixteen,
            Self::Colourless => colourless,
        }
    }

    /// Whether paper can be told from the table without a line round it.
    pub fn has_surfaces(self) -> bool {
        self == Self::Painted
    }

    pub fn table(self) -> Style {
        self.pick(on(SNOW, FELT), PLAIN, PLAIN)
    }

    /// Behind questions, keys and long text.
    pub fn panel(self) -> Style {
        self.pick(on(254, NIGHT), PLAIN.fg(Color::Reset).not_dim(), PLAIN.not_dim())
    }

    /// Squares, cards and dice.
    pub fn paper(self) -> Style {
        self.pick(on(INK, PAPER), PLAIN, PLAIN)
    }

    /// Half blocks that extend paper by half a cell.
    pub fn paper_edge(self) -> Style {
        ink(PAPER)
    }

    pub fn faint_on_paper(self) -> Style {
        self.pick(ink(241), PLAIN, PLAIN)
    }

    /// The square or the row that is being looked at.
    pub fn spotlight(self) -> Style {
        self.pick(on(INK, GOLD), REVERSED, REVERSED)
    }

    /// The name of a key, and whatever else should catch the eye.
    pub fn accent(self) -> Style {
        self.pick(ink(GOLD).bold(), BOLD, BOLD)
    }

    pub fn button(self) -> Style {
        self.pick(on(SNOW, 239), PLAIN, PLAIN)
    }

    /// For text on the table or a panel.
    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain | Tone::Verbatim => PLAIN,
            Tone::Heading => self.accent(),
            Tone::Gain => self.pick(ink(120), ink(GREEN), PLAIN),
            Tone::Loss => self.pick(ink(217), ink(RED), PLAIN),
            Tone::Card => self.pick(ink(229), ink(MAGENTA), PLAIN),
            Tone::Aside => self.pick(ink(152), PLAIN.dim(), PLAIN.dim()),
        }
    }

    /// Only six of the sixteen can be read on both dark and light, so the last two seats differ by shape alone.
    fn hue(seat: Seat) -> u8 {
        [RED, BLUE, GREEN, MAGENTA, BROWN, CYAN, RED, GREEN][seat.index()]
    }

    /// A player's playing piece, which brings its own background.
    pub fn piece(self, seat: Seat) -> Style {
        let sixteen = on([WHITE, WHITE, BLACK, WHITE, BLACK, BLACK, WHITE, BLACK][seat.index()], Self::hue(seat));
        self.pick(on(SNOW, [160, 26, 28, 91, 130, 23, 125, 240][seat.index()]), sixteen.not_reversed(), BOLD)
    }

    /// The strip that bears a player's name.
    pub fn nameplate(self, seat: Seat) -> Style {
        self.pick(self.piece(seat), self.piece(seat), REVERSED).bold()
    }

    /// A player's colour, for marks on the table or a panel.
    pub fn player(self, seat: Seat) -> Style {
        self.pick(ink([210, 117, 120, 219, 215, 87, 218, 253][seat.index()]), ink(Self::hue(seat)), PLAIN)
    }

    /// The paper of a site that a player owns.
    pub fn owned(self, seat: Seat) -> Style {
        self.pick(on(INK, [217, 153, 157, 183, 222, 159, 225, 252][seat.index()]), self.player(seat), PLAIN)
    }

    pub fn house(self) -> Style {
        self.pick(on(GOLD, INK), PLAIN, PLAIN).bold()
    }

    /// The strip that bears a square's name.
    pub fn band(self, square: &Square) -> Style {
        let (painted, sixteen) = match (square.kind, square.colour) {
            (_, Some(colour)) => return self.colour(colour),
            ("city", None) => (on(INK, 250), on(BLACK, SILVER)),
            ("service", _) => (on(SNOW, 60), on(BLACK, SILVER)),
            ("start", _) => (on(SNOW, 124).bold(), on(WHITE, RED)),
            ("chance", _) => (on(124, SAND), REVERSED),
            ("chest", _) => (on(19, SAND), REVERSED),
            _ => (on(INK, SAND), REVERSED),
        };
        self.pick(painted, sixteen, REVERSED)
    }

    /// The strip on a card that was drawn.
    pub fn deck(self, deck: &str) -> Style {
        self.colour(if deck == "chance" { "orange" } else { "cyan" })
    }

    /// A square of the track, which is chequered.
    pub fn square(self, square: u32) -> Style {
        self.pick(on(INK, if square.is_multiple_of(2) { PAPER } else { 223 }), PLAIN, PLAIN)
    }

    /// The label of a jump. It is never reversed, which would join it to a snake.
    pub fn sign(self, colour: &str) -> Style {
        self.pick(self.colour(colour), self.colour(colour), BOLD)
    }

    pub fn ladder(self) -> Style {
        self.pick(ink(94).bold(), PLAIN, PLAIN)
    }

    /// The snake whose head is on `square`. Neighbours differ, so that each can be followed where they cross.
    pub fn snake(self, square: u32) -> Style {
        let of = |colours: &[u8]| ink(colours[square as usize % colours.len()]);
        self.pick(of(&[34, 162, 166, 31, 98]), of(&[GREEN, MAGENTA, RED, BLUE]), PLAIN)
    }

    pub fn snake_eye(self, square: u32) -> Style {
        self.snake(square).reversed().bold()
    }

    pub fn tongue(self) -> Style {
        self.pick(ink(160), ink(RED), PLAIN)
    }

    /// One of the colours that editions name.
    pub fn colour(self, colour: &str) -> Style {
        let (painted, sixteen) = match colour {
            "red" => (on(INK, 203), on(WHITE, RED)),
            "orange" => (on(INK, 215), on(BLACK, LIGHT_RED)),
            "yellow" => (on(INK, 221), on(BLACK, YELLOW)),
            "green" => (on(INK, 77), on(BLACK, GREEN)),
            "cyan" => (on(INK, 80), on(BLACK, CYAN)),
            "blue" => (on(INK, 75), on(WHITE, BLUE)),
            "pink" => (on(INK, 211), on(BLACK, PINK)),
            _ => (on(SNOW, 94), on(BLACK, BROWN)),
        };
        self.pick(painted, sixteen, REVERSED)
    }
}
