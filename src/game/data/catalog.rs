//! The names and looks of things, as plain data. It is all of the content that drawing needs.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::event::Cause;
use super::{Optics, TraitSort};
use crate::engine::entity::KindId;
use crate::engine::picture::{Rgb, Sprite};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalog {
    pub appearances: Vec<Appearance>,
    pub terrains: Vec<Terrain>,
    /// The pictures that screens show, by name. Each of [`Self::PICTURES`] is there.
    #[serde(skip)]
    pub pictures: BTreeMap<String, Sprite>,
    /// Differs between catalogs that differ.
    #[serde(skip)]
    pub fingerprint: u64,
}

impl Catalog {
    pub const PICTURES: [&str; 7] = [
        "logo",
        "title",
        "death",
        "victory",
        "lantern_shut",
        "lantern_low",
        "lantern_open",
    ];

    pub fn name_of(&self, cause: Cause) -> &str {
        match cause {
            Cause::Kind(kind) => self[kind].noun(),
            Cause::Terrain(terrain) => &self[terrain].name,
        }
    }

    pub fn kinds(&self, role: Role) -> impl Iterator<Item = KindId> {
        (0..self.appearances.len() as u16)
            .map(KindId)
            .filter(move |&kind| self[kind].role == role)
    }
}

impl Index<KindId> for Catalog {
    type Output = Appearance;
    fn index(&self, kind: KindId) -> &Appearance {
        &self.appearances[usize::from(kind.0)]
    }
}

impl Index<TerrainId> for Catalog {
    type Output = Terrain;
    fn index(&self, terrain: TerrainId) -> &Terrain {
        &self.terrains[usize::from(terrain.0)]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appearance {
    pub name: String,
    pub description: String,
    pub role: Role,
    pub symbol: char,
    pub colour: Rgb,
    pub sprite: Sprite,
    pub portrait: Sprite,
    /// The colours of its light, from the centre to the edge.
    pub light: Vec<Rgb>,
    /// What it does to what it hurts: "bites". For a status, what gives it does: "poisons", or nothing.
    pub verb: String,
    /// What the hero does to use it: "drink".
    pub usage: String,
    /// Why it cannot be used while its `needs` are not met.
    pub unmet: String,
    /// How it might have saved a hero who died carrying it: "healed you".
    pub rescue: String,
    pub slot: Option<Slot>,
    pub stacks: bool,
    /// It takes no place in the pack: picking it up touches it.
    pub is_weightless: bool,
    /// Its first sighting is marked with an entrance.
    #[serde(default)]
    pub is_keeper: bool,
    /// What is told of a run that was won by making it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub epilogue: String,
    /// A status's name as a noun: "poison".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub noun: String,
    /// A trait's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sort: Option<TraitSort>,
}

impl Appearance {
    /// What it is called where a noun is needed. Only a status's name is not one already.
    pub fn noun(&self) -> &str {
        if self.noun.is_empty() {
            &self.name
        } else {
            &self.noun
        }
    }

    /// At most how much of a recording it takes.
    pub fn bytes(&self) -> usize {
        let texts = [
            &self.name,
            &self.description,
            &self.verb,
            &self.usage,
            &self.unmet,
            &self.rescue,
            &self.epilogue,
            &self.noun,
        ];
        let words: usize = texts.iter().map(|text| text.len()).sum();
        words + self.sprite.bytes() + self.portrait.bytes() + 8 * self.light.len() + 256
    }
}

/// The part that a kind plays. The rules ask this, and never which kind it is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Hero,
    Monster,
    Item,
    /// What a bow or a monster shoots.
    Missile,
    /// In the way, and used by walking into it.
    Fixture,
    /// Lies on the floor, and can be walked over.
    #[default]
    Scenery,
    Status,
    /// Like a status, but for good: see [`TraitSort`].
    Trait,
}

impl Role {
    /// Those that can be put on a level.
    pub const PLACEABLE: [Self; 4] = [Self::Monster, Self::Item, Self::Fixture, Self::Scenery];

    pub fn is_creature(self) -> bool {
        matches!(self, Self::Hero | Self::Monster)
    }

    /// Whether it is worn and has no body.
    pub fn is_quality(self) -> bool {
        matches!(self, Self::Status | Self::Trait)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Hero | Self::Monster | Self::Fixture)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Slot {
    #[default]
    Weapon,
    Bow,
    Armour,
    Ring,
    Lens,
    Wick,
}

impl Slot {
    /// How many can be worn at once.
    pub fn sockets(self) -> usize {
        if self == Self::Lens { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TerrainId(pub u8);

impl From<u8> for TerrainId {
    fn from(index: u8) -> Self {
        Self(index)
    }
}

impl From<TerrainId> for u8 {
    fn from(terrain: TerrainId) -> Self {
        terrain.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Terrain {
    pub name: String,
    /// Its name takes an article: "a chasm", but "deep water".
    #[serde(default)]
    pub is_countable: bool,
    pub description: String,
    /// Drawn over its texture, for ground that must be known at a glance.
    pub symbol: Option<char>,
    pub colour: Rgb,
    /// The ground at `letters` zoom, where a tile is one cell.
    pub texture: Sprite,
    /// The ground at closer zooms.
    pub sprite: Sprite,
    #[serde(default)]
    pub surface: Surface,
    /// Its colour when it is out of view, if it has one of its own.
    #[serde(default)]
    pub memory: Option<Rgb>,
    /// The colour of the light that it gives, if any.
    pub light: Option<Rgb>,
    pub walkable: bool,
    /// Whether light passes.
    pub clear: bool,
    #[serde(default)]
    pub optics: Optics,
    pub leads: Option<Stairs>,
    /// It lies over the ground, as a gas or a web does.
    pub is_cover: bool,
    /// Nothing can be laid on it.
    pub fixed: bool,
    pub peril: Peril,
    /// Whatever happens to it, it can be walked on again in the end.
    pub is_sure: bool,
}

impl Terrain {
    /// Whether missiles and gases pass: through smoke, but not through a wall of ice.
    pub fn is_airy(&self) -> bool {
        if self.is_cover {
            self.walkable
        } else {
            self.clear
        }
    }
}

/// How a terrain's colours are spread over the lit map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Surface {
    /// Its sprite, the same on each tile.
    #[default]
    Laid,
    /// Its sprite, shifted differently on each tile.
    Strewn,
    Waves,
    Clouds,
    /// It shines by its own light.
    Flames,
    /// It lies far below its neighbours.
    Pit,
}

/// Who keeps off a terrain.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Peril {
    #[default]
    None,
    /// The hero goes round it if there is a way. Monsters blunder in.
    Snare,
    /// Everyone does.
    Plain,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Stairs {
    #[default]
    Down,
    Up,
}

/// The glyphs that ground is drawn with where a tile is one cell. Nothing else may have one as
/// its symbol, so ground cannot be taken for a creature or an item.
pub const GROUND_MARKS: &str = ".,:;~-_`";
