//! Writes an area map's two data files, one space to a line.

use anyhow::Result;
use geo::{Coord, LineString, Winding};
use serde_json::{Value, json};

use super::{
    borders::{Border, rings},
    layout::Layout,
    recipe::Recipe,
};
use crate::json::{list, member, record};

pub fn world(recipe: &Recipe) -> Result<String> {
    let unless_zero = |number: u8| json!((number > 0).then_some(number));
    let spaces = recipe.spaces.iter().map(|space| {
        record(&[
            ("name", json!(space.name)),
            ("sea", json!(space.sea)),
            ("income", unless_zero(space.income)),
            ("owner", json!(space.owner)),
            ("neutral", json!(space.neutral)),
            ("army", unless_zero(space.army)),
            ("capital", json!(space.capital)),
            ("city", json!(space.city)),
            ("victory_city", json!(space.victory_city)),
            ("island", json!(space.island)),
            ("impassable", json!(space.impassable)),
            ("pacific", json!(space.pacific)),
            ("calcutta", json!(space.calcutta)),
            ("convoy", json!(space.convoy)),
            ("kamikaze", json!(space.kamikaze)),
            ("neighbours", json!(space.neighbours)),
        ])
    });
    let canals = recipe.canals.iter().map(|canal| {
        record(&[
            ("name", json!(canal.name)),
            ("between", json!(canal.between)),
            ("keys", json!(canal.keys)),
            ("submarines_pass", json!(canal.submarines_pass)),
        ])
    });
    let members = [
        member("provenance", &json!({"kind": "reconstructed", "note": recipe.note}))?,
        member("width", &recipe.fit.width)?,
        member("height", &recipe.fit.height)?,
        list("spaces", spaces),
        list("canals", canals),
    ];
    Ok(format!("{{\n{}\n}}\n", members.join(",\n")))
}

pub fn shapes(recipe: &Recipe, borders: &[Border], layouts: &[Layout]) -> String {
    let point = |at: &Coord| json!([at.x.round() as i32, at.y.round() as i32]);
    let outline = |ring: &LineString| -> Value { ring.0[1..].iter().map(point).collect() };
    let records = recipe.ids().zip(layouts).map(|(id, layout)| {
        // With y downward, what geo calls anticlockwise is clockwise.
        let (outer, mut holes): (Vec<_>, Vec<_>) = rings(borders, id).into_iter().partition(Winding::is_ccw);
        holes.iter_mut().for_each(Winding::make_ccw_winding);
        let (name, centre) = (json!(recipe.name(id)), point(&layout.centre));
        let slots: Value = layout.slots.iter().map(point).collect();
        let [polygons, inner] = [&outer, &holes].map(|rings| rings.iter().map(outline).collect::<Value>());
        let holes = if holes.is_empty() { String::new() } else { format!(r#","holes":{inner}"#) };
        format!(r#"{{"name":{name},"centre":{centre},"slots":{slots},"polygons":{polygons}{holes}}}"#)
    });
    format!("[\n{}\n]\n", records.collect::<Vec<_>>().join(",\n"))
}
