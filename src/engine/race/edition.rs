//! What an edition of Race holds: its house rules and its jumps.

use std::collections::BTreeMap;

use super::{DeadEnd, Finish, Rules, StartOn, ThirdSix, Track};
use crate::engine::edition::document::{Reader, TomlTable, written};
use crate::engine::edition::{Expected, Fault, File, GameLayout, Given, Part, Setting, Unplayable, house_rules, words};
use crate::engine::{MAX_SEATS, MIN_SEATS};

const JUMPS: &str = "jumps";

words!(Finish { Reach: "reach", Exact: "exact", Bounce: "bounce" });
words!(StartOn { Any: "any", One: "one", Six: "six", OneOrSix: "one_or_six" });
words!(ThirdSix { Plays: "plays", Cancels: "cancels", Restarts: "restarts" });

house_rules! {
    Rules of Race;
    GOAL: goal, Ending, Expected::Count { least: 1, most: 1000 };
    FINISH: finish, Ending, Finish::WORDS;
    PLAYERS: players, Starting, Expected::Count { least: MIN_SEATS as u32, most: MAX_SEATS as u32 };
    FIRST_WINS: first_wins, Ending, Expected::Switch;
    START_ON: start_on, Starting, StartOn::WORDS;
    SIX_AGAIN: six_again, Moving, Expected::Switch;
    THIRD_SIX: third_six, Moving, ThirdSix::WORDS;
    KNOCK_BACK: knock_back, Moving, Expected::Switch;
}

impl GameLayout for Track {
    type HouseRules = Rules;

    const BUILT_IN: &[File] = &[
        File { name: "classic", rank: 10, text: include_str!("../../../boards/race/classic.toml") },
        File { name: "snakes", rank: 20, text: include_str!("../../../boards/race/snakes.toml") },
    ];
    const TELLTALE_KEY: Option<&str> = Some(JUMPS);

    fn house_rules(&self) -> Rules {
        *self.rules()
    }

    fn with(&self, rules: Rules, _: &[Setting]) -> Result<Self, Unplayable> {
        Self::new(rules, self.jumps().clone()).map_err(|DeadEnd(position)| Unplayable::DeadEnd(position))
    }

    fn read(reader: &mut Reader, root: &mut TomlTable, given: Given<Self>) -> Option<Self> {
        let (jumps, span) = match root.optional(JUMPS) {
            Some(node) => {
                let table = reader.table(node)?;
                (jumps(reader, &table, given.rules.goal), node.span())
            }
            None => (given.base.map(|base| base.jumps().clone()).unwrap_or_default(), given.span),
        };
        reader.check(span, Self::new(given.rules, jumps).map_err(|DeadEnd(position)| Fault::DeadEnd(position)))
    }

    fn write(&self) -> Vec<Part> {
        vec![Part::Table(JUMPS, self.jumps().iter().map(|(from, to)| format!("{from} = {to}\n")).collect())]
    }

    fn has_board_of(&self, other: &Self) -> bool {
        self.jumps() == other.jumps()
    }
}

fn jumps(reader: &mut Reader, table: &TomlTable, goal: u32) -> BTreeMap<u32, u32> {
    let mut jumps = BTreeMap::new();
    for entry in &table.entries {
        let from = reader.count(entry.key_span.clone(), entry.key, 1, goal - 1);
        let to = reader.count(entry.value.span(), &written(entry.value), 0, goal);
        let (Some(from), Some(to)) = (from, to) else { continue };
        if jumps.insert(from, to).is_some() {
            reader.note(entry.key_span.clone(), Fault::RepeatedKey);
        }
    }
    jumps
}
