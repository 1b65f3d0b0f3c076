use super::party::{Party, person};
use crate::engine::Level;
use crate::play::journal::{Damage, OpenError};
use crate::play::player::Player;
use crate::play::room::stored::format::{self, Notice};
use crate::play::room::stored::memory::{JOURNAL, MemoryStore};
use crate::play::room::{Request, Room, RoomStore, Trouble};

/// The first release wrote it, with each kind of notice that it had.
const VERSION_1: &str = include_str!("../../../../tests/rooms/v1-notices/rooms/5ezv1gb11vryrat06wj6.room");

fn holding(journal: &[u8]) -> MemoryStore {
    let store = MemoryStore::default();
    store.put(JOURNAL, journal).unwrap();
    store
}

fn open(store: &MemoryStore) -> Result<Room, Trouble> {
    Room::open(Box::new(store.clone()))
}

#[test]
fn the_sentences_of_version_1_become_typed_notices() {
    let store = holding(VERSION_1.as_bytes());
    assert_eq!(open(&store).unwrap().state().step, 19);
    let (lines, _) = format::parse(&store.read_save(JOURNAL).unwrap()).unwrap();
    let (first, second) = (person("Asha (1)"), person("Asha (2)"));
    let snakes = Notice::EditionChosen { edition: "race/snakes".to_owned() };
    assert_eq!(
        Vec::from_iter(lines.into_iter().map(|line| line.notice)),
        [
            Notice::Opened { host: person("Meera") },
            Notice::Joined { player: person("Asha") },
            Notice::Joined { player: person("Ravi") },
            Notice::Joined { player: Player::bot(Level::Easy) },
            Notice::Left { player: person("Ravi"), was_removed: false, heir: None },
            Notice::Left { player: person("Meera"), was_removed: false, heir: Some(person("Asha")) },
            Notice::Joined { player: second.clone() },
            snakes.clone(),
            snakes,
            Notice::Started { order: vec![first.clone(), second.clone()], by_lot: true },
            Notice::SeatMoved { player: second.clone() },
            Notice::HostChanged { from: first, to: second, was_away: true },
            Notice::Reopened,
        ]
    );
}

#[test]
fn a_migration_that_fails_leaves_version_1_as_it_was() {
    let store = holding(VERSION_1.as_bytes());
    store.set_full(true);
    assert!(matches!(open(&store), Err(Trouble::NotStored(_))));
    assert_eq!(store.read_save(JOURNAL).unwrap(), VERSION_1.as_bytes());
    store.set_full(false);
    assert_eq!(open(&store).unwrap().state().step, 19);

    let damaged = VERSION_1.replacen("\"step\":3", "\"step\":", 1);
    let store = holding(damaged.as_bytes());
    assert!(matches!(open(&store), Err(Trouble::Journal(OpenError::Damaged(Damage { line: 4, .. })))));
    assert_eq!(store.read_save(JOURNAL).unwrap(), damaged.as_bytes());
}

#[test]
fn a_journal_of_either_version_that_is_cut_in_its_last_line_goes_on_from_the_line_before() {
    let version_1: String = VERSION_1.split_inclusive('\n').take(3).collect();
    let version_2 = Party::new("race/classic", &["Meera", "Asha"]).store.read_save(JOURNAL).unwrap();
    for whole in [version_1.as_bytes(), &version_2] {
        let last_line = whole.trim_ascii_end().iter().rposition(|&byte| byte == b'\n').unwrap();
        for cut in last_line..whole.len() - 1 {
            let store = holding(&whole[..cut]);
            let mut party = Party { room: open(&store).unwrap(), store, now: 0 };
            party.must("Ravi", Request::Join { name: "Ravi".to_owned() });
            party.restart();
            assert_eq!(party.names(), ["Meera", "Ravi"]);
        }
    }
}

#[test]
fn a_changed_line_is_damage() {
    let journal = Party::new("race/classic", &["Asha", "Ravi", "Tara"]).store.read_save(JOURNAL).unwrap();
    let store = holding(String::from_utf8(journal).unwrap().replacen("Ravi", "Rani", 1).as_bytes());
    assert!(matches!(open(&store), Err(Trouble::Journal(OpenError::Damaged(Damage { line: 3, .. })))));
}
