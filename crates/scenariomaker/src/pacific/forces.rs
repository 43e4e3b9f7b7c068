//! A position's pieces: they join the force pools, and are then taken from there to their places.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const POOL: &str = "pool";
const AIRCRAFT: [&str; 3] = ["TAC", "SAC", "LSAC"];
const SHIPS: [&str; 5] = ["SURF", "CV", "SUB", "LC", "FT"];

#[derive(Default, Deserialize, Serialize)]
pub struct Position {
    #[serde(flatten)]
    pub fields: Map<String, Value>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub control: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conquests: BTreeMap<String, String>,
    units: Vec<Unit>,
    air: Vec<Squadron>,
    navy: Vec<Flotilla>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Unit {
    nation: String,
    front: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    back: Option<u8>,
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    division: bool,
    place: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reduced: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Squadron {
    wing: (String, String),
    post: String,
    factors: u8,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Flotilla {
    nation: String,
    ship: String,
    berth: String,
    factors: u8,
}

impl Unit {
    /// What a recipe calls it.
    fn label(&self) -> String {
        match (&*self.name, self.division) {
            ("", _) => self.front.clone(),
            (name, true) => format!("{name} Div"),
            (name, false) => name.to_owned(),
        }
    }
}

/// Reads `9 SURF`.
fn factors(text: &str) -> Option<(u8, &str)> {
    let (count, kind) = text.split_once(' ').filter(|(_, kind)| AIRCRAFT.contains(kind) || SHIPS.contains(kind))?;
    Some((count.parse().ok()?, kind))
}

impl Position {
    /// The nation and place of every piece.
    pub fn places(&mut self) -> impl Iterator<Item = (&str, &mut String)> {
        let ground = self.units.iter_mut().map(|it| (&*it.nation, &mut it.place));
        let air = self.air.iter_mut().map(|it| (&*it.wing.0, &mut it.post));
        ground.chain(air).chain(self.navy.iter_mut().map(|it| (&*it.nation, &mut it.berth)))
    }

    /// Puts back in the pool the aircraft and ships that the Pearl Harbor marker took from Europe.
    pub fn recall_from_the_far_east(&mut self) {
        let air = self.air.iter_mut().map(|it| (&it.wing.0, &mut it.post));
        for (nation, place) in air.chain(self.navy.iter_mut().map(|it| (&it.nation, &mut it.berth))) {
            if nation == "Britain" && matches!(place.as_str(), "dormant" | "lost") {
                *place = POOL.into();
            }
        }
    }

    /// Reads `9 SURF`, `1-0 GAR: 4`, `3-3 INF: 1, 3` or `1-4 INF india division: 9 Ind, 11 Ind`.
    pub fn add(&mut self, nation: &str, year: u16, line: &str) -> Result<()> {
        let now: u16 = self.fields["turn"].as_str().and_then(|it| it.split_once(' ')).context("no turn")?.1.parse()?;
        let place = if year <= now { POOL.to_owned() } else { format!("pool from Spring {year}") };
        if let Some((count, kind)) = factors(line) {
            *self.factors_at(nation, kind, &place) += count;
            return Ok(());
        }
        let (kind, names) = line.split_once(": ").context("the colon is missing")?;
        let words = kind.split(' ').collect_vec();
        let [figures, arm, traits @ ..] = &words[..] else { bail!("a counter is written like 3-3 INF") };
        let strength: u8 = figures.split('-').next().unwrap_or_default().parse()?;
        let names = if *arm == "GAR" { vec![""; names.parse()?] } else { names.split(", ").collect() };
        for name in names {
            self.enlist(Unit {
                nation: nation.into(),
                front: format!("{figures} {arm}"),
                back: (strength > 2).then(|| strength - 2),
                name: name.into(),
                origin: traits.iter().find(|&&it| it != "division").map(|&it| it.into()),
                division: traits.contains(&"division"),
                place: place.clone(),
                reduced: false,
            });
        }
        Ok(())
    }

    /// A counter that Europe has too is the same counter. If Europe has lost it, that was to the Far East.
    fn enlist(&mut self, unit: Unit) {
        let is_same = |it: &&mut Unit| (&it.nation, &it.front, &it.name) == (&unit.nation, &unit.front, &unit.name);
        match self.units.iter_mut().filter(|it| !it.name.is_empty()).find(is_same) {
            Some(same) if same.place == "lost" => same.place = unit.place,
            Some(_) => {}
            None => self.units.push(unit),
        }
    }

    /// Takes a piece such as `9 SURF`, `KWAN`, `5 Div` or `6 reduced` from the force pool.
    pub fn place(&mut self, nation: &str, piece: &str, place: &str) -> Result<()> {
        let missing = || format!("the force pool has no {piece}");
        if let Some((count, kind)) = factors(piece) {
            let pool = self.factors_at(nation, kind, POOL);
            *pool = pool.checked_sub(count).with_context(missing)?;
            *self.factors_at(nation, kind, place) += count;
            return Ok(());
        }
        let label = piece.trim_end_matches(" reduced");
        // The Pacific's counters come after Europe's, which may have the same numbers.
        let unit =
            self.units.iter_mut().rev().find(|it| it.nation == nation && it.place == POOL && it.label() == label);
        let unit = unit.with_context(missing)?;
        (unit.place, unit.reduced) = (place.into(), label != piece);
        Ok(())
    }

    fn factors_at(&mut self, nation: &str, kind: &str, place: &str) -> &mut u8 {
        let (nation, kind, place) = (nation.to_owned(), kind.to_owned(), place.to_owned());
        if AIRCRAFT.contains(&&*kind) {
            let empty = Squadron { wing: (nation, kind), post: place, factors: 0 };
            &mut entry(&mut self.air, empty, |it| (it.wing.clone(), it.post.clone())).factors
        } else {
            let empty = Flotilla { nation, ship: kind, berth: place, factors: 0 };
            &mut entry(&mut self.navy, empty, |it| [&it.nation, &it.ship, &it.berth].map(String::clone)).factors
        }
    }

    /// Leaves each nation's factors of a kind once in each place.
    pub fn tidy(&mut self) {
        for Squadron { wing, post, factors } in std::mem::take(&mut self.air) {
            *self.factors_at(&wing.0, &wing.1, &post) += factors;
        }
        for Flotilla { nation, ship, berth, factors } in std::mem::take(&mut self.navy) {
            *self.factors_at(&nation, &ship, &berth) += factors;
        }
        self.air.retain(|it| it.factors > 0);
        self.navy.retain(|it| it.factors > 0);
        self.air.sort_by_key(|it| it.wing.clone());
        self.navy.sort_by_key(|it| (it.nation.clone(), it.ship.clone()));
    }
}

/// The item with the same key as `new`, which is added if there is none.
pub fn entry<T, K: PartialEq>(list: &mut Vec<T>, new: T, key: impl Fn(&T) -> K) -> &mut T {
    let index = list.iter().position(|it| key(it) == key(&new)).unwrap_or_else(|| {
        list.push(new);
        list.len() - 1
    });
    &mut list[index]
}
