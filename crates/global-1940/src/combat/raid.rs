//! Bombing raids, in both of the house rules' systems and the base game's, and rockets.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{battle::throw, dice::Shot};
use crate::{
    Advance, Battle, Cause, Duty, Event, Facility, Group, Kind, Note, Outcome, Purpose, Question, Role, Roll, Routine,
    Situation, Space, Throw, Unit,
    movement::routes::{Routes, Way},
    situation::Sketch,
    unit::{grouped, headcount},
};

const ROCKET_RANGE: u8 = 4;
const STRATEGIC_BONUS: u32 = 2;

/// The facilities in a territory that an aircraft could bomb.
pub fn targets<'a>(now: &'a Situation, kind: Kind, at: Space) -> impl Iterator<Item = Facility> + 'a {
    now.facilities(at).map(|(facility, _)| facility).filter(move |facility| match kind {
        Kind::Strategic => facility.is_factory() || !now.options.earlier_raids,
        Kind::Tactical => !facility.is_factory() && !now.options.earlier_raids,
        _ => false,
    })
}

/// The territories that a rocket could reach from an air base.
pub fn rocket_range(now: &Situation, from: Space) -> Vec<Space> {
    let has_fired = now.turn.notes.iter().any(|note| matches!(*note, Note::Rocket(base, ..) if base == from));
    let has_base = now.holds(now.power, from) && now.works(from, Facility::AirBase);
    if !now.knows(now.power, Advance::Rockets) || !has_base || has_fired {
        return Vec::new();
    }
    let routes = Routes::search(now.map, [from], ROCKET_RANGE, |_, _| Way::Open);
    let is_target = |&at: &Space| now.facilities(at).next().is_some() && now.check_target(now.power, at).is_ok();
    routes.spaces().filter(is_target).collect()
}

pub fn aim_rocket(now: &Situation, from: Space, at: Space, facility: Facility) -> Result<Outcome, Refusal> {
    let is_in_range = rocket_range(now, from).contains(&at) && now.damage(at, facility).is_some();
    ensure!(
        is_in_range,
        "research",
        "With Rockets, each air base fires once at a facility within {ROCKET_RANGE} spaces"
    );
    Ok(Outcome::of(Event::note(Note::Rocket(from, at, facility))))
}

pub fn rockets<'a>(now: &'a Situation) -> impl Iterator<Item = (Space, Facility)> + 'a {
    now.turn
        .notes
        .iter()
        .filter_map(|note| if let Note::Rocket(_, at, facility) = *note { Some((at, facility)) } else { None })
}

pub fn open(now: &Situation, at: Space) -> Outcome {
    let rockets = rockets(now).filter(|it| it.0 == at).map(|(_, facility)| Roll::Rocket(facility).dice(1));
    let mut sketch = Sketch::new(now);
    sketch.add([Event::Battle(Some(Battle { is_raid: true, ..Battle::at(at) }))]);
    let dogfight = [(Role::Attacker, Duty::Raid), (Role::Defender, Duty::Intercept)].map(|(role, duty)| {
        let shots = now.groups_where(at, |unit| unit.duty == duty).map(|Group(count, unit)| {
            let is_keen = now.options.earlier_raids || now.knows(unit.power, Advance::JetFighters);
            Shot::plain(unit.kind, count.into(), 1 + u8::from(unit.kind == Kind::Fighter && is_keen))
        });
        throw(&sketch.now(), role, Purpose::Dogfight, shots.collect()).filter(|_| now.noted(Note::Intercepted(at)))
    });
    sketch
        .finish()
        .then_all(rockets.chain(dogfight.into_iter().flatten()))
        .then_all([Routine::Bomb.into(), Routine::CloseRaid.into()])
}

pub fn bombers(now: &Situation) -> Vec<Group> {
    now.force(Role::Attacker).into_iter().filter(|group| group.kind() != Kind::Fighter).collect()
}

pub fn approach(now: &Situation) -> Outcome {
    let (at, bombers) = (now.battle().at, bombers(now));
    match () {
        () if bombers.is_empty() => Outcome::default(),
        () if now.options.earlier_raids && now.noted(Note::Intercepted(at)) => {
            Outcome::step(Question::BreakOff.put_to(now.power))
        }
        () if now.options.earlier_raids => press_on(now),
        () if bombers.iter().any(|it| targets(now, it.kind(), at).count() > 1) => {
            Outcome::step(Question::Aim.put_to(now.power))
        }
        () => attack(&best_aim(now)),
    }
}

/// Sends each bomber where most damage is still to be done, with a factory counting double.
pub fn best_aim(now: &Situation) -> Vec<(Facility, Group)> {
    let at = now.battle().at;
    let mut aimed: Vec<(Facility, Unit)> = Vec::new();
    for bomber in bombers(now).into_iter().flat_map(Group::units) {
        let worth = |&facility: &Facility| {
            let sent = aimed.iter().filter(|it| it.0 == facility).count() as i32;
            let left = i32::from(facility.most_damage() - now.damage(at, facility).unwrap_or(0)) - 4 * sent;
            left.min(6) << i32::from(facility.is_factory())
        };
        aimed.extend(targets(now, bomber.kind, at).max_by_key(worth).map(|facility| (facility, bomber)));
    }
    aimed
        .into_iter()
        .sorted()
        .dedup_with_count()
        .map(|(count, (facility, it))| (facility, Group(count as u16, it)))
        .collect()
}

pub fn aim(now: &Situation, shares: &[(Facility, Group)]) -> Result<Outcome, Refusal> {
    let (at, bombers) = (now.battle().at, bombers(now));
    for &(facility, group) in shares {
        ensure!(
            group.0 > 0 && targets(now, group.kind(), at).contains(&facility),
            "raids",
            "A {} cannot bomb that",
            group.kind()
        );
    }
    let is_whole = headcount(shares.iter().map(|it| it.1)) == headcount(bombers.clone());
    let is_whole = is_whole && grouped(shares.iter().flat_map(|it| it.1.units())) == bombers;
    ensure!(is_whole, "raids", "Each bomber needs one target");
    Ok(attack(shares))
}

fn attack(shares: &[(Facility, Group)]) -> Outcome {
    let by_target = shares.iter().sorted_by_key(|it| it.0).chunk_by(|it| it.0);
    let flak = by_target.into_iter().map(|(facility, shares)| {
        let bombers = shares.map(|it| it.1).collect_vec();
        Roll::Flak(facility, bombers.clone()).dice(headcount(bombers))
    });
    Outcome::default().then_all(flak)
}

fn rolled(now: &Situation, role: Role, purpose: Purpose, faces: &[u8], scores_on: Option<u8>) -> Outcome {
    let throws = vec![Throw { faces: faces.into(), scores_on }];
    Outcome::of(Event::Rolled { power: now.commander(role), at: Some(now.battle().at), purpose, throws })
}

fn is_heavy(now: &Situation, bomber: Unit) -> bool {
    bomber.kind == Kind::Strategic && now.knows(now.power, Advance::HeavyBombers)
}

/// A facility fires once at each of its bombers.
pub fn flak_rolled(now: &Situation, facility: Facility, bombers: &[Group], faces: &[u8]) -> Outcome {
    let at = now.battle().at;
    let hits_on = 1 + u8::from(now.holder(at).is_some_and(|holder| now.knows(holder, Advance::Radar)));
    let fates = bombers.iter().flat_map(|group| group.units()).zip(faces);
    let [lost, through] =
        [true, false].map(|is_hit| grouped(fates.clone().filter(|it| (*it.1 <= hits_on) == is_hit).map(|it| it.0)));
    let dice = through.iter().map(|group| group.count() << u32::from(is_heavy(now, group.1))).sum();
    rolled(now, Role::Defender, Purpose::Flak, faces, Some(hits_on))
        .and_all(Event::removing(at, lost, Cause::Battle))
        .then_all((dice > 0).then(|| Roll::Bombs(facility, through).dice(dice)))
}

fn damaged(now: &Situation, facility: Facility, points: u32) -> Option<Event> {
    let at = now.battle().at;
    let damage = (u32::from(now.damage(at, facility)?) + points).min(facility.most_damage().into());
    Some(Event::Facility { at, facility, damage: Some(damage as u8), cause: Cause::Raid })
}

pub fn bombs_rolled(now: &Situation, facility: Facility, bombers: &[Group], faces: &[u8]) -> Outcome {
    let (at, mut dice) = (now.battle().at, faces.iter().copied());
    let loses_bonus = now.house_rules() && now.noted(Note::Intercepted(at));
    let points = bombers.iter().flat_map(|group| group.units()).map(|bomber| {
        let bonus = if bomber.kind == Kind::Strategic && !loses_bonus { STRATEGIC_BONUS } else { 0 };
        bonus + dice.by_ref().take(1 + usize::from(is_heavy(now, bomber))).max().map_or(0, u32::from)
    });
    rolled(now, Role::Attacker, Purpose::Bombing, faces, None).and_all(damaged(now, facility, points.sum()))
}

pub fn rocket_rolled(now: &Situation, facility: Facility, faces: &[u8]) -> Outcome {
    let points = faces.iter().copied().map(u32::from).sum();
    rolled(now, Role::Attacker, Purpose::Rocket, faces, None).and_all(damaged(now, facility, points))
}

/// The earlier system: a gun in the territory fires at every raider, and again at each bomber.
pub fn press_on(now: &Situation) -> Outcome {
    let has_a_gun = now.has_enemy(now.power, now.battle().at, |kind| kind == Kind::Aaa);
    let barrage = vec![
        Shot::plain(Kind::Aaa, headcount(now.force(Role::Attacker)), 1),
        Shot::plain(Kind::Aaa, headcount(bombers(now)), 2),
    ];
    Outcome::default()
        .then_all(throw(now, Role::Defender, Purpose::Flak, barrage).filter(|_| has_a_gun))
        .then(Routine::Blast.into())
}

pub fn blast(now: &Situation) -> Outcome {
    Outcome::step(Roll::Blast.dice(2 * headcount(bombers(now))))
}

/// The earlier system: a sound bomber counts its higher die and a damaged one its lower, and the victim pays at once.
pub fn blast_rolled(now: &Situation, faces: &[u8]) -> Outcome {
    let at = now.battle().at;
    let dice = bombers(now).into_iter().flat_map(Group::units).zip(faces.chunks(2));
    let counted = dice.filter_map(|(bomber, dice)| if bomber.damaged { dice.iter().min() } else { dice.iter().max() });
    let ipcs = counted.copied().map(u32::from).sum::<u32>().min(now.income_of(at));
    let paid = now.economy_of(at).and_then(|victim| now.pay(victim, -i64::from(ipcs), Cause::Raid));
    if faces.is_empty() {
        Outcome::default()
    } else {
        rolled(now, Role::Attacker, Purpose::Bombing, faces, None).and_all(paid)
    }
}

pub fn close(now: &Situation) -> Outcome {
    let at = now.battle().at;
    let mended = Event::moving(&[at], now.force(Role::Attacker), |craft| Unit { damaged: false, ..craft });
    Outcome::all(mended).and(Event::note(Note::Raided(at))).and(Event::Battle(None))
}
