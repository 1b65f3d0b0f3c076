use std::process::Command;
use std::time::Duration;

use crate::support::{baseline, mebibytes, median, pasa, peak_memory, report, timed};

const GAMES: u32 = 500_000;
const RUNS: usize = 9;

fn turns_per_second(args: &str) -> f64 {
    let (summary, seconds) = timed(|| report(&mut pasa(&format!("simulate business {args} --json"))));
    summary["turns"].as_f64().unwrap() / seconds
}

pub fn measure() {
    let yardstick = baseline("yardstick");
    let simulations = [
        ("classic, easy", format!("--games {GAMES} --threads 1")),
        ("the same on two threads", format!("--games {GAMES} --threads 2")),
        ("evening, easy", "--board evening --games 50000 --threads 1".to_owned()),
        ("evening, normal", "--board evening --bots normal,normal,normal,normal --games 4000 --threads 1".to_owned()),
    ];
    // Taking turns lets a busy machine slow them all alike.
    let runs = [(); RUNS].map(|()| {
        let plain = report(Command::new(&yardstick).arg(GAMES.to_string()))["turns_per_second"].as_f64().unwrap();
        (plain, simulations.each_ref().map(|(_, args)| turns_per_second(args)))
    });
    for (index, (name, _)) in simulations.iter().enumerate() {
        let speed = median(runs.map(|(_, speeds)| speeds[index]));
        let ratio = median(runs.map(|(plain, speeds)| speeds[index] / plain));
        println!("  {name}: {:.2} million turns a second, {ratio:.3} of the yardstick", speed / 1e6);
    }

    let (mut child, mut peak) = (pasa("simulate business --games 10000000 --json").spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory(&child).or(peak);
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(child.wait().unwrap().success());
    println!("  ten million games: {}", mebibytes(peak));
}
