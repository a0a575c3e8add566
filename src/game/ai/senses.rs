//! How monsters come to know of the hero. They notice as a turn ends and act in the next, so
//! the player always has a move in between.

use super::{alert, awareness, set_awareness};
use crate::game::Awareness;
use crate::game::mechanics::prelude::*;

/// The chance each turn, in percent, that a hero in plain view is noticed.
const NOTICED_ASLEEP: i32 = 15;
const NOTICED_AWAKE: i32 = 70;
/// A monster that is already hunting keeps track from this much further.
const TRACKING_STEPS: i32 = 1;
/// The chance, in percent, that a noise wakes a sleeper.
const WOKEN_BY_NOISE: i32 = 35;

/// Notices the hero in line of sight, from as far as the light shows them or `in_dark` steps.
pub struct Sees {
    in_dark: i32,
}

impl Read for Sees {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            in_dark: fields.within("in_dark", 0..=100, 1),
        })
    }
}

impl Mechanic for Sees {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Turn])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::AWARENESS]
    }

    fn rule(&self) -> Rule {
        Rule::Plain(Gist::of(About::Nothing, self.in_dark))
    }

    fn handle(&self, me: EntityId, _: Event, cx: &mut Context) {
        let here = cx.position(me);
        if !cx.sightline().contains(here) {
            return;
        }
        let quarry = cx.position(cx.hero());
        let (chance, further) = match awareness(me, cx) {
            Awareness::Asleep => (NOTICED_ASLEEP, 0),
            Awareness::Wandering => (NOTICED_AWAKE, 0),
            Awareness::Hunting | Awareness::Fleeing => (100, TRACKING_STEPS),
        };
        if here.steps_to(quarry) <= cx.hero_seen_from().max(self.in_dark) + further
            && cx.dice().percent(chance)
        {
            alert(me, quarry, cx);
        }
    }
}

/// Wakes at a noise and goes to look; if `keen`, hunts it. Being struck at is always noticed.
pub struct Hears {
    keen: bool,
}

impl Read for Hears {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            keen: fields.or("keen", false),
        })
    }
}

impl Mechanic for Hears {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Heard, Topic::Hurt, Topic::Missed])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::AWARENESS]
    }

    fn rule(&self) -> Rule {
        Rule::Plain(Gist::of(About::Nothing, i32::from(self.keen)))
    }

    fn handle(&self, me: EntityId, event: Event, cx: &mut Context) {
        let EventKind::Heard { at } = event.kind else {
            return alert(me, cx.position(cx.hero()), cx);
        };
        let mind = awareness(me, cx);
        if mind == Awareness::Asleep && !cx.dice().percent(WOKEN_BY_NOISE) {
            return;
        }
        if self.keen {
            alert(me, at, cx);
        } else if !mind.knows_of_hero() {
            set_awareness(me, Awareness::Wandering, cx);
            cx.set(me, var::LEAD, at.pack());
        }
    }
}
