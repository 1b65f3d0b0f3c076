//! The things that a first game explains, each when it first happens.

use serde::Serialize;

/// The page has a sentence for each, called `page_tip_` and its name. Browsers remember those seen by that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Race,
    Ladder,
    Snake,
    Penalty,
    ExactFinish,
    Bounce,
    StartOn,
    SixAgain,
    ThirdSix,
    KnockBack,
    Business,
    Entry,
    Buying,
    Rent,
    Salary,
    Card,
    Jail,
    Held,
    JailCard,
    Pot,
    Tax,
    House,
    Double,
    Debt,
    Auction,
    Set,
    Mortgage,
    Deal,
}
