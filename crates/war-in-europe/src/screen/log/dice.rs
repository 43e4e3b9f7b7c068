//! Whatever is rolled for. Each line shows its dice in the order in which they are thrown.

use engine::screen::{LogLine, Needs, Weight::*};

use crate::screen::capitalised;
use crate::{
    Event, Front, Hex, Side, Situation, Trial, Unit, UnitId, Whereabouts,
    charts::SeaResult,
    combat::odds::column_name,
    screen::{
        space,
        terms::{self, adjective, count, list},
    },
};

pub fn battle(now: &Situation, event: &Event) -> Option<LogLine> {
    let (by, hexes) = match event {
        Event::Battle { hexes, .. } => (now.player, &hexes[..]),
        Event::Breakout { by, hex, .. } => (*by, std::slice::from_ref(hex)),
        _ => return None,
    };
    let (Event::Battle { attack, defence, table, column, die, modifier, result, .. }
    | Event::Breakout { attack, defence, table, column, die, modifier, result, .. }) = *event
    else {
        return None;
    };
    let (targets, odds) = (list(hexes.iter().map(|&hex| now.map.name(hex))), column_name(column));
    let [attack, defence] = [attack, defence].map(terms::strength);
    let text = format!(
        "{} attack on {targets} at {odds}: {result}\n{}. Strength {attack} against {defence}, on table {table}.",
        adjective(by),
        capitalised(terms::result(result)),
    );
    let label = if modifier == 0 { "Combat die".into() } else { format!("Combat die, {modifier:+}") };
    Some(LogLine::new(Heading, text).dice(label, &[die], None).at(space(*hexes.first()?)))
}

pub fn air_combat(now: &Situation, front: Front, sides: [Side; 2], attacks: &[(u16, u8)], replies: &[u8]) -> LogLine {
    let [attacker, defender] = sides.map(adjective);
    let kills_on = |points| Some(Needs::AtMost(now.charts.kills_on(points)));
    let points: u64 = attacks.iter().map(|attack| u64::from(attack.0)).sum();
    let text = format!(
        "Air battle on the {front} front\n{} against {}.",
        count(points, &format!("{attacker} point")),
        count(attacks.len(), &format!("{defender} point")),
    );
    let line = attacks.chunk_by(|one, other| one.0 == other.0).fold(LogLine::new(Heading, text), |line, run| {
        let faces: Vec<_> = run.iter().map(|attack| attack.1).collect();
        line.dice_needing(format!("{attacker} attacks at {}:1", run[0].0), &faces, kills_on(run[0].0))
    });
    line.dice_needing(format!("{defender} replies"), replies, kills_on(1))
}

pub fn sea_strike(
    now: &Situation,
    by: Side,
    port: Option<Hex>,
    unit: Option<UnitId>,
    points: u16,
    die: u8,
    result: SeaResult,
) -> LogLine {
    let (target, hit) = match (port, unit) {
        (Some(hex), _) => (now.map.name(hex), "the port is suppressed"),
        (_, Some(id)) => (format!("the {} at sea", terms::unit(now, id)), "its transport is hit"),
        _ => ("a convoy".into(), "it is hit"),
    };
    let outcome = match result {
        SeaResult::Miss => "no effect".into(),
        SeaResult::A => "an air point is lost".into(),
        SeaResult::D => hit.to_owned(),
        SeaResult::Both => format!("{hit}, and an air point is lost"),
    };
    let line = LogLine::new(News, format!("{} aircraft attack {target}: {outcome}.", adjective(by)));
    LogLine { space: port.map(space), ..line }.dice(count(points, "air point"), &[die], None)
}

/// The faces on which a trial's thing happens, unless it always does.
pub fn needs(on: (u8, u8)) -> Option<Needs> {
    match on {
        (..=1, 6..) => None,
        (..=1, highest) => Some(Needs::AtMost(highest)),
        (lowest, _) => Some(Needs::AtLeast(lowest)),
    }
}

pub fn tried(now: &Situation, trial: Trial, die: u8, on: (u8, u8)) -> LogLine {
    let happens = (on.0..=on.1).contains(&die);
    let of = |id, words: [&str; 2]| format!("{} {}", terms::unit(now, id), words[usize::from(happens)]);
    let either = |words: [&str; 2]| words[usize::from(happens)].to_owned();
    let (label, text) = match trial {
        Trial::ForcedMarch(id) => ("Stragglers", of(id, ["stands its forced march", "suffers on its forced march"])),
        Trial::Fortify(id) => ("Fortifying", of(id, ["fails to fortify", "digs in"])),
        Trial::NorthSea(id) => ("North Sea", of(id, ["crosses the North Sea", "is hit in the North Sea"])),
        Trial::Intervention(id) => {
            ("Royal Navy", of(id, ["slips past the Allied fleet", "is hit by the Allied fleet"]))
        }
        Trial::Escorts => ("Escorts", format!("The Allied fleet sinks up to {}", count(die, "escort point"))),
        Trial::SupplyRun if die == 1 => ("Supply run", "The Axis supply run loses a surface point".into()),
        Trial::SupplyRun => {
            ("Supply run", either(["The Axis supply run loses no ship", "The Axis supply run loses a transport"]))
        }
        Trial::AirTransport => {
            ("Air transport", either(["An air transport point returns", "An air transport point is lost"]))
        }
        Trial::Italians(side) => {
            ("Italians", format!("{} the {}", either(["No Italians join", "An Italian unit joins"]), side.name()))
        }
        Trial::Vichy => ("Armistice", either(["France fights on", "France asks for an armistice"])),
        Trial::Rally(id) => ("Rallying", of(id, ["stays loyal to Vichy", "rallies to the Free French"])),
        Trial::Siberia(counter) => {
            let unit = Unit::new(UnitId(0), counter, Whereabouts::Gone);
            ("Siberia", format!("Siberia {} {unit}", either(["releases no", "releases one"])))
        }
        Trial::Uprising(hex) => ("Uprising", format!("{} {}", now.map.name(hex), either(["stays quiet", "rises"]))),
    };
    let hex = match trial {
        Trial::ForcedMarch(id) | Trial::Fortify(id) | Trial::Rally(id) => now.find(id).and_then(Unit::hex),
        Trial::Uprising(hex) => Some(hex),
        _ => None,
    };
    // Scores of these are rolled together, and whatever comes of one has a line of its own.
    let is_routine = matches!(trial, Trial::ForcedMarch(_) | Trial::Siberia(_))
        || !happens && matches!(trial, Trial::Uprising(_) | Trial::AirTransport);
    let line = LogLine::new(if is_routine { Detail } else { News }, text + ".");
    LogLine { space: hex.map(space), ..line }.dice_needing(label, &[die], needs(on))
}
