//! Taking units to a theatre that lies across the water.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{aims::Aim, theatre::Theatre, trains::Trains};
use crate::{
    Asset, Country, Hex, Mark, Port, Side, Situation, Stock, Unit, Voyage, VoyageKind, Weather,
    computer::{
        army::Army,
        overseas::{assault, remoteness},
        survey::Survey,
    },
    sea::{beachhead, hazard, ports, voyage},
    staff,
};

/// Each of these is a search of the seas, so few are made for one voyage.
const MOST_TRIES: usize = 6;
/// An invasion goes on landing on beaches until it has so many major ports.
const PORTS_WANTED: usize = 2;
/// It begins once this much strength waits in ports that are so near to its goals.
const FIRST_WAVE: u32 = 40;
const STAGING: u32 = 20;

/// Whether a unit may need a ship to get to its theatre.
pub fn is_overseas(now: &Situation, unit: &Unit, theatre: Theatre) -> bool {
    Theatre::of_unit(now, unit) != Some(theatre) && (now.player == Side::Allies || theatre == Theatre::Africa)
}

fn harbours<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    let ports = now.map.hexes_of(|place| place.port.is_some()).chain(now.beachheads.keys().copied());
    ports.filter(|&hex| voyage::is_harbour(now, hex))
}

fn is_island(now: &Situation, hex: Hex) -> bool {
    matches!(now.map.site(hex).country, Some(Country::Malta | Country::Gibraltar | Country::Cyprus))
}

/// 7.15, 14.61: a support unit needs a major port, and an assault is best begun from one.
fn is_major(now: &Situation, hex: Hex) -> bool {
    ports::class(now, hex) == Some(Port::Major)
}

impl Army<'_> {
    /// The units that are bound for this theatre, and cannot march there, make for a port.
    pub(super) fn embark(&mut self, aim: &Aim, is_ours: &dyn Fn(&Unit) -> bool, trains: &mut Trains) {
        let (now, survey) = (self.survey.now, self.survey);
        let bound = now.army(survey.side).filter(|&(unit, at)| {
            is_ours(unit) && is_overseas(now, unit, aim.theatre) && !survey.is_in_theatre(at) && !is_island(now, at)
        });
        let is_invasion = aim.attacks() && aim.theatre == Theatre::West;
        for (unit, at) in bound.sorted_by_key(|&(_, at)| now.map.site(at).port.is_none()) {
            let shore = if survey.side == Side::Axis { Theatre::Italy } else { Theatre::at(now, at) };
            let is_fit = |&hex: &Hex| {
                let is_served =
                    survey.side == Side::Allies || now.map.site(hex).sea == Some(crate::Sea::CentralMediterranean);
                let is_on_shore = Theatre::at(now, hex) == shore && !is_island(now, hex) && is_served;
                let is_large = is_major(now, hex) || unit.is_combat_unit() && survey.side == Side::Allies;
                is_on_shore && is_large && (hex == at || self.staff.plan.room(survey.side, hex) > 0)
            };
            // An assault has a short range, and a transport has none.
            let toil = |hex: Hex| 2 * hex.distance(at) + if is_invasion { 3 * remoteness(survey, hex) } else { 0 };
            let port = harbours(now).filter(is_fit).min_by_key(|&hex| toil(hex) + 6 * u32::from(hex != at));
            if now.phase != crate::Phase::Rail || !unit.is(Mark::Marched) {
                self.send(unit, at, port.unwrap_or(at), trains);
            }
        }
    }
}

/// The next voyage of these units, which are bound for a theatre and ready to sail.
pub fn next_voyage(survey: &Survey, aim: &Aim, units: Vec<Unit>) -> Option<(Voyage, &'static str)> {
    let waiting = units.into_iter().filter(|unit| unit.hex().is_none_or(|at| !survey.is_in_theatre(at)));
    let order = |unit: &Unit| (unit.hex().map(|at| (remoteness(survey, at), at)), Reverse(unit.face().attack));
    let stacks = waiting.sorted_by_key(order).chunk_by(Unit::hex);
    let stacks = stacks.into_iter().map(|(_, units)| units.collect_vec()).collect_vec();
    let is_staged = |stack: &&Vec<Unit>| stack[0].hex().is_some_and(|at| remoteness(survey, at) < STAGING);
    let staged = stacks.iter().filter(is_staged).flatten().map(super::strength).sum();
    let lands = is_landing_wanted(survey, aim, staged);
    let ashore = stacks.iter().filter(|stack| lands && is_staged(stack));
    // Further east it would be beyond its aircraft, and among the North Sea's mines.
    let is_wanted = |hex| aim.theatre != Theatre::West || survey.now.map.is_in(hex, Country::France);
    if let Some((_, voyage)) = ashore.take(MOST_TRIES).find_map(|stack| assault(survey, stack, &is_wanted)) {
        return Some((voyage, "Lands where the coast is weakest."));
    }
    // Troops ashore want their supply and repair units before more troops.
    let kinds = stacks
        .iter()
        .flat_map(|stack| stack.iter().unique_by(|unit| (unit.is_combat_unit(), unit.arm() == crate::Arm::Repair)));
    let crossings = kinds.sorted_by_key(|unit| unit.is_combat_unit()).flat_map(|unit| {
        let is_carried = !voyage::lifts(survey.now, &[*unit], VoyageKind::Transport).is_empty();
        landfalls(survey, aim, unit).into_iter().filter(move |_| is_carried).map(move |to| (unit, to))
    });
    let voyage = crossings.take(MOST_TRIES).find_map(|(unit, to)| cross(survey.now, aim, unit, to));
    voyage.map(|voyage| (voyage, "Ships troops to where they are wanted."))
}

fn is_landing_wanted(survey: &Survey, aim: &Aim, staged: u32) -> bool {
    let now = survey.now;
    let ashore = harbours(now).filter(|&hex| survey.toward.reaches(hex));
    let is_invasion = matches!(aim.theatre, Theatre::Italy | Theatre::West) && aim.attacks();
    let has_craft = now.stock(Stock::of(survey.side, Asset::Amphibious)) > 0;
    let is_time = aim.balance.ours.strength > 0 || staged >= FIRST_WAVE && super::aims::is_the_season(now);
    let lacks_ports = aim.balance.ours.strength == 0 || ashore.filter(|&hex| is_major(now, hex)).count() < PORTS_WANTED;
    is_invasion && has_craft && is_time && lacks_ports && now.weather() == Weather::Clear
}

/// The best ports of the theatre or, while it has none with room, those from which to invade it.
fn landfalls(survey: &Survey, aim: &Aim, unit: &Unit) -> Vec<Hex> {
    let now = survey.now;
    let has_room = |&hex: &Hex| voyage::may_debark(now, &[*unit], VoyageKind::Transport, hex).is_ok();
    let is_open = |&hex: &Hex| ports::class(now, hex).is_some() || beachhead::spare(now, hex) > 0;
    // A port that partisans have taken is no place to begin an invasion.
    let is_ashore = aim.balance.ours.strength > 0 || !aim.attacks();
    let is_inside = |hex| is_ashore && survey.region.contains(hex) && survey.is_in_theatre(hex);
    let is_nearer = |hex| {
        let is_staging = match aim.theatre {
            Theatre::Italy => Theatre::at(now, hex) == Theatre::Africa && remoteness(survey, hex) < STAGING,
            theatre => theatre == Theatre::West && Theatre::at(now, hex) == Theatre::Britain,
        };
        let is_gain = unit.hex().is_none_or(|at| remoteness(survey, hex) + 10 < remoteness(survey, at));
        is_staging && is_gain && (unit.is_combat_unit() || unit.hex().is_none()) && is_major(now, hex)
    };
    let rank = |hex| match is_inside(hex) {
        true => Some((0, u32::from(survey.contact.at(hex).clamp(3, 60)) + remoteness(survey, hex) / 2)),
        false => is_nearer(hex).then(|| (1, remoteness(survey, hex))),
    };
    let ports = harbours(now).filter(is_open).filter_map(|hex| Some((rank(hex)?, hex))).sorted();
    ports.map(|(_, hex)| hex).filter(has_room).take(2).collect()
}

/// 7.16: the Allies go round the Cape rather than run a gauntlet to Africa or from it.
fn cross(now: &Situation, aim: &Aim, unit: &Unit, to: Hex) -> Option<Voyage> {
    let direct = staff::voyage(now, &[unit.id], VoyageKind::Transport, to).ok();
    let perils = |order: &Voyage| voyage::check(now, order).map_or(usize::MAX, |it| hazard::threats(now, &it).len());
    let has_a_choice = match (Theatre::of_unit(now, unit), aim.theatre) {
        (Some(Theatre::Britain), to) => matches!(to, Theatre::Africa | Theatre::Italy),
        (from, to) => from == Some(Theatre::Africa) && to != Theatre::Italy,
    };
    direct.filter(|order| perils(order) <= usize::from(!has_a_choice)).or_else(|| {
        let edges = has_a_choice.then(|| staff::destinations(now, &[unit.id], VoyageKind::RoundTheCape))?;
        let order = staff::voyage(now, &[unit.id], VoyageKind::RoundTheCape, *edges.first()?).ok();
        order.filter(|order| perils(order) == 0)
    })
}
