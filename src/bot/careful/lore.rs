//! What the bot makes of a kind's rules.

use crate::game::{
    About, Amount, Content, Element, Gist, KindId, On, Pattern, Response, Rule, Side, State,
    Target, Test, Trigger, Var, Whom, var,
};

#[derive(Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are separate facts, and any may hold"
)]
pub struct Lore {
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
    /// Bright light is good for it, or bad for whoever brings it.
    pub basks: bool,
    /// It fights from a distance, so that waiting for it is no use.
    pub is_ranged: bool,
    pub is_keeper: bool,
    /// How many rules it has beyond those of any item.
    pub tricks: i32,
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

impl Lore {
    pub fn of(content: &Content, kind: KindId) -> Self {
        let mut lore = Self::default();
        for rule in content.rules(kind) {
            match &rule {
                Rule::Reacts(response) => lore.note(content, response),
                Rule::Adjusts(_) => lore.tricks += 1,
                Rule::Plain(gist) => {
                    lore.is_ranged |=
                        ["snipes", "keeps_distance", "shuns_light"].contains(&gist.name);
                }
            }
        }
        lore
    }

    fn note(&mut self, content: &Content, response: &Response) {
        let on = |name| response.answers(name);
        let has = |name| response.outcomes.iter().any(|gist| gist.name == name);
        let gives = |var: Var| {
            response
                .outcomes
                .iter()
                .find(|gist| gist.name == "restore" && gist.about == About::Var(var))
                .map(|gist| gist.amount)
        };
        let statuses = || response.outcomes.iter().filter_map(status_of);
        let is_own = matches!(response.to, Target::Bearer | Target::Equipment(_));
        if on(On::Used) && is_own || on(On::Touched) && response.to == Target::Other {
            self.heals = gives(var::HEALTH).unwrap_or(self.heals);
            self.fuels += gives(var::OIL).map_or(0, |amount| amount.given(|_| 0));
            self.improves |= [var::BOONS, var::DAMAGE]
                .into_iter()
                .any(|var| gives(var).is_some())
                || has("reveal")
                || has("spawn");
            self.bolsters |= statuses().any(|status| helps(content, status));
            self.saves |= has("blink");
        }
        if on(On::Used) && matches!(response.to, Target::Area(Pattern::Around(_), Whom::Foes)) {
            self.saves |= has("blink")
                || has("befriend")
                || statuses().any(|status| hinders(content, status));
        }
        if let Target::Area(pattern, _) = response.to {
            let harm = response.outcomes.iter().find(|gist| gist.name == "harm");
            let attack = Attack {
                pattern,
                harm: harm.map(|gist| gist.amount).unwrap_or_default(),
                element: if let Some(&About::Element(element)) = harm.map(|gist| &gist.about) {
                    element
                } else {
                    Element::Physical
                },
                hinders: statuses().any(|status| hinders(content, status)),
                fouls: has("lay"),
            };
            for (trigger, slot) in [(On::Used, &mut self.used), (On::Lands, &mut self.thrown)] {
                *slot = Option::or(
                    *slot,
                    (on(trigger) && (harm.is_some() || attack.hinders)).then_some(attack),
                );
            }
        }
        let sends = |element| {
            response
                .outcomes
                .iter()
                .any(|gist| gist.name == "touch" && gist.about == About::Element(element))
        };
        let makes = |gist: &Gist, suits: &dyn Fn(KindId) -> bool| matches!(gist.about, About::Kind(made) if suits(made));
        let is_friend = |made: KindId| {
            content
                .rules(made)
                .any(|rule| rule.gists().iter().any(|gist| gist.name == "befriend"))
        };
        let is_loot = |made: KindId| content.catalog[made].is_weightless;
        self.rewards |= on(On::Touched)
            && (sends(Element::Opening)
                || response.outcomes.iter().any(|gist| {
                    gist.about == About::Var(var::KEYS)
                        || makes(gist, &is_friend)
                        || makes(gist, &is_loot)
                }));
        self.basks |= response
            .conditions
            .iter()
            .any(|condition| condition.test == Test::State(State::Bright))
            && (has("restore") || response.to != Target::Owner);
        self.is_keeper |= sends(Element::Release);
        self.is_ranged |= response
            .when
            .iter()
            .any(|when| matches!(when, Trigger::Casts { range: 3.., .. }));
        self.tricks += i32::from(!on(On::Lands) && !on(On::Used));
    }
}

fn status_of(gist: &Gist) -> Option<KindId> {
    if let ("afflict", &About::Kind(status)) = (gist.name, &gist.about) {
        Some(status)
    } else {
        None
    }
}

fn helps(content: &Content, status: KindId) -> bool {
    let is_good = |rule: Rule| match rule {
        Rule::Adjusts(change) => {
            change.element.is_none()
                && change.percent != 100
                && (change.percent > 100) == (change.blows == Side::Dealt)
        }
        Rule::Reacts(response) => {
            response.to == Target::Shone
                || response.outcomes.iter().any(|gist| gist.name == "restore")
        }
        Rule::Plain(_) => false,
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
