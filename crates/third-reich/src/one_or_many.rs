//! Stores a set of one nation as that nation, and any other as a list.

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Nation, Nations};

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a nation, or a list of nations")]
enum Stored {
    One(Nation),
    Many(Nations),
}

pub fn serialize<S: Serializer>(nations: &Nations, serializer: S) -> Result<S::Ok, S::Error> {
    nations.iter().exactly_one().map_or(Stored::Many(*nations), Stored::One).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Nations, D::Error> {
    Ok(match Stored::deserialize(deserializer)? {
        Stored::One(nation) => nation.into(),
        Stored::Many(nations) => nations,
    })
}
