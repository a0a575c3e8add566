//! Taking what is on offer.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Takes and pays for a thing on offer when told to. The offer stands until time passes. A hero has it
    /// unless it is `without` it.
    Chooses
}

impl Mechanic<DungeonRules> for Chooses {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Choose, Topic::Began])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match event.kind {
            EventKind::Began { takes_time: true } => cx.set(owner, var::OFFERER, 0),
            EventKind::Choose { option } => choose(owner, option, cx),
            _ => {}
        }
    }
}

fn choose(chooser: EntityId, option: EntityId, cx: &mut Context) {
    let Some(offerer) = cx.offerer() else { return };
    let stock: Vec<_> = cx.stock(offerer).collect();
    let price = cx.get(option, var::PRICE);
    if !stock.contains(&option) || price > 0 && cx.get(chooser, var::OIL) <= price {
        return;
    }
    cx.add(chooser, var::OIL, -price);
    cx.learn(cx.kind(option));
    cx.publish(option, EventKind::Taken { price });
    cx.hand_over(option, chooser);
    if price == 0 {
        stock
            .into_iter()
            .filter(|&other| other != option)
            .for_each(|other| cx.despawn(other));
        cx.set(chooser, var::OFFERER, 0);
    }
    cx.publish(offerer, EventKind::Chosen { by: chooser });
}
