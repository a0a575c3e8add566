//! Takes the hero from level to level. One that is left is parked, with everything on it, and time
//! stands still there.

use super::snapshot::digest;
use crate::engine::entity::{EntityId, KindId};
use crate::engine::grid::Point;
use crate::game::data::{
    Awareness, EventKind, Fate, Goal, Place, Role, Stairs, Topic, TraitSort, var,
};
use crate::game::generate;
use crate::game::world::{Dungeon, Parked, Passage};

/// Allies within this many steps go up and down stairs with the hero.
const ESCORT: i32 = 8;

/// Where those who are between levels stand, so as to be in nothing's way.
const NOWHERE: Place = Place::Floor(Point::new(-1, -1));

impl Dungeon<'_> {
    /// Carries out a pending change of level, and says whether there was one.
    pub(super) fn end_passage(&mut self) -> bool {
        let Some(passage) = self.world.passage.take() else {
            return false;
        };
        if self.fate() != Fate::Playing {
            return false;
        }
        let is_back = passage == Passage::Fall && self.level().is_bottom;
        if passage == Passage::Fall {
            self.publish(self.hero(), EventKind::Fell { is_back });
        }
        if is_back {
            self.land(self.hero(), self.level().start);
        } else if let Passage::Stairs(way) = passage {
            self.climb(way, true);
        } else {
            self.pay_for_fall();
            self.climb(Stairs::Down, false);
            // So that a region cannot be fallen through.
            self.world.state.level.is_bottom |= !self.level().is_drawn;
        }
        true
    }

    /// So that a chasm is no short cut, whatever the armour: a third of what health is left, and all
    /// of the dark's notice.
    fn pay_for_fall(&mut self) {
        let hero = self.hero();
        self.add(hero, var::HEALTH, -self.get(hero, var::HEALTH) / 3);
        let full = self.get(hero, var::MAX_NOTICE);
        if full > 0 {
            self.set(hero, var::NOTICE, full);
        }
    }

    /// Whether a monster is close enough on the hero's heels to take the stairs after them.
    fn is_at_heels(&self, id: EntityId) -> bool {
        self.role(id) == Role::Monster
            && self.awareness(id) == Awareness::Hunting
            && self.position(id).steps_to(self.position(self.hero())) <= 1
            && self.total(id, var::HEAVY) <= 0
            && self.content[self.kind(id)].habitat.is_empty()
            && self.listens(id, Topic::Step)
    }

    pub(in crate::game) fn climb(&mut self, way: Stairs, may_be_followed: bool) {
        let here = self.position(self.hero());
        let escort: Vec<_> = self
            .on_floor()
            .filter(|&(id, at)| {
                self.is_ally(id) && at.steps_to(here) <= ESCORT
                    || may_be_followed && self.is_at_heels(id)
            })
            .map(|(id, _)| id)
            .collect();
        let depth = self.level().depth;
        let next = match way {
            Stairs::Down => depth
                .saturating_add(1)
                .min(self.content.depths_in(self.world.state.course.mode)),
            Stairs::Up => depth.saturating_sub(1).max(1),
        };
        if way == Stairs::Down {
            self.follow_signpost();
        }
        let left: Vec<_> = self
            .world
            .entities
            .iter()
            .map(|(id, _)| id)
            .filter(|&id| self.bearer(id) != self.hero() && !escort.contains(&self.bearer(id)))
            .collect();
        let entities: Vec<_> = left
            .into_iter()
            .filter_map(|id| self.world.entities.remove(id))
            .collect();
        let level = std::mem::take(&mut self.world.state.level);
        self.world.parked.insert(
            depth,
            Parked {
                digest: digest(&(&level, &entities)),
                level,
                entities,
            },
        );
        escort
            .iter()
            .for_each(|&ally| self.world.entities[ally].place = NOWHERE);
        self.arrive(next, way);
        for ally in escort {
            match self.free_cell(self.position(self.hero()), 1) {
                Some(cell) => {
                    self.put(ally, Place::Floor(cell));
                    self.set_cell(ally, var::cell::LEAD, Some(self.position(self.hero())));
                    self.set(ally, var::PLAN, 0);
                }
                None => self.despawn(ally),
            }
        }
    }

    /// Settles the route by the nearest signpost, if there are any. They are then gone.
    fn follow_signpost(&mut self) {
        let (content, here) = (self.content, self.position(self.hero()));
        let regions = content.fork_below(&self.world.state.course, self.level().depth);
        let region_of = |id| {
            regions
                .iter()
                .find(|region| region.signpost == Some(self.kind(id)))
        };
        let posts: Vec<_> = self
            .on_floor()
            .filter_map(|(id, at)| Some((id, at, *region_of(id)?)))
            .collect();
        if let Some(&(_, _, region)) = posts
            .iter()
            .min_by_key(|(_, at, _)| here.distance_squared(*at))
        {
            self.world.state.course.take(content, region);
            self.world.state.level.notes.retain(|&cell, _| {
                posts
                    .iter()
                    .all(|(_, at, _)| at.steps_to(Point::unpack(cell)) > 1)
            });
            posts
                .into_iter()
                .for_each(|(id, ..)| _ = self.world.entities.remove(id));
        }
    }

    /// Has the hero wear this level's mood, and no other.
    fn take_on_mood(&mut self) {
        let is_mood =
            |&id: &EntityId| self.content.catalog[self.kind(id)].sort == Some(TraitSort::Mood);
        let old = self.worn(self.hero()).find(is_mood);
        if let Some(old) = old {
            self.despawn(old);
        }
        if let Some(mood) = self.level().mood {
            self.lay_trait(self.hero(), mood);
        }
    }

    /// Puts the hero on the level at `depth`, having gone that `way`.
    pub(super) fn arrive(&mut self, depth: u8, way: Stairs) {
        let hero = self.hero();
        self.world.entities[hero].place = NOWHERE;
        let is_new = !self.world.parked.contains_key(&depth);
        if let Some(parked) = self.world.parked.remove(&depth) {
            self.unpark(parked);
        } else {
            self.lay_out(depth);
        }
        let stairs_down = self
            .level()
            .ground
            .iter()
            .find(|&(_, &terrain)| self.content.catalog[terrain].leads == Some(Stairs::Down));
        let landing = match stairs_down {
            Some((cell, _)) if way == Stairs::Up => cell,
            _ => self.level().start,
        };
        self.land(hero, landing);
        self.publish(hero, EventKind::Arrived);
        if let Some(level) = self.hand_made()
            && is_new
        {
            level
                .hero
                .iter()
                .for_each(|(var, value)| self.set(hero, var, value));
            level
                .pack
                .iter()
                .flatten()
                .for_each(|&item| self.outfit(item, true));
        }
        let storey = self.storey();
        if let Some(greeting) = storey.region.greeting
            && is_new
            && storey.is_first
            && !self.level().is_drawn
        {
            self.publish(hero, EventKind::Said(greeting.0));
        }
        self.take_on_mood();
        if is_new {
            self.publish(hero, EventKind::Entered);
        }
    }

    /// Puts an entity in a cell, and moves aside whatever was there.
    fn land(&mut self, id: EntityId, cell: Point) {
        if let Some((squatter, aside)) = self
            .solid_at(cell)
            .and_then(|other| Some((other, self.free_cell(cell, 1)?)))
        {
            self.put(squatter, Place::Floor(aside));
        }
        self.put(id, Place::Floor(cell));
    }

    fn unpark(&mut self, parked: Parked) {
        self.world.state.level = parked.level;
        for entity in parked.entities {
            let id = self.world.entities.insert(entity);
            if self.role(id) == Role::Monster {
                self.book_first_action(id);
                // Otherwise the stairs would be a way to win any fight a blow at a time.
                if !self.level().is_drawn && self.has(id, var::HEALTH) {
                    self.set(id, var::HEALTH, self.get(id, var::MAX_HEALTH));
                }
            }
        }
        self.survey_level();
    }

    fn lay_out(&mut self, depth: u8) {
        let mut plan = self.hand_made_at(depth).map_or_else(
            || {
                generate::plan(
                    self.content,
                    &self.world.state.seed,
                    &self.world.state.course,
                    depth,
                )
            },
            |level| level.plan.clone(),
        );
        plan.level.depth = depth;
        if let Some(Goal::Survive(turns)) = &mut plan.level.goal {
            *turns = turns.saturating_add(self.turn() as i32);
        }
        self.world.state.level = plan.level;
        self.survey_level();
        for spawn in plan.spawns {
            let mut vars = self.content[spawn.kind].vars.clone();
            if spawn.awake && vars.has(var::AWARENESS) {
                vars = vars.with(var::AWARENESS, |own| own.max(1));
            }
            if spawn.band != 0 && vars.has(var::AWARENESS) {
                vars = vars.with(var::BAND, |_| spawn.band);
            }
            if spawn.offer != 0 {
                vars = vars.with(var::OFFER, |_| spawn.offer);
            }
            let made = self.create(spawn.kind, Place::Floor(spawn.at), vars);
            match spawn.bears {
                Some(kind) if self.content.catalog[kind].role == Role::Trait => {
                    self.lay_trait(made, kind);
                }
                Some(kind) => {
                    let equipment = self.spawn(kind, Place::Carried(self.serial(made)));
                    equipment.into_iter().for_each(|item| self.wear(made, item));
                }
                None => {}
            }
        }
    }

    /// Gives the hero a new item. If `worn`, it is put on when its slot is free.
    pub(super) fn outfit(&mut self, kind: KindId, worn: bool) {
        let hero = self.hero();
        self.learn(kind);
        let item = self.spawn(kind, Place::Floor(self.position(hero)));
        if let Some(item) = item
            && self.content.catalog[kind].is_weightless
        {
            return self.publish(item, EventKind::Touched { by: hero });
        }
        let item = item.and_then(|item| self.stow(hero, item));
        if let Some(item) = item.filter(|&item| {
            worn && self.content.catalog[kind].slot.is_some() && self.rival(hero, item).is_none()
        }) {
            self.wear(hero, item);
        }
    }
}
