//! The line-by-line chooser: which game, and on what terms.

use super::console::{Ask, Console, Halt};
use crate::engine::names::fold;
use crate::host::files::saves::Keeping;
use crate::host::files::unfinished::Unfinished;
use crate::host::plan::{self, Destination, Plan};
use crate::play::draft::Draft;
use crate::play::player::Player;
use crate::view::conversation::prompt;
use crate::view::draw::Columns;
use crate::view::forms::field::{FormField, Input};
use crate::view::forms::form::{self, Form};
use crate::view::wording::language::say;
use crate::view::wording::text::{Fact, Line, Tone};
use crate::view::wording::titles;
use crate::view::{draw, typing};

pub enum Chosen {
    New(Plan),
    Unfinished(Box<Unfinished>),
    Phones,
}

/// Numbered items, under headings.
type List = [(String, Vec<String>)];

pub fn choose(console: &mut Console, keeping: Keeping) -> Result<Chosen, Halt> {
    let (language, mut starts) = (console.language, plan::starts(console.language));
    let items = starts.iter().map(|start| format!("{}: {}", start.title, start.blurb)).collect();
    let usual = starts.last().filter(|start| matches!(start.leads_to, Destination::Unfinished(_)));
    let usual = usual.map(|start| start.title.to_lowercase());
    let picked = pick(console, &[(say!(language, start_welcome), items)], usual)?;
    match starts.swap_remove(picked.unwrap_or(starts.len() - 1)).leads_to {
        Destination::Unfinished(game) => Ok(Chosen::Unfinished(game)),
        Destination::Phones => Ok(Chosen::Phones),
        Destination::New(offer) => {
            let mut plan = Plan::chosen(offer, keeping).with_all_editions();
            fill_in(console, &mut plan.draft).map(|()| Chosen::New(plan))
        }
    }
}

fn fill_in(console: &mut Console, draft: &mut Draft) -> Result<(), Halt> {
    let language = console.language;
    loop {
        let fields = Form::of(language, draft).game;
        let changed =
            form::changed_rules(language, draft).into_iter().map(|rule| format!("{}: {}", rule.label, rule.value));
        let changed = changed.reduce(|all, next| format!("{all}; {next}"));
        let bots = draft.players().iter().map(|bot| titles::player(language, bot));
        let bots = if draft.players().is_empty() { say!(language, setup_bot_if_alone) } else { language.and(bots) };

        let mut rows: Vec<Fact> = fields.iter().map(fact).collect();
        rows.push(Fact::new(
            say!(language, setup_house_rules),
            changed.unwrap_or(say!(language, setup_rules_unchanged)),
        ));
        rows.extend(
            (!draft.edition().game().has().bots.is_empty()).then(|| Fact::new(say!(language, setup_bots), bots)),
        );
        let list = [(titles::edition(language, draft.edition()), aligned(&rows, &rows))];
        match pick(console, &list, Some(say!(language, setup_start)))? {
            None => return Ok(()),
            Some(row) if row < fields.len() => change(console, draft, &fields[row])?,
            Some(row) if row == fields.len() => change_house_rules(console, draft)?,
            Some(_) => change_bots(console, draft)?,
        }
    }
}

fn change_house_rules(console: &mut Console, draft: &mut Draft) -> Result<(), Halt> {
    loop {
        let groups = Form::of(console.language, draft).house_rules;
        let fields: Vec<&FormField> = groups.iter().flat_map(|group| &group.fields).collect();
        let all: Vec<Fact> = fields.iter().copied().map(fact).collect();
        let rows = |fields: &[FormField]| aligned(&fields.iter().map(fact).collect::<Vec<_>>(), &all);
        let list: Vec<_> = groups.iter().map(|group| (group.heading.clone(), rows(&group.fields))).collect();
        let Some(row) = pick(console, &list, Some(say!(console.language, setup_go_back)))? else { return Ok(()) };
        change(console, draft, fields[row])?;
    }
}

fn change(console: &mut Console, draft: &mut Draft, field: &FormField) -> Result<(), Halt> {
    let language = console.language;
    let mut set = |value: &str| form::set(language, draft, field, value);
    let value = match &field.input {
        Input::Switch => field.neighbour(true),
        Input::Number { .. } | Input::Text => {
            let usual = say!(language, setup_no_change);
            let cue = prompt::cue(language, &field.label, Some(&usual));
            let ask = Ask { lines: field.help.iter().map(Line::from).collect(), cue, ..Ask::default() };
            return console.ask(&ask, |typed| if typing::is_usual(typed, &usual) { Ok(()) } else { set(typed) });
        }
        Input::OneOf { values } => {
            let items = values.iter().map(|named| match &named.help {
                Some(help) => format!("{}: {help}", named.label),
                None => named.label.clone(),
            });
            let picked = pick(console, &[(field.label.clone(), items.collect())], Some(say!(language, setup_go_back)))?;
            picked.map_or(&field.value, |row| &values[row].value).clone()
        }
    };
    Ok(set(&value).or_else(|why| console.error(&why))?)
}

fn change_bots(console: &mut Console, draft: &mut Draft) -> Result<(), Halt> {
    let language = console.language;
    // A seat is kept for whoever is choosing.
    let levels = if *draft.people_wanted().end() > 1 { draft.bots_on_offer() } else { &[] };
    let items =
        levels.iter().map(|&level| titles::bot(language, level)).map(|(name, plays)| format!("{name}: {plays}"));
    let list = [(say!(language, setup_add_bot), items.chain([say!(language, setup_remove_bots)]).collect())];
    match pick(console, &list, Some(say!(language, setup_go_back)))?.map(|row| levels.get(row)) {
        Some(Some(&level)) => draft.seat(Player::bot(level)).expect("this bot is on offer"),
        Some(None) => draft.unseat_all(),
        None => {}
    }
    Ok(())
}

fn fact(field: &FormField) -> Fact {
    Fact::new(field.label.clone(), &field.shown)
}

/// With each value in the column that suits `all` the rows.
fn aligned(rows: &[Fact], all: &[Fact]) -> Vec<String> {
    let widest = all.iter().map(|row| row.label.columns()).max().unwrap_or(0);
    rows.iter().map(|row| format!("{}  {}", draw::fit(&row.label, widest), row.value)).collect()
}

/// Takes an item's number or the beginning of its text. Enter alone gives none, if there is a `usual` answer for it.
fn pick(console: &mut Console, list: &List, usual: Option<String>) -> Result<Option<usize>, Halt> {
    let (language, items) = (console.language, list.iter().flat_map(|(_, items)| items).collect::<Vec<_>>());
    let (mut lines, mut numbers, digits) = (Vec::new(), 1.., items.len().to_string().len());
    for (heading, items) in list {
        lines.push(Tone::Heading.line(heading));
        lines.extend(
            items.iter().zip(&mut numbers).map(|(item, number)| Line::from(format!("  {number:>digits$}. {item}"))),
        );
    }
    let cue = prompt::cue(language, &say!(language, cue_numbers, most = items.len()), usual.as_deref());
    let picked = console.ask(&Ask { lines, cue, ..Ask::default() }, |typed| {
        let text = fold(typed);
        let beginning = |text: &str| items.iter().position(|item| text.len() > 1 && fold(item).starts_with(text));
        // A whole title wins over the beginning of a longer one.
        match beginning(&format!("{text}:")).or(beginning(&text)) {
            _ if usual.as_ref().is_some_and(|usual| typing::is_usual(typed, usual)) => Ok(Ok(None)),
            _ if typing::is_quit(language, typed) => Ok(Err(Halt::Left)),
            Some(named) => Ok(Ok(Some(named))),
            None => typing::number(language, typed, items.len()).map(|number| Ok(Some(number - 1))),
        }
    });
    picked?
}
