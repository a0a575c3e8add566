//! Everything in `levels/`, read and checked once and then shared by every game.

use std::ops::Deref;

use crate::engine::entity::KindId;
use crate::game::data::{Condition, Definitions, Figure, Shutter, TerrainId, Test, var};
use crate::game::mechanics::{MechanicName, On, Response, Rule, RuleList, Trigger};
use crate::game::outcomes::{Effect, Worth};

/// The plain [`Definitions`], and the mechanics of each kind and terrain.
pub struct Content {
    pub(super) definitions: Definitions,
    pub(super) of_kinds: Vec<RuleList>,
    pub(super) of_terrains: Vec<RuleList>,
}

impl Deref for Content {
    type Target = Definitions;

    fn deref(&self) -> &Definitions {
        &self.definitions
    }
}

impl Content {
    pub(super) fn mechanics(&self, kind: KindId) -> &RuleList {
        &self.of_kinds[usize::from(kind.0)]
    }

    pub(super) fn terrain_mechanics(&self, terrain: TerrainId) -> &RuleList {
        &self.of_terrains[usize::from(terrain.0)]
    }

    /// What a kind does.
    pub fn rules(&self, kind: KindId) -> impl Iterator<Item = &Rule> + Clone {
        self.mechanics(kind)
            .list()
            .iter()
            .map(|mechanic| &*mechanic.logic)
    }

    /// The first of a kind's mechanics that `pick` takes.
    pub fn rule_of<'a, T>(
        &'a self,
        kind: KindId,
        pick: fn(&'a Rule) -> Option<&'a T>,
    ) -> Option<&'a T> {
        self.rules(kind).find_map(pick)
    }

    /// What walking into a kind makes of it at each setting of the shutter, where that ends the run
    /// in a way of its own.
    pub fn endings(&self, kind: KindId) -> impl Iterator<Item = (Shutter, KindId)> {
        self.responses(kind, Trigger::Event(On::Touched))
            .filter_map(|response| {
                let setting =
                    response
                        .conditions
                        .iter()
                        .find_map(|condition| match &condition.test {
                            Test::Value(var::SHUTTER, range) => Some(Shutter::nearest(range.start)),
                            _ => None,
                        })?;
                response.worths().find_map(|worth| match worth {
                    Worth::Becomes(made) if !self.catalog[made].epilogue.is_empty() => {
                        Some((setting, made))
                    }
                    _ => None,
                })
            })
    }

    /// Whether a creature has a mechanic, and nothing that it wears disables it.
    pub fn has_use_of(&self, creature: &Figure, name: MechanicName) -> bool {
        self.rules(creature.kind)
            .any(|rule| rule.id() == name.into())
            && !self.is_disabled_on(creature, name)
    }

    pub fn is_disabled_on(&self, creature: &Figure, name: MechanicName) -> bool {
        let disables =
            |rule: &Rule| matches!(rule, Rule::Disables(off) if off.0.contains(&name.into()));
        creature
            .worn
            .iter()
            .any(|&worn| self.rules(worn).any(disables))
    }

    /// Whether a monster passes up its actions, as things stand.
    pub fn is_kept_still(&self, monster: &Figure) -> bool {
        self.responses(monster.kind, Trigger::Event(On::Acts))
            .any(|response| {
                let holds = |condition: &Condition| condition.holds(monster, None);
                response.chance == 100
                    && response.every == 1
                    && response.outcomes.is_empty()
                    && response.conditions.iter().all(holds)
            })
    }

    /// What a terrain does to those in it.
    pub fn ground_rules(&self, terrain: TerrainId) -> impl Iterator<Item = &Rule> {
        self.terrain_mechanics(terrain)
            .list()
            .iter()
            .map(|mechanic| &*mechanic.logic)
    }

    /// What a kind does on one trigger.
    pub fn responses(&self, kind: KindId, when: Trigger) -> impl Iterator<Item = &Response> {
        self.rules(kind)
            .filter_map(Rule::response)
            .filter(move |response| response.when.contains(&when))
    }

    /// The worth of each outcome that a kind has, whatever sets it off.
    pub fn worths(&self, kind: KindId) -> impl Iterator<Item = Worth> {
        self.rules(kind)
            .filter_map(Rule::response)
            .flat_map(Response::worths)
    }

    /// The outcomes of using an item of this kind.
    pub fn effects_of_use(&self, kind: KindId) -> impl Iterator<Item = &Effect> {
        self.responses(kind, Trigger::Event(On::Used))
            .flat_map(|response| &response.outcomes)
    }

    /// Whether using an item of this kind ends a status.
    pub fn cures(&self, kind: KindId, status: KindId) -> bool {
        self.effects_of_use(kind)
            .any(|effect| matches!(effect, Effect::Cure(cure) if cure.0.contains(&status)))
    }

    /// Whether an item of this kind restores health, at once or through a status.
    pub fn is_healing(&self, kind: KindId) -> bool {
        self.worths(kind).any(|worth| match worth {
            Worth::Status(status) => self.worths(status).any(Worth::heals),
            worth => worth.heals(),
        })
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "content {:016x}", self.fingerprint)
    }
}
