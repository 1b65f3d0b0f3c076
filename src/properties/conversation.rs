//! The conversation as a page holds it: only JSON passes between one tap and the next.

use serde_json::{Value, json};

use super::{RandomPlayer, built_in, people, start};
use crate::engine::business::Move as Answer;
use crate::engine::dice::Dice;
use crate::engine::edition::GameKind;
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::play::draft::Draft;
use crate::play::session::Session;
use crate::view::conversation::answering::Next;
use crate::view::conversation::decision::Command;
use crate::view::conversation::prompt::Prompt;
use crate::view::conversation::replay::{Step, Stops};
use crate::view::game::GameView;
use crate::view::wording::language::Language;

struct Device {
    session: Session,
    open: Value,
}

impl Device {
    /// Asha and Ravi, with real dice.
    fn at_evening(rules: &[&str]) -> Self {
        let mut draft = Draft::own(built_in(GameKind::Business, "evening", rules));
        (draft.real_dice, draft.by_lot) = (Some(true), false);
        draft.seat_all(people(2)).unwrap();
        let session = Session::new(draft.start(Dice::new(1)).unwrap());
        Self { session, open: json!({"type": "question"}) }
    }

    fn prompt(&self) -> Result<Prompt, String> {
        Prompt::at(GameView::new(Language::ENGLISH, &self.session), serde_json::from_value(self.open.clone()).unwrap())
    }

    /// The moves that were made.
    fn tap(&mut self, tap: Value) -> Result<Vec<Move>, String> {
        let view = GameView::new(Language::ENGLISH, &self.session);
        let (open, moves) = match self.prompt()?.tap(view, serde_json::from_value(tap).unwrap())? {
            Next::Ask(prompt) => (prompt.open, Vec::new()),
            Next::Act(act) => act.make(&mut self.session).map(|_| (act.then.clone(), act.moves.clone())).unwrap(),
            Next::Other(command) => return Err(format!("{command:?}")),
        };
        self.open = json!(open);
        Ok(moves)
    }

    fn choose(&mut self, label: &str) -> Vec<Move> {
        let index = self.prompt().unwrap().decision.choices.iter().position(|choice| choice.label.starts_with(label));
        self.tap(json!({"type": "choice", "index": index.expect(label)})).unwrap()
    }

    fn submit(&mut self, open: Value) -> Result<Vec<Move>, String> {
        self.tap(json!({"type": "open", "open": open}))?;
        self.tap(json!({"type": "submit"}))
    }

    fn throw(&mut self, faces: [u8; 2]) -> &mut Self {
        assert_eq!(self.choose("Throw"), []);
        self.submit(json!({"type": "dice", "faces": faces})).unwrap();
        self
    }

    fn cash(&self) -> [u64; 2] {
        [0, 1].map(|seat| self.session.game().business().unwrap().state.player(Seat::ALL[seat]).cash.0)
    }
}

#[test]
fn a_sum_is_named_and_a_wrong_one_leaves_the_form_open() {
    let mut device = Device::at_evening(&[]);
    device.throw([2, 4]).choose("Decline");
    device.choose("Other sum");
    assert_eq!(device.open, json!({"type": "form", "word": "sum", "values": {}}));
    let sum = |amount| json!({"type": "form", "word": "sum", "values": {"amount": amount}});
    assert!(device.submit(sum("40000")).unwrap_err().contains("up to ₹35,000"));
    assert_eq!(device.open, sum("40000"));
    assert_eq!(device.submit(sum("₹2,000")), Ok(vec![Move::Business(Answer::Bid(Rupees(2000)))]));
}

#[test]
fn a_shouted_auction_and_an_agreed_deal_are_each_one_act() {
    let mut device = Device::at_evening(&[]);
    device.throw([2, 4]).choose("Decline");
    device.submit(json!({"type": "form", "word": "result", "values": {"winner": "0", "amount": "1200"}})).unwrap();
    assert_eq!(device.cash(), [33_800, 35_000]);
    let deal = json!({"type": "offer", "draft": {"to": 0, "squares": [6], "cash": 2000}, "is_agreed": true});
    assert_eq!(device.submit(deal).unwrap().len(), 2);
    assert_eq!(device.cash(), [35_800, 33_000]);
}

#[test]
fn a_list_stays_open_from_move_to_move() {
    let mut device = Device::at_evening(&[]);
    device.throw([3, 3]).choose("Buy");
    device.choose("My sites");
    let moves = device.prompt().unwrap().decision.open_list().unwrap().moves().count();
    assert_eq!(device.tap(json!({"type": "site", "square": 6, "index": moves - 1})).unwrap().len(), 1);
    assert_eq!((&device.open["type"], device.cash()[0]), (&json!("sites"), 35_000 - 1500 + 750));
    device.choose("Go back");
    assert_eq!(device.open["type"], "question");
}

#[test]
fn a_tap_on_a_grave_choice_is_confirmed_and_a_typed_one_is_not() {
    // Asha buys Indore with all that she has, and then owes more than its mortgage for declining Jaipur.
    let mut device =
        Device::at_evening(&["starting_cash=1500", "auctions=false", "decline_fine=0", "bail=5000", "jail_turns=0"]);
    device.throw([3, 3]).choose("Buy");
    device.throw([1, 2]);
    let (view, asked) = (GameView::new(Language::ENGLISH, &device.session), device.prompt().unwrap());
    let bankrupt = Move::Business(Answer::Bankrupt);
    assert!(matches!(asked.obey(view, Command::Play(bankrupt)), Ok(Next::Act(_))));
    assert_eq!(device.choose("Go bankrupt"), []);
    let confirmation = device.prompt().unwrap().decision;
    assert!(confirmation.situation.contains("could still save Asha"));
    assert_eq!(confirmation.default_answer().unwrap().0, Command::BACK);
    assert_eq!(device.choose("Go bankrupt"), [bankrupt]);

    let mut device = Device::at_evening(&[]);
    assert_eq!(device.tap(json!({"type": "finish"})), Ok(Vec::new()));
    assert_eq!(device.tap(json!({"type": "choice", "index": 0})), Err("Finish".to_owned()));
}

#[test]
fn what_does_not_fit_the_game_is_refused() {
    for open in [
        json!({"type": "sites", "verb": "sell"}),
        json!({"type": "dice", "faces": [7, 1]}),
        json!({"type": "dice", "faces": [1, 2, 3]}),
        json!({"type": "offer", "draft": {"to": 9, "squares": [999], "cash": i64::MIN}, "is_agreed": true}),
        json!({"type": "form", "word": "sum", "values": {}}),
        json!({"type": "form", "word": "place", "values": {"square": "99"}}),
        json!({"type": "form", "word": "transfer", "values": {"amount": "-5"}}),
        json!({"type": "confirm", "answer": "throw"}),
        json!({"type": "question"}),
    ] {
        let mut device = Device::at_evening(&[]);
        assert!(device.submit(open.clone()).is_err(), "{open}");
        assert!(device.tap(json!({"type": "choice", "index": 99})).is_err());
        assert!(device.tap(json!({"type": "site", "square": 99, "index": 0})).is_err());
        assert!(device.session.moves().is_empty());
    }
}

#[test]
fn a_replay_steps_by_throws_and_rounds_and_stops_at_its_ends() {
    let mut race = start(&built_in(GameKind::Race, "classic", &[]), &people(2), 1);
    assert_eq!(Stops::of(&race).step(0, Step::Turn), 0);
    (0..5).for_each(|_| _ = RandomPlayer::new(1).play(&mut race));
    let stops = Stops::of(&race);
    let steps = [Step::Turn, Step::TurnBack, Step::Round, Step::RoundBack, Step::Start, Step::End];
    let from = |turn| steps.map(|step| stops.step(turn, step));
    assert_eq!([from(0), from(3), from(99)], [[1, 0, 2, 0, 0, 5], [4, 2, 4, 2, 0, 5], [5, 4, 5, 4, 0, 5]]);
    assert_eq!((stops.after(3).moves, stops.after(5).told), (3, race.story().len()));
}
