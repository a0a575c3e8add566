//! A run in a line, for lists and scoreboards.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::state::Sight;
use crate::game::data::{Catalog, Fate, GameMode, Setup, Slot, var};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum RunStatus {
    #[default]
    Playing,
    Died,
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub name: String,
    pub seed: String,
    pub kit: String,
    /// The hand-made level that it began on, or nothing.
    pub level: String,
    /// The folder of content that it was played with, or nothing.
    pub levels: String,
    #[serde(flatten)]
    pub mode: GameMode,
    /// The name of the lens that the hero has on, or nothing.
    #[serde(skip)]
    pub lens: String,
    pub score: i32,
    pub depth: u8,
    pub deepest: u8,
    pub turns: u32,
    pub kills: i32,
    pub outcome: RunStatus,
    /// The name of what killed the hero, or nothing.
    pub cause: String,
}

impl Summary {
    pub fn of(setup: &Setup, sight: &Sight, catalog: &Catalog) -> Self {
        let mut worn = sight.hero.worn.iter().map(|&kind| &catalog[kind]);
        let lens = worn.find(|look| look.slot == Some(Slot::Lens));
        Self {
            name: setup.name.clone(),
            mode: setup.mode,
            lens: lens.map_or_default(|look| look.name.clone()),
            seed: setup.seed.clone(),
            kit: setup.kit.clone(),
            level: setup.level.clone(),
            levels: setup.levels.clone(),
            score: sight.hero.get(var::SCORE),
            depth: sight.chart.depth,
            deepest: sight.hero.get(var::DEEPEST) as u8,
            turns: sight.turn,
            kills: sight.hero.get(var::KILLS),
            outcome: sight.fate.into(),
            cause: sight
                .killer(catalog)
                .map_or_default(|cause| catalog.name_of(cause).into()),
        }
    }
}

impl From<Fate> for RunStatus {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Playing => Self::Playing,
            Fate::Died(_) => Self::Died,
            Fate::Won => Self::Won,
        }
    }
}
