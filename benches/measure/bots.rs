use crate::support::{Game, median, pasa, report, timed};

pub fn measure_thinking() {
    for board in ["classic", "metro", "family", "evening"] {
        let mut seconds = Vec::new();
        for (seed, players) in (0..12).zip([2, 3, 4].into_iter().cycle()) {
            let bots = "--bot hard ".repeat(players);
            let mut game = Game::start(&mut pasa(&format!("business {bots} --board {board} --seed {seed}")));
            while let (Some(answer), took) = timed(|| game.until("answer")) {
                seconds.extend((!answer.contains("\"throw\"")).then_some(took));
            }
        }
        let (slowest, count) = (seconds.iter().copied().fold(0.0, f64::max), seconds.len());
        println!(
            "  {board}: {count} decisions by hard, median {:.1} ms, slowest {:.1} ms",
            median(seconds) * 1e3,
            slowest * 1e3
        );
    }
}

/// Prints the plain editions' rows in `docs/figures.md`. The closer a contest is, the more games `hard` plays.
pub fn measure_strength() {
    for (board, rivals, games) in [
        ("classic", "easy,easy,easy", 10_000),
        ("classic", "normal", 20_000),
        ("classic", "easy", 8000),
        ("classic", "miser", 8000),
        ("family", "easy", 8000),
        ("metro", "easy", 2000),
    ] {
        let rates = [("normal", 100_000), ("hard", games)]
            .map(|(bot, games)| win_rate(board, &format!("{bot},{rivals}"), games));
        println!("| `{board}` | {rivals} | {} | {games} |", rates.join(" | "));
    }
}

/// Prints the boxed editions' rows there.
pub fn measure_boxed_strength() {
    for board in ["evening", "boxed --rule max_rounds=300", "metro-boxed"] {
        for (bot, rival) in [("normal", "easy"), ("hard", "normal")] {
            let rates =
                [1, 3].map(|rivals| win_rate(board, &format!("{bot}{}", format!(",{rival}").repeat(rivals)), 2000));
            println!("| `{bot}` against `{rival}` | `{board}` | {} |", rates.join(" | "));
        }
    }
}

/// The first bot's, with its interval.
fn win_rate(board: &str, bots: &str, games: u32) -> String {
    let args = format!("simulate business --board {board} --bots {bots} --games {games} --seed 1 --json");
    let first = &report(&mut pasa(&args))["players"][0];
    let [share, low, high] =
        [&first["win_rate"], &first["ci95"][0], &first["ci95"][1]].map(|rate| rate.as_f64().unwrap() * 100.0);
    format!("{share:.1}% ({low:.1} to {high:.1})")
}
