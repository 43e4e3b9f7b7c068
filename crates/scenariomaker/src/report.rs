//! What the author of a recipe wants to know about the result.

use itertools::Itertools;
use war_in_europe::{Hex, HexSet, Phase, Unit, WarInEurope, deployment, nations::east, supply};

pub fn of(rules: &WarInEurope) -> String {
    let now = rules.situation(&rules.scenario.position);
    let mut lines = Vec::new();
    let mut note = |what: &str, hexes: HexSet| lines.extend((!hexes.is_empty()).then(|| format!("  {what}: {hexes}")));
    let units = |is_listed: &dyn Fn(&Unit, Hex) -> bool| -> HexSet {
        now.units.iter().filter_map(|unit| unit.hex().filter(|&hex| is_listed(unit, hex))).collect()
    };
    note("outside the area", units(&|_, hex| !now.scenario.area.contains(hex)));
    note(
        "in land that is not their side's",
        units(&|unit, hex| unit.is_combat_unit() && now.holder(hex) != now.owner(unit)),
    );
    note("weak garrisons", east::weak_garrisons(&now).into_iter().collect());
    for (step, stage) in (0..).zip(&now.scenario.deployment) {
        let mut position = (*now).clone();
        (position.player, position.phase) = (stage.side, Phase::Deployment(step));
        note(&format!("holes in the line of step {}", step + 1), deployment::holes(&rules.situation(&position)));
    }
    for &side in &now.scenario.players {
        let hungry = now.army(side).filter(|(unit, _)| !supply::is_supplied(&now, unit)).map(|it| it.1).collect_vec();
        let (placed, all, count) = (now.army(side).count(), now.units_of(side).count(), hungry.len());
        let hungry: HexSet = hungry.into_iter().collect();
        lines.push(format!(
            "  {}: {placed} units and {} to come; {count} unsupplied {hungry}",
            side.name(),
            all - placed
        ));
    }
    lines.join("\n")
}
