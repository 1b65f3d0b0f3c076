//! The family's record, which is worked out from their saves each time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::names::fold;
use crate::engine::order::{highest_first, lowest_first};
use crate::engine::{Level, Seat};
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::game::GameView;
use crate::view::table::sheet::{Point, Section, Sheet};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Fact, Tone};
use crate::view::wording::titles;

/// The bots that lead on to each other, gentlest first.
const LADDER: [Level; 4] = [Level::Miser, Level::Easy, Level::Normal, Level::Hard];
/// The wins in a row that earn an invitation to the next.
const RUN: usize = 3;

/// What one game adds to the record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// Each person's name, and whether they won.
    people: Vec<(String, bool)>,
    /// The place on the ladder of the strongest bot that played.
    rung: Option<usize>,
    /// How far behind a winner once was, as a share of their last score, and that in a sentence.
    comeback: Option<(f64, String)>,
}

impl Tally {
    /// Only a whole game counts, and no copy of one.
    pub fn of(language: Language, session: &Session) -> Option<Self> {
        let winners = session
            .game()
            .outcome()
            .filter(|_| session.copied_moves().is_none() && session.game().round() > 0)?
            .winners;
        let seated = || session.seats().zip(session.players());
        let people = || seated().filter(|(_, player)| player.level().is_none());
        let rung = |player: &Player| {
            LADDER.iter().position(|rung| matches!(player, Player::Bot { level, .. } if level == rung))
        };
        let won = people().map(|(seat, _)| seat).filter(|&seat| winners.contains(seat));
        Some(Self {
            people: people().map(|(seat, player)| (player.stored_name(), winners.contains(seat))).collect(),
            rung: seated().filter_map(|(_, player)| rung(player)).max(),
            comeback: won.filter_map(|seat| comeback(GameView::new(language, session), seat)).next(),
        })
    }
}

fn comeback(view: GameView, seat: Seat) -> Option<(f64, String)> {
    let behind = |scores: &[u64; _]| {
        view.session.seats().map(|rival| scores[rival.index()]).max().unwrap_or(0) - scores[seat.index()]
    };
    let (round, gap) =
        view.session.scores().iter().map(behind).enumerate().max_by_key(|&(_, gap)| gap).filter(|&(_, gap)| gap > 0)?;
    let said = say!(
        view.language,
        record_comeback,
        name = view.name(seat),
        gap = view.score_label(gap),
        round,
        title = view.title()
    );
    Some((gap as f64 / view.session.game().score(seat).max(1) as f64, said))
}

struct Person<'a> {
    name: &'a str,
    /// The latest first: whether they won, and the game's rung.
    games: Vec<(bool, Option<usize>)>,
}

impl Person<'_> {
    fn wins(&self) -> usize {
        self.games.iter().filter(|(has_won, _)| *has_won).count()
    }

    /// The bot that they keep beating, and the next.
    fn promotion(&self) -> Option<[Level; 2]> {
        let latest: Vec<_> =
            self.games.iter().filter_map(|&(has_won, rung)| Some((has_won, rung?))).take(RUN).collect();
        let rung = latest.first()?.1;
        (latest == [(true, rung); RUN]).then_some([*LADDER.get(rung)?, *LADDER.get(rung + 1)?])
    }
}

/// From the `tallies` of all games, the latest first.
pub fn sheet(language: Language, tallies: &[Tally]) -> Sheet {
    let mut people = BTreeMap::new();
    for Tally { people: players, rung, .. } in tallies {
        for (name, has_won) in players {
            people.entry(fold(name)).or_insert(Person { name, games: Vec::new() }).games.push((*has_won, *rung));
        }
    }
    let mut people = Vec::from_iter(people.into_values());
    // Of two with as many wins, the one who needed fewer games comes first.
    lowest_first(&mut people, |person| person.games.len() as f64);
    highest_first(&mut people, |person| person.wins() as f64);
    let fact = |person: &Person| {
        Fact::new(person.name.to_owned(), say!(language, record_wins, wins = person.wins(), games = person.games.len()))
    };
    let comeback =
        tallies.iter().filter_map(|tally| tally.comeback.as_ref()).max_by(|one, other| one.0.total_cmp(&other.0));
    let invitations = people.iter().filter_map(|person| {
        let [beaten, next] = person.promotion()?.map(|level| titles::bot(language, level).0);
        Some(say!(language, record_invitation, name = person.name, beaten, next))
    });
    let empty = people.is_empty().then(|| say!(language, record_empty));
    let points = empty.into_iter().chain(comeback.map(|(_, said)| said.clone())).chain(invitations);
    let title = say!(language, record_title);
    let section = Section {
        heading: (!language.is_on_page()).then(|| Tone::Heading.line(&title)),
        facts: people.iter().map(fact).collect(),
        points: points.map(|text| Point { marker: None, text }).collect(),
        seat: None,
    };
    Sheet { title, sections: vec![section] }
}
