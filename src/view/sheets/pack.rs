//! The pack, and what can be done with each thing in it.

use ratatui::text::{Line, Span};

use super::cards;

use crate::game::{Carried, Command, Figure, Letter, Role, check, var};
use crate::view::model::{
    Aimed, Intent, MenuKind, Notice, Overlay, Question, Row, Sheet, ViewModel, aim, careful,
};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, DIM, TEXT, span};
use crate::view::text::narrate;
use crate::view::text::words::{capital, counted, number};

const PREVIEW_LINES: usize = 4;

/// With its count, its trait and its enchantment.
pub fn name_of(m: &ViewModel, item: &Figure) -> String {
    let (count, rank) = (item.get(var::COUNT), item.get(var::RANK));
    let mut name = m.labelled(&m.catalog()[item.kind].name);
    if count > 1 {
        name = counted(&name, count);
    } else if let Some(&own) = item.worn.first() {
        name = format!("{} {name}", m.catalog()[own].name);
    } else if item.get(var::LATENT) > 0 && m.catalog()[item.kind].role == Role::Item {
        name = format!("runed {name}");
    }
    if rank > 0 {
        format!("{name} +{rank}")
    } else {
        name
    }
}

/// The same, and whether it is worn.
pub fn item_name(m: &ViewModel, item: &Carried) -> String {
    name_of(m, &item.figure) + if item.worn { " (on)" } else { "" }
}

/// What is worn, then other equipment by its slot, and then the rest, with things of a sort together.
pub fn sorted<'a>(m: &ViewModel, pack: &'a [Carried]) -> Vec<&'a Carried> {
    let mut items: Vec<_> = pack.iter().collect();
    items.sort_by_key(|item| {
        let look = &m.catalog()[item.figure.kind];
        (
            !item.worn,
            look.slot.map_or(u8::MAX, |slot| slot as u8),
            look.symbol,
            &look.name,
        )
    });
    items
}

fn pack_line(m: &ViewModel, item: &Carried) -> Line<'static> {
    let look = &m.catalog()[item.figure.kind];
    Line::from(vec![
        span(format!("{} ", item.letter.as_char()), AMBER),
        Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
        span(item_name(m, item), TEXT),
    ])
}

/// The rows are in the order of [`sorted`].
fn listing(m: &ViewModel, mut sheet: Sheet, intent: impl Fn(&Carried) -> Option<Intent>) -> Sheet {
    let row = |item: &Carried| {
        Some(Row {
            key: Some(item.letter.as_char()),
            intent: Some(intent(item)?),
            ..pack_line(m, item).into()
        })
    };
    sheet
        .rows
        .extend(sorted(m, &m.sight().pack).into_iter().filter_map(row));
    if sheet.rows.is_empty() {
        sheet.say(m, "You carry nothing of that sort.", DIM);
    }
    sheet
}

pub fn pack(m: &ViewModel) -> Sheet {
    let title = format!("Pack, {} of {}", m.sight().pack.len(), Letter::COUNT);
    let mut sheet = listing(
        m,
        Sheet::titled(title, "A letter chooses, Esc closes"),
        |item| Some(Intent::Open(MenuKind::Item(item.letter))),
    );
    if !m.look().reader {
        for (row, item) in sheet.rows.iter_mut().zip(sorted(m, &m.sight().pack)) {
            row.preview = cards::preview(m, &item.figure, PREVIEW_LINES);
            sheet.preview_lines = PREVIEW_LINES;
        }
    }
    sheet
}

/// Darts and the like come first, as they cost least, and then what bursts.
pub fn throwable(m: &ViewModel) -> Sheet {
    let mut sheet = listing(
        m,
        Sheet::titled("Throw what?", "A letter chooses, Esc closes"),
        |item| (!item.worn).then(|| aim(Aimed::Thrown(item.letter), m)),
    );
    let fitness = |item: &Carried| {
        let burst = m
            .sight()
            .burst(m.content(), Command::Throw(item.letter, m.sight().hero.at));
        let stacks = m.catalog()[item.figure.kind].stacks;
        (
            stacks && item.figure.get(var::DAMAGE) > 0,
            stacks && burst.is_some_and(|cells| cells.len() > 1),
        )
    };
    sheet.rows.sort_by_cached_key(|row| {
        let item = m
            .sight()
            .pack
            .iter()
            .find(|item| Some(item.letter.as_char()) == row.key);
        std::cmp::Reverse(item.filter(|_| m.knows_rules()).map(fitness))
    });
    sheet
}

/// Each thing that can be enchanted, with what that would do.
pub fn enchantable(m: &ViewModel) -> Sheet {
    let title = format!(
        "Enchant what? You have {}",
        number(m.sight().hero.get(var::BOONS), "enchantment")
    );
    let command = |item: &Carried| {
        Some(Command::Enchant(item.letter))
            .filter(|&command| check(m.content(), m.sight(), command).is_ok())
    };
    let mut sheet = listing(
        m,
        Sheet::titled(title, "A letter chooses, Esc keeps it for later"),
        |item| command(item).map(Intent::Perform),
    );
    let items = sorted(m, &m.sight().pack)
        .into_iter()
        .filter(|item| command(item).is_some());
    for (row, item) in sheet.rows.iter_mut().zip(items) {
        let growth = cards::enchanting(m, item.figure.kind, |var| item.figure.get(var));
        row.text
            .push_span(span(format!(": {}", growth.unwrap_or_default()), DIM));
    }
    sheet
}

pub fn item(m: &ViewModel, letter: Letter) -> Sheet {
    let Some(item) = m.sight().carried(letter) else {
        return pack(m);
    };
    let mut sheet = cards::thing(m, item.figure.kind, Some(&item.figure), "Esc goes back");
    if m.is_live() {
        sheet.gap();
        // The choices keep to one column, under the portrait.
        while !m.look().reader && sheet.indent(sheet.rows.len()) > 0 {
            sheet.gap();
        }
        sheet.rows.extend(choices(m, item));
    }
    sheet
}

fn choices(m: &ViewModel, item: &Carried) -> Vec<Row> {
    let (letter, look, kind) = (
        item.letter,
        &m.catalog()[item.figure.kind],
        &m.content()[item.figure.kind],
    );
    let (put_on, take_off) = narrate::wearing(look.slot);
    let usage = if kind.is_aimed {
        Command::Point(letter, m.sight().any_target())
    } else {
        Command::Use(letter)
    };
    let price = m.sight().price_of_disenchanting(m.content(), item);
    let disenchant = format!("draw out its enchantments, for {} oil", price.unwrap_or(0));
    let commands = [
        (
            'u',
            look.usage.as_str(),
            usage,
            m.content().is_usable(item.figure.kind),
        ),
        (
            'e',
            put_on,
            Command::Equip(letter),
            look.slot.is_some() && !item.worn,
        ),
        ('r', take_off, Command::Remove(letter), item.worn),
        (
            'n',
            "enchant",
            Command::Enchant(letter),
            check(m.content(), m.sight(), Command::Enchant(letter)).is_ok(),
        ),
        (
            'w',
            &disenchant,
            Command::Disenchant(letter),
            price.is_some(),
        ),
    ];
    // The rules decide what is offered, so nothing that is offered can be refused.
    let row = |(key, verb, command, _): (_, &str, _, _)| match (
        check(m.content(), m.sight(), command),
        command,
    ) {
        (Ok(()), Command::Point(..)) => {
            Row::choice(key, capital(verb), aim(Aimed::Pointed(letter), m))
        }
        (Ok(()), _) => Row::choice(key, capital(verb), careful(command, m)),
        // It keeps its place, so that Enter does not fall on throwing.
        (Err(refusal), _) => Row::not_now(key, &capital(verb), Notice::Refused(refusal)),
    };
    let label = Intent::Show(Some(Overlay::Prompt {
        asks: Question::Label(letter),
        text: m.ui.labels.get(&look.name).cloned().unwrap_or_default(),
    }));
    let rest = [
        (!item.worn).then(|| Row::choice('t', "Throw", aim(Aimed::Thrown(letter), m))),
        kind.guise_for
            .as_ref()
            .map(|_| Row::choice('l', "Label", label)),
        Some(row(('d', "drop", Command::Drop(letter), true))),
    ];
    commands
        .into_iter()
        .filter(|entry| entry.3)
        .map(row)
        .chain(rest.into_iter().flatten())
        .collect()
}
