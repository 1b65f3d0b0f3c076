//! The review, in plain characters.

use super::chart;
use super::columns::table;
use crate::view::review::{Dice, PlayerReview, Review};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, token};

/// The chart and its swings, which are ready before the rest.
pub fn chances(language: Language, review: &Review, rounds: u32, width: usize) -> Vec<Line> {
    let heights = |player: &PlayerReview| player.chances.iter().map(|&chance| f64::from(chance) / 100.0).collect();
    let series: Vec<_> = review.players.iter().map(|player| (player.seat, heights(player))).collect();
    let key: Vec<_> = review.players.iter().map(|player| format!("{} {}", token(player.seat), player.name)).collect();
    let marked: Vec<_> = review.swings.iter().map(|swing| swing.turn).collect();
    let mut lines = vec![Tone::Heading.line(&review.chart_heading), key.join(", ").into()];
    lines.extend(chart::lines(&series, ["0%", "100%"], &marked, &say!(language, closing_chart_caption, rounds), width));
    lines.push(Tone::Aside.line(&review.note));
    lines.extend(review.swings.first().map(|_| Tone::Heading.line(&review.swings_heading)));
    lines.extend(
        review
            .swings
            .iter()
            .zip(1..)
            .map(|(swing, number)| format!("  {number}  {} {}", swing.change, swing.cause).into()),
    );
    lines
}

/// `resume` is the command that opens the save.
pub fn verdicts(language: Language, review: &Review, resume: &str) -> Vec<Line> {
    let mut lines = Vec::from_iter(review.players_heading.iter().map(|heading| Tone::Heading.line(heading)));
    for PlayerReview { seat, name, verdict, shares, remarks, .. } in &review.players {
        let shares: Vec<_> = shares.iter().map(|share| format!("{} {}", share.label, share.value)).collect();
        lines.extend([format!("{} {name}", token(*seat)), format!("  {verdict}")].map(Line::from));
        lines.extend(shares.first().map(|_| Tone::Aside.line(format!("  {}", shares.join(", ")))));
        lines.extend(remarks.iter().map(|remark| format!("  {remark}").into()));
    }
    lines.extend(review.moments_heading.iter().map(|heading| Tone::Heading.line(heading)));
    for moment in &review.moments {
        lines.extend([format!("{} {}", token(moment.seat), moment.text).into(), format!("  {}", moment.advice).into()]);
        let command = format!("{resume} --before {}", moment.moves + 1);
        lines.push(Tone::Verbatim.line(format!("  {}", say!(language, review_try, command))));
    }
    lines.extend(dice(&review.dice));
    lines
}

fn dice(dice: &Dice) -> Vec<Line> {
    let row = |label: String, cells: &mut dyn Iterator<Item = String>| [label].into_iter().chain(cells).collect();
    let mut rows = vec![row(String::new(), &mut dice.totals.iter().map(u8::to_string))];
    for player in &dice.players {
        rows.push(row(token(player.seat).into(), &mut player.thrown.iter().map(u32::to_string)));
        rows.push(row(dice.fair_label.clone(), &mut player.fair.iter().map(|times| format!("{times:.1}"))));
    }
    let summaries = dice.players.iter().map(|player| format!("  {}", player.summary).into());
    [Tone::Heading.line(&dice.heading), dice.verdict.clone().into()]
        .into_iter()
        .chain(table(&rows, 1))
        .chain(summaries)
        .collect()
}
