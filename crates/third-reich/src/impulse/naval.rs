//! The steps that the sea and the bombers add to an impulse (4.31, 4.34, 4.35).

use engine::Refusal;

use super::stages;
use crate::{
    Action, Chit, Event, Mission, Outcome, Situation, Stage,
    air::{flights, missions::Dispatcher},
    out_of_place,
    pacific::trains,
    sailing::{
        Action::{Bomb, Sail, Strike},
        Errand, Event as Sailing, Progress, Routine, coast,
        voyage::Admiral,
    },
    variants::{self, Variant},
};

/// Whether any aircraft or carrier could strike a port or bomb a city.
pub fn has_raids(now: &Situation) -> bool {
    let can_fly = |mission| Dispatcher::new(now, now.active().nation, mission).has_choice();
    now.scenario.whole_war
        && (can_fly(Mission::Strike)
            || can_fly(Mission::Bomb)
            || now.plays(Variant::AirSupply) && can_fly(Mission::Supply)
            || Admiral::new(now, None).has_choice())
}

/// A step in which ships have sailed waits to be ended.
pub fn has_voyages(now: &Situation) -> bool {
    let is_of_this_step = |errand| match errand {
        Errand::Landing { .. } => now.active().stage == Stage::Landings,
        errand => matches!(errand, Errand::Support(_)) && now.active().stage == Stage::Sailing,
    };
    now.fleets().any(|(_, fleet)| is_of_this_step(fleet.errand))
        || Admiral::new(now, None).has_choice()
        || !trains::flips(now).is_empty()
}

/// Carries out an order to ships, or for a raid.
pub fn order(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    let impulse = now.active();
    let launch = |mission, sortie| Dispatcher::new(now, impulse.nation, mission).launch(std::slice::from_ref(sortie));
    match (impulse.stage, action) {
        (_, Action::Sailing(Sail(voyage))) => Admiral::new(now, None).sail(voyage),
        (Stage::CounterAir, Action::Sailing(Strike(sortie))) => launch(Mission::Strike, sortie),
        (Stage::CounterAir, Action::Sailing(Bomb(sortie))) => launch(Mission::Bomb, sortie),
        _ => Err(out_of_place(impulse.chit.rule())),
    }
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    if *action == Action::Done { Ok(stages::end(now)) } else { order(now, action) }
}

/// Flies every flight of the step to its target, and brings the carriers home.
pub fn resolve_raids(now: &Situation) -> Outcome {
    let raids = [Routine::NextStrike, Routine::NextBombing, Routine::RecallCarriers];
    flights::resolve(now, now.active().nation)
        .then_all(now.plays(Variant::AirSupply).then(|| variants::Routine::NextAirlift.into()))
        .then_all(raids.map(Into::into))
}

/// 10.23-10.25
pub fn resolve_landings(now: &Situation) -> Outcome {
    coast::alert(now).then_all([Routine::GoIn.into(), Routine::BeginAssaults.into()])
}

/// 4.35: assaults that do not wait are fought by themselves, before any airdrop.
pub fn begin_assaults(now: &Situation) -> Outcome {
    let only = now.active().chit == Chit::Naval || now.fleets().any(|(_, it)| it.progress == Progress::Committed);
    let stage = if only { Stage::Attacks } else { Stage::Airdrop };
    Outcome::all(only.then(|| Sailing::AssaultsOnly(true).into())).and(Event::StageBegan { stage, queue: Vec::new() })
}
