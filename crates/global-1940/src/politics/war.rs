//! Declarations of war.

use engine::{Refusal, ensure};

use crate::{
    Cause, Event, Facility, Fact, Note, Outcome, Phase,
    Power::{self, *},
    Situation, Space,
    places::{CONTINENTAL_US, LONDON, NORTH_AMERICA},
};

pub fn targets<'a>(now: &'a Situation) -> impl Iterator<Item = Power> + 'a {
    now.power.opposing_side().powers().filter(|&on| check(now, on).is_ok())
}

pub fn check(now: &Situation, on: Power) -> Result<(), Refusal> {
    let by = now.power;
    ensure!(on.is_player() && !by.sides_with(on), "war", "War is declared on a power of the other side");
    ensure!(!now.at_war(by, on), "war", "{by} and {on} are at war already");
    if now.phase == Phase::Income {
        ensure!(by == Usa && now.round == 3 && !now.house_rules(), "war", "War is declared before the combat move");
        return Ok(());
    }
    ensure!(!now.noted(Note::Moved), "war", "War is declared before the first combat move");
    match by {
        Ussr if on != Japan => {
            let is_roused = now.recalls(Fact::Fell(LONDON)) || now.at_war(Ussr, Germany) || now.at_war(Ussr, Italy);
            ensure!(
                now.round >= 4 || is_roused,
                "Soviet entry",
                "The USSR waits for round 4, unless London falls first"
            );
        }
        Usa => {
            let (round, has_lost) = if now.house_rules() { (3, false) } else { (4, has_lost_ground(now)) };
            let is_roused = now.recalls(Fact::Assailed(Usa)) || now.recalls(Fact::JapaneseAggression) || has_lost;
            let is_free = now.round >= round || is_roused || now.has_a_war(Usa);
            ensure!(is_free, "US entry", "Unless it is provoked, the USA stays out until its third turn");
        }
        Uk | Anzac if now.house_rules() => {
            ensure!(now.round >= 3, "house: war", "The UK and ANZAC may not start a war before their third turn");
        }
        China => {
            let has_come =
                Space::territories().any(|it| now.is_open_to_china(it) && now.has(it, |unit| unit.power == on));
            ensure!(has_come, "China", "China fights {on} only once its units have come to China");
        }
        _ => {}
    }
    Ok(())
}

fn has_lost_ground(now: &Situation) -> bool {
    NORTH_AMERICA.into_iter().chain([LONDON]).any(|space| now.recalls(Fact::Fell(space)))
}

/// Every war that a declaration starts.
pub fn wars_started(now: &Situation, on: Power) -> Vec<(Power, Power)> {
    let wars = match (now.power, on) {
        (Japan, Uk | Anzac) => vec![(Japan, Uk), (Japan, Anzac)],
        (Uk | Anzac, Japan) => vec![(Uk, Japan), (Anzac, Japan)],
        war => vec![war],
    };
    wars.into_iter().filter(|&(by, on)| !now.at_war(by, on)).collect()
}

pub fn declare(now: &Situation, on: Power) -> Result<Outcome, Refusal> {
    check(now, on)?;
    let (by, mut events) = (now.power, Vec::new());
    for (by, on) in wars_started(now, on) {
        events.extend([Event::War { by, on, holds: true }, Event::note(Note::NewWar(on))]);
    }
    events.extend(by.is_axis().then_some(Event::record(Fact::Assailed(on))));
    events.extend((by == Japan && matches!(on, Uk | Anzac)).then_some(Event::record(Fact::JapaneseAggression)));
    if (by == Usa || on == Usa) && !now.has_a_war(Usa) {
        events.extend(CONTINENTAL_US.into_iter().filter(|&it| now.holds(Usa, it)).flat_map(|it| retool(now, it)));
    }
    Ok(Outcome::all(events))
}

/// America's minor factories become major ones, free and at once.
fn retool(now: &Situation, at: Space) -> Vec<Event> {
    let Some(damage) = now.damage(at, Facility::MinorFactory) else { return Vec::new() };
    let change = |facility, damage| Event::Facility { at, facility, damage, cause: Cause::WarFooting };
    vec![change(Facility::MinorFactory, None), change(Facility::MajorFactory, Some(damage))]
}
