use std::path::PathBuf;
use std::sync::Arc;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{RandomPlayer, engine, people, seeded, start};
use crate::engine::business::keys::{COLOURS, EVENT_EFFECTS};
use crate::engine::edition::{self, BUILT_IN, BadFile, Edition, Fault};
use crate::engine::race::odds;
use crate::view::conversation::prompt::Prompt;
use crate::view::game::{self, GameView};
use crate::view::table::report::Report;
use crate::view::wording::language::Language;
use crate::view::wording::text;
use crate::view::{draw, editions, json};

fn amount() -> impl Strategy<Value = u32> + Clone {
    prop_oneof![1 => Just(0), 1 => Just(100), 1 => Just(10_000_000), 6 => (0..100u32).prop_map(|hundreds| hundreds * 100)]
}

fn up_to(most: u32) -> impl Strategy<Value = u32> {
    prop_oneof![Just(0), Just(most), 0..=most]
}

fn business_rules() -> impl Strategy<Value = String> {
    const AMOUNTS: &str = "starting_cash salary decline_fine house_cost bail";
    const PERCENTS: &str = "rent_percent house_rent_percent income_tax_percent redeem_percent";
    const SWITCHES: &str =
        "fine_on_services last_player_standing small_change mortgages auctions trades doubles entry_for_all tax_once";
    let counts = (up_to(100), 2..=12u32, up_to(3), up_to(40), up_to(10), prop_oneof![0..4u32, Just(120)]);
    let words = (select(vec![100, 50, 10, 5, 1]), select(vec!["landing", "turn"]));
    (vec(amount(), 5), vec(up_to(1000), 4), counts, words, any::<[bool; 10]>()).prop_map(
        |(amounts, percents, (sale, entry, crossings, rounds, jail, set_size), (note, when), switches)| {
            let numbers = AMOUNTS.split(' ').zip(amounts).chain(PERCENTS.split(' ').zip(percents));
            let numbers: String = numbers.map(|(key, value)| format!("{key} = {value}\n")).collect();
            let others: String = SWITCHES.split(' ').zip(switches).map(|(key, on)| format!("{key} = {on}\n")).collect();
            format!(
                "[rules]\n{numbers}{others}sale_percent = {sale}\nentry_throw = {entry}\nmax_rounds = {rounds}\n\
                 house_after_crossings = {crossings}\njail_turns = {jail}\nset_size = {set_size}\n\
                 smallest_note = {note}\nbuild_when = \"{when}\"\nbuild_needs_set = {}\n",
                switches[9] && set_size > 0
            )
        },
    )
}

/// Any effect that moves no token.
fn event(choice: usize, amount: u32) -> String {
    let (key, odd) = (EVENT_EFFECTS[choice % EVENT_EFFECTS.len()], amount / 3);
    match (key, choice % 4) {
        ("pay_per_house", 1) => format!("{key} = {odd}, per_hotel = {}, at_most = {amount}", amount / 7),
        ("pay_per_site", 0) => format!("{key} = {odd}, at_most = {amount}"),
        ("pay_per_house" | "pay_per_site", _) => format!("{key} = {odd}"),
        _ => format!("{key} = {amount}"),
    }
}

/// Those of a site's optional keys that the bits of `choice` pick.
fn deed(is_city: bool, choice: usize, amounts: &[u32], pair: Option<&String>) -> String {
    let own = match is_city {
        true => [
            format!("house_rents = {:?}", &amounts[..1 + choice % 4]),
            format!("hotel_rent = {}, house_cost = {}", amounts[2], amounts[3]),
            format!("colour = \"{}\"", COLOURS[choice % 3].0),
        ]
        .map(Some),
        false => [
            Some("times_dice = true".to_owned()),
            pair.map(|pair| format!("pair = {pair}, pair_rent = {}", amounts[2])),
            None,
        ],
    };
    let keys =
        [format!("rent = {}", amounts[0]), format!("mortgage = {}", amounts[1])].map(Some).into_iter().chain(own);
    keys.zip(2..).filter(|(_, bit)| choice >> bit & 1 == 1).filter_map(|(key, _)| Some(format!(", {}", key?))).collect()
}

pub(super) fn business_text() -> impl Strategy<Value = String> {
    const KINDS: [&str; 11] =
        ["city", "service", "fee", "rest", "jail", "income_tax", "event", "free", "chance", "chest", "go_to"];
    const DESTINATIONS: usize = 8;
    let count = prop_oneof![Just(11usize), Just(119), 11..40usize];
    let square = (prop_oneof![0..2usize, 0..KINDS.len()], vec(amount(), 5), any::<Index>(), 0..128usize);
    let squares = count.prop_flat_map(move |count| vec(square.clone(), count));
    let cards = vec((0..24usize, amount(), any::<Index>()), 22);
    (squares, cards, business_rules()).prop_map(|(mut squares, cards, rules)| {
        squares[0].0 %= DESTINATIONS;
        let name = |index| format!("\"नगर \\\"{index}\\\"\"");
        let named =
            |is_fit: &dyn Fn(usize) -> bool| (0..squares.len()).filter(|&at| is_fit(at)).map(name).collect::<Vec<_>>();
        let targets = named(&|at| squares[at].0 < DESTINATIONS);
        let mut text =
            "game = \"business\"\nname = \"Any\"\nsquares = [{ kind = \"start\", name = \"Start\" },\n".to_owned();
        for (index, (kind, amounts, target, choice)) in squares.iter().enumerate() {
            let (amount, services) = (amounts[4], named(&|at| at != index && KINDS[squares[at].0] == "service"));
            let pair = services.first().map(|_| target.get(&services));
            let figures = match KINDS[*kind] {
                site @ ("city" | "service") => {
                    format!(", price = {amount}{}", deed(site == "city", *choice, amounts, pair))
                }
                "fee" | "rest" => format!(", amount = {amount}"),
                "event" => format!(", {}", event(*choice, amount)),
                "go_to" => format!(", to = {}", target.get(&targets)),
                _ => String::new(),
            };
            text += &format!("{{ kind = \"{}\", name = {}{figures} }},\n", KINDS[*kind], name(index));
        }
        text += &format!("]\n{rules}");
        for (deck, cards) in ["chance", "chest"].into_iter().zip(cards.chunks(11)) {
            text += &format!("[{deck}]\n");
            for (total, &(choice, amount, target)) in (2..).zip(cards) {
                let effect = match choice {
                    0..16 => event(choice, amount),
                    16..19 => format!("go_to = {}, via_start = {}", target.get(&targets), choice == 16),
                    19 => "go_to = \"Start\"".to_owned(),
                    _ => format!("move = {}{}", ["", "-"][choice % 2], 1 + target.index(11)),
                };
                text += &format!("{total} = {{ text = \"Card\", {effect} }}\n");
            }
        }
        text
    })
}

/// Valid, except that its jumps may wall off the goal.
pub(super) fn race_text() -> impl Strategy<Value = String> {
    let goal = prop_oneof![1 => Just(1u32), 1 => Just(1000), 8 => 2..60u32];
    let track = goal.prop_flat_map(|goal| (Just(goal), btree_map(1..=goal, 0..=goal, 0..=goal.min(40) as usize / 2)));
    (track, select(vec!["reach", "exact"]), 2..=4).prop_map(|((goal, jumps), finish, players)| {
        let fitting = jumps.iter().filter(|(from, _)| **from < goal);
        let jumps: String = fitting.map(|(from, to)| format!("{from} = {to}\n")).collect();
        format!("game = \"race\"\nname = \"Any\"\n[rules]\ngoal = {goal}\nfinish = \"{finish}\"\nplayers = {players}\n[jumps]\n{jumps}")
    })
}

/// Plays, tells and draws a game, and checks that the edition reads back from its own text.
fn exercise(edition: Edition, seed: u64, moves: usize) {
    assert_eq!(edition::read_saved(&editions::commented_toml(Default::default(), &edition)).as_ref(), Ok(&edition));
    let edition = Arc::new(edition);
    let mut random = RandomPlayer::new(seed);
    let players = edition.players().start() + random.below(edition.players().count());
    let mut session = start(&edition, &people(players), seed);
    for _ in 0..moves {
        random.play(&mut session);
        engine::check(&session);
        if random.below(10) == 0 {
            assert!(!Prompt::of(GameView::new(Language::ENGLISH, &session)).lines(Language::ENGLISH, 80).is_empty());
        }
    }
    _ = session.finish();
    let (view, outcome) = (GameView::new(Language::ENGLISH, &session), session.game().outcome().unwrap());
    let mut lines =
        [game::rules(view.language, &edition).lines(), draw::report::lines(&Report::of(view, outcome), 80)].concat();
    lines.extend(session.story().iter().flat_map(|entry| view.told(entry).lines));
    lines.extend(editions::verdict(view.language, &edition));
    assert!(!text::join(&lines).contains(|character: char| character.is_control() && character != '\n'));
    assert_eq!(json::end(view, outcome)["type"], "end");
    for width in [20, 80] {
        let drawing =
            draw::board::lines(view.language, &game::board(view.language, &edition), Some(&view.table()), width);
        assert!(drawing.iter().all(|line| crate::view::draw::Columns::columns(line.text.as_str()) <= 80));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_valid_board_plays(text in business_text(), seed: u64) {
        exercise(edition::read(&text, None).unwrap(), seed, 200);
    }

    #[test]
    fn any_track_plays_or_is_a_dead_end(text in race_text(), seed: u64) {
        match edition::read(&text, None) {
            Err(mistakes) => prop_assert!(mistakes.iter().all(|mistake| matches!(mistake.fault, Fault::DeadEnd(_)))),
            Ok(edition) => {
                if let Some(track) = edition.track().filter(|track| track.rules().goal < 1000) {
                    let odds = odds::race_odds(track);
                    let (game, alone) = odds.expected_rounds.zip(odds.solo_rounds).unwrap();
                    prop_assert!(0.0 < odds.draw && 1.0 - 1e-9 <= game && game <= alone * (1.0 + 1e-9));
                }
                exercise(edition, seed, 200);
            }
        }
    }
}

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "“",
    "”",
    "‘",
    "'''",
    "[",
    "]]",
    "{",
    "}",
    "=",
    ",",
    ".",
    "\n",
    "#",
    "\\u001b",
    "\x1b",
    "\0",
    "-",
    "0",
    "99999999999999999999",
    "1e400",
    "नि",
    "\n[rules]\n",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn mangled_text_plays_or_gets_an_explanation(
        file in 0..BUILT_IN.len(),
        edits in vec((any::<Index>(), 0..12usize, select(SCRAPS.to_vec())), 1..4),
    ) {
        let mut characters: Vec<char> = edition::to_toml(&BUILT_IN[file].edition(), |_| None).chars().collect();
        for (place, removed, scrap) in edits {
            let start = place.index(characters.len());
            characters.splice(start..characters.len().min(start + removed), scrap.chars());
        }
        let text = String::from_iter(characters);
        match edition::read(&text, None) {
            Ok(edition) => exercise(edition, 1, 20),
            Err(mistakes) => {
                prop_assert!(!mistakes.is_empty());
                let message = editions::load_error(Default::default(), &editions::LoadError::Bad { path: PathBuf::from("town.toml"), why: BadFile::Mistakes { text, mistakes } });
                prop_assert!(message.contains("town.toml:") && message.contains("help:"));
                prop_assert!(!message.contains(|character: char| character.is_control() && character != '\n'), "{message:?}");
            }
        }
    }
}
