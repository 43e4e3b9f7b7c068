//! What must hold between any two answers, worked out apart from the rules that keep it so.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    Event, Phase, Place, Position, Post, Situation, Stage, Wing,
    air::{bases, factors},
    land::stacking,
};

pub fn check(before: &Position, events: &[Event], now: &Situation) -> Result<(), String> {
    money(before, events, now)?;
    pieces(before, now)?;
    stacks(now)?;
    aircraft(now)
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Every BRP gained or lost has an event that says so.
fn money(before: &Position, events: &[Event], now: &Situation) -> Result<(), String> {
    for (&nation, power) in &now.powers {
        let changes = events.iter().map(|event| match event {
            Event::Brps { nation: payer, change, .. } if *payer == nation => *change,
            _ => 0,
        });
        let expected = before.power(nation).economy.map(|economy| economy.stockpile + changes.sum::<i32>());
        require(power.economy.map(|economy| economy.stockpile) == expected, || {
            format!("the BRPs of {nation} do not add up")
        })?;
    }
    Ok(())
}

fn pieces(before: &Position, now: &Situation) -> Result<(), String> {
    let census = |position: &Position| {
        let mut wings: BTreeMap<Wing, u32> = BTreeMap::new();
        position
            .air
            .iter()
            .for_each(|squadron| *wings.entry(squadron.wing).or_default() += u32::from(squadron.factors));
        wings
    };
    require(census(before) == census(now), || "air factors have been made or mislaid".into())?;
    for (was, is) in before.units.iter().zip_eq(&now.units) {
        require(was.place != Place::Lost || is.place == Place::Lost, || format!("{is} is back, though lost for good"))?;
        require(!is.reduced || is.back.is_some(), || format!("{is} is reduced, but has one side"))?;
    }
    Ok(())
}

fn stacks(now: &Situation) -> Result<(), String> {
    let is_moving = now.active().stage == Stage::Movement;
    for (hex, stack) in &now.fielded().sorted_by_key(|&(.., hex)| hex).chunk_by(|&(.., hex)| hex) {
        // A PARA shares the enemy's hex from its drop to its battle.
        let settled =
            stack.map(|(_, unit, _)| unit).filter(|unit| !unit.dropped || now.impulse.is_none()).collect_vec();
        require(
            is_moving || now.map.is_us_box(hex) || !stacking::is_over_limit(settled.iter().map(|unit| unit.arm())),
            || format!("{hex} is overstacked"),
        )?;
        for unit in settled {
            let at_home = now.in_play(hex)
                && now.map.site(hex).terrain.is_passable()
                && (now.is_held_by(now.friends(unit.nation), hex)
                    || now.scenario.whole_war && !now.is_held_by(now.enemies(unit.nation), hex));
            require(at_home, || format!("{} {unit} stands in {hex}, which its side does not hold", unit.nation))?;
        }
    }
    Ok(())
}

fn aircraft(now: &Situation) -> Result<(), String> {
    for squadron in now.air.iter() {
        if let Some(base) = squadron.post.base().filter(|_| now.impulse.is_none()) {
            let is_friendly = now.map.is_us_box(base)
                || bases::is_base_of(now, now.friends(squadron.nation()) | now.hosts(squadron.nation()), base);
            require(is_friendly, || format!("{squadron:?} is not at a friendly base"))?;
            require(factors(now.air.based(base)) <= bases::capacity(now, base), || {
                format!("{base} has too many aircraft")
            })?;
        }
        let may_be_aloft = now.impulse.is_some() || now.phase == Phase::Redeployment;
        require(may_be_aloft || !matches!(squadron.post, Post::Flight(_)), || format!("{squadron:?} has not landed"))?;
    }
    Ok(())
}
