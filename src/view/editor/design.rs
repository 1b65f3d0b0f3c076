//! A board that is being edited. Browsers keep these, so the types and their keys are a stored format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::engine::Throw;
use crate::engine::business::keys::{EFFECTS, EVENT_EFFECTS, TABLE_EFFECTS, deck_key};
use crate::engine::business::{Deck, MAX_GROUP_RENTS};
use crate::engine::edition::{Edition, GameKind, Rule, Translations};
use crate::engine::names;
use crate::engine::rules::BoardShape;
use crate::view::editions;
use crate::view::wording::language::Language;
use crate::view::wording::local_names::LocalNames;

pub(super) const HOUSE_RENTS: [&str; 4] = ["house_rent_1", "house_rent_2", "house_rent_3", "house_rent_4"];
pub(super) const GROUP_RENTS: [&str; MAX_GROUP_RENTS] =
    ["group_rent_2", "group_rent_3", "group_rent_4", "group_rent_5", "group_rent_6", "group_rent_7", "group_rent_8"];
/// The keys that are lists in a file, each with the fields of its amounts.
pub(super) const LISTS: [(&str, &[&str]); 2] = [("house_rents", &HOUSE_RENTS), ("group_rents", &GROUP_RENTS)];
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
            parts.extend(
                file[deck_key(deck)].as_array().into_iter().flatten().map(|card| (Role::of(deck), values(card))),
            );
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

    /// The cards of a deck that count: those of a shuffled one if it has any, and else one for each total.
    pub(super) fn cards(&self, deck: Deck) -> impl Iterator<Item = &Part> + Clone {
        let is_shuffled = self.is_shuffled(deck);
        self.all(Role::of(deck)).filter(move |card| card.is_shuffled() == is_shuffled)
    }

    pub(super) fn is_shuffled(&self, deck: Deck) -> bool {
        self.all(Role::of(deck)).any(Part::is_shuffled)
    }

    /// The services in the group with this name.
    pub(super) fn group<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Part> {
        let is_in = move |square: &&Part| names::fold_strictly(square.get("group")) == names::fold_strictly(name);
        self.all(Role::Square).filter(|square| square.get("kind") == "service").filter(is_in)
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
            Some("go_to") if part.get("via_start") == "true" => &["effect", "to", "via_start"],
            Some("go_to") if part.get("forward") == "true" => &["effect", "to", "forward"],
            Some("go_to") => &["effect", "to", "forward", "via_start"],
            Some("go_to_nearest") => &["effect", "nearest", "rent_times"],
            Some("jail_free") => &["effect"],
            Some("move") => &["effect", "steps"],
            Some("pay_per_site") => &["effect", "amount", "at_most"],
            Some("pay_per_house") => &["effect", "amount", "per_hotel", "at_most"],
            Some(_) => &["effect", "amount"],
        };
        let figures = match part.get("kind") {
            "city" => {
                [&["price", "rent"], &HOUSE_RENTS[..], &["hotel_rent", "house_cost", "mortgage", "colour"]].concat()
            }
            "service" => [&["price", "rent", "times_dice"], &self.company_keys(part)[..], &["mortgage"]].concat(),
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

    /// Those for a service's pair or its group, or while it has neither, for both. A group has a rent for each number
    /// of its services.
    fn company_keys(&self, service: &Part) -> Vec<&'static str> {
        if !self.written(service, "pair").is_empty() {
            return vec!["pair", "pair_rent"];
        }
        if names::trim(service.get("group")).is_empty() {
            return vec!["pair", "group"];
        }
        let given = GROUP_RENTS.iter().rposition(|key| !service.get(key).is_empty()).map_or(1, |last| last + 1);
        let wanted = given.max(self.group(service.get("group")).count().saturating_sub(1));
        ["group"].into_iter().chain(GROUP_RENTS.into_iter().take(wanted)).collect()
    }
}

impl Part {
    pub(super) fn get(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// For a card: whether it is one of a shuffled deck, which no total picks.
    pub(super) fn is_shuffled(&self) -> bool {
        !self.values.contains_key("total")
    }

    /// Those that it could have.
    pub(super) fn effects(&self) -> &'static [&'static str] {
        match self.role {
            Role::Chance | Role::Chest if self.is_shuffled() => &EFFECTS,
            Role::Chance | Role::Chest => TABLE_EFFECTS,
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
        "go_to_nearest" => "nearest",
        "jail_free" => "effect",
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
                let fields = LISTS.iter().filter(|(list, _)| list == key).flat_map(|(_, fields)| *fields);
                values.extend(fields.map(|field| field.to_string()).zip(rents.iter().map(Value::to_string)));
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
