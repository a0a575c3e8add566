//! When a player's progress is handed to the archive.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{SAVE_GAP, Sitting};
use crate::game::Fate;

/// The longest that stairs or a death wait for the disk before they are shown.
const SAVE_WAIT: Duration = Duration::from_millis(250);

impl Sitting<'_> {
    /// Hands progress over if it is due. Stairs and death are due at once, and are waited for.
    pub(super) async fn save(&mut self, only_if_urgent: bool) {
        let (Some(open), Some(sight)) =
            (&mut self.open, self.app.run().map(|run| run.game().sight()))
        else {
            return;
        };
        let now = (Instant::now(), sight.chart.depth, sight.fate);
        let is_urgent = (open.saved.1, open.saved.2) != (now.1, now.2);
        if !is_urgent && (only_if_urgent || !open.is_behind || now.0 < open.saved.0 + SAVE_GAP) {
            return;
        }
        open.saved = now;
        // While the disk is slow, progress builds up in the run, where it takes least room.
        open.is_behind = open.ticket.unwritten() >= 2 && now.2 == Fate::Playing;
        let archive = &self.desk.shared.archive;
        if let Some(progress) = (!open.is_behind).then(|| self.app.progress()).flatten() {
            archive.keep(&open.ticket, progress);
        }
        if is_urgent {
            let _ = timeout(SAVE_WAIT, archive.ask_when_saved(|_| Ok(()))).await;
        }
    }

    pub(super) fn hand_over(&mut self) {
        if let Some((open, progress)) = self.open.as_ref().zip(self.app.progress()) {
            self.desk.shared.archive.keep(&open.ticket, progress);
        }
    }

    /// Has all that is left committed, ahead of anything that is asked later.
    pub(super) fn close_run(&mut self) {
        self.hand_over();
        if self.open.take().is_some() {
            drop(self.desk.shared.archive.ask_when_saved(|_| Ok(())));
        }
    }
}
