//! Flags, help and the chooser.

use crate::support::{Sandbox, TWO, mentions};

#[test]
fn a_wrong_command_line_exits_2_and_names_the_cause() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        ("business --dice 7", "1 to 6"),
        ("business --bot genius", "normal"),
        ("business --player \u{200b}", "blank"),
        ("business --bot easy", "no one to play with"),
        ("business --player A --player B --player C --player D --bot easy", "max_players=5"),
        ("business --seed x", "--seed"),
        ("business --save game --no-save", "--no-save"),
        ("business --rule rent_precent=20", "rent_percent"),
        ("business --rule salary=-100", "from 0 to ₹1,00,00,000"),
        ("business --rule salary", "KEY=VALUE"),
        ("business --rule goal=20", "no rule called"),
        ("race --player Asha --rule players=3", "exactly 3"),
        ("race --player Asha --bot easy", "no bots"),
        ("simulate business --bots easy", "2 to 8"),
        ("simulate business --bots easy,easy,easy,easy,easy", "--rule max_players=5"),
        ("simulate race --bots easy,easy", "no --bots"),
        ("simulate business --games 0", "--games"),
        ("simulate business --sweep salary=100,000", "without commas"),
    ] {
        mentions(&sandbox.refusal(args, 2), &[cause]);
    }
    assert!(!sandbox.refusal("business --player A\x1b[2J\x07", 2).contains(['\x1b', '\x07']));
}

#[test]
fn seats_follow_the_order_of_the_flags_unless_drawn_by_lot() {
    let sandbox = Sandbox::new();
    let names = |more: &str| {
        sandbox.json(&format!("business --bot easy --player Asha --bot miser {more}"), "")[0]["names"].to_string()
    };
    assert_eq!(names(""), r#"["Easy bot","Asha","Miser bot"]"#);
    assert_eq!(names("--shuffle --seed 1"), names("--shuffle --seed 1"));
    assert!((1..8).any(|seed| names(&format!("--shuffle --seed {seed}")) != names("")));
}

#[test]
fn help_completions_and_the_manual_cover_the_commands() {
    let sandbox = Sandbox::new();
    mentions(&sandbox.text("--help", ""), &["Examples:", "pasa race", "simulate"]);
    assert_eq!(sandbox.text("--version", ""), format!("pasa {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        mentions(&sandbox.text(&format!("completions {shell}"), ""), &["business", "no-save"]);
    }
    mentions(&sandbox.text("manual", ""), &[".TH pasa", "PASA BOARDS CHECK", "\\-\\-recover", "PASA_HOME"]);
}

#[test]
fn piped_output_has_no_colour_and_piped_games_are_not_kept() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.text(&format!("business {TWO}"), "\n\n\nboard\n").contains('\x1b'));
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_chooser_sets_edition_bots_dice_and_house_rules() {
    let rules = "house\nthrow\n2\nfine on\nround\nten\n10\n\n";
    let typed = format!("business\nedition\nmetro\ndice\ncomputer\nmiser\n{rules}\n1\nAsha\n");
    let text = Sandbox::new().text("", typed);
    let terms = [
        "Business (Metro)",
        "Miser bot starts",
        "Throw needed to start: any",
        "Fine on services too: yes",
        "Round limit: 10",
    ];
    mentions(&text, &terms);
    mentions(&text, &["a whole number from 0", "throw or your dice"]);
}

#[test]
fn the_chooser_offers_every_house_rule_in_groups() {
    let sandbox = Sandbox::new();
    for (game, rules, groups) in
        [("business", 31, &["Starting", "Money", "Buying", "Ending"][..]), ("race", 7, &["Moving", "Ending"])]
    {
        let text = sandbox.text("", format!("{game}\nhouse\n"));
        let list = text.split_once("> house").unwrap().1;
        mentions(list, groups);
        mentions(list, &[&format!("1 to {rules} [")]);
    }
}

#[test]
fn the_family_edition_is_one_key_away_with_seats_by_lot() {
    mentions(&Sandbox::new().text("", "3\n"), &["Business (Family)", "drawn by lot"]);
}
