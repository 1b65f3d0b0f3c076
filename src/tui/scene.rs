//! The game as the screen shows it, which lags behind the session while a move is acted out.
//!
//! A scene follows the story one beat at a time. It decides nothing: every figure is copied from the session.

use std::time::Duration;

use crate::rules::business::{Deck, Event, Payment};
use crate::rules::notes::Handover;
use crate::rules::{Face, MAX_SEATS, Rupees, Seat, race};
use crate::session::{Entry, Game, Session};

const TUMBLES: usize = 4;
const TUMBLE: Duration = Duration::from_millis(60);
const STEP: Duration = Duration::from_millis(85);
const GLANCE: Duration = Duration::from_millis(350);
pub const SENTENCE: Duration = Duration::from_millis(700);
/// For a card that no one is there to put down.
const PARAGRAPH: Duration = Duration::from_millis(2500);

/// A long jump is taken in strides, each this fraction of what is left.
const STRIDES: u32 = 7;

pub struct Scene {
    /// How many entries of the story have been shown.
    pub told: usize,
    /// The game as it was when money last came to rest. Cash and tokens may be ahead of it.
    pub game: Game,
    pub round: u32,
    /// Who is moving, or else who is asked.
    pub actor: Option<Seat>,
    pub players: [Figures; MAX_SEATS],
    pub dice: Option<Dice>,
    /// The card of the latest throw, by its deck and total.
    pub card: Option<(Deck, u8)>,
    tumbles: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Figures {
    pub position: u32,
    pub cash: Rupees,
    /// The latest payment since the player last threw.
    pub change: Option<Change>,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub amount: Rupees,
    pub is_gain: bool,
}

pub struct Dice {
    pub thrower: Seat,
    pub faces: Vec<Face>,
    pub are_rolling: bool,
}

/// One change of the picture.
pub struct Beat {
    /// How long it takes to follow.
    pub pause: Duration,
    pub turns_up_card: bool,
}

impl Scene {
    /// With the whole story told.
    pub fn of(session: &Session) -> Self {
        let (game, players) = (session.game().clone(), Default::default());
        let mut scene = Self { told: 0, game, round: 0, actor: None, players, dice: None, card: None, tumbles: 0 };
        session.story().iter().for_each(|entry| _ = scene.follow(entry));
        scene.settle(session);
        scene
    }

    /// Shows the next beat; none when the scene has caught up with the session.
    pub fn advance(&mut self, session: &Session) -> Option<Beat> {
        let Some((entry, later)) = session.story()[self.told..].split_first() else {
            self.settle(session);
            return None;
        };
        if let Some(pause) = self.lead_up_to(entry, session) {
            return Some(Beat { pause, turns_up_card: false });
        }
        let is_payment = |entry: &Entry| matches!(entry, Entry::Business(Event::Paid(_), _));
        if is_payment(entry) && !later.iter().any(is_payment) {
            self.game = session.game().clone();
        }
        let turns_up_card = matches!(entry, Entry::Business(Event::CardDrawn { .. }, _));
        Some(Beat { pause: self.follow(entry), turns_up_card })
    }

    /// Everyone whose token is on a square, in seat order.
    pub fn standing_on(&self, is_here: impl Fn(u32) -> bool) -> Vec<Seat> {
        self.game.seats().iter().filter(|seat| is_here(self.players[seat.index()].position)).collect()
    }

    /// Where the action is.
    pub fn focus(&self) -> u32 {
        self.actor.map_or(0, |seat| self.players[seat.index()].position)
    }

    fn settle(&mut self, session: &Session) {
        self.game = session.game().clone();
        self.actor = self.game.asked().map(|(seat, _)| seat);
        for (seat, figures) in self.game.seats().iter().zip(&mut self.players) {
            figures.position = self.game.position(seat);
            figures.cash = self.game.business().map_or(Rupees::ZERO, |game| game.state.player(seat).cash);
        }
    }

    /// Tumbles the dice or steps a token, if that must come before `entry` is told.
    fn lead_up_to(&mut self, entry: &Entry, session: &Session) -> Option<Duration> {
        match *entry {
            Entry::Business(Event::Threw { seat, .. }, _) | Entry::Race(race::Event::Threw { seat, .. }) => {
                let is_real = session.dice().real && session.occupant(seat).bot.is_none();
                (!is_real && self.tumbles < TUMBLES).then(|| self.tumble(seat))
            }
            Entry::Business(Event::Moved { seat, to, .. }, _) => {
                let length = session.edition().board()?.squares().len() as u32;
                self.step(seat, to.index() as u32, |from| (from + 1) % length)
            }
            Entry::Race(
                race::Event::Jumped { seat, from: to, .. }
                | race::Event::Moved { seat, stride: race::Stride { to, .. } },
            ) => self.step(seat, to, |from| {
                let stride = (from.abs_diff(to) / STRIDES).max(1);
                if from < to { from + stride } else { from - stride }
            }),
            _ => None,
        }
    }

    fn tumble(&mut self, thrower: Seat) -> Duration {
        self.tumbles += 1;
        let face = |die| Face::ALL[(self.told + self.tumbles * 5 + die * (self.tumbles + 2)) % Face::ALL.len()];
        self.dice =
            Some(Dice { thrower, faces: (0..self.game.dice_per_throw()).map(face).collect(), are_rolling: true });
        self.card = None;
        TUMBLE
    }

    fn step(&mut self, seat: Seat, to: u32, next: impl Fn(u32) -> u32) -> Option<Duration> {
        let position = &mut self.players[seat.index()].position;
        (*position != to).then(|| {
            *position = next(*position);
            STEP
        })
    }

    /// Tells an entry, and gives the time that it takes to take in.
    fn follow(&mut self, entry: &Entry) -> Duration {
        self.told += 1;
        match entry {
            Entry::Opening | Entry::BotAnswer(..) => Duration::ZERO,
            Entry::Business(event, handover) => self.follow_business(*event, handover.as_deref()),
            Entry::Race(race::Event::RoundBegan { round }) => self.begin(*round),
            Entry::Race(race::Event::Threw { seat, face }) => self.throw(*seat, vec![*face]),
            Entry::Race(race::Event::Jumped { .. } | race::Event::Overshot { .. }) => SENTENCE,
            Entry::Race(race::Event::Moved { .. }) => GLANCE,
        }
    }

    fn follow_business(&mut self, event: Event, handover: Option<&Handover>) -> Duration {
        match event {
            Event::RoundBegan { round } => self.begin(round),
            Event::Threw { seat, dice } => self.throw(seat, vec![dice.0, dice.1]),
            Event::Moved { .. } => GLANCE,
            Event::SitesLeft { .. } | Event::TurnEnded { .. } => Duration::ZERO,
            Event::Paid(payment) => self.pay(payment, handover),
            Event::Sent { seat, to, .. } => {
                self.players[seat.index()].position = to.index() as u32;
                SENTENCE
            }
            Event::CardDrawn { deck, total, .. } => {
                self.card = Some((deck, total));
                PARAGRAPH
            }
            Event::TurnMissed { seat } => {
                self.actor = Some(seat);
                SENTENCE
            }
            _ => SENTENCE,
        }
    }

    fn begin(&mut self, round: u32) -> Duration {
        self.round = round;
        Duration::ZERO
    }

    fn throw(&mut self, thrower: Seat, faces: Vec<Face>) -> Duration {
        (self.dice, self.tumbles) = (Some(Dice { thrower, faces, are_rolling: false }), 0);
        (self.actor, self.card) = (Some(thrower), None);
        self.players[thrower.index()].change = None;
        GLANCE
    }

    fn pay(&mut self, Payment { from, to, amount, .. }: Payment, handover: Option<&Handover>) -> Duration {
        let sides = handover.map(|handover| [(from, handover.payer_holds, false), (to, handover.payee_holds, true)]);
        for (party, holds, is_gain) in sides.into_iter().flatten().filter(|_| amount > Rupees::ZERO) {
            if let (Some(seat), Some(holds)) = (party.seat(), holds) {
                let figures = &mut self.players[seat.index()];
                (figures.cash, figures.change) = (holds.total(), Some(Change { amount, is_gain }));
            }
        }
        SENTENCE
    }
}
