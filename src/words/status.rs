//! How things stand.

use super::{Line, Tone, count, list, story, title, token};
use crate::edition::colour_key;
use crate::rules::Seat;
use crate::rules::business::{Board, Kind, Position, Sites};
use crate::rules::race::Track;
use crate::session::{Business, Game, Race, Session};

/// Scripts look for these very words.
pub fn position_line(name: &str, position: u32) -> Line {
    Tone::Verbatim.line(format!("Player {name} is on position {position}"))
}

/// "Show" in Business, and the player statistics in Race.
pub fn show(session: &Session) -> Vec<Line> {
    let of_seat = |seat| match session.game() {
        Game::Race(race) => runner(session.name(seat), race, seat),
        Game::Business(game) => {
            let facts =
                player_facts(game, seat).into_iter().map(|(label, value)| format!("  {label:<20}{value}").into());
            [Tone::Heading.line(player_heading(session, seat))].into_iter().chain(facts).collect()
        }
    };
    session.seats().flat_map(of_seat).collect()
}

/// A player's token and name, and anything that keeps them from playing.
pub fn player_heading(session: &Session, seat: Seat) -> String {
    let standing = session.game().business().and_then(|game| hindrance(game, seat));
    format!("{} {}{}", token(seat), session.name(seat), standing.map_or(String::new(), |note| format!(" ({note})")))
}

pub fn hindrance(game: &Business, seat: Seat) -> Option<&'static str> {
    let player = game.state.player(seat);
    if game.state.is_bankrupt(seat) {
        Some("bankrupt")
    } else if player.misses_turn {
        Some("misses a turn")
    } else {
        (!player.started && !game.board.rules().all_start_at_once()).then_some("not started")
    }
}

/// What "Show" lists for one player, as labels and values.
pub fn player_facts(Business { board, state, ledger }: &Business, seat: Seat) -> Vec<(&'static str, String)> {
    let player = state.player(seat);
    let names = |sites: Sites| list(sites.iter().map(|site| board.name(site)), "and");
    vec![
        ("Cash", player.cash.to_string()),
        ("Notes", ledger.notes(seat).to_string()),
        ("Square", format!("{} ({})", board.name(player.position), player.position.index())),
        ("Crossings of Start", player.crossings.to_string()),
        ("Sites", names(player.sites)),
        ("Houses", names(player.houses)),
        ("Rent earned", player.rent_earned.to_string()),
        ("Paid to the bank", player.paid_to_bank.to_string()),
        ("Received from bank", player.received_from_bank.to_string()),
        ("Net worth", state.net_worth(board, seat).to_string()),
    ]
}

fn runner(name: &str, race: &Race, seat: Seat) -> Vec<Line> {
    vec![position_line(name, race.state.runner(seat).position), format!("  {}", runner_facts(race, seat)).into()]
}

/// "3 throws, 1 penalty, 38 to go".
pub fn runner_facts(Race { track, state }: &Race, seat: Seat) -> String {
    let runner = state.runner(seat);
    let mut facts = vec![count(runner.throws, "throw")];
    facts.push(if runner.penalties == 1 { "1 penalty".to_owned() } else { format!("{} penalties", runner.penalties) });
    facts.extend(track.jumps().iter().any(|(from, to)| to > from).then(|| count(runner.boosts, "climb")));
    facts.push(format!("{} to go", track.rules().goal.saturating_sub(runner.position)));
    facts.join(", ")
}

/// What a square is or does, in a few words.
pub fn square_blurb(board: &Board, position: Position) -> String {
    let rules = board.rules();
    match board.kind(position) {
        Kind::Start => format!("Landing or passing pays {}", rules.salary),
        Kind::City { colour: Some(colour), .. } => format!("City ({})", colour_key(colour)),
        Kind::City { colour: None, .. } => "City".to_owned(),
        Kind::Service { .. } => "Service".to_owned(),
        Kind::Fee { amount } => format!("Pay {amount}"),
        Kind::Rest { amount } => format!("Pay {amount} and miss a turn"),
        Kind::Jail => format!("Pay {} in bail and miss a turn", rules.bail),
        Kind::IncomeTax => format!("Pay {}% of all the rent you have earned", rules.income_tax_percent),
        Kind::Card(deck) => format!("The {} card for your throw", story::deck(deck)),
        Kind::GoTo(to) => format!("Go straight to {}", board.name(to)),
        Kind::Free => "Nothing happens".to_owned(),
    }
}

/// The figures on a site's title card, as labels and values; none for other squares.
pub fn title_facts(board: &Board, site: Position) -> Vec<(&'static str, String)> {
    let title = board.title(site);
    let facts = [
        ("Price", Some(title.price)),
        ("Rent", Some(title.rent)),
        ("With a house", title.takes_house.then_some(title.house_rent)),
        ("Sells for", Some(title.sale_value)),
    ];
    let facts = facts.into_iter().filter_map(|(label, amount)| Some((label, amount?.to_string())));
    facts.filter(|_| board.is_site(site)).collect()
}

/// Where a resumed game stands.
pub fn recap(session: &Session) -> Vec<Line> {
    let round = session.game().round().max(1);
    let mut lines = vec![Tone::Heading.line(format!("{}, resumed in round {round}", title(session.edition())))];
    lines.extend(session.seats().map(|seat| match session.game() {
        Game::Race(race) => position_line(session.name(seat), race.state.runner(seat).position),
        Game::Business(game) => {
            let (player, heading) = (game.state.player(seat), player_heading(session, seat));
            let (square, sites) = (game.board.name(player.position), count(player.sites.len(), "site"));
            format!("{heading} is on {square} with {} and {sites}.", player.cash).into()
        }
    }));
    if session.game().business().is_some() && !session.moves().is_empty() {
        lines.extend(story::recent(session, 1));
    }
    lines
}

/// What the marks on a drawn board mean.
pub fn ring_legend(session: &Session) -> Vec<Line> {
    let players: Vec<_> = session.seats().map(|seat| player_heading(session, seat)).collect();
    let mark = token(Seat::First);
    let marks = format!("A price means unsold; [{mark}] shows the owner, and [{mark}⌂] a house.");
    vec![players.join(", ").into(), Tone::Aside.line(marks)]
}

/// What the marks on a drawn track mean.
pub fn track_legend(track: &Track) -> String {
    let marks = [
        track.jumps().iter().any(|(from, to)| to < from).then(|| "< penalty square".to_owned()),
        track.jumps().iter().any(|(from, to)| to > from).then(|| "> ladder".to_owned()),
        Some(format!("| goal ({})", track.rules().goal)),
    ];
    marks.into_iter().flatten().collect::<Vec<_>>().join("   ")
}
