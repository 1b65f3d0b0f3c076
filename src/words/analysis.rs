//! The sentences and labels of simulations and odds.

use super::{Line, Tone, count, grouped, percent, rulebook, title};
use crate::edition::Edition;
use crate::odds::RaceOdds;
use crate::rules::UNATTENDED_ROUNDS;
use crate::simulate::{Cause, Rate, Summary, Trial};

pub const WINS: &str = "Wins, with 95% intervals";
pub const SEATS: &str = "Wins by seat, in the order of play";
pub const DRAWN: &str = "drawn";
pub const BANKRUPTCIES: &str = "What bankrupts players";
pub const RETURNS: &str = "Each site's return: the rent that one purchase brings in";
pub const RETURN_COLUMNS: [&str; 5] = ["Site", "Price", "Bought a game", "Rent", "Return"];
pub const SHARES: &str = "Where tokens rest, in the long run";
pub const SHARE_COLUMNS: [&str; 6] = ["", "Square", "", "Share", "Rent a throw", "Payback"];
pub const SHARES_NOTE: &str = "The darker, the more often. Rent a throw is what one throw by another player earns the \
                               owner on average, without a house. Payback is how many of those throws repay the price.";
pub const NEVER: &str = "never";
pub const MEDIAN_ROUNDS: &str = "median rounds";
pub const P90_ROUNDS: &str = "90% end within";
pub const UNFINISHED: &str = "unfinished";
pub const RACE_HAS_NO_BOTS: &str = "Race has nothing to decide, so it takes no --bots. Use --rule players=N instead.";
pub const SWEEP_FORM: &str = "A sweep is KEY=A,B,C, with up to 20 values. Write amounts without commas, or put \
                              semicolons between them.";

/// A template for the progress bar.
pub const PROGRESS: &str = "{bar:40} {percent}%, {eta} to go";

pub fn no_threads(cause: &dyn std::error::Error) -> String {
    format!("The threads could not be started ({cause}). Ask for fewer with --threads.")
}

pub fn heading(trial: &Trial) -> Line {
    Tone::Heading.line(format!("{}: {}, seed {}", title(&trial.edition), count(trial.games, "game"), trial.seed))
}

pub fn unfinished(summary: &Summary) -> Option<Line> {
    let text = format!(
        "Stopped unfinished after {}: {}.",
        count(UNATTENDED_ROUNDS, "round"),
        count(summary.unfinished, "game")
    );
    (summary.unfinished > 0).then(|| Tone::Loss.line(text))
}

pub fn player(trial: &Trial, player: usize) -> String {
    trial.bots.get(player).map_or(format!("player {}", player + 1), |bot| format!("{} {}", player + 1, bot.key()))
}

pub fn seat(seat: usize) -> String {
    format!("seat {}", seat + 1)
}

pub fn interval(rate: Rate) -> String {
    format!("{} to {}", percent(rate.low), percent(rate.high))
}

pub fn lengths(summary: &Summary) -> String {
    let (median, p90) = (grouped(summary.median_rounds as u64), grouped(summary.p90_rounds as u64));
    format!("Length in rounds: half end within {median}, and 90% within {p90}")
}

pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Rent => "rent",
        Cause::Gift => "a gift",
        Cause::Fine => "a fine",
        Cause::Card => "a card",
        Cause::Bail => "bail",
        Cause::IncomeTax => "income tax",
        Cause::Fee => "a fee",
    }
}

pub fn bankrupt_over(over: Cause) -> String {
    format!("bankrupt over {}", cause(over))
}

pub fn wins_of(who: &str) -> String {
    format!("{who} wins")
}

pub fn race_odds(edition: &Edition, odds: &RaceOdds) -> Vec<Line> {
    let length = |mean: f64| if mean < 1e9 { format!("{mean:.4}") } else { format!("{mean:.4e}") };
    let mut lines = vec![Tone::Heading.line(format!("{}: exact odds", title(edition)))];
    lines.extend(rulebook::differences(edition));
    lines.extend([
        format!("Each player wins {:.4}% of games, whatever their seat.", odds.win * 100.0).into(),
        format!("{:.4}% of games are drawn.", odds.draw * 100.0).into(),
        format!("A game lasts {} rounds on average.", length(odds.expected_rounds)).into(),
        format!("One player alone needs {} throws on average.", length(odds.solo_rounds)).into(),
    ]);
    lines
}
