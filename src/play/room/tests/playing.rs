use super::party::{Party, add_bot, join, person, set};
use crate::play::history::PERFORMED;
use crate::play::room::{Caller, Digest, News, Notice, Outcome, Refusal, Request};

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
    let besides_story = party.log().into_iter().filter(|news| !matches!(news, News::Story(_)));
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
    assert_eq!(party.room.log().since(party.step()).1.next().unwrap().1, News::Finished { host: person("Ravi") });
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
        assert_eq!(party.room.handle(&caller, request.clone()).unwrap(), Outcome::Done);
        party.restart();
        assert_eq!(party.room.handle(&caller, request).unwrap(), Outcome::Repeated);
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
        assert_eq!(party.ask("Asha", request.clone()).unwrap(), Outcome::Repeated);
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
    assert!(party.room.play_bot(turn.snapshot.bot_move()).is_err());
    assert_eq!(party.room.state().session.as_ref().unwrap().moves().len(), 0);
}

#[test]
fn opening_plays_a_game_once_and_telling_it_again_does_not_hold_the_room() {
    const MOVES: usize = 3000;
    const UNDOS: usize = 300;
    let mut party = Party::new("business/classic", &["Asha", "Ravi"]);
    party.must("Asha", set(&[("starting_cash", "10000000"), ("max_rounds", "100000")]));
    party.must("Asha", Request::Start);
    party.play(MOVES);
    PERFORMED.set(0);
    party.restart();
    assert_eq!(PERFORMED.replace(0), MOVES);
    assert!(party.room.log().since(0).1.count() < 100, "only the end of the log is kept");

    (0..UNDOS).for_each(|_| party.must("Asha", Request::Undo { step: party.step() }));
    PERFORMED.set(0);
    let (past, mut steps) = (party.room.past_from(party.room.began()).unwrap(), Vec::new());
    assert_eq!(PERFORMED.get(), 0);
    past.retell(|state, _| steps.push(state.step)).unwrap();
    assert_eq!(steps, Vec::from_iter(party.room.began()..=party.step()));
    assert!(PERFORMED.get() <= MOVES + 64 * UNDOS, "{}", PERFORMED.get());
}
