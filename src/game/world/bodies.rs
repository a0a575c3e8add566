//! Making, moving and removing entities, with the survey kept in step.

use super::dungeon::Dungeon;
use super::work::Work;
use crate::engine::entity::{Entity, EntityId, KindId, Serial, Vars};
use crate::engine::grid::{Mask, Point};
use crate::game::data::{MOST_ENTITIES, Place, Role, Surroundings as _, var};

impl Dungeon<'_> {
    /// Makes an entity of `kind`, unless the level is full. A solid one needs a free cell.
    pub fn spawn(&mut self, kind: KindId, place: Place) -> Option<EntityId> {
        (self.world.entities.len() < MOST_ENTITIES)
            .then(|| self.create(kind, place, self.content[kind].vars.clone()))
    }

    pub fn create(&mut self, kind: KindId, place: Place, vars: Vars) -> EntityId {
        let serial = Serial(self.world.state.next_serial);
        self.world.state.next_serial += 1;
        let id = self
            .world
            .entities
            .insert(Entity::new(serial, kind, place, vars));
        self.enter_survey(id);
        if self.role(id) == Role::Fixture {
            self.world.survey.stale.insert(self.position(id));
        }
        if self.role(id) == Role::Monster {
            self.book_first_action(id);
        }
        id
    }

    pub fn put(&mut self, id: EntityId, place: Place) {
        self.leave_survey(id);
        self.world.entities[id].place = place;
        if id == self.hero() {
            self.look_around();
        }
        self.enter_survey(id);
        for thing in self.worn(id).collect::<smallvec::SmallVec<_, 8>>() {
            self.relight(thing);
        }
    }

    /// Marks an entity for removal. It stays whole until the queue has been drained.
    pub fn despawn(&mut self, id: EntityId) {
        if id != self.hero() && !self.is_doomed(id) {
            self.take_off(id);
            self.world.entities.doom(id);
            if self.role(id) == Role::Fixture {
                self.world.survey.stale.insert(self.position(id));
            }
            for item in self.pack(id).collect::<Vec<_>>() {
                self.put(item, Place::Floor(self.firm_ground(self.position(id))));
            }
        }
    }

    /// Removes one from a stack, or the entity itself if it is the last.
    pub fn use_up(&mut self, id: EntityId) {
        if self.get(id, var::COUNT) > 1 {
            self.add(id, var::COUNT, -1);
        } else {
            self.despawn(id);
        }
    }

    pub fn is_doomed(&self, id: EntityId) -> bool {
        self.world.entities.is_doomed(id)
    }

    /// Removes the doomed, and whatever they held.
    pub fn sweep(&mut self) {
        while let Some(id) = self.world.entities.last_doomed() {
            for thing in self.held(id).chain([id]).collect::<Vec<_>>() {
                self.leave_survey(thing);
                self.put_out(thing);

                self.world.entities.remove(thing);
            }
            if self.world.entities.last_doomed().is_none() {
                // Something may have been spawned in the cell of one that was doomed.
                self.survey_solids();
            }
        }
        self.refresh_light();
    }

    /// All that it carries or wears, oldest first.
    pub fn held(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        let by = self.serial(id);
        self.count(Work::Scan(self.world.entities.len()));
        let held = self.world.entities.iter().filter(move |(_, entity)| {
            entity.place == Place::Carried(by) || entity.place == Place::Worn(by)
        });
        held.map(|(id, _)| id)
    }

    /// Whether anything held may have changed during this command.
    pub fn has_held_changed(&self) -> bool {
        self.world.survey.has_held_changed
    }

    /// Notes that an entity has changed, in case it is held.
    pub fn disturb(&mut self, id: EntityId) {
        self.world.survey.has_held_changed |= !matches!(self.place(id), Place::Floor(_));
    }

    pub fn solid_at(&self, cell: Point) -> Option<EntityId> {
        if !self.world.survey.occupied.contains(cell) {
            return None;
        }
        self.on_floor()
            .find(|&(id, at)| at == cell && self.role(id).is_solid())
            .map(|(id, _)| id)
    }

    /// The cells that something solid could step into.
    pub fn free(&self) -> Mask {
        let mut free = self.open().clone();
        free -= &self.world.survey.occupied;
        free
    }

    /// A free and safe cell that is a walk of `steps` from `from`, or as little more as need be.
    /// On a level too small for that, the furthest.
    pub fn free_cell(&mut self, from: Point, steps: usize) -> Option<Point> {
        let (mut choices, survey) = (Vec::new(), &self.world.survey);
        let is_safe = |cell| {
            self.is_free(cell) && !survey.pits.contains(cell) && !survey.fumes.contains(cell)
        };
        for (walked, wave) in self
            .walk_from(self.firm_ground(from), &survey.sure)
            .enumerate()
        {
            let free: Vec<_> = wave.iter().filter(|&cell| is_safe(cell)).collect();
            if !free.is_empty() {
                choices = free;
                if walked >= steps {
                    break;
                }
            }
        }
        self.dice().pick(&choices)
    }

    pub fn survey_solids(&mut self) {
        self.world.survey.occupied = self
            .on_floor()
            .filter(|&(id, _)| self.role(id).is_solid())
            .map(|(_, at)| at)
            .collect();
        let bulky: Mask = self
            .on_floor()
            .filter(|&(id, _)| self.is_bulky(id))
            .map(|(_, at)| at)
            .collect();
        let survey = &mut self.world.survey;
        survey.bulky ^= &bulky;
        survey.stale |= &survey.bulky;
        survey.bulky = bulky;
    }

    fn is_bulky(&self, id: EntityId) -> bool {
        self.role(id).is_solid() && self.total(id, var::BULK) > 0
    }

    /// Notes that something solid has come to a cell, or left it.
    fn occupy(&mut self, id: EntityId, at: Point, is_there: bool) {
        self.world.survey.occupied.set(at, is_there);
        if self.is_bulky(id) || self.world.survey.bulky.contains(at) {
            let is_shading = is_there && self.is_bulky(id);
            self.world.survey.bulky.set(at, is_shading);
            self.world.survey.stale.insert(at);
        }
    }

    pub fn enter_survey(&mut self, id: EntityId) {
        self.disturb(id);
        match self.place(id) {
            Place::Floor(at) if self.role(id).is_solid() => self.occupy(id, at, true),
            Place::Worn(wearer) => {
                let index = self
                    .world
                    .survey
                    .worn
                    .partition_point(|&(other, _)| self.serial(other) < self.serial(id));
                self.world.survey.worn.insert(index, (id, wearer));
                if self.get(id, var::BULK) > 0 {
                    self.survey_solids();
                }
            }
            _ => {}
        }
        self.relight(id);
    }

    fn leave_survey(&mut self, id: EntityId) {
        self.disturb(id);
        match self.place(id) {
            Place::Floor(at) if self.role(id).is_solid() => self.occupy(id, at, false),
            Place::Worn(_) => self.world.survey.worn.retain(|&(worn, _)| worn != id),
            _ => {}
        }
    }
}
