//! The log's words for the bombing war. Each raid has one line of news, and its air combat is detail.

use engine::screen::{
    LogLine, Needs,
    Weight::{Detail, Heading, News},
};
use itertools::Itertools;

use super::base_name;
use crate::{
    Hex, Phase, Side, Situation,
    campaign::{
        bombing::{Base, Event, Fire, Hit, Orders, Patrol, Raid, Shot, Status, Watch, targets},
        cycle::Stage,
    },
    screen::{
        capitalised, space,
        terms::{self, count, list},
    },
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let (state, place) = (&now.campaign.bombing, |hex| terms::place(now, hex));
    let at = |weight, hex, text: String| LogLine::new(weight, text).at(space(hex));
    Some(match *event {
        Event::Announced(ref routes) => {
            let from = |base| {
                let own = routes.iter().filter(|route| route.base == base).map(|route| place(route.target));
                format!("From {}: {}", base_name(now, base), list(own))
            };
            let lines = routes.iter().map(|route| route.base).unique().map(from).join("\n");
            at(Heading, routes.first()?.target, format!("The Allies announce {}\n{lines}", count(routes.len(), "raid")))
        }
        Event::Launched { ref raids, .. } => {
            let lines = raids.iter().map(|raid| format!("{}: {}", place(raid.route.target), strike(now, raid)));
            LogLine::new(Detail, format!("The strikes are shown\n{}", lines.format("\n")))
        }
        Event::Intercepted { ref watches, ref met, .. } => intercepted(now, watches, met),
        Event::Fought { target, ref shots, .. } => fought(now, target, shots),
        Event::Bombed { target, ref dice, ref hits } => bombed(now, target, dice, hits),
        Event::Returned => LogLine::new(Heading, format!("The raids are over\n{}", outcome(&state.raids))),
        Event::Accuracy(accuracy) => LogLine::new(Detail, format!("Bombing accuracy is now {accuracy}.")),
        Event::Repair { hit, die, needs, .. } => {
            let (weight, result) = if die <= needs { (News, "is repaired") } else { (Detail, "is not repaired") };
            let line = at(weight, hit.hex, format!("The {} {result}.", hit_at(now, hit)));
            line.dice_needing("Repair", &[die], Some(Needs::AtMost(needs)))
        }
        Event::Damaged { hit, on } => {
            at(News, hit.hex, format!("There is {} {}.", if on { "now a" } else { "no longer a" }, hit_at(now, hit)))
        }
        Event::Based(base) => based(now, base)?,
        Event::BaseRemoved(hex) => {
            let fate = match state.base(hex)? {
                Base { status: Status::Closing, .. } => "is dismantled".into(),
                base => format!("is lost, with {}", wing(base.bombers, base.escorts)),
            };
            at(News, hex, format!("The strategic air base in {} {fate}.", now.map.name(hex)))
        }
        // Losses have their own lines.
        Event::Interceptors { .. } if now.phase == Phase::Cycle(Stage::Raids) => return None,
        Event::Interceptors { front, now: points } => {
            LogLine::new(News, format!("The {front} front now has {}.", count(points, "German interceptor")))
        }
        Event::Shown(_) | Event::Recovering(_) => return None,
    })
}

pub fn wing(bombers: u16, escorts: u16) -> String {
    format!("{} and {}", count(bombers, "bomber"), count(escorts, "escort"))
}

fn strike(now: &Situation, Raid { route, strike, .. }: &Raid) -> String {
    format!("{} from {}, {}", strike.letter, base_name(now, route.base), wing(strike.bombers, strike.escorts))
}

/// Such as `resource hit`, with the centre's number where a hex has several.
pub fn hit(now: &Situation, hit: Hit) -> String {
    let which = (targets::centres(now, hit.hex).len() > 1).then(|| format!(" on centre {}", u16::from(hit.centre) + 1));
    format!("{} hit{}", hit.damage, which.unwrap_or_default())
}

fn hit_at(now: &Situation, it: Hit) -> String {
    format!("{} at {}", hit(now, it), terms::place(now, it.hex))
}

fn watch(now: &Situation, Watch { front, base, letter, patrol }: &Watch) -> String {
    let boxes = [(patrol.within, "within"), (patrol.beyond, "beyond")].into_iter().filter(|it| it.0 > 0);
    let boxes = list(boxes.map(|(points, word)| format!("{points} {word}")));
    format!("{} front, against {letter} from {}: {boxes} escort range", capitalised(front), base_name(now, *base))
}

fn intercepted(now: &Situation, watches: &[Watch], met: &[Patrol]) -> LogLine {
    let raids = now.campaign.bombing.raids.iter().zip(met).filter(|(_, met)| met.total() > 0);
    let found = list(raids.map(|(raid, _)| terms::place(now, raid.route.target)));
    let headline = if found.is_empty() { "no strike".into() } else { format!("the bombers bound for {found}") };
    let lines = watches.iter().filter(|it| it.patrol.total() > 0).map(|it| format!("\n{}", watch(now, it)));
    LogLine::new(News, format!("Interceptors find {headline}{}", lines.format("")))
}

fn fought(now: &Situation, target: Hex, shots: &[Shot]) -> LogLine {
    let parties = |fire| match fire {
        Fire::Escorts => ("escort", "interceptor"),
        Fire::AtEscorts => ("interceptor", "escort"),
        Fire::AtBombers => ("interceptor", "bomber"),
        Fire::Gunners => ("bomber", "interceptor"),
        Fire::Flak => ("flak point", "bomber"),
    };
    let kills = list(shots.iter().filter(|shot| shot.kills > 0).map(|shot| count(shot.kills, parties(shot.fire).1)));
    let what = if shots.iter().any(|shot| shot.fire == Fire::Flak) { "Flak over" } else { "Air combat on the way to" };
    let result = if kills.is_empty() { "no loss".into() } else { format!("{kills} shot down") };
    let line = LogLine::new(Detail, format!("{what} {}: {result}.", terms::place(now, target))).at(space(target));
    shots.iter().fold(line, |line, shot| {
        let (firer, victim) = parties(shot.fire);
        line.dice(format!("{} against the {victim}s", count(shot.points, firer)), &[shot.die], None)
    })
}

fn bombed(now: &Situation, target: Hex, dice: &[Vec<u8>], hits: &[Hit]) -> LogLine {
    let result = if hits.is_empty() { "no new damage".into() } else { list(hits.iter().map(|&it| hit(now, it))) };
    let bombers = count(dice.iter().map(Vec::len).sum::<usize>(), "bomber");
    let line = LogLine::new(News, format!("Raid on {} by {bombers}: {result}.", terms::place(now, target)));
    (1..).zip(dice).fold(line.at(space(target)), |line, (centre, faces): (u32, _)| {
        line.dice(if dice.len() > 1 { format!("Bombs on centre {centre}") } else { "Bombs".into() }, faces, None)
    })
}

pub fn outcome(raids: &[Raid]) -> String {
    let sum = |figure: fn(&Raid) -> u16| raids.iter().map(figure).fold(0, u16::saturating_add);
    let losses = [
        (sum(|raid| raid.lost.bombers), "bomber"),
        (sum(|raid| raid.lost.escorts), "escort"),
        (sum(|raid| raid.lost.interceptors), "interceptor"),
    ];
    let losses = list(losses.into_iter().filter(|it| it.0 > 0).map(|(points, kind)| count(points, kind)));
    let losses = if losses.is_empty() { "nothing" } else { &losses };
    format!("{} scored, and {losses} shot down.", count(sum(|raid| raid.hits.into()), "hit"))
}

fn based(now: &Situation, base: Base) -> Option<LogLine> {
    let old = now.campaign.bombing.base(base.hex).map(|old| old.status);
    let (weight, what) = match base.status {
        _ if now.phase == Phase::Cycle(Stage::Raids) => return None,
        status if old == Some(status) => (Detail, format!("now has {}", wing(base.bombers, base.escorts))),
        Status::Building => (News, "is being built".into()),
        Status::Open => (News, "is open".into()),
        Status::Closing => (News, "is closing".into()),
    };
    let text = format!("The strategic air base in {} {what}.", now.map.name(base.hex));
    Some(LogLine::new(weight, text).at(space(base.hex)))
}

/// What a player has laid face down, for that player's eyes.
pub fn particulars(now: &Situation, orders: &Orders) -> Vec<String> {
    let place = |hex| terms::place(now, hex);
    match orders {
        Orders::Strikes { strikes, .. } => {
            strikes.iter().map(|it| format!("Strike {}: {}", it.letter, wing(it.bombers, it.escorts))).collect()
        }
        Orders::Interception { watches, .. } => watches.iter().map(|it| watch(now, it)).collect(),
        Orders::Basing(orders) => {
            let wings =
                orders.wings.iter().map(|it| format!("{}: {}", base_name(now, it.base), wing(it.bombers, it.escorts)));
            let built = orders.built.iter().map(|&hex| format!("A new base in {}", place(hex)));
            wings.chain(built).chain(orders.closed.iter().map(|&hex| format!("{} closes", place(hex)))).collect()
        }
        Orders::Interceptors(points) => points
            .iter()
            .map(|(front, &it)| format!("{} front: {}", capitalised(front), count(it, "interceptor")))
            .collect(),
    }
}

/// The dice of an event, by who threw them.
pub fn rolls(now: &Situation, event: &Event) -> Vec<(Side, Vec<u8>)> {
    match *event {
        Event::Fought { target, ref shots, .. } => {
            let defender = now.holder(target).unwrap_or(Side::Axis);
            let thrower = |fire| if matches!(fire, Fire::Escorts | Fire::Gunners) { Side::Allies } else { defender };
            shots.iter().map(|shot| (thrower(shot.fire), vec![shot.die])).collect()
        }
        Event::Bombed { ref dice, .. } => vec![(Side::Allies, dice.concat())],
        Event::Repair { by, die, .. } => vec![(by, vec![die])],
        _ => Vec::new(),
    }
}
