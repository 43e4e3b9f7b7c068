//! The steps in which the players change the set-up.

use anyhow::{Result, ensure};
use itertools::Itertools;
use war_in_europe::{
    Arm, Map, Position, Unit,
    scenario::{Party, Stage},
};

use crate::{
    layers::Layers,
    muster::Contingent,
    recipe::{Kind, Step},
};

/// A standard scenario's steps call its own forces. A campaign's call all the others, and are dropped if there is none.
pub fn stages(layers: &Layers, map: &Map, position: &Position, contingents: &[Contingent]) -> Result<Vec<Stage>> {
    let mut stages = Vec::new();
    for (place, layer) in layers.iter().enumerate() {
        let is_called =
            |it: &&Contingent| it.layer == place || layer.turns.is_none() && layers[it.layer].steps.is_empty();
        for step in &layer.steps {
            let (mut parties, mut line) = (Vec::new(), layer.atlas(map).zone(&step.line)?);
            for contingent in contingents.iter().filter(is_called) {
                if let Some(party) = party(step, contingent, position) {
                    parties.push(party);
                    line.add_all(&contingent.line);
                }
            }
            if parties.is_empty() {
                ensure!(layer.turns.is_none(), "nothing is placed in the step \"{}\"", step.note);
                continue;
            }
            stages.push(Stage { side: step.side, note: step.note.clone(), parties, line, fortifies: step.fortifies });
        }
    }
    Ok(stages)
}

fn party(step: &Step, Contingent { side, party, .. }: &Contingent, position: &Position) -> Option<Party> {
    let is_partisan = |unit: &Unit| matches!(unit.arm(), Arm::Cadre | Arm::Guerrilla | Arm::Partisan);
    let is_of_kind = |unit: &Unit| match step.only {
        None => true,
        Some(Kind::Fortifiable) => unit.counter.fortified().is_some(),
        Some(Kind::Infantry) => unit.arm().is_infantry(),
        Some(Kind::NotInfantry) => !unit.arm().is_infantry(),
        Some(Kind::Regular) => position.owner(unit).is_some() && !is_partisan(unit),
        Some(Kind::Neutral) => position.owner(unit).is_none(),
        Some(Kind::Partisan) => is_partisan(unit),
    };
    let is_named = step.forces.as_ref().map_or(*side == step.side, |names| names.contains(&party.name));
    let units = party.units.iter().copied().filter(|&id| is_of_kind(position.unit(id))).collect_vec();
    (is_named && !units.is_empty()).then(|| Party { units, ..party.clone() })
}
