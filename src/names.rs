//! Text that people supply: what may be a name, when two are the same, and which was probably meant.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// The longest name, in characters as a reader counts them.
pub const MAX_NAME: usize = 40;

/// Room for the longest emoji. Only piles of accents need more.
const MAX_BYTES_PER_CHARACTER: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadText {
    Blank,
    TooLong { most: usize },
    Control(char),
}

/// A player's or a square's name, trimmed.
pub fn name(text: &str) -> Result<String, BadText> {
    printable(text, MAX_NAME)
}

/// `text` trimmed, if it can be seen, is safe to print and has at most `most` characters.
pub fn printable(text: &str, most: usize) -> Result<String, BadText> {
    let text = trim(text);
    if let Some(control) = text.chars().find(|&character| is_control(character)) {
        Err(BadText::Control(control))
    } else if text.chars().all(is_invisible) {
        Err(BadText::Blank)
    } else if text.len() > most * MAX_BYTES_PER_CHARACTER || text.graphemes(true).count() > most {
        Err(BadText::TooLong { most })
    } else {
        Ok(text.to_owned())
    }
}

/// Without the spaces, line ending or byte-order mark around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// Whether a character would steer a terminal, break a line or turn the text after it round.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(character: char) -> bool {
    const BLANKS_WITH_WIDTH: [char; 3] = ['\u{115f}', '\u{2800}', '\u{fffc}'];
    character.is_whitespace() || character.width() == Some(0) || BLANKS_WITH_WIDTH.contains(&character)
}

/// The form in which texts are compared: letter case, Unicode form and spacing make no difference.
pub fn fold(text: &str) -> String {
    // Every key of an edition comes through here at start-up, and Unicode's tables are slow to load.
    let lower: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        trim(text).nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
    };
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Numbers equal names, as `Asha (1)` and `Asha (2)`, skipping a number that would repeat another name.
pub fn tell_apart(names: &[String]) -> Vec<String> {
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    let mut taken = folded.clone();
    let numbered = names.iter().zip(&folded).map(|(name, key)| {
        if folded.iter().filter(|other| *other == key).count() == 1 {
            return name.clone();
        }
        let free = (1..).map(|number| format!("{name} ({number})")).find(|name| !taken.contains(&fold(name)));
        let free = free.unwrap_or_default();
        taken.push(fold(&free));
        free
    });
    numbered.collect()
}

/// The candidate that `typed` is most like, if it is close enough to be a slip.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const CLOSE_ENOUGH: f64 = 0.75;
    let typed: String = fold(typed).chars().take(2 * MAX_NAME).collect();
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let one_slip = typed.chars().count() > 2 && strsim::damerau_levenshtein(&typed, &candidate) == 1;
        strsim::jaro_winkler(&typed, &candidate) + if one_slip { CLOSE_ENOUGH } else { 0.0 }
    };
    let close = candidates.into_iter().map(|name| (likeness(name), name)).filter(|(score, _)| *score >= CLOSE_ENOUGH);
    close.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_measured_as_a_reader_counts() {
        for character in ["a", "मी", "e\u{301}", "👨‍👩‍👧‍👦"] {
            assert!(name(&character.repeat(40)).is_ok(), "{character}");
            assert_eq!(name(&character.repeat(41)), Err(BadText::TooLong { most: 40 }));
        }
    }

    #[test]
    fn invisible_characters_alone_are_blank() {
        for blank in ["", " \t", "\u{200b}\u{200d}", "\u{feff}", "\u{3164}", "\u{2800}", "\u{a0}\u{ad}"] {
            assert_eq!(name(blank), Err(BadText::Blank), "{blank:?}");
        }
    }

    #[test]
    fn a_name_cannot_steer_the_terminal() {
        for control in ['\x1b', '\t', '\u{9b}', '\u{202e}'] {
            assert_eq!(name(&format!("A{control}B")), Err(BadText::Control(control)));
        }
    }

    #[test]
    fn twins_skip_a_number_that_someone_already_has() {
        let names = ["Asha", "Asha (1)", "Asha", "Ravi"].map(String::from);
        assert_eq!(tell_apart(&names), ["Asha (2)", "Asha (1)", "Asha (3)", "Ravi"]);
    }

    #[test]
    fn case_and_unicode_form_make_no_difference() {
        assert_eq!(fold(" CAFE\u{301}  Straße"), fold("café strasse"));
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("Dehli", ["Agra", "Delhi"]), Some("Delhi"));
        assert_eq!(nearest("byu", ["decline", "buy"]), Some("buy"));
        assert_eq!(nearest("xyzzy", ["Agra", "Delhi"]), None);
    }
}
