//! Screens: stage objects, and the bindings that write to them. They come and go together.

use super::field::Reads;
use super::{Signal, Tracker, Value};
use crate::engine::grid::Area;
use crate::engine::stage::{Drawable, ObjectId, Stage};

/// A stage, and the screen that is mounted on it. `M` is the model that it shows.
pub struct View<M: ?Sized> {
    stage: Stage,
    screen: Screen<M>,
    tracker: Tracker,
}

impl<M: ?Sized + 'static> View<M> {
    /// Mounts the screen that `build` makes. `tracker` is the one that made the model's fields.
    pub fn new(tracker: &Tracker, build: impl FnOnce(&mut Mount<M>)) -> Self {
        let mut stage = Stage::default();
        let root = stage.root();
        let screen = Screen::mount(&mut stage, root, build);
        Self {
            stage,
            screen,
            tracker: tracker.clone(),
        }
    }

    /// Runs the bindings that have been woken, and returns the stage, which is then up to date.
    pub fn update(&mut self, model: &M) -> &mut Stage {
        self.screen.update(model, &mut self.stage, &self.tracker);
        &mut self.stage
    }

    /// How many bindings are alive.
    pub fn bindings(&self) -> usize {
        self.screen.count()
    }
}

/// Runs a selector, and writes to the stage.
type Run<M> = Box<dyn FnMut(&M, &mut Stage) + Send>;
/// The same, for a slot's key and its screen.
type Refill<M> = Box<dyn FnMut(&M, &mut Stage, &mut Option<Screen<M>>) + Send>;

enum Target<M: ?Sized> {
    Stage(Run<M>),
    Slot(Refill<M>, Option<Screen<M>>),
}

struct Binding<M: ?Sized> {
    reads: Reads,
    target: Target<M>,
}

struct Screen<M: ?Sized> {
    root: ObjectId,
    bindings: Vec<Binding<M>>,
}

impl<M: ?Sized> Screen<M> {
    fn mount(stage: &mut Stage, parent: ObjectId, build: impl FnOnce(&mut Mount<M>)) -> Self {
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

    fn update(&mut self, model: &M, stage: &mut Stage, tracker: &Tracker) {
        for Binding { reads, target } in &mut self.bindings {
            if tracker.has_woken(*reads) {
                tracker.track(reads, || match target {
                    Target::Stage(run) => run(model, stage),
                    Target::Slot(refill, screen) => refill(model, stage, screen),
                });
            }
            if let Target::Slot(_, Some(screen)) = target {
                screen.update(model, stage, tracker);
            }
        }
    }

    fn count(&self) -> usize {
        let within = |binding: &Binding<M>| match &binding.target {
            Target::Slot(_, Some(screen)) => screen.count(),
            _ => 0,
        };
        self.bindings.len() + self.bindings.iter().map(within).sum::<usize>()
    }
}

/// A screen that is being built.
pub struct Mount<'s, M: ?Sized> {
    /// The screen's top-level stage object. Removing it removes the whole screen.
    pub root: ObjectId,
    stage: &'s mut Stage,
    bindings: Vec<Binding<M>>,
}

impl<'s, M: ?Sized + 'static> Mount<'s, M> {
    /// Adds an empty stage object, as a group or a binding's target. It is drawn over the siblings
    /// that were added before it.
    pub fn object(&mut self, parent: ObjectId, area: Area) -> ObjectId {
        self.stage.add(parent, area, 0)
    }

    /// Adds a stage object whose drawable never changes, such as a border or a label.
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

    /// Starts a binding. To join several fields, select them as a tuple.
    pub fn bind<T: Value>(
        &mut self,
        select: impl Fn(&M) -> T + Send + 'static,
    ) -> Signal<'_, 's, M, T> {
        Signal::new(self, select)
    }

    /// Holds the screen that `build` makes. When `select` gives a new key, that screen is disposed
    /// of, with its objects and its bindings, and another is built. Slots nest.
    pub fn slot<K: Value>(
        &mut self,
        parent: ObjectId,
        select: fn(&M) -> K,
        build: fn(&mut Mount<M>, &M),
    ) {
        let place = self.object(parent, Area::EVERYWHERE);
        let mut last = None;
        let refill = move |model: &M, stage: &mut Stage, screen: &mut Option<Screen<M>>| {
            let key = Some(select(model));
            if last != key {
                last = key;
                if let Some(outdated) = screen.take() {
                    stage.remove(outdated.root);
                }
                *screen = Some(Screen::mount(stage, place, |mount| build(mount, model)));
            }
        };
        self.bindings.push(Binding {
            reads: Reads::default(),
            target: Target::Slot(Box::new(refill), None),
        });
    }

    pub(super) fn add(&mut self, run: impl FnMut(&M, &mut Stage) + Send + 'static) {
        self.bindings.push(Binding {
            reads: Reads::default(),
            target: Target::Stage(Box::new(run)),
        });
    }
}
