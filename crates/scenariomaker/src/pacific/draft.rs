//! A scenario's file, as one recipe after another is laid on it.

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    forces::{Position, entry},
    lands::{Lands, Site},
    recipe::Recipe,
};

const US_BOX: &str = "0120";
const EAST_COAST: &str = "P1157";
/// 3.14: the markers that stand in for the Pacific where it is not played.
const STAND_INS: [&str; 6] =
    ["anzac-total-war", "martial-india", "pearl-harbor", "america-joins", "japan-first", "russo-japanese-war"];

#[derive(Default, Deserialize, Serialize)]
pub struct Draft {
    #[serde(flatten)]
    fields: Map<String, Value>,
    theatre: Vec<String>,
    deployment: Vec<Deployment>,
    pub position: Position,
}

#[derive(Deserialize, Serialize)]
struct Deployment {
    nation: String,
    areas: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    garrisons: Vec<String>,
}

impl Draft {
    pub fn alone(lands: &Lands) -> Self {
        let objectives = lands.hexes.iter().filter(|site| site.objective).map(Site::hex).collect();
        Self { fields: Map::from_iter([("objectives".into(), objectives)]), ..Self::default() }
    }

    /// Drops what the European game has only for want of the Pacific.
    pub fn from_europe(mut draft: Self) -> Self {
        draft.fields.retain(|field, _| !matches!(field.as_str(), "seats" | "american_aid"));
        draft.position.recall_from_the_far_east();
        for (_, place) in draft.position.places() {
            match place.strip_suffix(US_BOX) {
                Some("") => *place = EAST_COAST.into(),
                // Here the United States plays from the first turn, and raises its army itself.
                Some("waiting ") => *place = "pool".into(),
                _ => {}
            }
        }
        let markers = draft.position.fields.get_mut("markers").and_then(Value::as_object_mut);
        for list in markers.into_iter().flat_map(Map::values_mut).filter_map(Value::as_array_mut) {
            list.retain(|it| STAND_INS.iter().all(|marker| it != marker && it[0] != *marker));
        }
        draft
    }

    pub fn lay(&mut self, recipe: &Recipe, lands: &Lands) -> Result<()> {
        merge(&mut self.fields, &recipe.scenario);
        merge(&mut self.position.fields, &recipe.position);
        for (row, figures) in &recipe.tables {
            let tables = self.fields.get_mut("victory").and_then(|it| it.pointer_mut("/0/tables"));
            let tables = tables.context("the scenario has no victory tables")?;
            let table = if tables.get(row).is_some() { tables } else { &mut tables["majors"] };
            table[row] = figures.clone();
        }
        for (one, other) in recipe.wars.iter().flat_map(|[side, foes]| iproduct!(side, foes)) {
            let powers = json!({ one: { "enemies": [other] }, other: { "enemies": [one] } });
            merge(&mut self.position.fields, &Map::from_iter([("powers".into(), powers)]));
        }
        for (nation, land) in recipe.conquered.iter().flat_map(|(nation, lands)| iproduct!([nation], lands)) {
            self.hand_over(nation, &lands.land(land)?, lands);
            self.position.conquests.insert(land.clone(), nation.clone());
        }
        for (nation, places) in &recipe.occupied {
            self.hand_over(nation, &lands.sites(places)?, lands);
        }
        Ok(())
    }

    fn hand_over(&mut self, nation: &str, sites: &[&Site], lands: &Lands) {
        for site in sites {
            if lands.owner(site) == Some(nation) {
                self.position.control.remove(&site.hex());
            } else {
                self.position.control.insert(site.hex(), nation.into());
            }
        }
    }

    /// A nation may set up in every country in which its recipe puts something.
    pub fn post(&mut self, nation: &str, place: &str, pieces: &str, lands: &Lands) -> Result<()> {
        let name = place.trim_start_matches("waiting ");
        let place = match name == "lost" || name.starts_with("arrives ") {
            true => name.to_owned(),
            false => {
                let site = lands.site(name)?;
                let terms = Deployment { nation: nation.into(), areas: Vec::new(), garrisons: Vec::new() };
                entry(&mut self.deployment, terms, |it| it.nation.clone()).areas.extend(site.country.clone());
                place.replace(name, &site.hex())
            }
        };
        pieces.split(", ").try_for_each(|piece| self.position.place(nation, piece, &place))
    }

    pub fn finish(mut self, lands: &Lands) -> Self {
        self.theatre.extend(lands.countries.iter().map(|it| it.name.clone()));
        for list in self.deployment.iter_mut().map(|it| &mut it.areas).chain([&mut self.theatre]) {
            *list = list.drain(..).unique().collect();
        }
        let is_won_back = |land: &String, holder: &String| lands.owner_of_land(land) == Some(holder);
        self.position.conquests.retain(|land, holder| !is_won_back(land, holder));
        let powers = self.position.fields["powers"].clone();
        for (_, place) in self.position.places().filter(|(nation, _)| powers[nation].get("surrendered").is_some()) {
            if place.starts_with("pool") {
                *place = "dormant".into();
            }
        }
        self.position.tidy();
        self
    }
}

fn merge(fields: &mut Map<String, Value>, more: &Map<String, Value>) {
    for (name, new) in more {
        match (fields.get_mut(name), new) {
            (Some(Value::Object(old)), Value::Object(new)) => merge(old, new),
            (Some(Value::Array(old)), Value::Array(new)) if name != "focus" => old.extend(new.iter().cloned()),
            _ => drop(fields.insert(name.clone(), new.clone())),
        }
    }
}
