//! Times the effects of the last command, and notices the moments that have one. Any key cuts them short.

use crate::actions::Action;
use crate::app::state::{AppEvent, State};
use crate::engine::root::{Millis, Model, Outbox};
use crate::game::{Fate, Glow, Serial, Shutter, Sight};
use crate::settings::Zoom;
use crate::view::{Moment, next_frame};

#[derive(Default)]
pub struct Animation {
    /// When they began, while they last.
    began: Option<Millis>,
    before: Option<Before>,
    /// The last keeper who made an entrance.
    keeper: Option<Serial>,
}

/// What a moment is a change of.
#[derive(Clone, Copy)]
struct Before {
    depth: u8,
    shutter: Shutter,
    lantern: Glow,
}

impl Before {
    fn of(sight: &Sight) -> Self {
        let unlit = Glow::new(sight.hero.at, 0, sight.hero.kind);
        Self {
            depth: sight.chart.depth,
            shutter: sight.shutter(),
            lantern: sight.own_glow().unwrap_or(unlit),
        }
    }
}

impl Model<State, AppEvent> for Animation {
    fn update(&mut self, _: Millis, state: &mut State, _: &mut Outbox<AppEvent>) {
        let began = self.deadline(state).and(self.began);
        self.set(began, state);
    }

    fn on_event(&mut self, event: &AppEvent, state: &mut State, _: &mut Outbox<AppEvent>) {
        match event {
            AppEvent::Advanced => {
                let look = state.view.look();
                let moment = self.notice_moment(state);
                state.view.moment.set(if look.zoom == Zoom::Letters {
                    None
                } else {
                    moment
                });
                let has_effects =
                    !state.view.sight().flashes.is_empty() || state.view.moment.is_some();
                self.set((has_effects && !look.calm).then_some(state.now), state);
            }
            AppEvent::Action(Action::Hover(_)) => {}
            AppEvent::Action(_) | AppEvent::Opened => {
                self.before = Some(Before::of(state.view.sight()));
                self.set(None, state);
            }
            _ => {}
        }
    }

    fn deadline(&self, state: &State) -> Option<Millis> {
        let began = self.began?;
        let (view, age) = (&state.view, state.now - began);
        let effect = next_frame(view.sight(), view.look().zoom, age);
        let moment = view.moment.and_then(|moment| moment.next_frame(age));
        Some(began + effect.into_iter().chain(moment).min()?)
    }
}

impl Animation {
    fn set(&mut self, began: Option<Millis>, state: &mut State) {
        self.began = began;
        state
            .view
            .animation
            .set(began.map(|began| state.now - began));
        if began.is_none() {
            state.view.moment.set(None);
        }
    }

    fn notice_moment(&mut self, state: &State) -> Option<Moment> {
        let (sight, catalog) = (state.view.sight(), state.view.catalog());
        let now = Before::of(sight);
        let before = self.before.replace(now)?;
        let keeper = sight.foes().find(|foe| catalog[foe.kind].is_keeper);
        if sight.fate == Fate::Won {
            Some(Moment::Victory)
        } else if let Some(keeper) = keeper
            && self.keeper.replace(keeper.serial) != Some(keeper.serial)
        {
            Some(Moment::Entrance {
                at: keeper.at,
                kind: keeper.kind,
            })
        } else if now.depth != before.depth {
            Some(Moment::Arrival)
        } else {
            (now.shutter != before.shutter).then_some(Moment::Iris {
                from: before.lantern,
            })
        }
    }
}
