//! Outcomes that are heard or seen.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::engine::grid::Mask;
use crate::engine::picture::Rgb;
use crate::game::data::{Amount, EventKind, Role, Spectacle};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::Context;

/// The most cells of one area that play an effect.
const MOST_FLASHES: usize = 60;
/// A calm monster's noise alarms others only if it carries further than this.
const EVERYDAY: i32 = 8;

/// A noise that carries so many steps. Monsters ignore each other's splashes and creaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Noise(pub i32);

impl Read for Noise {
    fn read(node: Node) -> Self {
        Self(node.within(1..=100))
    }
}

impl Outcome for Noise {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        let calm_monster =
            cx.role(target) == Role::Monster && !cx.awareness(target).knows_of_hero();
        cx.publish(
            target,
            EventKind::Noise {
                loudness: self.0,
                alarming: !calm_monster || self.0 > EVERYDAY,
            },
        );
    }
}

/// Plays an effect at the target, or in each cell of an area.
#[derive(Clone, Debug, PartialEq)]
pub struct Flash {
    pub spectacle: Spectacle,
    pub radius: i32,
    pub colour: Rgb,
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
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn cover(&self, owner: EntityId, cells: &Mask, cx: &mut Context) {
        let Self {
            spectacle,
            radius,
            colour,
        } = *self;
        for at in cells.iter().take(MOST_FLASHES) {
            cx.publish(
                owner,
                EventKind::Flashed {
                    spectacle,
                    at,
                    radius,
                    colour,
                },
            );
        }
    }

    fn covers_cells(&self) -> bool {
        true
    }
}

without_settings! {
    /// Shows the target the shape of the level.
    Reveal
}

impl Outcome for Reveal {
    fn worth(&self) -> Worth {
        Worth::Map
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        cx.publish(target, EventKind::Revealed);
    }
}

/// The target hears where every monster within so many steps is, through walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Sense(pub Amount);

impl Read for Sense {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Outcome for Sense {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn amount(&self) -> Amount {
        self.0
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let (here, range) = (cx.position(target), self.0.of(owner, cx));
        let near: Vec<_> = cx
            .on_floor()
            .filter(|&(id, at)| {
                cx.are_foes(target, id) && cx.role(id).is_creature() && here.steps_to(at) <= range
            })
            .collect();
        near.into_iter()
            .for_each(|(_, at)| cx.publish(target, EventKind::Heard { at }));
    }
}
