//! From a recipe to a scenario.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use war_in_europe::{
    Date, Delivery, HexSet, Map, Mark, Position, Scenario, Side, Unit, WarInEurope,
    scenario::{Entry, Gate, Party, Stage},
};

use crate::{
    atlas::Atlas,
    counters::Counters,
    muster::{Contingent, Muster},
    recipe::{self, Kind, Recipe, Step},
};

const TOTAL_WAR: Date = Date::new(1, 7, 41);

/// All but the units, which need the rules to place them.
pub fn bare(recipe: &Recipe, map: &Map) -> Result<Scenario> {
    let atlas = Atlas { map, zones: &recipe.zones };
    Ok(Scenario {
        provenance: recipe.provenance.clone(),
        name: recipe.name.clone(),
        script: recipe.script,
        form: recipe.form,
        begins: recipe.begins,
        turns: recipe.turns,
        players: recipe.players.clone(),
        area: atlas.zone(&recipe.area)?,
        rail_capacity: recipe.rail_capacity.clone(),
        deployment: Vec::new(),
        entries: recipe.entries.iter().map(|it| entry(it, &atlas)).try_collect()?,
        position: table(recipe, &atlas)?,
    })
}

fn entry(entry: &recipe::Entry, atlas: &Atlas) -> Result<Entry> {
    let gate = |&recipe::Gate { ref hexes, manner, until, after }| {
        let hexes = atlas.zone(&format!("{hexes} & land"))?;
        ensure!(!hexes.is_empty(), "a gate of {} has no hex", entry.name);
        Ok(Gate { hexes, manner, until, after })
    };
    let gates = entry.gates.iter().map(gate).try_collect()?;
    Ok(Entry { name: entry.name.clone(), nations: entry.nations.clone(), gates, infantry_first: entry.infantry_first })
}

fn table(recipe: &Recipe, atlas: &Atlas) -> Result<Position> {
    let mut position = Position::empty(recipe.begins);
    let track = |zone: &str| atlas.zone(&format!("{zone} & rails"));
    for side in Side::ALL {
        position.sides.extend(recipe.nations[side].iter().map(|&nation| (nation, side)));
        position.control[side] = atlas.zone(&format!("{} & land", recipe.control[side]))?;
        position.rails[side] = track(recipe.rails[side].as_ref().unwrap_or(&recipe.control[side]))?;
    }
    position.player = *recipe.players.first().context("nobody plays")?;
    position.surrendered = recipe.surrendered.clone();
    position.total_war = recipe.players.contains(&Side::Soviet).then_some(TOTAL_WAR);
    position.broad_gauge = track(&recipe.broad_gauge)?;
    position.forts = atlas.zone(&recipe.forts)?.iter().map(|hex| (hex, None)).collect();
    // 16.55: a marker takes the place of a printed fortification.
    let printed = position.forts.keys().copied().filter(|&hex| atlas.map.site(hex).fort.is_some());
    position.ruins = atlas.zone(&recipe.ruins)?.iter().chain(printed).collect();
    position.stocks = recipe.stocks.clone();
    for (&stock, lots) in &recipe.deliveries {
        for &(points, ref turns) in lots {
            position.deliveries.extend(recipe::turns(turns)?.into_iter().map(|turn| Delivery { turn, stock, points }));
        }
    }
    position.deliveries.sort_by_key(|delivery| delivery.turn);
    Ok(position)
}

pub fn manned(recipe: &Recipe, counters: &Counters, rules: &WarInEurope) -> Result<Scenario> {
    let atlas = Atlas { map: &rules.map, zones: &recipe.zones };
    let mut muster = Muster::new(rules, &atlas, counters);
    for force in &recipe.forces {
        muster.raise(force).with_context(|| force.name.clone())?;
    }
    let (mut position, contingents) = muster.finish();
    let pinned = atlas.zone(&recipe.pinned)?;
    for unit in position.units.iter_mut().filter(|unit| unit.hex().is_some_and(|hex| pinned.contains(hex))) {
        unit.marks.set(Mark::Pinned, true);
    }
    let deployment = recipe.steps.iter().map(|step| stage(step, &atlas, &position, &contingents)).try_collect()?;
    Ok(Scenario { deployment, position, ..rules.scenario.clone() })
}

fn stage(step: &Step, atlas: &Atlas, position: &Position, contingents: &[Contingent]) -> Result<Stage> {
    let is_of_kind = |unit: &Unit| match step.only {
        None => true,
        Some(Kind::Fortifiable) => unit.counter.fortified().is_some(),
        Some(Kind::Infantry) => unit.arm().is_infantry(),
        Some(Kind::NotInfantry) => !unit.arm().is_infantry(),
    };
    let is_called = |it: &&Contingent| match &step.forces {
        Some(names) => names.contains(&it.party.name),
        None => it.side == step.side,
    };
    let party = |Contingent { party, .. }: &Contingent| Party {
        units: party.units.iter().copied().filter(|&id| is_of_kind(position.unit(id))).collect(),
        ..party.clone()
    };
    let parties = contingents.iter().filter(is_called).map(party).filter(|it| !it.units.is_empty()).collect_vec();
    ensure!(!parties.is_empty(), "nothing is placed in the step \"{}\"", step.note);
    let line: HexSet = atlas.zone(&step.line)?;
    Ok(Stage { side: step.side, note: step.note.clone(), parties, line, fortifies: step.fortifies })
}
