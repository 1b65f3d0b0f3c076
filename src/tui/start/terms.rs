//! Who plays and on what terms, while that is being settled.

use std::sync::Arc;

use crate::answers::Misread;
use crate::bots::Level;
use crate::edition::{self, Edition, GameKind, Rule, Setting};
use crate::rules::business::Rules;
use crate::rules::{MAX_SEATS, MIN_SEATS, Rupees, Seat};
use crate::session::{BadSeating, Entrant, Plan};
use crate::store::folder;
use crate::tui::app::Entrance;
use crate::tui::key::Way;
use crate::words::{chooser, editions, rulebook, screen};

const ROUND_LIMITS: [u32; 6] = [0, 10, 20, 30, 50, 100];
/// Whether cities are fined, and whether services are.
const FINES: [(bool, bool); 3] = [(false, false), (true, false), (true, true)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Player(Seat),
    Edition,
    Seats,
    Dice,
    StartAtOnce,
    Fine,
    RoundLimit,
}

pub struct Terms {
    pub plan: Plan,
    /// A person's name is empty until one is typed.
    pub entrants: [Option<Entrant>; MAX_SEATS],
    /// As they were before any rule was changed here.
    editions: Vec<Arc<Edition>>,
    edition: usize,
}

impl Terms {
    /// Without `entrants`: one person against the computer, or as many people as the race takes.
    pub fn new(plan: Plan, entrants: &[Entrant]) -> Self {
        let person = Entrant::Person(String::new());
        let entrants = match (entrants, plan.edition.game()) {
            ([], GameKind::Business) => vec![person, Entrant::Bot(Level::Normal)],
            ([], GameKind::Race) => vec![person; *plan.edition.players().end()],
            (given, _) => given.to_vec(),
        };
        let usable = edition::list(Some(&folder::boards())).into_iter().filter_map(|listed| listed.edition.ok());
        let mut editions: Vec<_> = usable.filter(|edition| edition.game() == plan.edition.game()).collect();
        let edition = editions.iter().position(|edition| *edition == plan.edition).unwrap_or(editions.len());
        editions.extend((edition == editions.len()).then(|| plan.edition.clone()));
        Self { plan, entrants: std::array::from_fn(|seat| entrants.get(seat).cloned()), editions, edition }
    }

    pub fn list(&self) -> Vec<Term> {
        let house_rules = self.rules().map(|_| [Term::StartAtOnce, Term::Fine, Term::RoundLimit]);
        let common = Seat::ALL.map(Term::Player).into_iter().chain([Term::Edition, Term::Seats, Term::Dice]);
        common.chain(house_rules.into_iter().flatten()).collect()
    }

    pub fn label(term: Term) -> String {
        match term {
            Term::Player(seat) => return screen::player(seat),
            Term::Edition => chooser::EDITION,
            Term::Seats => chooser::SEATS,
            Term::Dice => chooser::DICE,
            Term::StartAtOnce => chooser::ALL_START_AT_ONCE,
            Term::Fine => rulebook::label(Rule::DeclineFine),
            Term::RoundLimit => rulebook::label(Rule::MaxRounds),
        }
        .to_owned()
    }

    pub fn value(&self, term: Term) -> String {
        match term {
            Term::Player(seat) => match self.entrant(seat) {
                Some(Entrant::Person(name)) => name,
                Some(Entrant::Bot(level)) => screen::computer(level),
                None => screen::EMPTY_SEAT.to_owned(),
            },
            Term::Edition => self.plan.edition.name.clone(),
            Term::Seats => chooser::seats(self.plan.shuffle).to_owned(),
            Term::Dice => chooser::dice(self.plan.dice.real).to_owned(),
            Term::StartAtOnce => chooser::yes_or_no(self.starts_at_once()).to_owned(),
            Term::Fine => chooser::fine(self.fines().0, self.fines().1).to_owned(),
            Term::RoundLimit => rulebook::value(self.plan.edition.setting(Rule::MaxRounds)),
        }
    }

    pub fn tip(&self, term: Term) -> String {
        match term {
            Term::Player(seat) => match self.entrant(seat) {
                Some(Entrant::Bot(level)) => return screen::computer_tip(level),
                _ if self.rules().is_some() => screen::NAME_TIP,
                _ => screen::RUNNER_TIP,
            },
            Term::Edition => return screen::edition_tip(&editions::blurb(&self.plan.edition)),
            Term::Seats => screen::SEATS_TIP,
            Term::Dice => screen::DICE_TIP,
            Term::StartAtOnce => screen::START_TIP,
            Term::Fine => screen::FINE_TIP,
            Term::RoundLimit => screen::LIMIT_TIP,
        }
        .to_owned()
    }

    /// Gives a term its next value, or the one before.
    pub fn turn(&mut self, term: Term, way: Way) {
        match term {
            Term::Player(seat) => self.turn_seat(seat, way),
            Term::Edition => {
                self.edition = way.round(Some(self.edition), self.editions.len());
                self.plan.edition = self.editions[self.edition].clone();
            }
            Term::Seats => self.plan.shuffle ^= true,
            Term::Dice => self.plan.dice.real ^= true,
            Term::StartAtOnce => self.set(&[edition::starting_at_once(!self.starts_at_once())]),
            Term::Fine => {
                let (cities, services) = way.among(&FINES, &self.fines());
                // From the edition as it came, whose own amount a turn through "none" would lose.
                self.set(&self.editions[self.edition].fining(cities, services));
            }
            Term::RoundLimit => _ = self.limit_rounds(way.among(&ROUND_LIMITS, &self.round_limit())),
        }
    }

    pub fn round_limit(&self) -> u32 {
        self.rules().map_or(0, |rules| rules.max_rounds)
    }

    pub fn limit_rounds(&mut self, rounds: u32) -> Result<(), Misread> {
        let rule = Rule::MaxRounds;
        self.set(&[rule.set_to(&rounds.to_string()).map_err(|why| Misread::Value(rule.expects(), why))?]);
        Ok(())
    }

    pub fn start(&mut self) -> Result<Entrance, BadSeating> {
        let entrants: Vec<_> = Seat::ALL.into_iter().filter_map(|seat| self.entrant(seat)).collect();
        // A race is for as many as have taken a seat.
        self.set(Rule::Players.set_to(&entrants.len().to_string()).ok().filter(|_| self.rules().is_none()).as_slice());
        let (session, news) = self.plan.start(&entrants)?;
        Ok(Entrance::Started(self.plan.clone(), session, news))
    }

    /// A person who has given no name is called after their seat.
    fn entrant(&self, seat: Seat) -> Option<Entrant> {
        match self.entrants[seat.index()].clone() {
            Some(Entrant::Person(name)) if name.is_empty() => Some(Entrant::Person(screen::nickname(seat).to_owned())),
            other => other,
        }
    }

    fn turn_seat(&mut self, seat: Seat, way: Way) {
        let current = &self.entrants[seat.index()];
        let person = current.clone().filter(|entrant| matches!(entrant, Entrant::Person(_)));
        let mut choices = vec![person.or(Some(Entrant::Person(String::new())))];
        choices.extend(self.rules().into_iter().flat_map(|_| Level::ALL).map(|level| Some(Entrant::Bot(level))));
        choices.extend((seat.index() >= MIN_SEATS).then_some(None));
        self.entrants[seat.index()] = way.among(&choices, current);
    }

    fn rules(&self) -> Option<&Rules> {
        self.plan.edition.board().map(|board| board.rules())
    }

    fn starts_at_once(&self) -> bool {
        self.rules().is_some_and(|rules| rules.all_start_at_once())
    }

    fn fines(&self) -> (bool, bool) {
        let fined = self.rules().filter(|rules| rules.decline_fine > Rupees::ZERO);
        (fined.is_some(), fined.is_some_and(|rules| rules.fine_on_services))
    }

    fn set(&mut self, settings: &[Setting]) {
        self.plan.edition = Arc::new(self.plan.edition.with(settings).expect("none of these rules moves the goal"));
    }
}
