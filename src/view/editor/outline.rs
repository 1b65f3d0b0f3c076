//! All that the editor shows of a design: its board, its parts in lists, its mistakes, and the form that is open.

use serde::Serialize;

use super::check::{MOST_PARTS, NAME, Problem, is_blank};
use super::design::{Design, Part, Role};
use super::fields::{self, PartField};
use super::fingerprint::Fingerprint;
use crate::engine::business::Deck;
use crate::engine::business::keys::{COLOURS, KINDS};
use crate::engine::edition::Edition;
use crate::engine::names::fold;
use crate::engine::rules::BoardShape;
use crate::view::business;
use crate::view::table::Board;
use crate::view::wording::language::{Language, say};
use crate::view::{editions, game};

/// Mending these brings up the others.
const MOST_MISTAKES: usize = 5;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Editor {
    /// None while there are mistakes.
    board: Option<Board>,
    /// How many mistakes there are, or else what kind of board it is.
    status: String,
    name_problem: Option<String>,
    mistakes: Vec<ListedMistake>,
    /// What is odd about a board that can be played.
    warnings: Vec<String>,
    lists: Vec<PartList>,
    form: Option<PartForm>,
    fingerprint: Fingerprint,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedMistake {
    /// In whose form it is mended.
    part: Option<u32>,
    text: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartList {
    heading: String,
    rows: Vec<PartRow>,
    addition: Option<Addition>,
    /// Where a copy of another board may want none of them.
    clearing: Option<Removal>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Removal {
    label: String,
    parts: Vec<u32>,
    /// What is said once they have gone.
    notice: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Addition {
    label: String,
    part: Part,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartRow {
    id: u32,
    title: String,
    detail: String,
    /// As a square's, for its colour.
    kind: &'static str,
    colour: Option<&'static str>,
    has_problem: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartForm {
    row: PartRow,
    /// Whether it is laid out as a title card, under its first field.
    is_card: bool,
    fields: Vec<PartField>,
    removal: Option<Removal>,
    /// One more of its kind, to go after it.
    sequel: Option<Addition>,
    /// The parts with which it can change places.
    earlier: Option<u32>,
    later: Option<u32>,
}

struct Reading<'a> {
    language: Language,
    design: &'a Design,
    edition: Option<&'a Edition>,
    problems: &'a [Problem],
}

impl Editor {
    /// With the form of the part that is `open`, if one is.
    pub fn of(language: Language, design: &Design, open: Option<u32>) -> Self {
        let checked = design.check(language);
        let (edition, problems) = (checked.as_ref().ok(), checked.as_ref().err().map_or(&[][..], Vec::as_slice));
        let design = &Design { parts: design.parts.iter().take(MOST_PARTS).cloned().collect(), ..design.clone() };
        let reading = Reading { language, design, edition, problems };
        Self {
            board: edition.map(|edition| game::board(language, edition)),
            status: match edition {
                Some(edition) => say!(language, editor_playable, blurb = editions::blurb(language, edition)),
                None => say!(language, editor_mistakes, count = problems.len()),
            },
            name_problem: problems.iter().find(|problem| problem.place == NAME).map(|problem| problem.text.clone()),
            mistakes: (problems.iter().filter(|problem| problem.place != NAME).take(MOST_MISTAKES))
                .map(|problem| reading.mistake(problem))
                .collect(),
            warnings: edition.map(|edition| editions::warnings(language, edition)).unwrap_or_default(),
            lists: reading.lists(),
            form: design.parts.iter().find(|part| Some(part.id) == open).map(|part| reading.form(part)),
            fingerprint: edition.map_or_else(|| Fingerprint::as_typed(design), Fingerprint::of),
        }
    }
}

impl Reading<'_> {
    fn mistake(&self, Problem { place: (id, _), text }: &Problem) -> ListedMistake {
        let part = self.design.parts.iter().find(|part| Some(part.id) == *id);
        let text = part.map_or_else(|| text.clone(), |part| format!("{}: {text}", self.row(part).title));
        ListedMistake { part: *id, text }
    }

    fn lists(&self) -> Vec<PartList> {
        let language = self.language;
        let list = |role, heading, addition| PartList {
            heading,
            rows: self.design.all(role).map(|part| self.row(part)).collect(),
            addition,
            clearing: self.clearing(role),
        };
        let mut lists = match self.design.shape() {
            None => Vec::new(),
            Some(BoardShape::Track) => {
                vec![list(
                    Role::Jump,
                    say!(language, editor_jumps),
                    self.addition(say!(language, editor_add_jump), Role::Jump),
                )]
            }
            Some(BoardShape::Ring) => {
                let addition = self.addition(say!(language, editor_add_square), Role::Square);
                let decks = Deck::ALL.map(|deck| self.deck(deck));
                [list(Role::Square, say!(language, editor_squares), addition)].into_iter().chain(decks).collect()
            }
        };
        lists.push(list(Role::Rules, say!(language, setup_house_rules), None));
        lists
    }

    /// The first card that is added to a table by totals puts a shuffled deck in its place, and the table comes back
    /// when the last has gone.
    fn deck(&self, deck: Deck) -> PartList {
        let (language, cards, is_shuffled) = (self.language, self.design.cards(deck), self.design.is_shuffled(deck));
        let clearing = is_shuffled.then(|| Removal {
            label: say!(language, editor_clear_cards),
            notice: say!(language, editor_cleared_cards),
            parts: cards.clone().map(|card| card.id).collect(),
        });
        PartList {
            heading: business::deck(language, deck),
            addition: self.addition(say!(language, editor_add_card, is_shuffled), Role::of(deck)),
            rows: cards.map(|card| self.row(card)).collect(),
            clearing,
        }
    }

    fn addition(&self, label: String, role: Role) -> Option<Addition> {
        let city = || [("name", self.new_city()), ("kind", "city".to_owned()), ("price", "2000".to_owned())];
        let values =
            (role == Role::Square).then(city).into_iter().flatten().map(|(key, value)| (key.to_owned(), value));
        Some(Addition { label, part: Part { id: self.design.unused_id(), role, values: values.collect() } })
    }

    /// It is numbered as the last square of the ring, or by the next number that no name has.
    fn new_city(&self) -> String {
        let squares = self.design.all(Role::Square);
        let mut names = (squares.clone().count() + 1..).map(|number| say!(self.language, editor_new_city, number));
        let is_free = |name: &String| squares.clone().all(|square| fold(square.get("name")) != fold(name));
        names.find(is_free).expect("there are more numbers than squares")
    }

    fn clearing(&self, role: Role) -> Option<Removal> {
        let parts: Vec<u32> = self.design.all(role).map(|part| part.id).collect();
        (role == Role::Jump && parts.len() > 1).then(|| Removal {
            label: say!(self.language, editor_clear_jumps),
            notice: say!(self.language, editor_cleared_jumps, count = parts.len()),
            parts,
        })
    }

    fn row(&self, part: &Part) -> PartRow {
        let language = self.language;
        let or_gap = |key| if is_blank(part.get(key)) { "…" } else { part.get(key) };
        let card = |deck, kind| {
            let (number, deck) = (
                self.design.cards(deck).take_while(|card| card.id != part.id).count() + 1,
                business::deck(language, deck),
            );
            let title = match part.is_shuffled() {
                true => say!(language, editor_shuffled_card, deck, number),
                false => say!(language, editor_card, deck, total = part.get("total")),
            };
            (title, part.get("text").to_owned(), kind)
        };
        let (title, detail, kind) = match part.role {
            Role::Rules => (say!(language, setup_house_rules), String::new(), "free"),
            Role::Chance => card(Deck::Chance, "chance"),
            Role::Chest => card(Deck::Chest, "chest"),
            Role::Jump => (format!("{} → {}", or_gap("from"), or_gap("leads_to")), String::new(), "free"),
            Role::Square => {
                let kind = KINDS.iter().map(|known| known.0).find(|&kind| kind == part.get("kind")).unwrap_or("free");
                let position = self.design.all(Role::Square).take_while(|square| square.id != part.id).count();
                (format!("{position} · {}", or_gap("name")), say!(language, editor_kind, kind), kind)
            }
        };
        let colour = COLOURS.iter().map(|known| known.0).find(|&colour| kind == "city" && colour == part.get("colour"));
        let has_problem = self.problems.iter().any(|problem| problem.place.0 == Some(part.id));
        PartRow { id: part.id, title, detail, kind, colour, has_problem }
    }

    /// The first square stays where it is.
    fn form(&self, part: &Part) -> PartForm {
        let movable: Vec<u32> = self.design.all(Role::Square).skip(1).map(|square| square.id).collect();
        let place = movable.iter().position(|&id| id == part.id);
        let row = self.row(part);
        let is_shuffled = matches!(part.role, Role::Chance | Role::Chest) && part.is_shuffled();
        let sequel = match part.role {
            Role::Square => self.addition(say!(self.language, editor_add_after), part.role),
            _ if is_shuffled => self.addition(say!(self.language, editor_next_card), part.role),
            _ => None,
        };
        let removal = (place.is_some() || part.role == Role::Jump || is_shuffled).then(|| Removal {
            label: say!(self.language, editor_remove),
            parts: vec![part.id],
            notice: say!(self.language, editor_removed, part = row.title),
        });
        PartForm {
            row,
            is_card: part.role == Role::Square,
            fields: fields::of(self.language, self.design, part, self.edition, self.problems),
            removal,
            sequel,
            earlier: place.and_then(|place| movable.get(place.checked_sub(1)?).copied()),
            later: place.and_then(|place| movable.get(place + 1).copied()),
        }
    }
}
