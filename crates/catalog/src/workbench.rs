//! What only the command line needs. It is apart from [`crate::Title`], so that the app does not carry it.

use std::collections::BTreeSet;

use advanced_third_reich::AdvancedThirdReich;
use engine::{
    Data, Game, Rules, Setup, Standing,
    selfplay::{Fault, Plan, SelfPlay, Sides, Tally, play_match},
};
use global_1940::Global;
pub use global_1940::{Role, odds as global_odds};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use third_reich::ThirdReich;
pub use third_reich::calculator as third_reich_odds;
use war_in_europe::{Hex, WarInEurope, land::Going};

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
    self_play_with(game, scenario, BTreeSet::new(), seed, plan, sides)
}

/// About half of the optional rules that suit a scenario, drawn by a seed, with no clash among them.
pub fn random_options(game: &str, scenario: &str, seed: u64) -> Result<BTreeSet<String>, CatalogError> {
    let (title, mut rng, mut options) = (title(game)?, ChaCha8Rng::seed_from_u64(seed), BTreeSet::new());
    let mut suiting = (title.optional_rules.suiting)(title.scenario(scenario)?.id);
    suiting.retain(|_| rng.random());
    suiting.shuffle(&mut rng);
    // The second pass is for a rule that needs one which came after it.
    for rule in suiting.iter().chain(&suiting) {
        if options.insert(rule.id.to_owned()) && (title.optional_rules.check)(&options).is_err() {
            options.remove(rule.id);
        }
    }
    Ok(options)
}

pub fn self_play_with(
    game: &str,
    scenario: &str,
    options: BTreeSet<String>,
    seed: u64,
    plan: Plan,
    sides: Sides,
) -> Result<Playout, CatalogError> {
    let title = title(game)?;
    let scenario = title.scenario(scenario)?.id;
    let setup = Setup { id: seed, scenario: scenario.to_owned(), options, seed };
    let play = match game {
        Global::GAME => play::<Global>,
        WarInEurope::GAME => play::<WarInEurope>,
        AdvancedThirdReich::GAME => play::<AdvancedThirdReich>,
        _ => play::<ThirdReich>,
    };
    play(setup, &title.embedded_for(scenario), plan, sides)
}

fn play<R: SelfPlay + Hosted>(setup: Setup, data: &Data, plan: Plan, sides: Sides) -> Result<Playout, CatalogError> {
    let mut game = Game::<R>::new(setup, data)?;
    let feats = play_match(&mut game, plan, sides);
    Ok(Playout { standing: game.play().rules().standing(game.play().position()), feats, table: Sitting::table(game) })
}

pub fn map(game: &str, sheet: Option<&str>) -> Result<Vec<MapEntry>, CatalogError> {
    let scenario = title(game)?.scenarios[0].id;
    let known = match game {
        Global::GAME => "world",
        ThirdReich::GAME => "europe, pacific",
        _ => "europe",
    };
    match sheet {
        Some(asked) if known.split(", ").all(|name| name != asked) => {
            Err(CatalogError::NoSuchMap { asked: asked.to_owned(), known })
        }
        Some("pacific") => printed_hexes("pacific-1941"),
        _ if game == Global::GAME => world(scenario),
        _ if game == WarInEurope::GAME => nine_sheets(scenario),
        _ if game == AdvancedThirdReich::GAME => lettered_rows(scenario),
        _ => printed_hexes(scenario),
    }
}

fn world(scenario: &str) -> Result<Vec<MapEntry>, CatalogError> {
    let map = Global::load(&global_1940::data::embedded(scenario))?.map;
    let entry = |space: global_1940::Space| {
        let site = map.site(space);
        let by_land = map.land_beside(space).filter(|_| space.is_land());
        MapEntry {
            id: space.to_string(),
            city: site.city.clone(),
            country: site.owner.map(|power| power.to_string()),
            terrain: match site.impassable {
                true => "impassable",
                false if space.is_sea() => "sea",
                false => "land",
            },
            port: space.is_land() && map.zones_beside(space).next().is_some(),
            objective: site.victory_city,
            by_land: by_land.map(|next| next.to_string()).collect(),
        }
    };
    Ok(global_1940::Space::all().map(entry).collect())
}

fn printed_hexes(scenario: &str) -> Result<Vec<MapEntry>, CatalogError> {
    let map = ThirdReich::load(&third_reich::data::embedded(scenario))?.map;
    let entries = map.sites().iter().map(|site| MapEntry {
        id: site.id.printed().to_string(),
        city: site.name().map(str::to_owned),
        country: site.country.clone(),
        terrain: site.terrain.into(),
        port: site.port.is_some(),
        objective: site.objective,
        by_land: map.by_land(site.id).map(|hex| hex.printed().to_string()).collect(),
    });
    Ok(entries.collect())
}

fn nine_sheets(scenario: &str) -> Result<Vec<MapEntry>, CatalogError> {
    let WarInEurope { map, charts, scenario, .. } = WarInEurope::load(&war_in_europe::data::embedded(scenario))?;
    // The first scenario opens in summer, when no lake is frozen.
    let going = Going::new(&charts, scenario.begins);
    let entry = |hex: Hex| {
        let (site, place) = (map.site(hex), map.places.get(&hex));
        let by_land =
            map.around(hex).filter(|&(next, side)| map.land.contains(hex) && going.passes(side, map.site(next)));
        MapEntry {
            id: hex.to_string(),
            city: place.map(|place| place.name.clone()),
            country: site.country.map(|country| country.to_string()),
            terrain: site.terrain.into(),
            port: site.port.is_some(),
            objective: place.is_some_and(|place| place.personnel || place.manufacturing),
            by_land: by_land.map(|(next, _)| next.to_string()).collect(),
        }
    };
    Ok(Hex::all().map(entry).collect())
}

fn lettered_rows(scenario: &str) -> Result<Vec<MapEntry>, CatalogError> {
    use advanced_third_reich::{Hex, Terrain, data};
    let map = AdvancedThirdReich::load(&data::embedded(scenario))?.map;
    let sites = Hex::all().map(|hex| map.site(hex)).filter(|site| site.terrain != Terrain::Grey);
    let entries = sites.map(|site| MapEntry {
        id: site.id.to_string(),
        city: site.city.clone(),
        country: site.country.map(|country| country.name().into()),
        terrain: site.terrain.id(),
        port: site.port,
        objective: site.objective,
        by_land: map.by_land(site.id).map(|next| next.to_string()).collect(),
    });
    Ok(entries.collect())
}
