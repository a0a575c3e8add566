//! What the hero perceives, as fields. A command changes few of them, and only their bindings run.

use std::sync::Arc;

use super::odds::Odds;
use crate::engine::bind::{Field, Tracker};
use crate::engine::entity::{KindId, Serial};
use crate::engine::grid::{Mask, Point, Size};
use crate::game::{
    Awareness, Carried, Catalog, Content, Danger, Entry, Fate, Figure, Flash, Glow, Rule, Shutter,
    Sight, Thing, TraitSort, var,
};

/// The most messages that are on the screen at once.
const RECENT: usize = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Oil {
    pub left: i32,
    pub most: i32,
    pub turns: i32,
}

/// How plain the hero is to foes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Exposure {
    pub is_lit: bool,
    /// In steps.
    pub seen_from: i32,
    pub is_shut: bool,
    /// Whether the shutter has been wider in this turn, which still counts.
    pub was_wider: bool,
}

/// How far the hero's eyes have adapted to the dark.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Eyes {
    /// The turns of darkness that they still need, if they are in it and the rules are known.
    pub turns_left: Option<i32>,
    /// How far they see into it.
    pub steps: i32,
}

impl Eyes {
    fn of(sight: &Sight, rules: Option<&Content>) -> Self {
        let adapts = rules.and_then(|rules| rules.rule_of(sight.hero.kind, Rule::as_adapts));
        let left = adapts.map(|adapts| {
            adapts.turns_needed(sight.hero.get(var::ADAPT_TURNS)) - sight.hero.get(var::DARK_TURNS)
        });
        Self {
            turns_left: left.filter(|_| !sight.hero.is_lit()),
            steps: sight.hero.get(var::DARK_SIGHT).max(1),
        }
    }
}

/// What is drawn in a cell of the map.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Occupant {
    pub serial: Serial,
    pub kind: KindId,
    pub at: Point,
    pub awareness: Option<Awareness>,
    pub is_ally: bool,
}

impl Occupant {
    pub fn of(figure: &Figure) -> Self {
        Self {
            serial: figure.serial,
            kind: figure.kind,
            at: figure.at,
            awareness: figure.awareness(),
            is_ally: figure.is_ally(),
        }
    }
}

pub struct Scene {
    /// The depth and the turn.
    pub when: Field<(u8, u32)>,
    pub level_name: Field<Arc<str>>,
    pub fate: Field<Fate>,
    /// With the most that it can be.
    pub health: Field<(i32, i32)>,
    pub is_badly_hurt: Field<bool>,
    pub oil: Field<Oil>,
    /// Whether the lantern has no flame, whatever its shutter.
    pub is_out: Field<bool>,
    pub shutter: Field<Option<Shutter>>,
    pub exposure: Field<Exposure>,
    pub eyes: Field<Eyes>,
    /// The dark's notice, and how much of it brings something. That is 0 where nothing comes.
    pub notice: Field<(i32, i32)>,
    /// Whether the lantern is out of hand.
    pub is_parted: Field<bool>,
    /// There are none with no foe in view, or without the rules.
    pub odds: Field<Option<Odds>>,
    /// The foes in view that can see the hero, or could if they were awake.
    pub onlookers: Field<Vec<Serial>>,
    /// Keys and enchantments.
    pub belongings: Field<(i32, i32)>,
    pub score: Field<i32>,
    /// What the hero is standing in.
    pub danger: Field<Option<Danger>>,
    pub hero: Field<Occupant>,
    pub locus: Field<Point>,
    pub has_fresh_news: Field<bool>,
    pub visible: Field<Mask>,
    pub known: Field<Mask>,
    pub things: Field<Vec<Thing>>,
    pub glows: Field<Vec<Glow>>,
    pub creatures: Field<Vec<Figure>>,
    pub heard: Field<Vec<Point>>,
    pub threats: Field<Vec<Point>>,
    /// The actions that the hero has left to get off the marks.
    pub fuse: Field<i32>,
    pub pack: Field<Vec<Carried>>,
    pub statuses: Field<Vec<Figure>>,
    pub mood: Field<Option<KindId>>,
    pub flashes: Field<Vec<Flash>>,
    /// The latest messages, oldest first.
    pub recent: Field<Vec<Entry>>,
    /// The size of the chart and a hash of its ground, which is too large to copy.
    pub ground: Field<(Size, u64)>,
}

impl Scene {
    pub(super) fn new(tracker: &Tracker) -> Self {
        Self {
            when: tracker.blank(),
            level_name: tracker.blank(),
            fate: tracker.blank(),
            health: tracker.blank(),
            is_badly_hurt: tracker.blank(),
            oil: tracker.blank(),
            is_out: tracker.blank(),
            shutter: tracker.blank(),
            exposure: tracker.blank(),
            eyes: tracker.blank(),
            notice: tracker.blank(),
            is_parted: tracker.blank(),
            odds: tracker.blank(),
            onlookers: tracker.blank(),
            belongings: tracker.blank(),
            score: tracker.blank(),
            danger: tracker.blank(),
            hero: tracker.blank(),
            locus: tracker.blank(),
            has_fresh_news: tracker.blank(),
            visible: tracker.blank(),
            known: tracker.blank(),
            things: tracker.blank(),
            glows: tracker.blank(),
            creatures: tracker.blank(),
            heard: tracker.blank(),
            threats: tracker.blank(),
            fuse: tracker.blank(),
            pack: tracker.blank(),
            statuses: tracker.blank(),
            mood: tracker.blank(),
            flashes: tracker.blank(),
            recent: tracker.blank(),
            ground: tracker.blank(),
        }
    }

    pub(super) fn follow(&mut self, sight: &Sight, catalog: &Catalog, rules: Option<&Content>) {
        let hero = |var| sight.hero.get(var);
        self.when.set((sight.chart.depth, sight.turn));
        self.level_name.set(sight.chart.name.clone());
        self.fate.set(sight.fate);
        self.health.set((hero(var::HEALTH), hero(var::MAX_HEALTH)));
        self.is_badly_hurt.set(sight.is_badly_hurt());
        self.oil.set(Oil {
            left: hero(var::OIL),
            most: hero(var::MAX_OIL),
            turns: sight.turns_of_oil(rules),
        });
        self.is_out
            .set(hero(var::OIL) <= 0 || hero(var::DOUSED) > 0);
        self.shutter.set(Some(sight.shutter()));
        self.exposure.set(Exposure {
            is_lit: sight.hero.is_lit(),
            seen_from: sight.seen_from,
            is_shut: sight.shutter() == Shutter::Shut || sight.is_parted(),
            was_wider: hero(var::WIDEST)
                > if sight.is_parted() {
                    0
                } else {
                    hero(var::SHUTTER)
                },
        });
        self.eyes.set(Eyes::of(sight, rules));
        self.notice.set((hero(var::NOTICE), hero(var::MAX_NOTICE)));
        self.is_parted.set(sight.is_parted());
        self.odds
            .set(rules.and_then(|rules| Odds::of(sight, rules)));
        let is_onlooker = |foe: &&Figure| rules.is_some_and(|rules| sight.is_seen_by(rules, foe));
        self.onlookers.set(
            sight
                .foes()
                .filter(is_onlooker)
                .map(|foe| foe.serial)
                .collect(),
        );
        self.belongings.set((hero(var::KEYS), hero(var::BOONS)));
        self.score.set(hero(var::SCORE));
        self.danger.set(sight.danger_at(catalog, sight.hero.at));
        self.hero.set(Occupant::of(&sight.hero));
        self.locus.set(sight.locus);
        self.has_fresh_news.set(sight.fresh_news().next().is_some());
        self.visible.copy_from(&sight.visible);
        self.known.copy_from(&sight.chart.known);
        self.things.copy_from(&sight.chart.things);
        self.glows.copy_from(&sight.glows);
        self.creatures.copy_from(&sight.creatures);
        self.heard.copy_from(&sight.heard);
        self.threats.copy_from(&sight.threats);
        self.fuse.set(sight.fuse);
        self.pack.copy_from(&sight.pack);
        self.statuses.copy_from(&sight.statuses);
        let mut traits = sight.traits.iter().map(|own| own.kind);
        self.mood
            .set(traits.find(|&kind| catalog[kind].sort == Some(TraitSort::Mood)));
        self.flashes.copy_from(&sight.flashes);
        self.ground
            .set((sight.chart.area().size(), sight.chart.hash_of_ground()));
        let recent = sight.log.range(sight.log.len().saturating_sub(RECENT)..);
        if !recent.clone().eq(self.recent.iter()) {
            *self.recent.edit() = recent.cloned().collect();
        }
    }
}
