//! The middle of a binding: a selected value, which is mapped and then written to the stage.

use super::{Mount, Value};
use crate::engine::grid::Area;
use crate::engine::stage::{Drawable, ObjectId, Stage};

/// Gives a value only if it is new.
type Source<M, T> = Box<dyn FnMut(&M) -> Option<T> + Send>;

/// A binding that has yet to be given its stage object.
#[must_use]
pub struct Signal<'m, 's, M: ?Sized, T> {
    mount: &'m mut Mount<'s, M>,
    source: Source<M, T>,
}

impl<'m, 's, M: ?Sized + 'static, T: Value> Signal<'m, 's, M, T> {
    pub(super) fn new(
        mount: &'m mut Mount<'s, M>,
        select: impl Fn(&M) -> T + Send + 'static,
    ) -> Self {
        let mut last = None;
        Self {
            mount,
            source: Box::new(move |model| if_new(&mut last, select(model))),
        }
    }

    /// `change` runs only for a new value, and its result goes on only if that is new too.
    pub fn map<U: Value>(self, change: impl Fn(T) -> U + Send + 'static) -> Signal<'m, 's, M, U> {
        self.map_in(move |value, _| change(value))
    }

    /// Like [`Self::map`], but `change` is also given the model. It should read only what is
    /// constant while the screen is mounted, since it runs only when the selected value is new.
    pub fn map_in<U: Value>(
        self,
        change: impl Fn(T, &M) -> U + Send + 'static,
    ) -> Signal<'m, 's, M, U> {
        let (mut source, mut last) = (self.source, None);
        Signal {
            mount: self.mount,
            source: Box::new(move |model| if_new(&mut last, change(source(model)?, model))),
        }
    }

    /// Shows the value on `object`.
    pub fn to(self, object: ObjectId)
    where
        T: Drawable,
    {
        self.write(move |stage, drawable| stage.show(object, drawable));
    }

    /// Shows the value on a new object.
    pub fn at(self, parent: ObjectId, area: Area)
    where
        T: Drawable,
    {
        let object = self.mount.object(parent, area);
        self.to(object);
    }

    /// Shows the value on a new object, over all that the screen has so far.
    pub fn on_top(self, area: Area)
    where
        T: Drawable,
    {
        let root = self.mount.root;
        self.at(root, area);
    }

    fn write(self, write: impl Fn(&mut Stage, T) + Send + 'static) {
        let mut source = self.source;
        self.mount.add(move |model, stage| {
            if let Some(value) = source(model) {
                write(stage, value);
            }
        });
    }
}

impl<M: ?Sized + 'static> Signal<'_, '_, M, Area> {
    /// Moves and resizes `object` to the bound area.
    pub fn to_area(self, object: ObjectId) {
        self.write(move |stage, area| stage.place(object, area));
    }
}

impl<M: ?Sized + 'static> Signal<'_, '_, M, bool> {
    /// Shows or hides `object`.
    pub fn to_visible(self, object: ObjectId) {
        self.write(move |stage, visible| stage.set_visible(object, visible));
    }
}

fn if_new<T: Value>(last: &mut Option<T>, value: T) -> Option<T> {
    (last.as_ref() != Some(&value)).then(|| last.insert(value).clone())
}
