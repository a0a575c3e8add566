//! Kinds: monsters, items, fixtures and statuses. A kind is `like` another, from which it takes
//! whatever it does not say itself.

use std::collections::BTreeMap;

use super::GROUND_MARKS;
use super::load::Entries;
use super::pictures::Sprites;
use super::{Appearance, Node, Read, Role, TerrainId};
use crate::engine::entity::{KindId, MechanicId, Vars};
use crate::engine::picture::Rgb;
use crate::game::condition::Condition;
use crate::game::event::Topics;
use crate::game::mechanics::Attached;
use crate::game::var;

/// The longest chain of `like`.
const MOST_ANCESTORS: usize = 8;
/// So that a level full of them can still be saved.
const MOST_VARS: usize = 200;
/// How dark a sprite's shade is beside its main colour.
const SHADE: f32 = 0.62;

pub const FIELDS: [&str; 32] = [
    "rescue_from",
    "found",
    "treasure",
    "company",
    "habitat",
    "cost",
    "aimed",
    "growth",
    "disguised_as",
    "guise_for",
    "weightless",
    "like",
    "family",
    "role",
    "name",
    "description",
    "symbol",
    "colour",
    "sprite",
    "palette",
    "light",
    "verb",
    "use",
    "needs",
    "unmet",
    "rescue",
    "slot",
    "stacks",
    "from_depth",
    "vars",
    "mechanics",
    "without",
];

/// A list of variables and a list of mechanics. Its looks are in the catalog.
pub struct Kind {
    /// Its name in the content.
    pub key: String,
    pub vars: Vars,
    /// What each enchantment adds to its variables.
    pub growth: Vars,
    /// The oil that using it takes.
    pub cost: i32,
    /// Whether using it needs a place to point it at.
    pub is_aimed: bool,
    /// The sort of guise that it wears until it is known; or, for a guise, the sort that it is.
    pub disguised_as: Option<String>,
    pub guise_for: Option<String>,
    /// The only ground that it lives on, if there is any such.
    pub habitat: Vec<TerrainId>,
    /// Those that are generated beside it.
    pub(in crate::game) company: Vec<KindId>,
    /// Its weights as an item that lies about, and as one that a vault offers.
    pub(in crate::game) found: i32,
    pub(in crate::game) treasure: i32,
    pub(in crate::game) mechanics: Vec<Attached>,
    /// What any of its mechanics subscribes to.
    pub(in crate::game) topics: Topics,
    /// What must hold of the hero for it to be used or touched; or for a status, of its bearer.
    pub(in crate::game) needs: Vec<Condition>,
    /// The statuses that it would have been a rescue from, if it is none from anything else.
    pub(in crate::game) rescue_from: Vec<KindId>,
    /// The generator keeps it from shallower levels.
    pub(in crate::game) from_depth: i32,
}

impl Kind {
    /// Whether anything that it does removes or replaces something.
    pub(super) fn can_go(&self) -> bool {
        self.mechanics.iter().any(|mechanic| {
            mechanic
                .rule()
                .gists()
                .iter()
                .any(|gist| ["vanish", "become"].contains(&gist.name))
        })
    }
}

/// An entry, then the one that it is like, and so on.
pub struct Lineage<'a>(Vec<Node<'a>>);

impl<'a> Lineage<'a> {
    pub fn of(entry: Node<'a>, all: &Entries<'a>) -> Self {
        let mut line = vec![entry];
        while let Some(like) = line.last().and_then(|last| last.field("like")) {
            if line.len() > MOST_ANCESTORS {
                entry.field("like").unwrap_or(like).fault(format!(
                    "`like` goes round in a circle, or further than {MOST_ANCESTORS} steps"
                ));
                return Self(vec![entry]);
            }
            let Some(parent) = all.named(like, "kind") else {
                break;
            };
            line.push(parent);
        }
        Self(line)
    }

    pub fn field(&self, name: &str) -> Option<Node<'a>> {
        self.0.iter().find_map(|entry| entry.field(name))
    }

    /// The field in each that has it, the furthest ancestor's first.
    pub fn each(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.0
            .iter()
            .rev()
            .filter_map(move |entry| entry.field(name))
    }

    pub fn maybe<T: Read>(&self, name: &str) -> Option<T> {
        self.field(name).map(T::read)
    }

    pub fn need<T: Read + Default>(&self, name: &str) -> T {
        self.maybe(name).unwrap_or_else(|| {
            self.0[0].fault(format!("`{name}` is missing"));
            T::default()
        })
    }

    /// The nearest `palette`; or if a `colour` is nearer, that colour and its shade.
    fn palette(&self) -> BTreeMap<char, Rgb> {
        let shades = |colour: Rgb| [('a', colour), ('b', colour.scaled(SHADE))].into();
        let own = |entry: &Node| {
            entry
                .field("palette")
                .map(Node::read)
                .or_else(|| entry.field("colour").map(|colour| shades(colour.read())))
        };
        self.0.iter().find_map(own).unwrap_or_default()
    }

    fn vars(&self) -> Vars {
        let vars = read_vars(self.each("vars"));
        if vars.iter().count() > MOST_VARS {
            self.0[0].fault(format!("a kind has at most {MOST_VARS} variables"));
        }
        let health = vars.get(var::HEALTH);
        if vars.has(var::HEALTH) && health <= 0 {
            self.0[0].fault("`health` must be at least 1");
        }
        if vars.has(var::HEALTH) && !vars.has(var::MAX_HEALTH) {
            vars.with(var::MAX_HEALTH, |_| health)
        } else {
            vars
        }
    }

    /// Its own mechanics first, so that its instincts outrank its family's.
    pub fn mechanics(&self) -> Vec<Attached> {
        self.0
            .iter()
            .rev()
            .fold(Vec::new(), |mut inherited, entry| {
                let mut own: Vec<Attached> = entry
                    .field("mechanics")
                    .map(Node::mechanics)
                    .unwrap_or_default();
                let without: Vec<MechanicId> =
                    entry.field("without").map(Node::read).unwrap_or_default();
                inherited.retain(|old| {
                    !without.contains(&old.id) && !own.iter().any(|new| new.replaces(old))
                });
                own.append(&mut inherited);
                own
            })
    }
}

pub fn read_vars<'a>(tables: impl Iterator<Item = Node<'a>>) -> Vars {
    tables
        .flat_map(Node::entries)
        .map(|(name, value)| (name.writable_var(), value.read()))
        .collect()
}

pub fn is_family(entry: Node) -> bool {
    entry.field("family").is_some_and(Node::read)
}

/// Reports the fields of an entry that no kind has.
pub fn check_fields(entry: Node) {
    entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
}

pub fn read(key: &str, lineage: &Lineage, sprites: &Sprites) -> (Kind, Appearance) {
    let (entry, vars, mechanics) = (lineage.0[0], lineage.vars(), lineage.mechanics());
    for mechanic in &mechanics {
        for missing in mechanic
            .logic
            .needs()
            .into_iter()
            .filter(|&var| !vars.has(var))
        {
            let (user, var) = (mechanic.name(), &entry.reader.vars[usize::from(missing.0)]);
            entry.fault(format!(
                "`{key}` has no variable `{var}`, which its mechanic `{user}` needs"
            ));
        }
    }
    let number = |name, most| {
        lineage
            .field(name)
            .map_or(0, |number| number.within(0..=most))
    };
    let company = lineage
        .field("company")
        .into_iter()
        .flat_map(Node::items)
        .take(12);
    let kind = Kind {
        key: key.into(),
        growth: read_vars(lineage.field("growth").into_iter()),
        cost: number("cost", var::LIMIT),
        is_aimed: lineage.maybe("aimed").unwrap_or(false),
        disguised_as: lineage
            .maybe::<String>("disguised_as")
            .map(|sort| sort.to_lowercase()),
        guise_for: lineage
            .maybe::<String>("guise_for")
            .map(|sort| sort.to_lowercase()),
        habitat: lineage.maybe("habitat").unwrap_or_default(),
        company: company.map(|name| name.kind_of(&[Role::Monster])).collect(),
        found: number("found", 1000),
        treasure: number("treasure", 1000),
        topics: mechanics
            .iter()
            .fold(Topics::default(), |all, mechanic| all.and(mechanic.topics)),
        needs: lineage.maybe("needs").unwrap_or_default(),
        rescue_from: lineage
            .field("rescue_from")
            .map(Node::statuses)
            .unwrap_or_default(),
        from_depth: lineage
            .field("from_depth")
            .map_or(1, |depth| depth.within(1..=99)),
        vars,
        mechanics,
    };
    (kind, appearance(key, lineage, sprites))
}

fn appearance(key: &str, lineage: &Lineage, sprites: &Sprites) -> Appearance {
    let (entry, role) = (lineage.0[0], lineage.need("role"));
    let palette = lineage.palette();
    let sprite = lineage
        .field("sprite")
        .map(|name| sprites.named(name))
        .unwrap_or_default();
    let portrait = lineage.field("sprite").and_then(|name| {
        sprites.0.get(&format!(
            "{}_portrait",
            name.as_text()?.trim().to_ascii_lowercase()
        ))
    });
    let (slot, stacks) = (
        lineage.maybe("slot"),
        lineage.maybe("stacks").unwrap_or(false),
    );
    if slot.is_some() && stacks {
        entry.fault("what has a `slot` cannot have `stacks`");
    }
    if role != Role::Status && lineage.field("sprite").is_none() {
        entry.fault("`sprite` is missing");
    }
    if let Some(symbol) = lineage
        .field("symbol")
        .filter(|symbol| GROUND_MARKS.contains(symbol.read::<char>()))
    {
        symbol.fault(format!("the marks {GROUND_MARKS} are kept for ground"));
    }
    let colour = lineage.need("colour");
    Appearance {
        name: entry
            .field("name")
            .map_or_else(|| key.replace('_', " "), Node::read),
        description: lineage.maybe("description").unwrap_or_default(),
        role,
        symbol: if role == Role::Status {
            ' '
        } else {
            lineage.need("symbol")
        },
        colour,
        portrait: portrait.unwrap_or(&sprite).recoloured(&palette),
        sprite: sprite.recoloured(&palette),
        light: lineage
            .maybe("light")
            .unwrap_or_else(|| vec![colour, colour.scaled(0.25)]),
        verb: lineage.maybe("verb").unwrap_or_else(|| "hits".into()),
        usage: lineage.maybe("use").unwrap_or_else(|| "use".into()),
        unmet: lineage.maybe("unmet").unwrap_or_default(),
        rescue: lineage.maybe("rescue").unwrap_or_default(),
        slot,
        stacks,
        is_weightless: lineage.maybe("weightless").unwrap_or(false),
    }
}
