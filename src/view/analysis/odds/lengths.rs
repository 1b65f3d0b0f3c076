//! The length of a race as a chart.

use std::ops::RangeInclusive;

use super::numbers::{percentage, rounds};
use crate::engine::race::odds::Lengths;
use crate::view::analysis::layout::BAR;
use crate::view::draw::{bar, table};
use crate::view::wording::text::{Line, Tone, grouped, round_numbers};

const MOST_BARS: usize = 20;
/// The bars go on until they hold this share of the listed games.
const CHARTED: f64 = 0.995;
/// The least chance that the chart's figures show.
const VISIBLE: f64 = 1e-4;
/// The columns that the widest labels and figures leave for a bar and its marks.
const ROOM: usize = 46;

pub fn section(lengths: &Lengths) -> Vec<Line> {
    let listed = rounds(lengths.listed.len());
    let shortest = format!("The shortest game takes {}", rounds(lengths.shortest));
    let extremes = match lengths.likeliest {
        Some(likeliest) => format!("{shortest}, and the likeliest {}.", grouped(likeliest as u64)),
        None => format!("{shortest}. The likeliest length cannot be given: it may be over {listed}."),
    };
    let middle = match (lengths.percentile(50), lengths.percentile(90)) {
        (Some(median), Some(most)) => {
            format!(
                "Half of games end within {} (the median), and 90% within {}.",
                rounds(median),
                grouped(most as u64)
            )
        }
        (Some(median), None) => format!("Half of games end within {} (the median).", rounds(median)),
        (None, _) => format!("The median is over {listed}, which is as far as lengths are worked out."),
    };
    [vec![Tone::Heading.line("The length of a game"), extremes.into(), middle.into()], chart(lengths)].concat()
}

fn chart(lengths: &Lengths) -> Vec<Line> {
    let (listed, ended) = (&lengths.listed, lengths.listed.last().map_or(0.0, |length| length.within));
    if ended < VISIBLE {
        let sentence = format!("There is no chart: {} of games end within {}.", percent(ended), rounds(listed.len()));
        return vec![sentence.into()];
    }
    let usual = 1 + listed.partition_point(|length| length.within < CHARTED * ended);
    let groups = groups(lengths.shortest..=usual, listed.len());
    let chances: Vec<f64> = groups
        .iter()
        .map(|group| listed[group.start() - 1..*group.end()].iter().map(|length| length.chance).sum())
        .collect();
    let marks: Vec<String> = groups.iter().map(|group| marks(lengths, group)).collect();
    let tallest = chances.iter().copied().fold(0.0, f64::max);
    let width = BAR.min(ROOM - marks.iter().map(String::len).max().unwrap_or(0));

    let mut rows = vec![["Rounds", "", "Chance", "So far"].map(String::from).to_vec()];
    rows.extend(groups.iter().zip(chances).map(|(group, chance)| {
        let (first, last) = (group.start(), group.end());
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        vec![label, bar(chance / tallest, width), percent(chance), percent(1.0 - lengths.longer_than(*last))]
    }));
    // The rest has no bar, since it spans more rounds than the others.
    let last = groups.last().map_or(0, |group| *group.end());
    let rest = lengths.longer_than(last);
    rows.extend((rest > 0.0).then(|| vec![format!("over {last}"), String::new(), percent(rest)]));

    let mut lines = table(&rows, 2);
    for (line, marks) in lines[1..].iter_mut().zip(marks).filter(|(_, marks)| !marks.is_empty()) {
        line.text += &format!("  {marks}");
    }
    [vec!["".into()], lines].concat()
}

/// Ranges of a round width that cover the `wanted` rounds, and end by the `last`.
fn groups(wanted: RangeInclusive<usize>, last: usize) -> Vec<RangeInclusive<usize>> {
    let spanned = |width: usize| wanted.start().div_ceil(width)..=wanted.end().div_ceil(width);
    let mut round_widths = round_numbers().map(|width| width as usize);
    let width = round_widths.find(|&width| spanned(width).count() <= MOST_BARS).unwrap_or(1);
    spanned(width).map(|group| ((group - 1) * width + 1).max(*wanted.start())..=(group * width).min(last)).collect()
}

fn marks(lengths: &Lengths, group: &RangeInclusive<usize>) -> String {
    let all =
        [("shortest", Some(lengths.shortest)), ("likeliest", lengths.likeliest), ("median", lengths.percentile(50))];
    let here = all.into_iter().filter(|(_, rounds)| rounds.is_some_and(|rounds| group.contains(&rounds)));
    here.map(|(name, _)| name).collect::<Vec<_>>().join(", ")
}

fn percent(chance: f64) -> String {
    percentage(chance, 2) + "%"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_grouped_only_when_they_are_too_many() {
        assert_eq!(groups(9..=28, 50), Vec::from_iter((9..=28).map(|round| round..=round)));
        let pairs = groups(10..=31, 31);
        assert_eq!((pairs.len(), &pairs[..2], &pairs[11]), (12, &[10..=10, 11..=12][..], &(31..=31)));
        assert_eq!(groups(1..=10_000, 10_000)[19], 9501..=10_000);
    }
}
