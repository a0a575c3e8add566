//! Giving and ending statuses.

use super::targets::{Mention, Party};
use super::{Card, Subject, distinct, grouped};
use crate::game::{Effect, KindId, MechanicName, On, Rule, Trigger, var};
use crate::view::text::words::{either, infinitive, list, number};

/// A status that is renewed each turn and lasts no longer than this holds just while it is renewed.
const BRIEF: i32 = 3;
/// One that lasts this long is meant to be ended by something other than time.
const ENDLESS: i32 = 200;

impl Card<'_> {
    /// "poison you for 10 turns", "leave you glowing for 25 turns".
    pub(super) fn afflictions(
        &self,
        run: &[&Effect],
        to: &mut Mention,
        trigger: Trigger,
    ) -> Vec<String> {
        let is_renewed = trigger == Trigger::Event(On::Turn)
            && self
                .responses()
                .all(|response| response.every == 1 || !response.answers(On::Turn));
        let lasting = |turns: i32| {
            if turns >= ENDLESS || is_renewed && turns <= BRIEF {
                String::new()
            } else {
                format!(" for {}", number(turns, "turn"))
            }
        };
        let (mut phrases, mut states) = (Vec::new(), Vec::new());
        for effect in run {
            let Effect::Afflict(afflict) = effect else {
                continue;
            };
            let look = &self.content.catalog[afflict.status];
            let vars = &self.content[afflict.status].vars;
            let time = lasting(match self.amount(afflict.turns) {
                0 => vars.get(var::LIFE),
                turns => turns,
            });
            if let Some(verb) = self.harm_to_lantern(afflict.status) {
                let is_the_lantern = self.subject == Subject::Item && to.party == Party::You;
                phrases.push(
                    if is_the_lantern && matches!(trigger, Trigger::Exposed(_)) {
                        format!("go out{time}")
                    } else {
                        format!("{verb} your lantern{time}")
                    },
                );
            } else if vars.get(var::FEAR) > 0 && to.party == Party::Itself {
                phrases.push(format!("run away{time}"));
            } else if look.verb.is_empty() || to.party == Party::Itself {
                states.push((time, look.name.clone()));
            } else {
                phrases.push(format!("{} {}{time}", infinitive(&look.verb), to.whom()));
            }
        }
        let states: Vec<_> = grouped(states)
            .into_iter()
            .map(|(time, names)| list(&names) + &time)
            .collect();
        if !states.is_empty() {
            let verb = match to.party {
                Party::Itself if matches!(trigger, Trigger::Casts { .. }) => "become".into(),
                Party::Itself => "be".into(),
                _ => format!("leave {}", to.whom()),
            };
            phrases.push(format!("{verb} {}", list(&states)));
        }
        phrases
    }

    pub(super) fn cure(&self, statuses: &[KindId], to: &mut Mention) -> String {
        let catalog = &self.content.catalog;
        let roots = |&status: &KindId| {
            self.content.rules(status).any(
                |rule| matches!(rule, Rule::Disables(off) if off.0 == [MechanicName::Walks.into()]),
            )
        };
        let dims = |&status: &KindId| self.harm_to_lantern(status).is_some();
        if statuses.iter().all(dims) {
            return "restore your light".into();
        }
        if to.party == Party::You && statuses.iter().all(roots) {
            let names: Vec<_> = statuses.iter().map(|&s| catalog[s].name.clone()).collect();
            return format!("free you from being {}", either(&names));
        }
        let nouns = statuses.iter().map(|&status| catalog[status].noun().into());
        let nouns = list(&distinct(nouns));
        match to.party {
            Party::Itself => format!("shake off {nouns}"),
            _ => format!("rid {} of {nouns}", to.whom()),
        }
    }
}
