//! The engine's five patterns, through its public interface.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ratatui::widgets::{Block, List};
use wickdeep::engine::bind::{Field, Item, Memo, Tracker, View};
use wickdeep::engine::entity::{
    Cascade, Dispatcher, EntityId, Event, Listener, Mechanic, MechanicId, Var, World, on, on_change,
};
use wickdeep::engine::events::Topics;
use wickdeep::engine::grid::{Area, Point, Size};
use wickdeep::engine::picture::Rgb;
use wickdeep::engine::render::as_text;
use wickdeep::engine::render::cells::Canvas;
use wickdeep::engine::render::png::PngRenderer;
use wickdeep::engine::root::{Millis, Model, Outbox, Root};
use wickdeep::engine::stage::{
    Color, Drawable, Effect, Glyph, Marks, Painting, Ratatui, Renderer, Stage, Style, Text,
};
use wickdeep::engine::terminal::Terminal;

wickdeep::event_kinds! {
    enum Fact: Topic { Ping, Pong, Unheard }
}

type Arena = World<(), Fact>;

const WATCHED: Var = Var(0);
const OTHER: Var = Var(1);

/// Counts the pings, and the changes of one variable.
struct Counts(Arc<AtomicU32>);

impl Mechanic<Arena> for Counts {
    fn topics(&self) -> Topics<Topic> {
        Topics::of(&[Topic::Ping])
    }

    fn watches(&self) -> Vec<Var> {
        vec![WATCHED]
    }

    fn handle(&self, _: EntityId, _: Event<Fact>, _: &mut Arena) {
        self.0.fetch_add(1, Relaxed);
    }
}

fn counted_entity() -> (Arena, EntityId, Arc<AtomicU32>) {
    let (mut arena, calls) = (Arena::default(), Arc::<AtomicU32>::default());
    let kind = arena.add_kind(
        &[(WATCHED, 1), (OTHER, 1)],
        vec![Box::new(Counts(calls.clone()))],
    );
    let entity = arena.spawn(kind, ());
    (arena, entity, calls)
}

#[test]
fn setting_an_equal_value_or_another_variable_calls_nothing() {
    let (mut arena, entity, calls) = counted_entity();
    for (var, value, expected) in [(WATCHED, 1, 0), (OTHER, 2, 0), (WATCHED, 2, 1)] {
        arena.set(entity, var, value);
        Dispatcher::default().drain(&mut arena);
        assert_eq!(calls.load(Relaxed), expected);
    }
}

#[test]
fn a_closure_hears_the_changes_of_one_variable_or_of_all() {
    let (mut arena, heard) = (Arena::default(), Arc::<Mutex<Vec<String>>>::default());
    let (one, all) = (heard.clone(), heard.clone());
    let mechanics = vec![
        on_change(WATCHED, move |_, change, _| {
            one.lock()
                .unwrap()
                .push(format!("{} to {}", change.from, change.to));
        }),
        on(Topic::Changed, move |_, _, _| {
            all.lock().unwrap().push("any".into());
        }),
    ];
    let kind = arena.add_kind(&[(WATCHED, 1)], mechanics);
    let entity = arena.spawn(kind, ());
    arena.set(entity, OTHER, 5);
    arena.set(entity, WATCHED, 2);
    arena.publish(entity, Fact::Ping);
    Dispatcher::default().drain(&mut arena);
    assert_eq!(*heard.lock().unwrap(), ["any", "1 to 2", "any"]);
}

#[test]
fn a_mechanic_that_is_disabled_twice_returns_when_it_is_enabled_twice() {
    let (mut arena, entity, calls) = counted_entity();
    arena.disable(entity, MechanicId(0));
    arena.disable(entity, MechanicId(0));
    for expected in [0, 1] {
        arena.enable(entity, MechanicId(0));
        arena.publish(entity, Fact::Ping);
        Dispatcher::default().drain(&mut arena);
        assert_eq!(calls.load(Relaxed), expected);
    }
}

#[test]
fn a_cycle_of_events_is_cut_and_the_world_goes_on() {
    let (mut arena, mut dispatcher) = (Arena::default(), Dispatcher::default());
    let repeats = on(Topic::Ping, |me, _, arena: &mut Arena| {
        arena.publish(me, Fact::Ping);
    });
    let kind = arena.add_kind(&[], vec![repeats]);
    let [entity, doomed] = [0; 2].map(|_| arena.spawn(kind, ()));
    arena.publish(entity, Fact::Ping);
    arena.despawn(doomed);
    assert_eq!(dispatcher.drain(&mut arena), Cascade::Cut);
    assert_eq!(arena.entities().len(), 1);
    arena.publish(entity, Fact::Pong);
    assert_eq!(dispatcher.drain(&mut arena), Cascade::Complete);
}

#[test]
fn a_cascade_may_reach_the_limit_and_waiting_events_count_towards_it() {
    let (mut arena, entity, calls) = counted_entity();
    arena.event_limit = 3;
    for (pings, ending, delivered) in [(3, Cascade::Complete, 3), (4, Cascade::Cut, 0)] {
        (0..pings).for_each(|_| arena.publish(entity, Fact::Ping));
        assert_eq!(Dispatcher::default().drain(&mut arena), ending);
        assert_eq!(calls.swap(0, Relaxed), delivered);
    }
}

/// Notes what it hears, and answers a ping.
#[derive(Default)]
struct Echo(Vec<String>);

impl Listener<Arena> for Echo {
    fn topics(&self) -> Topics<Topic> {
        Topics::of(&[Topic::Ping, Topic::Pong])
    }

    fn hear(&mut self, event: Event<Fact>, arena: &mut Arena) {
        self.0.push(format!(
            "{:?} {}",
            event.kind,
            arena.get(event.subject, OTHER)
        ));
        if let Fact::Ping = event.kind {
            arena.publish(event.subject, Fact::Pong);
            arena.despawn(event.subject);
        }
    }
}

#[test]
fn a_listener_hears_only_its_topics_in_order_until_it_unsubscribes() {
    let (mut arena, entity, _) = counted_entity();
    let mut dispatcher = Dispatcher::default();
    let [gone, echo] = [0; 2].map(|_| dispatcher.subscribe(Echo::default()));
    assert!(dispatcher.unsubscribe(gone).is_some() && dispatcher.unsubscribe(gone).is_none());
    for fact in [Fact::Ping, Fact::Unheard, Fact::Ping] {
        arena.publish(entity, fact);
    }
    assert_eq!(dispatcher[echo].0, [] as [std::string::String; 0]);
    dispatcher.drain(&mut arena);
    // The entity stays whole until the queue is empty.
    assert_eq!(dispatcher[echo].0, ["Ping 1", "Ping 1", "Pong 1", "Pong 1"]);
    assert!(arena.entities().is_empty());
}

struct Star;

impl Drawable for Star {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_symbol(area.corner(), '*', Style::new());
    }
}

/// Notes where it is asked for symbols.
struct Plotter(Vec<Point>);

impl Renderer for Plotter {
    fn size(&self) -> Size {
        Size::new(10, 10)
    }
    fn clip(&mut self, _: Area) {}
    fn draw_bitmap(&mut self, _: Area, _: &dyn Painting) {}
    fn draw_rect(&mut self, _: Area, _: Rgb) {}
    fn draw_effect(&mut self, _: Area, _: &dyn Effect, _: f32, _: Marks) {}
    fn draw_symbol(&mut self, at: Point, _: char, _: Style) {
        self.0.push(at);
    }
}

#[test]
fn a_new_drawable_is_drawn_on_a_new_renderer_unless_it_is_outside_the_view() {
    let (mut stage, mut plotter) = (Stage::default(), Plotter(Vec::new()));
    for x in [3, 10] {
        let star = stage.add(stage.root(), Area::new(x, 0, 1, 1), 0);
        stage.show(star, Star);
    }
    stage.draw(&mut plotter);
    assert_eq!(plotter.0, [Point::new(3, 0)]);
}

#[test]
fn a_widget_is_a_drawable() {
    let (mut stage, size) = (Stage::default(), Size::new(6, 4));
    let list = stage.add(stage.root(), size.area(), 0);
    stage.show(
        list,
        Ratatui(List::new(["one", "二"]).block(Block::bordered())),
    );
    assert_eq!(as_text(&stage, size), "┌────┐\n│one │\n│二  │\n└────┘\n");
}

#[test]
fn the_named_colours_are_the_first_sixteen_on_both_renderers() {
    let drawn = |colour| {
        let (mut stage, size) = (Stage::default(), Size::new(2, 1));
        for (x, style) in [(0, Style::new().fg(colour)), (1, Style::new().bg(colour))] {
            let cell = stage.add(stage.root(), Area::new(x, 0, 1, 1), 0);
            stage.show(cell, Text::styled("x", style));
        }
        let mut png = PngRenderer::new(size);
        stage.draw(&mut png);
        let frame = Canvas::default().draw(&stage, size, Terminal::IDEAL.draw_mode());
        (frame, png.encode().unwrap())
    };
    let names = "black red green yellow blue magenta cyan gray dark-gray light-red light-green \
        light-yellow light-blue light-magenta light-cyan white";
    for (index, name) in (0..).zip(names.split(' ')) {
        assert_eq!(
            drawn(name.parse().unwrap()),
            drawn(Color::Indexed(index)),
            "{name}"
        );
    }
}

/// A controller: it turns the passing of time into an action.
struct Alarm(Option<Millis>);

impl Model<Vec<String>, &'static str> for Alarm {
    fn update(&mut self, now: Millis, _: &mut Vec<String>, out: &mut Outbox<&'static str>) {
        if self.0.take_if(|due| *due <= now).is_some() {
            out.publish("ring");
        }
    }

    fn deadline(&self, _: &Vec<String>) -> Option<Millis> {
        self.0
    }
}

struct Logs(&'static str);

impl Model<Vec<String>, &'static str> for Logs {
    fn start(&mut self, log: &mut Vec<String>, _: &mut Outbox<&'static str>) {
        log.push(format!("{} starts", self.0));
    }

    fn on_event(
        &mut self,
        event: &&'static str,
        log: &mut Vec<String>,
        _: &mut Outbox<&'static str>,
    ) {
        log.push(format!("{} hears {event}", self.0));
    }
}

#[test]
fn a_new_controller_reaches_every_model_in_the_order_that_they_were_added() {
    let mut root = Root::new(Vec::new());
    root.add(Logs("a"));
    root.add(Alarm(Some(50)));
    root.add(Logs("b"));
    root.update(49);
    assert_eq!((root.state.len(), root.deadline()), (2, Some(50)));
    root.update(50);
    assert_eq!(
        root.state,
        ["a starts", "b starts", "a hears ring", "b hears ring"]
    );
    assert_eq!(root.deadline(), None);
}

struct Quits;

impl Model<Vec<String>, &'static str> for Quits {
    fn on_event(
        &mut self,
        event: &&'static str,
        _: &mut Vec<String>,
        out: &mut Outbox<&'static str>,
    ) {
        if *event == "q" {
            out.quit();
            out.publish("save");
        }
    }
}

#[test]
fn a_model_quits_and_its_last_events_are_still_forwarded() {
    let mut root = Root::new(Vec::new());
    root.add(Quits);
    root.add(Logs("a"));
    root.send("x");
    assert!(!root.has_quit());
    root.send("q");
    assert!(root.has_quit());
    assert_eq!(root.state[2..], ["a hears q", "a hears save"]);
}

struct Form {
    is_open: Field<bool>,
    number: Field<i32>,
    letters: Field<&'static str>,
    square: Memo<i32>,
}

fn form() -> (Tracker, Form) {
    let tracker = Tracker::default();
    let form = Form {
        is_open: tracker.blank(),
        number: tracker.blank(),
        letters: tracker.blank(),
        square: Memo::new(&tracker),
    };
    (tracker, form)
}

#[test]
fn a_joined_and_mapped_binding_runs_for_the_fields_that_it_last_read_and_fires_for_a_new_result() {
    let (tracker, mut form) = form();
    let mut view = View::new(&tracker, |screen| {
        let object = screen.object(screen.root, Area::default());
        screen
            .bind(|form: &Form| form.is_open.then(|| *form.number))
            .map(|number| number > Some(2))
            .to_visible(object);
    });
    let mut runs_and_writes = |is_open, number| {
        let before = (view.update(&form).writes(), tracker.runs());
        form.is_open.set(is_open);
        form.number.set(number);
        let writes = view.update(&form).writes() - before.0;
        (tracker.runs() - before.1, writes)
    };
    let steps = [(false, 1), (true, 1), (true, 2), (true, 3), (true, 3)];
    assert_eq!(
        steps.map(|(is_open, number)| runs_and_writes(is_open, number)),
        [(0, 0), (1, 0), (1, 0), (1, 1), (0, 0)]
    );
}

#[test]
fn a_memo_is_computed_once_for_all_who_ask_and_wakes_them() {
    let (tracker, mut form) = form();
    let mut view = View::new(&tracker, |screen| {
        for x in [0, 3] {
            let square =
                |form: &Form| Text::from(form.square.get(|| form.number.pow(2)).to_string());
            screen.bind(square).on_top(Area::new(x, 0, 3, 1));
        }
    });
    view.update(&form);
    form.number.set(4);
    assert_eq!(as_text(view.update(&form), Size::new(6, 1)), "16 16\n");
    assert_eq!(tracker.runs(), 2 * 3);
}

#[test]
fn a_list_adds_removes_and_reorders_only_what_it_must() {
    let (tracker, mut form) = form();
    let mut view = View::new(&tracker, |screen| {
        let item = |(x, key): (i32, char)| Item {
            key,
            area: Area::new(x, 0, 1, 1),
            drawable: Text::raw(key.to_string()),
        };
        screen.bind_list(screen.root, move |form: &Form| {
            (0..).zip(form.letters.chars()).map(item).collect()
        });
    });
    let empty = view.update(&form).population();
    // An addition is two writes; a move and a removal are one each.
    for (letters, writes) in [("abc", 6), ("abcd", 2), ("adcb", 2), ("adc", 1), ("adc", 0)] {
        let before = view.update(&form).writes();
        form.letters.set(letters);
        let stage = view.update(&form);
        assert_eq!(as_text(stage, Size::new(9, 1)).trim(), letters);
        assert_eq!(
            (stage.writes() - before, stage.population() - empty),
            (writes, letters.len())
        );
    }
}

#[test]
fn a_field_holds_a_list_of_items_and_an_equal_list_wakes_nothing() {
    type Pieces = Field<Vec<Item<u8, Glyph>>>;
    let tracker = Tracker::default();
    let mut pieces: Pieces = tracker.blank();
    let mut view = View::new(&tracker, |screen| {
        screen.bind_list(screen.root, |pieces: &Pieces| pieces.to_vec());
    });
    for (x, text, runs) in [(0, "@\n", 1), (0, "@\n", 1), (2, "  @\n", 2)] {
        pieces.set(vec![Item::cell(
            0,
            Point::new(x, 0),
            Glyph::new('@', Rgb::WHITE),
        )]);
        assert_eq!(as_text(view.update(&pieces), Size::new(3, 1)), text);
        assert_eq!(tracker.runs(), runs);
    }
}

#[test]
fn slots_nest_and_closing_one_disposes_of_all_that_is_in_it() {
    let (tracker, mut form) = form();
    let mut view = View::new(&tracker, |screen| {
        screen.slot(
            screen.root,
            |form: &Form| *form.is_open,
            |screen, form| {
                if *form.is_open {
                    screen.slot(
                        screen.root,
                        |form| *form.number,
                        |screen, _| {
                            screen
                                .bind(|form| Text::from(*form.letters))
                                .on_top(Area::new(0, 0, 9, 1));
                        },
                    );
                }
            },
        );
    });
    let mut counts = |is_open| {
        form.is_open.set(is_open);
        (view.update(&form).population(), view.bindings())
    };
    let closed = counts(false);
    for _ in 0..1000 {
        assert_eq!(counts(true).1, closed.1 + 2);
        assert_eq!(counts(false), closed);
    }
}
