//! Binds a list, with a stage object for each entry.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Mount, Value};
use crate::engine::grid::{Area, Point, Size};
use crate::engine::stage::{Drawable, ObjectId};

/// One entry of a bound list. A field can hold a `Vec` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<K, D> {
    /// The entry's identity, which keeps its stage object when it moves or its drawable changes.
    pub key: K,
    /// Its rectangle, relative to the corner of the list's parent.
    pub area: Area,
    /// What it shows. The stage is written only when this differs from the last one.
    pub drawable: D,
}

impl<K, D> Item<K, D> {
    /// An entry that fills the one cell `at`.
    pub fn cell(key: K, at: Point, drawable: D) -> Self {
        Self {
            key,
            area: Area::at(at, Size::new(1, 1)),
            drawable,
        }
    }
}

struct Shown<D> {
    object: ObjectId,
    area: Area,
    drawable: D,
}

impl<M: ?Sized + 'static> Mount<'_, M> {
    /// Keeps an object for each entry, adding, moving, changing and removing only as need be.
    pub fn bind_list<K, D>(
        &mut self,
        parent: ObjectId,
        select: impl Fn(&M) -> Vec<Item<K, D>> + Send + 'static,
    ) where
        K: Value + Eq + Hash,
        D: Value + Drawable,
    {
        let list = self.object(parent, Area::EVERYWHERE);
        let mut shown = FxHashMap::<K, Shown<D>>::default();
        self.add(move |model, stage| {
            let mut old = std::mem::take(&mut shown);
            for Item {
                key,
                area,
                drawable,
            } in select(model)
            {
                let before = old.remove(&key);
                let object = before
                    .as_ref()
                    .map_or_else(|| stage.add(list, area, 0), |before| before.object);
                if before.as_ref().is_some_and(|before| before.area != area) {
                    stage.place(object, area);
                }
                if before.is_none_or(|before| before.drawable != drawable) {
                    stage.show(object, drawable.clone());
                }
                // Of two entries with one key, the later stays.
                if let Some(twin) = shown.insert(
                    key,
                    Shown {
                        object,
                        area,
                        drawable,
                    },
                ) {
                    stage.remove(twin.object);
                }
            }
            for gone in old.into_values() {
                stage.remove(gone.object);
            }
        });
    }
}
