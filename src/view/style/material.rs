//! What the map needs to know of each terrain's looks, worked out once.

use crate::engine::grid::Point;
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::render::cells::{CELL, Matcher};
use crate::game::{Catalog, GROUND_MARKS, Peril, Surface, Terrain};

/// What remembered ground tends to, when its terrain names no colour for that.
pub const COLD: Rgb = Rgb::hex(0x34_44_7c);
/// The brightest channel of a remembered colour.
const MEMORY_PEAK: f32 = 120.0;

#[derive(Clone, Copy)]
pub struct Material {
    pub base: Rgb,
    pub shade: Rgb,
    pub highlight: Rgb,
    /// The ground mark that is most like its texture, or a space.
    pub mark: char,
    pub memory: Rgb,
    pub surface: Surface,
    /// It has a top, and faces towards open ground.
    pub is_wall: bool,
    /// It can be entered, and should not be. Nothing that lies on it may hide it.
    pub is_hazard: bool,
}

impl Material {
    /// One for each terrain.
    pub fn all(catalog: &Catalog) -> Vec<Self> {
        let mut matcher = Matcher::of_marks(GROUND_MARKS);
        let of = |terrain| Self::of(terrain, &mut matcher);
        catalog.terrains.iter().map(of).collect()
    }

    fn of(terrain: &Terrain, matcher: &mut Matcher) -> Self {
        let base = terrain.sprite.colour('a').unwrap_or(terrain.colour);
        let texture = Bitmap::from_fn(CELL, |p| {
            terrain
                .texture
                .sample(p, CELL)
                .map_or(Rgb::BLACK, |ink| ink.colour)
        });
        Self {
            base,
            shade: terrain.sprite.colour('c').unwrap_or(base.scaled(0.75)),
            highlight: terrain.sprite.colour('b').unwrap_or(terrain.colour),
            mark: matcher.convert(&texture)[Point::default()].glyph,
            memory: memory_of(terrain),
            surface: terrain.surface,
            is_wall: !terrain.walkable && !terrain.clear,
            is_hazard: terrain.walkable && terrain.peril == Peril::Plain,
        }
    }
}

/// The colour of a terrain that is out of view.
pub fn memory_of(terrain: &Terrain) -> Rgb {
    terrain.memory.unwrap_or_else(|| {
        let base = terrain.sprite.colour('a').unwrap_or(terrain.colour);
        let hue = base.scaled(MEMORY_PEAK / f32::from(base.peak().max(1)));
        COLD.mix(hue, 0.15 + 0.6 * base.saturation())
    })
}
