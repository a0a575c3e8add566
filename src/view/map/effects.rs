//! Flame, smoke, glow, explosions, sparks and trails. Each is a formula: nothing is stored, and
//! the only chance in it is a hash of the place.

use std::f32::consts::PI;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Camera;
use crate::game::{Flash, Sight, Spectacle};
use crate::grid::Area;
use crate::picture::{Rgb, Rgba};
use crate::settings::Zoom;
use crate::stage::{Drawable, Effect, Marks, Renderer};
use crate::view::Model;

/// The rest of a command's flashes are not shown.
const MOST_FLASHES: usize = 48;
/// Milliseconds that a missile takes to cross a cell, and the most that all flights take.
const FLIGHT: u64 = 14;
const ALL_FLIGHTS: u64 = 200;

/// Each flash, with when it starts and how long it lasts. What follows a missile waits for it.
fn programme(sight: &Sight) -> impl Iterator<Item = (Flash, u64, u64)> {
    sight
        .flashes
        .iter()
        .take(MOST_FLASHES)
        .scan(0, |clock, &flash| {
            let length = match flash.spectacle {
                Spectacle::Trail | Spectacle::Sparks => 120,
                Spectacle::Glow | Spectacle::Flame | Spectacle::Smoke => 280,
                Spectacle::Explosion => 400,
            };
            let start = *clock;
            if flash.spectacle == Spectacle::Trail {
                *clock = (start + FLIGHT).min(ALL_FLIGHTS);
            }
            Some((flash, start, length))
        })
}

/// Milliseconds until the last command's effects are over.
pub fn animation_length(sight: &Sight) -> u64 {
    programme(sight)
        .map(|(_, start, length)| start + length)
        .max()
        .unwrap_or(0)
}

/// The effects of this moment: each with its place on the level and how far along it is.
#[derive(Clone, PartialEq)]
pub struct Playing(Vec<(Flash, Area, f32)>, Marks);

pub fn playing(m: &Model) -> Option<Playing> {
    let (now, camera) = (m.animation?, Camera::of(m));
    let current = programme(m.sight)
        .filter(|&(_, start, length)| (start..start + length).contains(&now))
        .map(|(flash, start, length)| {
            let tile = camera.tile(flash.at);
            (
                flash,
                tile.inset(-flash.radius * tile.width, -flash.radius * tile.height),
                (now - start) as f32 / length as f32,
            )
        });
    Some(Playing(
        current.collect(),
        if m.look.zoom == Zoom::Letters {
            Marks::Ground
        } else {
            Marks::Any
        },
    ))
}

impl Drawable for Playing {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        for (flash, place, time) in &self.0 {
            renderer.draw_effect(place.moved(area.corner()), flash, *time, self.1);
        }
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

/// Smooth value noise from 0 to 1, with features about 1 across.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |dx: i32, dy: i32| {
        let hash = FxBuildHasher.hash_one((x.floor() as i32 + dx, y.floor() as i32 + dy));
        (FxBuildHasher.hash_one(hash ^ hash >> 17) >> 40) as f32 / (1 << 24) as f32
    };
    let blend = |a: f32, b: f32, at: f32| {
        let share = at - at.floor();
        a + (b - a) * share * share * (3.0 - 2.0 * share)
    };
    blend(
        blend(corner(0, 0), corner(1, 0), x),
        blend(corner(0, 1), corner(1, 1), x),
        y,
    )
}
