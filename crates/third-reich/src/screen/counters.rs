//! Counters, and each nation's colours.

use engine::screen::{Counter, Livery, Symbol};

use crate::{Aircraft, Arm, Berth, Flotilla, Nation, Post, Ship, Squadron, Unit};

pub fn livery(nation: Nation) -> Livery {
    const DARK: &str = "#14110d";
    const LIGHT: &str = "#ffffff";
    let (tag, fill, ink) = match nation {
        Nation::Germany => ("GE", "#4d565e", LIGHT),
        Nation::Italy => ("IT", "#e3c04a", DARK),
        Nation::Britain => ("UK", "#d6b07a", DARK),
        Nation::France => ("FR", "#3f6db3", LIGHT),
        Nation::Ussr => ("SU", "#b5372c", LIGHT),
        Nation::UnitedStates => ("US", "#55753a", LIGHT),
        Nation::Belgium => ("BE", "#e8d98a", DARK),
        Nation::Bulgaria => ("BU", "#b9bf86", DARK),
        Nation::Croatia => ("CR", "#8fa3bd", DARK),
        Nation::Denmark => ("DK", "#d9a7a0", DARK),
        Nation::Estonia => ("ES", "#a9c4d6", DARK),
        Nation::Finland => ("FI", "#f4f7fa", "#17408b"),
        Nation::Greece => ("GR", "#9fd0e8", DARK),
        Nation::Hungary => ("HU", "#3f7259", LIGHT),
        Nation::Ireland => ("IR", "#8fce9a", DARK),
        Nation::Latvia => ("LA", "#8a4650", LIGHT),
        Nation::Lithuania => ("LI", "#d8c98a", DARK),
        Nation::Luxembourg => ("LU", "#bfe0e6", DARK),
        Nation::Netherlands => ("NL", "#ee9b45", DARK),
        Nation::Norway => ("NO", "#b7c3e6", DARK),
        Nation::Poland => ("PO", "#fbf3ee", "#b3122a"),
        Nation::Portugal => ("PT", "#7fb58a", DARK),
        Nation::Romania => ("RO", "#f0cf55", "#16306b"),
        Nation::Slovakia => ("SK", "#9fb4cf", DARK),
        Nation::Spain => ("SP", "#e5a94e", DARK),
        Nation::Sweden => ("SW", "#2f6596", "#ffe469"),
        Nation::Switzerland => ("CH", "#e6b9b4", DARK),
        Nation::Turkey => ("TU", "#8c5a3c", LIGHT),
        Nation::Austria => ("AU", "#d9d4cc", "#a01823"),
        Nation::Czechoslovakia => ("CZ", "#b9ccb4", DARK),
        Nation::FreeFrance => ("FF", "#a9c8f2", "#12306b"),
        Nation::Salo => ("RS", "#4d5346", LIGHT),
        Nation::Ukraine => ("UA", "#f2dc7a", "#174a8b"),
        Nation::Vichy => ("VI", "#75738f", LIGHT),
        Nation::Yugoslavia => ("YU", "#a996c9", DARK),
    };
    Livery { name: nation.name(), tag, fill, ink }
}

pub fn unit(unit: &Unit) -> Counter {
    let symbol = match unit.arm() {
        Arm::Armour => Symbol::Armour,
        Arm::Cavalry => Symbol::Cavalry,
        Arm::Infantry => Symbol::Infantry,
        Arm::Para => Symbol::Parachute,
        Arm::Garrison => Symbol::Garrison,
        Arm::Hq => Symbol::Headquarters,
    };
    let figures = format!("{}-{}", unit.face().strength, unit.face().movement);
    let plain = marker(unit.nation, symbol, &unit.to_string());
    Counter { figures, name: unit.name.to_string(), spent: unit.spent, reduced: unit.reduced, ..plain }
}

pub fn squadron(squadron: Squadron) -> Counter {
    let (factors, aircraft) = (squadron.factors, squadron.aircraft());
    let symbol = if aircraft == Aircraft::Tac { Symbol::Fighter } else { Symbol::Bomber };
    let aloft = if matches!(squadron.post, Post::Flight(_)) { " in flight" } else { "" };
    Counter {
        figures: format!("{factors}-{}", aircraft.range()),
        spent: matches!(squadron.post, Post::Spent(_)),
        ..marker(squadron.nation(), symbol, &format!("{factors} {aircraft}{aloft}"))
    }
}

pub fn flotilla(Flotilla { nation, ship, prize, berth, factors }: Flotilla) -> Counter {
    let symbol = match ship {
        Ship::Surf => Symbol::Warship,
        Ship::Cv => Symbol::Carrier,
        Ship::Sub => Symbol::Submarine,
        Ship::Lc => Symbol::LandingCraft,
    };
    Counter {
        figures: factors.to_string(),
        name: if prize { "Prize".into() } else { ship.to_string() },
        spent: matches!(berth, Berth::Spent(_)),
        ..marker(nation, symbol, &format!("{factors} {ship}{}", if prize { " (prize)" } else { "" }))
    }
}

pub fn beachhead(nation: Nation) -> Counter {
    marker(nation, Symbol::Beachhead, "beachhead")
}

pub fn airbase(nation: Nation) -> Counter {
    marker(nation, Symbol::Airbase, "airbase")
}

pub fn fortress(nation: Nation) -> Counter {
    marker(nation, Symbol::Fortress, "fortress")
}

fn marker(nation: Nation, symbol: Symbol, words: &str) -> Counter {
    let (figures, name, label) = (String::new(), String::new(), format!("{nation} {words}"));
    Counter { livery: livery(nation), symbol, figures, name, label, spent: false, reduced: false, unsupplied: false }
}
