//! The `to` of a reaction: whom and where its outcomes happen.

use strum::{EnumString, VariantNames};

use crate::engine::entity::EntityId;
use crate::engine::grid::{Mask, Point};
use crate::game::data::{MOST_GLOW, Pattern, Slot, Surroundings as _, with_walls};
use crate::game::read::{Node, Read, read_by_name};
use crate::game::world::{Context, Dungeon, Work};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Owner,
    Bearer,
    /// The other party to the event.
    Other,
    Hero,
    /// What the bearer wears in a slot.
    Equipment(Slot),
    /// The bearer's light, and the foes in it.
    Shone,
    /// The bearer's beam, and the foes in it.
    Beam,
    /// The cell so many steps in front of the bearer, and a foe in it.
    Ahead(i32),
    Level,
    /// A pattern from the bearer, and creatures in it other than the bearer.
    Area(Pattern, Whom),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Whom {
    #[default]
    Everyone,
    Foes,
    Friends,
    /// Foes, but for the other party to the event.
    Others,
}

/// What an event or a cast is directed at.
#[derive(Clone, Copy)]
pub struct Focus {
    pub other: Option<EntityId>,
    pub at: Point,
}

const NAMED: [(&str, Target); 10] = [
    // What has the mechanic. For a terrain, what is on it.
    ("self", Target::Owner),
    // Whoever carries or wears it, or else itself.
    ("bearer", Target::Bearer),
    // The other party to the event, or a cast's foe.
    ("target", Target::Other),
    // The hero, wherever they are.
    ("hero", Target::Hero),
    // The bearer's weapon.
    ("weapon", Target::Equipment(Slot::Weapon)),
    // The bearer's armour.
    ("armour", Target::Equipment(Slot::Armour)),
    // The bearer's lens.
    ("lens", Target::Equipment(Slot::Lens)),
    // The bearer's light, and the foes in it.
    ("shone", Target::Shone),
    // The bearer's beam, and the foes in it.
    ("beam", Target::Beam),
    // Every cell, and every foe.
    ("level", Target::Level),
];

type Sized = fn(i32) -> Pattern;
const PATTERNS: [(&str, Sized); 5] = [
    ("around", Pattern::Around),
    ("spot", Pattern::Spot),
    ("line", Pattern::Line),
    ("ray", Pattern::Ray),
    ("cone", Pattern::Cone),
];

/// A target is a name; or `{ ahead = 1 }` or 2, for a foe so many steps in front; or a pattern with
/// its size, such as `{ around = 2 }`, which `only` narrows to `foes`, `friends` or `others`.
impl Read for Target {
    fn read(node: Node) -> Self {
        if !node.is_table() {
            return node
                .choose("target", &NAMED.map(|(name, _)| name))
                .map_or(Self::Bearer, |index| NAMED[index].1);
        }
        node.table(|fields| {
            let whom = fields.or("only", Whom::Everyone);
            let mut given: Vec<_> = PATTERNS
                .iter()
                .filter_map(|&(name, sized)| {
                    Some(Self::Area(
                        sized(fields.get(name)?.within(0..=MOST_GLOW)),
                        whom,
                    ))
                })
                .collect();
            given.extend(
                fields
                    .get("ahead")
                    .map(|steps| Self::Ahead(steps.within(1..=2))),
            );
            if given.len() != 1 {
                node.fault("give one of `around`, `spot`, `line`, `ray`, `cone` and `ahead`");
            }
            given.pop().unwrap_or(Self::Bearer)
        })
    }
}

impl Target {
    /// The entities that it names outright, unless it is an area.
    pub fn named(
        self,
        owner: EntityId,
        focus: Focus,
        cx: &Context,
    ) -> Option<SmallVec<EntityId, 4>> {
        Some(match self {
            Self::Owner => SmallVec::from([owner]),
            Self::Bearer => SmallVec::from([cx.bearer(owner)]),
            Self::Hero => SmallVec::from([cx.hero()]),
            Self::Other => focus.other.into_iter().collect(),
            Self::Equipment(slot) => cx
                .worn(cx.bearer(owner))
                .filter(|&thing| cx.content.catalog[cx.kind(thing)].slot == Some(slot))
                .collect(),
            _ => return None,
        })
    }

    pub fn cells(self, owner: EntityId, focus: Focus, cx: &Dungeon) -> Mask {
        let (bearer, from) = (cx.bearer(owner), cx.position(owner));
        cx.count(if matches!(self, Self::Area(..)) {
            Work::Area
        } else {
            Work::Event
        });
        match self {
            Self::Owner | Self::Bearer | Self::Equipment(_) => Mask::from_iter([from]),
            Self::Hero => Mask::from_iter([cx.position(cx.hero())]),
            Self::Other => Mask::from_iter([focus.at]),
            Self::Shone => with_walls(
                &cx.shone_by(cx.light_of(bearer)),
                cx.clear(),
                &Mask::covering(cx.level().ground.area()),
            ),
            Self::Beam => cx.beam_of(cx.light_of(bearer)),
            Self::Ahead(steps) => {
                Mask::from_iter([(0..steps).fold(from, |cell, _| cell + cx.facing(bearer))])
            }
            Self::Level => Mask::covering(cx.level().ground.area()),
            Self::Area(pattern, _) => pattern.cells(from, focus.at, &cx.obstacles()),
        }
    }

    /// The creatures in `cells` that it means.
    pub fn among(
        self,
        cells: &Mask,
        owner: EntityId,
        focus: Focus,
        cx: &Context,
    ) -> SmallVec<EntityId, 4> {
        let bearer = cx.bearer(owner);
        let is_meant = |id| match self {
            Self::Area(_, Whom::Everyone) => true,
            Self::Area(_, Whom::Friends) => !cx.are_foes(bearer, id),
            Self::Area(_, Whom::Others) => cx.are_foes(bearer, id) && Some(id) != focus.other,
            _ => cx.are_foes(bearer, id),
        };
        cx.on_floor()
            .filter(|&(id, at)| {
                cells.contains(at) && id != bearer && cx.role(id).is_creature() && is_meant(id)
            })
            .map(|(id, _)| id)
            .collect()
    }
}

read_by_name!(Whom: "choice");
