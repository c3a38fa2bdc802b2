//! `levelgen`: the generators on the command line.

mod cave;
mod files;
mod lint;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Seeded dungeons and the daily cave.
///
/// Exits with 0 on success, 1 on a negative answer and 2 on bad input.
#[derive(Parser)]
#[command(name = "levelgen", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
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

fn run(command: Option<Command>) -> anyhow::Result<Answer> {
    match command {
        None => Ok(Answer::Yes),
        Some(Command::Lint(args)) => lint::run(&args),
        Some(Command::Cave(args)) => cave::show::run(&args),
        Some(Command::Solve(args)) => cave::solve::run(&args),
        Some(Command::Verify(args)) => cave::verify::run(&args),
        Some(Command::Reach(args)) => cave::reach::run(&args),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if files::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            files::say(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
