//! Special attacks, summonings and other things that a monster does in place of a blow.

use xxhash_rust::xxh3::xxh3_64;

use super::foes::{foe, foe_in_view, lantern_in_view};
use super::instinct::Instinct;
use crate::engine::entity::{EntityId, Var};
use crate::engine::grid::{Flood, Mask};
use crate::game::data::{Awareness, EventKind, Saying, THROW_RANGE, var};
use crate::game::mechanics::response::Response;
use crate::game::mechanics::target::{Focus, Target};
use crate::game::mechanics::trigger::Trigger;
use crate::game::read::{Node, Read};
use crate::game::world::{Context, Dungeon};

/// The hero's actions after which a plan that nothing has carried out is given up.
const FORGOTTEN: i32 = 20;
const LONGEST_FUSE: usize = 4;

/// Acts against a foe that is from `beyond` to `range` steps away, and then casts nothing for
/// `every` turns. If it `warns`, it first marks its cells, and gives its foe time to walk out of them.
/// Such an attack is aimed at the lantern when the hero cannot be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Casts {
    pub beyond: i32,
    pub range: i32,

    /// With a number that tells this cast from its owner's others, in any release.
    pub warns: Option<(Saying, i32)>,
    pub response: Response,
}

impl Read for Casts {
    fn read(node: Node) -> Self {
        let warning = |text: Node| {
            (
                text.read(),
                (xxh3_64(text.as_text().unwrap_or_default().as_bytes()) % 999_983) as i32 + 1,
            )
        };
        node.table(|fields| {
            let beyond = fields.within("beyond", 0..=THROW_RANGE, 0);
            let range = fields.within("range", 1..=THROW_RANGE, 6);
            let every = fields.within("every", 0..=10_000, 5);
            let warns = fields.get("warns").map(warning);
            let when = vec![Trigger::Casts {
                range,
                is_announced: warns.is_some(),
            }];
            Self {
                beyond,
                range,
                warns,
                response: Response::read(fields, when, every, Target::Other),
            }
        })
    }
}

impl Casts {
    /// The cells of the attack that it has announced.
    pub(in crate::game) fn threatens(&self, me: EntityId, cx: &Dungeon) -> Option<Mask> {
        Some(self.response.to.cells(me, self.marked(me, cx)?, cx))
    }

    fn marked(&self, me: EntityId, cx: &Dungeon) -> Option<Focus> {
        let (_, plan) = self.warns?;
        let at = cx.cell(me, var::cell::MARK)?;
        // One that has slept through its moment must not leave its marks for ever.
        let is_kept = cx.hero_actions_since(cx.get(me, var::PLANNED)) < FORGOTTEN;
        (cx.get(me, var::PLAN) == plan && is_kept).then(|| Focus {
            other: cx.solid_at(at),
            at,
        })
    }

    fn cast(&self, me: EntityId, focus: Focus, cx: &mut Context) {
        cx.set(me, var::PLAN, 0);
        cx.set(
            me,
            var::READY,
            (cx.turn() as i32).saturating_add(self.response.every),
        );
        self.response.perform(me, focus, cx);
    }
}

/// The fewest steps that take a creature out of `cells`: at least 1, and at most `LONGEST_FUSE`.
fn steps_out(id: EntityId, cells: &Mask, cx: &Context) -> i32 {
    let mut waves = Flood::from_point(&cx.ways_for(id), cx.position(id)).take(LONGEST_FUSE);
    waves
        .position(|wave| wave.iter().any(|cell| !cells.contains(cell)))
        .unwrap_or(LONGEST_FUSE)
        .max(1) as i32
}

impl Instinct for Casts {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let waited = cx.hero_actions_since(cx.get(me, var::PLANNED));
        if let Some(focus) = self.marked(me, cx) {
            if waited >= cx.get(me, var::FUSE) {
                let marked = self.response.to.cells(me, focus, cx);
                if let Some(dodger) = foe(me, cx).filter(|&foe| !marked.contains(cx.position(foe)))
                {
                    cx.publish(dodger, EventKind::Missed { by: me });
                }
                self.cast(me, focus, cx);
            }
            cx.spend_action();
            return None;
        }
        if cx.get(me, var::PLAN) != 0 && waited < FORGOTTEN
            || cx.get(me, var::READY) > cx.turn() as i32
        {
            return None;
        }
        let foe = foe(me, cx)?;
        let target = foe_in_view(me, cx).or_else(|| {
            let is_aimed = self.warns.is_some() && matches!(self.response.to, Target::Area(..));
            lantern_in_view(me, cx).filter(|_| is_aimed && cx.awareness(me) == Awareness::Hunting)
        })?;
        let at = cx.position(target);
        if !(self.beyond + 1..=self.range).contains(&cx.position(me).steps_to(at))
            || !self.response.comes_off(me, Some(target), cx)
        {
            return None;
        }
        cx.face(me, at);
        if let Some((saying, plan)) = self.warns {
            cx.set(me, var::PLAN, plan);
            cx.set_cell(me, var::cell::MARK, Some(at));
            cx.set(me, var::PLANNED, cx.hero_actions());
            cx.set(
                me,
                var::FUSE,
                steps_out(
                    foe,
                    &self.response.to.cells(
                        me,
                        Focus {
                            other: Some(foe),
                            at,
                        },
                        cx,
                    ),
                    cx,
                ),
            );
            cx.publish(me, EventKind::Said(saying.0));
        } else {
            self.cast(
                me,
                Focus {
                    other: Some(foe),
                    at,
                },
                cx,
            );
        }
        cx.spend_action();
        None
    }

    fn needs(&self) -> Vec<Var> {
        self.response.needs()
    }
}
