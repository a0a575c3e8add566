//! Advice that is given once in a player's life, at the moment that it is first of use.

use crate::game::content::Occasion;
use crate::game::{Awareness, Content, Lying, News, Role, Sight, Tally, var};

/// It speaks only when there is other news, so that it stops no automatic action that would have gone on.
pub fn consider(content: &Content, sight: &mut Sight, tally: &mut Tally) {
    if sight.fresh_news().next().is_none() || sight.fate != crate::game::Fate::Playing {
        return;
    }
    // In a fight, advice about anything else would push the blows off the screen.
    let is_fighting = sight.hunters(content).next().is_some();
    let is_due = |hint: &&crate::game::content::Hint| {
        (!is_fighting || matches!(hint.when, Occasion::Marked | Occasion::Hunted))
            && !tally.0.contains_key(&hint.key)
            && has_arisen(hint.when, content, sight)
    };
    if let Some(hint) = content.hints.iter().find(is_due) {
        tally.0.insert(hint.key.clone(), 1);
        sight.report(sight.turn, News::Hint(hint.text.clone()));
    }
}

fn has_arisen(occasion: Occasion, content: &Content, sight: &Sight) -> bool {
    let mut in_view = sight
        .chart
        .things
        .iter()
        .filter(|thing| sight.visible.contains(thing.at));
    let mut spare = sight
        .pack
        .iter()
        .filter(|item| !item.worn)
        .map(|item| item.figure.kind);
    match occasion {
        Occasion::Start => true,
        Occasion::Hunted => sight.hunters(content).next().is_some(),
        Occasion::Sleeper => sight
            .foes()
            .any(|foe| foe.awareness() == Some(Awareness::Asleep)),
        Occasion::Marked => sight.threats.contains(&sight.hero.at),
        Occasion::Noise => !sight.heard.is_empty(),
        Occasion::Wounded => {
            sight.foes().next().is_none()
                && 3 * sight.hero.get(var::HEALTH) < 2 * sight.hero.get(var::MAX_HEALTH)
        }
        Occasion::Thirsty => sight.hero.get(var::OIL) < sight.hero.get(var::MAX_OIL) / 3,
        Occasion::Unknown => spare.any(|kind| content[kind].guise_for.is_some()),
        Occasion::Equipment => spare.any(|kind| content.catalog[kind].slot.is_some()),
        Occasion::Offer => in_view.any(|thing| thing.lying == Lying::Offered),
        Occasion::Fixture => in_view.any(|thing| content.catalog[thing.kind].role == Role::Fixture),
        Occasion::Beam => sight.glows.iter().any(|glow| glow.radius == 0),
        Occasion::Stairs => sight.fresh_news().any(|news| *news == News::FoundStairs),
    }
}
