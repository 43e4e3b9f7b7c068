//! The computer's fleets, and the troops that they carry.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Action, Attack, Camp, Detachment, Hex, Landing, Mark, OffMap, Order, Phase, Place, Sea, Service, Situation, Unit,
    UnitId, Voyage,
    air::{self, bases},
    combat::attack::{self, Battle},
    computer::{
        Staff, aims,
        attacks::{self, Blow},
        survey::Survey,
    },
    land::{bridgehead, stacking},
    sea::{invasion, route, voyage},
    strategic::raiders,
};

/// Whether its fleets could beat whatever the enemy has on a sea.
pub fn commands(survey: &Survey, sea: Sea) -> bool {
    2 * aims::sea_power(survey.now, survey.lines.members, sea)
        >= 3 * aims::sea_power(survey.now, survey.lines.foes, sea)
}

/// Of the supplied ports that are cut off from the war, the one with its largest fleet.
pub(super) fn harbour(survey: &Survey) -> Option<Hex> {
    let now = survey.now;
    let ports = now
        .groups(survey.nations, Service::Fleet)
        .filter_map(|it| it.at.hex())
        .filter(|&hex| survey.is_stranded(hex) && !now.map.site(hex).island);
    let ports = ports.filter(|&hex| {
        survey.is_offensive
            && crate::supply::network(now, now.holder(hex).unwrap_or(crate::Nation::Britain)).contains(hex)
    });
    ports.max_by_key(|&hex| (bases::load(now, Service::Fleet, hex), hex.row()))
}

/// The fleets in a port, and the strongest troops there that are not needed and that they could carry.
fn load(survey: &Survey, port: Hex, each: u32) -> (Vec<Detachment>, Vec<UnitId>) {
    let now = survey.now;
    let ships = now.ready(survey.nations, Service::Fleet).filter(|it| it.from == port.into()).collect_vec();
    let is_able = |unit: &&Unit| {
        survey.nations.contains(unit.nation())
            && unit.strength() >= 2
            && !unit.is(Mark::Shipped)
            && !unit.is(Mark::Attacked)
    };
    let (mut troops, garrison) = (Vec::new(), usize::from(survey.need(port, 0) >= 25));
    for unit in now
        .stack(port)
        .filter(is_able)
        .sorted_by_key(|it| Reverse(it.strength()))
        .take(now.stack(port).count().saturating_sub(garrison))
    {
        if troops.len() < invasion::MOST_UNITS
            && each * (now.strength(&troops) + unit.strength()) <= Detachment::total(&ships)
        {
            troops.push(unit.id);
        }
    }
    (ships, troops)
}

fn ports(survey: &Survey) -> Vec<Hex> {
    let ports = survey.now.ready(survey.nations, Service::Fleet).filter_map(|it| it.from.hex());
    ports.filter(|&hex| survey.is_stranded(hex)).dedup().collect()
}

/// The best landing that the troops now in port could make.
pub fn landing(survey: &Survey) -> Option<Blow> {
    let now = survey.now;
    let beaches = survey
        .lines
        .hostile
        .iter()
        .filter(|&hex| invasion::may_invade(now, hex).is_ok() && survey.distance(hex) <= 8)
        .collect_vec();
    let mut best = None::<(i32, Blow)>;
    for port in ports(survey).into_iter().filter(|_| survey.is_offensive && now.phase != Phase::ExploitationCombat) {
        let (ships, troops) = load(survey, port, voyage::INVASION);
        let is_in_reach = |&&hex: &&Hex| {
            !troops.is_empty()
                && now
                    .map
                    .site(hex)
                    .seas
                    .iter()
                    .any(|&sea| now.map.site(port).seas.contains(&sea) && commands(survey, sea))
        };
        for &target in beaches.iter().filter(is_in_reach).filter(|&&hex| !now.attacked.contains(hex)) {
            let attack = Attack {
                landing: Some(Landing { ships: ships.clone(), troops: troops.clone() }),
                ..Attack::on(target, Vec::new())
            };
            let battle = Battle::new(now, now.lead(now.unit(troops[0]).nation()), attack);
            let blow = match battle.defenders.is_empty() {
                true => Some(Blow { attack: battle.attack, by: battle.by, gain: 30 }),
                false => attacks::supported(survey, battle, &air::in_reach(now, survey.nations, &[target]), true),
            };
            let Some(blow) = blow.filter(|it| now.phase != Phase::Combat || attack::check(now, &it.attack).is_ok())
            else {
                continue;
            };
            let (enemies, friends) =
                (now.fielded().filter(|it| survey.lines.foes.contains(it.0.nation())), now.army(survey.camp));
            let near = |(unit, at): (&Unit, Hex)| unit.strength() as i32 * i32::from(at.distance(target) <= 3);
            let merit = blow.gain + friends.map(near).sum::<i32>()
                - enemies.map(near).sum::<i32>()
                - 2 * survey.distance(target)
                - port.distance(target) as i32
                + 8 * i32::from(now.map.site(target).port);
            if best.as_ref().is_none_or(|it| merit > it.0) {
                best = Some((merit, blow));
            }
        }
    }
    best.map(|it| it.1)
}

/// Carries troops to a foothold, and gathers its fleets in one port.
pub(super) fn voyage(survey: &Survey) -> Option<(Action, &'static str)> {
    let now = survey.now;
    let is_safe = |order: &Voyage| voyage::check(now, order).is_ok_and(|convoy| commands(survey, convoy.sea));
    let footholds =
        survey.lines.held.iter().filter(|&hex| bridgehead::is_landfall(now, hex) && !survey.is_stranded(hex));
    let footholds = footholds.sorted_by_key(|&hex| survey.distance(hex)).take(6).collect_vec();
    let ferry = |port: Hex| {
        let (ships, troops) = load(survey, port, voyage::TRANSPORT);
        let units = troops.iter().map(|&id| *now.unit(id)).collect_vec();
        let ships = Detachment::first(&ships, voyage::TRANSPORT * now.strength(&troops) + 3);
        let has_room = |&&hex: &&Hex| !troops.is_empty() && stacking::check_room(now, &units, hex).is_ok();
        footholds
            .iter()
            .filter(has_room)
            .map(|&to| Voyage { ships: ships.clone(), troops: troops.clone(), to })
            .find(is_safe)
    };
    let transport = ports(survey).into_iter().filter(|_| survey.is_offensive).find_map(ferry);
    let gather = || {
        let to = survey.harbour?;
        let room = bases::room(now, Service::Fleet, to);
        let strays = now
            .ready(survey.nations, Service::Fleet)
            .filter(|it| it.from.hex().is_some_and(|hex| hex != to && now.map.site(hex).seas.len() == 1));
        strays
            .map(|it| Voyage {
                ships: vec![Detachment { factors: it.factors.min(room), ..it }],
                troops: Vec::new(),
                to,
            })
            .find(is_safe)
    };
    (transport.map(|order| (Action::Sail(order), "Carries troops to its foothold.")))
        .or_else(|| gather().map(|order| (Action::Sail(order), "Gathers its fleets for a landing.")))
}

/// The Western Allies keep a fleet in the SW box for each six submarines that their ASW cannot match.
pub(super) fn station<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let (now, sw_box) = (survey.now, Place::from(OffMap::StrategicWarfare));
    let whole = Service::Fleet.counter();
    let wanted = whole * u16::from(now.strategic.axis.sea.saturating_sub(now.strategic.allies.sea) / 6).min(2);
    let there: u16 =
        now.groups(survey.lines.members, Service::Fleet).filter(|it| it.at == sw_box).map(|it| it.factors).sum();
    let fleets = now
        .ready(survey.nations, Service::Fleet)
        .filter(|it| survey.camp == Camp::West && it.factors >= whole)
        .map(|it| Detachment { factors: whole, ..it });
    let orders = fleets.filter_map(|force| match force.from == sw_box {
        true if there > wanted => bases::of(now, force.nation, Service::Fleet)
            .find(|&hex| {
                route::seas(now, hex.into()) == [Sea::Atlantic] && bases::room(now, Service::Fleet, hex) >= whole
            })
            .map(|hex| (force, hex.into())),
        false if there < wanted && aims::sea_power(now, survey.lines.members, Sea::Atlantic) > 27 => {
            Some((force, sw_box))
        }
        _ => None,
    });
    orders.collect_vec().into_iter().any(|(force, to)| staff.give(Order::Base { service: Service::Fleet, force, to }));
}

pub fn raid(now: &Situation) -> Action {
    let squadron = raiders::squadrons(now).filter(|_| raiders::caught_on(now) <= 2).max_by_key(|it| it.factors);
    squadron.map_or(Action::Done, |it| {
        Action::Sortie(Detachment { factors: it.factors.min(Service::Fleet.counter()), ..it })
    })
}
