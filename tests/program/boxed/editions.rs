use crate::support::{Sandbox, mentions};

/// What `boards check` makes of the boxed edition with one thing changed, and its exit code.
fn checked(old: &str, new: &str) -> (String, i32) {
    let sandbox = Sandbox::new();
    let text = sandbox.text("boards show boxed", "");
    assert!(text.contains(old), "{old}");
    sandbox.write("town.toml", text.replacen(old, new, 1));
    let run = sandbox.run("boards check town.toml", "");
    (run.out + &run.err, run.code)
}

#[test]
fn each_mistake_in_a_deed_an_event_or_the_rules_is_named_with_its_cure() {
    for (old, new, told) in [
        ("rent = 1200,", "rent = 1230,", "Write 1200 or 1250"),
        ("smallest_note = 50", "smallest_note = 100", "Write 200 or 300"),
        ("smallest_note = 50", "smallest_note = 20", "Write 100, 50, 10, 5 or 1"),
        ("set_size = 3", "set_size = 0", "Building needs a set, but set_size is 0"),
        ("build_when = \"turn\"", "build_when = \"always\"", "\"landing\" or \"turn\""),
        ("[4000, 5500, 7500]", "[]", "list of 1 to 4 amounts"),
        ("[4000, 5500, 7500]", "[50, 50, 50, 50, 50]", "list of 1 to 4 amounts"),
        ("pair = \"BEST\"", "pair = \"Railways\"", "No other service is called \"Railways\""),
        ("pair = \"BEST\"", "pair = \"BETS\"", "Write \"BEST\""),
        ("pair = \"BEST\", ", "", "pair_rent goes only with pair"),
        (", pair_rent = 1350", "", "\"pair_rent\" is missing"),
        ("pay_each = 100", "move = 2", "\"move\" is not a key here"),
        ("pay_each = 100", "pay = 100, at_most = 500", "at_most goes only with pay_per_site or pay_per_house"),
        ("pay_each = 100", "pay_each = 100, pay = 100", "exactly one effect"),
        ("pay = 2000", "move = 12", "from 1 to 11"),
        ("pay = 2000", "move = 0", "from 1 to 11"),
    ] {
        let (text, code) = checked(old, new);
        assert_eq!(code, 1, "{new}");
        mentions(&text, &[told]);
    }
}

#[test]
fn what_is_legal_but_odd_gets_a_warning() {
    for (old, new, told) in [
        ("rent = 1200,", "rent = 1200, mortgage = 9000,", "mortgage is above the price on Mumbai"),
        ("[4000, 5500, 7500]", "[4000, 4000, 7500]", "building adds nothing to the rent on Mumbai"),
    ] {
        let (text, code) = checked(old, new);
        assert_eq!(code, 0, "{new}");
        mentions(&text, &[told]);
    }
    assert!(!checked("name = \"Boxed\"", "name = \"Ours\"").0.contains("Warning"));
}

#[test]
fn house_rules_that_do_not_fit_together_are_refused_on_the_command_line() {
    let sandbox = Sandbox::new();
    mentions(
        &sandbox.refusal("business --board boxed --rule smallest_note=100", 2),
        &["₹1,350", "smallest_note smaller"],
    );
    mentions(&sandbox.refusal("business --rule build_needs_set=true", 2), &["set_size"]);
    mentions(&sandbox.refusal("business --rule salary=1550", 2), &["salary=1550", "1500 or 1600"]);
    mentions(&sandbox.text("business --rule salary=1550 --rule smallest_note=50 --player Asha", ""), &["₹1,550"]);
}
