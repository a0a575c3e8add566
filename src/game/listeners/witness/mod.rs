//! Keeps `Sight`. It lets an event through only if the hero perceives it as it happens.

mod occasions;
mod stock;

use std::sync::Arc;

use crate::engine::entity::Listener;
use crate::engine::grid::{Mask, Point};
use crate::engine::picture::Rgb;
use crate::game::content::Content;
use crate::game::data::{Event, EventKind, Role, Spectacle, Topic, Topics};
use crate::game::sight::{Chart, Flash, News, Sight, Who};
use crate::game::world::{Dungeon, DungeonRules};

/// The most damage that is too small to be told of at every turn.
const NIBBLE: i32 = 3;
const BLOOD: Rgb = Rgb::hex(0xff_40_30);

/// It changes nothing in the world, so a game can have several.
pub struct Witness {
    content: Arc<Content>,
    pub sight: Sight,
    /// The cells that may have changed since it last charted them.
    uncharted: Mask,
    /// Whether it has listed the pack yet.
    has_taken_stock: bool,
}

impl Listener<DungeonRules> for Witness {
    fn topics(&self) -> Topics {
        // It hears all that could be news, and passes over the commonest of the rest.
        Topics::all_but(&[
            Topic::Changed,
            Topic::Update,
            Topic::Turn,
            Topic::TurnOver,
            Topic::Ready,
            Topic::Step,
            Topic::Attack,
            Topic::Strike,
            Topic::Hit,
            Topic::Noise,
            Topic::Exposed,
            Topic::Met,
            Topic::Perceived,
            Topic::Entered,
        ])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let (subject, at) = (event.subject, cx.position(event.subject));
        let is_hero = subject == cx.hero();
        match event.kind {
            EventKind::Began { takes_time } => self.sight.begin_command(takes_time),
            EventKind::Settled => self.settle(cx),
            EventKind::Arrived => {
                let level = cx.level();
                self.sight.turn_to(Chart::blank(
                    level.depth,
                    level.name.clone(),
                    level.goal,
                    level.ground.size(),
                ));
            }
            EventKind::Revealed if is_hero => {
                self.chart(&cx.open().grown(), cx);
            }
            EventKind::Heard { at } if is_hero => self.sight.hear(at),
            EventKind::Learned { guise, kind } => {
                self.sight.learned.push((guise, kind));
                self.sight.unmask();
            }
            EventKind::Flashed {
                spectacle,
                at,
                radius,
                colour,
            } if cx.hero_sees(at) => self.flash(spectacle, at, radius, colour),
            // A theft is told of even when the thief, who now holds the thing, is unseen.
            EventKind::Stolen { .. } => {}

            EventKind::Moved if !matches!(cx.role(subject), Role::Item | Role::Missile) => return,
            // A new phase is announced even in the dark.
            EventKind::Said(_)
                if cx.content.catalog[cx.kind(subject)].is_keeper
                    && cx.sightline().contains(at) => {}
            // The hero hears what is done to the lantern, lit or not.
            EventKind::Said(_) if cx.loose_lantern() == Some(subject) => {}
            _ if !is_hero && !cx.hero_perceives(subject) => return,
            EventKind::Moved => self.flash(
                Spectacle::Trail,
                at,
                0,
                cx.content.catalog[cx.seeming(subject)].colour,
            ),
            EventKind::Hurt { by, is_blow, .. } => {
                let monster = by.filter(|&by| cx.role(by) == Role::Monster);
                if let Some(unseen) = monster.filter(|&by| is_hero && !cx.hero_perceives(by)) {
                    self.sight.hear(cx.position(unseen));
                }
                // A crowd that burns or bleeds would otherwise flicker at every turn.
                if is_hero || is_blow || monster.is_some() {
                    self.flash(Spectacle::Sparks, at, 0, BLOOD);
                }
            }
            EventKind::Died { .. } => self.flash(
                Spectacle::Smoke,
                at,
                0,
                cx.content.catalog[cx.kind(subject)].colour,
            ),

            _ => {}
        }
        if let Some(news) = News::of(event, self.sight.commands, cx)
            .filter(|news| !self.is_more_of_the_same(event, news))
        {
            self.sight.report(cx.turn(), news);
        }
    }
}

impl Witness {
    /// `sight` is blank, or else what was saved.
    pub fn new(content: Arc<Content>, sight: Sight) -> Self {
        Self {
            content,
            sight,
            uncharted: Mask::covering(Mask::LIMIT.area()),
            has_taken_stock: false,
        }
    }

    /// Brings `Sight` up to date once a command is complete, and says if that has brought news.
    fn settle(&mut self, cx: &mut Dungeon) {
        let was_badly_hurt = self.sight.is_badly_hurt();
        self.take_stock(cx);
        self.look_over(cx);
        if let Some(remedy) = self.sight.remedy(&self.content, was_badly_hurt) {
            self.sight.report(cx.turn(), remedy);
        }
        // The note is reported last, so that no other message scrolls it off the screen.
        if let Some(note) = cx.note() {
            self.sight.report(cx.turn(), News::Hint(note.clone()));
        }
        if self.sight.fresh_news().next().is_none() {
            return;
        }
        for creature in &self.sight.creatures {
            if let Some(id) = cx.world.entities.find(creature.serial) {
                cx.publish(id, EventKind::Met);
            }
        }
        cx.publish(
            cx.hero(),
            EventKind::Perceived(occasions::occasions(&self.content, &self.sight)),
        );
    }

    /// Copies `cells` from the real level to the chart, and returns those that were not known.
    fn chart(&mut self, cells: &Mask, cx: &Dungeon) -> Mask {
        let chart = &mut self.sight.chart;
        let (mut new, mut stale) = (cells.clone(), cells.clone());
        new -= &chart.known;
        self.uncharted |= cx.changed_cells();
        stale &= &self.uncharted;
        self.uncharted -= &stale;
        for cell in stale.iter() {
            if let Some(terrain) = cx.shown(cell) {
                chart.note(cell, terrain, &cx.content.catalog);
            }
        }
        new &= &chart.known;
        new
    }

    /// A monster that burns, bleeds or scorches a little at every turn is told of once. Its health
    /// bar shows the rest, which would push warnings off the screen.
    fn is_more_of_the_same(&self, event: Event, news: &News) -> bool {
        let EventKind::Hurt {
            amount: ..=NIBBLE,
            is_blow: false,
            ..
        } = event.kind
        else {
            return false;
        };
        let News::Hurt {
            by,
            target: target @ Who::Seen(_),
            ..
        } = *news
        else {
            return false;
        };
        self.sight.was_lately_told(|told| match *told {
            News::Hurt {
                by: cause,
                target: victim,
                ..
            } => cause == by && victim == target,
            _ => false,
        })
    }
    fn flash(&mut self, spectacle: Spectacle, at: Point, radius: i32, colour: Rgb) {
        if self.sight.flashes.len() < Sight::LONGEST_LIST {
            self.sight.flashes.push(Flash {
                spectacle,
                at,
                radius,
                colour,
            });
        }
    }
}
