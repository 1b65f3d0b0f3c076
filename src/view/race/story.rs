//! What happens in a race, told.

use super::View;
use crate::engine::race::Event;
use crate::view::table::story::{Motion, Told};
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
            Event::Placed { seat, to, .. } => {
                let line = Tone::Card.line(say!(language, race_placed, name = name(seat), to));
                Told::main(line).with(Motion::Leap { seat, to })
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

    pub(super) fn tip(&self, event: Event) -> Option<Tip> {
        match event {
            Event::Overshot { .. } => Some(Tip::ExactFinish),
            Event::Jumped { from, to, .. } if to > from => Some(Tip::Ladder),
            Event::Jumped { .. } => Some(if self.track.has_ladders() { Tip::Snake } else { Tip::Penalty }),
            _ => None,
        }
    }
}
