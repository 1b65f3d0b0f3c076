//! Simulations and odds, as JSON and as CSV.

use std::io;

use serde_json::{Value, json};

use super::merged;
use crate::edition::{self, Setting};
use crate::names::fold;
use crate::odds::{RaceOdds, SquareOdds};
use crate::rules::business::Board;
use crate::simulate::{Rate, Summary};

pub fn summary(summary: &Summary) -> Value {
    let trial = &summary.trial;
    let won = |rate: &Rate| json!({"win_rate": rate.share, "ci95": [rate.low, rate.high]});
    let players = summary.players.iter().enumerate();
    let players =
        players.map(|(player, rate)| merged(json!({"bot": trial.bots.get(player).map(|bot| bot.key())}), won(rate)));
    let lengths = summary
        .lengths
        .iter()
        .map(|(rounds, games)| json!({"from": rounds.start(), "to": rounds.end(), "games": games}));
    let common = json!({
        "games": trial.games,
        "seed": trial.seed,
        "turns": summary.turns,
        "unfinished": summary.unfinished,
        "rounds": {"median": summary.median_rounds, "p90": summary.p90_rounds, "mean": summary.mean_rounds},
        "players": players.collect::<Value>(),
        "seats": summary.seats.iter().map(won).collect::<Value>(),
        "lengths": lengths.collect::<Value>(),
    });
    let Some(board) = trial.edition.board() else {
        return merged(
            common,
            summary.draws.map(|draws| json!({"draw_rate": draws.share, "draw_ci95": [draws.low, draws.high]})).into(),
        );
    };
    let bankruptcies = summary
        .bankruptcies
        .iter()
        .map(|&(cause, count)| json!({"cause": cause.key(), "count": count, "share": summary.share_of(cause)}));
    let sites = summary.sites.iter().map(|site| {
        json!({
            "name": board.name(site.site),
            "price": board.title(site.site).price.0,
            "purchases_per_game": site.purchases_per_game,
            "rent_per_purchase": site.rent_per_purchase,
            "return": site.share_of_price,
        })
    });
    merged(common, json!({"bankruptcies": bankruptcies.collect::<Value>(), "sites": sites.collect::<Value>()}))
}

pub fn sweep(runs: &[(Setting, Summary)]) -> Value {
    let value = |setting: Setting| match setting.value() {
        edition::Value::Amount(amount) => json!(amount.0),
        edition::Value::Percent(number) | edition::Value::Count(number) => json!(number),
        edition::Value::Switch(on) => json!(on),
        word @ edition::Value::Finish(_) => json!(word.to_string()),
    };
    let each = runs.iter().map(|(setting, run)| merged(json!({"value": value(*setting)}), summary(run)));
    json!({"rule": runs.first().map(|(setting, _)| setting.rule().key()), "runs": each.collect::<Value>()})
}

/// The figures of [`summary`], one to a row. Each run has a label, which is empty outside a sweep.
pub fn csv<'a>(runs: impl IntoIterator<Item = (String, &'a Summary)>) -> io::Result<String> {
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

pub fn race_odds(odds: &RaceOdds) -> Value {
    json!({"win": odds.win, "draw": odds.draw, "expected_rounds": odds.expected_rounds, "solo_rounds": odds.solo_rounds})
}

pub fn square_odds(board: &Board, squares: &[SquareOdds]) -> Value {
    let squares = squares.iter().map(|square| {
        json!({
            "position": square.position.index(),
            "name": board.name(square.position),
            "share": square.share,
            "expected_rent": square.expected_rent,
            "payback_throws": square.payback,
        })
    });
    json!({"squares": squares.collect::<Value>()})
}
