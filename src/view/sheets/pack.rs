//! The pack, and what can be done with each thing in it.

use ratatui::text::{Line, Span};

use super::examine::card;
use crate::game::{Carried, Command, Letter, check, var};
use crate::picture::Rgb;
use crate::view::control::aim;
use crate::view::sheet::{Row, Sheet};
use crate::view::theme::{self, AMBER, BRIGHT, DIM, TEXT, span};
use crate::view::ui::Topic;
use crate::view::words::{capital, counted};
use crate::view::{Intent, Model, Notice, narrate, notice};

/// An item as one line.
pub fn pack_line(m: &Model, item: &Carried, colour: Rgb) -> Line<'static> {
    let (look, count) = (&m.catalog[item.figure.kind], item.figure.get(var::COUNT));
    let strength = item.figure.get(var::DAMAGE) + item.figure.get(var::ARMOUR);
    Line::from(vec![
        span(
            format!("{} ", item.letter.as_char()),
            if colour == DIM { DIM } else { AMBER },
        ),
        Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
        span(
            if count > 1 {
                counted(&look.name, count)
            } else {
                look.name.clone()
            },
            colour,
        ),
        span(
            if look.slot.is_some() && strength != 0 {
                format!(" {strength:+}")
            } else {
                String::new()
            },
            colour,
        ),
        span(if item.worn { " (in use)" } else { "" }, DIM),
    ])
}

fn listing(m: &Model, mut sheet: Sheet, intent: impl Fn(Letter) -> Intent) -> Sheet {
    let row = |item: &Carried| Row {
        key: Some(item.letter.as_char()),
        intent: Some(intent(item.letter)),
        ..pack_line(m, item, TEXT).into()
    };
    sheet.rows.extend(m.sight.pack.iter().map(row));
    if sheet.rows.is_empty() {
        sheet.say(m, "You carry nothing but the lantern.", DIM);
    }
    sheet
}

pub fn pack(m: &Model) -> Sheet {
    listing(
        m,
        Sheet::titled("Pack", "A letter chooses, Esc closes"),
        |letter| Intent::Open(Topic::Item(letter)),
    )
}

pub fn throwable(m: &Model) -> Sheet {
    listing(
        m,
        Sheet::titled("Throw what?", "A letter chooses, Esc closes"),
        |letter| aim(Some(letter), m),
    )
}

pub fn item(m: &Model, letter: Letter) -> Sheet {
    let Some(item) = m.sight.carried(letter) else {
        return pack(m);
    };
    let look = &m.catalog[item.figure.kind];
    let mut sheet = card(m, look, "Esc goes back");
    let figures = [
        ("damage", var::DAMAGE),
        ("armour", var::ARMOUR),
        ("aim", var::AIM),
        ("dodge", var::DODGE),
    ];
    let figures: Vec<_> = figures
        .iter()
        .filter(|own| item.figure.get(own.1) != 0)
        .map(|own| format!("{} {:+}", own.0, item.figure.get(own.1)))
        .collect();
    sheet.say(m, &capital(&figures.join(", ")), BRIGHT);
    if !m.is_live() {
        return sheet;
    }
    sheet.gap();
    let (put_on, take_off) = narrate::wearing(look.slot);
    let commands = [
        (
            'u',
            look.usage.as_str(),
            Command::Use(letter),
            m.content.is_usable(item.figure.kind),
        ),
        (
            'e',
            put_on,
            Command::Equip(letter),
            look.slot.is_some() && !item.worn,
        ),
        ('r', take_off, Command::Remove(letter), item.worn),
    ];
    for (key, verb, command, _) in commands.into_iter().filter(|entry| entry.3) {
        // The rules decide what is offered, so nothing that is offered can be refused.
        match check(m.content, m.sight, command) {
            Ok(()) => sheet
                .rows
                .push(Row::choice(key, capital(verb), Intent::Perform(command))),
            // It keeps its place, so that Enter does not fall on throwing.
            Err(refusal) => {
                let why = notice(m.catalog, Notice::Refused(refusal)).unwrap_or_default();
                let text = theme::line(format!("{key}  {} (not now)", capital(verb)), DIM);
                sheet.rows.push(Row {
                    text,
                    ..Row::choice(key, "", Intent::Notice(why))
                });
            }
        }
    }
    sheet
        .rows
        .push(Row::choice('t', "Throw", aim(Some(letter), m)));
    sheet.rows.push(Row::choice(
        'd',
        "Drop",
        Intent::Perform(Command::Drop(letter)),
    ));
    sheet
}
