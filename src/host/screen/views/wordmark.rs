//! The names of the program and its games, in large letters.

use crate::engine::edition::GameKind;
use crate::host::screen::prose::Row;
use crate::view::wording::language::Language;
use crate::view::wording::titles;

const PIXEL_ROWS: usize = 5;

fn letter(letter: char) -> [&'static str; PIXEL_ROWS] {
    match letter.to_ascii_uppercase() {
        'A' => [" ## ", "#  #", "####", "#  #", "#  #"],
        'B' => ["## ", "# #", "## ", "# #", "## "],
        'C' => [" ###", "#   ", "#   ", "#   ", " ###"],
        'E' => ["###", "#  ", "## ", "#  ", "###"],
        'I' => ["#"; PIXEL_ROWS],
        'N' => ["#  #", "## #", "# ##", "#  #", "#  #"],
        'P' => ["### ", "#  #", "### ", "#   ", "#   "],
        'R' => ["### ", "#  #", "### ", "# # ", "#  #"],
        'S' => [" ##", "#  ", " # ", "  #", "## "],
        'U' => ["# #", "# #", "# #", "# #", "###"],
        _ => [" "; PIXEL_ROWS],
    }
}

fn pixels(word: &str, row: usize) -> Vec<bool> {
    let letters: Vec<&str> = word.chars().map(|each| letter(each).get(row).copied().unwrap_or_default()).collect();
    letters.join(" ").chars().map(|pixel| pixel == '#').collect()
}

/// Three rows high, or in plain letters where the language has its own name for the game.
pub fn of_game(language: Language, game: GameKind) -> Vec<Row> {
    match titles::game(language, game) {
        name if name.eq_ignore_ascii_case(game.key()) => small(&name),
        name => vec![Row::default(), name.into(), Row::default()],
    }
}

fn small(word: &str) -> Vec<Row> {
    let row = |top| {
        let lower = pixels(word, top + 1).into_iter().chain(std::iter::repeat(false));
        let halves = pixels(word, top).into_iter().zip(lower);
        halves
            .map(|(upper, lower)| [[' ', '▄'], ['▀', '█']][usize::from(upper)][usize::from(lower)])
            .collect::<String>()
    };
    (0..PIXEL_ROWS).step_by(2).map(|top| row(top).into()).collect()
}

/// Five rows high.
pub fn large(word: &str) -> Vec<Row> {
    let row = |row| pixels(word, row).into_iter().map(|is_set| if is_set { "██" } else { "  " }).collect::<String>();
    (0..PIXEL_ROWS).map(|index| row(index).into()).collect()
}
