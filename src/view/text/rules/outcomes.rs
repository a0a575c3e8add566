//! What an outcome does, as the words that follow "it will".

use super::Teller;
use crate::game::{Amount, Effect, Element, Role, var};
use crate::view::text::words::{a, list, number};

/// A noise that carries no further than this is not worth a word.
const QUIET: i32 = 4;

pub fn element(element: Element) -> String {
    match element {
        Element::Physical => "a touch".into(),
        Element::Blast => "a blast".into(),
        Element::Light => "a beam or a flash".into(),
        Element::Sound => "a great sound".into(),
        Element::Truth => "a true light".into(),
        Element::Opening => "its lock".into(),
        Element::Release => "its keeper's death".into(),
        element => element.to_string(),
    }
}

impl Teller<'_> {
    /// Nothing for one that is only for show.
    pub(super) fn outcome(&self, effect: &Effect, whom: &str, place: &str) -> Option<String> {
        let catalog = &self.content.catalog;
        let given = |amount: Amount| amount.given(self.get);
        let name = |var| self.content.var_name(var).replace('_', " ");
        Some(match effect {
            Effect::Flash(_) | Effect::Vanish(_) => return None,
            Effect::Drain(drain) => match drain.var {
                var::LIFE => return None,
                var::AWARENESS => format!("throw {whom} off the trail"),
                var::SHUTTER => "close your shutter".into(),
                var::VEIL => "show itself".into(),
                var => format!("take {} {} from {whom}", given(drain.by), name(var)),
            },
            Effect::Restore(restore) => match restore.var {
                var::BOONS => format!("give {whom} {}", number(given(restore.by), "enchantment")),
                var => format!("give {whom} {} {}", given(restore.by), name(var)),
            },
            Effect::Harm(harm) => match harm.element {
                Element::Physical | Element::Truth => {
                    format!("do up to {} damage to {whom}", given(harm.by))
                }
                element => format!("do up to {} {element} damage to {whom}", given(harm.by)),
            },
            Effect::Strike(_) => format!("strike {whom}"),
            Effect::Afflict(afflict) => {
                let turns = match given(afflict.turns) {
                    0 => self.content[afflict.status].vars.get(var::LIFE),
                    turns => turns,
                };
                format!(
                    "leave {whom} {} for {}",
                    catalog[afflict.status].name,
                    number(turns, "turn")
                )
            }
            Effect::Cure(statuses) => format!(
                "stop {whom} being {}",
                list(&self.names(&statuses.0)).replace(" and ", " or ")
            ),
            Effect::Spawn(spawn) if catalog[spawn.kind].role == Role::Monster => {
                format!("bring {}", a(&catalog[spawn.kind].name))
            }
            Effect::Spawn(spawn) => format!("leave {}", a(&catalog[spawn.kind].name)),
            // A thing that lies in wait does not say so.
            Effect::Become(kind) if catalog[kind.0].role == Role::Monster => return None,
            Effect::Become(kind) => format!("become {}", a(&catalog[kind.0].name)),
            Effect::Steal(_) => format!("steal from {whom}"),
            Effect::Blink(steps) => format!("send {whom} {} away", number(steps.0, "step")),
            Effect::Push(steps) if steps.0 > 0 => {
                format!("push {whom} back {}", number(steps.0, "step"))
            }
            Effect::Push(_) => format!("pull {whom} in"),
            Effect::Kick(steps) => format!("send {whom} flying {}", number(steps.0, "step")),
            Effect::Leap(_) => "leap there".into(),
            Effect::Swap(_) => format!("change places with {whom}"),
            Effect::Slide(_) => format!("slide {whom} on"),
            Effect::Fall(_) => format!("drop {whom} out of the level"),
            Effect::Lay(lay) => format!("lay {} {place}", catalog[lay.terrain].name),
            Effect::Touch(element) => touch(element.0, place)?,
            Effect::Rouse(_) => format!("tell {whom} where you are"),
            Effect::Befriend(_) => format!("put {whom} on your side"),
            Effect::Identify(_) => "make all of your pack known".into(),
            Effect::Noise(steps) if steps.0 <= QUIET => return None,
            Effect::Noise(steps) => format!("make a noise that carries {} steps", steps.0),
            Effect::Reveal(_) => "show the shape of the level".into(),
            Effect::Sense(range) => format!("let {whom} hear all within {} steps", given(range.0)),
        })
    }
}

fn touch(touching: Element, place: &str) -> Option<String> {
    Some(match touching {
        Element::Physical => return None,
        Element::Opening => "open the gates near it".into(),
        Element::Release => "open the way on".into(),
        Element::Fire => format!("start fires {place}"),
        Element::Light => format!("open stone eyes and cut gloom {place}"),
        Element::Sound => format!("break glass {place}"),
        Element::Water => format!("put out fires {place}"),
        Element::Frost => format!("freeze water {place}"),
        Element::Blast => format!("break weak walls {place}"),
        Element::Truth => format!("unmask what hides {place}"),
        Element::Poison => format!("bring {} {place}", element(touching)),
    })
}
