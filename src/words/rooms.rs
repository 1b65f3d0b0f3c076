//! What the server and its page say.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{Line, Tone, chooser, count, game, game_blurb, harmless, list, path, quote, saves, status, title};
use crate::answers::spell;
use crate::edition::{self, Edition, GameKind, Rule};
use crate::rules::Seat;
use crate::session::{LoadError, Race, Session};

// On the terminal.

pub const BAD_PUBLIC_URL: &str = "write an address such as https://games.example.org, with nothing after its path";
pub const STOPPED: &str = "Stopped. Every game is saved, and its link will work again with the next pasa serve.";

/// What follows the server's own address. `shared` are those for other devices, likeliest first.
pub fn directions(lan: bool, shared: &[String]) -> Vec<Line> {
    let Some((best, others)) = shared.split_first() else {
        let mut lines = vec!["Open that address in a browser to make a room.".into()];
        if lan {
            lines.push(
                "This computer is on no network, so phones cannot reach it yet. Join their Wi-Fi, or their hotspot."
                    .into(),
            );
        } else {
            lines.push("Only this computer can reach it. For phones on your network, run:".into());
            lines.push(Tone::Verbatim.line("  pasa serve --lan"));
        }
        return lines;
    };
    let mut lines = vec![
        "One of you opens that address here, or this one on a phone, and makes a room. The room then shows a code for \
         everyone else to scan."
            .into(),
        Tone::Verbatim.line(format!("  {best}")),
    ];
    lines.extend((!others.is_empty()).then(|| Tone::Aside.line(format!("If that fails, try {}.", list(others, "or")))));
    lines
}

pub const HOW_TO_STOP: &str = "Keep this running while you play. Ctrl+C stops it, and loses nothing.";

pub fn cannot_listen(port: u16, error: &io::Error) -> String {
    let why = match error.kind() {
        ErrorKind::AddrInUse => "another program has it, perhaps another pasa serve".to_owned(),
        _ => saves::cause(error),
    };
    format!("Port {port} cannot be used: {why}. Choose another with --port, or any free one with --port 0.")
}

pub fn cannot_keep_rooms(home: &Path, error: &io::Error) -> String {
    format!("Rooms cannot be kept in {}: {}. Set PASA_HOME to another folder.", path(home), saves::cause(error))
}

// On the page.

/// An edition as a host chooses it.
pub fn edition_title(edition: &Edition) -> String {
    match edition.game() {
        _ if edition.name == edition::family().name => chooser::FAMILY.to_owned(),
        kind if edition.name == edition::classic(kind).name => game(kind).to_owned(),
        GameKind::Race => edition.name.clone(),
        GameKind::Business => title(edition),
    }
}

pub fn edition_blurb(edition: &Edition) -> String {
    match edition.game() {
        _ if edition.name == edition::family().name => chooser::FAMILY_BLURB.to_owned(),
        kind if edition.name == edition::classic(kind).name => game_blurb(kind).to_owned(),
        GameKind::Race => format!("up the ladders and down the snakes to {}", edition.setting(Rule::Goal).value()),
        GameKind::Business => {
            format!(
                "another board, of {}",
                count(edition.board().map_or(0, |board| board.squares().len()) as u64, "square")
            )
        }
    }
}

/// What "Show" lists for one player of Race, as labels and values.
pub fn runner_facts(race: &Race, seat: Seat) -> Vec<(&'static str, String)> {
    vec![("Position", race.state.runner(seat).position.to_string()), ("So far", status::runner_facts(race, seat))]
}

// What everyone in a room is told.

pub const FINISHED: &str = "The host has finished the game.";
pub const REOPENED: &str = "The room is open for another game.";

pub fn opened(host: &str) -> String {
    format!("{host} has made this room.")
}

pub fn joined(name: &str) -> String {
    format!("{name} has joined.")
}

pub fn left(name: &str) -> String {
    format!("{name} no longer has a seat.")
}

pub fn chosen(edition: &Edition) -> String {
    format!("The game will be {}.", title(edition))
}

pub fn started(session: &Session, by_lot: bool) -> String {
    let order = list(session.seats().map(|seat| session.name(seat)), "and then");
    format!("{} {order}.", if by_lot { "The lot has fallen:" } else { "The order of play is" })
}

pub fn new_host(name: &str) -> String {
    format!("{name} is the host now.")
}

pub fn host_replaced(absent: &str, heir: &str) -> String {
    format!("{absent} has been away for a while. {}", new_host(heir))
}

pub fn moved(name: &str) -> String {
    format!("{name}'s seat has moved to another device.")
}

/// Who plays a person's seat now.
pub fn stand_in(session: &Session, seat: Seat) -> String {
    let name = session.name(seat);
    match (session.occupant(seat).bot, session.edition().game()) {
        (None, _) => format!("{name} is playing again."),
        (Some(_), GameKind::Race) => format!("The computer throws for {name}, until they take their seat back."),
        (Some(_), GameKind::Business) => format!("The computer plays for {name}, until they take their seat back."),
    }
}

// Refusals.

pub const NO_TOKEN: &str =
    "That needs a seat in this room, and its token. Join, or ask the host to move your seat here.";
pub const NO_SUCH_ROOM: &str = "There is no such room. Check the link, or ask the host for a new one.";
pub const NO_SUCH_SEAT: &str = "There is no such seat in this room.";
pub const NO_SUCH_ROUTE: &str = "There is nothing at this address. The games are at /.";
pub const WRONG_METHOD: &str = "This address does not take that method. The Allow header names those that it does.";
pub const FOREIGN_HOST: &str =
    "This server does not go by that name. Use an address that it printed, or start it with --public-url.";
pub const FOREIGN_ORIGIN: &str =
    "Pages of other sites cannot use this server. Behind a proxy, start it with --public-url.";
pub const STALE: &str = "The room has moved on since that step, so nothing was done. Look again.";
pub const STARTED: &str = "The game has started already. You can still watch it.";
pub const NOT_STARTED: &str = "The game has not started yet. The host starts it.";
pub const OVER: &str = "The game is over.";
pub const NOT_OVER: &str = "That needs a game that is over. The host can finish one at any time.";
pub const LAST_PERSON: &str = "The last person cannot leave a room. Just close the page.";
pub const BOTS_SEAT: &str = "That seat is a bot's own, not a person's.";
pub const BAD_CODE: &str = "That code has been used, or is too old. Ask the host for a new one.";
pub const NAME_OR_BOT: &str = "Give either a \"name\" for a person, or a \"bot\" with its level.";
pub const NOT_UTF_8: &str = "The body is not UTF-8 text. Send JSON in UTF-8.";
pub const NOT_AN_OBJECT: &str = "The body must be a JSON object in UTF-8, such as {\"name\": \"Asha\"}.";
pub const TOO_SLOW: &str = "The body took too long to arrive. Send it again.";
pub const TOO_FAST: &str = "That is too many requests at once. Wait a second, and try again.";
pub const TOO_MANY_CONNECTIONS: &str = "The server has too many connections. Try again in a moment.";
pub const TOO_MANY_CHANGES: &str = "This room has been changed too many times. Make a new one.";
pub const NO_RANDOMNESS: &str = "The system gave no random numbers, so nothing was done. Try again.";
pub const INTERRUPTED: &str = "The server failed in the middle of that. Look at the room, and try again.";

/// Why a stored room cannot be opened.
#[derive(Debug)]
pub enum RoomTrouble {
    Unreadable(io::Error),
    InUse,
    Newer,
    Damaged {
        line: usize,
    },
    Game(LoadError),
    /// The game's save is shorter than the room knows it to have been.
    MovesLost,
}

pub fn room_trouble(trouble: &RoomTrouble) -> String {
    const SAVES: &str = "Make a new room, or see what is left of the game with: pasa saves";
    match trouble {
        RoomTrouble::Unreadable(error) => format!("This room cannot be read: {}. Try again.", saves::cause(error)),
        RoomTrouble::InUse => "This room is open in another pasa serve. Stop that one first.".to_owned(),
        RoomTrouble::Newer => "This room was made by a newer pasa. Update pasa to open it.".to_owned(),
        RoomTrouble::Damaged { line } => format!("This room's file is damaged at line {line}. {SAVES}"),
        RoomTrouble::Game(error @ LoadError::Open(crate::store::OpenError::InUse)) => {
            format!("This room's game {}. Leave it there first.", saves::trouble(error))
        }
        RoomTrouble::Game(error) => format!("This room's game {}. {SAVES}", saves::trouble(error)),
        RoomTrouble::MovesLost => format!("This room's game has lost its latest moves. {SAVES}"),
    }
}

pub fn not_stored(cause: &io::Error) -> String {
    format!("That could not be saved ({}), so nothing has changed. Try again.", saves::cause(cause))
}

pub fn not_the_host(host: &str) -> String {
    format!("Only the host, {host}, can do that.")
}

pub fn not_your_move(session: &Session) -> String {
    match session.game().asked() {
        Some((seat, _)) if session.occupant(seat).bot.is_none() => format!("It is {}'s move.", session.name(seat)),
        _ => "It is the computer's move.".to_owned(),
    }
}

pub fn not_a_move(session: &Session, answer: &str) -> String {
    let options = session.game().choices().into_iter().map(|choice| quote(&spell(session.game(), choice)));
    format!("{} is not a move here. Answer {}.", quote(answer), list(options, "or"))
}

pub fn full(seats: usize) -> String {
    format!("All {seats} seats are taken. You can still watch.")
}

pub fn unknown_game(name: &str) -> String {
    format!("There is no game called {}. Choose {}.", quote(name), list(GameKind::ALL.map(GameKind::key), "or"))
}

pub fn unknown_board<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("This game has no built-in edition called {}. Choose {}.", quote(name), list(known, "or"))
}

pub fn bad_body(cause: &str) -> String {
    let cause: String = harmless(cause).chars().take(200).collect();
    format!("The body is not the JSON that this address takes: {cause}.")
}

pub fn too_large(most_bytes: usize) -> String {
    format!("The body is over {} KiB. Send a shorter one.", most_bytes >> 10)
}

pub fn too_many_rooms(most: usize) -> String {
    format!("This server has all the {} that it can hold. Try again later.", count(most as u64, "room"))
}

pub fn too_many_watchers(most: usize) -> String {
    format!("This room has {} already. Try again when one has left.", count(most as u64, "watcher"))
}
