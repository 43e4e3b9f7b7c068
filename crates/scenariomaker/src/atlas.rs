//! The words for sets of hexes. Terms are joined from left to right by ` + `, ` - ` and ` & `.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use war_in_europe::{
    Country, Fort, Hex, HexSet, Map, Port, Terrain, Ways,
    map::{Feature, spread},
    places::{is_east_edge, is_west_edge},
    sea::northing,
};

pub struct Atlas<'a> {
    pub map: &'a Map,
    pub zones: &'a BTreeMap<String, String>,
}

impl Atlas<'_> {
    pub fn zone(&self, text: &str) -> Result<HexSet> {
        let (mut hexes, mut operator) = (HexSet::default(), "+");
        for (is_operator, mut words) in &text.split_whitespace().chunk_by(|word| ["+", "-", "&"].contains(word)) {
            match operator {
                _ if is_operator => operator = words.next().unwrap_or("+"),
                "+" => hexes.add_all(&self.term(&words.join(" "))?),
                "-" => hexes.remove_all(&self.term(&words.join(" "))?),
                _ => hexes.keep_only(&self.term(&words.join(" "))?),
            }
        }
        Ok(hexes)
    }

    /// A hex by its number, or by the name of its place.
    pub fn hex(&self, text: &str) -> Result<Hex> {
        text.trim().parse().ok().or_else(|| self.map.find(text.trim())).with_context(|| format!("where is {text}?"))
    }

    fn term(&self, text: &str) -> Result<HexSet> {
        if let Some(zone) = self.zones.get(text) {
            return self.zone(zone).with_context(|| format!("zone {text}"));
        }
        if let Some(hexes) = self.named(text) {
            return Ok(hexes);
        }
        let (word, rest) = text.split_once(' ').ok_or_else(|| anyhow!("what is {text}?"))?;
        let object = rest.strip_prefix("of ").unwrap_or(rest);
        Ok(match word {
            "sheets" => all(|hex| rest.chars().any(|letter| hex.is_on_sheet(letter))),
            "north" => self.hex(object).map(|mark| all(|hex| northing(hex) >= northing(mark)))?,
            "south" => self.hex(object).map(|mark| all(|hex| northing(hex) < northing(mark)))?,
            "columns" => {
                self.hex(&rest["from".len()..]).map(|mark| all(|it| it.on_grid().column >= mark.on_grid().column))?
            }
            "rows" => self.hex(&rest["from".len()..]).map(|mark| all(|it| it.on_grid().row >= mark.on_grid().row))?,
            "above" => self.above(&self.hexes(rest)?)?,
            "track" => self.track(&self.hexes(rest)?)?,
            "beside" => self.beside(&self.term(rest)?),
            _ => spread(&self.term(object)?, word.parse().map_err(|_| anyhow!("what is {text}?"))?, |_| true),
        })
    }

    fn named(&self, name: &str) -> Option<HexSet> {
        let map = self.map;
        Some(match name {
            "land" => map.land.clone(),
            "lakes" => all(|hex| map.site(hex).terrain == Terrain::Lake && map.site(hex).freezes),
            "coast" => map.land.iter().filter(|&hex| map.site(hex).sea.is_some()).collect(),
            "rails" => map.rails.clone(),
            "cities" => map.hexes_of(|place| place.city).collect(),
            "ports" => map.hexes_of(|place| place.port.is_some()).collect(),
            "major ports" => map.hexes_of(|place| place.port == Some(Port::Major)).collect(),
            "personnel centres" => map.personnel_centres().collect(),
            "placement hexes" => map.hexes_of(|place| place.placement).collect(),
            "targets" => map.hexes_of(|place| place.manufacturing || place.resources > 0).collect(),
            "West Wall" => all(|hex| map.site(hex).fort == Some(Fort::WestWall)),
            "Maginot Line" => all(|hex| map.site(hex).fort == Some(Fort::Maginot)),
            "east edge" => all(is_east_edge),
            "west edge" => all(is_west_edge),
            _ => {
                let country = || name.parse::<Country>().ok().map(|country| map.country(country).clone());
                let place = || map.find(name).map(|hex| HexSet::from_iter([hex]));
                return map.regions.get(name).cloned().or_else(country).or_else(place).or_else(|| name.parse().ok());
            }
        })
    }

    fn hexes(&self, list: &str) -> Result<Vec<Hex>> {
        list.split(',').map(|name| self.hex(name)).collect()
    }

    /// The land from which a unit could step into one of these hexes.
    fn beside(&self, hexes: &HexSet) -> HexSet {
        let barriers = [Feature::Sea, Feature::Lake, Feature::Blocked, Feature::Crossing];
        let sides = hexes.iter().filter(|&hex| self.map.land.contains(hex)).flat_map(|hex| self.map.around(hex));
        let open =
            sides.filter(|&(next, side)| self.map.land.contains(next) && !barriers.iter().any(|&it| side.has(it)));
        open.map(|(next, _)| next).collect()
    }

    /// The hexes that a straight line through two others touches, and all nearer to the top of the map.
    fn above(&self, ends: &[Hex]) -> Result<HexSet> {
        let (left, right) =
            ends.iter().sorted().map(|hex| hex.centre()).collect_tuple().context("a line has two ends")?;
        let height = Hex::named("C0102").centre().1 - Hex::named("C0101").centre().1;
        let line_at = |x: f64| left.1 + (right.1 - left.1) * (x - left.0) / (right.0 - left.0);
        Ok(all(|hex| hex.centre().1 <= line_at(hex.centre().0) + height / 2.0))
    }

    /// The shortest railway that calls at each hex in turn.
    fn track(&self, stops: &[Hex]) -> Result<HexSet> {
        let mut track: HexSet = stops.iter().copied().collect();
        for (&from, &to) in stops.iter().tuple_windows() {
            let ways = Ways::within(100, from, |one, next| self.map.has_between(one, next, Feature::Rail).then_some(1));
            track.extend(ways.path(to).with_context(|| format!("no railway joins {from} and {to}"))?);
        }
        Ok(track)
    }
}

fn all(is_wanted: impl Fn(Hex) -> bool) -> HexSet {
    Hex::all().filter(|&hex| is_wanted(hex)).collect()
}
