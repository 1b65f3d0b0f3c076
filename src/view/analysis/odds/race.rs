//! The odds of Race: who wins, and how soon.

use super::numbers::mean;
use super::{lengths, visits};
use crate::engine::edition::Setting;
use crate::engine::race::Track;
use crate::engine::race::odds::{MOST_TURNS, RaceOdds};
use crate::view::analysis::layout::{row, side_by_side};
use crate::view::wording::text::{Line, Tone, grouped};

const UNKNOWN: &str = "?";
const TOO_MUCH_WORK: &str =
    "The mean length of a game would take too long to work out. It is less than one player needs.";

pub fn text(track: &Track, odds: &RaceOdds) -> Vec<Line> {
    let mut sentences = if track.rules().first_wins {
        let seats =
            odds.wins.iter().zip(1..).map(|(&win, seat)| format!("Seat {seat} wins {} of games.", percent(win)));
        seats.chain(["The first to reach the goal wins, so no game is drawn.".to_owned()]).collect()
    } else {
        vec![
            format!("Each player wins {} of games, whatever their seat.", percent(odds.win)),
            format!("{} of games are drawn.", percent(odds.draw)),
        ]
    };
    let turns = unit(track.rules().six_again);
    sentences.extend(match (odds.expected_rounds, odds.solo_rounds) {
        (game, Some(alone)) => vec![
            game.map_or(TOO_MUCH_WORK.into(), |game| format!("A game lasts {} rounds on average.", mean(game))),
            format!("One player alone needs {} {turns} on average.", mean(alone)),
        ],
        (_, None) => vec![format!(
            "The mean length of a game, the {turns} that one player needs and the chance of visiting each square \
             cannot be given: a player can be trapped for more than {MOST_TURNS:e} {turns}."
        )],
    });
    let squares = odds.visits.as_ref().map(|chances| visits::section(track, chances)).unwrap_or_default();
    sentences.into_iter().map(Line::from).chain(lengths::section(&odds.lengths)).chain(squares).collect()
}

pub fn sweep(tracks: &[&Track], runs: &[(Setting, &RaceOdds)]) -> Vec<Line> {
    let turns = unit(tracks.iter().any(|track| track.rules().six_again));
    let count = |rounds: usize| grouped(rounds as u64);
    let within = |RaceOdds { lengths, .. }: &RaceOdds, percent| {
        lengths.percentile(percent).map_or_else(|| format!("over {}", count(lengths.listed.len())), count)
    };
    let mut lines = side_by_side(runs, |runs| {
        let wins = if tracks.iter().any(|track| track.rules().first_wins) {
            vec![
                row("first seat wins", runs, |odds| percent(odds.wins[0])),
                row("last seat wins", runs, |odds| percent(odds.wins[odds.wins.len() - 1])),
            ]
        } else {
            vec![row("each player wins", runs, |odds| percent(odds.win))]
        };
        let others = vec![
            row("drawn", runs, |odds| percent(odds.draw)),
            row("mean rounds", runs, |odds| odds.expected_rounds.map_or(UNKNOWN.into(), mean)),
            row("fewest rounds", runs, |odds| count(odds.lengths.shortest)),
            row("likeliest rounds", runs, |odds| odds.lengths.likeliest.map_or(UNKNOWN.into(), count)),
            row("median rounds", runs, |odds| within(odds, 50)),
            row("90% end within", runs, |odds| within(odds, 90)),
            row(format!("mean {turns} alone"), runs, |odds| odds.solo_rounds.map_or(UNKNOWN.into(), mean)),
        ];
        [wins, others].concat()
    });
    if runs.iter().any(|(_, odds)| odds.expected_rounds.is_none() || odds.lengths.likeliest.is_none()) {
        lines.push(Tone::Aside.line(format!("{UNKNOWN} cannot be given, since traps make the game too long.")));
    }
    lines
}

/// What one player's race is counted in: turns, which are throws unless a six gives another.
fn unit(six_again: bool) -> &'static str {
    if six_again { "turns" } else { "throws" }
}

fn percent(chance: f64) -> String {
    format!("{:.4}%", chance * 100.0)
}
