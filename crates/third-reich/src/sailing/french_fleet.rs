//! Britain's attack on the French fleet as France gives up (19.21, 19.22). It is played as a Naval impulse.

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Errand, Event as Sailing, Line, Question, Round, Routine, Scene, Voyage, course::Helm, harbour, voyage::Admiral,
};
use crate::{
    Action, Berth, Chit, Event, Impulse,
    Nation::{Britain, France},
    Outcome, Ship, Situation, Stage,
    impulse::naval,
};

pub fn begin(now: &Situation) -> Outcome {
    if now.enemies(Britain).is_empty() || ports(now).is_empty() || now.impulse.is_some() {
        return Outcome::default();
    }
    let impulse = Impulse { stage: Stage::CounterAir, nations: Britain.into(), ..Impulse::new(Britain, Chit::Naval) };
    Outcome::all([Event::Activated(impulse), Sailing::FrenchFleetAttacked.into()]).then(Routine::FrenchFleet.into())
}

pub fn ports(now: &Situation) -> Vec<Hex> {
    now.navy.iter().filter(|it| it.nation == France).filter_map(|it| it.berth.port()).sorted().dedup().collect()
}

/// First the strikes, then the bombardments.
pub fn offer(now: &Situation) -> Outcome {
    let has_choice = match now.active().stage {
        Stage::CounterAir => naval::has_raids(now),
        _ => Admiral::new(now, None).has_choice(),
    };
    if has_choice { Outcome::step(Question::FrenchFleet.put_to(Britain)) } else { close(now) }
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Done => Ok(close(now)),
        _ => Ok(naval::order(now, action)?.then(Routine::FrenchFleet.into())),
    }
}

fn close(now: &Situation) -> Outcome {
    if now.active().stage == Stage::CounterAir {
        let next = Event::StageBegan { stage: Stage::Landings, queue: Vec::new() };
        return Outcome::of(next).with(naval::resolve_raids(now)).then(Routine::FrenchFleet.into());
    }
    let battles = ports(now).into_iter().filter_map(|port| {
        let attackers = now.fleets().filter(|(_, fleet)| fleet.to == port).map(|(id, _)| id).collect_vec();
        let line = Line::new(vec![Berth::Ready(port), Berth::Spent(port)], Vec::new());
        let quarrel = [Britain.into(), France.into()];
        let round = Round { coastal: France.into(), quarrel, ..Round::new(Scene::Port(port), line) };
        (!attackers.is_empty()).then(|| attackers.into_iter().fold(round, |round, id| round.joined_by(now, id)).into())
    });
    Outcome::default().then_all(battles).then(Routine::FrenchFleetLeft.into())
}

pub fn withdraw(now: &Situation) -> Outcome {
    match now.fleets().next() {
        Some(_) => harbour::recall(now, |_| true).then(Routine::FrenchFleetLeft.into()),
        None => Outcome::of(Event::ImpulseEnded),
    }
}

pub fn check_bombardment(now: &Situation, helm: &Helm, port: Hex) -> Result<(), Refusal> {
    ensure!(helm.ships.iter().all(|it| it.ship == Ship::Surf), "19.21", "Only SURF engage the French ships in port");
    ensure!(ports(now).contains(&port), "19.21", "There are no French ships there");
    helm.check_narrows(port)
}

pub fn plans(admiral: Admiral, helm: &Helm, port: Hex) -> Vec<Voyage> {
    let voyage = |route: &Vec<_>| Voyage {
        from: helm.from,
        escorts: helm.ships.clone(),
        loads: Vec::new(),
        route: route.clone(),
        to: port,
        errand: Errand::Bombard,
    };
    helm.routes_to(port).map(voyage).filter(|voyage| admiral.check_errand(helm, voyage).is_ok()).collect()
}

pub fn can_bombard(admiral: Admiral, now: &Situation, from: Hex) -> bool {
    let helm = Helm::new(now, from, admiral.ships_in(from).into_iter().filter(|it| it.ship == Ship::Surf).collect());
    !helm.ships.is_empty() && ports(now).into_iter().any(|port| !plans(admiral, &helm, port).is_empty())
}
