//! A command for each game.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand};

use crate::engine::edition::GameKind;
use crate::view::editions::about;

/// The game that was named, with the flags that every game takes.
pub struct NewGame<Flags>(pub GameKind, pub Flags);

impl<Flags: Args> Subcommand for NewGame<Flags> {
    fn augment_subcommands(program: Command) -> Command {
        program.subcommands(GameKind::ALL.map(|game| {
            let examples: String = about::examples(game).iter().map(|example| format!("\n  {example}")).collect();
            Flags::augment_args(Command::new(game.key()))
                .about(about::command(game))
                .after_help(format!("Examples:{examples}"))
                .mut_arg("bot", |bot| bot.hide(game.has().bots.is_empty()))
        }))
    }

    fn augment_subcommands_for_update(program: Command) -> Command {
        Self::augment_subcommands(program)
    }

    fn has_subcommand(name: &str) -> bool {
        GameKind::named(name).is_some()
    }
}

impl<Flags: Args> FromArgMatches for NewGame<Flags> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let named = matches.subcommand().and_then(|(name, flags)| Some((GameKind::named(name)?, flags)));
        let (game, flags) = named.ok_or_else(|| Error::new(ErrorKind::InvalidSubcommand))?;
        Ok(Self(game, Flags::from_arg_matches(flags)?))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}
