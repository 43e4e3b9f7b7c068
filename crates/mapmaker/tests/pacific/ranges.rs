//! The distances on which the air war turns.

use crate::map::Map;

const TAC: u32 = 4;
const SAC: u32 = 8;
/// The range of long-range bombers for which the map is laid out.
const LSAC: u32 = 16;

#[test]
fn long_range_bombers_reach_japan_from_the_marianas_but_not_mindanao() {
    let map = Map::pacific();
    for base in ["Guam", "Saipan"] {
        assert!((SAC + 1..=LSAC).contains(&map.place(base).distance(map.city("Tokyo"))), "{base}");
    }
    let japan = map.all(|cell| cell.landmass == "japan");
    for base in map.all(|cell| cell.country == "Mindanao") {
        assert!(japan.iter().all(|&target| base.distance(target) > LSAC), "{base}");
    }
}

#[test]
fn each_step_of_the_island_campaigns_is_under_air_cover() {
    let map = Map::pacific();
    for (range, campaign) in [
        (TAC, "Espiritu Santo, Guadalcanal, Munda, Bougainville, Rabaul"),
        (
            TAC,
            "Port Moresby, Buna, Lae, Madang, Wewak, Hollandia, Wakde, Biak, Sorong, Morotai, Davao, Cagayan, Tacloban, Legaspi, Manila",
        ),
        (TAC, "Lae, Cape Gloucester, Manus"),
        (TAC, "Tarawa, Makin, Majuro, Kwajalein, Eniwetok, Ponape, Truk"),
        (TAC, "Takao, Basco, Aparri, Lingayen, Manila"),
        (TAC, "Zamboanga, Sandakan, Tarakan, Balikpapan, Makassar, Kendari"),
        (TAC, "Singora, Kuala Lumpur, Singapore, Palembang, Batavia"),
        (TAC, "Guam, Saipan"),
        (TAC, "Naha, Kagoshima"),
        (TAC, "Dutch Harbor, Adak, Kiska, Attu"),
        (SAC, "Saipan, Iwo Jima, Tokyo"),
    ] {
        for step in campaign.split(", ").collect::<Vec<_>>().windows(2) {
            let distance = map.place(step[0]).distance(map.place(step[1]));
            assert!(distance <= range, "{step:?} is {distance} hexes");
        }
    }
}

#[test]
fn the_outposts_are_ports_that_only_carriers_can_cover() {
    let map = Map::pacific();
    let guam = map.place("Guam");
    for name in ["Midway", "Wake", "Pearl Harbor", "Truk", "Saipan", "Pago Pago"] {
        let outpost = map.place(name);
        assert!(map[outpost].beach && !map[outpost].port.is_empty(), "{name}");
        let owner = |country: &str| &map.countries.iter().find(|found| found.name == country).unwrap().owner;
        let is_japanese = |hex| map.is_land(hex) && owner(&map[hex].country) == "Japan";
        let hostile = map.grid().hexes().filter(|&hex| map.is_land(hex) && is_japanese(hex) != is_japanese(outpost));
        assert!(hostile.filter(|&hex| hex != guam).all(|hex| hex.distance(outpost) > TAC), "{name}");
    }
}
