use std::fs;

use crate::support::{Game, median, pasa, timed};

const MOVES: usize = 40_000;
const FINISHED_SAVES: usize = 10_000;

pub fn measure() {
    measure_long_game();
    measure_full_folder();
}

fn measure_long_game() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let endless = "business --player Asha --player Ravi --seed 1 --rule starting_cash=10000000 --rule income_tax_percent=0 --rule decline_fine=0 --save";
    let mut game = Game::start(pasa(endless).arg(folder.path().join("whole")));
    let (mut asked, mut seconds) = (game.until("ask"), Vec::new());
    while seconds.len() < MOVES {
        let is_move = !asked.unwrap().contains("\"question\":\"round\"");
        let took;
        (asked, took) = timed(|| game.answer(b""));
        seconds.extend(is_move.then_some(took));
    }
    drop(game);
    let (early, late) = (median(seconds[200..1200].to_vec()), median(seconds[MOVES - 1000..].to_vec()));
    println!("  a saved move: {:.2} ms early on, and {:.2} times that after {MOVES} moves", early * 1e3, late / early);

    let whole = fs::read_to_string(folder.path().join("whole")).unwrap();
    let opening = |moves: usize| {
        let path = folder.path().join(moves.to_string());
        fs::write(&path, whole.split_inclusive('\n').take(2 + moves).collect::<String>()).unwrap();
        median((0..15).map(|_| {
            let ((_game, asked), seconds) = timed(|| {
                let mut game = Game::start(pasa("resume").arg(&path));
                let asked = game.until("ask");
                (game, asked)
            });
            assert!(asked.is_some());
            seconds
        }))
    };
    let (short, long) = (opening(MOVES / 4), opening(MOVES));
    println!(
        "  {} moves open in {:.1} ms; four times as many take {:.2} times as long",
        MOVES / 4,
        short * 1e3,
        long / short
    );
}

/// The worst case: the one unfinished game is older than all the finished ones.
fn measure_full_folder() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (saves, finished) = (home.path().join("saves"), home.path().join("finished"));
    fs::create_dir(&saves).unwrap();
    Game::start(pasa("business --player Asha --save").arg(saves.join("0.pasa"))).until("ask");
    Game::start(pasa("business --bot easy --bot easy --seed 1 --save").arg(&finished)).until("end");
    let resume = || timed(|| Game::start(pasa("resume").env("PASA_HOME", home.path())).until("ask").unwrap()).1;
    let alone = median((0..15).map(|_| resume()));
    for number in 1..=FINISHED_SAVES {
        fs::copy(&finished, saves.join(format!("{number}.pasa"))).unwrap();
    }
    let (first, later) = (resume(), median((0..15).map(|_| resume())));
    let list =
        || fs::read_dir(&saves).unwrap().map(|entry| fs::metadata(entry.unwrap().path()).unwrap().len()).sum::<u64>();
    let listing = median((0..15).map(|_| timed(list).1));
    println!(
        "  resume: {:.1} ms alone; beside {FINISHED_SAVES} finished saves {first:.1} s once, then {:.0} ms, which is {:.2} times listing them",
        alone * 1e3,
        later * 1e3,
        later / listing
    );
}
