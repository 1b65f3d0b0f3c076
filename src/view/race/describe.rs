//! Race as the rest of `view` asks for it.

use serde_json::{Value, json};

use super::{View, rulebook};
use crate::engine::race::{Event, Game, Illegal, Move, Stride, Track};
use crate::engine::{Face, Seat, game};
use crate::view::conversation::decision::{Choice, Command, Decision, Role, Shortcuts};
use crate::view::describe::Describe;
use crate::view::forms::move_form::MoveForm;
use crate::view::table::sheet::Section;
use crate::view::table::story::Told;
use crate::view::table::tip::Tip;
use crate::view::table::{self, Board, PlayerStatus};
use crate::view::wording::language::say;
use crate::view::wording::local_names::LocalNames;
use crate::view::wording::titles::position_line;

impl Describe for View<'_> {
    type Game = Game;

    fn board(LocalNames { language, .. }: LocalNames, track: &Track) -> Board {
        let (goal, jumps) = (track.rules().goal, track.jumps().iter().map(|(&from, &to)| (from, to)).collect());
        let (start_label, goal_label) = (say!(language, race_start), say!(language, race_goal));
        Board::Track(table::Track { goal, jumps, has_ladders: track.has_ladders(), start_label, goal_label })
    }

    fn rulebook(LocalNames { language, .. }: LocalNames, heading: String, track: &Track) -> Vec<Section> {
        vec![Section::bullets(heading, rulebook::points(language, track))]
    }

    fn decision(&self) -> Option<Decision> {
        let (language, seat) = (self.language, self.session.game().asked()?);
        let shortcuts = Shortcuts { words: &["throw", "roll"], keys: &['t', ' '] };
        let throw = Choice::new(say!(language, throw_label), shortcuts, Command::Play(game::Move::Race(Move::Throw)));
        let choices = vec![Choice { role: Some(Role::Throw), ..throw.by_default() }];
        let situation = say!(language, race_ask_throw, name = self.name(seat), again = self.state.is_mid_turn());
        let (seat, tip) = (Some(seat), Some(Tip::Race));
        let mut decision = Decision { seat, situation, choices, question: "throw", tip, ..Decision::default() };
        self.add_correction(&mut decision);
        Some(decision)
    }

    fn told(&self, &event: &Event) -> Told {
        Told { tip: self.tip(event), ..self.tell(event) }
    }

    fn event_facts(&self, &event: &Event) -> (&'static str, Value) {
        match event {
            Event::RoundBegan { round } => ("round", json!({"round": round})),
            Event::Threw { seat, face } => ("throw", json!({"player": seat, "dice": [face.pips()]})),
            Event::Overshot { seat, needs } => ("overshoot", json!({"player": seat, "needs": needs})),
            Event::Waited { seat } => ("wait", json!({"player": seat, "needs": self.track.rules().start_on.pips()})),
            Event::Bounced { seat, to } => {
                ("bounce", json!({"player": seat, "from": self.track.rules().goal, "to": to}))
            }
            Event::ThirdSix { seat, from, to } => ("third_six", json!({"player": seat, "from": from, "to": to})),
            Event::Knocked { seat, by, from } => ("knock", json!({"player": seat, "by": by, "from": from, "to": 0})),
            Event::Jumped { seat, from, to } => ("jump", json!({"player": seat, "from": from, "to": to})),
            Event::Placed { seat, from, to } => ("place", json!({"player": seat, "from": from, "to": to})),
            Event::Moved { seat, stride: Stride { from, landing, to, throws_again, .. }, .. } => (
                "move",
                json!({"player": seat, "from": from, "landing": landing, "to": to, "throws_again": throws_again}),
            ),
        }
    }

    fn player_status(&self, seat: Seat) -> PlayerStatus {
        let (language, name, runner) = (self.language, self.name(seat), self.state.runner(seat));
        let (throws, penalties, climbs, position) = (runner.throws, runner.penalties, runner.boosts, runner.position);
        let to_go = self.track.rules().goal.saturating_sub(position);
        let summary = match self.track.has_ladders() {
            true => say!(language, race_summary_with_ladders, throws, snakes = penalties, ladders = climbs, to_go),
            false => say!(language, race_summary, throws, penalties, to_go),
        };
        let (score, whereabouts) =
            (say!(language, race_score, position), position_line(language, &name, position).text);
        PlayerStatus { name, position, score, summary, whereabouts, ..PlayerStatus::default() }
    }

    fn start_of(&self, seat: Seat) -> String {
        say!(self.language, race_starts, name = self.name(seat))
    }

    fn illegal(&self, why: Illegal) -> Option<String> {
        Some(match why {
            Illegal::NotPlaying => say!(self.language, bank_not_playing),
            Illegal::NotBeforeGoal => say!(self.language, race_place_before_goal, last = self.track.rules().goal - 1),
            Illegal::NoRestingPlace(square) => match self.track.jumps().get(&square) {
                Some(to) => say!(self.language, race_place_on_jump, square, to),
                None => say!(self.language, race_place_out_of_reach, square),
            },
        })
    }

    fn took_back(&self, _: Seat, made: Move, _: &[Face]) -> Option<String> {
        let Move::Place(seat, _) = made else { return None };
        Some(say!(self.language, race_place_undone, name = self.name(seat)))
    }

    fn corrections(&self) -> Vec<MoveForm> {
        Vec::from_iter(self.place_form())
    }

    fn left_undone(&self, is_done: bool) -> Option<String> {
        let next = self.session.game().asked().filter(|_| !self.state.is_between_rounds())?;
        let has_thrown = |seat| seat < next || (seat == next && self.state.is_mid_turn());
        let behind: Vec<_> =
            self.session.seats().filter(|&seat| !has_thrown(seat)).map(|seat| self.name(seat)).collect();
        let (count, names) = (behind.len(), self.language.and(&behind));
        (count > 0).then(|| say!(self.language, closing_round_cut, is_done, count, names))
    }

    fn standing(&self, seat: Seat) -> String {
        say!(self.language, closing_position, position = self.state.runner(seat).position)
    }

    fn chart_heading(&self) -> String {
        say!(self.language, closing_position_chart)
    }
}
