//! What war and peace ask of a player out of turn.

use engine::screen::{Help, Mark, Next, Role, Stroke};
use itertools::Itertools;

use crate::{
    Action, Posting, Side,
    campaign::peace::{Claim, Question, muster, partition::Partition},
    screen::{
        desk::{Desk, Draft, Goal, Topic, answer},
        prompts::yes_or_no,
    },
};

pub fn ask(desk: &mut Desk, question: &Question) -> Help {
    let (now, side) = (desk.now, desk.decision.side);
    match *question {
        Question::Associate => {
            let text = format!("The {} would end their war with you, each keeping what is held.", now.player.name());
            desk.offer.ask("An offer of peace", "37.0", text);
            yes_or_no(desk, "Accept", "Refuse");
            Help {
                purpose: "Associates do not fight each other. Either can declare war again at any time.",
                advice: "Accept if your other enemy is the greater danger.",
                rules: &["37.0", "38.0"],
            }
        }
        Question::Peace => {
            desk.offer.ask(
                "A return to Peace",
                "38.0",
                "The Soviets would end their Limited War, and keep what they hold.",
            );
            yes_or_no(desk, "Agree", "Refuse");
            Help {
                purpose: "Both the other players must agree, even one whom the Soviets are not fighting.",
                advice: "At Peace the Soviets produce less, but the first Axis attack then brings Total War.",
                rules: &["38.0", "45.8"],
            }
        }
        Question::Ultimatum => {
            desk.offer.ask("Bessarabia", "45.53", "The Soviets demand Bessarabia. To refuse is Total War.");
            Claim::Bessarabia.hexes(now.map).iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
            yield_or_fight(desk, "Give it up");
            Help {
                purpose: "The Pact gives the Soviets this land. Any units in it fall back into Rumania.",
                advice: "Give it up, unless your army is already in the east.",
                rules: &["45.53"],
            }
        }
        Question::Overstay(partition) => {
            let (rule, text, label) = match partition {
                Partition::Poland => {
                    ("45.51", "These units fall back behind the line, or it is Total War.", "Fall back")
                }
                Partition::Turkey => {
                    ("41.11", "These units are beyond the line. They are lost, or it is war.", "Lose them")
                }
            };
            desk.offer.ask("The partition line", rule, text);
            let hexes = partition.trespassers(now, side).into_iter().map(|(_, hex)| hex).sorted().dedup();
            hexes.for_each(|hex| desk.mark(hex, Mark::Engaged, "", None));
            yield_or_fight(desk, label);
            Help {
                purpose: "The Axis and the Soviets divide the country, and each must keep to its own part.",
                advice: "Keep the peace, unless you are ready for war now.",
                rules: &["45.51", "41.11"],
            }
        }
        Question::Redeploy => {
            redeploy(desk);
            Help {
                purpose: "The Soviets have missed the deployment of 1941, so you may put their units where you like.",
                advice: "Send the tanks and guns far from where you will attack. The Soviet player may move them back.",
                rules: &["45.25"],
            }
        }
    }
}

/// War takes a second tap, in another place.
fn yield_or_fight(desk: &mut Desk, label: &str) {
    if desk.draft.topic == Topic::Survey {
        desk.offer.option(label, Role::Confirm, answer(Action::Agree));
        return desk.button("Refuse", desk.draft.to(Topic::More));
    }
    desk.offer.prompt.text = "This starts the war between the Axis and the Soviet Union.".into();
    desk.cancel();
    desk.button("Go to war", answer(Action::Done));
}

fn redeploy(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let (title, party) = ("Soviet deployment", draft.party(now));
    match draft.topic {
        Topic::Pointing => {
            desk.offer.ask(title, "45.25", "Tap the Soviet hex that they go to.");
            desk.offer.prompt.stroke = Some(Stroke::Line);
            desk.show(&party);
            desk.cancel();
        }
        Topic::Preview(Goal::Far(hex)) => {
            desk.offer.ask(title, "45.25", format!("They go to {}.", now.map.name(hex)));
            desk.show(&party);
            desk.mark(hex, Mark::Destination, "", None);
            desk.confirm("Move them", desk.judged(Action::Shift(party.iter().map(|&id| Posting(id, hex)).collect())));
            desk.cancel();
        }
        _ => {
            desk.offer.ask(
                title,
                "45.25",
                "The Soviets are not where they should be. Tap a stack to move it anywhere.",
            );
            let army = now.army(Side::Soviet).filter(|(unit, _)| muster::is_regular(unit));
            let army = army.map(|(unit, hex)| (hex, unit.id)).sorted().collect_vec();
            for stack in army.chunk_by(|one, other| one.0 == other.0) {
                let draft = Draft { topic: Topic::Pointing, ..Draft::stack(stack[0].0, stack.iter().map(|it| it.1)) };
                desk.mark(stack[0].0, Mark::Source, "", Next::Draft(draft));
            }
            desk.offer.option("Hold them to the table", Role::Confirm, answer(Action::Agree));
            desk.finish("Leave the rest");
        }
    }
}
