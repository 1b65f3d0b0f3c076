//! Editions as files: how people write them, and what they get wrong.

use serde_json::json;

use crate::business::both;
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

const TOWN: &str = r#"game = "business"
name = "Our town"
squares = [
  { kind = "start", name = "Start" },
  { kind = "city", name = "Pune", price = 8500, colour = "green" },
  { kind = "city", name = "नाशिक", price = 3000 },
  { kind = "service", name = "Café", price = 2500 },
  { kind = "fee", name = "Club", amount = 200 },
  { kind = "jail", name = "Jail" },
  { kind = "city", name = "Satara", price = 1500 },
  { kind = "free", name = "Park" },
  { kind = "rest", name = "Rest House", amount = 100 },
  { kind = "income_tax", name = "Income Tax" },
  { kind = "city", name = "Thane", price = 4000 },
  { kind = "go_to", name = "Go to Jail", to = "Jail" },
]
[rules]
rent_percent = 20
"#;

fn town(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("town.toml", text);
    sandbox
}

#[track_caller]
fn mistakes(text: impl AsRef<[u8]>) -> String {
    town(text).refusal("boards check town.toml", 1)
}

#[test]
fn a_shown_edition_plays_the_identical_game() {
    let sandbox = Sandbox::new();
    for (game, name) in [
        ("business", "classic"),
        ("business", "metro"),
        ("business", "family"),
        ("race", "classic"),
        ("race", "snakes"),
    ] {
        sandbox.write("copy.toml", sandbox.text(&format!("boards show {name} --game {game}"), ""));
        let ending = |board| sandbox.ending(&format!("{game} {TWO} --seed 4 --board {board}"));
        assert_eq!(ending("copy.toml"), ending(name));
    }
    mentions(&sandbox.text("boards show classic", ""), &["Mumbai"]);
}

#[test]
fn a_town_plays_by_its_own_squares() {
    let sandbox = town(TOWN);
    let game = both(&sandbox, "--board town.toml", "5+5 buy; 5+5; 2+2 buy; 1+1");
    has(game.player(0), json!({"cash": 10300, "sites": ["नाशिक", "Thane"], "rent_earned": 800, "start_crossings": 1}));
    has(
        both(&sandbox, "--board town.toml", "5+6").player(0),
        json!({"square": "Jail", "cash": 13500, "start_crossings": 0}),
    );
    has(
        both(&sandbox, "--board town.toml", "6+6").player(0),
        json!({"square": "Start", "cash": 16500, "started": true}),
    );
}

#[test]
fn metro_sends_players_to_its_own_squares() {
    let sandbox = Sandbox::new();
    let on_metro = |script| both(&sandbox, "--board metro --rule entry_throw=2", script).player(0).clone();
    has(&on_metro("6+6 decline; 1+2 decline; 6+6 decline; 1+2 decline; 3+3"), json!({"square": "Jail", "cash": 12500}));
    has(
        &on_metro("4+4 buy; 1+2 decline; 2+3 buy; 1+2 decline; 4+5"),
        json!({"square": "Jaipur", "start_crossings": 1}),
    );
}

#[test]
fn files_as_people_write_them_give_the_same_edition() {
    let shown = |text: Vec<u8>| town(text).text("boards show town.toml", "");
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{TOWN}").encode_utf16().flat_map(unit).collect();
    let tables = TOWN
        .replace("squares = [\n", "")
        .replace("  { ", "[[squares]]\n")
        .replace(" },", "")
        .replace(", ", "\n")
        .replace("\n]\n", "\n");
    let clean = shown(TOWN.into());
    for text in [
        format!("\u{feff}{}", TOWN.replace('\n', "\r\n")).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        tables.into(),
        TOWN.replace(' ', "\u{a0}").into(),
        TOWN.replace("8500", "\"₹8,500\"")
            .replace("3000", "3000.0")
            .replace("4000", "\"Rs. 4,000\"")
            .replace("= 20\n", "= \"20%\"\n")
            .into(),
        TOWN.replace("colour = \"green", "Color = \"GREEN")
            .replace("kind = \"city", "Kind = \"City")
            .replace("[rules]", "[Rules]")
            .into(),
        TOWN.replace("to = \"Jail\"", "to = \" jail\"").replace("income_tax", "Income Tax").into(),
    ] {
        assert_eq!(shown(text), clean);
    }
}

#[test]
fn a_name_is_found_in_either_unicode_form() {
    let sandbox = town(TOWN);
    let mut game = both(&sandbox, "--board town.toml --rule entry_throw=2", "1+2 buy; 3+4");
    has(game.say("sell CAFE\u{301}").player(0), json!({"sites": []}));
}

#[test]
fn mistakes_come_together_each_with_line_underline_and_cure() {
    let text = TOWN
        .replace("rent_percent", "rent_precent")
        .replace("1500", "1550")
        .replace("\"Park\"", "“Park”")
        .replace("price = 4000", "prise = 4000");
    let message = mistakes(text);
    mentions(&message, &["4 mistakes", "town.toml:10:", "^^^^", "Write 1500 or 1600", "town.toml:11:", "curly"]);
    mentions(&message, &["town.toml:14:", "Write \"price\"", "town.toml:18:", "Write \"rent_percent\""]);
}

#[test]
fn each_kind_of_mistake_is_explained() {
    for (old, new, help) in [
        ("to = \"Jail\"", "to = \"Jial\"", "Write \"Jail\""),
        ("to = \"Jail\"", "to = \"Go to Jail\"", "card, go_to or start"),
        ("\"Park\"", "\"Jail\"", "Several squares"),
        ("Thane", "PUNE", "its own name"),
        ("Thane", "Cafe\u{301}", "its own name"),
        ("Thane", "17", "cannot be a number"),
        ("Thane", "Th\\u001bane", "U+001B"),
        ("\"free\"", "\"chance\"", "no card for 2, 3"),
        ("\"free\"", "\"start\"", "Only the first"),
        ("\"start\"", "\"free\"", "must be the start"),
        ("\"free\"", "\"fre\"", "Write \"free\""),
        ("\"green\"", "\"mauve\"", "red, orange"),
        (", price = 3000", "", "Add price"),
        ("8500", "8,500", "in quotes"),
        ("8500", "10000100", "₹1,00,00,000"),
        ("  { kind = \"free\", name = \"Park\" },\n", "", "12 to 120"),
        ("rent_percent = 20", "entry_throw = 13", "2 to 12"),
        ("rent_percent = 20", "sale_percent = 101", "0 to 100"),
        ("rent_percent = 20", "bail = 100\nBail = 200", "twice"),
        ("rent_percent = 20", "goal = 20", "a rule of Race"),
        ("[rules]\n", "```\n[rules]\n", "Remove this line"),
        ("[rules]\n", "", "below a [rules] line"),
        ("rent_percent = 20", "[chest]\n13 = { text = \"A\", pay = 100 }", "2 to 12"),
        ("rent_percent = 20", "[chest]\n2 = { text = \"A\", pay = 100, receive = 100 }", "exactly one effect"),
        ("name = \"Our town\"", "name = \"A\"\nbased_on = \"clasic\"", "Write \"classic\""),
    ] {
        mentions(&mistakes(TOWN.replace(old, new)), &["1 mistake", help]);
    }
}

#[test]
fn an_inherited_card_that_no_longer_fits_prints_a_line_that_mends_it() {
    let based = TOWN.replace("squares", "based_on = \"classic\"\nsquares");
    town(&based).text("boards check town.toml", "");
    let with_chance = based.replace("\"free\"", "\"chance\"");
    let message = mistakes(&with_chance);
    mentions(&message, &["Darjeeling", "Under [chance]"]);
    let line = message.split("add the line: ").nth(1).unwrap();
    town(format!("{with_chance}[chance]\n{line}")).text("boards check town.toml", "");
}

#[test]
fn a_race_must_be_one_that_can_be_finished() {
    let race = |jumps: &str| format!("game = \"race\"\nname = \"Track\"\n[jumps]\n{jumps}");
    let wall: String = (20..26).map(|square| format!("{square} = 1\n")).collect();
    mentions(&mistakes(race(&wall)), &["cannot be finished", "position 19"]);
    let chained = town(race("5 = 9\n9 = 2"));
    mentions(&chained.text("boards check town.toml", ""), &["Warning: The jump from 5 ends where another begins"]);
    let twice = town(race("5 = 9\n8 = 9\n9 = 2")).text("boards check town.toml", "");
    mentions(&twice, &["Warning: The jumps from 5 and 8 end where others begin"]);
    mentions(&chained.text(&format!("race {TWO} --board town.toml --dice 5,1"), "2\n"), &["Asha is on position 9"]);
    mentions(&mistakes(race("50 = 2\n3 = 51")), &["1 to 49", "0 to 50"]);
    // The only way past the wall is a jump that a lower goal drops.
    let sandbox = town(race(&format!("3 = 40\n{wall}")));
    mentions(&sandbox.refusal("race --board town.toml --rule goal=30", 2), &["cannot be finished"]);
    mentions(&sandbox.refusal("business --board town.toml", 1), &["an edition of Race"]);
}

#[test]
fn huge_deep_and_endless_files_are_refused() {
    mentions(&mistakes("#".repeat((1 << 20) + 1)), &["1 MB"]);
    for deep in [
        format!("a = {}", "[".repeat(400_000)),
        format!("a = {}", "{a=".repeat(200_000)),
        "a.".repeat(400_000) + "a = 1",
    ] {
        assert!(mistakes(deep).len() < 20_000);
    }
    mentions(&mistakes(b"game = \"business\"\nname = \"Caf\xe9\""), &["line 2", "UTF-8"]);
    #[cfg(unix)]
    mentions(&Sandbox::new().refusal("boards check /dev/zero", 1), &["device"]);
}

#[test]
fn check_draws_the_board_and_warns_of_what_is_odd() {
    let text = town(TOWN.replace("1500", "400")).text("boards check town.toml", "");
    mentions(&text, &["┌", "नाशिक", "rent rounds down to ₹0 on Satara", "can be played"]);
}

#[test]
fn the_data_folder_is_searched_by_name_and_wins_except_in_based_on() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "home/boards/classic.toml",
        "game = \"business\"\nname = \"Ours\"\nbased_on = \"classic\"\n[rules]\nstarting_cash = 700",
    );
    sandbox.write("home/boards/broken.toml", "game = ");
    has(Dialogue::start(&sandbox, &format!("business {TWO}")).player(0), json!({"cash": 700}));
    has(Dialogue::start(&sandbox, &format!("business {TWO} --board metro")).player(0), json!({"cash": 15000}));
    has(Dialogue::start(&sandbox, &format!("race {TWO}")).player(0), json!({"position": 0}));
    mentions(&sandbox.text("boards list", ""), &["classic Ours (your own)", "snakes", "Cannot be played", "broken"]);
    mentions(&sandbox.refusal("business --board metor", 1), &["Did you mean \"metro\""]);
    mentions(&sandbox.refusal("business --board snakes", 1), &["pasa race --board snakes"]);
}

#[test]
fn a_game_resumes_after_its_edition_file_is_changed_or_deleted() {
    let sandbox = town(TOWN);
    both(&sandbox, "--board town.toml --save game", "5+5").close();
    sandbox.write("town.toml", TOWN.replace("4000", "9000"));
    has(Dialogue::start(&sandbox, "resume game").say("buy").player(0), json!({"cash": 11000}));
    std::fs::remove_file(sandbox.path("town.toml")).unwrap();
    has(Dialogue::start(&sandbox, "resume game").player(0), json!({"sites": ["Thane"]}));
}

#[test]
fn a_key_that_is_no_typo_gets_the_list_of_keys() {
    let in_file = mistakes(TOWN.replace("rent_percent", "max_houses"));
    for message in [in_file, Sandbox::new().refusal("business --rule max_houses=3", 2)] {
        mentions(&message, &["Write one of starting_cash, salary,"]);
    }
    mentions(&Sandbox::new().refusal("business --rule max_ronds=3", 2), &["Write \"max_rounds\""]);
}

#[test]
fn the_list_says_when_its_folder_does_not_exist() {
    let sandbox = Sandbox::new();
    mentions(&sandbox.text("boards list", ""), &["make this folder, which does not exist yet"]);
    sandbox.write("home/boards/town.toml", TOWN);
    mentions(&sandbox.text("boards list", ""), &["Your own, as NAME.toml, go in"]);
}

#[test]
fn an_edition_is_shown_in_json_with_the_keys_of_its_file() {
    let shown = |args: &str| town(TOWN).json(&format!("boards show {args}"), "").remove(0);
    let town = shown("town.toml");
    has(&town, json!({"game": "business", "name": "Our town"}));
    has(&town["rules"], json!({"rent_percent": 20, "bail": 1500, "fine_on_services": false}));
    assert_eq!(town["squares"][1], json!({"kind": "city", "name": "Pune", "price": 8500, "colour": "green"}));
    assert_eq!(town["squares"][11], json!({"kind": "go_to", "name": "Go to Jail", "to": "Jail"}));
    has(&shown("classic")["chance"]["9"], json!({"go_to": "Darjeeling", "via_start": true}));
    let rules = json!({
        "goal": 50, "finish": "reach", "players": 2, "first_wins": false,
        "start_on": "any", "six_again": false, "third_six": "plays", "knock_back": false,
    });
    let jumps = json!({"11": 6, "22": 17, "33": 28, "44": 39});
    assert_eq!(
        shown("classic --game race"),
        json!({"game": "race", "name": "Classic", "rules": rules, "jumps": jumps})
    );
}

#[test]
fn the_card_that_pays_a_salary_does_not_say_that_the_token_goes_back() {
    for (name, passed) in [("classic", "Mumbai"), ("metro", "Start")] {
        let card = Sandbox::new().json(&format!("boards show {name}"), "")[0]["chance"]["9"].take();
        assert!(!card["text"].as_str().unwrap().contains(passed), "{card}");
    }
}

#[test]
fn sites_whose_names_differ_only_invisibly_or_in_their_digits_are_each_played() {
    for [first, second] in [["Ward 1", "Ward १"], ["Pune East", "Pune\u{200b} East"]] {
        let text = TOWN.replace("नाशिक", first).replace("Satara", second);
        let sandbox = town(text.replace("to = \"Jail\"", &format!("to = \"{second}\"")));
        both(&sandbox, "--board town.toml --rule entry_throw=2 --save game", "1+1 buy; 3+4; 4+5 buy; 1+2 decline")
            .close();
        let mut game = Dialogue::start(&sandbox, "resume game");
        has(game.player(0), json!({"square": second, "sites": [first, second]}));
        has(game.say(format!("sell {second}")).player(0), json!({"sites": [first]}));
    }
}

#[test]
fn flags_take_devanagari_digits() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.json("simulate business --games १२ --seed ३ --threads १ --rule max_rounds=९", ""),
        sandbox.json("simulate business --games 12 --seed 3 --threads 1 --rule max_rounds=9", "")
    );
    let ending = |flags| sandbox.ending(&format!("race {TWO} {flags}"));
    assert_eq!(ending("--seed ४२ --dice ६,५"), ending("--seed 42 --dice 6,5"));
}
