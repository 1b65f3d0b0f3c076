//! Setting a game up. Every chooser, a room's lobby and the flags fill in a [`Draft`], which alone says what goes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::player::{Player, told_apart};
use crate::engine::dice::Dice;
use crate::engine::edition::{BUILT_IN, BadValue, BuiltIn, Edition, Expected, Rule, Setting, Unplayable, Value};
use crate::engine::order::lowest_first;
use crate::engine::rules::Features;
use crate::engine::{Level, MAX_SEATS, MIN_SEATS, Revision};

/// How many editions a terminal's first menu has room for.
const FAVOURITES: usize = 5;

/// What stands for the name of a board that has been brought.
const OWN: &str = "own";

/// An edition that a draft can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// As `--board` takes it.
    pub board: String,
    pub edition: Arc<Edition>,
}

impl Offer {
    pub fn built_in() -> Vec<Self> {
        BUILT_IN.iter().map(Self::of).collect()
    }

    fn of(file: &BuiltIn) -> Self {
        Self { board: file.name.to_owned(), edition: file.edition() }
    }

    /// The built-in editions, as start screens list them.
    pub fn gentlest_first() -> impl Iterator<Item = Self> {
        let mut files = Vec::from_iter(BUILT_IN.iter());
        lowest_first(&mut files, |file| file.rank.into());
        files.into_iter().map(Self::of)
    }

    /// Those that a first menu keeps one key away.
    pub fn favourites() -> Vec<Self> {
        Self::gentlest_first().take(FAVOURITES).collect()
    }

    /// Whether it was [brought](Draft::bring), so that no name finds it again.
    pub fn is_own(&self) -> bool {
        self.board == OWN
    }

    /// The value that chooses it for [`Field::Edition`], such as `race/snakes`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.edition.game().key(), self.board)
    }
}

/// Something about a game that can be set, other than who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Edition,
    /// Whether the order of the seats is drawn.
    Lot,
    /// Whether people throw real dice.
    RealDice,
    Rule(Rule),
}

impl Field {
    pub fn key(self) -> &'static str {
        match self {
            Self::Edition => "edition",
            Self::Lot => "by_lot",
            Self::RealDice => "real_dice",
            Self::Rule(rule) => rule.key(),
        }
    }
}

/// Why a field keeps its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadField {
    NotOffered,
    Value(Expected, BadValue),
    Unplayable(Unplayable),
    /// Those who have seats would not fit.
    Seating(BadSeating),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSeating {
    /// The edition takes from `least` to `most` players.
    Count {
        least: usize,
        most: usize,
        found: usize,
    },
    /// A higher value of this house rule would seat them all.
    OverLimit {
        rule: Rule,
        most: usize,
        found: usize,
    },
    LoneBot,
    NoBots,
}

/// All that is settled before the first move.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) edition: Arc<Edition>,
    /// In the order of play, told apart, and as many as the edition takes.
    pub(super) players: Vec<Player>,
    pub(super) dice: Dice,
    pub(super) revision: Revision,
    /// If it is a copy of a game's beginning: that game, and those that it was itself copied from, oldest first.
    pub(super) originals: Vec<Original>,
}

/// A game whose first `moves` a copy has. Their cards came from its `seed`. Saves store it as it is serialized here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original {
    pub moves: usize,
    pub seed: u64,
}

/// What was chosen for another edition and does not suit this one. It comes back with an edition that it suits.
///
/// Rooms store it as it is serialized here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SetAside {
    bots: Vec<Player>,
    /// By game and key, such as `race/goal`.
    rules: BTreeMap<String, RuleChange>,
}

/// It suits an edition whose own value is `from`. One with another value has its own reasons for that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RuleChange {
    from: String,
    to: String,
}

impl SetAside {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn key(rule: Rule) -> String {
        format!("{}/{}", rule.game().key(), rule.key())
    }

    /// The changes to the rules of the game of `edition`, each with whether it suits that edition.
    fn changes(&self, edition: &Edition) -> Vec<(Setting, bool)> {
        let change = |own: Setting| {
            let RuleChange { from, to } = self.rules.get(&Self::key(own.rule()))?;
            Some((own.rule().set_to(to).ok()?, *from == own.value().to_string()))
        };
        edition.settings().into_iter().filter_map(change).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    offers: Vec<Offer>,
    chosen: usize,
    /// The chosen edition, with the house rules as they have been set.
    edition: Arc<Edition>,
    players: Vec<Player>,
    pub by_lot: bool,
    /// None where real dice cannot be used.
    pub real_dice: Option<bool>,
    /// Whether the game is for as many as take a seat, instead of following its rule for their number.
    pub counts_seats: bool,
    pub set_aside: SetAside,
}

impl Draft {
    /// A game of `offer` with no players yet.
    pub fn new(offer: Offer) -> Self {
        Self {
            edition: offer.edition.clone(),
            offers: vec![offer],
            chosen: 0,
            players: Vec::new(),
            by_lot: false,
            real_dice: None,
            counts_seats: false,
            set_aside: SetAside::default(),
        }
    }

    /// Among the built-in editions, of the one with this [key](Offer::key).
    pub fn built_in(key: &str) -> Option<Self> {
        let offers = Offer::built_in();
        Some(Self::new(offers.iter().find(|offer| offer.key() == key)?.clone()).offering(offers))
    }

    /// Of a board that is not built in, beside those that are.
    pub fn own(edition: Arc<Edition>) -> Self {
        let mut draft = Self::new(Offer { board: OWN.to_owned(), edition });
        draft.offers.extend(Offer::built_in());
        draft
    }

    /// Lets [`Field::Edition`] choose among `offers`. The present one takes the place of its namesake.
    pub fn offering(mut self, mut offers: Vec<Offer>) -> Self {
        let present = self.offers.swap_remove(self.chosen);
        let is_same = |offer: &Offer| offer.key() == present.key() || offer.edition == present.edition;
        self.chosen = offers.iter().position(is_same).unwrap_or(offers.len());
        offers.splice(self.chosen..offers.len().min(self.chosen + 1), [present]);
        Self { offers, ..self }
    }

    /// With the lot drawn if the first seat would have an edge, as every chooser proposes.
    pub fn made_fair(mut self) -> Self {
        self.by_lot |= self.edition.layout.favours_first_seat();
        self
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn chosen(&self) -> &Offer {
        &self.offers[self.chosen]
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.edition
    }

    fn has(&self) -> Features {
        self.edition.game().has()
    }

    /// The edition as it would be played now, with a seat for each of those who would play.
    pub fn edition_as_played(&self) -> Arc<Edition> {
        let count = self.line_up().ok().map(|players| players.len());
        let count = count.filter(|count| !self.edition.players().contains(count));
        match count.zip(self.has().seating_rule()).and_then(|(count, rule)| rule.set_to(&count.to_string()).ok()) {
            Some(count) => self.edition.with(&[count]).expect("the number of players makes no dead end").into(),
            None => self.edition.clone(),
        }
    }

    /// The limit on the players, if it has to be raised for those who have seats.
    pub fn raised_limit(&self) -> Option<Setting> {
        let (rule, seated) = (self.has().player_limit?, self.players.len());
        (seated > *self.edition.players().end()).then(|| rule.set_to(&seated.to_string()).ok())?
    }

    /// The house rules that were set for another edition of this game, and do not hold in this one.
    pub fn rules_set_aside(&self) -> Vec<Setting> {
        let is_news = |&setting: &Setting| {
            self.fields().contains(&Field::Rule(setting.rule())) && self.edition.setting(setting.rule()) != setting
        };
        self.set_aside.changes(&self.edition).into_iter().map(|(setting, _)| setting).filter(is_news).collect()
    }

    /// The house rules that differ from the chosen edition's own.
    pub fn changed_rules(&self) -> Vec<Setting> {
        let own = self.chosen().edition.settings();
        self.edition.settings().into_iter().filter(|setting| !own.contains(setting)).collect()
    }

    pub fn fields(&self) -> Vec<Field> {
        let rules = Rule::of(self.edition.game())
            .filter(|&rule| !(self.counts_seats && Some(rule) == self.has().seating_rule()));
        let dice = self.real_dice.map(|_| Field::RealDice);
        [Field::Edition, Field::Lot].into_iter().chain(dice).chain(rules.map(Field::Rule)).collect()
    }

    pub fn field(&self, key: &str) -> Option<Field> {
        self.fields().into_iter().find(|field| field.key() == key)
    }

    /// As [`set`](Self::set) takes it.
    pub fn value(&self, field: Field) -> String {
        match field {
            Field::Edition => self.chosen().key(),
            Field::Lot => self.by_lot.to_string(),
            Field::RealDice => self.real_dice.unwrap_or_default().to_string(),
            Field::Rule(rule) => self.edition.setting(rule).value().to_string(),
        }
    }

    /// Reads a value as people write it. A bad one changes nothing.
    pub fn set(&mut self, field: Field, written: &str) -> Result<(), BadField> {
        let switch = || Expected::Switch.parse(written).map_err(|why| BadField::Value(Expected::Switch, why));
        match field {
            Field::Edition => return self.choose(written),
            Field::Lot => self.by_lot = switch()? == Value::Switch(true),
            Field::RealDice => *self.real_dice.as_mut().ok_or(BadField::NotOffered)? = switch()? == Value::Switch(true),
            Field::Rule(rule) => {
                return self.set_rules(&[rule.set_to(written).map_err(|why| BadField::Value(rule.expects(), why))?]);
            }
        }
        Ok(())
    }

    /// Changes several house rules at once, since they may fit only together.
    pub fn set_rules(&mut self, settings: &[Setting]) -> Result<(), BadField> {
        // A board is most of a room's memory, so drafts share one where they can.
        if settings.iter().all(|&setting| self.edition.setting(setting.rule()) == setting) {
            return Ok(());
        }
        // From the edition as it came: a lower goal drops jumps, which a higher one must bring back.
        let edition = self.chosen().edition.with(&[&self.changed_rules(), settings].concat());
        let mut next = Self { edition: edition.map_err(BadField::Unplayable)?.into(), ..self.clone() };
        settings.iter().for_each(|setting| _ = next.set_aside.rules.remove(&SetAside::key(setting.rule())));
        self.replace_with(next)
    }

    fn choose(&mut self, key: &str) -> Result<(), BadField> {
        let chosen = self.offers.iter().position(|offer| offer.key() == key).ok_or(BadField::NotOffered)?;
        if chosen == self.chosen {
            return Ok(());
        }
        self.change_edition(self.offers.clone(), chosen)
    }

    /// Chooses a board that is not on offer, in place of any that was brought before.
    pub fn bring(&mut self, edition: Arc<Edition>) -> Result<(), BadField> {
        self.change_edition(Self::own(edition).offers, 0)
    }

    /// The bots and the changed house rules that suit the new edition stay, or come back. The others are set aside.
    fn change_edition(&mut self, offers: Vec<Offer>, chosen: usize) -> Result<(), BadField> {
        let mut next = Self { chosen, edition: offers[chosen].edition.clone(), offers, ..self.clone() };
        for changed in self.changed_rules() {
            let [from, to] = [self.chosen().edition.setting(changed.rule()), changed].map(|it| it.value().to_string());
            next.set_aside.rules.insert(SetAside::key(changed.rule()), RuleChange { from, to });
        }
        let game = next.edition.game();
        let leaving = next.players.extract_if(.., |player| !player.can_play(game));
        next.set_aside.bots.extend(leaving.filter(|player| matches!(player, Player::Bot { .. })));

        let changes = next.set_aside.changes(&next.edition).into_iter();
        let suiting: Vec<_> = changes.filter_map(|(setting, suits)| suits.then_some(setting)).collect();
        if next.set_rules(&suiting).is_err() {
            suiting.into_iter().for_each(|setting| _ = next.set_rules(&[setting]));
        }
        // People who have come in the meantime keep their seats.
        let returning: Vec<_> = next.set_aside.bots.extract_if(.., |bot| bot.can_play(game)).collect();
        returning.into_iter().filter_map(|bot| bot.level()).for_each(|level| _ = next.seat(Player::bot(level)));
        self.replace_with(next)
    }

    /// The lot comes and goes with the first seat's edge. While that stays as it was, so does the lot.
    fn replace_with(&mut self, mut next: Self) -> Result<(), BadField> {
        next.check_room_for(next.players.len()).map_err(BadField::Seating)?;
        let [had_edge, has_edge] = [&*self, &next].map(|draft| draft.edition.layout.favours_first_seat());
        next.by_lot = if had_edge == has_edge { self.by_lot } else { has_edge };
        *self = next;
        Ok(())
    }

    /// In the order in which they came, and not yet [told apart](told_apart).
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// How many players a game can have, counting the bot that someone alone is given.
    pub fn seats(&self) -> RangeInclusive<usize> {
        if self.counts_seats { MIN_SEATS..=MAX_SEATS } else { self.edition.players() }
    }

    /// How many more people can be seated before the start. The least is how many it takes to start.
    pub fn people_wanted(&self) -> RangeInclusive<usize> {
        let least = if self.gives_opponent() { 1 } else { *self.seats().start() };
        least.saturating_sub(self.players.len())..=self.seats().end() - self.players.len()
    }

    /// The bots that could be seated now.
    pub fn bots_on_offer(&self) -> &'static [Level] {
        if self.has_vacancy() { self.has().bots } else { &[] }
    }

    pub fn has_vacancy(&self) -> bool {
        self.check_room_for(self.players.len() + 1).is_ok()
    }

    /// Replaces all the players. If they may not sit, nothing changes.
    pub fn seat_all(&mut self, players: Vec<Player>) -> Result<(), BadSeating> {
        if !players.iter().all(|player| player.can_play(self.edition.game())) {
            return Err(BadSeating::NoBots);
        }
        self.check_room_for(players.len())?;
        self.players = players;
        Ok(())
    }

    /// Seats players who were named in advance. A game for an exact number is for as many as they are, unless that
    /// `is_fixed`, and someone alone in it has the computer as a rival.
    pub fn seat_named(&mut self, mut players: Vec<Player>, is_fixed: bool) -> Result<(), BadSeating> {
        let Some(rule) = self.has().player_count else { return self.seat_all(players) };
        if !is_fixed {
            let (least, most, found) = (MIN_SEATS, MAX_SEATS, players.len());
            let count = rule.set_to(&found.max(least).to_string());
            let count = count.map_err(|_| BadSeating::Count { least, most, found })?;
            self.set_rules(&[count]).expect("the number of players makes no dead end");
        }
        players.extend((players.len() == 1 && *self.seats().end() == MIN_SEATS).then_some(Player::RIVAL));
        self.seat_all(players)
    }

    pub fn unseat_people(&mut self) {
        self.players.retain(|player| player.level().is_some());
    }

    pub fn unseat_all(&mut self) {
        self.players.clear();
    }

    /// Gives the next seat.
    pub fn seat(&mut self, player: Player) -> Result<(), BadSeating> {
        self.seat_all([&self.players[..], &[player]].concat())
    }

    /// Whether someone alone plays the computer. A game that waits for an exact number of people does not do that.
    fn gives_opponent(&self) -> bool {
        self.has().player_count.is_none() || self.counts_seats
    }

    pub fn check_room_for(&self, found: usize) -> Result<(), BadSeating> {
        let (least, most) = self.seats().into_inner();
        match self.has().player_limit {
            _ if found <= most => Ok(()),
            Some(rule) if found <= MAX_SEATS => Err(BadSeating::OverLimit { rule, most, found }),
            Some(_) => Err(BadSeating::Count { least, most: MAX_SEATS, found }),
            None => Err(BadSeating::Count { least, most, found }),
        }
    }

    /// Who would play if the game started now: told apart, and with the computer for someone who is alone.
    pub fn line_up(&self) -> Result<Vec<Player>, BadSeating> {
        let (least, most) = self.seats().into_inner();
        match &self.players[..] {
            [lone] if lone.level().is_some() => Err(BadSeating::LoneBot),
            [person] if self.gives_opponent() => {
                let has_bots = !self.has().bots.is_empty();
                Ok(told_apart(&[person.clone(), if has_bots { Player::bot(Level::Normal) } else { Player::RIVAL }]))
            }
            few if few.len() < least => Err(BadSeating::Count { least, most, found: few.len() }),
            enough => Ok(told_apart(enough)),
        }
    }

    /// Settles the game. A lot is drawn by [`Dice::shuffle`], which puts any list as long in the same order.
    pub fn start(&self, dice: Dice) -> Result<Setup, BadSeating> {
        let mut players = self.line_up()?;
        if self.by_lot {
            dice.shuffle(&mut players);
        }
        let dice = Dice { real: self.real_dice.unwrap_or_default(), ..dice };
        Ok(Setup {
            edition: self.edition_as_played(),
            players,
            dice,
            revision: Revision::LATEST,
            originals: Vec::new(),
        })
    }
}
