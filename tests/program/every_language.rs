//! Whole games in every language under `locales`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::catalogues::{message, other_tags};
use crate::support::pseudo::{self, PLAYERS};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

const EDITIONS: [&str; 7] = [
    "race",
    "race --board snakes",
    "business --bot easy",
    "business --bot easy --board family",
    "business --bot easy --board metro",
    "business --bot normal --board evening",
    "business --bot normal --board boxed --rule max_rounds=60",
];

/// Every command and list, now and then through a whole game. Piped answers are echoed, so the wrong one is in Greek.
fn everything(edition: &str) -> String {
    let looks = match edition.starts_with("race") {
        true => "3\n4\nhelp\nλάθος\nundo\n",
        false => "show\nboard\nlog\nrules\nhelp\nλάθος\nundo\nsell\n1\n\nsites\n\noffer\n1\nask 500\nsend\nback\n",
    };
    "hint\n".to_owned() + &(looks.to_owned() + &"\n".repeat(25)).repeat(4) + &"\n".repeat(1500)
}

#[test]
fn a_whole_game_of_each_edition_has_no_english() {
    for (tag, edition) in other_tags().iter().flat_map(|tag| EDITIONS.map(|edition| (tag, edition))) {
        let sandbox = Sandbox::new();
        let played = sandbox.text(&format!("{edition} {PLAYERS} --seed 4 --save 1 --lang {tag}"), everything(edition));
        let retold = sandbox.text(&format!("replay 1 --lang {tag}"), "");
        [&played, &retold]
            .into_iter()
            .for_each(|told| mentions(told, &[&message(tag, "closing", "closing_game_over")]));
        let is_quick = edition.contains("snakes") || edition.contains("family");
        let review = is_quick.then(|| sandbox.text(&format!("review 1 --lang {tag}"), ""));
        for printed in [played, retold].into_iter().chain(review) {
            // The keys of house rules are typed after `--rule`.
            let keys = ["salary", "bail", "auctions", "doubles", "mortgages", "trades", "before"];
            assert_eq!(pseudo::english(&printed, &keys), BTreeSet::new(), "in pasa {edition} --lang {tag}");
        }
    }
}

fn without_prose(value: &mut Value) {
    if let Value::Object(object) = value {
        object.retain(|key, _| !["text", "message", "deals"].contains(&key.as_str()));
    }
}

#[test]
fn json_and_saves_are_the_same_but_for_the_prose() {
    for edition in EDITIONS {
        let sandbox = Sandbox::new();
        let play = |tag: &str| {
            sandbox.json(&format!("{edition} {TWO} --seed 9 --save {tag} --lang {tag}"), everything(edition))
        };
        let english = play("en");
        assert!(english.iter().any(|line| line["type"] == "end"));
        for tag in other_tags() {
            let (mut english, mut other) = (english.clone(), play(&tag));
            assert!(english != other && english.len() == other.len(), "{edition} in {tag}");
            english.iter_mut().chain(&mut other).for_each(without_prose);
            english.iter().zip(&other).for_each(|(english, other)| assert_eq!(english, other));
            assert_eq!(sandbox.read("en"), sandbox.read(&tag));
        }
    }
}

#[test]
fn a_bid_is_typed_in_each_languages_own_words_and_digits() {
    for (tag, sum) in [("bn", "১২০০"), ("gu", "૧૨૦૦"), ("mr", "१२००"), ("ta", "௧௨௦௦"), ("te", "౧౨౦౦")]
    {
        let (sandbox, word) = (Sandbox::new(), |id| message(tag, "words", id).split(',').next().unwrap().to_owned());
        let mut game = Dialogue::start(&sandbox, &format!("business {TWO} --board evening --dice 2,4 --lang {tag}"));
        game.say(word("word_throw"))
            .say(word("word_decline"))
            .say(format!("{sum} {}", word("word_bid")))
            .say(word("word_pass"));
        has(game.player(1), json!({"sites": ["Indore"], "cash": 35_000 - 1200}));
    }
}
