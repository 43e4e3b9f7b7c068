//! The Supply Segment's repairs and voluntary removals (3.82, 15.3, 15.8).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    Action as Order,
    building::{awaits_the_war, is_irreparable, is_irreplaceable},
    spend,
};
use crate::{
    Action, Arm, Cause, Event, Nation, Origin, Outcome, Place, Post, Situation, Squadron, UnitId,
    air::bases,
    markers::empire,
    out_of_place,
    pacific::china,
    politics::caretaker,
    supply::{self, Grade, Supply},
    variants::manpower,
};

pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    now.fielded().any(|(_, unit, _)| now.paymaster(unit.nation) == nation)
        || now.air.iter().any(|squadron| squadron.post.base().is_some() && now.paymaster(squadron.nation()) == nation)
        || now.airbases.values().chain(now.beachheads.values()).any(|&owner| owner == nation)
}

/// What one nation's repairs cost, from the cheapest source in reach.
pub struct Workshop<'a> {
    cheap: Supply<'a>,
    dear: Supply<'a>,
}

impl<'a> Workshop<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self { cheap: Supply::graded(now, nation, Grade::Repair), dear: Supply::graded(now, nation, Grade::DearRepair) }
    }

    /// 15.31, 15.32
    pub fn cost(&self, now: &Situation, id: UnitId) -> Result<i32, Refusal> {
        let (unit, hex) = (now.unit(id), now.hex_of(id));
        ensure!(unit.reduced, "15.3", "That unit is at full strength");
        manpower::check_repair(now, unit.nation)?;
        ensure!(!china::needs_training(unit), "25.6", "Only American training brings this army to full strength");
        ensure!(!awaits_the_war(now, unit), "15.42", "India sends no replacements until Britain and Japan are at war");
        ensure!(!is_irreparable(unit), "26.5", "Finland cannot bring this unit back to full strength");
        let is_italian = matches!(unit.origin, Some(Origin::Salo | Origin::CoBelligerent));
        ensure!(is_italian || !is_irreplaceable(now, unit), "15.42", "No replacements reach this unit");
        ensure!(self.dear.traces_from(hex), "15.32", "That unit cannot trace supply to a source that repairs");
        let missing = i32::from(unit.front.strength - unit.face().strength);
        let by_arm = if matches!(unit.arm(), Arm::Armour | Arm::Para | Arm::Marine) { 2 } else { 1 };
        Ok(missing * by_arm * if self.cheap.traces_from(hex) { 1 } else { 2 })
    }
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let cause = Cause::Disbanding;
    Ok(Outcome::of(match *action {
        Action::Done => Event::Finished(nation),
        Action::Repair(unit) => {
            let owner = own_unit(now, nation, unit)?;
            let paid = spend(now, nation, Workshop::new(now, owner).cost(now, unit)?, Cause::Repair)?;
            return Ok(Outcome::of(Event::Flipped { unit, reduced: false, cause: Cause::Repair }).and_all(paid));
        }
        Action::Reduce(unit) => {
            check_supplied(now, nation, unit)?;
            ensure!(now.unit(unit).can_be_reduced(), "15.8", "That unit has no weaker side");
            Event::Flipped { unit, reduced: true, cause }
        }
        Action::Eliminate(unit) => {
            empire::check_free_to_disband(now, unit)?;
            let own_fortress = matches!(now.unit(unit).place, Place::Fortress(_)) && now.unit(unit).nation == nation;
            if !own_fortress {
                check_supplied(now, nation, unit)?;
            }
            supply::eliminate(now, unit, true, cause)
        }
        Action::LoseAir(squadron) => {
            check_disband_air(now, nation, squadron)?;
            Event::AirMoved { squadron, to: Post::Pool, cause }
        }
        Action::RemoveAirbase(hex) => {
            check_remove_airbase(now, nation, hex)?;
            Event::AirbaseRemoved(hex)
        }
        Action::Economy(Order::RemoveBeachhead(hex)) => {
            ensure!(now.beachheads.get(&hex) == Some(&nation), "15.8", "{nation} has no beachhead there");
            let is_needed = now.map.site(hex).port.is_none() && now.navy.iter().any(|it| it.berth.hex() == Some(hex));
            ensure!(!is_needed, "6.21", "The ships there still need that beachhead");
            Event::BeachheadRemoved(hex)
        }
        _ => return Err(out_of_place("3.82")),
    }))
}

fn own_unit(now: &Situation, nation: Nation, unit: UnitId) -> Result<Nation, Refusal> {
    let unit = now.unit(unit);
    ensure!(
        unit.hex().is_some() && now.paymaster(unit.nation) == nation,
        "15.71",
        "{nation} has no such unit on the map"
    );
    Ok(unit.nation)
}

fn check_supplied(now: &Situation, nation: Nation, unit: UnitId) -> Result<(), Refusal> {
    let owner = own_unit(now, nation, unit)?;
    caretaker::check_disbanding(now, owner)?;
    let supplied = Supply::of(now, owner).feeds_unit(now, unit);
    ensure!(supplied, "15.8", "A unit out of supply cannot be reduced or removed by choice");
    Ok(())
}

fn check_disband_air(now: &Situation, nation: Nation, squadron: Squadron) -> Result<(), Refusal> {
    let exists = now.air.holds(squadron);
    let base = squadron.post.base().filter(|_| exists && now.paymaster(squadron.nation()) == nation);
    let base = base.ok_or_else(|| Refusal::new("15.8", format!("{nation} has no such aircraft on the map")))?;
    caretaker::check_disbanding(now, squadron.nation())?;
    ensure!(
        Supply::of(now, squadron.nation()).feeds(now, base),
        "15.8",
        "Aircraft out of supply cannot be removed by choice"
    );
    Ok(())
}

fn check_remove_airbase(now: &Situation, nation: Nation, hex: Hex) -> Result<(), Refusal> {
    ensure!(now.airbases.get(&hex) == Some(&nation), "11.12", "{nation} has no airbase marker there");
    ensure!(bases::room(now, hex) >= bases::FACTORS_PER_BASE, "11.1", "The aircraft there still need that airbase");
    Ok(())
}
