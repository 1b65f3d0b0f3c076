//! What has happened to one device in particular. It is read from the journal, so a reload does not lose it.

use super::secret::Digest;
use super::stored::format::{Line, Notice};
use crate::play::player::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Left(Player),
    Removed(Player),
    MovedAway(Player),
    MovedHere(Player),
    BecameHost,
    /// With who is the host now.
    CeasedToHost(Player),
}

/// The latest note for the device with this token, and its step. Joining again puts an end to earlier ones.
pub fn latest(lines: &[Line], token: &Digest) -> Option<(u64, Note)> {
    let standing = |line: &Line| (line.lobby.seats_of(Some(token)).count(), line.lobby.is_hosted_by(Some(token)));
    let pair = lines.windows(2).rfind(|pair| standing(&pair[0]) != standing(&pair[1]))?;
    let ((had, _), (has, is_host)) = (standing(&pair[0]), standing(&pair[1]));
    let note = match pair[1].notice.clone() {
        Notice::Left { player, was_removed: true, .. } if has < had => Note::Removed(player),
        Notice::Left { player, .. } if has < had => Note::Left(player),
        Notice::SeatMoved { player } if has < had => Note::MovedAway(player),
        Notice::SeatMoved { player } if !is_host || standing(&pair[0]).1 => Note::MovedHere(player),
        Notice::HostChanged { to, .. } | Notice::HostReturned { host: to } if !is_host => Note::CeasedToHost(to),
        Notice::Left { .. } | Notice::SeatMoved { .. } | Notice::HostChanged { .. } => Note::BecameHost,
        _ => return None,
    };
    Some((pair[1].step, note))
}
