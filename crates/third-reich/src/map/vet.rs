//! What a map from a player may get wrong and still load. Each fault names its field.

use engine::BadData;
use geography::Hex;
use itertools::Itertools;

use super::{Map, Site, errata};
use crate::{
    Theatre, Zone,
    data::{PACIFIC, check, check_text},
};

impl Map {
    pub(crate) fn vet(&self) -> Result<(), String> {
        if let Some(drawn) = self.shipped().map(|shipped| shipped.grid).filter(|&drawn| drawn != self.grid) {
            let drawn = if drawn.annex() == self.grid.annex() { drawn } else { drawn.annex() };
            return Err(format!("columns and rows: the artwork has {} columns and {} rows", drawn.columns, drawn.rows));
        }
        check_text("provenance.note", &self.provenance.to_string(), 2_000)?;
        for (list, territories) in [("countries", &self.countries), ("regions", &self.regions)] {
            for territory in territories {
                let field = format!("{list}, \"{}\"", territory.name);
                check_text(&field, &territory.name, 60)?;
                let field =
                    if territory.latent { format!("the charts' partitions, \"{}\"", territory.name) } else { field };
                self.check_land(&format!("{field}, keys"), &territory.keys)?;
            }
            let twice = territories.iter().map(|territory| &territory.name).duplicates().next();
            twice.map_or(Ok(()), |name| Err(format!("{list}: \"{name}\" is listed twice")))?;
        }
        // The rules find them by name, so a misspelling would quietly switch a rule off.
        let mut known = self.shipped().into_iter().flat_map(|shipped| shipped.countries.iter().chain(&shipped.regions));
        if let Some(lost) = known.find(|it| self.territory(&it.name).is_none()) {
            return Err(format!("countries and regions: \"{}\" must stay listed, spelt just so", lost.name));
        }
        for zone in &self.sea_zones {
            check_zones("sea_zones", zone.adjacent.iter().chain([&zone.name]))?;
            self.check_names(&format!("sea_zones, \"{}\", trade", zone.name), zone.trade.keys())?;
            let is_dry = |hex: &Hex| !self.grid.contains(*hex) || !self.site(*hex).terrain.is_water();
            let ashore = zone.control.into_iter().chain(zone.raiding).find(is_dry);
            ashore.map_or(Ok(()), |hex| Err(format!("sea_zones, \"{}\": {hex} is not a sea hex", zone.name)))?;
        }
        self.sites.iter().filter(|site| !self.is_depot(site.id)).try_for_each(vet_site)
    }

    /// Says which map's file has a fault, in the numbers that this file uses.
    pub(crate) fn blame(fault: String, has_europe: bool) -> BadData {
        let is_annex_mark = |at: usize| fault.get(at..at + 5).is_some_and(|it| it.parse().is_ok_and(Hex::is_annexed));
        let printed: String = fault.char_indices().filter(|&(at, _)| !is_annex_mark(at)).map(|(_, it)| it).collect();
        BadData { part: if has_europe && printed == fault { "map" } else { PACIFIC }, fault: printed }
    }

    /// The file of a map that is not on the table, though it has one of these lands.
    pub(crate) fn lacking(&self, lands: &[String]) -> Option<&'static str> {
        let unknown = lands.iter().find(|land| self.territory(land).is_none())?;
        let (part, absent) = if self.has(Theatre::Europe) {
            (PACIFIC, errata::PACIFIC.as_ref())
        } else {
            ("map", Self::shipped_europe())
        };
        absent.filter(|_| !self.is_world())?.territory(unknown).map(|_| part)
    }

    pub(crate) fn check_land(&self, field: &str, hexes: &[Hex]) -> Result<(), String> {
        check(hexes.len() <= self.sites.len(), || format!("{field}: it lists more hexes than the map has"))?;
        let wrong = hexes.iter().find(|&&hex| !self.site(hex).terrain.is_passable());
        wrong.map_or(Ok(()), |hex| Err(format!("{field}: {hex} is not a land hex of the map")))
    }

    pub(crate) fn check_hexes(&self, field: &str, hexes: impl IntoIterator<Item = Hex>) -> Result<(), String> {
        let wrong = hexes.into_iter().find(|&hex| !self.grid.contains(hex));
        wrong.map_or(Ok(()), |hex| Err(format!("{field}: {hex} is not on the map")))
    }

    pub(crate) fn check_names<'a>(
        &self,
        field: &str,
        names: impl IntoIterator<Item = &'a String>,
    ) -> Result<(), String> {
        let wrong = names.into_iter().find(|name| self.territory(name).is_none());
        wrong.map_or(Ok(()), |name| Err(format!("{field}: the map has no country or region \"{name}\"")))
    }
}

fn vet_site(site: &Site) -> Result<(), String> {
    let field = |name: &str| format!("hex {}, {name}", site.id);
    let is_water = site.terrain.is_water();
    check(site.country.is_none() == is_water, || field("country: every land hex has one, and no water hex"))?;
    check(is_water || site.landmass.is_some(), || field("landmass: every land hex has one"))?;
    let is_bare = site.name().is_none() && site.port.is_none() && !(site.beach || site.fortress || site.objective);
    check(is_bare || site.terrain.is_passable(), || field("terrain: a city, port, beach or fortress needs land"))?;
    check(site.city.is_some() || !site.capital, || field("capital: it needs a city"))?;
    check(site.port.is_none() || !site.zones.is_empty(), || field("port: it needs a sea zone, under zones"))?;
    check(site.regions.len() <= 10, || field("regions: there are more than 10"))?;
    for (name, text, most) in
        [("city", &site.city, 60), ("port_name", &site.port_name, 60), ("given", &site.given, 500)]
    {
        text.iter().try_for_each(|text| check_text(&field(name), text, most))?;
    }
    if site.zones.is_empty() { Ok(()) } else { check_zones(&field("zones"), &site.zones) }
}

fn check_zones<'a>(field: &str, names: impl IntoIterator<Item = &'a String>) -> Result<(), String> {
    let wrong = names.into_iter().find(|name| name.parse::<Zone>().is_err());
    wrong.map_or(Ok(()), |name| Err(format!("{field}: the rules know no sea zone \"{name}\"")))
}
