//! The world as a run begins.

use std::collections::BTreeMap;

use crate::engine::dice::Dice;
use crate::engine::entity::{Entity, Serial};
use crate::engine::grid::Point;
use crate::game::content::Content;
use crate::game::data::{Course, Fate, Level, Place, Role, Setup, Shutter, Stairs, var};
use crate::game::outcomes::Worth;
use crate::game::world::{Dungeon, World, WorldState, deal_guises};

/// The stream of the seed that serves play. Each depth's number is the stream that generates it.
const PLAY_STREAM: u64 = 0;

impl World {
    /// A new run, with the events of the hero's arrival still to be delivered.
    pub(super) fn begin(content: &Content, setup: &Setup) -> Self {
        let campaign = content.campaign(&setup.level).next();
        let course = if campaign.is_some() {
            Course::default()
        } else {
            Course::of(content, setup)
        };
        let mode = course.mode;
        let state = WorldState {
            course,
            seed: setup.seed.clone(),
            campaign: campaign.map_or_default(|level| level.key.clone()),
            turn: 0,
            tick: 0,
            fate: Fate::Playing,
            dice: Dice::new(&setup.seed, PLAY_STREAM),
            next_serial: 1,
            actions: 0,
            guises: deal_guises(content, &setup.seed),
            level: Level::default(),
        };
        let hero = Entity::new(
            Serial(0),
            content.hero,
            Place::Floor(Point::default()),
            content[content.hero].vars.clone(),
        );
        let mut world = Self::assemble(content, state, vec![hero], BTreeMap::new());
        let mut cx = Dungeon::new(content, &mut world);
        if cx.hand_made_at(setup.depth.max(1)).is_none() {
            // Open light draws notice, so the dungeon is not entered with it.
            let shutter = cx.get(cx.hero(), var::SHUTTER).min(Shutter::Low as i32);
            cx.set(cx.hero(), var::SHUTTER, shutter);
        }
        cx.arrive(setup.depth.clamp(1, content.depths_in(mode)), Stairs::Down);
        if campaign.is_none() {
            cx.set(cx.hero(), var::IS_TRACKED, 1);
            cx.set(cx.hero(), var::LADDER_RUNG, mode.rung.into());
            cx.set(cx.hero(), var::IS_SHORT, mode.is_short.into());
            content
                .traits_of_mode(mode)
                .for_each(|kind| cx.lay_trait(cx.hero(), kind));
        }
        let kit = content.kit(&setup.kit).unwrap_or(&content.kits[0]);
        if cx.hand_made().is_none_or(|level| level.pack.is_none()) {
            kit.items.iter().for_each(|&item| cx.outfit(item, true));
        }
        if setup.is_practice {
            if let Some(head_start) = cx.head_start() {
                cx.lay_trait(cx.hero(), head_start);
            }
            let course = cx.world.state.course.clone();
            let skipped = (1..cx.level().depth)
                .flat_map(|depth| &content.storey(&course, depth).region.always)
                .filter(|&&(kind, _)| content.catalog[kind].role == Role::Item);
            for item in skipped.flat_map(|&(item, count)| (0..count).map(move |_| item)) {
                // Nobody wants to read fifteen scrolls before they begin.
                if content
                    .worths(item)
                    .any(|worth| matches!(worth, Worth::Gives(var::BOONS, _)))
                {
                    cx.add(cx.hero(), var::BOONS, 1);
                } else {
                    cx.outfit(item, false);
                }
            }
        }
        setup
            .gifts
            .iter()
            .filter_map(|name| content.item(name))
            .for_each(|item| cx.outfit(item, false));
        world
    }
}
