//! Puts monsters, items and fixtures on a level that has been dug.

use super::camps::{Camps, SPREAD};
use super::extras::Extras;
use super::vaults::Site;
use crate::engine::dice::Dice;
use crate::engine::entity::KindId;
use crate::engine::grid::{Flood, Mask, Point, field_of_view};
use crate::game::data::{
    Definitions, Figure, Goal, Group, Level, Loot, Placement, Role, Slot, Storey, TraitSort, Vault,
};

/// No monster starts within this walk of the hero, or in line of sight within as many steps.
pub const QUIET_STEPS: usize = 14;
/// The chance, in percent, that a monster starts awake.
const AWAKE: i32 = 35;

type Table = Vec<(KindId, i32)>;

/// Whatever is outside the vaults goes on `firm` ground, and not on `kept`.
#[derive(Default)]
pub struct Ground {
    pub firm: Mask,
    pub kept: Mask,
    /// Where the way on is, unless it is in a lair.
    pub end: Option<Point>,
}

/// What a level draws on.
pub struct Stock<'a> {
    pub storey: Storey<'a>,
    pub loot: Loot,
    /// The monsters that the run does not have.
    pub absent: &'a [KindId],
    pub extras: &'a Extras,
}

/// The cells that are too near the start for a monster.
pub fn quiet(floor: &Mask, clear: &Mask, start: Point) -> Mask {
    let mut quiet = Flood::from_point(floor, start).reach(QUIET_STEPS);
    quiet |= &field_of_view(clear, start, QUIET_STEPS as i32);
    quiet
}

pub fn populate(
    content: &Definitions,
    level: &Level,
    Stock {
        storey,
        loot,
        absent,
        extras,
    }: Stock,
    Ground { firm, kept, end }: &Ground,
    sites: &[Site],
    camps: &Camps,
    dice: &mut Dice,
) -> Vec<Placement> {
    let (region, depth) = (storey.region, storey.tier);
    let clear: Mask = level
        .ground
        .iter()
        .filter(|&(_, &terrain)| content.catalog[terrain].clear)
        .map(|(cell, _)| cell)
        .collect();
    let quiet = quiet(firm, &clear, level.start);
    let mut free = firm.clone();
    free -= kept;
    free &= &clear;
    let anywhere: Vec<_> = free.iter().collect();
    let table = |weights: &mut dyn Iterator<Item = (KindId, i32)>| -> Table {
        weights
            .filter(|&(kind, weight)| weight > 0 && content[kind].from_depth <= depth)
            .collect()
    };
    let mut placer = Placer {
        monsters: table(
            &mut region
                .monsters
                .iter()
                .copied()
                .filter(|(kind, _)| !absent.contains(kind)),
        ),
        loot: table(&mut loot.found.into_iter().chain(region.items.iter().copied())),
        treasure: loot.treasure,
        storey,
        content,
        level,
        quiet,
        free,
        dice,
        spawns: Vec::new(),
    };
    if let (Some(Goal::Light(kind) | Goal::Kill(kind)), Some(at)) = (level.goal, *end) {
        placer.add(Placement::alone(kind, at));
    }
    for (site, offer) in sites.iter().zip(1..) {
        placer.fill(site, offer, end.is_none() && offer == 1);
        site.vault
            .outside
            .iter()
            .for_each(|&kind| _ = placer.place(kind, &anywhere, false));
    }
    for &(kind, at) in &camps.lessons {
        placer.place_near(kind, at, SPREAD, true);
    }
    for (&(group, at), band) in camps.groups.iter().zip(1..) {
        placer.place_group(group, at, band, extras.champion_odds);
    }
    for &kind in &extras.things {
        placer.place(kind, &anywhere, false);
    }
    for &(kind, count) in &region.always {
        (0..count).for_each(|_| _ = placer.place(kind, &anywhere, false));
    }
    for _ in 0..region.between(region.crowd, depth) {
        placer.place_band(&anywhere);
    }
    for _ in 0..placer.dice.between(region.loot[0], region.loot[1]) {
        placer
            .dice
            .weighted(&placer.loot)
            .and_then(|kind| placer.place(kind, &anywhere, false));
    }
    placer.spawns
}

struct Placer<'a> {
    content: &'a Definitions,
    level: &'a Level,
    storey: Storey<'a>,
    dice: &'a mut Dice,
    monsters: Table,
    loot: Table,
    treasure: Table,
    quiet: Mask,
    /// Firm floor that has nothing on it yet.
    free: Mask,
    spawns: Vec<Placement>,
}

impl Placer<'_> {
    fn add(&mut self, mut placement: Placement) {
        let (content, kind) = (self.content, placement.kind);
        if content.catalog[kind].slot.is_some()
            && self.dice.percent(self.storey.region.odds.item_trait)
        {
            placement.bears = self
                .dice
                .weighted(&content.traits_for(kind, self.storey.tier));
        }
        self.free.remove(placement.at);
        self.spawns.push(placement);
    }

    fn place_group(&mut self, group: &Group, middle: Point, band: i32, champion_odds: i32) {
        let first = self.spawns.len();
        for &kind in &group.members {
            self.place_near(kind, middle, SPREAD, group.is_awake);
        }
        self.spawns[first..]
            .iter_mut()
            .for_each(|member| member.band = band);
        if self.dice.percent(champion_odds)
            && let Some(leader) = self.spawns.get_mut(first)
        {
            let figure = Figure {
                kind: leader.kind,
                vars: self.content[leader.kind].vars.clone(),
                ..Figure::default()
            };
            let mut table = self
                .content
                .trait_table(TraitSort::Champion, self.storey.tier);
            table.retain(|&(kind, _)| {
                self.content[kind]
                    .needs
                    .iter()
                    .all(|need| need.holds(&figure, None))
            });
            leader.bears = self.dice.weighted(&table);
        }
        for &kind in &group.props {
            self.place_near(kind, middle, SPREAD + 1, false);
        }
    }

    /// Puts one of `kind` within so many steps of a cell, or a little further if there is no room.
    fn place_near(&mut self, kind: KindId, middle: Point, steps: usize, awake: bool) {
        let (catalog, habitat) = (&self.content.catalog, &self.content[kind].habitat);
        let ground = &self.level.ground;
        let around = Mask::covering(ground.area()).near(middle, steps as i32 + 3);
        let open: Mask = around
            .iter()
            .filter(|&cell| catalog[ground[cell]].walkable)
            .collect();
        for steps in [steps, steps + 2] {
            let near = Flood::from_point(&open, middle).reach(steps);
            let cells: Vec<_> = near
                .iter()
                .filter(|&cell| habitat.is_empty() || habitat.contains(&ground[cell]))
                .collect();
            if self.place(kind, &cells, awake).is_some() {
                return;
            }
        }
    }

    /// A vault that is near the start loses its monsters, unless it is the lair. A tomb keeps its own.
    fn fill(&mut self, site: &Site, offer: i32, is_lair: bool) {
        for (at, letter) in site.cells() {
            let meaning = &site.vault.legend.0[&letter];
            if let (Vault::FALLEN, Some(fallen), Some(haunting)) =
                (letter, site.fallen, &self.storey.region.fallen)
            {
                let is_lens = |&kind: &KindId| self.content.catalog[kind].slot == Some(Slot::Lens);
                let mut lenses = [fallen].into_iter().chain(&haunting.stories);
                let bears =
                    lenses.find_map(|fallen| self.content.item(&fallen.lens).filter(is_lens));
                self.add(Placement {
                    bears,
                    ..Placement::alone(haunting.kind, at)
                });
            }
            let drawn = match letter {
                Vault::MONSTER => self
                    .dice
                    .weighted(&self.monsters)
                    .filter(|&kind| self.content[kind].habitat.is_empty()),
                Vault::LOOT => self.dice.weighted(&self.loot),
                Vault::TREASURE => self.dice.weighted(&self.treasure),
                _ => None,
            };
            self.treasure.retain(|&(kind, _)| Some(kind) != drawn);
            for kind in meaning.kinds.iter().copied().chain(drawn) {
                let role = self.content.catalog[kind].role;
                let is_offer =
                    role == Role::Item && (meaning.is_offer || letter == Vault::TREASURE);
                if role != Role::Monster || is_lair || !self.quiet.contains(at) {
                    self.add(Placement {
                        offer: if is_offer { offer } else { 0 },
                        awake: meaning.is_awake,
                        ..Placement::alone(kind, at)
                    });
                }
            }
        }
    }

    /// Places a monster, and those that are generated beside it.
    fn place_band(&mut self, anywhere: &[Point]) -> Option<()> {
        let leader = self.dice.weighted(&self.monsters)?;
        let awake = self.dice.percent(AWAKE);
        let habitat = &self.content[leader].habitat;
        let at = if habitat.is_empty() {
            self.place(leader, anywhere, awake)?
        } else {
            let is_vacant = |cell| {
                !self.quiet.contains(cell) && self.spawns.iter().all(|spawn| spawn.at != cell)
            };
            let homes: Vec<_> = self
                .level
                .ground
                .iter()
                .filter(|&(cell, terrain)| habitat.contains(terrain) && is_vacant(cell))
                .map(|(cell, _)| cell)
                .collect();
            let at = self.dice.pick(&homes)?;
            self.add(Placement {
                awake,
                ..Placement::alone(leader, at)
            });
            at
        };
        for &kind in &self.content[leader].company {
            let near: Vec<_> = Flood::from_point(&self.free, at).reach(2).iter().collect();
            self.place(kind, &near, awake);
        }
        Some(())
    }

    /// Puts one of `kind` on one of `cells`, if any suits it.
    fn place(&mut self, kind: KindId, cells: &[Point], awake: bool) -> Option<Point> {
        let (role, free, quiet) = (self.content.catalog[kind].role, &self.free, &self.quiet);
        let suits = |&cell: &Point| {
            free.contains(cell)
                && match role {
                    Role::Monster => !quiet.contains(cell),
                    // With free floor all round, it cannot block a way.
                    Role::Fixture => cell.neighbours().all(|next| free.contains(next)),
                    _ => true,
                }
        };
        // A few random tries nearly always find a cell. The full scan is for a crowded level.
        let thrown = (0..30).filter_map(|_| self.dice.pick(cells)).find(suits);
        let at = thrown.or_else(|| cells.iter().copied().find(suits))?;
        self.add(Placement {
            awake,
            ..Placement::alone(kind, at)
        });
        Some(at)
    }
}
