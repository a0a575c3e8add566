//! A shooter in real time, on the engine alone. The arrows move, Space fires and Esc leaves.
//!
//!     cargo run --example shooter               plays in the terminal
//!     cargo run --example shooter shot.png      draws a moment of it to a file

use std::time::SystemTime;

use ratatui::widgets::{Block, Gauge};
use wickdeep::engine::prelude::*;

const FIELD: Size = Size::new(46, 12);
const TICK: Millis = 40;
const WINNING_SCORE: i32 = 100;

// 1. Entities are variables and mechanics.

const HEALTH: Var = Var(0);
const SCORE: Var = Var(1);
/// Ticks since the last step.
const DELAY: Var = Var(2);

event_kinds! {
    enum Fact: Topic { Tick, Step(Direction), Collided(Option<EntityId>), Fire, Hit(i32), Died }
}

type Arena = World<Point, Fact>;

type Logic = Box<dyn Mechanic<Arena>>;

/// Takes a step if the way is free. The ship, its bullets and the drones all move by this.
fn moves() -> Logic {
    on(Topic::Step, |me, fact, arena: &mut Arena| {
        let Fact::Step(way) = fact else { return };
        let to = *arena.place(me) + way;
        match arena.find_at(&to) {
            None if FIELD.area().contains(to) => arena.put(me, to),
            other => arena.publish(me, Fact::Collided(other)),
        }
    })
}

/// Asks for a step every so many ticks.
fn flies(way: Direction, ticks: i32) -> Logic {
    on(Topic::Tick, move |me, _, arena: &mut Arena| {
        arena.set(me, DELAY, (arena.get(me, DELAY) + 1) % ticks);
        if arena.get(me, DELAY) == 0 {
            arena.publish(me, Fact::Step(way));
        }
    })
}

/// Hurts what it runs into, and is spent.
fn rams(damage: i32) -> Logic {
    on(Topic::Collided, move |me, fact, arena: &mut Arena| {
        if let Fact::Collided(Some(other)) = fact {
            arena.publish(other, Fact::Hit(damage));
        }
        arena.despawn(me);
    })
}

fn fires(bullet: KindId) -> Logic {
    on(Topic::Fire, move |me, _, arena: &mut Arena| {
        arena.spawn(bullet, *arena.place(me));
    })
}

fn takes_damage() -> Logic {
    on(Topic::Hit, |me, fact, arena: &mut Arena| {
        let Fact::Hit(damage) = fact else { return };
        arena.set(me, HEALTH, (arena.get(me, HEALTH) - damage).max(0));
    })
}

/// It observes a variable, so it need not know what lowered it.
fn dies() -> Logic {
    on_change(HEALTH, |me, health, arena: &mut Arena| {
        if health.to == 0 {
            arena.publish(me, Fact::Died);
        }
    })
}

// 2. Listeners hear of deaths, and know nothing of each other.

struct Score {
    ship: EntityId,
}

impl Listener<Arena> for Score {
    fn topics(&self) -> Topics<Topic> {
        Topics::of(&[Topic::Died])
    }

    fn hear(&mut self, event: Event<Fact>, arena: &mut Arena) {
        if event.subject != self.ship {
            arena.add(self.ship, SCORE, 10);
            arena.despawn(event.subject);
        }
    }
}

struct Goal {
    ship: EntityId,
    ending: Option<&'static str>,
}

impl Listener<Arena> for Goal {
    fn topics(&self) -> Topics<Topic> {
        Topics::of(&[Topic::Died])
    }

    fn hear(&mut self, event: Event<Fact>, arena: &mut Arena) {
        if event.subject == self.ship {
            self.ending = Some("Your ship is lost.");
        } else if arena.get(self.ship, SCORE) >= WINNING_SCORE {
            self.ending = Some("You win!");
        }
    }
}

// 3. An object on the stage draws itself, on any renderer.

fn glyph(kind: KindId) -> Glyph {
    // In the order that the kinds are added: a bullet, a drone and the ship.
    let looks = [('-', 0xff_e0_60), ('<', 0xff_60_50), ('>', 0x60_d0_ff)];
    let (symbol, colour) = looks[usize::from(kind.0)];
    let style = Style::new().fg(Rgb::hex(colour).into()).bold();
    Glyph { symbol, style }
}

// 4. The root owns a controller and the game, and forwards messages between them.

enum Message {
    Input(Input),
    Order(Fact),
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

struct Keyboard;

impl Model<Hud, Message> for Keyboard {
    fn on_event(&mut self, message: &Message, _: &mut Hud, out: &mut Outbox<Message>) {
        match *message {
            Message::Input(Input::Key(Key::Arrow(way))) => {
                out.publish(Message::Order(Fact::Step(way)));
            }
            Message::Input(Input::Key(Key::Char(' '))) => out.publish(Message::Order(Fact::Fire)),
            Message::Input(Input::Key(Key::Esc)) => out.quit(),
            _ => {}
        }
    }
}

struct Game {
    arena: Arena,
    dispatcher: Dispatcher<Arena>,
    goal: Subscription<Goal>,
    ship: EntityId,
    drone: KindId,
    next_tick: Millis,
}

impl Game {
    fn new(seed: &str) -> Self {
        let mut arena = Arena::new(Dice::new(seed, 0));
        let bullet = arena.add_kind(&[], vec![moves(), flies(Direction::East, 1), rams(1)]);
        let drone = vec![
            moves(),
            flies(Direction::West, 3),
            rams(1),
            takes_damage(),
            dies(),
        ];
        let drone = arena.add_kind(&[(HEALTH, 2)], drone);
        let ship = vec![moves(), fires(bullet), takes_damage(), dies()];
        let ship = arena.add_kind(&[(HEALTH, 3)], ship);
        let ship = arena.spawn(ship, Point::new(2, FIELD.height / 2));
        let mut dispatcher = Dispatcher::default();
        dispatcher.subscribe(Score { ship });
        let goal = dispatcher.subscribe(Goal { ship, ending: None });
        Self {
            arena,
            dispatcher,
            goal,
            ship,
            drone,
            next_tick: 0,
        }
    }
}

impl Model<Hud, Message> for Game {
    fn on_event(&mut self, message: &Message, hud: &mut Hud, _: &mut Outbox<Message>) {
        if let (&Message::Order(order), None) = (message, *hud.ending) {
            self.arena.publish(self.ship, order);
        }
    }

    fn update(&mut self, now: Millis, hud: &mut Hud, _: &mut Outbox<Message>) {
        let arena = &mut self.arena;
        self.dispatcher.drain(arena);
        while self.next_tick <= now && self.dispatcher[self.goal].ending.is_none() {
            self.next_tick += TICK;
            if arena.dice.percent(8) {
                let row = arena.dice.between(0, FIELD.height - 1);
                arena.spawn(self.drone, Point::new(FIELD.width - 1, row));
            }
            arena.publish_to_all(Fact::Tick);
            self.dispatcher.drain(arena);
        }
        hud.health.set(arena.get(self.ship, HEALTH));
        hud.score.set(arena.get(self.ship, SCORE));
        hud.ending.set(self.dispatcher[self.goal].ending);
        let things = arena.entities().iter();
        let items = things.map(|(id, thing)| Item::cell(id, thing.place, glyph(thing.kind)));
        hud.things.set(items.collect());
    }

    fn deadline(&self, hud: &Hud) -> Option<Millis> {
        hud.ending.is_none().then_some(self.next_tick)
    }
}

// 5. The screen is bound to observable fields.

struct Hud {
    health: Field<i32>,
    score: Field<i32>,
    ending: Field<Option<&'static str>>,
    things: Field<Vec<Item<EntityId, Glyph>>>,
}

fn screen(screen: &mut Mount<Hud>) {
    let field = FIELD.area().moved(Point::new(1, 2));
    screen.fixed(screen.root, field.inset(-1, -1), Ratatui(Block::bordered()));
    let things = screen.object(screen.root, field);
    screen.bind_list(things, |hud| hud.things.to_vec());
    let gauge = |health: i32| {
        let style = Style::new().fg(Color::Cyan).bg(Color::Black);
        Ratatui(
            Gauge::default()
                .ratio(f64::from(health) / 3.0)
                .label(format!("Hull {health}"))
                .gauge_style(style),
        )
    };
    screen
        .bind(|hud| *hud.health)
        .map(gauge)
        .on_top(Area::new(0, 0, 18, 1));
    screen
        .bind(|hud| *hud.score)
        .map(|score| Text::from(format!("Score {score} of {WINNING_SCORE}")))
        .on_top(Area::new(20, 0, 20, 1));
    screen
        .bind(|hud| hud.ending.map(Text::from))
        .on_top(field.centred(Size::new(18, 1)));
}

fn shooter(seed: &str) -> (Root<Hud, Message>, View<Hud>) {
    let tracker = Tracker::default();
    let mut root = Root::new(Hud {
        health: tracker.blank(),
        score: tracker.blank(),
        ending: tracker.blank(),
        things: tracker.blank(),
    });
    root.add(Keyboard);
    root.add(Game::new(seed));
    (root, View::new(&tracker, screen))
}

/// Plays for so many seconds, firing all the time and sweeping up and down.
fn autoplay(root: &mut Root<Hud, Message>, seconds: Millis) {
    for step in 0..seconds * 5 {
        let way = [Direction::North, Direction::South][(step / 10 % 2) as usize];
        for (key, delay) in [
            (Key::Char(' '), 0),
            (Key::Char(' '), 80),
            (Key::Arrow(way), 160),
        ] {
            root.send(Input::Key(key).into());
            root.update(step * 200 + delay);
        }
    }
}

const SCREEN: Size = Size::new(FIELD.width + 2, FIELD.height + 3);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(path) = std::env::args_os().nth(1) else {
        let (mut root, mut view) = shooter(&format!("{:?}", SystemTime::now()));
        return Ok(terminal::run(&mut root, &mut view)?);
    };
    let (mut root, mut view) = shooter("");
    autoplay(&mut root, 6);
    let mut png = PngRenderer::new(SCREEN);
    view.update(&root.state).draw(&mut png);
    Ok(std::fs::write(path, png.encode()?)?)
}

#[test]
fn drones_are_shot_down_until_the_game_ends() {
    let frames = [6, 60].map(|seconds| {
        let (mut root, mut view) = shooter("");
        autoplay(&mut root, seconds);
        as_text(view.update(&root.state), SCREEN)
    });
    insta::assert_snapshot!(frames.concat());
}
