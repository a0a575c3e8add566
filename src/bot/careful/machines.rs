//! Working a light machine, by the solver's moves.

use super::{Moment, Plan};
use crate::game::{Command, Shutter, Thing};

/// It gives up on a machine after so many commands.
const MOST_COMMANDS: u32 = 150;

impl Moment<'_> {
    /// The next command towards solving a machine, if one is known well enough to solve.
    pub(super) fn work_machine(&mut self) -> Option<Plan> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        if self.memory.spent_on_machines > MOST_COMMANDS {
            return None;
        }
        if self.memory.solution.is_empty() {
            // Each is tried again when more of the level is known.
            let known = sight.chart.things.len() + sight.chart.known.len() / 50;
            let is_untried = |goal: &&Thing| !self.memory.tried.contains(&(goal.serial, known));
            let goal = sight.goals(self.content).find(is_untried)?;
            self.memory
                .tried
                .extend(sight.goals(self.content).map(|goal| (goal.serial, known)));
            self.memory.solution = sight.solve(self.content, goal.at)?.into();
        }
        let step = *self.memory.solution.front()?;
        self.memory.spent_on_machines += 1;
        let command = if here == step.from {
            // The shutter is shut first, or a dark eye would refuse.
            if self.allows(Command::Shutter(Shutter::Shut)) {
                return Some((Command::Wait, Shutter::Shut));
            }
            self.memory.solution.pop_front();
            let touch = self.prudent(Command::Move(step.way));
            self.memory.has_solved = touch.is_some() && self.memory.solution.is_empty();
            touch
        } else {
            self.approach(step.from)
        };
        if command.is_none() {
            self.memory.solution.clear();
        }
        let is_near = here.steps_to(step.from) <= 2;
        Some((command?, if is_near { Shutter::Shut } else { Shutter::Low }))
    }
}
