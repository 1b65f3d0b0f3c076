//! The end of a game: its result, and the sentences of its report.

use super::{Line, Tone, count, list, story, token};
use crate::report::{Report, Standing, bankruptcies};
use crate::rules::{Ending, Outcome, Rupees};
use crate::session::{Game, Session};

/// "Asha wins!"
pub fn headline(session: &Session, outcome: Outcome) -> String {
    let winners = list(outcome.winners.iter().map(|seat| session.name(seat)), "and");
    match (outcome.winners.len(), session.game()) {
        (1, _) => format!("{winners} wins!"),
        (_, Game::Race(_)) => format!("It is a draw between {winners}!"),
        (_, Game::Business(_)) => format!("{winners} share the win!"),
    }
}

/// Why the game ended, and what decided it.
pub fn explanation(session: &Session, outcome: Outcome) -> Vec<Line> {
    let round = session.game().round();
    let mut lines: Vec<Line> = Vec::new();
    if let Some(board) = session.edition().board() {
        lines.extend(bankruptcies(session).iter().map(|debt| {
            format!("{} went bankrupt, owing {}.", session.name(debt.debtor), story::owed(session, board, debt)).into()
        }));
    }
    lines.extend(match outcome.ending {
        Ending::Bankruptcy => None,
        Ending::Goal => Some(format!("The goal was reached in round {round}.").into()),
        Ending::RoundLimit => Some(format!("The game reached its limit of {}.", count(round, "round")).into()),
        Ending::Agreed => Some(format!("The players agreed to finish in round {}.", round.max(1)).into()),
    });
    if let Some(game) = session.game().business() {
        let worth = |seat| format!("{} {}", session.name(seat), game.state.net_worth(&game.board, seat));
        lines.push(format!("Net worth: {}.", list(session.seats().map(worth), "and")).into());
        let cards = outcome.winners.first().map_or(0, |seat| game.state.player(seat).sites.len());
        lines.extend(outcome.tie_break.then(|| match outcome.winners.len() {
            1 => format!("Net worth is level, so the tie-break decides: most title cards, with {cards}.").into(),
            _ => format!("Net worth is level, and so is the tie-break: {} each.", count(cards, "title card")).into(),
        }));
    }
    lines
}

/// The explanation, then who won.
pub fn result(session: &Session, outcome: Outcome) -> Vec<Line> {
    let mut lines = vec![Tone::Heading.line("Game over")];
    lines.extend(explanation(session, outcome));
    lines.push(Tone::Gain.line(headline(session, outcome)));
    lines
}

/// "Standings after 35 rounds, with 2 undos".
pub fn standings_heading(report: &Report) -> String {
    let undos = if report.undos == 0 { "no undos".to_owned() } else { count(report.undos, "undo") };
    format!("Standings after {}, with {undos}", count(report.rounds, "round"))
}

/// A score with its unit.
pub fn score(session: &Session, score: u64) -> String {
    if session.game().race().is_some() { score.to_string() } else { Rupees(score).to_string() }
}

/// "1. ● Asha: ₹21,300, 4 title cards".
pub fn standing(session: &Session, standing: &Standing) -> String {
    let seat = standing.seat;
    format!("{}. {} {}: {}", standing.place, token(seat), session.name(seat), standing_facts(session, standing))
}

pub fn standing_facts(session: &Session, &Standing { seat, score, .. }: &Standing) -> String {
    match session.game() {
        Game::Race(_) => format!("position {score}"),
        Game::Business(game) if game.state.is_bankrupt(seat) => "bankrupt".to_owned(),
        Game::Business(game) => {
            format!("{}, {}", Rupees(score), count(game.state.player(seat).sites.len(), "title card"))
        }
    }
}

pub fn chart_heading(session: &Session) -> &'static str {
    if session.game().race().is_some() { "Position, round by round" } else { "Net worth, round by round" }
}

pub const EARNERS_HEADING: &str = "Sites that earned most";
pub const THROWS_HEADING: &str = "Throws, beside what fair dice would give";

/// "Delhi: ₹2,400 in rent", for each of the best sites.
pub fn earners(session: &Session, report: &Report) -> Vec<String> {
    let Some(board) = session.edition().board() else { return Vec::new() };
    report.earners.iter().map(|&(site, rent)| format!("{}: {rent} in rent", board.name(site))).collect()
}

/// "Asha: 31 throws, averaging 7.2 (fair dice: 7.0)".
pub fn throws(session: &Session, report: &Report, standing: &Standing) -> String {
    let mean =
        report.mean(standing).map(|mean| format!(", averaging {mean:.1} (fair dice: {:.1})", report.fair_mean()));
    format!("{}: {}{}", session.name(standing.seat), count(standing.throws(), "throw"), mean.unwrap_or_default())
}

pub const FAIR: &str = "fair";

pub fn chart_caption(report: &Report) -> String {
    format!("From the start to round {}; * is several players.", report.rounds)
}
