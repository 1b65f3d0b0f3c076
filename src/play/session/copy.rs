//! A copy of a game's beginning, in which one of its questions is asked again.

use super::Session;
use crate::engine::dice::Dice;
use crate::engine::{Level, Seat};
use crate::play::draft::Original;
use crate::play::player::Player;

impl Session {
    /// The game at the question that the move of this `index` answered, kept nowhere, with the dice of a new `seed`.
    /// That question is for a person, so a bot that was asked becomes one. Bots stand in for those of the others who
    /// are `absent`. None if there is no such move.
    pub fn copy_before(&self, index: usize, seed: u64, absent: impl Fn(Seat) -> bool) -> Option<Self> {
        let (next, mut setup) = (self.moves().get(index)?, self.setup.clone());
        setup.originals.push(Original { moves: index, seed: setup.dice.seed });
        setup.originals.iter_mut().for_each(|original| original.moves = original.moves.min(index));
        setup.dice = Dice { seed, listed: Vec::new(), ..setup.dice };
        if let Some(asked) = self.after(index).game().asked().map(|seat| &mut setup.players[seat.index()]) {
            *asked = Player::Person(asked.stored_name());
        }
        let mut copy = Self::before_first_round(setup);
        self.moves()[..index].iter().for_each(|played| copy.history.repeat(played));
        copy.history.catch_up_to(next.round);
        let asked = copy.game().asked();
        copy.stand_in_for(|seat| Some(seat) != asked && absent(seat));
        copy.run_on();
        Some(copy)
    }

    /// If this is a copy, how many moves it began with.
    pub fn copied_moves(&self) -> Option<usize> {
        self.setup.originals.last().map(|original| original.moves)
    }

    /// Before it is kept, has the `normal` bot stand in for the people who are `absent`.
    pub(in crate::play) fn stand_in_for(&mut self, absent: impl Fn(Seat) -> bool) {
        for seat in self.seats().filter(|&seat| absent(seat)) {
            self.bots[seat.index()].get_or_insert(Level::Normal);
        }
    }
}
