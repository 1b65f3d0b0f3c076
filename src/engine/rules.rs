//! What a game is to the rest of the program.

use std::sync::Arc;

use super::dice::QuickDice;
use super::edition::{GameLayout, Rule};
use super::moves::spelling::Spelling;
use super::{Chances, Ending, Face, Level, Levels, Objection, Outcome, Rupees, Seat, Seats};

/// What a game has. Shared code asks this, and never which game it is.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Whether players have more to do than throw.
    pub decisions: bool,
    /// The bots that can be given a seat. A game with none has one computer player, which goes by no level.
    pub bots: &'static [Level],
    pub hints: bool,
    pub money: bool,
    /// How many dice a throw takes.
    pub dice: usize,
    /// Whether a terminal plays it, and takes it back, a round at a time from a menu.
    pub round_menu: bool,
    /// The house rule that fixes the number of players.
    pub player_count: Option<Rule>,
    /// The house rule that gives the most players. With neither rule, any number that has seats can play.
    pub player_limit: Option<Rule>,
    /// Whether it can be simulated, and its odds worked out.
    pub analysis: bool,
    /// What the board editor edits, if it can.
    pub editor: Option<BoardShape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    Ring,
    Track,
}

impl Features {
    /// One die, and nothing else.
    pub const BARE: Self = Self {
        decisions: false,
        bots: &[],
        hints: false,
        money: false,
        dice: 1,
        round_menu: false,
        player_count: None,
        player_limit: None,
        analysis: false,
        editor: None,
    };

    /// The house rule that says how many can play.
    pub fn seating_rule(&self) -> Option<Rule> {
        self.player_count.or(self.player_limit)
    }
}

/// What look-ahead makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Move> {
    /// The moves that were weighed, each with the mover's chance of winning after it, the recommended one first.
    pub moves: Vec<(Move, f64)>,
    /// Each seat's chance of winning, after the recommended move.
    pub chances: Chances,
    /// At an auction, the most that is worth bidding.
    pub bid_limit: Option<Rupees>,
}

/// How an imagined game ended.
pub struct Imagined {
    pub winners: Seats,
    /// Each seat's win, with a close thing counted as part of one. That tells moves apart in far fewer games.
    pub credits: Chances,
    /// In turns of the simplest game.
    pub work: u64,
}

/// How imagined players play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Quick,
    /// Otherwise, and maybe far more slowly. What holds for both is no quirk of either.
    Careful,
}

/// Gives each seat's exact chance of winning in any position of one game, or in nearly any.
pub type Reckoner<Game> = Box<dyn Fn(&Game) -> Option<Chances> + Send + Sync>;

/// A game in progress. It never draws: the faces of the dice come with the move that takes them.
///
/// Once there is an [outcome](Self::outcome), no one is asked, and no move is checked or played. The provided methods
/// suit a game that lacks what they are about.
pub trait Rules {
    /// What an edition fixes.
    type Layout: GameLayout;
    type Move: Copy;
    /// Something that happened during a move.
    type Event;
    /// Why a move was refused.
    type Illegal;

    const HAS: Features;

    /// Just before the first round. The layout takes this many `players`.
    fn new(layout: Arc<Self::Layout>, players: usize) -> Self;

    fn seats(&self) -> Seats;

    /// Whose move it is.
    fn asked(&self) -> Option<Seat>;

    fn outcome(&self) -> Option<Outcome>;

    /// The number of rounds begun.
    fn round(&self) -> u32;

    /// If someone is asked all the same, their move begins the round. If not, [`begin_round`](Self::begin_round) does.
    fn is_between_rounds(&self) -> bool;

    fn begins_round(event: &Self::Event) -> bool;

    /// Where a player's token is.
    fn position(&self, seat: Seat) -> u32;

    /// Every legal move of the seat that is asked, but for the [unlisted](Self::unlisted) ones.
    fn moves(&self) -> Vec<Self::Move>;

    fn check(&self, made: Self::Move) -> Result<(), Self::Illegal>;

    /// Saves hold this, so it never changes.
    fn spell(&self, made: Self::Move) -> Spelling;

    /// Whether a move comes with the faces of the [dice](Features::dice).
    fn is_throw(made: Self::Move) -> bool;

    /// Makes a move that has passed [`check`](Self::check).
    fn play(&mut self, made: Self::Move, faces: &[Face], tell: impl FnMut(Self::Event));

    /// Ends the game early.
    fn end(&mut self, ending: Ending, tell: impl FnMut(Self::Event));

    /// Plays the rest of the game with each of these `dice`, after the `first` move if one is given, which is legal.
    fn imagine(
        &self,
        first: Option<Self::Move>,
        manner: Manner,
        dice: &mut dyn Iterator<Item = QuickDice>,
    ) -> Vec<Imagined>;

    /// Whose turn it is, in which others may be asked.
    fn turn(&self) -> Option<Seat> {
        self.asked()
    }

    fn reckoner(&self) -> Option<Reckoner<Self>> {
        None
    }

    /// What a quick [imagined](Self::imagine) player would answer, and then any others to compare a player's answer with.
    /// Empty where there is nothing to decide.
    fn answers_to_weigh(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    fn begin_round(&mut self, _tell: impl FnMut(Self::Event)) {}

    fn round_limit(&self) -> Option<u32> {
        None
    }

    /// Reads a kind of move of which there are too many to list, such as a bid. It need not be legal.
    fn unlisted(&self, _spelling: &Spelling) -> Option<Self::Move> {
        None
    }

    /// If the open question is which card comes, chance's answer to it. `random` gives a random word for a number, and
    /// no two draws of a game ask it for the same.
    fn drawn(&self, _random: impl FnOnce(u64) -> u64) -> Option<Self::Move> {
        None
    }

    /// Whether a move is the table's, to put a game with real dice right, and not that of the player who is asked.
    fn is_correction(_made: Self::Move) -> bool {
        false
    }

    /// Whether the seat that is asked has to answer within a turn that is, or may be, someone else's.
    fn is_interjection(&self) -> bool {
        false
    }

    /// How well a player is doing.
    fn score(&self, seat: Seat) -> u64 {
        self.position(seat).into()
    }

    /// What ranks players with the same score.
    fn tie_break(&self, _seat: Seat) -> u32 {
        0
    }

    fn cash(&self, _seat: Seat) -> Option<Rupees> {
        None
    }

    fn still_playing(&self) -> Seats {
        self.seats()
    }

    /// The player whom an event puts out of the game.
    fn knocks_out(_event: &Self::Event) -> Option<Seat> {
        None
    }

    /// The computer's move for the seat that is asked; none if no one is. The same `seed` gives the same move.
    fn bot_move(&self, _levels: Levels, _seed: u64) -> Option<Self::Move> {
        self.moves().first().copied()
    }

    /// What answers in place of a bot's move that is made on a person's behalf. It commits them to no offer.
    fn without_offer(&self, made: Self::Move) -> Self::Move {
        made
    }

    /// What a bot of this level says as it makes a move, if that turns an offer down.
    fn objection(&self, _made: Self::Move, _level: Level) -> Option<Objection> {
        None
    }

    /// Some in a game that has [hints](Features::hints).
    fn advise(&self, _levels: Levels, _seed: u64) -> Option<Advice<Self::Move>> {
        None
    }
}
