//! The narrow view of the world that a mechanic is handed.

use std::ops::Deref;

use super::dungeon::Dungeon;
use crate::engine::dice::Dice;
use crate::engine::entity::{EntityId, KindId, MechanicId, Rules, Tick, Var};
use crate::engine::grid::Point;
use crate::game::data::{Cause, Element, EventKind, Place, TerrainId, var};

/// The types that Wickdeep's mechanics and listeners are written against.
pub struct DungeonRules;

impl Rules for DungeonRules {
    type Event = EventKind;
    type Context<'a> = Context<'a>;
    type ListenerContext<'a> = Dungeon<'a>;
}

/// It dereferences to the [`Dungeon`] for every query, but never mutably: the only changes that it can
/// make are those listed here. So a mechanic cannot end a turn, change level, end the run or reach a
/// listener. It can only publish an event that asks for that.
pub struct Context<'a> {
    dungeon: Dungeon<'a>,
    /// What is to blame for harm done by the mechanic that is running.
    pub cause: Cause,
    /// The entity whose mechanic that is, unless it is the ground's.
    pub source: Option<EntityId>,
    has_acted: bool,
}

impl<'a> Deref for Context<'a> {
    type Target = Dungeon<'a>;

    fn deref(&self) -> &Dungeon<'a> {
        &self.dungeon
    }
}

/// Lets a context call these methods of the dungeon.
macro_rules! allow {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        pub fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
            self.dungeon.$name($($argument),*)
        }
    )*};
}

impl<'a> Context<'a> {
    pub fn new(dungeon: Dungeon<'a>) -> Self {
        Self {
            cause: Cause::Kind(dungeon.content.hero),
            dungeon,
            source: None,
            has_acted: false,
        }
    }

    allow! {
        // Events, variables and mechanics.
        fn publish(subject: EntityId, kind: EventKind);
        fn set(id: EntityId, var: Var, value: i32);
        fn set_cell(id: EntityId, var: var::CellVar, cell: Option<Point>);
        fn disable(id: EntityId, mechanic: MechanicId);
        fn enable(id: EntityId, mechanic: MechanicId);
        fn book(id: EntityId, ticks: Tick);
        // Chance.
        fn dice() -> &mut Dice;
        fn free_cell(from: Point, steps: usize) -> Option<Point>;
        // Making and moving entities.
        fn spawn(kind: KindId, place: Place) -> Option<EntityId>;
        fn split_one(stack: EntityId) -> EntityId;
        fn despawn(id: EntityId);
        fn put(id: EntityId, place: Place);
        fn swap(a: EntityId, b: EntityId);
        fn stow(id: EntityId, item: EntityId) -> Option<EntityId>;
        fn wear(id: EntityId, thing: EntityId);
        fn take_off(thing: EntityId);
        fn hand_over(thing: EntityId, to: EntityId);
        fn lay_trait(host: EntityId, kind: KindId);
        fn wake_trait(item: EntityId);
        // The ground.
        fn lay(cell: Point, terrain: TerrainId);
        fn change_ground(cell: Point, element: Element);
        // What the hero knows, and is spared.
        fn learn(kind: KindId);
        fn shelter_holds(amount: i32, by: Option<EntityId>) -> bool;
        // Short forms of those above.
        fn add(id: EntityId, var: Var, by: i32);
        fn shift(id: EntityId, to: Point);
        fn face(id: EntityId, cell: Point);
        fn use_up(id: EntityId);
    }

    /// Uses up an `Update`, so that it reaches no more of the subject's mechanics.
    pub fn spend_action(&mut self) {
        self.has_acted = true;
    }

    pub fn has_acted(&self) -> bool {
        self.has_acted
    }
}
