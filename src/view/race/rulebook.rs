//! The rules of a race, as they are in force.

use crate::engine::race::{Finish, StartOn, ThirdSix, Track};
use crate::view::wording::language::{Language, say};

/// In the order in which they come into a game.
pub(super) fn points(language: Language, track: &Track) -> impl Iterator<Item = String> {
    let (rules, goal) = (track.rules(), track.rules().goal);
    let jumps = |is_back: bool| {
        let jumps = track.jumps().iter().filter(|(from, to)| (to < from) == is_back);
        let jumps: Vec<_> = jumps.map(|(from, to)| say!(language, race_rules_jump, from, to)).collect();
        (!jumps.is_empty()).then(|| language.and(jumps))
    };
    let (faces, restarts) = (language.or(rules.start_on.pips()), rules.third_six == ThirdSix::Restarts);
    let points = [
        Some(say!(language, race_rules_start, players = rules.players, goal)),
        Some(say!(language, race_rules_round)),
        (rules.start_on != StartOn::Any).then(|| say!(language, race_rules_start_on, faces)),
        rules.six_again.then(|| say!(language, race_rules_six_again)),
        rules.punishes_third_six().then(|| say!(language, race_rules_third_six, restarts)),
        jumps(true).map(|jumps| say!(language, race_rules_penalties, jumps, snakes = track.has_ladders())),
        jumps(false).map(|jumps| say!(language, race_rules_ladders, jumps)),
        rules.knock_back.then(|| say!(language, race_rules_knock_back)),
        Some(match rules.finish {
            Finish::Reach => say!(language, race_rules_reach, goal),
            Finish::Exact => say!(language, race_rules_exact, goal),
            Finish::Bounce => say!(language, race_rules_bounce, goal),
        }),
        Some(if rules.first_wins { say!(language, race_rules_first_wins) } else { say!(language, race_rules_draw) }),
    ];
    points.into_iter().flatten()
}
