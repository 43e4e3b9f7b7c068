//! Landings on a hostile coast, and the troops that are ferried after them (10).

use geography::Hex;
use itertools::Itertools;

use super::{
    area::Area,
    assault::Defence,
    carriers, islands,
    line::Line,
    staff::Staff,
    survey::Survey,
    trooper::{Punch, best, top},
};
use crate::{
    Arm, Berth, Chit, Flotilla,
    Nation::{self, Britain, UnitedStates},
    Position, Ship, Situation, Stage, Theatre, UnitId,
    markers::{Duty, Task, churchill},
    redeployment::fleets,
    sailing::{
        Action::Sail,
        Errand, Target, Voyage,
        cargo::{self, Shore},
        landing, tonnage,
        voyage::Admiral,
    },
    sea,
};

/// The LC that land two units on any coast (10.21).
const CRAFT_IN_A_PORT: u32 = 4;
/// What a port on the enemy's side of the water is worth, besides its hex.
const FOOTHOLD: f32 = 14.0;

/// Whether a nation builds and gathers what a landing in Europe needs.
pub fn is_in_mind(now: &Situation, nation: Nation) -> bool {
    let has_a_front = if now.map.has(Theatre::Pacific) { now.us_fights_in(Theatre::Europe) } else { now.us_entered() };
    now.scenario.whole_war && matches!(nation, Britain | UnitedStates) && has_a_front && now.fights_a_major(nation)
}

pub fn moored(now: &Situation, port: Hex, ship: Ship) -> u32 {
    tonnage(now.navy.in_port(port).filter(|it| it.ship == ship))
}

/// Only a beach or a port is thought of for a landing.
pub fn is_way_in(now: &Situation, hex: Hex) -> bool {
    (now.map.site(hex).beach || now.map.site(hex).port.is_some()) && landing::is_coast(now, hex)
}

/// The best of these ports for more LC: near the enemy, at home, and not yet full.
pub fn best_quay(now: &Situation, survey: &Survey, ports: impl Iterator<Item = Hex>) -> Option<Hex> {
    let scored = ports.map(|port| {
        let craft = moored(now, port, Ship::Lc);
        let coast = survey.hostile.hexes().map(|hex| hex.distance(port)).min().unwrap_or(0) as f32;
        let room = if craft >= CRAFT_IN_A_PORT { -20.0 } else { craft as f32 };
        (room + 10.0 * f32::from(now.map.is_heartland(Britain, port)) - 0.5 * coast, port)
    });
    best(scored).map(|(_, port)| port)
}

/// Redeploys LC, and SURF to cover them, from the US box to the ports from which the landings will start.
pub fn gather(staff: &mut Staff) {
    let (position, nation) = ((*staff.now()).clone(), staff.nation);
    let then = staff.supposing(&position);
    let is_far = |it: &Flotilla| {
        it.nation == nation
            && it.berth.port().is_some_and(|port| then.map.is_depot(port) && Theatre::of(port) == Theatre::Europe)
    };
    let far = fleets::candidates(&then, nation).filter(|it| is_far(it) && is_in_mind(&then, nation)).collect_vec();
    let Some(survey) = far.first().map(|_| Survey::new(&then, nation, staff.character)) else { return };
    let quays =
        || sea::ports::all(&then).filter(|&port| survey.own.contains(port) && Theatre::of(port) == Theatre::Europe);
    if let Some(&craft) = far.iter().find(|it| it.ship == Ship::Lc) {
        let force = Target::Ships(Flotilla { factors: craft.factors.min(2), ..craft });
        let open = quays().filter(|&to| staff.allows(&sea::Action::Send { force, to }.into())).collect_vec();
        if let Some(to) = best_quay(&then, &survey, open.into_iter()) {
            staff.order(sea::Action::Send { force, to }, "The landings will start from there.");
        }
    }
    // 7.22: the rest stay to bring the army over.
    if let Some(&ships) = far.iter().find(|it| it.ship == Ship::Surf && it.factors >= 27) {
        let force = Target::Ships(Flotilla { factors: 9, ..ships });
        let has = |port, ship| then.navy.in_port(port).any(|it| it.ship == ship);
        let mut bare = quays().filter(|&port| has(port, Ship::Lc) && !has(port, Ship::Surf));
        bare.any(|to| staff.order(sea::Action::Send { force, to }, "The LC there need an escort."));
    }
}

/// What the ships could gain in the impulse that `now` is in, after so many other Naval chits.
pub fn worth_of_a_chit(now: &Situation, survey: &Survey, earlier: usize) -> f32 {
    let [landings, ferries] = choices(now, survey).map(|found| found.into_iter().map(|(gain, _)| gain).collect_vec());
    let nth = |gains: &[f32], index: usize| gains.get(index).copied().unwrap_or(0.0);
    if now.active().theatre.unwrap_or(now.cup_on_sale()) == Theatre::Europe {
        return if earlier == 0 { nth(&landings, 0).max(nth(&ferries, 0)) } else { 0.0 };
    }
    // 4.31, 4.35: a Naval chit allows one landing, and a General Offensive any number.
    let landing = if now.active().chit == Chit::Naval { nth(&landings, earlier) } else { landings.iter().sum() };
    let strike = || at_stage(now, Stage::CounterAir, |now| carriers::best_strike(now, survey)).map_or(0.0, |it| it.0);
    landing + if earlier == 0 { nth(&ferries, 0) + strike() } else { 0.0 }
}

/// Looks at the impulse as it will be in another stage.
fn at_stage<T>(now: &Situation, stage: Stage, look: impl FnOnce(&Situation) -> T) -> T {
    let impulse = now.impulse.clone().map(|impulse| crate::Impulse { stage, ..impulse });
    look(&now.supposing(&Position { impulse, ..(**now).clone() }))
}

/// The best landing from each port, and its best crossing to another, the best of all first.
fn choices(now: &Situation, survey: &Survey) -> [Vec<(f32, Voyage)>; 2] {
    let survey_ports = |now: &Situation| {
        let admiral = Admiral::new(now, None);
        let ports = admiral
            .ships()
            .filter_map(|it| it.berth.port())
            .unique()
            .filter(|&it| !admiral.troops_in(it).is_empty() && !islands::needs_its_garrison(survey, it));
        let voyages = ports.filter_map(|port| match now.active().stage {
            Stage::Landings => landing::is_possible(admiral, now, port).then(|| land_from(now, survey, port))?,
            _ => ferry_from(now, survey, port),
        });
        let mut found: Vec<(f32, Voyage)> = Vec::new();
        for next in top(usize::MAX, voyages.filter(|&(gain, _)| gain > 0.0).map(|it| (it.0, it))) {
            // A second force for the same shore would have to find another.
            let share = if found.iter().any(|(_, it)| it.to.distance(next.1.to) <= 3) { 0.5 } else { 1.0 };
            found.push((share * next.0, next.1));
        }
        found
    };
    [Stage::Landings, Stage::Sailing].map(|stage| at_stage(now, stage, survey_ports))
}

pub fn sail(staff: &mut Staff) {
    let now = staff.now();
    let survey = Survey::new(&now, staff.nation, staff.character);
    let [landings, ferries] = choices(&now, &survey).map(|found| found.into_iter().map(|(_, it)| it).collect_vec());
    let most = if now.theatre_of(landings.first().map_or(Hex::NOWHERE, |it| it.from)) == Theatre::Europe {
        1
    } else {
        usize::MAX
    };
    let busy = landings.iter().take(most).map(|it| it.from).collect_vec();
    let order = match (now.active().stage, landings.into_iter().next(), ferries.into_iter().next()) {
        (Stage::Landings, Some(voyage), _) => {
            Some((format!("{} is a weak spot on the enemy's coast.", now.map.name(voyage.to)), voyage))
        }
        (Stage::Sailing, _, Some(voyage)) if !busy.contains(&voyage.from) => {
            Some((format!("The troops are needed in {}.", now.map.name(voyage.to)), voyage))
        }
        (Stage::Sailing, ..) => {
            islands::muster(&now, &survey, &busy).map(|it| ("The next landings will start from there.".into(), it))
        }
        _ => None,
    };
    drop(survey);
    if !order.is_some_and(|(reason, voyage)| staff.order(Sail(voyage), reason)) {
        staff.close("No other voyage is worth its risk.");
    }
}

/// Those who could sail from a port: INF first, since an assault needs one.
fn passengers(now: &Situation, port: Hex) -> Vec<UnitId> {
    let troops = Admiral::new(now, None).troops_in(port).into_iter();
    let fit =
        troops.filter(|&unit| matches!(now.unit(unit).arm(), Arm::Infantry | Arm::Marine | Arm::Armour | Arm::Hq));
    fit.sorted_by_key(|&unit| (!now.unit(unit).arm().storms_beaches(), u32::MAX - now.unit(unit).strength()))
        .take(3)
        .collect()
}

/// A legal voyage with as many of the port's troops as fit, and what the enemy's ships may cost it.
fn voyage(now: &Situation, from: Hex, to: Hex, errand: Errand) -> Option<(Voyage, f32)> {
    let (admiral, troops) = (Admiral::new(now, None), passengers(now, from));
    let mut ships = admiral.ships_in(from);
    ships.retain(|flotilla| !matches!(flotilla.ship, Ship::Sub | Ship::Train));
    let shore = if errand == Errand::Port { Shore::Port } else { Shore::for_landing(now, to) };
    (1..=troops.len()).rev().find_map(|count| {
        let (mut loads, mut escorts) =
            cargo::stow(now, ships.clone(), (&troops[..count], &[]), shore, Ship::Lc).ok()?;
        if to.is_annexed() && errand != Errand::Port {
            (loads, escorts) = cargo::spread(now, loads, escorts);
        }
        escorts.retain(|it| it.ship != Ship::Lc && errand != Errand::Port);
        let helm = admiral.helm(from, &escorts, &loads);
        let route = helm.route_to(to)?;
        let risk = 0.5 * (helm.danger(&route) as f32 - tonnage(escorts.iter().copied()) as f32).max(0.0);
        let voyage = Voyage { from, escorts, loads, route, to, errand };
        let is_legal =
            admiral.check_company(from, &voyage.escorts, &voyage.loads).and(admiral.check_errand(&helm, &voyage));
        is_legal.ok().map(|()| (voyage, risk))
    })
}

fn aboard(voyage: &Voyage) -> impl Iterator<Item = UnitId> {
    voyage.loads.iter().flat_map(|load| load.units.iter().copied())
}

/// What the line gains if the troops of a voyage arrive.
fn arrival(survey: &Survey, voyage: &Voyage) -> f32 {
    let mut line = Line::new(survey, survey.land);
    let before = line.score();
    for unit in aboard(voyage) {
        line.lift(unit, &[voyage.from]);
        line.put(unit, &[voyage.to]);
    }
    line.score() - before
}

/// To a port beside the enemy, which no SR may enter (7.12).
fn ferry_from(now: &Situation, survey: &Survey, from: Hex) -> Option<(f32, Voyage)> {
    let ports =
        sea::ports::all(now).filter(|&port| survey.own.contains(port) && now.is_beside(survey.aims.enemies, port));
    let higher = ports.map(|port| (survey.pull().height(port, false) - survey.pull().height(from, false), port));
    let voyages =
        top(3, higher.filter(|&(rise, _)| rise > 0.0)).into_iter().filter_map(|to| voyage(now, from, to, Errand::Port));
    best(voyages.map(|(voyage, risk)| (arrival(survey, &voyage) - risk - 1.0, voyage)))
}

fn land_from(now: &Situation, survey: &Survey, from: Hex) -> Option<(f32, Voyage)> {
    let reach = Admiral::new(now, None)
        .helm(from, &now.navy.at(Berth::Ready(from)).filter(|it| it.ship == Ship::Lc).collect_vec(), &[])
        .reach();
    let in_reach = |&hex: &Hex| now.map.seas.zones(hex).meets(reach);
    let coasts = match Theatre::of(from) {
        Theatre::Europe => european_coasts(now, survey, from, in_reach),
        Theatre::Pacific => {
            let force = passengers(now, from).into_iter().take(2).map(|it| survey.trooper(it).might()).sum();
            let bound = now.fleets().filter(|(_, it)| it.is_landing()).map(|(_, it)| it.to).collect_vec();
            let by_land = survey.roads.within(Area::from_iter([from]), survey.land, 5) - survey.fortresses;
            let is_free =
                |hex: &Hex| (survey.hostile - by_land).contains(*hex) && bound.iter().all(|it| it.distance(*hex) > 3);
            let coasts = islands::coasts(survey).filter(in_reach).filter(is_free);
            coasts
                .map(|hex| {
                    (islands::promise(survey, hex, force) * islands::nearness(from, hex) - islands::LEAST_PROMISE, hex)
                })
                .collect()
        }
    };
    let promising = coasts.into_iter().map(|(promise, hex)| {
        (
            promise
                - if hex.is_annexed() { 1.0 } else { 3.0 }
                    * survey.enemies_in(hex).map(|it| it.strength()).sum::<f32>(),
            (promise, hex),
        )
    });
    let voyages = top(if from.is_annexed() { 10 } else { 4 }, promising.filter(|&(_, (promise, _))| promise > 0.0))
        .into_iter()
        .filter_map(|(promise, to)| {
            let (voyage, risk) = voyage(now, from, to, Errand::Landing { joined: false })?;
            let mut punch = Punch::default();
            aboard(&voyage).for_each(|unit| punch.add(survey.trooper(unit)));
            let troops = punch.ground();
            // 10.25
            punch.others += (tonnage(voyage.escorts.iter().copied().filter(|it| it.ship == Ship::Surf)) as f32 / 2.0)
                .min(2.0 * troops);
            punch.air +=
                tonnage(voyage.escorts.iter().copied().filter(|it| it.ship == Ship::Cv && to.is_annexed())) as f32;
            let ashore = Defence::of(survey, to).against(punch, false).0;
            // An island's promise allows for the size of the force already.
            let enough = if to.is_annexed() { 1.0 } else { 6.0 };
            Some((ashore * promise * (troops / enough).min(1.0) - (1.0 - ashore) * 1.5 * troops - risk, voyage))
        });
    best(voyages)
}

/// The coasts across the water from a port, each with what a landing there should win.
fn european_coasts(now: &Situation, survey: &Survey, from: Hex, in_reach: impl Fn(&Hex) -> bool) -> Vec<(f32, Hex)> {
    let home = survey.roads.flood(Area::from_iter([from]), survey.land);

    let mut lands: Vec<(Area, f32)> = Vec::new();
    let mut readiness = |hex| {
        if !lands.iter().any(|(land, _)| land.contains(hex)) {
            let land = survey.roads.flood(Area::from_iter([hex]), survey.ways);
            lands.push((land, readiness(survey, land)));
        }
        lands.iter().find(|(land, _)| land.contains(hex)).map_or((Area::NONE, 0.0), |&found| found)
    };
    let coasts = (survey.hostile - home).hexes().filter(|&hex| is_way_in(now, hex)).filter(in_reach).map(|hex| {
        let (land, readiness) = readiness(hex);
        let promise = if readiness >= 1.0 { promise(survey, land, hex) } else { -FOOTHOLD };
        (promise + if is_ordered(now, hex) { churchill::forfeit(now) as f32 } else { 0.0 }, hex)
    });
    coasts.collect()
}

fn is_ordered(now: &Situation, hex: Hex) -> bool {
    now.markers.duties.iter().any(|(duty, _)| match duty {
        Duty::Churchill(Task::Assault(beach), _) => *beach == hex,
        Duty::Churchill(Task::Invade(land), _) => now.map.site(hex).lies_in(land),
        _ => false,
    })
}

/// The army that could follow a landing, next to the one that would be needed to stay in that land.
fn readiness(survey: &Survey, land: Area) -> f32 {
    let own = survey.now.fielded().filter(|(_, unit, _)| survey.aims.friends.contains(unit.nation));
    let (mut there, mut idle) = (0.0, 0.0);
    for (unit, _, hex) in own {
        let is_idle = survey.distance_to_battle(hex) > 1
            && Theatre::of(hex) == Theatre::Europe
            && matches!(survey.trooper(unit).nation, Britain | UnitedStates);
        *if land.contains(hex) { &mut there } else { &mut idle } +=
            survey.trooper(unit).might() * f32::from(is_idle || land.contains(hex));
    }
    let enemy = survey.foes.iter().filter(|(hex, it)| land.contains(*hex) && survey.aims.enemies.contains(it.nation));
    let enemy: f32 = enemy.map(|(_, it)| it.might()).sum();
    idle / (0.55 * (enemy - there)).max(enemy.min(25.0)).max(8.0)
}

/// What a landing in a hex opens up, less what could be thrown at it.
fn promise(survey: &Survey, land: Area, hex: Hex) -> f32 {
    let prizes = survey.now.map.centres().map(|site| site.id).filter(|&it| (survey.hostile & land).contains(it));
    let near = |prize: Hex| survey.worth.get(prize).min(25.0) * 8_u32.saturating_sub(prize.distance(hex)) as f32 / 8.0;
    let is_near = |&&(at, _): &&(Hex, _)| at != hex && land.contains(at) && at.distance(hex) <= 5;
    let counterblow: f32 = survey.foes.iter().filter(is_near).map(|(_, it)| it.might()).sum();
    // Once the army has ports on that coast, it goes by SR.
    let ports = sea::ports::all(survey.now)
        .filter(|&port| (survey.own & land).contains(port) && port.distance(hex) <= 10)
        .count();
    FOOTHOLD / (1 + ports) as f32 + 0.25 * prizes.map(near).sum::<f32>() - 0.5 * counterblow
}
