/// Why a bot refuses an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NeverDeals,
    /// It would not raise the bot's net worth.
    BelowPrice,
    BreaksOwnSet,
    GivesAwaySet,
    NeedsTheCash,
    TooLittle,
}
