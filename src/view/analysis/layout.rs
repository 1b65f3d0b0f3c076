//! What the text of every analysis has in common.

use crate::engine::edition::{Edition, Setting};
use crate::view::draw::table;
use crate::view::editions::house_rules;
use crate::view::wording::language::Language;
use crate::view::wording::text::{Line, Tone};
use crate::view::wording::titles;

/// The columns of a full bar, and the most of a name.
pub const BAR: usize = 30;
pub const NAME: usize = 22;

/// A label, and a cell for each run of a sweep.
pub type Row = (String, Vec<String>);

/// The edition's title with what is told `about` it, and its house rules.
pub fn titled(edition: &Edition, about: &str) -> Vec<Line> {
    let title = Tone::Heading.line(format!("{}: {about}", titles::edition(Language::ENGLISH, edition)));
    [vec![title], house_rules::differences(Language::ENGLISH, edition, true)].concat()
}

pub fn row<Run>(label: impl Into<String>, runs: &[(Setting, Run)], cell: impl Fn(&Run) -> String) -> Row {
    (label.into(), runs.iter().map(|(_, run)| cell(run)).collect())
}

/// The runs of a sweep in columns under their values, as many at a time as fit a page.
pub fn side_by_side<Run>(runs: &[(Setting, Run)], rows: impl Fn(&[(Setting, Run)]) -> Vec<Row>) -> Vec<Line> {
    const AT_A_TIME: usize = 4;
    let tables = runs.chunks(AT_A_TIME).flat_map(|runs| {
        let values = runs.iter().map(|(setting, _)| house_rules::value(Language::ENGLISH, *setting)).collect();
        let rows = [(runs[0].0.rule().key().to_owned(), values)].into_iter().chain(rows(runs));
        let rows: Vec<_> = rows.map(|(label, cells)| [vec![label], cells].concat()).collect();
        [vec!["".into()], table(&rows, 1)].concat()
    });
    tables.collect()
}
