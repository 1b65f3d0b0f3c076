//! Boards through the editor's form, and through a link.

use proptest::prelude::*;
use proptest::sample::Index;

use super::editions::{business_text, race_text};
use super::seeded;
use crate::engine::edition::{self, BUILT_IN};
use crate::view::editor::{Design, Editor, link};
use crate::view::wording::language::Language;

/// Types each value that a part's form shows into a design that has none.
fn retyped(design: &Design) -> Design {
    let mut copy = design.clone();
    for part in &mut copy.parts {
        let editor = serde_json::to_value(Editor::of(Language::ENGLISH, design, Some(part.id))).unwrap();
        part.values.retain(|key, _| key == "total");
        for field in editor["form"]["fields"].as_array().unwrap() {
            let choices = field["input"]["values"].as_array();
            assert!(choices.is_none_or(|choices| choices.iter().any(|one| one["value"] == field["value"])), "{field}");
            part.values.insert(field["id"].as_str().unwrap().to_owned(), field["value"].as_str().unwrap().to_owned());
        }
    }
    copy
}

#[test]
fn every_built_in_edition_comes_through_the_form_unchanged() {
    for edition in BUILT_IN.iter().map(|file| file.edition()) {
        assert_eq!(retyped(&Design::of(&edition)).edition(Language::ENGLISH).as_ref(), Ok(&*edition));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_valid_edition_comes_through_the_form_and_a_link_unchanged(text in prop_oneof![business_text(), race_text()]) {
        let edition = edition::read(&text, None);
        prop_assume!(edition.is_ok());
        let edition = edition.unwrap();
        prop_assert_eq!(retyped(&Design::of(&edition)).edition(Language::ENGLISH), Ok(edition.clone()));
        prop_assert_eq!(link::unpack(&link::pack(&edition)), Ok(edition));
    }

    #[test]
    fn nothing_that_is_typed_breaks_the_syntax(
        text in prop_oneof![business_text(), race_text()],
        slips in proptest::collection::vec((any::<(Index, Index)>(), "(?s).{0,6}|[\"\\\\\n\\]}#]{1,4}"), 1..30),
    ) {
        let Ok(edition) = edition::read(&text, None) else { return Ok(()) };
        let mut design = Design::of(&edition);
        for ((part, field), typed) in slips {
            let mut values: Vec<_> = part.get_mut(&mut design.parts).values.iter_mut().filter(|(key, _)| *key != "total").collect();
            if !values.is_empty() {
                *field.get_mut(&mut values).1 = typed;
            }
        }
        let shown = serde_json::to_string(&Editor::of(Language::ENGLISH, &design, Some(1))).unwrap();
        prop_assert!(!shown.contains("This is not TOML"), "{}", shown);
    }
}
