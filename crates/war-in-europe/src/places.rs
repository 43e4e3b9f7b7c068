//! The hexes that the rules name.

use crate::Hex;

pub const ALEXANDRIA: Hex = Hex::named("E5425");
pub const ANKARA: Hex = Hex::named("J1302");
pub const ANTWERP: Hex = Hex::named("C3106");
pub const ASTRAKHAN: Hex = Hex::named("H5823");
pub const ATHENS: Hex = Hex::named("D4631");
pub const BELGRADE: Hex = Hex::named("D5009");
pub const BREST: Hex = Hex::named("B1033");
pub const BRUSSELS: Hex = Hex::named("C3107");
pub const BUCHAREST: Hex = Hex::named("H0215");
pub const BUDAPEST: Hex = Hex::named("C5133");
pub const CHERBOURG: Hex = Hex::named("C1702");
pub const DUBLIN: Hex = Hex::named("B2018");
pub const GIBRALTAR: Hex = Hex::named("A1425");
pub const GLASGOW: Hex = Hex::named("B3017");
pub const HELSINKI: Hex = Hex::named("G2402");
pub const LENINGRAD: [Hex; 2] = [Hex::named("G3306"), LENINGRAD_PORT];
pub const LENINGRAD_PORT: Hex = Hex::named("G3307");
pub const LE_HAVRE: Hex = Hex::named("C2004");
pub const LIEGE: Hex = Hex::named("C3208");
pub const LISBON: Hex = Hex::named("A1311");
pub const LIVERPOOL: Hex = Hex::named("B2524");
pub const LONDON: Hex = Hex::named("B2533");
pub const LYON: Hex = Hex::named("C1920");
pub const MADRID: Hex = Hex::named("A2718");
pub const MALTA: Hex = Hex::named("D1825");
pub const MARSEILLES: Hex = Hex::named("C1426");
pub const MILAN: Hex = Hex::named("C2727");
pub const MINSK: Hex = Hex::named("G1923");
pub const MOSCOW: Hex = Hex::named("G4123");
pub const OSLO: Hex = Hex::named("F0224");
pub const PARIS: Hex = Hex::named("C2209");
pub const RIGA: Hex = Hex::named("G1811");
pub const ROME: Hex = Hex::named("D2607");
pub const ROTTERDAM: Hex = Hex::named("C3305");
pub const SALONIKA: Hex = Hex::named("D4823");
pub const SEVASTOPOL: Hex = Hex::named("H2021");
pub const SOFIYA: Hex = Hex::named("D5318");
pub const STOCKHOLM: Hex = Hex::named("F1232");
pub const TOBRUK: Hex = Hex::named("E3716");
pub const TOULOUSE: Hex = Hex::named("C0720");
pub const WARSAW: Hex = Hex::named("G0421");
pub const ZAGREB: Hex = Hex::named("D4201");

/// U3.1: where the railways of Egypt, Iraq and Iran leave the map.
pub const SOUTHERN_RAILHEADS: [Hex; 3] = [Hex::named("E5433"), Hex::named("J3833"), Hex::named("J5133")];

/// 7.61
pub const ICEBOUND: [&str; 10] =
    ["Riga", "Tallinn", "Oranienbaum", "Leningrad", "Helsinki", "Turku", "Pori", "Oulu", "Lulea", "Stockholm"];

/// The edge beyond which Siberia lies (32.31).
pub fn is_east_edge(hex: Hex) -> bool {
    matches!(hex.number(), Some(('F' | 'G' | 'H', 61, _)))
}

/// Where the eastern scenarios' map ends (E2.22).
pub fn is_west_edge(hex: Hex) -> bool {
    matches!(hex.number(), Some(('G' | 'H', 1, _)))
}
