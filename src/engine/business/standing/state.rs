use crate::engine::business::{Auction, Board, Debt, Deck, Decks, Holdings, Position, Sites, Trade};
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
#[repr(u8)]
pub enum Question {
    Throw,
    Buy(Position),
    Build(Position),
    Debt(Debt),
    Bid(Auction),
    /// Whether to pay the bail or wait.
    Jail,
    Trade(Trade),
    /// Which card comes from a shuffled deck, after a throw of this total. It is for chance to answer.
    Card(Deck, u8),
}

/// The order is fixed to keep the cash apart from the other sums. A compiler that adds to two at once makes the
/// processor wait for the last change to the cash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Player {
    pub cash: Rupees,
    pub position: Position,
    pub started: bool,
    pub turns_to_miss: u8,
    /// How many more turns they can be held in jail, throwing for a double.
    pub held_turns: u8,
    pub crossings: u32,
    pub rent_earned: Rupees,
    /// The part of that which Income Tax no longer counts.
    pub rent_taxed: Rupees,
    pub paid_to_bank: Rupees,
    pub received_from_bank: Rupees,
}

impl Player {
    pub(in crate::engine::business) fn give_bank(&mut self, amount: Rupees) {
        self.cash -= amount;
        self.paid_to_bank += amount;
    }

    pub(in crate::engine::business) fn take_from_bank(&mut self, amount: Rupees) {
        self.cash += amount;
        self.received_from_bank += amount;
    }
}

/// The changing part of a game. Copying it allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(in crate::engine::business) players: [Player; MAX_SEATS],
    pub(in crate::engine::business) holdings: Holdings,
    pub(in crate::engine::business) decks: Decks,
    pub(in crate::engine::business) pot: Rupees,
    pub(in crate::engine::business) seats: Seats,
    pub(in crate::engine::business) solvent: Seats,
    pub(in crate::engine::business) turn: Seat,
    /// Those whose turn in this round is still to come.
    pub(in crate::engine::business) to_play: Seats,
    pub(in crate::engine::business) round: u32,
    /// The doubles thrown in this turn, while they earn another throw.
    pub(in crate::engine::business) doubles: u8,
    /// How many offers each player has made in this turn.
    pub(in crate::engine::business) offers: [u8; MAX_SEATS],
    /// By proposer and partner: the last round in which an offer was turned down, or zero.
    pub(in crate::engine::business) rebuffs: [[u32; MAX_SEATS]; MAX_SEATS],
    /// The sites that have been mortgaged in this round.
    pub(in crate::engine::business) newly_mortgaged: Sites,
    /// Whether any throw now leaves Start, since someone has left it.
    pub(in crate::engine::business) start_is_open: bool,
    pub(in crate::engine::business) phase: Phase,
}

impl State {
    /// A game for `players`, who number 2 to 8, just before its first round.
    pub fn new(board: &Board, players: usize) -> Self {
        let seats = Seats::for_players(players);
        Self {
            players: [Player { cash: board.rules().starting_cash, ..Player::default() }; MAX_SEATS],
            holdings: Holdings::default(),
            decks: Decks::default(),
            pot: Rupees::ZERO,
            seats,
            solvent: seats,
            turn: Seat::First,
            to_play: Seats::default(),
            round: 0,
            doubles: 0,
            offers: [0; _],
            rebuffs: [[0; _]; _],
            newly_mortgaged: Sites::default(),
            start_is_open: false,
            phase: Phase::BetweenRounds,
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The open question, and the seat that must answer it.
    #[inline(always)]
    pub fn asked(&self) -> Option<(Seat, &Question)> {
        let Phase::Asking(question) = &self.phase else { return None };
        let seat = match question {
            Question::Debt(debt) => debt.debtor,
            Question::Bid(auction) => auction.asked,
            Question::Trade(trade) => trade.offer.to,
            Question::Throw | Question::Buy(_) | Question::Build(_) | Question::Jail | Question::Card(..) => self.turn,
        };
        Some((seat, question))
    }

    /// The same, unless it is for chance to answer.
    pub fn deciding(&self) -> Option<(Seat, &Question)> {
        self.asked().filter(|(_, question)| !matches!(question, Question::Card(..)))
    }

    /// The debt that has yet to be paid, even while a deal is being discussed.
    pub fn open_debt(&self) -> Option<Debt> {
        match self.phase {
            Phase::Asking(Question::Debt(debt)) => Some(debt),
            Phase::Asking(Question::Trade(trade)) => trade.debt,
            _ => None,
        }
    }

    /// Whose turn it is, which others may be asked in.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Whether the throw to come follows a double.
    pub fn is_throwing_again(&self) -> bool {
        self.doubles > 0
    }

    pub fn offers_made(&self, seat: Seat) -> u8 {
        self.offers[seat.index()]
    }

    /// How many rounds ago `partner` last turned down an offer from `proposer`.
    pub fn rounds_since_rebuff(&self, proposer: Seat, partner: Seat) -> Option<u32> {
        Some(self.rebuffs[proposer.index()][partner.index()]).filter(|&round| round > 0).map(|round| self.round - round)
    }

    /// Whether it takes the entry throw for a player to move.
    pub fn waits_on_start(&self, board: &Board, seat: Seat) -> bool {
        !(self.player(seat).started || self.start_is_open || board.rules().all_start_at_once())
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

    pub fn holdings(&self) -> &Holdings {
        &self.holdings
    }

    pub fn decks(&self) -> &Decks {
        &self.decks
    }

    pub fn pot(&self) -> Rupees {
        self.pot
    }

    pub fn sites(&self, seat: Seat) -> Sites {
        self.holdings.of(seat)
    }

    /// The most that a player could pay, with all that the bank would give.
    pub fn means(&self, seat: Seat) -> Rupees {
        self.player(seat).cash + self.holdings.raisable(seat)
    }

    /// Cash, the full price of each site and the cost of its buildings, less the mortgages.
    pub fn net_worth(&self, board: &Board, seat: Seat) -> Rupees {
        self.player(seat).cash + self.sites(seat).iter().map(|site| self.holdings.worth(board, site)).sum()
    }

    /// The result if the game ended now.
    pub(in crate::engine::business) fn judge(&self, board: &Board, ending: Ending) -> Outcome {
        let richest = self.solvent.best_by(|seat| self.net_worth(board, seat));
        let winners = richest.best_by(|seat| self.sites(seat).len());
        Outcome { winners, ending, tie_break: richest.len() > 1 }
    }
}
