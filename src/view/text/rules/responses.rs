//! The when, the if and the to of a reaction or a cast.

use super::outcomes;
use super::{Teller, Voice};
use crate::game::{Condition, On, Pattern, Response, State, Target, Test, Trigger, Whom, var};
use crate::view::text::words::{list, number};

/// A trigger, as it is said of a thing and of the hero.
fn phrases(on: On) -> (&'static str, &'static str) {
    let alike = |phrase| (phrase, phrase);
    match on {
        On::Turn => alike("each turn"),
        On::Acts => alike("in place of acting"),
        On::Moves => ("when it moves", "when you step"),
        On::Struggles => ("when it struggles", "when you struggle"),
        On::Notices => ("when it notices you", "when you notice"),
        On::Hears => ("when it hears something", "when you hear something"),
        On::Attacks => ("when it attacks", "when you attack"),
        On::Hits => ("when it hits", "when you hit"),
        On::Hurt => ("when it is hurt", "when you are hurt"),
        On::Dodges => ("when it is missed", "when you are missed"),
        On::Dies => ("when it dies", "when you die"),
        On::Touched => ("when you touch it", "when you are touched"),
        On::Used => alike("when it is used"),
        On::Worn => alike("at first"),
        On::Arrives => alike("on each level"),
        On::Lands => alike("where it lands"),
        On::Rises => alike("as it rises"),
    }
}

impl Teller<'_> {
    pub(super) fn response(&self, response: &Response) -> Option<String> {
        let conditions = self.conditions(&response.conditions);
        if response.outcomes.is_empty() {
            return (response.when == [Trigger::Event(On::Acts)])
                .then(|| format!("it does nothing{conditions}"));
        }
        let (mut whom, place) = self.target(response);
        let deeds = response.outcomes.iter().filter_map(|effect| {
            let deed = self.outcome(effect, &whom, &place)?;
            if deed.contains(&whom)
                && matches!(response.to, Target::Area(..) | Target::Shone | Target::Beam)
            {
                whom = "them".into();
            }
            Some(deed)
        });
        let deeds: Vec<_> = deeds.collect();
        let folded = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            times => format!("{} (x{times})", same[0]),
        };
        let deeds: Vec<_> = deeds.chunk_by(PartialEq::eq).map(folded).collect();
        let is_choice = matches!(response.when[..], [Trigger::Casts { .. }]);
        let will = match response.chance {
            _ if is_choice => "can".into(),
            100 => "will".into(),
            chance => format!("may ({chance}%)"),
        };
        let when: Vec<_> = response
            .when
            .iter()
            .map(|&when| self.trigger(when, response.every))
            .collect();
        (!deeds.is_empty()).then(|| {
            format!(
                "{}{}{conditions}, it {will} {}",
                when.join(" or "),
                if conditions.is_empty() { "" } else { "," },
                list(&deeds)
            )
        })
    }

    fn trigger(&self, trigger: Trigger, every: i32) -> String {
        match trigger {
            Trigger::Event(On::Turn) if every > 1 => format!("every {every} turns"),
            Trigger::Event(On::Moves) if self.voice == Voice::Ground => {
                "when it is stepped on".into()
            }
            Trigger::Event(On::Lands) if self.voice == Voice::Ground => {
                "when something lands on it".into()
            }
            Trigger::Event(on) => self.either(phrases(on).0, phrases(on).1).into(),
            Trigger::ReachesLantern => "when it reaches your lantern".into(),
            Trigger::RunsOut(var::LIFE, _) => "when its time is up".into(),
            Trigger::RunsOut(var, left) => {
                format!("when {} falls to {left}", self.content.var_name(var))
            }
            Trigger::Exposed(element) => format!(
                "when {} reaches {}",
                outcomes::element(element),
                self.either("it", "you")
            ),
            Trigger::Casts {
                range,
                is_announced,
            } => format!(
                "from {}{}",
                number(range, "step"),
                if is_announced {
                    ", after a warning"
                } else {
                    ""
                }
            ),
        }
    }

    /// Who it happens to, and where.
    fn target(&self, response: &Response) -> (String, String) {
        let named = |whom: &str, place: &str| (whom.into(), place.into());
        let is_at_the_hero = response
            .when
            .iter()
            .any(|when| matches!(when, Trigger::Casts { .. } | Trigger::Event(On::Touched)));
        match response.to {
            Target::Owner | Target::Bearer if self.voice == Voice::Ground => {
                named("what is there", "there")
            }
            Target::Owner => named("itself", "where it is"),
            Target::Bearer if self.voice == Voice::Standing => named("itself", "where it is"),
            Target::Bearer | Target::Hero => named("you", "where you are"),
            Target::Other if is_at_the_hero => named("you", "where you are"),
            Target::Other if self.voice == Voice::Standing => named("its foe", "where its foe is"),
            Target::Other => named("the foe", "where the foe is"),
            Target::Equipment(slot) => (format!("your {slot}"), String::new()),
            Target::Shone => named("foes in the light", "in the light"),
            Target::Beam => named("foes in the beam", "along the beam"),
            Target::Ahead(1) => named("a foe straight ahead", "ahead"),
            Target::Ahead(_) => named("a foe behind the first", "behind it"),
            Target::Level => named("every foe", "on the whole level"),
            Target::Area(pattern, whom) => {
                let place = match pattern {
                    Pattern::Around(0) => "there".into(),
                    Pattern::Around(radius) => format!("within {}", number(radius, "step")),
                    Pattern::Spot(0) => "in one spot".into(),
                    Pattern::Spot(radius) => format!("within {} of a spot", number(radius, "step")),
                    Pattern::Line(length) => format!("in a line {} long", number(length, "step")),
                    Pattern::Ray(_) => "along a ray".into(),
                    Pattern::Cone(radius) => format!("in a cone {} long", number(radius, "step")),
                };
                let whom = match whom {
                    Whom::Everyone => "all",
                    Whom::Foes => "foes",
                    Whom::Friends => "friends",
                    Whom::Others => "other foes",
                };
                (format!("{whom} {place}"), place)
            }
        }
    }

    /// With a space before it, unless there are none.
    pub(super) fn conditions(&self, conditions: &[Condition]) -> String {
        let clause = |condition: &Condition| {
            let (is, has) = if condition.of_target {
                ("the foe is", "the foe has")
            } else {
                (
                    self.either("it is", "you are"),
                    self.either("it has", "you have"),
                )
            };
            match condition.test {
                Test::State(State::Bright) => format!("{is} in bright light"),
                Test::State(State::Shaded) => format!("{is} not in bright light"),
                Test::State(State::Dark) => format!("{is} in the dark"),
                Test::State(State::Bloodied) => format!("{is} at half health or less"),
                Test::State(state) => format!("{is} {}", <&str>::from(state)),
                Test::IsNot(status) => format!("{is} not {}", self.content.catalog[status].name),
                Test::Is(status) => format!("{is} {}", self.content.catalog[status].name),
                Test::Value(var::GLOW | var::SHUTTER, ref range) if range.start == 1 => {
                    format!("{has} a light")
                }
                Test::Value(var::DAMAGE, ref range) if range.start == 1 => {
                    format!("{has} a weapon or claws")
                }
                Test::Value(var::VEIL, _) => format!("{is} in hiding"),
                Test::Value(var, ref range) if range.start == 1 && range.end == i32::MAX => {
                    format!("{has} any {}", self.content.var_name(var))
                }
                Test::Value(var, ref range) if range.start > i32::MIN => format!(
                    "{has} {} {} or more",
                    range.start,
                    self.content.var_name(var)
                ),
                Test::Value(var, ref range) => {
                    format!("{has} under {} {}", range.end, self.content.var_name(var))
                }
            }
        };
        if conditions.is_empty() {
            String::new()
        } else {
            format!(
                " if {}",
                list(&conditions.iter().map(clause).collect::<Vec<_>>())
            )
        }
    }
}
