//! What the game asks, and what each answer would do.

use super::{Line, Tone, list, story};
use crate::answers::{self, Look, MenuItem, Prompt, Word};
use crate::rules::business::{Choice, Question};
use crate::rules::{MAX_SEATS, Seat};
use crate::session::{Business, Session};

pub const SALE_IS_FINAL: &str = "A sale is final: the site cannot be redeemed, and a house on it is lost.";
pub const NO_RACE_YET: &str = "There is no game yet. Choose 1 first, to start one.";
pub const RACE_IS_OVER: &str = "This game is over. Choose 1 to start a new one.";
pub const HELP_TIP: &str = "Enter alone gives the usual answer. Type help to see what else you can do.";

pub const SLIP: &str = "If a slip ended the game, undo takes it back.";
pub const THROW_CANCELLED: &str = "Took back the throw, before its dice were given.";

/// `most` is fewer than a full table when bots have seats already.
pub fn how_many_players(most: usize) -> String {
    let alone = if most == MAX_SEATS { "; alone, you play the computer" } else { ", besides the computer" };
    format!("How many players? (1 to {most}{alone})")
}

pub fn name_of_player(number: usize) -> String {
    format!("Name of player {number}")
}

pub fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::NewGame => "New game",
        MenuItem::PlayRound => "Play a round",
        MenuItem::Statistics => "Player statistics",
        MenuItem::Instructions => "Instructions",
        MenuItem::Exit => "Exit",
    }
}

/// The open question, with the figures that bear on it.
pub fn situation(session: &Session) -> String {
    let Some((seat, question)) = session.game().asked() else {
        return format!("Round {} is over. Show everyone's money and sites?", session.game().round());
    };
    let name = session.name(seat);
    let Some(Business { board, state, .. }) = session.game().business() else { return format!("{name}'s turn.") };
    let (player, rules) = (state.player(seat), board.rules());
    let means = |cost| match player.cash.short_of(cost) {
        short if short.0 > 0 => format!("{name} has {}, which is {short} short: sell first, or say no.", player.cash),
        _ => format!("{name} has {}.", player.cash),
    };
    match question {
        Question::Throw if !player.started && !rules.all_start_at_once() => {
            format!("{name}'s turn. It takes {} to start.", super::rulebook::entry_throw(rules))
        }
        Question::Throw => format!("{name}'s turn, on {} with {}.", board.name(player.position), player.cash),
        Question::Buy(site) => {
            let title = board.title(site);
            let house =
                if title.takes_house { format!(", or {} with a house", title.house_rent) } else { String::new() };
            let fine =
                title.fine.map_or("Declining is free.".to_owned(), |fine| format!("Declining costs a {fine} fine."));
            let (site, means) = (board.name(site), means(title.price));
            format!("{site} is for sale at {}. Its rent is {}{house}.\n{fine} {means}", title.price, title.rent)
        }
        Question::Build(city) => {
            let (title, cost) = (board.title(city), rules.house_cost);
            let (city, rent, house_rent) = (board.name(city), title.rent, title.house_rent);
            format!("A house on {city} costs {cost}, and takes its rent from {rent} to {house_rent}.\n{}", means(cost))
        }
        Question::Debt(debt) => {
            let (owed, short) = (story::owed(session, board, &debt), player.cash.short_of(debt.amount));
            format!("{name} is {short} short of paying {owed}.")
        }
    }
}

/// A choice and its consequence, as on a button: "Decline" and "₹1,000 fine".
pub fn label(session: &Session, choice: Choice) -> (String, Option<String>) {
    let (Some(Business { board, state, .. }), Some((seat, _))) = (session.game().business(), session.game().asked())
    else {
        return ("Throw".to_owned(), None);
    };
    let here = state.player(seat).position;
    match choice {
        Choice::Throw => ("Throw".to_owned(), None),
        Choice::Buy => (format!("Buy {}", board.name(here)), Some(board.title(here).price.to_string())),
        Choice::Decline => (
            "Decline".to_owned(),
            Some(board.title(here).fine.map_or("free".to_owned(), |fine| format!("{fine} fine"))),
        ),
        Choice::Build => ("Build a house".to_owned(), Some(board.rules().house_cost.to_string())),
        Choice::Skip => ("Skip".to_owned(), Some("free".to_owned())),
        Choice::Sell(site) => {
            let house = if state.has_house(site) { ", house lost" } else { "" };
            (format!("Sell {}", board.name(site)), Some(format!("raises {}{house}", board.title(site).sale_value)))
        }
    }
}

/// The sites that can be sold now, numbered, with what each raises.
pub fn sale_list(session: &Session) -> Vec<Line> {
    let Some(Business { board, .. }) = session.game().business() else { return Vec::new() };
    let sites = answers::sellable(session.game()).into_iter().zip(1..).map(|(site, number)| {
        let raises = label(session, Choice::Sell(site)).1.unwrap_or_default();
        format!("  {number}. {} {raises}", board.name(site)).into()
    });
    sites.chain([Tone::Aside.line(SALE_IS_FINAL)]).collect()
}

pub fn real_dice(session: &Session, seat: Seat) -> String {
    let name = session.name(seat);
    match session.game().dice_per_throw() {
        1 => format!("{name}, throw your die. What does it show?"),
        _ => format!("{name}, throw your dice. What do they show?"),
    }
}

/// The answers that fit a prompt and what Enter does: "buy or decline [Enter: buy]".
pub fn cue(session: Option<&Session>, prompt: Prompt) -> String {
    let (answers, enter) = match (prompt, session) {
        (Prompt::Move(question), Some(session)) => {
            let game = session.game();
            let plain = game.choices().into_iter().filter(|choice| !matches!(choice, Choice::Sell(_)));
            let mut answers: Vec<String> = plain.map(|choice| answers::spell(game, choice)).collect();
            match question {
                Question::Debt(_) => answers.push("number or name".to_owned()),
                Question::Throw if session.dice().real => answers.push("your dice".to_owned()),
                _ => {}
            }
            if !matches!(question, Question::Debt(_)) && !answers::sellable(game).is_empty() {
                answers.push("sell".to_owned());
            }
            (list(answers, "or"), session.default_choice().map(|choice| answers::spell(game, choice)))
        }
        (Prompt::Dice, Some(session)) if session.game().dice_per_throw() == 1 => ("1 to 6".to_owned(), None),
        (Prompt::Dice, _) => ("two faces, such as 3 4".to_owned(), None),
        (Prompt::WhichSite, _) => ("number or name".to_owned(), Some("go back".to_owned())),
        (Prompt::Afterwards, _) => ("undo or quit".to_owned(), Some("quit".to_owned())),
        (Prompt::Menu, _) => {
            let is_running = session.is_some_and(|session| session.game().outcome().is_none());
            (format!("1 to {}", MenuItem::ALL.len()), is_running.then(|| "play a round".to_owned()))
        }
        (Prompt::Round | Prompt::Move(_), _) => ("show or continue".to_owned(), Some("continue".to_owned())),
    };
    match enter {
        Some(enter) if enter == answers => format!("[Enter: {enter}]"),
        Some(enter) => format!("{answers} [Enter: {enter}]"),
        None => answers,
    }
}

/// What can be typed now.
pub fn help(session: Option<&Session>, prompt: Prompt) -> Vec<Line> {
    let mut rows: Vec<(String, String)> = Vec::new();
    if prompt == Prompt::Menu {
        rows.extend(
            (1..).zip(MenuItem::ALL).map(|(number, item)| (format!("{number}"), menu_item(item).to_lowercase())),
        );
    }
    if prompt == Prompt::Dice
        || (prompt == Prompt::Move(Question::Throw) && session.is_some_and(|game| game.dice().real))
    {
        let example = if session.is_some_and(|session| session.game().dice_per_throw() == 1) { "4" } else { "3 4" };
        rows.push((example.to_owned(), "what your own dice show".to_owned()));
    }
    let mut words = answers::words_at(prompt);
    words.retain(|(_, word)| match word {
        Word::Move(choice) => session.is_some_and(|session| session.game().check(*choice).is_ok()),
        Word::Sell => session.is_some_and(|session| !answers::sellable(session.game()).is_empty()),
        Word::Undo => session.is_some_and(Session::can_undo),
        _ => true,
    });
    for spellings in words.chunk_by(|one, other| one.1 == other.1) {
        let typed: Vec<_> = spellings.iter().map(|(spelling, _)| *spelling).collect();
        rows.push((typed.join(", "), meaning(spellings[0].1).to_owned()));
    }
    let rows = rows.into_iter().map(|(typed, meaning)| format!("  {typed:<16}{meaning}").into());
    let closing = Tone::Aside.line("The start of a word is enough, except for undo, finish and quit.");
    let closing = (prompt != Prompt::Menu).then_some(closing);
    ["You can type:".into()].into_iter().chain(rows).chain(closing).collect()
}

pub fn meaning(word: Word) -> &'static str {
    match word {
        Word::Move(Choice::Throw) => "throw the dice",
        Word::Move(Choice::Buy) => "buy this site",
        Word::Move(Choice::Decline) => "leave this site unsold",
        Word::Move(Choice::Build) => "build a house here",
        Word::Move(Choice::Skip) => "build nothing",
        Word::Sell | Word::Move(Choice::Sell(_)) => "list your sites; with a name or number, sell that one",
        Word::Continue => "go on to the next round",
        Word::Look(Look::Show) => "everyone's money, sites and totals",
        Word::Look(Look::Board) => "draw the board",
        Word::Look(Look::Log) => "repeat the recent turns",
        Word::Look(Look::Rules) => "the rules of this game",
        Word::Look(Look::Help) => "this list",
        Word::Look(Look::Hint) => "the best move, and the chance of winning",
        Word::Undo => "take back the last move",
        Word::Finish => "end the game now; whoever is ahead wins",
        Word::Quit => "leave the game",
    }
}
