//! What would come of a throw, a shot or a power, as far as the hero can tell.

use super::Sight;
use crate::engine::grid::{Direction, Mask, Point, Ray};
use crate::game::{
    About, Blow, Catalog, Command, Content, Figure, KindId, On, Response, Rule, THROW_RANGE,
    Target, Trigger, var,
};

impl Sight {
    /// Some cell that can be aimed at, for asking whether a thing could be used at all.
    pub fn any_target(&self) -> Point {
        let mut cells = Direction::ALL.into_iter().map(|way| self.hero.at + way);
        cells
            .find(|&cell| self.chart.area().contains(cell))
            .unwrap_or_default()
    }

    /// The cells that a missile would cross, to where it lands.
    pub fn flight(&self, catalog: &Catalog, at: Point) -> Vec<Point> {
        let is_open = |&cell: &Point| {
            !self.chart.is_blocked(cell)
                && self
                    .chart
                    .terrain(cell)
                    .is_none_or(|terrain| catalog[terrain].walkable)
        };
        let ray = Ray {
            from: self.hero.at,
            through: at,
        };
        let mut cells: Vec<_> = ray
            .path(&self.chart.maybe_clear)
            .take(THROW_RANGE as usize)
            .take_while(is_open)
            .collect();
        cells.truncate(
            cells
                .iter()
                .position(|&cell| self.creature_at(cell).is_some())
                .map_or(usize::MAX, |hit| hit + 1),
        );
        cells
    }

    /// The creature that a throw or a shot would reach, and its blow.
    pub fn odds(&self, content: &Content, command: Command) -> Option<(&Figure, Blow)> {
        let (Command::Throw(_, at) | Command::Fire(at)) = command else {
            return None;
        };
        let target = self.creature_at(self.flight(&content.catalog, at).pop()?)?;
        // It strikes from its target's cell.
        let missile = Figure {
            at: target.at,
            light: target.light,
            ..self.missile(content, command)?
        };
        Some((target, Blow::strike(content, &missile, target)))
    }

    /// What a command would send flying.
    fn missile(&self, content: &Content, command: Command) -> Option<Figure> {
        if let Command::Throw(letter, _) = command {
            return Some(self.carried(letter)?.figure.clone());
        }
        let bow = &self
            .bow(content)
            .filter(|_| matches!(command, Command::Fire(_)))?
            .figure;
        let shot = |rule: Rule| {
            rule.gists().iter().find_map(|gist| {
                if let ("shoots", &About::Kind(kind)) = (gist.name, &gist.about) {
                    Some(kind)
                } else {
                    None
                }
            })
        };
        let kind = content.rules(bow.kind).find_map(shot)?;
        Some(Figure {
            kind,
            vars: content[kind]
                .vars
                .clone()
                .with(var::DAMAGE, |own| own + bow.get(var::POWER)),
            ..Figure::default()
        })
    }

    /// The responses that a command would set off, the cell that they start from and the one that they are aimed at.
    pub(super) fn set_off_by(
        &self,
        content: &Content,
        command: Command,
    ) -> Option<(Vec<Response>, Point, Point)> {
        let (kind, trigger, from, aim): (KindId, _, _, _) = match command {
            Command::Point(letter, at) => (
                self.carried(letter)?.figure.kind,
                On::Used,
                self.hero.at,
                at,
            ),
            Command::Use(letter) => (
                self.carried(letter)?.figure.kind,
                On::Used,
                self.hero.at,
                self.hero.at,
            ),
            Command::Throw(_, at) | Command::Fire(at) => {
                let landing = self
                    .flight(&content.catalog, at)
                    .pop()
                    .unwrap_or(self.hero.at);
                (
                    self.missile(content, command)?.kind,
                    On::Lands,
                    landing,
                    landing,
                )
            }
            _ => return None,
        };
        Some((
            content.responses(kind, Trigger::Event(trigger)).collect(),
            from,
            aim,
        ))
    }

    /// The cells that a command would cover.
    pub fn burst(&self, content: &Content, command: Command) -> Option<Mask> {
        let ((responses, from, aim), mut cells) =
            (self.set_off_by(content, command)?, Mask::default());
        for response in responses {
            if let Target::Area(pattern, _) = response.to {
                cells |= &pattern.cells(from, aim, &self.obstacles(content));
            }
        }
        Some(cells)
    }
}
