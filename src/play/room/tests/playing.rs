use super::party::{Party, add_bot, join, person, set};
use crate::play::history::PERFORMED;
use crate::play::room::{Caller, Digest, News, Notice, Refusal, Reply, Request, Room};

#[test]
fn a_whole_room_is_played_in_memory_and_opens_again_from_its_bytes() {
    let mut party = Party::new("business/classic", &["Asha", "Ravi"]);
    party.must("Asha", add_bot("normal"));
    party.must("Asha", set(&[("max_rounds", "12"), ("entry_throw", "2")]));
    party.restart();
    party.must("Asha", Request::Start);
    let began = party.step();

    party.play(6);
    let before = party.room.state().session.as_ref().unwrap().game().clone();
    party.play(1);
    party.must("Asha", Request::Undo { step: party.step() });
    assert_eq!(party.room.state().session.as_ref().unwrap().game(), &before);
    party.must("Ravi", Request::StandIn { seat: 1, by_bot: true });
    party.must("Asha", Request::MakeHost { seat: 1 });
    party.restart();
    party.play(usize::MAX);
    let outcome = party.room.state().session.as_ref().unwrap().game().outcome().unwrap();
    party.restart();
    let besides_story = party.room.log().iter().map(|(_, news)| news).filter(|news| !matches!(news, News::Story(_)));
    assert!(matches!(
        besides_story.collect::<Vec<_>>()[..],
        [
            News::Notice(Notice::Started { .. }),
            News::Undone(_),
            News::StandIn { by_bot: true, .. },
            News::Notice(Notice::HostChanged { was_away: false, .. })
        ]
    ));

    let ended = party.step();
    party.must("Ravi", Request::Rematch);
    assert_eq!((party.step(), party.room.began(), party.room.state().is_over()), (ended + 1, ended + 1, false));
    party.restart();
    let last = party.room.last_game().unwrap();
    assert_eq!((last.began, last.session.game().outcome()), (began, Some(outcome)));

    party.must("Ravi", Request::Finish { step: party.step() });
    assert_eq!(party.room.log()[party.room.latest()].1, News::Finished { host: person("Ravi") });
    party.must("Ravi", Request::Reopen);
    party.restart();
    assert_eq!(party.room.last_game().unwrap().began, ended + 1);
}

#[test]
fn a_request_with_a_key_is_carried_out_once_even_after_a_restart() {
    let mut party = Party::new("business/classic", &["Asha"]);
    let requests = [
        ("Ravi", join("Ravi")),
        ("Ravi", join("Meera")),
        ("Asha", add_bot("easy")),
        ("Asha", Request::Remove { seat: 1, step: 4 }),
        ("Asha", Request::Start),
    ];
    for (key, (device, request)) in (0..).zip(requests) {
        let caller = Caller { key: Some(Digest::of([key])), ..party.caller(device) };
        assert_eq!(party.room.handle(&caller, request.clone()).unwrap(), Reply::Done);
        party.restart();
        assert_eq!(party.room.handle(&caller, request).unwrap(), Reply::Repeated);
    }
    assert_eq!((party.step(), party.names()), (6, ["Asha", "Meera", "Easy bot"].map(String::from).to_vec()));
}

#[test]
fn an_answer_that_was_made_is_known_again_but_only_to_its_device() {
    let mut party = Party::new("race/classic", &["Asha", "Ravi"]);
    party.must("Asha", Request::Start);
    let (_, throw) = party.next_move().unwrap();
    party.play(3);
    let (undo, finish) = (Request::Undo { step: party.step() }, Request::Finish { step: party.step() + 1 });
    party.must("Asha", undo.clone());
    party.must("Asha", finish.clone());
    party.restart();
    let step = party.step();
    for request in [throw, undo, finish] {
        assert_eq!(party.ask("Asha", request.clone()).unwrap(), Reply::Repeated);
        assert!(matches!(party.ask("Ravi", request), Err(Refusal::Stale)));
    }
    assert_eq!(party.step(), step);
}

#[test]
fn a_bots_move_that_an_undo_overtakes_is_dropped() {
    let mut party = Party::new("race/classic", &["Asha", "Ravi"]);
    party.must("Asha", Request::Start);
    party.must("Asha", Request::StandIn { seat: 1, by_bot: true });
    let (caller, throw) = party.next_move().unwrap();
    party.room.handle(&caller, throw).unwrap();
    let turn = party.room.bot_turn().unwrap();
    party.must("Asha", Request::Undo { step: party.step() });
    party.room.play_bot(turn.step, turn.snapshot.bot_move()).unwrap();
    assert_eq!((party.step(), party.room.state().session.as_ref().unwrap().moves().len()), (turn.step + 1, 0));
}

#[test]
fn telling_steps_again_costs_no_more_than_opening_and_an_undo_replays_little() {
    const MOVES: usize = 3000;
    const UNDOS: usize = 300;
    let mut party = Party::new("business/classic", &["Asha", "Ravi"]);
    party.must("Asha", set(&[("starting_cash", "10000000"), ("max_rounds", "100000")]));
    party.must("Asha", Request::Start);
    party.play(MOVES);
    let seen = party.step();
    (0..UNDOS).for_each(|_| party.must("Asha", Request::Undo { step: party.step() }));

    PERFORMED.set(0);
    Room::open(Box::new(party.store.clone()), 0).unwrap();
    let opening = PERFORMED.replace(0);
    let past = party.room.since(seen).unwrap();
    assert_eq!(PERFORMED.get(), 0, "the room is not held for any of the work");
    assert_eq!(past.retell(|state, _| state.step).unwrap(), Vec::from_iter(seen + 1..=party.step()));
    assert!(PERFORMED.get() <= opening && opening <= 2 * MOVES + 64 * UNDOS, "{} and {opening}", PERFORMED.get());
}
