//! Putting things right at a table with real dice.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

const TO_THE_BANK: &str = r#"transfer {"from": 0, "to": null, "amount": 500}"#;
const ON_DELHI: &str = r#"place {"player": 1, "square": 10}"#;
const DELHI_TO_RAVI: &str = r#"deed {"square": 10, "to": 1}"#;

fn boxed(sandbox: &Sandbox, flags: &str) -> Dialogue {
    Dialogue::start(sandbox, format!("business {TWO} --board boxed --dice ask {flags}").trim_end())
}

fn table(sandbox: &Sandbox) -> Dialogue {
    Dialogue::start(sandbox, &format!("business {TWO} --dice ask --save table.pasa"))
}

#[test]
fn a_transfer_moves_cash_and_counts_in_no_total() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox);
    assert_eq!(game.options(), ["throw"]);
    mentions(&game.say(TO_THE_BANK).told(), &["A correction: Asha pays the bank ₹500"]);
    game.say(r#"transfer {"from": null, "to": 1, "amount": 200}"#);
    game.say(r#"transfer {"from": 1, "to": 0, "amount": 1000}"#);
    for (seat, cash) in [(0, 15_500), (1, 14_200)] {
        has(game.player(seat), json!({"cash": cash, "paid_to_bank": 0, "received_from_bank": 0, "rent_earned": 0}));
    }
    has(&game.ask, json!({"question": "throw", "player": 0}));
}

#[test]
fn a_token_that_is_placed_takes_no_effect_and_goes_on_from_there() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox);
    game.say("4 6").say("buy").say(ON_DELHI);
    has(game.player(1), json!({"position": 10, "cash": 15_000, "started": true, "start_crossings": 0}));
    has(game.say("1 2").player(1), json!({"position": 13}));
}

#[test]
fn a_token_that_is_moved_out_of_jail_misses_no_turns() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "");
    has(game.say("4 5").say("wait").player(0), json!({"square": "Jail", "turns_to_miss": 3}));
    has(game.say(r#"place {"player": 0, "square": 9}"#).player(0), json!({"turns_to_miss": 3}));
    has(game.say(r#"place {"player": 0, "square": 10}"#).player(0), json!({"turns_to_miss": 0}));
    game.say("2 4").say("buy").skip_rounds();
    has(&game.ask, json!({"question": "throw", "player": 0}));
}

#[test]
fn a_deed_is_handed_over_as_it_stands_and_the_bank_takes_it_back_free() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "--save table.pasa");
    mentions(&game.say(r#"deed {"square": 10, "to": 0}"#).told(), &["A correction: Delhi now belongs to Asha."]);
    game.say("mortgage Delhi").say(DELHI_TO_RAVI);
    has(game.player(0), json!({"sites": [], "cash": 28_000}));
    has(game.player(1), json!({"sites": ["Delhi"], "mortgaged": ["Delhi"], "cash": 25_000}));
    mentions(&game.say(r#"deed {"square": 10, "to": null}"#).told(), &["Delhi goes back to the bank"]);
    has(game.say(DELHI_TO_RAVI).player(1), json!({"sites": ["Delhi"], "mortgaged": []}));
    has(game.say("undo").player(1), json!({"sites": []}));
    game.close();
    game.wait();
    let deeds = sandbox.json("replay table.pasa", "").into_iter().filter(|line| line["kind"] == "deed");
    let deeds: Vec<_> = deeds.map(|deed| json!([deed["site"], deed["from"], deed["to"]])).collect();
    assert_eq!(deeds, [json!(["Delhi", null, 0]), json!(["Delhi", 0, 1]), json!(["Delhi", 1, null])]);
}

#[test]
fn in_mid_turn_all_can_be_corrected_but_what_the_question_is_about() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "");
    game.say("4 6").say(TO_THE_BANK).say(ON_DELHI);
    has(&game.ask, json!({"question": "buy", "site": "Delhi"}));
    for typed in [DELHI_TO_RAVI, r#"place {"player": 0, "square": 3}"#] {
        mentions(&game.refuses(typed), &["The open question depends on that"]);
    }
    game.say("decline").say("bid 20000");
    mentions(&game.refuses(r#"transfer {"from": 1, "to": 0, "amount": 5050}"#), &["The open question"]);
    has(game.say(r#"transfer {"from": 1, "to": 0, "amount": 5000}"#).player(1), json!({"cash": 20_000}));
}

#[test]
fn a_debt_is_paid_once_a_correction_covers_it() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "");
    game.say(DELHI_TO_RAVI).say(r#"deed {"square": 6, "to": 0}"#);
    game.say(r#"transfer {"from": 0, "to": null, "amount": 25000}"#).say("4 6");
    has(&game.ask, json!({"question": "debt"}));
    game.say(r#"transfer {"from": null, "to": 0, "amount": 1000}"#);
    // Delhi's rent is ₹750.
    has(game.player(0), json!({"cash": 250}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn an_auctions_result_stands_whatever_was_bid_before_it() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "");
    // Delhi opens at ₹3,000.
    game.say("4 6").say("decline").say("bid 9000");
    for (amount, why) in [(2950, "₹3,000"), (3010, "the smallest note is ₹50"), (25_050, "Ravi is ₹50 short")] {
        mentions(&game.refuses(format!(r#"result {{"winner": 1, "amount": {amount}}}"#)), &[why]);
    }
    has(game.say(r#"result {"winner": 1, "amount": 3100}"#).player(1), json!({"sites": ["Delhi"], "cash": 21_900}));
    has(&game.say("undo").ask["auction"], json!({"bid": 9000, "leader": 1}));
    mentions(&game.say(r#"result {"winner": null, "amount": 0}"#).told(), &["Delhi"]);
    has(game.player(1), json!({"sites": [], "cash": 25_000}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn corrections_are_saved_undone_and_counted() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox);
    game.say(TO_THE_BANK).say(ON_DELHI).say(TO_THE_BANK);
    mentions(&game.say("undo").told(), &["Took back the correction of cash"]);
    game.close();
    game.wait();
    let ended = sandbox.text("resume table.pasa", "finish\n");
    mentions(&ended, &["The table made 2 corrections.", "Asha ₹14,500 and Ravi ₹15,000"]);
}

#[test]
fn a_bad_correction_says_why_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox);
    for (typed, why) in [
        (r#"transfer {"from": 0, "to": 1, "amount": 15100}"#, "Asha has only ₹15,000"),
        (r#"transfer {"from": 0, "to": 1, "amount": 150}"#, "the smallest note is ₹100"),
        (r#"transfer {"from": 0, "to": 1, "amount": 0}"#, "from ₹100 to ₹1,00,00,000"),
        (r#"transfer {"from": null, "to": 1, "amount": 18446744073709551600}"#, "to ₹1,00,00,000"),
        (r#"transfer {"from": null, "to": null, "amount": 100}"#, "from one to another"),
        (r#"transfer {"from": 0, "to": 2, "amount": 100}"#, "not in the game"),
        (r#"transfer {"from": 0, "amount": 100}"#, TO_THE_BANK),
        (r#"transfer {"player": 1, "square": 10}"#, TO_THE_BANK),
        (r#"place {"player": 1, "square": 36}"#, "from 0 to 35"),
        (r#"place {"player": 9, "square": 3}"#, "not in the game"),
        ("place", ON_DELHI),
        (r#"deed {"square": 9, "to": 1}"#, "has no deed"),
        (r#"deed {"square": 4000000000, "to": 1}"#, "has no deed"),
        (r#"deed {"square": 10, "to": null}"#, "from one to another"),
        (r#"deed {"square": 10, "to": 3}"#, "not in the game"),
    ] {
        mentions(&game.refuses(typed), &[why]);
    }
    let mut thrown = Dialogue::start(&sandbox, &format!("business {TWO}"));
    mentions(&thrown.refuses(TO_THE_BANK), &["real dice"]);
}

#[test]
fn people_are_asked_for_each_part_and_t_still_throws() {
    let typed = "transfer\nnobody\nravi\nbank\n₹1,000\nplace\n1\ndel\ndeed\nindore\nravi\nplace\n\nt\n1 2\n";
    let text = Sandbox::new().text(&format!("business {TWO} --dice ask"), typed);
    mentions(
        &text,
        &[
            "From: 1 Asha, 2 Ravi or 3 the bank",
            "A correction: Ravi pays the bank ₹1,000, and has ₹14,000.",
            "A correction: Asha's token is now on Delhi (square 10).",
            "A correction: Indore now belongs to Ravi.",
            "(square 13)",
        ],
    );
}
