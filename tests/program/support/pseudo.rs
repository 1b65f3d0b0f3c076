//! Finding English that bypasses the catalogue. The pseudo-language puts an accent on each of the catalogue's letters.

use std::collections::BTreeSet;

use super::Sandbox;

pub const LANGUAGE: (&str, &str) = ("PASA_LANG", "en-XA");
pub const PLAYERS: &str = "--player आशा --player रवि";

/// What is typed, or printed on a key, is the same in every language.
const TYPED: &str = "throw roll buy decline yes no build skip sell mortgage show continue board log rules help hint undo \
                     finish quit all next back round pasa resume replay review plain motion Enter Esc Space PgUp PgDn Home End \
                     sites redeem house hotel bid pass pay wait offer trade accept refuse bankrupt ask to send place";

/// Writes `GAME.toml`: the classic edition with its own names and texts in Greek letters, since they are its author's.
pub fn write_edition(sandbox: &Sandbox, game: &str) {
    write_variant(sandbox, game, "classic");
}

pub fn write_variant(sandbox: &Sandbox, game: &str, board: &str) {
    let greek = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' => {
            char::from_u32(0x3b1 + (letter.to_ascii_lowercase() as u32 - 'a' as u32) % 25).unwrap()
        }
        _ => letter,
    };
    let classic = sandbox.text(&format!("boards show {board} --game {game}"), "");
    let mut pieces: Vec<String> = classic.split('"').map(String::from).collect();
    for at in 1..pieces.len() {
        if ["name = ", "text = ", "go_to = ", "pair = "].iter().any(|key| pieces[at - 1].ends_with(key)) {
            pieces[at] = pieces[at].chars().map(greek).collect();
        }
    }
    sandbox.write(&format!("{game}.toml"), pieces.join("\""));
}

/// The words of two or more plain letters, apart from what is typed and the `others`.
pub fn english<'a>(text: &'a str, others: &[&str]) -> BTreeSet<&'a str> {
    let is_english = |word: &&str| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_alphabetic());
    let is_known = |word: &str| TYPED.split(' ').chain(others.iter().copied()).any(|known| known == word);
    let words = text.split(|letter: char| !letter.is_alphabetic() && !['_', '='].contains(&letter));
    words.filter(is_english).filter(|word| !is_known(word)).collect()
}

#[test]
fn plain_words_stand_out_among_accented_ones() {
    assert_eq!(english("Ášĥá ƥáýš the bank, óŕ: buy (x) max_rounds", &["bank"]), ["the"].into());
}
