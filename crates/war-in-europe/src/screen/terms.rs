//! The words that the log, the sheets and the umpire share.

use engine::Provenance;
pub use engine::screen::words::{count, list};
use itertools::Itertools;

use super::capitalised;
use crate::{
    Asset, Date, Fort, Front, Hex, Sea, Side, Situation, Stock, Terrain, UnitId, Whereabouts,
    air::Missions,
    charts::{CombatResult, Effects, Ground},
    combat::WHOLE,
    map::Feature,
};

/// By an id that may come from a file.
pub fn unit(now: &Situation, id: UnitId) -> String {
    now.find(id).map_or_else(|| "unknown unit".into(), ToString::to_string)
}

/// A place's name alone, or the number of a hex that has none.
pub fn place(now: &Situation, hex: Hex) -> String {
    now.map.places.get(&hex).map_or_else(|| hex.to_string(), |place| place.name.clone())
}

/// A strength that is counted in [`WHOLE`]ths.
pub fn strength(parts: u32) -> String {
    let hundredths = u64::from(parts) * 100 / u64::from(WHOLE);
    let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Such as `September 1939 (3/9/39)`.
pub fn date(date: Date) -> String {
    format!("{} {} ({date})", date.month(), date.year())
}

pub fn turn(now: &Situation, turn: u16) -> String {
    format!("turn {turn} ({})", now.scenario.begins.after(turn.saturating_sub(1)))
}

/// As the subject of a plural verb.
pub fn side(side: Side) -> &'static str {
    ["Axis forces", "Allied forces", "Soviet forces"][side as usize]
}

pub fn adjective(side: Side) -> &'static str {
    ["Axis", "Allied", "Soviet"][side as usize]
}

pub fn asset(asset: Asset) -> &'static str {
    match asset {
        Asset::Air => "air point",
        Asset::AirTransport => "air transport point",
        Asset::InfantryReplacement => "infantry replacement point",
        Asset::MechanizedReplacement => "mechanized replacement point",
        Asset::NavalTransport => "naval transport point",
        Asset::Amphibious => "amphibious point",
        Asset::SurfaceFleet => "surface fleet point",
        Asset::Fortification => "fortification marker",
        Asset::UBoat => "U-boat point",
        Asset::Production => "production point",
        Asset::Arms => "arms point",
        Asset::Personnel => "personnel point",
        Asset::WreckedAir => "wrecked air point",
        Asset::Bomber => "bomber point",
        Asset::Escort => "escort point",
        Asset::AirBase => "strategic air base",
    }
}

/// Such as `3 German air points on the east front`.
pub fn points(stock: Stock, points: u16) -> String {
    let common = Side::ALL.into_iter().find(|side| stock.asset.is_common() && side.leader() == stock.nation);
    let owner = common.map_or_else(|| stock.nation.to_string().replace('-', " "), |side| adjective(side).into());
    let front = stock.front.map(|front| format!(" on the {front} front")).unwrap_or_default();
    count(points, &format!("{owner} {}", asset(stock.asset))) + &front
}

pub fn missions(front: Front, Missions { superiority, sea, ground }: Missions) -> String {
    format!(
        "{} front: {superiority} for superiority, {sea} on sea missions, {ground} on ground missions",
        capitalised(front)
    )
}

pub fn terrain(terrain: Terrain) -> String {
    capitalised(<&str>::from(terrain).replace('_', " "))
}

pub fn sea(sea: Sea) -> String {
    let is_bare = matches!(sea, Sea::Baltic | Sea::Adriatic | Sea::Aegean | Sea::Black | Sea::Caspian);
    format!("{sea}{}", if is_bare { " Sea" } else { "" })
}

pub fn fort(fort: Fort) -> &'static str {
    match fort {
        Fort::Maginot => "Maginot fort",
        Fort::WestWall => "West Wall",
        Fort::Redoubt | Fort::Tobruk => "fortress",
    }
}

/// It follows "is".
pub fn whereabouts(now: &Situation, at: Whereabouts) -> String {
    match at {
        Whereabouts::Hex(hex) => format!("in {}", now.map.name(hex)),
        Whereabouts::Due { turn: due, .. } if due <= now.turn => "waiting to enter".into(),
        Whereabouts::Due { turn: due, .. } => format!("due on {}", turn(now, due)),
        Whereabouts::AtSea { turn: due } => format!("on the high seas, and may come in from {}", turn(now, due)),
        Whereabouts::Box { front, turn: due } => {
            format!("in the {front} front's airborne box, and may jump from {}", turn(now, due))
        }
        Whereabouts::InTransit { from, .. } => format!("on a train beyond the edge at {from}"),
        Whereabouts::Trained => "ready to be placed".into(),
        Whereabouts::Cadres => "in the cadre box".into(),
        Whereabouts::Siberia => "in Siberia".into(),
        Whereabouts::Exited if now.form() == crate::Form::West => "in Russia".into(),
        Whereabouts::Exited => "off the west edge".into(),
        Whereabouts::Dead => "eliminated".into(),
        Whereabouts::Gone => "out of the game".into(),
    }
}

pub fn result(result: CombatResult) -> &'static str {
    match result {
        CombatResult::Ae => "every attacker loses a step",
        CombatResult::AEx => "the attackers lose as much strength as the defenders have",
        CombatResult::Ar => "the attackers retreat",
        CombatResult::Br => "both sides retreat",
        CombatResult::Dr => "the defenders retreat",
        CombatResult::Ex => "every defender loses a step, and the attackers as much strength",
        CombatResult::HalfEx => "every defender loses a step, and the attackers half as much strength",
        CombatResult::De => "every defender loses a step",
    }
}

pub const FEATURES: [(Feature, &str); 7] = [
    (Feature::River, "River"),
    (Feature::Rail, "Railway"),
    (Feature::Crossing, "Crossing"),
    (Feature::Lake, "Lake"),
    (Feature::Sea, "Sea"),
    (Feature::Blocked, "Impassable"),
    (Feature::Waterway, "Waterway"),
];

/// A region with a year in its name is a start line or a set-up area.
pub fn is_place_name(region: &str) -> bool {
    !region.contains(|letter: char| letter.is_ascii_digit())
}

/// A provenance without its note.
pub fn origin(provenance: &Provenance) -> String {
    match provenance {
        Provenance::Given(_) => "Given by the rulebook",
        Provenance::Sourced(_) => "From an outside source",
        Provenance::Reconstructed(_) => "Reconstructed",
        Provenance::Players(_) => "The players' own",
    }
    .into()
}

fn or_none(effects: impl IntoIterator<Item = Option<String>>) -> String {
    Some(effects.into_iter().flatten().join(", ")).filter(|text| !text.is_empty()).unwrap_or("no effect".into())
}

/// What terrain does to an attack on it.
pub fn cover(Ground { die, defence, hinders_armour, .. }: Ground) -> String {
    capitalised(or_none([
        (die != 0).then(|| format!("{die:+} on the die")),
        (defence > 1).then(|| format!("defence times {defence}")),
        hinders_armour.then(|| "mechanized attackers halved".into()),
    ]))
}

/// How weather differs from clear.
pub fn effects(effects: Effects) -> String {
    let clear = Effects::default();
    let share = |what, share: u8| (share != 100).then(|| format!("{what} at {share}%"));
    or_none([
        share("foot movement", effects.foot),
        share("mechanized movement", effects.mechanized),
        share("supply range", effects.supply),
        (effects.rail != clear.rail).then(|| format!("trains have {} points", effects.rail)),
        (effects.repair != clear.repair).then(|| format!("{} of track repaired", count(effects.repair, "hex"))),
        (effects.convert != clear.convert).then(|| format!("{} regauged", count(effects.convert, "hex"))),
        (effects.tables > 0).then(|| format!("attacks {} worse", count(effects.tables, "table"))),
        effects.hinders_armour.then(|| "mechanized attackers halved".into()),
        effects.freezes_swamps.then(|| "swamps cost as woods".into()),
        effects.spares_natives.then(|| "Soviets and Finns fare as in the moderate area and keep their table".into()),
    ])
}
