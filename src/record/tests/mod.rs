mod damage;

use crate::engine::dice::Dice;
use std::path::Path;
use std::sync::Arc;

use super::envelope::{self, VERSION};
use super::*;
use crate::app::tests::CONTENT;
use crate::bot::{Bot, Policy};
use crate::game::{Changes, Content, News, Setup, Sight, SnapshotError, Source, Tally, var};
use crate::host::export::ReplayViewer;
use crate::runs::SeekTarget;
use crate::settings::Settings;

/// A run of the careful bot, kept as a store would keep it.
struct Played {
    run: Run,
    saved: Saved,
    writer: RecordingWriter,
    sights: Vec<Sight>,
}

impl Played {
    fn new(commands: usize) -> Self {
        let run = Run::begin(
            CONTENT.clone(),
            Setup {
                seed: "2".into(),
                ..Setup::default()
            },
            Tally::default(),
        );
        let mut played = Self {
            writer: RecordingWriter::begin(run.setup(), &CONTENT),
            sights: vec![run.game().sight().clone()],
            run,
            saved: Saved::default(),
        };
        played.play(commands);
        played
    }

    /// Returns the bytes that each command gave the store to write.
    fn play(&mut self, commands: usize) -> Vec<usize> {
        let mut bot = Bot::new(Policy::Careful, None, &CONTENT, "");
        let step = |_| {
            let game = self.run.game();
            self.run
                .perform(bot.choose(game.content(), game.sight()).unwrap())
                .unwrap();
            self.sights.push(self.run.game().sight().clone());
            let progress = self.run.progress(b"ui").unwrap();
            let written = progress.entry.len() + progress.frames.len();
            self.saved
                .add(progress)
                .iter()
                .for_each(|segment| self.writer.add(segment));
            written
        };
        (0..commands).map(step).collect()
    }

    fn file(&self) -> Vec<u8> {
        let mut writer = self.writer.clone();
        writer.add_open_segment(&self.saved.frames);
        writer.0
    }
}

fn replay(file: Vec<u8>, content: &Arc<Content>) -> Result<Replay, RecordError> {
    Replay::new(Recording::read(file)?, content.clone())
}

/// Content with a kind, a variable and a terrain more, and a changed rat.
fn changed_content() -> Arc<Content> {
    let files = [
        (
            "kinds.toml",
            "[rat]\nlike = 'rodent'\nname = 'hamster'\nsymbol = 'H'\ncolour = '#ffffff'\nvars = { health = 6, damage = 3, aardvarks = 1 }\n[newt]\nlike = 'rat'\n[oil_flask]\nlike = 'flare'\nname = 'hip flask'",
        ),
        ("terrain.toml", "[lava]\nlike = 'water'"),
    ];
    Arc::new(
        Content::load(
            files
                .map(|(name, text)| Source::new(name, Path::new(name), text))
                .into(),
        )
        .unwrap(),
    )
}

#[test]
fn a_replay_shows_exactly_what_was_seen_in_any_order() {
    let played = Played::new(1500);
    let (mut replay, mut dice) = (
        replay(played.file(), &CONTENT).unwrap(),
        Dice::new("seeks", 0),
    );
    assert_eq!(replay.last_position(), 1500);
    for position in (0..=1500).chain((0..200).map(|_| dice.below(1501))) {
        replay.seek(SeekTarget::By(position as i32 - replay.position() as i32));
        let (shown, seen) = (replay.sight(), &played.sights[position]);
        assert!(
            Changes::only_news_between(shown, seen) && shown.log == seen.log,
            "frame {position}"
        );
    }
    assert_eq!(
        replay.recording.verify(&CONTENT),
        Ok(Verdict::Same(played.sights[1500].turn))
    );
    // The looks of all the content come first, however short the run is.
    let bytes = played.file().len() - RecordingWriter::edition_part(&CONTENT).len();
    assert!(bytes < 100 * 1500, "{bytes} for 1500 commands");
}

#[test]
fn a_replay_jumps_to_a_turn_a_depth_and_the_last_fight() {
    let played = Played::new(1500);
    let mut replay = replay(played.file(), &CONTENT).unwrap();
    let mut at = |target| replay.seek(target).then(|| replay.position());
    assert_eq!(
        at(SeekTarget::Turn(700)),
        played.sights.iter().rposition(|sight| sight.turn == 700)
    );
    assert_eq!(
        at(SeekTarget::Depth(2)),
        played
            .sights
            .iter()
            .position(|sight| sight.chart.depth == 2)
    );
    assert_eq!(
        [at(SeekTarget::Depth(19)), at(SeekTarget::PreviousLevel)],
        [None, Some(0)]
    );
    let has_blow = |sight: &Sight| {
        sight
            .fresh_news()
            .any(|news| matches!(news, News::Hurt { by, target, .. } | News::Missed { by, target } if [by, target].contains(&&crate::game::Who::Hero)))
    };
    let fight = at(SeekTarget::LastFight).unwrap();
    let blows: Vec<_> = (fight..)
        .zip(&played.sights[fight..])
        .filter(|found| has_blow(found.1))
        .map(|found| found.0)
        .collect();
    assert!(
        blows[0] <= fight + 3 && blows.windows(2).all(|pair| pair[1] - pair[0] <= 13),
        "{fight}: {blows:?}"
    );
    assert!(at(SeekTarget::LastFight).unwrap() < fight);
}

#[test]
fn a_recording_plays_with_its_own_looks_after_the_content_has_changed() {
    let (file, changed) = (Played::new(300).file(), changed_content());
    let screens = [&CONTENT, &changed].map(|content| {
        let mut viewer = ReplayViewer::new(
            replay(file.clone(), content).unwrap(),
            content.clone(),
            crate::app::SMALLEST,
            Settings::default(),
        );
        let mut text = |turn| viewer.text(SeekTarget::Turn(turn));
        // The side panel's forecasts need the rules, so its rows are compared only for the names in them.
        let without_forecasts = |turn| {
            let screen = text(turn);
            let map = screen.lines().flat_map(|row| row.chars().skip(22));
            map.collect::<String>()
                + if screen.contains("r rat") {
                    "r rat"
                } else {
                    ""
                }
        };
        (0..300)
            .step_by(3)
            .map(without_forecasts)
            .collect::<String>()
    });
    assert_eq!(screens[0], screens[1]);
    assert!(screens[1].contains("r rat") && !screens[1].contains("hamster"));
    assert!(!replay(file.clone(), &changed).unwrap().has_these_rules());
}

#[test]
fn a_recording_is_verified_by_playing_whatever_content_it_was_made_with() {
    let played = Played::new(300);
    let verdict = |text: &str| {
        let source = Source::new("more.toml", Path::new("more.toml"), text.to_string());
        Recording::read(played.file())
            .unwrap()
            .verify(&Arc::new(Content::load(vec![source]).unwrap()))
    };
    let same = Ok(Verdict::Same(played.run.game().sight().turn));
    assert_eq!(verdict("# Only a comment."), same);
    assert_eq!(
        verdict("[aardvark]\nlike = 'rat'\nvars = { appetite = 1 }"),
        same
    );
    let thirsty =
        include_str!("../../../levels/hero.toml").replace("burn = [1, 2, 4]", "burn = [1, 3, 4]");
    assert_eq!(verdict(&thirsty), Ok(Verdict::Differs(0)));
}

#[test]
fn commands_that_take_no_time_cannot_go_on_for_ever() {
    let mut run = Played::new(0).run;
    let fidget = |run: &mut Run| {
        run.perform(crate::game::Command::Shutter(
            run.game().sight().shutter().next(),
        ))
    };
    assert_eq!((0..2000).filter(|_| fidget(&mut run).is_ok()).count(), 1000);
    run.perform(crate::game::Command::Wait).unwrap();
    assert_eq!(fidget(&mut run), Ok(()));
}

#[test]
fn verifying_names_the_first_turn_that_differs() {
    let played = Played::new(40);
    let mut frames = segment::frames(&played.saved.frames).unwrap();
    frames[25].command = Some(crate::game::Command::Wait);
    let mut writer = played.writer.clone();
    writer.add_open_segment(&frames.iter().flat_map(envelope::encode).collect::<Vec<_>>());
    assert_eq!(
        Recording::read(writer.0).unwrap().verify(&CONTENT),
        Ok(Verdict::Differs(played.sights[25].turn))
    );
}

#[test]
fn a_save_survives_added_and_reordered_content_and_then_goes_on_being_saved() {
    let mut played = Played::new(900);
    let (changed, before) = (changed_content(), played.run.summary());
    assert!(before.depth > 1);
    let hero = |run: &Run| [var::OIL, var::HEALTH].map(|var| run.game().sight().hero.get(var));
    let old_hero = hero(&played.run);
    played.run = Run::resume(changed.clone(), &played.saved, Tally::default())
        .unwrap()
        .0;
    assert_eq!(
        (played.run.summary(), hero(&played.run)),
        (before, old_hero)
    );
    played.play(20);
    assert_eq!(
        Run::resume(changed, &played.saved, Tally::default())
            .unwrap()
            .0
            .game()
            .checksum(),
        played.run.game().checksum()
    );
}

#[test]
fn a_save_names_things_by_name() {
    let (first, second) = ("[ant]\nlike = 'dart'\n", "[bee]\nlike = 'flare'\n");
    let content = |text: String| {
        Arc::new(Content::load(vec![Source::new("new.toml", Path::new("new.toml"), text)]).unwrap())
    };
    let mut run = Run::begin(
        content(format!("{first}{second}")),
        Setup {
            gifts: vec!["bee".into()],
            ..Setup::default()
        },
        Tally::default(),
    );
    let mut saved = Saved::default();
    saved.add(run.progress(b"").unwrap());
    let (run, _) = Run::resume(
        content(format!("{second}{first}")),
        &saved,
        Tally::default(),
    )
    .unwrap();
    assert_eq!(
        run.game().content().catalog[run.game().sight().pack.last().unwrap().figure.kind].name,
        "bee"
    );
    assert_eq!(
        Run::resume(content(first.into()), &saved, Tally::default()).err(),
        Some(SnapshotError::Unknown("bee".into()).into())
    );
}

#[test]
fn a_turn_writes_no_more_late_in_a_run_than_early() {
    let mut written = Played::new(0).play(3000);
    let [early, late] =
        [0..500, 2500..3000].map(|range| *written[range].select_nth_unstable(250).1);
    assert!(
        late < early * 3 / 2 && late < 1500,
        "{early} then {late} bytes"
    );
}

#[test]
fn a_newer_format_is_refused_by_its_number() {
    let mut played = Played::new(3);
    let mut file = played.file();
    for bytes in [&mut file, &mut played.saved.journal[0]] {
        bytes[4..6].copy_from_slice(&(VERSION + 1).to_le_bytes());
    }
    assert_eq!(
        Recording::read(file).err(),
        Some(RecordError::Newer(VERSION + 1))
    );
    assert_eq!(
        Run::resume(CONTENT.clone(), &played.saved, Tally::default()).err(),
        Some(RecordError::Newer(VERSION + 1))
    );
}

#[test]
fn a_save_is_whole_when_the_stairs_are_the_first_command_after_a_resume() {
    let arrival = Played::new(900)
        .sights
        .iter()
        .position(|sight| sight.chart.depth == 2)
        .unwrap();
    let mut played = Played::new(arrival - 1);
    played.run = Run::resume(CONTENT.clone(), &played.saved, Tally::default())
        .unwrap()
        .0;
    played
        .saved
        .add(played.run.progress(b"a menu was opened").unwrap());
    played
        .run
        .perform(crate::game::Command::Climb(crate::game::Stairs::Down))
        .unwrap();
    played.saved.add(played.run.progress(b"").unwrap());
    let resumed = Run::resume(CONTENT.clone(), &played.saved, Tally::default())
        .unwrap()
        .0;
    assert_eq!(
        (resumed.summary().depth, resumed.game().checksum()),
        (2, played.run.game().checksum())
    );
}
