//! Sending the Barbarossa force into Russia, in War in the West.

use engine::screen::{Help, Mark};

use super::tally;
use crate::{
    Date, Phase, Side, Situation,
    campaign::tracks::barbarossa::{self, DEADLINE},
    screen::{
        desk::{Desk, Goal, Topic, give},
        terms::count,
    },
    staff::invasion,
};

/// From here each turn warns of the deadline. It is about what the march from the Atlantic takes.
const FIRST_WARNING: Date = Date::new(1, 1, 41);
/// Until so many turns before it, only the first week of a cycle does.
const LAST_WARNINGS: u16 = 6;

/// Such as `131 units and 26 air points`, unless nothing is owed.
fn debt(now: &Situation) -> Option<String> {
    let (units, air) = (barbarossa::owed(now).iter().map(|it| it.1).sum::<usize>(), barbarossa::air_owed(now));
    (units > 0 || air > 0).then(|| format!("{} and {}", count(units, "unit"), count(air, "air point")))
}

pub fn add_orders(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let is_moving = now.player == Side::Axis && matches!(now.phase, Phase::Movement | Phase::Mechanized);
    let Some(debt) = is_moving.then(|| debt(now)).flatten() else { return };
    match draft.topic {
        Topic::Survey if now.date >= FIRST_WARNING => {
            desk.button("Barbarossa", draft.to(Topic::Invasion));
            let is_near = now.date.after(LAST_WARNINGS) >= DEADLINE;
            if now.phase == Phase::Movement && (is_near || now.date.week() == 1) {
                desk.caution(
                    "W1.6",
                    format!("You lose unless another {debt} are in Russia by the end of {DEADLINE}."),
                    [],
                );
            }
        }
        Topic::More if draft.units.is_empty() => desk.button("Barbarossa", draft.to(Topic::Invasion)),
        Topic::More if draft.from.is_none() => desk.button("Into Russia", draft.to(Topic::Preview(Goal::Crossings))),
        _ => {}
    }
}

pub fn lay_out(desk: &mut Desk) -> Help {
    let (now, draft) = (desk.now, desk.draft);
    let owed = barbarossa::owed(now);
    let text = match debt(now) {
        Some(debt) => {
            format!("Another {debt} must be in Russia by the end of {DEADLINE}. The units proposed are marked.")
        }
        None => "The whole force has gone.".into(),
    };
    desk.say("W1.2", text);
    desk.offer.prompt.subject = "Barbarossa".into();
    owed.iter().for_each(|&(counter, units)| desk.offer.figure(format!("{} {}", counter.front, counter.arm), units));
    let (force, lacking) = (invasion::force(now), barbarossa::shortfall(now));
    if !lacking.is_empty() {
        desk.offer.prompt.text += &format!(" You have yet to build or rebuild {}.", tally(&lacking));
    }
    let [all, unbuilt] = [&owed, &lacking].map(|list| list.iter().map(|it| it.1).sum::<usize>());
    if let away @ 1.. = all.saturating_sub(unbuilt + force.len()) {
        desk.offer.prompt.text += &format!(" {} must first be placed, or shipped home.", count(away, "unit"));
    }
    force.iter().filter_map(|&id| now.unit(id).hex()).for_each(|hex| desk.mark(hex, Mark::Source, "", None));
    if !force.is_empty() {
        let crossings =
            draft.with(|draft| (draft.topic, draft.units) = (Topic::Preview(Goal::Crossings), force.into()));
        desk.button("Cross the border", crossings);
        desk.button("Order them east", draft.to(Topic::Preview(Goal::Summons)));
    }
    if let flights @ [_, ..] = &invasion::flights(now)[..] {
        desk.button("Send air points", give(flights.to_vec()));
    }
    Help {
        purpose: "War in the West assumes that Germany invades Russia in June 1941. The force marches over the border and \
                  leaves the game, at any time before then. A dearer unit may go in place of a cheaper. If anything is \
                  missing, the Axis loses.",
        advice: "Order them east by the new year, and carry out orders in each turn. Cross the border takes all that can \
                 reach it. Ten air points can leave a front in a turn, so allow three turns for them.",
        rules: &["W1.2", "W1.6"],
    }
}
