//! Codes that move a person's seat to another device.
//!
//! A code is signed with the digest of the seat's token, which only the room's journal holds. So nothing is stored for
//! it, it outlasts a restart, and whoever owns the journal can make one.

use super::request::{Millis, Refusal};
use super::stored::format::{Line, saves_of};
use super::stored::migration::lines_of;
use crate::play::player::Player;

const LIFE: Millis = 10 * 60_000;

/// For a seat as it is after this `line`.
pub fn make(line: &Line, seat: usize, now: Millis) -> Option<String> {
    signed(line, seat, now + LIFE)
}

fn signed(line: &Line, seat: usize, expires: Millis) -> Option<String> {
    let terms = format!("{}-{seat}-{expires}", line.step);
    Some(format!("{terms}-{}", line.lobby.seats.get(seat)?.token.as_ref()?.sign(&terms)))
}

/// The present seat that a code was made for, and whether the code still works.
pub fn read(lines: &[Line], code: &str, now: Millis) -> Option<(usize, Result<(), Refusal>)> {
    let mut terms = code.split('-').map(str::parse::<u64>).map_while(Result::ok);
    let (step, seat, expires) = (terms.next()?, usize::try_from(terms.next()?).ok()?, terms.next()?);
    let since = &lines[lines.binary_search_by_key(&step, |line| line.step).ok()?..];
    super::secret::are_equal(&signed(&since[0], seat, expires)?, code).then_some(())?;

    let place = &since[0].lobby.seats[seat];
    let holder = |line: &Line| line.lobby.seats[line.lobby.seat_joined(place.joined)?].token.clone();
    let works = match since.iter().all(|line| holder(line) == place.token) {
        false => Err(Refusal::CodeUsed),
        true if expires <= now => Err(Refusal::CodeTooOld),
        true => Ok(()),
    };
    Some((lines.last()?.lobby.seat_joined(place.joined)?, works))
}

/// What the owner of a room's journal can learn from it without opening the room.
pub struct Summary {
    pub players: Vec<Player>,
    /// The save without which it cannot be opened.
    pub save: Option<String>,
    /// Those of all its games.
    pub saves: Vec<String>,
    /// It gives the host's seat.
    pub code: String,
}

impl Summary {
    pub fn of(journal: &[u8], now: Millis) -> Option<Self> {
        let mut lines = lines_of(journal)?;
        let (saves, line) = (saves_of(&lines), lines.pop()?);
        let code = make(&line, line.lobby.host(), now)?;
        Some(Self { players: line.lobby.players(), code, save: line.lobby.save, saves })
    }
}
