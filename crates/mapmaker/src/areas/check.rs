//! Compares the drawing with the rules.

use std::collections::BTreeMap;

use geo::Line;

use super::{
    borders::{Border, crossings},
    layout::Layout,
    recipe::{Id, OUTSIDE, Recipe},
};

/// Half a counter: a shorter border would pass for a corner.
const VISIBLE: f64 = 30.0;

pub fn faults(recipe: &Recipe, borders: &[Border], layouts: &[Layout]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut shared: BTreeMap<(Id, Id), f64> = BTreeMap::new();
    for (a, b, length, line) in contacts(recipe, borders) {
        *shared.entry((a.min(b), a.max(b))).or_default() += length;
        if !recipe.may_touch(a, b) {
            let ends = format!("{} {} to {} {}", line.start.x, line.start.y, line.end.x, line.end.y);
            faults.push(format!("{} touches {} from {ends}", recipe.name(a), recipe.name(b)));
        }
    }
    for (a, b) in recipe.pairs().filter(|(a, b)| a < b) {
        let length = shared.get(&(a, b)).copied().unwrap_or_default();
        let (a, b) = (recipe.name(a), recipe.name(b));
        let is_canal = recipe.canals.iter().any(|canal| canal.between.iter().all(|end| end == a || end == b));
        if length < VISIBLE && !is_canal {
            faults.push(format!("{a} and {b} share only {length:.0} units of border"));
        }
    }
    for (space, layout) in recipe.spaces.iter().zip(layouts) {
        if !space.impassable && layout.slots.len() < recipe.print.room.get(space.short_name()).copied().unwrap_or(2) {
            faults.push(format!("{} holds only {} counters", space.name, layout.slots.len()));
        }
    }
    for (index, at) in crossings(borders) {
        let (a, b) = (recipe.name(borders[index].left), recipe.name(borders[index].right));
        faults.push(format!("the border of {a} and {b} is crossed at {:.0} {:.0}", at.x, at.y));
    }
    faults
}

/// Each stretch that two spaces share, the seam included, with its length and its ends.
fn contacts(recipe: &Recipe, borders: &[Border]) -> Vec<(Id, Id, f64, Line)> {
    let chord = |border: &Border| Line::new(border.line.0[0], border.line.0[border.line.0.len() - 1]);
    let mut contacts: Vec<_> =
        borders.iter().map(|border| (border.left, border.right, border.length(), chord(border))).collect();
    let edge = |x: f64| {
        let sides = borders.iter().filter_map(|border| Some((border.across_from(OUTSIDE)?, border)));
        let sides = sides.flat_map(|(id, border)| border.line.lines().map(move |side| (id, side)));
        let sides = sides.filter(move |(_, side)| side.start.x == x && side.end.x == x);
        sides.map(|(id, side)| (id, side.start.y.min(side.end.y), side.start.y.max(side.end.y)))
    };
    for (a, a_top, a_bottom) in edge(0.0) {
        for (b, b_top, b_bottom) in edge(recipe.frame().width()) {
            let (top, bottom) = (a_top.max(b_top), a_bottom.min(b_bottom));
            if top < bottom {
                contacts.push((a, b, bottom - top, Line::new((0.0, top), (0.0, bottom))));
            }
        }
    }
    contacts
}
