//! What one transport may do: load, sail and unload.

use engine::{Refusal, ensure};

use super::{after, approached, attacked, check_path, end, land, sea};
use crate::{
    Berth, Cause, Duty, Event, Group, Kind, Lift, Note, Passenger, Power, Situation, Space, Unit, politics::neutrals,
    unit::grouped,
};

const RULE: &str = "transports";

/// A declaration of war does not trap the transports that were lying among the new enemy's ships.
pub fn may_load_in(now: &Situation, zone: Space, is_start: bool) -> bool {
    let is_old_foe = |unit: Unit| {
        let is_excused = is_start && now.is_combat_move() && now.noted(Note::NewWar(unit.power));
        unit.kind.is_surface_warship() && now.is_enemy(now.power, unit) && !is_excused
    };
    !now.has(zone, is_old_foe)
}

/// The passengers that the power on the move could put ashore.
pub fn landable(now: &Situation, ship: Unit) -> impl Iterator<Item = Passenger> + Clone {
    ship.cargo.iter().filter(move |passenger| {
        let has_to_wait = ship.power != now.power && passenger.berth == Berth::Boarded;
        let stays_out = now.is_combat_move() && passenger.kind == Kind::Aaa;
        ship.kind == Kind::Transport && passenger.power == now.power && !has_to_wait && !stays_out
    })
}

/// Whether a transport can still load or unload.
pub fn is_at_hand(now: &Situation, ship: Unit, zone: Space) -> bool {
    let is_free = match ship.duty {
        Duty::Idle | Duty::Fought => true,
        // One whose landing was called off has used its loading for the turn.
        Duty::Retreated => ship.cargo.iter().all(|it| it.berth == Berth::Aboard),
        _ => false,
    };
    ship.kind == Kind::Transport && is_free && now.power != Power::China && now.may_share(now.power, ship.power, zone)
}

pub fn judge(now: &Situation, lift: &Lift) -> Result<Vec<Event>, Refusal> {
    let Lift { ship, ref route, ref boarding, ref landing } = *lift;
    ensure!(
        !route.is_empty() && (!boarding.is_empty() || landing.is_some()),
        RULE,
        "A transport's order loads or unloads it"
    );
    now.check_present(route[0], &[Group(1, ship)])?;
    check_ship(now, lift)?;

    let (mut loaded, mut events) = (ship, Vec::new());
    for (index, &(from, kind)) in boarding.iter().enumerate() {
        let is_quay = |(step, &zone): (usize, &Space)| now.map.touch(from, zone) && may_load_in(now, zone, step == 0);
        ensure!(route.iter().enumerate().any(is_quay), RULE, "The transport passes no friendly zone beside {from}");
        ensure!(loaded.has_room_for(kind), RULE, "A transport holds one land unit, and an infantry besides");
        let (unit, wanted) =
            (Unit::new(now.power, kind), boarding[..=index].iter().filter(|&&it| it == (from, kind)).count());
        ensure!(now.count(from, |it| it == unit) as usize >= wanted, RULE, "Boarding takes a unit's whole move");
        loaded.cargo = loaded.cargo.with(Passenger { power: now.power, kind, berth: Berth::Boarded });
        events.extend(Event::removing(from, [Group(1, unit)], Cause::Boarding));
    }
    let Some((to, kinds)) = landing else {
        let arrived = match (ship.power == now.power, ship.duty) {
            (false, _) => loaded,
            (true, Duty::Idle) => after(now, loaded, route),
            (true, _) => loaded.on(Duty::Finished),
        };
        return Ok(events.into_iter().chain(Event::moving(route, [Group(1, ship)], |_| arrived)).collect());
    };
    let (ashore, aboard) = split(now, loaded, kinds)?;
    check_beach(now, end(route), *to, kinds)?;
    if now.is_combat_move() {
        let is_left_aboard = aboard.iter().any(|passenger| passenger.berth == Berth::Boarded);
        ensure!(!is_left_aboard, "landings", "All that boards in the combat move must land");
        let cargo = ashore.iter().map(|&it| Passenger { berth: Berth::Landing, ..it }).chain(aboard).collect();
        let arrived = Unit { cargo, ..ship.spent().on(Duty::Landing(*to)) };
        let rest = [Event::moving(route, [Group(1, ship)], |_| arrived), approached(now, route), attacked(now, *to)];
        return Ok(events.into_iter().chain(rest.into_iter().flatten()).collect());
    }
    let arrived = Unit { cargo: aboard.into_iter().collect(), ..ship.spent().on(Duty::Finished) };
    events.extend(Event::moving(route, [Group(1, ship)], |_| arrived));
    events.extend(Event::adding(*to, grouped(ashore.iter().map(|it| it.unit().spent())), Cause::Unloading));
    events.extend(kinds.iter().any(|&kind| kind != Kind::Aaa).then(|| neutrals::claim(now, *to)).into_iter().flatten());
    Ok(events)
}

fn check_ship(now: &Situation, &Lift { ship, ref route, ref boarding, ref landing }: &Lift) -> Result<(), Refusal> {
    let (start, steps) = (route[0], route.len() - 1);
    ensure!(is_at_hand(now, ship, start), RULE, "That ship cannot take or land troops now");
    let is_own = ship.power == now.power;
    ensure!(is_own || steps == 0, "allied transports", "An ally's transport sails in the ally's turn");
    ensure!(steps <= now.range(ship, start).into(), "moves", "The transport cannot sail so far");
    check_path(now, route).and_then(|()| sea::check_route(now, Kind::Transport, route))?;
    let (loads, unloads) = (!boarding.is_empty(), landing.is_some());
    ensure!(
        ship.duty == Duty::Idle || !(loads && unloads),
        RULE,
        "After a battle a transport loads or unloads, not both"
    );
    ensure!(ship.duty != Duty::Retreated || !unloads, RULE, "A transport that has retreated does not unload");
    ensure!(unloads || !now.is_combat_move(), "landings", "All that boards in the combat move must land");
    Ok(())
}

/// Those who go ashore, and those who stay aboard.
fn split(now: &Situation, ship: Unit, kinds: &[Kind]) -> Result<(Vec<Passenger>, Vec<Passenger>), Refusal> {
    let (mut ashore, mut aboard) = (Vec::new(), ship.cargo.iter().collect::<Vec<_>>());
    for &kind in kinds {
        ensure!(kind != Kind::Aaa || !now.is_combat_move(), "combat move", "AAA moves only in the noncombat move");
        let is_meant = |it: &Passenger| it.kind == kind && landable(now, ship).any(|other| other == *it);
        let Some(index) = aboard.iter().rposition(is_meant) else {
            let reason = "Only a power's own troops land, and from an ally's transport not in the turn they board";
            return Err(Refusal::new(RULE, reason));
        };
        ashore.push(aboard.remove(index));
    }
    ensure!(!ashore.is_empty(), RULE, "Nobody is to land");
    Ok((ashore, aboard))
}

fn check_beach(now: &Situation, zone: Space, to: Space, kinds: &[Kind]) -> Result<(), Refusal> {
    ensure!(now.map.touch(zone, to), RULE, "{zone} does not border {to}");
    let is_safe = now.is_combat_move() || !now.is_hostile_zone(now.power, zone);
    ensure!(is_safe, RULE, "A transport does not unload in a hostile zone");
    land::check_end(now, to, kinds.iter().any(|&kind| kind != Kind::Aaa))
}
