//! Business before it is played: its name, its editions and its house rules.

use crate::engine::Rupees;
use crate::engine::business::keys::{COLOURS, EFFECTS, KINDS, TABLE_EFFECTS, deck_key};
use crate::engine::business::{Board, Deck, MAX_SQUARES, MIN_SQUARES, Oddity, Position, Rules};
use crate::engine::edition::{Rule, Setting, Value};
use crate::view::introduce::{Introduce, rule_words};
use crate::view::wording::language::{Language, say};

impl Introduce for Board {
    const COMMAND: &str = "Play Business: buy cities, collect rent, stay solvent";
    const EXAMPLES: &[&str] = &[
        "pasa business",
        "pasa business --player Asha --player Ravi --bot hard --shuffle",
        "pasa business --board metro --rule entry_throw=2 --rule max_rounds=30",
    ];

    fn game_name(language: Language) -> String {
        say!(language, game_business)
    }

    fn rule(language: Language, rule: Rule) -> Option<(String, String)> {
        rule_words! { language, rule;
            Rules::STARTING_CASH => rule_starting_cash, rule_starting_cash_meaning;
            Rules::SALARY => rule_salary, rule_salary_meaning;
            Rules::ENTRY_THROW => rule_entry_throw, rule_entry_throw_meaning;
            Rules::DECLINE_FINE => rule_decline_fine, rule_decline_fine_meaning;
            Rules::FINE_ON_SERVICES => rule_fine_on_services, rule_fine_on_services_meaning;
            Rules::RENT_PERCENT => rule_rent_percent, rule_rent_percent_meaning;
            Rules::HOUSE_RENT_PERCENT => rule_house_rent_percent, rule_house_rent_percent_meaning;
            Rules::HOUSE_AFTER_CROSSINGS => rule_house_after_crossings, rule_house_after_crossings_meaning;
            Rules::HOUSE_COST => rule_house_cost, rule_house_cost_meaning;
            Rules::BAIL => rule_bail, rule_bail_meaning;
            Rules::INCOME_TAX_PERCENT => rule_income_tax_percent, rule_income_tax_percent_meaning;
            Rules::SALE_PERCENT => rule_sale_percent, rule_sale_percent_meaning;
            Rules::LAST_PLAYER_STANDING => rule_last_player_standing, rule_last_player_standing_meaning;
            Rules::MAX_ROUNDS => rule_max_rounds, rule_max_rounds_meaning;
            Rules::SMALLEST_NOTE => rule_smallest_note, rule_smallest_note_meaning;
            Rules::SMALL_CHANGE => rule_small_change, rule_small_change_meaning;
            Rules::SET_SIZE => rule_set_size, rule_set_size_meaning;
            Rules::BUILD_NEEDS_SET => rule_build_needs_set, rule_build_needs_set_meaning;
            Rules::BUILD_WHEN => rule_build_when, rule_build_when_meaning;
            Rules::MORTGAGES => rule_mortgages, rule_mortgages_meaning;
            Rules::REDEEM_PERCENT => rule_redeem_percent, rule_redeem_percent_meaning;
            Rules::AUCTIONS => rule_auctions, rule_auctions_meaning;
            Rules::TRADES => rule_trades, rule_trades_meaning;
            Rules::DOUBLES => rule_doubles, rule_doubles_meaning;
            Rules::JAIL_TURNS => rule_jail_turns, rule_jail_turns_meaning;
            Rules::ENTRY_FOR_ALL => rule_entry_for_all, rule_entry_for_all_meaning;
            Rules::TAX_ONCE => rule_tax_once, rule_tax_once_meaning;
            Rules::EVEN_BUILDING => rule_even_building, rule_even_building_meaning;
            Rules::JAIL_VISITS => rule_jail_visits, rule_jail_visits_meaning;
            Rules::JAIL_DOUBLES => rule_jail_doubles, rule_jail_doubles_meaning;
            Rules::POT => rule_pot, rule_pot_meaning;
            Rules::MAX_PLAYERS => rule_max_players, rule_max_players_meaning;
        }
    }

    fn value(language: Language, setting: Setting) -> Option<String> {
        Some(match (setting.rule(), setting.value()) {
            (Rules::MAX_ROUNDS | Rules::SET_SIZE | Rules::JAIL_TURNS, Value::Count(0))
            | (Rules::DECLINE_FINE, Value::Amount(Rupees::ZERO)) => say!(language, rule_value_none),
            (Rules::ENTRY_THROW, Value::Count(2)) => say!(language, rule_value_any_throw),
            (_, Value::Word("landing")) => say!(language, rule_value_landing),
            (_, Value::Word("turn")) => say!(language, rule_value_turn),
            _ => return None,
        })
    }

    fn blurb(&self, language: Language) -> String {
        let (rules, squares) = (self.rules(), self.squares().len());
        if rules.trades || rules.set_size > 0 {
            let (set_size, rounds, plays_on) = (rules.set_size, rules.max_rounds, rules.last_player_standing);
            return say!(language, edition_blurb_boxed, squares, set_size, rounds, plays_on);
        }
        let (rent, at_once, entry_throw) = (rules.rent_percent, rules.all_start_at_once(), rules.entry_throw);
        let (fined, fine) = (rules.decline_fine > Rupees::ZERO, rules.decline_fine);
        say!(language, edition_blurb_business, squares, rent, at_once, entry_throw, fined, fine)
    }

    fn warnings(&self, language: Language) -> Vec<String> {
        self.oddities().iter().map(|odd| oddity(language, self, odd)).collect()
    }

    fn comment(&self, language: Language, key: &str) -> Option<String> {
        Some(match Deck::ALL.into_iter().find(|&deck| deck_key(deck) == key) {
            Some(deck) => {
                let is_shuffled = self.cards()[deck].is_shuffled;
                let effects = if is_shuffled { &EFFECTS } else { TABLE_EFFECTS }.join(", ");
                say!(language, edition_comment_cards, deck = super::deck(language, deck), is_shuffled, effects)
            }
            None => say!(
                language,
                edition_comment_squares,
                least = MIN_SQUARES,
                most = MAX_SQUARES,
                step = self.rules().smallest_note.value().0.to_string(),
                kinds = KINDS.map(|(key, _)| key).join(", "),
                colours = COLOURS.map(|(key, _)| key).join(", "),
            ),
        })
    }
}

fn oddity(language: Language, board: &Board, oddity: &Oddity) -> String {
    let names = |sites: &[Position]| language.and(sites.iter().map(|&site| board.name(site)));
    match oddity {
        Oddity::NoSites => say!(language, edition_no_sites),
        Oddity::NoRent(sites) => say!(language, edition_no_rent, sites = names(sites)),
        Oddity::NoSaleValue(sites) => say!(language, edition_no_sale_value, sites = names(sites)),
        Oddity::HouseAddsNoRent(sites) => say!(language, edition_house_adds_no_rent, sites = names(sites)),
        Oddity::DearerThanStartingCash(sites) => say!(language, edition_too_dear, sites = names(sites)),
        Oddity::MortgageAbovePrice(sites) => say!(language, edition_mortgage_above_price, sites = names(sites)),
        Oddity::AloneInGroup(sites) => say!(language, edition_alone_in_group, sites = names(sites)),
        Oddity::UnusedDeck(deck) => say!(language, edition_unused_deck, deck = super::deck(language, *deck)),
    }
}
