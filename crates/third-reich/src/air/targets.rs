//! Where each mission may be sent, range aside.

use engine::{Refusal, ensure};
use geography::Hex;

use super::{bases, bombing, jets, strike};
use crate::{
    Aircraft, Leg, Mission, Nations, Post, Situation, Sortie,
    combat::declaration::{check_restraints, check_weather, holders},
    land::{movement, stacking},
    markers::atomic_bomb,
    politics::limits::Passport,
    redeployment::check_release,
    sailing::{assault, coast},
    sea::ports,
    variants::air_supply,
};

/// A quick test that rules out most hexes, before [`check`] words a refusal for each.
pub fn may_hold_target(now: &Situation, mission: Mission, hex: Hex) -> bool {
    match mission {
        Mission::Redeploy | Mission::Rebase => bases::capacity(now, hex) > 0 && now.in_play(hex),
        Mission::Strafe => bases::capacity(now, hex) > 0 && !now.aircraft(hex).is_empty(),
        Mission::OffensiveSupport | Mission::DefensiveSupport | Mission::Supply => !now.troops(hex).is_empty(),
        Mission::Intercept(quarry) => now.flight(quarry).path.contains(&hex),
        Mission::Strike => ports::kind(now, hex).is_some() && now.navy.in_port(hex).next().is_some(),
        Mission::Bomb => bombing::is_target(now, hex),
        Mission::Cover => coast::is_contested(now, hex),
        Mission::Drop | Mission::AtomicBomb | Mission::CoastDefence | Mission::Escape | Mission::Return => true,
    }
}

pub fn check(now: &Situation, mission: Mission, group: &Sortie, target: Hex) -> Result<(), Refusal> {
    let nations = group.nations(now);
    let all_at_war_with = |others: Nations| nations.iter().all(|nation| now.enemies(nation).meets(others));
    match mission {
        Mission::Redeploy | Mission::Rebase => {
            ensure!(target != group.base(), "11.2", "They are there already");
            ensure!(bases::capacity(now, target) > 0, "11.1", "Aircraft land only at a city, port or airbase marker");
            bases::check_landing(now, &group.air, Some(group.base()), target)?;
            for nation in nations.iter().filter(|_| mission == Mission::Redeploy) {
                check_release(now, nation, group.base(), target)?;
            }
            if let Some(para) = group.para {
                bases::check_welcome(now, now.unit(para).nation, target)?;
                check_para_fits(now, group, target)?;
            }
        }
        Mission::Strafe => {
            ensure!(all_at_war_with(now.aircraft(target)), "11.51", "No enemy aircraft are on the ground there")
        }
        Mission::AtomicBomb => atomic_bomb::check_target(now, group, target)?,
        Mission::Drop => check_drop_zone(now, group, target)?,
        // The attack that it supports is checked with it.
        Mission::OffensiveSupport => ensure!(all_at_war_with(now.troops(target)), "11.3", "No enemy unit is there"),
        Mission::DefensiveSupport => {
            let impulse = now.active();
            let attacked = impulse.attacks.iter().any(|attack| attack.targets.contains(&target));
            ensure!(
                attacked && all_at_war_with(impulse.nations),
                "11.41",
                "Defensive support goes to a hex under attack"
            );
            check_support(now, nations, holders(now, target))?;
        }
        Mission::Intercept(quarry) => {
            let mut flown = now.air.at(Post::Flight(quarry)).peekable();
            let is_too_high = flown.peek().is_some() && flown.all(|it| it.aircraft() == Aircraft::Lsac);
            let can_climb = !is_too_high || nations.iter().all(|nation| jets::reach_lsac(now, nation));
            ensure!(can_climb, "11.82", "Only German and British TAC, and Japanese jets, intercept LSAC");
            let quarry = now.flight(quarry);
            let is_prey = quarry.leg == Leg::Outbound && all_at_war_with(quarry.nation.into());
            ensure!(is_prey && quarry.path.contains(&target), "11.81", "Intercept in a hex on an enemy flight's path");
        }
        Mission::Strike => strike::check_target(now, nations, target)?,
        Mission::Bomb => bombing::check_target(now, nations, target)?,
        Mission::Supply => air_supply::check_target(now, nations, target)?,
        Mission::Cover => {
            let foes = now.fleets().filter(|(_, fleet)| fleet.home == target).map(|(_, fleet)| fleet.nation).collect();
            let is_needed = coast::is_contested(now, target) && all_at_war_with(foes);
            ensure!(is_needed, "10.23", "No enemy ships have come out against a landing there");
            let troops =
                crate::sailing::landing::afloat(now, target).into_iter().map(|(unit, _)| now.unit(unit).nation);
            check_support(now, nations, troops.collect())?;
        }
        Mission::CoastDefence | Mission::Escape | Mission::Return => {}
    }
    if matches!(mission, Mission::Strafe | Mission::Intercept(_)) {
        nations.iter().try_for_each(|nation| Passport::new(now, nation).check_battlefield(target))?;
    }
    let follows_another = now.flights.iter().any(|flight| {
        (flight.mission, flight.base(), flight.target()) == (mission, group.base(), target)
            && flight.fleet.is_none()
            && (flight.leg == Leg::Outbound || mission == Mission::Rebase)
    });
    ensure!(!follows_another, "11.23", "Aircraft from one base to one target fly together: undo, and send them as one");
    Ok(())
}

/// 5.21, 5.25, 5.32: aircraft support only allies that they can work with.
pub fn check_support(now: &Situation, air: Nations, ground: Nations) -> Result<(), Refusal> {
    for (flier, soldier) in air.iter().flat_map(|flier| ground.iter().map(move |soldier| (flier, soldier))) {
        let may = now.friends(flier).contains(soldier) && Situation::cooperate(flier, soldier);
        ensure!(may, "5.32", "Aircraft of {flier} may not support units of {soldier}");
    }
    Ok(())
}

/// 13.12
fn check_drop_zone(now: &Situation, group: &Sortie, target: Hex) -> Result<(), Refusal> {
    let Some(para) = group.para else { return Ok(()) };
    let terrain = now.map.site(target).terrain;
    ensure!(terrain.is_passable() && !terrain.is_rough(), "13.12", "A PARA cannot drop into sea, mountain or swamp");
    ensure!(target != group.base(), "13.11", "The PARA is there already");
    let passport = Passport::new(now, now.unit(para).nation);
    passport.refuse(passport.bar_on_land(target), target)?;
    let strangers = now.troops(target).without(passport.friends | passport.enemies);
    ensure!(strangers.is_empty(), "5.1", "{} is not at war with every nation in that hex", passport.nation);
    if !now.is_held_by(passport.hosts, target) || now.troops(target).meets(passport.enemies) {
        passport.check_battlefield(target)?;
    }
    if now.troops(target).meets(passport.enemies) {
        check_restraints(now, passport.nation, target)?;
    }
    check_weather(now, false, target)?;
    let has_held = assault::is_over(now, target) && !holders(now, target).is_empty();
    ensure!(!has_held, "9.11", "{} has been attacked already, from the sea", now.map.name(target));
    check_para_fits(now, group, target)
}

fn check_para_fits(now: &Situation, group: &Sortie, target: Hex) -> Result<(), Refusal> {
    stacking::check_room(now, group.para.as_slice(), target)?;
    movement::check_arrival(now, group.para.as_slice(), target)
}
