//! Declaring attacks and their air support (9.1, 11.3, 13.13).

use std::fmt;

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Arm, Attack, Chit, Event, Mission,
    Nation::{self, Ussr},
    Nations, Outcome, Routine, Situation, Sortie, UnitId,
    air::{missions::Dispatcher, targets::check_support},
    are_distinct,
    impulse::stages,
    out_of_place,
    pacific::china,
    politics::limits::Passport,
    sailing::assault::{self, intruders},
    variants::east_west,
};

/// 9.12: whether a unit in one hex can get at another. A PARA fights in the hex where it dropped.
pub fn faces(now: &Situation, from: Hex, target: Hex) -> bool {
    from == target || now.map.joined_by_land(from, target)
}

/// The nations in a hex that are not part of the impulse.
pub fn holders(now: &Situation, hex: Hex) -> Nations {
    now.troops(hex).without(now.friends(now.active().nation))
}

/// Every hex that could still be attacked.
pub fn targets(now: &Situation) -> Vec<Hex> {
    open_targets(now).collect()
}

pub fn has_target(now: &Situation) -> bool {
    open_targets(now).next().is_some()
}

fn open_targets(now: &Situation) -> impl Iterator<Item = Hex> {
    let positions =
        now.active().active.iter().filter(|active| !active.attacked).filter_map(|active| now.unit(active.unit).hex());
    let friends = now.friends(now.active().nation);
    let near = positions.flat_map(|hex| now.map.by_land(hex).chain([hex]));
    let held = near.filter(|&hex| !now.troops(hex).without(friends).is_empty()).sorted_unstable().dedup();
    held.filter(|&hex| check(now, &Attack { units: strongest(now, &[hex]), targets: vec![hex] }).is_ok())
}

/// Every unit that could join an attack on these hexes.
pub fn eligible(now: &Situation, targets: &[Hex]) -> Vec<UnitId> {
    let active = now.active().active.iter().map(|active| active.unit);
    let near = active.filter(|&unit| targets.iter().any(|&target| faces(now, now.hex_of(unit), target)));
    near.filter(|&unit| check_unit(now, unit, targets).is_ok()).collect()
}

/// 5.25: the most that can attack together, which is all of them unless Soviet units stand beside others.
pub fn strongest(now: &Situation, targets: &[Hex]) -> Vec<UnitId> {
    let (soviet, others): (Vec<_>, Vec<_>) =
        eligible(now, targets).into_iter().partition(|&it| now.unit(it).nation == Ussr);
    let weight = |units: &Vec<UnitId>| {
        let is_bound = units.iter().any(|&unit| targets.contains(&now.hex_of(unit)));
        (is_bound, units.iter().map(|&unit| now.unit(unit).strength()).sum::<u32>(), units.len())
    };
    std::cmp::max_by_key(others, soviet, weight)
}

/// 10.25, 13.13: an attack that units have yet to make on the hex where they dropped or landed.
pub fn owed(now: &Situation) -> Option<Attack> {
    let has_come = |unit| now.unit(unit).dropped || now.sailing.landing_of(unit).is_some();
    let waiting = now.active().active.iter().filter(|active| !active.attacked && has_come(active.unit));
    let is_opposed = |&hex: &Hex| !holders(now, hex).is_empty() && !now.map.is_australian_box(hex);
    let hex = waiting.map(|active| now.hex_of(active.unit)).find(is_opposed)?;
    Some(Attack { units: intruders(now, hex).collect(), targets: vec![hex] })
}

pub fn check(now: &Situation, attack: &Attack) -> Result<(), Refusal> {
    let (impulse, Attack { units, targets }) = (now.active(), attack);
    let is_first = impulse.attacks.is_empty() && targets.len() == 1;
    ensure!(is_first || impulse.chit != Chit::Attrition, "4.33", "An Attrition impulse attacks one hex only");
    ensure!(!targets.is_empty() && are_distinct(targets), "9.11", "Name each hex under attack once");
    ensure!(are_distinct(units), "9.11", "Name each attacking unit once");
    for &target in targets {
        let place = fmt::from_fn(|f| f.write_str(&now.map.name(target)));
        ensure!(!holders(now, target).is_empty(), "9.12", "There is no enemy unit to attack in {place}");
        let is_new = impulse.attacks.iter().all(|declared| !declared.targets.contains(&target));
        ensure!(is_new, "9.11", "{place} is under attack already: undo that attack to add to it");
        let is_shore = assault::is_at(now, target);
        let all_join = now.map.is_australian_box(target) || intruders(now, target).all(|unit| units.contains(&unit));
        ensure!(all_join || !is_shore, "10.25", "Every unit that has come down in {place} must join the assault");
        ensure!(all_join, "13.13", "The PARA in {place} must join the attack");
        ensure!(!is_shore || targets.len() == 1, "10.25", "An assault from the sea is on one hex alone");
        ensure!(!assault::is_over(now, target), "9.11", "{place} has been attacked already, from the sea");
    }
    units.iter().try_for_each(|&unit| check_unit(now, unit, targets))?;
    let is_segregated = units.iter().map(|&unit| now.unit(unit).nation == Ussr).all_equal();
    ensure!(is_segregated, "5.25", "Soviet units never attack together with another nation's");
    let starts = units.iter().map(|&unit| now.hex_of(unit)).sorted().dedup().collect_vec();
    for &target in targets {
        let is_faced = units.iter().any(|&unit| now.unit(unit).strength() > 0 && faces(now, now.hex_of(unit), target));
        ensure!(is_faced, "9.12", "No attacking unit with any strength is next to {}", now.map.name(target));
    }
    let is_legal_line = starts.len() == 1 || targets.len() == 1 || is_unbroken(&starts) && is_unbroken(targets);
    ensure!(is_legal_line, "9.11", "Several hexes attack several others only as two unbroken lines");
    Ok(())
}

pub fn check_unit(now: &Situation, id: UnitId, targets: &[Hex]) -> Result<(), Refusal> {
    let (impulse, unit, hex) = (now.active(), now.unit(id), now.hex_of(id));
    let activation = impulse.activation(now, id)?;
    ensure!(!activation.attacked, "9.11", "That unit has already joined an attack");
    ensure!(unit.arm() != Arm::Garrison, "13.61", "A garrison never attacks");
    let is_boxed = now.map.is_australian_box(hex);
    let has_landed = is_boxed && now.sailing.landing_of(id).is_some();
    ensure!(!has_landed, "13.81", "A unit that lands in an Australian box attacks only in a later impulse");
    let among_the_enemy = !is_boxed && !holders(now, hex).is_empty();
    let rule = if unit.dropped { "13.13" } else { "10.25" };
    ensure!(!among_the_enemy || targets.contains(&hex), rule, "A unit must attack the hex where it dropped or landed");
    let may_join = among_the_enemy || !now.sailing.assaults_only;
    ensure!(may_join, impulse.chit.rule(), "Only the troops of an assault from the sea attack now");
    let may_exploit = unit.arm() != Arm::Para || among_the_enemy;
    ensure!(!impulse.exploiting || may_exploit, "9.62", "In exploitation a PARA attacks only where it dropped");
    let faced = targets.iter().copied().filter(|&target| faces(now, hex, target)).collect_vec();
    ensure!(!faced.is_empty(), "9.12", "A unit attacks only a hex that it touches by land");
    let passport = Passport::new(now, unit.nation);
    passport.check_springboard(hex)?;
    for target in faced {
        let at_war = holders(now, target).without(now.enemies(unit.nation)).is_empty();
        ensure!(at_war, "5.1", "{} is not at war with every nation in {}", unit.nation, now.map.name(target));
        passport.check_battlefield(target)?;
        check_restraints(now, unit.nation, target)?;
        check_weather(now, activation.mired, target)?;
    }
    Ok(())
}

/// What forbids an attack even on an enemy. It bars a landing or a drop too, since that would owe the attack.
pub fn check_restraints(now: &Situation, nation: Nation, target: Hex) -> Result<(), Refusal> {
    china::check_limited_war(now, nation, target)?;
    east_west::check_attack(now, nation, target)
}

/// 22.43, 22.45: exploitation neither attacks nor enters a hex where the weather bars it.
pub fn check_weather(now: &Situation, mired: bool, hex: Hex) -> Result<(), Refusal> {
    let bar = now.bar_to_exploitation(mired, hex).filter(|_| now.active().exploiting);
    bar.map_or(Ok(()), |rule| Err(Refusal::new(rule, "The weather there allows no exploitation")))
}

fn is_unbroken(line: &[Hex]) -> bool {
    let linked = |&hex: &Hex| line.iter().copied().filter(move |other| other.touches(hex));
    line.first().is_some_and(|&end| pathfinding::directed::bfs::bfs_reach(end, linked).count() == line.len())
}

pub fn declare(now: &Situation, attack: &Attack, support: &[Sortie]) -> Result<Outcome, Refusal> {
    let impulse = now.active();
    check(now, attack)?;
    ensure!(support.len() <= 1 || impulse.chit != Chit::Attrition, "4.33", "Attrition is supported by one air unit");
    for sortie in support {
        ensure!(attack.targets.contains(&sortie.target()), "11.31", "Air support goes to a hex under attack");
        check_support(now, sortie.nations(now), attack.units.iter().map(|&unit| now.unit(unit).nation).collect())?;
    }
    let take_off = Dispatcher::new(now, impulse.nation, Mission::OffensiveSupport).launch(support)?;
    Ok(Outcome::of(Event::AttackDeclared(attack.clone())).with(take_off))
}

pub fn check_finished(now: &Situation) -> Result<(), Refusal> {
    match owed(now) {
        Some(attack) if assault::is_at(now, attack.hex()) => {
            Err(Refusal::new("10.25", format!("The troops that land in {} must attack", now.map.name(attack.hex()))))
        }
        Some(attack) => Err(Refusal::new("13.13", format!("The PARA in {} must attack", now.map.name(attack.hex())))),
        None => Ok(()),
    }
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::LastAttack { attack, support } => {
            now.foresee(declare(now, attack, support)?, check_finished)?;
            Ok(declare(now, attack, support)?.then(Routine::EndStage.into()))
        }
        Action::Attack { attack, support } => declare(now, attack, support),
        Action::Done => check_finished(now).map(|()| stages::end(now)),
        _ => Err(out_of_place("9.2")),
    }
}
