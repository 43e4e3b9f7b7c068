//! An attack in the making: who could join it, and by which way.

use engine::Refusal;
use itertools::Itertools;

use crate::{
    Errand, Group, Kind, Leg, Lift, Situation, Space,
    combat::engagements,
    movement::{self, ferry, land, lift, reach, sea},
    plan,
    screen::desk::Draft,
};

type Picks = [(Space, Group)];

pub struct Attack<'a> {
    pub now: &'a Situation<'a>,
    pub target: Space,
    errand: Errand,
    /// The zone that troops would land from. Warships go there, to clear it or to bombard.
    pub beach: Option<Space>,
    /// The zone or the blitz that the player has asked for.
    via: Option<Space>,
}

impl Attack<'_> {
    fn plan(&self, picks: &Picks) -> Result<Vec<Leg>, Refusal> {
        let is_escort = |it: &(Space, Group)| self.beach.is_some() && it.1.kind().is_warship();
        let (escorts, others): (Vec<_>, Vec<_>) = picks.iter().copied().partition(is_escort);
        let mut legs = Vec::new();
        if !others.is_empty() || escorts.is_empty() {
            legs = plan(self.now, &others, self.target, self.errand)?;
        }
        for leg in &mut legs {
            self.steer(leg, !escorts.is_empty());
        }
        if let Some(beach) = self.beach.filter(|_| !escorts.is_empty()) {
            legs.extend(plan(self.now, &escorts, beach, Errand::Move)?);
        }
        Ok(legs)
    }

    /// Sends a leg by the chosen way if it can go there. Transports also keep with their escort.
    fn steer(&self, leg: &mut Leg, is_escorted: bool) {
        let now = self.now;
        match leg {
            Leg::Lift(Lift { ship, route, boarding, .. }) if is_escorted || self.via.is_some_and(Space::is_sea) => {
                let calls_at = |way: &[Space], quay| {
                    way.iter()
                        .enumerate()
                        .any(|(step, &zone)| now.map.touch(quay, zone) && lift::may_load_in(now, zone, step == 0))
                };
                let suits = |way: &Vec<Space>| {
                    way.last() == self.beach.as_ref() && boarding.iter().all(|it| calls_at(way, it.0))
                };
                if let Some(way) = ferry::voyages(now, *ship, route[0]).into_iter().find(suits) {
                    *route = way;
                }
            }
            Leg::March { groups, path } if land::check_blitzers(now, groups).is_ok() => {
                if let Some(via) = self.via.filter(|&via| via.is_land() && now.map.touch(path[0], via)) {
                    *path = vec![path[0], via, self.target];
                }
            }
            _ => {}
        }
    }

    /// The zones to land from, if there are several, and the blitzes that tanks would not make unasked.
    pub fn ways(&self, groups: &Picks) -> Vec<Space> {
        let (now, target) = (self.now, self.target);
        let fleet = ferry::fleet(now).into_iter().filter(|it| self.beach.is_some() && it.1.power == now.power).dedup();
        let ends = fleet.flat_map(|(zone, ship)| ferry::voyages(now, ship, zone)).filter_map(|way| way.last().copied());
        let zones = ends.filter(|&zone| now.map.touch(zone, target)).sorted().dedup().collect_vec();

        let is_detour = |via: Space, &(from, Group(_, tank)): &(Space, Group)| {
            let blitz = [Leg::March { groups: vec![Group(1, tank)], path: vec![from, via, target] }];
            now.map.touch(from, via)
                && land::overrun(now, from, target) != Some(via)
                && movement::judge(now, &blitz).is_ok()
        };
        let tanks = groups.iter().filter(|it| it.1.kind() == Kind::Tank);
        let hostile = now.map.land_beside(target).filter(|&via| !now.is_friendly(now.power, via));
        let blitzes = hostile.filter(|&via| tanks.clone().any(|tanks| is_detour(via, tanks)));
        zones.iter().copied().filter(|_| zones.len() > 1).chain(blitzes).collect()
    }

    pub fn judge(&self, picks: &Picks) -> Result<Vec<Leg>, Refusal> {
        let legs = self.plan(picks)?;
        movement::judge(self.now, &legs).map(|_| legs)
    }

    /// Where one unit of a group would land from, if it would go by sea.
    fn beach_of(&self, (at, Group(_, unit)): (Space, Group)) -> Option<Space> {
        let legs = plan(self.now, &[(at, Group(1, unit))], self.target, self.errand).ok()?;
        legs.iter().find_map(|leg| if let Leg::Lift(lift) = leg { lift.route.last().copied() } else { None })
    }

    /// Leaves out the aircraft that could not come home, even if the carriers sailed with them. A raid's escorts
    /// depend on its bombers, and stay.
    fn could_take(&self, (at, Group(_, unit)): (Space, Group), carriers: &Picks) -> bool {
        let flies_with = |ships: &Picks| self.judge(&[ships, &[(at, Group(1, unit))]].concat()).is_ok();
        match (self.errand, unit.kind) {
            (Errand::Raid, Kind::Fighter) => true,
            (Errand::Raid, kind) => kind.is_air() && flies_with(&[]),
            (_, kind) if kind.is_air() => flies_with(&[]) || !carriers.is_empty() && flies_with(carriers),
            _ => true,
        }
    }

    fn escorts(&self) -> Vec<(Space, Group)> {
        let (now, Some(beach)) = (self.now, self.beach) else { return Vec::new() };
        let can_come = |&(at, Group(_, ship)): &(Space, Group)| {
            let is_free = ship.kind.is_warship() && now.can_move(ship, at) && at != beach;
            is_free && sea::routes(now, ship, at).steps(beach).is_some()
        };
        now.everywhere().filter(can_come).collect()
    }

    /// Enemy ships would have to be fought first, and nothing has been sent against them.
    pub fn needs_escort(&self) -> Option<Space> {
        self.beach.filter(|&zone| sea::has_enemies(self.now, zone) && !sea::can_attack(self.now, zone))
    }
}

/// An attack, and all that could join it, in the order of the bar.
pub fn muster<'a>(
    now: &'a Situation<'a>,
    target: Space,
    &Draft { errand, via, .. }: &Draft,
) -> (Attack<'a>, Vec<(Space, Group)>) {
    let mut attack = Attack { now, target, errand, beach: None, via };
    let near = reach::all(now).into_iter().filter(|it| it.2.contains(target)).map(|(at, group, _)| (at, group));
    let mut groups = near.collect_vec();
    if target.is_land() && errand != Errand::Raid {
        let by_sea = || groups.iter().filter(|it| !it.1.kind().is_air()).find_map(|&it| attack.beach_of(it));
        attack.beach = via.filter(|it| it.is_sea()).or(engagements::beaches(now, target).next()).or_else(by_sea);
    }
    groups.extend(attack.escorts());
    // A carrier may need a warship with it that can attack.
    let fleet = groups.iter().copied().filter(|it| it.1.kind().is_warship()).collect_vec();
    let carriers = if fleet.iter().any(|it| it.1.kind() == Kind::Carrier) { fleet } else { Vec::new() };
    groups.retain(|&it| attack.could_take(it, &carriers));

    let sends = |at: Space, is: fn(Kind) -> bool| groups.iter().any(|it| it.0 == at && is(it.1.kind()));
    let rank = |at: Space| match () {
        () if sends(at, Kind::is_land) && now.map.touch(at, target) => 0,
        () if sends(at, Kind::is_ship) && (target.is_sea() || attack.needs_escort().is_some()) => 1,
        () if sends(at, Kind::is_land) => 2,
        () if sends(at, Kind::is_ship) => 3,
        () => 4,
    };
    let groups = groups.iter().copied().sorted_by_cached_key(|&(at, group)| (rank(at), at, group.kind())).collect();
    (attack, groups)
}
