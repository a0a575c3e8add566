//! The foes that the bot has in mind: those in view, and those that it has just lost in the dark.

use crate::engine::grid::Point;
use crate::game::{Awareness, Cause, Figure, News, Serial, Sight, Surroundings as _, Who};

/// Turns for which a foe that is out of view is still reckoned with.
const REMEMBERED: u32 = 8;

#[derive(Clone, Default)]
pub struct Foes {
    in_view: Vec<Figure>,
    /// Each with the turn on which it was last seen.
    lost: Vec<(Figure, u32)>,
}

impl Foes {
    /// Those out of view, where they are likeliest to be.
    pub fn unseen(&self) -> impl Iterator<Item = &Figure> + Clone {
        self.lost.iter().map(|(foe, _)| foe)
    }

    pub fn all(&self) -> impl Iterator<Item = &Figure> + Clone {
        self.in_view.iter().chain(self.unseen())
    }

    pub fn forget(&mut self, serial: Serial) {
        self.lost.retain(|(foe, _)| foe.serial != serial);
    }

    /// For a rehearsal, whose turns count from 0.
    pub fn rewound(&self) -> Self {
        Self {
            in_view: self.in_view.clone(),
            lost: self.unseen().map(|foe| (foe.clone(), 0)).collect(),
        }
    }

    pub fn update(&mut self, sight: &Sight) {
        let mut deaths: Vec<_> = (sight.fresh_news())
            .filter_map(|news| match *news {
                News::Died(Who::Seen(Cause::Kind(kind))) => Some(kind),
                _ => None,
            })
            .collect();
        let is_in_view = |foe: &Figure| sight.creatures.iter().any(|own| own.serial == foe.serial);
        let were_in_view = std::mem::replace(&mut self.in_view, sight.foes().cloned().collect());
        for foe in were_in_view.into_iter().filter(|foe| !is_in_view(foe)) {
            let has_died = deaths.iter().position(|&kind| kind == foe.kind);
            match has_died {
                Some(index) => _ = deaths.swap_remove(index),
                None if foe.awareness() == Some(Awareness::Fleeing) => {}
                None => self.lost.push((foe, sight.turn)),
            }
        }
        let mut taken: Vec<Point> = Vec::new();
        self.lost.retain_mut(|(foe, seen)| {
            if is_in_view(foe) || sight.turn > *seen + REMEMBERED {
                return false;
            }
            let could_hide = |cell: &Point| {
                sight.chart.open.contains(*cell)
                    && !sight.visible.contains(*cell)
                    && sight.is_free(*cell)
                    && !taken.contains(cell)
            };
            let is_hunting = foe.awareness() == Some(Awareness::Hunting);
            let heard = (sight.heard.iter().copied())
                .filter(|at| is_hunting && at.steps_to(foe.at) <= 2)
                .min_by_key(|at| at.steps_to(sight.hero.at));
            // What is not where it was has either gone, or stepped just out of the light.
            let places = heard.into_iter().chain([foe.at]);
            let mut places = places.chain(foe.at.neighbours().filter(|_| is_hunting));
            let Some(at) = places.find(could_hide) else {
                return false;
            };
            foe.at = at;
            taken.push(at);
            true
        });
    }
}
