//! What has hurt the hero lately, going by the messages.

use super::news::{News, Who};
use super::state::Sight;
use crate::game::data::{Catalog, Cause, Fate, Role};

/// Turns after a blow for which the attack is taken to be going on. The slowest monsters strike
/// every other turn.
const UNDER_ATTACK: u32 = 2;

impl Sight {
    /// The turns whose wounds are added up.
    pub const LAST_TURNS: u32 = 60;

    /// The damage that each source has done in the last turns, the worst first.
    pub fn wounds(&self) -> Vec<(Who, i64)> {
        let mut totals: Vec<(Who, i64)> = Vec::new();
        for entry in self
            .log
            .iter()
            .filter(|entry| entry.turn.saturating_add(Self::LAST_TURNS) >= self.turn)
        {
            let News::Hurt {
                by,
                target: Who::Hero,
                amount,
                ..
            } = entry.news
            else {
                continue;
            };
            let damage = i64::from(amount) * i64::from(entry.times);
            match totals.iter_mut().find(|(source, _)| *source == by) {
                Some((_, total)) => *total = total.saturating_add(damage),
                None => totals.push((by, damage)),
            }
        }
        totals.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
        totals
    }

    /// What is to blame for the hero's death. A status or the ground often takes the last point of
    /// health; a monster that did more than it is blamed instead.
    pub fn killer(&self, catalog: &Catalog) -> Option<Cause> {
        let Fate::Died(last) = self.fate else {
            return None;
        };
        let role = |cause| match cause {
            Cause::Kind(kind) => Some(catalog[kind].role),
            Cause::Terrain(_) => None,
        };
        let worst = self
            .wounds()
            .into_iter()
            .find_map(|(source, _)| match source {
                Who::Seen(cause) if cause == last || role(cause) == Some(Role::Monster) => {
                    Some(cause)
                }
                _ => None,
            });
        let is_lingering = matches!(role(last), None | Some(Role::Status | Role::Trait));
        Some(if is_lingering {
            worst.unwrap_or(last)
        } else {
            last
        })
    }

    /// Who has just struck or shot at the hero, unless something has died since.
    pub fn attacker(&self, catalog: &Catalog) -> Option<Who> {
        let lately = self.log.iter().rev().take_while(|entry| {
            entry.turn.saturating_add(UNDER_ATTACK) >= self.turn
                && !matches!(entry.news, News::Died(_) | News::Arrived { .. })
        });
        let mut attackers = lately.filter_map(|entry| entry.news.attacker());
        attackers.find(|by| match *by {
            Who::Seen(Cause::Kind(kind)) => {
                matches!(catalog[kind].role, Role::Monster | Role::Missile)
            }
            by => by == Who::Unseen,
        })
    }
}
