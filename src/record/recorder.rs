//! Writes a recording as a game is played.

use super::envelope;
use super::segment::{self, Frame};
use crate::game::{Changes, Command, Game, Sight};

#[derive(Default)]
pub struct Recorder {
    /// The sight that playing the open segment's frames would give.
    recorded: Sight,
    /// The frames of the segment that is being written, and how many they are.
    open: Vec<u8>,
    frames: usize,
    sealed: Vec<Vec<u8>>,
}

impl Recorder {
    /// Adds what the hero sees after `command`, or at the start.
    ///
    /// # Panics
    /// If the game's sight holds ground that its own content lacks.
    pub fn record(&mut self, command: Option<Command>, game: &Game) {
        let sight = game.sight();
        if self.frames == segment::MOST_FRAMES
            || self.open.len() > segment::FULL_BYTES
            || self.recorded.chart.depth != sight.chart.depth
        {
            self.seal();
        }
        let changes = Changes::between(&self.recorded, sight);
        changes
            .apply(&mut self.recorded, &game.content().catalog)
            .expect("a game's own sight is consistent");
        envelope::append(
            &Frame {
                command,
                checksum: game.checksum() as u32,
                changes,
            },
            &mut self.open,
        );
        self.frames += 1;
    }

    /// Ends the open segment. The next frame is a key frame.
    pub fn seal(&mut self) {
        if self.frames > 0 {
            self.sealed
                .push(segment::seal_or_spoil(&std::mem::take(&mut self.open)));
            self.recorded = Sight::default();
            self.frames = 0;
        }
    }

    /// The segments that have been sealed since this was last called.
    pub fn take_sealed(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.sealed)
    }

    pub(super) fn open_segment(&self) -> &[u8] {
        &self.open
    }
}
