use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{Game, baseline, mebibytes, median, pasa, peak_memory, timed};

/// Seconds from starting a program until it prints `last`.
fn until(command: &mut Command, last: u8) -> f64 {
    let (mut child, seconds) = timed(|| {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = child.stdout.as_mut().unwrap().read(&mut chunk)
            && !chunk[..length].contains(&last)
        {}
        child
    });
    child.wait().unwrap();
    seconds
}

pub fn measure() {
    let empty = baseline("empty");
    for args in ["race", "business", "business --player Asha --player Ravi"] {
        let pairs: Vec<_> =
            (0..300).map(|_| (until(&mut pasa(args), b'>'), until(&mut Command::new(&empty), b'\n'))).collect();
        let (own, floor) = (median(pairs.iter().map(|pair| pair.0)), median(pairs.iter().map(|pair| pair.1)));
        let mut game = Game::start(&mut pasa(args));
        game.until("ask");
        let memory = mebibytes(peak_memory(&game.child));
        println!(
            "  pasa {args}: first prompt in {:.2} ms, {:.2} times an empty program, in {memory}",
            own * 1e3,
            own / floor
        );
    }
    let mut game = Game::start(&mut pasa("race"));
    game.until("ask");
    game.answer(&vec![b'x'; 100_000_000]);
    println!("  after a line of 100 MB: {}", mebibytes(peak_memory(&game.child)));
}
