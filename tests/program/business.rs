//! The rules of classic Business, each with figures worked out from the rules.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Electric Company, Air India and two fines take exactly ₹15,000, and end on Chennai.
pub const PENNILESS: &str = "6+6 buy; 6+6 buy; 1+1 decline; 1+1 decline";
/// From Delhi round to Delhi: Patna is fined, Motor Boat is not, and the salary is paid.
pub const LAP: &str = "; 6+6 decline; 6+6 decline; 6+6";

pub fn both(sandbox: &Sandbox, args: &str, script: &str) -> Dialogue {
    Dialogue::scripted(sandbox, &format!("{TWO} {args}"), script)
}

/// Plays the first seat's throws while the second never gets off Start.
pub fn alone(sandbox: &Sandbox, args: &str, script: &str) -> Dialogue {
    both(sandbox, args, &script.replace(';', "; 1+2;"))
}

#[test]
fn set_up_takes_up_to_four_players_and_tells_twins_apart() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "business");
    for wrong in ["0", "5", "-1", "many", "", "99999999999999999999999"] {
        mentions(&game.refuses(wrong), &["1 to 4"]);
    }
    game.say("4").refuses("");
    game.say("Asha").say(" Asha ").say("quit").say("मीरा");
    assert_eq!([0, 1, 2, 3].map(|seat| game.player(seat)["name"].clone()), ["Asha (1)", "Asha (2)", "quit", "मीरा"]);
    has(game.player(3), json!({"cash": 15000, "notes": {"100": 10, "500": 10, "1000": 4, "5000": 1}}));
}

#[test]
fn one_player_gets_an_opponent_whose_turns_are_told() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "business --dice 1,2,3,4");
    mentions(&game.say("1").say("Asha").say("").told(), &["Normal bot throws 3 + 4 = 7"]);
    assert!(game.new.contains(&json!({"type": "answer", "player": 1, "answer": "throw"})));
}

#[test]
fn each_player_needs_their_own_entry_throw() {
    let game = both(&Sandbox::new(), "", "4+5; 5+5 buy; 3+3");
    has(game.player(0), json!({"position": 0, "started": false, "cash": 15000}));
    has(game.player(1), json!({"square": "Delhi", "cash": 9000, "start_crossings": 0}));
    mentions(&game.told(), &["3 + 3 = 6", "cannot move", "10 or more", "ends the turn with ₹15,000"]);
}

#[test]
fn landing_on_start_pays_once() {
    let game = alone(&Sandbox::new(), "", "6+6 decline; 6+6 decline; 6+6; 1+1 decline");
    has(
        game.player(0),
        json!({"cash": 16500, "start_crossings": 1, "notes": {"100": 20, "500": 11, "1000": 4, "5000": 1}}),
    );
}

#[test]
fn rent_and_sales_round_down() {
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "", "5+6 buy; 6+5");
    has(game.player(1), json!({"cash": 14800, "paid_to_bank": 0}));
    mentions(&game.told(), &["Ravi pays Asha ₹200 in rent", "Ravi has ₹14,800: ", "Asha has ₹12,700: "]);
    has(
        game.say("sell Chandigarh").player(0),
        json!({"cash": 13900, "rent_earned": 200, "received_from_bank": 1200, "sites": []}),
    );
    mentions(&game.told(), &["for ₹1,200", "no sites left"]);
}

#[test]
fn jail_and_rest_house_cost_money_and_one_turn() {
    let sandbox = Sandbox::new();
    has(
        alone(&sandbox, "", "5+5 buy; 4+6").player(0),
        json!({"square": "Jail", "cash": 7500, "start_crossings": 0, "misses_turn": true}),
    );
    let game = both(&sandbox, "", "5+5 buy; 1+2; 4+6; 1+2; 5+5");
    has(&game.ask, json!({"question": "throw", "player": 0}));
    has(game.player(0), json!({"cash": 7500 + 600, "misses_turn": false}));
    has(
        alone(&sandbox, "", "6+6 decline; 6+6 decline; 1+2").player(0),
        json!({"square": "Rest House", "cash": 14900, "misses_turn": true}),
    );
}

#[test]
fn club_and_wealth_tax_cost_200() {
    let game = alone(&Sandbox::new(), "", "6+6 decline; 3+3; 3+3 decline; 3+4");
    has(game.player(0), json!({"square": "Wealth Tax", "cash": 14600, "paid_to_bank": 400}));
}

#[test]
fn income_tax_is_on_all_rent_earned_and_shows_its_sum() {
    let sandbox = Sandbox::new();
    let to_the_tax = "5+5 buy; 5+5; 6+6 decline; 1+1 decline; 6+6 decline; 3+3; 3+4";
    let game = both(&sandbox, "", to_the_tax);
    mentions(&game.told(), &["10% of the ₹600", "₹60. That is rounded down to ₹0", "Nothing changes hands"]);
    has(game.player(0), json!({"paid_to_bank": 6000 + 1000}));
    // ₹3,600 of rent is taxed ₹300, and the same again a lap later, after Srinagar's fine and the stocks card.
    let again = format!("{to_the_tax}; 3+3 decline; 6+6 decline; 6+6; 6+6; 1+1 decline; 6+6");
    let game = both(&sandbox, "--rule rent_percent=60", &again);
    has(game.player(0), json!({"square": "Income Tax", "rent_earned": 3600, "paid_to_bank": 7000 + 300 + 1000 + 300}));
}

#[test]
fn paying_the_last_rupee_is_not_bankruptcy() {
    has(
        alone(&Sandbox::new(), "", PENNILESS).player(0),
        json!({"cash": 0, "bankrupt": false, "sites": ["Electric Company", "Air India"]}),
    );
}

#[test]
fn a_debt_is_paid_as_soon_as_sales_cover_it() {
    let sandbox = Sandbox::new();
    for (answer, cash, kept) in
        [("", 1000, "Air India"), ("2", 5000, "Electric Company"), ("air", 5000, "Electric Company")]
    {
        let mut game = alone(&sandbox, "", &format!("{PENNILESS}; 1+2"));
        has(
            &game.ask,
            json!({"question": "debt", "player": 0, "options": ["sell Electric Company", "sell Air India"]}),
        );
        has(game.say(answer).player(0), json!({"cash": cash, "sites": [kept]}));
        has(&game.ask, json!({"question": "throw", "player": 1}));
    }
}

#[test]
fn a_purchase_is_offered_only_when_sales_could_pay_for_it() {
    let sandbox = Sandbox::new();
    let mut game = alone(&sandbox, "", &format!("{PENNILESS}; 1+1"));
    assert_eq!(game.options(), ["decline", "sell Electric Company", "sell Air India"]);
    mentions(&game.refuses("buy"), &["₹4,000 short"]);
    assert_eq!(game.say("sell Air India").options(), ["buy", "decline", "sell Electric Company"]);
    has(game.say("no").player(0), json!({"cash": 5200 - 1000}));
    let game = both(&sandbox, "--rule starting_cash=5900", "5+5");
    mentions(&game.told(), &["cannot raise ₹6,000", "₹1,000 as a fine"]);
}

#[test]
fn a_sold_site_has_one_new_owner() {
    let game = both(&Sandbox::new(), "", "5+5 buy; 1+2; 1+1 sell Delhi, decline; 4+6 buy");
    has(game.player(0), json!({"cash": 12000, "sites": []}));
    has(game.player(1), json!({"cash": 9000, "sites": ["Delhi"]}));
}

#[test]
fn a_house_needs_two_crossings_doubles_the_rent_and_is_lost_in_a_sale() {
    let sandbox = Sandbox::new();
    mentions(&alone(&sandbox, "", &format!("5+5 buy{LAP}")).told(), &["takes 2 crossings", "has 1"]);
    let mut game = alone(&sandbox, "", &format!("5+5 buy{LAP}{LAP}"));
    assert_eq!(game.options(), ["build", "skip"]);
    mentions(&game.refuses("sell Delhi"), &["while a house is offered"]);
    let mut game = both(&sandbox, "", &(format!("5+5 buy{LAP}{LAP} build").replace(';', "; 1+2;") + "; 5+5"));
    has(game.player(0), json!({"cash": 10700, "houses": ["Delhi"], "rent_earned": 1200, "net_worth": 17200}));
    has(game.say("mortgage Delhi").player(0), json!({"cash": 13700, "houses": []}));
    mentions(&alone(&sandbox, "", &format!("5+5 buy{LAP}{LAP} build{LAP}")).told(), &["one house already"]);
}

#[test]
fn a_service_takes_no_house() {
    let game = alone(&Sandbox::new(), "", &format!("6+6 buy{}", "; 6+6 decline; 6+6; 6+6".repeat(2)));
    mentions(&game.told(), &["Services take no houses"]);
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn a_bankrupt_player_is_asked_nothing_and_hands_over_all_there_is() {
    let game = both(
        &Sandbox::new(),
        "--rule rent_percent=1000",
        "6+6 buy; 5+6 buy; 6+6 decline; 1+2 decline; 6+6; 6+6 decline; 5+6",
    );
    has(&game.end, json!({"winners": [1], "reason": "bankruptcy"}));
    has(
        game.player(0),
        json!({"bankrupt": true, "cash": 0, "sites": [], "square": "Chandigarh", "received_from_bank": 1500 + 1200}),
    );
    has(game.player(1), json!({"rent_earned": 15000 - 2500 + 1500 + 1200}));
    mentions(&game.told(), &["Asha went bankrupt, owing Ravi ₹25,000 in rent for Chandigarh", "Ravi wins"]);
}

#[test]
fn a_tie_goes_to_more_title_cards_and_is_otherwise_shared() {
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "", "6+6 decline; 5+5 buy");
    has(&game.say("finish").end, json!({"winners": [1], "reason": "agreed"}));
    mentions(&game.told(), &["tie-break"]);
    has(&both(&sandbox, "", "1+2; 1+2").say("finish").end, json!({"winners": [0, 1]}));
}

#[test]
fn finishing_drops_an_open_debt() {
    let sandbox = Sandbox::new();
    let mut game = alone(&sandbox, "", &format!("{PENNILESS}; 1+2"));
    has(game.say("finish").player(0), json!({"net_worth": 13000, "bankrupt": false}));
    mentions(&game.told(), &["finished early", "Asha's debt of ₹200 to the bank was dropped unpaid"]);
}

#[test]
fn the_report_names_the_card_that_bankrupted_someone() {
    let game = alone(&Sandbox::new(), "--rule starting_cash=900 --rule decline_fine=0", "5+6; 2+3");
    mentions(
        game.end["text"].as_str().unwrap(),
        &["Asha went bankrupt", "Community Chest card \"School and medical fees\""],
    );
}

#[test]
fn an_ask_carries_the_facts_of_its_question() {
    let sandbox = Sandbox::new();
    let delhi =
        json!({"question": "buy", "site": "Delhi", "price": 6000, "rent": 600, "house_rent": 1200, "fine": 1000});
    has(&alone(&sandbox, "", "5+5").ask, delhi);
    has(&alone(&sandbox, "", "6+6").ask, json!({"price": 2500, "rent": 200, "house_rent": null, "fine": 0}));
    let house = json!({"question": "build", "site": "Delhi", "price": 500, "rent": 600, "house_rent": 1200});
    has(&alone(&sandbox, "", &format!("5+5 buy{LAP}{LAP}")).ask, house);
    let debt = json!({"to": null, "amount": 200, "short": 200, "reason": "fee", "square": "Wealth Tax"});
    has(&alone(&sandbox, "", &format!("{PENNILESS}; 1+2")).ask, json!({"question": "debt", "debt": debt}));
}

#[test]
fn looking_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "", "5+5");
    let asked = game.ask.clone();
    for (word, text) in
        [("show", "Net worth"), ("board", "Mumbai"), ("log", "5 + 5"), ("rules", "₹1,500"), ("help", "decline")]
    {
        has(&game.say(word).new[0], json!({"kind": word}));
        mentions(&game.told(), &[text]);
        assert_eq!(game.ask, asked);
    }
}

#[test]
fn the_board_shows_every_token_on_a_shared_square() {
    let text = Sandbox::new().text(&format!("business {TWO} --player Meera --player Kabir"), "board\n");
    mentions(&text, &["●▲■◆"]);
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn enter_alone_ends_with_a_winner_and_plays_like_the_easy_bot() {
    let sandbox = Sandbox::new();
    for seed in 0..4 {
        let nameless = |seats: &str| {
            let mut players = sandbox.ending(&format!("business {seats} --seed {seed}"))["state"]["players"].take();
            players.as_array_mut().unwrap().iter_mut().for_each(|player| player["name"] = json!(null));
            players
        };
        assert_eq!(nameless(TWO), nameless("--bot easy --bot easy"));
    }
}
