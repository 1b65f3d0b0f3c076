use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::check::Place;
use super::design::{Part, Role};
use super::fingerprint::Fingerprint;
use super::link::{self, BadLink};
use super::{Design, Editor, trial};
use crate::engine::business::{Deck, Effect, Rules};
use crate::engine::edition::{Edition, GameKind, built_in};
use crate::view::game;
use crate::view::wording::language::Language;
use crate::view::wording::text;

fn edition(game: GameKind, name: &str) -> Edition {
    (*built_in(game, name).unwrap()).clone()
}

fn boxed() -> Design {
    Design::of(&edition(GameKind::Business, "boxed"))
}

fn part_with<'a>(design: &'a mut Design, key: &str, value: &str) -> &'a mut Part {
    design.parts.iter_mut().find(|part| part.get(key) == value).unwrap()
}

fn set(part: &mut Part, key: &'static str, value: &str) -> Place {
    part.values.insert(key.to_owned(), value.to_owned());
    (Some(part.id), Some(key))
}

#[track_caller]
fn only_problem(design: &Design) -> (Place, String) {
    let problems = design.check(Language::ENGLISH).unwrap_err();
    assert_eq!(problems.len(), 1, "{problems:?}");
    (problems[0].place, problems[0].text.clone())
}

#[test]
fn each_mistake_appears_at_its_field() {
    for (finder, key, typed, said) in [
        (("name", "Indore"), "price", "", "Fill this in."),
        (("name", "Indore"), "rent", "125", "Write 100 or 150."),
        (("name", "Indore"), "house_rent_2", " ", "Fill this in."),
        (("name", "Indore"), "house_rent_3", "\"], x = [", "cannot be read"),
        (("name", "Indore"), "name", "In\u{7f}dore\\", "control character U+007F"),
        (("name", "Indore"), "kind", "start", "The first square is the start"),
        (("name", "Jaipur"), "name", "INDORE", "also called"),
        (("effect", "go_to"), "to", "999", "Fill this in."),
        (("effect", "pay"), "effect", "", "Fill this in."),
        (("effect", "receive"), "text", "", "Fill this in."),
        (("salary", "1500"), "salary", "lots", "cannot be read"),
    ] {
        let mut design = boxed();
        let wanted = set(part_with(&mut design, finder.0, finder.1), key, typed);
        let (place, text) = only_problem(&design);
        assert!(place == wanted && text.contains(said), "{key} = {typed:?}: {place:?} {text}");
    }
    assert_eq!(only_problem(&Design { name: String::new(), ..boxed() }).0, (None, Some("name")));
}

#[test]
fn two_jumps_from_one_square_are_a_mistake_of_the_second() {
    let mut design = Design::of(&edition(GameKind::Race, "snakes"));
    let twin = Part { id: design.unused_id(), ..design.all(Role::Jump).next().unwrap().clone() };
    design.parts.push(twin.clone());
    let (place, text) = only_problem(&design);
    assert!(place == (Some(twin.id), Some("from")) && text.contains("Another snake"), "{place:?} {text}");
}

#[test]
fn amounts_are_read_as_people_type_them() {
    let mut design = boxed();
    set(part_with(&mut design, "name", "Indore"), "price", " ₹१,५०० ");
    assert_eq!(design.edition(Language::ENGLISH), Ok(edition(GameKind::Business, "boxed")));
}

#[test]
fn a_card_follows_its_square_through_a_new_name_and_place() {
    let mut design = boxed();
    set(part_with(&mut design, "name", "Rest House"), "name", "सराय");
    design.parts.swap(27, 28);
    let edition = design.edition(Language::ENGLISH).unwrap();
    let Effect::GoTo { to, .. } = edition.board().unwrap().card(Deck::Chance, 12).unwrap().effect else { panic!() };
    assert_eq!((to.index(), edition.board().unwrap().name(to)), (28, "सराय"));
}

#[test]
fn what_is_too_large_is_refused() {
    let mut crowded = boxed();
    crowded.parts = crowded.parts.iter().cycle().take(5000).cloned().collect();
    for design in [crowded, Design { name: "x".repeat(100_000), ..boxed() }] {
        assert!(only_problem(&design).1.contains("100 kB"));
    }
    let bomb = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&vec![b'#'; 5 << 20], 1));
    assert_eq!(link::unpack(&bomb), Err(BadLink::TooLarge));
}

#[test]
fn a_link_that_is_cut_short_is_damaged() {
    let packed = link::pack(&edition(GameKind::Race, "snakes"));
    assert!((0..packed.len()).all(|length| link::unpack(&packed[..length]) == Err(BadLink::Damaged)));
}

#[test]
fn a_trial_finds_a_seat_with_an_edge_and_stops_an_endless_game() {
    let told = |edition| text::join(&trial::sheet(Language::ENGLISH, edition).lines());
    let family = told(edition(GameKind::Business, "family"));
    assert!(family.contains("Seat 1 has an edge") && family.contains("mostly over rent"), "{family}");
    // Everyone has the same number of throws.
    assert!(told(edition(GameKind::Race, "snakes")).contains("No seat has a clear edge"));
    let rich = [Rules::STARTING_CASH.set_to("10000000").unwrap(), Rules::MAX_ROUNDS.set_to("100000").unwrap()];
    let endless = told(edition(GameKind::Business, "classic").with(&rich).unwrap());
    assert!(endless.contains("100.0% had not ended after 1,000 rounds"), "{endless}");
}

#[test]
fn a_copy_that_is_begun_in_hindi_has_hindi_names_and_still_reads_in_english() {
    let classic = edition(GameKind::Business, "classic");
    let mut design = Design::in_language(Language::best(["hi"]), &classic);
    set(part_with(&mut design, "name", "आगरा"), "name", "हमारी गली");
    let own = link::unpack(&link::pack(&design.check(Language::ENGLISH).unwrap())).unwrap();
    let names = |tag| {
        let board = game::board(Language::best([tag]), &own);
        [10, 19].map(|square| board.squares()[square].name.clone())
    };
    assert_eq!([names("hi"), names("en")], [["दिल्ली", "हमारी गली"], ["Delhi", "हमारी गली"]]);
    assert_eq!(Design::of(&own).check(Language::ENGLISH).unwrap(), own);
}

#[test]
fn a_new_square_is_named_by_its_number_in_the_ring() {
    let new_name = |design: &Design| {
        let editor = serde_json::to_value(Editor::of(Language::ENGLISH, design, None)).unwrap();
        editor["lists"][0]["addition"]["part"]["values"]["name"].clone()
    };
    let mut design = boxed();
    assert_eq!(new_name(&design), "City 37");
    set(part_with(&mut design, "name", "Indore"), "name", "city 37");
    assert_eq!(new_name(&design), "City 38");
}

#[test]
fn a_fingerprint_tells_boards_apart_by_what_they_come_to() {
    let changed = |finder: (&str, &str), key, typed| {
        let mut design = boxed();
        set(part_with(&mut design, finder.0, finder.1), key, typed);
        Fingerprint::of(&design.edition(Language::ENGLISH).unwrap())
    };
    let stock = Fingerprint::of(&edition(GameKind::Business, "boxed"));
    assert_eq!(changed(("salary", "1500"), "salary", "1,500"), stock);
    let (richer, dearer) = (changed(("salary", "1500"), "salary", "2000"), changed(("name", "Indore"), "rent", "950"));
    assert!(richer.whole != stock.whole && richer.deeds == stock.deeds);
    assert!(dearer.whole != stock.whole && dearer.deeds != stock.deeds);
}
