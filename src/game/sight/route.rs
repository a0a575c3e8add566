//! The way from the hero to somewhere, as far as the hero knows it. It keeps off every known
//! hazard if it can, and otherwise off the worst.

use strum::VariantArray;

use super::chart::{Lying, Thing};
use super::state::Sight;
use crate::engine::grid::{Direction, Flood, Mask, Point, first_step};
use crate::game::content::Content;
use crate::game::data::{Catalog, Role, Stairs};

pub struct Routes<'a> {
    catalog: &'a Catalog,
    sight: &'a Sight,
    /// Known ground with nothing on it but allies and things.
    unblocked: Mask,
    /// Cells that are marked for an attack, or have something harmful lying in them.
    passing_hazards: Vec<Point>,
    /// The fixtures that exploring walks into, such as urns and a door for which there is a key.
    to_open: Vec<Point>,
}

/// What a route may cross. Each takes in those before it.
#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum Daring {
    Nothing,
    Snares,
    PassingDangers,
    /// Walls such as ice, which may have melted since they were seen.
    MeltingWalls,
}

impl<'a> Routes<'a> {
    /// Routes that also keep off things that lie burning, which only the rules can tell.
    pub fn with_rules(content: &'a Content, sight: &'a Sight) -> Self {
        let mut routes = Self::new(&content.catalog, sight);
        let scenery = sight
            .chart
            .things
            .iter()
            .filter(|thing| content.catalog[thing.kind].role == Role::Scenery);
        let harmful = scenery
            .map(|thing| thing.at)
            .filter(|&at| sight.thing_that_harms(content, at).is_some());
        routes.passing_hazards.extend(harmful);
        let opens = |thing: &&Thing| {
            content[thing.kind].is_explored && content.may_use(thing.kind, &sight.hero).is_ok()
        };
        routes.to_open = sight
            .chart
            .things
            .iter()
            .filter(opens)
            .map(|thing| thing.at)
            .collect();
        routes
    }

    pub fn new(catalog: &'a Catalog, sight: &'a Sight) -> Self {
        let mut unblocked = sight.chart.open.clone();
        let fixtures = sight.chart.things.iter().filter(|thing| thing.is_solid);
        fixtures
            .map(|thing| thing.at)
            .chain(sight.foes().map(|foe| foe.at))
            .for_each(|cell| unblocked.remove(cell));
        Self {
            catalog,
            sight,
            unblocked,
            passing_hazards: sight.threats.clone(),
            to_open: Vec::new(),
        }
    }

    /// The cells that can be stepped on with no harm that is known of.
    pub fn safe(&self) -> Mask {
        let mut safe = self.unblocked.clone();
        safe -= &self.sight.chart.snares;
        self.passing_hazards
            .iter()
            .for_each(|&cell| safe.remove(cell));
        safe
    }

    /// Ever bolder choices of ground, but for those that are no different from the one before.
    fn grounds(&self) -> impl Iterator<Item = (Daring, Mask)> {
        Daring::VARIANTS
            .iter()
            .filter_map(|&daring| Some((daring, self.ground(daring)?)))
    }

    fn ground(&self, daring: Daring) -> Option<Mask> {
        let chart = &self.sight.chart;
        let is_lasting = |&cell: &Point| {
            chart
                .terrain(cell)
                .is_some_and(|terrain| !self.catalog[terrain].is_sure)
        };
        let without = |cells: &Mask| {
            let mut ground = self.unblocked.clone();
            ground -= cells;
            ground
        };
        let passable = || without(&chart.perils.iter().filter(is_lasting).collect());
        let has_hazards = !chart.snares.is_empty() || !self.passing_hazards.is_empty();
        match daring {
            Daring::Nothing => Some(self.safe()),
            Daring::Snares => has_hazards.then(|| without(&chart.perils)),
            Daring::PassingDangers => has_hazards.then(passable),
            Daring::MeltingWalls => {
                let mut walls = chart.known.clone();
                walls -= &chart.open;
                walls -= &self.sight.visible;
                let mut ground: Mask = walls.iter().filter(|cell| !is_lasting(cell)).collect();
                (!ground.is_empty()).then(|| {
                    ground |= &passable();
                    ground
                })
            }
        }
    }

    /// The first step to the nearest of `goals`, which need not be free themselves.
    pub fn towards(&self, goals: &Mask) -> Option<Direction> {
        self.grounds()
            .find_map(|(_, ground)| self.step(&ground, goals))
    }

    /// The same, but through the unknown too: each step shows the next.
    pub fn hopefully_towards(&self, goals: &Mask) -> Option<Direction> {
        self.towards(goals).or_else(|| {
            let mut ground = Mask::covering(self.sight.chart.area());
            ground -= &self.sight.chart.known;
            ground |= &self.safe();
            self.step(&ground, goals)
        })
    }

    /// The first step to the loot that is worth a walk, or else to the edge of what is known.
    pub fn exploring(&self) -> Option<Direction> {
        let (chart, here) = (&self.sight.chart, self.sight.hero.at);
        let is_loot = |thing: &&Thing| {
            thing.lying == Lying::Loose
                && self.catalog[thing.kind].role == Role::Item
                && self.sight.has_room_for(self.catalog, thing.kind)
        };
        // Without the stairs, even a cloud or an ice wall that was seen long ago is worth another look.
        let seeks_stairs = self.stairs(Stairs::Down).is_empty();
        let wanted: [Mask; 2] = [
            chart
                .things
                .iter()
                .filter(is_loot)
                .map(|thing| thing.at)
                .collect(),
            if seeks_stairs {
                chart.edge()
            } else {
                chart.frontier()
            },
        ];
        // What lies behind a trap or a pool is worth the trouble only if the stairs may be there.
        let is_pointless = |&cell: &Point| {
            chart
                .terrain(cell)
                .is_some_and(|terrain| !self.catalog[terrain].is_cover)
        };
        self.grounds().find_map(|(daring, ground)| {
            let mut reachable = Flood::from_point(&ground, here).reach(usize::MAX);
            let beside = reachable.grown();
            reachable.remove(here);
            let to_open = || {
                self.to_open
                    .iter()
                    .copied()
                    .filter(|&cell| beside.contains(cell))
            };
            let [mut loot, mut unknown] = wanted.clone();
            if daring != Daring::Nothing {
                let pointless = chart.snares.iter().filter(is_pointless).collect();
                // Ice may never let the hero stop on what lies there.
                loot -= &pointless;
                if !seeks_stairs {
                    unknown -= &pointless;
                }
            }
            loot &= &reachable;
            unknown &= &reachable;
            to_open().for_each(|cell| loot.insert(cell));
            self.step(
                &ground,
                &[loot, unknown]
                    .into_iter()
                    .find(|goals| !goals.is_empty())?,
            )
        })
    }

    pub fn stairs(&self, way: Stairs) -> Mask {
        let chart = &self.sight.chart;
        chart
            .open
            .iter()
            .filter(|&cell| {
                chart
                    .terrain(cell)
                    .is_some_and(|terrain| self.catalog[terrain].leads == Some(way))
            })
            .collect()
    }

    fn step(&self, ground: &Mask, goals: &Mask) -> Option<Direction> {
        first_step(
            ground,
            self.sight.hero.at,
            goals.clone(),
            Mask::LIMIT.cells(),
        )
    }
}
