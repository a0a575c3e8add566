//! Things to tell the player. They are facts: the view makes sentences of them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::entity::KindId;
use crate::game::data::{
    Cause, Event, EventKind, Goal, Handling, Letter, Numbering, Renumber, Role, SnapshotError,
    TraitSort, var,
};
use crate::game::world::Dungeon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Hero,
    Seen(Cause),
    Unseen,
    /// A monster that is hurt by its own nature, as a shade is in the light.
    Itself,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Arrived {
        depth: u8,
        name: Arc<str>,
        goal: Option<Goal>,
    },
    Hurt {
        by: Who,
        target: Who,
        amount: i32,
        /// Whether a monster did it by something other than a blow.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_special: bool,
    },
    Missed {
        by: Who,
        target: Who,
    },
    /// The hero's attack did this one no damage.
    Unharmed(Who),
    Died(Who),
    Noticed(Who),
    /// A monster came into view, or the thing that the level's goal is about.
    Sighted(KindId),
    FoundStairs,
    Explored,
    Struggled,
    PickedUp {
        kind: KindId,
        count: i32,
        letter: Letter,
        /// Whether a trait sleeps in it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_runed: bool,
    },
    Dropped(KindId),
    Stolen {
        by: Who,
        kind: KindId,
    },
    Enchanted(KindId),
    Disenchanted(KindId),
    /// An item's trait has woken.
    Woke {
        item: KindId,
        kind: KindId,
    },
    /// A monster that has come into view has a trait.
    Champion {
        monster: KindId,
        kind: KindId,
    },
    Offered(KindId),
    Paid(i32),
    Learned {
        guise: KindId,
        kind: KindId,
    },
    Befriended(Who),
    Fell {
        is_back: bool,
    },
    Used(KindId),
    Handled(Handling),
    Warmed {
        health: i32,
        oil: i32,
    },
    /// Something in the pack would end a status, or with none, restore health.
    Remedy {
        kind: KindId,
        letter: Letter,
        status: Option<KindId>,
    },
    Worn {
        by: Who,
        kind: KindId,
    },
    Unworn(KindId),
    /// A sentence from the content.
    Said(Arc<str>),
    /// Advice. A command's name in braces stands for its key.
    Hint(Arc<str>),
    /// The same, about a monster of this kind.
    Advice(KindId, Arc<str>),
    Achieved(Arc<str>),
    Won,
    /// A runaway chain of events was stopped.
    Cut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: u32,
    /// The number of the command that it last happened in.
    pub command: u64,
    pub news: News,
    pub times: u32,
}

impl Renumber for Who {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        if let Self::Seen(cause) = self {
            cause.renumber(by)
        } else {
            Ok(())
        }
    }
}

impl Renumber for News {
    fn renumber(&mut self, by: &Numbering) -> Result<(), SnapshotError> {
        match self {
            Self::Arrived { goal, .. } => goal.renumber(by),
            Self::Hurt {
                by: doer, target, ..
            }
            | Self::Missed { by: doer, target } => doer.renumber(by).and(target.renumber(by)),
            Self::Learned { guise: other, kind }
            | Self::Woke { item: other, kind }
            | Self::Champion {
                monster: other,
                kind,
            } => other.renumber(by).and(kind.renumber(by)),
            Self::Died(who) | Self::Unharmed(who) | Self::Befriended(who) | Self::Noticed(who) => {
                who.renumber(by)
            }
            Self::PickedUp { kind, .. }
            | Self::Sighted(kind)
            | Self::Advice(kind, _)
            | Self::Dropped(kind)
            | Self::Used(kind)
            | Self::Enchanted(kind)
            | Self::Disenchanted(kind)
            | Self::Offered(kind)
            | Self::Unworn(kind) => kind.renumber(by),
            Self::Worn { by: wearer, kind } | Self::Stolen { by: wearer, kind } => {
                wearer.renumber(by).and(kind.renumber(by))
            }
            Self::Remedy { kind, status, .. } => {
                kind.renumber(by).and(status.as_mut_slice().renumber(by))
            }
            Self::Paid(_)
            | Self::Handled(_)
            | Self::Warmed { .. }
            | Self::FoundStairs
            | Self::Fell { .. }
            | Self::Explored
            | Self::Struggled
            | Self::Said(_)
            | Self::Hint(_)
            | Self::Achieved(_)
            | Self::Won
            | Self::Cut => Ok(()),
        }
    }
}

impl News {
    /// Who hurt or missed the hero, if it tells of that.
    pub fn attacker(&self) -> Option<Who> {
        match *self {
            Self::Hurt {
                by,
                target: Who::Hero,
                ..
            }
            | Self::Missed {
                by,
                target: Who::Hero,
            } => Some(by),
            _ => None,
        }
    }
    /// What there is to tell of an event that the hero perceived.
    #[expect(
        clippy::too_many_lines,
        reason = "every event is named, so that a new one must be considered"
    )]
    pub(in crate::game) fn of(event: Event, commands: u64, cx: &Dungeon) -> Option<Self> {
        let who = |id| match id {
            _ if id == cx.hero() => Who::Hero,
            _ if cx.hero_perceives(id) => Who::Seen(Cause::Kind(cx.seeming(id))),
            _ => Who::Unseen,
        };
        let (subject, kind) = (event.subject, cx.seeming(event.subject));
        let is_heros = cx.bearer(subject) == cx.hero();
        // The kit that the hero sets out in is not news.
        let under_way = commands > 0;
        Some(match event.kind {
            EventKind::Arrived => Self::Arrived {
                depth: cx.level().depth,
                name: cx.level().name.clone(),
                goal: cx.level().goal,
            },
            EventKind::Hurt {
                amount,
                by,
                cause,
                is_blow,
            } => Self::Hurt {
                by: match by {
                    Some(by) if by == subject && subject != cx.hero() => Who::Itself,
                    Some(by) if is_blow || !cx.hero_perceives(by) => who(by),
                    _ => Who::Seen(cause),
                },
                target: who(subject),
                amount,
                is_special: !is_blow && by.is_some_and(|by| cx.role(by) == Role::Monster),
            },
            EventKind::Missed { by } => Self::Missed {
                by: who(by),
                target: who(subject),
            },
            EventKind::Unharmed => Self::Unharmed(who(subject)),
            EventKind::Died { .. } => Self::Died(who(subject)),
            EventKind::Noticed => Self::Noticed(who(subject)),
            EventKind::Struggled => Self::Struggled,
            EventKind::PickedUp { count } if is_heros => Self::PickedUp {
                kind,
                count,
                letter: cx.letter(subject),
                is_runed: cx.get(subject, var::LATENT) > 0,
            },
            EventKind::Dropped { by } if by == cx.hero() && Some(kind) != cx.content.lantern => {
                Self::Dropped(kind)
            }
            EventKind::Used { .. } if is_heros => Self::Used(kind),
            EventKind::Stolen { by } => Self::Stolen { by: who(by), kind },
            EventKind::Enchanted if is_heros => Self::Enchanted(kind),
            EventKind::Learned { guise, kind } if under_way => Self::Learned { guise, kind },
            EventKind::Befriended => Self::Befriended(who(subject)),
            EventKind::Fell { is_back } => Self::Fell { is_back },
            EventKind::Disenchanted => Self::Disenchanted(kind),
            EventKind::Woke(own) => Self::Woke {
                item: kind,
                kind: own,
            },
            EventKind::Offered { by } => Self::Offered(cx.seeming(by)),
            EventKind::Taken { price: price @ 1.. } => Self::Paid(price),
            // Of traits, only the coming of the hero's own is told, and only of some sorts.
            EventKind::Worn { .. } | EventKind::Unworn { .. }
                if cx.role(subject) == Role::Trait =>
            {
                let sort = cx.content.catalog[kind].sort?;
                let is_told = matches!(sort, TraitSort::Mood | TraitSort::Rite | TraitSort::Given);
                if !is_told || !is_heros || matches!(event.kind, EventKind::Unworn { .. }) {
                    return None;
                }
                Self::Worn {
                    by: Who::Hero,
                    kind,
                }
            }
            EventKind::Worn { by } if under_way && who(by) != Who::Unseen => {
                Self::Worn { by: who(by), kind }
            }
            EventKind::Unworn { by } if by == cx.hero() => Self::Unworn(kind),
            EventKind::Said(saying) => Self::Said(cx.content.sayings[usize::from(saying)].clone()),
            EventKind::Achieved(index) => {
                Self::Achieved(cx.content.achievements[usize::from(index)].name.clone())
            }
            EventKind::Won => Self::Won,
            EventKind::Handled(how) => Self::Handled(how),
            EventKind::Warmed { health, oil } => Self::Warmed { health, oil },
            EventKind::AdvisedOn => Self::Advice(kind, cx.content[kind].advice.clone()?),
            EventKind::Cut => Self::Cut,
            EventKind::Advised(hint) => {
                Self::Hint(cx.content.hints[usize::from(hint)].text.clone())
            }
            // The first seven happened to someone else, or too early. The rest are never told.
            EventKind::PickedUp { .. }
            | EventKind::Dropped { .. }
            | EventKind::Used { .. }
            | EventKind::Enchanted
            | EventKind::Learned { .. }
            | EventKind::Worn { .. }
            | EventKind::Unworn { .. }
            | EventKind::Update
            | EventKind::Turn
            | EventKind::TurnOver
            | EventKind::Began { .. }
            | EventKind::Ready
            | EventKind::Settled
            | EventKind::Step { .. }
            | EventKind::Moved
            | EventKind::Collided { .. }
            | EventKind::Touch { .. }
            | EventKind::Touched { .. }
            | EventKind::Climb(_)
            | EventKind::Climbed(_)
            | EventKind::Undermined
            | EventKind::SetShutter(_)
            | EventKind::LetGo { .. }
            | EventKind::LightSpare
            | EventKind::Startled
            | EventKind::Pursued
            | EventKind::Entered
            | EventKind::Blinded { .. }
            | EventKind::LanternLanded
            | EventKind::Disenchant { .. }
            | EventKind::Choose { .. }
            | EventKind::Taken { .. }
            | EventKind::Chosen { .. }
            | EventKind::Rose
            | EventKind::Attack { .. }
            | EventKind::Fire { .. }
            | EventKind::Launch { .. }
            | EventKind::Landed
            | EventKind::Strike { .. }
            | EventKind::Harm { .. }
            | EventKind::Perish { .. }
            | EventKind::Exposed(_)
            | EventKind::Hit { .. }
            | EventKind::Became
            | EventKind::PickUp
            | EventKind::Drop { .. }
            | EventKind::Throw { .. }
            | EventKind::Equip { .. }
            | EventKind::Remove { .. }
            | EventKind::Enchant { .. }
            | EventKind::Use { .. }
            | EventKind::Apply { .. }
            | EventKind::Recognise
            | EventKind::Noise { .. }
            | EventKind::Heard { .. }
            | EventKind::Flashed { .. }
            | EventKind::Revealed
            | EventKind::Perceived(_)
            | EventKind::Met
            | EventKind::Changed(_) => return None,
        })
    }
}
