//! Which occasions for advice have arisen, going by what the hero perceives.

use strum::VariantArray;

use crate::game::content::Content;
use crate::game::data::{Awareness, Figure, Occasion, Occasions, Part, Role, Shutter, var};
use crate::game::sight::{Lying, News, Sight};

pub fn occasions(content: &Content, sight: &Sight) -> Occasions {
    // In a fight, advice about anything else would push the blows off the screen.
    let is_fighting = sight.hunters(content).next().is_some();
    let candidates = if is_fighting {
        &[
            Occasion::Marked,
            Occasion::Hunted,
            Occasion::Adapted,
            Occasion::Outnumbered,
            Occasion::Parted,
        ]
    } else {
        Occasion::VARIANTS
    };
    candidates
        .iter()
        .copied()
        .filter(|&occasion| has_arisen(occasion, content, sight))
        .collect()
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
        Occasion::Adapted => sight.foes().next().is_some_and(|foe| {
            let forecast = sight.forecast(content, foe, Shutter::Open);
            forecast.is_some_and(|forecast| forecast.startled > 0)
        }),
        Occasion::Noticed => {
            2 * sight.hero.get(var::NOTICE) > sight.hero.get(var::MAX_NOTICE).max(1)
        }
        Occasion::Outnumbered => {
            let is_far = |foe: &&Figure| foe.at.steps_to(sight.hero.at) > 2;
            !sight.is_parted() && sight.hunters(content).filter(is_far).count() > 1
        }
        Occasion::Parted => sight.is_parted(),
        Occasion::Latent => sight
            .pack
            .iter()
            .any(|item| item.figure.get(var::LATENT) > 0),
        Occasion::Block => in_view.any(|thing| content[thing.kind].part == Some(Part::Block)),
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
