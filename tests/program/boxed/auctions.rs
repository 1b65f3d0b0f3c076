use serde_json::json;

use super::{THIRD, boxed, offer};
use crate::support::{Dialogue, Sandbox, has, mentions};

#[test]
fn an_auction_goes_round_those_who_have_not_passed() {
    let mut game = boxed(&Sandbox::new(), THIRD, "4+6 decline");
    has(&game.ask, json!({"question": "bid", "player": 1, "options": ["bid 3000", "pass"]}));
    has(&game.ask["auction"], json!({"site": "Delhi", "bid": 0, "leader": null, "least": 3000}));
    has(&game.say("").say("bid").say("₹4,000").ask, json!({"question": "bid", "player": 2}));
    mentions(&game.refuses("bid 4550"), &["least bid is ₹4,600"]);
    mentions(&game.refuses("bid 4610"), &["smallest note is ₹50"]);
    mentions(&game.refuses("bid 25050"), &["₹50 short"]);
    for nonsense in ["bid -5000", "bid lots", "99999999999999999999999", "18446744073709551600"] {
        game.refuses(nonsense);
    }
    has(game.say("pass").player(0), json!({"cash": 21000, "sites": ["Delhi"], "paid_to_bank": 4000}));
}

#[test]
fn a_bid_of_all_ones_cash_wins_and_no_one_is_asked_in_vain() {
    let mut game = boxed(&Sandbox::new(), THIRD, "4+6 decline");
    has(game.say("bid 25000").player(1), json!({"cash": 0, "sites": ["Delhi"]}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn without_a_bid_the_site_stays_unsold_and_no_one_is_fined() {
    let game = boxed(&Sandbox::new(), "--rule decline_fine=1000", "4+6 decline, pass, pass");
    mentions(&game.told(), &["Delhi stays unsold"]);
    has(game.player(0), json!({"cash": 25000, "sites": []}));
}

#[test]
fn a_game_resumes_and_is_undone_in_an_auction_and_in_a_trade() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, &format!("{THIRD} --save game"), "4+6 decline, bid 3000");
    for answers in [vec!["pass".to_owned(), "pass".to_owned(), offer(2, &["Delhi"], &[], -3000)], Vec::new()] {
        game.close();
        let asked = std::mem::replace(&mut game, Dialogue::start(&sandbox, "resume game")).ask.clone();
        assert_eq!(game.ask, asked);
        answers.into_iter().for_each(|answer| _ = game.say(answer));
    }
    has(&game.say("accept").say("undo").ask, json!({"question": "trade", "player": 2}));
    has(&game.say("undo").say("undo").ask, json!({"question": "bid", "player": 0}));
}
