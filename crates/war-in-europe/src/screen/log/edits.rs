//! An umpire's edits, none of which passes unseen.

use engine::screen::{LogLine, Weight};

use super::gauge;
use crate::{
    Edit, Hex, HexSet, Mark, Side, Situation, Unit, UnitId, Whereabouts,
    screen::{
        space,
        terms::{self, adjective, count},
    },
};

pub fn describe(now: &Situation, edit: &Edit) -> LogLine {
    LogLine { space: site(now, edit).map(space), ..LogLine::new(Weight::News, words(now, edit) + ".") }
}

fn site(now: &Situation, edit: &Edit) -> Option<Hex> {
    match *edit {
        Edit::Placed { to: Whereabouts::Hex(hex), .. }
        | Edit::Raised { at: Whereabouts::Hex(hex), .. }
        | Edit::Ruined { hex, .. }
        | Edit::FortMarker { hex, .. }
        | Edit::Wrecked { hex, .. }
        | Edit::Suppressed { hex, .. }
        | Edit::Interdicted { hex, .. }
        | Edit::Beachhead { hex, .. } => Some(hex),
        Edit::Placed { unit, .. } | Edit::Marked { unit, .. } | Edit::Refreshed(unit) => now.find(unit)?.hex(),
        Edit::Held { ref hexes, .. } | Edit::Track { ref hexes, .. } | Edit::Gauge { ref hexes, .. } => {
            hexes.iter().next()
        }
        _ => None,
    }
}

fn words(now: &Situation, edit: &Edit) -> String {
    let name = |hex| now.map.name(hex);
    let is = |on| if on { "is now" } else { "is no longer" };
    let the = |id| match now.find(id) {
        Some(unit) => format!("The {unit} that is {}", terms::whereabouts(now, unit.at)),
        None => "An unknown unit".into(),
    };
    let area = |hexes: &HexSet| match (hexes.len(), hexes.iter().next()) {
        (1, Some(hex)) => name(hex),
        (all, Some(hex)) => format!("{}, from {} on", count(all, "hex"), name(hex)),
        (_, None) => "no hex".into(),
    };
    match *edit {
        Edit::Placed { unit, to } => format!("{} is now {}", the(unit), terms::whereabouts(now, to)),
        Edit::Raised { counter, at } => {
            format!("A new {} is {}", Unit::new(UnitId(0), counter, at), terms::whereabouts(now, at))
        }
        Edit::Marked { unit, mark, on } => {
            let state = if mark == Mark::Reduced { "a battlegroup".into() } else { format!("{mark:?}").to_lowercase() };
            format!("{} {} {state}", the(unit), is(on))
        }
        Edit::Refreshed(unit) => format!("{} may move and attack afresh", the(unit)),
        Edit::Held { side, ref hexes } => format!("Now {}: {}", side.map_or("neutral", adjective), area(hexes)),
        Edit::Track { side, ref hexes } => {
            format!("The track is now {} in {}", side.map_or("cut", adjective), area(hexes))
        }
        Edit::Gauge { broad, ref hexes } => format!("The track is now of {} gauge in {}", gauge(broad), area(hexes)),
        Edit::Ruined { hex, on } => format!("The printed fortification in {} {} destroyed", name(hex), is(on)),
        Edit::FortMarker { hex, on } => format!("{} {} under a fortification marker", name(hex), is(on)),
        Edit::Wrecked { hex, on } => format!("The port of {} {} wrecked by capture", name(hex), is(on)),
        Edit::Suppressed { hex, on } => format!("The port of {} {} suppressed", name(hex), is(on)),
        Edit::Interdicted { hex, by } => {
            format!("{} is interdicted by {} aircraft", name(hex), by.map_or("no", adjective))
        }
        Edit::Beachhead { hex, now: None } => format!("{} has no beachhead", name(hex)),
        Edit::Beachhead { hex, now: Some(it) } => {
            format!("{} has a beachhead of {}", name(hex), count(it.points, &format!("{} point", adjective(it.side))))
        }
        Edit::Stocked { stock, now: points } => {
            format!("Now {}, not {}", terms::points(stock, points), now.stock(stock))
        }
        Edit::Flying { side, front, missions } => {
            format!("{} air missions change. {}", adjective(side), terms::missions(front, missions))
        }
        Edit::Aligned { nation, side } => {
            format!(
                "{} is now {}",
                nation.name(),
                side.map_or("neutral".into(), |it| format!("with the {}", Side::name(it)))
            )
        }
        Edit::Surrendered { nation, on } => {
            format!("{} has {}surrendered", nation.name(), if on { "" } else { "not " })
        }
        Edit::Estranged(on) => format!("The Allies and the Soviets are {}", if on { "enemies" } else { "associates" }),
        Edit::Bombing(ref event) => {
            let line = crate::screen::campaign::bombing::describe(now, event);
            line.map_or("The bombing war changes".into(), |line| line.text.trim_end_matches('.').into())
        }
        Edit::Peace(ref event) => {
            let line = crate::screen::campaign::peace::describe(now, event);
            line.map_or("The Pact's timetable changes".into(), |line| line.text.trim_end_matches('.').into())
        }
        Edit::PoliticalPoints(points) => format!("The political point total is now {points}"),
        Edit::Allegiance { country, now } => {
            format!("{country} is now under {} occupation", now.occupier.map_or("no", adjective))
        }
        Edit::Turn { turn, date } => format!("It is now turn {turn}, {}", terms::date(date)),
        Edit::Phase { player, phase } => {
            format!("Play goes on with the {} {} phase", adjective(player), phase.name().to_lowercase())
        }
        Edit::Production(ref event) => crate::screen::campaign::production::describe(now, event)
            .map_or("A count that production keeps is changed".into(), |line| line.text.trim_end_matches('.').into()),
        Edit::ReinforcementMarkers(markers) => crate::screen::campaign::tracks::markers(markers),
        Edit::Recall(recall) => {
            let on = recall == crate::campaign::tracks::Recall::OnALanding;
            format!("An Allied landing {} what brings divisions back from Russia (W1.53)", is(on))
        }
        Edit::Reopened => "The game is reopened".into(),
    }
}
