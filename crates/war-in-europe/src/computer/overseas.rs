//! Getting units to a war that lies across the water.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Asset, Command, Hex, Mark, Port, Posting, Situation, Stock, Unit, Voyage, VoyageKind, Whereabouts,
    air::airborne,
    combat::strength::WHOLE,
    computer::{
        army::Army,
        survey::{self, Survey},
    },
    sea::{hazard, ports, voyage},
    staff::{self, Compass, Staff},
    supply,
};

const ASSAULT: VoyageKind = VoyageKind::Assault { beachhead: 0 };

/// How far a hex is from the goals, as the crow flies.
pub fn remoteness(survey: &Survey, hex: Hex) -> u32 {
    let prizes = if survey.is_offensive { &survey.goals } else { &survey.keeps };
    prizes.iter().map(|goal| goal.distance(hex)).min().unwrap_or(0)
}

impl Army<'_> {
    /// Units with no enemy on their own shore make for a port.
    pub fn muster_at_ports(&mut self, is_ours: &dyn Fn(&Unit) -> bool) {
        let (now, survey) = (self.survey.now, self.survey);
        let stranded = now
            .army(survey.side)
            .filter(|&(unit, at)| is_ours(unit) && !survey.is_in_theatre(at) && !survey.keeps.contains(&at));
        let mut compass = Compass::default();
        for (unit, at) in stranded {
            let is_fit = |&hex: &Hex| {
                let class = ports::class(now, hex).filter(|&class| class == Port::Major || unit.is_combat_unit());
                class.is_some()
                    && now.holds(survey.side, hex)
                    && !survey.is_in_theatre(hex)
                    && (hex == at || self.staff.plan.room(survey.side, hex) > 0)
            };
            let harbours = now.map.hexes_of(|place| place.port.is_some()).filter(is_fit);
            let port =
                harbours.min_by_key(|&hex| if hex == at { 0 } else { 2 * hex.distance(at) + remoteness(survey, hex) });
            port.into_iter().for_each(|port| _ = self.staff.head_for(&mut compass, unit, port, false));
        }
    }
}

/// The next voyage worth making, and why.
pub fn next_voyage(survey: &Survey) -> Option<(Voyage, &'static str)> {
    let now = survey.now;
    let is_stranded = |unit: &&Unit| match unit.at {
        Whereabouts::Hex(at) => {
            !(survey.is_in_theatre(at) || survey.keeps.contains(&at) && now.crowd(survey.side, at) == 1)
        }
        Whereabouts::AtSea { .. } => true,
        _ => false,
    };
    let waiting = now
        .units_of(survey.side)
        .filter(is_stranded)
        .filter(|unit| unit.arm() != Arm::Flak && voyage::may_embark(now, unit, VoyageKind::Transport).is_ok());
    let stacks = waiting
        .sorted_by_key(|unit| (unit.hex().map(|at| (remoteness(survey, at), at)), Reverse(unit.face().attack)))
        .chunk_by(|unit| unit.hex());
    let stacks = stacks.into_iter().map(|(_, units)| units.copied().collect_vec()).collect_vec();
    let landings = stacks
        .iter()
        .filter(|_| survey.is_offensive && is_landing_needed(survey))
        .take(8)
        .filter_map(|stack| assault(survey, stack, &|_| true));
    let landing =
        landings.max_by_key(|(merit, _)| *merit).map(|(_, voyage)| (voyage, "Lands where the coast is weakest."));
    landing.or_else(|| {
        stacks
            .iter()
            .find_map(|stack| ferry(survey, stack))
            .map(|voyage| (voyage, "Ships troops nearer to the fighting."))
    })
}

/// It has points for an assault, and few harbours near its goals.
fn is_landing_needed(survey: &Survey) -> bool {
    let now = survey.now;
    let harbours = now
        .map
        .hexes_of(|place| place.port.is_some())
        .filter(|&hex| now.holds(survey.side, hex) && survey.toward.at(hex) < 30);
    let is_overseas = now.units_of(survey.side).any(|unit| matches!(unit.at, Whereabouts::AtSea { .. }));
    now.stock(Stock::of(survey.side, Asset::Amphibious)) > 0 && (is_overseas || harbours.count() < 2)
}

pub fn assault(survey: &Survey, stack: &[Unit], is_wanted: &dyn Fn(Hex) -> bool) -> Option<(i32, Voyage)> {
    let now = survey.now;
    let points = now.stock(Stock::of(survey.side, Asset::Amphibious)).min(4);
    let force = stack.iter().filter(|unit| unit.is_combat_unit() && unit.face().attack > 2);
    // 43.73: Americans go first, since Vichy does not fight them for long.
    let force = force
        .sorted_by_key(|unit| (unit.nation() != crate::Nation::Us, unit.arm().is_mechanized()))
        .take(points.into())
        .collect_vec();
    let strength: u32 = force
        .iter()
        .map(|unit| u32::from(unit.face().attack) * WHOLE / if unit.arm().is_mechanized() { 4 } else { 2 })
        .sum();
    let ids = force.iter().map(|unit| unit.id).collect_vec();
    let merit = |hex: Hex| {
        let defence = if now.lines(survey.side).hostile.contains(hex) { survey::defence(now, hex) } else { 0 };
        let friends = hex.within(2).map(|near| now.crowd(survey.side, near)).sum::<usize>().min(6) as i32;
        let harbour = now.map.site(hex).port.map_or(0, |class| if class == Port::Major { 24 } else { 14 });
        let worth = harbour + 4 * friends + 3 * ids.len() as i32
            - i32::from(survey.toward.at(hex))
            - survey.threat(hex) / 3
            - (3 * defence / WHOLE) as i32;
        (strength >= 3 * defence && survey.toward.reaches(hex) && !survey.is_off_limits(hex)).then_some(worth)
    };
    let beaches = staff::destinations(now, &ids, ASSAULT)
        .into_iter()
        .filter(|&hex| !voyage::is_harbour(now, hex) && is_wanted(hex));
    let (merit, hex) = beaches.filter_map(|hex| Some((merit(hex)?, hex))).max()?;
    let beachhead = u8::from(now.map.site(hex).port.is_none() && !now.beachheads.contains_key(&hex));
    Some((merit, staff::voyage(now, &ids, VoyageKind::Assault { beachhead }, hex).ok()?))
}

/// To the theatre if it has a harbour there, and otherwise to a port that is much nearer.
fn ferry(survey: &Survey, stack: &[Unit]) -> Option<Voyage> {
    let now = survey.now;
    // Troops ashore want their supply and repair units before more troops.
    let able = stack
        .iter()
        .sorted_by_key(|unit| unit.is_combat_unit())
        .filter(|unit| !voyage::lifts(now, &[**unit], VoyageKind::Transport).is_empty());
    able.unique_by(|unit| (unit.is_combat_unit(), unit.arm() == Arm::Repair)).find_map(|unit| {
        let here = unit.hex().map_or(u32::MAX, |at| remoteness(survey, at));
        let rank = |hex: Hex| match survey.is_in_theatre(hex) {
            true => Some((0, u32::from(survey.contact.at(hex).max(3)) + remoteness(survey, hex) / 2)),
            false => {
                (unit.is_combat_unit() && remoteness(survey, hex) + 8 < here).then(|| (1, remoteness(survey, hex)))
            }
        };
        let ports = staff::destinations(now, &[unit.id], VoyageKind::Transport)
            .into_iter()
            .filter(|&hex| !survey.is_off_limits(hex));
        let ports = ports.filter(|&hex| {
            !voyage::is_open_port(now, hex) || unit.nation() == crate::Nation::Us || !survey.is_offensive
        });
        let voyages = ports
            .filter_map(|hex| Some((rank(hex)?, hex)))
            .sorted()
            .take(3)
            .filter_map(|(_, hex)| staff::voyage(now, &[unit.id], VoyageKind::Transport, hex).ok());
        voyages.into_iter().find(|voyage| is_worth_the_risk(now, voyage))
    })
}

fn is_worth_the_risk(now: &Situation, order: &Voyage) -> bool {
    voyage::check(now, order).is_ok_and(|convoy| hazard::threats(now, &convoy).len() <= 1)
}

/// Drops paratroops on empty ground beside its own troops, where supply reaches them.
pub fn drops(survey: &Survey, staff: &mut Staff) {
    let now = survey.now;
    for unit in
        now.units_of(survey.side).filter(|unit| survey.is_offensive && matches!(unit.at, Whereabouts::Box { .. }))
    {
        let Ok(zones) = airborne::drop_zones(&staff.plan, unit) else { continue };
        let is_fit = |&hex: &Hex| {
            let has_company =
                hex.within(1).any(|near| now.friends_in(survey.side, near).any(|it| !it.is(Mark::Dropping)));
            has_company
                && survey.contact.at(hex) <= 3
                && !now.lines(survey.side).barred.contains(hex)
                && supply::reaches(now, unit.nation(), hex)
        };
        let zone = zones
            .iter()
            .filter(is_fit)
            .filter(|&hex| !survey.is_off_limits(hex))
            .min_by_key(|&hex| survey.toward.at(hex));
        zone.into_iter().for_each(|hex| _ = staff.give(Command::Drop(Posting(unit.id, hex))));
    }
}
