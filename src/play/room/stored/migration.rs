//! Reads version 1 of a room's journal, whose lines have no checksums and whose notices are English sentences.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::format::{self, Line, Notice};
use super::lobby::{Lobby, Place};
use crate::engine::Level;
use crate::play::journal::{Damage, OpenError};
use crate::play::player::Player;
use crate::play::room::secret::Digest;

#[derive(Deserialize)]
struct OldLine {
    step: u64,
    records: usize,
    game: String,
    board: String,
    rules: BTreeMap<String, String>,
    by_lot: bool,
    seats: Vec<OldSeat>,
    save: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldSeat {
    Person { joined: u64, name: String, host: bool, token_sha256: Digest },
    Bot(String),
}

/// The lines of a journal of any version.
pub fn lines_of(bytes: &[u8]) -> Option<Vec<Line>> {
    let is_old = format::FORMAT.version_of(bytes).ok()? == 1;
    let lines = if is_old { from_version_1(bytes) } else { format::parse(bytes).map(|(lines, _)| lines) };
    lines.ok()
}

/// The same steps, as later versions have them. A half-written last line was never announced, and is left out.
pub fn from_version_1(bytes: &[u8]) -> Result<Vec<Line>, OpenError> {
    let mut lines = Vec::<Line>::new();
    for (text, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..).skip(1) {
        let old: OldLine = match serde_json::from_slice(text) {
            Err(_) if !text.ends_with(b"\n") || text.trim_ascii().is_empty() => continue,
            read => read.map_err(|_| Damage::impossible(number))?,
        };
        let (step, records) = (old.step, old.records);
        let lobby = lobby_of(old).ok_or(Damage::impossible(number))?;
        format::check(lines.last(), step, &lobby, number)?;
        let notice = notice_of(lines.last().map(|line| &line.lobby), &lobby);
        lines.push(Line { step, records, notice, key: None, lobby });
    }
    Ok(lines)
}

fn lobby_of(OldLine { step, game, board, rules, by_lot, seats, save, .. }: OldLine) -> Option<Lobby> {
    let seats = seats.into_iter().map(|seat| match seat {
        OldSeat::Person { joined, name, host, token_sha256 } => {
            Some(Place { joined, player: Player::Person(name), token: Some(token_sha256), is_host: host, face: None })
        }
        OldSeat::Bot(level) => Some(Place {
            joined: step,
            player: Player::bot(Level::named(&level)?),
            token: None,
            is_host: false,
            face: None,
        }),
    });
    let seats = seats.collect::<Option<_>>()?;
    let edition = format!("{game}/{board}");
    Some(Lobby {
        edition,
        board: None,
        rules,
        by_lot,
        counts_seats: false,
        hides_hints: false,
        real_dice: false,
        set_aside: Default::default(),
        hosting: Default::default(),
        seats,
        save,
    })
}

/// What a step did shows in how its lobby differs from the one before.
fn notice_of(before: Option<&Lobby>, after: &Lobby) -> Notice {
    let players = after.players();
    let host = players[after.host()].clone();
    let Some(before) = before else { return Notice::Opened { host } };
    let former = before.players();
    let has_new_host = before.seats[before.host()].joined != after.seats[after.host()].joined;
    let is_same = |(one, other): &(&Place, &Place)| one.player == other.player && one.token == other.token;
    let changed = before.seats.iter().zip(&after.seats).take_while(is_same).count();
    match (&before.save, &after.save) {
        (None, Some(_)) => Notice::Started { order: players, by_lot: after.by_lot },
        (Some(_), None) => Notice::Reopened,
        _ if before.edition != after.edition => Notice::of_settings(before, after),
        _ if players.len() > former.len() => Notice::Joined { player: players[changed].clone() },
        _ if players.len() < former.len() => {
            Notice::Left { player: former[changed].clone(), was_removed: false, heir: has_new_host.then_some(host) }
        }
        _ if has_new_host => Notice::HostChanged { from: former[before.host()].clone(), to: host, was_away: true },
        _ if changed < players.len() => Notice::SeatMoved { player: players[changed].clone() },
        _ => Notice::of_settings(before, after),
    }
}
