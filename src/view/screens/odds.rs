//! What each setting of the shutter would do to a fight, as a small table for the side panel.

use ratatui::text::{Line, Span};

use crate::game::{Blow, Figure, Forecast, MechanicName, Shutter};
use crate::view::model::ViewModel;
use crate::view::style::theme::{self, AMBER, COLD, DIM, TEXT, span};

/// A row for each setting, with each side's chance to hit and most damage once the foe is beside the
/// hero. There is one row while the lantern is out of hand, and none if the rules are not known.
pub fn table(m: &ViewModel, foe: &Figure) -> Vec<Line<'static>> {
    let foe = &m.sight().at_close_quarters(m.catalog(), foe);
    let forecast = |setting| {
        let forecast = m.sight().forecast(m.content(), foe, setting)?;
        Some((setting, forecast))
    };
    if !m.knows_rules() {
        return Vec::new();
    }
    let rows: Vec<_> = [Shutter::Shut, Shutter::Low, Shutter::Open]
        .into_iter()
        .filter_map(forecast)
        .collect();
    let is_helpless = |foe: &Figure| !m.content().has_use_of(foe, MechanicName::Strikes);
    let symbol = m.catalog()[foe.kind].symbol;
    let mut lines = vec![theme::line(format!("      you hit {symbol} hits"), DIM)];
    if rows.is_empty() {
        let hero = &m.sight().hero;
        let now = [(hero, foe), (foe, hero)].map(|(by, at)| Blow::strike(m.content(), by, at));
        lines.push(row("now", true, now, is_helpless(foe)));
        return lines;
    }
    for &(
        setting,
        Forecast {
            dealt,
            taken,
            is_startled,
            ..
        },
    ) in &rows
    {
        let is_set = *m.scene.shutter == Some(setting);
        lines.push(row(
            &setting.to_string(),
            is_set,
            [dealt, taken],
            is_helpless(foe) || is_startled,
        ));
    }
    let startled = rows.iter().map(|(_, forecast)| forecast.startled).max();
    lines.extend(startled.filter(|&count| count > 0).map(|count| {
        Line::from(Span::styled(
            format!("Opening blinds {count}"),
            theme::bold(COLD),
        ))
    }));
    lines
}

fn row(name: &str, is_set: bool, blows: [Blow; 2], is_helpless: bool) -> Line<'static> {
    let [dealt, taken] = blows.map(|blow| format!("{:>3}% {:<2}", blow.chance, blow.most));
    let taken = if is_helpless { " cannot" } else { &taken };
    let (mark, colour) = if is_set { ('>', AMBER) } else { (' ', TEXT) };
    span(format!("{mark}{name:4}{dealt} {taken}"), colour).into()
}
