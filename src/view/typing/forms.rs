//! What is typed at a form, or to open one.

use super::words;
use crate::engine::edition::read_amount;
use crate::engine::names::{self, fold};
use crate::engine::order::highest_first;
use crate::engine::{Rupees, Seat};
use crate::view::conversation::decision::Command;
use crate::view::conversation::prompt::{OpenForm, Prompt};
use crate::view::forms::offer::{self, OfferDraft, OfferForm, SitePick};
use crate::view::game::GameView;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{loose, quote};

pub(super) fn read(language: Language, prompt: &Prompt, typed: &str) -> Result<Command, String> {
    match (&prompt.form, prompt.next_field()) {
        (Some(OpenForm::Offer(form)), _) => at_offer(language, prompt, form, typed),
        (_, Some(field)) if !fold(typed).is_empty() => {
            Ok(Command::Open(prompt.open.with_value(field.id, field.read(language, typed)?)))
        }
        _ => Ok(Command::BACK),
    }
}

/// Enter alone goes back only while nothing has been picked, so that no work is lost by a slip.
fn at_offer(language: Language, prompt: &Prompt, form: &OfferForm, typed: &str) -> Result<Command, String> {
    let typed = &words::digits(language, typed).filter(|_| site_named(form, typed).is_none()).unwrap_or(typed.into());
    let (text, [pay, ask, to, send, back]) = (fold(&words::in_english(language, typed)), offer::WORDS);
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let (local, is_site) = (|word| words::local(language, word), site_named(form, typed).is_some());
    let draft = match first {
        _ if text == back || text.is_empty() && form.draft.is_blank() => return Ok(Command::BACK),
        "" => return Err(say!(language, offer_send_or_back, send = local(send), back = local(back))),
        _ if text == send => return Ok(Command::Submit),
        _ if !is_site && [pay, ask].contains(&first) => {
            let sum = amount(rest).ok_or_else(|| say!(language, typing_amount, word = local(first)))?;
            form.paying(usize::from(first == ask), sum.0)
        }
        _ if !is_site && first == to => form.to(partner_named(language, form, rest)?),
        _ => {
            let mut draft = form.draft.clone();
            sites_typed(language, form, typed)?.into_iter().for_each(|square| draft.toggle(square));
            draft
        }
    };
    Ok(Command::Open(prompt.open.with_draft(draft)))
}

pub(super) fn amount(text: &str) -> Option<Rupees> {
    read_amount(text, Rupees(u64::MAX)).ok()
}

/// The draft for the words after `offer`: none, a player, or a whole offer as a hint tells one.
pub fn offer_in(game: GameView, words: &str) -> Result<Option<OfferDraft>, String> {
    let (language, form) = (game.language, game.offer_form(None)?);
    let unnamed = match partner_named(language, &form, words) {
        _ if words.is_empty() => return Ok(None),
        Ok(seat) => return Ok(Some(form.to(seat))),
        Err(why) => why,
    };
    let mut rest = spaced(words);
    let partners = form.partners.iter().map(|partner| (partner.seat.index(), partner.name.as_str()));
    let to = *take_names(&mut rest, partners).first().ok_or(unnamed)?;
    let form = game.offer_form(Some(&OfferDraft { to, ..OfferDraft::default() }))?;
    let sites = form.picks().flat_map(|site| site.spellings.all().map(|name| (site.square, name)));
    let squares = take_names(&mut rest, sites);
    let sum = rest.split(' ').find_map(amount).unwrap_or_default();
    // The words do not say who pays, unless they are those of a hint or only one way makes a deal.
    let ways = [0, 1].map(|side| OfferDraft { squares: squares.clone(), ..form.paying(side, sum.0) });
    let fit = |draft: &OfferDraft| {
        let form = game.offer_form(Some(draft)).ok()?;
        Some((spaced(&game.label(form.made)).contains(&spaced(words)), form.barred.is_none()))
    };
    Ok(ways.into_iter().rev().max_by_key(fit))
}

/// With a space on either side of each word, and no commas between them.
fn spaced(text: &str) -> String {
    format!(" {} ", loose(text).replace(", ", " "))
}

/// Those that `text` names, which it then no longer does. A longer name wins over one that is part of it.
fn take_names<'a, T>(text: &mut String, items: impl Iterator<Item = (T, &'a str)>) -> Vec<T> {
    let mut items: Vec<_> = items.map(|(item, name)| (item, spaced(name))).collect();
    highest_first(&mut items, |(_, name)| name.len() as f64);
    items.retain(|(_, name)| text.find(name).map(|at| text.replace_range(at..at + name.len(), " ")).is_some());
    items.into_iter().map(|(item, _)| item).collect()
}

fn partner_named(language: Language, form: &OfferForm, typed: &str) -> Result<Seat, String> {
    let named = || form.partners.iter().map(|partner| (partner.seat, partner.name.as_str()));
    let begun: Vec<_> = named().filter(|(_, name)| loose(name).starts_with(&loose(typed))).collect();
    match (&names::matching(typed, named())[..], &begun[..]) {
        ([seat, ..], _) | ([], [(seat, _)]) => Ok(*seat),
        _ => Err(say!(language, offer_which_partner, names = language.or(named().map(|(_, name)| name)))),
    }
}

fn site_named<'a>(form: &'a OfferForm, typed: &str) -> Option<&'a SitePick> {
    Spellings::find(typed, form.picks().map(|site| (site, &site.spellings)))
}

/// One name, or several numbers, names or beginnings with commas between. Numbers need only spaces.
fn sites_typed(language: Language, form: &OfferForm, typed: &str) -> Result<Vec<u32>, String> {
    let text = fold(typed);
    let pieces: Vec<&str> = match site_named(form, typed) {
        Some(_) => vec![typed],
        None if text.contains(char::is_alphabetic) => text.split(',').collect(),
        None => text.split([',', ' ']).collect(),
    };
    let pick = |piece: &str| {
        let numbered = piece.parse().ok().and_then(|number: usize| form.picks().nth(number.checked_sub(1)?));
        let begun: Vec<_> = form.picks().filter(|site| site.spellings.begin_with(piece)).collect();
        let site = site_named(form, piece).or(numbered).or(begun.first().copied().filter(|_| begun.len() == 1));
        let site = site.ok_or_else(|| say!(language, offer_which_site, typed = quote(piece)))?;
        site.barred.clone().map_or(Ok(site.square), Err)
    };
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).map(pick).collect()
}
