//! A command line that cannot be parsed, explained in the reader's language.

use std::error::Error as _;

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::args::{self, Cli};
use super::failure::Failure;
use crate::host::{choose_language, language};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{self, quote, sentences};

/// Help, the version and an error in English are the parser's to print, and then it exits.
pub fn failure(error: clap::Error) -> Failure {
    // The parser stops at the first fault, which may come before `--lang`.
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = words.windows(2).filter(|pair| pair[0] == "--lang").find_map(|pair| args::language_tag(pair[1]).ok());
    asked.into_iter().for_each(choose_language);
    // Our own parsers worded their part before the language was known.
    let error = Cli::command().try_get_matches().err().unwrap_or(error);
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    match language() {
        language if is_help || language == Language::ENGLISH => harmless(error).exit(),
        language => Failure::Usage(explanation(language, &error)),
    }
}

fn explanation(language: Language, error: &clap::Error) -> String {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![text::harmless(one)],
        Some(ContextValue::Strings(several)) => several.iter().map(|one| text::harmless(one)).collect(),
        _ => Vec::new(),
    };
    let (flags, value, others) =
        (all(ContextKind::InvalidArg), all(ContextKind::InvalidValue).concat(), all(ContextKind::PriorArg));
    let (flag, typed) = (flags.concat(), [flags.concat(), all(ContextKind::InvalidSubcommand).concat()].concat());
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!(language, arguments_no_value, flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(language, arguments_bad_value, flag, value = quote(&value))
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            say!(language, arguments_unknown, typed = quote(&typed))
        }
        ErrorKind::MissingRequiredArgument => say!(language, arguments_missing, flags = language.and(flags)),
        ErrorKind::ArgumentConflict if others == flags => say!(language, arguments_twice, flag),
        ErrorKind::ArgumentConflict => say!(language, arguments_conflict, flag = typed, others = language.or(others)),
        _ => say!(language, arguments_wrong),
    };
    let values = Some(all(ContextKind::ValidValue)).filter(|values| !values.is_empty());
    let nearest = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(all).concat().pop();
    let advice = (error.source().map(ToString::to_string))
        .or(values.map(|values| say!(language, arguments_choose, values = language.or(values))))
        .or(nearest.map(|nearest| say!(language, typing_did_you_mean, nearest)))
        .unwrap_or_else(|| say!(language, arguments_see_help, flag = "--help"));
    sentences([Some(fault), Some(advice)])
}

/// An error repeats the argument at fault, which must not steer the terminal.
fn harmless(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand] {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(text::harmless(text)));
        }
    }
    error
}
