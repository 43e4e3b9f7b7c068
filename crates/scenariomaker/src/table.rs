//! The position before any unit is placed. Each layer paints its land over the last one's, and adds all else to it.

use anyhow::{Context, Result};
use serde_json::Value;
use war_in_europe::{Date, Delivery, Map, Position, Side};

use crate::{
    layers::Layers,
    recipe::{self, Recipe},
};

const TOTAL_WAR: Date = Date::new(1, 7, 41);

pub fn lay(layers: &Layers, map: &Map, begins: Date, players: &[Side]) -> Result<Position> {
    let mut position = Position::empty(begins);
    position.player = *players.first().context("nobody plays")?;
    position.total_war = Some(TOTAL_WAR).filter(|&date| date <= begins && players.contains(&Side::Soviet));
    for layer in layers.iter() {
        paint(&mut position, layer, map)?;
        stock(&mut position, layer)?;
    }
    position.stocks.retain(|_, points| *points > 0);
    position.deliveries.sort_by_key(|delivery| delivery.turn);
    let mut fields = serde_json::to_value(position)?;
    layers.iter().for_each(|layer| merge(&mut fields, Value::Object(layer.position.clone())));
    serde_json::from_value(fields).context("position")
}

fn paint(position: &mut Position, layer: &Recipe, map: &Map) -> Result<()> {
    let atlas = layer.atlas(map);
    let track = |zone: &str| atlas.zone(&format!("{zone} & rails"));
    for side in Side::ALL {
        position.sides.extend(layer.nations[side].iter().map(|&nation| (nation, side)));
        let land = atlas.zone(&format!("{} & land", layer.control[side]))?;
        for other in Side::ALL {
            position.control[other].remove_all(&land);
            position.rails[other].remove_all(&land);
        }
        position.control[side].add_all(&land);
        position.rails[side].add_all(&track(layer.rails[side].as_ref().unwrap_or(&layer.control[side]))?);
    }
    position.surrendered.extend(&layer.surrendered);
    position.broad_gauge.add_all(&track(&layer.broad_gauge)?);
    let forts = atlas.zone(&layer.forts)?;
    position.forts.extend(forts.iter().map(|hex| (hex, None)));
    // 16.55: a marker takes the place of a printed fortification.
    let printed = forts.iter().filter(|&hex| map.site(hex).fort.is_some());
    position.ruins.extend(atlas.zone(&layer.ruins)?.iter().chain(printed));
    Ok(())
}

fn stock(position: &mut Position, layer: &Recipe) -> Result<()> {
    layer.stocks.iter().for_each(|(&stock, points)| *position.stocks.entry(stock).or_default() += points);
    position.stocks.extend(&layer.restated);
    for (&stock, lots) in &layer.deliveries {
        for &(points, ref turns) in lots {
            position.deliveries.extend(recipe::turns(turns)?.into_iter().map(|turn| Delivery { turn, stock, points }));
        }
    }
    Ok(())
}

/// Tables merge, lists grow, and any other value is replaced.
fn merge(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            new.into_iter().for_each(|(key, value)| merge(old.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(old), Value::Array(new)) => old.extend(new),
        (old, new) => *old = new,
    }
}
