//! The ships that carry an SR across the sea (7.22, 7.7).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    consent::Proposal,
    passage::{COURSES, Helm, Passage},
};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Britain, UnitedStates, Ussr},
    Nations, Outcome, Ship, Situation,
    sea::{Convoy, Course, Crossing, Event as Sea, Navigator, ports},
};

pub const SURF_FACTORS: u32 = 9;

/// The ships of one type that could serve a passage.
pub struct Escorts<'a> {
    now: &'a Situation<'a>,
    ports: [Hex; 2],
    by: Ship,
    navies: Nations,
}

impl<'a> Escorts<'a> {
    /// 7.7: any ally's ships will do, but Soviet ships carry only Soviet units, and no others do.
    pub fn new(now: &'a Situation<'a>, helm: &Helm, [from, to]: [Hex; 2], by: Ship, course: Course) -> Self {
        let Navigator { nation, friends, .. } = helm.navigator;
        let navies = match (nation, course) {
            (Ussr, _) => Ussr.into(),
            (_, Course::Cape) => [Britain, UnitedStates].into_iter().filter(|&it| friends.contains(it)).collect(),
            _ => friends.without(Ussr),
        };
        Self { now, ports: [from, to], by, navies }
    }

    /// Those that lie ready in the first port, and then in the second.
    pub fn ready(&self) -> impl Iterator<Item = Flotilla> + Clone {
        let moored = self.ports.into_iter().flat_map(|port| self.now.navy.at(Berth::Ready(port)));
        moored.filter(|flotilla| flotilla.ship == self.by && self.navies.contains(flotilla.nation))
    }

    fn plying(&self) -> impl Iterator<Item = &Convoy> {
        let joins = |convoy: &Convoy| self.ports.iter().all(|port| convoy.ports.contains(port));
        let convoys = self.now.sea.convoys.iter();
        convoys.filter(move |convoy| joins(convoy) && convoy.ship == self.by && self.navies.contains(convoy.nation))
    }

    /// How many factors must activate, besides those that ply between the two ports already.
    pub fn wanted(&self, contested: bool) -> u32 {
        let needed = if self.by == Ship::Surf { SURF_FACTORS } else { 1 } * if contested { 2 } else { 1 };
        needed.saturating_sub(self.plying().map(|convoy| u32::from(convoy.factors)).sum())
    }

    /// Just enough of them, the nation's own first.
    fn muster(&self, nation: Nation, contested: bool) -> Option<Vec<Flotilla>> {
        muster(self.ready().sorted_by_key(|flotilla| flotilla.nation != nation), self.wanted(contested))
    }

    pub fn activate(&self, crossing: &Crossing, passage: &Passage) -> Result<Proposal, Refusal> {
        let (now, by, wanted) = (self.now, self.by, self.wanted(passage.contested));
        ensure!(matches!(by, Ship::Surf | Ship::Lc), "7.22", "Only SURF and LC carry an SR");
        for escort in &crossing.escorts {
            ensure!(self.navies.contains(escort.nation), "7.7", "Ships of {} may not carry that", escort.nation);
        }
        let is_right = are_among(&crossing.escorts, self.ready()) && factors(&crossing.escorts) == wanted;
        ensure!(is_right, "7.22", "This crossing needs {wanted} more {by} factors, lying ready in its two ports");
        if let Some(port) = crossing.gather {
            ensure!(self.ports.contains(&port), "7.22", "Escorts end in one of the two ports");
            let moving = crossing.escorts.iter().filter(|it| it.berth != Berth::Ready(port)).copied().collect_vec();
            let other = self.ports[usize::from(self.ports[0] == port)];
            moving.iter().try_for_each(|escort| Helm::new(now, escort.nation).check_ports(other, port))?;
            ports::check_room(now, port, by, factors(&moving))?;
        }
        let events = crossing.escorts.iter().flat_map(|&flotilla| {
            let to = Berth::Spent(crossing.gather.or(flotilla.berth.port()).unwrap_or(crossing.from));
            let convoy = Convoy { ports: self.ports, nation: flotilla.nation, ship: by, factors: flotilla.factors };
            [Sea::Escorted(convoy).into(), Event::ShipsMoved { flotilla, to, cause: Cause::Redeployment }]
        });
        Ok(Proposal { outcome: Outcome::all(events), concerns: crossing.escorts.iter().map(|it| it.nation).collect() })
    }
}

/// Every way between two ports for which there are escorts. The ports are not checked.
pub fn crossings(now: &Situation, helm: &Helm, from: Hex, to: Hex) -> Vec<(Crossing, Passage)> {
    let mut found: Vec<(Crossing, Passage)> = Vec::new();
    for (by, course) in [Ship::Surf, Ship::Lc].into_iter().cartesian_product(COURSES) {
        let escorts = Escorts::new(now, helm, [from, to], by, course);
        if escorts.ready().map(|flotilla| u32::from(flotilla.factors)).sum::<u32>() < escorts.wanted(false) {
            continue;
        }
        let Ok(passage) = helm.passage(from, to, by, course) else { continue };
        let is_no_worse = |(other, way): &(Crossing, Passage)| {
            other.by == by && way.cost <= passage.cost && way.contested <= passage.contested
        };
        if let Some(escorts) =
            escorts.muster(helm.navigator.nation, passage.contested).filter(|_| !found.iter().any(is_no_worse))
        {
            found.push((Crossing { from, to, course, by, escorts, gather: None }, passage));
        }
    }
    found
}

/// The first so many factors of these, if there are that many.
pub fn muster(flotillas: impl Iterator<Item = Flotilla>, mut wanted: u32) -> Option<Vec<Flotilla>> {
    let taken = flotillas.map_while(|flotilla| {
        let factors = flotilla.factors.min(u8::try_from(wanted).unwrap_or(u8::MAX));
        wanted -= u32::from(factors);
        (factors > 0).then_some(Flotilla { factors, ..flotilla })
    });
    let taken = taken.collect();
    (wanted == 0).then_some(taken)
}

pub fn factors(flotillas: &[Flotilla]) -> u32 {
    flotillas.iter().map(|flotilla| u32::from(flotilla.factors)).sum()
}

pub fn are_among(chosen: &[Flotilla], offered: impl Iterator<Item = Flotilla>) -> bool {
    use crate::sailing::{Target::Ships, hits};
    hits::are_among(&chosen.iter().copied().map(Ships).collect_vec(), &offered.map(Ships).collect_vec())
}
