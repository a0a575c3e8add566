//! What is lit and what the hero sees. The rules know only dark, dim and bright: colour is the view's.

use super::dungeon::Dungeon;
use super::work::Work;
use crate::engine::entity::{EntityId, KindId};
use crate::engine::grid::{Flood, Mask, Point, field_of_view};
use crate::game::data::{
    GROUND_GLOW, Glow, Light, MOST_GLOW, Obstacles, Pattern, Place, Role, Slot, Surroundings as _,
    seen_from, shine, var, with_walls,
};

/// A light, with the cells that it reaches. They are worked out again only when it changes.
pub struct Lamp {
    id: EntityId,
    glow: Glow,
    /// The cells that it lights, its beam's included.
    cells: Mask,
    beam: Option<Box<Mask>>,
}

impl Lamp {
    fn light_at(&self, cell: Point) -> Light {
        if !self.cells.contains(cell) {
            Light::Dark
        } else if self.beam.as_ref().is_some_and(|beam| beam.contains(cell)) {
            Light::Bright
        } else {
            self.glow.strength(cell)
        }
    }
}

impl Dungeon<'_> {
    pub fn sightline(&self) -> &Mask {
        &self.world.survey.sightline
    }

    /// The cells where something casts a shadow.
    pub fn bulky(&self) -> &Mask {
        &self.world.survey.bulky
    }

    pub fn light_at(&self, cell: Point) -> Light {
        self.light_without(EntityId::default(), cell)
    }

    /// The light on a cell from all but one source.
    pub fn light_without(&self, source: EntityId, cell: Point) -> Light {
        let survey = &self.world.survey;
        self.count(Work::Scan(survey.lamps.len()));
        let ground = if survey.aglow.contains(cell) {
            Light::Dim
        } else {
            Light::Dark
        };
        let lamps = survey.lamps.iter().filter(|lamp| lamp.id != source);
        survey.media.alter(
            cell,
            lamps
                .map(|lamp| lamp.light_at(cell))
                .fold(ground, Light::max),
        )
    }

    pub fn light_from(&self, source: EntityId, cell: Point) -> Light {
        let light = self
            .lamp_of(source)
            .map_or(Light::Dark, |lamp| lamp.light_at(cell));
        self.world.survey.media.alter(cell, light)
    }

    /// Steps that the hero sees into the dark.
    fn dark_sight(&self) -> i32 {
        self.get(self.hero(), var::DARK_SIGHT).clamp(1, MOST_GLOW)
    }

    /// The hero sees every lit cell in line of sight, however far, and a little way into the dark.
    pub fn hero_sees(&self, cell: Point) -> bool {
        self.sightline().contains(cell)
            && (self.position(self.hero()).within(self.dark_sight(), cell)
                || self.light_at(cell) > Light::Dark)
    }

    /// Whether a monster has the hero in view now.
    pub fn can_see_hero(&self, id: EntityId) -> bool {
        let at = self.position(id);
        let range = || {
            let stealth = self.total(self.hero(), var::STEALTH);
            self.content.sight_range(
                self.kind(id),
                self.awareness(id),
                self.hero_seen_from(),
                stealth,
            )
        };
        self.sightline().contains(at)
            && range().is_some_and(|range| at.steps_to(self.position(self.hero())) <= range)
    }

    pub fn hero_perceives(&self, id: EntityId) -> bool {
        self.hero_sees(self.position(id)) && !self.is_concealed(self.bearer(id))
    }

    /// Whether a monster cannot be made out even where its cell is seen.
    pub fn is_concealed(&self, id: EntityId) -> bool {
        let at = self.position(id);
        let lurks = || self.total(id, var::VEIL) > 0 && self.position(self.hero()).steps_to(at) > 1;
        let is_faint = || self.get(id, var::FAINT) > self.light_at(at) as i32;
        self.role(id) == Role::Monster
            && (lurks() || is_faint())
            && self.get(id, var::ALLY) <= 0
            && self.total(self.hero(), var::INSIGHT) <= 0
    }

    /// All the cells that the hero sees, with the walls round them.
    pub fn visible(&self) -> Mask {
        let mut lit = self.world.survey.aglow.clone();
        self.lamps_in_view().for_each(|lamp| lit |= &lamp.cells);
        lit &= self.sightline();
        let mut visible = with_walls(&lit, self.clear(), self.sightline());
        visible |= &self
            .sightline()
            .near(self.position(self.hero()), self.dark_sight());
        visible
    }

    /// The lights that reach a cell in the hero's line of sight. Each cell of a beam is one.
    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.lamps_in_view().flat_map(|lamp| {
            let kind = self.tint(lamp.id);
            let beam = lamp
                .beam
                .iter()
                .flat_map(|beam| beam.iter())
                .filter(|&cell| self.sightline().contains(cell));
            std::iter::once(Glow { kind, ..lamp.glow })
                .chain(beam.map(move |at| Glow::new(at, 0, kind)))
        })
    }

    /// Every light, oldest first: what gives it, and where.
    pub fn lights(&self) -> impl Iterator<Item = (EntityId, Point)> {
        self.world
            .survey
            .lamps
            .iter()
            .map(|lamp| (lamp.id, lamp.glow.at))
    }

    pub fn shone_by(&self, id: EntityId) -> Mask {
        self.lamp_of(id).map_or_default(|lamp| lamp.cells.clone())
    }

    pub fn beam_of(&self, id: EntityId) -> Mask {
        self.lamp_of(id)
            .and_then(|lamp| lamp.beam.as_deref().cloned())
            .unwrap_or_default()
    }

    pub fn obstacles(&self) -> Obstacles<'_> {
        let fixtures = self
            .on_floor()
            .filter(|&(id, _)| self.role(id) == Role::Fixture && !self.is_doomed(id));
        self.obstacles_with(
            fixtures
                .map(|(id, at)| (at, self.get(id, var::TURNS)))
                .collect(),
        )
    }

    /// Steps from which the hero can be seen this turn.
    pub fn hero_seen_from(&self) -> i32 {
        let hero = self.hero();
        let is_lit = self.light_without(hero, self.position(hero)) > Light::Dark;
        seen_from(self.get(hero, var::BEACON), is_lit, |var| {
            self.total(hero, var)
        })
    }

    pub fn look_around(&mut self) {
        self.count(Work::Level);
        self.world.survey.sightline =
            field_of_view(self.clear(), self.position(self.hero()), Mask::LIMIT.width);
    }

    /// Brings an entity's light up to date with its place, its `glow` and its `beam`.
    pub fn relight(&mut self, id: EntityId) {
        self.put_out(id);
        let radius = self.get(id, var::GLOW).min(MOST_GLOW);
        if radius <= 0 || matches!(self.place(id), Place::Carried(_)) {
            return;
        }
        self.count(Work::Area);
        let at = self.position(id);
        let mut cells = if id == self.hero() && self.bulky().near(at, radius).is_empty() {
            // The same as `shine`, but the hero's field of view is already known.
            let mut cells = self.sightline().near(at, radius);
            cells &= self.clear();
            cells.insert(at);
            cells
        } else {
            shine(self.clear(), self.bulky(), at, radius)
        };
        let length = self.total(id, var::BEAM).min(Mask::LIMIT.width);
        let beam = (length > 0).then(|| {
            self.count(Work::Level);
            Box::new(Pattern::Ray(length).cells(at, at + self.facing(id), &self.obstacles()))
        });
        beam.iter().for_each(|beam| cells |= beam);
        self.world.survey.media.spread(&mut cells);
        let glow = Glow {
            is_hard: self.get(id, var::GLARE) > 0,
            ..Glow::new(at, radius, self.kind(id))
        };
        let index = self
            .world
            .survey
            .lamps
            .partition_point(|lamp| self.serial(lamp.id) < self.serial(id));
        self.world.survey.lamps.insert(
            index,
            Lamp {
                id,
                glow,
                cells,
                beam,
            },
        );
    }

    /// Brings up to date the light that changes of ground and fixtures may have altered. It is
    /// done once after an event, however many cells that changed.
    pub fn refresh_light(&mut self) {
        if !self.world.survey.stale.is_empty() {
            self.relight_stale();
        }
    }

    /// Kept apart, as the test above is made after every event and this has a large stack frame.
    #[inline(never)]
    fn relight_stale(&mut self) {
        let stale = std::mem::take(&mut self.world.survey.stale);
        if stale.overlaps(&self.sightline().grown()) || self.sightline().is_empty() {
            self.look_around();
        }
        let survey = &mut self.world.survey;
        survey.aglow =
            Flood::new(&survey.clear, survey.glowing.clone()).reach(GROUND_GLOW as usize);
        let beyond = 1 + survey.media.furthest();
        let near = survey.lamps.iter().filter(|lamp| {
            lamp.beam.is_some()
                || !stale
                    .near(lamp.glow.at, lamp.glow.radius + beyond)
                    .is_empty()
        });
        for id in near.map(|lamp| lamp.id).collect::<Vec<_>>() {
            self.relight(id);
        }
    }

    pub fn put_out(&mut self, id: EntityId) {
        self.count(Work::Scan(self.world.survey.lamps.len()));
        self.world.survey.lamps.retain(|lamp| lamp.id != id);
    }

    fn lamp_of(&self, id: EntityId) -> Option<&Lamp> {
        self.world.survey.lamps.iter().find(|lamp| lamp.id == id)
    }

    fn lamps_in_view(&self) -> impl Iterator<Item = &Lamp> {
        self.world
            .survey
            .lamps
            .iter()
            .filter(|lamp| lamp.cells.overlaps(self.sightline()))
    }

    /// The kind whose colours a light has: its lens's, or its own.
    fn tint(&self, id: EntityId) -> KindId {
        let id = if Some(self.kind(id)) == self.content.lantern {
            self.hero()
        } else {
            id
        };
        let mut worn = self.worn(id).map(|thing| self.kind(thing));
        worn.find(|&kind| self.content.catalog[kind].slot == Some(Slot::Lens))
            .unwrap_or(self.seeming(id))
    }
}
