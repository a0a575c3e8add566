//! A game together with its save and its recording, which it hands over a piece at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::save::{self, EntryId, Save};
use super::{RecordError, Recorder, envelope, segment};
use crate::game::{
    Command, Content, Fate, Game, Refusal, Setup, SnapshotError, Source, Summary, Tally,
};

/// The most entries in a journal, which bounds the time that resuming takes.
const LONGEST_JOURNAL: u32 = 256;
/// The most commands in a row that take no time. Each is recorded, so without a limit one held key
/// could fill a disk.
const MOST_FREE_COMMANDS: u32 = 1000;

pub struct Run {
    setup: Setup,
    game: Game,
    recorder: Recorder,
    /// What has been handed over so far.
    kept: Kept,
    /// The commands since the last that took time.
    free_commands: u32,
}

#[derive(Default)]
struct Kept {
    /// The plain form of the last entry, and the journal's length.
    entry: Vec<u8>,
    entries: u32,
    last_entry: Option<EntryId>,
    commands: Option<u64>,
    ui: Vec<u8>,
    /// Bytes of the open segment.
    frames: usize,
    leftover: Option<Vec<u8>>,
    /// The saved levels that are up to date.
    saved_levels: BTreeSet<u8>,
    tally: Tally,
}

/// What has happened since the last one. A store commits it whole or not at all.
#[derive(Clone, Debug)]
pub struct Progress {
    pub summary: Summary,
    /// What the run is being played with.
    pub content: Arc<Content>,
    /// If there is one, the journal starts again from this entry.
    pub checkpoint: Option<Checkpoint>,
    /// The entry that the store must end with. If it does not, someone else has written the run.
    pub follows: Option<EntryId>,
    pub entry: Vec<u8>,
    /// More of the open segment.
    pub frames: Vec<u8>,
    /// To add to the player's tally.
    pub deeds: Tally,
}

#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    /// The segment that was open when the run was resumed, sealed. It is of the edition that wrote it.
    pub leftover: Option<Vec<u8>>,
    /// Sealed segments, to add to the recording.
    pub segments: Vec<Vec<u8>>,
    /// Levels that have changed, by depth.
    pub saved_levels: Vec<(u8, Vec<u8>)>,
}

/// All that a store holds of an unfinished run's state.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub journal: Vec<Vec<u8>>,
    pub saved_levels: Vec<(u8, Vec<u8>)>,
    /// The segment that was being written.
    pub frames: Vec<u8>,
    /// The files that it was begun with, and their number.
    pub laid_over: Vec<Source>,
    pub pack: u64,
}

impl Saved {
    /// What a store does with progress, done in memory. Returns the segments that were sealed.
    pub fn add(&mut self, progress: Progress) -> Vec<Vec<u8>> {
        let restarts = progress.checkpoint.is_some();
        let Checkpoint {
            leftover,
            segments,
            saved_levels,
        } = progress.checkpoint.unwrap_or_default();
        if restarts {
            self.journal = Vec::new();
            self.frames = Vec::new();
        }
        self.saved_levels
            .retain(|(old_depth, _)| saved_levels.iter().all(|(depth, _)| depth != old_depth));
        self.saved_levels.extend(saved_levels);
        self.journal.push(progress.entry);
        self.frames.extend(progress.frames);
        leftover.into_iter().chain(segments).collect()
    }
}

impl Run {
    pub fn begin(content: Arc<Content>, setup: Setup, tally: Tally) -> Self {
        let game = Game::new(content, &setup, tally.clone());
        let mut recorder = Recorder::default();
        recorder.record(None, &game);
        Self {
            setup,
            game,
            recorder,
            kept: Kept {
                tally,
                ..Kept::default()
            },
            free_commands: 0,
        }
    }

    /// The run as it was saved, and the interface's state.
    ///
    /// # Errors
    /// If the save is damaged, of a newer format, or holds something that `content` lacks.
    pub fn resume(
        content: Arc<Content>,
        saved: &Saved,
        tally: Tally,
    ) -> Result<(Self, Vec<u8>), RecordError> {
        let Save {
            setup,
            names,
            shelved,
            game,
            ui,
        } = save::read(&saved.journal)?;
        let names = names.ok_or(SnapshotError::Inconsistent)?;
        let saved_level = |&depth| {
            let (_, bytes) = saved
                .saved_levels
                .iter()
                .find(|&&(saved_depth, _)| saved_depth == depth)
                .ok_or(SnapshotError::Inconsistent)?;
            save::read_level(bytes)
        };
        let saved_levels = shelved.iter().map(saved_level).collect::<Result<_, _>>()?;
        let game = Game::restore(content, &names, game, saved_levels, tally.clone())?;
        // Saved levels are numbered by the save's names, so they are written again if those change.
        let saved_levels = if names == *game.content().names() {
            shelved.into_iter().collect()
        } else {
            BTreeSet::new()
        };
        let leftover = (!saved.frames.is_empty()).then(|| segment::seal_or_spoil(&saved.frames));
        let kept = Kept {
            leftover,
            last_entry: saved.journal.last().map(|entry| EntryId::of(entry)),
            commands: Some(game.sight().commands),
            ui: ui.to_vec(),
            saved_levels,
            tally,
            ..Kept::default()
        };
        Ok((
            Self {
                setup,
                game,
                recorder: Recorder::default(),
                kept,
                free_commands: 0,
            },
            ui.into_vec(),
        ))
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn keep_events(&mut self) {
        self.game.keep_events();
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.setup, self.game.sight(), &self.game.content().catalog)
    }

    /// # Errors
    /// If the rules refuse the command. Nothing is then recorded.
    pub fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        if !command.takes_time() && self.free_commands >= MOST_FREE_COMMANDS {
            return Err(Refusal::TooManyFreeCommands);
        }
        self.game.perform(command)?;
        self.free_commands = if command.takes_time() {
            0
        } else {
            self.free_commands + 1
        };
        self.recorder.record(Some(command), &self.game);
        self.kept
            .saved_levels
            .remove(&self.game.sight().chart.depth);
        Ok(())
    }

    /// Starts the save and the recording again from the run as it stands.
    pub fn forget_saves(&mut self) {
        self.kept = Kept {
            tally: std::mem::take(&mut self.kept.tally),
            ..Kept::default()
        };
        self.recorder = Recorder::default();
        self.recorder.record(None, &self.game);
    }

    /// What there is to commit, if anything. The progress that ends a run is its last.
    pub fn progress(&mut self, ui: &[u8]) -> Option<Progress> {
        let (game, kept) = (&self.game, &mut self.kept);
        let is_over = game.sight().fate != Fate::Playing;
        if kept.commands == Some(game.sight().commands) && (is_over || kept.ui == ui) {
            return None;
        }
        if is_over {
            self.recorder.seal();
        }
        let segments = self.recorder.take_sealed();
        let has_left_a_level = game
            .saved_depths()
            .any(|depth| !kept.saved_levels.contains(&depth));
        let restarts = has_left_a_level
            || !segments.is_empty()
            || !(1..LONGEST_JOURNAL).contains(&kept.entries);
        let checkpoint = restarts.then(|| {
            kept.entries = 0;
            kept.frames = 0;
            let stale = game
                .saved_depths()
                .filter(|&depth| kept.saved_levels.insert(depth));
            Checkpoint {
                leftover: kept.leftover.take(),
                segments,
                saved_levels: stale
                    .filter_map(|depth| Some((depth, save::write_level(&game.saved_level(depth)?))))
                    .collect(),
            }
        });
        let shelved = game.saved_depths().collect();
        let mut plain = Vec::with_capacity(kept.entry.len() + 512);
        envelope::append(
            &Save {
                setup: &self.setup,
                names: checkpoint.as_ref().map(|_| game.content().names()),
                shelved,
                game: game.snapshot(),
                ui: ui.to_vec().into(),
            },
            &mut plain,
        );
        let entry = save::entry(
            &plain,
            if checkpoint.is_some() {
                &[]
            } else {
                &kept.entry
            },
        );
        let frames = self.recorder.open_segment()[kept.frames..].to_vec();
        let deeds = game.tally().since(&kept.tally);
        kept.tally.add(&deeds);
        kept.entry = plain;
        kept.commands = Some(game.sight().commands);
        kept.ui = ui.to_vec();
        kept.entries += 1;
        let follows = kept.last_entry.replace(EntryId::of(&entry));
        kept.frames += frames.len();
        Some(Progress {
            summary: self.summary(),
            content: self.game.content().clone(),
            checkpoint,
            follows,
            entry,
            frames,
            deeds,
        })
    }
}
