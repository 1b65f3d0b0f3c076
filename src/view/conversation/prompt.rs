//! What a terminal asks: the game's own decisions, and those around it, such as the menu and the faces of real dice.

use unicode_width::UnicodeWidthStr;

use super::decision::{Choice, Command, Decision, Look, Shortcuts, stake_lines};
use super::site_list::SiteList;
use crate::engine::game::Move;
use crate::play::session::Session;
use crate::view::draw;
use crate::view::game::GameView;
use crate::view::typing::words;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, sentences};

/// A decision, and what else can be typed at it.
#[derive(Clone, Debug, Default)]
pub struct Prompt {
    pub decision: Decision,
    pub commands: &'static [(&'static str, Command)],
    /// The move that the faces of real dice would make, and how many it takes.
    pub dice: Option<(Move, usize)>,
    /// Whether the choices are answered by number.
    pub is_numbered: bool,
    /// The word that opened its list, which says what to do with a site that is given alone.
    pub verb: Option<&'static str>,
}

/// Every prompt takes the first five, and one at the end of a game three more.
pub(in crate::view) static COMMANDS: [(&str, Command); 10] = [
    ("rules", Command::Look(Look::Rules)),
    ("help", Command::Look(Look::Help)),
    ("?", Command::Look(Look::Help)),
    ("undo", Command::Undo),
    ("quit", Command::Quit),
    ("show", Command::Look(Look::Show)),
    ("board", Command::Look(Look::Board)),
    ("log", Command::Look(Look::Log)),
    ("hint", Command::Look(Look::Hint)),
    ("finish", Command::Finish),
];

const LEAST_WORDS_COLUMN: usize = 14;

/// Stands for that key among a choice's shortcuts.
pub const ESCAPE: char = '\x1b';

fn keyed(label: String, keys: &'static [char], command: Command) -> Choice {
    Choice::new(label, Shortcuts { words: &[], keys }, command)
}

fn back(language: Language) -> Choice {
    keyed(say!(language, prompt_go_back), &[ESCAPE], Command::Back)
}

impl Prompt {
    fn new(question: &'static str, situation: String, choices: Vec<Choice>) -> Self {
        Self::around(Decision { question, situation, choices, ..Decision::default() })
    }

    fn around(decision: Decision) -> Self {
        Self { decision, commands: &COMMANDS, ..Self::default() }
    }

    /// The game's own question; between two rounds, whether to go on.
    pub fn of(game: GameView) -> Self {
        let (language, session) = (game.language, game.session);
        let Some(decision) = game.decision() else {
            let word = |label, words, command| Choice::new(label, Shortcuts { words, keys: &[] }, command);
            let choices = vec![
                word(say!(language, meaning_continue), &["continue"], Command::NextRound).by_default(),
                word(say!(language, meaning_show), &["show"], Command::Look(Look::Show)),
            ];
            return Self::new("round", say!(language, prompt_round, round = session.game().round()), choices);
        };
        let throw = session.game().moves().into_iter().find(|&made| session.needs_faces(made));
        Self { dice: throw.map(|made| (made, session.game().dice_for(made))), ..Self::around(decision) }
    }

    /// For the faces of a person's real dice.
    pub fn dice(game: GameView, made: Move) -> Self {
        let (seat, count) = (game.session.game().asked(), game.session.game().dice_for(made));
        let situation =
            say!(game.language, prompt_dice, name = seat.map(|seat| game.name(seat)).unwrap_or_default(), count);
        let decision = Decision { seat, question: "dice", situation, ..Decision::default() };
        Self { dice: Some((made, count)), ..Self::around(decision) }
    }

    /// The list of sites behind this `word`.
    pub fn sites(game: GameView, word: &'static str) -> Self {
        let mut prompt = Self { verb: Some(word), ..Self::of(game) };
        if prompt.decision.open_list().is_some() {
            return prompt;
        }
        let decision = &mut prompt.decision;
        decision.choices.retain(|choice| choice.sites.is_some());
        decision.stakes.clear();
        for list in decision.choices.iter_mut().filter_map(|choice| choice.sites.as_mut()) {
            (list.is_open, decision.situation) = (true, list.situation.clone());
        }
        decision.choices.push(back(game.language).by_default());
        decision.is_weighty = false;
        Self { dice: None, ..prompt }
    }

    /// For the sum of the choice that takes one.
    pub fn amount(game: GameView) -> Self {
        let mut prompt = Self::of(game);
        let decision = &mut prompt.decision;
        decision.choices.retain(|choice| choice.amounts.is_some());
        decision.situation = decision.amounts().map(|amounts| amounts.question.clone()).unwrap_or_default();
        decision.choices.push(back(game.language).by_default());
        prompt
    }

    /// For a game that is played a round at a time. It is offered before there is a game, too.
    pub fn menu(language: Language, game: Option<GameView>) -> Self {
        let no_game = game.is_none().then(|| say!(language, menu_no_game));
        let outcome = game.and_then(|game| Some((game, game.session.game().outcome()?)));
        let no_round = no_game.clone().or(outcome.map(|_| say!(language, menu_game_over)));
        let item = |words, keys, label, command| Choice::new(label, Shortcuts { words, keys }, command);
        let round = item(&["2"], &['2'], say!(language, menu_play_round), Command::PlayRound);
        let statistics = item(&["3"], &['3'], say!(language, menu_statistics), Command::Look(Look::Show));
        let choices = vec![
            item(&["1"], &['1'], say!(language, menu_new_game), Command::NewGame),
            Choice { is_default: no_round.is_none(), barred: no_round, ..round },
            Choice { barred: no_game, ..statistics },
            item(&["4"], &['4'], say!(language, menu_instructions), Command::Look(Look::Rules)),
            item(&["5"], &['5'], say!(language, menu_exit), Command::Quit),
        ];
        let next = game.and_then(GameView::decision).map(|decision| decision.situation);
        let situation = outcome.map(|(game, outcome)| game.headline(outcome)).or(next).unwrap_or_default();
        Self { commands: &COMMANDS[..5], is_numbered: true, ..Self::new("menu", situation, choices) }
    }

    /// After the end, where a slip can still be undone.
    pub fn afterwards(language: Language) -> Self {
        let word = |label, words, command| Choice::new(label, Shortcuts { words, keys: &[] }, command);
        let choices = vec![
            word(say!(language, meaning_undo), &["undo"], Command::Undo),
            word(say!(language, meaning_quit), &["quit"], Command::Quit).by_default(),
        ];
        Self { commands: &COMMANDS[..8], ..Self::new("", say!(language, prompt_slip), choices) }
    }

    /// After the end, where there is room for a report and another game.
    pub fn game_over(language: Language, headline: String) -> Self {
        let choices = vec![
            keyed(say!(language, prompt_report), &['g'], Command::Look(Look::Report)),
            keyed(say!(language, menu_new_game), &['n'], Command::NewGame),
            keyed(say!(language, prompt_leave), &['q'], Command::Quit).by_default(),
        ];
        Self::new("", headline, choices)
    }

    pub fn confirm_finish(game: GameView) -> Self {
        let language = game.language;
        let choices = vec![
            keyed(say!(language, prompt_finish_now), &['y'], Command::Finish),
            keyed(say!(language, prompt_play_on), &['n', ESCAPE], Command::Back).by_default(),
        ];
        let warning = [say!(language, prompt_finish)].into_iter().chain(game.finish_warning());
        Self::new("", sentences(warning.map(Some)), choices)
    }

    /// Whether an undo here only cancels a throw that has no faces yet. In a round from a menu, it takes back the round.
    pub fn undo_cancels(&self, session: &Session) -> bool {
        let has_begun = !session.edition().game().has_decisions() && session.game().is_mid_round();
        self.dice.is_some() && self.decision.choices.is_empty() && !has_begun
    }

    /// The question as lines, with any list that is part of it.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        if self.is_numbered {
            let items = self.decision.choices.iter().map(|choice| format!("{} {}", choice.answer, choice.label));
            let in_a_row = items.clone().collect::<Vec<_>>().join("   ");
            return if in_a_row.width() <= width { vec![in_a_row.into()] } else { items.map(Line::from).collect() };
        }
        let list = self.decision.open_list().map(SiteList::lines).unwrap_or_default();
        [vec![Line::from(&self.decision.situation)], stake_lines(&self.decision.stakes), list].concat()
    }

    /// The answers that fit, and what Enter does: "buy or decline [Enter: buy]".
    pub fn cue(&self, language: Language) -> String {
        let choices = &self.decision.choices;
        let plain = choices.iter().filter(|choice| choice.barred.is_none() && choice.sites.is_none());
        let answers = plain.filter_map(|choice| match choice.command {
            Command::AskAmount => Some(say!(language, cue_amount)),
            Command::Play(_) | Command::Fill(_) if choice.is_minor => None,
            _ => Some(words::bilingual(language, &choice.answer)).filter(|word| !word.is_empty()),
        });
        let mut answers: Vec<_> = answers.collect();
        match self.dice {
            Some((_, count)) if answers.is_empty() => answers.push(say!(language, cue_faces, count)),
            Some(_) => answers.push(say!(language, cue_your_dice)),
            None => {}
        }
        let is_settled = |list: &SiteList| list.is_brief || self.verb.is_none_or(|word| list.verb(word).is_some());
        let list_cue = |list: &SiteList| match list.is_open {
            true if is_settled(list) => say!(language, cue_site),
            true => say!(language, cue_site_move),
            false => list.cue.clone(),
        };
        answers.extend(self.decision.lists().map(list_cue));
        let answers =
            if self.is_numbered { say!(language, cue_numbers, most = choices.len()) } else { language.or(answers) };
        let unspelled =
            choices.iter().find(|choice| choice.is_default && (self.is_numbered || choice.answer.is_empty()));
        let usual = self.decision.default_answer().map(|(_, answer)| words::local(language, answer));
        cue(language, &answers, unspelled.map(|choice| choice.label.to_lowercase()).or(usual).as_deref())
    }

    /// Every whole answer, for completing what is typed.
    pub fn completions(&self, language: Language) -> Vec<String> {
        let sites = self.decision.lists().flat_map(|list| {
            let names = list.rows().filter(|_| list.is_open).flat_map(|site| site.spellings.all());
            list.legal_moves().flat_map(|site| [&*site.answer, &*site.typed]).chain(names).map(String::from)
        });
        let mut completions: Vec<_> = self.spellings(language).into_iter().chain(sites).collect();
        completions.dedup();
        completions
    }

    /// Its [words](Self::words), in English and in the reader's language.
    pub(in crate::view) fn spellings(&self, language: Language) -> Vec<String> {
        self.words().into_iter().flat_map(|(word, _)| [word.to_owned(), words::local(language, word)]).collect()
    }

    /// Every word that is an answer here, each once.
    pub(in crate::view) fn words(&self) -> Vec<(&'static str, Command)> {
        let choices = self.decision.choices.iter();
        let mut words: Vec<_> = choices
            .flat_map(|choice| choice.shortcuts.words.iter().map(|&word| (word, choice.command.clone())))
            .collect();
        for verb in self.decision.lists().flat_map(|list| &list.verbs).filter(|verb| verb.meaning.is_some()) {
            words.extend(
                words
                    .iter()
                    .all(|(word, _)| *word != verb.words)
                    .then_some((verb.words, Command::ListSites(verb.words))),
            );
        }
        let commands: Vec<_> = self.commands.iter().filter(|&command| !words.contains(command)).cloned().collect();
        words.extend(commands);
        words
    }

    /// What can be typed now.
    pub fn help(&self, language: Language, can_undo: bool) -> Vec<Line> {
        let example = |count| if count == 1 { "4" } else { "3 4" }.to_owned();
        let mut rows = Vec::from_iter(self.dice.map(|(_, count)| (example(count), say!(language, meaning_faces))));
        for words in self.words().chunk_by(|one, other| one.1 == other.1) {
            let local = words.iter().filter_map(|(word, _)| words::usual(language, word));
            let typed: Vec<_> = local.chain(words.iter().map(|&(word, _)| word)).collect();
            let (typed, command) = (typed.join(", "), &words[0].1);
            let meaning = match self.decision.choices.iter().find(|choice| choice.command == *command) {
                Some(choice) if choice.barred.is_none() || self.is_numbered => Some(choice.meaning.clone()),
                Some(_) => None,
                None if *command == Command::Undo && !can_undo => None,
                None => meaning(language, command)
                    .or_else(|| self.decision.lists().next()?.verb(words[0].0)?.meaning.clone()),
            };
            rows.extend(meaning.map(|meaning| (typed, meaning)));
        }
        let width = rows.iter().map(|(typed, _)| typed.width()).fold(LEAST_WORDS_COLUMN, usize::max);
        let rows = rows.into_iter().map(|(typed, meaning)| format!("  {}  {meaning}", draw::fit(&typed, width)).into());
        let closing = say!(language, help_beginnings, undo = "undo", finish = "finish", quit = "quit");
        let closing = (!self.is_numbered).then(|| Tone::Aside.line(closing));
        [say!(language, help_heading).into()].into_iter().chain(rows).chain(closing).collect()
    }
}

/// What stands just before the cursor: the answers, and what Enter alone does.
pub fn cue(language: Language, answers: &str, usual: Option<&str>) -> String {
    match usual {
        Some(usual) if usual == answers => say!(language, cue_enter, usual),
        Some(usual) => format!("{answers} {}", say!(language, cue_enter, usual)),
        None => answers.to_owned(),
    }
}

/// What a command that works at any question does.
pub fn meaning(language: Language, command: &Command) -> Option<String> {
    Some(match command {
        Command::Look(Look::Show) => say!(language, meaning_show),
        Command::Look(Look::Board) => say!(language, meaning_board),
        Command::Look(Look::Log) => say!(language, meaning_log),
        Command::Look(Look::Rules) => say!(language, meaning_rules),
        Command::Look(Look::Help) => say!(language, meaning_help),
        Command::Look(Look::Hint) => say!(language, meaning_hint),
        Command::Undo => say!(language, meaning_undo),
        Command::Finish => say!(language, meaning_finish),
        Command::Quit => say!(language, meaning_quit),
        _ => return None,
    })
}
