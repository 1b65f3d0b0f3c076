//! Every sentence of the line mode comes from the catalogue.

use std::collections::BTreeSet;

use crate::support::pseudo::{self, LANGUAGE, PLAYERS};
use crate::support::{Run, Sandbox, mentions};

/// Piped answers are echoed, so wrong ones are written in Greek letters.
#[track_caller]
fn has_no_english(sandbox: &Sandbox, args: &str, typed: &str, names: &[&str]) -> String {
    let Run { out, err, .. } = Run::of(sandbox.command(args).env(LANGUAGE.0, LANGUAGE.1), typed);
    let printed = out + &err;
    assert_eq!(pseudo::english(&printed, names), BTreeSet::new(), "in pasa {args}:\n{printed}");
    printed
}

#[test]
fn whole_games_of_business_with_every_command() {
    let sandbox = Sandbox::new();
    pseudo::write_edition(&sandbox, "business");
    let looks = "show\nboard\nlog\nrules\nhelp\nhint\nsell\nλάθος\n99\n\nno\nbuild\nundo\nund\n\n\n\n\n\n\n\n\n\n\n";
    for (seed, typed) in
        [(4, looks.repeat(12) + &"\n".repeat(2000)), (5, "\n".repeat(2000)), (6, "\n\nfinish\n".into())]
    {
        let game = format!("business {PLAYERS} --bot easy --board business.toml --rule house_after_crossings=0");
        let printed = has_no_english(&sandbox, &format!("{game} --seed {seed} --save {seed}"), &typed, &["und"]);
        mentions(&printed, &["Ğáɱé óṽéŕ"]);
        has_no_english(&sandbox, &format!("replay {seed}"), "", &[]);
    }
}

#[test]
fn whole_games_of_the_boxed_rules_with_every_command() {
    let sandbox = Sandbox::new();
    pseudo::write_variant(&sandbox, "business", "evening");
    let looks = "sites\n1\n\noffer\n1\nask 500\nλάθος\nsend\nback\noffer\nback\nbid\nbuild\n1\n\nredeem 1\nsell 1\n\n\nno\n\n\n";
    let typed = looks.repeat(14) + "show\nboard\nrules\nhelp\nhint\n" + &"\n".repeat(2000);
    let rules = ["auctions", "bail", "doubles", "mortgages", "trades"];
    let game = format!("business {PLAYERS} --bot normal --board business.toml --seed 4");
    mentions(&has_no_english(&sandbox, &game, &typed, &rules), &["Ğáɱé óṽéŕ", "áúçťíóñ", "Íť íš á ďéáĺ", "ɱóŕťğáğéš"]);
}

#[test]
fn a_race_with_real_dice_and_a_break() {
    let sandbox = Sandbox::new();
    pseudo::write_edition(&sandbox, "race");
    let first = "4\n3\nλάθος\n1\nआशा\nरवि\n2\n9\n6\n5\nundo\nhelp\n2\n6\n";
    has_no_english(&sandbox, "race --board race.toml --dice ask --save 1", first, &[]);
    mentions(&has_no_english(&sandbox, "resume 1", &"6\n2\n6\n".repeat(30), &[]), &["Ğáɱé óṽéŕ"]);
}

#[test]
fn the_chooser_and_its_refusals() {
    let editions = ["Classic", "Family", "Metro", "Evening", "Boxed", "Snakes", "and", "Ladders"];
    for typed in ["9\n4\n1\n2\n2\n3\n5\n1\n4\n1\nλάθος\n1\n27\n999999999\n\n\n\n9\n", "1\n1\n\n4\n1\n0\n\n\n"] {
        mentions(&has_no_english(&Sandbox::new(), "", typed, &editions), &["Ĥóúšé ŕúĺéš"]);
    }
}
