//! Business as the rest of `view` asks for it. Each method hands on to its namesake in one of this folder's files.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{View, board, rulebook};
use crate::engine::business::notes::Handover;
use crate::engine::business::{Board, Event, Game, Illegal, Move};
use crate::engine::{Face, Objection, Outcome, Rupees, Seat, game};
use crate::view::conversation::decision::Decision;
use crate::view::describe::Describe;
use crate::view::forms::move_form::MoveForm;
use crate::view::forms::offer::{OfferDraft, OfferForm};
use crate::view::table::sheet::{Section, Sheet};
use crate::view::table::story::Told;
use crate::view::table::{self, PlayerStatus, SiteStatus};
use crate::view::wording::language::Language;
use crate::view::wording::local_names::LocalNames;
use crate::view::wording::text::Fact;

impl Describe for View<'_> {
    type Game = Game;

    fn board(names: LocalNames, board: &Board) -> table::Board {
        table::Board::Ring { squares: board::squares(names, board), legend: board::legend(names.language, board) }
    }

    fn rulebook(names: LocalNames, heading: String, board: &Board) -> Vec<Section> {
        rulebook::sections(names, heading, board)
    }

    fn landing_chances(language: Language, board: &Board) -> Vec<Fact> {
        board::landing_chances(language, board)
    }

    fn told(&self, (event, notes): &(Event, Option<Arc<Handover>>)) -> Told {
        let mut told = Told { tip: self.tip(*event), ..self.told(*event, notes.as_deref()) };
        told.motions.extend(self.motions(*event, notes.as_deref()));
        told
    }

    fn event_facts(&self, (event, notes): &(Event, Option<Arc<Handover>>)) -> (&'static str, Value) {
        self.event_facts(*event, notes.as_deref())
    }

    fn decision(&self) -> Option<Decision> {
        self.decision()
    }

    fn player_status(&self, seat: Seat) -> PlayerStatus {
        self.player_status(seat)
    }

    fn chart_heading(&self) -> String {
        self.chart_heading()
    }

    fn start_of(&self, seat: Seat) -> String {
        self.start_of(seat)
    }

    fn player_facts(&self, seat: Seat) -> Value {
        self.player_facts(seat)
    }

    fn site_statuses(&self) -> Vec<Option<SiteStatus>> {
        self.site_statuses()
    }

    fn pot(&self) -> Option<String> {
        self.pot()
    }

    fn table_facts(&self) -> Value {
        json!({"pot": self.state.pot().0})
    }

    fn show(&self) -> Option<Sheet> {
        Some(self.show())
    }

    fn illegal(&self, why: Illegal) -> Option<String> {
        Some(self.illegal(why))
    }

    fn took_back(&self, seat: Seat, made: Move, faces: &[Face]) -> Option<String> {
        Some(self.took_back(seat, made, faces))
    }

    fn label(&self, made: Move) -> Option<String> {
        Some(self.label(made))
    }

    fn typed(&self, made: Move) -> Option<String> {
        Some(self.typed(made))
    }

    fn reason_for(&self, made: Move) -> Option<String> {
        self.reason_for(made)
    }

    fn offer_form(&self, draft: Option<&OfferDraft>) -> Option<Result<OfferForm, String>> {
        Some(self.offer_form(draft))
    }

    fn objection(&self, seat: Seat, why: Objection) -> Told {
        self.objection(seat, why)
    }

    fn corrections(&self) -> Vec<MoveForm> {
        self.corrections()
    }

    fn assent_to(&self, made: game::Move) -> Option<game::Move> {
        self.assent_to(made)
    }

    fn left_undone(&self, is_done: bool) -> Option<String> {
        self.left_undone(is_done)
    }

    fn losses(&self) -> Vec<String> {
        self.losses()
    }

    fn verdict(&self, outcome: Outcome) -> Vec<String> {
        self.verdict(outcome)
    }

    fn shared_win(&self, names: &str) -> Option<String> {
        Some(self.shared_win(names))
    }

    fn standing(&self, seat: Seat) -> String {
        self.standing(seat)
    }

    fn score_label(&self, score: u64) -> String {
        self.score_label(score)
    }

    fn earners(&self) -> Vec<(&str, Rupees)> {
        self.earners()
    }

    fn deals(&self) -> Vec<String> {
        self.deals()
    }
}
