//! How monsters come to know of the hero. They notice as a turn ends and act in the next, so
//! the player always has a move in between.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Awareness, Event, EventKind, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules, alert, set_awareness};

/// The chance each turn, in percent, that a hero in plain view is noticed.
const NOTICED_ASLEEP: i32 = 15;
const NOTICED_AWAKE: i32 = 50;

/// The chance, in percent, that a noise wakes a sleeper.
const WOKEN_BY_NOISE: i32 = 35;

/// Notices the hero in line of sight, from as far as the light shows them or `in_dark` steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Sees {
    pub in_dark: i32,
}

impl Read for Sees {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            in_dark: fields.within("in_dark", 0..=100, 1),
        })
    }
}

impl Mechanic<DungeonRules> for Sees {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Turn])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::AWARENESS]
    }

    fn handle(&self, me: EntityId, _: Event, cx: &mut Context) {
        let chance = match cx.awareness(me) {
            Awareness::Asleep => NOTICED_ASLEEP,
            Awareness::Wandering => NOTICED_AWAKE,
            Awareness::Hunting | Awareness::Fleeing => 100,
        };
        if cx.can_see_hero(me) && cx.dice().percent(chance) {
            alert(me, cx.position(cx.hero()), cx);
        }
    }
}

/// Wakes at a noise and goes to look; if `keen`, hunts it. Being struck at is always noticed.
#[derive(Clone, Debug, PartialEq)]
pub struct Hears {
    pub keen: bool,
}

impl Read for Hears {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            keen: fields.or("keen", false),
        })
    }
}

impl Mechanic<DungeonRules> for Hears {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Heard, Topic::Hurt, Topic::Missed, Topic::Unharmed])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::AWARENESS]
    }

    fn handle(&self, me: EntityId, event: Event, cx: &mut Context) {
        let EventKind::Heard { at } = event.kind else {
            return alert(me, cx.position(cx.hero()), cx);
        };
        let mind = cx.awareness(me);
        if mind == Awareness::Asleep && !cx.dice().percent(WOKEN_BY_NOISE) {
            return;
        }
        if self.keen {
            alert(me, at, cx);
        } else if !mind.knows_of_hero() {
            set_awareness(me, Awareness::Wandering, cx);
            cx.set_cell(me, var::cell::LEAD, Some(at));
        }
    }
}
