//! File formats: saves, recordings and scripts. Nothing here touches a disk.

mod content_cache;
mod envelope;
mod recorder;
mod recording;
mod replay;
mod run;
mod save;
pub mod script;
mod segment;
#[cfg(test)]
mod tests;
mod verify;

pub use content_cache::ContentCache;
pub use envelope::RecordError;
pub use recorder::Recorder;
pub use recording::{Recording, RecordingWriter};
pub use replay::Replay;
pub use run::{Checkpoint, Progress, Run, Saved};
pub use save::EntryId;
pub use verify::Verdict;
