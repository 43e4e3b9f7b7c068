//! What a scenario from a player may get wrong. Each fault names its field.

use geography::Hex;
use itertools::Itertools;

use super::Scenario;
use crate::{
    Berth, Map, Nation, Nations, Place, Position, Post,
    data::{check, check_figure, check_text},
    sailing::FleetId,
    umpire::orders::LAST_TURN,
};

const MAX_SEATS: i64 = 6;
const MAX_LIST: i64 = 500;

impl Scenario {
    pub(super) fn check_places(&self, map: &Map) -> Result<(), String> {
        let Position { units, air, navy, airbases, beachheads, .. } = &self.position;
        let check = |hex: Option<Hex>, field: &dyn Fn() -> String| match hex {
            Some(hex) if !map.site(hex).terrain.is_passable() => map.check_land(&field(), &[hex]),
            _ => Ok(()),
        };
        for (index, unit) in units.iter().enumerate() {
            let (Place::Map(hex) | Place::Fortress(hex) | Place::Waiting(hex)) = unit.place else { continue };
            check(Some(hex), &|| format!("position.units[{index}], {} {unit}", unit.nation))?;
        }
        for squadron in air.iter() {
            let hex = if let Post::Waiting(hex) = squadron.post { Some(hex) } else { squadron.post.base() };
            check(hex, &|| format!("position.air, {} {}", squadron.nation(), squadron.aircraft()))?;
        }
        for flotilla in navy.iter() {
            let hex = if let Berth::Waiting(hex) = flotilla.berth { Some(hex) } else { flotilla.berth.port() };
            check(hex, &|| format!("position.navy, {} {}", flotilla.nation, flotilla.ship))?;
        }
        map.check_land("position.airbases", &airbases.keys().copied().collect_vec())?;
        map.check_land("position.beachheads", &beachheads.keys().copied().collect_vec())
    }

    /// Stricter than loading, which must open whatever an older save holds.
    pub(crate) fn vet(&self, map: &Map) -> Result<(), String> {
        check_text("provenance.note", &self.provenance.to_string(), 2_000)?;
        check_text("name", &self.name, 60)?;
        let first = self.position.turn;
        check((first..=LAST_TURN).contains(&self.last_turn), || {
            format!("last_turn: it must be from {first} to {LAST_TURN}")
        })?;
        check_figure("american_aid", self.american_aid, 0, 1_000)?;
        let areas = self.deployment.iter().map(|it| 1 + it.areas.len() + it.garrisons.len()).sum::<usize>();
        check_figure("deployment, the number of its entries", areas, 0, MAX_LIST)?;
        check_figure("theatre, the number of its entries", self.theatre.len(), 1, MAX_LIST)?;
        map.check_hexes("focus", self.focus)?;
        map.check_land("objectives", &self.objectives)?;
        self.deployment.iter().try_for_each(|it| map.check_land("deployment, garrisons", &it.garrisons))?;
        for (index, condition) in self.victory.iter().enumerate() {
            check_text(&format!("victory[{index}].headline"), &condition.headline, 200)?;
            check(condition.reason.len() <= 2_000, || format!("victory[{index}].reason: it is too long"))?;
        }
        self.vet_seats()?;
        vet_powers(&self.position)?;
        vet_records(&self.position, map)
    }

    fn vet_seats(&self) -> Result<(), String> {
        check_figure("seats, their number", self.seats.len(), 1, MAX_SEATS)?;
        check(self.seats.iter().map(|it| &it.seat.id).all_unique(), || "seats: two have the same id".into())?;
        let mut seated = Nations::NONE;
        for (index, command) in self.seats.iter().enumerate() {
            check_text(&format!("seats[{index}].seat.id"), &command.seat.id, 40)?;
            check_text(&format!("seats[{index}].seat.name"), &command.seat.name, 40)?;
            let is_sound = command.majors.iter().all(Nation::is_major) && !command.majors.meets(seated);
            check(is_sound, || format!("seats[{index}].majors: it lists a minor, or a major of another seat"))?;
            seated = seated | command.majors;
        }
        let unseated = self.position.powers.iter().find(|&(&it, power)| {
            it.is_major() && power.economy.is_some() && power.surrendered.is_none() && !seated.contains(it)
        });
        unseated.map_or(Ok(()), |(major, _)| Err(format!("seats: nobody plays {major}")))
    }
}

fn vet_powers(position: &Position) -> Result<(), String> {
    for (&nation, power) in position.powers.iter() {
        let field = |name: &str| format!("position.powers.{nation}.{name}");
        if let Some(other) = power.enemies.iter().find(|&other| !position.power(other).enemies.contains(nation)) {
            return Err(field(&format!("enemies: {other} does not list this war; list it on both sides")));
        }
        check(power.allies.iter().all(|it| it.is_major() && it != nation), || field("allies: list only other majors"))?;
        let mut parties = (power.allies | power.enemies).iter().flat_map(|other| [nation, other]);
        if let Some(fallen) = parties.find(|&it| position.power(it).surrendered.is_some()) {
            return Err(format!("position.powers.{nation}: {fallen} has surrendered, so it has no wars and no allies"));
        }
        let is_played = power.controller.is_none_or(|major| major.is_major() && !nation.is_major());
        check(is_played, || field("controller: only a minor has one, and that is a major"))?;
        check(power.plans_war_on != Some(nation), || field("plans_war_on: it names the nation itself"))?;
    }
    Ok(())
}

fn vet_records(position: &Position, map: &Map) -> Result<(), String> {
    check(position.result.is_none(), || "position.result: the game would be over before it began".into())?;
    check(position.queue.iter().all_unique(), || "position.queue: it names a nation twice".into())?;
    map.check_hexes("position.control", position.control.iter().map(|(hex, _)| hex))?;
    map.check_hexes("position.ruins", position.ruins.iter().copied())?;
    map.check_names("position.conquests", position.conquests.keys())?;
    let has_fleet = |hold| usize::from(FleetId::of_hold(hold).0) < position.sailing.fleets.len();
    for (index, unit) in position.units.iter().enumerate() {
        let field = |fault: &str| format!("position.units[{index}], {} {}: {fault}", unit.nation, unit.front);
        check(unit.name.chars().count() <= 40, || field("its name has more than 40 letters"))?;
        check(!unit.reduced || unit.back.is_some(), || field("it is reduced, but has no back"))?;
        check(!matches!(unit.place, Place::Aboard(hold) if !has_fleet(hold)), || field("it is aboard no fleet"))?;
    }
    let is_adrift = position.navy.iter().any(|it| matches!(it.berth, Berth::Sailing(hold) if !has_fleet(hold)));
    check(!is_adrift, || "position.navy: ships are sailing in no fleet".into())?;
    let (markers, impulse) = (&position.markers, position.impulse.as_ref());
    let lists = [
        ("markers", markers.drawn.len() + markers.discarded.len() + markers.notes.len() + markers.duties.len()),
        ("markers.fallout", markers.fallout.len()),
        ("industry.used", position.industry.used.len()),
        ("impulse", impulse.map_or(0, |it| it.active.len() + it.queue.len())),
        (
            "impulse.attacks",
            impulse.iter().flat_map(|it| &it.attacks).map(|it| 1 + it.units.len() + it.targets.len()).sum(),
        ),
        ("flights", position.flights.iter().map(|flight| flight.path.len()).max().unwrap_or(0)),
    ];
    lists
        .into_iter()
        .try_for_each(|(name, length)| check_figure(&format!("position.{name}, its length"), length, 0, MAX_LIST))
}
