//! Traces each border of the raster once, so that the spaces on its two sides share its very points.

use std::{cmp::Ordering, collections::BTreeSet};

use geo::{
    Coord, Euclidean, Length, Line, LineString, Simplify,
    line_intersection::{LineIntersection, line_intersection},
};

use super::{
    raster::{CELL, Raster},
    recipe::{Id, OUTSIDE, Recipe},
};
use crate::shapes::{length, xy};

/// The longest unwanted border that is shrunk to a point.
const PINCH: f64 = 45.0;
/// Below this length, shrinking it does less harm than tilting a sea border.
const NICK: f64 = 20.0;
/// The longest stretch of coast along which the end of a sea border is moved.
const SLIDE: f64 = 160.0;
/// East, south, west and north.
const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A line from one junction to the next, or round an island.
#[derive(Clone)]
pub struct Border {
    pub left: Id,
    pub right: Id,
    pub line: LineString,
}

impl Border {
    pub fn length(&self) -> f64 {
        Euclidean.length(&self.line)
    }

    pub fn across_from(&self, id: Id) -> Option<Id> {
        [(self.left, self.right), (self.right, self.left)].iter().find(|pair| pair.0 == id).map(|pair| pair.1)
    }

    fn ends(&self) -> [Coord; 2] {
        [self.line.0[0], self.line.0[self.line.0.len() - 1]]
    }

    fn move_end(&mut self, from: Coord, to: Coord) {
        for end in [0, self.line.0.len() - 1] {
            if self.line.0[end] == from {
                self.line.0[end] = to;
            }
        }
    }
}

pub fn trace(recipe: &Recipe, raster: &Raster) -> Vec<Border> {
    let mut borders = walk_all(raster);
    for border in &mut borders {
        let sides = [border.left, border.right];
        border.line = if sides.contains(&OUTSIDE) {
            border.line.simplify(0.1)
        } else if sides.iter().any(|&id| recipe.is_land(id)) {
            smooth(&border.line)
        } else {
            border.line.simplify(1.5 * CELL)
        };
    }
    // A raster cannot make four or five spaces meet at a point, as the rules often need.
    pinch_all(recipe, &mut borders, NICK);
    while (0..borders.len()).any(|index| slide(recipe, &mut borders, index)) {}
    pinch_all(recipe, &mut borders, PINCH);
    borders
}

fn walk_all(raster: &Raster) -> Vec<Border> {
    let sides = |(x, y): (i32, i32), heading: usize| {
        let cells = [(x, y - 1), (x, y), (x - 1, y), (x - 1, y - 1)];
        [cells[heading], cells[(heading + 1) % 4]].map(|(x, y)| raster.at(x, y))
    };
    let exits = |corner| (0..4).filter(move |&heading| matches!(sides(corner, heading), [a, b] if a != b));
    let corners = (0..=raster.height as i32).flat_map(|y| (0..=raster.width as i32).map(move |x| (x, y)));
    let mut starts: Vec<(i32, i32)> = corners.filter(|&corner| exits(corner).next().is_some()).collect();
    // Junctions come first, so that only a ring is left to start anywhere else.
    starts.sort_by_key(|&corner| exits(corner).count() == 2);

    let mut walked = BTreeSet::new();
    let mut borders = Vec::new();
    for (start, mut heading) in starts.into_iter().flat_map(|start| exits(start).map(move |exit| (start, exit))) {
        let [left, right] = sides(start, heading);
        let (mut at, mut corners) = (start, vec![start]);
        while walked.insert((at, heading)) {
            at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
            corners.push(at);
            let back = (heading + 2) % 4;
            walked.insert((at, back));
            let mut onward = exits(at).filter(|&exit| exit != back);
            let (Some(exit), None) = (onward.next(), onward.next()) else { break };
            heading = exit;
        }
        if corners.len() > 1 {
            let line = corners.into_iter().map(|(x, y)| xy(x.into(), y.into()) * CELL).collect();
            borders.push(Border { left, right, line });
        }
    }
    borders
}

fn smooth(line: &LineString) -> LineString {
    let mut points = line.0.clone();
    for _ in 0..2 {
        let before = points.clone();
        for (point, three) in points[1..].iter_mut().zip(before.windows(3)) {
            *point = (three[0] + three[1] * 2.0 + three[2]) / 4.0;
        }
    }
    let mut points: Vec<Coord> = LineString(points).simplify(1.1).coords().map(|&point| round(point)).collect();
    points.dedup();
    LineString(points)
}

fn round(point: Coord) -> Coord {
    xy(point.x.round(), point.y.round())
}

/// Hands a coast that is in the wrong zone to the next one, by moving the end of the line between the two.
fn slide(recipe: &Recipe, borders: &mut [Border], index: usize) -> bool {
    let coast = &borders[index];
    let (land, sea) = if recipe.is_land(coast.left) { (coast.left, coast.right) } else { (coast.right, coast.left) };
    if recipe.may_touch(land, sea) || !recipe.is_land(land) || !recipe.is_sea(sea) || coast.length() > SLIDE {
        return false;
    }
    let [a, b] = coast.ends();
    for (from, to) in [(a, b), (b, a)] {
        let line = borders.iter().enumerate().find_map(|(line, border)| {
            let next = border.across_from(sea)?;
            (recipe.is_sea(next) && recipe.may_touch(land, next) && border.ends().contains(&from))
                .then_some((line, next))
        });
        if let Some((line, next)) = line {
            borders[line].move_end(from, to);
            let coast = &mut borders[index];
            *(if coast.left == sea { &mut coast.left } else { &mut coast.right }) = next;
            return true;
        }
    }
    false
}

/// Shrinks each short unwanted border to a point.
fn pinch_all(recipe: &Recipe, borders: &mut Vec<Border>, longest: f64) {
    let is_unwanted = |border: &Border| !recipe.may_touch(border.left, border.right) && border.length() < longest;
    let is_natural = |border: &Border| recipe.is_land(border.left) || recipe.is_land(border.right);
    while let Some(index) = borders.iter().position(is_unwanted) {
        let [a, b] = borders.remove(index).ends();
        // The edge of the artwork must not move, and a straight line had better not.
        let firmness = |end: Coord| {
            let meeting = borders.iter().filter(|border| border.ends().contains(&end));
            meeting.map(|border| (border.across_from(OUTSIDE).is_some(), !is_natural(border))).max()
        };
        let target = match firmness(a).cmp(&firmness(b)) {
            Ordering::Greater => a,
            Ordering::Less => b,
            Ordering::Equal => round((a + b) / 2.0),
        };
        for border in borders.iter_mut() {
            for end in [a, b] {
                let ends = border.ends();
                if is_natural(border) && ends.contains(&end) {
                    // Bends close to the old end would make the moved lines cross.
                    border.line.0.retain(|point| ends.contains(point) || length(*point - end) > length(target - end));
                }
                border.move_end(end, target);
            }
        }
    }
}

/// The same borders with fewer points, for the data file. One that would then cross another stays as it is.
pub fn coarsen(fine: &[Border]) -> Vec<Border> {
    let mut coarse: Vec<Border> =
        fine.iter().map(|border| Border { line: border.line.simplify(2.8), ..*border }).collect();
    loop {
        let mut crossed = crossings(&coarse);
        crossed.retain(|&(index, _)| coarse[index].line != fine[index].line);
        if crossed.is_empty() {
            return coarse;
        }
        crossed.into_iter().for_each(|(index, _)| coarse[index] = fine[index].clone());
    }
}

/// Each border that crosses or runs along another, or itself, and where.
pub fn crossings(borders: &[Border]) -> Vec<(usize, Coord)> {
    let left = |side: &Line| side.start.x.min(side.end.x);
    let sides =
        borders.iter().enumerate().flat_map(|(index, border)| border.line.lines().map(move |side| (side, index)));
    let mut sides: Vec<(Line, usize)> = sides.collect();
    sides.sort_by(|a, b| left(&a.0).total_cmp(&left(&b.0)));
    let mut found = Vec::new();
    for (index, &(side, a)) in sides.iter().enumerate() {
        let right = side.start.x.max(side.end.x);
        for &(other, b) in sides[index + 1..].iter().take_while(|(other, _)| left(other) <= right) {
            let at = match line_intersection(side, other) {
                Some(LineIntersection::SinglePoint { intersection, is_proper: true }) => intersection,
                Some(LineIntersection::Collinear { intersection }) if intersection.start != intersection.end => {
                    intersection.start
                }
                _ => continue,
            };
            found.extend([(a, at), (b, at)]);
        }
    }
    found
}

/// A space's closed outlines: clockwise round it, and anticlockwise round its holes.
pub fn rings(borders: &[Border], id: Id) -> Vec<LineString> {
    let own = borders.iter().filter(|border| border.across_from(id).is_some());
    let directed = |border: &Border| -> Vec<Coord> {
        if border.right == id { border.line.0.clone() } else { border.line.0.iter().rev().copied().collect() }
    };
    let mut loose: Vec<Vec<Coord>> = own.map(directed).collect();
    let mut rings = Vec::new();
    while let Some(mut ring) = loose.pop() {
        while ring.first() != ring.last() {
            let Some(next) = loose.iter().position(|line| line.first() == ring.last()) else { break };
            ring.extend(&loose.swap_remove(next)[1..]);
        }
        rings.push(LineString(ring));
    }
    rings
}
