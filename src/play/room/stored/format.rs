//! What the lines of a room's journal hold. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

use super::lobby::Lobby;
use crate::play::journal::{Damage, End, Format, OpenError};
use crate::play::player::Player;
use crate::play::room::secret::Digest;

pub const FORMAT: Format = Format { signature: "pasa room ", version: 3 };

/// A step that is not a record in the game's save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub step: u64,
    /// How many records the game's save had by then. Each later one is a step too.
    pub records: usize,
    pub notice: Notice,
    /// The [key](crate::play::room::request::Caller::key) of the request that made it.
    #[serde(rename = "key_sha256", default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Digest>,
    /// As the step left it. A board is written only in the line that brings it.
    #[serde(flatten)]
    pub lobby: Lobby,
}

/// What a line did. Its players are told apart as they were then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    Opened {
        host: Player,
    },
    Joined {
        player: Player,
    },
    Renamed {
        from: Player,
        to: Player,
    },
    FaceChosen {
        player: Player,
    },
    /// `heir` is the new host, if the old one has left.
    Left {
        player: Player,
        was_removed: bool,
        heir: Option<Player>,
    },
    EditionChosen {
        edition: String,
    },
    RulesChanged,
    LotChanged {
        by_lot: bool,
    },
    DiceChanged {
        are_real: bool,
    },
    BoardBrought {
        name: String,
    },
    HintsChanged {
        are_on: bool,
    },
    ClockSet {
        seconds: Option<u32>,
    },
    ClockPaused {
        is_paused: bool,
    },
    Locked {
        is_locked: bool,
    },
    WatcherRemoved,
    Started {
        order: Vec<Player>,
        by_lot: bool,
    },
    Reopened,
    SeatMoved {
        player: Player,
    },
    HostChanged {
        from: Player,
        to: Player,
        was_away: bool,
    },
    /// A host who lost that role by being away has it again.
    HostReturned {
        host: Player,
    },
}

impl Line {
    /// As it is written after the line `before`.
    pub fn following(&self, before: &Self) -> Self {
        let board = self.lobby.board.clone().filter(|_| self.lobby.board != before.lobby.board);
        Self { lobby: Lobby { board, ..self.lobby.clone() }, ..self.clone() }
    }
}

impl Notice {
    /// For a step that changed only how the game is set up.
    pub fn of_settings(before: &Lobby, after: &Lobby) -> Self {
        match &after.board {
            Some(board) if before.board != after.board => Self::BoardBrought { name: board.0.name.clone() },
            _ if before.edition == after.edition && before.real_dice != after.real_dice => {
                Self::DiceChanged { are_real: after.real_dice }
            }
            _ if before.edition == after.edition && before.rules != after.rules => Self::RulesChanged,
            _ if before.edition == after.edition && before.by_lot != after.by_lot => {
                Self::LotChanged { by_lot: after.by_lot }
            }
            _ => Self::EditionChosen { edition: after.edition.clone() },
        }
    }
}

/// The lines of a journal, of which there is at least one, and where it ends.
pub fn parse(bytes: &[u8]) -> Result<(Vec<Line>, End), OpenError> {
    let contents = FORMAT.parse::<Line, Line>(bytes)?;
    contents.damage.map_or(Ok(()), |damage| Err(OpenError::Damaged(damage)))?;
    let mut lines = Vec::<Line>::new();
    for (number, mut line) in std::iter::once((contents.header_line, contents.header)).chain(contents.records) {
        check(lines.last(), line.step, &line.lobby, number)?;
        let before = lines.last().map(|before| &before.lobby).filter(|before| before.edition == line.lobby.edition);
        line.lobby.board = line.lobby.board.or_else(|| before?.board.clone());
        lines.push(line);
    }
    Ok((lines, contents.end))
}

/// The names of the saves of all the games that these lines have begun.
pub fn saves_of(lines: &[Line]) -> Vec<String> {
    let mut saves: Vec<_> = lines.iter().filter_map(|line| line.lobby.save.clone()).collect();
    saves.dedup();
    saves
}

/// Whether line `number` can follow the one `before`.
pub fn check(before: Option<&Line>, step: u64, lobby: &Lobby, number: usize) -> Result<(), OpenError> {
    // A step is one JSON number, which readers may hold as a double.
    let follows = (before.map_or(0, |before| before.step) + 1..1 << 53).contains(&step);
    if follows && lobby.is_sound() { Ok(()) } else { Err(Damage::impossible(number)) }
}
