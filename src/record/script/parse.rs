//! Reads a script's text. It is all checked before any of it is played.

use strum::VariantNames;

use super::line::{Line, Mistake};
use super::{Field, Header, Output, Script, Step};
use crate::actions::Action;
use crate::engine::grid::{Direction, Point, Size};
use crate::engine::input::Key;
use crate::game::{Command, Fallen, Fault, Faults, RunStatus, Shutter, did_you_mean};

const STEPS: [&str; 7] = ["keys", "click", "do", "expect", "resize", "reload", "print"];
const FLAGS: [&str; 6] = [
    "--palette",
    "--reader",
    "--glyphs",
    "--colors",
    "--zoom",
    "--lean",
];
const A_SIZE: &str = "a size such as 80x24, with sides up to 1000";

impl Script {
    /// # Errors
    /// Every line that is wrong.
    pub fn parse(origin: &str, text: &str) -> Result<Self, Faults> {
        let (mut script, mut faults, mut offset) = (Self::default(), Vec::new(), 0);
        for written in text.split_inclusive('\n') {
            if let Err((message, span)) =
                script.read_line(&mut Line::new(written.trim_end(), offset))
            {
                faults.push(Fault::at(origin, text, span, message));
            }
            if faults.len() == Faults::MOST {
                break;
            }
            offset += written.len();
        }
        if faults.is_empty() {
            Ok(script)
        } else {
            Err(Faults(faults))
        }
    }

    fn read_line(&mut self, line: &mut Line) -> Result<(), Mistake> {
        let Some(first) = line.bare_word() else {
            return Ok(());
        };
        let start = line.span.start;
        if let Ok(header) = first.parse() {
            if !self.steps.is_empty() {
                return Err(line.mistake(format!(
                    "`{header}` is a header, and headers come before the first step"
                )));
            } else if !matches!(header, Header::Give | Header::Route | Header::Fallen)
                && self.headers.iter().any(|&(given, _)| given == header)
            {
                return Err(line.mistake(format!("`{header}` is given twice")));
            }
            self.read_header(header, line)?;
            self.headers.push((header, line.span.clone()));
        } else {
            let step = read_step(first, line)?;
            self.steps.push((step, start..line.span.end));
        }
        line.finish()
    }

    fn read_header(&mut self, header: Header, line: &mut Line) -> Result<(), Mistake> {
        let setup = &mut self.setup;
        match header {
            Header::Seed => setup.seed = line.text("a number or text")?,
            Header::Size => self.size = Some(line.value(A_SIZE)?),
            Header::Level => setup.level = line.text("a file")?,
            Header::Levels => setup.levels = line.text("a folder")?,
            Header::Kit => setup.kit = line.text("a kit")?,
            Header::Depth => {
                setup.depth = line.value::<std::num::NonZeroU8>("a depth, from 1")?.get();
            }
            Header::Give if setup.gifts.len() == 200 => {
                return Err(line.mistake("at most 200 items can be given"));
            }
            Header::Give => setup.gifts.push(line.text("an item")?),
            Header::Rung => setup.mode.rung = line.value("a rung")?,
            Header::Short => setup.mode.is_short = true,
            Header::Route if setup.route.len() == 100 => {
                return Err(line.mistake("a route has at most 100 regions"));
            }
            Header::Route => setup.route.push(line.text("a region")?),
            Header::Fallen if setup.fallen.len() == Fallen::MOST => {
                return Err(line.mistake(format!("a run has at most {} fallen", Fallen::MOST)));
            }
            Header::Fallen => setup.fallen.push(Fallen {
                depth: line.value("a depth")?,
                kit: line.word("a kit")?,
                lens: line.word("a lens")?,
                cause: line.text("a cause of death")?,
            }),
            Header::Look => {
                while let Some(flag) = line.bare_word() {
                    let (flag, joined) = flag
                        .split_once('=')
                        .map_or((flag, None), |(flag, value)| (flag, Some(value)));
                    let mut joined =
                        joined.map(|value| Line::new(value, line.span.end - value.len()));
                    let values = joined.as_mut().unwrap_or(line);
                    match flag.to_lowercase().as_str() {
                        "--glyphs" => self.look.glyphs = Some(values.choice("glyph set")?),
                        "--colors" => self.look.colors = Some(values.choice("colour mode")?),
                        "--zoom" => self.look.zoom = Some(values.choice("zoom")?),
                        "--palette" => self.look.vision = Some(values.choice("palette")?),
                        "--reader" => self.look.reader = Some(true),
                        "--lean" => self.look.lean = Some(true),
                        _ => return Err(line.mistake(did_you_mean("option", flag, &FLAGS))),
                    }
                }
            }
        }
        Ok(())
    }
}

fn read_step(first: &str, line: &mut Line) -> Result<Step, Mistake> {
    Ok(match first.to_lowercase().as_str() {
        "keys" => Step::Keys(read_keys(line)?),
        "click" => Step::Click(Point::new(
            line.value::<u16>("a column, from 0")?.into(),
            line.value::<u16>("a row, from 0")?.into(),
        )),
        "do" => read_do(line)?,
        "expect" => read_expect(line)?,
        "resize" => Step::Resize(line.value::<Size>(A_SIZE)?),
        "reload" => Step::Reload,
        "print" => match line.choice("thing to print")? {
            Output::Png => Step::Png(line.text("a file")?),
            output => Step::Print(output),
        },
        _ => {
            return Err(line.mistake(did_you_mean(
                "instruction",
                first,
                &[&STEPS, Header::VARIANTS].concat(),
            )));
        }
    })
}

fn read_keys(line: &mut Line) -> Result<Vec<Key>, Mistake> {
    let mut keys = Vec::new();
    while let Some(mut word) = line.bare_word() {
        while let Some(letter) = word.chars().next() {
            let length = if letter == '<' {
                word.find('>').map_or(word.len(), |end| end + 1)
            } else {
                letter.len_utf8()
            };
            let (written, start) = (&word[..length], line.span.end - word.len());
            keys.push(read_key(written).map_err(|message| (message, start..start + length))?);
            word = &word[length..];
        }
    }
    if keys.is_empty() {
        Err(line.mistake("this needs some keys after it"))
    } else {
        Ok(keys)
    }
}

fn read_key(written: &str) -> Result<Key, String> {
    let Some(name) = written.strip_prefix('<') else {
        let letter = written.chars().next().filter(|letter| !letter.is_control());
        return letter.map(Key::Char).ok_or_else(|| {
            "a control character is written by name, such as <Esc> or <C-l>".into()
        });
    };
    let name = name
        .strip_suffix('>')
        .ok_or("`<` begins the name of a key, such as <Esc>; the key itself is <lt>")?;
    let aliases = [
        ("lt", Key::Char('<')),
        ("gt", Key::Char('>')),
        ("Hash", Key::Char('#')),
        ("CR", Key::Enter),
        ("BS", Key::Backspace),
    ];
    let pages = [
        ("PageUp", Key::Arrow(Direction::NorthEast)),
        ("PageDown", Key::Arrow(Direction::SouthEast)),
    ];
    let named = || {
        Key::named().map(|key| (key.to_string(), key)).chain(
            aliases
                .into_iter()
                .chain(pages)
                .map(|(name, key)| (name.into(), key)),
        )
    };
    let found = named()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|(_, key)| key);
    found.ok_or_else(|| {
        did_you_mean(
            "key",
            written,
            &named()
                .map(|(known, _)| format!("<{known}>"))
                .collect::<Vec<_>>(),
        )
    })
}

fn read_do(line: &mut Line) -> Result<Step, Mistake> {
    let text = line.text("a command")?;
    if let Ok(step) = text
        .parse()
        .map(Step::Command)
        .or_else(|()| text.parse().map(Step::Action))
    {
        return Ok(step);
    }
    let mut words = text.split(' ');
    let first = words.next().unwrap_or_default();
    Err(line.mistake(
        match Command::FORMS
            .iter()
            .find(|(verb, _)| verb.eq_ignore_ascii_case(first))
        {
            Some(("move", _)) if words.clone().count() == 1 => did_you_mean(
                "direction",
                words.next().unwrap_or_default(),
                Direction::VARIANTS,
            ),
            Some((word, rest)) => format!(
                "this command is written `{}`",
                format!("{word} {rest}").trim_end()
            ),
            None => {
                let actions = Action::VARIANTS
                    .iter()
                    .copied()
                    .filter(|name| name.parse::<Action>().is_ok());
                did_you_mean(
                    "command",
                    &text,
                    &Command::FORMS
                        .iter()
                        .map(|&(verb, _)| verb)
                        .chain(actions)
                        .collect::<Vec<_>>(),
                )
            }
        },
    ))
}

fn read_expect(line: &mut Line) -> Result<Step, Mistake> {
    let name = line.word("`screen` or a field of the state")?;
    if name.eq_ignore_ascii_case("screen") {
        let text = line.text("the text to look for")?;
        return if text.is_empty() {
            Err(line.mistake("every screen holds the empty text"))
        } else {
            Ok(Step::ExpectScreen(text))
        };
    }
    let field = name.parse().map_err(|_| {
        line.mistake(did_you_mean(
            "field",
            &name,
            &[Field::VARIANTS, &["screen"]].concat(),
        ))
    })?;
    let value = match field {
        Field::Outcome => <&str>::from(line.choice::<RunStatus>("outcome")?).into(),
        Field::Shutter => line.choice::<Shutter>("setting")?.to_string(),
        Field::Checksum => line.word("a checksum")?.to_lowercase(),
        _ => line.value::<i64>("a whole number")?.to_string(),
    };
    Ok(Step::Expect(field, value))
}
