//! The light on a cell as far as the hero can tell, and what another setting of the shutter would do.

use super::aim::shot;
use super::state::Sight;
use crate::engine::grid::{Direction, Flood, Mask, Point};
use crate::game::content::Content;
use crate::game::data::{
    Blow, Catalog, Command, Element, Figure, GROUND_GLOW, Glow, Light, Media, Shutter, var,
};
use crate::game::mechanics::Rule;

/// A light, and the cells that it reaches.
pub struct Pool {
    glow: Glow,
    pub cells: Mask,
    media: Media,
}

impl Pool {
    pub fn light_at(&self, cell: Point) -> Light {
        if self.cells.contains(cell) {
            self.media.alter(cell, self.glow.strength(cell))
        } else {
            Light::Dark
        }
    }
}

/// How a fight would stand with the shutter at one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The hero's blow at the foe, and the foe's at the hero.
    pub dealt: Blow,
    pub taken: Blow,
    /// Whether it would do nothing in that light, as a statue does.
    pub is_still: bool,
    /// The foe's shot, if it has one and would know where to aim.
    pub shot: Option<Blow>,
    /// Whether it would blind that foe, and how many it would blind of those in view.
    pub is_startled: bool,
    pub startled: usize,
    /// What that would add to the dark's notice.
    pub notice: i32,
}

impl Sight {
    /// Whether the lantern is out of the hero's hand.
    pub fn is_parted(&self) -> bool {
        self.hero.get(var::PARTED) > 0
    }

    /// Whether the hero's eyes have adapted to the dark.
    pub fn is_adapted(&self) -> bool {
        self.hero.get(var::DARK_SIGHT) > 0
    }

    /// The light of the lantern in the hero's hand, if it gives any.
    pub fn own_glow(&self) -> Option<Glow> {
        Glow::held_at(self.hero.at, &self.glows).filter(|_| self.hero.get(var::GLOW) > 0)
    }

    fn pool(&self, glow: Glow) -> Pool {
        Pool {
            glow,
            cells: self.chart.shine(glow),
            media: self.chart.media.clone(),
        }
    }

    /// The light that the lantern would give if it lay at `cell`.
    pub fn pool_at(&self, content: &Content, at: Point) -> Option<Pool> {
        let lantern = content.rule_of(self.hero.kind, Rule::as_lantern)?;
        Some(self.pool(Glow {
            at,
            radius: lantern.pool_radius(|var| self.hero.get(var)),
            kind: self.hero.kind,
            is_hard: true,
        }))
    }

    /// Where to throw the lantern so as to stand just outside its light, with that light between the
    /// hero and foes at these cells. With no foes, it is the way that the hero faces.
    pub fn best_toss(&self, content: &Content, foes: &[Point]) -> Option<Point> {
        let here = self.hero.at;
        let reach = self.pool_at(content, here)?.glow.radius + 1;
        let ahead = [here + Direction::North.turned(self.hero.get(var::FACING))];
        let foes = if foes.is_empty() { &ahead } else { foes };
        let is_dry = |cell| {
            let terrain = self.chart.terrain(cell);
            terrain.is_some_and(|terrain| {
                content.ground(terrain).element != Some(Element::Water)
                    && content.catalog[terrain].is_sure
            })
        };
        let worth = |at: Point| {
            let pool = self.pool_at(content, at)?.cells;
            let edge = here
                .neighbours()
                .filter(|&near| pool.contains(near))
                .count() as i32;
            let from_foes: i32 = foes
                .iter()
                .map(|&foe| {
                    if foe.steps_to(here) == 1 {
                        20 * i32::from(!pool.contains(foe))
                    } else {
                        foe.steps_to(at)
                    }
                })
                .sum();
            (edge > 0 && !pool.contains(here))
                .then_some((edge - 2 * from_foes, -at.distance_squared(foes[0])))
        };
        let near = self.chart.open.near(here, reach);
        let landings = near
            .iter()
            .filter(|&at| at.steps_to(here) > 1 && is_dry(at) && self.landing(at) == at);
        let best = landings
            .filter_map(|at| Some((worth(at)?, at.pack())))
            .max()?;
        Some(Point::unpack(best.1))
    }

    /// Every light but the lantern in the hero's hand, that could reach within so many steps of a cell.
    fn other_pools(&self, near: Point, steps: i32) -> impl Iterator<Item = Pool> {
        let own = self.own_glow();
        let is_own = move |glow: Glow| {
            own.is_some_and(|own| glow == own || glow.radius == 0 && glow.kind == own.kind)
        };
        let glows = self.glows.iter().copied();
        let steps = steps + self.chart.media.furthest();
        let others = glows
            .filter(move |&glow| glow.at.steps_to(near) <= glow.radius + steps && !is_own(glow));
        others.map(|glow| self.pool(glow))
    }

    /// The cells that glowing ground lights, within so many steps of a cell.
    fn aglow(&self, catalog: &Catalog, near: Point, steps: i32) -> Mask {
        let glows = |&cell: &Point| {
            self.chart
                .terrain(cell)
                .is_some_and(|terrain| catalog[terrain].light.is_some())
        };
        let sources: Mask = self
            .chart
            .known
            .near(near, steps + GROUND_GLOW + 1)
            .iter()
            .filter(glows)
            .collect();
        if sources.is_empty() {
            return sources;
        }
        Flood::new(&self.chart.maybe_clear, sources).reach(GROUND_GLOW as usize)
    }

    /// The light on a cell from all but the lantern in the hero's hand.
    pub fn other_light_at(&self, catalog: &Catalog, cell: Point) -> Light {
        let lamps = self.other_pools(cell, 0).map(|pool| pool.light_at(cell));
        match lamps.max() {
            Some(light @ (Light::Dim | Light::Bright)) => light,
            _ if self.aglow(catalog, cell, 0).contains(cell) => {
                self.chart.media.alter(cell, Light::Dim)
            }
            _ => Light::Dark,
        }
    }

    /// The cells near the hero that would still be lit with the shutter shut.
    pub fn otherwise_lit(&self, catalog: &Catalog, steps: i32) -> Mask {
        let mut lit = self.aglow(catalog, self.hero.at, steps);
        self.other_pools(self.hero.at, steps)
            .for_each(|pool| lit |= &pool.cells);
        lit
    }

    /// Whether a step would take the hero from the dark into the light, with the lantern out of hand.
    pub fn breaks_cover(&self, catalog: &Catalog, way: Direction) -> bool {
        let to = self.cell_after(Command::Move(way));
        self.is_parted() && !self.hero.is_lit() && self.other_light_at(catalog, to) > Light::Dark
    }

    /// Whether a foe in view can see the hero, or would if it were awake.
    pub fn is_seen_by(&self, content: &Content, foe: &Figure) -> bool {
        let stealth = self.hero.get(var::STEALTH);
        let range = foe
            .awareness()
            .and_then(|mind| content.sight_range(foe.kind, mind, self.seen_from, stealth));
        range.is_some_and(|range| foe.at.steps_to(self.hero.at) <= range)
    }

    /// A foe as it would be once it had come up beside the hero.
    pub fn at_close_quarters(&self, catalog: &Catalog, foe: &Figure) -> Figure {
        let here = self.hero.at;
        let beside = here
            .neighbours()
            .filter(|&cell| self.chart.open.contains(cell));
        match beside.min_by_key(|cell| cell.distance_squared(foe.at)) {
            Some(at) if foe.at.steps_to(here) > 1 && foe.get(var::GLOW) <= 0 => Figure {
                at,
                light: self.other_light_at(catalog, at),
                ..foe.clone()
            },
            _ => foe.clone(),
        }
    }

    /// How things would stand against `foe` if the shutter were moved now. There is none while the
    /// lantern is out of hand.
    pub fn forecast(&self, content: &Content, foe: &Figure, setting: Shutter) -> Option<Forecast> {
        let lantern = content.rule_of(self.hero.kind, Rule::as_lantern)?;
        if self.is_parted() {
            return None;
        }
        let (catalog, get) = (&*content.catalog, |var| self.hero.get(var));
        let is_burning = get(var::OIL) > 0 && get(var::DOUSED) <= 0;
        let flame = if is_burning { setting } else { Shutter::Shut };
        let radius = lantern.radius_at(flame, get(var::REACH));
        let own = (radius > 0).then(|| {
            self.pool(Glow {
                at: self.hero.at,
                radius,
                kind: self.hero.kind,
                is_hard: false,
            })
        });
        let own_light = |cell| own.as_ref().map_or(Light::Dark, |own| own.light_at(cell));
        let rule = content.rule_of(self.hero.kind, Rule::as_startles);
        let status = rule.map(|rule| rule.status);
        let is_startled = |foe: &Figure| {
            flame == Shutter::Open
                && self.shutter() != Shutter::Open
                && self.is_adapted()
                && own_light(foe.at) == Light::Bright
                && self.other_light_at(catalog, foe.at) == Light::Dark
                && status.is_some_and(|status| content.can_be_startled(foe, status))
        };
        let relit = |figure: &Figure| Figure {
            light: own_light(figure.at).max(self.other_light_at(catalog, figure.at)),
            ..figure.clone()
        };
        let (mut hero, mut target) = (relit(&self.hero), relit(foe));
        hero.vars = hero.vars.with(var::GLOW, |_| radius);
        if let Some(status) = status.filter(|_| is_startled(foe)) {
            target.put_on(status, &content[status].vars);
        }

        let startled = self.foes().filter(|foe| is_startled(foe)).count();
        let notice = rule.map_or(0, |rule| rule.notice * startled as i32);
        Some(Forecast {
            dealt: Blow::strike(content, &hero, &target),
            taken: Blow::strike(content, &target, &hero),
            is_startled: is_startled(foe),
            is_still: content.is_kept_still(&target),
            shot: shot(content, foe, &hero).filter(|_| hero.is_lit() || self.hero.is_lit()),
            startled,
            notice: notice.min(get(var::MAX_NOTICE)),
        })
    }
}
