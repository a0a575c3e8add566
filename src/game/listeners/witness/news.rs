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
    Some(match event.what {
        What::Arrived => News::Arrived {
            depth: cx.level().depth,
            name: cx.level().name.clone(),
            goal: cx.level().goal,
        },
        What::Hurt {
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
        What::Missed { by } => News::Missed {
            by: who(by),
            target: who(subject),
        },
        What::Died { .. } => News::Died(who(subject)),
        What::Noticed => News::Noticed(who(subject)),
        What::Struggled => News::Struggled,
        What::PickedUp { count } if cx.bearer(subject) == cx.hero() => News::PickedUp {
            kind,
            count,
            letter: letter(subject, cx),
        },
        What::Dropped => News::Dropped(kind),
        What::Used { .. } => News::Used(kind),
        What::Stolen { by } => News::Stolen { by: who(by), kind },
        What::Enchanted => News::Enchanted(kind),
        What::Learned { guise, kind } if under_way => News::Learned { guise, kind },
        What::Befriended => News::Befriended(who(subject)),
        What::Fell { is_back } => News::Fell { is_back },
        What::Worn { by } if under_way && who(by) != Who::Unseen => {
            News::Worn { by: who(by), kind }
        }
        What::Unworn { by } if by == cx.hero() => News::Unworn(kind),
        What::Said(saying) => News::Said(cx.content.sayings[usize::from(saying)].clone()),
        What::Achieved(index) => {
            News::Achieved(cx.content.achievements[usize::from(index)].name.clone())
        }
        What::Won => News::Won,
        What::Cut => News::Cut,
        _ => return None,
    })
}
