//! Which units a chit activates (4.1, 4.23, 4.3, 5.59).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::stages;
use crate::{
    Action, Activation, Arm, Berth, Cause, Chit, Event, Impulse, Nation, Nations, Outcome, Routine, Situation, Stage,
    Theatre, Weather,
    economy::{funds, spend},
    out_of_place,
    redeployment::consent::Request,
    variants::sustained_offensive,
};

pub fn begin(now: &Situation, nation: Nation, chit: Chit, theatre: Option<Theatre>) -> Outcome {
    match chit {
        Chit::Attrition => Outcome::of(Event::Activated(Impulse { theatre, ..Impulse::new(nation, chit) })),
        Chit::Hq(hq) => match now.unit(hq).hex().filter(|&hex| !now.unit(hq).spent && !now.map.is_depot(hex)) {
            Some(hex) => call_up(now, activate(now, nation, chit, Some(hex))).and(Event::Spent(vec![hq])),
            // 4.11: the chit of a spent or lost HQ only fills its box.
            None => Outcome::step(Routine::EndImpulse.into()),
        },
        // 22.5: only one that stands for no HQ comes this far.
        Chit::Secret(_) => Outcome::step(Routine::EndImpulse.into()),
        Chit::Sustained => sustained_offensive::begin(now, nation),
        Chit::AirEffort | Chit::GeneralOffensive | Chit::Naval => {
            call_up(now, activate_on(now, nation, chit, None, theatre))
        }
    }
}

/// 4.1, 4.12: an ally that another player leads is asked for its units.
fn call_up(now: &Situation, impulse: Impulse) -> Outcome {
    let troops = now.fielded().filter(|(_, unit, _)| !unit.spent).map(|(_, unit, hex)| (unit.nation, hex));
    let air = now.air.iter().filter(|it| it.post.is_ready()).filter_map(|it| Some((it.nation(), it.post.base()?)));
    let ships = now.navy.iter().filter_map(|it| match it.berth {
        Berth::Ready(port) if impulse.chit.has_ships() => Some((it.nation, port)),
        _ => None,
    });
    let called = troops
        .chain(air)
        .chain(ships)
        .filter(|&(nation, hex)| impulse.nations.contains(nation) && impulse.reaches(hex) && !now.map.is_depot(hex));
    let majors: Nations = called.filter_map(|(nation, _)| now.leader(nation)).collect();
    let lenders = majors.iter().filter(|&major| !now.share_a_seat(major, impulse.nation));
    let requests = lenders.map(|major| Request::for_units(impulse.nation).put_to(major)).collect_vec();
    Outcome::of(Event::Activated(impulse)).then_all(requests)
}

/// The impulse goes on without an ally and its minors.
pub fn withhold(now: &Situation, major: Nation) -> Event {
    let (mut impulse, camp) = (now.active().clone(), now.camp(major));
    impulse.nations = impulse.nations.without(camp);
    impulse.active.retain(|active| !camp.contains(now.unit(active.unit).nation));
    Event::Activated(impulse)
}

/// Without a centre, the chit is one for the cup that is being filled.
pub fn activate(now: &Situation, nation: Nation, chit: Chit, centre: Option<Hex>) -> Impulse {
    let theatre = now.map.is_world().then(|| centre.map_or(now.cup_on_sale(), Theatre::of));
    activate_on(now, nation, chit, centre, theatre)
}

fn activate_on(now: &Situation, nation: Nation, chit: Chit, centre: Option<Hex>, theatre: Option<Theatre>) -> Impulse {
    let serves_there = |&ally: &Nation| {
        theatre.zip(now.leader(ally)).is_none_or(|(theatre, leader)| now.alliance_holds_on(theatre, nation, leader))
    };
    let nations: Nations = commanded(now, nation, chit).iter().filter(serves_there).collect();
    let stage = if chit == Chit::Naval { Stage::CounterAir } else { Stage::Movement };
    let mut impulse = Impulse { stage, centre, theatre, nations, ..Impulse::new(nation, chit) };
    let ready =
        now.fielded().filter(|&(_, unit, hex)| !unit.spent && nations.contains(unit.nation) && impulse.reaches(hex));
    let active = ready.filter(|_| !matches!(chit, Chit::AirEffort | Chit::Naval)).map(|(id, unit, hex)| Activation {
        unit: id,
        points: now.allowance(unit.face(), hex),
        mired: unit.arm() == Arm::Armour && now.weather_in(hex) == Weather::Mud,
        moved: false,
        attacked: false,
    });
    impulse.active = active.collect();
    impulse
}

/// 4.14, 4.23, 5.59
fn commanded(now: &Situation, nation: Nation, chit: Chit) -> Nations {
    let obeys = |&ally: &Nation| match now.leader(ally) {
        // 28.12
        _ if ally == Nation::WestGermany => nation == Nation::UnitedStates,
        _ if !nation.is_major() => !ally.is_major(),
        Some(leader) if chit.is_offensive() || chit == Chit::Naval => {
            // 5.26
            let is_across_the_axis =
                matches!(chit, Chit::Hq(_)) && (nation == Nation::Japan) != (leader == Nation::Japan);
            Situation::cooperate(nation, leader) && !is_across_the_axis
        }
        leader => leader == Some(nation),
    };
    now.friends(nation).iter().filter(obeys).collect()
}

/// Each hex where an Attrition chit would activate ground units, with their number.
pub fn centres(now: &Situation, nation: Nation) -> Vec<(Hex, usize)> {
    centres_by_unit(now, nation).sorted_unstable().dedup_with_count().map(|(units, hex)| (hex, units)).collect()
}

/// The same hexes, each once for every unit that it reaches.
pub fn centres_by_unit(now: &Situation, nation: Nation) -> impl Iterator<Item = Hex> {
    let (friends, radius) = (now.friends(nation), Chit::Attrition.radius().unwrap_or(0));
    let near = ready_for_attrition(now, nation).flat_map(move |hex| now.map.grid.within(hex, radius));
    near.filter(move |&hex| may_hold_chit(now, friends, hex))
}

/// Where the units stand that an Attrition chit could activate.
pub fn ready_for_attrition(now: &Situation, nation: Nation) -> impl Iterator<Item = Hex> {
    let nations = commanded(now, nation, Chit::Attrition);
    let ready = now.fielded().filter(move |(_, unit, _)| !unit.spent && nations.contains(unit.nation));
    ready.map(|(.., hex)| hex).filter(|&hex| !now.map.is_depot(hex))
}

fn may_hold_chit(now: &Situation, friends: Nations, hex: Hex) -> bool {
    let is_a_foothold = || now.map.is_australian_box(hex) && now.troops(hex).meets(friends);
    (now.is_held_by(friends, hex) || is_a_foothold())
        && now.in_play(hex)
        && !now.map.is_depot(hex)
        && now.active().covers(hex)
}

/// 4.33
pub fn centre_on(now: &Situation, nation: Nation, hex: Hex) -> Result<Event, Refusal> {
    ensure!(
        may_hold_chit(now, now.friends(nation), hex),
        "4.33",
        "The Attrition chit goes in a friendly land hex of its map"
    );
    Ok(Event::Activated(activate(now, nation, Chit::Attrition, Some(hex))))
}

pub fn decide_centre(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Centre(hex) => centre_on(now, now.active().nation, hex).map(Outcome::of),
        Action::Done => Ok(stages::end(now)),
        _ => Err(out_of_place("4.33")),
    }
}

/// 5.59: a minor without a stockpile takes its impulse free.
pub fn minor_impulse_cost(now: &Situation, minor: Nation) -> i32 {
    if now.paymaster(minor) == minor { Chit::Attrition.cost() } else { 0 }
}

pub fn may_take_minor_impulse(now: &Situation, minor: Nation) -> bool {
    let has_air = now.air.iter().any(|squadron| squadron.nation() == minor && squadron.post.is_ready());
    !now.enemies(minor).is_empty()
        && funds(now, minor) >= minor_impulse_cost(now, minor)
        && (has_air || now.fielded().any(|(_, unit, _)| unit.nation == minor && !unit.spent))
        && centres_by_unit(now, minor).next().is_some()
}

pub fn decide_minor_impulse(now: &Situation, minor: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let finished = Outcome::of(Event::Finished(minor));
    match *action {
        Action::Centre(hex) => {
            let paid = spend(now, minor, minor_impulse_cost(now, minor), Cause::Attrition)?;
            Ok(finished.and(centre_on(now, minor, hex)?).and_all(paid))
        }
        Action::Done => Ok(finished),
        _ => Err(out_of_place("5.59")),
    }
}
