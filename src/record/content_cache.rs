//! The content that each saved run was begun with.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{RecordError, Run, Saved};
use crate::game::{Content, Tally};

/// Loads each set of content once, for as long as any run is using it.
#[derive(Default)]
pub struct ContentCache(Mutex<Vec<Weak<Content>>>);

impl ContentCache {
    /// As [`Run::resume`], with the run's own content. `current` serves if it is of the same files.
    ///
    /// # Errors
    /// Also if the files that the run kept no longer load.
    pub fn resume(
        &self,
        saved: &Saved,
        current: &Arc<Content>,
        tally: Tally,
    ) -> Result<(Run, Vec<u8>), RecordError> {
        Run::resume(self.content_for(saved, current)?, saved, tally)
    }

    fn content_for(
        &self,
        saved: &Saved,
        current: &Arc<Content>,
    ) -> Result<Arc<Content>, RecordError> {
        let mut loaded = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.retain(|content| content.strong_count() > 0);
        if let Some(content) = loaded
            .iter()
            .filter_map(Weak::upgrade)
            .chain([current.clone()])
            .find(|content| content.pack == saved.pack)
        {
            return Ok(content);
        }
        let content = Arc::new(
            Content::load(saved.laid_over.clone())
                .map_err(|faults| RecordError::Kept(faults.0[0].message.clone()))?,
        );
        loaded.push(Arc::downgrade(&content));
        Ok(content)
    }
}
