//! Keeps `Sight`. It lets an event through only if the hero perceives it as it happens.

mod news;
mod stock;

use super::Listener;
use crate::engine::picture::Rgb;
use crate::game::mechanics::prelude::*;
use crate::game::{Chart, Flash, Letter, News, Sight, Spectacle, Who};

/// The most damage that is too small to be told of at every turn.
const NIBBLE: i32 = 3;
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
        match event.kind {
            EventKind::Settled => {
                self.take_stock(cx);
                self.look_over(cx);
                // Last, so that no other message pushes it out of sight.
                return cx
                    .take_note()
                    .into_iter()
                    .for_each(|note| self.sight.report(cx.turn(), News::Hint(note)));
            }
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
                _ = self.sight.chart.record(&cx.open().grown(), cx);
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

            EventKind::Moved if cx.role(subject).is_creature() => return,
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
        if let Some(news) = news::of(event, self.sight.commands, cx)
            .filter(|news| !self.is_more_of_the_same(event, news))
        {
            self.sight.report(cx.turn(), news);
        }
    }
}

impl Witness {
    /// A monster that burns, bleeds or scorches a little at every turn is told of once. Its health
    /// bar shows the rest, which would push warnings off the screen.
    fn is_more_of_the_same(&self, event: Event, news: &News) -> bool {
        let (
            EventKind::Hurt {
                amount: ..=NIBBLE,
                is_blow: false,
                ..
            },
            &News::Hurt {
                by,
                target: target @ Who::Seen(_),
                ..
            },
        ) = (event.kind, news)
        else {
            return false;
        };
        self.sight.was_lately_told(|told| matches!(*told, News::Hurt { by: cause, target: victim, .. } if (cause, victim) == (by, target)))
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

fn letter(item: EntityId, cx: &Context) -> Letter {
    Letter(cx.get(item, var::LETTER) as u8)
}
