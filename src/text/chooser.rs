//! The line-by-line chooser: which game, and on what terms.

use std::path::PathBuf;
use std::sync::Arc;

use super::console::Ask;
use super::{Console, Halt};
use crate::answers::{self, Misread};
use crate::bots::Level;
use crate::dice::Dice;
use crate::edition::{self, Edition, GameKind, Rule, Setting};
use crate::names::fold;
use crate::rules::{MAX_SEATS, Rupees};
use crate::session::{self, Entrant, Keeping, Plan};
use crate::store::folder;
use crate::words::{self, Line, Tone, chooser, editions, rulebook, saves};

pub enum Chosen {
    /// With the bots that will join whoever is named.
    New(Plan, Vec<Entrant>),
    Resume(PathBuf),
    Phones,
}

#[derive(Clone)]
enum Item {
    Game(GameKind),
    Family,
    Phones,
    Continue(PathBuf),
}

pub fn choose(console: &mut Console, keeping: Keeping) -> Result<Chosen, Halt> {
    let game = |game| (format!("{}: {}", words::game(game), words::game_blurb(game)), Item::Game(game));
    let mut items = vec![game(GameKind::Race), game(GameKind::Business)];
    items.push((format!("{}: {}", chooser::FAMILY, chooser::FAMILY_BLURB), Item::Family));
    items.push((format!("{}: {}", chooser::PHONES, chooser::PHONES_BLURB), Item::Phones));
    let unfinished = session::latest_unfinished();
    let usual = unfinished.as_ref().map(|(path, _)| (chooser::CONTINUE, Item::Continue(path.clone())));
    items.extend(
        unfinished
            .map(|(path, game)| (format!("{} {}", chooser::CONTINUE, saves::summary(&game)), Item::Continue(path))),
    );

    let (edition, shuffle) = match pick(console, chooser::WELCOME, &items, usual)? {
        Item::Continue(path) => return Ok(Chosen::Resume(path)),
        Item::Phones => return Ok(Chosen::Phones),
        Item::Game(game) => (edition::classic(game), false),
        // The first seat has an edge in this edition.
        Item::Family => (edition::family(), true),
    };
    let mut terms = Terms { plan: Plan { edition, dice: Dice::new(None), shuffle, keeping }, bots: Vec::new() };
    while let Some(term) =
        pick(console, &words::title(&terms.plan.edition), &terms.items(), Some((chooser::START, None)))?
    {
        terms.change(console, term)?;
    }
    Ok(Chosen::New(terms.plan, terms.bots.into_iter().map(Entrant::Bot).collect()))
}

/// Takes an item's number or the beginning of its text. Enter alone takes the `usual` answer, if there is one.
fn pick<T: Clone>(
    console: &mut Console,
    heading: &str,
    items: &[(String, T)],
    usual: Option<(&str, T)>,
) -> Result<T, Halt> {
    let rows = items.iter().zip(1..).map(|((text, _), number)| Line::from(format!("  {number}. {text}")));
    let lines = [Tone::Heading.line(heading)].into_iter().chain(rows).collect();
    let ask = Ask { lines, cue: chooser::cue(items.len(), usual.as_ref().map(|usual| usual.0)), ..Ask::default() };
    let picked = console.ask(&ask, None, |typed| {
        let text = fold(typed);
        let named = items.iter().find(|(item, _)| text.len() > 1 && fold(item).starts_with(&text));
        match (&usual, named) {
            (Some((_, usual)), _) if text.is_empty() => Ok(Some(usual.clone())),
            _ if answers::is_quit(typed) => Ok(None),
            (_, Some((_, item))) => Ok(Some(item.clone())),
            _ => answers::number(typed, items.len()).map(|number| Some(items[number - 1].1.clone())),
        }
    })?;
    picked.ok_or(Halt::Left)
}

#[derive(Clone, Copy)]
enum Term {
    Edition,
    Bots,
    Seats,
    Dice,
    Start,
    Fine,
    Number(Rule),
}

struct Terms {
    plan: Plan,
    bots: Vec<Level>,
}

impl Terms {
    fn items(&self) -> Vec<(String, Option<Term>)> {
        let Plan { edition, dice, shuffle, .. } = &self.plan;
        let number = |rule| (rulebook::label(rule), rulebook::value(edition.setting(rule)), Term::Number(rule));
        let mut items = vec![
            (chooser::EDITION, edition.name.clone(), Term::Edition),
            (chooser::SEATS, chooser::seats(*shuffle).into(), Term::Seats),
            (chooser::DICE, chooser::dice(dice.real).into(), Term::Dice),
        ];
        match edition.board().map(|board| board.rules()) {
            None => items.push(number(Rule::Players)),
            Some(rules) => items.extend([
                (chooser::BOTS, chooser::bots(&self.bots), Term::Bots),
                (chooser::ALL_START_AT_ONCE, chooser::yes_or_no(rules.all_start_at_once()).into(), Term::Start),
                (
                    rulebook::label(Rule::DeclineFine),
                    chooser::fine(rules.decline_fine > Rupees::ZERO, rules.fine_on_services).into(),
                    Term::Fine,
                ),
                number(Rule::MaxRounds),
            ]),
        }
        items.into_iter().map(|(label, value, term)| (format!("{label:<25}{value}"), Some(term))).collect()
    }

    fn change(&mut self, console: &mut Console, term: Term) -> Result<(), Halt> {
        let edition = self.plan.edition.clone();
        match term {
            Term::Seats => self.plan.shuffle ^= true,
            Term::Dice => self.plan.dice.real ^= true,
            Term::Edition => self.plan.edition = pick_edition(console, edition)?,
            Term::Bots => {
                let level =
                    |level: Level| (format!("{}: {}", level.key(), words::level_blurb(level)), Some(Some(level)));
                let mut items: Vec<_> =
                    Level::ALL.map(level).into_iter().filter(|_| self.bots.len() < MAX_SEATS - 1).collect();
                items.push((chooser::NO_BOTS.to_owned(), Some(None)));
                match pick(console, chooser::ADD_BOT, &items, Some((chooser::BACK, None)))? {
                    Some(Some(level)) => self.bots.push(level),
                    Some(None) => self.bots.clear(),
                    None => {}
                }
            }
            Term::Start => {
                let at_once = edition.board().is_some_and(|board| board.rules().all_start_at_once());
                self.set(&[edition::starting_at_once(!at_once)]);
            }
            Term::Fine => {
                let fines = [(false, false), (true, false), (true, true)];
                let items = fines.map(|(cities, services)| {
                    (chooser::fine(cities, services).into(), edition.fining(cities, services))
                });
                self.set(&pick(
                    console,
                    rulebook::label(Rule::DeclineFine),
                    &items,
                    Some((chooser::BACK, Vec::new())),
                )?);
            }
            Term::Number(rule) => {
                let ask = Ask {
                    lines: vec![editions::rule_meaning(rule).into()],
                    cue: chooser::number_cue(rule),
                    ..Ask::default()
                };
                let setting = console.ask(&ask, None, |typed| match fold(typed).is_empty() {
                    true => Ok(edition.setting(rule)),
                    false => rule.set_to(typed).map_err(|why| Misread::Value(rule.expects(), why)),
                })?;
                self.set(&[setting]);
            }
        }
        Ok(())
    }

    fn set(&mut self, settings: &[Setting]) {
        self.plan.edition = Arc::new(self.plan.edition.with(settings).expect("none of these rules moves the goal"));
    }
}

fn pick_edition(console: &mut Console, current: Arc<Edition>) -> Result<Arc<Edition>, Halt> {
    let usable = edition::list(Some(&folder::boards())).into_iter().filter_map(|listed| listed.edition.ok());
    let items = usable.filter(|edition| edition.game() == current.game());
    let items: Vec<_> =
        items.map(|edition| (format!("{}: {}", edition.name, editions::blurb(&edition)), edition)).collect();
    pick(console, chooser::EDITION, &items, Some((chooser::BACK, current)))
}
