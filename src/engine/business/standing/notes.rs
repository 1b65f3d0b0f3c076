//! The notes in each player's hand. They never affect play, so they are a ledger that follows the engine's payments.

use crate::engine::business::{Party, Payment, Reason, Rules};
use crate::engine::{MAX_SEATS, Note, Rupees, Seat};

/// A bundle of notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([u64; Note::ALL.len()]);

impl Notes {
    /// How the box deals its usual starting cash.
    const USUAL_START: Self = Self([0, 0, 0, 0, 10, 10, 4, 1]);
    /// How the box pays its usual salary.
    const USUAL_SALARY: Self = Self([0, 0, 0, 0, 10, 1, 0, 0]);

    /// What each player is dealt.
    fn starting(rules: &Rules) -> Self {
        let is_small = |note| (rules.smallest_note..Note::Thousand).contains(&note);
        let mut dealt = Self(Note::ALL.map(|note| if is_small(note) { 10 } else { 0 }));
        if !rules.small_change || rules.starting_cash < dealt.total() {
            return Self::USUAL_START.or_fewest(rules.starting_cash);
        }
        dealt.add(Self::fewest(rules.starting_cash - dealt.total()));
        dealt
    }

    pub fn count(self, note: Note) -> u64 {
        self.0[note as usize]
    }

    pub fn total(self) -> Rupees {
        Note::ALL.into_iter().map(|note| Rupees(note.value().0 * self.count(note))).sum()
    }

    fn fewest(amount: Rupees) -> Self {
        Self([u64::MAX; _]).count_out(amount)
    }

    /// This very bundle if it makes `amount`, else the fewest notes that do.
    fn or_fewest(self, amount: Rupees) -> Self {
        if self.total() == amount { self } else { Self::fewest(amount) }
    }

    /// As much of `amount` as these notes make, largest first.
    fn count_out(self, mut amount: Rupees) -> Self {
        let mut counted = Self::default();
        for note in Note::ALL.into_iter().rev() {
            let count = self.count(note).min(amount.0 / note.value().0);
            counted.0[note as usize] = count;
            amount -= Rupees(count * note.value().0);
        }
        counted
    }

    /// Takes `amount` out of the bundle, and lists in `broken` the notes that the bank had to break for it.
    fn take(&mut self, amount: Rupees, broken: &mut Vec<Note>) -> Self {
        loop {
            let counted = self.count_out(amount);
            let smallest_other = Note::ALL.into_iter().find(|&note| self.count(note) > counted.count(note));
            match smallest_other.and_then(|note| Some((note, note.change()?))) {
                Some((note, (smaller, count))) if counted.total() < amount => {
                    self.0[note as usize] -= 1;
                    self.0[smaller as usize] += count;
                    broken.push(note);
                }
                _ => {
                    self.0.iter_mut().zip(counted.0).for_each(|(held, given)| *held -= given);
                    return counted;
                }
            }
        }
    }

    fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(held, given)| *held += given);
    }
}

/// How one payment was made in notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    /// The payer's notes that the bank broke first, in order.
    pub broken: Vec<Note>,
    pub notes: Notes,
    pub afterwards: Afterwards,
}

/// What is held after a payment. A story keeps one for each, so it holds no more than is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Afterwards {
    /// The cash of the player who dealt with the bank.
    Cash(Rupees),
    /// The payer's notes and the payee's.
    Notes(Box<[Notes; 2]>),
}

/// Every player's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger([Notes; MAX_SEATS]);

impl Ledger {
    pub fn new(rules: &Rules) -> Self {
        Self([Notes::starting(rules); MAX_SEATS])
    }

    pub fn notes(&self, seat: Seat) -> Notes {
        self.0[seat.index()]
    }

    /// Moves the notes for a payment. Every payment of the game must pass through here, in order.
    pub fn follow(&mut self, payment: &Payment) -> Handover {
        let mut broken = Vec::new();
        let notes = match (payment.from, payment.reason) {
            (Party::Player(payer), _) => self.0[payer.index()].take(payment.amount, &mut broken),
            (Party::Bank, Reason::Salary) => Notes::USUAL_SALARY.or_fewest(payment.amount),
            (Party::Bank, _) => Notes::fewest(payment.amount),
        };
        if let Party::Player(payee) = payment.to {
            self.0[payee.index()].add(notes);
        }
        let afterwards = match [payment.from, payment.to].map(|party| party.seat().map(|seat| self.notes(seat))) {
            [Some(payer), Some(payee)] => Afterwards::Notes([payer, payee].into()),
            [payer, payee] => Afterwards::Cash(payer.or(payee).unwrap_or_default().total()),
        };
        Handover { broken, notes, afterwards }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASHA: Party = Party::Player(Seat::First);
    const RAVI: Party = Party::Player(Seat::Second);

    fn dealt(cash: u64) -> Ledger {
        Ledger::new(&Rules { starting_cash: Rupees(cash), ..Rules::default() })
    }

    fn from_hundreds([hundreds, five_hundreds, thousands, five_thousands]: [u64; 4]) -> Notes {
        Notes([0, 0, 0, 0, hundreds, five_hundreds, thousands, five_thousands])
    }

    fn pay(ledger: &mut Ledger, from: Party, to: Party, amount: u64, reason: Reason) -> Handover {
        ledger.follow(&Payment { from, to, amount: Rupees(amount), reason })
    }

    #[test]
    fn the_usual_amounts_come_in_small_notes_and_others_in_the_fewest() {
        assert_eq!(dealt(15_000).notes(Seat::First), from_hundreds([10, 10, 4, 1]));
        let mut ledger = dealt(16_700);
        assert_eq!(ledger.notes(Seat::First), from_hundreds([2, 1, 1, 3]));
        assert_eq!(pay(&mut ledger, Party::Bank, ASHA, 1500, Reason::Salary).notes, from_hundreds([10, 1, 0, 0]));
        assert_eq!(pay(&mut ledger, Party::Bank, ASHA, 2000, Reason::Salary).notes, from_hundreds([0, 0, 2, 0]));
        assert_eq!(pay(&mut ledger, Party::Bank, ASHA, 1500, Reason::Card).notes, from_hundreds([0, 1, 1, 0]));
    }

    #[test]
    fn the_bank_breaks_the_smallest_other_note_until_the_amount_can_be_counted() {
        let mut ledger = dealt(5000);
        let handover = pay(&mut ledger, ASHA, RAVI, 1200, Reason::Gift);
        assert_eq!(handover.broken, [Note::FiveThousand, Note::Thousand, Note::FiveHundred]);
        assert_eq!(handover.notes, from_hundreds([2, 0, 1, 0]));
        assert_eq!(handover.afterwards, Afterwards::Notes([[3, 1, 3, 0], [2, 0, 1, 1]].map(from_hundreds).into()));
    }

    #[test]
    fn a_note_that_is_being_handed_over_is_not_broken() {
        let mut ledger = dealt(1500);
        let handover = pay(&mut ledger, ASHA, Party::Bank, 600, Reason::Card);
        assert_eq!(handover.broken, [Note::Thousand, Note::FiveHundred]);
        assert_eq!(ledger.notes(Seat::First), from_hundreds([4, 1, 0, 0]));
    }

    #[test]
    fn small_change_is_ten_of_each_small_note_if_the_cash_reaches_that() {
        let dealt = |cash, smallest_note| {
            Notes::starting(&Rules {
                starting_cash: Rupees(cash),
                smallest_note,
                small_change: true,
                ..Rules::default()
            })
        };
        assert_eq!(dealt(25_000, Note::Fifty), Notes([0, 0, 0, 10, 10, 11, 3, 3]));
        assert_eq!(dealt(6660, Note::One), Notes([10, 10, 10, 10, 10, 10, 0, 0]));
        assert_eq!(dealt(5900, Note::Hundred), from_hundreds([4, 1, 0, 1]));
    }
}
