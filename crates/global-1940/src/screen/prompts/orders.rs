//! One move in the making: from a space to wherever it can go.

use engine::{
    Refusal,
    screen::{Mark, Next, Role},
};
use itertools::Itertools;

use crate::{
    Action, Duty, Errand, Group, Kind, Leg, Role as Side, Situation, Space, Spaces,
    combat::raid,
    movement::{
        self, air,
        reach::{self, Crossings},
    },
    odds::Matchup,
    plan,
    screen::{
        battle_board, capitalised,
        desk::{Desk, Draft, Row, Topic, picked},
    },
    situation::Sketch,
    unit::in_words,
};

pub const EVERYTHING: &str = "Everything";

fn available(now: &Situation, from: Space) -> Vec<(Space, Group)> {
    now.groups(from).filter(|group| reach::is_available(now, group.1, from)).map(|group| (from, group)).collect()
}

/// At first the pick is the aircraft that have to land, or else the fleet or the troops.
fn rows(now: &Situation, groups: &[(Space, Group)]) -> Vec<Row> {
    let rank = |&(at, Group(_, unit)): &(Space, Group)| match unit.kind {
        kind if kind.is_air() && unit.duty != Duty::Idle && !air::is_airfield(now, at) && at.is_land() => 0,
        kind if kind.is_air() && (at.is_land() || now.is_combat_move()) => 3,
        Kind::Transport if unit.power != now.power => 2,
        Kind::Transport | Kind::Carrier if now.is_combat_move() => 2,
        _ => 1,
    };
    let first = groups.iter().map(rank).min();
    groups.iter().map(|it| Row::of(it.1, "", if Some(rank(it)) == first { it.1.0 } else { 0 })).collect()
}

/// The order that sends the pick to a space.
pub fn sending(now: &Situation, draft: &Draft, from: Space, to: Space) -> Result<Action, Refusal> {
    let groups = available(now, from);
    plan(now, &picked(&groups, &draft.values(&rows(now, &groups), |_| Ok(()))), to, draft.errand).map(Action::Move)
}

pub fn errand_switch(desk: &mut Desk, label: &str, errand: Errand, counts: Option<Vec<u16>>) {
    let is_on = desk.draft.errand == errand;
    let switched = Draft {
        errand: if is_on { Errand::Move } else { errand },
        counts,
        topic: desk.draft.topic,
        ..Draft::default()
    };
    desk.offer.option(label, Role::Toggle(is_on), Next::Draft(switched));
}

pub fn pick(desk: &mut Desk, from: Space) {
    let (now, groups) = (desk.now, available(desk.now, from));
    let counts = desk.steppers(rows(now, &groups), |_| Ok(()));
    let (picks, crossings) = (picked(&groups, &counts), Crossings::of(now));
    let reaches = picks.iter().map(|&(_, group)| reach::of(now, &crossings, group.1, from));
    let has_no_deck = |to: Space| {
        let flies_alone = picks.iter().all(|(_, it)| it.kind().is_air()) && !now.is_combat_move();
        to.is_sea() && flies_alone && !movement::decks::may_have_a_deck(now, to)
    };
    let (mut has_somewhere, mut round_trip) = (false, None);
    for to in reaches.reduce(|all, one| all & one).unwrap_or_default().iter().filter(|&to| !has_no_deck(to)) {
        let Ok(legs) = plan(now, &picks, to, desk.draft.errand) else { continue };
        let Ok(order) = desk.order(Action::Move(legs.clone())) else { continue };
        if to == from {
            // A tap on the space itself puts the units down.
            round_trip = Some((legs, order));
            continue;
        }
        let is_attack = now.is_combat_move() && (to.is_land() || movement::sea::has_enemies(now, to));
        let is_fought = is_attack && desk.draft.errand != Errand::Raid;
        let chance = is_fought.then(|| foresee(now, &legs, to, |it| it.odds().wins(Side::Attacker))).flatten();
        let label = chance.map(battle_board::percent).unwrap_or_default();
        desk.offer.space(to.into(), if is_attack { Mark::Target } else { Mark::Destination }, label, order);
        has_somewhere = true;
    }
    desk.offer.space(from.into(), Mark::Selected, "", Draft::about(Topic::Nothing));
    let text = match (picks.is_empty(), has_somewhere) {
        (true, _) => "Tap a counter to take one, or All under it.".to_owned(),
        (_, true) => format!("Tap where to send {}.", in_words(picks.iter().map(|it| it.1))),
        (_, false) => "These can reach nothing together. Pick fewer, or tap a space to learn why.".to_owned(),
    };
    desk.ask_within(format!("from {from}"), if now.is_combat_move() { "combat move" } else { "noncombat move" }, text);

    let all = groups.iter().map(|(_, group)| group.0).collect_vec();
    if groups.len() > 1 {
        // Both keep their places, so that nothing slides under a finger.
        desk.offer.option(EVERYTHING, Role::Plain, (counts != all).then(|| desk.draft.counting(all)));
        desk.offer.option("None", Role::Plain, (!picks.is_empty()).then(|| desk.draft.counting(vec![0; groups.len()])));
    }
    if let Some((legs, order)) = round_trip {
        let via = legs.iter().find_map(|leg| if let Leg::March { path, .. } = leg { path.get(1) } else { None });
        let label = via
            .filter(|via| via.is_land())
            .map_or("Leave and come back".into(), |via| format!("Blitz {via} and return"));
        desk.offer.option(label, Role::Plain, order);
    }
    if now.is_combat_move() && groups.iter().any(|(_, it)| it.kind().is_air()) {
        let bombers = groups.iter().map(|(_, it)| if it.kind() == Kind::Strategic { it.0 } else { 0 }).collect_vec();
        let flies = !picks.is_empty() && picks.iter().all(|(_, it)| it.kind().is_air());
        errand_switch(desk, "Bombing raid", Errand::Raid, Some(if flies { counts.clone() } else { bombers }));
    }
    let marches: Spaces = picks
        .iter()
        .filter(|it| it.1.kind().is_land())
        .flat_map(|it| reach::overland(now, it.1.1, from).iter())
        .collect();
    if !(marches & crossings.from(from)).is_empty() || desk.draft.errand == Errand::Ferry {
        errand_switch(desk, "By sea", Errand::Ferry, Some(counts));
    }
    desk.cancel();
}

/// Reads the battle that there would be after a move, if anything defends the space.
pub fn foresee<T>(now: &Situation, legs: &[Leg], at: Space, read: impl FnOnce(&Matchup) -> T) -> Option<T> {
    let mut sketch = Sketch::new(now);
    sketch.add(movement::judge(now, legs).map(|outcome| outcome.events).unwrap_or_default());
    let matchup = Matchup::at(&sketch.now(), at);
    (!matchup.forces[Side::Defender as usize].is_empty()).then(|| read(&matchup))
}

pub fn rocket(desk: &mut Desk, from: Space, target: Option<Space>) {
    let text = if target.is_some() { "Choose the facility." } else { "Tap a territory in range." };
    desk.ask_within(format!("rocket from {from}"), "research", text);
    for at in raid::rocket_range(desk.now, from) {
        let mark = if Some(at) == target { Mark::Engaged } else { Mark::Target };
        desk.offer.space(at.into(), mark, "", Draft::about(Topic::Rocket(from, Some(at))));
    }
    for (at, facility) in
        target.into_iter().flat_map(|at| desk.now.facilities(at).map(move |it| (at, it.0))).collect_vec()
    {
        desk.button(capitalised(facility), Role::Plain, Action::Rocket { from, at, facility });
    }
    desk.cancel();
}
