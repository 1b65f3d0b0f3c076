use super::position::SLOTS;
use super::{Board, Debt, Position, Sites};
use crate::engine::{Ending, MAX_SEATS, Outcome, Rupees, Seat, Seats};

/// What a game awaits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking(Question),
    /// Every seat has had its turn, and the next round has not begun.
    BetweenRounds,
    Over(Outcome),
}

/// What a seat has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Throw,
    Buy(Position),
    Build(Position),
    Debt(Debt),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub cash: Rupees,
    pub position: Position,
    pub started: bool,
    pub misses_turn: bool,
    pub crossings: u32,
    pub sites: Sites,
    /// Those of the sites that have a house.
    pub houses: Sites,
    /// What the bank would pay for all the sites.
    pub sale_value: Rupees,
    pub rent_earned: Rupees,
    pub paid_to_bank: Rupees,
    pub received_from_bank: Rupees,
}

impl Player {
    /// The most that the player could pay, by selling everything.
    pub fn means(&self) -> Rupees {
        self.cash + self.sale_value
    }

    pub(super) fn give_bank(&mut self, amount: Rupees) {
        self.cash -= amount;
        self.paid_to_bank += amount;
    }

    pub(super) fn take_from_bank(&mut self, amount: Rupees) {
        self.cash += amount;
        self.received_from_bank += amount;
    }
}

/// The changing part of a game. Copying it allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) players: [Player; MAX_SEATS],
    /// The players' sites again, by position.
    pub(super) owners: [Option<Seat>; SLOTS],
    pub(super) seats: Seats,
    pub(super) solvent: Seats,
    pub(super) turn: Seat,
    /// Those whose turn in this round is still to come.
    pub(super) to_play: Seats,
    pub(super) round: u32,
    pub(super) phase: Phase,
}

impl State {
    /// A game for `players`, who number 2 to 4, just before its first round.
    pub fn new(board: &Board, players: usize) -> Self {
        let seats = Seats::for_players(players);
        Self {
            players: [Player { cash: board.rules().starting_cash, ..Player::default() }; MAX_SEATS],
            owners: [None; SLOTS],
            seats,
            solvent: seats,
            turn: Seat::First,
            to_play: Seats::default(),
            round: 0,
            phase: Phase::BetweenRounds,
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The open question, and the seat that must answer it.
    #[inline(always)]
    pub fn asked(&self) -> Option<(Seat, Question)> {
        match self.phase {
            Phase::Asking(question @ Question::Debt(debt)) => Some((debt.debtor, question)),
            Phase::Asking(question) => Some((self.turn, question)),
            Phase::BetweenRounds | Phase::Over(_) => None,
        }
    }

    /// The number of rounds begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Everyone at the table, bankrupt or not.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn solvent(&self) -> Seats {
        self.solvent
    }

    pub fn is_bankrupt(&self, seat: Seat) -> bool {
        !self.solvent.contains(seat)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn owner(&self, site: Position) -> Option<Seat> {
        self.owners[site.index()]
    }

    pub fn has_house(&self, site: Position) -> bool {
        self.owner(site).is_some_and(|owner| self.player(owner).houses.contains(site))
    }

    /// Cash, the full price of each site, and the cost of each house.
    pub fn net_worth(&self, board: &Board, seat: Seat) -> Rupees {
        let player = self.player(seat);
        let sites: Rupees = player.sites.iter().map(|site| board.title(site).price).sum();
        player.cash + sites + board.rules().house_cost * player.houses.len()
    }

    /// The result if the game ended now.
    pub(super) fn judge(&self, board: &Board, ending: Ending) -> Outcome {
        let richest = self.solvent.best_by(|seat| self.net_worth(board, seat));
        let winners = richest.best_by(|seat| self.player(seat).sites.len());
        Outcome { winners, ending, tie_break: richest.len() > 1 }
    }
}
