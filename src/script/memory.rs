//! A script's one run, kept in memory in the same formats as any other.

use std::sync::Arc;

use crate::app::{Notice, Seed};
use crate::game::{Content, GameMode, RunStatus, Setup, Summary, Tally};
use crate::host::requests::{Backend, Found, RequestError, Served};
use crate::record::{Progress, RecordingWriter, Run, Saved};
use crate::runs::{Listing, RunId, TitleData};

pub const RUN: RunId = RunId(1);

pub struct MemoryBackend {
    saved: Saved,
    writer: RecordingWriter,
    tally: Tally,
    /// There is none until the run has been saved, and practice never is.
    summary: Option<Summary>,
    keeps_events: bool,
}

impl MemoryBackend {
    pub fn new(run: &Run, keeps_events: bool) -> Self {
        Self {
            saved: Saved::default(),
            writer: RecordingWriter::begin(run.setup(), run.game().content()),
            tally: Tally::default(),
            summary: None,
            keeps_events,
        }
    }

    pub fn keep(&mut self, progress: Progress) {
        self.tally.add(&progress.deeds);
        self.summary = Some(progress.summary.clone());
        for segment in self.saved.add(progress) {
            self.writer.add(&segment);
        }
    }

    pub fn recording_so_far(&self) -> Vec<u8> {
        let mut writer = self.writer.clone();
        writer.add_open_segment(&self.saved.frames);
        writer.0
    }
}

impl Backend for MemoryBackend {
    async fn find_or_begin(&mut self, _: Seed, _: Setup, _: &Arc<Content>) -> Served<Found> {
        Err(RequestError::OnlyOneRun)
    }

    async fn resume(&mut self, id: RunId, content: &Arc<Content>) -> Served<(Run, Vec<u8>)> {
        let (mut run, ui) = Run::resume(content.clone(), &self.saved, self.tally.clone())
            .map_err(|error| RequestError::Unreadable(id, error))?;
        if self.keeps_events {
            run.keep_events();
        }
        Ok((run, ui))
    }

    fn open_run(&mut self) -> Served<RunId> {
        Ok(RUN)
    }

    async fn recording(&mut self, _: RunId) -> Served<Vec<u8>> {
        Ok(self.recording_so_far())
    }

    async fn export(&mut self, _: RunId, _: &Arc<Content>) -> Served<Notice> {
        Err(RequestError::OnlyOneRun)
    }

    async fn title_data(&mut self, _: &str, _: GameMode) -> Served<TitleData> {
        let listing = |summary| Listing {
            id: RUN,
            summary,
            ..Listing::default()
        };
        let runs = Vec::from_iter(self.summary.clone().map(listing));
        let scores = runs
            .iter()
            .filter(|run| run.summary.outcome != RunStatus::Playing)
            .cloned()
            .collect();
        Ok(TitleData {
            runs,
            scores,
            tally: self.tally.clone(),
            lobby: None,
        })
    }
}
