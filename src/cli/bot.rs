//! `wickdeep bot`

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::options::{self, Places};
use super::{Ending, play, print};
use crate::bot::{self, Keep, Played, Policy};
use crate::game::{Content, RunStatus, Setup, Shutter};
use crate::host::files;

#[derive(Args)]
pub struct Bot {
    /// How many games to play
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed. Game n has this plus n
    #[arg(long, default_value = "1", value_parser = options::seed, allow_negative_numbers = true)]
    seed: String,
    /// How to play: sensibly, by one fixed habit with the lantern, without thought, or at random
    #[arg(long, default_value = "careful", value_parser = options::one_of::<Policy>(), ignore_case = true)]
    policy: Policy,
    /// End each game here
    #[arg(long, default_value_t = 50_000, value_name = "N")]
    max_turns: u32,
    /// What every game sets out with [default: each kit in turn]
    #[arg(long)]
    kit: Option<String>,
    /// Have the careful bot keep its shutter at this setting
    #[arg(long, value_parser = options::one_of::<Shutter>(), ignore_case = true)]
    shutter: Option<Shutter>,
    #[command(flatten)]
    course: options::CourseOptions,
    /// Start here, as in practice
    #[arg(long, default_value_t = 1, value_name = "N")]
    depth: u8,
    /// End each game that gets below this depth
    #[arg(long, default_value_t = u8::MAX, hide_default_value = true, value_name = "N")]
    last_depth: u8,
    /// Write each game's recording in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Play each keeper's fight again as a hero who only strikes and sidesteps
    #[arg(long)]
    duels: bool,
    /// One JSON object in place of the report
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    games: u32,
    turns: u64,
    wins: u32,
    stuck: u32,
    stuck_seeds: Vec<String>,
    depths: Vec<u8>,
    deaths: BTreeMap<String, u32>,
    deaths_by_depth: BTreeMap<u8, u32>,
    kits: BTreeMap<String, Record>,
    /// The games that came to each region, and as wins, those that did not die there.
    regions: BTreeMap<String, Record>,
    /// The wins that ended with each weapon, lens and rite, and with a weapon that was not the kit's.
    winning_gear: BTreeMap<String, u32>,
    wins_with_found_weapon: u32,
    machines_solved: u32,
    purchases: u32,
    /// The fights that were opened in each way.
    openings: BTreeMap<String, u32>,
    /// The turns that went on resting, and on walking to a fire or to the lantern.
    idle_turns: u64,
    /// By depth and by the shutter, what a hero who only strikes and sidesteps made of the keeper.
    duels: BTreeMap<u8, BTreeMap<String, Record>>,
}

#[derive(Default, Serialize)]
struct Record {
    games: u32,
    wins: u32,
}

impl Record {
    fn add(&mut self, has_won: bool) {
        self.games += 1;
        self.wins += u32::from(has_won);
    }
}

fn records(all: &BTreeMap<String, Record>) -> String {
    listed(
        all.iter()
            .map(|(name, record)| format!("{name} {}/{}", record.wins, record.games)),
    )
}

fn listed(parts: impl Iterator<Item = String>) -> String {
    let parts: Vec<_> = parts.collect();
    if parts.is_empty() {
        "none".into()
    } else {
        parts.join(", ")
    }
}

impl Bot {
    pub fn run(self, places: &Places) -> Ending {
        let content = Arc::new(files::load_content(places.levels.as_deref(), None)?);
        play::check_kit(&content, self.kit.as_deref())?;
        let start = Setup {
            name: format!("{} bot", self.policy),
            levels: files::short_name(places.levels.as_deref()),
            depth: self.depth,
            is_practice: self.depth > 1,
            ..self.course.setup(&content)?
        };
        options::check_depth(&content, start.mode, self.depth)?;
        let progress = ProgressBar::new(self.games.into());
        let games = (0..self.games)
            .into_par_iter()
            .map(|number| self.play(&content, number, &start))
            .inspect(|_| progress.inc(1));
        let games: Result<Vec<_>, _> = games.collect();
        progress.finish_and_clear();
        let mut report = Report::default();
        games?.into_iter().for_each(|played| report.add(played));
        print(&if self.json {
            serde_json::to_string(&report)? + "\n"
        } else {
            report.in_words()
        })
    }

    fn play(&self, content: &Arc<Content>, number: u32, start: &Setup) -> anyhow::Result<Played> {
        let numeric = self
            .seed
            .parse::<i128>()
            .ok()
            .and_then(|first| first.checked_add(number.into()));
        let seed = match numeric {
            _ if number == 0 => self.seed.clone(),
            Some(seed) => seed.to_string(),
            None => format!("{}+{number}", self.seed),
        };
        // The kit goes by the seed, so that any one game can be played again alone.
        let turn = numeric
            .unwrap_or(number.into())
            .rem_euclid(content.kits.len() as i128) as usize;
        let kit = self
            .kit
            .as_deref()
            .and_then(|name| content.kit(name))
            .unwrap_or(&content.kits[turn])
            .key
            .clone();
        let setup = Setup {
            seed,
            kit,
            ..start.clone()
        };
        let bot = bot::Bot::new(self.policy, self.shutter, content, &setup.seed);
        let keep = Keep {
            recording: self.record.is_some(),
            duels: self.duels,
            last_depth: Some(self.last_depth),
        };
        let mut played = bot.play(content, &setup, self.max_turns, keep);
        if let Some((folder, recording)) = self.record.as_ref().zip(played.recording.take()) {
            // A seed is anyone's text, so only a number goes in the name.
            let path = folder.join(numeric.map_or_else(
                || format!("game-{number}.wdr"),
                |seed| format!("seed-{seed}.wdr"),
            ));
            std::fs::create_dir_all(folder)
                .and_then(|()| files::write(&path, &recording))
                .with_context(|| path.display().to_string())?;
        }
        Ok(played)
    }
}

impl Report {
    fn add(
        &mut self,
        Played {
            summary,
            stuck,
            tactics,
            duels,
            regions,
            gear,
            has_found_weapon,
            purchases,
            ..
        }: Played,
    ) {
        let has_won = summary.outcome == RunStatus::Won;
        self.kits.entry(summary.kit).or_default().add(has_won);
        for (index, region) in regions.iter().enumerate() {
            let is_grave = summary.outcome == RunStatus::Died && index + 1 == regions.len();
            self.regions
                .entry(region.to_string())
                .or_default()
                .add(!is_grave);
        }
        for name in gear.into_iter().filter(|_| has_won) {
            *self.winning_gear.entry(name).or_default() += 1;
        }
        self.wins_with_found_weapon += u32::from(has_won && has_found_weapon);
        self.machines_solved += tactics.machines_solved;
        self.purchases += purchases;
        self.games += 1;
        self.wins += u32::from(has_won);
        self.idle_turns += u64::from(tactics.idle_turns);
        for (stance, count) in tactics.openings {
            *self.openings.entry(stance.to_string()).or_default() += count;
        }
        for duel in duels {
            for (setting, has_won) in duel.wins {
                let records = self.duels.entry(duel.depth).or_default();
                records.entry(setting.to_string()).or_default().add(has_won);
            }
        }
        self.turns += u64::from(summary.turns);
        self.stuck += u32::from(stuck);
        self.stuck_seeds.extend(stuck.then_some(summary.seed));
        self.depths.push(summary.deepest);
        if summary.outcome == RunStatus::Died {
            *self.deaths.entry(summary.cause).or_default() += 1;
            *self.deaths_by_depth.entry(summary.depth).or_default() += 1;
        }
    }

    fn in_words(&self) -> String {
        let mean_depth = self
            .depths
            .iter()
            .map(|&depth| f64::from(depth))
            .sum::<f64>()
            / f64::from(self.games);
        let deaths = self.deaths_by_depth.iter();
        let mut text = format!(
            "Games {}, turns {}, won {}, stuck {}, mean depth {mean_depth:.1}\nWins by kit: {}\nDeaths by depth: {}\n",
            self.games,
            self.turns,
            self.wins,
            self.stuck,
            records(&self.kits),
            listed(deaths.map(|(depth, count)| format!("{depth}: {count}"))),
        );
        let _ = writeln!(text, "Lived through: {}", records(&self.regions));
        let fights: u32 = self.openings.values().sum();
        if fights > 0 {
            let shares = self
                .openings
                .iter()
                .map(|(stance, count)| format!("{stance} {}%", count * 100 / fights));
            let idle = 100.0 * self.idle_turns as f64 / self.turns.max(1) as f64;
            let _ = writeln!(text, "Openings of {fights} fights: {}", listed(shares));
            let _ = writeln!(text, "Turns on resting and walking back: {idle:.1}%");
        }
        for (depth, duels) in &self.duels {
            let _ = writeln!(
                text,
                "Keeper of depth {depth}, beaten by strikes and sidesteps: {}",
                records(duels)
            );
        }
        let mut deaths: Vec<_> = self.deaths.iter().collect();
        deaths.sort_by_key(|death| std::cmp::Reverse(death.1));
        for (cause, count) in deaths {
            let _ = writeln!(text, "{count:6}  {cause}");
        }
        text
    }
}
