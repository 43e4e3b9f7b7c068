//! Each nation's standing, looked up by index because every rule asks for it.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Nation, Nations, Power};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Nation, Power>", into = "BTreeMap<Nation, Power>")]
pub struct Powers {
    listed: Nations,
    powers: [Power; Nation::VARIANTS.len()],
}

impl Powers {
    /// A nation that is not listed has the standing of a neutral.
    pub fn of(&self, nation: Nation) -> &Power {
        &self.powers[nation as usize]
    }

    /// Lists the nation if need be.
    pub fn of_mut(&mut self, nation: Nation) -> &mut Power {
        self.listed = self.listed | nation;
        &mut self.powers[nation as usize]
    }

    pub fn get(&self, nation: &Nation) -> Option<&Power> {
        self.contains_key(nation).then(|| self.of(*nation))
    }

    pub fn contains_key(&self, nation: &Nation) -> bool {
        self.listed.contains(*nation)
    }

    pub fn remove(&mut self, nation: &Nation) {
        (self.listed, self.powers[*nation as usize]) = (self.listed.without(*nation), Power::default());
    }

    pub fn keys(&self) -> impl Iterator<Item = &Nation> + Clone {
        self.listed.iter().map(|nation| &Nation::VARIANTS[nation as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Nation, &Power)> + Clone {
        self.keys().map(|nation| (nation, self.of(*nation)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Nation, &mut Power)> {
        Nation::VARIANTS.iter().zip(&mut self.powers).filter(|(nation, _)| self.listed.contains(**nation))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Power> {
        self.iter_mut().map(|(_, power)| power)
    }
}

impl From<BTreeMap<Nation, Power>> for Powers {
    fn from(listed: BTreeMap<Nation, Power>) -> Self {
        let mut powers = Self { listed: Nations::NONE, powers: [Power::default(); _] };
        listed.into_iter().for_each(|(nation, power)| *powers.of_mut(nation) = power);
        powers
    }
}

impl From<Powers> for BTreeMap<Nation, Power> {
    fn from(powers: Powers) -> Self {
        powers.iter().map(|(&nation, &power)| (nation, power)).collect()
    }
}

impl fmt::Debug for Powers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
