//! A battle, from its first shot to its result.

use itertools::Itertools;

use super::{
    capture,
    dice::{self, Advances, Muster, Reach, Shot},
    losses::{Hits, Toll},
    retreat,
};
use crate::{
    Advance, Battle, Berth, Cause, Duty, Event, Group, Kind, Note, Outcome, Passenger, Power, Purpose, Role, Roll,
    Routine, Situation, Space, Step, Throw, Unit, movement::decks, situation::Sketch, unit::headcount,
};

/// What is settled as a round opens, for each role.
#[derive(Clone, Debug)]
pub struct Opening {
    /// Its submarines have had their surprise strike.
    has_struck: [bool; 2],
    is_pressed: [bool; 2],
    bombardment: Vec<Shot>,
}

/// The dice of one role, whose hits the other takes.
#[derive(Clone, Debug)]
pub struct Volley {
    role: Role,
    /// It is named beforehand, because its units may be gone by the time that they fire.
    power: Power,
    purpose: Purpose,
    shots: Vec<Shot>,
}

pub fn open(now: &Situation, at: Space, bombardment: Vec<Shot>) -> Outcome {
    let mut sketch = Sketch::new(now);
    sketch.add([Event::Battle(Some(Battle::at(at)))]);
    sketch.add((at.is_sea() && now.is_hostile_zone(now.power, at)).then_some(Event::note(Note::Contested(at))));
    sketch.apply(|now| decks::launch(now, at, |power| now.at_war(now.power, power)));
    let flak = flak(now, at, &now.force_in(at, Role::Attacker));
    let flak = throw(&sketch.now(), Role::Defender, Purpose::Flak, vec![flak]);
    sketch.finish().then_all(flak).then(Routine::Round(bombardment).into())
}

/// Whether AAA can fire at it.
pub fn is_airborne(unit: Unit) -> bool {
    unit.kind.is_air() || unit.duty == Duty::Dropped
}

pub fn flak(now: &Situation, at: Space, attackers: &[Group]) -> Shot {
    let guns = now.force_in(at, Role::Defender).into_iter().filter(|group| group.kind() == Kind::Aaa).collect_vec();
    let has_radar = guns.iter().any(|group| now.knows(group.1.power, Advance::Radar));
    dice::flak(headcount(guns), headcount(attackers.iter().copied().filter(|it| is_airborne(it.1))), has_radar)
}

pub fn throw(now: &Situation, role: Role, purpose: Purpose, mut shots: Vec<Shot>) -> Option<Step> {
    shots.retain(|shot| shot.count > 0);
    let count = shots.iter().map(|shot| shot.dice()).sum();
    (count > 0).then(|| Roll::Volley(Volley { role, power: now.commander(role), purpose, shots }).dice(count))
}

/// The dice of a side that could find a target.
pub fn shots(now: &Situation, role: Role, is_pressed: bool) -> Vec<Shot> {
    let [own, enemy] = [role, role.other()].map(|role| Muster::of(&now.force(role)));
    let mut shots = dice::volley(now.profiles, &own, role, Advances::of(now, now.power), is_pressed);
    shots.retain(|shot| enemy.has(|kind| shot.can_hit(kind)));
    shots
}

/// The units of a side that are lost without a die: AAA that stands alone, and transports with no guard and no way out.
fn defenceless(now: &Situation, role: Role) -> Vec<Group> {
    let threats = shots(now, role.other(), false);
    let exposed =
        now.force(role).into_iter().filter(|it| threats.iter().any(|shot| shot.can_hit(it.kind()))).collect_vec();
    let is_helpless = exposed.iter().all(|it| matches!(it.kind(), Kind::Transport | Kind::Aaa));
    let can_run = || role == Role::Attacker && !retreat::options(now).is_empty();
    if is_helpless && shots(now, role, false).is_empty() && !can_run() { exposed } else { Vec::new() }
}

/// Whether no more dice would be thrown.
pub fn is_decided(now: &Situation) -> bool {
    Role::BOTH.iter().any(|&role| now.force(role).is_empty()) || !defenceless(now, Role::Defender).is_empty()
}

pub fn round(now: &Situation, bombardment: Vec<Shot>) -> Outcome {
    let battle = now.battle();
    if let Some(lost) =
        Role::BOTH.into_iter().rev().find_map(|it| Event::removing(battle.at, defenceless(now, it), Cause::Battle))
    {
        return Outcome::of(lost).then(Routine::Round(Vec::new()).into());
    }
    if Role::BOTH.iter().all(|&role| shots(now, role, false).is_empty()) {
        return close(now);
    }
    let foes = Role::BOTH.map(|role| Muster::of(&now.force(role.other())));
    let has_struck = foes.map(|foe| foe.count(Kind::Destroyer) == 0);
    let opening = Opening { has_struck, is_pressed: foes.map(|foe| foe.is_combined()), bombardment };
    let dives =
        Role::BOTH.map(Routine::OfferToSubmerge).into_iter().chain([Routine::Strike]).filter(|_| battle.at.is_sea());
    Outcome::of(Event::Battle(Some(Battle { round: battle.round.saturating_add(1), ..battle })))
        .then_all(dives.chain([Routine::Fire(opening), Routine::Press]).map(Step::from))
}

/// Both sides' dice are counted before either throws, so that casualties fire back.
pub fn fire(now: &Situation, Opening { has_struck, is_pressed, bombardment }: Opening) -> Outcome {
    let [attack, defence] = Role::BOTH.map(|role| {
        let mut shots = shots(now, role, is_pressed[role as usize]);
        shots.retain(|shot| shot.kind != Kind::Submarine || !has_struck[role as usize]);
        shots
    });
    let attack = throw(now, Role::Attacker, Purpose::Attack, [bombardment, attack].concat());
    Outcome::default().then_all(attack).then_all(throw(now, Role::Defender, Purpose::Defence, defence))
}

pub fn volley_rolled(now: &Situation, Volley { role, power, purpose, shots }: Volley, faces: &[u8]) -> Outcome {
    let (mut faces, mut hits, mut throws) = (faces.iter().copied(), Hits::default(), Vec::<Throw>::new());
    let (at, mut gunfire) = (now.battle().at, Vec::new());
    for shot in shots {
        let thrown = faces.by_ref().take(shot.dice() as usize).collect_vec();
        let counted = thrown.chunks(1 + usize::from(shot.is_heavy)).filter_map(|dice| dice.iter().min().copied());
        let throw = Throw { faces: counted.collect(), scores_on: Some(shot.value) };
        *match shot.reach {
            Reach::Any => &mut hits.any,
            Reach::NoAircraft => &mut hits.no_aircraft,
            Reach::NoSubmarines => &mut hits.no_submarines,
        } += throw.scoring().count() as u32;
        let throws = if shot.kind.is_ship() && at.is_land() { &mut gunfire } else { &mut throws };
        match throws.iter_mut().find(|other| other.scores_on == throw.scores_on) {
            Some(other) => other.faces.extend(throw.faces),
            None => throws.push(throw),
        }
    }
    let rolled =
        [(Purpose::Bombardment, gunfire), (purpose, throws)].into_iter().filter(|(_, throws)| !throws.is_empty());
    let toll = Toll { role: role.other(), hits, is_flak: purpose == Purpose::Flak };
    Outcome::all(rolled.map(|(purpose, throws)| Event::Rolled { power, at: Some(at), purpose, throws }))
        .then(Routine::TakeLosses(toll).into())
}

/// A transport whose landing is off keeps its troops.
pub fn called_off(ship: Unit) -> Unit {
    let stay = |it: Passenger| if it.berth == Berth::Landing { Passenger { berth: Berth::Boarded, ..it } } else { it };
    Unit { cargo: ship.cargo.iter().map(stay).collect(), ..ship.on(Duty::Retreated) }
}

pub fn close(now: &Situation) -> Outcome {
    let (at, mut sketch) = (now.battle().at, Sketch::new(now));
    let [attackers, defenders] = Role::BOTH.map(|role| now.force(role));
    let is_held = defenders.iter().any(|it| it.kind() != Kind::Transport);
    let after = |unit: Unit| match (unit.duty, unit.power == now.power) {
        (Duty::Landing(_), _) if is_held => called_off(unit),
        (Duty::Submerged, false) => unit.on(Duty::Idle),
        (Duty::Landing(_) | Duty::Raid | Duty::Retreated, _) | (_, false) => unit,
        _ if unit.kind.is_air() => unit.on(Duty::Fought),
        _ => unit.spent().on(Duty::Fought),
    };
    sketch.add(Event::moving(&[at], now.groups(at), after));
    if defenders.is_empty() && attackers.iter().any(|group| group.kind().is_land()) && !now.is_friendly(now.power, at) {
        sketch.apply(|now| capture::take(now, at));
        sketch.then(Routine::Judge.into());
    }
    sketch.add([Event::note(Note::Fought(at)), Event::Battle(None)]);
    sketch.finish()
}
