//! What must hold of a position from a file, so that no rule can trip over it.

use super::Position;
use crate::{Facility, Kind, Power, Space, Unit, unit::headcount};

/// Far more than any game reaches, and few enough that every battle can be fought and reckoned.
pub const MOST_UNITS_IN_A_SPACE: u32 = 2_000;

impl Position {
    pub fn validate(&self) -> Result<(), String> {
        let check = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
        check((1..=99).contains(&self.round), "round: it must be from 1 to 99")?;
        check(self.power.is_player(), "power: it must be one of the nine that take turns")?;
        let is_war = |&(axis, ally): &(Power, Power)| axis.is_axis() && !ally.is_axis() && ally.is_player();
        check(self.wars.iter().all(is_war), "wars: each names an Axis power, and then an Allied one")?;
        let mut basket = self.turn.basket.iter();
        let is_bought =
            basket.all(|((economy, _), &count)| economy.power() == self.power && (1..=999).contains(&count));
        check(is_bought, "turn: the basket holds 1 to 999 of each item, for the power on the move")?;
        Space::all().try_for_each(|space| self.check(space).map_err(|fault| format!("{space}: {fault}")))
    }

    fn check(&self, space: Space) -> Result<(), String> {
        let contents = &self.spaces[space];
        if space.is_sea()
            && (contents.holder.is_some() || contents.neutral.is_some() || !contents.facilities.is_empty())
        {
            return Err("a sea zone has no holder and no facilities".into());
        }
        if contents.holder == Some(Power::Neutral) || contents.holder.is_some() && contents.neutral.is_some() {
            return Err("a territory is either held by a power or neutral".into());
        }
        if [Facility::MinorFactory, Facility::MajorFactory].iter().all(|it| contents.facilities.contains_key(it)) {
            return Err("a territory has room for one factory".into());
        }
        if let Some((facility, _)) = self.facilities(space).find(|&(facility, damage)| damage > facility.most_damage())
        {
            return Err(format!("a {facility} takes at most {} damage", facility.most_damage()));
        }
        if headcount(self.groups(space)) > MOST_UNITS_IN_A_SPACE {
            return Err(format!("a space holds at most {MOST_UNITS_IN_A_SPACE} units"));
        }
        self.groups(space).try_for_each(|group| check_unit(space, group.1).map_err(|fault| format!("{group} {fault}")))
    }
}

fn check_unit(space: Space, unit: Unit) -> Result<(), &'static str> {
    let mut empty = Unit { cargo: [].into_iter().collect(), ..unit };
    let holds_its_cargo = unit.cargo.iter().all(|passenger| {
        let fits = empty.has_room_for(passenger.kind) || unit.kind == Kind::Carrier && passenger.kind.fits_a_deck();
        empty.cargo = empty.cargo.with(passenger);
        fits && passenger.power.is_player() && passenger.power.sides_with(unit.power)
    });
    match () {
        () if unit.kind.is_ship() && space.is_land() => Err("cannot be on land"),
        () if unit.kind.is_land() && space.is_sea() => Err("must be the cargo of a transport"),
        () if unit.power == Power::Dutch => Err("cannot be Dutch"),
        () if unit.power == Power::Neutral && unit.kind != Kind::Infantry => Err("cannot be neutral"),
        () if unit.damaged && !unit.kind.is_capital() => Err("cannot be damaged"),
        () if unit.range.is_some_and(|range| range > 14) => Err("cannot have so many moves left"),
        () if !holds_its_cargo => Err("cannot carry that cargo"),
        () => Ok(()),
    }
}
