//! What a test adds to its map.

use std::{cell::RefCell, sync::LazyLock};

use engine::Provenance;
use hexfront_war_in_europe::map::{Fortification, MapFile, Place};
use strum::IntoEnumIterator;

use super::*;

/// Nine sheets of clear land in the moderate area and on the western front. All of it is Poland.
pub static LEVEL: LazyLock<MapFile> = LazyLock::new(|| MapFile {
    provenance: Provenance::Reconstructed("A level map for tests.".into()),
    terrain: Default::default(),
    countries: [(Country::Poland, vec![Hex::all().collect()])].into(),
    regions: Region::iter().map(|region| (<&str>::from(region).to_owned(), Vec::new())).collect(),
    climates: Default::default(),
    fronts: Default::default(),
    seas: Default::default(),
    hexsides: Default::default(),
    rails: Vec::new(),
    places: Vec::new(),
    forts: Vec::new(),
    redrawn: None,
});

pub static REAL: LazyLock<MapFile> = LazyLock::new(|| data::embedded("").parse("map").unwrap());

/// Building a map takes longer than most tests' play, so the shipped one and a test's latest are kept.
#[track_caller]
pub fn built(file: MapFile) -> Map {
    static SHIPPED: LazyLock<Map> = LazyLock::new(|| Map::new(REAL.clone()).unwrap());
    thread_local!(static LATEST: RefCell<Option<(MapFile, Map)>> = const { RefCell::new(None) });
    if file == *REAL {
        return SHIPPED.clone();
    }
    let kept = LATEST.take().filter(|(known, _)| *known == file);
    let map = kept.map_or_else(|| Map::new(file.clone()).unwrap(), |(_, map)| map);
    LATEST.set(Some((file, map.clone())));
    map
}

/// Gives hexes one value of a layer, in place of any other.
fn paint<T: Ord>(layer: &mut std::collections::BTreeMap<T, Vec<HexSet>>, value: Option<T>, hexes: &HexSet) {
    layer.values_mut().flatten().for_each(|line| line.remove_all(hexes));
    value.into_iter().for_each(|value| layer.entry(value).or_default().push(hexes.clone()));
}

impl Fixture {
    pub fn terrain(mut self, terrain: Terrain, hexes: &str) -> Self {
        let hexes = area(hexes);
        paint(&mut self.map.terrain, Some(terrain), &hexes);
        if !terrain.is_land() {
            paint(&mut self.map.countries, None, &hexes);
            self.scenario.position.apply(&Event::Held { side: None, hexes });
        }
        self
    }

    /// Floods hexes. They and their coasts belong to the sea.
    pub fn sea(mut self, sea: Sea, hexes: &str) -> Self {
        paint(&mut self.map.seas, Some(sea), &map::spread(&area(hexes), 1, |_| true));
        self.terrain(Terrain::Sea, hexes)
    }

    /// Water among the hexes is left alone.
    pub fn country(mut self, country: Country, hexes: &str) -> Self {
        let mut hexes = area(hexes);
        let water = self.map.terrain.iter().filter(|(terrain, _)| !terrain.is_land());
        water.flat_map(|(_, lines)| lines).for_each(|line| hexes.remove_all(line));
        paint(&mut self.map.countries, Some(country), &hexes);
        self
    }

    pub fn region(mut self, region: Region, hexes: &str) -> Self {
        self.map.regions.entry(<&str>::from(region).to_owned()).or_default().push(area(hexes));
        self
    }

    pub fn climate(mut self, climate: Climate, hexes: &str) -> Self {
        paint(&mut self.map.climates, Some(climate), &area(hexes));
        self
    }

    pub fn front(mut self, front: Front, hexes: &str) -> Self {
        paint(&mut self.map.fronts, Some(front), &area(hexes));
        self
    }

    /// Pairs are written `D1010/D1011 D1110/D1111`.
    pub fn hexside(mut self, feature: Feature, pairs: &str) -> Self {
        self.map.hexsides.entry(feature).or_default().push(pairs.into());
        self
    }

    /// Lays a line that is cut, through a chain of hexes.
    pub fn track(mut self, chain: &str) -> Self {
        self.map.rails.push(hexes(chain).iter().map(Hex::to_string).collect::<Vec<_>>().join(" "));
        self
    }

    /// Lays a line that a side holds and can use.
    pub fn railway(self, side: Side, chain: &str) -> Self {
        self.track(chain).hold(side, chain).repaired(side, chain)
    }

    /// Adds a place, or changes the one that is there.
    pub fn place(mut self, at: &str, change: impl FnOnce(&mut Place)) -> Self {
        let (hex, places) = (hex(at), &mut self.map.places);
        if places.iter().all(|place| place.hex != hex) {
            places.push(serde_json::from_value(serde_json::json!({ "hex": at, "name": "Town" })).unwrap());
        }
        change(places.iter_mut().find(|place| place.hex == hex).unwrap());
        self
    }

    pub fn city(self, at: &str) -> Self {
        self.place(at, |place| place.city = true)
    }

    pub fn port(self, class: Port, at: &str) -> Self {
        self.place(at, |place| place.port = Some(class))
    }

    /// `front` has the neighbours that a Maginot hex faces.
    pub fn fort(mut self, kind: Fort, at: &str, front: &str) -> Self {
        self.map.forts.push(Fortification { hex: hex(at), kind, front: hexes(front) });
        self
    }

    /// A city that supplies a side: a German manufacturing centre, a British major port or a personnel centre.
    pub fn source(self, side: Side, at: &str) -> Self {
        let fixture = self.city(at).hold(side, at);
        match side {
            Axis => fixture.country(Country::Germany, at).place(at, |place| place.manufacturing = true),
            Allies => fixture.country(Country::GreatBritain, at).port(Port::Major, at),
            Soviet => fixture.country(Country::Ussr, at).place(at, |place| place.personnel = true),
        }
    }
}
