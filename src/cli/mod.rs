//! The command line: one small file for each subcommand.

mod admin;
mod bot;
mod check;
mod manual;
mod options;
mod picture_file;
mod play;
mod preview;
mod render;
mod replay;
mod run;
mod scores;
mod seed;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser, Subcommand};

use crate::game::{Fault, Faults};
use crate::host::printable;
use crate::script::ScriptError;
use options::Places;

const EXAMPLES: &str = "\
Examples:
  wickdeep                          Play, or go on with a run
  wickdeep --daily --kit thief      Today's dungeon, as the thief
  wickdeep --practice 9             Try depth 9, with undo
  wickdeep replay --cast run.cast   Write the last run for asciinema
  wickdeep serve                    Let people play over ssh
  wickdeep check mod                Look for mistakes in content
  wickdeep completions bash         Print a shell's completions";

/// A roguelike about carrying light into the dark. With no command, it plays.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    play: play::Play,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Let people play over ssh
    Serve(serve::Serve),
    /// Look after a server, running or not
    #[command(subcommand)]
    Admin(admin::Admin),
    /// Play scripts
    Run(run::Run),
    /// Watch, check or export a recorded run
    Replay(replay::Replay),
    /// Draw pictures with characters
    Render(render::Render),
    /// Look for mistakes in content and level files
    Check(check::Check),
    /// Show a level, a vault or a sprite
    #[command(subcommand)]
    Preview(preview::Preview),
    /// List what a seed holds on each depth
    Seed(seed::Seed),
    /// Have the computer play
    Bot(bot::Bot),
    /// List finished runs, the best first
    Scores(scores::Scores),
    /// Print the completions for a shell
    Completions(manual::Completions),
    /// Write the manual pages into a folder
    Man(manual::Man),
    /// Print the table of each letter's ink that pictures are matched against
    InkTable,
}

pub fn main() -> ExitCode {
    let Cli {
        places,
        play,
        command,
    } = Cli::parse();
    // A file that passes its size limit must be an error to report, and not the end of the process.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let result = match command {
        None => play.run(&places),
        Some(_) if play != play::Play::default() => Err(usage(
            "the options before the command are for playing; a command's own go after it",
        )),
        Some(Command::Serve(serve)) => serve.run(&places),
        Some(Command::Admin(admin)) => admin.run(&places),
        Some(Command::Run(run)) => run.run(&places),
        Some(Command::Replay(replay)) => replay.run(&places),
        Some(Command::Render(render)) => render.run(),
        Some(Command::Check(check)) => check.run(&places),
        Some(Command::Preview(preview)) => preview.run(&places),
        Some(Command::Seed(seed)) => seed.run(&places),
        Some(Command::Bot(bot)) => bot.run(&places),
        Some(Command::Scores(scores)) => scores.run(&places),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man(man)) => man.run(),
        Some(Command::InkTable) => print(&crate::engine::render::font::ink_table()),
    };
    result.unwrap_or_else(|error| report(&error))
}

/// What a subcommand returns. It may fail without an error, having said why itself.
type Ending = anyhow::Result<ExitCode>;

fn print(text: &str) -> Ending {
    Stdout.write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Standard output, which discards what is written once its reader has gone. So a command that is
/// piped to `head` still does all its work, and ends with the status that it earns.
struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(otherwise),
        result => result,
    }
}

/// An error that ends with status 2.
fn usage(message: impl std::fmt::Display) -> anyhow::Error {
    Cli::command()
        .error(
            clap::error::ErrorKind::InvalidValue,
            printable(&message.to_string()),
        )
        .into()
}

/// Writes lines that may hold anyone's text to standard error.
fn complain(text: &str) {
    let _ = text
        .lines()
        .try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
}

fn report(error: &anyhow::Error) -> ExitCode {
    let is_usage = error.is::<clap::Error>();
    let is_worded = is_usage
        || error.is::<Fault>()
        || error.is::<Faults>()
        || matches!(
            error.downcast_ref(),
            Some(ScriptError::Faults(_) | ScriptError::Failed(..))
        );
    complain(&if is_worded {
        error.to_string()
    } else {
        format!("error: {error:#}")
    });
    ExitCode::from(if is_usage { 2 } else { 1 })
}
