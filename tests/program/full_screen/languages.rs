//! Every sentence of the full screen comes from the catalogue.

use std::collections::BTreeSet;

use super::{LARGE, SMALL};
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
        let keys = [&["t"][..], &sheets, &["b", "t", "s", ESCAPE, "t", "\r", "u", "f", "y", "\x1b[F"]].concat();
        assert!(has_no_english(&sandbox, &game, size, &keys, &[]).contains("Šťáñďíñğš"));
        has_no_english(&sandbox, "replay 1 --tui --no-motion", size, &["\r", "?", ESCAPE, "\x1b[F"], &[]);
    }
}

#[test]
fn a_race_with_real_dice() {
    let sandbox = Sandbox::new();
    pseudo::write_edition(&sandbox, "race");
    let game = format!("race {PLAYERS} --board race.toml --dice ask --tui --no-motion");
    let keys = ["?", ESCAPE, " ", "6", "\r", "f", "y"];
    assert!(has_no_english(&sandbox, &game, LARGE, &keys, &[]).contains("Šťáñďíñğš"));
}

#[test]
fn the_start_screen_and_every_row_of_the_set_up() {
    // Only its colour shows a step from one empty seat to the next, so both are passed at once.
    let keys = [&["4", DOWN, DOWN, "\x1b[B\x1b[B"][..], &[DOWN; 30]].concat();
    assert!(has_no_english(&Sandbox::new(), "", SMALL, &keys, &["Classic"]).contains("Ŕóúñď ĺíɱíť"));
}
