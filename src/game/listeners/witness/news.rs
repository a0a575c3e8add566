//! From an event to what the hero makes of it.

use super::letter;
use crate::game::mechanics::prelude::*;
use crate::game::{Cause, News, Who};

/// What there is to tell of an event that the hero perceived.
pub fn of(event: Event, commands: u64, cx: &Context) -> Option<News> {
    let who = |id| match id {
        _ if id == cx.hero() => Who::Hero,
        _ if cx.hero_perceives(id) => Who::Seen(Cause::Kind(cx.seeming(id))),
        _ => Who::Unseen,
    };
    let (subject, kind) = (event.subject, cx.seeming(event.subject));
    // The kit that the hero sets out in is not news.
    let under_way = commands > 0;
    Some(match event.kind {
        EventKind::Arrived => News::Arrived {
            depth: cx.level().depth,
            name: cx.level().name.clone(),
            goal: cx.level().goal,
        },
        EventKind::Hurt {
            amount,
            by,
            cause,
            is_blow,
        } => News::Hurt {
            by: match by {
                Some(by) if by == subject && subject != cx.hero() => Who::Itself,
                Some(by) if is_blow || !cx.hero_perceives(by) => who(by),
                _ => Who::Seen(cause),
            },
            target: who(subject),
            amount,
        },
        EventKind::Missed { by } => News::Missed {
            by: who(by),
            target: who(subject),
        },
        EventKind::Died { .. } => News::Died(who(subject)),
        EventKind::Noticed => News::Noticed(who(subject)),
        EventKind::Struggled => News::Struggled,
        EventKind::PickedUp { count } if cx.bearer(subject) == cx.hero() => News::PickedUp {
            kind,
            count,
            letter: letter(subject, cx),
        },
        EventKind::Dropped => News::Dropped(kind),
        EventKind::Used { .. } => News::Used(kind),
        EventKind::Stolen { by } => News::Stolen { by: who(by), kind },
        EventKind::Enchanted => News::Enchanted(kind),
        EventKind::Learned { guise, kind } if under_way => News::Learned { guise, kind },
        EventKind::Befriended => News::Befriended(who(subject)),
        EventKind::Fell { is_back } => News::Fell { is_back },
        EventKind::Worn { by } if under_way && who(by) != Who::Unseen => {
            News::Worn { by: who(by), kind }
        }
        EventKind::Unworn { by } if by == cx.hero() => News::Unworn(kind),
        EventKind::Said(saying) => News::Said(cx.content.sayings[usize::from(saying)].clone()),
        EventKind::Achieved(index) => {
            News::Achieved(cx.content.achievements[usize::from(index)].name.clone())
        }
        EventKind::Won => News::Won,
        EventKind::Cut => News::Cut,
        _ => return None,
    })
}
