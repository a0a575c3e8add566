//! Reads kinds: monsters, items, fixtures and statuses.

use std::collections::BTreeMap;

use super::lineage::Lineage;
use super::pictures::Sprites;
use crate::engine::entity::{Mechanic as _, Vars};
use crate::engine::picture::Rgb;
use crate::game::data::{Appearance, GROUND_MARKS, Kind, Role, Topics, var};
use crate::game::mechanics::{Rule, RuleList};
use crate::game::read::Node;

/// The most variables of one kind, so that a level full of them can still be saved.
const MOST_VARS: usize = 200;
/// How dark a sprite's shade is beside its main colour.
const SHADE: f32 = 0.62;

pub const FIELDS: [&str; 46] = [
    "sort",
    "fits",
    "rung",
    "patches",
    "always",
    "staple",
    "price",
    "part",
    "advice",
    "epilogue",
    "explored",
    "needs_lantern",
    "keeper",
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
    "noun",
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

impl Lineage<'_> {
    /// The nearest `palette`; or if a `colour` is nearer, that colour and its shade.
    fn palette(&self) -> BTreeMap<char, Rgb> {
        let shades = |colour: Rgb| [('a', colour), ('b', colour.scaled(SHADE))].into();
        let own = |entry: Node| {
            entry
                .field("palette")
                .map(Node::read)
                .or_else(|| entry.field("colour").map(|colour| shades(colour.read())))
        };
        self.furthest_first()
            .rev()
            .find_map(own)
            .unwrap_or_default()
    }

    fn vars(&self) -> Vars {
        let vars = read_vars(self.each("vars"));
        if vars.iter().count() > MOST_VARS {
            self.entry()
                .fault(format!("a kind has at most {MOST_VARS} variables"));
        }
        let health = vars.get(var::HEALTH);
        if vars.has(var::HEALTH) && health <= 0 {
            self.entry().fault("`health` must be at least 1");
        }
        if vars.has(var::HEALTH) && !vars.has(var::MAX_HEALTH) {
            vars.with(var::MAX_HEALTH, |_| health)
        } else {
            vars
        }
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

pub fn read(
    key: &str,
    lineage: &Lineage,
    sprites: &Sprites,
    mechanics: &RuleList,
) -> (Kind, Appearance) {
    let (entry, vars, mechanics) = (lineage.entry(), lineage.vars(), mechanics.list());
    for mechanic in mechanics {
        for missing in mechanic
            .logic
            .needs()
            .into_iter()
            .filter(|&var| !vars.has(var))
        {
            let user = mechanic.logic.name();
            let var = &entry.reader.vars[usize::from(missing.0)];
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
    let (mut wards, mut adjustments) = (Vec::new(), Vec::new());
    for mechanic in mechanics {
        match &*mechanic.logic {
            Rule::Wards(statuses) => wards.extend(&statuses.0),
            Rule::Adjusts(adjustment) => adjustments.push(adjustment.clone()),
            _ => {}
        }
    }
    let kind = Kind {
        key: key.into(),
        sight: mechanics
            .iter()
            .find_map(|mechanic| Some(mechanic.logic.as_sees()?.in_dark)),
        needs_lantern: lineage.maybe("needs_lantern").unwrap_or(false),
        is_explored: lineage.maybe("explored").unwrap_or(false),
        advice: lineage.maybe::<String>("advice").map(Into::into),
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
        is_staple: lineage.maybe("staple").unwrap_or(false),
        price: number("price", var::LIMIT),
        part: lineage.maybe("part"),
        fits: lineage.maybe("fits").unwrap_or_default(),
        rung: lineage
            .field("rung")
            .map_or(0, |rung| rung.within(-9..=99) as i8),
        patches: lineage.maybe("patches").unwrap_or_default(),
        always: super::regions::weights(lineage.field("always"), &Role::PLACEABLE, 50),
        topics: mechanics.iter().fold(Topics::default(), |all, mechanic| {
            all.union(mechanic.topics)
        }),
        needs: lineage.maybe("needs").unwrap_or_default(),
        rescue_from: lineage.field("rescue_from").map_or_default(Node::statuses),
        from_depth: lineage
            .field("from_depth")
            .map_or(1, |depth| depth.within(1..=99)),
        vars,
        mechanics: mechanics
            .iter()
            .map(|mechanic| (mechanic.id, mechanic.topics))
            .collect(),
        wards,
        adjustments,
    };
    (kind, appearance(key, lineage, sprites))
}

fn appearance(key: &str, lineage: &Lineage, sprites: &Sprites) -> Appearance {
    let (entry, role): (_, Role) = (lineage.entry(), lineage.need("role"));
    let palette = lineage.palette();
    let sprite = lineage
        .field("sprite")
        .map_or_default(|name| sprites.named(name));
    let portrait = lineage.field("sprite").and_then(|name| {
        sprites.0.get(&format!(
            "{}_portrait",
            name.as_text()?.trim().to_ascii_lowercase()
        ))
    });
    let slot = lineage.maybe("slot");
    let stacks = lineage.maybe("stacks").unwrap_or(false);
    if slot.is_some() && stacks {
        entry.fault("what has a `slot` cannot have `stacks`");
    }
    if !role.is_quality() && lineage.field("sprite").is_none() {
        entry.fault("`sprite` is missing");
    }
    if let Some(symbol) = lineage
        .field("symbol")
        .filter(|symbol| GROUND_MARKS.contains(symbol.read::<char>()))
    {
        symbol.fault(format!("the marks {GROUND_MARKS} are kept for ground"));
    }
    let colour = lineage.need("colour");
    let name: String = entry
        .field("name")
        .map_or_else(|| key.replace('_', " "), Node::read);
    let noun = match entry.field("noun") {
        Some(noun) => noun.read(),
        None if role == Role::Status && !name.ends_with("ing") => format!("being {name}"),
        None => String::new(),
    };
    Appearance {
        name,
        noun,
        description: lineage.maybe("description").unwrap_or_default(),
        role,
        sort: (role == Role::Trait).then(|| lineage.maybe("sort").unwrap_or_default()),
        symbol: if role.is_quality() {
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
        verb: lineage
            .maybe("verb")
            .unwrap_or_else(|| if role == Role::Status { "" } else { "hits" }.into()),
        usage: lineage.maybe("use").unwrap_or_else(|| "use".into()),
        unmet: lineage.maybe("unmet").unwrap_or_default(),
        rescue: lineage.maybe("rescue").unwrap_or_default(),
        epilogue: lineage.maybe("epilogue").unwrap_or_default(),
        slot,
        stacks,
        is_weightless: lineage.maybe("weightless").unwrap_or(false),
        is_keeper: lineage.maybe("keeper").unwrap_or(false),
    }
}
