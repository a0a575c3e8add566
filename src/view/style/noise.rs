//! Chance that depends on the place alone, so that a still picture never shimmers.

use crate::engine::grid::Point;

/// From 0 to 255, unrelated to that of any other point.
pub fn scatter(at: Point) -> u8 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 12).wrapping_mul(0x297a_2d39) >> 24) as u8
}

/// Smooth value noise from 0 to 1, with features about 1 across.
pub fn noise(x: f32, y: f32) -> f32 {
    between_corners(x, y, |corner| f32::from(scatter(corner)) / 255.0)
}

/// A value that is given at whole coordinates, eased from one to the next.
pub fn between_corners(x: f32, y: f32, value: impl Fn(Point) -> f32) -> f32 {
    // Truncation is far quicker than `floor`, and is the same above zero.
    let below = |at: f32| (at + 1024.0) as i32 - 1024;
    let corner = Point::new(below(x), below(y));
    let blend = |a: f32, b: f32, share: f32| a + (b - a) * share * share * (3.0 - 2.0 * share);
    let row = |down| {
        let left = corner + Point::new(0, down);
        blend(
            value(left),
            value(left + Point::new(1, 0)),
            x - corner.x as f32,
        )
    };
    blend(row(0), row(1), y - corner.y as f32)
}
