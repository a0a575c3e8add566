//! The world together with the definitions that give it meaning: reading, setting and publishing.

use super::state::World;
use super::work::Work;
use crate::engine::dice::Dice;
use crate::engine::entity::{EntityId, KindId, MechanicId, Serial, Var};
use crate::engine::grid::Point;
use crate::game::data::{
    Definitions, Event, EventKind, Fate, Figure, Level, Place, Role, Topic, var,
};

/// What listeners and the run are handed. A mechanic gets a [`super::Context`], which can do less.
pub struct Dungeon<'a> {
    pub content: &'a Definitions,
    pub world: &'a mut World,
}

impl<'a> Dungeon<'a> {
    pub fn new(content: &'a Definitions, world: &'a mut World) -> Self {
        Self { content, world }
    }

    pub fn publish(&mut self, subject: EntityId, kind: EventKind) {
        self.count(Work::Event);
        self.world.events.publish(Event { subject, kind });
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.world.state.dice
    }

    pub fn level(&self) -> &Level {
        &self.world.state.level
    }

    pub fn fate(&self) -> Fate {
        self.world.state.fate
    }

    /// Ends the run, and says whether it was still going.
    pub fn seal_fate(&mut self, fate: Fate) -> bool {
        let playing = self.fate() == Fate::Playing;
        if playing {
            self.world.state.fate = fate;
        }
        playing
    }

    pub fn hero(&self) -> EntityId {
        self.world.hero
    }

    pub fn kind(&self, id: EntityId) -> KindId {
        self.world.entities[id].kind
    }

    pub fn serial(&self, id: EntityId) -> Serial {
        self.world.entities[id].serial
    }

    pub fn role(&self, id: EntityId) -> Role {
        self.content.catalog[self.kind(id)].role
    }

    pub fn place(&self, id: EntityId) -> Place {
        self.world.entities[id].place
    }

    /// Whoever carries or wears it, or the item that it is laid on, or else itself.
    pub fn bearer(&self, id: EntityId) -> EntityId {
        match self.holder(id) {
            holder if holder == id => id,
            holder => self.holder(holder),
        }
    }

    fn holder(&self, id: EntityId) -> EntityId {
        match self.place(id) {
            Place::Floor(_) => id,
            Place::Carried(by) | Place::Worn(by) => {
                self.world.entities.find(by).unwrap_or(self.hero())
            }
        }
    }

    pub fn position(&self, id: EntityId) -> Point {
        match self.place(self.bearer(id)) {
            Place::Floor(at) => at,
            _ => Point::default(),
        }
    }

    /// Everything on the floor of the level, oldest first.
    pub fn on_floor(&self) -> impl Iterator<Item = (EntityId, Point)> {
        self.count(Work::Scan(self.world.entities.len()));
        self.world
            .entities
            .iter()
            .filter_map(|(id, entity)| match entity.place {
                Place::Floor(at) => Some((id, at)),
                _ => None,
            })
    }

    /// Its equipment and statuses, oldest first.
    pub fn worn(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        let wearer = self.serial(id);
        let worn = self.world.survey.worn.iter();
        self.world.work.update(|work| work + worn.len() as u64);
        worn.filter(move |&&(_, by)| by == wearer)
            .map(|&(id, _)| id)
    }

    pub fn has(&self, id: EntityId, var: Var) -> bool {
        self.world.entities[id].vars().has(var)
    }

    pub fn get(&self, id: EntityId, var: Var) -> i32 {
        self.world.entities[id].vars().get(var)
    }

    pub fn cell(&self, id: EntityId, var: var::CellVar) -> Option<Point> {
        let packed = self.get(id, var.0);
        (packed != 0).then(|| Point::unpack(packed))
    }

    pub fn set_cell(&mut self, id: EntityId, var: var::CellVar, cell: Option<Point>) {
        self.set(id, var.0, cell.map_or(0, Point::pack));
    }

    /// One of [`var::SHARED`]: its own value and those of what it wears.
    pub fn total(&self, id: EntityId, var: Var) -> i32 {
        self.worn(id).fold(self.get(id, var), |sum, thing| {
            var::sum(sum, self.get(thing, var))
        })
    }

    pub fn set(&mut self, id: EntityId, var: Var, value: i32) {
        if !self
            .world
            .entities
            .set(id, var, value, &mut self.world.events)
        {
            return;
        }
        self.disturb(id);
        let moves_light = || {
            [var::GLOW, var::BEAM].contains(&var)
                || var == var::FACING && self.total(id, var::BEAM) > 0
        };
        if moves_light() {
            self.relight(id);
            self.relight(self.bearer(id));
        }
    }

    pub fn add(&mut self, id: EntityId, var: Var, by: i32) {
        self.set(id, var, var::sum(self.get(id, var), by));
    }

    pub fn allows(&self, id: EntityId, mechanic: MechanicId) -> bool {
        self.world.entities[id].disabled.allows(mechanic)
    }

    pub fn disable(&mut self, id: EntityId, mechanic: MechanicId) {
        self.world.entities[id].disabled.disable(mechanic);
    }

    pub fn enable(&mut self, id: EntityId, mechanic: MechanicId) {
        self.world.entities[id].disabled.enable(mechanic);
    }

    /// Whether an event of this type would reach any of its mechanics.
    pub fn listens(&self, id: EntityId, topic: Topic) -> bool {
        let mechanics = &self.content[self.kind(id)].mechanics;
        mechanics
            .iter()
            .any(|&(mechanic, topics)| topics.has(topic) && self.allows(id, mechanic))
    }

    /// The figure of something that is carried or worn, which has no place or light of its own, as a kind
    /// that it is or seems. An item's `worn` is its trait, once that has woken.
    pub fn held_figure(&self, id: EntityId, kind: KindId) -> Figure {
        let entity = &self.world.entities[id];
        let vars = if kind == entity.kind {
            entity.vars().without(&var::HIDDEN)
        } else {
            entity
                .vars()
                .iter()
                .filter(|&(var, _)| var == var::COUNT)
                .collect()
        };
        Figure {
            serial: entity.serial,
            kind,
            vars,
            worn: self
                .woken_trait(id)
                .map(|own| self.kind(own))
                .into_iter()
                .collect(),
            ..Figure::default()
        }
    }

    pub fn figure(&self, id: EntityId) -> Figure {
        let entity = &self.world.entities[id];
        let at = self.position(id);
        let mut figure = Figure {
            serial: entity.serial,
            kind: entity.kind,
            at,
            light: self.light_at(at),
            vars: entity.vars().without(&var::HIDDEN),
            ..Figure::default()
        };
        for thing in self.worn(id) {
            // A blow goes through the mechanics of all that is worn.
            self.count(Work::Scan(self.content[self.kind(thing)].mechanics.len()));
            figure.put_on(self.kind(thing), self.world.entities[thing].vars());
        }
        figure
    }
}
