//! How an item's trait comes to be known.

use smallvec::SmallVec;

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Role, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Each blow that its owner lands or takes brings the sleeping traits of its equipment nearer to waking.
    /// A hero has it unless it is `without` it.
    WakesTraits
}

impl Mechanic<DungeonRules> for WakesTraits {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Hit, Topic::Hurt])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if matches!(event.kind, EventKind::Hurt { is_blow: false, .. }) {
            return;
        }
        let equipment = cx.worn(owner).filter(|&worn| cx.role(worn) == Role::Item);
        for item in equipment.collect::<SmallVec<_, 8>>() {
            match cx.get(item, var::LATENT) {
                ..=0 => {}
                1 => cx.wake_trait(item),
                _ => cx.add(item, var::LATENT, -1),
            }
        }
    }
}
