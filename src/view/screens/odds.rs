//! The odds of a fight, as a small table for the side panel.

use ratatui::text::{Line, Span};

use crate::game::{Blow, Catalog};
use crate::view::model::{Exchange, Odds};
use crate::view::style::theme::{self, AMBER, COLD, DIM, TEXT, span};

/// The room in the side panel. A row with large figures gives up its percent signs to fit.
const WIDTH: usize = 20;

/// A row for each setting, with each side's chance to hit and most damage.
pub fn table(odds: &Odds, catalog: &Catalog) -> Vec<Line<'static>> {
    let foe = &catalog[odds.foe];
    let heading = Line::from(vec![
        span("Odds   you    ", DIM),
        Span::styled(foe.symbol.to_string(), theme::bold(foe.colour)),
        span(if odds.is_shot { " shot" } else { "" }, DIM),
    ]);
    let startled = (odds.startled > 0).then(|| {
        let words = format!("Opening blinds {}", odds.startled);
        Span::styled(words, theme::bold(COLD)).into()
    });
    let price =
        (odds.notice > 0).then(|| span(format!(" for {} notice", odds.notice), COLD).into());
    let rows = odds.exchanges.iter().copied().map(row);
    std::iter::once(heading)
        .chain(rows)
        .chain(startled)
        .chain(price)
        .collect()
}

fn row(exchange: Exchange) -> Line<'static> {
    let figures = |blow: Blow| format!("{:>4}% {:<2}", blow.chance, blow.most);
    let (dealt, taken) = (
        figures(exchange.dealt),
        exchange.taken.map_or("cannot".into(), figures),
    );
    let (mark, colour) = if exchange.is_current {
        ('>', AMBER)
    } else {
        (' ', TEXT)
    };
    let mut text = format!("{mark}{:4}{dealt} {}", exchange.name(), taken.trim_start());
    if text.trim_end().len() > WIDTH {
        text = text.replace('%', "");
    }
    span(text, colour).into()
}
