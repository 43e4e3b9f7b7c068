//! Standing orders, and the rarer things that can be done with a unit.

use engine::screen::{Mark as Marking, Next, Role};
use itertools::Itertools;

use super::{command, preview::accepted, rail, reinforce};
use crate::{
    Action, Arm, Command, Exit, Fact, Front, Mark, Move, Order, Phase, Side, Situation, Stock, Unit, UnitId,
    Whereabouts,
    campaign::production,
    land,
    nations::{association, east},
    reinforcement::{arrival, reform},
    screen::{
        capitalised,
        desk::{Desk, Draft, Goal, Topic, give},
    },
    staff,
};

/// The rarer orders are for a stack at most.
const MOST_UNITS: usize = 5;

pub fn more(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let party = draft.party(now);
    if party.is_empty() {
        return for_the_side(desk);
    }
    desk.say(
        command::rule(now),
        "A sleeping unit is passed over. The computer moves its units when you carry out orders.",
    );
    command::point_out(desk);
    if now.phase != Phase::Rail && draft.from.is_some() {
        desk.button("Draw line", draft.to(Topic::Line));
    }
    if matches!(now.phase, Phase::PreGame | Phase::Movement | Phase::Mechanized) && draft.from.is_none() {
        desk.button("Overrun all", draft.to(Topic::Preview(Goal::Overruns)));
    }
    desk.button("Lasso more", draft.with(|draft| (draft.topic, draft.branch) = (Topic::Lasso, None)));
    orders(desk, &party);
    command::back(desk);
}

fn for_the_side(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    desk.say(command::rule(now), "Any unit finds even one that cannot move, to disband it or change its orders.");
    desk.button("Any unit", draft.to(Topic::Roster));
    for (label, order) in [("Wake all", Order::Sleep), ("Take all back", Order::Delegated)] {
        let units = now.army(now.player).filter(|(unit, _)| unit.order == Some(order)).map(|(unit, _)| unit.id);
        let units = units.collect_vec();
        if !units.is_empty() {
            desk.button(label, give(vec![Command::Standing { units, order: None }]));
        }
    }
    if now.phase == Phase::Reinforcement && !reinforce::pools(now).is_empty() {
        desk.button("Transfer points", draft.to(Topic::Transfers));
    }
    if now.player == Side::Axis && !now.forts.is_empty() && now.phase != Phase::Rail && now.phase != Phase::PreGame {
        desk.button("Raze a fort", draft.to(Topic::Razing));
    }
    if matches!(now.phase, Phase::Reinforcement | Phase::Movement) && stocks(now).next().is_some() {
        desk.button("Give up points", draft.to(Topic::Scrapping));
    }
    let wanted = now.knows(Fact::Estranged);
    if association::may_declare(now, wanted).is_ok() {
        desk.button(
            if wanted { "Offer association" } else { "End association" },
            give(vec![Command::Associate(wanted)]),
        );
    }
    desk.cancel();
}

fn stocks<'a>(now: &'a Situation) -> impl Iterator<Item = Stock> + 'a {
    now.stocks.keys().copied().filter(|stock| now.side_of(stock.nation) == Some(now.player))
}

pub fn scrap(desk: &mut Desk) {
    let (now, stocks) = (desk.now, stocks(desk.now).collect_vec());
    desk.say("3.25", "Points that you give up are gone for good.");
    let counts = desk.counts(stocks.len());
    for (place, &stock) in stocks.iter().enumerate() {
        desk.stepper(format!("{stock} ({})", now.stock(stock)), &counts, place, now.stock(stock));
    }
    let orders = stocks.into_iter().zip(counts).filter(|it| it.1 > 0);
    let orders = orders.map(|(stock, points)| Command::Scrap { stock, points });
    desk.offer.option("Give them up", Role::Confirm, desk.judged(Action::Commands(orders.collect())));
    desk.cancel();
}

pub fn roster(desk: &mut Desk) {
    let now = desk.now;
    desk.say(command::rule(now), "Tap any of your stacks.");
    for (unit, hex) in now.army(now.player) {
        desk.mark(hex, Marking::Source, "", Next::Draft(Draft::about(Topic::Unit(unit.id))));
    }
    for unit in now.units_of(now.player) {
        if let Whereabouts::Box { front, .. } = unit.at {
            desk.unit(unit.id, format!("{} box", capitalised(front)), false, Ok(desk.draft.to(Topic::Unit(unit.id))));
        }
    }
    desk.cancel();
}

pub fn unit(desk: &mut Desk, id: UnitId) {
    let (now, unit) = (desk.now, desk.now.unit(id));
    desk.say(command::rule(now), "Choose what is done with it.");
    desk.offer.prompt.subject = unit.to_string();
    match unit.hex() {
        Some(hex) => {
            desk.mark(hex, Marking::Selected, "", None);
            for other in now.friends_in(now.player, hex) {
                let caption = other.order.map_or("", command::order_word);
                desk.unit(other.id, caption, other.id == id, Ok(desk.draft.to(Topic::Unit(other.id))));
            }
        }
        None => desk.show(&[id]),
    }
    match (now.phase, unit.at) {
        (Phase::Rail, Whereabouts::InTransit { .. }) => rail::gates(desk, id),
        (phase, _) if phase.takes_arrivals() && arrival::is_waiting(now, unit) => reinforce::doors(desk, unit),
        (Phase::Reinforcement, Whereabouts::Hex(hex)) => reinforce::spills(desk, unit, hex),
        _ => {}
    }
    orders(desk, &[id]);
    desk.cancel();
}

/// Offers each order that any of these units can take.
fn orders(desk: &mut Desk, party: &[UnitId]) {
    let now = desk.now;
    let units = party.iter().map(|&id| now.unit(id)).collect_vec();
    if matches!(now.phase, Phase::PreGame | Phase::Movement | Phase::Rail | Phase::Mechanized) {
        let is_asleep = units.iter().all(|unit| matches!(unit.order, None | Some(Order::Sleep)));
        let clear = if is_asleep { "Wake" } else { "Cancel orders" };
        for (label, order) in
            [("Sleep", Some(Order::Sleep)), ("Leave to computer", Some(Order::Delegated)), (clear, None)]
        {
            let next = desk.judged(Action::Commands(vec![Command::Standing { units: party.into(), order }]));
            next.into_iter().filter(|_| units.iter().any(|it| it.order != order)).for_each(|it| desk.button(label, it));
        }
    }
    let wishes =
        units.iter().filter(|_| units.len() <= MOST_UNITS).flat_map(|unit| candidates(now, unit)).collect_vec();
    for label in wishes.iter().map(|wish| &wish.0).unique() {
        let commands = wishes.iter().filter(|wish| wish.0 == *label).map(|wish| wish.1.clone());
        accepted(now, commands).into_iter().for_each(|commands| desk.button(label, give(commands)));
    }
}

/// What might be done with a unit in this phase. The rules have the last word.
fn candidates(now: &Situation, unit: &Unit) -> Vec<(String, Command)> {
    let (id, mut all) = (unit.id, Vec::new());
    let mut add = |label: &str, command: Option<Command>| all.extend(command.map(|command| (label.into(), command)));
    let combine = |upgrade| reform::partners(now, unit).map(|units| Command::Combine { units, upgrade });
    match now.phase {
        Phase::Deployment(_) if unit.is(Mark::Fortified) => add("Unfortify", Some(Command::Unfortify(id))),
        Phase::Deployment(_) => add("Fortify", Some(Command::Fortify(id))),
        Phase::Reinforcement => {
            for (upgrade, suffix) in [(false, ""), (true, " as infantry")] {
                let rebuild = |front| Some(Command::Rebuild { unit: id, front, upgrade });
                add(&format!("Rebuild{suffix}"), rebuild(None));
                for front in Front::ALL.into_iter().filter(|_| unit.at == Whereabouts::Dead) {
                    add(&format!("Rebuild{suffix} ({front})"), rebuild(Some(front)));
                }
                add(&format!("Combine{suffix}"), combine(upgrade));
            }
            add("Break down", Some(Command::BreakDown { unit: id, spill: None }));
            add("Rally as infantry", Some(Command::Rally { unit: id, armour: false }));
            add("Rally as armour", Some(Command::Rally { unit: id, armour: true }));
            add("Dissolve", Some(Command::Production(production::Command::Dissolve(id))));
            add("Leave the box", Some(Command::Recall(id)));
        }
        Phase::Movement if unit.arm() == Arm::Airborne => {
            for front in Front::ALL {
                add(&format!("Emplane ({front})"), Some(Command::Emplane { unit: id, front }));
            }
        }
        Phase::Mechanized => add("Combine", combine(false)),
        Phase::Rail => {
            add("Leave the map", rail::exit(now, unit, Exit::Withdraw));
            add("Transit off map", rail::exit(now, unit, Exit::Transit));
            add("Enter Siberia", now.is_campaign().then(|| rail::exit(now, unit, Exit::Siberia)).flatten());
            add("Rebuild in Siberia", rail::exit(now, unit, Exit::Rebuild));
        }
        _ => {}
    }
    if matches!(now.phase, Phase::Movement | Phase::Mechanized) {
        add("Leave the map", march_off(now, unit));
    }
    add("Turn in as a cadre", Some(Command::Production(production::Command::TurnIn(id))));
    add("Disband", Some(Command::Disband(id)));
    if now.is_campaign() {
        all.extend(crate::screen::campaign::tracks::for_unit(now, unit));
    }
    all
}

/// E2.22, S9.4: the cheapest way off the west edge.
fn march_off(now: &Situation, unit: &Unit) -> Option<Command> {
    let start = unit.hex().filter(|_| now.script().is_eastern() && land::may_move(now, unit).is_ok())?;
    let stops = staff::reach(now, unit).into_iter().sorted_by_key(|stop| stop.cost).map(|stop| (stop.hex, stop.path));
    let ways = [(start, Vec::new())].into_iter().chain(stops).filter(|&(hex, _)| east::may_exit(now, hex).is_ok());
    let mut moves = ways.map(|(_, path)| Move { unit: unit.id, path, exits: true });
    moves.find(|order| land::check(now, order).is_ok()).map(Command::Move)
}
