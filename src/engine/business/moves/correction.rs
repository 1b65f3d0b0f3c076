//! Which corrections to the bank's books can be made.

pub use crate::engine::Correction;
use crate::engine::business::{Board, Party, Position, Question, State};
use crate::engine::edition::MAX_AMOUNT;
use crate::engine::{Rupees, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCorrection {
    /// It names a seat that is empty or bankrupt.
    NotPlaying,
    SameParty,
    OutOfRange,
    NotInNotes(Rupees),
    ShortOfCash(Seat),
    NoSuchSquare,
    NoSuchSite,
    /// An offer awaits its answer, or there is no auction to end.
    NotNow,
    /// It would change what the open question is about: the token that has landed, its site, or a standing bid.
    InQuestion,
    BidTooLow {
        least: Rupees,
    },
    WinnerIsShort {
        winner: Seat,
        by: Rupees,
    },
}

impl State {
    pub(in crate::engine::business) fn check_correction(
        &self,
        board: &Board,
        correction: Correction,
    ) -> Result<(), BadCorrection> {
        let question = match self.asked() {
            None | Some((_, Question::Trade(_))) => return Err(BadCorrection::NotNow),
            Some((_, &question)) => question,
        };
        let square_at = |index| board.positions().nth(index as usize);
        let is_in_question = match correction {
            Correction::Transfer { from, to, amount } => {
                let (from, amount) = (self.party(from)?, Rupees(amount));
                self.check_transfer(board, from, self.party(to)?, amount)?;
                let lead = if let Question::Bid(auction) = question { auction.lead } else { None };
                lead.is_some_and(|(leader, bid)| from.seat() == Some(leader) && self.player(leader).cash < bid + amount)
            }
            Correction::Place { player, square } => {
                let player = self.party(Some(player))?;
                square_at(square).ok_or(BadCorrection::NoSuchSquare)?;
                question != Question::Throw && player.seat() == Some(self.turn)
            }
            Correction::Deed { square, to } => {
                let site = square_at(square).filter(|&site| board.is_site(site)).ok_or(BadCorrection::NoSuchSite)?;
                if self.party(to)?.seat() == self.holdings.owner(site) {
                    return Err(BadCorrection::SameParty);
                }
                question != Question::Throw && site == self.player(self.turn).position
            }
            Correction::Sale { winner, amount } => {
                let Question::Bid(auction) = question else { return Err(BadCorrection::NotNow) };
                let Party::Player(winner) = self.party(winner)? else { return Ok(()) };
                return self.check_winning_bid(board, auction.site, winner, Rupees(amount));
            }
        };
        if is_in_question { Err(BadCorrection::InQuestion) } else { Ok(()) }
    }

    fn check_transfer(&self, board: &Board, from: Party, to: Party, amount: Rupees) -> Result<(), BadCorrection> {
        match from {
            _ if from == to => Err(BadCorrection::SameParty),
            _ if amount == Rupees::ZERO || amount > MAX_AMOUNT => Err(BadCorrection::OutOfRange),
            _ if !board.rules().smallest_note.divides(amount) => Err(BadCorrection::NotInNotes(amount)),
            Party::Player(payer) if self.player(payer).cash < amount => Err(BadCorrection::ShortOfCash(payer)),
            _ => Ok(()),
        }
    }

    fn check_winning_bid(&self, board: &Board, site: Position, winner: Seat, bid: Rupees) -> Result<(), BadCorrection> {
        let least = board.title(site).opening_bid;
        match self.player(winner).cash.short_of(bid) {
            _ if bid < least => Err(BadCorrection::BidTooLow { least }),
            _ if bid != least && !board.rules().smallest_note.divides(bid) => Err(BadCorrection::NotInNotes(bid)),
            Rupees::ZERO => Ok(()),
            by => Err(BadCorrection::WinnerIsShort { winner, by }),
        }
    }

    pub(in crate::engine::business) fn party(&self, seat: Option<usize>) -> Result<Party, BadCorrection> {
        let Some(seat) = seat else { return Ok(Party::Bank) };
        Seat::new(seat).filter(|&seat| self.solvent.contains(seat)).map(Party::Player).ok_or(BadCorrection::NotPlaying)
    }
}
