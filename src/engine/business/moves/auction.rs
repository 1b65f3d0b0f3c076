use crate::engine::business::{Board, Position};
use crate::engine::{Rupees, Seat, Seats};

/// An auction that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Auction {
    pub site: Position,
    /// The standing bid and whose it is.
    pub lead: Option<(Seat, Rupees)>,
    /// Those who have not passed, the leader among them.
    pub bidders: Seats,
    pub asked: Seat,
}

impl Auction {
    pub fn least_bid(&self, board: &Board) -> Rupees {
        let title = board.title(self.site);
        self.lead.map_or(title.opening_bid, |(_, bid)| bid + title.raise)
    }

    /// Those who could still outbid the leader.
    pub fn challengers(&self) -> Seats {
        self.lead.map_or(self.bidders, |(leader, _)| self.bidders.without(leader))
    }
}
