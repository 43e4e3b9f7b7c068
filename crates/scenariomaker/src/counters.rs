//! The counters, by the short names that orders of battle give them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use serde::Deserialize;
use war_in_europe::{Mark, Nation, Unit, UnitId, Whereabouts};

#[derive(Deserialize)]
pub struct Counters(BTreeMap<Nation, BTreeMap<String, String>>);

impl Counters {
    /// Reads `German 3x6-5 2x6-5kg Finnish 4-5`. Each kind is spread evenly through the list, so that a front is mixed.
    pub fn units(&self, text: &str) -> Result<Vec<Unit>> {
        let (mut nation, mut units) = (None, Vec::new());
        for word in text.split_whitespace() {
            if let Ok(named) = word.parse() {
                nation = Some(named);
                continue;
            }
            let (count, name) = word.split_once('x').unwrap_or(("1", word));
            let (count, unit) = (count.parse::<u32>()?, self.unit(nation.context("a nation comes first")?, name)?);
            units.extend((0..count).map(|place| ((2 * place + 1) * 1000 / count, unit)));
        }
        Ok(units.into_iter().sorted_by_key(|&(share, _)| share).map(|(_, unit)| unit).collect())
    }

    pub fn unit(&self, nation: Nation, name: &str) -> Result<Unit> {
        let suffixes = [("kg", Mark::Reduced), ("fort", Mark::Fortified), ("entrained", Mark::Entrained)];
        let marked = suffixes.into_iter().find_map(|(suffix, mark)| Some((name.strip_suffix(suffix)?, Some(mark))));
        let (name, mark) = marked.unwrap_or((name, None));
        let printed = self.0.get(&nation).and_then(|counters| counters.get(name));
        let printed = printed.with_context(|| format!("there is no {nation} {name}"))?;
        let counter = format!("{nation} {printed}").parse().map_err(|fault: String| anyhow!(fault))?;
        let mut unit = Unit::new(UnitId(0), counter, Whereabouts::Gone);
        mark.into_iter().for_each(|mark| unit.marks.set(mark, true));
        Ok(unit)
    }
}
