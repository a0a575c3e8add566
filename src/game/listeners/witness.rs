//! Keeps `Sight`. It lets an event through only if the hero perceives it as it happens.

use smallvec::SmallVec;

use super::Listener;
use crate::game::mechanics::prelude::*;
use crate::game::{
    Carried, Cause, Chart, Fate, Flash, Goal, Letter, Lying, News, Sight, Spectacle, Stairs, Thing,
    Who,
};
use crate::picture::Rgb;

const BLOOD: Rgb = Rgb::hex(0xff_40_30);

#[derive(Default)]
pub struct Witness {
    pub sight: Sight,
}

impl Listener for Witness {
    fn topics(&self) -> Topics {
        use Topic::{
            Achieved, Arrived, Befriended, Cut, Died, Dropped, Enchanted, Fell, Flashed, Heard,
            Hurt, Learned, Missed, Moved, Noticed, PickedUp, Revealed, Said, Settled, Stolen,
            Struggled, Unworn, Used, Won, Worn,
        };
        const {
            Topics::of(&[
                Befriended, Enchanted, Fell, Learned, Stolen, Settled, Arrived, Revealed, Moved,
                Heard, Flashed, Hurt, Missed, Died, Noticed, Struggled, PickedUp, Dropped, Used,
                Worn, Unworn, Said, Achieved, Won, Cut,
            ])
        }
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        let (subject, at) = (event.subject, cx.position(event.subject));
        let is_hero = subject == cx.hero();
        match event.what {
            What::Settled => {
                self.take_stock(cx);
                self.look_over(cx);
                // Last, so that no other message pushes it out of sight.
                return cx
                    .take_note()
                    .into_iter()
                    .for_each(|note| self.sight.report(cx.turn(), News::Hint(note)));
            }
            What::Arrived => {
                let level = cx.level();
                self.sight.turn_to(Chart::blank(
                    level.depth,
                    level.name.clone(),
                    level.goal,
                    level.ground.size(),
                ));
            }
            What::Revealed if is_hero => {
                _ = self
                    .sight
                    .chart
                    .record(&cx.open().grown(), cx.level(), &cx.content.catalog);
            }
            What::Heard { at } if is_hero => self.sight.heard.push(at),
            What::Learned { guise, kind } => {
                self.sight.learned.push((guise, kind));
                self.sight.unmask();
            }
            What::Flashed {
                spectacle,
                at,
                radius,
                colour,
            } if cx.hero_sees(at) => self.flash(spectacle, at, radius, colour),
            What::Stolen { .. } => {}

            What::Moved if cx.role(subject).is_creature() => return,
            _ if !is_hero && !cx.hero_perceives(subject) => return,
            What::Moved => self.flash(
                Spectacle::Trail,
                at,
                0,
                cx.content.catalog[cx.seeming(subject)].colour,
            ),
            What::Hurt { by, .. } => {
                let unseen = by.filter(|&by| {
                    is_hero && cx.role(by) == Role::Monster && !cx.hero_perceives(by)
                });
                self.sight.heard.extend(unseen.map(|by| cx.position(by)));
                self.flash(Spectacle::Sparks, at, 0, BLOOD);
            }
            What::Died { .. } => self.flash(
                Spectacle::Smoke,
                at,
                0,
                cx.content.catalog[cx.kind(subject)].colour,
            ),

            _ => {}
        }
        if let Some(news) = news(event, self.sight.commands, cx) {
            self.sight.report(cx.turn(), news);
        }
    }
}

impl Witness {
    fn flash(&mut self, spectacle: Spectacle, at: Point, radius: i32, colour: Rgb) {
        self.sight.flashes.push(Flash {
            spectacle,
            at,
            radius,
            colour,
        });
    }

    /// Rebuilds what `Sight` holds of the hero. It runs once for a command, however much happened.
    fn take_stock(&mut self, cx: &Context) {
        let (sight, hero) = (&mut self.sight, cx.hero());
        sight.turn = cx.turn();
        sight.fate = cx.fate();
        sight.hero = cx.figure(hero);
        sight.seen_from = cx.hero_seen_from();
        sight.visible = cx.visible();
        sight.follow_hero();
        sight.glows.clear();
        sight.glows.extend(cx.glows());
        sight.threats = threats(cx).iter().collect();
        sight.pack.clear();
        sight.statuses.clear();
        for id in cx.held(hero) {
            let figure = cx.held_figure(id);
            if cx.role(id) == Role::Item {
                let worn = matches!(cx.place(id), Place::Worn(_));
                sight.pack.push(Carried {
                    letter: letter(id, cx),
                    worn,
                    figure,
                });
            } else {
                sight.statuses.push(figure);
            }
        }
        sight.pack.sort_by_key(|item| item.letter);
    }

    /// Charts what is in view, and reports what is new in it.
    fn look_over(&mut self, cx: &Context) {
        let (sight, catalog) = (&mut self.sight, &cx.content.catalog);
        let charted = sight.chart.record(&sight.visible, cx.level(), catalog);
        let (visible, mut news) = (&sight.visible, Vec::new());
        let were_seen: SmallVec<[_; 16]> = sight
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
            .retain(|thing| !visible.contains(thing.at));
        for (id, at) in cx
            .on_floor()
            .filter(|&(id, at)| visible.contains(at) && id != cx.hero() && !cx.is_concealed(id))
        {
            let (serial, kind) = (cx.serial(id), cx.seeming(id));
            let is_new = if cx.role(id) == Role::Monster {
                sight.creatures.push(cx.figure(id));
                !were_seen.contains(&serial) && cx.are_foes(cx.hero(), id)
            } else {
                let lying = match (cx.get(id, var::OFFER), cx.get(id, var::DROPPED)) {
                    (0, 0) => Lying::Loose,
                    (0, _) => Lying::Dropped,
                    _ => Lying::Offered,
                };
                // Only the level's first urn is news.
                let is_familiar = sight.chart.things.iter().any(|thing| thing.kind == kind);
                sight.chart.things.push(Thing {
                    serial,
                    kind,
                    at,
                    count: cx.get(id, var::COUNT).max(1),
                    lying,
                    is_solid: cx.role(id).is_solid(),
                });
                charted.contains(at)
                    && (sight.chart.goal == Some(Goal::Light(kind))
                        || lying == Lying::Offered
                        || cx.role(id) == Role::Fixture
                            && !is_familiar
                            && cx.content[kind].topics.has(Topic::Touched))
            };
            let is_twin = |told: &News| matches!(*told, News::Sighted(other) if cx.role(id) != Role::Monster && catalog[other].name == catalog[kind].name);
            if is_new
                && !news.iter().any(is_twin)
                && !sight
                    .fresh_news()
                    .any(|told| *told == News::Noticed(Who::Seen(Cause::Kind(kind))))
            {
                news.push(News::Sighted(kind));
            }
        }
        sight.chart.things.sort_by_key(|thing| thing.serial);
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

/// The marked cells in the hero's line of sight, whether or not what marks them is seen.
fn threats(cx: &Context) -> Mask {
    let mut cells = Mask::default();
    for (id, _) in cx
        .on_floor()
        .filter(|found| cx.get(found.0, var::PLAN) != 0)
    {
        let marked = cx.content[cx.kind(id)]
            .mechanics
            .iter()
            .filter_map(|mechanic| mechanic.logic.threatens(id, cx));
        marked.for_each(|marked| cells |= &marked);
    }
    cells &= cx.sightline();
    cells
}

fn letter(item: EntityId, cx: &Context) -> Letter {
    Letter(cx.get(item, var::LETTER) as u8)
}

/// What there is to tell of an event that the hero perceived.
fn news(event: Event, commands: u64, cx: &Context) -> Option<News> {
    let who = |id| match id {
        _ if id == cx.hero() => Who::Hero,
        _ if cx.hero_perceives(id) => Who::Seen(Cause::Kind(cx.seeming(id))),
        _ => Who::Unseen,
    };
    let (subject, kind) = (event.subject, cx.seeming(event.subject));
    // The kit that the hero sets out in is not news.
    let under_way = commands > 0;
    Some(match event.what {
        What::Arrived => News::Arrived {
            depth: cx.level().depth,
            name: cx.level().name.clone(),
            goal: cx.level().goal,
        },
        What::Hurt { amount, by, cause } => News::Hurt {
            by: if by.map_or(cause == Cause::Kind(kind), |by| by == subject) && subject != cx.hero()
            {
                Who::Itself
            } else {
                by.map_or(Who::Seen(cause), who)
            },
            target: who(subject),
            amount,
        },
        What::Missed { by } => News::Missed {
            by: who(by),
            target: who(subject),
        },
        What::Died { .. } => News::Died(who(subject)),
        What::Noticed => News::Noticed(who(subject)),
        What::Struggled => News::Struggled,
        What::PickedUp { count } if cx.bearer(subject) == cx.hero() => News::PickedUp {
            kind,
            count,
            letter: letter(subject, cx),
        },
        What::Dropped => News::Dropped(kind),
        What::Used { .. } => News::Used(kind),
        What::Stolen { by } => News::Stolen { by: who(by), kind },
        What::Enchanted => News::Enchanted(kind),
        What::Learned { guise, kind } if under_way => News::Learned { guise, kind },
        What::Befriended => News::Befriended(who(subject)),
        What::Fell { is_back } => News::Fell { is_back },
        What::Worn { by } if under_way && who(by) != Who::Unseen => {
            News::Worn { by: who(by), kind }
        }
        What::Unworn { by } if by == cx.hero() => News::Unworn(kind),
        What::Said(saying) => News::Said(cx.content.sayings[usize::from(saying)].clone()),
        What::Achieved(index) => {
            News::Achieved(cx.content.achievements[usize::from(index)].name.clone())
        }
        What::Won => News::Won,
        What::Cut => News::Cut,
        _ => return None,
    })
}
