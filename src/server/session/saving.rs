//! When a player's progress is handed to the writer, and what they are told of it.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{SAVE_GAP, Session};
use crate::app::{Answer, Notice, Request};
use crate::game::Fate;
use crate::server::backlog::SaveFailure;
use crate::server::lobby::EndReason;

/// The longest that stairs or a death wait for the disk before they are shown.
const SAVE_WAIT: Duration = Duration::from_millis(250);
/// The longest that a goodbye waits to learn whether the run is saved.
const GOODBYE_WAIT: Duration = Duration::from_secs(4);

impl Session<'_> {
    /// Hands progress over if it is due. Stairs and death are due at once, and are waited for.
    pub(super) async fn save(&mut self, only_if_urgent: bool) {
        let (Some(open), Some(run)) = (&mut self.backend.open, self.app.run()) else {
            return;
        };
        let sight = run.game().sight();
        let stage = (sight.chart.depth, sight.fate);
        let is_urgent = open.saved_stage != stage;
        let is_due = open.is_behind && open.saved_at.elapsed() >= SAVE_GAP;
        if !is_urgent && (only_if_urgent || !is_due) {
            return;
        }
        open.saved_at = Instant::now();
        open.saved_stage = stage;
        // While the disk is slow, progress builds up in the run, where it takes least room.
        open.is_behind = open.handle.unwritten() >= 2 && sight.fate == Fate::Playing;
        let id = open.handle.run;
        if !open.is_behind {
            self.hand_over();
        }
        if is_urgent {
            let _ = timeout(SAVE_WAIT, self.backend.shared.writer.flush(vec![id])).await;
        }
    }

    pub(super) fn hand_over(&mut self) {
        if let Some((open, progress)) = self.backend.open.as_ref().zip(self.app.progress()) {
            self.backend.shared.writer.keep(&open.handle, progress);
        }
    }

    /// Shows why this session's runs are not being saved. One that never can be is closed.
    pub(super) async fn show_save_failure(&mut self) {
        let failures = self.backend.shared.writer.failures();
        let failure_of = |run| failures.borrow().get(run).cloned();
        let open = self.backend.open.as_ref().map(|open| open.handle.run);
        if let Some(SaveFailure::Lost(why)) = open.as_ref().and_then(failure_of) {
            self.serve(Request::Title).await;
            self.app.answer(Answer::Notice(Notice::Superseded(why)));
        }
        self.app.set_alarm(
            self.backend
                .played
                .iter()
                .find_map(|run| match failure_of(run)? {
                    SaveFailure::Delayed(why) => Some(why),
                    SaveFailure::Lost(_) => None,
                }),
        );
    }

    async fn has_passed_quota(&mut self) -> bool {
        let played = self.backend.played.clone();
        let stopped = self.backend.shared.writer.ask(move |store| {
            Ok(played
                .iter()
                .any(|&run| store.has_stopped_recording(run).unwrap_or(false)))
        });
        matches!(timeout(SAVE_WAIT, stopped).await, Ok(Ok(true)))
    }

    /// What has become of the runs that were played, once the commit has been tried.
    pub(super) async fn word_on_saving(&mut self, reason_for_end: EndReason) -> Option<String> {
        if self.backend.played.is_empty()
            || matches!(reason_for_end, EndReason::TakenOver | EndReason::Operator)
        {
            return None;
        }
        let flushed = timeout(
            GOODBYE_WAIT,
            self.backend
                .shared
                .writer
                .flush(self.backend.played.clone()),
        );
        let failure = match flushed.await {
            Ok(Ok(failure)) => failure,
            Ok(Err(error)) => Some(SaveFailure::Delayed(error.to_string())),
            Err(_) => Some(SaveFailure::Delayed("the disk is slow".into())),
        };
        Some(match failure {
            None if self.has_passed_quota().await => "Your run is saved. Its recording has stopped, as you have used all your space here.".into(),
            None => "Your run is saved.".into(),
            Some(SaveFailure::Delayed(why)) if reason_for_end != EndReason::Shutdown => {
                format!("Your last turns are NOT SAVED yet: {why}. The server will keep trying.")
            }
            Some(SaveFailure::Delayed(why) | SaveFailure::Lost(why)) => {
                format!("Your last turns are NOT SAVED: {why}.")
            }
        })
    }
}
