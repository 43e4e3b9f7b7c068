//! Standing orders for losses and retreats (9.31, 9.42, 9.43).

use std::cmp::Reverse;

use engine::mail::{Brief, Instruction, Policy, PolicyKind};
use geography::Hex;
use itertools::Itertools;

use super::{replies::Reply, subjects};
use crate::{
    Action, Situation, UnitId,
    combat::{Battle, engagement::Cover, losses, retreat},
    economy::building,
    supply::Supply,
};

/// The BRPs that ordinary ground is not worth.
const TOO_DEAR: u32 = 3;

pub static LOSSES: Policy = Policy {
    id: "losses",
    name: "Ground losses",
    rule: "9.31",
    kind: PolicyKind::Reply,
    instructions: &[
        Instruction { id: "cheapest", name: "Flip before losing a unit; the cheapest first" },
        Instruction { id: "spare", name: "Spare while another can take the loss" },
    ],
};

pub static STANDING: Policy = Policy {
    id: "standing",
    name: "Standing or retreating",
    rule: "9.42",
    kind: PolicyKind::Reply,
    instructions: &[
        Instruction { id: "key", name: "Hold key hexes; elsewhere pay 2 BRPs at most" },
        Instruction { id: "hold", name: "Hold at any price" },
        Instruction { id: "retreat", name: "Retreat whenever allowed" },
    ],
};

pub static ROUTES: Policy = Policy {
    id: "routes",
    name: "Where to retreat",
    rule: "9.43",
    kind: PolicyKind::Reply,
    instructions: &[Instruction { id: "safest", name: "Into supply, then cover, then toward the capital" }],
};

/// Capitals, objectives, fortresses and ports.
pub fn is_key(now: &Situation, hex: Hex) -> bool {
    let site = now.map.site(hex);
    site.capital || site.objective || site.limited_objective || site.port.is_some() || now.is_fortress(hex)
}

pub fn lose(now: &Situation, battle: &Battle, brief: &Brief) -> Option<Reply> {
    let line = battle.suffering().next_in_line().into_iter().map(|unit| unit.id).collect_vec();
    let instruction = brief.instruction(&LOSSES, &line.iter().copied().map(subjects::unit).collect_vec())?;
    let is_spared = |id| brief.instruction(&LOSSES, &[subjects::unit(id)]).is_some_and(|it| it.id == "spare");
    let price = |&id: &UnitId| {
        let unit = now.unit(id);
        (is_spared(id), !unit.can_be_reduced(), building::is_irreplaceable(now, unit), building::cost(unit))
    };
    let victim = line.into_iter().min_by_key(price).or(losses::choices(now, battle).first().copied())?;
    Some((Action::Reduce(victim), &LOSSES, instruction))
}

pub fn stand(now: &Situation, battle: &Battle, brief: &Brief) -> Option<Reply> {
    let (holding, force) = (battle.holding(now), battle.suffering());
    let units = holding.iter().copied().map(subjects::unit);
    let instruction =
        brief.instruction(&STANDING, &units.chain(battle.engagement.hexes().map(subjects::place)).collect_vec())?;
    let falls_back = match instruction.id {
        "hold" => false,
        "retreat" => true,
        _ => {
            let is_ruinous = force.hits > 0 && i64::from(force.hits) >= now.stockpile(force.leader()).into();
            // 9.36: a nation that cannot pay loses a step instead.
            !battle.engagement.hexes().any(|hex| is_key(now, hex)) && (force.hits >= TOO_DEAR || is_ruinous)
        }
    };
    Some((if falls_back { Action::FallBack } else { Action::Done }, &STANDING, instruction))
}

pub fn retreat(now: &Situation, battle: &Battle, brief: &Brief) -> Option<Reply> {
    let (instruction, units) = (brief.instruction(&ROUTES, &[])?, retreat::first_group(now, battle));
    let unit = now.unit(*units.first()?);
    let supply = Supply::of(now, unit.nation);
    let capital = now.map.centres().find(|site| site.capital && now.map.owner(site.id) == Some(unit.nation));
    let at = retreat::ends(now, battle, &units).into_iter().min_by_key(|&hex| {
        let cover = Cover { river: false, ..Cover::of(now, hex, std::iter::empty()) };
        (!supply.feeds(now, hex), Reverse(cover.strength(unit.face())), capital.map(|site| site.id.distance(hex)))
    })?;
    Some((Action::Place { units, at }, &ROUTES, instruction))
}
