//! The mirror puzzles of the hand-drawn vaults.

use super::scene::CONTENT;
use crate::engine::grid::{Direction, Flood, Mask, Point};
use crate::game::data::{Obstacles, Pattern, Placement, Role, Vault, var};
use crate::game::generate;
use crate::game::mechanics::Trigger;

/// Whether the beams of a vault reach a lock, with the mirrors in `swung` turned the other way.
/// Whoever swings them also opens doors and treads down reeds.
fn beams_arrive(vault: &Vault, swung: &[Point]) -> bool {
    let plan = generate::vault_alone(&CONTENT, vault, "");
    let clear: Mask = plan
        .level
        .ground
        .iter()
        .filter(|cell| {
            CONTENT.catalog[*cell.1].clear || CONTENT.catalog[*cell.1].walkable && !swung.is_empty()
        })
        .map(|cell| cell.0)
        .collect();
    let fixtures = plan
        .spawns
        .iter()
        .filter(|spawn| CONTENT.catalog[spawn.kind].role == Role::Fixture);
    let turns = |spawn: &Placement| {
        (
            spawn.at,
            CONTENT[spawn.kind].vars.get(var::TURNS)
                ^ if swung.contains(&spawn.at) { 3 } else { 0 },
        )
    };
    let obstacles = Obstacles {
        clear: &clear,
        airy: &clear,
        walkable: clear.clone(),
        fixtures: fixtures.clone().map(turns).collect(),
    };
    let locks: Mask = fixtures
        .clone()
        .filter(|spawn| CONTENT[spawn.kind].key == "sun_lock")
        .map(|spawn| spawn.at)
        .collect();
    fixtures
        .map(|spawn| (spawn.at, &CONTENT[spawn.kind].vars))
        .any(|(at, vars)| {
            Pattern::Ray(vars.get(var::BEAM))
                .cells(
                    at,
                    at + Direction::North.turned(vars.get(var::FACING)),
                    &obstacles,
                )
                .overlaps(&locks)
        })
}

#[test]
fn every_mirror_puzzle_starts_unsolved_and_can_be_solved_from_its_entrance() {
    let mut puzzles = 0;
    for vault in CONTENT
        .vaults
        .iter()
        .filter(|vault| vault.machine.is_none())
    {
        let plan = generate::vault_alone(&CONTENT, vault, "");
        let is = |spawn: &Placement, key: &str| CONTENT[spawn.kind].key.ends_with(key);
        let is_swingable = |spawn: &&Placement| {
            is(spawn, "_mirror")
                && CONTENT.rules(spawn.kind).any(|rule| {
                    rule.response().is_some_and(|response| {
                        response.when == [Trigger::Event(crate::game::On::Touched)]
                    })
                })
        };
        if !["_projector", "sun_lock", "_mirror"]
            .iter()
            .all(|key| plan.spawns.iter().any(|spawn| is(spawn, key)))
        {
            continue;
        }
        let mut open: Mask = plan
            .level
            .ground
            .iter()
            .filter(|cell| CONTENT.catalog[*cell.1].walkable)
            .map(|cell| cell.0)
            .collect();
        open -= &plan
            .spawns
            .iter()
            .filter(|spawn| CONTENT.catalog[spawn.kind].role == Role::Fixture)
            .map(|spawn| spawn.at)
            .collect();
        let reached = Flood::new(
            &open,
            vault.entrances.iter().map(|entrance| entrance.0).collect(),
        )
        .reach(usize::MAX)
        .grown();
        let mirrors: Vec<_> = plan
            .spawns
            .iter()
            .filter(is_swingable)
            .map(|spawn| spawn.at)
            .filter(|&at| reached.contains(at))
            .collect();
        let choice = |bits: usize| {
            mirrors
                .iter()
                .enumerate()
                .filter(|mirror| bits >> mirror.0 & 1 == 1)
                .map(|mirror| *mirror.1)
                .collect::<Vec<_>>()
        };
        assert!(
            !beams_arrive(vault, &[])
                && (1..1 << mirrors.len()).any(|bits| beams_arrive(vault, &choice(bits))),
            "{}",
            vault.key
        );
        puzzles += 1;
    }
    assert!(puzzles >= 8, "only {puzzles}");
}
