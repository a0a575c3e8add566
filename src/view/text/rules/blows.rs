//! Bonuses, weaknesses and immunities.

use super::{Card, Subject, distinct, grouped};
use crate::game::{Adjustment, Effect, Element, KindId, Rule, Side, var};
use crate::view::text::words::{either, list};

/// "a fifth of the damage", "double damage", "30% more damage".
fn share(percent: i32) -> String {
    match percent {
        0 => "no damage".into(),
        10 => "a tenth of the damage".into(),
        20 => "a fifth of the damage".into(),
        25 => "a quarter of the damage".into(),
        50 => "half damage".into(),
        67 => "a third less damage".into(),
        200 => "double damage".into(),
        300 => "triple damage".into(),
        400 => "four times the damage".into(),
        ..100 => format!("{}% less damage", 100 - percent),
        _ => format!("{}% more damage", percent - 100),
    }
}

/// An element, as what damage comes from.
fn source(element: Element) -> String {
    match element {
        Element::Physical => "blows".into(),
        Element::Blast => "blasts".into(),
        Element::Truth => "true light".into(),
        element => element.to_string(),
    }
}

/// The element that it stops altogether, whatever the circumstances.
fn immunity(adjustment: &Adjustment) -> Option<Element> {
    let is_total = adjustment.blows == Side::Taken
        && adjustment.percent == 0
        && adjustment.conditions.is_empty();
    adjustment.element.filter(|_| is_total)
}

/// Whether it only changes how much an element other than blows does, in any circumstances.
fn is_elemental(adjustment: &Adjustment) -> bool {
    adjustment.blows == Side::Taken
        && adjustment
            .element
            .is_some_and(|element| element != Element::Physical)
        && adjustment.conditions.is_empty()
        && adjustment.chance == 0
        && !matches!(adjustment.percent, 0 | 100)
}

impl Card<'_> {
    fn own_adjustments(&self) -> impl Iterator<Item = &Adjustment> {
        self.rules.iter().filter_map(|rule| match rule {
            Rule::Adjusts(adjustment) => Some(adjustment),
            _ => None,
        })
    }

    /// One clause for each change to blows, with all the circumstances that bring it.
    pub(super) fn adjustments(&self) -> Vec<String> {
        let changes = self
            .own_adjustments()
            .filter(|adjustment| immunity(adjustment).is_none() && !is_elemental(adjustment))
            .filter_map(|adjustment| {
                Some((self.change(adjustment)?, self.circumstances(adjustment)))
            });
        let changes = grouped(changes).into_iter().map(|(change, cases)| {
            let is_always = cases.iter().any(String::is_empty);
            let cases = (!is_always).then(|| format!(" {}", distinct(cases).join(", or ")));
            (cases.unwrap_or_default(), change)
        });
        let who = if self.subject.is_borne() { "you" } else { "it" };
        grouped(changes)
            .into_iter()
            .map(|(cases, changes)| format!("{who} {}{cases}", list(&changes)))
            .collect()
    }

    /// The elements that do more or less than usual.
    pub(super) fn weaknesses(&self) -> Option<String> {
        let elemental = self.own_adjustments().filter(|it| is_elemental(it));
        let shares = elemental.filter_map(|it| Some((it.percent, source(it.element?))));
        let shares: Vec<_> = grouped(shares)
            .into_iter()
            .map(|(percent, sources)| format!("{} from {}", share(percent), list(&sources)))
            .collect();
        let who = if self.subject.is_borne() {
            "you take"
        } else {
            "it takes"
        };
        (!shares.is_empty()).then(|| format!("{who} {}", list(&shares)))
    }

    fn circumstances(&self, adjustment: &Adjustment) -> String {
        let conditions = &adjustment.conditions;
        let is_about_enemy = self.subject != Subject::Monster
            && adjustment.blows == Side::Dealt
            && conditions.iter().all(|condition| condition.of_target);
        let terms = self.terms(conditions.iter());
        terms.phrase(if is_about_enemy { "if" } else { "while" })
    }

    fn change(&self, adjustment: &Adjustment) -> Option<String> {
        let is_yours = self.subject.is_borne();
        let (is, does, takes) = if is_yours {
            ("are", "do", "take")
        } else {
            ("is", "does", "takes")
        };
        let odds = adjustment.chance.abs();
        let chance = match (adjustment.blows, adjustment.chance) {
            (_, 0) => None,
            (Side::Dealt, 100) => Some("cannot miss".into()),
            (Side::Dealt, 1..) => Some(format!("{is} {odds}% more likely to hit")),
            (Side::Dealt, _) => Some(format!("{is} {odds}% less likely to hit")),
            (Side::Taken, 1..) => Some(format!("{is} {odds}% easier to hit")),
            (Side::Taken, _) => Some(format!("{is} {odds}% harder to hit")),
        };
        let source =
            adjustment
                .element
                .map(|element| match (element, self.subject, adjustment.blows) {
                    (Element::Physical, Subject::Monster, Side::Taken) => "your blows".into(),
                    _ => source(element),
                });
        let damage = (adjustment.percent != 100).then(|| {
            let share = share(adjustment.percent);
            match (adjustment.blows, source) {
                (Side::Dealt, Some(source)) => format!("{does} {share} with {source}"),
                (Side::Dealt, None) => format!("{does} {share}"),
                (Side::Taken, Some(source)) => format!("{takes} {share} from {source}"),
                (Side::Taken, None) => format!("{takes} {share}"),
            }
        });
        let parts: Vec<_> = chance.into_iter().chain(damage).collect();
        (!parts.is_empty()).then(|| list(&parts))
    }

    /// All that cannot touch it, or its bearer.
    pub(super) fn immunities(&self) -> Vec<String> {
        let elements: Vec<_> = self.own_adjustments().filter_map(immunity).collect();
        let wards = self.kind.map_or(&[][..], |kind| &self.content[kind].wards);
        // Blinding is told with a monster's eyes, and what fire cannot hurt does not burn.
        let is_told = |status: KindId| {
            self.subject == Subject::Monster && self.blinding() == Some(status)
                || elements.contains(&Element::Fire) && self.burns(status)
        };
        let (mut nouns, mut verbs): (Vec<_>, Vec<_>) = Default::default();
        nouns.extend(elements.iter().copied().map(source));
        for &status in wards.iter().filter(|&&status| !is_told(status)) {
            match self.harm_to_lantern(status) {
                Some(verb) => verbs.push(verb.to_owned()),
                None => nouns.push(self.content.catalog[status].noun().to_owned()),
            }
        }
        let who = if self.subject.is_borne() {
            "you are"
        } else {
            "it is"
        };
        let immune =
            (!nouns.is_empty()).then(|| format!("{who} immune to {}", list(&distinct(nouns))));
        let lantern = (!verbs.is_empty() && self.subject.is_borne())
            .then(|| format!("nothing can {} your lantern", either(&distinct(verbs))));
        immune.into_iter().chain(lantern).collect()
    }

    fn burns(&self, status: KindId) -> bool {
        let responses = self.content.rules(status).filter_map(Rule::response);
        responses
            .flat_map(|response| &response.outcomes)
            .any(|effect| matches!(effect, Effect::Harm(harm) if harm.element == Element::Fire))
    }

    /// What a status does to the lantern, if it is the lantern that suffers it.
    pub(super) fn harm_to_lantern(&self, status: KindId) -> Option<&'static str> {
        let vars = &self.content[status].vars;
        if vars.get(var::DOUSED) > 0 {
            Some("put out")
        } else {
            (vars.get(var::REACH) < 0).then_some("dim")
        }
    }
}
