//! A prompt as buttons, and which answer a key gives.

use super::composer::{self, Composer};
use super::filling::Filling;
use super::layout::InHand;
use crate::engine::Face;
use crate::host::screen::controls::Control;
use crate::host::screen::key::Key;
use crate::host::screen::views::panel::{Button, Panel};
use crate::play::session::Refusal;
use crate::view::conversation::answering::{Next, Tap};
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts};
use crate::view::conversation::open::Open;
use crate::view::conversation::prompt::{OpenForm, Prompt};
use crate::view::conversation::site_list::{SiteMove, SiteRow};
use crate::view::conversation::stake::stake_lines;
use crate::view::game::GameView;
use crate::view::table::story::Card;
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;

/// What came of a key that was not refused.
pub enum Reply {
    Next(Next),
    CardIsRead,
    /// It moved a mark, or changed what is being filled in.
    Noted,
    NotMine,
}

/// A prompt, and where the marks are in it.
#[derive(Clone, Default)]
pub struct Dialogue {
    pub prompt: Prompt,
    /// Whether the prompt is only a card that waits to be read.
    is_reading: bool,
    /// The button to which the arrow keys have moved the mark.
    marked: Option<usize>,
    /// The row of an open list.
    picked: Option<usize>,
    composer: Composer,
    filling: Filling,
    /// The dice's faces so far, as they are drawn.
    faces: Vec<Face>,
}

impl Dialogue {
    pub fn new(prompt: Prompt) -> Self {
        let is_usual = |site: &SiteRow| site.moves.iter().any(|made| made.is_default);
        let picked = prompt.decision.open_list().and_then(|list| list.rows().position(is_usual));
        let composer =
            if let Some(OpenForm::Offer(form)) = &prompt.form { Composer::new(form) } else { Composer::default() };
        Self { faces: faces_in(&prompt.open), prompt, picked, composer, ..Self::default() }
    }

    /// The same list after a move on it, with the same site picked.
    pub fn continued(&self, prompt: Prompt, view: GameView) -> Self {
        let square = self.picked_row().map(|site| site.square);
        let picked = prompt.decision.open_list().and_then(|list| list.rows().position(|at| Some(at.square) == square));
        let next = Self { picked, ..Self::new(prompt) };
        // Enter goes back, so that a second one cannot undo what the first did, or do it again.
        Self { marked: next.buttons(view).len().checked_sub(1), ..next }
    }

    /// For a session that waits for a person, or is over.
    pub fn at_rest(view: GameView) -> Self {
        Self::new(match view.session.game().outcome() {
            _ if view.session.game().has().round_menu => Prompt::menu(view.language, Some(view)),
            Some(outcome) => Prompt::game_over(view.language, view.headline(outcome)),
            None => Prompt::of(view),
        })
    }

    pub fn reading(view: GameView, card: &Card) -> Self {
        let shortcuts = Shortcuts { words: &[], keys: &[' '] };
        let choices = vec![Choice::new(say!(view.language, screen_go_on), shortcuts, Command::BACK).by_default()];
        let decision = Decision { situation: card.caption.clone(), choices, is_weighty: true, ..Decision::default() };
        Self { is_reading: true, ..Self::new(Prompt { decision, ..Prompt::default() }) }
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn in_hand(&self) -> InHand<'_> {
        let Prompt { open, form, decision, .. } = &self.prompt;
        match (open, form, decision.open_list()) {
            _ if self.is_reading => InHand::Card,
            (Open::Dice { .. }, ..) => InHand::Dice(&self.faces),
            (_, Some(OpenForm::Offer(form)), _) => {
                InHand::Offer { form, mark: self.composer.mark(form), square: self.composer.marked_square(form) }
            }
            (.., Some(list)) => {
                InHand::Sites { list, picked: self.picked, way_back: self.prompt.way_back().map(|back| &*back.label) }
            }
            _ => InHand::Question(decision.square),
        }
    }

    pub fn panel(&self, view: GameView) -> Panel {
        let (language, buttons, decision) = (view.language, self.buttons(view), &self.prompt.decision);
        let text = match (&self.prompt.form, &self.prompt.open, self.prompt.dice) {
            (Some(OpenForm::Offer(form)), ..) if form.draft.is_blank() => {
                vec![say!(language, screen_offer_keys, key = composer::PICK.cap()).into()]
            }
            (Some(OpenForm::Offer(form)), ..) => form.summary(),
            (Some(OpenForm::Fields(form)), ..) => self.filling.lines(language, form),
            (_, Open::Dice { faces }, Some((_, count))) => {
                let shown = (0..count).map(|index| faces.get(index).map_or("_".to_owned(), u8::to_string));
                vec![format!("{} {}", decision.situation, language.and(shown)).into()]
            }
            _ => {
                let is_headline = view.session.game().outcome().is_some() && !self.is_reading;
                let situation = if is_headline { Tone::Heading } else { Tone::Plain }.line(&decision.situation);
                let site = self.picked_row().filter(|_| decision.lists().all(|list| !list.is_brief));
                let moves = site.into_iter().flat_map(|site| &site.moves);
                let moves = moves.map(|made| Tone::Aside.line(format!("{}: {}", made.brief, made.consequence)));
                [situation].into_iter().chain(stake_lines(&decision.stakes)).chain(moves).collect()
            }
        };
        Panel { text, marked: self.marked(&buttons), buttons, ..Panel::default() }
    }

    /// Each answer's key, with what it does.
    pub fn keys(&self) -> Vec<(String, String)> {
        self.prompt.decision.choices.iter().map(|choice| (key_of(choice).cap(), choice.label.clone())).collect()
    }

    /// An error says why the key did nothing.
    pub fn press(&mut self, key: Key, view: GameView) -> Result<Reply, String> {
        let open = &self.prompt.open;
        let changed = match &self.prompt.form {
            Some(OpenForm::Offer(form)) => {
                self.composer.press(form, key).transpose()?.map(|draft| open.with_draft(draft))
            }
            Some(OpenForm::Fields(form)) => self.filling.press(form, key).map(|(id, value)| open.with_value(id, value)),
            None => None,
        };
        if let Some(open) = changed {
            return self.change(open, view);
        }
        let buttons = self.buttons(view);
        let marked = self.marked(&buttons);
        if let Some(way) = key.horizontal() {
            self.marked = Some(way.round(marked, buttons.len()));
            return Ok(Reply::Noted);
        }
        let key = marked.filter(|_| key == Key::Enter).map_or(key, |index| buttons[index].key);
        match (&self.prompt.open, self.prompt.dice, key) {
            (Open::Dice { faces }, Some((_, count)), _) => self.throw(key, faces.clone(), count, view),
            _ if !self.is_reading => self.choose(key, view),
            (.., Key::Char(' ')) => Ok(Reply::CardIsRead),
            (.., Key::Char(_)) => Err(say!(view.language, screen_read_the_card, key = Control::Answer.cap())),
            _ => Ok(Reply::NotMine),
        }
    }

    fn change(&mut self, open: Open, view: GameView) -> Result<Reply, String> {
        self.prompt = Prompt::at(view, open)?;
        (self.faces, self.marked) = (faces_in(&self.prompt.open), None);
        Ok(Reply::Noted)
    }

    fn choose(&mut self, key: Key, view: GameView) -> Result<Reply, String> {
        if let Some(row) = self.row_for(key) {
            (self.picked, self.marked) = (row, None);
            return Ok(Reply::Noted);
        }
        let (decision, tap) = (&self.prompt.decision, |tap| self.prompt.tap(view, tap).map(Reply::Next));
        let has_key = |shortcuts: &Shortcuts| shortcuts.keys.iter().any(|&letter| Key::from(letter) == key);
        let keyed = |decision: &Decision| decision.choices.iter().position(|choice| has_key(&choice.shortcuts));
        if let Some(SiteRow { square, moves, .. }) = self.picked_row()
            && let Some(index) = moves.iter().position(|made| Key::Char(made.key) == key)
        {
            return tap(Tap::Site { square: *square, index });
        }
        // Beside a menu, the game's own answers have no buttons but still have their keys.
        if self.prompt.is_numbered
            && let Some(index) = view.decision().as_ref().and_then(keyed)
        {
            return Prompt::of(view).tap(view, Tap::Choice { index }).map(Reply::Next);
        }
        let barred = || decision.choices.iter().position(|choice| key == Key::Enter && choice.barred.is_some());
        let misplaced = decision.misplaced.iter().find(|(shortcuts, _)| has_key(shortcuts));
        let is_plain = decision.seat.is_some() && !decision.is_weighty && self.prompt.open == Open::Question;
        match (keyed(decision).or_else(barred), misplaced, face_of(key)) {
            (Some(index), ..) if decision.choices[index].sites.is_some() && self.picked.is_some() => Ok(Reply::NotMine),
            (Some(index), ..) => tap(Tap::Choice { index }),
            (_, Some((_, why)), _) => Err(why.clone()),
            (.., Some(face)) if self.prompt.dice.is_some() => tap(Tap::Open { open: Open::Dice { faces: vec![face] } }),
            (.., Some(_)) if is_plain => Err(view.refusal(&Refusal::FacesNotWanted)),
            _ => Ok(Reply::NotMine),
        }
    }

    fn throw(&mut self, key: Key, mut faces: Vec<u8>, count: usize, view: GameView) -> Result<Reply, String> {
        match (key, face_of(key)) {
            (_, Some(_)) if faces.len() == count => {
                let (key, erase) = (Key::Enter.cap(), Key::Backspace.cap());
                return Err(say!(view.language, screen_dice_are_given, key, erase));
            }
            (_, Some(face)) => faces.push(face),
            (Key::Backspace, _) => _ = faces.pop(),
            (Key::Char(' ' | ',' | '+'), _) => {}
            (Key::Escape, _) => return self.prompt.obey(view, Command::BACK).map(Reply::Next),
            (Key::Enter, _) => return self.prompt.tap(view, Tap::Submit).map(Reply::Next),
            (Key::Char('0'..='9'), _) => return Err(say!(view.language, typing_faces, count)),
            _ => return Ok(Reply::NotMine),
        }
        self.change(Open::Dice { faces }, view)
    }

    /// The row of the open list that a key picks, if it picks one. Picking makes no move.
    fn row_for(&self, key: Key) -> Option<Option<usize>> {
        let list = self.prompt.decision.open_list()?;
        let rows: Vec<_> = (0..list.rows().count()).map(Some).chain(self.prompt.way_back().map(|_| None)).collect();
        match key {
            Key::Row(row) => rows.get(row).copied(),
            Key::Square(square) => list.rows().position(|site| site.square == square).map(Some),
            _ => key.vertical().map(|way| way.among(&rows, &self.picked)).or_else(|| rows.get(key.index()?).copied()),
        }
    }

    fn picked_row(&self) -> Option<&SiteRow> {
        self.prompt.decision.open_list()?.rows().nth(self.picked?)
    }

    fn buttons(&self, view: GameView) -> Vec<Button> {
        let (language, mut buttons) = (view.language, self.choice_buttons());
        if let Open::Dice { .. } = self.prompt.open {
            buttons.extend((0..Face::ALL.len()).map(|index| Button::new(Key::numbered(index), "")));
            buttons.push(Button { is_usual: true, ..Button::new(Key::Enter, say!(language, screen_done)) });
            buttons.push(Button::new(Key::Escape, say!(language, prompt_go_back)));
        }
        if let Some(OpenForm::Offer(form)) = &self.prompt.form {
            let other = Button::new(composer::OTHER_PLAYER, say!(language, screen_other_player));
            let pick = Button::new(composer::PICK, say!(language, screen_pick));
            buttons.splice(1..1, [pick].into_iter().chain((form.partners.len() > 1).then_some(other)));
        }
        buttons
    }

    /// The picked site's moves come first. Of those, the one for Enter is the default, or else the first.
    fn choice_buttons(&self) -> Vec<Button> {
        let is_brief = self.prompt.decision.lists().all(|list| list.is_brief);
        let moves = self.picked_row().map_or(&[][..], |site| &site.moves);
        let usual = moves.iter().find(|made| made.is_default).or(moves.first()).map(|made| made.key);
        let site_button = |made: &SiteMove| Button {
            key: Key::Char(made.key),
            label: if is_brief { &made.label } else { &made.brief }.clone(),
            detail: is_brief.then(|| made.consequence.clone()),
            is_usual: Some(made.key) == usual,
            is_possible: made.barred.is_none(),
        };
        let choices = self.prompt.decision.choices.iter();
        let choices =
            choices.filter(|choice| !choice.sites.as_ref().is_some_and(|list| list.is_open)).map(|choice| Button {
                key: key_of(choice),
                label: choice.label.clone(),
                detail: choice.consequence.clone(),
                is_usual: choice.is_default && moves.is_empty(),
                is_possible: choice.barred.is_none(),
            });
        moves.iter().map(site_button).chain(choices).collect()
    }

    /// The button that Enter presses. Until the mark is moved, that is the line mode's default.
    fn marked(&self, buttons: &[Button]) -> Option<usize> {
        self.marked.or(buttons.iter().position(|button| button.is_usual))
    }
}

fn key_of(choice: &Choice) -> Key {
    choice.shortcuts.keys.first().map_or(Key::Other, |&letter| letter.into())
}

fn face_of(key: Key) -> Option<u8> {
    Some(Face::ALL.get(key.index()?)?.pips())
}

fn faces_in(open: &Open) -> Vec<Face> {
    let Open::Dice { faces } = open else { return Vec::new() };
    faces.iter().filter_map(|&pips| Face::new(pips)).collect()
}
