//! A player's sites, with what can be done with each, as data.

use serde::Serialize;

use crate::engine::game::Move;
use crate::view::table::story::Sign;
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{Line, Tone};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteList {
    pub title: String,
    /// The cash in hand, and any shortfall.
    pub situation: String,
    pub warning: Option<String>,
    /// The headings over each site's name and its two figures.
    #[serde(skip)]
    pub columns: [String; 3],
    /// Their sites are numbered from 1, straight through.
    pub groups: Vec<SiteGroup>,
    /// Whether each site has just the one move, so that picking a site is picking that.
    pub is_brief: bool,
    /// Whether the list is the question itself, rather than behind one of its answers.
    pub is_open: bool,
    /// How a typed prompt mentions it.
    #[serde(skip)]
    pub cue: String,
    #[serde(skip)]
    pub verbs: Vec<Verb>,
    /// The board's other sites, with their squares. A move on one is understood, so that it can be refused.
    #[serde(skip)]
    pub others: Vec<(u32, Spellings)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteGroup {
    /// Its colour, and how near a set it is.
    pub heading: Option<String>,
    pub sites: Vec<SiteRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteRow {
    pub square: u32,
    pub name: String,
    #[serde(skip)]
    pub spellings: Spellings,
    /// What stands on it and what it earns.
    pub status: String,
    #[serde(skip)]
    pub figures: [String; 2],
    pub moves: Vec<SiteMove>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteMove {
    /// With the site's name.
    pub label: String,
    /// For beside that name.
    pub brief: String,
    pub sign: Sign,
    /// What it costs or raises, and what that does to the rent.
    pub consequence: String,
    /// Why it cannot be made now.
    pub barred: Option<String>,
    pub is_default: bool,
    /// As `options` spells it.
    pub answer: String,
    /// The same in the reader's language.
    #[serde(skip)]
    pub typed: String,
    #[serde(skip)]
    pub key: char,
    #[serde(skip)]
    pub made: Move,
}

/// The words that are typed before a site.
#[derive(Clone, Debug)]
pub struct Verb {
    pub words: &'static str,
    /// What a list of the answers says about it; none to leave it out.
    pub meaning: Option<String>,
    /// By square.
    pub moves: Vec<Move>,
}

impl SiteList {
    pub fn rows(&self) -> impl Iterator<Item = &SiteRow> + Clone {
        self.groups.iter().flat_map(|group| &group.sites)
    }

    pub fn moves(&self) -> impl Iterator<Item = &SiteMove> {
        self.rows().flat_map(|row| &row.moves)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = &SiteMove> {
        self.moves().filter(|site| site.barred.is_none())
    }

    pub fn verb(&self, words: &str) -> Option<&Verb> {
        self.verbs.iter().find(|verb| verb.words == words)
    }

    pub fn lines(&self) -> Vec<Line> {
        let (mut lines, mut numbers) = (Vec::new(), 1..);
        for group in &self.groups {
            lines.extend(group.heading.iter().map(|heading| Tone::Heading.line(heading)));
            for (row, number) in group.sites.iter().zip(&mut numbers) {
                let legal = row.moves.iter().filter(|site| site.barred.is_none());
                if self.is_brief {
                    lines.extend(legal.map(|site| format!("  {number}. {} {}", row.name, site.consequence).into()));
                    continue;
                }
                lines.push(format!("  {number}. {}: {}", row.name, row.status).into());
                lines
                    .extend(legal.map(|site| Tone::Aside.line(format!("       {}: {}", site.typed, site.consequence))));
            }
        }
        lines.extend(self.warning.iter().map(|warning| Tone::Aside.line(warning)));
        lines
    }
}
