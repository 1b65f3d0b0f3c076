//! A board that is being edited. Browsers keep these, so the types and their keys are a stored format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::engine::Throw;
use crate::engine::business::Deck;
use crate::engine::business::keys::{EFFECTS, EVENT_EFFECTS, deck_key};
use crate::engine::edition::{Edition, GameKind, Rule, Translations};
use crate::engine::names;
use crate::engine::rules::BoardShape;
use crate::view::editions;
use crate::view::wording::language::Language;
use crate::view::wording::local_names::LocalNames;

pub(super) const HOUSE_RENTS: [&str; 4] = ["house_rent_1", "house_rent_2", "house_rent_3", "house_rent_4"];
/// The keys whose value is the id of a square, so that it can be renamed and moved.
pub(super) const REFERENCES: [&str; 2] = ["to", "pair"];

const TEXTS: [&str; 2] = ["name", "text"];

/// It need not be playable, or even make sense.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Design {
    pub game: String,
    pub name: String,
    /// The squares among them are in the order of the ring.
    pub parts: Vec<Part>,
    /// As they came with its edition. One counts for as long as the board has its text.
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Translations>", optional))]
    pub translations: Translations,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    pub id: u32,
    pub role: Role,
    /// As they were typed. Those that its kind has no use for are kept, in case that changes back.
    pub values: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Rules,
    Square,
    Chance,
    Chest,
    Jump,
}

impl Role {
    pub(super) fn of(deck: Deck) -> Self {
        match deck {
            Deck::Chance => Self::Chance,
            Deck::Chest => Self::Chest,
        }
    }
}

impl Design {
    /// Each square's id is its position.
    pub fn of(edition: &Edition) -> Self {
        let (file, blank) = (editions::json(edition), Map::new());
        let squares = file["squares"].as_array().map_or(&[][..], Vec::as_slice);
        let values = |table: &Value| flattened(table.as_object().unwrap_or(&blank), squares);
        let mut parts: Vec<_> = squares.iter().map(|square| (Role::Square, values(square))).collect();
        for deck in Deck::ALL.into_iter().filter(|_| edition.board().is_some()) {
            parts.extend(Throw::TOTALS.map(|total| total.to_string()).map(|total| {
                let mut card = values(&file[deck_key(deck)][&total]);
                card.insert("total".to_owned(), total);
                (Role::of(deck), card)
            }));
        }
        parts.extend(file["jumps"].as_object().into_iter().flatten().map(|(from, to)| {
            (Role::Jump, BTreeMap::from([("from".to_owned(), from.clone()), ("leads_to".to_owned(), to.to_string())]))
        }));
        parts.push((Role::Rules, values(&file["rules"])));
        let parts = parts.into_iter().zip(0..).map(|((role, values), id)| Part { id, role, values });
        let (game, translations) = (edition.game().key().to_owned(), edition.translations.clone());
        Self { game, name: edition.name.clone(), parts: parts.collect(), translations }
    }

    /// A built-in edition with its squares and cards in this language. Readers of English still see them in that.
    pub fn in_language(language: Language, edition: &Edition) -> Self {
        let (mut design, names) = (Self::of(edition), LocalNames::new(language, edition));
        let values = design.parts.iter_mut().flat_map(|part| &mut part.values);
        for (_, text) in values.filter(|(key, _)| TEXTS.contains(&key.as_str())) {
            let local = names.text(text).to_owned();
            if local != *text {
                let english = design.translations.entry(Language::ENGLISH.tag().to_owned()).or_default();
                english.insert(local.clone(), std::mem::replace(text, local));
            }
        }
        design
    }

    /// Its name, and those of its squares and cards.
    pub(super) fn texts(&self) -> BTreeSet<&str> {
        let texts = self.parts.iter().flat_map(|part| TEXTS.map(|key| part.get(key)));
        texts.chain([self.name.as_str()]).map(names::trim).collect()
    }

    pub(super) fn game(&self) -> GameKind {
        GameKind::named(&self.game).unwrap_or(GameKind::ALL[0])
    }

    /// None for a game that the editor cannot edit.
    pub fn shape(&self) -> Option<BoardShape> {
        self.game().has().editor
    }

    pub(super) fn all(&self, role: Role) -> impl Iterator<Item = &Part> + Clone {
        self.parts.iter().filter(move |part| part.role == role)
    }

    /// A part's value, with the name of the square in place of a reference. Empty if there is none.
    pub(super) fn written<'a>(&'a self, part: &'a Part, key: &str) -> &'a str {
        match (REFERENCES.contains(&key), part.get(key).parse()) {
            (false, _) => part.get(key),
            (true, id) => {
                self.all(Role::Square).find(|square| Ok(square.id) == id).map_or("", |square| square.get("name"))
            }
        }
    }

    /// One that no part has, and that none still refers to.
    pub(super) fn unused_id(&self) -> u32 {
        let referred = self.parts.iter().flat_map(|part| REFERENCES.map(|key| part.get(key).parse().ok()));
        self.parts.iter().map(|part| part.id).chain(referred.flatten()).max().map_or(0, |id| id.wrapping_add(1))
    }

    /// The keys that count for a part as it stands, in the order of its form.
    pub(super) fn keys(&self, part: &Part) -> Vec<&'static str> {
        let effect: &[_] = match part.effect() {
            None => &["effect"],
            Some("go_to") => &["effect", "to", "via_start"],
            Some("move") => &["effect", "steps"],
            Some("pay_per_site") => &["effect", "amount", "at_most"],
            Some("pay_per_house") => &["effect", "amount", "per_hotel", "at_most"],
            Some(_) => &["effect", "amount"],
        };
        let figures = match part.get("kind") {
            "city" => {
                [&["price", "rent"], &HOUSE_RENTS[..], &["hotel_rent", "house_cost", "mortgage", "colour"]].concat()
            }
            "service" if self.written(part, "pair").is_empty() => {
                vec!["price", "rent", "times_dice", "pair", "mortgage"]
            }
            "service" => vec!["price", "rent", "times_dice", "pair", "pair_rent", "mortgage"],
            "fee" | "rest" => vec!["amount"],
            "go_to" => vec!["to"],
            "event" => effect.to_vec(),
            _ => Vec::new(),
        };
        match part.role {
            Role::Rules => Rule::of(self.game()).map(Rule::key).collect(),
            Role::Square => [&["name", "kind"], &figures[..]].concat(),
            Role::Chance | Role::Chest => [&["text"], effect].concat(),
            Role::Jump => vec!["from", "leads_to"],
        }
    }
}

impl Part {
    pub(super) fn get(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// Those that it could have.
    pub(super) fn effects(&self) -> &'static [&'static str] {
        match self.role {
            Role::Chance | Role::Chest => &EFFECTS,
            Role::Square if self.get("kind") == "event" => EVENT_EFFECTS,
            _ => &[],
        }
    }

    pub(super) fn effect(&self) -> Option<&'static str> {
        self.effects().iter().copied().find(|&effect| effect == self.get("effect"))
    }
}

/// The key of the field that holds an effect's figure. In a file, the effect itself is the key.
pub(super) fn figure_of(effect: &str) -> &'static str {
    match effect {
        "go_to" => "to",
        "move" => "steps",
        _ => "amount",
    }
}

/// A table of an edition's file, as the values of a form.
fn flattened(table: &Map<String, Value>, squares: &[Value]) -> BTreeMap<String, String> {
    let mut values = BTreeMap::new();
    for (key, value) in table {
        let is_effect = EFFECTS.contains(&key.as_str());
        let field = if is_effect { figure_of(key) } else { key };
        // A pair is looked for only among the services.
        let is_meant = |square: &Value| square["name"] == *value && (field != "pair" || square["kind"] == "service");
        let text = match value {
            Value::Array(rents) => {
                values.extend(HOUSE_RENTS.map(String::from).into_iter().zip(rents.iter().map(Value::to_string)));
                continue;
            }
            _ if REFERENCES.contains(&field) => squares.iter().position(is_meant).unwrap_or_default().to_string(),
            Value::String(text) => text.clone(),
            _ => value.to_string(),
        };
        values.insert(field.to_owned(), text);
        values.extend(is_effect.then(|| ("effect".to_owned(), key.clone())));
    }
    values
}
