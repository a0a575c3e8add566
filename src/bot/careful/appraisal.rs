//! What the bot makes of a kind's rules.

use crate::game::{
    Amount, Condition, Content, Element, KindId, On, Pattern, Response, Rule, Side, State, Tactic,
    Target, Test, Trigger, Var, Whom, Worth, var,
};

#[derive(Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are separate facts, and any may hold"
)]
pub struct Appraisal {
    /// The health and the oil that using or touching it gives.
    pub heals: Amount,
    pub fuels: i32,
    /// Using it does lasting good, whenever that is done.
    pub improves: bool,
    /// Using it helps in a fight, and using it gets the hero out of one.
    pub bolsters: bool,
    pub saves: bool,
    /// What it does when it is used, and when it lands.
    pub used: Option<Attack>,
    pub thrown: Option<Attack>,
    /// Walking into it gives or opens something.
    pub rewards: bool,
    /// The ray that it casts.
    pub ray: Option<Pattern>,
    /// It fights from a distance, so that waiting for it is no use.
    pub is_ranged: bool,
    pub is_keeper: bool,
    /// What its rules are worth to whoever wears it. A point of damage on each blow is worth 10.
    pub merit: i32,
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub pattern: Pattern,
    pub harm: Amount,
    pub element: Element,
    /// It leaves foes less able to fight.
    pub hinders: bool,
    /// It leaves something behind that is no place to stand.
    pub fouls: bool,
}

impl Appraisal {
    pub fn of(content: &Content, kind: KindId) -> Self {
        let mut appraisal = Self {
            is_keeper: content.catalog[kind].is_keeper,
            ..Self::default()
        };
        for rule in content.rules(kind) {
            match rule.tactic() {
                Tactic::Plain => {}
                Tactic::Ranged => appraisal.is_ranged = true,
                Tactic::Trick => appraisal.merit += merit_of_trick(rule),
                Tactic::ByOutcomes => {
                    if let Some(response) = rule.response() {
                        appraisal.note(content, response);
                    }
                }
            }
        }
        appraisal
    }

    fn note(&mut self, content: &Content, response: &Response) {
        let on = |name| response.answers(name);
        let has = |wanted| response.worths().any(|worth| worth == wanted);
        let gives = |wanted: Var| {
            response.worths().find_map(|worth| match worth {
                Worth::Gives(var, amount) if var == wanted => Some(amount),
                _ => None,
            })
        };
        let statuses = || {
            response.worths().filter_map(|worth| match worth {
                Worth::Status(status) => Some(status),
                _ => None,
            })
        };
        let is_own = matches!(response.to, Target::Bearer | Target::Equipment(_));
        if on(On::Used) && is_own || on(On::Touched) && response.to == Target::Other {
            self.heals = gives(var::HEALTH).unwrap_or(self.heals);
            self.fuels += gives(var::OIL).map_or(0, |amount| amount.given(|_| 0));
            self.improves |= [var::BOONS, var::DAMAGE]
                .into_iter()
                .any(|var| gives(var).is_some())
                || has(Worth::Map)
                || response
                    .worths()
                    .any(|worth| matches!(worth, Worth::Makes { .. }));
            self.bolsters |= statuses().any(|status| helps(content, status));
            self.saves |= has(Worth::Escape);
        }
        if on(On::Used) && matches!(response.to, Target::Area(Pattern::Around(_), Whom::Foes)) {
            self.saves |= has(Worth::Escape)
                || has(Worth::Ally)
                || statuses().any(|status| hinders(content, status));
        }
        if let Target::Area(pattern, _) = response.to {
            let harm = response.worths().find_map(|worth| match worth {
                Worth::Damage(amount, element) => Some((amount, element)),
                _ => None,
            });
            let (amount, element) = harm.unwrap_or_default();
            let attack = Attack {
                pattern,
                harm: amount,
                element,
                hinders: statuses().any(|status| hinders(content, status)),
                fouls: response
                    .worths()
                    .any(|worth| matches!(worth, Worth::Ground(_))),
            };
            for (trigger, slot) in [(On::Used, &mut self.used), (On::Lands, &mut self.thrown)] {
                *slot = Option::or(
                    *slot,
                    (on(trigger) && (harm.is_some() || attack.hinders)).then_some(attack),
                );
            }
        }
        self.rewards |= on(On::Touched) && response.worths().any(|worth| is_reward(content, worth));
        if let Target::Area(ray @ Pattern::Ray(_), _) = response.to {
            self.ray = Some(ray);
        }
        self.is_ranged |= response
            .when
            .iter()
            .any(|when| matches!(when, Trigger::Casts { range: 3.., .. }));
        if !on(On::Lands) && !on(On::Used) {
            self.merit += merit_of_response(content, response);
        }
    }
}

/// Each condition is taken to halve how often a rule tells. One for an element or an ambush seldom does.
fn merit_of_trick(rule: &Rule) -> i32 {
    let Rule::Adjusts(change) = rule else {
        return 0;
    };
    let sign = if change.blows == Side::Dealt { 1 } else { -1 };
    let is_narrow = change
        .element
        .is_some_and(|element| element != Element::Physical);
    let is_ambush = |condition: &Condition| condition.test == Test::State(State::Unaware);
    let is_rare = is_narrow || change.conditions.iter().any(is_ambush);
    let halvings = change.conditions.len().min(2) + 3 * usize::from(is_rare);
    sign * (change.chance + change.percent - 100) / (1 << halvings)
}

/// It cannot tell how much good a reaction does, only whether it does good or harm.
fn merit_of_response(content: &Content, response: &Response) -> i32 {
    let is_own = matches!(response.to, Target::Bearer | Target::Owner | Target::Hero);
    let is_cost = |worth| match worth {
        Worth::Takes(var) => var != var::NOTICE,
        Worth::Gives(var, _) => var == var::NOTICE,
        Worth::Status(status) => !helps(content, status),
        worth => worth.hurts(),
    };
    match is_own && response.worths().any(is_cost) {
        true if response.answers(On::Worn) => 0,
        true => -14,
        false => 14,
    }
}

fn is_gift(worth: Worth) -> bool {
    matches!(worth, Worth::Gives(..))
}

/// Whether it opens something, or makes a friend or loot.
fn is_reward(content: &Content, worth: Worth) -> bool {
    match worth {
        Worth::Choice
        | Worth::Sends(Element::Opening)
        | Worth::Gives(var::KEYS, _)
        | Worth::Takes(var::KEYS) => true,
        Worth::Makes { kind, .. } | Worth::Becomes(kind) | Worth::Status(kind) => {
            content.catalog[kind].is_weightless
                || content.worths(kind).any(|worth| worth == Worth::Ally)
        }
        _ => false,
    }
}

fn helps(content: &Content, status: KindId) -> bool {
    let is_good = |rule: &Rule| match rule {
        Rule::Adjusts(change) => {
            change.element.is_none()
                && change.percent != 100
                && (change.percent > 100) == (change.blows == Side::Dealt)
        }
        rule => rule
            .response()
            .is_some_and(|response| response.to == Target::Shone || response.worths().any(is_gift)),
    };
    content[status].vars.get(var::DELAY) < 0
        || content[status].vars.get(var::DODGE) > 0
        || content.rules(status).any(is_good)
}

fn hinders(content: &Content, status: KindId) -> bool {
    let vars = &content[status].vars;
    vars.get(var::FEAR) > 0
        || vars.get(var::DELAY) > 0
        || vars.get(var::AIM) < 0
        || vars.get(var::DODGE) <= -40
}
