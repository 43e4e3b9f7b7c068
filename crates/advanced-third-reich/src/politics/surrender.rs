//! The fall of major powers.

use itertools::Itertools;

use crate::{
    Camp, Cause, Event, Fact, Group, HexSet,
    Nation::{self, *},
    Place, Plan, Question, Region, Roll, Routine, Season, Service, Side, Situation, Stance, State, Status, Trial, Turn,
    land::occupation,
    politics::{conquest, minors, tension, vichy},
    sequence, victory,
};

const ITALY_WAVERS: Turn = Turn { year: 1943, season: Season::Spring };
/// With fewer ground and air factors than this, Russia may ask for terms.
pub const RUSSIAN_RESISTANCE: u32 = 50;

/// The enemy that holds a major power's capital. Russia fights on without its own.
pub fn captor(now: &Situation, major: Nation) -> Option<Nation> {
    let holder = now.lead(now.holder(now.map.capital(major).filter(|_| major != Russia)?)?);
    (holder.is_major() && now.are_hostile(now.camp(major), now.camp(holder))).then_some(holder)
}

/// What must all be so for Italy to give up with Rome still its own.
pub fn italian_woes(now: &Situation) -> [(&'static str, bool); 5] {
    let (map, west) = (now.map, now.lines(Camp::West));
    let is_lost = |land: &HexSet| map.cities().filter(|it| land.contains(it.id)).all(|it| west.held.contains(it.id));
    let (sicily, sardinia) = (map.region(Region::Sicily), map.region(Region::Sardinia));
    let is_mainland = |hex| map.country(Italy).contains(hex) && !sicily.contains(hex) && !sardinia.contains(hex);
    [
        ("It is 1943 or later", now.turn >= ITALY_WAVERS),
        ("The Allies have the initiative", now.initiative == Side::Allies),
        (
            "No Axis ground unit is in Africa",
            now.factors_in(now.members(Camp::Axis), map.region(Region::Africa)).0 == 0,
        ),
        (
            "The Allies hold Sicily, or Sardinia and Corsica",
            is_lost(sicily) || is_lost(sardinia) && is_lost(map.country(Corsica)),
        ),
        (
            "Supplied Allied troops are on the mainland",
            now.army(Camp::West).any(|(unit, hex)| is_mainland(hex) && !unit.is(crate::Mark::Unsupplied)),
        ),
    ]
}

/// A power falls if its capital is still lost after its own combat phase.
pub(crate) fn check(plan: &mut Plan) {
    let fate = |major| {
        let gives_up = major == Italy && italian_woes(plan).iter().all(|woe| woe.1);
        let by = captor(plan, major).or(plan.western_lead().filter(|_| gives_up));
        by.filter(|_| plan.is_at_war(major)).map(|by| (major, by))
    };
    let Some((major, by)) = sequence::movers(plan).majors().find_map(fate) else { return };
    match major {
        Germany => {
            // 7.253: Italy surrenders with it.
            for power in [Germany, Italy].into_iter().filter(|&it| plan.is_standing(it)).collect_vec() {
                plan.note(Fact::Fell(power));
                plan.emit(Event::Stood { power, stance: Stance::Conquered });
            }
            plan.emit(Event::Owned { country: Germany, by });
            return victory::end(plan);
        }
        Italy => plan.roll(1, Roll::ItalianFleet),
        France => vichy::fall_of_france(plan, by),
        _ => make_truce(plan, major),
    }
    plan.then(Routine::Surrenders);
}

/// A power leaves the war. Its minor countries and their wars pass to an heir, if it has one.
pub(crate) fn retire(plan: &mut Plan, power: Nation, stance: Stance) {
    plan.note(Fact::Fell(power));
    plan.emit(Event::Stood { power, stance });
    let heir = if power.side() == Side::Axis { Some(Germany) } else { plan.western_lead().filter(|_| power != Russia) };
    for (minor, status) in plan.minors.clone() {
        let status = match status {
            Status::Invaded(it) if it == power => heir.map(Status::Invaded),
            Status::Associated(it) if it == power => heir.map(Status::Associated),
            Status::Ally(it) if it == power => heir.map(Status::Ally),
            _ => continue,
        };
        match status {
            Some(status) => plan.emit(Event::Aligned { minor, status }),
            None => minors::make_peace(plan, minor),
        }
    }
    tension::alarm(plan, power);
}

pub(crate) fn italian_fleet_rolled(plan: &mut Plan, die: u8) {
    let fleet = plan
        .groups(Italy.into(), Service::Fleet)
        .copied()
        .filter(|it| it.at.hex().is_some())
        .max_by_key(|it| it.factors);
    let seized = fleet.map(|it| Group {
        nation: Germany,
        state: State::Ready,
        factors: it.factors.min(u16::from(die) + 2),
        ..it
    });
    plan.tried(Trial::ItalianFleet, Germany, &[die], seized.map_or(0, |it| it.factors));
    let captor = captor(plan, Italy);
    minors::disarm(plan, Italy);
    seized.into_iter().for_each(|group| plan.emit(Event::Formed(group)));
    conquest::bequeath(plan, Italy, |_| Germany);
    retire(plan, Italy, Stance::Conquered);
    captor.into_iter().for_each(|by| plan.emit(Event::Owned { country: Italy, by }));
    occupation::evict(plan);
}

/// Russia's ground and air factors on the map, and the Axis ones inside Russia.
pub fn russian_balance(now: &Situation) -> (u32, u32) {
    let sum = |(ground, air)| ground + air;
    (
        sum(now.factors_in(Russia.into(), &now.map.land)),
        sum(now.factors_in(now.members(Camp::Axis), now.map.country(Russia))),
    )
}

/// Russia asks for terms once only, at the end of its own turn.
pub(crate) fn offer_truce(plan: &mut Plan) {
    let (russian, axis) = russian_balance(plan);
    let is_beaten = russian < RUSSIAN_RESISTANCE && axis > 0 && 2 * axis >= 3 * russian;
    if plan.side == Side::Allies && plan.is_at_war(Russia) && is_beaten && !plan.knows(Fact::TruceOffered) {
        plan.note(Fact::TruceOffered);
        plan.ask(Germany, Question::Truce);
    }
}

/// 7.254: Britain and Russia keep what they hold when they surrender.
pub(crate) fn make_truce(plan: &mut Plan, power: Nation) {
    retire(plan, power, Stance::Surrendered);
    let afloat =
        plan.forces.iter().copied().filter(|it| it.nation == power && matches!(it.at, Place::Box(_))).collect_vec();
    afloat.into_iter().for_each(|group| plan.destroy(group, Cause::Surrender));
    occupation::evict(plan);
}
