//! What a shell and `man` need to know of the command line.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Ending, print};

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Ending {
        // The generator panics if a write fails, as one to a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "wickdeep", &mut script);
        print(&String::from_utf8(script)?)
    }
}

#[derive(Args)]
pub struct Man {
    /// Where they go, such as ~/.local/share/man/man1
    folder: PathBuf,
}

impl Man {
    pub fn run(self) -> Ending {
        let place = self.folder.display();
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .with_context(|| format!("cannot write to {place}"))?;
        Ok(std::process::ExitCode::SUCCESS)
    }
}
