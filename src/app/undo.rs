//! Undo, for a run that is neither scored nor recorded. It keeps in memory what a store would be
//! given, and resumes from an earlier entry.

use std::collections::VecDeque;

use crate::game::Tally;
use crate::record::{Run, Saved};

/// The most journals that are kept. One is begun at each staircase and after each undo.
const MOST_JOURNALS: usize = 24;

#[derive(Default)]
pub struct Undo(VecDeque<Saved>);

impl Undo {
    /// Notes the run as it is, unless it has not changed.
    pub fn mark(&mut self, run: &mut Run) {
        let Some(progress) = run.progress(&[]) else {
            return;
        };
        if progress.checkpoint.is_some() {
            let saved_levels = self
                .0
                .back()
                .map_or_default(|saved| saved.saved_levels.clone());
            self.0.push_back(Saved {
                saved_levels,
                ..Saved::default()
            });
            self.0.drain(..self.0.len().saturating_sub(MOST_JOURNALS));
        }
        if let Some(saved) = self.0.back_mut() {
            saved.add(progress);
            saved.frames.clear();
        }
    }

    /// Takes the run back to the mark before, and says whether there was one.
    pub fn back(&mut self, run: &mut Run) -> bool {
        self.mark(run);
        if self
            .0
            .iter()
            .map(|saved| saved.journal.len())
            .sum::<usize>()
            < 2
        {
            return false;
        }
        self.0.back_mut().and_then(|saved| saved.journal.pop());
        self.0.pop_back_if(|saved| saved.journal.is_empty());
        let (content, tally): (_, Tally) =
            (run.game().content().clone(), run.game().tally().clone());
        let earlier = self
            .0
            .back()
            .and_then(|saved| Run::resume(content, saved, tally).ok());
        earlier.map(|earlier| *run = earlier.0).is_some()
    }
}
