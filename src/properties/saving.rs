use std::collections::HashSet;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Whim, assert_same_game, built_in, people, start};
use crate::bots::Level;
use crate::edition::GameKind;
use crate::rules::business::{Choice, Question, Reason};
use crate::rules::{Ending, Seat};
use crate::session::{Entrant, LoadError, OnFailure, Reach, Refusal, Session};
use crate::store::{Contents, Damage, Flaw, Journal, OpenError, Record};

/// Two people and a bot with so little money that debts, gifts and bankruptcies are common.
fn hard_up(seed: u64) -> Session {
    let rules = ["starting_cash=4000", "last_player_standing=true", "max_rounds=25", "rent_percent=20"];
    let text = crate::edition::to_toml(&built_in(GameKind::Business, "family", &rules), |_| None);
    let birthdays = text.replace("receive = 2000", "collect_from_each = 1500");
    let edition = crate::edition::read(&birthdays, None).unwrap().into();
    start(&edition, &[people(2), vec![Entrant::Bot(Level::Normal)]].concat(), seed)
}

fn either_game(seed: u64) -> Session {
    if seed % 4 == 3 { start(&built_in(GameKind::Race, "classic", &[]), &people(2), seed) } else { hard_up(seed) }
}

fn played_out(mut session: Session, seed: u64) -> Session {
    let mut whim = Whim::new(seed);
    while whim.play(&mut session) {}
    session
}

/// A short game with an undo in it, and the bytes of its save.
fn short_save(folder: &Path) -> (Session, Vec<u8>) {
    let (mut session, mut whim) = (start(&built_in(GameKind::Race, "classic", &[]), &people(2), 1), Whim::new(1));
    session.keep(folder.join("game"), OnFailure::PlayOn).unwrap();
    (0..5).for_each(|_| _ = whim.play(&mut session));
    session.undo(Reach::Round).unwrap();
    (0..5).for_each(|_| _ = whim.play(&mut session));
    (session, fs::read(folder.join("game")).unwrap())
}

fn open(bytes: &[u8]) -> Result<Session, LoadError> {
    Session::whole(&Contents::parse(bytes)?)
}

#[test]
fn a_break_at_every_question_changes_nothing() {
    let (folder, mut breaks) = (TempDir::new().unwrap(), HashSet::new());
    for seed in 0..16 {
        let (path, mut session, mut whim) = (folder.path().join(seed.to_string()), either_game(seed), Whim::new(seed));
        session.keep(path.clone(), OnFailure::PlayOn).unwrap();
        while whim.play(&mut session) {
            let is_detained = |seat| session.game().business().is_some_and(|game| game.state.player(seat).misses_turn);
            breaks.extend(session.seats().any(is_detained).then_some("detained"));
            if let Some((_, Question::Debt(debt))) = session.game().asked() {
                breaks.insert(if debt.reason == Reason::Gift { "gift" } else { "debt" });
            }
            drop(session);
            session = Session::resume(&path, OnFailure::PlayOn).unwrap();
        }
        assert_same_game(&session, &played_out(either_game(seed), seed));
    }
    assert_eq!(breaks, HashSet::from(["detained", "gift", "debt"]));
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
    let folder = TempDir::new().unwrap();
    for seed in 0..12 {
        let (path, mut session, mut whim) = (folder.path().join(seed.to_string()), either_game(seed), Whim::new(seed));
        session.keep(path.clone(), OnFailure::PlayOn).unwrap();
        session.pause_between_rounds();
        for _ in 0..60 {
            match whim.below(10) {
                0 | 1 => _ = session.undo(Reach::Round),
                2 => _ = session.finish(),
                _ => _ = whim.play(&mut session),
            }
        }
        _ = session.finish();
        let read = Session::read(&path).unwrap();
        assert_same_game(&read, &session);
        assert_eq!(read.undos(), session.undos());
    }
}

#[test]
fn a_save_cut_at_any_byte_opens_as_its_beginning_or_has_no_game_yet() {
    let folder = TempDir::new().unwrap();
    let mut business = hard_up(1);
    business.keep(folder.path().join("business"), OnFailure::PlayOn).unwrap();
    (0..8).for_each(|_| _ = Whim::new(1).play(&mut business));
    for bytes in [short_save(folder.path()).1, fs::read(folder.path().join("business")).unwrap()] {
        let line_ends: Vec<usize> = (0..bytes.len()).filter(|&offset| bytes[offset] == b'\n').collect();
        for length in 0..=bytes.len() {
            match (line_ends.iter().skip(1).rfind(|&&end| end <= length), open(&bytes[..length])) {
                (Some(&end), Ok(session)) => assert_same_game(&session, &open(&bytes[..=end]).unwrap()),
                (None, Err(LoadError::Open(OpenError::NoGameYet))) => {}
                (_, opened) => panic!("cut at {length}: {:?}", opened.err()),
            }
        }
    }
}

#[test]
fn no_changed_byte_or_lost_line_gives_a_different_game() {
    let folder = TempDir::new().unwrap();
    let (session, bytes) = short_save(folder.path());
    for offset in (0..bytes.len()).filter(|&offset| bytes[offset].is_ascii_alphanumeric()) {
        let mut changed = bytes.clone();
        changed[offset] = if bytes[offset] == b'3' { b'4' } else { b'3' };
        assert!(open(&changed).is_err(), "byte {offset} can be changed unnoticed");
    }
    let lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    for lost in 2..lines.len() - 1 {
        let error = open(&[&lines[..lost], &lines[lost + 1..]].concat().concat()).err();
        assert!(matches!(error, Some(LoadError::Damaged(Damage { line, .. })) if line == lost + 1), "{error:?}");
    }
    assert_same_game(&open(&bytes).unwrap(), &session);
}

#[test]
fn a_move_whose_stated_outcome_is_wrong_is_damage() {
    let folder = TempDir::new().unwrap();
    let mut contents = Contents::parse(&short_save(folder.path()).1).unwrap();
    let Record::Move(second) = &mut contents.records[1].1 else { panic!("the second record is a move") };
    second.position += 1;
    let mut forged = Journal::new(folder.path().join("forged"), &contents.header);
    contents.records.iter().for_each(|(_, record)| forged.push(record));
    forged.flush().unwrap();

    let error = Session::read(forged.path()).err();
    assert!(matches!(error, Some(LoadError::Damaged(Damage { line: 4, flaw: Flaw::Impossible }))), "{error:?}");
    assert_eq!(Session::recover(forged.path(), folder.path().join("new")).unwrap().unwrap().moves().len(), 1);
}

#[test]
fn a_move_that_cannot_be_stored_can_be_taken_back() {
    let folder = TempDir::new().unwrap();
    let (obstacle, mut session) = (folder.path().join("saves"), hard_up(1));
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    assert!(session.keep(obstacle.join("game"), OnFailure::TakeBack).is_err());
    assert!(matches!(session.play(Choice::Throw), Err(Refusal::NotStored(_))));
    assert_same_game(&session, &hard_up(1));

    fs::remove_file(&obstacle).unwrap();
    session.play(Choice::Throw).unwrap();
    assert_same_game(&Session::read(&obstacle.join("game")).unwrap(), &session);
}

#[test]
fn a_game_left_to_bots_stops_after_1000_rounds_and_its_save_agrees() {
    let edition = built_in(GameKind::Business, "classic", &["starting_cash=10000000"]);
    let mut session = start(&edition, &people(2), 1);
    let folder = TempDir::new().unwrap();
    // Nothing is written, and so nothing synced, until the obstacle goes.
    let obstacle = folder.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    assert!(session.keep(obstacle.join("game"), OnFailure::PlayOn).is_err());
    for seat in [Seat::First, Seat::Second] {
        session.hand_seat_to(seat, Some(Level::Miser)).unwrap();
    }
    let mut session = played_out(session, 1);
    assert_eq!((session.game().round(), session.game().outcome().unwrap().ending), (1000, Ending::RoundLimit));
    fs::remove_file(&obstacle).unwrap();
    session.catch_up();
    assert_same_game(&Session::read(&obstacle.join("game")).unwrap(), &session);
}
