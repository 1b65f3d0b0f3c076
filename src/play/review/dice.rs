//! Whether a game's throws look like those of fair dice.

use crate::engine::{Face, Seat};
use crate::play::session::Session;

/// With fewer faces than this, chi-square is no test.
const ENOUGH: u32 = 30;
/// Fair faces pass this chi-square once in 10,000 tries. A full table is tried nine times: each player, and everyone.
const RARE: f64 = 25.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    TooFew,
    Ordinary,
    /// Fair dice would be so uneven in fewer than one game in a thousand.
    Rare,
}

impl Fairness {
    pub fn of(session: &Session) -> Self {
        let (mut counts, mut all) = (Seat::ALL.map(|_| [0; Face::ALL.len()]), [0; Face::ALL.len()]);
        for (seat, faces) in session.moves().iter().filter_map(|played| played.action.throw()) {
            for face in faces.iter().map(|face| usize::from(face.pips()) - 1) {
                counts[seat.index()][face] += 1;
                all[face] += 1;
            }
        }
        match counts.into_iter().chain([all]).filter_map(chi_square).reduce(f64::max) {
            None => Self::TooFew,
            Some(worst) if worst > RARE => Self::Rare,
            Some(_) => Self::Ordinary,
        }
    }
}

fn chi_square(counts: [u32; Face::ALL.len()]) -> Option<f64> {
    let faces = Some(counts.iter().sum::<u32>()).filter(|&faces| faces >= ENOUGH)?;
    let expected = f64::from(faces) / counts.len() as f64;
    Some(counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum())
}
