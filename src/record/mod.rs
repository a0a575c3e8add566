//! File formats: saves, recordings and scripts. Nothing here touches a disk.

mod envelope;
mod library;
mod recorder;
mod recording;
mod reel;
mod replay;
mod run;
mod save;
pub mod script;
#[cfg(test)]
mod tests;
mod verify;

pub use envelope::RecordError;
pub use library::Library;
pub use recorder::Recorder;
pub use recording::{Recording, Tape};
pub use replay::Replay;
pub use run::{Checkpoint, Progress, Run, Saved};
pub use verify::Verdict;
