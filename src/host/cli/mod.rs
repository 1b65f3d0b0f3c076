//! Flags in, a front end started.

mod analysis;
mod args;
mod bad_arguments;
mod boards;
mod failure;
mod front;
mod games;
mod play;
mod review;
mod saves;
mod serve;
mod signals;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::host::lines::Printer;
use crate::host::{choose_language, language};
use crate::view::wording::language::say;
use args::{Cli, Command};
use failure::Failure;
use games::NewGame;

pub fn run() -> ExitCode {
    // With this signal caught, a limit on the size of files fails a write as a full disk does, instead of killing.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::new(false.into()));
    let (code, message) = match dispatch() {
        Ok(()) | Err(Failure::Left) => return ExitCode::SUCCESS,
        Err(Failure::File(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    _ = writeln!(io::stderr(), "pasa: {message}");
    ExitCode::from(code)
}

fn dispatch() -> Result<(), Failure> {
    let matches = Cli::command().try_get_matches().map_err(bad_arguments::failure)?;
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let arguments = matches.subcommand().map_or(&matches, |(_, arguments)| arguments);
    cli.lang.into_iter().for_each(choose_language);
    match cli.command {
        Some(_) if cli.chooser.is_given() => {
            Err(Failure::Usage(say!(language(), arguments_misplaced, flag = "--lang")))
        }
        None => play::choose(cli.chooser),
        Some(Command::Play(NewGame(game, args))) => play::new_game(game, args, arguments),
        Some(Command::Resume(args)) => play::resume(args),
        Some(Command::Replay(args)) => play::replay(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Saves(args)) => saves::run(args),
        Some(Command::Boards(command)) => boards::run(command),
        Some(Command::Simulate(args)) => analysis::simulate(args),
        Some(Command::Odds(args)) => analysis::odds(args),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pasa", &mut script);
            Ok(Printer::default().write(&String::from_utf8_lossy(&script))?)
        }
        Some(Command::Manual) => Ok(manual(&mut io::stdout().lock())?),
    }
}

/// One page for the program and all its commands.
fn manual(out: &mut impl Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    let commands = program.get_subcommands().flat_map(|command| [command].into_iter().chain(command.get_subcommands()));
    for command in commands {
        let (page, mut body) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut body)?;
        page.render_description_section(&mut body)?;
        page.render_options_section(&mut body)?;
        writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        for line in String::from_utf8_lossy(&body).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", args::EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-"))?;
    writeln!(
        out,
        ".SH ENVIRONMENT\nPASA_HOME names the data folder, and PASA_LANG the language. NO_COLOR turns colour off."
    )
}
