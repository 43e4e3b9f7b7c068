//! Taking a stack or a group in hand, in the set-up and in the phases that move by land or rail.

use std::collections::BTreeMap;

use engine::{
    ensure,
    screen::{Mark, Next, Role},
};
use itertools::Itertools;

use super::{march, rail};
use crate::{
    Hex, HexSet, Order, Phase, Ruling, Situation, Unit, UnitId, deployment, land,
    screen::{
        counted,
        desk::{Branch, Desk, Draft, Goal, Topic, toggled},
        spaces,
    },
    staff,
};

/// The units of each stack.
type Stacks = BTreeMap<Hex, Vec<UnitId>>;

pub fn rule(now: &Situation) -> &'static str {
    match now.phase {
        Phase::Deployment(_) => "S0.1",
        Phase::PreGame => "S2.42",
        Phase::Reinforcement => "4.2",
        Phase::Cycle(_) => "21.1",
        Phase::Rail => "6.0",
        Phase::Air => "8.0",
        Phase::Fortification => "19.0",
        Phase::Mechanized => "5.5",
        Phase::Interdiction => "13.5",
        _ => "5.0",
    }
}

/// Whether one of the phasing player's units can be moved in this phase.
pub fn can_act(now: &Situation, unit: &Unit) -> Ruling {
    match now.phase {
        Phase::Deployment(_) => deployment::party(now, unit.id).map(drop),
        Phase::Rail => rail::can_board(now, unit),
        _ => land::may_move(now, unit),
    }
}

/// In a set-up, a player also places the units of a nation that has yet to join the war.
fn army<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    let is_set_up = matches!(now.phase, Phase::Deployment(_));
    let own = now.units.iter().filter(move |unit| now.owner(unit).map_or(is_set_up, |side| side == now.player));
    own.filter_map(|unit| Some((unit, unit.hex()?)))
}

fn ready(now: &Situation) -> Stacks {
    let mut stacks = Stacks::new();
    for (unit, hex) in army(now).filter(|(unit, _)| can_act(now, unit).is_ok()) {
        stacks.entry(hex).or_default().push(unit.id);
    }
    stacks
}

/// The units whose standing orders have yet to be carried out in this phase.
fn under_orders<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    let is_due = |unit: &Unit| match (unit.order, now.phase) {
        (Some(Order::Rail(_) | Order::Delegated), Phase::Rail) => true,
        // It must first march to a station.
        (Some(Order::Rail(_)), Phase::Movement) => unit.hex().is_some_and(|hex| !now.rails[now.player].contains(hex)),
        (Some(Order::March(_) | Order::Delegated), Phase::PreGame | Phase::Movement | Phase::Mechanized) => true,
        _ => false,
    };
    now.army(now.player).filter(move |(unit, _)| is_due(unit) && can_act(now, unit).is_ok())
}

/// Where those of them stand that are likely to move. The rest have had their chance, or are held up.
pub fn awaited(now: &Situation) -> Vec<Hex> {
    // The computer leaves many of its units where they are, so one move shows that it has had its say.
    let has_moved = |unit: &Unit| unit.order == Some(Order::Delegated) && unit.is(crate::Mark::Halted);
    let is_heard = now.phase == Phase::Rail || now.units_of(now.player).any(has_moved);
    let is_likely = |unit: &Unit| match unit.order {
        Some(Order::Delegated) => !is_heard,
        Some(Order::March(goal)) => !staff::is_held_up(now, unit, goal),
        _ => true,
    };
    under_orders(now).filter(|(unit, _)| is_likely(unit)).map(|(_, hex)| hex).collect()
}

pub fn order_word(order: Order) -> &'static str {
    match order {
        Order::March(_) => "Go",
        Order::Rail(_) => "Rail",
        Order::Sleep => "Zz",
        Order::Delegated => "Auto",
    }
}

fn is_awake(now: &Situation, id: UnitId) -> bool {
    now.unit(id).order.is_none()
}

/// A stack's fighting units are picked without those that would slow them down.
fn pick(now: &Situation, hex: Hex, units: &[UnitId]) -> Draft {
    let rank = |id: &UnitId| (is_awake(now, *id), now.unit(*id).is_combat_unit());
    Draft::stack(hex, units.iter().copied().max_set_by_key(rank))
}

fn mark_sources(desk: &mut Desk, stacks: &Stacks) {
    let now = desk.now;
    for (&hex, units) in stacks {
        let orders: Option<Vec<_>> = units.iter().map(|&id| now.unit(id).order).collect();
        let label = orders.and_then(|orders| orders.first().copied()).map_or("", order_word);
        desk.mark(hex, Mark::Source, label, Next::Draft(pick(now, hex, units)));
    }
}

fn next_unit(desk: &mut Desk, stacks: &Stacks) {
    let (now, after) = (desk.now, desk.draft.from);
    let waiting =
        stacks.iter().filter(|&(&hex, units)| Some(hex) != after && units.iter().any(|&id| is_awake(now, id)));
    if let Some((&hex, units)) = waiting.min_by_key(|&(&hex, _)| Some(hex) < after) {
        desk.button("Next unit", Next::Draft(pick(now, hex, units)));
    }
}

pub fn survey(desk: &mut Desk) {
    let (now, stacks) = (desk.now, ready(desk.now));
    let text = match (deployment::stage(now), now.phase) {
        (Some(stage), _) => format!("{} Keep the set-up as it is, or tap a stack to move it.", stage.note),
        _ if stacks.is_empty() => "Nothing more can move in this phase.".into(),
        (_, Phase::Rail) => "Tap a stack on a railway, or lasso a group.".into(),
        (_, Phase::Mechanized) => "Mechanized units and cavalry move again. Tap a stack, or lasso a group.".into(),
        _ => "Tap a stack to move it, or lasso a group.".into(),
    };
    desk.say(rule(now), text);
    mark_sources(desk, &stacks);
    // A campaign has several fronts, and opens on the one where the armour is.
    if now.is_campaign() && now.phase == Phase::Movement && now.turn <= now.scenario.position.turn.max(1) {
        let has_armour = |units: &[UnitId]| units.iter().any(|&id| now.unit(id).arm().is_mechanized());
        desk.offer.prompt.front = spaces(stacks.iter().filter(|(_, units)| has_armour(units)).map(|(&hex, _)| hex));
    }
    if now.phase == Phase::Rail {
        rail::survey(desk);
    }
    let ordered = under_orders(now).count();
    if ordered > 0 {
        let preview = desk.draft.to(Topic::Preview(Goal::Standing));
        match awaited(now).is_empty() {
            true => desk.button("Carry out orders", preview),
            false => desk.offer.option(format!("Carry out orders ({ordered})"), Role::Confirm, preview),
        }
    }
    if let (Phase::Movement, hexes @ 1..) = (now.phase, land::stacking::overstacked(now).len()) {
        desk.button(format!("Unstack ({hexes})"), desk.draft.to(Topic::Preview(Goal::Unstacking)));
    }
    let awake = stacks.values().flatten().copied().filter(|&id| is_awake(now, id)).collect_vec();
    desk.offer.figure("Free to move", awake.len());
    if !stacks.is_empty() {
        desk.button("Lasso", desk.draft.to(Topic::Lasso));
    }
    if !awake.is_empty() {
        desk.button("All", Next::Draft(Draft { units: awake.into(), ..Draft::about(Topic::Group) }));
    }
    next_unit(desk, &stacks);
    if deployment::stage(now).is_none() {
        desk.button("Other orders", desk.draft.to(Topic::More));
    }
    desk.finish(match now.phase {
        Phase::Deployment(_) => "Keep this set-up",
        Phase::Rail => "End rail movement",
        _ => "End movement",
    });
}

pub fn stack(desk: &mut Desk) {
    let (now, draft, stacks) = (desk.now, desk.draft, ready(desk.now));
    let Some(from) = draft.from else { return survey(desk) };
    let party = draft.party(now).into_iter().map(|id| *now.unit(id)).collect_vec();
    let is_on_map = party.iter().all(|unit| unit.hex().is_some());
    desk.offer.prompt.subject = now.map.name(from);
    desk.mark(from, Mark::Selected, "", Next::Draft(Draft::default()));
    let there = army(now).filter(|&(_, hex)| is_on_map && hex == from).map(|(unit, _)| unit);
    for unit in there.chain(party.iter().filter(|_| !is_on_map)) {
        let units = toggled(&draft.units, &[unit.id]);
        let next = can_act(now, unit).and_then(|()| {
            ensure!(!units.is_empty(), rule(now), "At least one unit must go. Cancel puts the stack down");
            Ok(draft.with(|draft| draft.units = units.into()))
        });
        desk.unit(unit.id, unit.order.map_or("", order_word), draft.units.contains(&unit.id), next);
    }
    match now.phase {
        Phase::Deployment(_) => march::redeploy(desk, from, &party),
        Phase::Rail => rail::destinations(desk, from, &party),
        _ => march::destinations(desk, from, &party),
    }
    mark_sources(desk, &stacks);
    if is_on_map {
        desk.button("Send far", draft.to(Topic::Pointing));
        next_unit(desk, &stacks);
        desk.button("Other orders", draft.to(Topic::More));
    }
    desk.cancel();
}

pub fn group(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let party = draft.party(now);
    desk.say(rule(now), "Give them a line to hold, or a place to go. A tap on a stack adds it or leaves it out.");
    desk.offer.prompt.subject = counted(party.len(), "unit");
    let held: HexSet = party.iter().filter_map(|&id| now.unit(id).hex()).collect();
    for (hex, units) in ready(now) {
        let (mark, is_held) = if held.contains(hex) { (Mark::Selected, true) } else { (Mark::Source, false) };
        let others = party.iter().filter(|id| !units.contains(id));
        let units = others.chain(units.iter().filter(|_| !is_held)).copied().collect_vec();
        let next = if units.is_empty() { Draft::default() } else { Draft::about(Topic::Group) };
        desk.mark(hex, mark, "", Next::Draft(Draft { units: units.into(), ..next }));
    }
    if now.phase != Phase::Rail {
        desk.button("Draw line", draft.to(Topic::Line));
    }
    desk.button("Send far", draft.to(Topic::Pointing));
    for (label, branch) in [("Infantry", Branch::Infantry), ("Mechanized", Branch::Mechanized)] {
        let is_on = draft.branch == Some(branch);
        if !draft.units.iter().map(|&id| branch.includes(now.unit(id))).all_equal() {
            desk.offer.option(label, Role::Toggle(is_on), draft.with(|it| it.branch = (!is_on).then_some(branch)));
        }
    }
    desk.button("Other orders", draft.to(Topic::More));
    desk.cancel();
}

/// The group, with the units in these hexes added. Those with standing orders come only if there are no others.
pub fn lassoed(now: &Situation, draft: &Draft, hexes: &[Hex]) -> Option<Draft> {
    let within: HexSet = hexes.iter().copied().collect();
    let caught = ready(now).into_iter().filter(|&(hex, _)| within.contains(hex)).flat_map(|(_, units)| units);
    let is_active = |id: &UnitId| !matches!(now.unit(*id).order, Some(Order::Sleep | Order::Delegated));
    let units = draft.party(now).into_iter().chain(caught.max_set_by_key(is_active)).sorted().dedup().collect_vec();
    (!units.is_empty()).then(|| Draft { units: units.into(), ..Draft::about(Topic::Group) })
}

/// Shows where the units in hand stand, and keeps the map where the player has put it.
pub fn point_out(desk: &mut Desk) {
    let now = desk.now;
    let party = desk.draft.party(now);
    if !party.is_empty() {
        desk.offer.prompt.subject = counted(party.len(), "unit");
    }
    let hexes = party.iter().filter_map(|&id| now.unit(id).hex()).sorted().dedup().collect_vec();
    desk.offer.prompt.front = spaces(hexes.iter().copied());
    hexes.into_iter().for_each(|hex| desk.mark(hex, Mark::Source, "", None));
}

/// Goes back to the units in hand.
pub fn back(desk: &mut Desk) {
    let draft = desk.draft;
    let topic = match (&draft.units[..], desk.now.phase) {
        ([], _) => return desk.cancel(),
        (&[id, ..], Phase::Reinforcement | Phase::Cycle(_) | Phase::Air) => Topic::Unit(id),
        _ if draft.from.is_some() => Topic::Stack,
        _ => Topic::Group,
    };
    desk.offer.option("Back", Role::Cancel, draft.to(topic));
}

/// Offers a line that is ready drawn: the hexes beside the enemy that are nearest to the units in hand.
pub fn face_the_enemy(desk: &mut Desk) {
    let (now, lines) = (desk.now, desk.now.lines(desk.now.player));
    let is_open = |&hex: &Hex| {
        let is_ground = now.map.land.contains(hex) && now.scenario.area.contains(hex) && now.holder(hex).is_some();
        is_ground && !lines.barred.contains(hex)
    };
    let contact =
        lines.hostile.iter().flat_map(Hex::neighbours).filter(is_open).collect::<HexSet>().iter().collect_vec();
    let stands = desk.draft.party(now).into_iter().filter_map(|id| now.unit(id).hex());
    let line = stands.filter_map(|at| contact.iter().copied().min_by_key(|hex| hex.distance(at)));
    let mut left = line.sorted().dedup().collect_vec();
    // Each hex is followed by the nearest of the rest, as a finger would trace them.
    let mut line = Vec::<Hex>::new();
    while let Some(next) = left.iter().position_min_by_key(|hex| line.last().map(|last| last.distance(**hex))) {
        line.push(left.remove(next));
    }
    if !line.is_empty() && deployment::stage(now).is_none() {
        desk.button("Face the enemy", desk.draft.to(Topic::Preview(Goal::Line(line.into()))));
    }
}
