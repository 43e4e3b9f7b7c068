//! The reinforcement and replacement phase.

use engine::screen::{Mark, Role};
use itertools::Itertools;

use super::MOST_MARKS;
use crate::{
    Action, Asset, Command, Front, Hex, Situation, Stock, Unit, Whereabouts, fortify,
    nations::vichy,
    reinforcement::{arrival, reform, replacement},
    scenario::Manner,
    screen::{
        capitalised,
        desk::{Desk, Goal, Topic, give},
    },
};

/// Judging a door looks at all the others, so with more than these each is judged only once it is tapped.
const FEW_DOORS: usize = 60;

/// The phasing player's replacement points.
pub fn pools(now: &Situation) -> Vec<Stock> {
    let is_pool = |stock: &Stock| matches!(stock.asset, Asset::InfantryReplacement | Asset::MechanizedReplacement);
    now.stocks.keys().copied().filter(is_pool).filter(|it| now.side_of(it.nation) == Some(now.player)).collect()
}

fn pool_name(pool: Stock) -> String {
    let kind = if pool.asset == Asset::InfantryReplacement { "infantry" } else { "mechanized" };
    format!("{} {kind}, {}", pool.nation, pool.front.unwrap_or_default())
}

/// The reinforcements that are due and have a way in.
pub fn waiting<'a>(now: &'a Situation) -> Vec<&'a Unit> {
    let due = now.units_of(now.player).filter(|unit| arrival::is_waiting(now, unit));
    due.filter(|unit| !arrival::doors(now, unit).is_empty()).collect()
}

pub fn survey(desk: &mut Desk) {
    let (now, draft, waiting) = (desk.now, desk.draft, waiting(desk.now));
    let (mut can_rebuild, mut off_map) = (false, waiting.iter().map(|&unit| (unit, "Due")).collect_vec());
    for unit in now.units_of(now.player) {
        let is_lacking = replacement::can_be_rebuilt(now, unit);
        let is_worn = is_lacking || reform::partners(now, unit).is_some();
        can_rebuild |= is_worn;
        match unit.at {
            Whereabouts::Hex(hex)
                if is_worn || reform::can_break_down(now, unit) || vichy::can_be_rallied(now, unit) =>
            {
                desk.mark(hex, Mark::Source, if is_worn { "+" } else { "" }, draft.to(Topic::Unit(unit.id)));
            }
            Whereabouts::Dead if is_lacking => off_map.push((unit, "Lost")),
            Whereabouts::Box { .. } => off_map.push((unit, "Airborne")),
            _ => {}
        }
    }
    line_up(desk, off_map);
    let text = match (waiting.is_empty(), can_rebuild) {
        (false, _) => "Bring all the reinforcements on, or tap one to choose where it enters.",
        (true, true) => "Tap a unit to rebuild or combine it, or take the replacements proposed.",
        (true, false) => "No reinforcement is waiting. A marked unit can be re-formed.",
    };
    desk.say("4.2", text);
    pools(now).into_iter().for_each(|pool| desk.offer.figure(pool_name(pool), now.stock(pool)));
    bring_all_on(desk, waiting.len());
    if can_rebuild {
        desk.button("Use replacements", draft.to(Topic::Preview(Goal::Replacements)));
    }
    if let markers @ 1.. = fortify::markers_in_hand(now) {
        desk.button(format!("Place a fort ({markers})"), draft.to(Topic::Pointing));
    }
    desk.button("Other orders", draft.to(Topic::More));
    desk.finish("End reinforcement");
}

/// The stage of the strategic cycle in which a side places what it has received.
pub fn new_units(desk: &mut Desk) {
    let waiting = waiting(desk.now);
    let text = match waiting.is_empty() {
        true => "No new unit is waiting.",
        false => "Bring all this cycle's units on, or tap one to choose where it enters.",
    };
    desk.say("21.1", text);
    desk.offer.prompt.subject = format!("cycle {}", desk.now.date.as_cycle());
    bring_all_on(desk, waiting.len());
    line_up(desk, waiting.into_iter().map(|unit| (unit, "Due")).collect());
    desk.finish("End placement");
}

fn bring_all_on(desk: &mut Desk, waiting: usize) {
    if waiting > 0 {
        let next = desk.draft.to(Topic::Preview(Goal::Arrivals));
        desk.offer.option(format!("Bring all on ({waiting})"), Role::Confirm, next);
    }
}

/// One counter stands for all that are alike.
fn line_up(desk: &mut Desk, mut off_map: Vec<(&Unit, &str)>) {
    let routes = &desk.now.campaign.tracks.routes;
    let kind = |unit: &Unit| (unit.counter, unit.face(), unit.at, routes.get(&unit.id));
    while let Some(&(unit, word)) = off_map.first() {
        let count = off_map.extract_if(.., |(other, _)| kind(other) == kind(unit)).count();
        let caption = if count > 1 { format!("{word} ×{count}") } else { word.into() };
        desk.unit(unit.id, caption, false, Ok(desk.draft.to(Topic::Unit(unit.id))));
    }
}

pub fn doors(desk: &mut Desk, unit: &Unit) {
    let (now, draft, doors) = (desk.now, desk.draft, arrival::doors(desk.now, unit));
    let place = arrival::place(now, unit).unwrap_or("a city of its own");
    let trains = if doors.iter().all(|door| door.1 == Manner::Placed) { "" } else { " At a T it comes by train." };
    desk.say(if now.is_campaign() { "21.1" } else { "E2.1" }, format!("Tap where it enters: {place}.{trains}"));
    let in_hand = |topic, by_rail| {
        draft.with(|draft| (draft.topic, draft.units, draft.manner.by_rail) = (topic, [unit.id].into(), by_rail))
    };
    for &(hex, manner) in doors.iter().take(MOST_MARKS) {
        let entrained = manner == Manner::Entrained || manner == Manner::Edge && draft.manner.by_rail;
        let next = match doors.len() {
            ..=FEW_DOORS if arrival::check(now, unit, hex, entrained).is_err() => continue,
            ..=FEW_DOORS => give(vec![Command::Enter { unit: unit.id, hex, entrained }]),
            _ => in_hand(Topic::Preview(Goal::Far(hex)), entrained),
        };
        desk.mark(hex, Mark::Destination, if entrained { "T" } else { "" }, next);
    }
    if desk.offer.prompt.spaces.is_empty() {
        let reason = |&(hex, manner): &(Hex, Manner)| {
            arrival::check(now, unit, hex, manner == Manner::Entrained || draft.manner.by_rail).err()
        };
        desk.offer.prompt.warning = doors.iter().find_map(reason);
    }
    if doors.iter().any(|door| door.1 == Manner::Edge) {
        desk.switch("By rail", |manner| &mut manner.by_rail);
    }
    if doors.len() > MOST_MARKS {
        desk.button("Elsewhere", in_hand(Topic::Pointing, draft.manner.by_rail));
    }
}

/// 17.23
pub fn spills(desk: &mut Desk, unit: &Unit, hex: Hex) {
    for spill in reform::spills(desk.now, unit, hex).into_iter().flatten().flatten() {
        desk.say("17.23", "To break it down, tap the hex that takes the parts for which its own has no room.");
        desk.mark(spill, Mark::Destination, "", give(vec![Command::BreakDown { unit: unit.id, spill: Some(spill) }]));
    }
}

pub fn transfers(desk: &mut Desk) {
    let now = desk.now;
    desk.say("18.3", "Replacement points that change front can be used from the next turn.");
    let routes = pools(now).into_iter().cartesian_product(Front::ALL).filter(|(pool, to)| pool.front != Some(*to));
    let routes = routes.collect_vec();
    let counts = desk.counts(routes.len());
    for (place, &(pool, to)) in routes.iter().enumerate() {
        let taken: u16 = routes.iter().zip(&counts).filter(|(route, _)| route.0 == pool).map(|it| it.1).sum();
        let most = counts[place] + now.stock(pool).saturating_sub(taken);
        desk.stepper(format!("{} to {}", pool_name(pool), capitalised(to)), &counts, place, most);
    }
    let orders = routes.into_iter().zip(counts).filter(|it| it.1 > 0);
    let orders = orders.map(|((stock, to), points)| Command::Transfer { stock, to, points });
    desk.offer.option("Transfer", Role::Confirm, desk.judged(Action::Commands(orders.collect())));
    desk.cancel();
}
