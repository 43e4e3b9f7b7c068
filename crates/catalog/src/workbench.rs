//! What only the command line needs. It is apart from [`crate::Title`], so that the app does not carry it.

use std::collections::BTreeSet;

use engine::{
    Data, Game, Rules, Setup, Standing,
    selfplay::{Fault, Plan, SelfPlay, Sides, Tally, play_match},
};
use serde::Serialize;
use third_reich::ThirdReich;
pub use third_reich::calculator as third_reich_odds;

use crate::{
    CatalogError, Table,
    sitting::{Hosted, Sitting},
    title,
};

/// A game that has played itself.
pub struct Playout {
    pub standing: Standing,
    pub feats: Result<Tally, Fault>,
    pub table: Box<dyn Table>,
}

/// A space as the command line lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapEntry {
    pub id: String,
    pub city: Option<String>,
    pub country: Option<String>,
    pub terrain: &'static str,
    pub port: bool,
    pub objective: bool,
    pub by_land: Vec<String>,
}

pub fn self_play(game: &str, scenario: &str, seed: u64, plan: Plan, sides: Sides) -> Result<Playout, CatalogError> {
    let scenario = title(game)?.scenario(scenario)?.id;
    let setup = Setup { id: seed, scenario: scenario.to_owned(), options: BTreeSet::new(), seed };
    play::<ThirdReich>(setup, &third_reich::data::embedded(scenario), plan, sides)
}

fn play<R: SelfPlay + Hosted>(setup: Setup, data: &Data, plan: Plan, sides: Sides) -> Result<Playout, CatalogError> {
    let mut game = Game::<R>::new(setup, data)?;
    let feats = play_match(&mut game, plan, sides);
    Ok(Playout { standing: game.play().rules().standing(game.play().position()), feats, table: Sitting::table(game) })
}

pub fn map(game: &str, sheet: Option<&str>) -> Result<Vec<MapEntry>, CatalogError> {
    let title = title(game)?;
    if let Some(asked) = sheet.filter(|&sheet| sheet != "europe") {
        return Err(CatalogError::NoSuchMap { asked: asked.to_owned(), known: "europe" });
    }
    let map = ThirdReich::load(&third_reich::data::embedded(title.scenarios[0].id))?.map;
    let entries = map.sites().iter().map(|site| MapEntry {
        id: site.id.to_string(),
        city: site.name().map(str::to_owned),
        country: site.country.clone(),
        terrain: site.terrain.into(),
        port: site.port.is_some(),
        objective: site.objective,
        by_land: map.by_land(site.id).map(|hex| hex.to_string()).collect(),
    });
    Ok(entries.collect())
}
