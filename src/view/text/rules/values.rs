//! What it means when a variable is raised or lowered.

use super::responses::is_custom;
use super::targets::{Mention, Party};
use super::{Card, Subject};
use crate::game::{Awareness, On, Test, Trigger, Var, var};
use crate::view::text::words::{counted, number};

/// So much notice is more than any gauge holds.
const ALL: i32 = 100;

impl Card<'_> {
    /// Nothing where it is bookkeeping, or is told elsewhere on the card.
    pub(super) fn drain(
        &self,
        var: Var,
        by: i32,
        to: &mut Mention,
        trigger: Trigger,
    ) -> Option<String> {
        let is_itself = to.party == Party::Itself;
        Some(match var {
            var::LIFE if trigger == Trigger::Event(On::Turn) => return None,
            var::LIFE => format!("end {} sooner", number(by, "turn")),
            var::WARY | var::STARED | var::FLAME if is_itself => return None,
            var::WARY => format!("let a sudden light blind {} again", to.whom()),
            var::STARED => format!("let your lantern lure {} again", to.whom()),
            var::AWARENESS if is_itself => "lose track of you".into(),
            var::AWARENESS if self.subject == Subject::Status => "put a monster to sleep".into(),
            var::AWARENESS if by >= Awareness::Hunting as i32 => {
                format!("put {} to sleep", to.whom())
            }
            var::AWARENESS => format!("make {} lose track of you", to.whom()),
            var::NOTICE if by >= ALL => "make the dark forget your light".into(),
            var::NOTICE => format!("take {by} off the dark's notice"),
            var::SHUTTER => "close your shutter".into(),
            var::VEIL if is_itself => "show itself".into(),
            var::VEIL => format!("reveal {}", to.whom()),
            var::GLOW if is_itself => "lose its light".into(),

            var::FLIGHT if !is_itself => format!("ground {}", to.whom()),
            var::KEYS => format!("take {}", counted("key", by)),
            var::MAX_HEALTH if to.party == Party::You => {
                format!("take {by} off your maximum health")
            }
            _ if is_itself && is_custom(var) && self.is_counter(var, trigger) => return None,
            _ if is_itself => format!("lose {by} {}", self.var_name(var)),
            _ => format!("take {by} {} from {}", self.var_name(var), to.whom()),
        })
    }

    /// Whether the sentence for a rule that needs some of `var` tells of this drain too: as
    /// "8 times in all", or as "unless fire has reached it first".
    fn is_counter(&self, var: Var, trigger: Trigger) -> bool {
        let needs_some = Test::Value(var, 1..i32::MAX);
        self.responses()
            .filter(|response| {
                response.when.contains(&trigger) || matches!(trigger, Trigger::Exposed(_))
            })
            .flat_map(|response| &response.conditions)
            .any(|condition| !condition.of_target && condition.test == needs_some)
    }

    pub(super) fn restore(&self, var: Var, by: i32, to: &mut Mention) -> Option<String> {
        let name = self.var_name(var);
        Some(match (var, &to.party) {
            (var::WARY | var::STARED, _) => return None,
            (var::HEALTH, Party::Itself) => format!("regain {by} health"),
            (var::HEALTH, Party::Named(_)) => format!("restore {by} health to {}", to.whom()),
            (var::MAX_HEALTH, Party::You) => format!("add {by} to your maximum health"),
            (var::NOTICE, _) if by >= ALL => "fill the dark's notice".into(),
            (var::NOTICE, _) => format!("add {by} to the dark's notice"),
            (var::SHUTTER, _) => "open your shutter".into(),
            (var::LIFE, Party::Itself) => format!("last {} longer", number(by, "turn")),
            (var::VEIL, Party::Itself) => "hide".into(),
            (var::GLOW, Party::Itself) => "shine brighter".into(),
            (var::BOONS, _) => format!("give you {}", counted("enchantment", by)),
            (var::KEYS, _) => format!("give you {}", counted("key", by)),
            (_, Party::Itself) => format!("gain {by} {name}"),
            (_, Party::You) => format!("give {} {by} {name}", to.whom()),
            _ => format!("add {by} {name} to {}", to.whom()),
        })
    }
}
