//! The second pattern: publishing only queues.

use std::sync::mpsc::{Sender, channel};

use super::Scene;
use super::scene::CONTENT;
use crate::engine::entity::Listener;
use crate::engine::grid::Direction::East;
use crate::engine::grid::Point;
use crate::game::data::{Cause, Command, Event, Fate, Letter, Setup, Tally, Topic, Topics, var};
use crate::game::listeners::Witness;
use crate::game::run::Game;
use crate::game::sight::{News, Who};
use crate::game::world::{Dungeon, DungeonRules};

/// Says where each event of its type happens.
struct Spy(Topic, Sender<Point>);

impl Listener<DungeonRules> for Spy {
    fn topics(&self) -> Topics {
        Topics::of(&[self.0])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        self.1.send(cx.position(event.subject)).unwrap();
    }
}

#[test]
fn one_death_reaches_every_listener_and_one_more_can_be_added() {
    let mut scene = Scene::with("#@g.....d#", "goal = { kill = 'gnat' }", &[]);
    let (tell, told) = channel();
    scene.game.dispatcher.subscribe(Spy(Topic::Died, tell));
    let gnat = scene.sight().creatures[0].kind;
    scene.walk(East, 1);

    assert_eq!(
        scene.events("Changed score")[0].trim(),
        "hero#0 Changed score 0 -> 7"
    );
    assert_eq!(scene.sight().fate, Fate::Won);
    assert_eq!(scene.events("dummy#2 Heard").len(), 1);
    assert_eq!(scene.game.tally().0["first_blood"], 1);
    assert_eq!(scene.get('@', var::KILLS), 1);
    assert!(
        scene
            .sight()
            .fresh_news()
            .any(|news| *news == News::Died(Who::Seen(Cause::Kind(gnat))))
    );
    assert!(scene.sight().creatures.is_empty() && !scene.sight().flashes.is_empty());
    assert_eq!(told.try_iter().collect::<Vec<_>>(), [Point::new(2, 0)]);
}

#[test]
fn a_death_changes_the_score_which_meets_the_goal_and_the_chain_can_be_read() {
    let mut scene = Scene::with("#@g#", "goal = { score = 7 }", &[]);
    scene.walk(East, 1);
    let depth = |text| {
        scene.events(text)[0]
            .chars()
            .take_while(|&letter| letter == ' ')
            .count()
            / 2
    };
    assert_eq!(
        ["Attack", "Strike", "Died", "score 0 -> 7", "Won"].map(depth),
        [0, 1, 2, 3, 4]
    );
}

#[test]
fn two_lethal_blows_give_one_death() {
    let mut scene = Scene::with("#@.....g#", "", &["bomb"]);
    scene.throw(b'a', (6, 0));
    assert_eq!(
        (
            scene.events("gnat#1 Harm").len(),
            scene.events("Died").len()
        ),
        (2, 1)
    );
}

#[test]
fn the_subject_hears_first_then_its_equipment_then_the_listeners() {
    let kinds = "
        [kinds.x]
        like = 'biter'
        vars = { awareness = 2 }
        [kinds.charm]
        like = 'mail'
        mechanics = [{ when = 'hurt', to = 'bearer', do = { drain = { var = 'max_oil', by = 1 } } }]";
    let hero = include_str!("../../../tests/fixture/kinds.toml")
        .split("\n\n")
        .nth(1)
        .unwrap();
    let hero = hero.replace("[hero]", "[kinds.hero]").replace(
        "\"obeys\",",
        "\"obeys\", { when = 'hurt', do = { noise = 1 } },",
    );
    let mut scene = Scene::with("#@X#", &format!("{kinds}\n{hero}"), &["charm"]);
    scene.act(Command::Equip(Letter(0)));
    let after_hurt = scene
        .game
        .events()
        .iter()
        .skip_while(|line| !line.contains("Hurt"))
        .skip(1);
    let direct: Vec<_> = after_hurt
        .filter(|line| !line.contains("Heard"))
        .take(3)
        .map(|line| line.trim())
        .collect();
    assert_eq!(
        direct,
        [
            "hero#0 Noise 1",
            "hero#0 Changed max_oil 900 -> 899",
            "hero#0 Changed wounds 0 -> 1"
        ]
    );
}

#[test]
fn a_runaway_cascade_is_cut_and_reported() {
    let kinds = "[kinds.x]\nlike = 'dummy'\nmechanics = [{ when = 'hurt', do = [{ restore = { var = 'health', by = 9 } }, { harm = { by = 1 } }] }]";
    let mut scene = Scene::with("#@X#", kinds, &[]);
    scene.walk(East, 1);
    assert!(scene.sight().fresh_news().any(|news| *news == News::Cut));
    assert_eq!(scene.sight().turn, 1);
}

#[test]
fn two_witnesses_of_one_game_agree() {
    let setup = Setup {
        seed: "3".into(),
        ..Setup::default()
    };
    let [mut game, mut alone] =
        [0; 2].map(|_| Game::new(CONTENT.clone(), &setup, Tally::default()));
    let second = game
        .dispatcher
        .subscribe(Witness::new(CONTENT.clone(), game.sight().clone()));
    let mut bot = crate::bot::Bot::new(crate::bot::Policy::Careful, None, &CONTENT, "3");
    while game.sight().chart.depth < 3 {
        let command = bot.choose(&CONTENT, game.sight()).unwrap();
        game.perform(command).unwrap();
        alone.perform(command).unwrap();
        assert!(
            game.dispatcher[second].sight == *game.sight(),
            "at turn {}",
            game.sight().turn
        );
        assert!(
            alone.sight() == game.sight(),
            "at turn {}",
            game.sight().turn
        );
    }
    assert!(game.tally().0.keys().any(|key| key.starts_with("hint ")));
    assert_eq!(
        (game.checksum(), game.tally()),
        (alone.checksum(), alone.tally())
    );
}

#[test]
fn what_the_ground_does_is_printed_under_the_event_that_caused_it() {
    let mut scene = Scene::with("#@G.#", ", G = 'miasma'", &[]);
    scene.walk(East, 1);
    let events = scene.game.events();
    let cause = events
        .iter()
        .position(|line| line.ends_with("hero#0 TurnOver"))
        .unwrap();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut caused = events[cause + 1..]
        .iter()
        .take_while(|line| indent(line) > indent(&events[cause]));
    assert!(
        caused.any(|line| line.contains("poisoned") && line.contains("Worn")),
        "{events:#?}"
    );
}
