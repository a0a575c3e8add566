//! `wickdeep check`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::options::Places;
use super::{Ending, Stdout, complain};
use crate::game::{Content, Counts, Fault, Faults, Source};
use crate::host::files;

#[derive(Args)]
pub struct Check {
    /// Checked together, laid over the built-in content [default: that alone]
    #[arg(value_name = "FILE | DIR")]
    paths: Vec<PathBuf>,
    /// One JSON object, with the errors and the counts
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, places: &Places) -> Ending {
        let (mut sources, mut faults) = (Vec::new(), Vec::new());
        let mut warnings = Vec::new();
        for path in places.levels.iter().chain(&self.paths) {
            match read(path) {
                Ok(found) if found.is_empty() => {
                    complain(&format!("warning: {} holds no .toml file", path.display()));
                    warnings.push(Fault::of_file(
                        &path.display().to_string(),
                        "it holds no .toml file",
                    ));
                }
                Ok(found) => sources.extend(found),
                Err(Faults(found)) => faults.extend(found),
            }
        }
        let (levels, shared): (Vec<_>, Vec<_>) = sources.into_iter().partition(Source::is_level);
        let mut load = |sources| {
            Content::load(sources)
                .map_err(|Faults(found)| faults.extend(found))
                .ok()
                .map(|content| {
                    (
                        content.counts(),
                        content
                            .single_uses()
                            .into_iter()
                            .map(|(name, user)| (name, user.to_string()))
                            .collect::<BTreeMap<_, _>>(),
                    )
                })
        };
        let mut unread = Vec::new();
        let mut counts = load(shared.clone());
        // Each level is played alone, so each is checked alone.
        for level in levels
            .iter()
            .filter(|_| counts.is_some() || shared.iter().all(Source::is_toml))
            .collect::<Vec<_>>()
        {
            let with_level = load(
                [
                    shared.clone(),
                    files::read_campaign(Path::new(&level.origin)).unwrap_or_else(|fault| {
                        unread.push(fault);
                        Vec::new()
                    }),
                ]
                .concat(),
            );
            counts = with_level.filter(|_| levels.len() == 1).or(counts);
        }
        faults.append(&mut unread);
        faults.sort();
        faults.dedup();
        let (counts, single_uses) = counts.unwrap_or_default();
        let status = if faults.is_empty() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        };
        if self.json {
            let report = serde_json::json!({ "errors": faults, "warnings": warnings, "counts": counts, "single_use_mechanics": single_uses });
            writeln!(Stdout, "{report}")?;
        } else if faults.is_empty() {
            let Counts {
                monsters,
                items,
                terrains,
                statuses,
                vaults,
                groups,
                mechanics,
                regions,
                ..
            } = counts;
            writeln!(
                Stdout,
                "No mistakes: {monsters} monsters, {items} items, {terrains} terrains, {statuses} statuses, {vaults} vaults, {groups} groups, {regions} regions, {mechanics} mechanics."
            )?;
        } else {
            complain(&Faults(faults).to_string());
        }
        Ok(status)
    }
}

fn read(path: &Path) -> Result<Vec<Source>, Faults> {
    if path.is_dir() {
        return files::read_folder(path);
    }
    // Its own name and its folder's say which section it is, as they would within a folder.
    let within: PathBuf = path
        .iter()
        .skip(path.iter().count().saturating_sub(2))
        .collect();
    Ok(vec![Source::new(
        &path.display().to_string(),
        &within,
        files::read_text(path)?,
    )])
}
