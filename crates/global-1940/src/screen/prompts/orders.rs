//! One move in the making: from a space to wherever it can go, or from everywhere to one target.

use engine::{
    Refusal,
    screen::{Arrow, ArrowKind, Mark, Next, Role},
};
use itertools::Itertools;

use crate::{
    Action, Duty, Errand, Group, Kind, Leg, Situation, Space, Spaces,
    combat::raid,
    movement::{
        self, air,
        reach::{self, Crossings},
    },
    odds::Matchup,
    plan,
    screen::{
        battle_board, capitalised, counters,
        desk::{Desk, Draft, Row, Topic, picked},
        ids,
    },
    situation::Sketch,
    unit::in_words,
};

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
    groups
        .iter()
        .map(|it| Row::of(it.1, counters::caption(it.1.1), if Some(rank(it)) == first { it.1.0 } else { 0 }))
        .collect()
}

/// The order that sends the pick to a space.
pub fn sending(now: &Situation, draft: &Draft, from: Space, to: Space) -> Result<Action, Refusal> {
    let groups = available(now, from);
    plan(now, &picked(&groups, &draft.values(&rows(now, &groups))), to, draft.errand).map(Action::Move)
}

fn errand_switch(desk: &mut Desk, label: &str, errand: Errand, counts: Option<Vec<u16>>) {
    let is_on = desk.draft.errand == errand;
    let switched = Draft { errand: if is_on { Errand::Move } else { errand }, counts, ..desk.draft.clone() };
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
    let mut has_somewhere = false;
    for to in reaches.reduce(|all, one| all & one).unwrap_or_default().iter().filter(|&to| !has_no_deck(to)) {
        let Ok(order) = plan(now, &picks, to, desk.draft.errand).and_then(|legs| desk.order(Action::Move(legs))) else {
            continue;
        };
        let is_attack = now.is_combat_move() && (to.is_land() || movement::sea::has_enemies(now, to));
        desk.offer.space(to.into(), if is_attack { Mark::Target } else { Mark::Destination }, "", order);
        has_somewhere = true;
    }
    desk.offer.space(from.into(), Mark::Selected, "", Draft::about(Topic::Nothing));
    let text = match (picks.is_empty(), has_somewhere) {
        (true, _) => "Pick some units.".to_owned(),
        (_, true) => format!("Tap where to send {}.", in_words(picks.iter().map(|it| it.1))),
        (_, false) => "These can reach nothing together. Pick fewer, or tap a space to learn why.".to_owned(),
    };
    desk.offer.ask(from.to_string(), if now.is_combat_move() { "combat move" } else { "noncombat move" }, text);

    let all = groups.iter().map(|(_, group)| group.0).collect_vec();
    if counts != all {
        desk.offer.option("All", Role::Plain, desk.draft.counting(all));
    }
    if !picks.is_empty() && groups.len() > 1 {
        desk.offer.option("None", Role::Plain, desk.draft.counting(vec![0; groups.len()]));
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

pub fn gather(desk: &mut Desk, target: Space) {
    let (now, errand) = (desk.now, desk.draft.errand);
    let judge = |picks: &[(Space, Group)]| {
        let legs = plan(now, picks, target, errand)?;
        movement::judge(now, &legs).map(|outcome| (legs, outcome))
    };
    let suits = |kind: Kind| errand != Errand::Raid || kind.is_air();
    let near = reach::all(now).into_iter().filter(|(_, group, reach)| reach.contains(target) && suits(group.kind()));
    let groups =
        near.map(|(at, group, _)| (at, group)).sorted_by_key(|&(at, it)| (it.kind().is_air(), at)).collect_vec();
    let place = |at: Space| at.number().map_or_else(|| at.to_string(), |number| format!("Zone {number}"));
    let label = |&(at, group): &(Space, Group)| {
        [place(at), counters::particulars(group.1)].iter().filter(|it| !it.is_empty()).join(", ")
    };
    let rows = groups.iter().map(|it| Row::of(it.1, label(it), 0)).collect();
    let counts = desk.steppers(rows, |counts| judge(&picked(&groups, counts)).map(drop));
    let picks = picked(&groups, &counts);

    let verb = if errand == Errand::Raid { "Raid" } else { "Attack" };
    let text = if groups.is_empty() { "Nothing else can reach it." } else { "Add units from the spaces in reach." };
    desk.offer.ask(format!("{verb} {target}"), if errand == Errand::Raid { "raids" } else { "combat move" }, text);
    desk.offer.space(target.into(), Mark::Engaged, "", Draft::about(Topic::Nothing));
    // Tapping a space adds all that it can send.
    let with_all = |is_meant: &dyn Fn(Space) -> bool| {
        let mut more = counts.clone();
        for index in (0..groups.len()).filter(|&index| is_meant(groups[index].0)) {
            let fits = |&count: &u16| {
                judge(&picked(&groups, &[&more[..index], &[count], &more[index + 1..]].concat())).is_ok()
            };
            let tries = (more[index] + 1..=groups[index].1.0).rev();
            more[index] = tries.clone().take(1).chain(tries.rev().take(8).rev()).find(fits).unwrap_or(more[index]);
        }
        (more != counts).then(|| desk.draft.counting(more))
    };
    let marks = groups.iter().map(|it| it.0).unique().map(|at| (at, with_all(&|other| other == at))).collect_vec();
    let everything = with_all(&|_| true);
    marks.into_iter().for_each(|(at, next)| desk.offer.space(at.into(), Mark::Source, "", next));
    if let Some(everything) = everything {
        desk.offer.option("All", Role::Plain, everything);
    }
    if air::check_raid(now, &[Kind::Strategic], target).is_ok() {
        errand_switch(desk, "Bombing raid", Errand::Raid, None);
    }
    desk.cancel();

    let (mut sketch, order) = (Sketch::new(now), judge(&picks));
    if let Ok((legs, outcome)) = &order {
        desk.offer.prompt.arrows = arrows(legs);
        sketch.add(outcome.events.iter().cloned());
    }
    let matchup = Matchup::at(&sketch.now(), target);
    if errand != Errand::Raid && !matchup.forces[1].is_empty() {
        let odds = matchup.odds();
        desk.offer.prompt.figures = battle_board::figures(&matchup, &odds);
        desk.offer.prompt.card = Some(battle_board::sheet(format!("Battle for {target}"), &matchup, &odds));
    }
    let order = order.and_then(|(legs, _)| desk.order(Action::Move(legs)));
    desk.offer.option("Send them", Role::Confirm, order);
}

pub fn rocket(desk: &mut Desk, from: Space, target: Option<Space>) {
    let text = if target.is_some() { "Choose the facility." } else { "Tap a territory in range." };
    desk.offer.ask(format!("Rocket from {from}"), "research", text);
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
