//! The hierarchy of objects. A child is placed within its parent, and is cut off at its edge.

use std::ops::Range;

use slotmap::SlotMap;

use super::{Drawable, Renderer};
use crate::engine::grid::{Area, Point, Size};

slotmap::new_key_type! {
    /// The handle of an object on a [`Stage`]. Using it after the object is removed panics.
    pub struct ObjectId;
}

#[derive(Default)]
struct Object {
    parent: Option<ObjectId>,
    /// In the order that they are drawn.
    children: Vec<ObjectId>,
    /// From the parent's corner.
    area: Area,
    order: i32,
    hidden: bool,
    drawable: Option<Box<dyn Drawable>>,
}

/// The scene graph: a tree of objects, each with a rectangle, a draw order and perhaps a
/// [`Drawable`]. It records which rows change, so that a terminal redraws only those.
pub struct Stage {
    objects: SlotMap<ObjectId, Object>,
    root: ObjectId,
    writes: u64,
    /// For each row from the top, whether it may look different since it was last asked.
    changed: Vec<bool>,
}

impl Default for Stage {
    fn default() -> Self {
        let mut objects = SlotMap::default();
        let root = objects.insert(Object {
            area: Area::EVERYWHERE,
            ..Object::default()
        });
        Self {
            objects,
            root,
            writes: 0,
            changed: Vec::new(),
        }
    }
}

impl Stage {
    /// The object at the top of the tree, which covers any screen. Add top-level objects to it.
    pub fn root(&self) -> ObjectId {
        self.root
    }

    /// The number of objects, including the root.
    pub fn population(&self) -> usize {
        self.objects.len()
    }

    /// The number of changes made so far, for tests that check that nothing was written.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// The bands of rows, of the first `height`, that may look different since the last call.
    pub fn take_changed_rows(&mut self, height: i32) -> Vec<Range<i32>> {
        self.changed.truncate(height as usize);
        let mut bands: Vec<Range<i32>> = Vec::new();
        for (y, _) in (0..).zip(self.changed.drain(..)).filter(|row| row.1) {
            match bands.last_mut() {
                Some(band) if band.end == y => band.end += 1,
                _ => bands.push(y..y + 1),
            }
        }
        bands
    }

    /// Adds an object that shows nothing yet. It is drawn over its parent, over siblings of a
    /// lower `order`, and over older ones of the same.
    pub fn add(&mut self, parent: ObjectId, area: Area, order: i32) -> ObjectId {
        let id = self.objects.insert(Object {
            parent: Some(parent),
            area,
            order,
            ..Object::default()
        });
        let index = self.objects[parent]
            .children
            .partition_point(|&child| self.objects[child].order <= order);
        self.write(parent).children.insert(index, id);
        id
    }

    /// Removes an object and all its descendants.
    pub fn remove(&mut self, id: ObjectId) {
        self.mark(id);
        if let Some(parent) = self.objects[id].parent {
            self.write(parent).children.retain(|&child| child != id);
        }
        let mut doomed = vec![id];
        while let Some(object) = doomed.pop().and_then(|id| self.objects.remove(id)) {
            doomed.extend(object.children);
        }
    }

    /// Sets the drawable of an object, in place of any that it had. A hidden object stays hidden.
    pub fn show(&mut self, id: ObjectId, drawable: impl Drawable + 'static) {
        self.write(id).drawable = Some(Box::new(drawable));
        self.mark(id);
    }

    /// Moves or resizes an object. `area` is relative to its parent's corner, and its children move
    /// with it.
    pub fn place(&mut self, id: ObjectId, area: Area) {
        self.mark(id);
        self.write(id).area = area;
        self.mark(id);
    }

    /// Shows or hides an object with all its descendants. A hidden object stays in the tree.
    pub fn set_visible(&mut self, id: ObjectId, visible: bool) {
        self.mark(id);
        self.write(id).hidden = !visible;
        self.mark(id);
    }

    /// Draws every visible object that is on the renderer's screen, from back to front.
    pub fn draw(&self, renderer: &mut dyn Renderer) {
        self.draw_part(renderer.size().area(), renderer);
    }

    /// Draws what shows in `view`, and calls no object that is outside it.
    pub fn draw_part(&self, view: Area, renderer: &mut dyn Renderer) {
        self.visit(
            self.root,
            Point::default(),
            view,
            &mut |drawable, area, shown| {
                renderer.clip(shown);
                drawable.draw(area, renderer);
            },
        );
    }

    /// Calls `found` for each drawable that shows, in order, with its area and the part that shows.
    fn visit(
        &self,
        id: ObjectId,
        origin: Point,
        view: Area,
        found: &mut impl FnMut(&dyn Drawable, Area, Area),
    ) {
        let object = &self.objects[id];
        let area = object.area.moved(origin);
        let view = view.overlap(area);
        if object.hidden || view.is_empty() {
            return;
        }
        if let Some(drawable) = &object.drawable {
            found(drawable.as_ref(), area, view);
        }
        for &child in &object.children {
            self.visit(child, area.corner(), view, found);
        }
    }

    /// Notes the rows in which an object and its descendants show.
    fn mark(&mut self, id: ObjectId) {
        let ((origin, view), mut changed) =
            (self.surroundings(id), std::mem::take(&mut self.changed));
        self.visit(id, origin, view, &mut |_, _, shown| {
            changed.resize(changed.len().max(shown.bottom() as usize), false);
            changed[shown.y as usize..shown.bottom() as usize].fill(true);
        });
        self.changed = changed;
    }

    /// The corner that an object is placed from, and the part of any screen that it is confined to.
    fn surroundings(&self, id: ObjectId) -> (Point, Area) {
        let Some(parent) = self.objects[id].parent else {
            return (
                Point::default(),
                Size::new(Size::MAX_SIDE, Size::MAX_SIDE).area(),
            );
        };
        let (origin, view) = self.surroundings(parent);
        let area = self.objects[parent].area.moved(origin);
        (area.corner(), view.overlap(area))
    }

    fn write(&mut self, id: ObjectId) -> &mut Object {
        self.writes += 1;
        &mut self.objects[id]
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;
    use crate::engine::picture::Rgb;
    use crate::engine::stage::{Effect, Marks, Painting};

    /// Notes each symbol that it is asked for, and where.
    #[derive(Default)]
    struct Counting(Vec<(char, i32, i32)>);

    impl Renderer for Counting {
        fn size(&self) -> Size {
            Size::new(80, 24)
        }
        fn clip(&mut self, _: Area) {}
        fn draw_bitmap(&mut self, _: Area, _: &dyn Painting) {}
        fn draw_rect(&mut self, _: Area, _: Rgb) {}
        fn draw_effect(&mut self, _: Area, _: &dyn Effect, _: f32, _: Marks) {}
        fn draw_symbol(&mut self, at: Point, symbol: char, _: Style) {
            self.0.push((symbol, at.x, at.y));
        }
    }

    /// A drawable that the stage has never heard of.
    struct Rune(char);

    impl Drawable for Rune {
        fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
            renderer.draw_symbol(area.corner(), self.0, Style::new());
        }
    }

    fn rune(
        stage: &mut Stage,
        parent: ObjectId,
        symbol: char,
        (x, y): (i32, i32),
        order: i32,
    ) -> ObjectId {
        let id = stage.add(parent, Area::new(x, y, 10, 10), order);
        stage.show(id, Rune(symbol));
        id
    }

    fn calls(stage: &Stage) -> Vec<(char, i32, i32)> {
        let mut renderer = Counting::default();
        stage.draw(&mut renderer);
        renderer.0
    }

    #[test]
    fn a_new_drawable_draws_itself_within_its_parent_and_in_order() {
        let mut stage = Stage::default();
        let root = stage.root();
        let parent = rune(&mut stage, root, 'p', (5, 5), 0);
        rune(&mut stage, parent, 'z', (1, 1), 2);
        rune(&mut stage, parent, 'a', (2, 2), 1);
        rune(&mut stage, parent, 'b', (3, 3), 1);
        assert_eq!(
            calls(&stage),
            [('p', 5, 5), ('a', 7, 7), ('b', 8, 8), ('z', 6, 6)]
        );
    }

    #[test]
    fn an_object_outside_the_view_is_never_called() {
        let mut stage = Stage::default();
        let root = stage.root();
        let edge = rune(&mut stage, root, 'e', (-9, 0), 0);
        rune(&mut stage, root, 'x', (80, 0), 0);
        rune(&mut stage, root, 'x', (0, -10), 0);
        rune(&mut stage, edge, 'x', (10, 0), 0);
        let hidden = rune(&mut stage, root, 'x', (0, 0), 0);
        stage.set_visible(hidden, false);
        assert_eq!(calls(&stage), [('e', -9, 0)]);
    }

    #[test]
    fn only_the_rows_that_an_object_leaves_or_enters_have_changed() {
        let mut stage = Stage::default();
        let root = stage.root();
        let group = stage.add(root, Area::new(0, 2, 80, 100), 0);
        let moved = rune(&mut stage, group, 'm', (0, 0), 0);
        rune(&mut stage, root, 's', (0, 12), 0);
        stage.take_changed_rows(40);
        assert_eq!(stage.take_changed_rows(40), []);
        stage.place(moved, Area::new(0, 33, 10, 10));
        assert_eq!(stage.take_changed_rows(40), [2..12, 35..40]);
    }

    #[test]
    fn removing_an_object_removes_its_descendants() {
        let mut stage = Stage::default();
        let root = stage.root();
        let parent = rune(&mut stage, root, 'p', (0, 0), 0);
        let child = rune(&mut stage, parent, 'c', (0, 0), 0);
        rune(&mut stage, child, 'g', (0, 0), 0);
        stage.remove(parent);
        assert_eq!((stage.population(), calls(&stage)), (1, vec![]));
    }
}
