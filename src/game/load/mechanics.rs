//! Reads the lists of mechanics of kinds and terrains.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lineage::Lineage;
use crate::engine::entity::{Attached, Mechanic as _, MechanicId};
use crate::game::data::{Role, Topic};
use crate::game::mechanics::{AttachedRule, MECHANICS, MechanicName, Rule, RuleList};
use crate::game::read::{Node, Read};

/// What a hero has without listing it: the mechanics that answer commands.
pub const HEROS_OWN: [MechanicName; 8] = [
    MechanicName::Carries,
    MechanicName::Equips,
    MechanicName::Uses,
    MechanicName::Enchants,
    MechanicName::Climbs,
    MechanicName::Shutters,
    MechanicName::Chooses,
    MechanicName::WakesTraits,
];

/// Each list that has been read, by its address, so that a family's is read once and shared.
#[derive(Default)]
pub struct MechanicReader(RefCell<FxHashMap<usize, Vec<AttachedRule>>>);

impl MechanicReader {
    /// A kind's own mechanics first, so that its instincts outrank its family's.
    pub fn of_kind(&self, lineage: &Lineage, role: Role) -> RuleList {
        let implied = |name: MechanicName| attach(name.into(), lineage.entry().absent());
        let innate = if role == Role::Hero {
            HEROS_OWN.map(implied).into()
        } else {
            Vec::new()
        };
        let mut list = self.inherit(lineage, innate);
        let answers = |topic| list.iter().any(|mechanic| mechanic.topics.has(topic));
        if (answers(Topic::Used) || answers(Topic::Touched)) && !answers(Topic::Touch) {
            list.push(implied(MechanicName::Serves));
        }
        list.into_iter().collect()
    }

    /// A terrain is no entity, and is the subject of no event. Its reactions subscribe to what happens
    /// on it: a thing lands also when it is dropped, and a turn passes for all that stand there at once.
    pub fn of_terrain(&self, lineage: &Lineage) -> RuleList {
        let meanings: [(_, &[_]); 3] = [
            (Topic::Moved, &[Topic::Moved]),
            (Topic::Turn, &[Topic::TurnOver]),
            (Topic::Landed, &[Topic::Landed, Topic::Dropped]),
        ];
        let allowed = meanings.iter().map(|&(written, _)| written).collect();
        let mut list = self.inherit(lineage, Vec::new());
        for mechanic in &mut list {
            if mechanic.topics.is_empty()
                || !mechanic.topics.is_subset(allowed)
                || !mechanic.logic.watches().is_empty()
            {
                lineage
                    .entry()
                    .fault("terrain has only reactions, and only to `moves`, `turn` and `lands`");
            }
            let meant = meanings
                .iter()
                .filter(|(written, _)| mechanic.topics.has(*written));
            mechanic.topics = meant
                .flat_map(|(_, topics)| topics.iter().copied())
                .collect();
        }
        list.into_iter().collect()
    }

    fn inherit(&self, lineage: &Lineage, mut inherited: Vec<AttachedRule>) -> Vec<AttachedRule> {
        for entry in lineage.furthest_first() {
            let mut own = entry
                .field("mechanics")
                .map_or_default(|list| self.list(list));
            let without: Vec<MechanicId> = entry.field("without").map_or_default(Node::read);
            inherited.retain(|old| {
                let is_replaced =
                    !old.logic.is_repeatable() && own.iter().any(|new| new.id == old.id);
                !without.contains(&old.id) && !is_replaced
            });
            own.append(&mut inherited);
            inherited = own;
        }
        inherited
    }

    fn list(&self, node: Node) -> Vec<AttachedRule> {
        self.0
            .borrow_mut()
            .entry(node.address())
            .or_insert_with(|| node.read())
            .clone()
    }
}

fn attach(id: MechanicId, settings: Node) -> AttachedRule {
    Attached::new(id, Arc::new(Rule::with_settings(id, settings)))
}

/// `"walks"`, `{ flees = { below = 30 } }`, or a reaction: `{ when = "hits", do = ... }`.
impl Read for AttachedRule {
    fn read(node: Node) -> Self {
        if node.field("when").or(node.field("do")).is_some() {
            return attach(MechanicName::Reacts.into(), node);
        }
        let (name, settings) = node.tagged();
        match name.choose("mechanic", MECHANICS) {
            Some(index) => attach(MechanicId(index as u8), settings),
            // The fault has been reported, so this stand-in is never played.
            None => attach(MechanicName::Adjusts.into(), node.absent()),
        }
    }
}
