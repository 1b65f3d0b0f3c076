//! Text that people supply: what may be a name, when two are the same, and which was probably meant.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::unicode::nfkc;

/// The longest name, in characters as a reader counts them.
pub const MAX_NAME: usize = 40;

/// Room for the longest emoji. Only piles of accents need more.
const MAX_BYTES_PER_CHARACTER: usize = 48;

const BLANKS_WITH_WIDTH: [char; 3] = ['\u{115f}', '\u{2800}', '\u{fffc}'];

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
    character.is_whitespace() || character.width() == Some(0) || BLANKS_WITH_WIDTH.contains(&character)
}

/// Unicode's default-ignorable characters, which are never drawn themselves. Vowel signs and accents are not among them.
fn is_ignorable(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
            | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// The form in which what is typed is compared. Letter case, Unicode form, spacing and invisible characters make no
/// difference, and the digits of India's scripts are 0 to 9.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return fold_strictly(text);
    }
    let plain = |character: char| match character {
        _ if BLANKS_WITH_WIDTH.contains(&character) => Some(' '),
        _ if is_ignorable(character) => None,
        _ => digit(character).or(Some(character)),
    };
    fold_strictly(&text.chars().filter_map(plain).collect::<String>())
}

/// Where a character stands in its script, if that is one of the nine from Devanagari to Malayalam. Unicode lays them
/// all out alike.
pub fn place_in_script(character: char) -> Option<u32> {
    ('\u{900}'..='\u{d7f}').contains(&character).then(|| u32::from(character) % 0x80)
}

fn digit(character: char) -> Option<char> {
    const ZERO: u32 = '०' as u32 % 0x80;
    char::from_digit(place_in_script(character)?.checked_sub(ZERO)?, 10)
}

/// The form in which an edition's squares must differ: only letter case, Unicode form and spacing make no difference.
/// Saves hold editions, so this can never ignore more than it does.
pub fn fold_strictly(text: &str) -> String {
    // Every key of an edition comes through here at start-up, and Unicode's tables are slow to load.
    let lower: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        nfkc(&nfkc(trim(text)).chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect::<String>())
    };
    if lower.contains(char::is_whitespace) { lower.split_whitespace().collect::<Vec<_>>().join(" ") } else { lower }
}

/// The form in which keys and fixed words are compared: `Rent-Percent` is `rent_percent`, and `color` is `colour`.
pub fn normal_key(written: &str) -> Cow<'_, str> {
    // Nearly every key is in this form already, and starting reads hundreds.
    let is_normal = written.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let key: Cow<str> = if is_normal { written.into() } else { fold(written).replace([' ', '-'], "_").into() };
    if key == "color" { "colour".into() } else { key }
}

/// The items whose name is `typed`. Where several names [fold] alike, those that match [strictly](fold_strictly) win.
pub fn matching<'a, T>(typed: &str, items: impl IntoIterator<Item = (T, &'a str)>) -> Vec<T> {
    let (loose, strict) = (fold(typed), fold_strictly(typed));
    let alike = items.into_iter().filter(|(_, name)| fold(name) == loose);
    let (same, similar): (Vec<_>, Vec<_>) = alike.partition(|(_, name)| fold_strictly(name) == strict);
    if same.is_empty() { similar } else { same }.into_iter().map(|(item, _)| item).collect()
}

/// Numbers names that look the same, as `Asha (1)` and `Asha (2)`, skipping a number that would repeat another name.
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

/// The key of which `typed` is a likely typo: it has one slip, or at most one in each word and two in a long word.
/// Keys share words, so [`nearest`] alone would take `max_houses` for `max_rounds`.
pub fn mistyped_key<'a>(typed: &str, keys: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = normal_key(typed).chars().take(2 * MAX_NAME).collect();
    let is_slip =
        |typed: &str, word: &str| strsim::damerau_levenshtein(typed, word) <= if word.len() < 7 { 1 } else { 2 };
    let is_typo = |key: &&str| {
        let (typed_words, words) = (typed.split('_'), key.split('_'));
        strsim::damerau_levenshtein(&typed.replace('_', ""), &key.replace('_', "")) <= 1
            || typed_words.clone().count() == words.clone().count()
                && typed_words.zip(words).all(|(typed, word)| is_slip(typed, word))
    };
    nearest(&typed, keys.into_iter().filter(is_typo))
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
    fn names_that_differ_only_invisibly_are_numbered_and_keep_their_spelling() {
        for invisible in ['\u{200b}', '\u{200c}', '\u{200d}', '\u{ad}', '\u{2060}', '\u{fe0f}', '\u{3164}', '\u{e0041}']
        {
            let other = format!("सूर्{invisible}या");
            assert_eq!(tell_apart(&["सूर्या".into(), other.clone()]), ["सूर्या (1)".into(), format!("{other} (2)")]);
        }
        assert_eq!(fold("Asha\u{2800}"), "asha");
    }

    #[test]
    fn vowel_signs_and_accents_take_no_room_but_are_seen() {
        for names in [["रितु", "रित"], ["अंश", "अश"], ["Zoe\u{308}", "Zoe"]] {
            assert_eq!(tell_apart(&names.map(String::from)), names);
        }
    }

    #[test]
    fn each_scripts_digits_are_digits() {
        for digits in ["०१२३४५६७८९", "০১২৩৪৫৬৭৮৯", "૦૧૨૩૪૫૬૭૮૯", "௦௧௨௩௪௫௬௭௮௯", "౦౧౨౩౪౫౬౭౮౯"]
        {
            assert_eq!(fold(&format!("Sell {digits}")), "sell 0123456789");
        }
        assert_eq!(fold("॥॰௰"), "॥॰௰");
    }

    #[test]
    fn of_names_that_fold_alike_each_can_be_meant() {
        let names = ["Ward 1", "Ward १", "Ward\u{200b} 1", "Ward २"];
        let found = |typed| matching(typed, (0..).zip(names));
        assert_eq!(["WARD 1", "ward १", names[2], "ward 2"].map(found), [[0], [1], [2], [3]]);
    }

    #[test]
    fn a_key_is_suggested_only_for_a_typo() {
        let meant = |typed| mistyped_key(typed, ["max_rounds", "house_cost", "rent_percent", "sale_percent", "bail"]);
        for typo in ["max_round", "maxRounds", "Max-Ruonds", "mx_rouds"] {
            assert_eq!(meant(typo), Some("max_rounds"), "{typo}");
        }
        assert_eq!(meant("rent_persant"), Some("rent_percent"));
        for other in ["max_houses", "min_rounds", "house_rent", "hotel_cost", "tax_percent", "bank"] {
            assert_eq!(meant(other), None, "{other}");
        }
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("Dehli", ["Agra", "Delhi"]), Some("Delhi"));
        assert_eq!(nearest("byu", ["decline", "buy"]), Some("buy"));
        assert_eq!(nearest("xyzzy", ["Agra", "Delhi"]), None);
    }
}
