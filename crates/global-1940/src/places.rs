//! The spaces that the rules name.

use crate::Space;

pub const BERLIN: Space = Space::named("Germany");
pub const CALCUTTA: Space = Space::named("India");
pub const LONDON: Space = Space::named("United Kingdom");
pub const MOSCOW: Space = Space::named("Russia");
pub const PARIS: Space = Space::named("France");
pub const ROME: Space = Space::named("Southern Italy");
pub const SAN_FRANCISCO: Space = Space::named("Western United States");
pub const SHANGHAI: Space = Space::named("Kiangsu");
pub const SYDNEY: Space = Space::named("New South Wales");
pub const TOKYO: Space = Space::named("Japan");
pub const WARSAW: Space = Space::named("Poland");
pub const WASHINGTON: Space = Space::named("Eastern United States");

pub const EGYPT: Space = Space::named("Egypt");
pub const INDOCHINA: Space = Space::named("French Indo China");
pub const KOREA: Space = Space::named("Korea");
pub const MALAYA: Space = Space::named("Malaya");
pub const HONG_KONG: Space = Space::named("Kwangtung");
pub const BURMA: Space = Space::named("Burma");

pub const BURMA_ROAD: [Space; 4] = Space::all_named(["India", "Burma", "Yunnan", "Szechwan"]);
pub const CONTINENTAL_US: [Space; 3] = [WASHINGTON, Space::named("Central United States"), SAN_FRANCISCO];
pub const NORTH_AFRICA: [Space; 6] =
    Space::all_named(["Morocco", "Algeria", "Tunisia", "Libya", "Tobruk", "Alexandria"]);

pub const NORTH_AMERICA: [Space; 14] = Space::all_named([
    "Alaska",
    "Alberta Saskatchewan Manitoba",
    "Aleutian Islands",
    "British Columbia",
    "Central America",
    "Central United States",
    "Eastern United States",
    "Mexico",
    "New Brunswick Nova Scotia",
    "Newfoundland Labrador",
    "Ontario",
    "Quebec",
    "Southeast Mexico",
    "Western United States",
]);

/// With [`NORTH_AFRICA`], the mainland that starts under a power.
pub const REST_OF_AFRICA: [Space; 16] = Space::all_named([
    "Anglo Egyptian Sudan",
    "Belgian Congo",
    "British Somaliland",
    "Egypt",
    "Ethiopia",
    "French Central Africa",
    "French Equatorial Africa",
    "French West Africa",
    "Gold Coast",
    "Italian Somaliland",
    "Kenya",
    "Nigeria",
    "Rhodesia",
    "South West Africa",
    "Tanganyika Territory",
    "Union of South Africa",
]);
