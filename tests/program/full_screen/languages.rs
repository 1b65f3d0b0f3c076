//! Every sentence of the full screen comes from the catalogue.

use std::collections::BTreeSet;

use super::{LARGE, SMALL, open};
use crate::support::pseudo::{self, LANGUAGE, PLAYERS};
use crate::support::{Sandbox, Terminal};

const ESCAPE: &str = "\x1b[27u";
const DOWN: &str = "\x1b[B";

/// Looks at the screen at first, and after each key.
#[track_caller]
fn has_no_english(sandbox: &Sandbox, args: &str, size: (u16, u16), keys: &[&str], names: &[&str]) -> String {
    let mut terminal = Terminal::start_with(sandbox, args, size, &[LANGUAGE]);
    let mut seen = terminal.wait_for_frame(|screen| !screen.trim().is_empty()).screen();
    for key in keys {
        let before = terminal.screen();
        seen += &terminal.press(key).wait_for_frame(|screen| screen != before).screen();
    }
    assert_eq!(pseudo::english(&seen, names), BTreeSet::new(), "in pasa {args}:\n{seen}");
    seen
}

#[test]
fn a_game_of_business_its_sheets_and_its_replay() {
    for size in [SMALL, LARGE] {
        let sandbox = Sandbox::new();
        pseudo::write_edition(&sandbox, "business");
        let game = format!("business {PLAYERS} --board business.toml --dice 4,6,5,5,4,2 --save 1 --tui --no-motion");
        let sheets = ["?", "v", "l", "r", "h", ESCAPE, DOWN, ESCAPE];
        let keys = [&["t"][..], &sheets, &["b", "t", "s", ESCAPE, "t", "\r", "u", "f", "y", "g"]].concat();
        assert!(has_no_english(&sandbox, &game, size, &keys, &[]).contains("Šťáñďíñğš"));
        has_no_english(&sandbox, "replay 1 --tui --no-motion", size, &["\r", "?", ESCAPE, "\x1b[F"], &[]);
    }
}

#[test]
fn a_race_with_real_dice() {
    let sandbox = Sandbox::new();
    pseudo::write_edition(&sandbox, "race");
    let game = format!("race {PLAYERS} --board race.toml --dice ask --tui --no-motion");
    let keys = ["?", ESCAPE, " ", "6", "\r", "f", "y", "g"];
    assert!(has_no_english(&sandbox, &game, LARGE, &keys, &[]).contains("Šťáñďíñğš"));
}

#[test]
fn the_start_screen_and_every_row_of_the_set_up() {
    // Only its colour shows a step from one empty seat to the next, so all are passed at once.
    let empty_seats = DOWN.repeat(6);
    let keys = [&["4", DOWN, DOWN, &empty_seats][..], &[DOWN; 34]].concat();
    assert!(has_no_english(&Sandbox::new(), "", SMALL, &keys, &["Classic"]).contains("Ŕóúñď ĺíɱíť"));
}

/// The ring's tiles are told by their colours, which no text may push about.
#[test]
fn hindi_keeps_the_frame_and_has_no_english() {
    for (size, edition) in [(SMALL, "classic"), (SMALL, "evening"), (LARGE, "evening")] {
        let [english, hindi] = ["en", "hi"].map(|language| {
            let args = format!("business {PLAYERS} --board {edition} --dice 4,6,5,6 --lang {language}");
            let sandbox = Sandbox::new();
            let mut terminal = open(&sandbox, &args, size, &[]);
            let screen = terminal.answers("tbt").parser.screen().clone();
            // In a large window, a long name gets a second row of colour.
            let rows = if size == SMALL { 1..size.1 - 1 } else { 1..4 };
            let sides = rows.flat_map(|row| [0, 1, size.0 - 2, size.0 - 1].map(|column| (row, column)));
            let top = (0..size.0).map(|column| (1, column));
            let colours: Vec<_> = sides.chain(top).map(|(y, x)| screen.cell(y, x).unwrap().bgcolor()).collect();
            (colours, screen.contents())
        });
        assert!(english.0 == hindi.0, "{}", hindi.1);
        assert!(hindi.1.contains("चंडीगढ़"), "{}", hindi.1);
        assert_eq!(pseudo::english(&hindi.1, &[]), BTreeSet::new(), "{}", hindi.1);
    }
}
