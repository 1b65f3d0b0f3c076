//! What a page is given to show of a game, and the taps that it is spared.
//!
//! In the box, Indore (6) costs ₹1,500, with a rent of ₹200, a mortgage of ₹750 and houses at ₹2,000. Jaipur (8) costs
//! ₹3,000, Delhi (10) ₹6,000 with a rent of ₹750, and Chandigarh (11) ₹2,500.

use super::*;
use crate::play::room::{Animal, Room};

fn playing(edition: &str, rules: &[(&str, &str)], faces: &[u8]) -> Table {
    Table::at(Party::with_dice(edition, rules, &["Asha", "Ravi"], faces), &[DEVICE])
}

impl Table {
    /// Taps the choices whose labels begin so.
    #[track_caller]
    fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let choices = self.game()["decision"]["choices"].as_array().unwrap();
            let index = choices.iter().position(|choice| choice["label"].as_str().unwrap().starts_with(label));
            let index = index.unwrap_or_else(|| panic!("no {label} among {choices:?}"));
            self.tap(DEVICE, json!({"type": "choice", "index": index}));
        }
    }

    fn game(&self) -> &Value {
        &self.update(DEVICE)["room"]["game"]
    }

    fn cash(&self) -> [&str; 2] {
        [0, 1].map(|seat| self.game()["table"]["players"][seat]["score"].as_str().unwrap())
    }

    /// Of the latest step.
    fn told(&self) -> impl Iterator<Item = &Value> {
        self.update(DEVICE)["room"]["log"]["entries"].as_array().unwrap().iter().map(|entry| &entry["told"])
    }

    fn motion(&self, kind: &str) -> &Value {
        self.told().flat_map(|told| told["motions"].as_array().unwrap()).find(|motion| motion["type"] == kind).unwrap()
    }

    fn limit(&mut self, most: u64) {
        self.say(DEVICE, json!({"type": "limit", "step": self.step(), "most": most}));
    }

    fn undo(&mut self) {
        self.say(DEVICE, json!({"type": "undo", "step": self.step()}));
    }
}

#[test]
fn rent_says_who_hands_whom_which_notes() {
    let mut table = playing("business/classic", &[], &[4, 6, 4, 6]);
    table.choose(&["Throw", "Buy"]);
    assert_eq!(table.motion("deed"), &json!({"type": "deed", "square": 10, "from": null, "to": 0}));
    table.choose(&["Throw"]);
    // A tenth of ₹6,000, out of the ₹15,000 that each began with.
    let rent = table.motion("pay");
    assert_eq!([&rent["from"]["cash"], &rent["to"]["cash"], &rent["square"]], [14_400, 9600, 10]);
    let notes = json!([{"value": 500, "label": "₹500", "count": 1}, {"value": 100, "label": "₹100", "count": 1}]);
    assert_eq!(rent["notes"], notes);
    assert!(table.told().any(|told| told["gist"]["text"] == "Ravi moves to Delhi."));
}

#[test]
fn a_payment_of_nothing_is_no_event() {
    // Income Tax takes a share of the rent earned, of which there is none.
    let mut table = playing("business/classic", &[("entry_throw", "2")], &[2, 3]);
    table.choose(&["Throw"]);
    let gists: Vec<_> = table.told().filter_map(|told| told["gist"]["text"].as_str()).collect();
    assert_eq!(gists, ["Asha throws 2 + 3 = 5.", "Asha moves to Income Tax."]);
}

#[test]
fn the_lead_goes_by_worth_and_a_rent_is_a_danger_by_the_cash() {
    let mut table = playing("business/evening", &[("starting_cash", "6000")], &[4, 6, 2, 4]);
    table.choose(&["Throw", "Buy"]);
    assert_eq!(table.game()["table"]["players"][1]["dangers"], json!([]));
    // That leaves Ravi ₹4,500, which is less than eight of Delhi's rents, and Asha nothing.
    table.choose(&["Throw", "Buy"]);
    let players = &table.game()["table"]["players"];
    assert_eq!([&players[0]["dangers"], &players[1]["dangers"]], [&json!([6]), &json!([10])]);

    // She pays him ₹750, and still has more cash than he has.
    let mut table = playing("business/evening", &[], &[2, 4, 4, 6, 1, 3]);
    table.choose(&["Throw", "Buy", "Throw", "Buy", "Throw"]);
    let players = &table.game()["table"]["players"];
    assert_eq!((table.cash(), &players[1]["is_leading"]), (["₹32,750", "₹29,750"], &json!(true)));
}

fn auction_of_indore() -> Table {
    let mut table = playing("business/evening", &[], &[2, 4]);
    table.choose(&["Throw", "Decline"]);
    table
}

#[test]
fn a_limit_bids_the_least_each_time_and_then_passes() {
    // Bids open at ₹750, and rise by ₹150.
    let mut table = auction_of_indore();
    table.limit(1100);
    table.choose(&["Bid ₹900"]);
    assert_eq!(table.game()["decision"]["stakes"][1]["sum"], "₹1,050");
    table.choose(&["Bid ₹1,200"]);
    assert_eq!(table.cash(), ["₹33,800", "₹35,000"]);
}

#[test]
fn two_limits_are_settled_in_a_few_bids_however_high_they_are() {
    let mut table = auction_of_indore();
    let before = table.step();
    table.limit(30_000);
    table.limit(20_000);
    assert_eq!((table.cash(), table.step() - before), (["₹35,000", "₹14,850"], 4));
}

#[test]
fn an_undo_ends_a_limit() {
    let mut table = auction_of_indore();
    table.limit(5000);
    table.choose(&["Bid ₹900"]);
    table.undo();
    assert_eq!(table.game()["decision"]["seat"], 1);
    table.choose(&["Bid ₹1,050", "Bid ₹1,200"]);
    assert_eq!(table.game()["decision"]["seat"], 1);
}

#[test]
fn only_the_player_who_is_asked_can_set_a_limit_and_only_at_an_auction() {
    let mut table = playing("business/evening", &[], &[2, 4]);
    let before = table.step();
    table.limit(5000);
    table.choose(&["Throw", "Decline"]);
    table.arrive("watcher");
    let refused = table.say("watcher", json!({"type": "limit", "step": table.step(), "most": 5000}));
    assert_eq!((table.step() - before, &table.answer_to(&refused).unwrap()["type"]), (2, &json!("refused")));
}

#[test]
fn a_house_that_can_be_built_is_at_hand() {
    let mut table = playing("business/evening", &[], &[3, 3, 1, 1]);
    table.choose(&["Throw", "Buy"]);
    assert_eq!(table.game()["decision"]["at_hand"], json!([]));
    table.choose(&["Throw", "Buy"]);
    let indore = json!({"label": "Build a house on Indore", "sum": "−₹2,000", "sign": "house", "squares": [6]});
    assert_eq!(table.game()["decision"]["at_hand"][1], indore);
    table.tap(DEVICE, json!({"type": "at_hand", "index": 1}));
    assert_eq!((table.cash()[0], &table.game()["table"]["sites"][6]["houses"]), ("₹28,500", &json!(1)));
}

#[test]
fn a_debt_is_paid_by_one_tap_which_one_undo_takes_back() {
    // Delhi and BEST leave Asha ₹5,500, and a card sends her to jail. They sell for ₹3,000 and ₹1,700.
    let mut table = playing("business/classic", &[("bail", "10000")], &[4, 6, 1, 1, 1, 2, 1, 1, 1, 2]);
    table.choose(&["Throw", "Buy", "Throw", "Throw", "Buy", "Throw", "Throw"]);
    let decision = &table.game()["decision"];
    assert_eq!(decision["line"], "Asha is ₹4,500 short. A sale is final.");
    assert_eq!([&decision["at_hand"][0]["label"], &decision["at_hand"][0]["sum"]], ["Sell Delhi and BEST", "+₹4,700"]);
    table.tap(DEVICE, json!({"type": "at_hand", "index": 0}));
    assert_eq!(table.cash()[0], "₹200");
    table.undo();
    assert_eq!(table.cash()[0], "₹5,500");
}

#[test]
fn the_only_answer_needs_no_tap_unless_it_has_been_undone() {
    // Delhi leaves Asha ₹9,000, and sells for ₹3,000. A card sends her to jail.
    let mut table = playing("business/classic", &[("bail", "10000")], &[4, 6, 1, 1, 1, 2, 1, 1, 1, 2]);
    table.choose(&["Throw", "Buy", "Throw", "Throw", "Decline", "Throw", "Throw"]);
    assert_eq!(
        (&table.game()["decision"]["seat"], &table.game()["table"]["sites"][10]["owner"]),
        (&json!(1), &Value::Null)
    );
    table.undo();
    assert_eq!(table.game()["decision"]["at_hand"][0]["label"], "Sell Delhi");
}

#[test]
fn a_recap_tells_what_has_changed_since_ones_last_move() {
    let mut table = playing("business/classic", &[], &[4, 6, 4, 6]);
    let recap = |table: &mut Table| {
        let asked = table.say(DEVICE, json!({"type": "recap"}));
        table.answer_to(&asked).unwrap()["reply"]["line"].clone()
    };
    table.choose(&["Throw"]);
    table.say(DEVICE, json!({"type": "stand_in", "seat": 1, "by_bot": true}));
    assert_eq!(recap(&mut table), Value::Null);
    table.choose(&["Buy"]);
    let asha = "Meanwhile, for Asha: ₹600 received, ₹6,000 paid, Delhi gained.";
    assert_eq!(recap(&mut table), format!("{asha} Meanwhile, for Ravi: ₹600 paid."));
}

#[test]
fn everyone_has_a_face_of_their_own_and_bots_have_names() {
    let mut party = Party::new("business/classic", &["Asha", "बाघ"]);
    ["normal", "normal"].into_iter().for_each(|level| party.must("Asha", Request::AddBot { level: level.into() }));
    let mut table = Table::at(party, &["Asha"]);
    let seats = |table: &Table| table.update("Asha")["room"]["seats"].as_array().unwrap().clone();
    let names: Vec<_> = seats(&table).iter().map(|seat| (seat["name"].clone(), seat["level"].clone())).collect();
    assert_eq!(names[2..], [(json!("Samosa"), json!("normal")), (json!("Dosa"), json!("normal"))]);
    assert_eq!(table.hub.room().state().players()[3].stored_name(), "Normal bot (2)");
    assert_eq!(seats(&table)[1]["portrait"]["animal"], "tiger");
    assert_ne!(seats(&table)[0]["portrait"]["animal"], "tiger");

    table.say("Asha", json!({"type": "choose_face", "seat": 0, "face": "frog"}));
    let reopened = Room::open(Box::new(table.store.clone())).unwrap();
    assert_eq!(seats(&table)[0]["portrait"]["animal"], "frog");
    assert_eq!(reopened.state().lobby.seats[0].face, Some(Animal::Frog));
}
