//! What happens in a race, told.

use super::View;
use crate::engine::race::{Course, Event, Stride};
use crate::engine::{Seat, Seats};
use crate::view::table::story::{Motion, Sign, Told};
use crate::view::table::tip::Tip;
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;
use crate::view::wording::titles::{self, position_line};

impl View<'_> {
    pub(super) fn tell(&self, event: Event) -> Told {
        let (language, name) = (self.language, |seat| self.name(seat));
        match event {
            Event::RoundBegan { round } => titles::round_began(language, self.session, round),
            Event::Threw { seat, face } => {
                let told = Told::main(say!(language, race_throws, name = name(seat), face = face.pips()));
                Told { begins_turn: Some(seat), ..told }.with(Motion::Throw { seat, faces: vec![face.pips()] })
            }
            Event::Overshot { seat, needs } => Told::main(say!(language, race_overshoots, name = name(seat), needs))
                .with(Sign::Stuck.with_figure(seat, format!("={needs}"))),
            Event::Waited { seat } => {
                let pips = self.track.rules().start_on.pips();
                let figure = pips.iter().map(u8::to_string).collect::<Vec<_>>().join("/");
                Told::main(say!(language, race_waits, name = name(seat), faces = language.or(pips)))
                    .with(Sign::Stuck.with_figure(seat, format!("={figure}")))
            }
            Event::Bounced { seat, to } => {
                let goal = self.track.rules().goal;
                let sign = Sign::Back.with_figure(seat, format!("{goal} → {to}"));
                let told = Told::main(say!(language, race_bounces, name = name(seat), goal, to));
                Told { motions: vec![Motion::Walk { seat, to: goal }, sign, Motion::Walk { seat, to }], ..told }
            }
            Event::ThirdSix { seat, from, to } => {
                let line = Tone::Loss.line(say!(language, race_third_six, name = name(seat), to, stays = from == to));
                Told::main(line).with(Sign::Back.with_figure(seat, "6·6·6")).with(Motion::Leap { seat, to })
            }
            Event::Knocked { seat, by, from } => {
                let line = Tone::Loss.line(say!(language, race_knocks, name = name(by), other = name(seat), from));
                let (mut told, sign) = (Told::main(line), Sign::Back.with_figure(seat, format!("{from} → 0")));
                told.lines.push(position_line(language, &name(seat), 0));
                Told { motions: vec![Motion::Walk { seat: by, to: from }, sign, Motion::Leap { seat, to: 0 }], ..told }
            }
            Event::Jumped { seat, from, to } => {
                let (name, by) = (name(seat), from.abs_diff(to));
                let line = match (to < from, self.track.has_ladders()) {
                    (true, true) => Tone::Loss.line(say!(language, race_slides, name, from, to)),
                    (true, false) => Tone::Loss.line(say!(language, race_goes_back, name, from, by, to)),
                    (false, _) => Tone::Gain.line(say!(language, race_climbs, name, from, to)),
                };
                let sign =
                    if to < from { Sign::Snake } else { Sign::Ladder }.with_figure(seat, format!("{from} → {to}"));
                Told {
                    motions: vec![Motion::Walk { seat, to: from }, sign, Motion::Leap { seat, to }],
                    ..Told::main(line)
                }
            }
            Event::Placed { seat, to, .. } => {
                let line = Tone::Card.line(say!(language, race_placed, name = name(seat), to));
                Told::main(line).with(Motion::Leap { seat, to })
            }
            Event::Moved { seat, stride, last_throws } => self.moved(seat, stride, last_throws),
        }
    }

    fn moved(&self, seat: Seat, stride: Stride, last_throws: Seats) -> Told {
        let (language, name) = (self.language, self.name(seat));
        let mut told = Told::main(position_line(language, &name, stride.to));
        told.motions.extend((stride.course == Course::Ahead).then_some(Motion::Walk { seat, to: stride.to }));
        let sequel = match (stride.throws_again, last_throws.len()) {
            (true, _) => Some((say!(language, race_throws_again, name), Sign::Again)),
            (false, 0) => None,
            (false, count) => {
                let others = language.and(last_throws.iter().map(|other| self.name(other)));
                Some((say!(language, race_last_throws, name, others, count), Sign::Goal))
            }
        };
        if let Some((text, sign)) = sequel {
            told.lines.push(Tone::Gain.line(text));
            told.gist = told.lines.last().cloned();
            told.motions.push(sign.of(seat));
        }
        Told { ends_turn: !stride.throws_again, ..told }
    }

    pub(super) fn tip(&self, event: Event) -> Option<Tip> {
        match event {
            Event::Overshot { .. } => Some(Tip::ExactFinish),
            Event::Waited { .. } => Some(Tip::StartOn),
            Event::Bounced { .. } => Some(Tip::Bounce),
            Event::Moved { stride, .. } if stride.throws_again => Some(Tip::SixAgain),
            Event::ThirdSix { .. } => Some(Tip::ThirdSix),
            Event::Knocked { .. } => Some(Tip::KnockBack),
            Event::Jumped { from, to, .. } if to > from => Some(Tip::Ladder),
            Event::Jumped { .. } => Some(if self.track.has_ladders() { Tip::Snake } else { Tip::Penalty }),
            _ => None,
        }
    }
}
