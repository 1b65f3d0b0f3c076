//! Composing an offer: where the mark is, and what each key does to the draft.

use super::sum;
use crate::host::screen::key::{Key, Way};
use crate::view::forms::offer::{OfferDraft, OfferForm};
use crate::view::game::GameView;

pub const PICK: Key = Key::Char(' ');
pub const OTHER_PLAYER: Key = Key::Char('p');

#[derive(Clone)]
pub struct Composer {
    pub form: OfferForm,
    /// The side that is marked, and the row in it. Row 0 is the cash, and the sites follow.
    pub mark: (usize, usize),
}

impl Composer {
    /// With the mark on the partner's first bare site, since most offers begin with something wanted.
    pub fn new(form: OfferForm) -> Self {
        let side = usize::from(!form.sides[1].sites.is_empty());
        Self {
            mark: (
                side,
                form.sides[side].sites.iter().position(|site| site.barred.is_none()).map_or(0, |first| first + 1),
            ),
            form,
        }
    }

    pub fn marked_square(&self) -> Option<u32> {
        Some(self.form.sides[self.mark.0].sites.get(self.mark.1.checked_sub(1)?)?.square)
    }

    /// Whether the key was one for the form, or else why what it asks cannot be done.
    pub fn press(&mut self, key: Key, view: GameView) -> Result<bool, String> {
        let (form, (side, row)) = (&self.form, self.mark);
        let (cash, rows) = (form.sides[side].cash, |side: usize| form.sides[side].sites.len() + 1);
        let draft = match key {
            Key::Square(square) => return self.toggle(square, view),
            PICK => return self.marked_square().map_or(Ok(true), |square| self.toggle(square, view)),
            OTHER_PLAYER => {
                let seats: Vec<_> = form.partners.iter().map(|partner| partner.seat).collect();
                form.to(Way::On.among(&seats, &form.sides[1].seat))
            }
            Key::Char('+' | '=') => form.paying(side, (cash + form.step).min(form.sides[side].most_cash)),
            Key::Char('-') => form.paying(side, cash.saturating_sub(form.step)),
            _ => {
                self.mark = match (key, key.vertical(), key.horizontal(), sum::typed(cash, key)) {
                    (Key::Row(side), ..) => (side.min(1), 0),
                    (_, Some(way), ..) => (side, way.round(Some(row), rows(side))),
                    (_, _, Some(_), _) => (1 - side, row.min(rows(1 - side) - 1)),
                    (.., Some(sum)) => return self.change(&form.paying(side, sum), view),
                    _ => return Ok(false),
                };
                return Ok(true);
            }
        };
        self.change(&draft, view)
    }

    fn toggle(&mut self, square: u32, view: GameView) -> Result<bool, String> {
        let place =
            |side: usize| Some((side, self.form.sides[side].sites.iter().position(|site| site.square == square)?));
        let Some((side, index)) = place(0).or(place(1)) else { return Ok(false) };
        self.mark = (side, index + 1);
        self.form.sides[side].sites[index].barred.clone().map_or(Ok(()), Err)?;
        self.change(&self.form.toggling(square), view)
    }

    fn change(&mut self, draft: &OfferDraft, view: GameView) -> Result<bool, String> {
        self.form = view.offer_form(Some(draft))?;
        self.mark.1 = self.mark.1.min(self.form.sides[self.mark.0].sites.len());
        Ok(true)
    }
}
