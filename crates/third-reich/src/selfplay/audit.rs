//! What must hold between any two answers, worked out apart from the rules that keep it so.

use geography::{Hex, PerHex};
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Event, Flotilla, Nation, Phase, Place, Position, Post, Ship, Situation, Squadron, Stage, Unit, UnitId,
    air::{bases, factors},
    land::stacking::Stack,
    pacific::Event::ShipsRaised,
    politics::Event::Founded,
};

pub fn check(before: &Position, events: &[Event], now: &Situation, has_sailed: bool) -> Result<(), String> {
    money(before, events, now)?;
    let has_flown = before.air != now.air;
    if has_flown || has_sailed {
        factors_are_conserved(before, events, now)?;
    }
    units(before, events, now)?;
    match events.iter().all(leaves_the_stacks_alone) {
        true if !has_flown && before.phase == now.phase => Ok(()),
        true => aircraft(now),
        false => stacks(now).and_then(|()| aircraft(now)),
    }
}

fn leaves_the_stacks_alone(event: &Event) -> bool {
    use Event::*;
    match event {
        // Only the end of movement forbids a stack that was legal before.
        StageBegan { stage, .. } => !matches!(stage, Stage::CounterAir | Stage::Sailing | Stage::Airdrop),
        Finished(_) | PhaseBegan { .. } | Brps { .. } | ChitsBought { .. } | Spent(_) | Flipped { .. } => true,
        AttackDeclared(_) | BattleBegan(_) | Fired { .. } | AdvanceOffered(_) | Sea(_) | Economy(_) => true,
        TookOff(_) | AirMoved { .. } | Arrived(_) | Recalled(_) | ShipsMoved { .. } => true,
        _ => false,
    }
}

/// An answer that has done nothing but march units and take hexes can have upset only the stack where they stopped.
pub fn check_march(events: &[Event], now: &Situation) -> Option<Result<(), String>> {
    let [Event::Marched { path, .. }, rest @ ..] = events else { return None };
    let end = path.last().filter(|_| rest.iter().all(|event| matches!(event, Event::ControlTaken { .. })))?;
    Some(stack(now, *end))
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Every BRP gained or lost has an event that says so.
fn money(before: &Position, events: &[Event], now: &Situation) -> Result<(), String> {
    for (&nation, power) in now.powers.iter() {
        let opening = before.power(nation).economy.map(|economy| economy.stockpile);
        let expected = events.iter().fold(opening, |balance, event| match *event {
            Event::Brps { nation: payer, change, .. } if payer == nation => balance.map(|balance| balance + change),
            Event::Politics(Founded { nation: new, economy }) if new == nation => economy.map(|it| it.stockpile),
            _ => balance,
        });
        require(power.economy.map(|economy| economy.stockpile) == expected, || {
            format!("the BRPs of {nation} do not add up")
        })?;
    }
    Ok(())
}

/// Factors by nation and type, air and naval.
type Census = [[i32; Ship::VARIANTS.len() + 3]; Nation::VARIANTS.len()];

/// Factors are made, and change hands, only where an event says so.
fn factors_are_conserved(before: &Position, events: &[Event], now: &Situation) -> Result<(), String> {
    let air = |census: &mut Census, nation: Nation, it: Squadron, sign: i32| {
        census[nation as usize][Ship::VARIANTS.len() + it.aircraft() as usize] += sign * i32::from(it.factors);
    };
    let ships = |census: &mut Census, nation: Nation, it: Flotilla, sign: i32| {
        census[nation as usize][it.ship as usize] += sign * i32::from(it.factors);
    };
    let mut census: Census = [[0; _]; _];
    for (position, sign) in [(before, 1), (&**now, -1)] {
        position.air.iter().for_each(|it| air(&mut census, it.nation(), it, sign));
        position.navy.iter().for_each(|it| ships(&mut census, it.nation, it, sign));
    }
    for event in events {
        match *event {
            Event::AirRaised(it) => air(&mut census, it.nation(), it, 1),
            Event::Pacific(ShipsRaised(it)) => ships(&mut census, it.nation, it, 1),
            Event::AirTransferred { squadron: it, to } => {
                air(&mut census, it.nation(), it, -1);
                air(&mut census, to, it, 1);
            }
            Event::ShipsTransferred { flotilla: it, to, .. } => {
                ships(&mut census, it.nation, it, -1);
                ships(&mut census, to, it, 1);
            }
            _ => {}
        }
    }
    match Nation::VARIANTS.iter().zip(census).find(|&(_, balance)| balance != [0; _]) {
        Some((nation, _)) => Err(format!("air or naval factors of {nation} have been made or mislaid")),
        None => Ok(()),
    }
}

fn units(before: &Position, events: &[Event], now: &Situation) -> Result<(), String> {
    let raised = events.iter().filter(|event| matches!(event, Event::UnitRaised(_))).count();
    require(before.units.len() + raised == now.units.len(), || "ground units have been made or mislaid".into())?;
    for (was, is) in before.units.iter().zip(&now.units) {
        require(was.place != Place::Lost || is.place == Place::Lost, || format!("{is} is back, though lost for good"))?;
        require(!is.reduced || is.back.is_some(), || format!("{is} is reduced, but has one side"))?;
    }
    Ok(())
}

fn stacks(now: &Situation) -> Result<(), String> {
    let mut stacks = PerHex::<Stack>::new(now.map.grid);
    for (_, unit, hex) in now.fielded().filter(|&(id, _, hex)| !now.map.is_depot(hex) && is_settled(now, id)) {
        require(is_welcome(now, unit, hex), || trespass(unit, hex))?;
        let stack = stacks.get(hex).with(unit);
        stacks.set(hex, stack);
        height(now, stack, hex)?;
    }
    Ok(())
}

fn stack(now: &Situation, hex: Hex) -> Result<(), String> {
    let settled = now.units_in(hex).filter(|&(id, _)| is_settled(now, id)).map(|(_, unit)| unit).collect_vec();
    settled.iter().try_for_each(|unit| require(is_welcome(now, unit, hex), || trespass(unit, hex)))?;
    height(now, settled.into_iter().collect(), hex)
}

fn height(now: &Situation, stack: Stack, hex: Hex) -> Result<(), String> {
    require(!stack.is_over_limit() || now.map.is_australian_box(hex) || now.active().stage == Stage::Movement, || {
        format!("{hex} is overstacked")
    })
}

/// A unit shares the enemy's hex from its drop or landing to its battle.
fn is_settled(now: &Situation, id: UnitId) -> bool {
    now.impulse.is_none() || !now.unit(id).dropped && now.sailing.landing_of(id).is_none()
}

fn is_welcome(now: &Situation, unit: &Unit, hex: Hex) -> bool {
    let is_held = match now.scenario.whole_war {
        true => !now.is_held_by(now.enemies(unit.nation), hex),
        false => now.is_held_by(now.friends(unit.nation), hex),
    };
    (is_held || now.map.is_australian_box(hex)) && now.in_play(hex) && now.map.site(hex).terrain.is_passable()
}

fn trespass(unit: &Unit, hex: Hex) -> String {
    format!("{} {unit} stands in {hex}, which its side does not hold", unit.nation)
}

fn aircraft(now: &Situation) -> Result<(), String> {
    for squadron in now.air.iter() {
        if let Some(base) = squadron.post.base().filter(|_| now.impulse.is_none()) {
            let ties = now.ties(squadron.nation());
            let is_friendly = now.map.is_depot(base)
                || now.controller(base) == Some(squadron.nation())
                || bases::is_base_of(now, ties.friends | ties.clients | ties.leaving, base);
            require(is_friendly, || format!("{squadron:?} is not at a friendly base"))?;
            require(factors(now.air.based(base)) <= bases::capacity(now, base), || {
                format!("{base} has too many aircraft")
            })?;
        }
        // 19.21: the victor over France redeploys in the End Segment.
        let may_be_aloft = now.impulse.is_some() || matches!(now.phase, Phase::Redeployment | Phase::Repairs);
        require(may_be_aloft || !matches!(squadron.post, Post::Flight(_)), || format!("{squadron:?} has not landed"))?;
    }
    Ok(())
}
