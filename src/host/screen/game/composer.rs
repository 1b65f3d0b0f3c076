//! Composing an offer: where the mark is, and what each key does to the draft.

use super::sum;
use crate::host::screen::key::{Key, Way};
use crate::view::forms::offer::{OfferDraft, OfferForm};

pub const PICK: Key = Key::Char(' ');
pub const OTHER_PLAYER: Key = Key::Char('p');

/// The side that is marked, and the row in it. Row 0 is the cash, and the sites follow.
#[derive(Clone, Copy, Default)]
pub struct Composer(usize, usize);

impl Composer {
    /// With the mark on the partner's first bare site, since most offers begin with something wanted.
    pub fn new(form: &OfferForm) -> Self {
        let side = usize::from(!form.sides[1].sites.is_empty());
        Self(side, form.sides[side].sites.iter().position(|site| site.barred.is_none()).map_or(0, |first| first + 1))
    }

    pub fn mark(self, form: &OfferForm) -> (usize, usize) {
        (self.0, self.1.min(form.sides[self.0].sites.len()))
    }

    pub fn marked_square(self, form: &OfferForm) -> Option<u32> {
        Some(form.sides[self.0].sites[self.mark(form).1.checked_sub(1)?].square)
    }

    /// The draft after a key, or why what it asks cannot be done. None if the key is not one for the form.
    pub fn press(&mut self, form: &OfferForm, key: Key) -> Option<Result<OfferDraft, String>> {
        let ((side, row), mut draft) = (self.mark(form), form.draft.clone());
        let (cash, rows) = (form.sides[side].cash, form.sides[side].sites.len() + 1);
        match (key, key.vertical(), key.horizontal()) {
            (Key::Square(square), ..) => {
                let place =
                    |side: usize| Some((side, form.sides[side].sites.iter().position(|at| at.square == square)?));
                let (side, index) = place(0).or(place(1))?;
                *self = Self(side, index + 1);
                draft.toggle(square);
                return Some(form.sides[side].sites[index].barred.clone().map_or(Ok(draft), Err));
            }
            (PICK, ..) => return self.press(form, self.marked_square(form).map_or(Key::Row(side), Key::Square)),
            (OTHER_PLAYER, ..) => {
                let seats: Vec<_> = form.partners.iter().map(|partner| partner.seat).collect();
                draft = form.to(Way::On.among(&seats, &form.sides[1].seat));
            }
            (Key::Char('+' | '='), ..) => draft = form.paying(side, (cash + form.step).min(form.sides[side].most_cash)),
            (Key::Char('-'), ..) => draft = form.paying(side, cash.saturating_sub(form.step)),
            (Key::Row(side), ..) => *self = Self(side.min(1), 0),
            (_, Some(way), _) => *self = Self(side, way.round(Some(row), rows)),
            (.., Some(_)) => *self = Self(1 - side, row),
            _ => draft = form.paying(side, sum::typed(cash, key)?),
        }
        Some(Ok(draft))
    }
}
