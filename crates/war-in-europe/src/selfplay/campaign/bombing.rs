//! The strategic air war (24, 25).

use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, Answer, Decision, Event, Front, Phase, Position, Question, Side, Situation,
    campaign::{
        bombing::{self, Orders, Patrol, Route, bases, basing, interceptors, proposals, targets},
        cycle::Stage,
    },
};

/// It changes the proposal at random, and keeps the change if the rules allow it.
pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    match (&decision.question, now.phase) {
        (Question::Bombing(question), _) => {
            let Action::Split(mut shares) = question.usual(now) else { return None };
            shares.rotate_left(rng.random_bool(0.5).into());
            Some(Answer::open(Action::Split(shares)))
        }
        (Question::Phase, Phase::Cycle(Stage::Targets)) => announce(now, rng).map(Answer::open),
        (Question::Phase, phase) if bombing::is_secret(phase) => {
            let usual = proposals::orders(now, decision.side, rng.random());
            let changed = vary(now, usual.clone(), rng);
            Some(if changed.check(now, decision.side).is_ok() { changed } else { usual }.into())
        }
        _ => None,
    }
}

fn announce(now: &Situation, rng: &mut impl Rng) -> Option<Action> {
    let mut targeting = proposals::targeting(now);
    let route = targeting.routes.first_mut()?;
    let hexes = if rng.random() { targets::industry(now) } else { now.rails[Side::Axis].iter().collect() };
    *route = Route { target: *hexes.choose(rng)?, ..*route };
    targets::check(now, &targeting).ok().map(|()| targeting.into())
}

fn vary(now: &Situation, mut orders: Orders, rng: &mut impl Rng) -> Orders {
    let front = Front::ALL[usize::from(rng.random_range(0..3_u8))];
    match &mut orders {
        Orders::Strikes { strikes, directs } => {
            *directs = rng.random();
            strikes.iter_mut().for_each(|strike| strike.escorts = rng.random_range(0..=strike.escorts));
        }
        Orders::Interception { watches, directs } => {
            *directs = rng.random();
            for watch in watches {
                let within = rng.random_range(0..=watch.patrol.total());
                watch.patrol = Patrol { within, beyond: watch.patrol.total() - within };
            }
        }
        Orders::Basing(orders) => {
            match rng.random_range(0..12_u8) {
                0 => orders.closed.extend(bases::open(now).map(|base| base.hex).choose(rng)),
                1 => _ = orders.released.insert(front, 1),
                2..5 => _ = orders.drafted.insert(front, 1),
                5 => orders.built = bases::sites(now).iter().choose(rng).into_iter().collect(),
                _ => {}
            }
            basing::settle(now, orders);
        }
        Orders::Interceptors(points) => _ = points.insert(front, rng.random_range(0..=interceptors::limit(now, front))),
    }
    orders
}

pub fn audit(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    let (state, was) = (&now.campaign.bombing, &before.campaign.bombing);
    let raids = events.iter().filter(|event| matches!(event, Event::Bombing(bombing::Event::Returned))).count();
    let mut countries = state.bases.iter().map(|base| now.map.site(base.hex).country).sorted().tuple_windows();
    let is_overspent = |raid: &bombing::Raid| {
        let (lost, strike) = (raid.lost, raid.strike);
        lost.bombers > strike.bombers || lost.escorts > strike.escorts || lost.interceptors > raid.met.total()
    };
    let faults = [
        (usize::from(state.accuracy.abs_diff(was.accuracy)) > raids, "the accuracy has moved without a raid"),
        (countries.any(|(one, other)| one == other), "a country has two strategic air bases"),
        (state.raids.iter().any(is_overspent), "a raid has lost more points than flew"),
        (state.hits.iter().tuple_combinations().any(|(one, other)| one == other), "a centre has the same hit twice"),
        (
            state.bases.iter().any(|base| base.status != bombing::Status::Open && base.bombers + base.escorts > 0),
            "a base that is face down holds points",
        ),
    ];
    faults.into_iter().find(|(is_so, _)| *is_so).map_or(Ok(()), |(_, fault)| Err(fault.into()))
}
