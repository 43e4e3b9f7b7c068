//! Strategic redeployment (7).

pub mod airlift;
pub mod consent;
pub mod escorts;
pub mod fleets;
mod limits;
mod off_map;
pub mod overland;
pub mod passage;
mod railway;
pub mod shipping;

use engine::{Refusal, ensure};
use geography::Hex;
pub use limits::{check_confines, check_payer, left, left_on, pay, payer};
pub use railway::{Rails, Railway};

use self::{consent::Proposal, shipping::Shipper};
use crate::{
    Action, Event, Mission, Nation, Outcome, Situation, UnitId,
    air::{flights, missions::Dispatcher},
    economy::{self, transfers},
    out_of_place, pacific,
    politics::nations::britain,
    sailing::Target,
    sea,
};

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
    let ready = now.fielded().filter(move |(_, unit, _)| !unit.spent && owners.contains(unit.nation));
    ready.filter(move |&(_, unit, hex)| has_sr_at(now, nation, unit.nation, hex)).map(|(id, ..)| id)
}

/// For one of the [`owners`], whether an SR is left on that map too.
fn has_sr_at(now: &Situation, step_of: Nation, owner: Nation, hex: Hex) -> bool {
    !now.map.is_world() || check_payer(now, step_of, owner, hex).is_ok()
}

/// The nations for whose units there is an SR in this step.
pub fn owners(now: &Situation, step_of: Nation) -> crate::Nations {
    now.powers
        .keys()
        .copied()
        .chain([step_of])
        .filter(|&owner| limits::payers(now, step_of, owner).any(|it| left(now, it) > 0))
        .collect()
}

/// A nation that has begun is asked until it says that it is done, so that it can still undo.
pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    now.power(nation).redeployments > 0
        || candidates(now, nation).any(|unit| !now.is_beside(now.enemies(now.unit(unit).nation), now.hex_of(unit)))
        || !Dispatcher::new(now, nation, Mission::Redeploy).squadrons().is_empty()
        || now.scenario.whole_war
            && (fleets::candidates(now, nation).next().is_some()
                || shipping::squadrons(now, nation).next().is_some()
                || transfers::has_choice(now, nation)
                || !pacific::aid::orders(now, nation).is_empty())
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
            let paid = pay(now, nation, owner, 1, false, [sortie.base(), sortie.target()])?;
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
