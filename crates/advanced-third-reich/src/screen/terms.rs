//! The words that the log, the sheets and the umpire share.

use engine::screen::words::{count, list};

use crate::{
    Entry, Fact, Fortress, Front, Group, Hex, HexSet, Marker, Nation, OffMap, Phase, Place, Side, Situation, Stance,
    Status, Terrain,
    charts::CombatResult,
    scenario::{Levy, Withdrawal},
    strategic::{Campaign, Stations},
};

/// A nation's name within a sentence.
pub fn the(nation: Nation) -> String {
    use Nation::*;
    let has_article = matches!(nation, UnitedStates | Netherlands | BalticStates | FinnishBorder | Ukraine);
    format!("{}{}", if has_article { "the " } else { "" }, nation.name())
}

pub fn adjective(side: Side) -> &'static str {
    ["Axis", "Allied"][side as usize]
}

pub fn front(front: Front) -> String {
    format!("the {front} front")
}

/// Such as `Berlin (L31)`, or `L30`.
pub fn hex(now: &Situation, hex: Hex) -> String {
    now.map.site(hex).city.as_ref().map_or_else(|| hex.to_string(), |city| format!("{city} ({hex})"))
}

pub fn area(now: &Situation, hexes: &HexSet) -> String {
    match hexes.iter().next() {
        Some(first) if hexes.len() > 3 => format!("{}, from {} on", count(hexes.len(), "hex"), hex(now, first)),
        Some(_) => list(hexes.iter().map(|it| hex(now, it))),
        None => "no hex".into(),
    }
}

pub fn place(now: &Situation, place: Place) -> String {
    match place {
        Place::Hex(at) => hex(now, at),
        Place::Box(it @ (OffMap::SouthAfrica | OffMap::India | OffMap::SiberiaEast)) => it.name().into(),
        Place::Box(it) => format!("the {}", it.name()),
        Place::Unbuilt => "the force pool".into(),
        Place::Due(turn) => format!("the force pool of {turn}"),
        Place::Gone => "the discards".into(),
    }
}

/// Such as `5 German air factors`.
pub fn factors(group: &Group) -> String {
    count(group.factors, &format!("{} {} factor", group.nation.adjective(), group.service))
}

/// Such as `2 × German 4-6 armour`.
pub fn withdrawal(due: Withdrawal) -> String {
    match due.takes {
        Levy::Counter(counter) => format!("{} × {}", due.count, counter.name()),
        Levy::Factors(nation, service) => count(due.count, &format!("{} {service} factor", nation.adjective())),
    }
}

pub fn brps(number: impl TryInto<i64>) -> String {
    count(number, "BRP")
}

pub fn terrain(terrain: Terrain) -> String {
    if terrain == Terrain::Grey { "Unplayable".into() } else { terrain.to_string() }
}

pub fn fortress(fortress: Fortress) -> &'static str {
    ["Permanent fortress", "Fortified city", "Maginot Line", "West Wall"][fortress as usize]
}

pub fn marker(marker: Marker) -> &'static str {
    ["airbase", "bridgehead"][marker as usize]
}

/// It follows "is".
pub fn stance(stance: Stance) -> &'static str {
    ["neutral", "at war", "out of the war, having surrendered", "conquered"][stance as usize]
}

/// It follows "is".
pub fn status(status: Status) -> String {
    match status {
        Status::Neutral => "neutral".into(),
        Status::Penetrated => "neutral, and trading with Germany".into(),
        Status::Invaded(by) => format!("fighting {} alone", the(by)),
        Status::Associated(major) => format!("fighting beside {}", the(major)),
        Status::Ally(major) => format!("an ally of {}", the(major)),
    }
}

pub fn phase(phase: Phase, side: Side, minor: Option<Nation>) -> String {
    let whose = minor.map_or(adjective(side), Nation::adjective);
    let name = phase.to_string().to_lowercase();
    if phase.is_in_player_turn() { format!("the {whose} {name} phase") } else { format!("the {name} phase") }
}

/// What a result does, to whoever has rolled it and to the other side.
pub fn result(result: CombatResult) -> &'static str {
    match result {
        CombatResult::A => "the attackers are eliminated",
        CombatResult::D => "the defenders are eliminated",
        CombatResult::Ex => "the weaker side is eliminated, and the other loses as many factors",
        CombatResult::CA => "the defenders counterattack, at printed strengths",
        CombatResult::CA1 => "the defenders counterattack at 1:1",
        CombatResult::CA2 => "the defenders counterattack at 1:2",
        CombatResult::CA3 => "the defenders counterattack at 1:3",
    }
}

/// What a line of the accounts is for.
pub fn entry(now: &Situation, entry: Entry) -> String {
    match entry {
        Entry::War(on) if Nation::PACT.contains(&on) && now.has_pact() => format!("its demand for {}", the(on)),
        Entry::War(on) => format!("war on {}", the(on)),
        Entry::Offensive(it) => format!("an offensive on {}", front(it)),
        Entry::LimitedOffensive(it) => format!("a limited offensive on {}", front(it)),
        Entry::Prize(key) => format!("the fall of {}", now.map.name(key)),
        Entry::YearStart => "the new year".into(),
        Entry::Production => "strategic warfare".into(),
        Entry::DiplomaticPoints => "diplomatic points".into(),
        Entry::NewFriends => "its new friends".into(),
        Entry::Construction => "construction".into(),
        Entry::Evacuation => "moving an industrial centre".into(),
        Entry::Grant => "a grant".into(),
        Entry::PersianRoute => "the Persian route".into(),
        Entry::IndustryLost => "the loss of an industrial centre".into(),
        Entry::India => "the weak garrison of India".into(),
        Entry::Submarines => "submarine attacks".into(),
        Entry::Raiders => "raiders".into(),
        Entry::Bombing => "bombing".into(),
        Entry::Umpire => "the umpire's ruling".into(),
    }
}

pub fn fact(now: &Situation, fact: Fact) -> String {
    match fact {
        Fact::Fell(nation) => format!("The fall of {}", the(nation)),
        Fact::Invaded(minor) => format!("The invasion of {}", the(minor)),
        Fact::PrizeLost(key) => format!("The fall of {}", now.map.name(key)),
        Fact::PersianRoute => "The opening of the Persian route".into(),
        Fact::RussianWinter => "The Russian winter".into(),
        Fact::TruceOffered => "Russia's offer of surrender".into(),
        Fact::IraqiRevolt => "The Iraqi revolt".into(),
        Fact::Barred(host, guest) => format!("The {} refusal of entry to {}", host.adjective(), the(guest)),
    }
}

pub fn weapons(number: u8, side: Side, campaign: Campaign) -> String {
    count(number, &format!("{} factor", campaign.weapon(side)))
}

pub fn stations(side: Side, Stations { atlantic, murmansk, air }: Stations) -> String {
    let [at_sea, aloft] = [(atlantic, Campaign::Sea), (air, Campaign::Air)].map(|it| weapons(it.0, side, it.1));
    format!("{at_sea} in the Atlantic, {murmansk} off Murmansk, and {aloft} over Germany")
}
