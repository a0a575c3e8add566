//! `wickdeep preview`

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use clap::Subcommand;

use super::options::{self, Places};
use super::{Ending, Stdout, print, usage};
use crate::engine::grid::{Point, Size};
use crate::engine::picture::{Bitmap, Rgb, Sprite};
use crate::engine::render::cells::{CELL, Frame, Matcher};
use crate::game::{Blueprint, Catalog, Content, KindId, Setup, Terrain, did_you_mean};
use crate::host::files;
use crate::settings::Glyphs;

#[derive(Subcommand)]
pub enum Preview {
    /// A generated level, or a hand-made one, with nothing hidden
    Level {
        /// A number or any text
        #[arg(long, default_value = "1", value_parser = options::seed, allow_negative_numbers = true)]
        seed: String,
        /// Which level of that seed
        #[arg(long, default_value_t = 1, value_name = "N")]
        depth: u8,
        #[command(flatten)]
        course: options::CourseOptions,
        file: Option<PathBuf>,
    },
    /// A vault, filled as it might be
    Vault {
        name: String,
        /// A number or any text
        #[arg(long, default_value = "1", value_parser = options::seed, allow_negative_numbers = true)]
        seed: String,
    },
    /// The sprite and the portrait of a kind, or the sprite of a terrain
    Sprite { name: String },
}

impl Preview {
    pub fn run(self, places: &Places) -> Ending {
        let level = if let Self::Level { file, .. } = &self {
            file.as_deref()
        } else {
            None
        };
        let content = files::load_content(places.levels.as_deref(), level)?;
        match self {
            Self::Level {
                seed,
                depth,
                course,
                ..
            } => {
                let setup = Setup {
                    seed,
                    ..course.setup(&content)?
                };
                options::check_depth(&content, setup.mode, depth)?;
                print(&map(&content.blueprint(&setup, depth), &content.catalog))
            }
            Self::Vault { name, seed } => print(&map(
                &content.vault_blueprint(&name, &seed).map_err(usage)?,
                &content.catalog,
            )),
            Self::Sprite { name } => sprites(&content, &name),
        }
    }
}

fn bitmap(sprite: &Sprite, size: Size) -> Bitmap {
    Bitmap::from_fn(size, |p| {
        sprite.sample(p, size).map_or(Rgb::BLACK, |ink| ink.colour)
    })
}

/// Its symbols as the game draws them, and then what each stands for.
fn map(blueprint: &Blueprint, catalog: &Catalog) -> String {
    let mut matcher = Matcher::of_marks(crate::game::GROUND_MARKS);
    let mut mark = |terrain: &Terrain| {
        terrain.symbol.unwrap_or_else(|| {
            matcher.convert(&bitmap(&terrain.texture, CELL))[Point::default()].glyph
        })
    };
    let grounds: Vec<_> = catalog
        .terrains
        .iter()
        .map(|terrain| (mark(terrain), terrain.name.as_str()))
        .collect();
    let mut cells = blueprint
        .ground
        .map(|terrain| terrain.map(|terrain| grounds[usize::from(terrain.0)]));
    blueprint
        .things
        .iter()
        .for_each(|&(at, kind)| cells[at] = Some((catalog[kind].symbol, &catalog[kind].name)));
    blueprint
        .entrances
        .iter()
        .for_each(|&at| cells[at] = Some(('@', "the way in")));
    let rows = cells
        .cells()
        .chunks(cells.size().width as usize)
        .map(|row| {
            row.iter()
                .map(|cell| cell.map_or(' ', |cell| cell.0))
                .collect()
        });
    let legend: BTreeSet<_> = cells
        .cells()
        .iter()
        .flatten()
        .map(|(symbol, name)| format!("{symbol} {name}"))
        .collect();
    let vaults =
        (!blueprint.vaults.is_empty()).then(|| format!("Vaults: {}", blueprint.vaults.join(", ")));
    [blueprint.name.clone()]
        .into_iter()
        .chain(rows)
        .chain(legend)
        .chain(vaults)
        .map(|line: String| line.trim_end().to_string() + "\n")
        .collect()
}

fn sprites(content: &Content, name: &str) -> Ending {
    let (catalog, (kinds, terrains)) = (&content.catalog, content.names().of_kinds_and_terrains());
    let position = |keys: &[String]| {
        keys.iter()
            .position(|key| key.eq_ignore_ascii_case(&name.replace(' ', "_")))
    };
    let sprites = match (
        position(kinds).map(|index| &catalog[KindId(index as u16)]),
        position(terrains),
    ) {
        (Some(look), _) => vec![&look.sprite, &look.portrait],
        (_, Some(index)) => vec![&catalog.terrains[index].sprite],
        _ => {
            return Err(usage(did_you_mean(
                "kind or terrain",
                name,
                &[kinds, terrains].concat(),
            )));
        }
    };
    let terminal = options::terminal();
    let (mut matcher, mut out) = (
        Matcher::new(Glyphs::Half.min(terminal.finest_glyphs), terminal.colors),
        Vec::new(),
    );
    for sprite in sprites {
        Frame(matcher.convert(&bitmap(sprite, Size::new(32, 16).times(CELL)))).write_ansi(&mut out);
    }
    Stdout.write_all(&out)?;
    print("")
}
