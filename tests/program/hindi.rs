//! Playing in Hindi, line by line: what can be typed, and how it is chosen.

use serde_json::json;

use crate::support::{Dialogue, Run, Sandbox, TWO, has, mentions};

#[test]
fn answers_and_sites_can_be_typed_in_either_language_whichever_is_shown() {
    for language in ["hi", "en"] {
        let sandbox = Sandbox::new();
        let mut game = Dialogue::start(&sandbox, &format!("business {TWO} --dice 4,6,5,6 --lang {language}"));
        has(game.say("फेंको").say("हाँ").player(0), json!({"sites": ["Delhi"], "cash": 9000}));
        has(game.say("पासा फेंकें").say("नहीं").say("आगे").player(1), json!({"sites": [], "cash": 14_000}));
        assert_eq!(game.options(), ["throw", "sell Delhi"]);
        for sale in ["दिल्ली बेचो", "बेचें दिल्ली", "sell दिल्", "Delhi को बेचो", "sell del", "१ बेचो"]
        {
            has(game.say(sale).player(0), json!({"sites": [], "cash": 12_000}));
            game.say("वापस लो");
        }
        game.refuses("आगरा बेचो");
        game.refuses("हाँ");
        has(&game.say("खत्म").end, json!({"reason": "agreed"}));
    }
}

#[test]
fn the_boxed_game_takes_its_bids_mortgages_and_deals_in_hindi() {
    // Ravi wins Indore for ₹1,200, and mortgages it for ₹750. Asha takes it over for ₹300.
    let typed = "\nमना\n१२०० की बोली\nपास\nइंदौर गिरवी रखो\nसौदा\nइंदौर\n300 माँगो\nभेजो\nमंज़ूर\nनिकलो\n";
    let sandbox = Sandbox::new();
    sandbox.text(&format!("business {TWO} --board evening --dice 2,4 --save 1 --lang hi"), typed);
    let game = Dialogue::start(&sandbox, "resume 1");
    has(game.player(0), json!({"sites": ["Indore"], "mortgaged": ["Indore"]}));
    let [asha, ravi] = [0, 1].map(|seat| game.player(seat)["cash"].as_i64().unwrap());
    assert_eq!(ravi - asha, -1200 + 750 + 2 * 300);
}

#[test]
fn a_word_for_no_is_not_taken_for_the_start_of_nagpur() {
    // Asha buys Nagpur, and then cannot pay the bail.
    let sandbox = Sandbox::new();
    let rules = "--board metro --rule starting_cash=1800 --rule entry_throw=2 --rule decline_fine=0 --rule bail=500";
    let mut game = Dialogue::start(&sandbox, &format!("business {TWO} {rules} --dice 4,4,1,2,4,6,1,2,6,6 --lang hi"));
    for answer in ["", "ना", "", "ना", "", "", "हाँ", "", "ना", "", ""] {
        game.say(answer);
    }
    has(&game.ask, json!({"question": "debt", "options": ["sell Nagpur"]}));
    game.refuses("ना");
    has(game.say("नाग").player(0), json!({"sites": []}));
}

#[test]
fn the_flag_wins_over_the_variable_and_a_pipe_ignores_the_system() {
    let sandbox = Sandbox::new();
    let is_hindi = |args: &str, variables: &[(&str, &str)]| {
        let run = Run::of(sandbox.command(args).env_remove("PASA_LANG").envs(variables.iter().copied()), "");
        assert_eq!(run.code, 0, "{}", run.err);
        run.out.contains("नया खेल")
    };
    for args in ["race --lang hi", "--lang hi race", "race --lang HI-in", "race --lang हिन्दी"] {
        assert!(is_hindi(args, &[("PASA_LANG", "en")]), "{args}");
    }
    assert!(is_hindi("race", &[("PASA_LANG", "hi_IN.UTF-8")]));
    assert!(!is_hindi("race --lang en", &[("PASA_LANG", "hi")]));
    assert!(!is_hindi("race", &[("LANG", "hi_IN.UTF-8"), ("LC_ALL", "hi_IN.UTF-8")]));
    mentions(&sandbox.refusal("race --lang tlh", 2), &["en (English)", "hi (हिन्दी)"]);
    mentions(&sandbox.refusal("--plain race", 2), &["Put the other flags after it"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_follows_the_system() {
    let variables = [("LANG", "hi_IN.UTF-8"), ("PASA_LANG", "")];
    crate::support::Terminal::start_with(&Sandbox::new(), "race", (80, 24), &variables).wait_for("नया खेल");
}

#[cfg(target_os = "linux")]
#[test]
fn a_variable_that_is_overridden_does_not_choose_the_language() {
    for all in ["C", "fr_FR.UTF-8"] {
        let variables = [("LC_ALL", all), ("LANG", "hi_IN.UTF-8"), ("PASA_LANG", "")];
        crate::support::Terminal::start_with(&Sandbox::new(), "race", (80, 24), &variables).wait_for("New game");
    }
}

#[test]
fn a_wrong_command_line_is_explained_in_hindi_wherever_the_flag_stands() {
    let sandbox = Sandbox::new();
    for (args, said) in [
        ("business --dice 7 --lang hi", "1 से 6 तक के अंक"),
        ("business --seed x --lang=hi", "पूरी संख्या"),
        ("--lang hi business --bot genius", "normal या hard चुनें"),
        ("business --sede 4 --lang hi", "आपका मतलब \"--seed\""),
        ("rase --lang hi", "\"rase\" नाम का कोई कमांड"),
        ("business --lang hi --save", "--save <FILE> के आगे"),
        ("business --save a --no-save --lang hi", "के साथ नहीं"),
        ("business --shuffle --shuffle --lang hi", "एक ही बार"),
        ("saves delete --lang hi", "<FILE> भी चाहिए"),
        ("--plain --lang hi race", "कमांड से पहले"),
    ] {
        let refusal = sandbox.refusal(args, 2);
        mentions(&refusal, &[said]);
        assert!(!["error", "Usage", "For more"].iter().any(|english| refusal.contains(english)), "{refusal}");
    }
    assert!(!sandbox.refusal("business --lang hi --\x1b[2J", 2).contains('\x1b'));
    mentions(&sandbox.text("--lang hi --help", ""), &["Examples:"]);
}
