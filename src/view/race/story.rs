//! What happens in a race, told.

use super::View;
use crate::engine::race::Event;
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
            Event::Moved { seat, stride, last_throws } => {
                let walk = Motion::Walk { seat, to: stride.to };
                let mut told = Told::main(position_line(language, &name(seat), stride.to)).with(walk);
                if !last_throws.is_empty() {
                    let (count, others) = (last_throws.len(), language.and(last_throws.iter().map(name)));
                    let line = Tone::Gain.line(say!(language, race_last_throws, name = name(seat), others, count));
                    told.lines.push(line.clone());
                    told.gist = Some(line);
                    told.motions.push(Sign::Goal.of(seat));
                }
                Told { ends_turn: true, ..told }
            }
        }
    }

    pub(super) fn tip(&self, event: Event) -> Option<Tip> {
        match event {
            Event::Overshot { .. } => Some(Tip::ExactFinish),
            Event::Jumped { from, to, .. } if to > from => Some(Tip::Ladder),
            Event::Jumped { .. } => Some(if self.track.has_ladders() { Tip::Snake } else { Tip::Penalty }),
            _ => None,
        }
    }
}
