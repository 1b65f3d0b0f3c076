use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::Device;
use crate::play::session::Session;

/// A device, with what its page would have stored and shown.
struct Page {
    device: Device,
    saves: Vec<String>,
    update: Value,
    effects: Value,
    now: u64,
    messages: u64,
}

impl Page {
    fn new(preferences: &str) -> Self {
        let device = Device::new(b"seed", preferences);
        Self { device, saves: Vec::new(), update: Value::Null, effects: Value::Null, now: 0, messages: 0 }
    }

    fn set_up(edition: &str) -> Self {
        let mut page = Self::new("");
        page.must(json!({"type": "set_up", "edition": edition}));
        page
    }

    fn opening(file: &[u8]) -> Self {
        let mut page = Self::new("");
        page.call(json!({"type": "import", "file": "game.pasa"}), file);
        page.must(json!({"type": "open"}));
        page
    }

    fn call(&mut self, call: Value, bytes: &[u8]) -> &Value {
        self.effects = serde_json::from_str(&self.device.call(&call.to_string(), bytes, self.now as f64)).unwrap();
        let Value::Object(effects) = &self.effects else { panic!("no effects") };
        self.saves.extend(effects["written"]["new_game"].is_string().then(String::new));
        if let Some(text) = effects["written"]["text"].as_str() {
            *self.saves.last_mut().unwrap() += text;
        }
        let mut letters = effects["letters"].as_array().unwrap().iter();
        self.update = letters.rfind(|letter| letter["type"] == "update").unwrap_or(&self.update).clone();
        &self.effects
    }

    /// The latest save goes with the call.
    #[track_caller]
    fn must(&mut self, call: Value) -> &mut Self {
        let save = self.saves.last().cloned().unwrap_or_default();
        assert_eq!(self.call(call, save.as_bytes())["refused"], Value::Null);
        self
    }

    #[track_caller]
    fn request(&mut self, request: Value) -> &mut Self {
        assert_eq!(self.answer_to(request)["type"], "reply");
        self
    }

    fn answer_to(&mut self, request: Value) -> Value {
        self.messages += 1;
        let message = json!({"id": self.messages.to_string(), "request": request});
        let letters = self.must(json!({"type": "message", "message": message})).effects["letters"].as_array().unwrap();
        letters.iter().find(|letter| letter["id"] == message["id"]).unwrap().clone()
    }

    /// Says that the latest step has been shown, and wakes the hub if it asks for that. Gives whether anything came of it.
    fn go_on(&mut self) -> bool {
        let shown = self.update["room"]["step"].clone();
        let wait =
            self.request(json!({"type": "attend", "is_in_view": true, "shown": shown})).effects["wake_in"].as_u64();
        if let Some(wait) = wait {
            self.now += wait;
            self.must(json!({"type": "wake"}));
        }
        wait.is_some() || self.update["room"]["step"] != shown
    }

    fn names(&self) -> Vec<&str> {
        self.update["room"]["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap()).collect()
    }

    fn game(&self) -> &Value {
        &self.update["room"]["game"]
    }

    /// Gives the usual answer to every question, and sixes for real dice.
    fn play_to_the_end(&mut self) -> &mut Self {
        while self.game()["report"].is_null() {
            if self.go_on() {
                continue;
            }
            let choices = self.game()["decision"]["choices"].as_array().unwrap();
            let usual = |answers: &[Value]| answers.iter().position(|answer| answer["is_default"] == true);
            let groups = choices.iter().filter_map(|choice| choice["sites"]["groups"].as_array()).flatten();
            let site = groups.flat_map(|group| group["sites"].as_array().unwrap()).find_map(|site| {
                Some(json!({"type": "site", "square": site["square"], "index": usual(site["moves"].as_array()?)?}))
            });
            let (open, tap) = match choices[0]["faces"].as_u64().unwrap() as usize {
                0 => (json!({"type": "question"}), site.unwrap_or(json!({"type": "choice", "index": usual(choices)}))),
                count => (json!({"type": "dice", "faces": vec![6; count]}), json!({"type": "submit"})),
            };
            self.request(json!({"type": "tap", "step": self.update["room"]["step"], "open": open, "tap": tap}));
        }
        self
    }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/v1").join(name)).unwrap()
}

#[test]
fn every_edition_starts_with_no_name_given_and_its_save_opens_as_it_ended() {
    let bot = ["Tiger", "Samosa"];
    for (edition, names) in [("business/classic", bot), ("business/metro", bot), ("race/snakes", ["Tiger", "Computer"])]
    {
        let mut page = Page::set_up(edition);
        page.request(json!({"type": "start"})).play_to_the_end();
        assert_eq!((page.names(), page.saves.len()), (names.to_vec(), 1));
        assert_eq!(Page::opening(page.saves[0].as_bytes()).game(), page.game());
    }
}

#[test]
fn nothing_on_one_device_speaks_of_a_room_a_host_or_a_link() {
    let (mut page, mut texts) = (Page::set_up("race/classic"), Vec::new());
    let requests = [
        json!({"type": "join", "name": " "}),
        json!({"type": "remove", "seat": 0}),
        json!({"type": "start"}),
        json!({"type": "finish"}),
        json!({"type": "reopen"}),
    ];
    for mut request in requests {
        request["step"] = page.update["room"]["step"].clone();
        texts.extend(texts_in(&page.request(request).update));
    }
    texts.extend(texts_in(&page.answer_to(json!({"type": "remove", "seat": 0, "step": 1}))["refused"]["message"]));
    assert_eq!(page.names(), ["Peacock"]);
    texts.retain(|text| {
        ["room", "host", "link", "lobby", "phone"].iter().any(|word| text.to_lowercase().contains(word))
    });
    assert_eq!(texts, [""; 0]);
}

fn texts_in(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(object) => object.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_next_visit_has_the_same_players_rules_and_hints() {
    let mut page = Page::set_up("business/classic");
    page.request(json!({"type": "rename", "seat": 0, "name": "आशा"}))
        .request(json!({"type": "add_bot", "level": "hard"}));
    page.request(json!({"type": "set", "fields": [["bail", "100"]]})).request(json!({"type": "start"}));
    page.request(json!({"type": "set_hints", "on": false}));

    let mut next = Page::new(page.effects["preferences"].as_str().unwrap());
    let room = &next.must(json!({"type": "set_up", "edition": null})).update["room"];
    assert_eq!((&room["lobby"]["changed_rules"][0]["value"], &room["has_hints"]), (&"₹100".into(), &false.into()));
    assert_eq!(next.names(), ["आशा", "Mirchi"]);
    assert_eq!(next.must(json!({"type": "set_up", "edition": "race/classic"})).names(), ["आशा"]);

    let mut third = Page::new(next.effects["preferences"].as_str().unwrap());
    let room = &third.must(json!({"type": "set_up", "edition": "business/classic"})).update["room"];
    assert_eq!(room["lobby"]["changed_rules"][0]["value"], "₹100");
    assert_eq!(third.names(), ["आशा", "Mirchi"]);
}

/// A real device stored them. They never change, and every release must open them.
#[test]
fn stored_preferences_give_back_what_was_set_aside() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/site/preferences-set-aside.json");
    let mut page = Page::new(&fs::read_to_string(path).unwrap());
    let room = &page.must(json!({"type": "set_up", "edition": "business/classic"})).update["room"];
    assert_eq!(room["lobby"]["changed_rules"][0]["value"], "₹100");
    assert_eq!(page.names(), ["आशा", "Mirchi"]);
}

#[test]
fn a_stored_face_is_worn_again_in_a_save_that_has_none() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/site/preferences-faces.json");
    let mut page = Page::new(&fs::read_to_string(path).unwrap());
    page.call(json!({"type": "import", "file": "game.pasa"}), &fixture("race-unfinished.pasa"));
    let seat = &page.must(json!({"type": "open"})).update["room"]["seats"][0];
    assert_eq!([&seat["name"], &seat["portrait"]["animal"]], ["Asha", "owl"]);
}

#[test]
fn every_fixture_plays_on_however_it_was_saved_and_only_grows() {
    for name in ["business-finished", "business-in-debt", "business-real-dice", "race-finished", "race-unfinished"] {
        let file = String::from_utf8(fixture(&format!("{name}.pasa"))).unwrap();
        let page = Page::opening(format!("\u{feff}{}", file.trim_end().replace('\n', "\r\n")).as_bytes());
        assert_eq!(page.saves, [file.as_str()]);

        let beginning: String = file.split_inclusive('\n').take(4).collect();
        let mut page = Page::opening(beginning.as_bytes());
        assert!(page.game()["report"].is_null() && page.play_to_the_end().saves[0].starts_with(&beginning));
        assert_eq!(Page::opening(page.saves[0].as_bytes()).game(), page.game());
    }
}

#[test]
fn a_rematch_is_a_new_save_with_the_same_edition_and_rules() {
    let mut first = Page::set_up("race/snakes");
    first.request(json!({"type": "set", "fields": [["goal", "30"]]})).request(json!({"type": "join", "name": ""}));
    first.request(json!({"type": "start"})).play_to_the_end();
    let mut page = Page::opening(first.saves[0].as_bytes());
    page.request(json!({"type": "rematch"}));
    let edition = |save: &str| {
        save.lines().nth(1).unwrap().split_once("edition").unwrap().1.rsplit_once(' ').unwrap().0.to_owned()
    };
    assert_eq!((page.saves.len(), edition(&page.saves[1])), (2, edition(&first.saves[0])));

    // Its Chance card for 9 has since been reworded.
    let mut old = Page::opening(&fixture("business-finished.pasa"));
    old.request(json!({"type": "rematch"}));
    let [before, after] = [0, 1].map(|save| Session::open(old.saves[save].as_bytes()).unwrap().edition().clone());
    assert_eq!(before, after);
}

#[test]
fn a_replay_can_be_paused_ends_as_the_game_did_and_writes_nothing() {
    let mut page = Page::opening(&fixture("race-finished.pasa"));
    let (saves, ended) = (page.saves.clone(), page.game().clone());
    assert_eq!(page.must(json!({"type": "replay"})).effects["wake_in"], Value::Null, "nothing has been shown yet");
    assert!(page.go_on());
    let paused = page.request(json!({"type": "pause_replay", "on": true})).update["room"]["step"].clone();
    assert!(!page.go_on());
    page.must(json!({"type": "choose_language", "tags": ["tlh", "hi-IN"]})).must(json!({"type": "return"}));
    assert_eq!(page.update["room"]["step"], paused);
    page.must(json!({"type": "choose_language", "tags": ["en"]})).must(json!({"type": "return"}));
    assert_eq!(page.request(json!({"type": "pause_replay", "on": false})).play_to_the_end().game(), &ended);
    assert_eq!(page.must(json!({"type": "replay"})).request(json!({"type": "finish_replay"})).game(), &ended);
    assert_eq!(page.saves, saves);
}

#[test]
fn a_wrong_or_damaged_file_is_named_and_writes_nothing() {
    let whole = String::from_utf8(fixture("race-finished.pasa")).unwrap();
    for (file, says) in [
        (String::new(), "ends in .pasa"),
        ("%PDF-1.7".to_owned(), "ends in .pasa"),
        (whole.replacen("pasa save 1", "pasa save 99", 1), "newest copy"),
        (whole.replacen("\"round\":2", "\"round\":3", 1), "damaged at line 6"),
    ] {
        let mut page = Page::new("");
        let effects = page.call(json!({"type": "import", "file": "नया.pasa"}), file.as_bytes());
        let message = effects["refused"]["message"].as_str().unwrap();
        assert!(message.starts_with("नया.pasa") && message.contains(says), "{message}");
        assert!(page.saves.is_empty());
    }
}

#[test]
fn a_hint_is_thought_out_by_another_core_while_this_one_stays_free() {
    let mut page = Page::set_up("business/classic");
    page.request(json!({"type": "start"}));
    let asked = json!({"type": "message", "message": {"id": "hint", "request": {"type": "hint"}}});
    let job = page.must(asked).effects["hint"].as_str().unwrap().to_owned();
    page.request(json!({"type": "rules"}));
    let thought = Page::new("").call(json!({"type": "think"}), job.as_bytes())["hint"].as_str().unwrap().to_owned();
    let letter = &page.call(json!({"type": "thought"}), thought.as_bytes())["letters"][0];
    assert_eq!((&letter["id"], &letter["reply"]["sheet"]["title"]), (&json!("hint"), &json!("Hint")));
}
