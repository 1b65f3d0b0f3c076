//! A session's bots: thinking on a snapshot, and making the move that comes of it.

use std::ops::Range;

use super::{BotMove, Refusal, Session, Snapshot, Waiting};
use crate::engine::dice::Purpose;
use crate::engine::game::Illegal;
use crate::engine::{Ending, Level};
use crate::play::history::Action;

impl Session {
    /// Its randomness comes from the seed and the number of the move, so a break or an undo changes nothing.
    pub fn snapshot(&self) -> Snapshot {
        let seed = self.dice().derive(Purpose::Bots, self.moves().len() as u64);
        Snapshot { game: self.game().clone(), levels: self.bots, seed, version: self.version }
    }

    /// Thinks for the bot that is awaited, and makes its move.
    pub fn play_bot(&mut self) -> Result<Range<usize>, Refusal> {
        self.play_bot_move(self.snapshot().bot_move())
    }

    /// Has the `normal` bot answer this one question for the person who is asked.
    pub fn answer_for_person(&mut self) -> Result<Range<usize>, Refusal> {
        let Waiting::Person(seat) = self.waiting() else { return Err(Refusal::Illegal(Illegal::NotNow)) };
        let mut snapshot = self.snapshot();
        snapshot.levels[seat.index()] = Some(Level::Normal);
        let made = snapshot.bot_move().made.ok_or(Refusal::Illegal(Illegal::NotNow))?;
        let made = self.game().without_offer(made);
        self.make(Action::Move { seat, by_bot: true, made, faces: self.coming_faces(made) })
    }

    pub fn play_bot_move(&mut self, BotMove { made, version }: BotMove) -> Result<Range<usize>, Refusal> {
        if version != self.version || self.waiting() != Waiting::Bot {
            return Err(Refusal::Overtaken);
        }
        self.make(match self.game().asked().zip(made).filter(|_| !self.is_due_to_stop()) {
            Some((seat, made)) => Action::Move { seat, by_bot: true, made, faces: self.coming_faces(made) },
            None => Action::End(Ending::RoundLimit),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Level;
    use crate::engine::dice::Dice;
    use crate::play::draft::Draft;
    use crate::play::player::Player;
    use crate::play::session::Session;

    /// In how many of 200 games the dice of a seed foretell the next throw.
    fn foretold(seed_of: impl Fn(&Session) -> u64) -> usize {
        let mut draft = Draft::built_in("business/classic").unwrap();
        draft.seat_all(vec![Player::bot(Level::Hard); 2]).unwrap();
        let games = (0..200).map(|seed| Session::new(draft.start(Dice::new(seed)).unwrap()));
        games.filter(|session| Dice::new(seed_of(session)).coming(2) == session.dice().coming(2)).count()
    }

    #[test]
    fn the_seed_that_a_bot_is_given_foretells_the_dice_no_better_than_a_guess() {
        assert_eq!(foretold(|session| session.dice().seed), 200);
        // A guess is right once in 36 times.
        assert!(foretold(|session| session.snapshot().seed) < 15);
    }
}
