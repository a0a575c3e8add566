//! The `to` of a rule: whom it happens to, and where.

use super::{Card, Subject};
use crate::game::{On, Pattern, Target, Trigger, Whom};
use crate::view::text::words::{a, number};

const ALL_AROUND: &str = "all around it";

#[derive(PartialEq)]
pub(super) enum Party {
    Itself,
    You,
    /// The lantern that has lured it.
    Lantern,
    /// "your weapon", "enemies within 3 steps".
    Named(String),
}

/// A target within one sentence, which names it in full only once.
pub(super) struct Mention {
    pub party: Party,
    /// Whether the area is a light or a beam.
    pub is_light: bool,
    /// "within 3 steps". It is empty unless the target is an area.
    place: String,
    is_named: bool,
    /// Whether "you" has been said of an area.
    includes_you: bool,
}

impl Mention {
    pub fn is_area(&self) -> bool {
        !self.place.is_empty()
    }

    pub fn is_named(&self) -> bool {
        self.is_named
    }

    pub fn whom(&mut self) -> String {
        match &self.party {
            Party::Itself => "itself".into(),
            Party::Lantern => "it".into(),
            Party::You => {
                self.includes_you = true;
                "you".into()
            }
            Party::Named(_) if self.is_named => "them".into(),
            Party::Named(name) => {
                self.is_named = true;
                name.clone()
            }
        }
    }

    /// The place with a space before it, or `again` if it has been named already.
    pub fn place(&mut self, again: &str) -> String {
        if !self.is_area() {
            String::new()
        } else if std::mem::replace(&mut self.is_named, true) {
            again.into()
        } else {
            format!(" {}", self.place)
        }
    }

    /// Where the hero must be for what was said of them to hold, if the sentence has not said.
    pub fn unsaid_place(self) -> Option<String> {
        (self.includes_you && self.is_area() && !self.is_named)
            .then(|| self.place.replace(ALL_AROUND, "beside it"))
    }
}

impl Card<'_> {
    pub(super) fn mention(&self, target: Target, trigger: Trigger) -> Mention {
        let place = self.place(target, trigger);
        Mention {
            party: self.party(target, trigger, &place),
            is_light: matches!(target, Target::Shone | Target::Beam),
            place,
            is_named: false,
            includes_you: false,
        }
    }

    fn party(&self, target: Target, trigger: Trigger, place: &str) -> Party {
        let named = |name: &str| Party::Named(name.into());
        let is_on = |on| trigger == Trigger::Event(on);
        match (target, self.subject) {
            (Target::Owner, Subject::Ground(_)) | (Target::Hero, _) => Party::You,
            (Target::Owner, _)
            | (Target::Bearer, Subject::Monster | Subject::Ally | Subject::Fixture) => {
                Party::Itself
            }
            (Target::Other, _) if trigger == Trigger::ReachesLantern => Party::Lantern,
            (Target::Equipment(slot), _) => Party::Named(format!("your {slot}")),
            (Target::Area(_, Whom::Friends), Subject::Monster) => {
                Party::Named(format!("its allies {place}"))
            }
            (Target::Bearer, _)
            | (_, Subject::Monster)
            | (Target::Area(_, Whom::Friends), Subject::Ally) => Party::You,
            (Target::Other, _) if is_on(On::Touched) => Party::You,
            (Target::Other, Subject::Ally) if is_on(On::Hits) => named("them"),
            (Target::Other, Subject::Ally) => named("an enemy"),
            (Target::Other, _) if is_on(On::Hurt) || is_on(On::Dodges) => named("your attacker"),
            (Target::Other, _) => named("your enemy"),
            (Target::Ahead(1), _) => named("an enemy straight ahead"),
            (Target::Ahead(_), _) => named("an enemy behind the first"),
            (Target::Area(Pattern::Around(0), _), _) => named("whoever it hits"),
            (Target::Area(Pattern::Spot(0), _), Subject::Item) => named("whoever you point it at"),
            (Target::Area(Pattern::Around(2..), Whom::Everyone), _) if is_on(On::Used) => {
                Party::Named(format!("everyone else {place}"))
            }
            (Target::Area(_, Whom::Everyone), _) => Party::Named(format!("everyone {place}")),
            (Target::Area(_, Whom::Friends), _) => Party::Named(format!("your allies {place}")),
            (Target::Area(_, Whom::Others), _) => {
                Party::Named(format!("all other enemies {place}"))
            }
            _ => Party::Named(format!("enemies {place}")),
        }
    }

    fn place(&self, target: Target, trigger: Trigger) -> String {
        let steps = |steps: i32| number(steps, "step");
        let is_from_you = matches!(self.subject, Subject::Equipment | Subject::Status)
            || trigger == Trigger::Event(On::Used);
        let whose = if is_from_you { "your" } else { "its" };
        let is_at_you = self.subject == Subject::Monster;
        let pattern = match target {
            Target::Area(pattern, _) => pattern,
            Target::Shone => return format!("in {whose} light"),
            Target::Beam => return format!("in {whose} beam"),
            Target::Ahead(ahead) => return format!("{} ahead", steps(ahead)),
            Target::Level => return "anywhere on the level".into(),
            _ => return String::new(),
        };
        match pattern {
            Pattern::Around(0) if is_from_you => "at your feet".into(),
            Pattern::Around(0) => "on the spot".into(),
            Pattern::Around(1) if is_from_you => "beside you".into(),
            Pattern::Around(1) if self.subject != Subject::Item => ALL_AROUND.into(),

            Pattern::Around(radius) => format!("within {}", steps(radius)),
            Pattern::Spot(0) if is_at_you => "where you stand".into(),
            Pattern::Spot(1) if is_at_you => "around you".into(),
            Pattern::Spot(radius) if is_at_you => format!("within {} of you", steps(radius)),
            Pattern::Spot(0) => "where you point it".into(),
            Pattern::Spot(1) => "around the spot you choose".into(),
            Pattern::Spot(radius) => format!("within {} of the spot you choose", steps(radius)),
            Pattern::Line(length) => format!("in {}", a(&format!("{length}-step line"))),
            Pattern::Ray(length) => format!("along {}", a(&format!("{length}-step ray"))),
            Pattern::Cone(length) => format!("in {}", a(&format!("{length}-step cone"))),
        }
    }
}
