//! Notices when the file of the level that is being played is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::app::Answer;
use crate::engine::root::Millis;
use crate::host::{files, printable};

/// How often the files are looked at.
pub const GLANCE: Millis = 150;

pub struct LevelWatcher {
    level: PathBuf,
    levels: Option<PathBuf>,
    /// The files' text when they were last loaded.
    loaded: String,
    glanced: (Millis, Glance),
}

/// A level and those that follow it, at one moment.
struct Glance {
    text: String,
    /// When each was last written, and their folder too, as that shows a new one.
    written: Vec<(PathBuf, Option<SystemTime>)>,
}

impl LevelWatcher {
    pub fn new(level: &Path, levels: Option<&Path>) -> Self {
        let glance = Glance::at(level);
        Self {
            level: level.into(),
            levels: levels.map(Into::into),
            loaded: glance.text.clone(),
            glanced: (0, glance),
        }
    }

    /// It waits for two glances that agree, so as not to read a file that is half written.
    pub fn glance(&mut self, now: Millis) -> Option<Answer> {
        let (then, before) = &mut self.glanced;
        if now < *then + GLANCE {
            return None;
        }
        *then = now;
        let is_untouched = |(path, time): &(PathBuf, _)| written(path) == *time;
        if before.text == self.loaded
            && !before.written.is_empty()
            && before.written.iter().all(is_untouched)
        {
            return None;
        }
        let earlier = std::mem::replace(before, Glance::at(&self.level)).text;
        if earlier != before.text || earlier == self.loaded {
            return None;
        }
        self.loaded = earlier;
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

impl Glance {
    fn at(level: &Path) -> Self {
        let (mut text, mut paths) = (String::new(), vec![level.with_file_name(".")]);
        match files::read_campaign(level) {
            Ok(levels) => levels.into_iter().for_each(|level| {
                text += &level.text;
                paths.push(level.origin.into());
            }),
            // Which file is at fault is not known, so with no times it is read at every glance.
            Err(fault) => (text, paths) = (fault.to_string(), Vec::new()),
        }
        let written = paths
            .into_iter()
            .map(|path| (path.clone(), written(&path)))
            .collect();
        Self { text, written }
    }
}

fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
