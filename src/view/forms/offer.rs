//! An offer that is being composed: the draft that a front end keeps, and the form that it draws.

use serde::{Deserialize, Serialize};

use crate::engine::edition::read_amount;
use crate::engine::game::Move;
use crate::engine::names::{self, fold};
use crate::engine::{Rupees, Seat};
use crate::view::conversation::decision::{Stake, stake_lines};
use crate::view::typing::words;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{Line, Tone, quote, token};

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
    /// As a program would type it.
    pub answer: String,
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

/// What a line typed at the form asks for.
pub enum Typed {
    Change(OfferDraft),
    Send,
    Back,
}

const WORDS: [&str; 5] = ["pay", "ask", "to", "send", "back"];

impl OfferForm {
    pub fn toggling(&self, square: u32) -> OfferDraft {
        let mut draft = self.draft.clone();
        draft.toggle(square);
        draft
    }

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

    pub fn partner_named(&self, language: Language, typed: &str) -> Result<Seat, String> {
        let named = || self.partners.iter().map(|partner| (partner.seat, partner.name.as_str()));
        let begun: Vec<_> =
            named().filter(|(_, name)| fold(name).starts_with(&fold(typed))).map(|(seat, _)| seat).collect();
        match (&names::matching(typed, named())[..], &begun[..]) {
            ([seat, ..], _) | ([], [seat]) => Ok(*seat),
            _ => Err(say!(language, offer_which_partner, names = language.or(named().map(|(_, name)| name)))),
        }
    }

    /// Enter alone goes back only while nothing has been picked, so that no work is lost by a slip.
    pub fn read(&self, language: Language, typed: &str) -> Result<Typed, String> {
        let (text, [pay, ask, to, send, back]) = (fold(&words::in_english(language, typed)), WORDS);
        let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let local = |word| words::local(language, word);
        let sum =
            || read_amount(rest, Rupees(u64::MAX)).map_err(|_| say!(language, typing_amount, word = local(first)));
        let is_blank = self.draft.squares.is_empty() && self.draft.cash == 0;
        Ok(match self.sites_typed(language, typed) {
            _ if text == back || text.is_empty() && is_blank => Typed::Back,
            _ if text.is_empty() => {
                return Err(say!(language, offer_send_or_back, send = local(send), back = local(back)));
            }
            _ if text == send => return self.barred.clone().map_or(Ok(Typed::Send), Err),
            _ if self.site_named(typed).is_none() && [pay, ask].contains(&first) => {
                Typed::Change(self.paying(usize::from(first == ask), sum()?.0))
            }
            _ if self.site_named(typed).is_none() && first == to => {
                Typed::Change(self.to(self.partner_named(language, rest)?))
            }
            sites => {
                let mut draft = self.draft.clone();
                sites?.into_iter().for_each(|square| draft.toggle(square));
                Typed::Change(draft)
            }
        })
    }

    fn picks(&self) -> impl Iterator<Item = &SitePick> + Clone {
        self.sides.iter().flat_map(|side| &side.sites)
    }

    fn site_named(&self, typed: &str) -> Option<&SitePick> {
        Spellings::find(typed, self.picks().map(|site| (site, &site.spellings)))
    }

    /// One name, or several numbers, names or beginnings with commas between. Numbers need only spaces.
    fn sites_typed(&self, language: Language, typed: &str) -> Result<Vec<u32>, String> {
        let text = fold(typed);
        let pieces: Vec<&str> = match self.site_named(typed) {
            Some(_) => vec![typed],
            None if text.contains(char::is_alphabetic) => text.split(',').collect(),
            None => text.split([',', ' ']).collect(),
        };
        let pick = |piece: &str| {
            let numbered = piece.parse().ok().and_then(|number: usize| self.picks().nth(number.checked_sub(1)?));
            let begun: Vec<_> = self.picks().filter(|site| site.spellings.begin_with(piece)).collect();
            let site = self.site_named(piece).or(numbered).or(begun.first().copied().filter(|_| begun.len() == 1));
            let site = site.ok_or_else(|| say!(language, offer_which_site, typed = quote(piece)))?;
            site.barred.clone().map_or(Ok(site.square), Err)
        };
        pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).map(pick).collect()
    }
}

impl OfferDraft {
    fn toggle(&mut self, square: u32) {
        match self.squares.iter().position(|&picked| picked == square) {
            Some(place) => _ = self.squares.remove(place),
            None => self.squares.push(square),
        }
    }
}
