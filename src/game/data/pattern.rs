//! The cells that a blast, a breath or a beam covers. The rules, the marks of an announced attack
//! and the aiming cursor all ask here.

use crate::engine::grid::{Mask, Point, Ray, field_of_view};

/// A beam is turned or split no more than this, however many mirrors there are.
const MOST_LEGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Within a radius of its source.
    Around(i32),
    /// Within a radius of the place aimed at.
    Spot(i32),
    /// So many cells towards the place aimed at, and on past it.
    Line(i32),
    /// A line of light: glass lets it through, and mirrors turn it.
    Ray(i32),
    /// A quarter of a circle.
    Cone(i32),
}

/// What stops or turns a pattern.
pub struct Obstacles<'a> {
    /// Cells that light passes.
    pub clear: &'a Mask,
    /// Cells that a blast passes.
    pub airy: &'a Mask,
    pub walkable: Mask,
    /// Each with the value of its `turns`.
    pub fixtures: Vec<(Point, i32)>,
}

impl Pattern {
    pub fn cells(self, from: Point, aim: Point, obstacles: &Obstacles) -> Mask {
        let ray = Ray { from, through: aim };
        let line = |length: i32| {
            (1..=length)
                .map(move |steps| ray.cell(steps, obstacles.airy))
                .take_while(|&cell| obstacles.lets_through(cell))
        };
        // With the walls and doors that bound it, which a blast may break.
        let disc =
            |middle, radius| field_of_view(obstacles.airy, middle, radius).near(middle, radius);
        match self {
            Self::Around(radius) => disc(from, radius),
            Self::Spot(radius) => disc(line(from.steps_to(aim)).last().unwrap_or(from), radius),
            Self::Line(length) => {
                // It reaches what stops it, so that a keg or a door can be hit.
                let passed = line(length).count() as i32;
                (1..=length.min(passed + 1))
                    .map(|steps| ray.cell(steps, obstacles.airy))
                    .collect()
            }
            Self::Ray(length) => obstacles.beam(ray, length),
            Self::Cone(radius) => {
                let heading = aim - from;
                let is_within = |cell: &Point| {
                    let offset = *cell - from;
                    let along = offset.x * heading.x + offset.y * heading.y;
                    along > 0 && along >= (offset.x * heading.y - offset.y * heading.x).abs()
                };
                disc(from, radius).iter().filter(is_within).collect()
            }
        }
    }
}

impl Obstacles<'_> {
    fn fixture_at(&self, cell: Point) -> Option<i32> {
        self.fixtures
            .iter()
            .find(|&&(at, _)| at == cell)
            .map(|&(_, turns)| turns)
    }

    fn lets_through(&self, cell: Point) -> bool {
        self.airy.contains(cell) && self.walkable.contains(cell) && self.fixture_at(cell).is_none()
    }

    /// A beam has `length` again after each mirror, and no mirror turns it the same way twice.
    fn beam(&self, first: Ray, length: i32) -> Mask {
        let mut cells = Mask::default();
        let mut legs = vec![(first.from, first.through - first.from)];
        let mut next = 0;
        let fixtures: Mask = self.fixtures.iter().map(|&(at, _)| at).collect();
        while let Some(&(from, heading)) = legs.get(next) {
            next += 1;
            let ray = Ray {
                from,
                through: from + heading,
            };
            for cell in (1..=length)
                .map(|steps| ray.cell(steps, self.clear))
                .take_while(|&cell| self.clear.contains(cell))
            {
                cells.insert(cell);
                let Some(turns) = fixtures
                    .contains(cell)
                    .then(|| self.fixture_at(cell))
                    .flatten()
                else {
                    continue;
                };
                let ways = [
                    (1, Point::new(-heading.y, -heading.x)),
                    (2, Point::new(heading.y, heading.x)),
                ];
                for (_, way) in ways.into_iter().filter(|&(bit, _)| turns & bit != 0) {
                    if legs.len() < MOST_LEGS && !legs.contains(&(cell, way)) {
                        legs.push((cell, way));
                    }
                }
                break;
            }
        }
        cells
    }
}
