//! What is asked: the game's own decisions, and those around it, such as the menu and the faces of real dice.

use serde::Serialize;

use super::decision::{Amounts, Choice, Command, Decision, ListedCard, Look, Shortcuts};
use super::open::Open;
use super::site_list::SiteList;
use super::stake::stake_lines;
use crate::engine::game::Move;
use crate::play::session::Session;
use crate::view::draw::{self, Columns};
use crate::view::forms::field::{FormField, Input, NamedValue};
use crate::view::forms::move_form::MoveForm;
use crate::view::forms::offer::OfferForm;
use crate::view::game::GameView;
use crate::view::typing::words;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, sentences};

/// An open question, ready to draw.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    pub open: Open,
    pub decision: Decision,
    /// What is being filled in. The choices are then to submit it and to go back.
    pub form: Option<OpenForm>,
    /// What else can be typed.
    #[serde(skip)]
    pub commands: &'static [(&'static str, Command)],
    /// The move that the faces of real dice would make, and how many it takes.
    #[serde(skip)]
    pub dice: Option<(Move, usize)>,
    /// Whether the choices are answered by number.
    #[serde(skip)]
    pub is_numbered: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum OpenForm {
    Offer(Box<OfferForm>),
    Fields(MoveForm),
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

/// These stand for their keys among a choice's shortcuts.
pub const ESCAPE: char = '\x1b';
pub const ENTER: char = '\r';

fn keyed(label: String, keys: &'static [char], command: Command) -> Choice {
    Choice::new(label, Shortcuts { words: &[], keys }, command)
}

fn back(language: Language) -> Choice {
    keyed(say!(language, prompt_go_back), &[ESCAPE], Command::BACK)
}

fn sum_form(language: Language, amounts: &Amounts) -> MoveForm {
    let input = Input::Number { unit: "₹", step: amounts.step, least: amounts.least, most: Some(amounts.most) };
    let fields = vec![FormField::new("amount", say!(language, bank_sum), amounts.least.to_string(), input)];
    MoveForm { word: Open::SUM, title: say!(language, screen_done), advice: amounts.question.clone(), fields }
}

fn card_form(language: Language, decision: &Decision) -> Option<MoveForm> {
    let named = |card: &ListedCard| NamedValue {
        number: Some(card.number.into()),
        ..NamedValue::new(card.number, card.text.clone())
    };
    let values: Vec<_> = decision.cards().map(named).collect();
    let field =
        FormField::new(Open::CARD, say!(language, cards_field), values.first()?.value.clone(), Input::OneOf { values });
    Some(MoveForm {
        word: Open::CARD,
        title: say!(language, screen_done),
        advice: decision.situation.clone(),
        fields: vec![field],
    })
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
            return Self::new(
                "round",
                say!(language, prompt_round, round = session.game().round(), money = session.game().has().money),
                choices,
            );
        };
        let throw = session.game().moves().into_iter().find(|&made| session.needs_faces(made));
        Self { dice: throw.map(|made| (made, session.game().dice_for(made))), ..Self::around(decision) }
    }

    /// The question that is `open`, or why the game has no such question now.
    pub fn at(game: GameView, open: Open) -> Result<Self, String> {
        let language = game.language;
        let own = Self::of(game);
        let prompt = match &open {
            // Whether it is too late to finish is for the session to say.
            Open::Confirm { answer: None } => {
                let warning = [say!(language, prompt_finish)].into_iter().chain(game.finish_warning()).map(Some);
                Some(Self::confirm(language, sentences(warning), say!(language, prompt_finish_now), Command::Finish))
            }
            _ if game.session.game().outcome().is_some() => return Err(say!(language, game_is_over)),
            Open::Question => Some(own),
            Open::Sites { .. } => own.sites(language),
            Open::Dice { .. } => own.dice(game),
            Open::Offer { draft, is_agreed } => {
                let mut form = game.offer_form(draft.as_ref())?;
                if *is_agreed && game.assent_to(form.made).is_some() {
                    form.send_label = say!(language, bank_deal_is_agreed);
                }
                let open = Open::Offer { draft: Some(form.draft.clone()), is_agreed: *is_agreed };
                return Ok(Self { open, ..own.filling(language, OpenForm::Offer(form.into())) });
            }
            Open::Form { word, values } => {
                let sum = own.decision.amounts().map(|amounts| sum_form(language, amounts));
                let form = sum
                    .into_iter()
                    .chain(card_form(language, &own.decision))
                    .chain(game.corrections())
                    .find(|form| form.word == word);
                let form = form.map(|form| form.with(language, values)).transpose()?;
                form.map(|form| own.filling(language, OpenForm::Fields(form)))
            }
            Open::Confirm { answer: Some(answer) } => {
                let choice = own.decision.choices.into_iter().find(|choice| choice.answer == *answer);
                choice.and_then(|choice| Some(Self::confirm(language, choice.grave?, choice.label, choice.command)))
            }
        };
        prompt.map(|prompt| Self { open, ..prompt }).ok_or_else(|| say!(language, move_not_now))
    }

    fn sites(mut self, language: Language) -> Option<Self> {
        let decision = &mut self.decision;
        if decision.open_list().is_none() {
            decision.choices.retain(|choice| choice.sites.is_some());
            let list = decision.choices.first_mut()?.sites.as_mut()?;
            (list.is_open, decision.situation) = (true, list.situation.clone());
            decision.choices.push(back(language).by_default());
            (decision.stakes, decision.is_weighty, self.dice) = (Vec::new(), false, None);
        }
        Some(self)
    }

    fn dice(self, game: GameView) -> Option<Self> {
        let (seat, (_, count)) = (self.decision.seat, self.dice?);
        let situation = say!(game.language, prompt_dice, name = game.name(seat?), count);
        Some(Self { decision: Decision { seat, question: "dice", situation, ..Decision::default() }, ..self })
    }

    fn filling(self, language: Language, form: OpenForm) -> Self {
        let (label, barred) = match &form {
            OpenForm::Offer(offer) => (offer.send_label.clone(), offer.barred.clone()),
            OpenForm::Fields(form) => (form.title.clone(), None),
        };
        let choices = vec![Choice { barred, ..keyed(label, &[ENTER], Command::Submit).by_default() }, back(language)];
        let Decision { seat, square, stakes, .. } = self.decision;
        Self { form: Some(form), ..Self::around(Decision { seat, square, stakes, choices, ..Decision::default() }) }
    }

    /// Enter goes back, so that pressing it twice does nothing grave.
    fn confirm(language: Language, warning: String, label: String, command: Command) -> Self {
        let back = keyed(say!(language, prompt_go_back), &['n', ESCAPE], Command::BACK).by_default();
        Self::new("", warning, vec![keyed(label, &['y'], command), back])
    }

    /// For a game that is played a round at a time. It is offered before there is a game, too.
    pub fn menu(language: Language, game: Option<GameView>) -> Self {
        let no_game = game.is_none().then(|| say!(language, menu_no_game));
        let outcome = game.and_then(|game| Some((game, game.session.game().outcome()?)));
        let no_round = no_game.clone().or(outcome.map(|_| say!(language, menu_game_over)));
        let item = |words, keys, label, command| Choice::new(label, Shortcuts { words, keys }, command);
        let round = item(&["2"], &['2'], say!(language, menu_play_round), Command::PlayRound);
        let statistics = item(&["3"], &['3'], say!(language, menu_statistics), Command::Look(Look::Show));
        let mut choices = vec![
            item(&["1"], &['1'], say!(language, menu_new_game), Command::NewGame),
            Choice { is_default: no_round.is_none(), barred: no_round, ..round },
            Choice { barred: no_game, ..statistics },
            item(&["4"], &['4'], say!(language, menu_instructions), Command::Look(Look::Rules)),
            item(&["5"], &['5'], say!(language, menu_exit), Command::Quit),
        ];
        let Decision { situation: next, choices: own, misplaced, .. } =
            game.and_then(GameView::decision).unwrap_or_default();
        choices.extend(own.into_iter().filter(|choice| matches!(choice.command, Command::Fill(_))));
        let situation = outcome.map(|(game, outcome)| game.headline(outcome)).unwrap_or(next);
        let decision = Decision { question: "menu", situation, choices, misplaced, ..Decision::default() };
        Self { commands: &COMMANDS[..5], is_numbered: true, ..Self::around(decision) }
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

    /// The choice that returns to the game's own question. One that must be answered has none.
    pub fn way_back(&self) -> Option<&Choice> {
        self.decision.choices.iter().find(|choice| choice.command == Command::BACK)
    }

    /// The items of a menu. Its side doors come after them, and are answered by their words.
    pub(in crate::view) fn numbered(&self) -> impl Iterator<Item = &Choice> + Clone {
        self.decision.choices.iter().filter(|choice| !choice.is_minor)
    }

    /// Some where a card of a real deck is asked for.
    pub(in crate::view) fn card_field(&self, language: Language) -> Option<FormField> {
        card_form(language, &self.decision)?.fields.pop()
    }

    /// The word that opened its list.
    pub(in crate::view) fn verb(&self) -> Option<&str> {
        if let Open::Sites { verb } = &self.open { Some(verb) } else { None }
    }

    /// Where a form is typed a field at a time, the first that has not been given.
    pub fn next_field(&self) -> Option<&FormField> {
        let (Open::Form { values, .. }, Some(OpenForm::Fields(form))) = (&self.open, &self.form) else { return None };
        form.fields.iter().find(|field| !values.contains_key(field.id))
    }

    /// Whether an undo here only cancels a throw that has no faces yet. In a round from a menu, it takes back the round.
    pub fn undo_cancels(&self, session: &Session) -> bool {
        let has_begun = session.game().has().round_menu && session.game().is_mid_round();
        matches!(self.open, Open::Dice { .. }) && !has_begun
    }

    /// The question as lines, with any list that is part of it.
    pub fn lines(&self, language: Language, width: usize) -> Vec<Line> {
        match &self.form {
            Some(OpenForm::Offer(offer)) => return offer.lines(language),
            Some(OpenForm::Fields(form)) => {
                return Vec::from_iter((self.open == Open::form(form.word)).then(|| Tone::Aside.line(&form.advice)));
            }
            None => {}
        }
        if self.is_numbered {
            let items = self.numbered().map(|choice| format!("{} {}", choice.answer, choice.label));
            let in_a_row = items.clone().collect::<Vec<_>>().join("   ");
            return if in_a_row.columns() <= width { vec![in_a_row.into()] } else { items.map(Line::from).collect() };
        }
        let list = self.decision.open_list().map(SiteList::lines).unwrap_or_default();
        let cards = self.decision.cards().map(|card| format!("{:>4}  {}", card.number, card.text).into()).collect();
        [vec![Line::from(&self.decision.situation)], stake_lines(&self.decision.stakes), list, cards].concat()
    }

    /// The answers that fit, and what Enter does: "buy or decline [Enter: buy]".
    pub fn cue(&self, language: Language) -> String {
        if let Some(OpenForm::Offer(offer)) = &self.form {
            return offer.cue(language);
        }
        if let Some(field) = self.next_field() {
            let answers = format!("{}: {}", field.label, field.cue(language));
            return cue(language, &answers, Some(&say!(language, prompt_go_back).to_lowercase()));
        }
        let choices = &self.decision.choices;
        let plain = choices.iter().filter(|choice| choice.barred.is_none() && choice.sites.is_none());
        let answers = plain.filter_map(|choice| match choice.command {
            _ if choice.amounts.is_some() => Some(say!(language, cue_amount)),
            _ if !choice.cards.is_empty() => Some(say!(language, cards_cue)),
            Command::Play(_) | Command::Fill(_) if choice.is_minor => None,
            _ => Some(words::bilingual(language, &choice.answer)).filter(|word| !word.is_empty()),
        });
        let mut answers: Vec<_> = answers.collect();
        match self.dice {
            Some((_, count)) if answers.is_empty() => answers.push(say!(language, cue_faces, count)),
            Some(_) => answers.push(say!(language, cue_your_dice)),
            None => {}
        }
        let is_settled = |list: &SiteList| list.is_brief || self.verb().is_none_or(|word| list.verb(word).is_some());
        let list_cue = |list: &SiteList| match list.is_open {
            true if is_settled(list) => say!(language, cue_site),
            true => say!(language, cue_site_move),
            false => list.cue.clone(),
        };
        answers.extend(self.decision.lists().map(list_cue));
        let answers = if self.is_numbered {
            say!(language, cue_numbers, most = self.numbered().count())
        } else {
            language.or(answers)
        };
        let unspelled =
            choices.iter().find(|choice| choice.is_default && (self.is_numbered || choice.answer.is_empty()));
        let usual = self.decision.default_answer().map(|(_, answer)| words::local(language, answer));
        cue(language, &answers, unspelled.map(|choice| choice.label.to_lowercase()).or(usual).as_deref())
    }

    /// Every whole answer, for completing what is typed.
    pub fn completions(&self, language: Language) -> Vec<String> {
        if let Some(OpenForm::Offer(offer)) = &self.form {
            return offer.completions();
        }
        if let Some(field) = self.next_field() {
            return field.values().iter().map(|named| named.label.clone()).collect();
        }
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
                    .then_some((verb.words, Command::list_sites(verb.words))),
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
        let width = rows.iter().map(|(typed, _)| typed.columns()).fold(LEAST_WORDS_COLUMN, usize::max);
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
