//! What cards and messages say.

use std::fmt::Write;

use crate::game::tests::scene::{CONTENT, fixture, level};
use crate::game::{Cause, Danger, Entry, KindId, News, Role, TerrainId, Who};
use crate::view::text::{narrate, notices, rules, words};

/// Variables whose names are also the plain words that a card needs.
const PLAIN_WORDS: [&str; 17] = [
    "notice",
    "dropped",
    "heavy",
    "health",
    "damage",
    "aim",
    "fear",
    "beam",
    "turns",
    "glow",
    "oil",
    "shutter",
    "spent",
    "fires",
    "throws",
    "through",
    "rime_coat",
];

fn terrains() -> impl Iterator<Item = TerrainId> {
    (0..CONTENT.catalog.terrains.len() as u8).map(TerrainId)
}

/// The title and the sentences of each built-in card.
fn cards() -> Vec<(String, Vec<String>)> {
    let roles = [
        Role::Monster,
        Role::Item,
        Role::Fixture,
        Role::Scenery,
        Role::Status,
        Role::Trait,
    ];
    let kinds = roles.into_iter().flat_map(|role| CONTENT.counted(role));
    let kinds = kinds.map(|kind| {
        let look = &CONTENT.catalog[kind];
        let title = match look.role {
            Role::Status => format!("{} (status: {})", look.name, look.noun()),
            role => format!("{} ({role})", look.name),
        };
        (title, rules::of_kind(&CONTENT, kind, None))
    });
    let terrains = terrains().map(|terrain| {
        let title = format!("{} (terrain)", words::ground(&CONTENT.catalog[terrain]));
        (title, rules::of_terrain(&CONTENT, terrain))
    });
    kinds.chain(terrains).collect()
}

/// With N for each amount of damage or health, so that rebalancing leaves the snapshot alone.
fn without_figures(sentence: &str) -> String {
    let words: Vec<_> = sentence.split(' ').collect();
    let masked = words.iter().enumerate().map(|(index, &word)| {
        let mut next = words[index + 1..].iter().take(2);
        let is_figure = word.parse::<u32>().is_ok()
            && next.any(|next| next.starts_with("damage") || next.starts_with("health"));
        if is_figure { "N" } else { word }
    });
    masked.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_card_reads_as_it_did() {
    let mut text = String::new();
    for (title, sentences) in cards() {
        writeln!(text, "{title}").unwrap();
        for sentence in sentences {
            writeln!(text, "  {}", without_figures(&sentence)).unwrap();
        }
    }
    insta::assert_snapshot!("cards", text);
}

#[test]
fn no_card_shows_its_workings_or_repeats_itself() {
    let variables = CONTENT.names().vars.iter();
    let mut banned: Vec<_> = variables
        .filter(|name| !PLAIN_WORDS.contains(&name.as_str()))
        .map(|name| name.replace('_', " "))
        .collect();
    banned.extend(["foe", "foes", "it will", "from itself", "to itself"].map(String::from));
    let statuses = CONTENT.counted(Role::Status);
    banned.extend(statuses.map(|status| format!("itself {}", CONTENT.catalog[status].name)));
    let mut faults = Vec::new();
    for (title, sentences) in cards() {
        let text = sentences.join(" ").to_lowercase();
        let spaced = format!(" {} ", text.replace([',', '.'], " "));
        let shown = banned
            .iter()
            .filter(|it| spaced.contains(&format!(" {it} ")));
        faults.extend(shown.map(|word| format!("{title} says `{word}`")));
        if ["_", "  ", " ,", " .", " -"]
            .iter()
            .any(|it| text.contains(it))
        {
            faults.push(format!("{title} is ill-formed: {text}"));
        }
        let mut said: Vec<_> = text.split('.').map(str::trim).collect();
        said.sort_unstable();
        let repeats = said.windows(2).filter(|pair| pair[0] == pair[1]);
        faults.extend(repeats.map(|pair| format!("{title} repeats `{}`", pair[0])));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_variable_that_content_adds_is_told_in_good_grammar() {
    let kind = "[kinds.x]
        like = 'dummy'
        vars = { spare_arms = 5, wrath = 0 }
        mechanics = [
          { when = 'hurt', if = { var = 'wrath', below = 3 }, do = { restore = { var = 'wrath', by = 1 } } },
          { when = 'hits', if = { var = 'spare_arms', at_least = 1 }, do = { noise = 12, drain = { var = 'spare_arms', by = 2 } } },
        ]";
    let content = fixture(&level("\n####\n#@X#\n####", kind), &[]).unwrap();
    let mut monsters = content.counted(Role::Monster);
    let monster = monsters.find(|&kind| content[kind].key == "x").unwrap();
    assert_eq!(
        rules::of_kind(&content, monster, None)[..2],
        [
            "When it is hurt while it has less than 3 wrath, it gains 1 wrath.",
            "When it hits you, it makes a noise that carries 12 steps, 3 times in all.",
        ]
    );
}

fn status(key: &str) -> KindId {
    let mut statuses = CONTENT.counted(Role::Status);
    statuses.find(|&kind| CONTENT[kind].key == key).unwrap()
}

fn terrain(name: &str) -> TerrainId {
    terrains()
        .find(|&terrain| CONTENT.catalog[terrain].name == name)
        .unwrap()
}

#[test]
fn a_warning_gives_the_ground_its_article() {
    let warning =
        |name, stays| notices::warning(&CONTENT.catalog, Danger::Ground(terrain(name)), stays);
    assert_eq!(warning("chasm", false), "That is a chasm.");
    assert_eq!(warning("flames", false), "Those are flames.");
    assert_eq!(warning("deep water", true), "You are in deep water.");
    assert_eq!(warning("alarm plate", true), "You are on an alarm plate.");
}

#[test]
fn what_hurts_is_named_by_a_noun() {
    let catalog = &CONTENT.catalog;
    let (poison, flames) = (
        Cause::Kind(status("poisoned")),
        Cause::Terrain(terrain("flames")),
    );
    let hurt = |cause| {
        let news = News::Hurt {
            by: Who::Seen(cause),
            target: Who::Hero,
            amount: 2,
            is_special: false,
        };
        let entry = Entry {
            turn: 1,
            command: 1,
            news,
            times: 1,
        };
        narrate::entry(catalog, &entry)
    };
    assert_eq!(hurt(poison), "You lose 2 health to poison.");
    assert_eq!(hurt(flames), "You lose 2 health to the flames.");
    assert_eq!(words::killer(catalog, poison), "poison");
    assert_eq!(catalog.name_of(poison), "poison");
    let chasm = Cause::Terrain(terrain("chasm"));
    assert_eq!(words::killer(catalog, chasm), "a chasm");
}
