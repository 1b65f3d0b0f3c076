//! Answers as people type them, and input that is no answer at all.

use std::io::{Read, Write};

use serde_json::json;

use crate::business::{PENNILESS, alone, both};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

#[test]
fn case_spaces_line_endings_and_prefixes_make_no_difference() {
    let (sandbox, args) = (Sandbox::new(), "business --seed 1 --dice 5,5,1,2");
    let clean = sandbox.json(args, "2\nAsha\nRavi\nthrow\nbuy\nthrow\nshow\n");
    assert_eq!(sandbox.json(args, "\u{feff} 2 \r\nAsha \r\n Ravi\r\nROLL\r\n Yes\r\nthr\r\nShow"), clean);
}

#[test]
fn answers_saved_as_utf16_or_with_cr_alone_play_the_same_game() {
    let (sandbox, args, typed) = (Sandbox::new(), "business --seed 1 --dice 5,5,1,2", "2\nआशा\nRavi\n\nbuy\n");
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let clean = sandbox.json(args, typed);
    assert_eq!(sandbox.json(args, typed.replace('\n', "\r")), clean);
    assert_eq!(sandbox.json(args, utf16(&format!("\u{feff}{}", typed.replace('\n', "\r\n")))), clean);
    mentions(&sandbox.text(args, utf16(typed)), &["UTF-16 without a byte-order mark", "as UTF-8"]);
}

#[test]
fn a_typo_gets_a_suggestion_and_costs_nothing() {
    let sandbox = Sandbox::new();
    let mut game = alone(&sandbox, "", &format!("{PENNILESS}; 1+2"));
    for (wrong, help) in [
        ("sell Air Inda", "Air India"),
        ("air inda", "Air India"),
        ("sell Mumbai", "not yours"),
        ("sell", "Electric Company or Air India"),
        ("no", "The debt comes first"),
        ("0", "1 to 2"),
        ("3", "1 to 2"),
        ("shwo", "\"show\""),
        ("s", "sell or show"),
        ("qui", "in full"),
        ("und", "in full"),
        ("fin", "in full"),
    ] {
        mentions(&game.refuses(wrong), &[help]);
    }
    has(game.say("sell elec").player(0), json!({"cash": 1000}));
}

#[test]
fn bytes_that_are_not_text_and_overlong_lines_are_one_wrong_answer_each() {
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "", "5+5");
    mentions(&game.refuses(b"bu\xff\xfey"), &["UTF-8"]);
    for length in [4097, 4098, 4099, 3_000_000] {
        mentions(
            &game.refuses(format!("{:length$}", "buy", length = length.min(60_000)).repeat(length.div_ceil(60_000))),
            &["4,096"],
        );
    }
    assert!(!game.refuses("\x1b[2J").contains('\x1b'));
    has(game.say(format!("{:4096}\r", "buy")).player(0), json!({"sites": ["Delhi"]}));
}

#[test]
fn a_full_command_word_wins_over_a_site_of_that_name() {
    let sandbox = Sandbox::new();
    let board = sandbox
        .text("boards show classic", "")
        .replace("Electric Company", "Show")
        .replace("Air India", "Noida Sell Off");
    sandbox.write("town.toml", board);
    let mut game = alone(&sandbox, "--board town.toml", &format!("{PENNILESS}; 1+2"));
    has(&game.say("show").new[0], json!({"kind": "show"}));
    game.refuses("no");
    game.refuses("sho");
    has(game.say("sell show").player(0), json!({"sites": ["Noida Sell Off"]}));
}

#[test]
fn sell_alone_lists_the_sites_and_enter_backs_out() {
    let text = Sandbox::new().text(&format!("business {TWO} --dice 5,5,1,2"), "\n\n\n\nsell\n\nsell\n1\n");
    assert_eq!(text.matches("1. Delhi raises ₹3,000").count(), 2);
    assert_eq!(text.matches("sells Delhi").count(), 1);
    mentions(&text, &["A sale is final", "house on it is lost"]);
}

#[test]
fn the_prompt_mentions_mortgaging_and_a_mortgage_says_that_it_is_final() {
    let text = Sandbox::new().text(&format!("business {TWO} --dice 5,5,1,2"), "\n\n\n\nmortgage Delhi\n");
    let (before, after) = text.split_once("> mortgage Delhi").unwrap();
    mentions(before, &["throw or sell (mortgage) for good"]);
    mentions(after, &["sells Delhi", "A sale is final"]);
}

#[test]
fn the_end_of_input_at_any_prompt_is_a_clean_exit() {
    let sandbox = Sandbox::new();
    for (args, typed) in [
        ("business --dice 5,5,1,2", "2\nA\nB\n\n\n\nshow\n\nsell\n"),
        ("business --dice ask", "1\nA\n\n5 5\n"),
        ("race", "1\nA\nB\n2\n"),
        ("", "2\n4\n1\n7\n5\n\n"),
    ] {
        for length in 0..=typed.len() {
            let run = sandbox.run(args, &typed[..length]);
            assert!(
                run.code == 0 && run.err.is_empty() && run.out.ends_with('\n'),
                "{args} after {:?}",
                &typed[..length]
            );
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for args in [
        "business --bot miser --bot miser --rule starting_cash=10000000",
        "race --player A --player B --rule goal=1000",
    ] {
        let mut child = sandbox.command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        _ = child.stdin.as_ref().unwrap().write_all(b"2\n2\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn real_dice_are_typed_in_any_of_three_ways_and_the_banker_names_the_notes() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, &format!("business {TWO} --dice ask"));
    has(&game.say("throw").ask, json!({"question": "dice", "player": 0, "options": []}));
    for wrong in ["0 4", "7 1", "1 2 3", "46", "", "4,,6", "4 x"] {
        game.refuses(wrong);
    }
    mentions(&game.say(" 4 + 6 ").say("buy").told(), &["Notes from Asha to the bank: 1×₹5,000, 1×₹1,000"]);
    has(game.say("6, 4").player(1), json!({"square": "Delhi", "cash": 14400}));
    has(&game.say("undo").say("").ask, json!({"question": "dice", "player": 1}));
    has(game.say("1  1").player(1), json!({"square": "Start", "cash": 15000}));
}

/// Asha owns Indore and Jaipur, which are a set, and is to throw again.
fn builder(sandbox: &Sandbox, language: &str) -> Dialogue {
    let mut game =
        Dialogue::start(sandbox, &format!("business {TWO} --board evening --dice 3,3,1,1 --lang {language}"));
    game.say("throw").say("buy").say("throw").say("buy");
    game
}

#[test]
fn a_building_may_be_named_and_a_sale_of_one_asks_where() {
    let sandbox = Sandbox::new();
    let mut game = builder(&sandbox, "en");
    has(game.say("build house Indore").player(0), json!({"house_counts": {"Indore": 1}}));
    mentions(&game.refuses("sell house"), &["\"sell house Indore\""]);
    game.say("इन्दौर पर मकान बनाएं").say("Build a house on Indore");
    has(game.say("इंदौर पर होटल बनाओ").player(0), json!({"hotels": ["Indore"]}));
    let text =
        sandbox.text(&format!("business {TWO} --board evening --dice 3,3,1,1"), "\n\n\n\nbuild 1\nsell house\n1\n");
    mentions(&text, &["sells a house on Indore"]);
    let mut classic = alone(&sandbox, "", &format!("{PENNILESS}; 1+2"));
    mentions(&classic.refuses("sell house Air India"), &["only together with its site"]);
}

#[test]
fn hindi_is_understood_without_its_dots_and_errors_stay_in_hindi() {
    let sandbox = Sandbox::new();
    let mut game = builder(&sandbox, "hi");
    has(game.say("दो गिरवी रखो").player(0), json!({"mortgaged": ["Jaipur"]}));
    has(game.say("जयपुर छुडाओ").player(0), json!({"mortgaged": []}));
    let error = game.refuses("हिसाब सबका");
    mentions(&error, &["\"हिसाब सबका\"", "\"हिसाब\""]);
    assert!(!error.contains(|letter: char| letter.is_ascii_alphabetic()), "{error}");
}

#[test]
fn being_out_passes_and_two_is_a_number_where_one_is_asked() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "business --board evening --dice ask --lang hi");
    game.say("दो").say("आशा").say("रवि");
    mentions(&game.refuses("बाहर"), &["जवाब"]);
    has(&game.say("दो चार").say("न खरीदें").ask, json!({"question": "bid", "player": 1}));
    has(&game.say("बाहर").ask, json!({"question": "bid", "player": 0}));
}

#[test]
fn a_bid_that_cannot_be_made_is_cured_with_one_that_can() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, &format!("business {TWO} --board evening --dice 2,4"));
    game.say("throw").say("decline");
    mentions(&game.refuses("99999"), &["Try ₹35,000."]);
    mentions(&game.refuses("1234"), &["Try ₹1,200."]);
    mentions(&game.refuses("40000"), &["Ravi is ₹5,000 short of that. The cash covers a bid of up to ₹35,000."]);
}
