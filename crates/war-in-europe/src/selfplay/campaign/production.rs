//! German and Soviet production (26 to 32).

use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, Answer, Command, Decision, Event, Phase, Position, Question, Side, Situation,
    campaign::{
        cycle::Stage,
        production::{self, Command as Order, Programme, outages, placement, workshop::Workshop},
    },
    staff::{Staff, economy, evacuation},
};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    if decision.question != Question::Phase {
        return None;
    }
    let mut any_unit = || now.army(now.player).map(|(unit, _)| unit).choose(rng).copied();
    let commands = match (now.phase, now.player) {
        (Phase::Cycle(Stage::Production), _) => produce(now, rng),
        (Phase::Reinforcement, Side::Soviet) => vec![Command::Production(Order::Dissolve(any_unit()?.id))],
        (Phase::Movement, Side::Soviet) => vec![Command::Production(Order::TurnIn(any_unit()?.id))],
        (Phase::Rail, Side::Soviet) if rng.random_ratio(1, 3) => evacuation::evacuate(now, &evacuation::evacuees(now)),
        (Phase::Reinforcement, Side::Allies) if rng.random_ratio(1, 100) => {
            vec![Command::Production(Order::Aid(rng.random::<bool>().then(|| rng.random_range(0..9))))]
        }
        _ => return None,
    };
    let mut staff = Staff::new(now);
    commands.into_iter().for_each(|command| _ = staff.give(command));
    (!staff.commands.is_empty()).then(|| Answer::open(Action::Commands(staff.commands)))
}

/// Half of the time it takes the proposal, so that its armies last.
fn produce(now: &Situation, rng: &mut impl Rng) -> Vec<Command> {
    let order = match rng.random_range(0..100_u8) {
        0..2 => placement::active(now).choose(rng).map(Order::Disband),
        2..4 => now.map.forts.choose(rng).map(|fort| Order::Strengthen(fort.hex)),
        4..6 => Some(Order::Grant(rng.random_range(1..=5))),
        6..20 => outages::idle(now).choose(rng).copied().map(Order::Reopen),
        20..50 => {
            let recipes = &now.charts.production.schedule[now.player];
            let wishes = recipes.choose_multiple(rng, 12).map(|recipe| recipe.id.clone()).collect_vec();
            let programme: Programme = wishes.into_iter().map(|id| (id, rng.random_range(1..=6))).collect();
            return vec![economy::repeated(now, &programme)];
        }
        _ => None,
    };
    order.map(Command::Production).into_iter().collect()
}

pub fn audit(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    let state = &now.campaign.production;
    if before.campaign.production.collapsed && !state.collapsed {
        return Err("the German economy has recovered".into());
    }
    if now.phase == Phase::Cycle(Stage::Production) && production::has_economy(now, now.player) {
        let shop = Workshop::new(now);
        let overdue = state.spiral.iter().find(|it| it.product.side() == Some(now.player) && it.due <= now.date);
        if let Some(work) = overdue.filter(|_| !state.collapsed) {
            return Err(format!("{work:?} is still on the spiral"));
        }
        let lines = shop.draw_up(&economy::proposal(&shop));
        lines.and_then(|lines| shop.check(&lines)).map_err(|refusal| format!("the proposal is refused: {refusal}"))?;
    }
    // 21.2
    let started = events.iter().flat_map(|event| match event {
        Event::Production(production::Event::Started(works)) => &works[..],
        _ => &[],
    });
    for counter in started.filter_map(|work| work.product.counter()) {
        let count = |position: &Position| {
            let alive = position.units.iter().filter(|unit| unit.counter == counter && unit.is_alive()).count();
            alive as u32 + production::spiral::under_way(position, |product| product.counter() == Some(counter))
        };
        if now.charts.mix.get(&counter).is_some_and(|&mix| count(now) > count(before).max(mix.into())) {
            return Err(format!("more of the {counter} have been started than there are counters"));
        }
    }
    Ok(())
}
