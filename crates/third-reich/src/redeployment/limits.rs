//! How many SRs a nation has, whose are spent, and where some units may never go (7.5-7.7).

use engine::{Refusal, ensure};
use geography::Hex;

use crate::{
    Event,
    Nation::{self, Britain, France, Japan, UnitedStates},
    Outcome, Situation, Theatre,
    map::CHINA,
    markers::Marker,
    pacific,
    variants::oil,
};

/// 7.55: Britain's limit once Japan is in the war, with London and without it.
const AFTER_PEARL_HARBOR: [u8; 2] = [5, 3];

/// 7.54, 7.55: what becomes of a limit.
fn limit(now: &Situation, nation: Nation, full: u8) -> u8 {
    let capital =
        now.map.capital(nation).filter(|_| nation == Japan || now.map.has(Theatre::Europe) || !nation.is_major());
    let capital_lost = capital.is_some_and(|capital| now.is_held_by(now.enemies(nation), capital));
    match nation {
        Britain if now.drawn(Marker::PearlHarbor).is_some() => AFTER_PEARL_HARBOR[usize::from(capital_lost)],
        _ if !capital_lost || nation.is_chinese() => full,
        Japan => 1,
        _ => full / 2,
    }
}

/// 7.5: the SRs that a nation has not yet spent.
pub fn left(now: &Situation, nation: Nation) -> u8 {
    let world = now.charts.pacific.world_redeployments.get(&nation).filter(|_| now.map.is_world());
    let full = world.copied().unwrap_or(now.charts.of(nation).redeployments);
    limit(now, nation, oil::limit(now, nation, full)).saturating_sub(now.power(nation).redeployments)
}

/// 7.52, 7.53: those of them that it may spend on one map.
pub fn left_on(now: &Situation, nation: Nation, theatre: Theatre) -> u8 {
    let Some(chart) = now.charts.on(theatre, nation).filter(|_| now.map.is_world()) else { return left(now, nation) };
    let in_the_pacific = now.pacific.today.redeployed.get(&nation).copied().unwrap_or(0);
    let spent = match theatre {
        Theatre::Europe => now.power(nation).redeployments.saturating_sub(in_the_pacific),
        Theatre::Pacific => in_the_pacific,
    };
    let full =
        if theatre == Theatre::Europe { oil::limit(now, nation, chart.redeployments) } else { chart.redeployments };
    full.saturating_sub(spent).min(left(now, nation))
}

/// 7.57: the map that an SR counts against. Between two boxes it is the one that has more left.
fn charged(now: &Situation, payer: Nation, [from, to]: [Hex; 2]) -> Theatre {
    match [from, to].into_iter().find(|&hex| !now.map.is_depot(hex)) {
        Some(hex) => now.theatre_of(hex),
        None => std::cmp::max_by_key(Theatre::Europe, Theatre::Pacific, |&it| left_on(now, payer, it)),
    }
}

/// 7.6, 7.7: whose SRs could move a unit in this nation's step. A minor without a stockpile has no step of its own.
pub(super) fn payers(now: &Situation, step_of: Nation, owner: Nation) -> impl Iterator<Item = Nation> {
    let own = (now.paymaster(owner) == step_of).then_some(owner);
    let pools = matches!((step_of, owner), (Britain, UnitedStates) | (UnitedStates, Britain))
        && now.power(step_of).allies.contains(owner);
    own.into_iter().chain((pools || now.leader(owner) == Some(step_of)).then_some(step_of))
}

/// The first of them that can pay for a move between two hexes.
pub fn payer(now: &Situation, step_of: Nation, owner: Nation, cost: u8, way: [Hex; 2]) -> Option<Nation> {
    payers(now, step_of, owner).find(|&nation| {
        let theatre = charged(now, nation, way);
        now.alliance_holds_on(theatre, nation, owner) && left_on(now, nation, theatre) >= cost
    })
}

pub fn check_payer(now: &Situation, step_of: Nation, owner: Nation, from: Hex) -> Result<Nation, Refusal> {
    let rule = if now.theatre_of(from) == Theatre::Pacific { "7.53" } else { "7.5" };
    payer(now, step_of, owner, 1, [from; 2])
        .ok_or_else(|| Refusal::new(rule, format!("{step_of} has no SR left for a unit of {owner}")))
}

/// Spends the SRs that one move costs.
pub fn pay(
    now: &Situation,
    step_of: Nation,
    owner: Nation,
    cost: u8,
    on_poor_roads: bool,
    way: [Hex; 2],
) -> Result<Outcome, Refusal> {
    let payer = payer(now, step_of, owner, cost, way);
    let payer =
        payer.ok_or_else(|| Refusal::new("7.5", format!("That takes {cost} SRs, and {step_of} has too few")))?;
    let is_pacific = now.map.is_world() && charged(now, payer, way) == Theatre::Pacific;
    Ok(Outcome::all(
        (0..cost).map(|_| Event::RedeploymentSpent { payer, in_africa_by: on_poor_roads.then_some(owner) }),
    )
    .and_all(is_pacific.then(|| pacific::Event::Redeployed { payer, cost }.into())))
}

/// 7.51: the land of the Pacific map that a nation's SRs may use.
pub fn check_confines(now: &Situation, nation: Nation, hex: Hex) -> Result<(), Refusal> {
    let lies_in = |land| now.map.site(hex).lies_in(land);
    ensure!(!nation.is_chinese() || lies_in(CHINA), "7.51", "No Chinese unit redeploys outside China");
    let is_free = nation != France || !hex.is_annexed() || lies_in("Indo-China");
    ensure!(is_free, "7.51", "On the Pacific map, French units redeploy only within Indo-China");
    Ok(())
}
