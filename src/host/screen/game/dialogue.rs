//! A prompt as buttons, and which answer a key gives.

use super::layout::InHand;
use crate::engine::Face;
use crate::host::screen::controls::Control;
use crate::host::screen::key::Key;
use crate::host::screen::views::panel::{Button, Panel};
use crate::play::session::Refusal;
use crate::view::decision::{Choice, Command, Decision, Shortcuts, SiteChoice};
use crate::view::game::GameView;
use crate::view::language::say;
use crate::view::prompt::Prompt;
use crate::view::story::Card;
use crate::view::text::Tone;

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

#[derive(Clone, PartialEq, Eq)]
enum Kind {
    /// With the row that is picked, if a list of sites is open.
    Choosing(Option<usize>),
    /// A card waits to be read.
    Reading,
    /// With the faces of real dice given so far.
    Throwing(Vec<Face>),
}

impl Dialogue {
    pub fn new(prompt: Prompt) -> Self {
        let picked = prompt.decision.open_list().and_then(|list| list.sites.iter().position(|site| site.is_default));
        Self { prompt, kind: Kind::Choosing(picked), marked: None }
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
        self.kind == Kind::Reading
    }

    pub fn in_hand(&self) -> InHand<'_> {
        match (&self.kind, self.prompt.decision.open_list()) {
            (Kind::Reading, _) => InHand::Card,
            (Kind::Throwing(faces), _) => InHand::Dice(faces),
            (&Kind::Choosing(picked), Some(list)) => InHand::Sites { list, picked, way_back: self.way_back() },
            (Kind::Choosing(_), None) => InHand::Question(self.prompt.decision.square),
        }
    }

    pub fn panel(&self, view: GameView) -> Panel {
        let (mut text, buttons) = (self.prompt.decision.situation.clone(), self.buttons(view));
        if let (Kind::Throwing(faces), Some((_, count))) = (&self.kind, self.prompt.dice) {
            let shown = (0..count).map(|index| faces.get(index).map_or("_".to_owned(), |face| face.pips().to_string()));
            text = format!("{text} {}", view.language.and(shown));
        }
        let is_headline = view.session.game().outcome().is_some() && !self.is_reading();
        let text = vec![if is_headline { Tone::Heading } else { Tone::Plain }.line(text)];
        Panel { text, marked: self.marked(&buttons), buttons, ..Panel::default() }
    }

    /// Each answer's key, with what it does.
    pub fn keys(&self) -> Vec<(String, String)> {
        self.prompt.decision.choices.iter().map(|choice| (key_of(choice).cap(), choice.label.clone())).collect()
    }

    pub fn press(&mut self, key: Key, view: GameView) -> Reply {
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
            Kind::Reading => match key {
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
            (Some(choice), ..) => Reply::Command(match self.picked(choice) {
                Some(site) => Command::Play(site.made),
                None => choice.command.clone(),
            }),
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

    /// The label of the list's last row, which picks no site. A list that must be answered has none.
    fn way_back(&self) -> Option<&str> {
        let back = self.prompt.decision.choices.iter().find(|choice| choice.command == Command::Back);
        back.map(|choice| choice.label.as_str())
    }

    /// The row of the open list that a key picks, if it picks one. Picking makes no move.
    fn row_for(&self, key: Key) -> Option<Option<usize>> {
        let (Kind::Choosing(picked), Some(list)) = (&self.kind, self.prompt.decision.open_list()) else { return None };
        let rows: Vec<_> = (0..list.sites.len()).map(Some).chain(self.way_back().map(|_| None)).collect();
        match key {
            Key::Row(row) => rows.get(row).copied(),
            Key::Square(square) => list.sites.iter().position(|site| site.square == square).map(Some),
            _ => key.vertical().map(|way| way.among(&rows, picked)).or_else(|| rows.get(key.index()?).copied()),
        }
    }

    fn picked<'a>(&self, choice: &'a Choice) -> Option<&'a SiteChoice> {
        let Kind::Choosing(Some(row)) = self.kind else { return None };
        choice.sites.as_ref()?.sites.get(row)
    }

    fn buttons(&self, view: GameView) -> Vec<Button> {
        if let Kind::Throwing(_) = self.kind {
            let faces = (0..Face::ALL.len()).map(|index| Button::new(Key::numbered(index), ""));
            let done = Button { is_usual: true, ..Button::new(Key::Enter, say!(view.language, screen_done)) };
            return faces.chain([done, Button::new(Key::Escape, say!(view.language, prompt_go_back))]).collect();
        }
        let is_picking = matches!(self.kind, Kind::Choosing(Some(_)));
        let buttons = self.prompt.decision.choices.iter().filter_map(|choice| {
            let (label, detail, is_usual) = match self.picked(choice) {
                Some(site) => (&site.label, Some(site.consequence.clone()), true),
                None if choice.sites.as_ref().is_some_and(|list| list.is_open) => return None,
                None => (&choice.label, choice.consequence.clone(), choice.is_default && !is_picking),
            };
            Some(Button {
                key: key_of(choice),
                label: label.clone(),
                detail,
                is_usual,
                is_possible: choice.barred.is_none(),
            })
        });
        buttons.collect()
    }

    /// The button that Enter presses. Until the mark is moved, that is the line mode's default.
    fn marked(&self, buttons: &[Button]) -> Option<usize> {
        self.marked.or(buttons.iter().position(|button| button.is_usual))
    }
}

fn key_of(choice: &Choice) -> Key {
    choice.shortcuts.keys.first().map_or(Key::Other, |&letter| letter.into())
}
