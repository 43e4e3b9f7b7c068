//! Strategic redeployment (7).

pub mod airlift;
pub mod consent;
pub mod escorts;
pub mod fleets;
pub mod passage;
mod railway;
pub mod shipping;

use engine::{Refusal, ensure};
use geography::Hex;
pub use railway::{Rails, Railway};

use self::{consent::Proposal, shipping::Shipper};
use crate::{
    Action, Event, Mission,
    Nation::{self, Britain, UnitedStates},
    Outcome, Situation, UnitId,
    air::{flights, missions::Dispatcher},
    economy::{self, transfers},
    markers::Marker,
    out_of_place,
    politics::nations::britain,
    sailing::Target,
    sea,
};

/// 7.55: Britain's limit once Japan is in the war, with London and without it.
const AFTER_PEARL_HARBOR: [u8; 2] = [5, 3];

/// 7.5, 7.54: the SRs that a nation has not yet spent.
pub fn left(now: &Situation, nation: Nation) -> u8 {
    let capital_lost = now.map.capital(nation).is_some_and(|capital| now.is_held_by(now.enemies(nation), capital));
    let limit = match nation {
        Britain if now.drawn(Marker::PearlHarbor).is_some() => AFTER_PEARL_HARBOR[usize::from(capital_lost)],
        _ => now.charts.of(nation).redeployments / if capital_lost { 2 } else { 1 },
    };
    limit.saturating_sub(now.power(nation).redeployments)
}

/// 7.6, 7.7: whose SRs would move a unit in this nation's step. A minor without a stockpile has no step of its own.
pub fn payer(now: &Situation, step_of: Nation, owner: Nation, cost: u8) -> Option<Nation> {
    let own = (now.paymaster(owner) == step_of).then_some(owner);
    let pools = matches!((step_of, owner), (Britain, UnitedStates) | (UnitedStates, Britain))
        && now.power(step_of).allies.contains(owner);
    let patron = (pools || now.leader(owner) == Some(step_of)).then_some(step_of);
    own.into_iter().chain(patron).find(|&nation| left(now, nation) >= cost)
}

pub fn check_payer(now: &Situation, step_of: Nation, owner: Nation) -> Result<Nation, Refusal> {
    payer(now, step_of, owner, 1)
        .ok_or_else(|| Refusal::new("7.5", format!("{step_of} has no SR left for a unit of {owner}")))
}

/// Spends the SRs that one move costs.
pub fn pay(now: &Situation, step_of: Nation, owner: Nation, cost: u8, in_africa: bool) -> Result<Outcome, Refusal> {
    let payer = payer(now, step_of, owner, cost);
    let payer =
        payer.ok_or_else(|| Refusal::new("7.5", format!("That takes {cost} SRs, and {step_of} has too few")))?;
    Ok(Outcome::all((0..cost).map(|_| Event::RedeploymentSpent { payer, in_africa_by: in_africa.then_some(owner) })))
}

/// 18.42: on the turn after its surrender, nothing of Britain's leaves the home islands.
pub fn check_release(now: &Situation, owner: Nation, from: Hex, to: Hex) -> Result<(), Refusal> {
    let escapes = britain::is_stranded(now, owner, from) && !britain::is_stranded(now, owner, to);
    ensure!(!escapes, "18.42", "British units cannot redeploy out of a surrendered Britain");
    Ok(())
}

pub const SOVIET_HELD: &str = "Only Soviet units redeploy through Soviet hexes";

/// 7.51, 7.7: whether a hex is closed to a nation's SR because its Soviet ally holds it.
pub fn is_soviet_held(now: &Situation, owner: Nation, hex: Hex) -> bool {
    owner != Nation::Ussr && now.controller(hex) == Some(Nation::Ussr) && now.friends(owner).contains(Nation::Ussr)
}

/// The ground units that could be redeployed, if they have a way.
pub fn candidates(now: &Situation, nation: Nation) -> impl Iterator<Item = UnitId> {
    let owners = owners(now, nation);
    now.fielded().filter(move |(_, unit, _)| !unit.spent && owners.contains(unit.nation)).map(|(id, ..)| id)
}

/// The nations for whose units there is an SR in this step.
pub fn owners(now: &Situation, step_of: Nation) -> crate::Nations {
    now.powers.keys().copied().chain([step_of]).filter(|&owner| payer(now, step_of, owner, 1).is_some()).collect()
}

/// A nation that has begun is asked until it says that it is done, so that it can still undo.
pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    now.power(nation).redeployments > 0
        || candidates(now, nation).any(|unit| !now.is_beside(now.enemies(now.unit(unit).nation), now.hex_of(unit)))
        || !Dispatcher::new(now, nation, Mission::Redeploy).squadrons().is_empty()
        || now.scenario.whole_war
            && (fleets::candidates(now, nation).next().is_some()
                || shipping::squadrons(now, nation).next().is_some()
                || transfers::has_choice(now, nation))
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    Ok(propose(now, nation, action)?.submit(now, nation, action))
}

fn propose(now: &Situation, nation: Nation, action: &Action) -> Result<Proposal, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::of(Event::Finished(nation)).into()),
        Action::Place { ref units, at } => {
            let &[unit] = units.as_slice() else { return Err(Refusal::new("7.5", "An SR moves one unit")) };
            Railway::new(now, nation, unit)?.travel(at).map(Into::into)
        }
        Action::Fly(ref sortie) => {
            let take_off = Dispatcher::new(now, nation, Mission::Redeploy).launch(std::slice::from_ref(sortie))?;
            let owner = sortie.nations(now).iter().next().unwrap_or(nation);
            let paid = pay(now, nation, owner, 1, false)?;
            Ok(paid.with(take_off).with(flights::resolve(now, nation)).into())
        }
        _ if !now.scenario.whole_war => Err(out_of_place("3.6")),
        Action::Sea(sea::Action::Send { force: Target::Ships(flotilla), to }) => {
            fleets::send(now, nation, flotilla, to).map(Into::into)
        }
        Action::Sea(sea::Action::Ship(ref shipment)) => Shipper::new(now, nation, shipment.cargo)?.ship(shipment),
        Action::Economy(economy::Action::Transfer(ref transfer)) => transfers::propose(now, nation, transfer),
        _ => Err(out_of_place("3.6")),
    }
}
