//! What a game says about itself while it is played.

use serde_json::{Value, json};

use super::conversation::decision::Decision;
use super::forms::move_form::MoveForm;
use super::forms::offer::{OfferDraft, OfferForm};
use super::table::sheet::{Section, Sheet};
use super::table::story::Told;
use super::table::{Board, PlayerStatus, SiteStatus};
use super::wording::language::Language;
use super::wording::local_names::LocalNames;
use super::wording::text::Fact;
use crate::engine::rules::Rules;
use crate::engine::{Face, Objection, Outcome, Rupees, Seat};

type Layout<View> = <<View as Describe>::Game as Rules>::Layout;
type Move<View> = <<View as Describe>::Game as Rules>::Move;
type Event<View> = <<View as Describe>::Game as Rules>::Event;
type Illegal<View> = <<View as Describe>::Game as Rules>::Illegal;

/// Puts one game into a reader's language.
///
/// The provided methods suit a game that lacks what they are about. Where one of them gives none, a sentence that fits
/// any game is used.
pub trait Describe: Sized {
    type Game: Rules;

    /// What a front end draws.
    fn board(names: LocalNames, layout: &Layout<Self>) -> Board;

    /// How to play. The first section has this `heading`.
    fn rulebook(names: LocalNames, heading: String, layout: &Layout<Self>) -> Vec<Section>;

    /// For each square of a ring.
    fn landing_chances(_language: Language, _layout: &Layout<Self>) -> Vec<Fact> {
        Vec::new()
    }

    /// The question for whoever is asked, with a choice for each legal move.
    fn decision(&self) -> Option<Decision>;

    fn told(&self, event: &Event<Self>) -> Told;

    /// The kind that JSON lines give an event, and its facts. Those never change.
    fn event_facts(&self, event: &Event<Self>) -> (&'static str, Value);

    fn player_status(&self, seat: Seat) -> PlayerStatus;

    /// Over the closing chart of the [scores](Rules::score).
    fn chart_heading(&self) -> String;

    // The table.

    /// How a player begins, in a sentence.
    fn start_of(&self, seat: Seat) -> String {
        self.player_status(seat).whereabouts
    }

    /// What JSON lines add to a player's name.
    fn player_facts(&self, seat: Seat) -> Value {
        json!({"position": self.player_status(seat).position})
    }

    /// What they add to the list of players.
    fn table_facts(&self) -> Value {
        Value::Null
    }

    /// What waits on a free square, in a game that has that.
    fn pot(&self) -> Option<String> {
        None
    }

    fn site_statuses(&self) -> Vec<Option<SiteStatus>> {
        Vec::new()
    }

    /// Everyone's figures in full.
    fn show(&self) -> Option<Sheet> {
        None
    }

    // Moves.

    /// Why a move was refused, and the way out.
    fn illegal(&self, _why: Illegal<Self>) -> Option<String> {
        None
    }

    /// That a person's move has been undone.
    fn took_back(&self, _seat: Seat, _made: Move<Self>, _faces: &[Face]) -> Option<String> {
        None
    }

    /// What a button for a legal move says.
    fn label(&self, _made: Move<Self>) -> Option<String> {
        None
    }

    /// The same as it is typed.
    fn typed(&self, _made: Move<Self>) -> Option<String> {
        None
    }

    /// What speaks for a move that a hint recommends.
    fn reason_for(&self, _made: Move<Self>) -> Option<String> {
        None
    }

    // Deals.

    /// The form for an offer by the player who is asked, or why they can make none. Without a draft, it starts from the
    /// offer that is being answered, or else blank.
    fn offer_form(&self, _draft: Option<&OfferDraft>) -> Option<Result<OfferForm, String>> {
        None
    }

    fn objection(&self, _seat: Seat, _why: Objection) -> Told {
        Told::default()
    }

    // Real dice.

    /// The forms for the corrections that can be made now.
    fn corrections(&self) -> Vec<MoveForm> {
        Vec::new()
    }

    /// The answer with which a person who has agreed to this move completes it, if it takes one.
    fn assent_to(&self, _made: crate::engine::game::Move) -> Option<crate::engine::game::Move> {
        None
    }

    // The end.

    /// What a finish now would cut short, or with `is_done`, did.
    fn left_undone(&self, _is_done: bool) -> Option<String> {
        None
    }

    /// How players went out.
    fn losses(&self) -> Vec<String> {
        Vec::new()
    }

    /// What decided the game, beyond how it ended.
    fn verdict(&self, _outcome: Outcome) -> Vec<String> {
        Vec::new()
    }

    /// The headline for several winners, if that is no draw.
    fn shared_win(&self, _names: &str) -> Option<String> {
        None
    }

    /// What follows a player's name in the standings.
    fn standing(&self, seat: Seat) -> String {
        self.player_status(seat).score
    }

    fn score_label(&self, score: u64) -> String {
        score.to_string()
    }

    /// The sites that earned the most, as the edition names them.
    fn earners(&self) -> Vec<(&str, Rupees)> {
        Vec::new()
    }

    /// The deals that mattered most, in sentences.
    fn deals(&self) -> Vec<String> {
        Vec::new()
    }
}
