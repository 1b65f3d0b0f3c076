//! The odds of Business: a heat map, with each site's rent and payback.

use crate::engine::business::odds::SquareOdds;
use crate::engine::business::{Board, Deck};
use crate::engine::edition::Setting;
use crate::view::analysis::layout::{NAME, row, side_by_side};
use crate::view::draw::{clip, table};
use crate::view::wording::text::{Line, Tone, grouped};

const RENT_NOTE: &str = "Rent a throw is what one throw by another player earns the owner on average, bare and on its \
                         own. Payback is how many of those throws repay the price.";

/// One figure of a square, or nothing if it has no such figure.
type Figure = fn(&SquareOdds) -> String;

/// Each square shaded by its share, with each site's rent and payback.
pub fn heat_map(board: &Board, squares: &[SquareOdds]) -> Vec<Line> {
    let shown: Vec<usize> = squares.iter().map(hundredths).collect();
    let rows = squares.iter().map(|square| {
        vec![
            format!("{:>3}", square.position.index()),
            clip(board.name(square.position), NAME),
            shade(hundredths(square), &shown).repeat(6),
            share(square),
            rent(square),
            payback(square),
        ]
    });
    let columns = ["", "Square", "", "Share", "Rent a throw", "Payback"].map(String::from).to_vec();
    let rows: Vec<_> = [columns].into_iter().chain(rows).collect();
    let notes =
        [format!("The darker, the more often. {RENT_NOTE}")].into_iter().chain(assumption(board).map(String::from));
    table(&rows, 3).into_iter().chain(notes.map(|note| Tone::Aside.line(note))).collect()
}

/// What the odds of a board take for granted, if anything.
pub fn assumption(board: &Board) -> Option<&'static str> {
    let is_shuffled = Deck::ALL.into_iter().any(|deck| board.uses(deck) && board.cards()[deck].is_shuffled);
    (is_shuffled || board.rules().jail_doubles)
        .then_some("Each card of a shuffled deck is taken as equally likely, and the bail as paid at once.")
}

/// A table for each figure that the rule changes. No rule changes the squares of the `board`.
pub fn sweep(board: &Board, runs: &[(Setting, &[SquareOdds])]) -> Vec<Line> {
    let Some(&(setting, first)) = runs.first() else { return Vec::new() };
    let figures: [(&str, Figure); 3] = [("Share of throws", share), ("Rent a throw", rent), ("Payback", payback)];
    let differs = |figure: Figure| runs.iter().any(|(_, run)| !run.iter().map(figure).eq(first.iter().map(figure)));
    let (changed, same): (Vec<_>, Vec<_>) = figures.into_iter().partition(|&(_, figure)| differs(figure));
    if changed.is_empty() {
        let key = setting.rule().key();
        return vec![
            format!("These values of {key} give the same shares, rents and paybacks.").into(),
            "To see what they do to a whole game, give this --sweep to pasa simulate.".into(),
        ];
    }
    let mut lines: Vec<Line> =
        same.iter().map(|(name, _)| format!("{name} is the same for every value.").into()).collect();
    for (name, figure) in changed {
        lines.push(Tone::Heading.line(name));
        lines.extend(side_by_side(runs, |runs| {
            let rows = first.iter().filter(|square| !figure(square).is_empty()).map(|square| {
                let (index, name) = (square.position.index(), board.name(square.position));
                row(clip(&format!("{index:>2} {name}"), NAME), runs, |run| figure(&run[index]))
            });
            rows.collect()
        }));
    }
    lines.extend(["".into(), Tone::Aside.line(RENT_NOTE)]);
    lines.extend(assumption(board).map(|note| Tone::Aside.line(note)));
    lines
}

/// Of a percent. Both the figure and the shade come from this, so that equal figures look alike.
fn hundredths(square: &SquareOdds) -> usize {
    (square.share * 10_000.0).round() as usize
}

fn share(square: &SquareOdds) -> String {
    format!("{}.{:02}%", hundredths(square) / 100, hundredths(square) % 100)
}

fn rent(square: &SquareOdds) -> String {
    square.expected_rent.map(|rent| format!("₹{rent:.2}")).unwrap_or_default()
}

fn payback(square: &SquareOdds) -> String {
    let throws = || square.payback.map_or("never".to_owned(), |throws| grouped(throws.round() as u64));
    square.expected_rent.map(|_| throws()).unwrap_or_default()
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
