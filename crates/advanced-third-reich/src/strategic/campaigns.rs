//! The Atlantic, the air war over Germany, and the Murmansk convoy, as a game turn ends (9.5).

use itertools::Itertools;

use crate::{
    Camp, Cause, Entry, Group,
    Nation::{self, *},
    OffMap, Plan, Roll, Routine, Service, Side, Situation, Step, Trial, charts,
    economy::accounts,
    strategic::{self, Campaign},
};

/// Four submarine or SAC factors that get through cost the enemy so many BRPs.
pub const DAMAGE: i32 = 3;
/// Each so many BRPs lost cost a redeployment in the next turn.
pub const DISRUPTION: i32 = 5;
/// So many naval factors in a box count as one ASW factor.
pub const ESCORT: u32 = 3;
pub const DOWNS_BOMBERS_ON: u8 = 2;

pub fn in_box(now: &Situation, camp: Camp, service: Service, off_map: OffMap) -> u32 {
    now.groups(now.members(camp), service).filter(|it| it.at == off_map.into()).map(|it| u32::from(it.factors)).sum()
}

pub(crate) fn open(plan: &mut Plan) {
    plan.strategic.face_down.clone().into_values().for_each(|slot| plan.step(Step::Open(slot)));
    plan.then(Routine::Campaigns);
    plan.then(Routine::Convoys);
}

pub(crate) fn fight(plan: &mut Plan) {
    let [axis, allies] = Side::ALL.map(|side| plan.strategic.stations(side));
    if axis.atlantic > 0 && strategic::is_fought(plan) {
        let fleets = in_box(plan, Camp::West, Service::Fleet, OffMap::StrategicWarfare);
        plan.roll(u32::from(allies.atlantic) + fleets / ESCORT, Roll::SubmarineHunt);
    }
    if allies.air > 0 && strategic::is_fought(plan) {
        plan.roll(
            u32::from(axis.air) + in_box(plan, Camp::Axis, Service::Air, OffMap::StrategicWarfare),
            Roll::AirDefence,
        );
    }
}

/// Each defender's die kills on a low roll. The dice of the defender's own SW factors come first, and a 6 loses one.
/// Returns the attackers that get through.
fn defend(
    plan: &mut Plan,
    (attacker, campaign): (Side, Campaign),
    [attackers, defenders]: [u8; 2],
    dice: &[u8],
    needs: u8,
) -> i32 {
    let kills = dice.iter().filter(|&&die| die <= needs).count().min(attackers.into()) as u8;
    let lost = dice.iter().take(defenders.into()).filter(|&&die| die == 6).count() as u8;
    let (trial, by) = match campaign {
        Campaign::Sea => (Trial::SubmarineHunt { needs }, plan.western_lead().unwrap_or(Britain)),
        Campaign::Air => (Trial::AirDefence { needs }, Germany),
    };
    plan.tried(trial, by, dice, kills);
    strategic::update(plan, |war| {
        for (side, losses) in [(attacker, kills), (attacker.other(), lost)] {
            let stock = war.factors_mut(side, campaign);
            *stock = stock.saturating_sub(losses);
        }
    });
    (attackers - kills).into()
}

pub(crate) fn hunt_rolled(plan: &mut Plan, dice: &[u8]) {
    let (factors, needs) = (
        Side::ALL.map(|side| plan.strategic.stations(side).atlantic),
        charts::in_year(&plan.charts.submarine_hunt, plan.turn.year),
    );
    let through = defend(plan, (Side::Axis, Campaign::Sea), factors, dice, needs);
    sink(plan, through * DAMAGE / 4, Entry::Submarines);
}

pub(crate) fn defence_rolled(plan: &mut Plan, dice: &[u8]) {
    let [interceptors, bombers] = Side::ALL.map(|side| plan.strategic.stations(side).air);
    let through = defend(plan, (Side::Allies, Campaign::Air), [bombers, interceptors], dice, DOWNS_BOMBERS_ON);
    let mut lost = dice.iter().skip(interceptors.into()).filter(|&&die| die == 6).count() as u16;
    for group in plan
        .groups(Germany.into(), Service::Air)
        .copied()
        .filter(|it| it.at == OffMap::StrategicWarfare.into())
        .collect_vec()
    {
        let factors = lost.min(group.factors);
        plan.destroy(Group { factors, ..group }, Cause::Combat);
        lost -= factors;
    }
    damage(plan, Germany, through * DAMAGE / 4, Entry::Bombing);
}

/// Britain bears the losses at sea, and the US half of them once both are at war.
pub(crate) fn sink(plan: &mut Plan, brps: i32, entry: Entry) {
    let Some(first) = plan.western_lead() else { return };
    let american = if first == Britain && plan.is_at_war(UnitedStates) { brps / 2 } else { 0 };
    damage(plan, first, brps - american, entry);
    damage(plan, UnitedStates, american, entry);
}

fn damage(plan: &mut Plan, power: Nation, brps: i32, entry: Entry) {
    accounts::book(plan, power, -brps, entry);
    plan.restate(power, |power| power.disruption = power.disruption.saturating_add((brps / DISRUPTION) as u16));
}

/// What threatens the convoy beyond what its escorts cancel.
pub fn murmansk_threat(now: &Situation) -> u32 {
    let [submarines, asw] = Side::ALL.map(|side| u32::from(now.strategic.stations(side).murmansk));
    let fleets = |camp| in_box(now, camp, Service::Fleet, OffMap::Murmansk) / ESCORT;
    (submarines + in_box(now, Camp::Axis, Service::Air, OffMap::Murmansk) + fleets(Camp::Axis))
        .saturating_sub(asw + fleets(Camp::West))
}

pub(crate) fn convoy(plan: &mut Plan) {
    plan.roll(if plan.strategic.murmansk > 0 { murmansk_threat(plan) } else { 0 }, Roll::Murmansk);
}

/// Each die sinks as many BRPs as it shows.
pub(crate) fn convoy_rolled(plan: &mut Plan, dice: &[u8]) {
    let cargo = i32::from(plan.strategic.murmansk);
    let sunk = dice.iter().map(|&die| i32::from(die)).sum::<i32>().min(cargo);
    if !dice.is_empty() {
        plan.tried(Trial::Murmansk, Germany, dice, sunk);
    }
    accounts::book(plan, Russia, (cargo - sunk) * i32::from(plan.is_at_war(Russia)), Entry::Grant);
    strategic::update(plan, |war| (war.murmansk, war.face_down, war.stations) = Default::default());
}
