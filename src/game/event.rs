//! Everything that can happen. A request is in the imperative (`Strike`), and may come to
//! nothing; a fact is in the past tense (`Hurt`).

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, VariantNames};

use super::{Element, TerrainId};
use crate::engine::entity::{Change, EntityId, KindId};
use crate::engine::grid::Point;
use crate::engine::picture::Rgb;

#[derive(Clone, Copy, Debug, EnumDiscriminants)]
#[strum_discriminants(name(Topic))]
pub enum EventKind {
    /// It is the subject's time to act.
    Update,
    /// A turn has passed.
    Turn,
    /// Everything has had its `Turn`.
    TurnOver,
    /// A command and all that followed from it are complete.
    Settled,
    Changed(Change),

    Step {
        to: Point,
    },
    Moved,
    /// The subject's step was stopped, by an entity or else by the ground.
    Collided {
        with: Option<EntityId>,
    },
    Touched {
        by: EntityId,
    },
    /// The subject tried to step while it could not.
    Struggled,
    Arrived,

    Attack {
        target: EntityId,
    },
    Fire {
        at: Point,
    },
    Launch {
        at: Point,
    },
    Landed,
    /// A blow at the subject, which may miss.
    Strike {
        by: EntityId,
    },
    /// Damage to the subject that cannot miss. It is `by` an entity, or else by the ground.
    Harm {
        amount: i32,
        by: Option<EntityId>,
        element: Element,
        cause: Cause,
    },
    /// The end of the subject, whatever its health.
    Perish {
        cause: Cause,
    },
    /// An element has reached the subject.
    Exposed(Element),
    Hit {
        target: EntityId,
    },
    Missed {
        by: EntityId,
    },
    Hurt {
        amount: i32,
        by: Option<EntityId>,
        /// Whether it came of a `Strike`. Only a blow can be answered.
        is_blow: bool,
        cause: Cause,
    },
    Died {
        cause: Cause,
    },
    /// The subject has been replaced by something of another kind.
    Became,

    PickedUp {
        count: i32,
    },
    Dropped,
    Stolen {
        by: EntityId,
    },
    /// With the place that it is aimed at, or else its own.
    Used {
        at: Point,
    },
    Enchanted,
    /// The hero is to know the subject for what it is.
    Recognise,
    Learned {
        guise: KindId,
        kind: KindId,
    },
    Befriended,
    /// The hero has dropped to the level below, or climbed back out.
    Fell {
        is_back: bool,
    },
    Worn {
        by: EntityId,
    },
    Unworn {
        by: EntityId,
    },

    /// Monsters take no notice of one that is not `alarming`.
    Noise {
        loudness: i32,
        alarming: bool,
    },
    Heard {
        at: Point,
    },
    Noticed,
    /// An index into the content's sayings.
    Said(u16),
    Flashed {
        spectacle: Spectacle,
        at: Point,
        radius: i32,
        colour: Rgb,
    },
    /// The shape of the whole level is shown to the subject.
    Revealed,
    /// An index into the content's achievements.
    Achieved(u16),
    Won,
    /// A runaway cascade was stopped.
    Cut,
}

impl EventKind {
    /// The other party to the event, which content calls its target.
    pub fn other(self) -> Option<EntityId> {
        match self {
            Self::Attack { target } | Self::Hit { target } => Some(target),
            Self::Touched { by }
            | Self::Strike { by }
            | Self::Missed { by }
            | Self::Stolen { by }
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

/// A set of event types, to subscribe to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Topics(u64);

impl Topics {
    /// The events that also reach what their subject wears.
    pub const SHARED: Self = Self::of(&[
        Topic::Moved,
        Topic::Struggled,
        Topic::Fire,
        Topic::Attack,
        Topic::Missed,
        Topic::Exposed,
        Topic::Arrived,
        Topic::Hit,
        Topic::Hurt,
        Topic::Died,
    ]);

    pub const fn of(topics: &[Topic]) -> Self {
        match topics {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u64 | Self::of(rest).0),
        }
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 >> topic as u64 & 1 == 1
    }

    /// Whether it has any, and none that `other` lacks.
    pub fn is_among(self, other: Self) -> bool {
        self.0 != 0 && self.0 & !other.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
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

pub type Event = crate::engine::entity::Event<EventKind>;
impl From<Change> for EventKind {
    fn from(change: Change) -> Self {
        Self::Changed(change)
    }
}
