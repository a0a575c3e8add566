//! A fight tried out in the mind: a game made from nothing but what the hero knows. It has dice of its
//! own, so it tells what may happen, and never what will.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::Game;
use crate::engine::dice::Dice;
use crate::engine::entity::{Entity, Listener, Serial, Vars};
use crate::engine::events::Subscription;
use crate::engine::grid::Grid;
use crate::game::content::Content;
use crate::game::data::{
    Awareness, Blow, Command, Course, Event, EventKind, Fate, Figure, Level, Place, Refusal,
    Region, Role, Tally, Topic, Topics, var,
};
use crate::game::sight::Sight;
use crate::game::world::{Dungeon, DungeonRules, World, WorldState};

/// Things that are further off than this are left out.
const NEARBY: i32 = 14;
/// The turns that a monster's status is taken to have left, which the hero cannot tell.
const STATUS_LEFT: i32 = 2;

pub struct Rehearsal {
    game: Game,
    luck: Subscription<Luck>,
}

/// How far the dice of blows have strayed from their odds, in hundredths of a point of damage. Taking
/// that out of a result makes a few rehearsals as telling as many.
#[derive(Clone, Copy, Default)]
pub struct Luck {
    /// More than was to be expected, to the hero and to others.
    pub taken: i32,
    pub dealt: i32,
}

impl Listener<DungeonRules> for Luck {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Strike, Topic::Hurt])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let excess = match event.kind {
            EventKind::Strike { by } => {
                -Blow::strike(cx.content, &cx.figure(by), &cx.figure(event.subject)).expected()
            }
            EventKind::Hurt {
                amount,
                is_blow: true,
                ..
            } => amount.saturating_mul(100),
            _ => return,
        };
        let total = if event.subject == cx.hero() {
            &mut self.taken
        } else {
            &mut self.dealt
        };
        *total = total.saturating_add(excess);
    }
}

impl Rehearsal {
    /// `unseen` are monsters out of view, as the hero takes them to be. What is unknown is wall.
    pub fn new(content: &Arc<Content>, sight: &Sight, unseen: &[Figure], seed: u64) -> Self {
        let mut regions = content.regions();
        let region = regions.find(|region| region.name == sight.chart.name);
        let region = region.unwrap_or(content.storey(&Course::default(), sight.chart.depth).region);
        let mut course = Course::default();
        course.take(content, region);
        let state = WorldState {
            course,
            seed: String::new(),
            campaign: String::new(),
            turn: 0,
            tick: 0,
            fate: Fate::Playing,
            dice: Dice::new("rehearsal", seed),
            next_serial: u32::MAX / 2,
            actions: 0,
            guises: Vec::new(),
            level: level(content, region, sight),
        };
        let entities = entities(content, sight, unseen);
        let mut world = World::assemble(content, state, entities, BTreeMap::new());
        set_going(&mut Dungeon::new(content, &mut world));
        let known = Sight {
            chart: sight.chart.clone(),
            ..Sight::default()
        };
        let mut game = Game::around(content.clone(), world, known, Tally::default());
        let luck = game.dispatcher.subscribe(Luck::default());
        game.drain();
        game.settle();
        Self { game, luck }
    }

    pub fn sight(&self) -> &Sight {
        self.game.sight()
    }

    /// # Errors
    /// As [`Game::perform`].
    pub fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.perform(command)
    }

    pub fn luck(&self) -> Luck {
        self.game.dispatcher[self.luck]
    }

    /// The foes that are left, in view or not.
    pub fn foes(&mut self) -> Vec<Figure> {
        let cx = self.game.dungeon();
        let foes = cx.on_floor().filter(|&(id, _)| cx.are_foes(cx.hero(), id));
        foes.map(|(id, _)| cx.figure(id)).collect()
    }
}

fn level(content: &Content, region: &Region, sight: &Sight) -> Level {
    let chart = &sight.chart;
    let mut level = Level {
        depth: chart.depth.max(region.depths[0] as u8),
        ground: Grid::filled(chart.area().size(), region.wall),
        start: sight.hero.at,
        is_bottom: true,
        ..Level::default()
    };
    for cell in chart.known.near(sight.hero.at, 2 * NEARBY).iter() {
        let terrain = chart.ground[cell];
        if content.catalog[terrain].is_cover {
            level.cover.insert(cell.pack(), terrain);
            level.ground[cell] = region.floor;
        } else {
            level.ground[cell] = terrain;
        }
    }
    level
}

/// A figure's variables, less those that it has from what it wears.
fn own_vars<'a>(figure: &Figure, worn: impl Iterator<Item = &'a Vars>) -> Vars {
    let shared = worn
        .flat_map(Vars::iter)
        .filter(|(var, _)| var::SHARED.contains(var));
    shared.fold(figure.vars.without(&[var::PLAN]), |vars, (var, value)| {
        vars.with(var, |total| total - value)
    })
}

/// The hero first.
fn entities(content: &Content, sight: &Sight, unseen: &[Figure]) -> Vec<Entity<Place>> {
    let hero = &sight.hero;
    let entity =
        |figure: &Figure, place, vars| Entity::new(figure.serial, figure.kind, place, vars);
    let equipment = sight.pack.iter().filter(|item| item.worn);
    let worn = equipment
        .map(|item| &item.figure)
        .chain(&sight.statuses)
        .chain(&sight.traits);
    let own = own_vars(hero, worn.clone().map(|figure| &figure.vars));
    let mut all = vec![entity(hero, Place::Floor(hero.at), own)];
    all.extend(worn.map(|thing| entity(thing, Place::Worn(hero.serial), thing.vars.clone())));

    let mut serials = (u32::MAX / 4..).map(Serial);
    let mut made =
        |kind, place, vars| Entity::new(serials.next().unwrap_or_default(), kind, place, vars);
    for monster in sight.creatures.iter().chain(unseen) {
        let own = own_vars(
            monster,
            monster.worn.iter().map(|&kind| &content[kind].vars),
        );
        all.push(entity(monster, Place::Floor(monster.at), own));
        all.extend(monster.worn.iter().map(|&kind| {
            let vars = content[kind].vars.clone().with(var::LIFE, |_| STATUS_LEFT);
            made(kind, Place::Worn(monster.serial), vars)
        }));
    }
    let is_carried_off = all
        .iter()
        .any(|entity| Some(entity.kind) == content.lantern);
    if let Some((kind, at)) = content
        .lantern
        .zip(sight.lantern)
        .filter(|_| !is_carried_off)
    {
        all.push(made(kind, Place::Floor(at), content[kind].vars.clone()));
    }
    let things = sight.chart.things.iter().filter(|thing| {
        content.catalog[thing.kind].role != Role::Item && thing.at.steps_to(hero.at) <= NEARBY
    });
    all.extend(things.map(|thing| {
        let vars = content[thing.kind].vars.clone();
        let vars = vars.with(var::SPENT, |_| thing.spent);
        Entity::new(thing.serial, thing.kind, Place::Floor(thing.at), vars)
    }));
    all
}

/// Books the monsters, points the hunters at the hero, and has statuses and the lantern take effect.
fn set_going(cx: &mut Dungeon) {
    let hero = cx.hero();
    let all: Vec<_> = cx.world.entities.iter().map(|(id, _)| id).collect();
    for id in all {
        if cx.role(id) == Role::Status {
            cx.publish(id, EventKind::Worn { by: cx.bearer(id) });
        } else if cx.role(id) == Role::Monster {
            cx.book_first_action(id);
            if cx.awareness(id) == Awareness::Hunting {
                cx.set_cell(id, var::cell::LEAD, Some(cx.position(hero)));
            } else if !cx.is_ally(id) {
                cx.set(id, var::BAND, 1);
            }
        }
    }
    cx.publish(hero, EventKind::Update);
}
