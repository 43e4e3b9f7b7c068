//! Repairs, and giving pieces up by choice.

use engine::{
    Refusal,
    screen::{Mark, Next, Role},
};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Cause, Place,
    economy::{
        self, funds,
        repair::{self, Workshop},
        spend,
    },
    screen::{
        counters,
        desk::{Desk, Draft, Pieces, Tool, act},
        words::count,
    },
};

pub fn repair(desk: &mut Desk) {
    let disbanding = desk.draft.tool == Some(Tool::Disband);
    if disbanding {
        disband(desk);
    } else {
        mend(desk);
        super::pacific::divisions::show_reunions(desk);
    }
    let switched = Draft { tool: (!disbanding).then_some(Tool::Disband), ..Draft::default() };
    desk.offer.option("Disband pieces", Role::Toggle(disbanding), Next::Draft(switched));
    desk.finish("End repairs");
}

fn mend(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    let reduced =
        now.fielded().filter(|(_, unit, _)| unit.reduced && now.paymaster(unit.nation) == nation).collect_vec();
    let text = match reduced.is_empty() {
        true => "No unit is reduced, so there is nothing to repair.",
        false => "Tap a reduced unit to bring it back to full strength. It must be in supply.",
    };
    desk.offer.ask("Repair", "15.3", text);
    desk.offer.figure("BRPs to spend", funds(now, nation));
    for (owner, units) in
        &reduced.into_iter().sorted_by_key(|(_, unit, _)| unit.nation).chunk_by(|(_, unit, _)| unit.nation)
    {
        let workshop = Workshop::new(now, owner);
        for (id, unit, hex) in units {
            let cost = workshop.cost(now, id);
            let next = || spend(now, nation, cost.clone()?, Cause::Repair).map(|_| act(Action::Repair(id)));
            let price = cost.as_ref().map_or_else(|_| "no repair".into(), |&cost| count(cost, "BRP"));
            desk.offer.piece(counters::unit(unit), format!("{hex}: {price}"), false, next());
            if let Ok(next) = next() {
                desk.label(hex, Mark::Source, cost.iter().join(""), next);
            }
        }
    }
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, nation) = (desk.now, desk.nation);
    let own = now.units_in(hex).filter(|(_, unit)| now.paymaster(unit.nation) == nation && desk.draft.tool.is_none());
    let neediest = own.max_by_key(|(_, unit)| unit.reduced);
    neediest.map_or(Ok(()), |(unit, _)| repair::decide(now, nation, &Action::Repair(unit)).map(drop))
}

fn disband(desk: &mut Desk) {
    let (now, nation, draft) = (desk.now, desk.nation, desk.draft);
    desk.offer.ask(
        "Disband",
        "15.8",
        "Tap a piece in supply to reduce it or to return it to the force pool. No BRPs come back.",
    );
    let pieces = Pieces {
        units: now.fielded().filter(|(_, unit, _)| now.paymaster(unit.nation) == nation).map(|(id, ..)| id).collect(),
        air: now
            .air
            .iter()
            .filter(|squadron| squadron.post.base().is_some() && now.paymaster(squadron.nation()) == nation)
            .collect(),
        singly: true,
        ..Pieces::default()
    };
    desk.show_picked(&pieces, |_| String::new());
    let airbases = now
        .airbases
        .iter()
        .filter(|&(_, &owner)| owner == nation)
        .map(|(&hex, _)| (hex, "Remove the airbase", Action::RemoveAirbase(hex)));
    let fortresses = now.all_units().filter_map(|(id, unit)| match unit.place {
        Place::Fortress(hex) if unit.nation == nation => Some((hex, "Remove the fortress", Action::Eliminate(id))),
        _ => None,
    });
    let beachheads = now.beachheads.iter().filter(|&(_, &owner)| owner == nation);
    let beachheads =
        beachheads.map(|(&hex, _)| (hex, "Remove the beachhead", economy::Action::RemoveBeachhead(hex).into()));
    let markers = airbases.chain(beachheads).chain(fortresses).collect_vec();
    let of_units = draft
        .units
        .iter()
        .flat_map(|&unit| [("Reduce", Action::Reduce(unit)), ("Return to the pool", Action::Eliminate(unit))]);
    let of_air = draft.air.iter().map(|&squadron| ("Return to the pool", Action::LoseAir(squadron)));
    let of_hex =
        markers.iter().filter(|&&(hex, ..)| draft.hex == Some(hex)).map(|(_, label, action)| (*label, action.clone()));
    for (label, action) in of_units.chain(of_air).chain(of_hex) {
        let verdict = repair::decide(now, nation, &action).map(drop);
        let is_minor_point = matches!(action, Action::Reduce(_));
        desk.offer.option(label, Role::Plain, verdict.clone().map(|()| act(action)));
        desk.offer.prompt.warning = desk.offer.prompt.warning.take().or(verdict.err().filter(|_| !is_minor_point));
    }
    desk.show_sources(&pieces);
    for (hex, ..) in markers {
        desk.mark(hex, Mark::Source, Next::Draft(Draft { hex: Some(hex), tool: draft.tool, ..Draft::default() }));
    }
}
