//! Air assault and air transport.

use engine::screen::{Mark, Next};
use itertools::Itertools;

use super::MOST_MARKS;
use crate::{
    Arm, Front, Hex, Unit, Whereabouts,
    air::{self, airborne},
    map::spread,
    screen::{
        capitalised,
        desk::{Desk, Draft, Goal, Manner, Topic},
    },
};

/// Where there are too many hexes to mark, those so near to the enemy come first.
const NEAR_THE_ENEMY: u8 = 3;

pub fn lay_out(desk: &mut Desk) {
    let now = desk.now;
    for front in Front::ALL {
        if let points @ 1.. = now.stock(air::transports(now.player, front)) {
            desk.offer.figure(format!("Transports, {}", capitalised(front)), points);
        }
    }
    if let Topic::Unit(id) = desk.draft.topic {
        return fields(desk, now.unit(id));
    }
    desk.say("8.0", "Tap an airborne unit in the bar to fly it. Only one from an airborne box can jump.");
    let paratroops = now.units_of(now.player).filter(|unit| unit.arm() == Arm::Airborne);
    let paratroops = paratroops.filter(|unit| airborne::departure(now, unit).is_ok()).collect_vec();
    // A mark on another front would take the camera away from where the jumps are being made.
    let can_jump = paratroops.iter().any(|unit| unit.hex().is_none());
    for unit in paratroops {
        let manner = Manner { airlifts: unit.hex().is_some(), ..Manner::default() };
        let next = || Next::Draft(Draft { units: [unit.id].into(), manner, ..Draft::about(Topic::Unit(unit.id)) });
        unit.hex().filter(|_| !can_jump).into_iter().for_each(|hex| desk.mark(hex, Mark::Source, "", next()));
        let caption = match unit.at {
            Whereabouts::Box { front, .. } => format!("{} box", capitalised(front)),
            _ => unit.hex().map(|hex| hex.to_string()).unwrap_or_default(),
        };
        desk.unit(unit.id, caption, false, Ok(next()));
    }
    desk.finish("End air movement");
}

fn fields(desk: &mut Desk, unit: &Unit) {
    let (now, draft) = (desk.now, desk.draft);
    let (rule, text, open) = match draft.manner.airlifts {
        true => {
            ("8.3", "Tap where it lands. It must be in supply when your turn ends.", airborne::airfields(now, unit))
        }
        false => (
            "8.2",
            "Tap where it jumps. It is lost unless supply reaches it in this turn.",
            airborne::drop_zones(now, unit),
        ),
    };
    desk.say(rule, text);
    desk.offer.prompt.subject = unit.to_string();
    desk.offer.prompt.warning = open.as_ref().err().cloned();
    desk.show(&[unit.id]);
    let (open, hostile) = (open.unwrap_or_default(), &now.lines(now.player).hostile);
    let front = spread(hostile, NEAR_THE_ENEMY, |_| true);
    let rank = |hex: &Hex| (!front.contains(*hex), unit.hex().map(|at| at.distance(*hex)));
    let marked = open.iter().sorted_by_cached_key(rank).take(MOST_MARKS).collect_vec();
    if marked.len() < open.len() {
        desk.button("Elsewhere", draft.to(Topic::Pointing));
    }
    for hex in marked {
        let mark = if hostile.contains(hex) { Mark::Target } else { Mark::Destination };
        desk.mark(hex, mark, "", draft.to(Topic::Preview(Goal::Far(hex))));
    }
    if unit.hex().is_none() {
        desk.switch("Land, not jump", |manner| &mut manner.airlifts);
    }
    desk.cancel();
}
