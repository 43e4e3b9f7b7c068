//! What must hold between any two answers.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Event, HexSet, Nation, Phase, Position, Service, Situation, Stance, Status, Tally, air::bases, land::stacking,
};

pub fn check(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    engine::Rules::validate(now.rules, now, u32::MAX)?;
    [conservation(now, before, events), accounts(now, before, events), ground(now), pieces(now), politics(now)]
        .into_iter()
        .flatten()
        .next()
        .map_or(Ok(()), Err)
}

fn conservation(now: &Situation, before: &Position, events: &[Event]) -> Option<String> {
    let raised = events.iter().filter(|event| matches!(event, Event::Raised(_))).count();
    let formed = events.iter().filter_map(|event| if let Event::Formed(group) = event { Some(group) } else { None });
    let mut balance = BTreeMap::<(Nation, Service), i32>::new();
    for (sign, group) in
        before.forces.iter().chain(formed).map(|it| (1, it)).chain(now.forces.iter().map(|it| (-1, it)))
    {
        *balance.entry((group.nation, group.service)).or_default() += sign * i32::from(group.factors);
    }
    let lost = balance
        .into_iter()
        .find(|it| it.1 != 0)
        .map(|((nation, service), _)| format!("{nation} {service} factors have appeared or vanished"));
    lost.or((now.units.len() != before.units.len() + raised).then(|| "counters have appeared or vanished".into()))
}

fn accounts(now: &Situation, before: &Position, events: &[Event]) -> Option<String> {
    now.powers.iter().find_map(|(&major, power)| {
        let booked = events.iter().filter_map(|event| match *event {
            Event::Booked { power, change, .. } if power == major => Some(change),
            _ => None,
        });
        let has_overspent = i32::from(now.tally(Tally::Spent(major))) > (power.total / 2).max(0);
        let faults = [
            (before.power(major).brps + booked.sum::<i32>() != power.brps, "BRPs differ from its ledger"),
            (has_overspent, "spending is over its limit"),
            (
                now.tally(Tally::Redeployments(major)) > now.charts.power(major).redeployments.into(),
                "redeployments are over its limit",
            ),
            (
                now.airbases.values().filter(|&&it| it == major).count() > now.charts.power(major).airbases.into(),
                "airbases are too many",
            ),
        ];
        faults.into_iter().find(|it| it.0).map(|it| format!("{major}'s {}", it.1))
    })
}

fn ground(now: &Situation) -> Option<String> {
    let mut unheld: HexSet = now.map.land.clone();
    now.control.values().for_each(|held| unheld.remove_all(held));
    let is_gone = |nation: Nation| {
        if nation.is_major() { now.power(nation).stance == Stance::Conquered } else { !now.is_sovereign(nation) }
    };
    let ghost = now.control.keys().find(|&&nation| is_gone(nation) && now.result.is_none());
    ghost
        .map(|nation| format!("{nation} has fallen, yet holds {}", now.control[nation]))
        .or((!unheld.is_empty()).then(|| format!("nobody holds {unheld}")))
}

fn pieces(now: &Situation) -> Option<String> {
    let units = now.fielded().map(|(unit, hex)| (unit.nation(), hex));
    let forces = now.forces.iter().filter_map(|it| Some((it.nation, it.at.hex()?)));
    let markers = now.airbases.iter().chain(&now.bridgeheads).map(|(&hex, &owner)| (owner, hex));
    let stray = units
        .chain(forces)
        .chain(markers)
        .filter(|_| now.result.is_none())
        .find(|&(nation, hex)| !now.holds(now.camp(nation), hex));
    let mut bases = now.forces.iter().filter_map(|it| Some((it.service, it.at.hex()?)));
    let crowded = bases.find(|&(service, hex)| bases::load(now, service, hex) > bases::capacity(now, service, hex));
    let stacked = stacking::overstacked(now).into_iter().find(|_| now.phase == Phase::Combat);
    (stray.map(|(nation, hex)| format!("a piece of {nation} is in {hex}, which its camp does not hold")))
        .or(crowded.map(|(service, hex)| format!("{hex} has more {service} factors than it can base")))
        .or(stacked.map(|hex| format!("{hex} is overstacked after movement: {:?}", now.stack(hex).collect_vec())))
}

fn politics(now: &Situation) -> Option<String> {
    let is_unsound = |&&minor: &&Nation| match now.status(minor) {
        Status::Ally(major) | Status::Associated(major) => !now.is_at_war(major) || !now.is_sovereign(minor),
        Status::Invaded(major) => !now.is_standing(major) || !now.is_sovereign(minor),
        Status::Neutral | Status::Penetrated => {
            !minor.is_major() && now.units.iter().any(|unit| unit.nation() == minor && unit.at.is_in_play())
        }
    };
    Nation::VARIANTS
        .iter()
        .find(is_unsound)
        .filter(|_| now.result.is_none())
        .map(|minor| format!("{minor} cannot be {:?} as things stand", now.status(*minor)))
}
