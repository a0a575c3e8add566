//! The content that each saved run was begun with.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{RecordError, Saved};
use crate::game::Content;

/// Loads each set of content once, for as long as any run is using it.
#[derive(Default)]
pub struct Library(Mutex<Vec<Weak<Content>>>);

impl Library {
    /// `current` serves if the run was begun with the same files.
    ///
    /// # Errors
    /// If the files that the run kept no longer load.
    pub fn content_for(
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
