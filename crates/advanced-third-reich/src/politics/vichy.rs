//! The fall of France.

use itertools::Itertools;

use crate::{
    Cause, Counter, Event, Fortress, Group,
    Nation::{self, *},
    Place, Plan, Roll, Service, Stance, State, Status, Trial, UnitId,
    land::occupation,
    politics::{conquest, minors, surrender},
};

/// Each group has one die.
const COLONIES: [&[Nation]; 2] = [&[Morocco, Algeria, Tunisia], &[Syria]];

pub(crate) fn fall_of_france(plan: &mut Plan, by: Nation) {
    plan.emit(Event::Owned { country: France, by });
    // 4.62
    for hex in plan.map.land.iter().filter(|&hex| plan.map.site(hex).fortress == Some(Fortress::Maginot)).collect_vec()
    {
        plan.emit(Event::Ruined { hex, is_ruined: true });
    }
    plan.roll(2, Roll::Colonies);
}

/// A colony goes to Vichy on an even roll, and on an odd one to Free France while an ally still fights.
pub(crate) fn colonies_rolled(plan: &mut Plan, dice: [u8; 2]) {
    let (victor, ally) = (plan.owner(France), [Britain, UnitedStates].into_iter().find(|&it| plan.is_at_war(it)));
    let mut free = Vec::new();
    for (colonies, die) in COLONIES.into_iter().zip(dice) {
        let is_vichys = die % 2 == 0 || ally.is_none();
        plan.tried(Trial::Colony(colonies[colonies.len() / 2]), France, &[die], is_vichys);
        free.extend(colonies.iter().copied().filter(|&colony| !is_vichys && plan.owner(colony) == France));
    }
    let french =
        plan.fielded().filter(|(unit, _)| unit.nation() == France).map(|(unit, hex)| (unit.counter, hex)).collect_vec();
    let fleet: u16 = plan.groups(France.into(), Service::Fleet).map(|it| it.factors).fold(0, u16::saturating_add);
    minors::disarm(plan, France);
    conquest::bequeath(plan, France, |country| match country {
        France => victor,
        Vichy | Corsica => Vichy,
        FreeFrance => FreeFrance,
        _ if COLONIES.concat().contains(&country) && !free.contains(&country) => Vichy,
        _ => ally.unwrap_or(victor),
    });
    surrender::retire(plan, France, Stance::Conquered);
    ally.into_iter().for_each(|ally| plan.emit(Event::Aligned { minor: FreeFrance, status: Status::Ally(ally) }));
    for country in plan.possessions(Vichy).collect_vec() {
        plan.hand_over(plan.map.country(country).clone(), Vichy);
    }
    occupation::evict(plan);

    let country = |hex| plan.map.site(hex).country.unwrap_or(France);
    let (at_home, abroad): (Vec<_>, Vec<_>) = french.into_iter().partition(|&(_, hex)| country(hex) == France);
    let rallied = abroad.into_iter().filter(|&(_, hex)| free.contains(&country(hex))).collect_vec();
    for (counter, hex) in rallied {
        let id = raise(plan, Counter { nation: FreeFrance, ..counter });
        plan.send(id, hex, Cause::Muster);
    }
    // Vichy's army stays off the map while it is neutral, like any other.
    for (counter, _) in at_home.into_iter().sorted().step_by(2) {
        raise(plan, Counter { nation: Vichy, ..counter });
    }
    let factors = fleet.min(Service::Fleet.counter());
    plan.emit(Event::Formed(Group {
        at: Place::Unbuilt,
        nation: Vichy,
        service: Service::Fleet,
        state: State::Ready,
        factors,
    }));
}

fn raise(plan: &mut Plan, counter: Counter) -> UnitId {
    plan.emit(Event::Raised(counter));
    plan.units.last().map_or(UnitId(0), |unit| unit.id)
}
