//! The prompt that gathers an attack from everywhere in reach of its target.

use engine::{
    Refusal,
    screen::{Arrow, ArrowKind, Mark, Next, Role},
};
use itertools::Itertools;

use super::{
    attack::{Attack, muster},
    orders::{EVERYTHING, errand_switch, foresee},
};
use crate::{
    Action, Errand, Group, Kind, Leg, Role as Side, Situation, Space,
    movement::{air, reach},
    screen::{
        battle_board::{self, percent},
        desk::{Desk, Draft, Row, Topic, picked, with},
        ids,
    },
};

pub fn gather(desk: &mut Desk, target: Space) {
    let (now, errand) = (desk.now, desk.draft.errand);
    let (attack, groups) = muster(now, target, desk.draft);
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
    for way in attack.ways(&groups) {
        let is_on = Some(way) == desk.draft.via || Some(way) == attack.beach;
        // Another zone has other ships in reach, so the count starts again.
        let (via, counts) =
            if way.is_sea() { (Some(way), None) } else { ((!is_on).then_some(way), Some(counts.clone())) };
        let label = if way.is_sea() { format!("From {}", zone_or_name(way)) } else { format!("Blitz {way}") };
        let next = Next::Draft(Draft { via, counts, filled: Vec::new(), ..desk.draft.clone() });
        desk.offer.option(label, Role::Toggle(is_on), next);
    }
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
pub fn why_not(now: &Situation, target: Space, draft: &Draft, at: Space) -> Result<(), Refusal> {
    let Some(Group(_, unit)) = now.own(at).filter(|it| reach::is_available(now, it.1, at)).last() else {
        return Ok(());
    };
    muster(now, target, draft).0.judge(&[(at, Group(1, unit))])?;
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
