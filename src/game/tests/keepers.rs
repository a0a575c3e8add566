//! Each phase of each keeper shrugs off a plain blow, and gives way in two ways that need no item.

use super::Scene;
use crate::engine::grid::Direction::{East, North};
use crate::engine::grid::Point;
use crate::game::data::{Blow, Command, Fate, Role, Shutter, var};

/// `K` is the keeper, and the hero's blows do 100.
fn lair(keeper: &str, shutter: Shutter, map: &str) -> Scene {
    let extra = format!(
        ", K = ['{keeper}', 'awake'], L = 'lit_brazier', C = 'brazier', G = 'saints_glass', I = 'column', t = 'glowcap'
        hero = {{ health = 5000, max_health = 5000, damage = 100, shutter = {} }}",
        shutter as i32
    );
    Scene::with_real_hero(map, &extra, &[])
}

/// Whether the hero's blow would now do its full damage to the keeper.
fn is_exposed(scene: &mut Scene) -> bool {
    let cx = scene.game.dungeon();
    let is_keeper = |&(id, _): &(_, _)| cx.content.catalog[cx.kind(id)].is_keeper;
    let (keeper, _) = cx.on_floor().find(is_keeper).unwrap();
    let mut keeper = cx.figure(keeper);
    keeper.vars = keeper.vars.with(var::AWARENESS, |_| 2);
    Blow::strike(cx.content, &cx.figure(cx.hero()), &keeper).most >= 100
}

fn gives_way(keeper: &str, shutter: Shutter, map: &str) -> bool {
    is_exposed(&mut lair(keeper, shutter, map))
}

fn gives_way_to_a_sudden_light(keeper: &str) -> bool {
    let mut scene = lair(keeper, Shutter::Shut, "#####\n#@K.#\n#####");
    scene.wait(3);
    scene.set_shutter(Shutter::Open);
    is_exposed(&mut scene)
}

fn gives_way_at_the_edge_of_the_pool(keeper: &str) -> bool {
    let mut scene = lair(keeper, Shutter::Shut, "#....#\n#@...#\n#.K..#");
    scene.act(Command::Toss(Point::new(4, 1)));
    let (hero, at) = (scene.sight().hero.at, scene.sight().creatures[0].at);
    hero.steps_to(at) <= 1 && is_exposed(&mut scene)
}

/// Whether a ray that is aimed at the hero's cell, or at their lantern there, comes back from a glass.
fn is_seared_by_her_own_ray(keeper: &str, with_lantern: bool) -> bool {
    let map = "
        #...############
        #...############
        #...############
        #G.@..........K#
        ################";
    let mut scene = lair(keeper, Shutter::Open, map);
    scene.wait_until(|scene| scene.mind('A').knows_of_hero());
    if with_lantern {
        scene.act(Command::SetDown);
        scene.walk(North, 3);
    }
    let full = scene.health('A');
    (0..40).any(|_| {
        scene.wait(1);
        scene.all('A').is_empty() || scene.health('A') < full
    })
}

#[test]
fn the_ferryman_is_struck_unseen_and_then_in_bright_light() {
    assert!(!gives_way("poling_ferryman", Shutter::Open, "#@K#"));
    assert!(gives_way("poling_ferryman", Shutter::Shut, "#@K#"));
    assert!(gives_way_to_a_sudden_light("poling_ferryman"));

    assert!(!gives_way("ferryman", Shutter::Low, "#@K#"));
    assert!(gives_way("ferryman", Shutter::Open, "#@K#"));
    assert!(gives_way("ferryman", Shutter::Shut, "#@KL#"));
}

#[test]
fn the_mother_is_struck_in_a_half_light_and_then_from_the_dark() {
    assert!(!gives_way("budding_mother", Shutter::Shut, "#@K#"));
    assert!(gives_way("budding_mother", Shutter::Low, "#@K#"));
    assert!(gives_way("budding_mother", Shutter::Shut, "#@K.t#"));

    for shutter in [Shutter::Shut, Shutter::Low, Shutter::Open] {
        assert!(!gives_way("mother_of_caps", shutter, "#@K#"));
    }
    assert!(gives_way_at_the_edge_of_the_pool("mother_of_caps"));
    assert!(
        gives_way("mother_of_caps", Shutter::Shut, "#@KL#"),
        "in her shadow"
    );
}

#[test]
fn the_abbess_is_hurt_by_her_own_ray_and_then_by_a_sudden_light() {
    for keeper in ["veiled_abbess", "abbess"] {
        for shutter in [Shutter::Shut, Shutter::Low, Shutter::Open] {
            assert!(!gives_way(keeper, shutter, "#@K#"));
        }
    }
    assert!(is_seared_by_her_own_ray("veiled_abbess", false));
    assert!(is_seared_by_her_own_ray("veiled_abbess", true));

    assert!(gives_way_to_a_sudden_light("abbess"));
    let mut scene = lair(
        "abbess",
        Shutter::Open,
        "##########\n#G.@0..K.#\n##########",
    );
    let full = scene.health('A');
    scene.wait_until(|scene| scene.health('A') < full);
}

#[test]
fn the_chandler_is_struck_as_he_stoops_or_drips_and_then_in_the_cold() {
    assert!(!gives_way("burning_chandler", Shutter::Open, "#@K#"));
    let mut stooping = lair("burning_chandler", Shutter::Low, "#@K#");
    stooping.act(Command::SetDown);
    stooping.wait(1);
    assert!(is_exposed(&mut stooping));
    let mut wading = lair("burning_chandler", Shutter::Low, "#@~~K#");
    wading.wait_until(is_exposed);

    assert!(!gives_way("chandler", Shutter::Low, "#@K#"));
    assert!(gives_way("chandler", Shutter::Shut, "#@K#"));
    assert!(
        gives_way("chandler", Shutter::Shut, "#..@.#\n#LI.K#\n#....#"),
        "in a column's shadow"
    );
}

#[test]
fn the_last_dark_is_struck_by_your_light_by_your_fires_and_from_the_dark() {
    for keeper in ["drowsing_dark", "thieving_dark"] {
        assert!(!gives_way(keeper, Shutter::Low, "#@K#"));
        assert!(gives_way(keeper, Shutter::Shut, "#@KL#"));
    }
    let mut scene = lair("drowsing_dark", Shutter::Open, "#C..#\n#.@K#");
    scene.repeat_until(Command::Move(East), |scene| scene.is('@', "robbed"));
    scene.wait(1);
    assert!(!is_exposed(&mut scene), "it has taken the flame");
    scene.act(Command::Move(crate::engine::grid::Direction::NorthWest));
    assert!(is_exposed(&mut scene), "a brazier can still be lit");
    scene.repeat_until(Command::Move(East), |scene| !scene.is('@', "robbed"));

    assert!(!gives_way("last_dark", Shutter::Open, "#@K#"));
    assert!(gives_way_at_the_edge_of_the_pool("last_dark"));
    assert!(gives_way_to_a_sudden_light("last_dark"));
}

#[test]
fn a_phase_ends_with_an_announcement_and_no_death() {
    let mut scene = lair("poling_ferryman", Shutter::Shut, "#@K#");
    scene.repeat_until(Command::Move(East), |scene| {
        !scene.events("Rose").is_empty()
    });
    assert!(scene.events("Died").is_empty() && !scene.events("Said").is_empty());
    assert_eq!((scene.all('F').len(), scene.get('@', var::KILLS)), (1, 0));
}

#[test]
fn every_keeper_but_a_first_phase_is_announced() {
    let content = &*super::scene::CONTENT;
    let phases = content.counted(Role::Monster).filter_map(|kind| {
        content
            .rule_of(kind, crate::game::Rule::as_takes_damage)?
            .next
    });
    let rises = crate::game::Trigger::Event(crate::game::On::Rises);
    let phases: Vec<_> = phases.collect();
    assert!(phases.len() >= content.regions().count());
    for kind in phases {
        assert!(
            content.responses(kind, rises).count() > 0,
            "{}",
            content[kind].key
        );
    }
}

#[test]
fn the_shutter_chooses_the_ending_and_each_wins() {
    let ending = |shutter: i32| {
        let extra =
            format!(", Y = 'wick'\ngoal = {{ light = 'wick' }}\nhero = {{ shutter = {shutter} }}");
        let mut scene = Scene::with_real_hero("#@Y#", &extra, &[]);
        scene.walk(East, 1);
        assert_eq!(scene.sight().fate, Fate::Won);
        let wick = scene.sight().chart.things[0].kind;
        scene.game.content().catalog[wick].epilogue.clone()
    };
    let [shut, low, open] = [0, 1, 2].map(ending);
    assert!(!shut.is_empty() && shut != low && low != open && open != shut);
}
