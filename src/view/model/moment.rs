//! Brief changes of light that mark an event on the lit map. They show nothing that was not known.

use crate::engine::grid::Point;
use crate::game::{Glow, KindId};

/// Milliseconds between a moment's pictures.
const FRAME: u64 = 40;
/// How far the light of an entrance, and of the wick, spreads.
const ENTRANCE_RADIUS: f32 = 6.0;
const WICK_RADIUS: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The lantern's pool grows or shrinks, from the light that it was.
    Iris { from: Glow },
    /// The pool spreads from the stairs on a new level.
    Arrival,
    /// A keeper's own colours well up round it, and ebb.
    Entrance { at: Point, kind: KindId },
    /// Light floods the level.
    Victory,
}

impl Moment {
    /// In milliseconds.
    fn length(self) -> u64 {
        FRAME
            * match self {
                Self::Iris { .. } => 2,
                Self::Arrival => 5,
                Self::Entrance { .. } => 12,
                Self::Victory => 20,
            }
    }

    /// When its picture next changes, so many milliseconds into it. Never, once it is over.
    pub fn next_frame(self, age: u64) -> Option<u64> {
        (age < self.length()).then(|| age + FRAME - age % FRAME)
    }

    /// The lights at that age, in place of `glows`, unless it is over. `hero` is the hero's kind and place.
    pub fn glows(self, age: u64, glows: &[Glow], (kind, at): (KindId, Point)) -> Option<Vec<Glow>> {
        self.next_frame(age)?;
        let progress = (age / FRAME + 1) as f32 / (self.length() / FRAME + 1) as f32;
        let lantern = Glow::held_at(at, glows);
        let now = lantern.map_or(0, |glow| glow.radius);
        let between =
            |from: i32, to: i32| (from as f32 + (to - from) as f32 * progress).round() as i32;
        let resized = |glow: Glow, radius| Glow { radius, ..glow };
        let shut = Glow::new(at, 0, kind);
        let changed = match self {
            Self::Iris { from } => resized(lantern.unwrap_or(from), between(from.radius, now)),
            Self::Arrival => resized(lantern.unwrap_or(shut), between(0, now)),
            Self::Victory => resized(shut, between(now, WICK_RADIUS as i32)),
            Self::Entrance { at, kind } => {
                let radius = ENTRANCE_RADIUS * (progress * std::f32::consts::PI).sin();
                let swell = Glow::new(at, (radius.round() as i32).max(1), kind);
                return Some([glows, &[swell]].concat());
            }
        };
        let others = glows.iter().copied().filter(|&glow| Some(glow) != lantern);
        Some(
            others
                .chain((changed.radius > 0).then_some(changed))
                .collect(),
        )
    }
}
