//! Everything that can happen. A request is in the imperative (`Strike`), and may come to
//! nothing; a fact is in the past tense (`Hurt`).

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::catalog::{Stairs, TerrainId};
use super::command::Shutter;
use super::element::Element;
use super::starts::Occasions;
use crate::engine::entity::{EntityId, KindId};
use crate::engine::grid::Point;
use crate::engine::picture::Rgb;
use crate::engine::{entity, events};

crate::event_kinds! {
    pub enum EventKind: Topic {
        /// It is the subject's time to act.
        Update,
        /// A turn has passed.
        Turn,
        /// Everything has had its `Turn`.
        TurnOver,
        /// A command is about to be carried out.
        Began { takes_time: bool },
        /// The hero is waiting for a command.
        Ready,
        /// A command and all that followed from it are complete.
        Settled,

        Step { to: Point },
        Moved,
        /// The subject's step was stopped, by an entity or else by the ground.
        Collided { with: Option<EntityId> },
        /// Something walks into the subject, which may refuse it.
        Touch { by: EntityId },
        Touched { by: EntityId },
        /// The subject tried to step while it could not.
        Struggled,
        Climb(Stairs),
        /// The subject has set foot on the stairs.
        Climbed(Stairs),
        /// The ground has given way under the subject.
        Undermined,
        Arrived,
        /// The hero had not been on this level before.
        Entered,
        SetShutter(Shutter),
        /// The subject is to throw its lantern at a cell, or set it down in its own.
        LetGo { at: Point },
        LightSpare,
        Handled(Handling),
        /// A sudden light has caught the subject.
        Startled,
        /// The subject's sudden light has caught a foe.
        Blinded { target: EntityId },
        /// The subject's lantern has come to rest.
        LanternLanded,
        /// Open light has brought something after the subject.
        Pursued,
        Warmed { health: i32, oil: i32 },

        Attack { target: EntityId },
        Fire { at: Point },
        Launch { at: Point },
        Landed,
        /// A blow at the subject, which may miss.
        Strike { by: EntityId },
        /// Damage to the subject that cannot miss. It is `by` an entity, or else by the ground.
        Harm { amount: i32, by: Option<EntityId>, element: Element, cause: Cause },
        /// The end of the subject, whatever its health.
        Perish { cause: Cause },
        /// An element has reached the subject.
        Exposed(Element),
        Hit { target: EntityId },
        Missed { by: EntityId },
        /// The hero's attack landed, and did the subject no damage.
        Unharmed,
        Hurt {
            amount: i32,
            by: Option<EntityId>,
            /// Whether it came of a `Strike`. Only a blow can be answered.
            is_blow: bool,
            cause: Cause,
        },
        Died { cause: Cause },
        /// The subject has taken the place of an earlier phase, whose health ran out.
        Rose,
        /// The subject has been replaced by something of another kind.
        Became,

        PickUp,
        Drop { item: EntityId },
        Throw { item: EntityId, at: Point },
        Equip { item: EntityId },
        Remove { item: EntityId },
        Enchant { item: EntityId },
        Disenchant { item: EntityId },
        Choose { option: EntityId },
        Use { item: EntityId, at: Point },
        /// Something tries to use the subject, which may refuse it.
        Apply { by: EntityId, at: Point },
        PickedUp { count: i32 },
        Dropped { by: EntityId },
        Stolen { by: EntityId },
        /// With the place that it is aimed at, or else its own.
        Used { at: Point },
        Enchanted,
        Disenchanted,
        /// The subject's trait, of this kind, has woken.
        Woke(KindId),
        Offered { by: EntityId },
        /// The subject was on offer, and has been taken for so much oil.
        Taken { price: i32 },
        /// One of the things that the subject offered has been taken.
        Chosen { by: EntityId },
        /// The hero is to know the subject for what it is.
        Recognise,
        Learned { guise: KindId, kind: KindId },
        Befriended,
        /// The hero has dropped to the level below, or climbed back out.
        Fell { is_back: bool },
        Worn { by: EntityId },
        Unworn { by: EntityId },

        /// Monsters take no notice of one that is not `alarming`.
        Noise { loudness: i32, alarming: bool },
        Heard { at: Point },
        Noticed,
        /// An index into the content's sayings.
        Said(u16),
        Flashed { spectacle: Spectacle, at: Point, radius: i32, colour: Rgb },
        /// The shape of the whole level is shown to the subject.
        Revealed,
        /// An index into the content's achievements.
        Achieved(u16),
        /// The hero has news, amid these occasions for advice.
        Perceived(Occasions),
        /// The hero has news, and the subject is in view.
        Met,
        /// An index into the content's hints.
        Advised(u16),
        /// The hero is told what to do about the subject.
        AdvisedOn,
        Won,
        /// A runaway cascade was stopped.
        Cut,
    }
}

impl EventKind {
    /// Whether it also reaches what its subject wears.
    pub fn is_shared(self) -> bool {
        matches!(
            self,
            Self::Moved
                | Self::Struggled
                | Self::Fire { .. }
                | Self::Attack { .. }
                | Self::Missed { .. }
                | Self::Exposed(_)
                | Self::Entered
                | Self::Blinded { .. }
                | Self::LanternLanded
                | Self::Warmed { .. }
                | Self::Noticed
                | Self::Arrived
                | Self::Hit { .. }
                | Self::Hurt { .. }
                | Self::Died { .. }
        )
    }

    /// The other party to the event, which content calls its target.
    pub fn other(self) -> Option<EntityId> {
        match self {
            Self::Attack { target } | Self::Blinded { target } | Self::Hit { target } => {
                Some(target)
            }
            Self::Touch { by }
            | Self::Apply { by, .. }
            | Self::Touched { by }
            | Self::Strike { by }
            | Self::Missed { by }
            | Self::Stolen { by }
            | Self::Chosen { by }
            | Self::Worn { by }
            | Self::Unworn { by } => Some(by),
            Self::Collided { with: other }
            | Self::Hurt {
                by: other,
                is_blow: true,
                ..
            } => other,
            _ => None,
        }
    }
}

/// What the hero has done with the lantern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handling {
    SetDown,
    Thrown,
    PickedUp,
    /// It was given up for a spare.
    Replaced,
}

/// What is to blame for damage. It outlasts the entity that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Kind(KindId),
    Terrain(TerrainId),
}

/// Something to watch, which changes nothing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Spectacle {
    #[default]
    Glow,
    Flame,
    Smoke,
    Explosion,
    Sparks,
    Trail,
}

pub type Event = entity::Event<EventKind>;
pub type Topics = events::Topics<Topic>;
