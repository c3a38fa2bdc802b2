//! `levelgen`: the generators on the command line.

mod arguments;
mod cave;
mod dungeon;
mod files;
mod lint;
mod mission;
mod showcase;

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Seeded dungeons and the daily cave.
///
/// With no command, writes pictures of four dungeons and of today's cave under out/.
/// Exits with 0 on success, 1 on a negative answer and 2 on bad input.
#[derive(Parser)]
#[command(name = "levelgen", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Dungeon(dungeon::make::Args),
    Mission(mission::Args),
    Params(dungeon::params::Args),
    Survey(dungeon::survey::Args),
    Check(dungeon::check::Args),
    Lint(lint::Args),
    Cave(cave::show::Args),
    Solve(cave::solve::Args),
    Verify(cave::verify::Args),
    Reach(cave::reach::Args),
}

/// How a command that understood its input ended.
enum Answer {
    Yes,
    No,
}

fn run() -> anyhow::Result<Answer> {
    let (command, mut words) = (Cli::command(), env::args_os());
    let program = words.next();
    let words = arguments::respell(&command, words);
    let matches = command.get_matches_from(program.into_iter().chain(words));
    let guard = arguments::protect_inputs(&matches)?;
    match Cli::from_arg_matches(&matches)?.command {
        None => showcase::run(),
        Some(Command::Dungeon(args)) => dungeon::make::run(&args, guard),
        Some(Command::Mission(args)) => mission::run(&args),
        Some(Command::Params(args)) => dungeon::params::run(&args),
        Some(Command::Survey(args)) => dungeon::survey::run(&args),
        Some(Command::Check(args)) => dungeon::check::run(&args),
        Some(Command::Lint(args)) => lint::run(&args),
        Some(Command::Cave(args)) => cave::show::run(&args),
        Some(Command::Solve(args)) => cave::solve::run(&args),
        Some(Command::Verify(args)) => cave::verify::run(&args),
        Some(Command::Reach(args)) => cave::reach::run(&args),
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if files::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            files::say(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
