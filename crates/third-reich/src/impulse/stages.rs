//! The steps of an impulse (4.3, 9.2). A step that offers no choice is passed over.

use engine::Refusal;

use super::{activation, naval};
use crate::{
    Action, Arm, Chit, Event, Leg, Mission, Nation, Nations, Outcome, Question, Routine, Situation, Stage, Step,
    UnitId,
    air::{flights, landing, missions::Dispatcher},
    combat::{advance, declaration},
    land::movement,
    markers, out_of_place,
    sailing::{self, Wave, assault, carriers},
    variants::{air_supply, doctrine},
};

pub fn next(now: &Situation) -> Step {
    let impulse = now.active();
    let nation = impulse.queue.first().copied().unwrap_or(impulse.nation);
    let can_fly = |mission| Dispatcher::new(now, nation, mission).has_choice();
    // A step in which orders have been given waits to be ended, so that they can still be undone.
    let (question, has_choice) = match impulse.stage {
        _ if impulse.advance.is_some() && !advance::has_choice(now) => return Routine::CloseAdvance.into(),
        _ if impulse.advance.is_some() => (Question::Advance, true),
        Stage::Centre => (Question::Centre, activation::centres_by_unit(now, nation).next().is_some()),
        Stage::Movement => (Question::Move, has_movement(now) || can_fly(Mission::Rebase)),
        Stage::CounterAir => {
            let has_flown = now.flights_on(Leg::Outbound).next().is_some();
            (Question::CounterAir, has_flown || can_fly(Mission::Strafe) || naval::has_raids(now))
        }
        Stage::Sailing | Stage::Landings => (Question::Sailing(sailing::Question::Sail), naval::has_voyages(now)),
        Stage::Airdrop => (Question::Airdrop, can_fly(Mission::Drop)),
        Stage::Attacks => (Question::Attack, !impulse.attacks.is_empty() || declaration::has_target(now)),
        Stage::Defence => (Question::DefensiveSupport, !impulse.queue.is_empty() && can_fly(Mission::DefensiveSupport)),
        Stage::Battles => (Question::Fight, !impulse.attacks.is_empty()),
    };
    match has_choice {
        true => question.put_to(nation),
        false if impulse.queue.is_empty() => Routine::EndStage.into(),
        false => Routine::Pass(nation).into(),
    }
}

fn has_movement(now: &Situation) -> bool {
    let impulse = now.active();
    !impulse.exploiting && !now.flights.is_empty()
        || impulse.active.iter().any(|active| active.moved || movement::can_move(now, impulse, active.unit))
}

pub fn end(now: &Situation) -> Outcome {
    let impulse = now.active();
    let begin = |stage| Outcome::of(Event::StageBegan { stage, queue: Vec::new() });
    let is_at_sea = now.fleets().next().is_some();
    match impulse.stage {
        Stage::Centre => finish(now),
        Stage::Movement if impulse.exploiting => begin(Stage::Airdrop),
        Stage::Movement => begin(Stage::CounterAir).then_all(markers::atomic_bomb::offer(now)),
        Stage::CounterAir if now.scenario.whole_war => {
            begin(if impulse.chit.has_ships() { Stage::Sailing } else { Stage::Airdrop })
                .with(naval::resolve_raids(now))
                .then_all(crate::variants::f_go::offer(now))
        }
        Stage::CounterAir => begin(Stage::Airdrop).with(flights::resolve(now, impulse.nation)),
        Stage::Sailing => begin(Stage::Landings),
        Stage::Landings => naval::resolve_landings(now),
        Stage::Airdrop => begin(Stage::Attacks).then_all(is_at_sea.then(|| sailing::Routine::GoIn.into())),
        Stage::Attacks => Outcome::of(Event::StageBegan { stage: Stage::Defence, queue: defenders(now) })
            .with(carriers::launch_support(now))
            .with(flights::resolve(now, impulse.nation)),
        Stage::Defence => begin(Stage::Battles),
        Stage::Battles if now.sailing.assaults_only && impulse.chit != Chit::Naval => {
            begin(Stage::Airdrop).and(sailing::Event::AssaultsOnly(false).into())
        }
        Stage::Battles if is_at_sea => assault::disperse(now),
        Stage::Battles => match exploiters(now) {
            units if units.is_empty() => finish(now),
            units => Outcome::of(Event::ExploitationBegan(units.clone())).and_all(follow_up(now, &units)),
        },
    }
}

/// 11.41: a nation for each seat that could send aircraft to a hex under attack.
fn defenders(now: &Situation) -> Vec<Nation> {
    let impulse = now.active();
    let targets = impulse.attacks.iter().flat_map(|attack| &attack.targets);
    let attacked: Nations = targets.flat_map(|&hex| declaration::holders(now, hex).iter()).collect();
    now.one_per_seat(attacked.iter().chain(attacked.iter().flat_map(|nation| now.friends(nation).iter())))
}

/// 9.61: the units that go on into exploitation, with their movement points.
fn exploiters(now: &Situation) -> Vec<(UnitId, u8)> {
    let impulse = now.active();
    let active = impulse.active.iter().filter(|_| impulse.chit.is_offensive() && !impulse.exploiting);
    let exploiters = active.filter_map(|active| {
        let unit = now.unit(active.unit);
        let points = match unit.arm() {
            Arm::Armour => 3,
            Arm::Cavalry => 2,
            Arm::Para if !unit.spent => 0,
            _ => return None,
        };
        let may =
            now.bar_to_exploitation(active.mired, unit.hex()?).is_none() && assault::may_exploit(now, active.unit);
        (may && doctrine::may_exploit(now, active.unit)).then_some((active.unit, points))
    });
    exploiters.collect()
}

/// 10.25: the landing hex is the first that a follow-up unit enters.
fn follow_up(now: &Situation, exploiters: &[(UnitId, u8)]) -> impl Iterator<Item = Event> {
    exploiters.iter().filter_map(|&(unit, points)| {
        let landed = now.sailing.landing_of(unit).filter(|landed| landed.wave == Wave::FollowUp)?;
        let points = points.saturating_sub(movement::terrain_cost(now, now.unit(unit).arm(), landed.at));
        Some(Event::Marched { units: vec![(unit, points)], path: vec![landed.at], exploiting: true })
    })
}

fn finish(now: &Situation) -> Outcome {
    landing::recall(now.flights_on(Leg::OnStation).map(|(id, _)| id).collect()).then(Routine::EndImpulse.into())
}

pub fn decide_movement(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    let impulse = now.active();
    match action {
        Action::March { units, path } => movement::march(now, impulse, units, path),
        Action::Fly(sortie) => {
            let take_off =
                Dispatcher::new(now, impulse.nation, Mission::Rebase).launch(std::slice::from_ref(sortie))?;
            Ok(take_off.with(flights::resolve(now, impulse.nation)))
        }
        Action::Eliminate(unit) => movement::eliminate_excess(now, impulse, *unit),
        Action::Done => movement::check_stacks(now, impulse).map(|()| end(now)),
        _ => Err(out_of_place(impulse.chit.rule())),
    }
}

/// The steps that hold nothing but flights of one kind.
pub fn decide_mission(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let stage = now.active().stage;
    let launch = |mission, sortie| Dispatcher::new(now, nation, mission).launch(std::slice::from_ref(sortie));
    match (stage, action) {
        (Stage::CounterAir, Action::Fly(sortie)) if air_supply::is_meant(now, sortie) => {
            launch(Mission::Supply, sortie)
        }
        (Stage::CounterAir, Action::Fly(sortie)) => launch(Mission::Strafe, sortie),
        (Stage::Airdrop, Action::Fly(sortie)) => Ok(launch(Mission::Drop, sortie)?.with(flights::resolve(now, nation))),
        (Stage::Defence, Action::Fly(sortie)) => launch(Mission::DefensiveSupport, sortie),
        (Stage::Defence, Action::Done) => Ok(Outcome::of(Event::Finished(nation))),
        (_, Action::Done) => Ok(end(now)),
        (Stage::CounterAir, _) => naval::order(now, action),
        _ => Err(out_of_place(now.active().chit.rule())),
    }
}
