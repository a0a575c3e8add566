//! Chooses a level's vaults and their places, and builds them.

use super::SIZE;
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point};
use crate::game::data::{Definitions, Level, Region, Vault};

/// Cells kept clear between vaults and at the level's edge, so that a tunnel can always get round.
const MARGIN: i32 = 3;
const TRIES: usize = 12;

pub struct Site<'a> {
    pub vault: &'a Vault,
    pub corner: Point,
}

/// A lair comes first.
pub fn choose<'a>(content: &'a Definitions, depth: u8, dice: &mut Dice) -> Vec<Site<'a>> {
    let (region, depth) = (content.region(depth), i32::from(depth));
    let suits =
        |vault: &&Vault| vault.weight > 0 && (vault.depths[0]..=vault.depths[1]).contains(&depth);
    let mut choices: Vec<_> = content
        .vaults
        .iter()
        .filter(suits)
        .map(|vault| (vault, vault.weight))
        .collect();
    let mut wanted = Vec::new();
    if let Some(lair) = region.lair
        && depth == region.depths[1]
    {
        wanted.push(&content.vaults[lair]);
    }
    for _ in wanted.len() as i32..dice.between(region.vaults[0], region.vaults[1]) {
        let Some(vault) = dice.weighted(&choices) else {
            break;
        };
        choices.retain(|(choice, _)| choice.key != vault.key);
        wanted.push(vault);
    }
    let (space, mut sites) = (SIZE.area().inset(MARGIN, MARGIN), Vec::<Site>::new());
    for vault in wanted {
        let size = vault.letters.size();
        let mut places = (0..TRIES).map(|_| {
            Point::new(
                dice.between(space.x, space.right() - size.width),
                dice.between(space.y, space.bottom() - size.height),
            )
        });
        let is_free = |&corner: &Point| {
            sites.iter().all(|site| {
                site.area()
                    .inset(-MARGIN, -MARGIN)
                    .overlap(Area::at(corner, size))
                    .is_empty()
            })
        };
        sites.extend(places.find(is_free).map(|corner| Site { vault, corner }));
    }
    sites
}

impl Site<'_> {
    pub fn area(&self) -> Area {
        Area::at(self.corner, self.vault.letters.size())
    }

    /// Its cells on the level, each with its letter.
    pub fn cells(&self) -> impl Iterator<Item = (Point, char)> {
        self.vault
            .letters
            .iter()
            .filter(|&(_, &letter)| letter != Vault::BLANK)
            .map(|(at, &letter)| (self.corner + at, letter))
    }

    pub fn footprint(&self) -> Mask {
        self.cells().map(|(cell, _)| cell).collect()
    }

    /// The cell outside each entrance.
    pub fn doorsteps(&self) -> impl Iterator<Item = Point> {
        self.vault
            .entrances
            .iter()
            .map(|&(at, way)| self.corner + at + way)
    }

    pub fn build(&self, region: &Region, level: &mut Level) {
        for (cell, letter) in self.cells() {
            let meaning = &self.vault.legend.0[&letter];
            level.ground[cell] = meaning.ground.unwrap_or(if letter == Vault::WALL {
                region.wall
            } else {
                region.floor
            });
            level
                .cover
                .extend(meaning.cover.map(|cover| (cell.pack(), cover)));
        }
    }
}
