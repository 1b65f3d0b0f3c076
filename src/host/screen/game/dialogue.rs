//! A prompt as buttons, and which answer a key gives.

use super::composer::{self, Composer};
use super::filling::Filling;
use super::layout::InHand;
use super::sum;
use crate::engine::{Face, Rupees};
use crate::host::screen::controls::Control;
use crate::host::screen::key::Key;
use crate::host::screen::views::panel::{Button, Panel};
use crate::play::session::Refusal;
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts, stake_lines};
use crate::view::conversation::prompt::Prompt;
use crate::view::conversation::site_list::{SiteMove, SiteRow};
use crate::view::forms::bank_form::BankForm;
use crate::view::forms::offer::OfferForm;
use crate::view::game::GameView;
use crate::view::table::story::Card;
use crate::view::typing;
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;

/// What came of a key.
pub enum Reply {
    Command(Command),
    /// It stands for a throw with real dice, and shows the first face.
    FirstFace(Face),
    CardIsRead,
    /// It moved a mark or gave a face.
    Noted,
    Refused(String),
    NotMine,
}

#[derive(Clone)]
pub struct Dialogue {
    pub prompt: Prompt,
    kind: Kind,
    /// The button to which the arrow keys have moved the mark.
    marked: Option<usize>,
}

#[derive(Clone)]
enum Kind {
    /// With the row that is picked, if a list of sites is open.
    Choosing(Option<usize>),
    /// A card waits to be read.
    Reading,
    /// With the faces of real dice given so far.
    Throwing(Vec<Face>),
    /// With the sum so far, and whether any of it has been typed.
    Naming(u64, bool),
    Composing(Box<Composer>),
    Filling(Filling),
}

impl Dialogue {
    pub fn new(prompt: Prompt) -> Self {
        let is_usual = |site: &SiteRow| site.moves.iter().any(|made| made.is_default);
        let picked = prompt.decision.open_list().and_then(|list| list.rows().position(is_usual));
        Self { prompt, kind: Kind::Choosing(picked), marked: None }
    }

    /// For the sum of the choice that takes one, starting from the least.
    pub fn naming(prompt: Prompt) -> Self {
        Self {
            kind: Kind::Naming(prompt.decision.amounts().map_or(0, |amounts| amounts.least), false),
            ..Self::new(prompt)
        }
    }

    pub fn composing(form: OfferForm) -> Self {
        Self { kind: Kind::Composing(Composer::new(form).into()), ..Self::new(Prompt::default()) }
    }

    pub fn filling(form: BankForm) -> Self {
        Self { kind: Kind::Filling(Filling::new(form)), ..Self::new(Prompt::default()) }
    }

    /// The same list after a move on it, with the same site picked. None if the question is no longer the same, or if the
    /// list closes after each move.
    pub fn continued(&self, view: GameView) -> Option<Self> {
        let (prompt, before) = (Prompt::sites(view, self.prompt.verb?), &self.prompt.decision);
        let (list, square) = (prompt.decision.open_list().filter(|list| !list.is_brief)?, self.picked_row()?.square);
        let picked = list.rows().position(|site| site.square == square);
        let is_same = (prompt.decision.seat, prompt.decision.question) == (before.seat, before.question);
        // Enter goes back, so that a second one cannot undo what the first did, or do it again.
        let mut next = Self { prompt, kind: Kind::Choosing(picked), marked: None };
        next.marked = next.buttons(view).len().checked_sub(1);
        is_same.then_some(next)
    }

    /// For a session that waits for a person, or is over.
    pub fn at_rest(view: GameView) -> Self {
        Self::new(match view.session.game().outcome() {
            _ if !view.session.edition().game().has_decisions() => Prompt::menu(view.language, Some(view)),
            Some(outcome) => Prompt::game_over(view.language, view.headline(outcome)),
            None => Prompt::of(view),
        })
    }

    pub fn reading(view: GameView, card: &Card) -> Self {
        let shortcuts = Shortcuts { words: &[], keys: &[' '] };
        let choices = vec![Choice::new(say!(view.language, screen_go_on), shortcuts, Command::Back).by_default()];
        let decision = Decision { situation: card.caption.clone(), choices, is_weighty: true, ..Decision::default() };
        Self { kind: Kind::Reading, ..Self::new(Prompt { decision, ..Prompt::default() }) }
    }

    pub fn throwing(prompt: Prompt, faces: Vec<Face>) -> Self {
        Self { kind: Kind::Throwing(faces), ..Self::new(prompt) }
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.kind, Kind::Reading)
    }

    pub fn in_hand(&self) -> InHand<'_> {
        match (&self.kind, self.prompt.decision.open_list()) {
            (Kind::Reading, _) => InHand::Card,
            (Kind::Throwing(faces), _) => InHand::Dice(faces),
            (&Kind::Choosing(picked), Some(list)) => InHand::Sites { list, picked, way_back: self.way_back() },
            (Kind::Composing(composer), _) => {
                InHand::Offer { form: &composer.form, mark: composer.mark, square: composer.marked_square() }
            }
            (Kind::Choosing(_) | Kind::Naming(..) | Kind::Filling(_), _) => {
                InHand::Question(self.prompt.decision.square)
            }
        }
    }

    pub fn panel(&self, view: GameView) -> Panel {
        let (mut text, buttons) = (self.prompt.decision.situation.clone(), self.buttons(view));
        if let (Kind::Throwing(faces), Some((_, count))) = (&self.kind, self.prompt.dice) {
            let shown = (0..count).map(|index| faces.get(index).map_or("_".to_owned(), |face| face.pips().to_string()));
            text = format!("{text} {}", view.language.and(shown));
        }
        if let Kind::Naming(sum, _) = self.kind {
            text = format!("{text} {}_\n{}", Rupees(sum), say!(view.language, screen_sum_wanted));
        }
        let is_headline = view.session.game().outcome().is_some() && !self.is_reading();
        let mut text = vec![if is_headline { Tone::Heading } else { Tone::Plain }.line(text)];
        text.extend(stake_lines(&self.prompt.decision.stakes));
        let moves = self
            .picked_row()
            .filter(|_| self.prompt.decision.lists().all(|list| !list.is_brief))
            .map(|site| &site.moves);
        text.extend(
            moves.into_iter().flatten().map(|made| Tone::Aside.line(format!("{}: {}", made.brief, made.consequence))),
        );
        match &self.kind {
            Kind::Composing(composer) if composer.form.draft.squares.is_empty() && composer.form.draft.cash == 0 => {
                text = vec![say!(view.language, screen_offer_keys, key = composer::PICK.cap()).into()];
            }
            Kind::Composing(composer) => text = composer.form.summary(),
            Kind::Filling(filling) => text = filling.lines(view.language),
            _ => {}
        }
        Panel { text, marked: self.marked(&buttons), buttons, ..Panel::default() }
    }

    /// Each answer's key, with what it does.
    pub fn keys(&self) -> Vec<(String, String)> {
        self.prompt.decision.choices.iter().map(|choice| (key_of(choice).cap(), choice.label.clone())).collect()
    }

    pub fn press(&mut self, key: Key, view: GameView) -> Reply {
        if let Kind::Composing(composer) = &mut self.kind {
            return match (key, composer.press(key, view)) {
                (Key::Enter, _) => composer
                    .form
                    .barred
                    .clone()
                    .map_or(Reply::Command(Command::Play(composer.form.made)), Reply::Refused),
                (Key::Escape, _) => Reply::Command(Command::Back),
                (_, Ok(true)) => Reply::Noted,
                (_, Ok(false)) => Reply::NotMine,
                (_, Err(why)) => Reply::Refused(why),
            };
        }
        if let Kind::Filling(filling) = &mut self.kind {
            return match key {
                Key::Enter => typing::legal_move(view, &filling.form.answer())
                    .map_or_else(Reply::Refused, |made| Reply::Command(Command::Play(made))),
                Key::Escape => Reply::Command(Command::Back),
                _ if filling.press(key) => Reply::Noted,
                _ => Reply::NotMine,
            };
        }
        let buttons = self.buttons(view);
        let marked = self.marked(&buttons);
        if let Some(way) = key.horizontal() {
            self.marked = Some(way.round(marked, buttons.len()));
            return Reply::Noted;
        }
        let key = marked.filter(|_| key == Key::Enter).map_or(key, |index| buttons[index].key);
        match self.kind {
            Kind::Choosing(_) => self.choose(key, view),
            Kind::Throwing(_) => self.throw(key, view),
            Kind::Naming(sum, is_typed) => self.name_sum(key, sum, is_typed),
            Kind::Reading | Kind::Composing(_) | Kind::Filling(_) => match key {
                Key::Char(' ') => Reply::CardIsRead,
                Key::Char(_) => Reply::Refused(say!(view.language, screen_read_the_card, key = Control::Answer.cap())),
                _ => Reply::NotMine,
            },
        }
    }

    fn choose(&mut self, key: Key, view: GameView) -> Reply {
        if let Some(row) = self.row_for(key) {
            (self.kind, self.marked) = (Kind::Choosing(row), None);
            return Reply::Noted;
        }
        if let Some(made) = self.picked_row().and_then(|site| site.moves.iter().find(|made| Key::Char(made.key) == key))
        {
            return made.barred.clone().map_or(Reply::Command(Command::Play(made.made)), Reply::Refused);
        }
        // Beside a menu, the game's own answers have no buttons but still have their keys.
        let own = self.prompt.is_numbered.then(|| view.decision()).flatten().unwrap_or_default();
        let has_key = |shortcuts: &Shortcuts| shortcuts.keys.iter().any(|&letter| Key::from(letter) == key);
        let decision = &self.prompt.decision;
        let choice = decision.choices.iter().chain(&own.choices).find(|choice| has_key(&choice.shortcuts));
        let choice = choice.or(decision.choices.iter().find(|choice| key == Key::Enter && choice.barred.is_some()));
        let misplaced = decision.misplaced.iter().find(|(shortcuts, _)| has_key(shortcuts));
        let face = key.index().and_then(|index| Face::ALL.get(index));
        match (choice, misplaced, face) {
            (Some(Choice { barred: Some(why), .. }), ..) | (None, Some((_, why)), _) => Reply::Refused(why.clone()),
            (Some(Choice { sites: Some(list), .. }), ..) if list.is_open && self.picked_row().is_some() => {
                Reply::NotMine
            }
            (Some(choice), ..) => Reply::Command(choice.command.clone()),
            (.., Some(&face)) if self.prompt.dice.is_some() => Reply::FirstFace(face),
            (.., Some(_)) if decision.seat.is_some() && !decision.is_weighty && decision.open_list().is_none() => {
                Reply::Refused(view.refusal(&Refusal::FacesNotWanted))
            }
            _ => Reply::NotMine,
        }
    }

    fn throw(&mut self, key: Key, view: GameView) -> Reply {
        let (Kind::Throwing(faces), Some((made, count))) = (&mut self.kind, self.prompt.dice) else {
            return Reply::NotMine;
        };
        match (key, key.index().and_then(|index| Face::ALL.get(index))) {
            (_, Some(_)) if faces.len() == count => {
                let (key, erase) = (Key::Enter.cap(), Key::Backspace.cap());
                return Reply::Refused(say!(view.language, screen_dice_are_given, key, erase));
            }
            (_, Some(&face)) => faces.push(face),
            (Key::Backspace, _) => _ = faces.pop(),
            (Key::Char(' ' | ',' | '+'), _) => {}
            (Key::Escape, _) => return Reply::Command(Command::Back),
            (Key::Enter, _) if faces.len() == count => return Reply::Command(Command::PlayWith(made, faces.clone())),
            (Key::Enter | Key::Char('0'..='9'), _) => return Reply::Refused(say!(view.language, typing_faces, count)),
            _ => return Reply::NotMine,
        }
        self.marked = None;
        Reply::Noted
    }

    /// The first digit replaces the sum that was proposed.
    fn name_sum(&mut self, key: Key, sum: u64, is_typed: bool) -> Reply {
        let Some(amounts) = self.prompt.decision.amounts() else { return Reply::NotMine };
        let stepped = |sum: u64| Kind::Naming(sum.min(amounts.most).max(amounts.least), false);
        self.kind = match (key, sum::typed(if is_typed || key == Key::Backspace { sum } else { 0 }, key)) {
            (Key::Enter, _) => return Reply::Command(Command::Play((amounts.made)(Rupees(sum)))),
            (Key::Escape, _) => return Reply::Command(Command::Back),
            (Key::Up | Key::WheelUp, _) => stepped(sum + amounts.step),
            (Key::Down | Key::WheelDown, _) => stepped(sum.saturating_sub(amounts.step)),
            (_, Some(typed)) => Kind::Naming(typed, true),
            (_, None) => return Reply::NotMine,
        };
        Reply::Noted
    }

    /// The label of the list's last row, which picks no site. A list that must be answered has none.
    fn way_back(&self) -> Option<&str> {
        let back = self.prompt.decision.choices.iter().find(|choice| choice.command == Command::Back);
        back.map(|choice| choice.label.as_str())
    }

    /// The row of the open list that a key picks, if it picks one. Picking makes no move.
    fn row_for(&self, key: Key) -> Option<Option<usize>> {
        let (Kind::Choosing(picked), Some(list)) = (&self.kind, self.prompt.decision.open_list()) else { return None };
        let rows: Vec<_> = (0..list.rows().count()).map(Some).chain(self.way_back().map(|_| None)).collect();
        match key {
            Key::Row(row) => rows.get(row).copied(),
            Key::Square(square) => list.rows().position(|site| site.square == square).map(Some),
            _ => key.vertical().map(|way| way.among(&rows, picked)).or_else(|| rows.get(key.index()?).copied()),
        }
    }

    fn picked_row(&self) -> Option<&SiteRow> {
        let Kind::Choosing(Some(row)) = self.kind else { return None };
        self.prompt.decision.open_list()?.rows().nth(row)
    }

    fn buttons(&self, view: GameView) -> Vec<Button> {
        let (language, usual) = (view.language, |label| Button { is_usual: true, ..Button::new(Key::Enter, label) });
        let mut buttons = match &self.kind {
            Kind::Choosing(_) | Kind::Reading => return self.choice_buttons(),
            Kind::Throwing(_) => {
                let faces = (0..Face::ALL.len()).map(|index| Button::new(Key::numbered(index), ""));
                faces.chain([usual(say!(language, screen_done))]).collect()
            }
            Kind::Naming(..) => vec![usual(say!(language, screen_done))],
            Kind::Filling(filling) => vec![usual(filling.form.title.clone())],
            Kind::Composing(composer) => {
                let send =
                    Button { is_possible: composer.form.barred.is_none(), ..usual(composer.form.send_label.clone()) };
                let other = Button::new(composer::OTHER_PLAYER, say!(language, screen_other_player));
                let other = (composer.form.partners.len() > 1).then_some(other);
                [send, Button::new(composer::PICK, say!(language, screen_pick))].into_iter().chain(other).collect()
            }
        };
        buttons.push(Button::new(Key::Escape, say!(language, prompt_go_back)));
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
