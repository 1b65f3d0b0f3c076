//! What the screens look like. After a change that is meant, run the tests with `INSTA_UPDATE=always`.

use vt100::{Cell, Color};

use super::{LARGE, SMALL, open};
use crate::support::{Sandbox, TWO, Terminal};

/// Asha buys Delhi and Kanpur, Ravi pays her rent and draws a card, and she cannot pay her fine without selling.
const BUSINESS: &str = "business --player Asha --player Ravi --rule decline_fine=7500 --dice 4,6,5,5,5,6,3,3,3,4";

fn snapshot(name: &str, terminal: &Terminal) {
    let rows: Vec<_> = terminal.parser.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect();
    let name = format!("{name}_{}_rows", rows.len());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, rows.join("\n"));
    });
}

fn cells(terminal: &Terminal) -> Vec<Cell> {
    let places = (0..SMALL.1).flat_map(|row| (0..SMALL.0).map(move |column| (row, column)));
    places.map(|(row, column)| terminal.parser.screen().cell(row, column).unwrap().clone()).collect()
}

#[test]
fn the_start_screens() {
    for size in [SMALL, LARGE] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, "", size, &[]);
        snapshot("menu", &terminal);
        snapshot("set_up", terminal.answers("3Asha"));
    }
}

#[test]
fn the_screens_of_business() {
    for size in [SMALL, LARGE] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, BUSINESS, size, &[]);
        snapshot("business_offer", terminal.answers("t"));
        snapshot("business_turn", terminal.answers("bt"));
        snapshot("business_card", terminal.answers("tbt"));
        snapshot("business_debt", terminal.answers("\rtd"));
        snapshot("business_show", terminal.answers("v"));
        snapshot("business_win", terminal.answers("fy"));
        snapshot("business_report", terminal.answers("g"));
    }
}

#[test]
fn the_screens_of_the_boxed_game() {
    // Asha makes a blue set and builds, and Ravi leaves Delhi to an auction.
    let game = format!("business {TWO} --player Meera --board evening --dice 3,3,1,1,5,6,4,6,1,2");
    for size in [SMALL, LARGE] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &game, size, &[]);
        snapshot("boxed_sites", terminal.answers("tbtbm1bb2m"));
        snapshot("boxed_auction", terminal.answer("\x1b").answers("tbtdbp"));
        snapshot("boxed_offer", terminal.answers("po").answers(" ").press("\x1b[D").answers("3500"));
        snapshot("boxed_deal", terminal.answers("\r"));
    }
}

#[test]
fn the_screens_of_race() {
    for size in [SMALL, LARGE] {
        let sandbox = Sandbox::new();
        snapshot("race", open(&sandbox, &format!("race {TWO} --dice 5,4,6,5"), size, &[]).answers("22"));
        snapshot("snakes", open(&sandbox, &format!("race {TWO} --board snakes --dice 1,4"), size, &[]).answers("2"));
    }
}

#[test]
fn it_uses_only_the_colours_that_it_is_allowed() {
    let sandbox = Sandbox::new();
    let colours = |variables: &[(&str, &str)]| -> Vec<[Color; 2]> {
        cells(open(&sandbox, BUSINESS, SMALL, variables).answers("t"))
            .iter()
            .map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .collect()
    };
    assert!(colours(&[("NO_COLOR", "1")]).iter().all(|pair| *pair == [Color::Default; 2]));
    // With every cell painted, a light terminal and a dark one look the same.
    assert!(colours(&[]).iter().flatten().all(|colour| matches!(colour, Color::Idx(16..))));
    let sixteen = colours(&[("TERM", "xterm")]);
    assert!(sixteen.iter().any(|pair| *pair != [Color::Default; 2]));
    for pair in sixteen {
        // Black, white and yellow cannot be read on one background or the other.
        assert!(
            matches!(
                pair,
                [Color::Idx(..16), Color::Idx(..16)] | [Color::Default | Color::Idx(1 | 2 | 4 | 5), Color::Default]
            ),
            "{pair:?}"
        );
    }
}

/// The terminal of these tests counts each part of a joined emoji, where the program counts the whole.
#[test]
fn awkward_names_move_nothing_around_them() {
    let sandbox = Sandbox::new();
    let sides = |first: &str, second: &str| {
        let args = format!("business --player {first} --player {second} --dice 4,6,5,5");
        let cells = cells(open(&sandbox, &args, SMALL, &[]).answers("tbt"));
        // The third row down the right side is Delhi, which bears its owner's name.
        let rows = cells.chunks(SMALL.0.into()).enumerate();
        let edges = rows.flat_map(|(number, row)| row[..12].iter().chain(&row[if number == 5 { 79 } else { 67 }..]));
        edges.map(|cell| (cell.contents().to_owned(), cell.bgcolor())).collect::<Vec<_>>()
    };
    let usual = sides("Asha", "Ravi");
    for (first, second) in
        [("लक्ष्मीनारायण", "👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦❤️"), ("👩🏽‍🚀👩🏽‍🚀", &"श्री".repeat(30)), (&"W".repeat(40), &"龍".repeat(40))]
    {
        assert!(sides(first, second) == usual, "{first} and {second}");
    }
}
