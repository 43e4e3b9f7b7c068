//! The questions that politics puts.

use engine::screen::Help;

use crate::{
    Country,
    campaign::politics::{self, Question, middle_east},
    screen::{
        desk::Desk,
        prompts::replies::{pick, yes_or_no},
    },
};

pub fn ask(desk: &mut Desk, question: &Question) -> Help {
    let now = desk.now;
    match *question {
        Question::Invite(nation) => {
            let text = format!(
                "{} is ready to join you. If you wait, Neutrals in your turn still calls it in.",
                nation.name()
            );
            desk.offer.ask("A new ally", "36.0", text);
            desk.offer.prompt.subject = nation.name().into();
            desk.offer.figure("Political points", politics::points(now));
            yes_or_no(desk, "Bring it in", "Not yet");
            Help {
                purpose: "A neutral joins the Axis, with its land, railways and army, if you wish it and while its terms are met.",
                advice: "Take it, unless you could not defend it. While it is neutral, an attack on it earns you political points.",
                rules: &["36.0", "42.0"],
            }
        }
        Question::Armistice => {
            let text = "France asks for an armistice. Accept, and its army leaves the map in the next Allied turn.";
            desk.offer.ask("Vichy", "43.71", text);
            yes_or_no(desk, "Accept", "Fight on");
            Help {
                purpose: "Under Vichy the south of France and its colonies are neutral. The offer is made once. Refuse it, \
                          and France fights until you occupy Paris and Bordeaux, and its colonies stay with the Allies.",
                advice: "Accept, unless you want the Mediterranean coast and France's shipping for yourself.",
                rules: &["43.68", "43.71", "43.72"],
            }
        }
        Question::Detach(country) => {
            let (rule, text) = match country {
                Country::Iraq => {
                    ("48.65", "Iraq has revolted. A whole division must go there from Africa, and stay until 1/6/41.")
                }
                _ => ("48.61", "No Allied unit has entered Iran, so one must go now."),
            };
            desk.offer.ask("The Middle East", rule, format!("{text} Tap another to send it instead."));
            pick(desk, &middle_east::detachable(now, country), Some(1), "Send it");
            Help {
                purpose: "The unit leaves the map, and comes back in two turns where the railway enters the country.",
                advice: "Send the one that the front can best spare.",
                rules: &["48.61", "48.65"],
            }
        }
    }
}
