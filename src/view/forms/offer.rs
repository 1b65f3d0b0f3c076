//! An offer that is being composed: the draft that a front end keeps, and the form that it draws.

use serde::{Deserialize, Serialize};

use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::view::conversation::stake::{Stake, stake_lines};
use crate::view::typing::words;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{Line, Tone, token};

/// It need not be legal, or even make sense.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferDraft {
    pub to: usize,
    /// The sites of both sides. Each goes to whichever of the two does not own it.
    pub squares: Vec<u32>,
    /// What the proposer pays, or is paid if it is negative.
    pub cash: i64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferForm {
    pub title: String,
    /// The draft without what is no part of this deal.
    pub draft: OfferDraft,
    pub partners: Vec<Partner>,
    /// The proposer's, then the partner's.
    pub sides: [OfferSide; 2],
    /// How much an arrow changes a sum.
    pub step: u64,
    /// What each side gives and gets, as the partner will see it.
    pub stakes: Vec<Stake>,
    pub send_label: String,
    /// Why it cannot be sent as it stands.
    pub barred: Option<String>,
    #[serde(skip)]
    pub made: Move,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Partner {
    pub seat: Seat,
    pub name: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferSide {
    pub seat: Seat,
    /// "Asha gives".
    pub heading: String,
    /// By colour.
    pub sites: Vec<SitePick>,
    /// With what they have.
    pub cash_label: String,
    pub cash: u64,
    pub most_cash: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SitePick {
    pub square: u32,
    pub name: String,
    #[serde(skip)]
    pub spellings: Spellings,
    /// Its price, and what else bears on its worth.
    pub detail: String,
    pub is_picked: bool,
    pub barred: Option<String>,
}

/// The words that are typed at the form.
pub const WORDS: [&str; 5] = ["pay", "ask", "to", "send", "back"];

impl OfferForm {
    /// With this much from the first side or the second, and nothing from the other.
    pub fn paying(&self, side: usize, cash: u64) -> OfferDraft {
        let cash = i64::try_from(cash).unwrap_or(i64::MAX);
        OfferDraft { cash: if side == 0 { cash } else { -cash }, ..self.draft.clone() }
    }

    pub fn to(&self, partner: Seat) -> OfferDraft {
        OfferDraft { to: partner.index(), ..self.draft.clone() }
    }

    /// What each side gives, and whatever keeps the offer from being sent.
    pub fn summary(&self) -> Vec<Line> {
        stake_lines(&self.stakes).into_iter().chain(self.barred.iter().map(|why| Tone::Aside.line(why))).collect()
    }

    /// The sites of both sides, numbered straight through, and then the summary.
    pub fn lines(&self, language: Language) -> Vec<Line> {
        let (mut lines, mut numbers) = (vec![Tone::Heading.line(&self.title)], 1..);
        for side in &self.sides {
            lines.push(format!("{} {}", token(side.seat), side.heading).into());
            lines.extend(side.sites.iter().zip(&mut numbers).map(|(site, number)| {
                let mark = if site.is_picked { 'x' } else { ' ' };
                Line::from(format!("  {number:>2}. [{mark}] {}, {}", site.name, site.detail))
            }));
            lines.push(format!("      {}: {}", side.cash_label, Rupees(side.cash)).into());
        }
        let [pay, ask, to, ..] = WORDS.map(|word| words::local(language, word));
        let advice = say!(language, offer_how_to_type, pay, ask, to, has_choice = self.partners.len() > 1);
        [lines, self.summary(), vec![Tone::Aside.line(advice)]].concat()
    }

    pub fn cue(&self, language: Language) -> String {
        let [pay, ask, _, send, back] = WORDS.map(|word| words::bilingual(language, word));
        say!(language, offer_cue, pay, ask, send, back)
    }

    pub fn completions(&self) -> Vec<String> {
        WORDS
            .map(String::from)
            .into_iter()
            .chain(self.picks().flat_map(|site| site.spellings.all()).map(String::from))
            .collect()
    }

    pub fn picks(&self) -> impl Iterator<Item = &SitePick> + Clone {
        self.sides.iter().flat_map(|side| &side.sites)
    }
}

impl OfferDraft {
    pub fn is_blank(&self) -> bool {
        self.squares.is_empty() && self.cash == 0
    }

    pub fn toggle(&mut self, square: u32) {
        match self.squares.iter().position(|&picked| picked == square) {
            Some(place) => _ = self.squares.remove(place),
            None => self.squares.push(square),
        }
    }
}
