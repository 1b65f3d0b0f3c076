//! A move in words and numbers that belong to no game.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::engine::Correction;

/// A move as saves, `options` and the page write it, in every release and language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Spelling {
    pub verb: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<std::collections::BTreeMap<String, Option<u64>>>", optional))]
    pub correction: Option<Correction>,
}

impl From<&str> for Spelling {
    fn from(verb: &str) -> Self {
        Self { verb: verb.to_owned(), ..Self::default() }
    }
}

impl From<Correction> for Spelling {
    fn from(correction: Correction) -> Self {
        Self { correction: Some(correction), ..correction.verb().into() }
    }
}

impl Display for Spelling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.verb)?;
        self.site.as_ref().map_or(Ok(()), |site| write!(out, " {site}"))?;
        self.amount.map_or(Ok(()), |amount| write!(out, " {amount}"))?;
        self.correction.map_or(Ok(()), |correction| write!(out, " {correction}"))?;
        self.terms.as_ref().map_or(Ok(()), |terms| write!(out, " {terms}"))
    }
}

/// An offer in names and numbers, as programs write it after the word `offer`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub to: usize,
    #[serde(default)]
    pub give: Side,
    #[serde(default)]
    pub take: Side,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Side {
    pub sites: Vec<String>,
    pub cash: u64,
}

impl Display for Terms {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, r#"{{"to": {}, "give": {}, "take": {}}}"#, self.to, self.give, self.take)
    }
}

impl Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sites: Vec<_> = self.sites.iter().map(|name| serde_json::Value::from(name.as_str()).to_string()).collect();
        write!(out, r#"{{"sites": [{}], "cash": {}}}"#, sites.join(", "), self.cash)
    }
}
