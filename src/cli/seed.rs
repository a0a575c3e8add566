//! `wickdeep seed`

use std::collections::BTreeMap;
use std::fmt::Write;

use clap::Args;
use serde::Serialize;

use super::options::{self, Places};
use super::{Ending, print};
use crate::game::{Content, KindId, Role, Setup};
use crate::host::files;

#[derive(Args)]
pub struct Seed {
    #[arg(value_parser = options::seed, allow_negative_numbers = true, value_name = "SEED")]
    text: String,
    /// One JSON list, with an entry for each depth
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    course: options::CourseOptions,
}

/// How many there are of each thing, by name.
type Stock<'a> = BTreeMap<&'a str, u32>;

#[derive(Serialize)]
struct Survey<'a> {
    depth: u8,
    name: String,
    region: String,
    mood: Option<String>,
    machine: Option<String>,
    vaults: Vec<String>,
    /// Each champion and each item that has a trait, with the trait's name.
    traits: Vec<String>,
    monsters: Stock<'a>,
    items: Stock<'a>,
    fixtures: Stock<'a>,
}

impl Seed {
    pub fn run(self, places: &Places) -> Ending {
        let content = files::load_content(places.levels.as_deref(), None)?;
        let setup = Setup {
            seed: self.text,
            ..self.course.setup(&content)?
        };
        let depths: Vec<_> = (1..=content.depths_in(setup.mode))
            .map(|depth| Self::survey(&content, &setup, depth))
            .collect();
        if self.json {
            return print(&(serde_json::to_string(&depths)? + "\n"));
        }
        let mut text = String::new();
        for Survey {
            depth,
            name,
            vaults,
            monsters,
            items,
            fixtures,
            mood,
            machine,
            traits,
            ..
        } in depths
        {
            let _ = writeln!(
                text,
                "Depth {depth}: {name}\n  vaults: {}",
                vaults.join(", ")
            );
            let traits = (!traits.is_empty()).then(|| traits.join(", "));
            for (label, name) in [("mood", mood), ("machine", machine), ("traits", traits)] {
                text.extend(name.map(|name| format!("  {label}: {name}\n")));
            }
            for (label, stock) in [
                ("monsters", monsters),
                ("items", items),
                ("fixtures", fixtures),
            ] {
                let names: Vec<_> = stock
                    .iter()
                    .map(|(name, &count)| {
                        if count > 1 {
                            format!("{name} x{count}")
                        } else {
                            name.to_string()
                        }
                    })
                    .collect();
                let _ = writeln!(text, "  {label}: {}", names.join(", "));
            }
        }
        print(&text)
    }

    fn survey<'a>(content: &'a Content, setup: &Setup, depth: u8) -> Survey<'a> {
        let blueprint = content.blueprint(setup, depth);
        let name = |kind: KindId| &content.catalog[kind].name;
        let stock = |role| {
            let looks = blueprint
                .things
                .iter()
                .map(|thing| &content.catalog[thing.1])
                .filter(|look| look.role == role);
            looks.fold(Stock::new(), |mut stock, look| {
                *stock.entry(&look.name).or_default() += 1;
                stock
            })
        };
        Survey {
            depth,
            monsters: stock(Role::Monster),
            items: stock(Role::Item),
            fixtures: stock(Role::Fixture),
            traits: blueprint
                .traits
                .iter()
                .map(|&(host, own)| format!("{} ({})", name(host), name(own)))
                .collect(),
            region: blueprint.region,
            mood: blueprint.mood,
            machine: blueprint.machine,
            name: blueprint.name,
            vaults: blueprint.vaults,
        }
    }
}
