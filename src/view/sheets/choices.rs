//! The choices that shape a run: what is on offer, the way down, and the rung.

use ratatui::text::Line;

use super::{cards, pack};
use crate::game::{AutoAction, Command, GameMode, Letter, TraitSort, check, var};
use crate::view::model::{Intent, Notice, Row, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, DIM, TEXT, span};
use crate::view::text::words::{capital, the};

const PREVIEW_LINES: usize = 7;

pub fn offer(m: &ViewModel) -> Sheet {
    let Some(offer) = &m.sight().offer else {
        return Sheet::titled("Nothing is on offer", "Esc closes");
    };
    let is_priced = offer
        .options
        .iter()
        .any(|option| option.get(var::PRICE) > 0);
    let hint = if is_priced {
        format!(
            "You have {} oil. A letter buys, Esc leaves",
            m.sight().hero.get(var::OIL)
        )
    } else {
        "A letter takes one, Esc leaves them for now".into()
    };
    let mut sheet = Sheet::titled(capital(&the(m.catalog(), offer.by)), &hint);
    for (option, letter) in offer.options.iter().zip((0..).map(Letter)) {
        let name = capital(&pack::name_of(m, option));
        let label = match option.get(var::PRICE) {
            0 => name,
            price => format!("{name:34} {price:>4} oil"),
        };
        let command = Command::Choose(letter);
        let mut row = match check(m.content(), m.sight(), command) {
            Ok(()) => Row::choice(letter.as_char(), label, Intent::Perform(command)),
            Err(refusal) => Row::not_now(letter.as_char(), &label, Notice::Refused(refusal)),
        };
        row.preview = cards::preview(m, option, PREVIEW_LINES);
        if m.look().reader {
            let card = std::mem::take(&mut row.preview);
            sheet.rows.push(row);
            sheet.rows.extend(card.into_iter().map(Row::from));
        } else {
            sheet.rows.push(row);
            sheet.preview_lines = PREVIEW_LINES;
        }
    }
    sheet.or_say(m, "There is nothing left.")
}

pub fn fork(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("Which way down?", "A letter walks there, Esc closes");
    for ((signpost, stairs), key) in m.sight().signposts(m.content()).into_iter().zip('a'..='z') {
        let look = &m.catalog()[signpost.kind];
        let walk = Intent::AutoAction(AutoAction::Travel(stairs));
        sheet.rows.push(Row::choice(key, capital(&look.name), walk));
        sheet.say(m, &look.description, DIM);
    }
    sheet
}

/// A win opens the rung above it. One that was chosen by an option is open too.
pub fn ladder(m: &ViewModel) -> Sheet {
    let (content, mode) = (m.content(), m.mode());
    let mut sheet = Sheet::titled(
        "How hard, and how long?",
        "Each rung has the rules of those below it",
    );
    let length = if mode.is_short { "short" } else { "full" };
    let other = GameMode {
        is_short: !mode.is_short,
        ..mode
    };
    let words = format!("Length: {length}, {} depths", content.depths_in(mode));
    sheet
        .rows
        .push(Row::choice('s', words, Intent::Mode(other)));
    sheet.gap();
    let highest = m.title_data.tally.next_rung().max(mode.rung);
    for (rung, key) in content
        .rungs()
        .zip(('a'..='r').chain(std::iter::repeat(' ')))
    {
        let mut rules = content
            .traits(TraitSort::Rung)
            .filter(|&kind| content[kind].rung == rung);
        let rule = rules.next().map_or("The descent as it was meant.", |kind| {
            &m.content().catalog[kind].description
        });
        let label = format!("{}{rung:>2} ", if rung == mode.rung { '>' } else { ' ' });
        if rung > highest {
            let closed = format!("   {label}Win on rung {} to open it.", rung - 1);
            sheet.rows.push(Line::from(span(closed, DIM)).into());
            break;
        }
        let mut row = Row::choice(key, label, Intent::Mode(GameMode { rung, ..mode }));
        row.text
            .push_span(span(rule, if rung == mode.rung { AMBER } else { TEXT }));
        sheet.rows.push(row);
    }

    sheet
}
