use std::process::Command;
use std::time::Duration;

use crate::support::{baseline, mebibytes, median, pasa, peak_memory, report, timed};

const GAMES: u32 = 500_000;
const RUNS: usize = 9;

fn turns_per_second(threads: u32) -> f64 {
    let (summary, seconds) =
        timed(|| report(&mut pasa(&format!("simulate business --games {GAMES} --threads {threads} --json"))));
    summary["turns"].as_f64().unwrap() / seconds
}

pub fn measure() {
    let yardstick = baseline("yardstick");
    // Taking turns lets a busy machine slow all three alike.
    let runs = [(); RUNS].map(|()| {
        let plain = report(Command::new(&yardstick).arg(GAMES.to_string()))["turns_per_second"].as_f64().unwrap();
        (plain, turns_per_second(1), turns_per_second(2))
    });
    let (speed, ratio) = (median(runs.map(|run| run.1)), median(runs.map(|run| run.1 / run.0)));
    println!("  one thread: {:.1} million turns a second, {ratio:.2} of the yardstick", speed / 1e6);
    println!("  two threads: {:.2} times one", median(runs.map(|run| run.2 / run.1)));

    let (mut child, mut peak) = (pasa("simulate business --games 10000000 --json").spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory(&child).or(peak);
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(child.wait().unwrap().success());
    println!("  ten million games: {}", mebibytes(peak));
}
