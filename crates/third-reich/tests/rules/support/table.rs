//! The maps that a fixture is laid on, and the bare scenario around it.

use std::{borrow::Cow, sync::LazyLock};

use engine::Data;
use serde_json::{Value, json};

use super::*;

const TEXTS: [&str; 2] = [include_str!("../../../data/europe.json"), include_str!("../../../data/pacific.json")];
static PRINTED: [LazyLock<Value>; 2] = [LazyLock::new(|| parse(TEXTS[0])), LazyLock::new(|| parse(TEXTS[1]))];

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A map is copied only if the test changes it.
#[derive(Clone)]
pub struct Table(Vec<(Theatre, Cow<'static, Value>)>);

impl Table {
    pub fn of(theatres: &[Theatre]) -> Self {
        Self(theatres.iter().map(|&theatre| (theatre, Cow::Borrowed(&*PRINTED[theatre as usize]))).collect())
    }

    fn index(&self, number: &str) -> usize {
        self.0.iter().position(|(theatre, _)| (*theatre == Theatre::Pacific) == hex(number).is_annexed()).unwrap()
    }

    pub fn site(&self, number: &str) -> &Value {
        let mut sites = self.0[self.index(number)].1["hexes"].as_array().unwrap().iter();
        sites.find(|site| site["id"] == number.trim_start_matches('P')).unwrap()
    }

    /// The map that holds a hex.
    pub fn edit(&mut self, number: &str) -> &mut Value {
        let index = self.index(number);
        self.0[index].1.to_mut()
    }

    pub fn edit_all(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0.iter_mut().map(|(_, map)| map.to_mut())
    }

    /// The numbers of a country's or a region's hexes.
    pub fn within(&self, land: &str) -> Vec<String> {
        let lies_in = |site: &&Value| {
            site["country"] == land || site["regions"].as_array().is_some_and(|all| all.iter().any(|it| it == land))
        };
        let numbers = self.0.iter().flat_map(|(theatre, map)| {
            let prefix = if *theatre == Theatre::Pacific { "P" } else { "" };
            let sites = map["hexes"].as_array().unwrap().iter().filter(lies_in);
            sites.map(move |site| format!("{prefix}{}", site["id"].as_str().unwrap()))
        });
        numbers.collect()
    }

    pub fn data(&self) -> Data {
        let mut data = Data::default();
        for (theatre, map) in &self.0 {
            let part = if *theatre == Theatre::Pacific { data::PACIFIC } else { "map" };
            match map {
                Cow::Borrowed(_) => data.insert(part, TEXTS[*theatre as usize]),
                Cow::Owned(changed) => data.insert(part, changed.to_string()),
            }
        }
        data
    }

    /// Every country is in play, and the game ends in a draw.
    pub fn scenario(&self, position: &Position) -> Value {
        let countries = self.0.iter().flat_map(|(_, map)| map["countries"].as_array().unwrap()).map(|it| &it["name"]);
        let seat = |id, side, majors: &[&str]| json!({"seat": {"id": id, "name": id}, "side": side, "majors": majors});
        let (axis, focus): (&[&str], _) = match self.0[..] {
            [(Theatre::Europe, _)] => (&["Germany", "Italy"], ["0101", "4636"]),
            [_] => (&["Japan"], ["P0101", "P9866"]),
            _ => (&["Germany", "Italy", "Japan"], ["0101", "4636"]),
        };
        json!({
            "provenance": {"kind": "reconstructed", "note": ""},
            "name": "Test",
            "last_turn": "Spring 1946",
            "theatre": countries.collect::<Vec<_>>(),
            "focus": focus,
            "seats": [
                seat("axis", "axis", axis),
                seat("west", "allies", &["Britain", "France", "United States"]),
                seat("soviet", "allies", &["USSR"]),
            ],
            "deployment": [],
            "victory": [{"winner": null, "headline": "Draw", "reason": ""}],
            "position": position,
        })
    }
}
