//! `wickdeep run`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;

use super::options::Places;
use super::{Ending, Stdout, report, usage};
use crate::script::Player;

#[derive(Args)]
pub struct Run {
    #[arg(required = true, value_name = "SCRIPT")]
    scripts: Vec<PathBuf>,
    /// Write the run's recording here, also if an expectation fails
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Run {
    /// One script's failure does not stop the next.
    pub fn run(self, places: &Places) -> Ending {
        if self.record.is_some() && self.scripts.len() > 1 {
            return Err(usage("--record holds one run, so it takes one script"));
        }
        let mut status = ExitCode::SUCCESS;
        for script in &self.scripts {
            if let Err(error) = self.play(script, places) {
                status = report(&error);
            }
        }
        Ok(status)
    }

    fn play(&self, path: &Path, places: &Places) -> anyhow::Result<()> {
        let mut script = Player::open(path, places.levels.as_deref())?;
        let mut out = BufWriter::new(Stdout);
        let (played, flushed) = (script.play(&mut out), out.flush());
        if let Some(path) = &self.record {
            crate::host::files::write(path, &script.recording())
                .with_context(|| path.display().to_string())?;
        }
        played?;
        Ok(flushed?)
    }
}
