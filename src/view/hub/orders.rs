//! The moves that the hub makes for a person at a page: bids up to their limit, and an answer that is the only one.
//! A limit is not stored, so after a restart the person is asked again.

use crate::engine::game::Move;
use crate::engine::{Rupees, Seat};
use crate::play::room::{self, Caller, Digest, Millis, News, Outcome, Refusal, Room};
use crate::view::conversation::decision::{Command, Decision, Role};
use crate::view::game::GameView;
use crate::view::wording::language::Language;

#[derive(Default)]
pub struct Orders(Vec<Limit>);

#[derive(Clone, Copy)]
struct Limit {
    seat: Option<Seat>,
    /// What is being sold.
    square: Option<u32>,
    most: u64,
}

impl Orders {
    /// Makes the first bid, by which the room judges whether the caller may set a limit at this step.
    pub fn set_limit(&mut self, room: &mut Room, caller: &Caller, step: u64, most: u64) -> Result<(), Refusal> {
        let decision = decision(room).unwrap_or_default();
        let limit = Limit { seat: decision.seat, square: decision.square, most };
        let moves = Vec::from_iter(self.bid(&decision, limit));
        if room.handle(caller, room::Request::Play { step, moves, faces: Vec::new() })? == Outcome::Done {
            self.0.retain(|earlier| earlier.seat != limit.seat);
            self.0.push(limit);
        }
        Ok(())
    }

    /// Has to follow every step. Limits last for one auction, and an undo ends them.
    pub fn follow(&mut self, room: &Room) {
        if !self.0.is_empty() {
            let auction = decision(room).filter(|decision| decision.amounts().is_some() && !was_undo(room));
            self.0.retain(|limit| auction.as_ref().is_some_and(|auction| auction.square == limit.square));
        }
    }

    /// Makes a move for the person who is asked, if there is one to make, and says whether there was.
    pub fn carry_out(&self, room: &mut Room, has_page: impl Fn(&Digest) -> bool, now: Millis) -> Result<bool, Refusal> {
        let state = room.state();
        let Some(seat) = state.person_asked() else { return Ok(false) };
        let (step, token) = (state.step, state.lobby.seats[seat].token.clone());
        let made = match self.0.iter().find(|limit| limit.seat == Some(Seat::ALL[seat])) {
            Some(&limit) => decision(room).and_then(|decision| self.bid(&decision, limit)),
            None => token.as_ref().filter(|token| has_page(token)).and_then(|_| only_answer(room)),
        };
        let Some(made) = made else { return Ok(false) };
        let request = room::Request::Play { step, moves: vec![made], faces: Vec::new() };
        room.handle(&Caller { token, key: None, now }, request).map(|_| true)
    }

    /// The least bid, or a pass. Against another limit it goes straight to where the two would end.
    fn bid(&self, decision: &Decision, limit: Limit) -> Option<Move> {
        let amounts = decision.amounts()?;
        let most = limit.most.min(amounts.most);
        if most < amounts.least {
            let pass = decision.choices.iter().find(|choice| choice.role == Some(Role::No))?;
            return if let Command::Play(made) = pass.command { Some(made) } else { None };
        }
        let is_bidding = |seat| decision.stakes.iter().any(|stake| Some(stake.seat) == seat && !stake.is_out);
        let rivals = self.0.iter().filter(|rival| rival.seat != limit.seat && is_bidding(rival.seat));
        let contested = rivals.map(|rival| rival.most).max().unwrap_or(0).min(most);
        Some((amounts.made)(Rupees(amounts.least.max(contested - contested % amounts.step))))
    }
}

fn decision(room: &Room) -> Option<Decision> {
    GameView::new(Language::ENGLISH, room.state().session.as_ref()?).decision()
}

fn was_undo(room: &Room) -> bool {
    room.log().since(room.state().step).1.any(|(_, news)| matches!(news, News::Undone(_)))
}

/// A throw is always the player's own. So is any move beside a real board, where something may need putting right, and
/// one that has just been undone, since the undo would otherwise get no further.
fn only_answer(room: &Room) -> Option<Move> {
    let session = room.state().session.as_ref().filter(|session| !session.dice().real)?;
    let [made] = session.game().moves()[..] else { return None };
    let is_forced = session.game().dice_for(made) == 0 && GameView::new(Language::ENGLISH, session).has_no_choice();
    (is_forced && !was_undo(room) && !room.state().plays_itself()).then_some(made)
}
