//! What the hero has, and what is in view, once a command is complete.

use smallvec::SmallVec;

use super::Witness;
use crate::engine::entity::{EntityId, KindId};
use crate::engine::grid::Point;
use crate::game::content::Content;
use crate::game::data::{
    Awareness, Cause, Fate, Goal, Letter, Place, Role, Stairs, Topic, TraitSort, var,
};
use crate::game::mechanics::Rule;
use crate::game::sight::{Carried, Lying, News, Offer, Sight, Thing, Who};
use crate::game::world::Dungeon;

/// A foe that comes back into view further off than this, and has not noticed the hero, is no news.
const FAR_OFF: i32 = 5;

impl Witness {
    /// Rebuilds what `Sight` holds of the hero. It runs once for a command, however much happened.
    pub fn take_stock(&mut self, cx: &Dungeon) {
        let (sight, hero) = (&mut self.sight, cx.hero());
        sight.turn = cx.turn();
        sight.fate = cx.fate();
        sight.hero = cx.figure(hero);
        sight.seen_from = cx.hero_seen_from();
        sight.visible = cx.visible();
        sight.lantern = cx.loose_lantern().map(|lantern| cx.position(lantern));
        sight.chart.bulky.clone_from(cx.bulky());
        sight.chart.bulky &= &sight.visible;
        sight.follow_hero();
        sight.glows.clear();
        sight.glows.extend(cx.glows().take(Sight::LONGEST_LIST));
        (sight.threats, sight.fuse) = threats(&self.content, cx);
        sight.offer = cx.offerer().map(|by| Offer {
            by: cx.seeming(by),
            // What is on offer is named for what it is.
            options: cx
                .stock(by)
                .take(Letter::COUNT.into())
                .map(|id| cx.held_figure(id, cx.kind(id)))
                .collect(),
        });
        if std::mem::replace(&mut self.has_taken_stock, true) && !cx.has_held_changed() {
            return;
        }
        sight.pack.clear();
        sight.statuses.clear();
        sight.traits.clear();
        for id in cx.held(hero) {
            let figure = cx.held_figure(id, cx.seeming(id));
            if cx.role(id) == Role::Item {
                let worn = matches!(cx.place(id), Place::Worn(_));
                sight.pack.push(Carried {
                    letter: cx.letter(id),
                    worn,
                    figure,
                });
            } else if cx.role(id) == Role::Trait {
                sight.traits.push(figure);
            } else {
                sight.statuses.push(figure);
            }
        }
        sight.pack.sort_by_key(|item| item.letter);
    }

    /// Charts what is in view, and reports what is new in it.
    pub fn look_over(&mut self, cx: &Dungeon) {
        let charted = self.chart(&self.sight.visible.clone(), cx);
        let (sight, catalog) = (&mut self.sight, &cx.content.catalog);
        let (visible, mut news) = (&sight.visible, Vec::new());
        let were_seen: SmallVec<_, 16> = sight
            .creatures
            .drain(..)
            .map(|creature| creature.serial)
            .collect();
        sight.heard.retain(|&at| {
            !visible.contains(at) || cx.solid_at(at).is_some_and(|id| cx.is_concealed(id))
        });
        sight
            .chart
            .things
            .retain(|thing| !visible.contains(thing.at) && Some(thing.kind) != cx.content.lantern);
        let is_known = |id, at| visible.contains(at) || Some(cx.kind(id)) == cx.content.lantern;
        for (id, at) in cx
            .on_floor()
            .filter(|&(id, at)| is_known(id, at) && id != cx.hero() && !cx.is_concealed(id))
        {
            let (serial, kind) = (cx.serial(id), cx.seeming(id));
            let is_new = if cx.role(id) == Role::Monster {
                // A hunter at the edge of the light, or a far-off one under a lamp that moves, would be news again and again.
                let is_back = || {
                    (cx.awareness(id) == Awareness::Hunting || at.steps_to(sight.hero.at) > FAR_OFF)
                        && cx.on_floor().all(|(other, cell)| {
                            other == id || cx.kind(other) != kind || !visible.contains(cell)
                        })
                        && sight.was_lately_told(|news| *news == News::Sighted(kind))
                };
                let is_new =
                    !were_seen.contains(&serial) && cx.are_foes(cx.hero(), id) && !is_back();
                sight.creatures.push(cx.figure(id));
                is_new
            } else {
                let thing = thing(id, at, cx);
                // Only the level's first urn is news.
                let is_familiar = sight.chart.things.iter().any(|thing| thing.kind == kind);
                // What has moved is no longer where it was last seen.
                sight.chart.things.retain(|thing| thing.serial != serial);
                sight.chart.things.push(thing);
                charted.contains(at)
                    && (sight.chart.goal == Some(Goal::Light(kind))
                        || thing.lying == Lying::Offered
                        || cx.role(id) == Role::Fixture
                            && !is_familiar
                            && cx.content[kind].topics.has(Topic::Touched))
            };
            let is_twin = |told: &News| match *told {
                News::Sighted(other) => {
                    cx.role(id) != Role::Monster && catalog[other].name == catalog[kind].name
                }
                _ => false,
            };
            if is_new
                && !news.iter().any(is_twin)
                && !sight
                    .fresh_news()
                    .any(|told| *told == News::Noticed(Who::Seen(Cause::Kind(kind))))
            {
                news.push(News::Sighted(kind));
            }
            if is_new && cx.role(id) == Role::Monster {
                let is_champion = |&own: &KindId| catalog[own].sort == Some(TraitSort::Champion);
                let own = cx.worn(id).map(|worn| cx.kind(worn)).find(is_champion);
                let champion = own.map(|own| News::Champion {
                    monster: kind,
                    kind: own,
                });
                news.extend(champion.filter(|told| !sight.was_lately_told(|news| news == told)));
            }
        }
        sight.chart.things.sort_by_key(|thing| thing.serial);
        // Things that keep coming and going out of view leave memories without end.
        let excess = sight.chart.things.len().saturating_sub(Sight::LONGEST_LIST);
        sight.chart.things.drain(..excess);
        sight
            .creatures
            .sort_by_key(|creature| creature.at.distance_squared(sight.hero.at));
        if charted.iter().any(|cell| {
            cx.terrain(cell)
                .is_some_and(|terrain| catalog[terrain].leads == Some(Stairs::Down))
        }) {
            news.push(News::FoundStairs);
        }
        let mut on_this_level = sight
            .log
            .iter()
            .rev()
            .take_while(|entry| !matches!(entry.news, News::Arrived { .. }));
        if !charted.is_empty()
            && !cx.level().is_drawn
            && sight.chart.frontier().is_empty()
            && !on_this_level.any(|entry| entry.news == News::Explored)
        {
            news.push(News::Explored);
        }
        if sight.fate == Fate::Playing {
            news.into_iter()
                .for_each(|news| sight.report(cx.turn(), news));
        }
    }
}

fn thing(id: EntityId, at: Point, cx: &Dungeon) -> Thing {
    Thing {
        serial: cx.serial(id),
        kind: cx.seeming(id),
        at,
        count: cx.get(id, var::COUNT).max(1),
        lying: match (cx.get(id, var::OFFER), cx.get(id, var::DROPPED)) {
            (0, 0) => Lying::Loose,
            (0, _) => Lying::Dropped,
            _ => Lying::Offered,
        },
        is_solid: cx.role(id).is_solid(),
        spent: cx.get(id, var::SPENT),
        has_trait: cx.get(id, var::HAS_TRAIT) > 0,
    }
}

/// The marked cells in the hero's line of sight, whether or not what marks them is seen, and the actions
/// that the hero has left to get off them.
fn threats(content: &Content, cx: &Dungeon) -> (Vec<Point>, i32) {
    let (mut marked, mut fuses) = (Vec::new(), Vec::new());
    for (id, _) in cx.on_floor().filter(|&(id, _)| cx.get(id, var::PLAN) != 0) {
        let cells = content.rules(cx.kind(id)).find_map(|rule| match rule {
            Rule::Casts(casts) => casts.threatens(id, cx),
            _ => None,
        });
        let Some(cells) = cells else { continue };
        if cells.contains(cx.position(cx.hero())) {
            let waited = cx.hero_actions_since(cx.get(id, var::PLANNED));
            fuses.push((cx.get(id, var::FUSE) - waited).max(1));
        }
        marked.extend(cells.iter().filter(|&cell| cx.sightline().contains(cell)));
    }
    marked.sort_by_key(|cell| (cell.y, cell.x));
    marked.dedup();
    (marked, fuses.into_iter().min().unwrap_or(0))
}
