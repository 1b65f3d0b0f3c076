//! An edition of one's own in other languages.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Classic, with Delhi called Old Town, and then this text.
fn town(sandbox: &Sandbox, more: &str) {
    let classic = sandbox.text("boards show classic", "");
    sandbox.write("town.toml", classic.replace("\"Delhi\"", "\"Old Town\"").replace("\"Classic\"", "\"Town\"") + more);
}

const HINDI: &str = "[translations.HI]\nTown = \"कस्बा\"\n\"old town\" = \"पुराना शहर\"\nLottery = \"बंपर इनाम\"\n";

#[test]
fn its_own_translations_come_first_and_the_built_in_ones_fill_the_gaps() {
    let sandbox = Sandbox::new();
    town(&sandbox, HINDI);
    let game = format!("business {TWO} --board town.toml --dice 4,6");
    let hindi = sandbox.text(&format!("{game} --lang hi --save 1"), "\n\nrules\n");
    mentions(&hindi, &["व्यापार (कस्बा)", "पुराना शहर बिकाऊ है", "बंपर इनाम", "जन्मदिन"]);
    mentions(&sandbox.text(&game, "\n"), &["Business (Town)", "Old Town is for sale"]);

    std::fs::remove_file(sandbox.path("town.toml")).unwrap();
    mentions(&sandbox.text("replay 1 --lang hi", ""), &["पुराना शहर"]);
    let mut resumed = Dialogue::start(&sandbox, "resume 1 --lang hi");
    assert_eq!(resumed.say("undo").say("buy").say("throw").say("undo").player(0)["sites"], json!(["Old Town"]));
}

#[test]
fn they_are_printed_as_they_are_read() {
    let sandbox = Sandbox::new();
    town(&sandbox, HINDI);
    sandbox.write("again.toml", sandbox.text("boards show town.toml", ""));
    let hindi = json!({"hi": {"Lottery": "बंपर इनाम", "Old Town": "पुराना शहर", "Town": "कस्बा"}});
    has(&sandbox.json("boards show again.toml", "")[0], json!({"translations": hindi}));
}

#[test]
fn no_two_squares_come_to_share_a_name() {
    let sandbox = Sandbox::new();
    town(&sandbox, "[translations.hi]\n\"Old Town\" = \"आगरा\"\nGoa = \"Mumbai\"\n");
    let board = sandbox.text("boards check town.toml --lang hi", "");
    assert_eq!(["आगरा", "Agra", "Goa", "Mumbai", "मुंबई"].map(|name| board.matches(name).count()), [1, 1, 1, 0, 1]);
}

#[test]
fn each_mistake_is_named_with_its_cure() {
    let sandbox = Sandbox::new();
    let many: String = (0..31).map(|region| format!("[translations.hi-{region}]\n")).collect();
    for (more, said) in [
        ("[translations.hindi]\nTown = \"कस्बा\"", &["\"hindi\" is not a language's tag", "[translations.hi]"][..]),
        ("[translations.hi]\n\"Old Twon\" = \"क\"", &["no name or card that reads \"Old Twon\"", "\"Old Town\""]),
        ("[translations.hi]\nGoa = \"क\"\nAgra = \"क\"", &["\"क\""]),
        ("[translations.hi]\nGoa = \"१२\"", &["number"]),
        ("[translations.hi]\nGoa = \"क\"\ngoa = \"ख\"", &["twice"]),
        ("[translations.hi]\nGoa = \"\\u001b[2J\"", &["U+001B"]),
        (&many, &["too many languages", "at most 30"]),
        ("[translations]\nhi = 3", &["table"]),
    ] {
        town(&sandbox, more);
        mentions(&sandbox.refusal("boards check town.toml", 1), said);
    }
}

#[test]
fn a_released_save_keeps_them() {
    let sandbox = Sandbox::new();
    sandbox.write("game", include_bytes!("../saves/v2/translated-edition.pasa"));
    mentions(&sandbox.text("replay game --lang hi", ""), &["हमारी गली", "पुरानी दिल्ली"]);
}
