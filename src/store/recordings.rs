//! A run's recording: adding its segments, and reading it back a piece at a time.

use super::{Store, StoreError, Stored};
use crate::game::Content;
use crate::record::{Checkpoint, RecordingWriter};
use crate::runs::RunId;

/// About how many bytes [`RecordingReader::next_piece`] returns.
const PIECE: usize = 256 << 10;
const REMOVED: StoreError = StoreError::Refused("its recording has been removed to save space");

/// Reads a recording as it was when the reader was made. It holds no transaction open, so a slow
/// download keeps nobody waiting.
pub struct RecordingReader {
    run: RunId,
    /// How the run began, until that has been read.
    start: RecordingWriter,
    /// The segments that are still to be read, the last first.
    segments: Vec<i64>,
    /// The segment that was being written, with its edition.
    open_segment: Option<(i64, Vec<u8>)>,
    edition: Option<i64>,
}

impl RecordingReader {
    /// `None` at the end.
    pub fn next_piece(&mut self, store: &Store) -> Stored<Option<Vec<u8>>> {
        let mut writer = std::mem::take(&mut self.start);
        while writer.0.len() < PIECE {
            let Some(id) = self.segments.pop() else {
                if let Some((edition, frames)) = self.open_segment.take() {
                    self.turn_to(edition, store, &mut writer)?;
                    writer.add_open_segment(&frames);
                }
                break;
            };
            let sql = "SELECT edition, reel FROM reels WHERE id = ? AND run = ?";
            let (edition, segment): (i64, Vec<u8>) =
                store.rows(sql, (id, self.run.0))?.pop().ok_or(REMOVED)?;
            self.turn_to(edition, store, &mut writer)?;
            writer.add(&segment);
        }
        Ok((!writer.0.is_empty()).then_some(writer.0))
    }

    pub fn read_to_end(mut self, store: &Store) -> Stored<Vec<u8>> {
        let mut bytes = Vec::new();
        while let Some(piece) = self.next_piece(store)? {
            bytes.extend(piece);
        }
        Ok(bytes)
    }

    /// Adds an edition, unless it is the one in force.
    fn turn_to(&mut self, edition: i64, store: &Store, writer: &mut RecordingWriter) -> Stored<()> {
        if self.edition.replace(edition) != Some(edition) {
            let part: Option<Vec<u8>> = store.value(
                "SELECT edition FROM editions WHERE fingerprint = ?",
                [edition],
            )?;
            writer.add(&part.unwrap_or_default());
        }
        Ok(())
    }
}

impl Store {
    /// A run's recording so far, as the bytes of a file.
    pub fn recording(&self, run: RunId) -> Stored<Vec<u8>> {
        self.consistently(|store| store.recording_reader(run)?.read_to_end(store))
    }

    pub fn recording_reader(&self, run: RunId) -> Stored<RecordingReader> {
        self.consistently(|store| {
            let mut found = store.rows(
                "SELECT setup, edition, outcome = 'playing' OR recorded > 0 FROM runs WHERE id = ?",
                [run.0],
            )?;
            let (setup, open_edition, is_kept): (_, _, bool) =
                found.pop().ok_or(StoreError::NoSuchRun(run))?;
            if !is_kept {
                return Err(REMOVED);
            }
            let segments: Vec<(i64,)> = store.rows(
                "SELECT id FROM reels WHERE run = ? ORDER BY id DESC",
                [run.0],
            )?;
            let frames: Vec<(Vec<u8>,)> = store.rows(
                "SELECT frames FROM journal WHERE run = ? ORDER BY number",
                [run.0],
            )?;
            let frames = frames.into_iter().flat_map(|(frames,)| frames).collect();
            Ok(RecordingReader {
                run,
                start: RecordingWriter(setup),
                segments: segments.into_iter().map(|(id,)| id).collect(),
                open_segment: (!store.has_stopped_recording(run)?)
                    .then_some((open_edition, frames)),
                edition: None,
            })
        })
    }

    /// Adds a checkpoint's segments. If there is no room for them, the recording ends here for good,
    /// with a part that says so.
    pub(super) fn add_segments(
        &self,
        run: RunId,
        checkpoint: &Checkpoint,
        content: &Content,
    ) -> Stored<()> {
        let edition = content.fingerprint as i64;
        if self
            .value::<bool>("SELECT 1 FROM editions WHERE fingerprint = ?", [edition])?
            .is_none()
        {
            self.execute(
                "INSERT INTO editions VALUES (?, ?)",
                (edition, RecordingWriter::edition_part(content)),
            )?;
        }
        let bytes: usize = checkpoint
            .leftover
            .iter()
            .chain(&checkpoint.segments)
            .map(Vec::len)
            .sum();
        if bytes == 0 || self.has_stopped_recording(run)? {
            return Ok(());
        }
        if !self.make_room(run, bytes as i64)? {
            return self.add_segment(run, None, &RecordingWriter::unkept_part());
        }
        if let Some(segment) = &checkpoint.leftover {
            self.add_segment(run, None, segment)?;
        }
        checkpoint
            .segments
            .iter()
            .try_for_each(|segment| self.add_segment(run, Some(edition), segment))
    }

    /// With no `edition`, it is of the one that wrote the run's journal.
    fn add_segment(&self, RunId(run): RunId, edition: Option<i64>, segment: &[u8]) -> Stored<()> {
        self.execute(
            "INSERT INTO reels (run, edition, reel) SELECT id, coalesce(?, edition), ? FROM runs WHERE id = ?",
            (edition, segment, run),
        )?;
        self.execute(
            "UPDATE runs SET recorded = recorded + ? WHERE id = ?",
            (segment.len() as i64, run),
        )
        .map(drop)
    }

    /// Whether a run has passed a quota, and is no longer recorded.
    pub fn has_stopped_recording(&self, run: RunId) -> Stored<bool> {
        let sql = "SELECT reel = ? FROM reels WHERE run = ? ORDER BY id DESC LIMIT 1";
        Ok(self
            .value(sql, (RecordingWriter::unkept_part(), run.0))?
            .unwrap_or(false))
    }
}
