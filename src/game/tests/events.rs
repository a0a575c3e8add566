//! The second pattern: publishing only queues.

use std::sync::mpsc::{Sender, channel};

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::game::listeners::Listener;
use crate::game::mechanics::prelude::*;
use crate::game::{Cause, Command, Fate, Letter, News, Who};

/// Says where each event of its type happens.
struct Spy(Topic, Sender<Point>);

impl Listener for Spy {
    fn topics(&self) -> Topics {
        Topics::of(&[self.0])
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        self.1.send(cx.position(event.subject)).unwrap();
    }
}

#[test]
fn one_death_reaches_every_listener_and_one_more_can_be_added() {
    let mut scene = Scene::with("#@g.....d#", "goal = { kill = 'gnat' }", &[]);
    let (tell, told) = channel();
    scene.game.listeners.add(Spy(Topic::Died, tell));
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
fn a_blast_that_hits_ten_monsters_has_sight_rebuilt_once() {
    let mut scene = Scene::with("#@..dd#\n#..dddd\n#..dddd", "", &["bomb"]);
    let (tell, told) = channel();
    scene.game.listeners.add(Spy(Topic::Settled, tell));
    scene.throw(b'a', (4, 1));
    assert!(scene.events("Hurt").len() >= 20);
    assert_eq!(told.try_iter().count(), 1);
}
