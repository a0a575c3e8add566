//! The text of a content file, and which part of the content it holds.

use std::borrow::Cow;
use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::EnumString;

use super::fault::Fault;
use include_dir::{Dir, include_dir};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    /// The file's name, for messages.
    pub origin: String,
    pub text: Cow<'static, str>,
    pub section: Section,
}

/// A file or folder with one of these names holds that section. Any other holds kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Section {
    Kinds,
    Terrain,
    Regions,
    Vaults,
    Groups,
    Sprites,
    Kits,
    Achievements,
    Hints,
    /// Hand-made levels, a file each.
    Maps,
}

impl Source {
    /// The longest file that is read, be it content or a script.
    pub const MOST_BYTES: usize = 8 << 20;

    /// A file of content, at `path` within its folder.
    pub fn new(origin: &str, path: &Path, text: impl Into<Cow<'static, str>>) -> Self {
        let named = path
            .iter()
            .find_map(|part| Path::new(part).file_stem()?.to_str()?.parse().ok());
        Self {
            origin: origin.into(),
            text: text.into(),
            section: named.unwrap_or(Section::Kinds),
        }
    }

    /// A hand-made level.
    pub fn level(origin: &str, text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            origin: origin.into(),
            text: text.into(),
            section: Section::Maps,
        }
    }

    /// Whether it is in a `maps` folder, or has a map of its own.
    pub fn is_level(&self) -> bool {
        let has_map = || {
            self.text.parse::<toml::Table>().is_ok_and(|table| {
                table
                    .iter()
                    .any(|(key, value)| key.eq_ignore_ascii_case("map") && value.is_str())
            })
        };
        self.section == Section::Maps || self.section == Section::Kinds && has_map()
    }

    pub fn is_toml(&self) -> bool {
        self.text.parse::<toml::Table>().is_ok()
    }

    /// The file that a level says is `next`.
    pub fn next_level(&self) -> Option<String> {
        let table = self.text.parse::<toml::Table>().ok()?;
        let (_, next) = table
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case("next"))?;
        next.as_str().map(|name| name.trim().into())
    }

    pub fn file_name(&self) -> String {
        Path::new(&self.origin)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    /// The text of a file as people save it: UTF-8, with or without a byte-order mark, and with
    /// any line ends.
    ///
    /// # Errors
    /// If it is too long or not UTF-8.
    pub fn decode(origin: &str, bytes: &[u8]) -> Result<String, Fault> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(Fault::of_file(
                origin,
                format!("the file is longer than {} MiB", Self::MOST_BYTES >> 20),
            ));
        }
        let text = std::str::from_utf8(bytes).map_err(|error| {
            let at = error.valid_up_to();
            Fault::at(
                origin,
                &String::from_utf8_lossy(bytes),
                at..at + 3,
                "the file is not UTF-8; save it as UTF-8",
            )
        })?;
        Ok(text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n"))
    }

    pub fn built_in() -> Vec<Self> {
        let mut files: Vec<_> = BUILT_IN
            .files()
            .chain(BUILT_IN.dirs().flat_map(Dir::files))
            .collect();
        files.retain(|file| {
            file.path()
                .extension()
                .is_some_and(|extension| extension == "toml")
        });
        files.sort_by_key(|file| file.path());
        let sources = files.into_iter().map(|file| {
            Self::new(
                &format!("levels/{}", file.path().display()),
                file.path(),
                file.contents_utf8().unwrap_or_default(),
            )
        });
        sources.collect()
    }
}
