//! Content that passes its check can neither panic the game nor hang it.

use proptest::prelude::*;
use proptest::sample::select;

use super::Scene;
use super::scene::{fixture, level};
use crate::engine::grid::{Direction, Point};
use crate::game::data::{Command, Fate, Letter, Setup, Shutter, Stairs, Tally};
use crate::game::run::Game;
use crate::game::sight::News;

const TRIGGERS: &str = "'turn'|'acts'|'moves'|'struggles'|'notices'|'hears'|'attacks'|'hits'|'hurt'|'dodges'|'dies'|'touched'|'used'|'worn'|'arrives'|'lands'|{ exposed = 'fire' }|{ runs_out = 'life' }|['turn', 'moves', 'hurt', 'used', 'lands', 'touched']";
const TARGETS: &str = "'self'|'bearer'|'target'|'weapon'|'shone'|'beam'|'level'|{ ahead = 2 }|{ around = 0 }|{ around = 20 }|{ spot = 3, only = 'foes' }|{ line = 20 }|{ ray = 20 }|{ cone = 5 }";
const OUTCOMES: &str = "drain = { var = 'life', by = 1 }|restore = { var = 'glow', by = 1000000 }|restore = { var = 'beam', by = 'power' }|restore = { var = 'count', by = 9 }|restore = { var = 'ally', by = 1 }|drain = { var = 'max_health', by = 99 }|harm = { by = 1 }|harm = { by = 'power', element = 'fire' }|strike = {}|afflict = 'curse'|afflict = 'stunned'|cure = 'curse'|spawn = { kind = 'x' }|spawn = { kind = 'gadget' }|spawn = { kind = 'litter', away = 3 }|become = 'x'|become = 'gadget'|become = 'post'|become = 'litter'|vanish = {}|steal = {}|blink = 9|push = 20|push = -20|leap = {}|swap = {}|slide = {}|fall = {}|lay = 'chasm'|lay = 'wall'|lay = 'wall_of_ice'|lay = 'stairs_down'|lay = 'mire'|lay = 'flames'|touch = 'fire'|touch = 'blast'|rouse = {}|befriend = {}|identify = {}|noise = 100|flash = { effect = 'glow', radius = 10 }|reveal = {}|sense = 'power'";
const VARS: &str = "delay|damage|armour|aim|dodge|glow|beam|reach|facing|turns|span|muddle|flight|heavy|hearing|tread|thirst|stealth|ally|count|awareness|faint|worth|rank|reload";

fn one_of(choices: &'static str) -> impl Strategy<Value = &'static str> {
    select(choices.split('|').collect::<Vec<_>>())
}

fn deed() -> impl Strategy<Value = String> {
    (
        one_of(TARGETS),
        prop::collection::vec(one_of(OUTCOMES), 1..4),
    )
        .prop_map(|(to, outcomes)| format!("to = {to}, do = [{{ {} }}]", outcomes.join(" }, { ")))
}

fn kind() -> impl Strategy<Value = String> {
    let reaction =
        (one_of(TRIGGERS), deed()).prop_map(|(when, deed)| format!("{{ when = {when}, {deed} }}"));
    let cast = (one_of("|warns = 'Now.',"), deed())
        .prop_map(|(warns, deed)| format!("{{ casts = {{ every = 0, {warns} {deed} }} }}"));
    let vars = prop::collection::btree_map(
        one_of(VARS),
        select(vec![-1_000_000, -1, 0, 1, 3, 1_000_000]),
        0..5,
    );
    (
        vars,
        prop::collection::vec(prop_oneof![5 => reaction, 1 => cast], 0..4),
    )
        .prop_map(|(mut vars, mechanics)| {
            ["glow", "beam", "count", "ally"]
                .into_iter()
                .for_each(|var| _ = vars.entry(var).or_default());
            vars.entry("awareness").or_insert(2);
            let vars = vars
                .iter()
                .map(|(var, value)| format!(", {var} = {value}"))
                .collect::<Vec<_>>()
                .concat();
            format!(
                "vars = {{ life = 3, power = 1000000, max_health = 10{vars} }}\nmechanics = [{}]",
                mechanics.join(", ")
            )
        })
}

fn command() -> impl Strategy<Value = Command> {
    let (letter, cell) = (
        || (0..3u8).prop_map(Letter),
        || (0..12, 0..4).prop_map(|(x, y)| Point::new(x, y)),
    );
    prop_oneof![
        6 => select(Direction::ALL.to_vec()).prop_map(Command::Move),
        2 => select(vec![Command::Wait, Command::PickUp, Command::Climb(Stairs::Down), Command::Climb(Stairs::Up), Command::Shutter(Shutter::Shut), Command::Shutter(Shutter::Open)]),
        3 => (letter(), 0..4usize).prop_map(|(letter, verb)| [Command::Use, Command::Equip, Command::Remove, Command::Drop][verb](letter)),
        1 => (letter(), cell()).prop_map(|(letter, at)| Command::Throw(letter, at)),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn generated_content_plays_and_saves(kinds in prop::array::uniform6(kind()), (when, mire) in (one_of("'moves'|'turn'|'lands'"), deed()), commands in prop::collection::vec(command(), 25)) {
        let names = ["x]\nlike = 'biter'", "gadget]\nlike = 'stone'", "charm]\nlike = 'mail'", "post]\nlike = 'guild_statue'", "litter]\nlike = 'lamp'", "curse]\nlike = 'tangled'"];
        let kinds: String = names.iter().zip(kinds).map(|(name, body)| format!("[kinds.{name}\n{body}\n")).collect::<Vec<_>>().concat();
        let mire = format!("[mire]\nlike = 'floor'\nmechanics = [{{ when = {when}, {} }}]", mire.replace("'power'", "1"));
        let map = level("\n.@.P..X.,,.>\n.M.L.G..V~..\nX..M...P..bX", &format!(", P = 'post', L = 'litter', G = 'gadget', M = 'mire'\n{kinds}"));
        let content = std::sync::Arc::new(fixture(&map, &[("terrain.toml", &mire)]).map_err(|faults| TestCaseError::fail(faults.to_string()))?);
        let setup = Setup { kit: "bare".into(), gifts: ["gadget", "charm", "gadget"].map(String::from).into(), ..Setup::default() };
        let mut game = Game::new(content.clone(), &setup, Tally::default());
        for command in commands {
            let _ = game.perform(command);
        }
        let saved_levels = game.saved_depths().filter_map(|depth| game.saved_level(depth)).collect();
        let mut restored = Game::restore(content.clone(), content.names(), game.snapshot(), saved_levels, Tally::default()).unwrap();
        if game.sight().fate == Fate::Playing {
            [&mut game, &mut restored].into_iter().for_each(|game| game.perform(Command::Wait).unwrap());
        }
        prop_assert_eq!(game.checksum(), restored.checksum());
    }

    /// Neither `x`, which no light shows, nor `post`, which is behind a wall, is ever perceived.
    #[test]
    fn no_news_names_what_is_not_perceived(deeds in prop::collection::vec((one_of(TRIGGERS), deed()), 8), commands in prop::collection::vec(command(), 25)) {
        let reactions = |name: &str| {
            let is_revealing = |deed: &&(&str, String)| ["befriend", "ally", "'post'"].iter().any(|word| deed.1.contains(word));
            let kept = deeds.iter().filter(|deed| !is_revealing(deed));
            let each = kept.map(|(when, deed)| format!("{{ when = {when}, says = 'The {name} acts.', {deed} }}, {{ when = 'turn', {deed} }}"));
            format!("vars = {{ life = 3, power = 1, max_health = 10, glow = 0, beam = 0, count = 1, faint = 9 }}\nmechanics = [{}]", each.collect::<Vec<_>>().join(", "))
        };
        let others = "[kinds.gadget]\nlike = 'stone'\n[kinds.litter]\nlike = 'lamp'\n[kinds.curse]\nlike = 'tangled'";
        let kinds = format!(", P = 'post'\nhero = {{ health = 900, max_health = 900 }}\n[kinds.x]\nlike = 'biter'\n{}\n[kinds.post]\nlike = 'guild_statue'\n{}\n{}", reactions("secret"), reactions("secret").replace("blast", "fire"), others);
        let content = fixture(&level("\n.@.X..X.d###P\nb...X...d####", &kinds), &[("terrain.toml", "[mire]\nlike = 'floor'")]);
        let content = std::sync::Arc::new(content.map_err(|faults| TestCaseError::fail(faults.to_string()))?);
        let number = |key| format!("KindId({})", content.names().kinds.iter().position(|name| name == key).unwrap());
        let secrets = [number("x"), number("post"), "secret".into()];
        let mut game = Game::new(content.clone(), &Setup { kit: "bare".into(), ..Setup::default() }, Tally::default());
        for command in commands {
            let _ = game.perform(command);
            let news = format!("{:?}", game.sight().fresh_news().collect::<Vec<_>>());
            prop_assert!(!secrets.iter().any(|secret| news.contains(secret)), "{secrets:?} in {news}");
        }
    }
}

/// A hall with `x` in one cell of every few.
fn crowd(x: &str) -> Scene {
    let cell = |index: usize| match index {
        0 => '@',
        _ if index.is_multiple_of(23) => 'X',
        _ => '.',
    };
    let rows: Vec<String> = (0..44)
        .map(|y| (0..124).map(|x| cell(y * 124 + x)).collect())
        .collect();
    Scene::with(
        &rows.join("\n"),
        &format!("[kinds.x]\nlike = 'dummy'\n{x}"),
        &[],
    )
}

#[test]
fn the_work_of_a_whole_command_is_bounded_and_the_turn_still_ends() {
    let mut scene = crowd("mechanics = [{ when = ['acts', 'moves'], do = { blink = 20 } }]");
    scene.wait(1);
    assert!(scene.sight().fresh_news().any(|news| *news == News::Cut) && scene.game.was_slow());
    assert_eq!(scene.sight().turn, 1);
    // Without the bound, each of the 237 has a chain of thousands.
    assert!(scene.events("Moved").len() < 5000);
}

#[test]
fn a_level_full_of_beams_is_saved_and_opened() {
    let mut scene = crowd("vars = { beam = 40, glow = 1 }");
    scene.wait(1);
    let content = scene.game.content().clone();
    assert_eq!(scene.sight().glows.len(), crate::game::Sight::LONGEST_LIST);
    let restored = Game::restore(
        content.clone(),
        content.names(),
        scene.game.snapshot(),
        Vec::new(),
        Tally::default(),
    );
    assert_eq!(restored.unwrap().sight(), scene.sight());
}
