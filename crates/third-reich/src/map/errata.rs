//! How a game's map differs from the one that Hexfront ships and draws, and how an umpire corrects it.

use std::{collections::BTreeSet, sync::LazyLock};

use engine::Provenance;
use geography::Hex;
use itertools::Itertools;

use super::{Hexside, Landmass, Map, MapFile, Site};
use crate::{Theatre, data};

/// In the order of [`Hex::neighbours`].
pub const BEARINGS: [&str; 6] = ["North", "North-east", "South-east", "South", "South-west", "North-west"];

static EUROPE: LazyLock<Option<Map>> = LazyLock::new(|| Map::of_europe(read(data::MAP)?, None).ok());
pub(super) static PACIFIC: LazyLock<Option<Map>> =
    LazyLock::new(|| Map::of_the_pacific(read(data::PACIFIC_MAP)?, None).ok());
static WORLD: LazyLock<Option<Map>> =
    LazyLock::new(|| Map::of_the_pacific(read(data::PACIFIC_MAP)?, read(data::MAP)).ok());

fn read(text: &str) -> Option<MapFile> {
    serde_json::from_str(text).ok()
}

#[derive(Debug, Default)]
pub struct Errata {
    /// The hexes that look different.
    pub sites: BTreeSet<Hex>,
    /// Sides between land hexes, the lower hex first.
    pub sides: Vec<[Hex; 2]>,
}

impl Map {
    /// The same maps as Hexfront ships them.
    pub(crate) fn shipped(&self) -> Option<&'static Self> {
        match (self.has(Theatre::Europe), self.has(Theatre::Pacific)) {
            (true, true) => WORLD.as_ref(),
            (false, true) => PACIFIC.as_ref(),
            (_, false) => Self::shipped_europe(),
        }
    }

    pub(crate) fn shipped_europe() -> Option<&'static Self> {
        EUROPE.as_ref()
    }

    pub(crate) fn errata(&self) -> &Errata {
        self.errata.get_or_init(|| self.shipped().map(|shipped| self.compare(shipped)).unwrap_or_default())
    }

    fn compare(&self, shipped: &Self) -> Errata {
        let hexes = self.grid.hexes().filter(|&hex| !self.is_depot(hex));
        let sites = hexes.filter(|&hex| looks(self.site(hex)) != looks(shipped.site(hex))).collect();
        let sides = self.grid.hexes().flat_map(|hex| self.grid.neighbours(hex).map(move |next| [hex, next]));
        let is_border = |map: &Self, [one, other]: [Hex; 2]| map.site(one).country != map.site(other).country;
        let is_redrawn = |&side @ [one, other]: &[Hex; 2]| {
            let is_dry = |map: &Self| side.iter().all(|&hex| !map.site(hex).terrain.is_water());
            one < other
                && (self.side(one, other) != shipped.side(one, other)
                    || is_dry(shipped) && is_border(shipped, side) && !is_border(self, side))
                && is_dry(self)
        };
        Errata { sites, sides: sides.filter(is_redrawn).collect() }
    }

    /// Where a hex's figures come from, in a sentence or two.
    pub(crate) fn source(&self, hex: Hex) -> String {
        let Some(shipped) = self.shipped().filter(|_| !self.is_depot(hex)) else { return String::new() };
        let sides = self.grid.neighbours(hex).filter_map(|next| {
            let (was, is) = (shipped.side(hex, next)?, self.side(hex, next)?);
            (was != is).then(|| format!("the side toward {next} is {is}, not {was}"))
        });
        let corrected = changes(shipped.site(hex), self.site(hex)).into_iter().chain(sides).join("; ");
        // Older saves hold a map without these notes.
        match (corrected.is_empty(), self.site(hex).given.as_ref().or(shipped.site(hex).given.as_ref())) {
            (false, Some(given)) => format!("Corrected by the players: {corrected}. The rulebook gives: {given}."),
            (false, None) => format!("Corrected by the players: {corrected}."),
            (true, Some(given)) => format!("Given by the rulebook: {given}. The rest is reconstructed."),
            (true, None) => "Reconstructed. The rulebook does not name this hex.".into(),
        }
    }

    /// Completes a corrected hex from its neighbours, and drops what it can no longer have.
    pub(crate) fn fit_in(&self, mut site: Site) -> Result<Site, String> {
        let (hex, old) = (site.id, self.site(site.id));
        let around = || self.grid.neighbours(hex).filter(|&it| !self.is_depot(it)).map(|next| self.site(next));
        if site.terrain.is_water() {
            let Site { terrain, zones, narrows, ice, given, .. } = site;
            site = Site { id: hex, terrain, zones, narrows, ice, given, ..super::OFF_THE_MAP.clone() };
        } else if site.country.is_none() {
            let land = around().find(|it| it.country.is_some());
            let nearest = || self.sites.iter().filter(|it| it.country.is_some()).min_by_key(|it| it.id.distance(hex));
            site.country = land.or_else(nearest).and_then(|it| it.country.clone());
            site.landmass = land.map_or(Some(Landmass::Island), |it| it.landmass);
        }
        if site.country != old.country {
            let compatriot = around().find(|it| it.country == site.country);
            site.regions = compatriot.map(|it| it.regions.clone()).unwrap_or_default();
        }
        if old.city.is_some() && site.city.is_none() {
            (site.capital, site.objective) = (false, false);
        }
        site.port_name = match (site.port, &site.city) {
            (Some(_), None) => site.port_name.or(old.city.clone()),
            _ => None,
        };
        let is_newly_coastal = site.port.is_some() && old.port.is_none() || site.beach && !old.beach;
        if site.zones.is_empty() && (is_newly_coastal || site.terrain == super::Terrain::Sea) {
            site.zones = around().filter(|it| it.terrain.is_water()).flat_map(|it| it.zones.clone()).unique().collect();
            if site.zones.is_empty() && is_newly_coastal {
                return Err(format!("{hex} lies on no sea zone, so it can have no port or beach."));
            }
        }
        Ok(site)
    }
}

impl MapFile {
    /// Replaces a hex, and perhaps its side toward another. A file has the printed numbers.
    pub(crate) fn correct(&mut self, mut site: Site, side: Option<(Hex, Hexside)>) {
        if site.id.is_annexed() {
            // 10.21: a game adds beaches that the Pacific map does not print.
            site.id = site.id.printed();
            site.beach &= self.hexes.iter().any(|old| old.id == site.id && old.beach);
        }
        let side = side.map(|(next, kind)| (next.printed(), kind));
        let (hex, is_water) = (site.id, site.terrain.is_water());
        for (kind, pairs) in self.hexsides.lists() {
            pairs
                .retain(|pair| !pair.contains(&hex) || !is_water && side.is_none_or(|(next, _)| !pair.contains(&next)));
            if let Some((next, _)) = side.filter(|&(_, new)| new == kind) {
                pairs.push([hex.min(next), hex.max(next)]);
                pairs.sort();
            }
        }
        self.hexes.iter_mut().filter(|old| old.id == hex).for_each(|old| *old = site.clone());
        let (Provenance::Given(note) | Provenance::Sourced(note) | Provenance::Reconstructed(note)) = &self.provenance
        else {
            return;
        };
        self.provenance = Provenance::Players(format!("An umpire has corrected a map that said: {note}"));
    }
}

/// All of a hex that the artwork shows.
fn looks(site: &Site) -> impl PartialEq {
    let marks = [site.city.is_some(), site.capital, site.objective, site.limited_objective, site.beach, site.fortress];
    (site.terrain, &site.country, site.port, marks)
}

/// Each difference between two states of a hex, in words.
pub fn changes(old: &Site, new: &Site) -> Vec<String> {
    let values = |site: &Site| {
        [
            ("terrain", <&str>::from(site.terrain).to_owned()),
            ("country", site.country.iter().join("")),
            ("region", site.regions.join(", ")),
            ("city", site.city.iter().join("")),
            ("port", site.port.iter().join("")),
            ("port's name", site.port_name.iter().join("")),
            ("sea zone", site.zones.join(", ")),
            ("landmass", site.landmass.map(|it| format!("{it:?}")).unwrap_or_default()),
        ]
    };
    let flags = |site: &Site| {
        [
            ("a capital", site.capital),
            ("an objective", site.objective),
            ("a limited objective", site.limited_objective),
            ("a beach", site.beach),
            ("a fortress", site.fortress),
            ("a narrow sea", site.narrows),
            ("icebound in winter", site.ice),
        ]
    };
    let values = values(old).into_iter().zip(values(new)).filter(|(was, is)| was != is);
    let values = values.map(|((name, was), (_, is))| match (was.is_empty(), is.is_empty()) {
        (true, _) => format!("the {name} is {is}"),
        (_, true) => format!("the {name} is no longer {was}"),
        _ => format!("the {name} is {is}, not {was}"),
    });
    let flags = flags(old).into_iter().zip(flags(new)).filter(|(was, is)| was != is);
    values.chain(flags.map(|(_, (name, is))| format!("it is {}{name}", if is { "" } else { "not " }))).collect()
}
