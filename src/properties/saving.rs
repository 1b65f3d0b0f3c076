use std::collections::HashSet;
use std::mem::discriminant;

use super::{RandomPlayer, assert_same_game, built_in, people, start};
use crate::engine::business::bots::Level;
use crate::engine::business::{Question, Reason};
use crate::engine::edition::{self, GameKind};
use crate::engine::{Ending, Seat};
use crate::play::journal::{Damage, Flaw, Journal, OpenError};
use crate::play::player::Player;
use crate::play::save::{FORMAT, Record, Save};
use crate::play::session::{OnFailure, Reach, Refusal, Session};
use crate::play::storage::MemoryStorage;

/// Two people and a bot with so little money that debts, gifts and bankruptcies are common.
fn hard_up(seed: u64) -> Session {
    let rules = ["starting_cash=4000", "last_player_standing=true", "max_rounds=25", "rent_percent=20"];
    let text = edition::to_toml(&built_in(GameKind::Business, "family", &rules), |_| None);
    let birthdays = text.replace("receive = 2000", "collect_from_each = 1500");
    let edition = edition::read(&birthdays, None).unwrap().into();
    start(&edition, &[people(2), vec![Player::bot(Level::Normal)]].concat(), seed)
}

fn either_game(seed: u64) -> Session {
    if seed % 4 == 3 { start(&built_in(GameKind::Race, "classic", &[]), &people(2), seed) } else { hard_up(seed) }
}

fn played_out(mut session: Session, seed: u64) -> Session {
    let mut random = RandomPlayer::new(seed);
    while random.play(&mut session) {}
    session
}

fn kept(mut session: Session, on_failure: OnFailure) -> (Session, MemoryStorage) {
    let storage = MemoryStorage::default();
    session.keep(storage.boxed(), on_failure).unwrap();
    (session, storage)
}

/// A short game with an undo in it, and the bytes of its save.
fn short_save() -> (Session, Vec<u8>) {
    let (mut session, storage) =
        kept(start(&built_in(GameKind::Race, "classic", &[]), &people(2), 1), OnFailure::PlayOn);
    let mut random = RandomPlayer::new(1);
    (0..5).for_each(|_| _ = random.play(&mut session));
    session.undo(Reach::Round).unwrap();
    (0..5).for_each(|_| _ = random.play(&mut session));
    (session, storage.bytes())
}

/// With checksums that fit.
fn forged(save: &Save) -> Vec<u8> {
    let storage = MemoryStorage::default();
    let mut journal = Journal::create(FORMAT, &save.header, storage.boxed());
    save.records.iter().for_each(|(_, record)| journal.push(record));
    journal.flush().unwrap();
    storage.bytes()
}

#[test]
fn a_break_at_every_question_changes_nothing() {
    let mut breaks = HashSet::new();
    for seed in 0..16 {
        let ((mut session, storage), mut random) =
            (kept(either_game(seed), OnFailure::PlayOn), RandomPlayer::new(seed));
        while random.play(&mut session) {
            let state = session.game().business().map(|game| game.state);
            let is_detained = |seat| state.is_some_and(|state| state.player(seat).turns_to_miss > 0);
            breaks.extend(session.seats().any(is_detained).then_some("detained"));
            if let Some((_, Question::Debt(debt))) = state.as_ref().and_then(|state| state.asked()) {
                breaks.insert(if debt.reason == Reason::Gift { "gift" } else { "debt" });
            }
            session =
                Session::resume(&FORMAT.parse(&storage.bytes()).unwrap(), storage.boxed(), OnFailure::PlayOn).unwrap();
        }
        assert_same_game(&session, &played_out(either_game(seed), seed));
    }
    assert_eq!(breaks, HashSet::from(["detained", "gift", "debt"]));
}

#[test]
fn going_back_any_number_of_moves_finds_the_game_as_it_was() {
    for seed in 0..4 {
        let edition = built_in(GameKind::Business, "classic", &["starting_cash=100000", "max_rounds=80"]);
        let (whole, mut random) = (played_out(start(&edition, &people(2), seed), seed), RandomPlayer::new(seed));
        let mut growing = start(&edition, &people(2), seed);
        assert!(whole.moves().len() > 150, "the game should pass several checkpoints");
        while random.play(&mut growing) {
            assert_same_game(&whole.after(growing.moves().len()), &growing);
        }
    }
}

#[test]
fn undoing_to_the_start_and_playing_again_gives_the_same_game() {
    for seed in 0..24 {
        let mut session = played_out(either_game(seed), seed);
        while session.undo(Reach::Move).is_ok() {}
        assert_same_game(&session, &either_game(seed));
        assert_same_game(&played_out(session, seed), &played_out(either_game(seed), seed));
    }
}

#[test]
fn a_save_follows_undos_finishes_and_pauses() {
    for seed in 0..12 {
        let ((mut session, storage), mut random) =
            (kept(either_game(seed), OnFailure::PlayOn), RandomPlayer::new(seed));
        session.pause_between_rounds();
        for _ in 0..60 {
            match random.below(10) {
                0 | 1 => _ = session.undo(Reach::Round),
                2 => _ = session.finish(),
                _ => _ = random.play(&mut session),
            }
        }
        _ = session.finish();
        let read = Session::open(&storage.bytes()).unwrap();
        assert_same_game(&read, &session);
        assert_eq!(read.undos(), session.undos());
    }
}

#[test]
fn a_save_cut_at_any_byte_opens_as_its_beginning_or_has_no_game_yet() {
    let (mut business, storage) = kept(hard_up(1), OnFailure::PlayOn);
    (0..8).for_each(|_| _ = RandomPlayer::new(1).play(&mut business));
    for bytes in [short_save().1, storage.bytes()] {
        let line_ends: Vec<usize> = (0..bytes.len()).filter(|&offset| bytes[offset] == b'\n').collect();
        for length in 0..=bytes.len() {
            match (line_ends.iter().skip(1).rfind(|&&end| end <= length), Session::open(&bytes[..length])) {
                (Some(&end), Ok(session)) => assert_same_game(&session, &Session::open(&bytes[..=end]).unwrap()),
                (None, Err(OpenError::Empty)) => {}
                (_, opened) => panic!("cut at {length}: {:?}", opened.err()),
            }
        }
    }
}

#[test]
fn no_changed_byte_or_lost_line_gives_a_different_game() {
    let (session, bytes) = short_save();
    for offset in (0..bytes.len()).filter(|&offset| bytes[offset].is_ascii_alphanumeric()) {
        let mut changed = bytes.clone();
        changed[offset] = if bytes[offset] == b'3' { b'4' } else { b'3' };
        assert!(Session::open(&changed).is_err(), "byte {offset} can be changed unnoticed");
    }
    let lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    for lost in 2..lines.len() - 1 {
        let error = Session::open(&[&lines[..lost], &lines[lost + 1..]].concat().concat()).err();
        assert!(matches!(error, Some(OpenError::Damaged(Damage { line, .. })) if line == lost + 1), "{error:?}");
    }
    assert_same_game(&Session::open(&bytes).unwrap(), &session);
}

#[test]
fn a_move_whose_stated_outcome_is_wrong_is_damage() {
    let mut save: Save = FORMAT.parse(&short_save().1).unwrap();
    let Record::Move(second) = &mut save.records[1].1 else { panic!("the second record is a move") };
    second.position += 1;

    let error = Session::open(&forged(&save)).err();
    assert!(matches!(error, Some(OpenError::Damaged(Damage { line: 4, flaw: Flaw::Impossible }))), "{error:?}");
    let recovered = Session::recover(&forged(&save), MemoryStorage::default().boxed()).unwrap().unwrap();
    assert_eq!(recovered.moves().len(), 1);
}

#[test]
fn a_save_of_a_later_revision_is_refused() {
    let (_, storage) = kept(hard_up(1), OnFailure::PlayOn);
    let mut save: Save = FORMAT.parse(&storage.bytes()).unwrap();
    save.header.revision += 1;
    assert!(matches!(Session::open(&forged(&save)), Err(OpenError::Newer)));
}

#[test]
fn a_move_that_cannot_be_stored_can_be_taken_back() {
    let (mut session, storage) = kept(hard_up(1), OnFailure::TakeBack);
    let throw = session.game().moves()[0];
    storage.set_full(true);
    assert!(matches!(session.play(throw), Err(Refusal::NotStored(_))));
    assert_same_game(&session, &hard_up(1));

    storage.set_full(false);
    session.play(throw).unwrap();
    assert_same_game(&Session::open(&storage.bytes()).unwrap(), &session);
}

#[test]
fn a_game_left_to_bots_stops_after_1000_rounds_and_its_save_agrees() {
    let edition = built_in(GameKind::Business, "classic", &["starting_cash=10000000"]);
    let (mut session, storage) = kept(start(&edition, &people(2), 1), OnFailure::PlayOn);
    storage.set_full(true);
    for seat in [Seat::First, Seat::Second] {
        session.hand_seat_to(seat, Some(Level::Miser)).unwrap();
    }
    let mut session = played_out(session, 1);
    assert_eq!((session.game().round(), session.game().outcome().unwrap().ending), (1000, Ending::RoundLimit));
    storage.set_full(false);
    session.catch_up();
    assert_same_game(&Session::open(&storage.bytes()).unwrap(), &session);
}

#[test]
fn a_break_or_an_undo_at_any_question_of_any_mixture_changes_nothing() {
    let mut questions = HashSet::new();
    for seed in 0..14 {
        let mut random = RandomPlayer::new(seed);
        let players = [people(2), vec![Player::bot(Level::Normal)]].concat();
        let (mut session, storage) = kept(start(&random.mixture(), &players, seed), OnFailure::PlayOn);
        let mut asked = None;
        while random.play(&mut session) {
            let state = session.game().business().unwrap().state;
            let before = std::mem::replace(&mut asked, state.asked().map(|(_, question)| discriminant(question)));
            // Each kind of question when it first comes, and others now and then.
            if !(questions.insert(asked) || before != asked && random.below(6) == 0) {
                continue;
            }
            assert_same_game(&Session::open(&storage.bytes()).unwrap(), &session);
            let (mut undone, count) = (session.after(session.moves().len()), session.moves().len());
            if let Ok(taken) = undone.undo(Reach::Move) {
                assert_eq!(undone.game(), session.after(count - taken.len()).game());
            }
        }
        assert_same_game(&Session::open(&storage.bytes()).unwrap(), &session);
    }
    assert_eq!(questions.iter().flatten().count(), 7);
}
