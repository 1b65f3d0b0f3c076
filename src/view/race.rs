//! Race, described. Only this file knows its question and its events.
//!
//! A jump back is a snake on a track that has ladders too, and otherwise a penalty square.

use serde_json::{Value, json};

use super::conversation::decision::{Choice, Command, Decision, Shortcuts};
use super::table::sheet::{Section, Sheet};
use super::table::story::{Motion, Told};
use super::table::tip::Tip;
use super::table::{self, PlayerStatus, SiteStatus};
use super::wording::language::{Language, say};
use super::wording::text::{Fact, Tone};
use super::wording::titles::{self, position_line};
use crate::engine::game::Move;
use crate::engine::race::{Event, Finish, State, Track};
use crate::engine::{Outcome, Rupees, Seat};
use crate::play::session::Session;

pub(super) struct View<'a> {
    pub language: Language,
    pub session: &'a Session,
    pub track: &'a Track,
    pub state: &'a State,
}

pub(super) fn track(language: Language, track: &Track) -> table::Track {
    let (goal, jumps) = (track.rules().goal, track.jumps().iter().map(|(&from, &to)| (from, to)).collect());
    let (start_label, goal_label) = (say!(language, race_start), say!(language, race_goal));
    table::Track { goal, jumps, has_ladders: track.has_ladders(), start_label, goal_label }
}

pub(super) fn rulebook(language: Language, heading: String, track: &Track) -> Vec<Section> {
    let (rules, goal) = (track.rules(), track.rules().goal);
    let jumps = |is_back: bool| {
        let jumps = track.jumps().iter().filter(|(from, to)| (to < from) == is_back);
        let jumps: Vec<_> = jumps.map(|(from, to)| say!(language, race_rules_jump, from, to)).collect();
        (!jumps.is_empty()).then(|| language.and(jumps))
    };
    let points = [
        Some(say!(language, race_rules_start, players = rules.players, goal)),
        Some(say!(language, race_rules_round)),
        jumps(true).map(|jumps| say!(language, race_rules_penalties, jumps, snakes = track.has_ladders())),
        jumps(false).map(|jumps| say!(language, race_rules_ladders, jumps)),
        Some(say!(language, race_rules_finish, goal, is_exact = rules.finish == Finish::Exact)),
        Some(say!(language, race_rules_draw)),
    ];
    vec![Section::bullets(heading, points.into_iter().flatten())]
}

impl View<'_> {
    fn name(&self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }

    pub fn decision(&self) -> Option<Decision> {
        let (language, seat) = (self.language, self.session.game().asked()?);
        let shortcuts = Shortcuts { words: &["throw", "roll"], keys: &['t', ' '] };
        let choices = vec![Choice::new(say!(language, throw_label), shortcuts, Command::Play(Move::Race)).by_default()];
        let situation = say!(language, race_ask_throw, name = self.name(seat));
        Some(Decision {
            seat: Some(seat),
            situation,
            choices,
            question: "throw",
            tip: Some(Tip::Race),
            ..Decision::default()
        })
    }

    pub fn start_of(&self, seat: Seat) -> String {
        say!(self.language, race_starts, name = self.name(seat))
    }

    pub fn told(&self, event: Event) -> Told {
        let (language, name) = (self.language, |seat| self.name(seat));
        match event {
            Event::RoundBegan { round } => titles::round_began(language, self.session, round),
            Event::Threw { seat, face } => {
                let told = Told::main(say!(language, race_throws, name = name(seat), face = face.pips()));
                Told { begins_turn: Some(seat), ..told }.with(Motion::Throw { seat, faces: vec![face.pips()] })
            }
            Event::Overshot { seat, needs } => Told::main(say!(language, race_overshoots, name = name(seat), needs)),
            Event::Jumped { seat, from, to } => {
                let (name, by) = (name(seat), from.abs_diff(to));
                let line = match (to < from, self.track.has_ladders()) {
                    (true, true) => Tone::Loss.line(say!(language, race_slides, name, from, to)),
                    (true, false) => Tone::Loss.line(say!(language, race_goes_back, name, from, by, to)),
                    (false, _) => Tone::Gain.line(say!(language, race_climbs, name, from, to)),
                };
                Told::main(line).with(Motion::Walk { seat, to: from }).with(Motion::Leap { seat, to })
            }
            Event::Moved { seat, stride, last_throws } => {
                let walk = (stride.landing == Some(stride.to)).then_some(Motion::Walk { seat, to: stride.to });
                let mut told = Told::main(position_line(language, &name(seat), stride.to));
                if !last_throws.is_empty() {
                    let (count, others) = (last_throws.len(), language.and(last_throws.iter().map(name)));
                    let line = Tone::Gain.line(say!(language, race_last_throws, name = name(seat), others, count));
                    told.lines.push(line.clone());
                    told.gist = Some(line);
                }
                Told { ends_turn: true, motions: Vec::from_iter(walk), ..told }
            }
        }
    }

    pub fn tip(&self, event: Event) -> Option<Tip> {
        match event {
            Event::Overshot { .. } => Some(Tip::ExactFinish),
            Event::Jumped { from, to, .. } if to > from => Some(Tip::Ladder),
            Event::Jumped { .. } => Some(if self.track.has_ladders() { Tip::Snake } else { Tip::Penalty }),
            _ => None,
        }
    }

    pub fn event_facts(&self, event: Event) -> (&'static str, Value) {
        match event {
            Event::RoundBegan { round } => ("round", json!({"round": round})),
            Event::Threw { seat, face } => ("throw", json!({"player": seat, "dice": [face.pips()]})),
            Event::Overshot { seat, needs } => ("overshoot", json!({"player": seat, "needs": needs})),
            Event::Jumped { seat, from, to } => ("jump", json!({"player": seat, "from": from, "to": to})),
            Event::Moved { seat, stride, .. } => {
                ("move", json!({"player": seat, "from": stride.from, "landing": stride.landing, "to": stride.to}))
            }
        }
    }

    pub fn player_facts(&self, seat: Seat) -> Value {
        json!({"position": self.state.runner(seat).position})
    }

    pub fn player_status(&self, seat: Seat) -> PlayerStatus {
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

    pub fn site_statuses(&self) -> Vec<Option<SiteStatus>> {
        Vec::new()
    }

    pub fn show(&self) -> Sheet {
        let sections = self.session.seats().map(|seat| {
            let PlayerStatus { whereabouts, summary, .. } = self.player_status(seat);
            let facts = vec![Fact::new(say!(self.language, race_so_far), summary)];
            Section { heading: Some(Tone::Verbatim.line(whereabouts)), seat: Some(seat), facts, points: Vec::new() }
        });
        Sheet { title: say!(self.language, menu_statistics), sections: sections.collect() }
    }

    /// Who a finish would leave a throw behind, or with `is_done`, did.
    pub fn left_undone(&self, is_done: bool) -> Option<String> {
        let next = self.session.game().asked().filter(|_| !self.state.is_between_rounds())?;
        let behind: Vec<_> = self.session.seats().filter(|&seat| seat >= next).map(|seat| self.name(seat)).collect();
        Some(say!(self.language, closing_round_cut, is_done, count = behind.len(), names = self.language.and(&behind)))
    }

    pub fn losses(&self) -> Vec<String> {
        Vec::new()
    }

    pub fn verdict(&self, _: Outcome) -> Vec<String> {
        Vec::new()
    }

    pub fn shared_win(&self, names: String) -> String {
        say!(self.language, closing_draw, names)
    }

    pub fn standing(&self, seat: Seat) -> String {
        say!(self.language, closing_position, position = self.state.runner(seat).position)
    }

    pub fn chart_heading(&self) -> String {
        say!(self.language, closing_position_chart)
    }

    pub fn score_label(&self, score: u64) -> String {
        score.to_string()
    }

    pub fn earners(&self) -> Vec<(&str, Rupees)> {
        Vec::new()
    }
}
