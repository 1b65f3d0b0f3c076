//! Simulations as a table for a spreadsheet.

use std::io;

use serde_json::Value;

use super::json::summary;
use crate::engine::names::fold;
use crate::engine::simulation::Summary;

/// The figures of [`summary`], one to a row. Each run has a label, which is empty outside a sweep.
pub fn sheet<'a>(runs: impl IntoIterator<Item = (String, &'a Summary)>) -> io::Result<String> {
    // Quoted text stays one cell even where a spreadsheet splits at semicolons.
    let mut sheet = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    sheet.write_record(["setting", "table", "item", "measure", "value"])?;
    for (label, run) in runs {
        let mut write = |table: &str, item: &str, measure: &str, value: &Value| {
            let cells = match value {
                Value::Array(ends) => vec![(format!("{measure}_low"), &ends[0]), (format!("{measure}_high"), &ends[1])],
                _ => vec![(measure.to_owned(), value)],
            };
            let mut numbers = cells.into_iter().filter(|(_, value)| value.is_number());
            numbers.try_for_each(|(measure, value)| {
                sheet.write_record([&label, table, &inert(item), &measure, &value.to_string()])
            })
        };
        for (table, content) in summary(run).as_object().into_iter().flatten() {
            let rows = match content {
                Value::Array(rows) if rows.iter().all(Value::is_object) => {
                    rows.iter().zip(1..).map(|(row, number)| (item(row, number), row)).collect()
                }
                Value::Object(_) => vec![(String::new(), content)],
                figure => {
                    write("run", "", table, figure)?;
                    continue;
                }
            };
            for (item, row) in rows {
                row.as_object()
                    .into_iter()
                    .flatten()
                    .try_for_each(|(measure, value)| write(table, &item, measure, value))?;
            }
        }
    }
    String::from_utf8(sheet.into_inner().map_err(|error| error.into_error())?).map_err(io::Error::other)
}

/// What a row of a table is about: a site, a cause, or else its number, with the bot if it has one.
fn item(row: &Value, number: usize) -> String {
    let text = |key| row[key].as_str().map(String::from);
    text("name").or(text("cause")).or(text("bot").map(|bot| format!("{number} {bot}"))).unwrap_or(number.to_string())
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    if fold(text).starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
