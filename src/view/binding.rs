//! Bindings: each watches one value of the model, and writes to the stage only when that changes.
//!
//! A binding keeps the last value that it saw and compares. So the model needs no observers, and
//! is plain data that can be saved, recorded or swapped for another.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Model;
use crate::engine::grid::Area;
use crate::engine::stage::{Drawable, ObjectId, Stage};

/// What a binding can remember and compare.
pub trait Value: Clone + PartialEq + Send + 'static {}
impl<T: Clone + PartialEq + Send + 'static> Value for T {}

trait Binding: Send {
    fn update(&mut self, model: &Model, stage: &mut Stage);

    /// As `update`, when nothing but the time into an animation has changed.
    fn animate(&mut self, _: &Model, _: &mut Stage) {}

    /// Itself, and any within it.
    #[cfg(test)]
    fn count(&self) -> usize {
        1
    }
}

impl<F: FnMut(&Model, &mut Stage) + Send> Binding for F {
    fn update(&mut self, model: &Model, stage: &mut Stage) {
        self(model, stage);
    }
}

/// A binding that reads the time.
struct Animated(Box<dyn Binding>);

impl Binding for Animated {
    fn update(&mut self, model: &Model, stage: &mut Stage) {
        self.0.update(model, stage);
    }

    fn animate(&mut self, model: &Model, stage: &mut Stage) {
        self.0.update(model, stage);
    }
}

/// Some stage objects under one root, and the bindings that write to them.
pub struct Screen {
    root: ObjectId,
    bindings: Vec<Box<dyn Binding>>,
}

impl Screen {
    pub fn mount(stage: &mut Stage, parent: ObjectId, build: impl FnOnce(&mut Mount)) -> Self {
        let root = stage.add(parent, Area::EVERYWHERE, 0);
        let mut mount = Mount {
            root,
            stage,
            bindings: Vec::new(),
        };
        build(&mut mount);
        Self {
            root,
            bindings: mount.bindings,
        }
    }

    pub fn update(&mut self, model: &Model, stage: &mut Stage) {
        self.bindings
            .iter_mut()
            .for_each(|binding| binding.update(model, stage));
    }

    pub fn animate(&mut self, model: &Model, stage: &mut Stage) {
        self.bindings
            .iter_mut()
            .for_each(|binding| binding.animate(model, stage));
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.bindings.iter().map(|binding| binding.count()).sum()
    }

    fn dispose(self, stage: &mut Stage) {
        stage.remove(self.root);
    }
}

/// A screen that is being built.
pub struct Mount<'s> {
    pub root: ObjectId,
    stage: &'s mut Stage,
    bindings: Vec<Box<dyn Binding>>,
}

/// One entry of a bound list.
pub struct Item<K, D> {
    /// Stays with the entry while its place or its look changes.
    pub key: K,
    pub area: Area,
    pub drawable: D,
}

impl<'s> Mount<'s> {
    /// An object that is drawn over those added before it.
    pub fn object(&mut self, parent: ObjectId, area: Area) -> ObjectId {
        self.stage.add(parent, area, 0)
    }

    /// An object that never changes.
    pub fn fixed(
        &mut self,
        parent: ObjectId,
        area: Area,
        drawable: impl Drawable + 'static,
    ) -> ObjectId {
        let object = self.object(parent, area);
        self.stage.show(object, drawable);
        object
    }

    pub fn bind<T: Value>(
        &mut self,
        select: impl Fn(&Model) -> T + Send + 'static,
    ) -> Signal<'_, 's, T> {
        let mut last = None;
        Signal {
            mount: self,
            poll: Box::new(move |model| if_new(&mut last, select(model))),
        }
    }

    /// Keeps an object for each entry, adding, moving, changing and removing only as need be.
    pub fn bind_list<K, D>(
        &mut self,
        parent: ObjectId,
        select: impl Fn(&Model) -> Vec<Item<K, D>> + Send + 'static,
    ) where
        K: Value + Eq + Hash,
        D: Value + Drawable,
    {
        let list = self.object(parent, Area::EVERYWHERE);
        let mut shown = FxHashMap::<K, (ObjectId, Area, D)>::default();
        self.bindings
            .push(Box::new(move |model: &Model, stage: &mut Stage| {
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
                        .map_or_else(|| stage.add(list, area, 0), |before| before.0);
                    if before.as_ref().is_some_and(|before| before.1 != area) {
                        stage.place(object, area);
                    }
                    if before.is_none_or(|before| before.2 != drawable) {
                        stage.show(object, drawable.clone());
                    }
                    old.extend(
                        shown
                            .insert(key.clone(), (object, area, drawable))
                            .map(|twin| (key, twin)),
                    );
                }
                old.into_values().for_each(|gone| stage.remove(gone.0));
            }));
    }

    /// The bindings that `build` makes are the only ones that may read the model's `animation`.
    pub fn animated(&mut self, build: impl FnOnce(&mut Self)) {
        let first = self.bindings.len();
        build(self);
        for binding in self.bindings.split_off(first) {
            self.bindings.push(Box::new(Animated(binding)));
        }
    }

    /// Holds the screen that `build` makes. When `select` changes, it is disposed of for a new one.
    pub fn slot<K: Value>(
        &mut self,
        parent: ObjectId,
        select: fn(&Model) -> K,
        build: fn(&mut Mount, &Model),
    ) {
        let place = self.object(parent, Area::EVERYWHERE);
        self.bindings.push(Box::new(Slot {
            place,
            select,
            build,
            filled: None,
        }));
    }
}

struct Slot<K> {
    place: ObjectId,
    select: fn(&Model) -> K,
    build: fn(&mut Mount, &Model),
    filled: Option<(K, Screen)>,
}

impl<K: Value> Binding for Slot<K> {
    fn update(&mut self, model: &Model, stage: &mut Stage) {
        let key = (self.select)(model);
        if let Some((_, outdated)) = self.filled.take_if(|filled| filled.0 != key) {
            outdated.dispose(stage);
        }
        let mount = || {
            (
                key,
                Screen::mount(stage, self.place, |mount| (self.build)(mount, model)),
            )
        };
        self.filled.get_or_insert_with(mount).1.update(model, stage);
    }

    fn animate(&mut self, model: &Model, stage: &mut Stage) {
        if let Some((_, screen)) = &mut self.filled {
            screen.animate(model, stage);
        }
    }

    #[cfg(test)]
    fn count(&self) -> usize {
        1 + self.filled.as_ref().map_or(0, |filled| filled.1.count())
    }
}

type Poll<T> = Box<dyn FnMut(&Model) -> Option<T> + Send>;

/// A value on its way from the model to the stage.
#[must_use]
pub struct Signal<'m, 's, T> {
    mount: &'m mut Mount<'s>,
    /// Gives the value only if it is new.
    poll: Poll<T>,
}

impl<'m, 's, T: Value> Signal<'m, 's, T> {
    /// `change` runs only for a new value, and its result goes on only if that is new too.
    pub fn map<U: Value>(self, change: impl Fn(T) -> U + Send + 'static) -> Signal<'m, 's, U> {
        self.map_in(move |value, _| change(value))
    }

    /// The same, for a change that also reads what is fixed while the screen lasts, such as names
    /// and keys.
    pub fn map_in<U: Value>(
        self,
        change: impl Fn(T, &Model) -> U + Send + 'static,
    ) -> Signal<'m, 's, U> {
        let (mut poll, mut last) = (self.poll, None);
        Signal {
            mount: self.mount,
            poll: Box::new(move |model| if_new(&mut last, change(poll(model)?, model))),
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
        let mut poll = self.poll;
        self.mount
            .bindings
            .push(Box::new(move |model: &Model, stage: &mut Stage| {
                if let Some(value) = poll(model) {
                    write(stage, value);
                }
            }));
    }
}

impl Signal<'_, '_, Area> {
    #[expect(
        clippy::wrong_self_convention,
        reason = "it reads as `bind(..).to_area(..)`"
    )]
    pub fn to_area(self, object: ObjectId) {
        self.write(move |stage, area| stage.place(object, area));
    }
}

impl Signal<'_, '_, bool> {
    #[expect(
        clippy::wrong_self_convention,
        reason = "it reads as `bind(..).to_visible(..)`"
    )]
    pub fn to_visible(self, object: ObjectId) {
        self.write(move |stage, visible| stage.set_visible(object, visible));
    }
}

fn if_new<T: Value>(last: &mut Option<T>, value: T) -> Option<T> {
    (last.as_ref() != Some(&value)).then(|| last.insert(value).clone())
}
