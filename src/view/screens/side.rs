//! The side panel: the hero's state, and what is in view.

use ratatui::text::{Line, Span, Text};

use crate::actions::Action;
use crate::engine::bind::Item;
use crate::engine::grid::{Area, Point};
use crate::engine::stage::{Drawable, Renderer};
use crate::game::{Figure, KindId, Role, Serial, Shutter, var};
use crate::view::model::{Mount, Oil, ViewModel};
use crate::view::sheets;
use crate::view::style::props::Bar;
use crate::view::style::theme;
use crate::view::style::theme::{
    AMBER, BRIGHT, COLD, DANGER, DIM, FOE_BAR, HEALTH_BAR, OIL_BAR, SIDE, TEXT, line, span,
};
use crate::view::text::words::{capital, number};

/// The rows above the list.
const HEAD: i32 = 8;

pub fn mount(screen: &mut Mount, m: &ViewModel) {
    let side = m.layout().side;
    let panel = screen.fixed(screen.root, side, SIDE);
    let (inside, has_fills) = (side.inset(1, 0), theme::has_fills(m.look()));
    let row = |y| inside.rows(y, 1);
    screen
        .bind(|m| *m.scene.when)
        .map(when_and_where)
        .at(panel, row(0));
    screen
        .bind(|m| m.scene.level_name.clone())
        .map(|name| Text::from(line(&*name, DIM)))
        .at(panel, row(1));
    screen
        .bind(|m| *m.scene.health)
        .map(move |health| health_bar(health, has_fills))
        .at(panel, row(3));
    screen
        .bind(|m| *m.is_practice)
        .map(|is_practice| is_practice.then(|| Text::from(line("Practice", COLD))))
        .at(panel, row(2));
    let warning = screen.fixed(
        panel,
        row(2),
        Text::from(Span::styled(" BADLY HURT ", theme::reversed(DANGER))),
    );
    screen.bind(|m| *m.scene.is_badly_hurt).to_visible(warning);
    screen
        .bind(|m| *m.scene.oil)
        .map(move |oil| oil_bar(oil, has_fills))
        .at(panel, row(4));
    let key = m.key_for(Action::NextShutter);
    screen
        .bind(|m| *m.scene.shutter)
        .map(move |setting| setting.map(|setting| shutter(setting, &key)))
        .at(panel, row(5));
    screen
        .bind(|m| *m.scene.exposure)
        .map(exposure)
        .at(panel, row(6));
    screen
        .bind(|m| (*m.scene.belongings, *m.watchers))
        .map(sundries)
        .at(panel, row(7));
    let list = screen.object(panel, inside.rows(HEAD, side.height - HEAD - 1));
    screen.bind_list(list, entries);
    screen
        .bind(|m| *m.scene.score)
        .map(move |score| foot(score, inside.width))
        .at(panel, row(side.height - 1));
}

fn when_and_where((depth, turn): (u8, u32)) -> Text<'static> {
    Line::from(vec![
        Span::styled(format!("Depth {depth}"), theme::bold(AMBER)),
        span(format!(" Turn {turn}"), TEXT),
    ])
    .into()
}

fn health_bar((value, most): (i32, i32), has_fills: bool) -> Bar {
    Bar {
        label: format!("HP {value}/{most}"),
        ink: BRIGHT,
        fill: HEALTH_BAR,
        value,
        most,
        has_fills,
    }
}

fn oil_bar(
    Oil {
        left: value,
        most,
        turns,
    }: Oil,
    has_fills: bool,
) -> Bar {
    let label = if value > 0 {
        format!("Oil {value}: {}", number(turns, "turn"))
    } else {
        "No oil".into()
    };
    Bar {
        label,
        ink: BRIGHT,
        fill: OIL_BAR,
        value,
        most,
        has_fills,
    }
}

fn shutter(setting: Shutter, key: &str) -> Text<'static> {
    let choice = |own: Shutter| {
        if own == setting {
            Span::styled(format!("[{own}]"), theme::bold(AMBER))
        } else {
            span(format!(" {own} "), DIM)
        }
    };
    Line::from(
        [span(format!("{key} "), AMBER)]
            .into_iter()
            .chain([Shutter::Shut, Shutter::Low, Shutter::Open].map(choice))
            .collect::<Vec<_>>(),
    )
    .into()
}

fn exposure((lit, seen_from): (bool, i32)) -> Text<'static> {
    match (lit, seen_from) {
        (false, ..=1) => line("Hidden in the dark", COLD),
        (true, _) => line(format!("Lit: seen from {seen_from}"), TEXT),
        (false, _) => line(format!("Dark: seen from {seen_from}"), TEXT),
    }
    .into()
}

fn sundries(((keys, boons), watchers): ((i32, i32), usize)) -> Text<'static> {
    let notes = [
        (boons > 0).then(|| number(boons, "enchantment")),
        (keys > 0).then(|| number(keys, "key")),
        (watchers > 0).then(|| format!("{watchers} watching")),
    ];
    line(
        notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
        COLD,
    )
    .into()
}

fn foot(score: i32, width: i32) -> Text<'static> {
    Line::from(vec![
        span(
            format!("{:1$}", format!("Score {score}"), width as usize - 6),
            DIM,
        ),
        span("?", AMBER),
        span(" help", DIM),
    ])
    .into()
}

/// A name, and for a monster a bar of its health under it.
#[derive(Clone, PartialEq)]
struct Entry(Line<'static>, Option<Bar>);

impl Drawable for Entry {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_text(area, &self.0.clone().into());
        self.1.draw(
            area.rows(1, 1).moved(Point::new(1, 0)).inset(1, 0),
            renderer,
        );
    }
}

/// Statuses, then monsters, then items in view, then equipment: as many as fit.
fn entries(m: &ViewModel) -> Vec<Item<Option<Serial>, Entry>> {
    let (scene, side) = (&m.scene, m.layout().side);
    let named = |kind: KindId, colour| {
        let look = &m.catalog()[kind];
        Line::from(vec![
            Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
            span(&look.name, colour),
        ])
    };
    let status = |status: &Figure| {
        let look = &m.catalog()[status.kind];
        let left = if status.vars.has(var::LIFE) {
            format!(" {}", status.get(var::LIFE))
        } else {
            String::new()
        };
        (
            status.serial,
            Entry(
                Span::styled(capital(&look.name) + &left, theme::bold(look.colour)).into(),
                None,
            ),
        )
    };
    let monster = |monster: &Figure| {
        let (value, most) = (monster.get(var::HEALTH), monster.get(var::MAX_HEALTH));
        let status = sheets::statuses(m, monster)
            .next_back()
            .filter(|_| monster.get(var::PLAN) == 0);
        let state = status
            .or(sheets::mood(monster))
            .map(|state| state.replace("about to strike", "striking!"));
        let label = format!("{value}/{most} {}", state.unwrap_or_default());
        (
            monster.serial,
            Entry(
                named(monster.kind, BRIGHT),
                Some(Bar {
                    label,
                    ink: TEXT,
                    fill: if monster.is_ally() {
                        theme::ALLY_BAR
                    } else {
                        FOE_BAR
                    },
                    value,
                    most,
                    has_fills: theme::has_fills(m.look()),
                }),
            ),
        )
    };
    let things = scene.things.iter().filter(|thing| {
        scene.visible.contains(thing.at) && m.catalog()[thing.kind].role != Role::Scenery
    });
    let mut listed_names = rustc_hash::FxHashSet::default();
    let things = things
        .filter(|thing| listed_names.insert(&m.catalog()[thing.kind].name))
        .map(|thing| (thing.serial, Entry(named(thing.kind, DIM), None)));

    let (mut items, mut y, room) = (Vec::new(), 0, side.height - HEAD - 1);
    let mut listed = scene
        .statuses
        .iter()
        .map(status)
        .chain(scene.creatures.iter().map(monster))
        .chain(things)
        .peekable();
    while let Some((serial, drawable)) =
        listed.next_if(|next| y + 1 + i32::from(next.1.1.is_some()) < room)
    {
        let height = 1 + i32::from(drawable.1.is_some());
        items.push(Item {
            key: Some(serial),
            area: Area::new(0, y, side.width - 1, height),
            drawable,
        });
        y += height;
    }
    match listed.count() {
        0 => {}
        more => items.push(Item {
            key: None,
            area: Area::new(0, y, side.width, 1),
            drawable: Entry(line(format!("and {more} more"), DIM), None),
        }),
    }
    // A tall terminal has room for the pack at the foot of the panel.
    let top = room - 1 - scene.pack.len() as i32;
    for (row, carried) in (top..).zip(scene.pack.iter()).filter(|_| top > y.max(10)) {
        let drawable = Entry(sheets::pack_line(m, carried, DIM), None);
        items.push(Item {
            key: Some(carried.figure.serial),
            area: Area::new(0, row, side.width, 1),
            drawable,
        });
    }
    items
}
