//! How long a review takes, and whether it is honest.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use crate::support::{median, pasa, report, timed};

const GAMES: usize = 2000;
const LEVELS: [&str; 3] = ["easy", "normal", "hard"];

/// Plays a game between bots, and gives its review and the seconds that that took.
fn reviewed(board: &str, bots: &[&str], seed: usize) -> (Value, f64) {
    let folder = tempfile::tempdir().unwrap();
    let game = format!("business --board {board} --bot {} --seed {seed} --save game", bots.join(" --bot "));
    assert!(pasa(&game).current_dir(&folder).output().unwrap().status.success());
    timed(|| report(pasa("review game --json").current_dir(&folder)))
}

pub fn measure_time() {
    let seconds: Vec<_> =
        (0..9).map(|seed| reviewed("evening", &["normal", "easy", "hard", "normal"], seed).1).collect();
    let slowest = seconds.iter().copied().fold(0.0, f64::max);
    println!("  four players on evening: median {:.2} s, slowest {slowest:.2} s", median(seconds));
}

#[derive(Default)]
struct Sums {
    /// For each tenth of foretold chance: the forecasts, their sum, and the wins.
    tenths: [[f64; 3]; 10],
    /// For each level: its games, its luck, the squares of that, its choices, and its games with a moment.
    levels: BTreeMap<&'static str, [f64; 5]>,
    mistakes_of_hard: BTreeMap<String, u32>,
}

impl Sums {
    fn add(&mut self, bots: &[&'static str], review: &Value) {
        let (chances, moments) = (review["chances"].as_array().unwrap(), review["moments"].as_array().unwrap());
        let (result, forecasts) = chances.split_last().unwrap();
        for (seat, &level) in bots.iter().enumerate() {
            for chance in forecasts.iter().map(|turn| turn[seat].as_f64().unwrap()) {
                add(&mut self.tenths[((chance * 10.0) as usize).min(9)], [1.0, chance, result[seat].as_f64().unwrap()]);
            }
            let [luck, choices] = ["luck", "choices"].map(|key| review["players"][seat][key].as_f64().unwrap());
            let own: Vec<_> = moments.iter().filter(|moment| moment["player"] == seat).collect();
            add(self.levels.entry(level).or_default(), [1.0, luck, luck * luck, choices, f64::from(!own.is_empty())]);
            for moment in own.into_iter().filter(|_| level == "hard") {
                let [played, better] =
                    ["played", "better"].map(|key| moment[key].as_str().unwrap().split(' ').next().unwrap());
                *self.mistakes_of_hard.entry(format!("{played} for {better}")).or_default() += 1;
            }
        }
    }

    fn print(&self) {
        let tenths = self
            .tenths
            .map(|[count, foretold, won]| format!("{:.0}/{:.0}", 100.0 * foretold / count, 100.0 * won / count));
        println!("    foretold/won: {}", tenths.join(" "));
        for (level, &[games, luck, squares, choices, moments]) in &self.levels {
            let [luck, error, choices, moments] =
                [luck, squares.sqrt(), choices, moments].map(|sum| 100.0 * sum / games);
            println!(
                "    {level}: luck {luck:+.1} ± {error:.1}, choices {choices:+.1}, a moment in {moments:.0}% of {games}"
            );
        }
        println!("    hard's mistakes: {:?}", self.mistakes_of_hard);
    }
}

fn add<const N: usize>(sums: &mut [f64; N], figures: [f64; N]) {
    sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
}

/// Half the games are on each edition, with two to four bots in every order of levels.
pub fn measure_calibration() {
    for board in ["family", "evening"] {
        let (next, sums) = (AtomicUsize::new(0), Mutex::new(Sums::default()));
        let work = || {
            while let Some(number) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < GAMES / 2) {
                let bots: Vec<_> =
                    (1..=2 + number as u32 % 3).map(|seat| LEVELS[number / 3_usize.pow(seat) % 3]).collect();
                let (review, _) = reviewed(board, &bots, number);
                sums.lock().unwrap().add(&bots, &review);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
        println!("  {board}");
        sums.into_inner().unwrap().print();
    }
}
