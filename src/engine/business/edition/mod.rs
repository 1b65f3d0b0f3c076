//! What an edition of Business holds: its house rules, squares and cards.

pub mod keys;
mod read;
mod write;

use super::layout::rules::PlayerLimit;
use super::{Board, BuildWhen, Deck, MAX_CARD_TEXT, MAX_JAIL_TURNS, MAX_SQUARES, Misfit, Rules, Title};
use crate::engine::edition::document::{Reader, TomlTable};
use crate::engine::edition::{Choices, Tempo, house_rules, words};
use crate::engine::edition::{Expected, Fault, Field, File, GameLayout, Given, Part, Setting, Unplayable, Value};
use crate::engine::{MAX_SEATS, MIN_SEATS, Note, Revision, Rupees};

const PERCENT: Expected = Expected::Percent { most: 1000 };
const NOTES: [Value; 5] = [
    Value::Note(Note::Hundred),
    Value::Note(Note::Fifty),
    Value::Note(Note::Ten),
    Value::Note(Note::Five),
    Value::Note(Note::One),
];

words!(BuildWhen { Landing: "landing", Turn: "turn" });

impl Field for PlayerLimit {
    fn get(&self, expected: Expected) -> Value {
        self.0.get(expected)
    }

    fn set(&mut self, value: Value) {
        self.0.set(value);
    }
}

house_rules! {
    Rules of Business;
    STARTING_CASH: starting_cash, Starting, Expected::Amount;
    SALARY: salary, Money, Expected::Amount;
    ENTRY_THROW: entry_throw, Starting, Expected::Count { least: 2, most: 12 };
    DECLINE_FINE: decline_fine, Buying, Expected::Amount;
    FINE_ON_SERVICES: fine_on_services, Buying, Expected::Switch;
    RENT_PERCENT: rent_percent, RentAndHouses, PERCENT;
    HOUSE_RENT_PERCENT: house_rent_percent, RentAndHouses, PERCENT;
    HOUSE_AFTER_CROSSINGS: house_after_crossings, RentAndHouses, Expected::Count { least: 0, most: 100_000 };
    HOUSE_COST: house_cost, RentAndHouses, Expected::Amount;
    BAIL: bail, DiceAndJail, Expected::Amount;
    INCOME_TAX_PERCENT: income_tax_percent, Money, PERCENT;
    SALE_PERCENT: sale_percent, Buying, Expected::Percent { most: 100 };
    LAST_PLAYER_STANDING: last_player_standing, Ending, Expected::Switch;
    // The longest game still fits in a save.
    MAX_ROUNDS: max_rounds, Ending, Expected::Count { least: 0, most: 100_000 };
    SMALLEST_NOTE: smallest_note, Money, Expected::OneOf(&NOTES);
    SMALL_CHANGE: small_change, Starting, Expected::Switch;
    SET_SIZE: set_size, RentAndHouses, Expected::Count { least: 0, most: MAX_SQUARES as u32 };
    BUILD_NEEDS_SET: build_needs_set, RentAndHouses, Expected::Switch;
    BUILD_WHEN: build_when, RentAndHouses, BuildWhen::WORDS;
    MORTGAGES: mortgages, Buying, Expected::Switch;
    REDEEM_PERCENT: redeem_percent, Buying, PERCENT;
    AUCTIONS: auctions, Buying, Expected::Switch;
    TRADES: trades, Buying, Expected::Switch;
    DOUBLES: doubles, DiceAndJail, Expected::Switch;
    JAIL_TURNS: jail_turns, DiceAndJail, Expected::Count { least: 0, most: MAX_JAIL_TURNS };
    ENTRY_FOR_ALL: entry_for_all, Starting, Expected::Switch;
    TAX_ONCE: tax_once, Money, Expected::Switch;
    EVEN_BUILDING: even_building, RentAndHouses, Expected::Switch;
    JAIL_VISITS: jail_visits, DiceAndJail, Expected::Switch;
    JAIL_DOUBLES: jail_doubles, DiceAndJail, Expected::Switch;
    POT: pot, Money, Expected::Switch;
    MAX_PLAYERS: max_players, Starting, Expected::Count { least: MIN_SEATS as u32, most: MAX_SEATS as u32 };
}

impl GameLayout for Board {
    type HouseRules = Rules;

    const BUILT_IN: &[File] = &[
        File { name: "classic", rank: 40, text: include_str!("../../../../boards/business/classic.toml") },
        File { name: "family", rank: 30, text: include_str!("../../../../boards/business/family.toml") },
        File { name: "metro", rank: 60, text: include_str!("../../../../boards/business/metro.toml") },
        File { name: "evening", rank: 50, text: include_str!("../../../../boards/business/evening.toml") },
        File { name: "boxed", rank: 70, text: include_str!("../../../../boards/business/boxed.toml") },
        File { name: "metro-boxed", rank: 65, text: include_str!("../../../../boards/business/metro-boxed.toml") },
    ];

    fn house_rules(&self) -> Rules {
        *self.rules()
    }

    fn with(&self, rules: Rules, changed: &[Setting]) -> Result<Self, Unplayable> {
        self.with_rules(rules).map_err(|misfit| match misfit {
            Misfit::NoSets => Unplayable::NoSets,
            Misfit::NoJailTurns => Unplayable::NoJailTurns,
            Misfit::NoFreeSquare => Unplayable::NoFreeSquare,
            Misfit::NotInNotes(amount) => {
                let setting = changed.iter().find(|setting| setting.value() == Value::Amount(amount));
                Unplayable::NotInNotes {
                    rule: setting.map(|setting| setting.rule()),
                    amount,
                    note: rules.smallest_note,
                }
            }
        })
    }

    fn read(reader: &mut Reader, root: &mut TomlTable, given: Given<Self>) -> Option<Self> {
        let Given { rules, nodes, base, .. } = given;
        reader.smallest_note = rules.smallest_note;
        for (_, node) in nodes.iter().filter(|(rule, _)| rule.expects() == Expected::Amount) {
            reader.amount(node);
        }
        let (fault, culprits) = match read::board(reader, root, rules, base)? {
            Ok(board) => return Some(board),
            Err(Misfit::NoSets) => (Fault::NoSets, &[Rules::BUILD_NEEDS_SET, Rules::SET_SIZE][..]),
            Err(Misfit::NoJailTurns) => (Fault::NoJailTurns, &[Rules::JAIL_DOUBLES, Rules::JAIL_TURNS][..]),
            Err(Misfit::NoFreeSquare) => (Fault::NoFreeSquare, &[Rules::POT][..]),
            Err(Misfit::NotInNotes(odd)) => {
                (Fault::InheritedAmount(odd, rules.smallest_note), &[Rules::SMALLEST_NOTE][..])
            }
        };
        let culprit = nodes.iter().find(|(rule, _)| culprits.contains(rule));
        reader.note(culprit.map_or(root.span.clone(), |(_, node)| node.span()), fault);
        None
    }

    fn write(&self) -> Vec<Part> {
        let decks = Deck::ALL.into_iter().filter_map(|deck| write::deck(self, deck));
        [Part::List("squares", write::squares(self))].into_iter().chain(decks).collect()
    }

    fn square_names(&self) -> Vec<&str> {
        self.squares().iter().map(|square| square.name.as_str()).collect()
    }

    fn other_texts(&self) -> Vec<(&str, usize)> {
        self.cards().all().map(|card| (card.text.as_str(), MAX_CARD_TEXT)).collect()
    }

    fn has_board_of(&self, other: &Self) -> bool {
        (self.squares(), self.cards()) == (other.squares(), other.cards())
    }

    fn as_in(&self, revision: Revision) -> Option<Self> {
        let before = Rules { placing_detains: true, ..*self.rules() };
        (revision < Revision::PLACING_FREES).then(|| self.with_rules(before).expect("it changes no amount and no set"))
    }

    fn tempo(&self) -> Tempo {
        let rules = self.rules();
        Tempo {
            choices: if rules.is_plain() { Choices::Few } else { Choices::Many },
            throws_a_turn: rules.throws_a_turn(),
            round_limit: Some((Rules::MAX_ROUNDS, rules.max_rounds)),
        }
    }

    /// The first player is the first to reach each site. That is an edge where sites earn their price back: in sets, or
    /// by rents of more than 15% of it.
    fn favours_first_seat(&self) -> bool {
        let total = |figure: fn(&Title) -> Rupees| self.sites().map(|site| figure(self.title(site)).0).sum::<u64>();
        self.rules().set_size > 0 || 100 * total(|title| title.rent(0, false)) > 15 * total(|title| title.price)
    }
}
