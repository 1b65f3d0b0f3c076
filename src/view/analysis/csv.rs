//! A report's JSON as a table for a spreadsheet.

use std::io;

use serde_json::{Map, Value};

use super::report::{Findings, Report};
use crate::engine::names::fold;

/// The keys whose numbers say what a row is about, and measure nothing.
const NUMBERING: [&str; 2] = ["position", "rounds"];

/// Every figure, one to a row.
pub fn sheet(report: &Report<impl Findings>) -> io::Result<String> {
    let mut records = vec![["setting", "table", "item", "measure", "value"].map(String::from).to_vec()];
    for (setting, figures) in report.figures() {
        let label = setting.map(|setting| format!("{}={}", setting.rule().key(), setting.value())).unwrap_or_default();
        let mut write = |table: &str, item: &str, measure: &str, value: &Value| {
            let cells = match value {
                Value::Array(ends) => vec![(format!("{measure}_low"), &ends[0]), (format!("{measure}_high"), &ends[1])],
                _ => vec![(measure.to_owned(), value)],
            };
            let numbers = cells.into_iter().filter(|(_, value)| value.is_number());
            records.extend(
                numbers.map(|(measure, value)| vec![label.clone(), table.into(), inert(item), measure, cell(value)]),
            );
        };
        for (table, content) in entries(&figures) {
            let rows = match content {
                Value::Array(rows) if rows.iter().all(Value::is_object) => {
                    rows.iter().zip(1..).map(|(row, number)| (item(row, number), row)).collect()
                }
                Value::Object(_) => vec![(String::new(), content)],
                figure => {
                    write("run", "", table, figure);
                    continue;
                }
            };
            for (item, row) in rows {
                let measures = entries(row).filter(|(key, _)| !NUMBERING.contains(&key.as_str()));
                measures.for_each(|(measure, value)| write(table, &item, measure, value));
            }
        }
    }
    written(records)
}

/// The JSON's `list` of that name, with a column for each key; or else the figures outside any list, as one row. A
/// sweep adds a first column, which is named for its rule.
pub fn table(report: &Report<impl Findings>, list: Option<&str>) -> io::Result<String> {
    let mut records = Vec::new();
    for (setting, figures) in report.figures() {
        let swept = setting.map(|setting| (setting.rule().key().to_owned(), setting.value().to_string()));
        let rows = list.map_or(vec![&figures], |list| figures[list].as_array().into_iter().flatten().collect());
        for row in rows {
            let cells =
                entries(row).filter(|(_, value)| !value.is_array()).map(|(key, value)| (key.clone(), cell(value)));
            let (columns, cells) = swept.clone().into_iter().chain(cells).unzip();
            if records.is_empty() {
                records.push(columns);
            }
            records.push(cells);
        }
    }
    written(records)
}

fn written(records: Vec<Vec<String>>) -> io::Result<String> {
    // Quoted text stays one cell even where a spreadsheet splits at semicolons.
    let mut sheet = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    records.iter().try_for_each(|record| sheet.write_record(record))?;
    String::from_utf8(sheet.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flat_map(Map::iter)
}

/// What a row of a table is about. A name needs no number unless it is a square's, since squares can share one.
fn item(row: &Value, number: u64) -> String {
    let text = |key| row[key].as_str();
    match (NUMBERING.iter().find_map(|key| row[key].as_u64()), text("name").or(text("cause"))) {
        (Some(own), Some(name)) => format!("{own} {name}"),
        (Some(own), None) => own.to_string(),
        (None, Some(name)) => name.to_owned(),
        (None, None) => text("bot").map_or(number.to_string(), |bot| format!("{number} {bot}")),
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        _ => value.to_string(),
    }
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    if fold(text).starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
