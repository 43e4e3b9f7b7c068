//! Counters, and each nation's colours.

use engine::screen::{Counter, Livery, Symbol};

use crate::{Aircraft, Arm, Berth, Flotilla, Nation, Post, Ship, Squadron, Unit};

impl Nation {
    pub fn livery(self) -> Livery {
        livery(self)
    }
}

/// Nations that may fight stay apart in each kind of colour blindness: the catalog's `palette` test measures that.
pub fn livery(nation: Nation) -> Livery {
    const DARK: &str = "#14110d";
    const LIGHT: &str = "#ffffff";
    let (tag, fill, ink) = match nation {
        Nation::Germany => ("GE", "#33383e", LIGHT),
        Nation::Italy => ("IT", "#faee35", DARK),
        Nation::Britain => ("UK", "#be9f47", DARK),
        Nation::France => ("FR", "#476dbb", LIGHT),
        Nation::Ussr => ("SU", "#b93115", LIGHT),
        Nation::UnitedStates => ("US", "#6f9069", DARK),
        Nation::Japan => ("JA", "#78000f", LIGHT),
        Nation::NationalistChina => ("NC", "#a9d3ea", "#12306b"),
        Nation::CommunistChina => ("CC", "#ff87a5", DARK),
        Nation::DutchIndies => ("EI", "#f4b367", DARK),
        Nation::Mongolia => ("MO", "#8a4652", LIGHT),
        Nation::Siam => ("SI", "#694b87", LIGHT),
        Nation::Belgium => ("BE", "#d1cf85", DARK),
        Nation::Bulgaria => ("BU", "#b9bf86", DARK),
        Nation::Croatia => ("CR", "#90a7be", DARK),
        Nation::Denmark => ("DK", "#e5aaa4", DARK),
        Nation::Estonia => ("ES", "#a9c4d6", DARK),
        Nation::Finland => ("FI", "#f2fbff", "#17408b"),
        Nation::Greece => ("GR", "#9fd0e8", DARK),
        Nation::Hungary => ("HU", "#2c6561", LIGHT),
        Nation::Ireland => ("IR", "#8fce9a", DARK),
        Nation::Latvia => ("LA", "#8a4652", LIGHT),
        Nation::Lithuania => ("LI", "#d8c98a", DARK),
        Nation::Luxembourg => ("LU", "#bfe0e6", DARK),
        Nation::Netherlands => ("NL", "#f4b367", DARK),
        Nation::Norway => ("NO", "#b7c3e6", DARK),
        Nation::Poland => ("PO", "#fffdfa", "#b3122a"),
        Nation::Portugal => ("PT", "#7db58e", DARK),
        Nation::Romania => ("RO", "#efca53", "#16306b"),
        Nation::Slovakia => ("SK", "#9fb4cf", DARK),
        Nation::Spain => ("SP", "#e9b64e", DARK),
        Nation::Sweden => ("SW", "#385b89", "#ffe469"),
        Nation::Switzerland => ("CH", "#e6b9b4", DARK),
        Nation::Turkey => ("TU", "#825a54", LIGHT),
        Nation::Austria => ("AU", "#cad4ce", "#8c121c"),
        Nation::Czechoslovakia => ("CZ", "#b9ccb4", DARK),
        Nation::FreeFrance => ("FF", "#a9c8f2", "#12306b"),
        Nation::Salo => ("RS", "#5c5f78", LIGHT),
        Nation::Ukraine => ("UA", "#f8c96a", "#174a8b"),
        Nation::Vichy => ("VI", "#796c88", LIGHT),
        Nation::WestGermany => ("WG", "#c4c9cf", DARK),
        Nation::Yugoslavia => ("YU", "#a67fd4", DARK),
    };
    Livery { name: nation.name(), tag, fill, ink }
}

pub fn unit(unit: &Unit) -> Counter {
    let symbol = match unit.arm() {
        Arm::Armour => Symbol::Armour,
        Arm::Cavalry => Symbol::Cavalry,
        Arm::Infantry => Symbol::Infantry,
        Arm::Marine => Symbol::Marine,
        Arm::Para => Symbol::Parachute,
        Arm::Mountain => Symbol::Mountain,
        Arm::Garrison => Symbol::Garrison,
        Arm::Hq => Symbol::Headquarters,
    };
    let figures = format!("{}-{}", unit.face().strength, unit.face().movement);
    let plain = marker(unit.nation, symbol, &unit.to_string());
    let name = if unit.division { format!("xx {}", unit.name).trim_end().to_owned() } else { unit.name.to_string() };
    Counter { figures, name, spent: unit.spent, reduced: unit.reduced, ..plain }
}

pub fn squadron(squadron: Squadron) -> Counter {
    let (factors, aircraft) = (squadron.factors, squadron.aircraft());
    let symbol = match aircraft {
        Aircraft::Tac => Symbol::Fighter,
        Aircraft::Sac => Symbol::Bomber,
        Aircraft::Lsac => Symbol::HeavyBomber,
    };
    let aloft = if matches!(squadron.post, Post::Flight(_)) { " in flight" } else { "" };
    Counter {
        figures: format!("{factors}-{}", aircraft.range()),
        spent: matches!(squadron.post, Post::Spent(_)),
        ..marker(squadron.nation(), symbol, &format!("{factors} {aircraft}{aloft}"))
    }
}

pub fn flotilla(Flotilla { nation, ship, prize, berth, factors }: Flotilla) -> Counter {
    let is_docked = matches!(berth, Berth::Docked(_));
    let symbol = match ship {
        Ship::Surf => Symbol::Warship,
        Ship::Cv => Symbol::Carrier,
        Ship::Sub => Symbol::Submarine,
        Ship::Lc => Symbol::LandingCraft,
        Ship::Train if is_docked => Symbol::Anchorage,
        Ship::Train => Symbol::Transport,
    };
    let (name, state) = match ship {
        _ if prize => ("Prize".into(), " (prize)"),
        Ship::Train if is_docked => ("Port".into(), ", serving as a major port"),
        Ship::Train => ("Train".into(), ""),
        _ => (ship.to_string(), ""),
    };
    Counter {
        figures: factors.to_string(),
        name,
        spent: matches!(berth, Berth::Spent(_)),
        ..marker(nation, symbol, &format!("{factors} {ship}{state}"))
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

pub fn marker(nation: Nation, symbol: Symbol, words: &str) -> Counter {
    let (figures, name, label) = (String::new(), String::new(), format!("{nation} {words}"));
    Counter { livery: livery(nation), symbol, figures, name, label, spent: false, reduced: false, unsupplied: false }
}
