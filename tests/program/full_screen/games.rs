//! The full screen plays the same games as the line mode.

use serde_json::json;

use super::{SMALL, is_at_rest, open};
use crate::support::{Dialogue, Sandbox, TWO, Terminal, has, mentions};

const DOWN: &str = "\x1b[B";

fn put_cards_down(screen: &mut Terminal) {
    while screen.screen().contains("Enter: Go on") {
        screen.answer("\r");
    }
}

fn sell(screen: &mut Terminal, site: &str, is_debt: bool) {
    if !is_debt {
        screen.answer("s");
    }
    while !screen.screen().contains(&format!("Enter: Sell {site}")) {
        screen.answer(DOWN);
    }
    screen.answer("\r");
}

#[test]
fn a_whole_game_of_business_ends_as_in_the_line_mode() {
    let sandbox = Sandbox::new();
    let game = format!("business {TWO} --bot easy --seed 4 --rule house_after_crossings=0");
    let mut lines = Dialogue::start(&sandbox, &format!("{game} --save lines.pasa"));
    let mut screen = open(&sandbox, &format!("{game} --save screen.pasa"), SMALL, &[]);
    let mut kinds = std::collections::BTreeSet::new();
    for number in 1.. {
        put_cards_down(&mut screen);
        if lines.skip_rounds().ask.is_null() {
            break;
        }
        // Mostly the first option, and now and then the second or the last.
        let (question, options) = (lines.ask["question"].as_str().unwrap().to_owned(), lines.options());
        let place =
            if number % 17 == 0 { options.len() - 1 } else { usize::from(question != "throw" && number % 3 == 0) };
        let answer = options[place.min(options.len() - 1)].to_owned();
        match answer.strip_prefix("sell ") {
            Some(site) => sell(&mut screen, site, question == "debt"),
            None => _ = screen.answer(if answer == "skip" { "k" } else { &answer[..1] }),
        }
        kinds.insert(format!("{question}: {}", answer.split(' ').next().unwrap()));
        lines.say(answer);
    }
    for kind in ["throw: sell", "buy: buy", "buy: decline", "build: build", "build: skip", "debt: sell"] {
        assert!(kinds.contains(kind), "this seed never comes to {kind}");
    }
    let winner = ["Asha", "Ravi", "Easy bot"][lines.end["winners"][0].as_u64().unwrap() as usize];
    mentions(&screen.screen(), &[&format!("{winner} wins!"), "Press g"]);
    mentions(&screen.answer("g").screen(), &[&format!("{winner} wins!"), "went bankrupt", "Net worth, round by round"]);
    assert_eq!(screen.answer("\r").press("\r").exit_code(), 0);
    mentions(&screen.screen(), &["Game over", &format!("{winner} wins!")]);
    assert_eq!(sandbox.read("screen.pasa"), sandbox.read("lines.pasa"));
}

#[test]
fn a_whole_race_ends_as_in_the_line_mode() {
    let (sandbox, game) = (Sandbox::new(), format!("race {TWO} --seed 2"));
    let end = sandbox.ending(&format!("{game} --save lines.pasa"));
    let mut screen = open(&sandbox, &format!("{game} --save screen.pasa"), SMALL, &[]);
    for key in ["2", " ", " ", "\r", " ", "2"].into_iter().cycle() {
        if screen.answer(key).screen().contains("Press g") {
            break;
        }
    }
    mentions(&screen.answer("g").screen(), &["Standings"]);
    let shown = screen.press("\r").wait_for_frame(|screen| !screen.contains("Standings")).screen();
    for player in end["state"]["players"].as_array().unwrap() {
        mentions(
            &shown,
            &[&format!("Player {} is on position {} ", player["name"].as_str().unwrap(), player["position"])],
        );
    }
    assert_eq!(screen.press("5").exit_code(), 0);
    assert_eq!(sandbox.read("screen.pasa"), sandbox.read("lines.pasa"));
}

#[test]
fn a_game_saved_in_one_front_end_resumes_in_the_other() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("business {TWO} --dice 4,6,5,6 --save game.pasa"), "throw\n");
    let mut screen = open(&sandbox, "resume game.pasa", SMALL, &[]);
    mentions(&screen.screen(), &["Delhi is for sale"]);
    assert_eq!(screen.answers("bt").press("q").exit_code(), 0);
    mentions(&screen.screen(), &["pasa resume game.pasa"]);

    let lines = Dialogue::start(&sandbox, "resume game.pasa");
    assert_eq!((&lines.ask["question"], &lines.ask["player"]), (&"buy".into(), &1.into()));
    assert_eq!((&lines.player(0)["cash"], &lines.player(1)["square"]), (&9000.into(), &"Chandigarh".into()));
}

#[test]
fn keys_typed_ahead_buy_nothing_with_or_without_motion() {
    for flags in ["--tui", "--tui --no-motion"] {
        let sandbox = Sandbox::new();
        let mut screen = Terminal::start(&sandbox, &format!("business {TWO} --dice 4,6 --save game.pasa {flags}"));
        screen.wait_for_frame(is_at_rest).press("\r\r\r\r").wait_for("Enter: Buy Delhi");
        assert_eq!(screen.press("q").exit_code(), 0);
        let lines = Dialogue::start(&sandbox, "resume game.pasa");
        assert_eq!(lines.ask["question"], "buy", "{flags}");
        has(lines.player(0), json!({"square": "Delhi", "cash": 15000}));
    }
}

#[test]
fn bare_pasa_starts_a_game_in_two_keys_and_offers_it_again() {
    let sandbox = Sandbox::new();
    let mut screen = Terminal::start(&sandbox, "");
    screen.wait_for_frame(is_at_rest).answers("4Asha\r\r");
    mentions(&screen.screen(), &["Business (Classic)", "Asha's turn", "Normal bot"]);

    let mut second = Terminal::start(&sandbox, "");
    mentions(&second.wait_for_frame(is_at_rest).answer("\r").screen(), &["in use by another pasa"]);
    assert_eq!(screen.press("q").exit_code(), 0);
    mentions(&second.answer("\r").screen(), &["Asha's turn"]);
}

#[test]
fn the_line_chooser_stays_for_plain_and_for_terminals_that_cannot_show_the_board() {
    for (args, size, term) in [("--plain", SMALL, "xterm"), ("", SMALL, "dumb"), ("", (60, 15), "xterm")] {
        let sandbox = Sandbox::new();
        let mut screen = Terminal::start_with(&sandbox, args, size, &[("TERM", term)]);
        assert!(!screen.wait_for("1 to 6").parser.screen().alternate_screen(), "{args} {size:?} {term}");
    }
}

#[test]
fn the_mouse_answers_a_question() {
    let sandbox = Sandbox::new();
    let mut screen = open(&sandbox, &format!("business {TWO} --dice 4,6"), SMALL, &[]);
    let rows: Vec<String> = screen.answer("t").parser.screen().rows(0, SMALL.0).collect();
    let (row, before) =
        rows.iter().enumerate().find_map(|(row, text)| Some((row, text.split_once("d Decline")?.0))).unwrap();
    let place = format!("{};{}", before.chars().count() + 1, row + 1);
    mentions(&screen.answer(&format!("\x1b[<0;{place}M\x1b[<0;{place}m")).screen(), &["Asha ₹14,000", "Ravi's turn"]);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("home", "a file where the data folder should be");
    let mut screen = open(&sandbox, &format!("business {TWO} --dice 4,6"), SMALL, &[]);
    mentions(&screen.screen(), &["Warning: the game is not being saved"]);
    mentions(&screen.answer("t").screen(), &["Not being saved", "Delhi is for sale"]);
    assert_eq!(screen.press("q").exit_code(), 0);
    mentions(&screen.screen(), &["could not be saved"]);
}
