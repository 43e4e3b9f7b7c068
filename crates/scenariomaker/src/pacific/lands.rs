//! What a recipe can name on the Pacific map.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Lands {
    pub countries: Vec<Land>,
    regions: Vec<Land>,
    pub hexes: Vec<Site>,
}

#[derive(Deserialize)]
pub struct Land {
    pub name: String,
    owner: Option<String>,
}

#[derive(Deserialize)]
pub struct Site {
    id: String,
    city: Option<String>,
    port_name: Option<String>,
    pub country: Option<String>,
    #[serde(default)]
    regions: Vec<String>,
    #[serde(default)]
    pub objective: bool,
}

impl Site {
    /// As a position writes it.
    pub fn hex(&self) -> String {
        format!("P{}", self.id)
    }

    fn lands(&self) -> impl Iterator<Item = &String> {
        self.regions.iter().chain(&self.country)
    }
}

impl Lands {
    /// A city, a port or a printed number.
    pub fn site(&self, name: &str) -> Result<&Site> {
        let is_named = |site: &&Site| site.city.iter().chain(&site.port_name).chain([&site.id]).any(|it| it == name);
        let site = self.hexes.iter().filter(|site| site.country.is_some()).find(is_named);
        site.with_context(|| format!("there is no {name} on land"))
    }

    pub fn land(&self, name: &str) -> Result<Vec<&Site>> {
        let sites = self.hexes.iter().filter(|site| site.lands().any(|it| it == name)).collect_vec();
        ensure!(!sites.is_empty(), "there is no land called {name}");
        Ok(sites)
    }

    /// Reads `Lae, 5851, Honan`.
    pub fn sites(&self, list: &str) -> Result<Vec<&Site>> {
        let named = list.split(',').map(str::trim);
        named.map(|name| self.site(name).map(|site| vec![site]).or_else(|_| self.land(name))).flatten_ok().collect()
    }

    pub fn owner_of_land(&self, name: &str) -> Option<&str> {
        self.regions.iter().chain(&self.countries).find(|land| land.name == name)?.owner.as_deref()
    }

    pub fn owner(&self, site: &Site) -> Option<&str> {
        site.lands().find_map(|name| self.owner_of_land(name))
    }
}
