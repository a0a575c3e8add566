//! A level or a vault with nothing hidden, for those who make content. Play never uses it.

use crate::engine::entity::KindId;
use crate::engine::grid::{Grid, Point};
use crate::game::content::Content;
use crate::game::data::{Course, Plan, Setup, TerrainId, Vault, did_you_mean, uppermost};
use crate::game::generate;

pub struct Blueprint {
    pub name: String,
    /// `None` is outside it.
    pub ground: Grid<Option<TerrainId>>,
    pub things: Vec<(Point, KindId)>,
    /// Where the hero comes in.
    pub entrances: Vec<Point>,
    pub vaults: Vec<String>,
    /// The names in the content of its region, its mood and its machine.
    pub region: String,
    pub mood: Option<String>,
    pub machine: Option<String>,
    /// Each trait, after the kind that it is laid on.
    pub traits: Vec<(KindId, KindId)>,
}

impl Content {
    /// A depth of a seed's dungeon, as it is before the hero arrives.
    pub fn blueprint(&self, setup: &Setup, depth: u8) -> Blueprint {
        let course = Course::of(self, setup);
        let drawn = self.campaign("").nth(usize::from(depth.max(1)) - 1);
        let plan = drawn.map_or_else(
            || generate::plan(self, &setup.seed, &course, depth),
            |level| level.plan.clone(),
        );
        Blueprint {
            region: self.storey(&course, depth).region.key.clone(),
            ..self.draw_up(&plan, vec![plan.level.start], |_| true)
        }
    }

    /// A vault as it might be built on its first depth.
    ///
    /// # Errors
    /// A message with a suggestion, if there is none of this name.
    pub fn vault_blueprint(&self, name: &str, seed: &str) -> Result<Blueprint, String> {
        let unknown = || {
            did_you_mean(
                "vault",
                name,
                &self
                    .vaults
                    .iter()
                    .map(|vault| &vault.key)
                    .collect::<Vec<_>>(),
            )
        };
        let index = self
            .vaults
            .iter()
            .position(|vault| vault.key.eq_ignore_ascii_case(name))
            .ok_or_else(unknown)?;
        let vault = &self.vaults[index];
        let plan = generate::vault_alone(self, vault, seed);
        if plan.level.ground.area().is_empty() {
            return Err(format!(
                "no `{name}` that is hard enough could be drawn from this seed"
            ));
        }
        let entrances = vault.entrances.iter().map(|&(cell, _)| cell).collect();
        Ok(self.draw_up(&plan, entrances, |cell| {
            vault.letters.get(cell) != Some(&Vault::BLANK)
        }))
    }

    fn draw_up(
        &self,
        plan: &Plan,
        entrances: Vec<Point>,
        is_inside: impl Fn(Point) -> bool,
    ) -> Blueprint {
        let level = &plan.level;
        Blueprint {
            name: level.name.to_string(),
            ground: Grid::from_fn(level.ground.size(), |cell| {
                let cover = level.cover.get(&cell.pack()).copied();
                is_inside(cell).then(|| uppermost(level.ground[cell], cover, &self.catalog))
            }),
            things: plan
                .spawns
                .iter()
                .map(|spawn| (spawn.at, spawn.kind))
                .collect(),
            vaults: plan.vaults.clone(),
            region: String::new(),
            mood: level.mood.map(|mood| self[mood].key.clone()),
            machine: plan.machine.clone(),
            traits: plan
                .spawns
                .iter()
                .filter_map(|spawn| Some((spawn.kind, spawn.bears?)))
                .collect(),
            entrances,
        }
    }
}
