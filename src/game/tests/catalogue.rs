//! What must hold of the game's own content as a whole.

use std::collections::{BTreeMap, BTreeSet};

use super::scene::CONTENT;
use crate::engine::entity::KindId;
use crate::game::data::{Amount, Element, Role, State, TerrainId, Test, TraitSort, var};
use crate::game::generate;
use crate::game::mechanics::{Response, Rule};
use crate::game::outcomes::{Effect, Worth};

/// What a kind does, with every number and all that is only for show left out.
fn character(kind: KindId) -> String {
    let outcomes = |response: &Response| {
        let shown = response
            .outcomes
            .iter()
            .filter(|effect| !matches!(effect, Effect::Flash(_)));
        let subject = |effect: &Effect| match effect {
            Effect::Cure(statuses) => format!("{statuses:?}"),
            Effect::Push(steps) => steps.0.signum().to_string(),
            Effect::Afflict(afflict) => format!(
                "{:?} {}",
                afflict.status,
                afflict.turns != Amount::default()
            ),
            _ => match effect.worth() {
                Worth::Damage(_, element) => element.to_string(),
                Worth::Gives(var, _) => format!("{var:?}"),
                Worth::Makes { kind, away } => format!("{kind:?} {}", away != 0),
                worth => format!("{worth:?}"),
            },
        };
        shown
            .map(|effect| effect.name().to_string() + &subject(effect))
            .collect::<String>()
    };
    let without_digits =
        |text: String| text.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "");
    let rule = |rule: &Rule| match rule {
        Rule::Wards(_) | Rule::Disables(_) | Rule::Hears(_) => format!("{rule:?}"),
        Rule::Shoots(shoots) => format!("shoots {:?}", shoots.missile),
        Rule::Flees(flees) => format!("flees {}", flees.below > 0),
        Rule::Adjusts(change) => without_digits(format!(
            "{change:?} {} {}",
            change.chance.signum() > 0,
            change.percent > 100
        )),
        _ => rule.response().map_or(rule.name().into(), |response| {
            without_digits(format!(
                "{:?} {:?} {:?}",
                response.when, response.conditions, response.to
            )) + &outcomes(response)
        }),
    };
    let mut numbers = vec![
        var::HEALTH,
        var::MAX_HEALTH,
        var::DAMAGE,
        var::ARMOUR,
        var::AIM,
        var::DODGE,
        var::COUNT,
        var::POWER,
        var::WORTH,
        var::AWARENESS,
    ];
    if CONTENT.catalog[kind].role == Role::Monster {
        numbers.extend([var::DELAY, var::TREAD, var::HEARING]);
    }
    let qualities: BTreeSet<_> = CONTENT[kind]
        .vars
        .without(&numbers)
        .iter()
        .map(|(var, value)| (var, value.signum()))
        .collect();
    format!(
        "{:?} {qualities:?} {:?}",
        CONTENT.rules(kind).map(rule).collect::<BTreeSet<_>>(),
        CONTENT.catalog[kind].slot
    )
}

#[test]
fn there_is_enough_of_everything_and_each_thing_is_described() {
    let counts = CONTENT.counts();
    assert!(
        counts.regions >= 9
            && counts.monsters >= 150
            && counts.items >= 150
            && counts.vaults >= 140
            && counts.achievements >= 50
            && counts.item_traits >= 30
            && counts.champions >= 12
            && counts.moods >= 10
            && counts.rites >= 24,
        "{counts:?}"
    );
    let mut single_uses = CONTENT.single_uses();
    single_uses.retain(|_, user| *user != "hero");
    assert!(single_uses.len() <= 3, "{single_uses:?}");
    for look in CONTENT
        .catalog
        .appearances
        .iter()
        .filter(|look| look.role != Role::Missile)
    {
        assert!(
            !look.description.is_empty() && look.sprite.size().cells() > 0,
            "{}",
            look.name
        );
    }
    assert!(
        CONTENT
            .catalog
            .terrains
            .iter()
            .all(|terrain| !terrain.description.is_empty())
    );
}

#[test]
fn no_two_monsters_or_items_differ_only_in_numbers_and_looks() {
    let mut seen = BTreeMap::new();
    for kind in CONTENT
        .counted(Role::Monster)
        .chain(CONTENT.counted(Role::Item))
    {
        let twin = seen.insert(character(kind), &CONTENT[kind].key);
        assert_eq!(twin, None, "{}", CONTENT[kind].key);
    }
}

#[test]
fn a_third_of_the_monsters_do_something_with_light_or_sound() {
    let is_about_it = |rule: &Rule| {
        let (conditions, outcomes) = match (rule, rule.response()) {
            (_, Some(response)) => (&response.conditions, &response.outcomes[..]),
            (Rule::Adjusts(change), _) => (&change.conditions, &[][..]),
            (Rule::Hears(hears), _) => return hears.keen,
            _ => return matches!(rule, Rule::SeeksLight(_) | Rule::ShunsLight(_)),
        };
        conditions.iter().any(|condition| {
            matches!(
                condition.test,
                Test::State(State::Lit | State::Dark | State::Bright | State::Shaded)
                    | Test::Value(var::GLOW | var::SHUTTER, _)
            )
        }) || outcomes.iter().any(|effect| match effect.worth() {
            Worth::Damage(_, element) | Worth::Sends(element) => {
                matches!(element, Element::Light | Element::Sound)
            }
            _ => matches!(effect, Effect::Noise(_)),
        })
    };
    let count = CONTENT
        .counted(Role::Monster)
        .filter(|&kind| CONTENT[kind].vars.has(var::FAINT) || CONTENT.rules(kind).any(is_about_it))
        .count();
    assert!(3 * count >= CONTENT.counts().monsters, "only {count}");
}

/// The kinds, terrains and vaults that the generator places, or that a run starts with or is offered.
fn placed() -> (BTreeSet<KindId>, BTreeSet<u8>, BTreeSet<String>) {
    let (mut kinds, mut terrains, mut vaults) = (
        BTreeSet::from([CONTENT.hero]),
        BTreeSet::new(),
        BTreeSet::new(),
    );
    // The tutorial's own kind.
    let tutorial = CONTENT
        .hand_made
        .iter()
        .flat_map(|level| &level.plan.spawns);
    let is_own = |kind: &KindId| CONTENT[*kind].key == "waiting_cooper";
    kinds.extend(tutorial.map(|spawn| spawn.kind).filter(is_own));
    for plan in (0..160).flat_map(super::scene::plans) {
        kinds.extend(plan.spawns.iter().map(|spawn| spawn.kind));
        kinds.extend(
            plan.spawns
                .iter()
                .filter_map(|spawn| spawn.bears)
                .chain(plan.level.mood),
        );
        vaults.extend(plan.machine);
        terrains.extend(
            plan.level
                .ground
                .cells()
                .iter()
                .chain(plan.level.cover.values())
                .map(|terrain| terrain.0),
        );
        vaults.extend(plan.vaults);
    }
    let sorts = [TraitSort::Rite, TraitSort::Rung, TraitSort::Short];
    kinds.extend(sorts.into_iter().flat_map(|sort| CONTENT.traits(sort)));
    kinds.extend(
        CONTENT
            .regions()
            .filter_map(|region| Some(region.fallen.as_ref()?.kind)),
    );
    for tomb in CONTENT
        .vaults
        .iter()
        .filter(|vault| vault.epitaph.is_some())
    {
        let plan = generate::vault_alone(&CONTENT, tomb, "");
        kinds.extend(plan.spawns.iter().map(|spawn| spawn.kind));
        terrains.extend(plan.level.ground.cells().iter().map(|terrain| terrain.0));
        vaults.insert(tomb.key.clone());
    }
    let pursuers = CONTENT.regions().filter_map(|region| region.pursuer);
    kinds.extend(pursuers.map(|pursuer| pursuer.kind));
    (kinds, terrains, vaults)
}

#[test]
fn everything_can_appear() {
    let (mut kinds, mut terrains, vaults) = placed();
    let mut known = 0;
    while std::mem::replace(&mut known, kinds.len() + terrains.len())
        != kinds.len() + terrains.len()
    {
        let grounds: Vec<_> = terrains.iter().map(|&terrain| TerrainId(terrain)).collect();
        let rules: Vec<_> = kinds
            .iter()
            .flat_map(|&kind| CONTENT.rules(kind))
            .chain(
                grounds
                    .iter()
                    .flat_map(|&terrain| CONTENT.ground_rules(terrain)),
            )
            .collect();
        for rule in rules {
            kinds.extend(match rule {
                Rule::Shoots(shoots) => Some(shoots.missile),
                Rule::LetsGo(lets_go) => Some(lets_go.lantern),
                Rule::Startles(startles) => Some(startles.status),
                Rule::TakesDamage(takes_damage) => takes_damage.next,
                _ => None,
            });
            for worth in rule.response().into_iter().flat_map(Response::worths) {
                match worth {
                    Worth::Gift(kind)
                    | Worth::Status(kind)
                    | Worth::Makes { kind, .. }
                    | Worth::Becomes(kind) => {
                        _ = kinds.insert(kind);
                    }
                    Worth::Ground(terrain) => _ = terrains.insert(terrain.0),
                    _ => {}
                }
            }
        }
        terrains.extend(
            grounds
                .iter()
                .map(|&terrain| CONTENT.ground(terrain))
                .flat_map(|ground| ground.successors().chain(ground.emits.map(|emits| emits.0)))
                .map(|terrain| terrain.0),
        );
    }
    let lost_kinds = (0..CONTENT.kinds.len() as u16)
        .map(KindId)
        .filter(|kind| !kinds.contains(kind) && CONTENT[*kind].guise_for.is_none())
        .map(|kind| &CONTENT[kind].key);
    let lost_terrains = CONTENT
        .names()
        .terrains
        .iter()
        .zip(0..)
        .filter(|named| !terrains.contains(&named.1))
        .map(|named| named.0);
    let lost: Vec<_> = lost_kinds
        .chain(lost_terrains)
        .chain(
            CONTENT
                .vaults
                .iter()
                .map(|vault| &vault.key)
                .filter(|key| !vaults.contains(*key)),
        )
        .collect();
    assert!(lost.is_empty(), "{lost:?}");
    assert_eq!(
        crate::game::world::deal_guises(&CONTENT, "").len(),
        CONTENT
            .kinds
            .iter()
            .filter(|kind| kind.disguised_as.is_some())
            .count()
    );
}
