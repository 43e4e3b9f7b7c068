//! What a player may not do without a war (37.0, 38.1, 38.2, 41.11, 41.12, 45.5, 45.61).

use engine::ensure;

use super::{
    Claim, Milestone, POLAND_OPENS, Status, has_quarrel, is_at_peace, pact, partition, quarrel_at, status, war,
};
use crate::{
    Country, Form, Hex, Nation, Ruling,
    Side::{self, Allies, Axis, Soviet},
    Situation, Tally, Unit, Weather,
    nations::limits::{Bar, bar_if},
    places::ROME,
    zones::is_solid,
};

const NO_WAR: &str = "That needs a declaration of war, which is under Other orders";

/// What keeps a whole side from entering a hex, or attacking it.
pub fn may_cross(now: &Situation, side: Side, hex: Hex) -> Result<(), Bar> {
    let (state, claim) = (&now.campaign.peace, || Claim::at(now.map, hex));
    if now.form() == Form::West {
        let is_soviet = |claim| claim == Claim::BalticStates || state.has_annexed(claim);
        return bar_if(claim().is_some_and(is_soviet), "W1.71", "That is the Soviet Union's");
    }
    if now.form() != Form::Europe || now.holds(side, hex) || !now.map.land.contains(hex) {
        return Ok(());
    }
    match (side, now.holder(hex), claim().filter(|_| pact::holds(now))) {
        (Axis, _, Some(claim @ Claim::EasternPoland)) => bar_if(state.has_annexed(claim), "45.51", NO_WAR),
        (Soviet, _, Some(Claim::EasternPoland)) => {
            bar_if(now.date < POLAND_OPENS, "45.51", "The Soviets enter Poland from 1/10/39")
        }
        (Axis, None, Some(Claim::BalticStates)) => bar_if(!state.has_reached(Milestone::BalticSeized), "45.52", NO_WAR),
        (_, Some(holder), _) if now.are_hostile(side, holder) => may_seize(now, side, hex),
        _ if is_fought_over(now, side, hex) => Ok(()),
        // 41.11: each has two turns to get to its own side of the line.
        (Axis | Soviet, ..)
            if now.map.is_in(hex, Country::Turkey) && partition::Partition::Turkey.date(now).is_some() =>
        {
            Ok(())
        }
        (Soviet, ..) if is_at_peace(now) => Err(Bar("38.1", "At Peace the Soviets keep to their own land")),
        (Allies, Some(Soviet), _) if is_at_peace(now) => Err(Bar("38.2", "The Soviet Union is at Peace")),
        // Associates against a common enemy cross each other's land (37.2).
        (_, Some(holder), _) => {
            bar_if(!now.enemies(side).any(|enemy| now.are_hostile(holder, enemy)), "37.0", NO_WAR)?;
            may_seize(now, side, hex)
        }
        (_, None, _) => Ok(()),
    }
}

/// 38.2
fn may_seize(now: &Situation, side: Side, hex: Hex) -> Result<(), Bar> {
    let is_rationed = side == Allies && status(now) == Status::LimitedWar && !now.holds(Allies, ROME);
    let is_last = is_rationed
        && now.map.places.get(&hex).is_some_and(|place| place.personnel)
        && war::centres_seized(now, side) + 1 >= war::CENTRES_FOR_TOTAL_WAR;
    bar_if(is_last, "38.2", "The Allies take no third personnel centre until they hold Rome")
}

/// 41.11, 41.12: whether a side attacks or defends the hex's country, though it is not at war with the other player.
pub fn is_fought_over(now: &Situation, side: Side, hex: Hex) -> bool {
    let is_party = |invader| {
        let victim = quarrel_at(now, invader, hex).filter(|&nation| nation != Nation::Polish);
        victim.is_some_and(|nation| invader == side || now.side_of(nation) == Some(side))
    };
    is_party(Axis) || is_party(Soviet)
}

/// 41.11, 41.12: at Peace the Red Army stays out of its ward's country, but for the east of Turkey.
pub fn may_enter(now: &Situation, unit: &Unit, hex: Hex) -> Result<(), Bar> {
    if unit.nation() != Nation::Soviet || !is_at_peace(now) {
        return Ok(());
    }
    match (now.map.site(hex).country, now.campaign.peace.date_of(Milestone::TurkeyInvaded)) {
        (Some(Country::Turkey), Some(invaded)) => bar_if(
            now.date < invaded.after(2) || !partition::is_eastern_turkey(hex),
            "41.11",
            "At Peace the Soviets enter only the east of Turkey, from two turns after it is invaded",
        ),
        (country, _) => bar_if(country == Some(Country::Yugoslavia), "41.12", NO_WAR),
    }
}

/// 41.11, 41.12: in a private quarrel, one of the two units is always the small nation's.
pub fn may_engage(now: &Situation, unit: &Unit, target: Hex) -> Ruling {
    if now.form() != Form::Europe {
        return Ok(());
    }
    let is_fair = |other: &Unit| match now.owner(other).filter(|&owner| owner != now.player) {
        Some(owner) if is_solid(now, other) && !now.are_hostile(now.player, owner) => {
            has_quarrel(now, now.player, other.nation()) || has_quarrel(now, owner, unit.nation())
        }
        _ => true,
    };
    ensure!(now.stack(target).all(is_fair), "41.12", "{NO_WAR}");
    may_enter(now, unit, target).map_err(|bar| bar.at(now, target))
}

/// 45.56: whether the Soviets change the gauge there as fast as they repair.
pub fn is_welcome(now: &Situation, hex: Hex) -> bool {
    let is_occupied = matches!(Claim::at(now.map, hex), Some(Claim::EasternPoland | Claim::BalticStates));
    now.player == Soviet && is_occupied && pact::holds(now)
}

/// 45.57, 45.61
pub fn may_fortify(now: &Situation, unit: &Unit, hex: Hex) -> Ruling {
    match status(now) {
        _ if unit.nation() != Nation::Soviet => {}
        Status::Peace => {
            let is_allowed = now.weather() == Weather::Clear && now.tally(Tally::Dug) == 0;
            ensure!(is_allowed, "45.57", "At Peace one division tries to fortify in each clear turn");
        }
        Status::LimitedWar => {
            ensure!(!now.map.is_in(hex, Country::Ussr), "45.61", "In Limited War only newly won land is fortified");
        }
        Status::TotalWar => {}
    }
    Ok(())
}
