//! What would close the hero's wounds: a rest, a fire or something in the pack.

use super::chart::Thing;
use super::news::{News, Who};
use super::state::Sight;
use crate::engine::entity::KindId;
use crate::engine::grid::{Mask, Point};
use crate::game::content::Content;
use crate::game::data::{Element, Fate, var};
use crate::game::mechanics::{Rule, Warmth};

/// How far a keeper's lair is taken to reach from its sealed stairs.
const LAIR_REACH: i32 = 12;

impl Sight {
    /// The health beyond which resting does nothing.
    pub fn rest_mark(&self, content: &Content) -> i32 {
        let most = self.hero.get(var::MAX_HEALTH);
        let heals = content.rule_of(self.hero.kind, Rule::as_heals);
        heals.map_or(most, |heals| heals.mark(most, self.hero.get(var::KNIT)))
    }

    /// What touching a thing would give now, if it is a fire.
    pub fn warmth_of(&self, content: &Content, thing: &Thing) -> Option<Warmth> {
        let warms = content.rule_of(thing.kind, Rule::as_warms)?;
        Some(warms.warmth(thing.spent, self.chart.depth, &self.hero))
    }

    /// The known fires, lit or cold, that have something left to give.
    pub fn fires(&self, content: &Content) -> Mask {
        self.fires_with(content, 1)
    }

    /// Those that have a tenth of full health to give, or else any, but none in a lair that is still kept.
    pub(super) fn fires_worth_a_walk(&self, content: &Content) -> Mask {
        let is_sealed = |&cell: &Point| {
            let ground = self.chart.terrain(cell).map(|it| content.ground(it));
            ground.is_some_and(|ground| ground.change_by(Element::Release).is_some())
        };
        let sealed: Vec<_> = self.chart.known.iter().filter(is_sealed).collect();
        let is_unguarded = |fire: &Point| {
            fire.steps_to(self.hero.at) <= 1
                || sealed.iter().all(|way| way.steps_to(*fire) > LAIR_REACH)
        };
        let unguarded = |health| -> Mask {
            let fires = self.fires_with(content, health);
            fires.iter().filter(is_unguarded).collect()
        };
        let good = unguarded((self.hero.get(var::MAX_HEALTH) / 10).max(1));
        if good.is_empty() { unguarded(1) } else { good }
    }

    fn fires_with(&self, content: &Content, health: i32) -> Mask {
        let has_store = |thing: &&Thing| {
            let warmth = self.warmth_of(content, thing);
            warmth.is_some_and(|warmth| warmth.store >= health)
        };
        let fires = self.chart.things.iter().filter(has_store);
        fires.map(|thing| thing.at).collect()
    }

    /// What in the pack would help, if the last command left the hero badly hurt or gave them a status
    /// that does harm.
    pub(in crate::game) fn remedy(&self, content: &Content, was_badly_hurt: bool) -> Option<News> {
        let usable = |helps: &dyn Fn(KindId) -> bool| {
            self.pack.iter().find(|item| {
                let kind = item.figure.kind;
                content.is_usable(kind) && helps(kind) && content.may_use(kind, &self.hero).is_ok()
            })
        };
        let is_new = |&kind: &KindId| {
            self.fresh_news().any(|news| {
                *news
                    == News::Worn {
                        by: Who::Hero,
                        kind,
                    }
            })
        };
        if self.fate != Fate::Playing {
            return None;
        }
        let (item, status) = if self.is_badly_hurt() && !was_badly_hurt {
            (usable(&|kind| content.is_healing(kind))?, None)
        } else {
            let status = self.worst_status(content, i32::MAX, true).filter(is_new)?;
            (usable(&|kind| content.cures(kind, status))?, Some(status))
        };
        Some(News::Remedy {
            kind: item.figure.kind,
            letter: item.letter,
            status,
        })
    }
}
