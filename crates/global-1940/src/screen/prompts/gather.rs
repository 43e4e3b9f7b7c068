//! One attack in the making, from everywhere that is in reach of its target.

use engine::{
    Refusal,
    screen::{Arrow, ArrowKind, Mark, Role},
};
use itertools::Itertools;

use super::orders::{EVERYTHING, errand_switch, foresee};
use crate::{
    Action, Errand, Group, Kind, Leg, Role as Side, Situation, Space,
    combat::engagements,
    movement::{self, air, reach, sea},
    plan,
    screen::{
        battle_board::{self, percent},
        desk::{Desk, Draft, Row, Topic, picked, with},
        ids,
    },
};

type Picks = [(Space, Group)];

struct Attack<'a> {
    now: &'a Situation<'a>,
    target: Space,
    errand: Errand,
    /// The zone that troops would land from. Warships go there, to clear it or to bombard.
    beach: Option<Space>,
}

impl Attack<'_> {
    fn plan(&self, picks: &Picks) -> Result<Vec<Leg>, Refusal> {
        let is_escort = |it: &(Space, Group)| self.beach.is_some() && it.1.kind().is_warship();
        let (escorts, others): (Vec<_>, Vec<_>) = picks.iter().copied().partition(is_escort);
        let mut legs = Vec::new();
        if !others.is_empty() || escorts.is_empty() {
            legs = plan(self.now, &others, self.target, self.errand)?;
        }
        if let Some(beach) = self.beach.filter(|_| !escorts.is_empty()) {
            legs.extend(plan(self.now, &escorts, beach, Errand::Move)?);
        }
        Ok(legs)
    }

    fn judge(&self, picks: &Picks) -> Result<Vec<Leg>, Refusal> {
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
    fn needs_escort(&self) -> Option<Space> {
        self.beach.filter(|&zone| sea::has_enemies(self.now, zone) && !sea::can_attack(self.now, zone))
    }
}

/// An attack, and all that could join it, in the order of the bar.
fn muster<'a>(now: &'a Situation<'a>, target: Space, errand: Errand) -> (Attack<'a>, Vec<(Space, Group)>) {
    let mut attack = Attack { now, target, errand, beach: None };
    let near = reach::all(now).into_iter().filter(|it| it.2.contains(target)).map(|(at, group, _)| (at, group));
    let mut groups = near.collect_vec();
    if target.is_land() && errand != Errand::Raid {
        let by_sea = || groups.iter().filter(|it| !it.1.kind().is_air()).find_map(|&it| attack.beach_of(it));
        attack.beach = engagements::beaches(now, target).next().or_else(by_sea);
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

pub fn gather(desk: &mut Desk, target: Space) {
    let (now, errand) = (desk.now, desk.draft.errand);
    let (attack, groups) = muster(now, target, errand);
    let rows = groups.iter().map(|&(at, group)| Row::of(group, zone_or_name(at), 0)).collect();
    let counts = desk.steppers(rows, |counts| attack.judge(&picked(&groups, counts)).map(drop));
    let picks = picked(&groups, &counts);

    let (verb, rule) = if errand == Errand::Raid { ("raid", "raids") } else { ("attack", "combat move") };
    let text = match attack.needs_escort().filter(|_| !picks.iter().any(|it| it.1.kind().is_warship())) {
        _ if groups.is_empty() => "Nothing else can reach it.".into(),
        Some(zone) => format!("The enemy has ships in {zone}, so add warships before any troops that go by sea."),
        None => "Tap a counter to add one, or a marked space to add all that it can send.".to_owned(),
    };
    desk.ask_within(format!("{verb} {target}"), rule, text);
    desk.offer.space(target.into(), Mark::Engaged, "", Draft::about(Topic::Nothing));
    // Infantry comes last, to take the room that is left on transports.
    let fill = |desk: &Desk, rows: &mut dyn Iterator<Item = usize>| {
        desk.draft.filling(counts.clone(), rows.sorted_by_key(|&index| groups[index].1.kind() == Kind::Infantry))
    };
    for at in groups.iter().map(|it| it.0).dedup() {
        let mut own = groups.iter().positions(move |it| it.0 == at);
        // A second tap takes them back.
        let fewer = own.clone().fold(counts.clone(), |counts, index| with(&counts, index, 0));
        if desk.can_add(own.clone()) {
            desk.offer.space(at.into(), Mark::Source, "", fill(desk, &mut own));
        } else if fewer != counts {
            desk.offer.space(at.into(), Mark::Source, "", desk.draft.counting(fewer));
        }
    }
    let everything = desk.can_add(0..groups.len()).then(|| fill(desk, &mut (0..groups.len())));
    desk.offer.option(EVERYTHING, Role::Plain, everything.ok_or_else(|| Refusal::new(rule, "No more can be sent")));
    if air::check_raid(now, &[Kind::Strategic], target).is_ok() {
        errand_switch(desk, "Bombing raid", Errand::Raid, None);
    }
    desk.cancel();

    let order = attack.judge(&picks);
    desk.offer.prompt.warning = order.clone().err().filter(|_| !picks.is_empty());
    let legs = order.as_deref().unwrap_or_default();
    desk.offer.prompt.arrows = arrows(legs);
    if errand != Errand::Raid {
        show_odds(desk, &attack, legs);
    }
    let order = order.and_then(|legs| desk.order(Action::Move(legs)));
    desk.offer.option("Send them", Role::Confirm, order);
}

fn zone_or_name(at: Space) -> String {
    at.number().map_or_else(|| at.to_string(), |number| format!("Zone {number}"))
}

fn show_odds(desk: &mut Desk, &Attack { now, target, beach, .. }: &Attack, legs: &[Leg]) {
    let at_sea = beach.filter(|&zone| now.is_hostile_zone(now.power, zone)).and_then(|zone| {
        foresee(now, legs, zone, |it| (!it.forces[Side::Attacker as usize].is_empty()).then(|| it.odds()))?
    });
    at_sea.into_iter().for_each(|odds| desk.offer.figure("Wins at sea", percent(odds.wins(Side::Attacker))));
    foresee(now, legs, target, |matchup| {
        let odds = (!matchup.forces[Side::Attacker as usize].is_empty()).then(|| matchup.odds());
        desk.offer.prompt.figures.extend(odds.iter().flat_map(|odds| battle_board::figures(matchup, odds)));
        desk.offer.prompt.card = Some(battle_board::sheet(battle_board::name(target), matchup, odds.as_ref()));
    });
}

/// Why the units in a space are not marked.
pub fn why_not(now: &Situation, target: Space, errand: Errand, at: Space) -> Result<(), Refusal> {
    let Some(Group(_, unit)) = now.own(at).filter(|it| reach::is_available(now, it.1, at)).last() else {
        return Ok(());
    };
    muster(now, target, errand).0.judge(&[(at, Group(1, unit))])?;
    Err(Refusal::new("moves", "Those units cannot join the others"))
}

fn arrows(legs: &[Leg]) -> Vec<Arrow> {
    let arrow = |leg: &Leg| match leg {
        Leg::March { groups, path } if groups[0].kind().is_land() => (ArrowKind::Attack, path.clone()),
        Leg::March { groups, path } if groups[0].kind().is_ship() => (ArrowKind::Voyage, path.clone()),
        Leg::March { path, .. } | Leg::Raid { path, .. } | Leg::Drop { path, .. } => (ArrowKind::Flight, path.clone()),
        &Leg::Rail { from, to, .. } => (ArrowKind::Voyage, vec![from, to]),
        Leg::Lift(lift) => {
            let (start, end) = (lift.boarding.first().map(|it| it.0), lift.landing.as_ref().map(|it| it.0));
            (ArrowKind::Voyage, start.into_iter().chain(lift.route.iter().copied()).chain(end).collect())
        }
    };
    legs.iter().map(arrow).dedup().map(|(kind, path)| Arrow { kind, path: ids(path) }).collect()
}
