//! The combat phase: attacks are put together one by one, queued, and fought together.

use std::rc::Rc;

use engine::{
    ensure,
    screen::{ArrowKind, Mark, Next, Role},
};
use itertools::Itertools;

use super::battle_board;
use crate::{
    Action, Arm, Attack, Hex, Order, Ruling, Situation, UnitId,
    air::missions,
    combat::odds::{self, Odds},
    screen::campaign::politics,
    screen::{
        counted,
        desk::{Desk, Draft, Edit, Topic, answer, toggled},
    },
    staff,
};

pub fn lay_out(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    match draft.topic {
        Topic::Attack(target) => assemble(desk, target),
        Topic::Proposals { only_delegated } => {
            let proposed = staff::propose_all(now, &draft.queue, only_delegated);
            let queue = draft.queue.iter().cloned().chain(proposed).collect();
            survey(desk, &queue);
            if queue.len() == draft.queue.len() {
                desk.offer.prompt.text =
                    "No other attack is worth making. Tap a target to make one all the same.".into();
            }
        }
        _ => survey(desk, &draft.queue),
    }
}

fn queued(queue: &Rc<[Attack]>, topic: Topic) -> Draft {
    Draft { queue: queue.clone(), ..Draft::about(topic) }
}

/// The units that could attack a hex, and are in none of these attacks.
fn free(now: &Situation, target: Hex, queue: &[Attack]) -> Vec<UnitId> {
    let mut units = odds::attackers(now, target);
    units.retain(|id| queue.iter().all(|attack| !attack.units.contains(id)));
    units
}

/// By every unit that is free, with the artillery if that may fire.
fn all_out(now: &Situation, target: Hex, queue: &[Attack]) -> Attack {
    let mut attack = Attack { units: free(now, target, queue), targets: vec![target], air_support: false };
    let is_gun = |id: &UnitId| now.unit(*id).arm() == Arm::Artillery;
    if attack.units.iter().any(is_gun) && odds::assess(now, &attack).is_err() {
        attack.units.retain(|id| !is_gun(id));
    }
    attack
}

fn odds_label(odds: &Ruling<Odds>) -> String {
    odds.as_ref().map_or(String::new(), |odds| odds.column.map_or("<1:2".into(), odds::column_name))
}

fn draw(desk: &mut Desk, attack: &Attack) {
    let now = desk.now;
    for (from, &to) in attack.units.iter().filter_map(|&id| now.unit(id).hex()).cartesian_product(&attack.targets) {
        desk.arrow(ArrowKind::Attack, [from, to]);
    }
}

/// Marks the attacks that are queued and the targets that are left. A tap on one opens it, with `onward` as the queue.
fn mark_targets(desk: &mut Desk, queue: &[Attack], onward: &Rc<[Attack]>) {
    let now = desk.now;
    let open = |hex| Next::Draft(queued(onward, Topic::Attack(hex)));
    for attack in queue {
        draw(desk, attack);
        let label = odds_label(&odds::assess(now, attack));
        attack.targets.iter().for_each(|&hex| desk.mark(hex, Mark::Declared, label.clone(), open(hex)));
    }
    for hex in odds::targets(now) {
        let attack = all_out(now, hex, onward);
        if !attack.units.is_empty() {
            desk.mark(hex, Mark::Target, odds_label(&odds::assess(now, &attack)), open(hex));
        }
    }
}

/// The air points on ground missions that no queued attack has claimed.
fn spare_air(now: &Situation, hex: Hex, queue: &[Attack]) -> usize {
    let front = now.map.site(hex).front;
    let is_there = |attack: &&Attack| attack.targets.first().is_some_and(|&hex| now.map.site(hex).front == front);
    let claimed = queue.iter().filter(|attack| attack.air_support).filter(is_there).count();
    usize::from(now.flying(now.player, front).ground).saturating_sub(claimed)
}

fn survey(desk: &mut Desk, queue: &Rc<[Attack]>) {
    let now = desk.now;
    mark_targets(desk, queue, queue);
    let has_targets = desk.offer.prompt.spaces.iter().any(|marked| marked.mark == Mark::Target);
    let text = match (queue.len(), has_targets) {
        (0, false) => "No more attacks can be made.".into(),
        (0, true) => "Tap an enemy to attack it. Each shows the best odds that you can reach.".into(),
        (count, _) => {
            format!("{} ready. Tap one to change it, or another enemy to add to them.", counted(count, "attack"))
        }
    };
    desk.say("11.0", text);
    politics::warn(desk, queue.iter().flat_map(|attack| attack.targets.iter().copied()));
    if has_targets && desk.draft.topic != (Topic::Proposals { only_delegated: false }) {
        desk.button("Propose attacks", Next::Draft(queued(queue, Topic::Proposals { only_delegated: false })));
        if desk.draft.topic == Topic::Survey && !delegated(now).is_empty() {
            desk.button("Computer's attacks", Next::Draft(queued(queue, Topic::Proposals { only_delegated: true })));
        }
    }
    if queue.is_empty() {
        return desk.finish("End combat");
    }
    desk.confirm(format!("Fight ({})", queue.len()), desk.judged(Action::Attack(queue.to_vec())));
    desk.offer.option("Clear", Role::Cancel, Next::Draft(Draft::default()));
}

/// The hexes of the units that are left to the computer, and could still attack.
pub fn delegated(now: &Situation) -> Vec<Hex> {
    let left = now.army(now.player).filter(|(unit, _)| unit.order == Some(Order::Delegated));
    let is_engaged = |hex: Hex| hex.neighbours().iter().any(|&next| now.lines(now.player).hostile.contains(next));
    left.filter(|&(unit, hex)| is_engaged(hex) && odds::may_attack(now, unit).is_ok()).map(|(_, hex)| hex).collect()
}

fn assemble(desk: &mut Desk, target: Hex) {
    let (now, draft) = (desk.now, desk.draft);
    let (earlier, others): (Vec<_>, Vec<_>) = draft.queue.iter().cloned().partition(|it| it.targets.contains(&target));
    let attack = match draft.edit() {
        Some(Edit::Attack(attack)) => attack.clone(),
        _ => (earlier.first().cloned())
            .or_else(|| staff::propose(now, target, &others))
            .unwrap_or_else(|| all_out(now, target, &others)),
    };
    let edited = |change: &dyn Fn(&mut Attack)| {
        let mut attack = attack.clone();
        change(&mut attack);
        draft.edited(Edit::Attack(attack))
    };
    let (assessed, verdict) = (odds::assess(now, &attack), odds::check(now, &attack));
    let whole: Rc<[Attack]> = others.iter().cloned().chain([attack.clone()]).collect();
    let text = match draft.manner.widens {
        true => "Tap another enemy hex to attack it together with this one.",
        false => "Tap counters to change who attacks. A tap on another enemy queues this attack and opens that one.",
    };
    desk.say("11.0", text);
    politics::warn(desk, whole.iter().flat_map(|attack| attack.targets.iter().copied()));
    desk.offer.prompt.subject = attack.targets.iter().map(|&hex| now.map.name(hex)).join(" and ");
    draw(desk, &attack);

    let available = free(now, target, &others);
    for &id in &available {
        let caption = now.unit(id).hex().map(|hex| hex.to_string()).unwrap_or_default();
        desk.unit(id, caption, attack.units.contains(&id), Ok(edited(&|it| it.units = toggled(&it.units, &[id]))));
    }
    // 11.1: a further hex must be beside one of the attackers.
    let is_beside = |hex: Hex| attack.units.iter().filter_map(|&id| now.unit(id).hex()).any(|from| from.touches(hex));
    let is_free = |&hex: &Hex| hex != target && others.iter().all(|other| !other.targets.contains(&hex));
    let further =
        target.within(2).filter(is_free).filter(|&hex| is_beside(hex) && odds::may_be_attacked(now, hex).is_ok());
    let further = further.collect_vec();
    for &hex in &attack.targets {
        let next = (hex != target).then(|| edited(&|it| it.targets.retain(|&other| other != hex)));
        desk.mark(hex, Mark::Engaged, odds_label(&assessed), next);
    }
    for &hex in further.iter().filter(|_| draft.manner.widens) {
        let reaches = |id: &UnitId| odds::attackers(now, hex).contains(id);
        let widen = |attack: &mut Attack| {
            attack.targets.push(hex);
            attack.units.retain(reaches);
        };
        desk.mark(hex, Mark::Target, "+", edited(&widen));
    }
    for from in available.iter().filter_map(|&id| now.unit(id).hex()).sorted().dedup() {
        let there = available.iter().copied().filter(|&id| now.unit(id).hex() == Some(from)).collect_vec();
        let mark = if there.iter().any(|id| attack.units.contains(id)) { Mark::Selected } else { Mark::Source };
        desk.mark(from, mark, "", edited(&|it| it.units = toggled(&it.units, &there)));
    }
    if !draft.manner.widens {
        mark_targets(desk, &others, if verdict.is_ok() { &whole } else { &draft.queue });
    }
    assessed.iter().for_each(|odds| battle_board::lay_out(desk, &attack, odds));

    if now.flying(now.player, now.map.site(target).front).ground > 0 {
        let may_fly = attack.targets.iter().try_for_each(|&hex| missions::may_strike(now, hex)).and_then(|()| {
            ensure!(spare_air(now, target, &others) > 0, "13.41", "The queued attacks take all your air points");
            Ok(())
        });
        let next = if attack.air_support { Ok(()) } else { may_fly }.map(|()| edited(&|it| it.air_support ^= true));
        let label = format!("Air support ({})", spare_air(now, target, &others));
        desk.offer.option(label, Role::Toggle(attack.air_support), next);
    }
    if !further.is_empty() {
        desk.switch("Add a hex", |manner| &mut manner.widens);
    }
    desk.offer.option("Queue", Role::Plain, verdict.clone().map(|_| Next::Draft(queued(&whole, Topic::Survey))));
    let label = if others.is_empty() { "Attack".into() } else { format!("Fight ({})", whole.len()) };
    desk.confirm(label, verdict.map(|_| answer(Action::Attack(whole.to_vec()))));
    let label = if earlier.is_empty() { "Cancel" } else { "Call off" };
    desk.offer.option(label, Role::Cancel, Next::Draft(queued(&others.into(), Topic::Survey)));
}
