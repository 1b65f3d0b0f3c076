//! An auction, from its opening to its sale.

use super::Referee;
use crate::engine::business::{Auction, Event, Phase, Position, Question, Reason};
use crate::engine::{Rupees, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(never)]
    pub(super) fn open_auction(self, site: Position) {
        self.sink.emit(Event::AuctionOpened { site });
        let auction = Auction { site, lead: None, bidders: self.state.solvent, asked: self.state.turn };
        self.ask_next_bidder(auction);
    }

    #[inline(never)]
    pub(super) fn bid(self, amount: Rupees) {
        let Phase::Asking(Question::Bid(auction)) = self.state.phase else { return };
        self.sink.emit(Event::Bid { seat: auction.asked, site: auction.site, amount });
        self.ask_next_bidder(Auction { lead: Some((auction.asked, amount)), ..auction });
    }

    #[inline(never)]
    pub(super) fn pass(self) {
        let Phase::Asking(Question::Bid(auction)) = self.state.phase else { return };
        self.sink.emit(Event::Passed { seat: auction.asked, site: auction.site, was_asked: true });
        self.ask_next_bidder(Auction { bidders: auction.bidders.without(auction.asked), ..auction });
    }

    fn ask_next_bidder(mut self, mut auction: Auction) {
        let site = auction.site;
        while let Some(seat) = auction.challengers().following(auction.asked) {
            auction.asked = seat;
            if self.state.means(seat) >= auction.least_bid(self.board) {
                return self.ask(Question::Bid(auction));
            }
            self.sink.emit(Event::Passed { seat, site, was_asked: false });
            auction.bidders = auction.bidders.without(seat);
        }
        match auction.lead {
            Some((winner, bid)) => self.sell_to(winner, site, bid, Reason::Auction(site)),
            None => {
                self.sink.emit(Event::Unsold { site });
                self.leave_square();
            }
        }
    }
}
