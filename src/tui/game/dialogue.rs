//! What the players are asked, and which answer a key gives.

use super::table::Handling;
use crate::answers::{self, MenuItem, Misread};
use crate::rules::Face;
use crate::rules::business::{Choice, Deck, Position, Question};
use crate::session::{Refusal, Session};
use crate::tui::key::Key;
use crate::tui::views::panel::{Button, Panel};
use crate::tui::views::sales;
use crate::words::screen::{self, keys};
use crate::words::{Line, Tone, closing, questions, refusals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// The session's own question in Business, other than a debt.
    Move,
    /// Race's menu, which stays after the end.
    Menu,
    /// A card waits to be read.
    Card(Deck),
    /// With the site that is picked.
    Sale(Option<Position>),
    /// With the faces given so far.
    Dice(Vec<Face>),
    Finish,
    /// After the end of Business.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Choose(Choice),
    Menu(MenuItem),
    ListSales,
    Face(Face),
    DiceAreGiven,
    CardIsRead,
    GoBack,
    Finish,
    Report,
}

/// What came of a key.
pub enum Reply {
    Answer(Answer),
    /// It moved a mark or corrected a die.
    Noted,
    Refused(String),
    NotMine,
}

#[derive(Clone)]
pub struct Dialogue {
    pub prompt: Prompt,
    /// The button to which the arrow keys have moved the mark.
    marked: Option<usize>,
}

const SELL: Key = Key::Char('s');

fn key_for(choice: Choice) -> Key {
    Key::Char(match choice {
        Choice::Throw => 't',
        Choice::Buy | Choice::Build => 'b',
        Choice::Decline => 'd',
        Choice::Skip => 'k',
        Choice::Sell(_) => return SELL,
    })
}

impl Dialogue {
    pub fn new(prompt: Prompt) -> Self {
        Self { prompt, marked: None }
    }

    /// For a session that waits for a person, or is over.
    pub fn at_rest(session: &Session) -> Self {
        Self::new(match (session.game().business(), session.default_choice()) {
            (None, _) => Prompt::Menu,
            (_, None) => Prompt::Over,
            (_, Some(Choice::Sell(cheapest))) => Prompt::Sale(Some(cheapest)),
            (_, Some(_)) => Prompt::Move,
        })
    }

    /// Whether a stray Enter would spend money, or put away something that has not been read.
    pub fn is_weighty(&self, session: &Session) -> bool {
        matches!(self.prompt, Prompt::Card(_)) || !matches!(session.game().asked(), Some((_, Question::Throw)))
    }

    pub fn handling(&self) -> Handling<'_> {
        match &self.prompt {
            Prompt::Card(_) => Handling::Card,
            Prompt::Sale(pick) => Handling::Sale(*pick),
            Prompt::Dice(faces) => Handling::Dice(faces),
            Prompt::Move | Prompt::Menu | Prompt::Finish | Prompt::Over => Handling::Question,
        }
    }

    /// `actor` is the name of whoever is moving or is asked.
    pub fn panel(&self, session: &Session, actor: &str) -> Panel {
        let offers = self.offers(session);
        let marked = self.marked(session, &offers);
        let buttons = offers.into_iter().map(|(button, _)| button).collect();
        Panel { text: self.text(session, actor), buttons, marked, ..Panel::default() }
    }

    pub fn press(&mut self, key: Key, session: &Session) -> Reply {
        let offers = self.offers(session);
        let marked = self.marked(session, &offers);
        let key = self.plain_key(key, session);
        let pressed = offers.iter().position(|(button, _)| button.key == key);
        if let Some(index) = if key == Key::Enter { marked } else { pressed } {
            return Reply::Answer(offers[index].1);
        }
        if let Some(way) = key.horizontal() {
            self.marked = Some(way.round(marked, offers.len()));
            return Reply::Noted;
        }
        if let Prompt::Sale(pick) = self.prompt
            && let Some(pick) = picked_sale(pick, key, session)
        {
            *self = Self::new(Prompt::Sale(pick));
            return Reply::Noted;
        }
        match (&mut self.prompt, key) {
            (Prompt::Dice(faces), Key::Backspace) => {
                faces.pop();
                Reply::Noted
            }
            (Prompt::Dice(_), Key::Char(' ' | ',' | '+')) => Reply::Noted,
            (Prompt::Finish, Key::Escape) => Reply::Answer(Answer::GoBack),
            (_, key) => self.unlisted(key, session),
        }
    }

    /// The listed key for which `key` is another name.
    fn plain_key(&self, key: Key, session: &Session) -> Key {
        match (&self.prompt, session.game().asked().map(|(_, question)| question), key) {
            (Prompt::Move, Some(Question::Buy(_) | Question::Build(_)), Key::Char('y')) => key_for(Choice::Buy),
            (Prompt::Move, Some(Question::Buy(_)), Key::Char('n')) => key_for(Choice::Decline),
            (Prompt::Move, Some(Question::Build(_)), Key::Char('n')) => key_for(Choice::Skip),
            (Prompt::Move, Some(Question::Throw), Key::Char(' ')) => key_for(Choice::Throw),
            _ => key,
        }
    }

    /// A key that has no button may still be an answer, or a move that deserves to be told why it is none.
    fn unlisted(&self, key: Key, session: &Session) -> Reply {
        let is_throw = self.prompt == Prompt::Move && session.game().check(Choice::Throw).is_ok();
        let face = key.index().and_then(|index| Face::ALL.get(index));
        let choice = [Choice::Throw, Choice::Buy, Choice::Decline, Choice::Skip]
            .into_iter()
            .find(|&choice| key_for(choice) == key);
        let misread = |misread| refusals::misread(Some(session), &misread);
        Reply::Refused(match (&self.prompt, key, face, choice) {
            (Prompt::Menu, Key::Char(' '), ..) => return Reply::Answer(Answer::Choose(Choice::Throw)),
            (_, _, Some(&face), _) if is_throw && session.dice().real => return Reply::Answer(Answer::Face(face)),
            (_, _, Some(_), _) if is_throw => refusals::refusal(session, &Refusal::FacesNotWanted),
            (Prompt::Menu, Key::Enter, ..) => questions::RACE_IS_OVER.to_owned(),
            (Prompt::Dice(_), Key::Char('0'..='9'), ..) => {
                misread(Misread::Faces { needed: session.game().dice_per_throw() })
            }
            (Prompt::Card(_), SELL, ..) | (Prompt::Card(_), _, _, Some(_)) => screen::READ_THE_CARD.to_owned(),
            (Prompt::Move, SELL, ..) => misread(Misread::NothingToSell),
            (Prompt::Move | Prompt::Over | Prompt::Sale(_), _, _, Some(choice)) => {
                screen::not_now(session, choice).to_owned()
            }
            _ => return Reply::NotMine,
        })
    }

    fn text(&self, session: &Session, actor: &str) -> Vec<Line> {
        let game = session.game();
        let text = match (&self.prompt, game.asked(), game.outcome()) {
            (Prompt::Card(deck), ..) => screen::drew(actor, *deck),
            (_, _, Some(outcome)) => return vec![Tone::Heading.line(closing::headline(session, outcome))],
            (Prompt::Finish, ..) => screen::ASK_TO_FINISH.to_owned(),
            (Prompt::Dice(faces), Some((seat, _)), _) => {
                format!("{} {}", questions::real_dice(session, seat), screen::faces_given(faces, game.dice_per_throw()))
            }
            (Prompt::Sale(_), Some((seat, Question::Throw | Question::Buy(_) | Question::Build(_))), _) => {
                screen::which_site(actor, game.business().map(|game| game.state.player(seat).cash).unwrap_or_default())
            }
            _ => questions::situation(session),
        };
        vec![text.into()]
    }

    fn offers(&self, session: &Session) -> Vec<(Button, Answer)> {
        let offer = |key, label: &str, answer| (Button::new(key, label), answer);
        let choose = |choice| {
            let (label, detail) = questions::label(session, choice);
            let is_possible = session.game().check(choice).is_ok();
            (Button { key: key_for(choice), label, detail, is_possible }, Answer::Choose(choice))
        };
        let (question, back) =
            (session.game().asked().map(|asked| asked.1), offer(Key::Escape, screen::GO_BACK, Answer::GoBack));
        match &self.prompt {
            Prompt::Move => {
                let choices = match question {
                    Some(Question::Buy(_)) => &[Choice::Buy, Choice::Decline][..],
                    Some(Question::Build(_)) => &[Choice::Build, Choice::Skip],
                    _ => &[Choice::Throw],
                };
                let sell = answers::sellable(session.game())
                    .first()
                    .map(|_| offer(SELL, screen::SELL_A_SITE, Answer::ListSales));
                choices.iter().copied().map(choose).chain(sell).collect()
            }
            Prompt::Menu => {
                let item = |(index, item)| offer(Key::numbered(index), questions::menu_item(item), Answer::Menu(item));
                MenuItem::ALL.into_iter().enumerate().map(item).collect()
            }
            Prompt::Card(_) => vec![offer(Key::Char(' '), screen::GO_ON, Answer::CardIsRead)],
            Prompt::Sale(pick) => {
                let back = Some(back).filter(|_| !matches!(question, Some(Question::Debt(_))));
                pick.map(|site| choose(Choice::Sell(site))).into_iter().chain(back).collect()
            }
            Prompt::Dice(_) => {
                let faces = Face::ALL
                    .into_iter()
                    .enumerate()
                    .map(|(index, face)| offer(Key::numbered(index), "", Answer::Face(face)));
                faces.chain([offer(Key::Enter, screen::DONE, Answer::DiceAreGiven), back]).collect()
            }
            Prompt::Finish => vec![
                offer(Key::Char('y'), screen::FINISH_NOW, Answer::Finish),
                offer(Key::Char('n'), screen::PLAY_ON, Answer::GoBack),
            ],
            Prompt::Over => vec![
                offer(Key::of(keys::REPORT), screen::SEE_REPORT, Answer::Report),
                offer(Key::Char('n'), screen::PLAY_AGAIN, Answer::Menu(MenuItem::NewGame)),
                offer(Key::of(keys::LEAVE), screen::GO_AWAY, Answer::Menu(MenuItem::Exit)),
            ],
        }
    }

    /// The offer that Enter takes. Until the mark is moved, that is the line mode's default.
    fn marked(&self, session: &Session, offers: &[(Button, Answer)]) -> Option<usize> {
        let usual = match self.prompt {
            Prompt::Move => session.default_choice().map(Answer::Choose),
            Prompt::Menu => session.default_choice().map(|_| Answer::Menu(MenuItem::PlayRound)),
            Prompt::Card(_) => Some(Answer::CardIsRead),
            Prompt::Sale(Some(site)) => Some(Answer::Choose(Choice::Sell(site))),
            Prompt::Sale(None) | Prompt::Finish => Some(Answer::GoBack),
            Prompt::Dice(_) => Some(Answer::DiceAreGiven),
            Prompt::Over => Some(Answer::Menu(MenuItem::Exit)),
        };
        self.marked.or(offers.iter().position(|(_, answer)| Some(*answer) == usual))
    }
}

/// The row of the list of sales that a key picks, if it picks one. Picking sells nothing.
fn picked_sale(pick: Option<Position>, key: Key, session: &Session) -> Option<Option<Position>> {
    let options = sales::options(session);
    match key {
        Key::Row(row) => options.get(row).copied(),
        Key::Square(square) => Some(Some(square)).filter(|site| options.contains(site)),
        _ => key
            .vertical()
            .map(|way| way.among(&options, &pick))
            .or(key.index().and_then(|row| options.get(row).copied())),
    }
}
