//! Putting things right at a table with real dice.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

const TO_THE_BANK: &str = r#"transfer {"from": 0, "to": null, "amount": 500}"#;
const ON_DELHI: &str = r#"place {"player": 1, "square": 10}"#;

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
    ] {
        mentions(&game.refuses(typed), &[why]);
    }
    mentions(&game.say("4 6").refuses(TO_THE_BANK), &["before a throw"]);
    let mut thrown = Dialogue::start(&sandbox, &format!("business {TWO}"));
    mentions(&thrown.refuses(TO_THE_BANK), &["real dice"]);
}

#[test]
fn people_are_asked_for_each_part_and_t_still_throws() {
    let typed = "transfer\nnobody\nravi\nbank\n₹1,000\nplace\n1\ndel\nplace\n\nt\n1 2\n";
    let text = Sandbox::new().text(&format!("business {TWO} --dice ask"), typed);
    mentions(
        &text,
        &[
            "From: 1 Asha, 2 Ravi or 3 the bank",
            "A correction: Ravi pays the bank ₹1,000, and has ₹14,000.",
            "A correction: Asha's token is now on Delhi (square 10).",
            "(square 13)",
        ],
    );
}
