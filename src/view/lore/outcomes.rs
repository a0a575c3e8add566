//! What an outcome does, as the words that follow "it will".

use super::Teller;
use crate::game::{About, Element, Gist, Role, var};
use crate::view::words::{a, list, number};

/// A noise that carries no further than this is not worth a word.
const QUIET: i32 = 4;

pub fn element(element: Element) -> String {
    match element {
        Element::Physical => "a touch".into(),
        Element::Blast => "a blast".into(),
        Element::Light => "a beam or a flash".into(),
        Element::Sound => "a great sound".into(),
        Element::Truth => "a true light".into(),
        Element::Opening => "its lock".into(),
        Element::Release => "its keeper's death".into(),
        element => element.to_string(),
    }
}

impl Teller<'_> {
    /// Nothing for one that is only for show.
    pub(super) fn outcome(&self, gist: &Gist, whom: &str, place: &str) -> Option<String> {
        let (catalog, amount) = (&self.content.catalog, gist.amount.given(self.get));
        Some(match (gist.name, &gist.about) {
            ("flash" | "vanish", _)
            | ("drain", About::Var(var::LIFE))
            | ("touch", About::Element(Element::Physical)) => return None,
            ("noise", _) if amount <= QUIET => return None,
            ("drain", About::Var(var::AWARENESS)) => format!("throw {whom} off the trail"),
            ("drain", About::Var(var::SHUTTER)) => "close your shutter".into(),
            ("drain", About::Var(var::VEIL)) => "show itself".into(),
            ("drain", &About::Var(var)) => format!(
                "take {amount} {} from {whom}",
                self.content.var_name(var).replace('_', " ")
            ),
            ("restore", About::Var(var::BOONS)) => {
                format!("give {whom} {}", number(amount, "enchantment"))
            }
            ("restore", &About::Var(var)) => format!(
                "give {whom} {amount} {}",
                self.content.var_name(var).replace('_', " ")
            ),
            ("harm", About::Element(Element::Physical | Element::Truth)) => {
                format!("do up to {amount} damage to {whom}")
            }
            ("harm", About::Element(element)) => {
                format!("do up to {amount} {element} damage to {whom}")
            }
            ("strike", _) => format!("strike {whom}"),
            ("afflict", &About::Kind(status)) => {
                let turns = if amount > 0 {
                    amount
                } else {
                    self.content[status].vars.get(var::LIFE)
                };
                format!(
                    "leave {whom} {} for {}",
                    catalog[status].name,
                    number(turns, "turn")
                )
            }
            ("cure", About::Kinds(statuses)) => format!(
                "stop {whom} being {}",
                list(&self.names(statuses)).replace(" and ", " or ")
            ),
            ("spawn", &About::Kind(kind)) => format!(
                "{} {}",
                if catalog[kind].role == Role::Monster {
                    "bring"
                } else {
                    "leave"
                },
                a(&catalog[kind].name)
            ),
            // A thing that lies in wait does not say so.
            ("become", &About::Kind(kind)) if catalog[kind].role == Role::Monster => return None,
            ("become", &About::Kind(kind)) => format!("become {}", a(&catalog[kind].name)),
            ("steal", _) => format!("steal from {whom}"),
            ("blink", _) => format!("send {whom} {} away", number(amount, "step")),
            ("push", About::Names(way)) if way == &["in"] => format!("pull {whom} in"),
            ("push", _) => format!("push {whom} back {}", number(amount, "step")),
            ("leap", _) => "leap there".into(),
            ("swap", _) => format!("change places with {whom}"),
            ("slide", _) => format!("slide {whom} on"),
            ("fall", _) => format!("drop {whom} out of the level"),
            ("lay", &About::Terrain(terrain)) => format!("lay {} {place}", catalog[terrain].name),
            ("touch", About::Element(Element::Opening)) => "open the gates near it".into(),
            ("touch", About::Element(Element::Release)) => "open the way on".into(),
            ("touch", About::Element(Element::Fire)) => format!("start fires {place}"),
            ("touch", About::Element(Element::Light)) => {
                format!("open stone eyes and cut gloom {place}")
            }
            ("touch", About::Element(Element::Sound)) => format!("break glass {place}"),
            ("touch", About::Element(Element::Water)) => format!("put out fires {place}"),
            ("touch", About::Element(Element::Frost)) => format!("freeze water {place}"),
            ("touch", About::Element(Element::Blast)) => format!("break weak walls {place}"),
            ("touch", About::Element(Element::Truth)) => format!("unmask what hides {place}"),
            ("touch", &About::Element(touching)) => format!("bring {} {place}", element(touching)),
            ("rouse", _) => format!("tell {whom} where you are"),
            ("befriend", _) => format!("put {whom} on your side"),
            ("identify", _) => "make all of your pack known".into(),
            ("noise", _) => format!("make a noise that carries {amount} steps"),
            ("reveal", _) => "show the shape of the level".into(),
            ("sense", _) => format!("let {whom} hear all within {amount} steps"),
            (name, _) => format!("<{name}>"),
        })
    }
}
