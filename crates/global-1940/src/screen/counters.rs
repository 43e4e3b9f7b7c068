//! A counter stands for all the like units in a space, and its figure is their number.

use engine::screen::{Counter, Livery, Symbol};
use itertools::Itertools;

use super::capitalised;
use crate::{Duty, Economy, Facility, Group, Item, Kind, Power, Unit};

const DARK: &str = "#14110d";
const LIGHT: &str = "#ffffff";

impl Power {
    pub fn livery(self) -> Livery {
        let (name, tag, fill, ink) = match self {
            Self::Germany => ("Germany", "GER", "#3f444b", LIGHT),
            Self::Ussr => ("USSR", "SOV", "#a8281f", LIGHT),
            Self::Japan => ("Japan", "JPN", "#f29422", DARK),
            Self::Usa => ("USA", "USA", "#4c6b26", LIGHT),
            Self::China => ("China", "CHI", "#b5dc72", DARK),
            Self::Uk => ("UK", "UK", "#e9cf8f", DARK),
            Self::Italy => ("Italy", "ITA", "#74461f", LIGHT),
            Self::Anzac => ("ANZAC", "ANZ", "#c6a5d9", DARK),
            Self::France => ("France", "FRA", "#2c55b0", LIGHT),
            Self::Dutch => ("Dutch", "NL", "#f0a9a0", DARK),
            Self::Neutral => ("Neutral", "NEU", "#f4f1e8", DARK),
        };
        Livery { name, tag, fill, ink }
    }
}

impl Economy {
    pub fn livery(self) -> Livery {
        match self {
            Self::UkEurope => Livery { name: "UK Europe", tag: "UKE", ..Power::Uk.livery() },
            Self::UkPacific => Livery { name: "UK Pacific", tag: "UKP", ..Power::Uk.livery() },
            other => other.power().livery(),
        }
    }
}

fn drawing(kind: Kind) -> (Symbol, &'static str) {
    match kind {
        Kind::Infantry => (Symbol::Infantry, "INF"),
        Kind::Mechanized => (Symbol::Mechanized, "MEC"),
        Kind::Artillery => (Symbol::Artillery, "ART"),
        Kind::Tank => (Symbol::Armour, "TNK"),
        Kind::Aaa => (Symbol::AntiAircraft, "AAA"),
        Kind::Fighter => (Symbol::Fighter, "FTR"),
        Kind::Tactical => (Symbol::TacticalBomber, "TAC"),
        Kind::Strategic => (Symbol::Bomber, "BMR"),
        Kind::Submarine => (Symbol::Submarine, "SUB"),
        Kind::Transport => (Symbol::Transport, "TRN"),
        Kind::Destroyer => (Symbol::Destroyer, "DD"),
        Kind::Cruiser => (Symbol::Cruiser, "CA"),
        Kind::Carrier => (Symbol::Carrier, "CV"),
        Kind::Battleship => (Symbol::Warship, "BB"),
    }
}

fn plain(power: Power, symbol: Symbol, name: &str, label: String) -> Counter {
    let (livery, name, figures) = (power.livery(), name.into(), String::new());
    Counter { livery, symbol, figures, name, label, spent: false, reduced: false, unsupplied: false }
}

pub fn group(Group(count, unit): Group) -> Counter {
    let (symbol, name) = drawing(unit.kind);
    let label = format!("{} {}", unit.power, unit.kind.counted(count));
    let counter = plain(unit.power, symbol, name, if unit.damaged { format!("{label}, damaged") } else { label });
    Counter { figures: count.to_string(), spent: unit.range == Some(0), reduced: unit.damaged, ..counter }
}

/// It shows its damage.
pub fn facility(power: Power, facility: Facility, damage: u8) -> Counter {
    let symbol = match facility {
        Facility::MinorFactory => Symbol::MinorFactory,
        Facility::MajorFactory => Symbol::MajorFactory,
        Facility::AirBase => Symbol::Airbase,
        Facility::NavalBase => Symbol::NavalBase,
        Facility::RailStation => Symbol::RailStation,
    };
    match damage {
        0 => plain(power, symbol, "", capitalised(facility)),
        _ => {
            let label = format!("{}, with {damage} damage", capitalised(facility));
            Counter { figures: format!("−{damage}"), reduced: true, ..plain(power, symbol, "", label) }
        }
    }
}

/// One that is still in the box.
pub fn item(power: Power, item: Item) -> Counter {
    let label = capitalised(item);
    match item {
        Item::Unit(kind) => plain(power, drawing(kind).0, drawing(kind).1, label),
        Item::Facility(it) => facility(power, it, 0),
        Item::Upgrade => plain(power, Symbol::MajorFactory, "UPG", label),
    }
}

/// What tells a group from others of its kind.
pub fn particulars(unit: Unit) -> String {
    let cargo = unit.cargo.iter().map(|it| match it.power == unit.power {
        true => it.kind.to_string(),
        false => format!("{} {}", it.power, it.kind),
    });
    let notes = [
        unit.damaged.then(|| "damaged".to_owned()),
        (!unit.cargo.is_empty()).then(|| format!("with {}", cargo.format(" and "))),
        (unit.duty == Duty::Ashore).then(|| "landed".to_owned()),
        unit.range.filter(|&range| range > 0).map(|range| format!("{range} to go")),
    ];
    notes.into_iter().flatten().join(", ")
}

/// Such as "Fighter, 2 to go".
pub fn caption(unit: Unit) -> String {
    [capitalised(unit.kind), particulars(unit)].iter().filter(|words| !words.is_empty()).join(", ")
}
