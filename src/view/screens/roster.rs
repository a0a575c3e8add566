//! The lists in the side panel: the hero's statuses, what is in view, and the pack.

use ratatui::text::{Line, Span};
use rustc_hash::FxHashSet;

use super::odds;
use crate::actions::Action;
use crate::engine::bind::Item;
use crate::engine::grid::{Area, Size};
use crate::engine::picture::Rgb;
use crate::engine::stage::{Drawable, Renderer};
use crate::game::{Awareness, Figure, KindId, Light, Role, Serial, TraitSort, var};
use crate::view::model::ViewModel;
use crate::view::sheets;
use crate::view::style::props::Bar;
use crate::view::style::theme;
use crate::view::style::theme::{
    ALLY_BAR, AMBER, BORDER, BRIGHT, COLD, DANGER, DIM, FOE_BAR, TEXT, UNAWARE_BAR, line, span,
};
use crate::view::text::words::{capital, number};

/// The cells that a symbol and its space take before a name.
const INDENT: i32 = 2;
/// The rows that are kept for what is in view, before the pack is listed by name.
const KEPT_FOR_VIEW: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Of(Serial),
    Fuse,
    Belongings,
    Odds,
    ViewHeading,
    More,
    Pack,
}

/// Lines of text, with a monster's health bar among them.
#[derive(Clone, PartialEq)]
pub struct Entry {
    above: Vec<Line<'static>>,
    bar: Option<Bar>,
    below: Vec<Line<'static>>,
}

impl From<Vec<Line<'static>>> for Entry {
    fn from(above: Vec<Line<'static>>) -> Self {
        Self {
            above,
            bar: None,
            below: Vec::new(),
        }
    }
}

impl Entry {
    fn height(&self) -> i32 {
        (self.above.len() + usize::from(self.bar.is_some()) + self.below.len()) as i32
    }
}

impl Drawable for Entry {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_text(area, &self.above.clone().into());
        let indented = Area {
            x: area.x + INDENT,
            width: area.width - INDENT,
            ..area
        };
        let top = self.above.len() as i32;
        self.bar.draw(indented.rows(top, 1), renderer);
        renderer.draw_text(
            indented.rows(top + 1, self.below.len() as i32),
            &self.below.clone().into(),
        );
    }
}

/// As many as fit from the top, and the pack at the foot: by name if there is room, or else by symbol.
/// In a crowded fight the foes take its place.
pub fn entries(m: &ViewModel, room: Size) -> Vec<Item<Key, Entry>> {
    let height =
        |listed: &[(Key, Entry)]| listed.iter().map(|(_, entry)| entry.height()).sum::<i32>();
    let mut listed = list(m, room.width, monster);
    if height(&listed) + pack_by_symbol(m, room.width).height() > room.height {
        listed = list(m, room.width, monster_in_brief);
    }
    let is_fight = listed.iter().any(|(key, _)| *key == Key::Odds);
    let is_crowded =
        is_fight && height(&listed) + pack_by_symbol(m, room.width).height() > room.height;
    if is_crowded {
        listed.retain(|(key, _)| !matches!(key, Key::Belongings | Key::ViewHeading));
    }
    let wanted = height(&listed);
    let mut pack = pack_by_name(m, room.width);
    if is_crowded {
        pack = Vec::new().into();
    } else if pack.height() + wanted.max(KEPT_FOR_VIEW) > room.height {
        pack = pack_by_symbol(m, room.width);
    }
    let foot = room.height - pack.height();
    let last = if wanted <= foot { foot } else { foot - 1 };
    let item = |key, y, drawable: Entry| Item {
        key,
        area: Area::new(0, y, room.width, drawable.height()),
        drawable,
    };
    let (mut items, mut y) = (vec![item(Key::Pack, foot, pack)], 0);
    let mut listed = listed.into_iter().peekable();
    while let Some((key, entry)) = listed.next_if(|(_, entry)| y + entry.height() <= last) {
        let height = entry.height();
        items.push(item(key, y, entry));
        y += height;
    }
    let more = listed.filter(|(key, _)| matches!(key, Key::Of(_))).count();
    if more > 0 {
        items.push(item(
            Key::More,
            y,
            vec![line(format!("and {more} more"), DIM)].into(),
        ));
    }
    items
}

fn list(
    m: &ViewModel,
    width: i32,
    monster: fn(&ViewModel, &Figure, i32) -> Entry,
) -> Vec<(Key, Entry)> {
    let scene = &m.scene;
    let statuses = scene
        .statuses
        .iter()
        .map(|own| (Key::Of(own.serial), status(m, own, width)));
    let mut listed: Vec<_> = statuses.collect();
    if *scene.fuse > 0 {
        let words = format!("Marks land in {}", *scene.fuse);
        let warning = Span::styled(words, theme::bold(DANGER));
        listed.insert(0, (Key::Fuse, vec![warning.into()].into()));
    }
    let (keys, boons) = *scene.belongings;
    let notes = [
        scene.mood.map(|mood| capital(&m.catalog()[mood].name)),
        (boons > 0).then(|| {
            m.with_keys(&format!(
                "{} to spend ({{enchant}})",
                number(boons, "enchantment")
            ))
        }),
        (keys > 0).then(|| number(keys, "key")),
        (*m.watchers > 0).then(|| format!("{} watching", *m.watchers)),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    if !notes.is_empty() {
        listed.push((
            Key::Belongings,
            theme::wrapped(&notes.join(", "), width, COLD).into(),
        ));
    }

    if let Some(odds) = &*scene.odds {
        listed.push((Key::Odds, odds::table(odds, m.catalog()).into()));
    }
    let monsters = scene
        .creatures
        .iter()
        .map(|own| (Key::Of(own.serial), monster(m, own, width)));
    let mut names = FxHashSet::default();
    let things = scene.things.iter().filter(|thing| {
        let look = &m.catalog()[thing.kind];
        scene.visible.contains(thing.at) && look.role != Role::Scenery && names.insert(&look.name)
    });
    let things = things.map(|thing| {
        (
            Key::Of(thing.serial),
            named(m, thing.kind, DIM, width).into(),
        )
    });
    let in_view: Vec<_> = monsters.chain(things).collect();
    if !in_view.is_empty() {
        listed.push((
            Key::ViewHeading,
            vec![heading(m, "In view", None, width)].into(),
        ));
    }
    listed.extend(in_view);
    listed
}

/// A label, the key that opens more, and a rule to the edge.
fn heading(m: &ViewModel, label: &str, key: Option<Action>, width: i32) -> Line<'static> {
    let mut heading = line(format!("{label} "), DIM);
    heading.extend(key.map(|key| span(format!("({}) ", m.key_for(key)), AMBER)));
    let rule = if m.look().has_blocks() { "─" } else { "-" };
    heading.push_span(span(
        rule.repeat((width as usize).saturating_sub(heading.width())),
        BORDER,
    ));
    heading
}

/// Text that is wrapped beside `prefix`, so that none of it is cut off.
fn hanging(prefix: Vec<Span<'static>>, text: &str, colour: Rgb, width: i32) -> Vec<Line<'static>> {
    let indent: usize = prefix.iter().map(Span::width).sum();
    let mut lines = theme::wrapped(text, width - indent as i32, colour);
    let mut prefix = Some(prefix);
    for line in &mut lines {
        line.spans.splice(
            0..0,
            prefix
                .take()
                .unwrap_or_else(|| vec![" ".repeat(indent).into()]),
        );
    }
    lines
}

fn symbol(m: &ViewModel, kind: KindId) -> Span<'static> {
    let look = &m.catalog()[kind];
    Span::styled(look.symbol.to_string(), theme::bold(look.colour))
}

fn named(m: &ViewModel, kind: KindId, colour: Rgb, width: i32) -> Vec<Line<'static>> {
    hanging(
        vec![symbol(m, kind), " ".into()],
        &m.catalog()[kind].name,
        colour,
        width,
    )
}

fn status(m: &ViewModel, status: &Figure, width: i32) -> Entry {
    let look = &m.catalog()[status.kind];
    let mut text = capital(&look.name);
    if status.vars.has(var::LIFE) {
        text = format!("{text} {}", status.get(var::LIFE));
    }
    let lines = theme::wrapped(&text, width, look.colour).into_iter();
    lines
        .map(|line| line.style(theme::bold(look.colour)))
        .collect::<Vec<_>>()
        .into()
}

/// The light on a foe, and whether it can see the hero.
fn standing<'a>(m: &ViewModel, foe: &Figure) -> impl Iterator<Item = (&'a str, Rgb)> + use<'a> {
    let light = match foe.light {
        Light::Dark => ("dark", COLD),
        Light::Dim => ("dim", DIM),
        Light::Bright => ("bright", AMBER),
    };
    let is_watching = m.scene.onlookers.contains(&foe.serial);
    let eyes = match foe.awareness() {
        Some(Awareness::Hunting) if !is_watching => Some(("can't see you", COLD)),
        _ if !is_watching => None,
        Some(mind) if mind.knows_of_hero() => Some(("sees you", DANGER)),
        _ => Some(("may notice", DANGER)),
    };
    let words = if foe.is_ally() {
        [None, None]
    } else {
        [Some(light), eyes]
    };
    words.into_iter().flatten()
}

/// Its name; its health and what it knows; and its light and statuses.
fn monster(m: &ViewModel, monster: &Figure, width: i32) -> Entry {
    let (value, most) = (monster.get(var::HEALTH), monster.get(var::MAX_HEALTH));
    let statuses = monster
        .worn
        .iter()
        .map(|&kind| &m.catalog()[kind])
        .filter(|look| look.role == Role::Status || look.sort == Some(TraitSort::Champion));
    let words =
        standing(m, monster).chain(statuses.map(|status| (status.name.as_str(), status.colour)));
    let mut below: Vec<Line> = Vec::new();
    for (word, colour) in words {
        let spaced = span(format!("{word} "), colour);
        match below.last_mut() {
            Some(open) if open.width() + word.len() <= (width - INDENT) as usize => {
                open.push_span(spaced);
            }
            _ => below.push(spaced.into()),
        }
    }
    let fill = match monster.awareness() {
        _ if monster.is_ally() => ALLY_BAR,
        Some(Awareness::Hunting) => FOE_BAR,
        _ => UNAWARE_BAR,
    };
    let label = format!("{value}/{most} {}", mood(monster));
    Entry {
        above: named(m, monster.kind, BRIGHT, width),
        bar: Some(Bar {
            label,
            ink: TEXT,
            fill,
            value,
            most,
            has_fills: theme::has_fills(m.look()),
        }),
        below,
    }
}

/// In a crowd: its name, health and light, and whatever is not plain hunting.
fn monster_in_brief(m: &ViewModel, monster: &Figure, width: i32) -> Entry {
    let (name, health) = (&m.catalog()[monster.kind].name, monster.get(var::HEALTH));
    let mut words = standing(m, monster).map(|(word, _)| word);
    let light = words.next().unwrap_or_default();
    let mind = match (mood(monster).as_str(), words.next()) {
        ("asleep" | "wandering", Some(warning)) => warning.into(),
        ("hunting", _) => String::new(),
        ("wandering", None) => "idle".into(),
        (mood, _) => mood.to_string(),
    };
    let mut worn = monster.worn.iter().map(|&kind| &m.catalog()[kind]);
    let champion = worn.find(|look| look.sort == Some(TraitSort::Champion));
    let champion = champion.map_or_default(|look| format!(" ({})", look.name));
    let text = format!("{name}{champion} {health} {light} {mind}");
    hanging(
        vec![symbol(m, monster.kind), " ".into()],
        text.trim_end(),
        BRIGHT,
        width,
    )
    .into()
}

fn mood(monster: &Figure) -> String {
    sheets::mood(monster)
        .unwrap_or_default()
        .replace("about to strike", "striking")
}

fn pack_by_name(m: &ViewModel, width: i32) -> Entry {
    let mut lines = vec![heading(m, "Pack", Some(Action::Pack), width)];
    for item in sheets::sorted(m, &m.scene.pack) {
        let prefix = vec![
            span(format!("{} ", item.letter.as_char()), DIM),
            symbol(m, item.figure.kind),
            " ".into(),
        ];
        lines.extend(hanging(
            prefix,
            &sheets::item_name(m, item),
            if item.worn { TEXT } else { DIM },
            width,
        ));
    }
    lines.into()
}

fn pack_by_symbol(m: &ViewModel, width: i32) -> Entry {
    let items = sheets::sorted(m, &m.scene.pack);
    let rows = items
        .chunks(width as usize)
        .map(|row| row.iter().map(|item| symbol(m, item.figure.kind)).collect());
    let heading = heading(m, "Pack", Some(Action::Pack), width);
    std::iter::once(heading)
        .chain(rows)
        .collect::<Vec<_>>()
        .into()
}
