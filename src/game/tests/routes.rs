//! No two runs are alike, and a keeper's lair offers a choice of ways on.

use std::collections::BTreeSet;

use super::scene::{CONTENT, fixture, plans, seeded};
use crate::game::data::{Command, Course, Element, Fallen, Role, Setup, Stairs, Tally};
use crate::game::generate;
use crate::game::run::Game;

/// The mean share, in percent, of what one seed has that the next has too.
fn shared(sets: &[BTreeSet<String>]) -> usize {
    let shares = sets
        .windows(2)
        .map(|pair| 100 * pair[0].intersection(&pair[1]).count() / pair[0].len());
    shares.sum::<usize>() / (sets.len() - 1)
}

#[test]
fn two_seeds_share_little_and_no_vault_comes_twice() {
    let (mut monsters, mut items, mut vaults) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..40 {
        let plans: Vec<_> = plans(seed).collect();
        let of_role = |role| {
            let kinds = plans
                .iter()
                .flat_map(|plan| &plan.spawns)
                .map(|spawn| spawn.kind);
            kinds
                .filter(|&kind| CONTENT.catalog[kind].role == role)
                .map(|kind| CONTENT[kind].key.clone())
                .collect()
        };
        monsters.push(of_role(Role::Monster));
        items.push(of_role(Role::Item));
        let all: Vec<_> = plans.iter().flat_map(|plan| plan.vaults.clone()).collect();
        let distinct = BTreeSet::from_iter(all.clone());
        assert_eq!(all.len(), distinct.len(), "seed {seed}: {all:?}");
        vaults.push(distinct);
    }
    let shares = [&monsters, &items, &vaults].map(|sets| shared(sets));
    assert!(
        shares[0] <= 50 && shares[1] <= 60 && shares[2] <= 40,
        "{shares:?}"
    );
}

/// The name of the level that the stairs by each signpost of depth 4 lead to.
#[test]
fn each_signposted_stair_leads_to_its_own_region() {
    let below = |index: usize| {
        let mut game = Game::new(
            CONTENT.clone(),
            &Setup {
                depth: 4,
                ..seeded(3)
            },
            Tally::default(),
        );
        let mut cx = game.dungeon();
        let region = CONTENT.fork_below(&cx.world.state.course, 4)[index];
        let (_, post) = cx
            .on_floor()
            .find(|&(id, _)| Some(cx.kind(id)) == region.signpost)
            .unwrap();
        post.neighbours()
            .for_each(|cell| cx.change_ground(cell, Element::Release));
        let stairs = post
            .neighbours()
            .find(|&cell| CONTENT.catalog[cx.terrain(cell).unwrap()].leads.is_some());
        cx.shift(cx.hero(), stairs.unwrap());
        game.drain();
        game.settle();
        game.perform(Command::Climb(Stairs::Down)).unwrap();
        assert_eq!(game.sight().chart.name, region.name);
        region.key.as_str()
    };
    assert_ne!(below(0), below(1));
}

#[test]
fn a_run_from_before_the_forks_keeps_to_the_old_route() {
    let course = Course::default();
    let regions = [1, 5, 9, 13].map(|depth| CONTENT.storey(&course, depth).region.key.as_str());
    assert_eq!(regions, ["cellars", "caves", "ossuary", "works"]);
    assert!(CONTENT.fork_below(&course, 4).is_empty());
}

#[test]
fn a_mods_region_is_met_in_every_run_and_has_vaults() {
    let region = |key: &str, depths: &str| {
        format!(
            "[{key}]\nname = 'Mine'\ndepths = {depths}\nwall = 'wall'\nfloor = 'floor'\nup = 'stairs_up'\ndown = 'stairs_down'\nloot = [1, 1]\nvaults = [2, 2]"
        )
    };
    for text in [
        region("mine", "[1, 4]"),
        region("cellars", "[1, 4]"),
        region("mine", "[2, 2]"),
    ] {
        let content = fixture("map = '#@#'", &[("regions.toml", &text)]).unwrap();
        for seed in 0..8 {
            let plan = generate::plan(
                &content,
                &seed.to_string(),
                &Course::of(&content, &seeded(seed)),
                2,
            );
            assert_eq!(&*plan.level.name, "Mine");
            assert_ne!(plan.vaults.len(), 0);
        }
    }
}

#[test]
fn a_fallen_lamplighter_is_sealed_in_with_their_lens() {
    let fallen = Fallen {
        depth: 6,
        kit: "thief".into(),
        lens: "clear lens".into(),
        cause: "{explore} rat".into(),
    };
    let chosen = CONTENT.choose_fallen("1", vec![fallen.clone(); 5]);
    assert_eq!(chosen, [fallen], "one to a stage");
    assert_eq!(
        CONTENT.choose_fallen("1", Vec::new()).len(),
        1,
        "a built-in one stands in"
    );

    let setup = Setup {
        depth: 6,
        fallen: chosen,
        ..seeded(1)
    };
    let mut game = Game::new(CONTENT.clone(), &setup, Tally::default());
    let cx = game.dungeon();
    let (ghost, at) = cx
        .on_floor()
        .find(|&(id, _)| CONTENT[cx.kind(id)].key.starts_with("fallen_"))
        .unwrap();
    let worn: Vec<_> = cx
        .worn(ghost)
        .map(|id| CONTENT[cx.kind(id)].key.as_str())
        .collect();
    assert_eq!(worn, ["clear_lens"]);
    assert!(
        !cx.walk_from(at, cx.open())
            .reach(usize::MAX)
            .contains(cx.level().start)
    );
    assert!(
        cx.level()
            .notes
            .values()
            .any(|note| note.contains("thief") && note.ends_with(" explore rat."))
    );
}
