//! Files that are cut, damaged or made to inflate.

use super::*;
use crate::app::Answer;

use crate::engine::render::cells::Canvas;
use crate::settings::Terminal;

#[test]
fn a_cut_recording_plays_as_far_as_it_is_whole() {
    let mut file = Played::new(700).file();
    file.truncate(file.len() - 10);
    let replay = replay(file, &CONTENT).unwrap();
    assert_eq!(replay.recording.damage, Some(RecordError::Cut));
    assert!((256..700).contains(&replay.last_position()));
}

#[test]
fn an_inflating_reel_is_refused_before_it_is_inflated() {
    let played = Played::new(300);
    let label = segment::Label {
        frames: 1,
        ..segment::Label::default()
    };
    let bomb = [
        envelope::encode(&label),
        envelope::deflate(&vec![0; envelope::MOST_INFLATED + 1], &[], 1),
    ]
    .concat();
    let mut replay = replay(
        [played.file(), envelope::wrap(segment::MAGIC, &bomb)].concat(),
        &CONTENT,
    )
    .unwrap();
    replay.seek(SeekTarget::End);
    assert_eq!(
        (replay.position(), replay.recording.damage),
        (300, Some(RecordError::TooLarge))
    );
}

/// Changes a few bytes, often to those that begin a large number or a long list.
fn damaged(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(2) {
        let (index, any) = (dice.below(bytes.len()), dice.below(256) as u8);
        bytes[index] = dice
            .pick(&[any, any, any & 0x7f, any & 0x7f, 0, 0xff, 0x1b, 0xdd, 0xd2])
            .unwrap();
    }
    bytes
}

/// Does all that can be done with a recording, and says whether it opened.
fn exercise(file: Vec<u8>, content: &Arc<Content>) -> bool {
    let Ok(replay) = replay(file, content) else {
        return false;
    };
    let _ = (replay.recording.script(), replay.recording.verify(content));

    let mut viewer = ReplayViewer::new(
        replay,
        content.clone(),
        crate::app::SMALLEST,
        Settings::default(),
    );
    let summary = viewer.summary();
    let screens = [
        SeekTarget::Turn(9),
        SeekTarget::LastFight,
        SeekTarget::End,
        SeekTarget::By(-1),
        SeekTarget::Start,
    ]
    .map(|target| viewer.text(target))
    .concat();
    assert!(!(summary + &screens).contains(|letter: char| letter.is_control() && letter != '\n'));
    true
}

#[test]
fn damaged_recordings_never_panic_even_with_their_checksums_mended() {
    let (played, changed, mut dice) = (Played::new(60), changed_content(), Dice::new("damage", 0));
    let edition = envelope::inflate(
        envelope::unwrap(&mut RecordingWriter::edition_part(&CONTENT).as_slice())
            .unwrap()
            .1,
        &[],
    )
    .unwrap();
    let opened = (0..crate::seeded(600).cases).filter(|round| {
        let mut writer = played.writer.clone();
        match round % 3 {
            0 => writer.0 = damaged(&played.file(), &mut dice),
            1 => writer.add_open_segment(&damaged(&played.saved.frames, &mut dice)),
            _ => {
                writer.add(&envelope::wrap(
                    *b"WDED",
                    &envelope::deflate(&damaged(&edition, &mut dice), &[], 1),
                ));
                writer.add_open_segment(&played.saved.frames);
            }
        }
        exercise(writer.0, if round % 2 == 0 { &CONTENT } else { &changed })
    });
    assert!(
        opened.count() > 60,
        "too few got past the first checks to test the rest"
    );
}

#[test]
fn any_damage_to_a_save_is_noticed() {
    let (played, mut dice) = (Played::new(700), Dice::new("damage", 1));
    for round in 0..300 {
        let mut saved = played.saved.clone();
        let part = if round % 4 == 0 {
            &mut saved.saved_levels[0].1
        } else {
            &mut saved.journal[dice.below(played.saved.journal.len())]
        };
        let spoilt = if round % 5 == 0 {
            part[..dice.below(part.len())].to_vec()
        } else {
            damaged(part, &mut dice)
        };
        let is_same = std::mem::replace(part, spoilt) == *part;
        assert_eq!(
            Run::resume(CONTENT.clone(), &saved, Tally::default()).is_ok(),
            is_same
        );
    }
}

#[test]
fn damaged_saves_never_panic_even_with_their_checksums_mended() {
    let (mut played, mut dice) = (Played::new(150), Dice::new("damage", 3));
    let (mut run, _) = Run::resume(CONTENT.clone(), &played.saved, Tally::default()).unwrap();
    played.saved.add(run.progress(b"new").unwrap());
    let plain = envelope::inflate(
        envelope::unwrap(&mut played.saved.journal[0].as_slice())
            .unwrap()
            .1,
        &[],
    )
    .unwrap();
    // The names are most of it, and any damage to them is refused alike.
    let (names, state) = plain.split_at(
        plain
            .windows(7)
            .position(|word| word == b"shelved")
            .unwrap(),
    );
    let mut canvas = Canvas::default();
    let opened = (0..crate::seeded(600).cases).filter(|_| {
        played.saved.journal = vec![save::entry(
            &[names, &damaged(state, &mut dice)].concat(),
            &[],
        )];
        let Ok((run, ui)) = Run::resume(CONTENT.clone(), &played.saved, Tally::default()) else {
            return false;
        };
        let mut app = crate::app::tests::start(CONTENT.clone(), Terminal::IDEAL);
        app.answer(Answer::Run(Box::new(run), Some(ui)));
        for keys in ["", "hj.\tx", "\x1b", "i"] {
            crate::app::tests::press(&mut app, keys);
            app.draw(&mut canvas, &mut Vec::new());
        }
        app.progress();
        true
    });
    assert!(
        opened.count() > 60,
        "too few got past the first checks to test the rest"
    );
}

#[test]
fn damaged_scripts_and_levels_never_panic() {
    let (script, mut dice) = (
        include_bytes!("../../../tests/scripts/format.script"),
        Dice::new("damage", 2),
    );
    let text =
        |bytes: &[u8], dice: &mut Dice| String::from_utf8_lossy(&damaged(bytes, dice)).into_owned();
    let refused =
        (0..2000).filter_map(|_| script::Script::parse("s", &text(script, &mut dice)).err());
    assert!(
        refused
            .filter(|faults| faults.to_string().starts_with("error: "))
            .count()
            > 500
    );
    let refused = (0..60).filter_map(|_| {
        Content::load(vec![Source::level(
            "l",
            text(
                include_bytes!("../../../levels/maps/first_light.toml"),
                &mut dice,
            ),
        )])
        .err()
    });
    assert!(
        refused
            .filter(|faults| faults.to_string().starts_with("error: "))
            .count()
            > 20
    );
}
