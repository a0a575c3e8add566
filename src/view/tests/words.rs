//! What is said of the rules.

use crate::game::tests::scene::CONTENT;
use crate::game::{Effect, Element, KindId, Role, Rule, TerrainId, var};
use crate::view::text::rules;

/// Whether it is only for show, or is kept from the player on purpose.
fn may_go_unsaid(effect: &Effect) -> bool {
    match effect {
        Effect::Flash(_) | Effect::Vanish(_) => true,
        Effect::Drain(drain) => drain.var == var::LIFE,
        Effect::Touch(element) => element.0 == Element::Physical,
        Effect::Noise(steps) => steps.0 <= 4,
        Effect::Become(kind) => CONTENT.catalog[kind.0].role == Role::Monster,
        _ => false,
    }
}

fn needs_words(rule: &Rule) -> bool {
    let does_something = rule
        .response()
        .is_some_and(|response| !response.outcomes.iter().all(may_go_unsaid));
    does_something || matches!(rule, Rule::Adjusts(_) | Rule::Wards(_) | Rule::Shoots(_))
}

/// The rules that need words, with each run of equal ones counted once.
fn count<'a>(rules: impl Iterator<Item = &'a Rule>) -> usize {
    let mut rules: Vec<_> = rules.filter(|rule| needs_words(rule)).collect();
    rules.dedup();
    rules.len()
}

#[test]
fn every_rule_that_does_something_has_a_sentence() {
    let hero = CONTENT.catalog.kinds(Role::Hero).next().unwrap();
    let mut sentences = Vec::new();
    for kind in (0..CONTENT.catalog.appearances.len() as u16).map(KindId) {
        let own = CONTENT
            .rules(kind)
            .filter(|&rule| !CONTENT.rules(hero).any(|common| common == rule));
        let said: Vec<_> = own
            .clone()
            .filter_map(|rule| rules::of_rule(&CONTENT, kind, rule))
            .collect();
        let wordless: Vec<_> = own
            .filter(|rule| needs_words(rule) && rules::of_rule(&CONTENT, kind, rule).is_none())
            .collect();
        assert!(wordless.is_empty(), "{}: {wordless:?}", CONTENT[kind].key);
        sentences.extend(said);
    }
    for terrain in (0..CONTENT.catalog.terrains.len() as u8).map(TerrainId) {
        let said = rules::of_terrain(&CONTENT, terrain);
        let ground = CONTENT.ground(terrain);
        let others =
            usize::from(ground.element.is_some()) + usize::from(!ground.changes.is_empty());
        assert!(
            said.len() - others >= count(CONTENT.ground_rules(terrain)),
            "{said:?}"
        );
        sentences.extend(said);
    }
    assert!(sentences.len() > 400, "{}", sentences.len());
    let raw: Vec<_> = sentences.iter().filter(|text| text.contains('_')).collect();
    assert!(raw.is_empty(), "{raw:?}");
}
