//! Which way to set the shutter.

use super::Moment;
use super::fight::expected;
use crate::game::{Awareness, Blow, Figure, Light, Shutter, var};

impl Moment<'_> {
    /// Dark for creeping up. In a fight, whichever gives the best exchange of blows.
    pub(super) fn light_against(&self, foe: &Figure) -> Shutter {
        let steps = foe.at.steps_to(self.sight.hero.at);
        if foe.awareness() == Some(Awareness::Asleep) && steps > 1 {
            return Shutter::Shut;
        }
        if foe.awareness() == Some(Awareness::Wandering) && steps > 1 {
            return Shutter::Low;
        }
        let is_near = |other: &&Figure| other.at.steps_to(self.sight.hero.at) <= 4;
        if self
            .sight
            .foes()
            .filter(is_near)
            .any(|other| self.appraisal(other.kind).basks)
        {
            return Shutter::Low;
        }
        if steps > 2 || foe.get(var::FAINT) > 0 {
            return if steps > 4 || foe.get(var::FAINT) > 0 {
                Shutter::Open
            } else {
                self.sight.shutter().max(Shutter::Low)
            };
        }
        let exchange = |&(_, light): &(Shutter, Light)| {
            let [hero, foe] = [&self.sight.hero, foe].map(|figure| Figure {
                light,
                ..figure.clone()
            });
            expected(Blow::strike(self.content, &hero, &foe)) * 100
                / (expected(Blow::strike(self.content, &foe, &hero)) + 100)
        };
        let settings = [
            (Shutter::Shut, Light::Dark),
            (Shutter::Open, Light::Bright),
            (Shutter::Low, Light::Dim),
        ];
        settings
            .iter()
            .skip(usize::from(steps > 1))
            .max_by_key(|setting| exchange(setting))
            .map_or(Shutter::Low, |&(shutter, _)| shutter)
    }

    /// Low where there is something to see, and shut on ground that it knows.
    pub(super) fn light_for_walking(&self) -> Shutter {
        let (sight, here) = (self.sight, self.sight.hero.at);
        if self.is_alarmed() {
            return Shutter::Open;
        }
        let is_known = sight.chart.frontier().near(here, 4).is_empty()
            && sight.heard.iter().all(|at| at.steps_to(here) > 3);
        if is_known {
            Shutter::Shut
        } else {
            Shutter::Low
        }
    }
}
