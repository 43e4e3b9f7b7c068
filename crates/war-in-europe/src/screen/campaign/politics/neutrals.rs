//! What a violation would cost, and what the Axis can do with the neutrals that lean its way.

use engine::{
    ensure,
    screen::{Mark, Next},
};
use itertools::Itertools;

use crate::{
    Command, Country, Gait, Hex, Posting, Side, Situation, Unit,
    campaign::politics::{self, Response, Violation, italy, violation},
    screen::{
        desk::{Desk, Draft, Topic, give, toggled},
        terms::adjective,
    },
};

pub fn name(country: Country) -> String {
    if country == Country::France { "Vichy France".into() } else { country.to_string() }
}

/// It follows "would".
pub fn response(response: Response) -> String {
    match response {
        Response::Submits => "give way".into(),
        Response::Joins(side) => format!("join the {}", side.name()),
        Response::Toss([one, other]) => format!("join the {} or the {}, by a die", one.name(), other.name()),
        Response::Wavers => "join the Axis, unless most of the force is American".into(),
        Response::Resists => "resist alone".into(),
    }
}

fn consequences(now: &Situation, violations: &[Violation]) -> String {
    let each = violations.iter().map(|it| format!("{} would {}.", name(it.country), response(it.response))).join(" ");
    let enemy = violations.iter().find_map(|it| it.new_enemy(now, now.player));
    let each = each + &enemy.map(|side| format!(" That means war with the {}.", side.name())).unwrap_or_default();
    let price = enemy.map_or(0, |side| politics::price_of_war(now, now.player, side));
    let (change, before) = (price + violations.iter().map(|it| it.points).sum::<i16>(), politics::points(now));
    match change {
        0 => format!("{each} The political points would not change."),
        _ => format!("{each} The political points would go from {before} to {}.", before.saturating_add_signed(change)),
    }
}

/// Says what would come of entering or attacking these hexes, if any is neutral.
pub fn warn(desk: &mut Desk, hexes: impl IntoIterator<Item = Hex>) {
    let now = desk.now;
    let hexes = hexes.into_iter().filter(|_| politics::is_in_force(now) && now.phase.is_in_player_turn());
    let all = hexes.flat_map(|hex| violation::foresee(now, now.player, hex));
    let all = all.sorted_by_key(|it| it.country).dedup().collect_vec();
    if !all.is_empty() {
        desk.offer.prompt.text = format!("{} {}", desk.offer.prompt.text, consequences(now, &all));
        desk.offer.figure("Violates", all.iter().map(|it| name(it.country)).join(", "));
    }
}

/// A line for the hex inspector.
pub fn inspect(now: &Situation, hex: Hex) -> String {
    let Some(country) = now.map.site(hex).country.filter(|_| politics::is_in_force(now)) else { return String::new() };
    match (&violation::foresee(now, now.player, hex)[..], politics::occupier(now, country)) {
        ([], Some(side)) => format!("{country} is under {} occupation (36.3)", adjective(side)),
        ([], None) => String::new(),
        (all, _) => format!("If {} units entered: {}", adjective(now.player), consequences(now, all)),
    }
}

/// Returns whether the topic in hand was this one.
pub fn lay_out(desk: &mut Desk) -> bool {
    let now = desk.now;
    if desk.draft.topic != Topic::Neutrals {
        return false;
    }
    let italians = italy::idle(now).collect_vec();
    let text = match italians.is_empty() {
        true => "A neutral that joins you brings its land, its railways and its army. It costs no political points.",
        false => {
            "Neutral Italy's units may move within its lands. Tap a stack, then where it goes: R is by rail, and S by sea."
        }
    };
    desk.offer.ask("Neutrals", "36.0", text);
    desk.offer.figure("Political points", politics::points(now));
    if let Some(from) = desk.draft.from {
        march(desk, from, &italians.iter().filter(|it| it.1 == from).map(|it| it.0).collect_vec());
    }
    for (hex, stack) in &italians.iter().sorted_by_key(|it| it.1).chunk_by(|it| it.1) {
        let draft = Draft { topic: Topic::Neutrals, ..Draft::stack(hex, stack.map(|it| it.0.id)) };
        desk.mark(hex, Mark::Source, "", Next::Draft(draft));
    }
    for nation in politics::willing(now) {
        let order = Command::Politics(politics::Command::Activate(nation));
        desk.button(format!("Bring in {}", nation.name()), give(vec![order]));
    }
    desk.cancel();
    true
}

fn march(desk: &mut Desk, from: Hex, stack: &[&Unit]) {
    let (now, draft) = (desk.now, desk.draft);
    desk.mark(from, Mark::Selected, "", Next::Draft(Draft::about(Topic::Neutrals)));
    for unit in stack {
        let units = toggled(&draft.units, &[unit.id]);
        let next = (|| {
            ensure!(!units.is_empty(), "42.27", "At least one unit must go");
            Ok(draft.with(|draft| draft.units = units.into()))
        })();
        desk.unit(unit.id, "", draft.units.contains(&unit.id), next);
    }
    let party = stack.iter().filter(|unit| draft.units.contains(&unit.id)).collect_vec();
    let trips = party.iter().flat_map(|unit| italy::trips(now, unit, from)).sorted_by_key(|trip| trip.to);
    let carriers = [(Gait::Sea, "S"), (Gait::Rail, "R")].map(|(gait, label)| (gait, label, italy::seats(now, gait)));
    for (hex, trips) in &trips.chunk_by(|trip| trip.to) {
        let gaits = trips.map(|trip| trip.gait).collect_vec();
        let are_seated =
            carriers.iter().all(|&(gait, _, seats)| gaits.iter().filter(|&&it| it == gait).count() <= seats);
        let has_room = now.stack(hex).count() + party.len() <= Situation::stacking_limit(Side::Axis);
        if gaits.len() == party.len() && are_seated && has_room {
            let label = carriers.iter().find(|it| gaits.contains(&it.0)).map_or("", |it| it.1);
            let orders = party.iter().map(|unit| Command::Politics(politics::Command::Redeploy(Posting(unit.id, hex))));
            desk.mark(hex, Mark::Destination, label, give(orders.collect()));
        }
    }
}
