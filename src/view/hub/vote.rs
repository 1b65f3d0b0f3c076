//! Asking the others before an undo. It brings the same dice again, so whoever takes a throw back knows what comes.

use crate::play::history::{Action, Played};
use crate::play::room::{Caller, Digest, Room};

/// It lapses at the room's next step.
pub struct Vote {
    pub host: Caller,
    /// The devices that have yet to agree.
    pub undecided: Vec<Digest>,
}

impl Vote {
    /// None if the undo needs no one's leave, or would do nothing.
    pub fn on_undo(room: &Room, host: &Caller, step: u64, has_page: impl Fn(&Digest) -> bool) -> Option<Self> {
        let (state, moves) = (room.state(), room.undoable(host, step)?);
        let (seats, has_own_dice) = (&state.lobby.seats, state.session.as_ref()?.dice().real);
        let concerns_others = |played: &Played| match played.action {
            Action::Move { seat, by_bot, ref faces, .. } => {
                let shows_dice = !faces.is_empty() && (by_bot || !has_own_dice);
                shows_dice || (!by_bot && !seats[seat.index()].is_held_by(host.token.as_ref()))
            }
            Action::End(_) => false,
        };
        moves.iter().find(|played| concerns_others(played))?;
        let mut undecided = Vec::new();
        for (seat, token) in seats.iter().enumerate().filter_map(|(seat, place)| Some((seat, place.token.as_ref()?))) {
            let has_gone = state.has_stand_in(seat) && !has_page(token);
            if !has_gone && host.token.as_ref() != Some(token) && !undecided.contains(token) {
                undecided.push(token.clone());
            }
        }
        (!undecided.is_empty()).then(|| Self { host: host.clone(), undecided })
    }
}
