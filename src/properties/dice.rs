use crate::engine::dice::{Dice, QuickDice};
use crate::engine::{Face, Throw};

/// Pearson's statistic against equal counts.
fn chi_squared(counts: &[u32]) -> f64 {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum()
}

/// With 35 degrees of freedom, fair dice exceed this once in a thousand times.
const UNFAIR_THROWS: f64 = 66.6;

fn tally(throws: impl Iterator<Item = Throw>) -> [u32; 36] {
    throws.fold([0; 36], |mut counts, throw| {
        counts[Throw::ALL.iter().position(|&known| known == throw).unwrap()] += 1;
        counts
    })
}

#[test]
fn pairs_of_faces_are_uniform() {
    let faces = Dice::new(1).coming(72_000);
    assert!(chi_squared(&tally(faces.chunks(2).map(|pair| Throw(pair[0], pair[1])))) < UNFAIR_THROWS);
    let mut quick = QuickDice::new(1, 0);
    assert!(chi_squared(&tally((0..36_000).map(|_| quick.throw()))) < UNFAIR_THROWS);
}

#[test]
fn the_first_throws_of_neighbouring_games_are_uniform() {
    let first = |seed| Dice::new(seed).coming(2);
    assert!(chi_squared(&tally((0..36_000).map(first).map(|pair| Throw(pair[0], pair[1])))) < UNFAIR_THROWS);
    assert!(chi_squared(&tally((0..36_000).map(|number| QuickDice::new(1, number).throw()))) < UNFAIR_THROWS);
}

/// Worked out with a separate implementation of ChaCha8, from the method in `docs/formats.md`.
#[test]
fn a_seed_gives_these_faces_for_ever() {
    let pips = |seed| Dice::new(seed).coming(12).iter().map(|face| face.pips()).collect::<Vec<_>>();
    assert_eq!(pips(1), [4, 4, 5, 2, 6, 6, 1, 5, 3, 2, 2, 4]);
    assert_eq!(pips(u64::MAX), [1, 6, 2, 1, 2, 1, 6, 6, 6, 2, 5, 3]);
}

#[test]
fn the_seeds_faces_follow_the_listed_ones() {
    let dice = Dice { listed: Face::ALL.to_vec(), ..Dice::new(1) };
    assert_eq!(dice.coming(16), [Face::ALL.to_vec(), Dice::new(1).coming(10)].concat());
}

#[test]
fn every_order_of_seats_is_as_likely() {
    let mut counts = std::collections::BTreeMap::<[u8; 4], u32>::new();
    for seed in 0..12_000 {
        let mut seats = [0, 1, 2, 3];
        Dice::new(seed).shuffle(&mut seats);
        *counts.entry(seats).or_default() += 1;
    }
    assert_eq!(counts.len(), 24);
    // The same odds, with 23 degrees of freedom.
    assert!(chi_squared(&counts.into_values().collect::<Vec<_>>()) < 49.7);
}
