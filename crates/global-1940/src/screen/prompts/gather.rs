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
    combat::replies,
    movement::{self, air, reach},
    odds::Matchup,
    screen::{
        battle_board::{self, percent},
        desk::{Desk, Draft, Row, Topic, picked, with},
        ids,
    },
    situation::Sketch,
    unit::grouped,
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
    // Infantry comes last, to take the room that is left on transports. Those join a sea battle only if asked to.
    let fill = |desk: &Desk, from: Option<Space>| {
        let is_meant = |it: &(Space, Group)| {
            from.is_none_or(|at| at == it.0) && (target.is_land() || it.1.kind() != Kind::Transport)
        };
        let rows = groups.iter().positions(is_meant).sorted_by_key(|&index| groups[index].1.kind() == Kind::Infantry);
        desk.can_add(rows.clone()).then(|| desk.draft.filling(counts.clone(), rows))
    };
    for at in groups.iter().map(|it| it.0).dedup() {
        // A second tap takes them back.
        let fewer =
            groups.iter().positions(|it| it.0 == at).fold(counts.clone(), |counts, index| with(&counts, index, 0));
        if let Some(next) = fill(desk, Some(at)).or_else(|| (fewer != counts).then(|| desk.draft.counting(fewer))) {
            desk.offer.space(at.into(), Mark::Source, "", next);
        }
    }
    let everything = fill(desk, None);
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
    if let Some(chance) =
        beach.or(target.is_sea().then_some(target)).and_then(|zone| against_a_scramble(now, legs, zone))
    {
        desk.offer
            .figure(if target.is_sea() { "If they scramble" } else { "At sea, if they scramble" }, percent(chance));
    }
}

/// The chance of winning in a zone if every air base beside it sends all that it can.
fn against_a_scramble(now: &Situation, legs: &[Leg], zone: Space) -> Option<f64> {
    let foes = now.power.opposing_side().powers().filter(|&foe| now.at_war(now.power, foe));
    let ready =
        foes.flat_map(|foe| replies::scramblers(now, foe, zone)).sorted_by_key(|it| (it.0, it.1.kind())).collect_vec();
    let flights = ready
        .chunk_by(|one, other| one.0 == other.0)
        .flat_map(|base| base.iter().flat_map(|it| it.1.units()).take(replies::runway(now, base[0].0) as usize));
    let aircraft = Some(grouped(flights)).filter(|it| !it.is_empty())?;
    let mut sketch = Sketch::new(now);
    sketch.add(movement::judge(now, legs).map(|outcome| outcome.events).unwrap_or_default());
    let mut matchup = Matchup::at(&sketch.now(), zone);
    matchup.forces[Side::Defender as usize].extend(aircraft);
    (!matchup.forces[Side::Attacker as usize].is_empty()).then(|| matchup.odds().wins(Side::Attacker))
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
