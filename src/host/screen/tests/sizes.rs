//! Every screen at every size, with awkward boards and names.

use proptest::prelude::*;

use super::*;
use crate::engine::edition::BUILT_IN;
use crate::engine::race;

const AWKWARD: [&str; 4] = ["Wolfeschlegelsteinhausenbergerdorff Jr.", "लक्ष्मीनारायण श्रीवास्तव", "👨‍👩‍👧‍👦🎲 Mira", "李小龍"];

fn ring_of(squares: usize) -> Arc<Edition> {
    let city = |number| format!(r#"{{ kind = "city", name = "Town {number} नगर", price = 10000000 }},"#);
    let cities: String = (1..squares).map(city).collect();
    let text = format!("game = 'business'\nname = 'Long'\nsquares = [{{ kind = 'start', name = 'Start' }}, {cities}]");
    Arc::new(edition::read(&text, None).unwrap())
}

fn race_to(goal: u32) -> Arc<Edition> {
    let settings = [race::Rules::GOAL.set_to(&goal.to_string()).unwrap(), race::Rules::PLAYERS.set_to("4").unwrap()];
    Arc::new(edition::classic(GameKind::Race).with(&settings).unwrap())
}

fn editions() -> Vec<Arc<Edition>> {
    let odd = [ring_of(12), ring_of(37), ring_of(120), race_to(1), race_to(1000)];
    BUILT_IN.iter().map(|file| file.edition()).chain(odd).collect()
}

fn awkward_game(edition: Arc<Edition>, faces: &str, pace: Pace) -> User {
    let players = AWKWARD.len().min(*edition.players().end());
    User::playing(plan(edition, faces), &AWKWARD[..players], pace)
}

fn names_a_key(text: &str) -> bool {
    text.contains("Enter") || text.contains("g Report")
}

#[test]
fn no_size_from_one_cell_up_panics() {
    let business = || edition::classic(GameKind::Business);
    let mut users = vec![
        User::new(Entrance::Menu(Keeping::Nowhere), Pace::Instant),
        User::new(Entrance::SetUp(plan(business(), "")), Pace::Instant),
    ];
    users.extend(editions().into_iter().map(|edition| awkward_game(edition, "", Pace::Instant)));
    for keys in ["t", "tbtttt", "tbttts", "tv", "tl", "tbfy", "tbfyg"] {
        users.push(awkward_game(business(), "4,6, 1,1, 1,1, 1,1, 3,3", Pace::Instant));
        users.last_mut().unwrap().types(keys);
    }
    // Every size in which a layout first fits, then every width and every height along one edge.
    let small = (1..=82).flat_map(|width| (1..=25).map(move |height| (width, height)));
    let large = (83..=200).step_by(3).map(|width| (width, 30)).chain((26..=60).map(|height| (110, height)));
    for (width, height) in small.chain(large).chain([(1, 300), (600, 1), (400, 120)]) {
        let fits = width >= 72 && height >= 20;
        for user in users.iter_mut().take(if fits { usize::MAX } else { 1 }) {
            user.area = Rect::new(0, 0, width, height);
            let rows = user.rows();
            assert_eq!(rows.iter().any(|row| names_a_key(row)), fits, "{width}×{height}:\n{}", rows.join("\n"));
        }
    }
}

#[test]
fn four_tokens_on_one_square_are_all_in_view() {
    for edition in editions().into_iter().filter(|edition| *edition.players().end() >= 4) {
        for (width, height) in [(72, 20), (80, 24), (120, 40)] {
            let mut user = awkward_game(edition.clone(), "", Pace::Instant);
            user.area = Rect::new(0, 0, width, height);
            let rows = user.rows();
            assert!(rows.iter().any(|row| row.replace(' ', "").contains("●▲■◆")), "{}", rows.join("\n"));
        }
    }
}

#[test]
fn eight_players_and_their_tokens_on_one_square_are_all_in_view() {
    const NAMES: [&str; 8] = ["Asha", "Ravi", "Meera", "Kabir", "Nani", "Dev", "Tara", "Om"];
    for edition in editions() {
        let seating = edition.game().has().seating_rule().unwrap().set_to("8").unwrap();
        for (width, height) in [(80, 24), (120, 40)] {
            let mut user = User::playing(plan(edition.with(&[seating]).unwrap().into(), ""), &NAMES, Pace::Instant);
            user.area = Rect::new(0, 0, width, height);
            let screen = user.rows().join("\n");
            let together = screen.replace(' ', "");
            assert!(together.contains("●▲■◆") && together.contains("▼♥♠♣"), "{screen}");
            assert!(NAMES.iter().all(|name| screen.contains(name)), "{screen}");
        }
    }
}

#[test]
fn a_board_too_large_for_the_window_follows_the_token() {
    let mut race = awkward_game(race_to(1000), "", Pace::Instant);
    assert!(!race.types(&"2".repeat(40)).shows("Start"));
    (0..100).for_each(|_| _ = race.press(Key::Up));
    race.sees(&["Goal"]);

    let mut business = awkward_game(ring_of(120), "6,6", Pace::Instant);
    assert!(!business.shows("Town 30"));
    (0..30).for_each(|_| _ = business.press(Key::Down));
    business.sees(&["Town 30", "Town 35"]);
}

fn any_key() -> impl Strategy<Value = Key> {
    use Key::*;
    let named = vec![Escape, Backspace, Up, Down, Left, Right, PageUp, PageDown, Home, End, WheelUp, WheelDown, Other];
    let letters = "tbdksynfuvlrg?123467 é".chars().map(Char).collect::<Vec<_>>();
    prop_oneof![4 => Just(Enter), 4 => prop::sample::select(letters), 2 => prop::sample::select(named)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_keys_and_clicks_panics_or_leaves_the_players_without_a_question(
        edition in prop::sample::select(editions()),
        faces in prop::sample::select(vec!["", "", "ask"]),
        pace in prop::sample::select(vec![Pace::Animated, Pace::Instant]),
        steps in prop::collection::vec((any_key(), 0..80u16, 0..24u16, 0..4000u64), 80),
    ) {
        let mut user = awkward_game(edition, faces, pace);
        for (key, x, y, pause) in steps {
            let clicked = user.canvas().key_at(Position::new(x, y));
            user.tap(clicked).tap(key).wait(Duration::from_millis(pause));
        }
        let rows = user.press(Key::Escape).rows().join("\n");
        prop_assert!(names_a_key(&rows) || rows.contains("5 Exit"), "{rows}");
    }
}
