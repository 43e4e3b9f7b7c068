//! The card that lies open while a nation builds.

use engine::screen::{Counter, Section, Sheet};
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Action, Berth, Nation, Origin, Place, Post, Season, Ship, Situation, Theatre, Unit,
    economy::{Action as Order, building, funds, shipbuilding},
    markers::Marker,
    pacific::america,
    screen::{counters, words::count},
};

pub fn sheet(now: &Situation, builder: Nation) -> Sheet {
    let bought = now
        .industry
        .bought
        .iter()
        .filter_map(|(order, cost)| Some((counter(now, builder, order)?, count(*cost, "BRP"))));
    let ships = shipbuilding::navy(now, builder).filter_map(|it| match it.berth {
        Berth::Arrives(turn) => Some((counters::flotilla(it), turn.max(now.turn).to_string())),
        _ => None,
    });
    let units =
        now.units.iter().filter(|unit| now.paymaster(unit.nation) == builder).filter_map(|unit| match unit.place {
            Place::Arrives(turn) => Some((counters::unit(unit), turn.max(now.turn).to_string())),
            _ => None,
        });
    let sections = [
        account(now, builder),
        limits(now, builder),
        Section::new("Bought this turn").counters(bought),
        Section::new("Paid for, and on the way").counters(ships.chain(units)),
        price_list(now, builder),
    ];
    let filled = sections.into_iter().filter(|section| !section.rows.is_empty() || !section.counters.is_empty());
    Sheet { title: format!("Build sheet: {builder}"), sections: filled.collect() }
}

fn account(now: &Situation, builder: Nation) -> Section {
    let (stockpile, left) = (now.stockpile(builder), funds(now, builder));
    let spent: i32 = now.industry.bought.iter().map(|(_, cost)| cost).sum();
    let lines = [
        ("Stockpile", stockpile + spent, true),
        ("Bought this turn", -spent, spent > 0),
        ("Set aside to declare war", left - stockpile, stockpile > left),
        ("Left to spend", left, true),
        (
            "Scrap, paid after building",
            shipbuilding::scrap_value(now.industry.scrapped.iter().copied()),
            !now.industry.scrapped.is_empty(),
        ),
    ];
    let turns = Season::Winter as u8 - now.turn.season as u8 + 1;
    let rows = lines.into_iter().filter(|line| line.2).map(|(name, amount, _)| [name.to_owned(), amount.to_string()]);
    Section::new("Account")
        .text(format!("What is left must last {} until the next income.", count(turns, "turn")))
        .rows(rows)
}

/// What sets a unit of the Pacific war apart from others with its figures.
pub fn peculiarity(now: &Situation, unit: &Unit) -> Option<String> {
    let homeland = unit.origin.filter(|_| now.map.has(Theatre::Pacific)).and_then(|origin| match origin {
        Origin::Anzac => Some("ANZAC"),
        Origin::India => Some("Indian"),
        Origin::Canada => Some("Canadian"),
        Origin::Philippines => Some("Filipino"),
        _ => None,
    });
    Some(homeland.into_iter().chain(unit.division.then_some("division")).join(" ")).filter(|it| !it.is_empty())
}

/// What the Pacific war adds to the rules of building.
fn limits(now: &Situation, builder: Nation) -> Section {
    let is_limited = |marker| america::is_restrained(now, builder, marker);
    let notes = [
        (is_limited(Marker::Conscription), ["Until Conscription", "One INF, ARM, PARA or HQ a turn (23.5)"]),
        (is_limited(Marker::TwoOceanNavy), ["Until the Two-Ocean Navy", "5 SURF and 2 CV a turn, and no LC (23.5)"]),
        (builder == Nation::UnitedStates, ["New pieces", "They go in a US box, and leave it by SR (15.26)"]),
        (
            builder == Nation::Britain && !now.map.has(Theatre::Europe),
            ["British pieces", "They go in the Britain box, and leave it by SR (15.27)"],
        ),
        (
            builder == Nation::Britain,
            ["India, Australia", "They raise their own units, and Australia one TAC factor a turn (15.28)"],
        ),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies && now.map.has(Theatre::Pacific));
    Section::new("Limits").rows(notes.map(|(_, row)| row))
}

fn price_list(now: &Situation, builder: Nation) -> Section {
    let name = |nation, thing: String| if nation == builder { thing } else { format!("{nation} {thing}") };
    let units = building::pool(now, builder).map(|id| now.unit(id)).filter(|unit| unit.place == Place::Pool);
    let kinds = units
        .map(|unit| (unit.nation, unit.front, peculiarity(now, unit), building::price(now, unit)))
        .sorted()
        .dedup_with_count();
    let ground = kinds.map(|(copies, (nation, face, sort, cost))| {
        (name(nation, [face.to_string()].into_iter().chain(sort).join(", ")), copies, cost)
    });
    let air = building::air_pool(now, builder).filter(|it| it.post == Post::Pool);
    let air =
        air.map(|it| (name(it.nation(), format!("{} factor", it.aircraft())), it.factors.into(), it.aircraft().cost()));
    let ships =
        Ship::VARIANTS.iter().flat_map(|&ship| shipbuilding::pool(now, builder).filter(move |it| it.ship == ship));
    let ships = ships
        .map(|it| (name(it.nation, format!("{} factor", it.ship)), it.factors.into(), shipbuilding::cost(it.ship)));
    let markers = [
        ("Airbase".to_owned(), building::airbases_left(now, builder), building::AIRBASE_COST),
        ("Beachhead".to_owned(), building::beachheads_left(now, builder), building::BEACHHEAD_COST),
    ];
    let all = ground.chain(air).chain(ships).chain(markers).filter(|&(_, left, _)| left > 0);
    let rows = all.map(|(name, left, cost)| [name, left.to_string(), cost.to_string()]);
    Section::new("Force pool").columns(["Piece", "Left", "BRPs each"]).rows(rows)
}

fn counter(now: &Situation, builder: Nation, order: &Action) -> Option<Counter> {
    Some(match *order {
        Action::Place { ref units, .. } => counters::unit(now.unit(*units.first()?)),
        Action::BuildForLater(unit) => counters::unit(now.unit(unit)),
        Action::PlaceAir { squadron, .. } => counters::squadron(squadron),
        Action::BuildAirbase(_) => counters::airbase(builder),
        Action::BuildFortress { .. } => counters::fortress(builder),
        Action::Economy(Order::BuildBeachhead(_)) => counters::beachhead(builder),
        Action::Economy(Order::Launch { flotilla, .. } | Order::LayDown(flotilla)) => counters::flotilla(flotilla),
        _ => return None,
    })
}
