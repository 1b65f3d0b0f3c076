use crate::support::{Game, median, pasa, report, timed};

pub fn measure_thinking() {
    for board in ["classic", "metro", "family"] {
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

/// Prints the table in `docs/bots.md`.
pub fn measure_strength() {
    let classic = ["easy", "miser", "easy,easy,easy", "normal"].map(|rivals| ("classic", rivals));
    for (board, rivals) in classic.into_iter().chain([("metro", "easy"), ("family", "easy")]) {
        let rates = [("normal", 100_000), ("hard", 6000)].map(|(bot, games)| {
            let args =
                format!("simulate business --board {board} --bots {bot},{rivals} --games {games} --seed 1 --json");
            let first = &report(&mut pasa(&args))["players"][0];
            let [share, low, high] =
                [&first["win_rate"], &first["ci95"][0], &first["ci95"][1]].map(|rate| rate.as_f64().unwrap() * 100.0);
            format!("{share:.1}% ({low:.1} to {high:.1})")
        });
        println!("| `{board}` | {rivals} | {} |", rates.join(" | "));
    }
}
