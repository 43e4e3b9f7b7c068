//! The US box (7.4), which is laid over a hex of open sea so that pieces can stand in it.

use geography::Hex;

use super::{Landmass, Map, MapFile, Port, Terrain, Territory};
use crate::{Nation::UnitedStates, sea::UsBox};

impl Map {
    pub fn with_us_box(mut file: MapFile, us_box: Option<&UsBox>) -> Result<Self, String> {
        let Some(UsBox { hex, zones }) = us_box else { return Self::try_from(file) };
        let site = file.hexes.iter_mut().find(|site| site.id == *hex && site.terrain == Terrain::Sea);
        let site = site.ok_or(format!("the US box needs {hex} to be a sea hex"))?;
        let name = UnitedStates.name().to_owned();
        (site.terrain, site.landmass, site.country) = (Terrain::Clear, Some(Landmass::Island), Some(name.clone()));
        (site.port, site.port_name) = (Some(Port::Shipyard), Some("US box".into()));
        site.zones = zones.iter().map(ToString::to_string).collect();
        let owner = Some(UnitedStates);
        file.countries.push(Territory {
            name,
            owner,
            colony: false,
            free: false,
            brps: 0,
            keys: Vec::new(),
            latent: false,
        });
        Ok(Self { us_box: Some(*hex), ..Self::try_from(file)? })
    }

    pub fn is_us_box(&self, hex: Hex) -> bool {
        self.us_box == Some(hex)
    }
}
