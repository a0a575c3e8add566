//! What outcomes do, as phrases that can follow "it can".

use super::responses::is_custom;
use super::targets::{Mention, Party};
use super::{Card, Subject, distinct, grouped, is_friendly};
use crate::game::{
    Amount, Effect, Element, KindId, On, Pattern, Response, Role, Target, TerrainId, Trigger, Var,
    var,
};
use crate::view::text::words::{a, counted, ground, list, number};

/// A noise that carries no further than this is not worth a word.
const QUIET: i32 = 4;
/// Nor is one up to this, if a monster makes it in doing something else.
const INCIDENTAL: i32 = 8;
/// So many steps are well out of sight.
const FAR: i32 = 20;

/// What a fixture does when it vanishes.
pub(super) const GONE: &str = "be gone";

/// An element, as something that reaches a thing.
pub(super) fn element(element: Element) -> String {
    match element {
        Element::Physical => "a touch".into(),
        Element::Blast => "a blast".into(),
        Element::Light => "a beam or a flash".into(),
        Element::Sound => "a great sound".into(),
        Element::Truth => "true light".into(),
        Element::Opening => "its lock".into(),
        Element::Weight => "a heavy block".into(),
        Element::Release => "the keeper's death".into(),
        element => element.to_string(),
    }
}

/// All that one occasion brings about.
#[derive(Default, PartialEq)]
pub(super) struct Deeds {
    pub phrases: Vec<String>,
    /// Where the hero must be, if no phrase says.
    pub your_place: Option<String>,
    /// Whether it keeps up a state, so that there is nothing to count each turn.
    pub is_steady: bool,
    pub heals: bool,
    /// The variables that it lowers, so that it need not be said that there must be some.
    pub spends: Vec<Var>,
}

/// Outcomes are told in this order: creatures, then the ground, then what is left behind.
fn rank(effect: &Effect) -> u8 {
    match effect {
        Effect::Harm(_) => 0,
        Effect::Afflict(_) => 2,
        Effect::Lay(_) => 3,
        Effect::Touch(_) => 4,
        Effect::Leap(_) | Effect::Spawn(_) => 5,
        Effect::Noise(_) => 6,
        Effect::Become(_) | Effect::Vanish(_) => 7,
        _ => 1,
    }
}

impl Card<'_> {
    pub(super) fn deeds(&self, responses: &[&Response], trigger: Trigger, every: i32) -> Deeds {
        let mut effects: Vec<_> = responses
            .iter()
            .flat_map(|response| response.outcomes.iter().map(|effect| (response.to, effect)))
            .collect();
        let is_lasting = |(_, effect): &(_, &Effect)| {
            use Effect::{Afflict, Noise, Rouse, Sense, Touch};
            matches!(effect, Afflict(_) | Rouse(_) | Sense(_) | Touch(_))
                || matches!(effect, Noise(_)) && effects.len() > 1
        };
        let mut deeds = Deeds {
            is_steady: trigger == Trigger::Event(On::Turn)
                && every == 1
                && effects.iter().all(is_lasting),
            ..Deeds::default()
        };
        effects.sort_by_key(|(_, effect)| rank(effect) == 7);
        let mut last = Vec::new();
        for (target, mut effects) in grouped(effects) {
            effects.sort_by_key(|effect| rank(effect));
            let mut to = self.mention(target, trigger);
            for effect in &effects {
                match effect {
                    Effect::Restore(restore) => deeds.heals |= restore.var == var::HEALTH,
                    Effect::Drain(drain) if !is_custom(drain.var) => deeds.spends.push(drain.var),
                    Effect::Afflict(afflict) if self.harm_to_lantern(afflict.status).is_some() => {
                        deeds.spends.push(var::GLOW);
                    }
                    _ => {}
                }
            }
            for run in effects.chunk_by(|a, b| a.name() == b.name()) {
                let phrases = match run[0] {
                    Effect::Afflict(_) => self.afflictions(run, &mut to, trigger),
                    Effect::Spawn(_) => self.spawns(run, &effects, trigger),
                    _ => run
                        .iter()
                        .filter_map(|effect| self.deed(effect, &effects, &mut to, trigger))
                        .collect(),
                };
                if rank(run[0]) >= 6 {
                    last.extend(phrases.into_iter().map(|phrase| (rank(run[0]), phrase)));
                } else {
                    deeds.phrases.extend(phrases);
                }
            }
            // What is aimed follows the hero about.
            let is_aimed = match target {
                Target::Area(pattern, _) => !matches!(pattern, Pattern::Around(_)),
                _ => false,
            };
            if !is_aimed {
                deeds.your_place = deeds.your_place.or(to.unsaid_place());
            }
        }
        last.sort_by_key(|&(rank, _)| rank);
        deeds
            .phrases
            .extend(last.into_iter().map(|(_, phrase)| phrase));
        let repeated = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            times => format!("{} {times} times", same[0]),
        };
        deeds.phrases = deeds
            .phrases
            .chunk_by(PartialEq::eq)
            .map(repeated)
            .collect();
        deeds
    }

    pub(super) fn amount(&self, amount: Amount) -> i32 {
        amount.given(|var| self.get(var))
    }

    /// Nothing for an outcome that is only for show. `all` are those with the same target.
    fn deed(
        &self,
        effect: &Effect,
        all: &[&Effect],
        to: &mut Mention,
        trigger: Trigger,
    ) -> Option<String> {
        let steps = |steps: i32| number(steps, "step");
        let is_itself = to.party == Party::Itself;
        Some(match effect {
            // The last two are told a run at a time.
            Effect::Flash(_) | Effect::Afflict(_) | Effect::Spawn(_) => return None,
            Effect::Drain(drain) => self.drain(drain.var, self.amount(drain.by), to, trigger)?,
            Effect::Restore(restore) => self.restore(restore.var, self.amount(restore.by), to)?,
            Effect::Harm(harm) => self.harm(self.amount(harm.by), harm.element, to),
            Effect::Strike(_) => format!("strike {}", to.whom()),
            Effect::Cure(statuses) => self.cure(&statuses.0, to),
            Effect::Become(kind) => self.becoming(kind.0)?,
            Effect::Vanish(_) if !is_itself => format!("do away with {}", to.whom()),
            Effect::Vanish(_) => match self.subject {
                Subject::Status if matches!(trigger, Trigger::RunsOut(..)) => return None,
                Subject::Status => "end".into(),
                Subject::Fixture => GONE.into(),
                _ if self.is_replaced(all) || !self.is_monster() => return None,
                _ => "vanish".into(),
            },
            Effect::Steal(_) if to.party == Party::Lantern => "steal it".into(),
            Effect::Steal(_) => "steal something".into(),
            Effect::Blink(far) if is_itself => format!("slip {} away", steps(far.0)),
            Effect::Blink(far) if far.0 >= FAR => format!("send {} far away", to.whom()),
            Effect::Blink(far) => format!("send {} {} away", to.whom(), steps(far.0)),
            Effect::Push(far) if far.0 > 0 => format!("push {} back {}", to.whom(), steps(far.0)),
            Effect::Push(_) => format!("pull {} in", to.whom()),
            Effect::Kick(far) if is_itself => format!("fly {}", steps(far.0)),
            Effect::Kick(far) => format!("kick {} {} away", to.whom(), steps(far.0)),
            Effect::Leap(_) if !self.subject.is_creature() => {
                format!("carry you{}", to.place(" there"))
            }
            Effect::Leap(_) if to.is_named() => "rush in".into(),
            Effect::Leap(_) => "leap to your side".into(),
            Effect::Swap(_) if self.subject.is_creature() => {
                format!("change places with {}", to.whom())
            }
            Effect::Swap(_) => format!("swap you with {}", to.whom()),
            Effect::Slide(_) => format!("send {} sliding", to.whom()),
            Effect::Fall(_) => format!("drop {} to the level below", to.whom()),
            Effect::Lay(lay) => self.lay(lay.terrain, to),
            Effect::Touch(touch) => self.touch(touch.0, all, to)?,
            Effect::Rouse(_) if is_itself && trigger == Trigger::Event(On::Turn) => {
                "know where you are at all times".into()
            }
            Effect::Rouse(_) if is_itself => "learn where you are".into(),
            Effect::Rouse(_) => format!("alert {}", to.whom()),
            Effect::Befriend(_) if is_itself => return None,
            Effect::Befriend(_) => format!("win over {}", to.whom()),
            Effect::Identify(_) => "identify everything in your pack".into(),
            Effect::Noise(far) if far.0 <= QUIET => return None,
            Effect::Noise(far) if far.0 <= INCIDENTAL && self.is_monster() && all.len() > 1 => {
                return None;
            }
            Effect::Noise(far) => format!("make a noise that carries {}", steps(far.0)),
            Effect::Give(gift) => self.gift(gift.0, to),
            Effect::Offer(offer) if offer.is_priced => "offer you goods for oil".into(),
            Effect::Offer(offer) if offer.rites > 0 => {
                format!("offer you one of {}", number(offer.rites, "rite"))
            }
            Effect::Offer(_) => "offer you a choice".into(),
            Effect::Shove(_) => "slide a step away from you".into(),
            Effect::Glide(turn) if turn.0 == 4 => "move a step, to and fro".into(),
            Effect::Glide(_) => "move a step, turning at each wall".into(),
            Effect::Rotate(_) => "swing round".into(),
            Effect::Reveal(_) => "map the whole level".into(),
            Effect::Sense(range) => format!(
                "let {} hear every monster within {}",
                to.whom(),
                steps(self.amount(range.0))
            ),
        })
    }

    fn gift(&self, kind: KindId, to: &mut Mention) -> String {
        let look = &self.content.catalog[kind];
        match (look.role, &to.party) {
            (Role::Trait, Party::Itself) => format!("become {}", look.name),
            (Role::Trait, _) => format!("make {} {}", to.whom(), look.name),
            _ => format!("give {} {}", to.whom(), a(&look.name)),
        }
    }

    fn is_monster(&self) -> bool {
        self.look().is_some_and(|look| look.role == Role::Monster)
    }

    /// Whether a monster goes, and something else comes in its stead.
    fn is_replaced(&self, all: &[&Effect]) -> bool {
        self.is_monster()
            && all.iter().any(|effect| matches!(effect, Effect::Vanish(_)))
            && all.iter().any(|effect| matches!(effect, Effect::Spawn(_)))
    }

    fn harm(&self, most: i32, element: Element, to: &mut Mention) -> String {
        let amount = match most {
            ..=1 => most.to_string(),
            _ => format!("up to {most}"),
        };
        let damage = match element {
            Element::Physical | Element::Truth => format!("{amount} damage"),
            element => format!("{amount} {element} damage"),
        };
        match (&to.party, self.subject) {
            (Party::Itself, _) => format!("take {amount} damage"),
            (Party::You, Subject::Monster) if to.is_area() && !to.is_light => {
                format!("do {damage}{}", to.place(""))
            }
            _ => format!("do {damage} to {}", to.whom()),
        }
    }

    fn spawns(&self, run: &[&Effect], all: &[&Effect], trigger: Trigger) -> Vec<String> {
        let made = run.iter().filter_map(|effect| match effect {
            Effect::Spawn(spawn) => Some((spawn.kind, ())),
            _ => None,
        });
        let is_its_end = trigger == Trigger::Event(On::Dies) || self.subject == Subject::Fixture;
        let named = grouped(made).into_iter().map(|(kind, each)| {
            let look = &self.content.catalog[kind];
            let verb = match look.role {
                _ if self.is_replaced(all) => "turn into",
                Role::Monster if each.len() > 1 && is_its_end => "let out",
                Role::Monster if trigger == Trigger::Event(On::Hurt) => "shed",
                Role::Monster if !is_its_end => "call up",
                _ => "leave",
            };
            (verb, counted(&look.name, each.len() as i32))
        });
        grouped(named)
            .into_iter()
            .map(|(verb, names)| format!("{verb} {}", list(&distinct(names))))
            .collect()
    }

    fn becoming(&self, kind: KindId) -> Option<String> {
        let look = &self.content.catalog[kind];
        let turns = self.content[kind].vars.get(var::TURNS);
        match look.role {
            Role::Monster if is_friendly(self.content, kind) => {
                Some(format!("join you as {}", a(&look.name)))
            }
            // A thing that lies in wait does not say so, and the endings have a sentence of their own.
            Role::Monster if !self.is_monster() => None,
            _ if !look.epilogue.is_empty() => None,
            _ if turns > 0 && self.get(var::TURNS) > 0 => Some("swing round".into()),
            _ => Some(format!("become {}", a(&look.name))),
        }
    }

    fn lay(&self, terrain: TerrainId, to: &mut Mention) -> String {
        let look = &self.content.catalog[terrain];
        let place = to.place(" there");
        if !look.walkable {
            format!("raise {}{place}", ground(look))
        } else if look.is_countable && !look.is_cover {
            format!("turn the ground{place} into {}", ground(look))
        } else if to.is_area() {
            format!("spread {}{place}", ground(look))
        } else {
            format!("leave {} behind", ground(look))
        }
    }

    fn touch(&self, touching: Element, all: &[&Effect], to: &mut Mention) -> Option<String> {
        // What an attack does to the ground is beside the point on a monster's card.
        let is_implied = all.iter().any(|effect| match effect {
            Effect::Lay(lay) => self.content.ground(lay.terrain).element == Some(touching),
            Effect::Harm(_) | Effect::Afflict(_) => self.subject == Subject::Monster,
            _ => false,
        });
        let is_creature = !to.is_area() && to.party != Party::Itself;
        let deed = match touching {
            _ if is_implied => return None,
            Element::Physical => return None,
            Element::Opening => return Some("open the gates nearby".into()),
            Element::Weight => return Some("press a plate that is under it".into()),
            Element::Release => return Some("open the way on".into()),
            Element::Water if to.party == Party::Lantern => return Some("put it out".into()),
            Element::Blast if to.party == Party::Lantern => return Some("knock it away".into()),
            Element::Fire if is_creature && self.subject != Subject::Status => {
                return Some(format!("set {} alight", to.whom()));
            }
            Element::Fire if !to.is_area() => "set fire to the ground",
            Element::Fire => "start fires",
            Element::Light => "open stone eyes",
            Element::Sound => "shatter glass",
            Element::Water => "put out fires",
            Element::Frost => "freeze water",
            Element::Blast => "break weak walls",
            Element::Truth => "unmask whatever hides",
            Element::Poison => "spread poison",
        };
        Some(format!("{deed}{}", to.place("")))
    }
}
