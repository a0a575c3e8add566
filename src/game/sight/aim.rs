//! What would come of a throw, a shot or a power, as far as the hero can tell.

use super::state::Sight;

use crate::engine::grid::{Direction, Mask, Point, Ray};
use crate::game::content::Content;
use crate::game::data::{Blow, Command, Figure, Surroundings as _, THROW_RANGE, var};
use crate::game::mechanics::{On, Response, Rule, Target, Trigger};

/// What a bow or an archer would shoot.
fn missile_of(content: &Content, shooter: &Figure) -> Option<Figure> {
    let shoots = content.rule_of(shooter.kind, Rule::as_shoots)?;
    let damage = shoots.damage(content, shooter.get(var::POWER));
    Some(Figure {
        kind: shoots.missile,
        vars: content[shoots.missile]
            .vars
            .clone()
            .with(var::DAMAGE, |_| damage),
        ..Figure::default()
    })
}

/// A missile strikes from its target's cell.
fn blow_of(content: &Content, missile: Figure, target: &Figure) -> Blow {
    let missile = Figure {
        at: target.at,
        light: target.light,
        ..missile
    };
    Blow::strike(content, &missile, target)
}

/// An archer's shot at a target.
pub(super) fn shot(content: &Content, archer: &Figure, target: &Figure) -> Option<Blow> {
    Some(blow_of(content, missile_of(content, archer)?, target))
}

impl Sight {
    /// Some cell that can be aimed at, for asking whether a thing could be used at all.
    pub fn any_target(&self) -> Point {
        let mut cells = Direction::ALL.into_iter().map(|way| self.hero.at + way);
        cells
            .find(|&cell| self.chart.area().contains(cell))
            .unwrap_or_default()
    }

    /// The cells that a missile would cross, to where it lands.
    pub fn flight(&self, at: Point) -> Vec<Point> {
        let ray = Ray {
            from: self.hero.at,
            through: at,
        };
        let mut cells = Vec::new();
        for cell in (1..=THROW_RANGE).map_while(|step| self.next_in_flight(ray, step)) {
            if !self.is_free(cell) {
                cells.extend(self.creature_at(cell).map(|creature| creature.at));
                break;
            }
            cells.push(cell);
        }
        cells
    }

    /// Where something that is thrown at a cell would come down.
    pub fn landing(&self, at: Point) -> Point {
        self.flight(at).pop().unwrap_or(self.hero.at)
    }

    /// The creature that a throw or a shot would reach, and its blow.
    pub fn odds(&self, content: &Content, command: Command) -> Option<(&Figure, Blow)> {
        let (Command::Throw(_, at) | Command::Fire(at)) = command else {
            return None;
        };
        let target = self.creature_at(self.flight(at).pop()?)?;
        let missile = self.instrument(content, command)?;
        Some((target, blow_of(content, missile, target)))
    }

    /// What a command would use, or send flying.
    pub(super) fn instrument(&self, content: &Content, command: Command) -> Option<Figure> {
        if let Command::Throw(letter, _) | Command::Use(letter) | Command::Point(letter, _) =
            command
        {
            return Some(self.carried(letter)?.figure.clone());
        }
        if !matches!(command, Command::Fire(_)) {
            return None;
        }
        missile_of(content, &self.bow(content)?.figure)
    }

    /// The responses that a command would set off, the cell that they start from and the one that
    /// they are aimed at.
    pub fn set_off_by<'a>(
        &self,
        content: &'a Content,
        command: Command,
    ) -> Option<(Vec<&'a Response>, Point, Point)> {
        let here = self.hero.at;
        let (trigger, from, aim) = match command {
            Command::Point(_, at) => (On::Used, here, at),
            Command::Use(_) => (On::Used, here, here),
            Command::Throw(_, at) | Command::Fire(at) => {
                let landing = self.landing(at);
                (On::Lands, landing, landing)
            }
            _ => return None,
        };
        let kind = self.instrument(content, command)?.kind;
        Some((
            content.responses(kind, Trigger::Event(trigger)).collect(),
            from,
            aim,
        ))
    }

    /// The cells that a command would cover.
    pub fn burst(&self, content: &Content, command: Command) -> Option<Mask> {
        if let Command::Toss(at) = command {
            return Some(self.pool_at(content, self.landing(at))?.cells);
        }
        let (responses, from, aim) = self.set_off_by(content, command)?;
        let mut cells = Mask::default();
        for response in responses {
            if let Target::Area(pattern, _) = response.to {
                cells |= &pattern.cells(from, aim, &self.obstacles(content));
            }
        }
        Some(cells)
    }
}
