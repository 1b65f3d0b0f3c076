//! The odds of Race as sentences, and those of Business as a heat map.

use super::simulation::{NAME, titled};
use crate::engine::business::Board;
use crate::engine::business::odds::SquareOdds;
use crate::engine::edition::Edition;
use crate::engine::race::odds::{MOST_THROWS, RaceOdds};
use crate::view::draw::{clip, table};
use crate::view::text::{Line, Tone, grouped};

const HEAT_MAP_NOTE: &str = "The darker, the more often. Rent a throw is what one throw by another player earns the \
                             owner on average, bare and on its own. Payback is how many of those throws repay the price.";

pub fn race(edition: &Edition, odds: &RaceOdds) -> Vec<Line> {
    // No more digits than are exact.
    let length = |mean: f64| match mean {
        ..1e5 => format!("{mean:.4}"),
        1e5..1e9 => grouped(mean.round() as u64),
        _ => format!("{mean:.4e}"),
    };
    let mut sentences = vec![
        format!("Each player wins {:.4}% of games, whatever their seat.", odds.win * 100.0),
        format!("{:.4}% of games are drawn.", odds.draw * 100.0),
    ];
    sentences.extend(match odds.expected_rounds.zip(odds.solo_rounds) {
        Some((game, alone)) => vec![
            format!("A game lasts {} rounds on average.", length(game)),
            format!("One player alone needs {} throws on average.", length(alone)),
        ],
        None => vec![format!(
            "The mean length of a game, and the throws that one player needs, cannot be given: a player can be \
             trapped for more than {MOST_THROWS:e} throws."
        )],
    });
    titled(edition, "exact odds").into_iter().chain(sentences.into_iter().map(Line::from)).collect()
}

/// Each square shaded by its share, with each site's rent and payback.
pub fn heat_map(edition: &Edition, board: &Board, squares: &[SquareOdds]) -> Vec<Line> {
    // Both the figure and the shade come from this, so that equal figures look alike.
    let shown: Vec<usize> = squares.iter().map(|square| (square.share * 10_000.0).round() as usize).collect();
    let rows = squares.iter().zip(&shown).map(|(square, &hundredths)| {
        let payback = || square.payback.map_or("never".to_owned(), |throws| grouped(throws.round() as u64));
        vec![
            format!("{:>3}", square.position.index()),
            clip(board.name(square.position), NAME),
            shade(hundredths, &shown).repeat(6),
            format!("{}.{:02}%", hundredths / 100, hundredths % 100),
            square.expected_rent.map(|rent| format!("₹{rent:.2}")).unwrap_or_default(),
            square.expected_rent.map(|_| payback()).unwrap_or_default(),
        ]
    });
    let columns = ["", "Square", "", "Share", "Rent a throw", "Payback"].map(String::from).to_vec();
    let rows: Vec<_> = [columns].into_iter().chain(rows).collect();
    [titled(edition, "where tokens rest, in the long run"), table(&rows, 3), vec![Tone::Aside.line(HEAT_MAP_NOTE)]]
        .concat()
}

/// The shades divide the range from the least share above zero to the greatest into equal parts.
fn shade(share: usize, all: &[usize]) -> &'static str {
    const SHADES: [&str; 4] = ["░", "▒", "▓", "█"];
    let reached = all.iter().copied().filter(|&share| share > 0);
    match (reached.clone().min(), reached.max()) {
        (Some(least), Some(most)) if share > 0 => SHADES[(share - least) * SHADES.len() / (most - least + 1)],
        _ => "·",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shades_go_by_value_and_not_by_rank() {
        let shares = [0, 200, 201, 202, 249, 250, 300, 399];
        assert_eq!(shares.map(|share| shade(share, &shares)), ["·", "░", "░", "░", "░", "▒", "▓", "█"]);
        assert_eq!(shade(250, &[250; 40]), "░");
    }
}
