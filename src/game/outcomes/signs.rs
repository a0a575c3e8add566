//! Outcomes that are heard or seen.

use super::Outcome;
use crate::game::Spectacle;
use crate::game::mechanics::prelude::*;
use crate::picture::Rgb;

/// A noise that carries so many steps.
pub struct Noise(i32);

impl Read for Noise {
    fn read(node: Node) -> Self {
        Self(node.within(1..=100))
    }
}

impl Outcome for Noise {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        let calm_monster = cx.role(target) == Role::Monster
            && !crate::game::ai::awareness(target, cx).knows_of_hero();
        cx.publish(
            target,
            What::Noise {
                loudness: self.0,
                alarming: !calm_monster,
            },
        );
    }
}

/// Plays an effect at the target.
pub struct Flash {
    spectacle: Spectacle,
    radius: i32,
    colour: Rgb,
}

impl Read for Flash {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            spectacle: fields.need("effect"),
            radius: fields.within("radius", 0..=10, 1),
            colour: fields.or("colour", Rgb::hex(0xff_b0_40)),
        })
    }
}

impl Outcome for Flash {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        cx.publish(
            target,
            What::Flashed {
                spectacle: self.spectacle,
                radius: self.radius,
                colour: self.colour,
            },
        );
    }
}

without_settings! {
    /// Shows the target the shape of the level.
    Reveal
}

impl Outcome for Reveal {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        cx.publish(target, What::Revealed);
    }
}
