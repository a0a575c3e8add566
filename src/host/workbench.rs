//! Notices when the file of the level that is being played is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{files, printable};
use crate::app::{Answer, Millis};

/// How often the files are read.
pub const GLANCE: Millis = 150;

pub struct Workbench {
    level: PathBuf,
    levels: Option<PathBuf>,
    /// The files as they were when they were last loaded, and at the last glance.
    loaded: String,
    glanced: (Millis, String),
}

impl Workbench {
    pub fn new(level: &Path, levels: Option<&Path>) -> Self {
        let loaded = text_of(level);
        Self {
            level: level.into(),
            levels: levels.map(Into::into),
            glanced: (0, loaded.clone()),
            loaded,
        }
    }

    /// It waits for two glances that agree, so as not to read a file that is half written.
    pub fn glance(&mut self, now: Millis) -> Option<Answer> {
        if now < self.glanced.0 + GLANCE {
            return None;
        }
        let (_, before) = std::mem::replace(&mut self.glanced, (now, text_of(&self.level)));
        if before != self.glanced.1 || before == self.loaded {
            return None;
        }
        self.loaded = before;
        let content = files::load_content(self.levels.as_deref(), Some(&self.level));
        Some(Answer::Edited(content.map(Arc::new).map_err(|faults| {
            faults
                .to_string()
                .lines()
                .map(|line| printable(line) + "\n")
                .collect()
        })))
    }
}

fn text_of(level: &Path) -> String {
    files::read_campaign(level).map_or_else(
        |fault| fault.to_string(),
        |levels| levels.into_iter().map(|level| level.text).collect(),
    )
}
