//! Flame, smoke, glow, explosions, sparks and trails. Each is a formula: nothing is stored, and
//! the only chance in it is a hash of the place.

use std::f32::consts::PI;

use super::camera::Camera;
use crate::engine::bind::Item;
use crate::engine::grid::Area;
use crate::engine::picture::{Rgb, Rgba};
use crate::engine::stage::{Drawable, Effect, Marks, Renderer};
use crate::game::{Flash, GROUND_MARKS, Sight, Spectacle};
use crate::settings::Zoom;
use crate::view::model::ViewModel;
use crate::view::style::noise::noise;

/// The rest of a command's flashes are not shown.
const MOST_FLASHES: usize = 48;
/// Milliseconds that a missile takes to cross a cell, and the most that all flights take.
const FLIGHT: u64 = 14;
const ALL_FLIGHTS: u64 = 200;

/// Milliseconds between an effect's pictures. One that only tints a cell needs few.
const FRAME: u64 = 40;
const TINT_FRAME: u64 = 120;

/// A flash, with when it starts, how long it lasts and how long each of its pictures does.
struct Timing {
    flash: Flash,
    start: u64,
    length: u64,
    frame: u64,
}

/// What follows a missile waits for it.
fn timings(flashes: &[Flash], zoom: Zoom) -> impl Iterator<Item = Timing> {
    flashes
        .iter()
        .take(MOST_FLASHES)
        .scan(0, move |clock, &flash| {
            let length = match flash.spectacle {
                Spectacle::Trail | Spectacle::Sparks => 120,
                Spectacle::Glow | Spectacle::Flame | Spectacle::Smoke => 240,
                Spectacle::Explosion => 400,
            };
            let (start, is_trail) = (*clock / FRAME * FRAME, flash.spectacle == Spectacle::Trail);
            if is_trail {
                *clock = (*clock + FLIGHT).min(ALL_FLIGHTS);
            }
            let is_tint = zoom <= Zoom::Square && flash.radius == 0 && !is_trail;
            Some(Timing {
                flash,
                start,
                length,
                frame: if is_tint { TINT_FRAME } else { FRAME },
            })
        })
}

/// When the last command's effects next change, after so many milliseconds of them. Never, once
/// they are over.
pub fn next_frame(sight: &Sight, zoom: Zoom, now: u64) -> Option<u64> {
    let next = |Timing {
                    start,
                    length,
                    frame,
                    ..
                }| match now.checked_sub(start) {
        None => Some(start),
        Some(age) => (age < length).then(|| now + frame - age % frame),
    };
    timings(&sight.flashes, zoom).filter_map(next).min()
}

/// An effect, and how far along it is.
#[derive(Clone, PartialEq)]
pub struct RunningEffect(Flash, f32, Marks);

/// The effects of this moment, each by its place in the programme.
pub fn playing(m: &ViewModel) -> Vec<Item<usize, RunningEffect>> {
    let (camera, zoom) = (Camera::of(m), m.look().zoom);
    let marks = if zoom == Zoom::Letters
        || !m.look().has_blocks()
        || m.look().colors == crate::settings::Colors::None
    {
        Marks::Only(GROUND_MARKS)
    } else {
        Marks::Smooth
    };
    let item = |(
        key,
        Timing {
            flash,
            start,
            length,
            frame,
        },
    )| {
        let age = (*m.animation)?
            .checked_sub(start)
            .filter(|&age| age < length)?;
        // A picture is of a third of the way through its frame.
        let (progress, tile) = (
            (age / frame * frame + frame / 3) as f32 / length as f32,
            camera.tile(flash.at),
        );
        Some(Item {
            key,
            area: tile.inset(-flash.radius * tile.width, -flash.radius * tile.height),
            drawable: RunningEffect(flash, progress, marks),
        })
    };
    timings(&m.scene.flashes, zoom)
        .enumerate()
        .filter_map(item)
        .collect()
}

impl Drawable for RunningEffect {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_effect(area, &self.0, self.1, self.2);
    }
}

impl Effect for Flash {
    fn colour(&self, x: f32, y: f32, time: f32) -> Rgba {
        let (distance, left, grain) = (x.hypot(y), 1.0 - time, 2.0 + self.radius as f32);
        let hot = |heat: f32| {
            Rgb::along(
                &[self.colour.scaled(0.35), self.colour, Rgb::hex(0xff_f8_d8)],
                heat,
            )
        };
        match self.spectacle {
            Spectacle::Glow => Rgba::new(
                self.colour,
                0.55 * (1.0 - distance) * (PI * (0.2 + 0.8 * time)).sin(),
            ),
            Spectacle::Trail => {
                Rgba::new(hot(0.5 + 0.5 * left), 1.6 * left * (1.0 - distance * 1.15))
            }
            Spectacle::Sparks => {
                let ring = 1.0 - 2.2 * (distance - 0.2 - 0.7 * time).abs();
                Rgba::new(
                    hot(0.6 * left + 0.2),
                    1.5 * left * ring * (0.35 + noise(x * 4.0, y * 4.0)),
                )
            }
            Spectacle::Smoke => {
                let billow = noise(x * grain, y * grain + 2.0 * time);
                Rgba::new(
                    self.colour.scaled(0.45 + 0.4 * billow),
                    1.3 * left * (0.55 + 0.6 * time + 0.4 * billow - distance),
                )
            }
            Spectacle::Flame => {
                // Tongues rise, and the fire narrows towards its top.
                let heat = (0.75 + 0.7 * noise(x * grain * 1.5, y * grain + 5.0 * time)
                    - (x * (1.1 - 0.4 * y)).hypot(y - 0.2))
                    * (0.4 + 0.6 * left);
                Rgba::new(hot(heat), 2.2 * heat * left.sqrt())
            }
            Spectacle::Explosion => {
                let front =
                    (0.3 + 0.8 * time.sqrt()) * (0.8 + 0.25 * noise(x * grain + 9.0, y * grain));
                let heat = (1.15 - 1.2 * (front - distance).abs() / front - 0.6 * time)
                    * (0.7 + 0.5 * noise(x * grain * 2.0, y * grain * 2.0));
                Rgba::new(
                    hot(heat + left * left * 0.6),
                    5.0 * (front - distance).min(0.2) * (1.6 * left).min(1.0),
                )
            }
        }
    }
}
