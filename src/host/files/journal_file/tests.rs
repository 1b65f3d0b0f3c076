use std::fs::FileTimes;

use tempfile::TempDir;

use super::*;

const FORMAT: Format = Format { signature: "test ", version: 1 };
const STORED: &str = "test 1\none one\ntwo two\n";
const ALL: &str = "test 1\none one\ntwo two\nthree\n";

/// A live journal that holds [`STORED`], in a folder within a temporary one.
struct Live {
    journal: JournalFile,
    path: PathBuf,
    _folder: TempDir,
}

impl Live {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/game.pasa");
        let mut journal = JournalFile::new(path.clone());
        STORED.split_inclusive('\n').for_each(|line| assert!(journal.append(line.as_bytes()).unwrap().is_none()));
        Self { journal, path, _folder: folder }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.with_file_name(name)).unwrap()
    }

    fn add_three(&mut self) -> Option<StorageNotice> {
        self.journal.append(b"three\n").unwrap()
    }
}

fn overwrite(path: &Path, content: &str) {
    fs::write(path, content).unwrap();
}

fn replace(path: &Path, content: &str) {
    fs::write(path.with_extension("new"), content).unwrap();
    fs::rename(path.with_extension("new"), path).unwrap();
}

const WAYS: [fn(&Path, &str); 2] = [overwrite, replace];

#[test]
fn any_beginning_is_completed_and_locked() {
    for put in WAYS {
        for length in 0..=STORED.len() {
            let mut live = Live::new();
            put(&live.path, &STORED[..length]);
            assert!(live.add_three().is_none());
            assert_eq!(live.read("game.pasa"), ALL);
            assert!(disk::is_locked(&live.path));
        }
    }
}

#[test]
fn a_beginning_that_an_editor_has_saved_is_completed_as_it_is() {
    for (found, completed) in [
        ("\u{feff}test 1\r\none one\r\n\r\n", "\u{feff}test 1\r\none one\ntwo two\nthree\n"),
        ("test 1\n\none one \ntwo\n", "test 1\n\none one \ntwo two\nthree\n"),
        ("test 1\none one\ntwo two\n\n\n\n\n\n\n\n\n", ALL),
    ] {
        let mut live = Live::new();
        replace(&live.path, found);
        assert!(live.add_three().is_none());
        assert_eq!(live.read("game.pasa"), completed);
    }
}

#[test]
fn a_stranger_is_left_alone_or_set_aside_but_never_changed() {
    let strangers =
        ["shopping list\n", "test 1\none one\ntwo 222\n", "test 1\none\none\n", "test 1\none one\ntwo two\nmore\n"];
    for (put, stranger) in WAYS.into_iter().flat_map(|put| strangers.map(|stranger| (put, stranger))) {
        // The date is set as it would be on a disk that keeps finer time than this test takes.
        let put = |path: &Path| {
            put(path, stranger);
            File::options().write(true).open(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        };
        let mut live = Live::new();
        put(&live.path);
        assert!(matches!(live.add_three(), Some(StorageNotice::Moved { from }) if Path::new(&from) == live.path));
        assert_eq!([live.read("game.pasa"), live.read("game-2.pasa")], [stranger, ALL]);
        assert!(live.journal.location().ends_with("game-2.pasa") && !disk::is_locked(&live.path));

        let mut live = Live::new();
        live.journal = live.journal.with_fixed_name();
        put(&live.path);
        assert!(matches!(live.add_three(), Some(StorageNotice::SetAside { to }) if to.ends_with("game.pasa.found")));
        assert_eq!([live.read("game.pasa.found"), live.read("game.pasa")], [stranger, ALL]);
    }
}

#[test]
fn a_change_that_keeps_the_length_and_the_date_is_found_on_leaving() {
    let mut live = Live::new();
    let modified = fs::metadata(&live.path).unwrap().modified().unwrap();
    overwrite(&live.path, &STORED.to_uppercase());
    File::options().write(true).open(&live.path).unwrap().set_times(FileTimes::new().set_modified(modified)).unwrap();
    live.journal.append(&[]).unwrap();
    assert_eq!([live.read("game.pasa"), live.read("game-2.pasa")], [&STORED.to_uppercase(), STORED]);
}

#[test]
fn a_copy_that_another_process_has_taken_is_a_stranger() {
    let mut live = Live::new();
    replace(&live.path, STORED);
    let _other = JournalFile::open(&live.path, FORMAT).unwrap();
    live.add_three();
    assert_eq!([live.read("game.pasa"), live.read("game-2.pasa")], [STORED, ALL]);
}

#[test]
fn a_folder_in_the_files_place_is_a_stranger() {
    let mut live = Live::new();
    fs::remove_file(&live.path).unwrap();
    fs::create_dir(&live.path).unwrap();
    live.add_three();
    assert_eq!(live.read("game-2.pasa"), ALL);
}

#[test]
fn a_deleted_folder_is_made_again_with_the_next_line_or_on_closing() {
    let mut live = Live::new();
    fs::remove_dir_all(live.path.parent().unwrap()).unwrap();
    live.add_three();
    assert_eq!(live.read("game.pasa"), ALL);
    fs::remove_dir_all(live.path.parent().unwrap()).unwrap();
    drop(live.journal);
    assert_eq!(fs::read_to_string(live.path).unwrap(), ALL);
}

#[test]
fn a_half_written_line_stays_until_there_is_something_to_write() {
    let live = Live::new();
    let path = live.path.with_file_name("cut");
    overwrite(&path, &format!("{STORED}a long half of a li"));
    let (mut journal, bytes) = JournalFile::open(&path, FORMAT).unwrap();
    journal.keep_only(STORED.len());
    journal.append(&[]).unwrap();
    assert_eq!(fs::read(&path).unwrap(), bytes);
    journal.append(b"three\n").unwrap();
    assert_eq!(live.read("cut"), ALL);
}

#[test]
fn a_new_journal_never_takes_over_a_file() {
    let live = Live::new();
    overwrite(&live.path.with_file_name("empty"), "");
    let refused = JournalFile::new(live.path.with_file_name("empty")).append(b"test 1\n").unwrap_err();
    assert_eq!((refused.kind(), live.read("empty")), (ErrorKind::AlreadyExists, String::new()));
}

#[test]
fn where_nothing_can_be_synced_the_lines_are_kept_and_that_is_said_once() {
    let mut live = Live::new();
    live.journal.mirror().sync = |_| Ok(false);
    assert!(matches!(live.journal.append(b"thr").unwrap(), Some(StorageNotice::NotSynced)));
    assert!(live.journal.append(b"ee\n").unwrap().is_none());
    assert_eq!(live.read("game.pasa"), ALL);
}

#[test]
fn a_line_whose_sync_fails_is_taken_out_again() {
    let mut live = Live::new();
    live.journal.mirror().sync = |_| Err(ErrorKind::StorageFull.into());
    live.journal.append(b"never stored\n").unwrap_err();
    assert_eq!(live.read("game.pasa"), STORED);
    live.journal.mirror().sync = disk::sync;
    live.add_three();
    assert_eq!(live.read("game.pasa"), ALL);
}

/// Linux counts the bytes that each thread reads and writes.
#[cfg(target_os = "linux")]
#[test]
fn a_line_costs_the_same_in_a_journal_of_any_length() {
    let moved = || {
        let counts = fs::read_to_string("/proc/thread-self/io").ok()?;
        counts.lines().take(2).map(|line| line.split(' ').nth(1)?.parse::<u64>().ok()).sum::<Option<u64>>()
    };
    let mut live = Live::new();
    live.journal.append("line\n".repeat(200_000).as_bytes()).unwrap();
    let Some(before) = moved() else { return };
    live.add_three();
    assert!(moved().unwrap() - before < 1000);
}
