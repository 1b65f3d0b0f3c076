use std::fs;

use crate::support::{Game, median, pasa, timed};

const MOVES: usize = 40_000;

pub fn measure() {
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
