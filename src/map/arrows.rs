use engine::screen::{Arrow, ArrowKind, Point};
use leptos::prelude::*;
use maud::{Markup, PreEscaped, html};

use super::{
    Scene,
    geometry::{self, translation},
    layer::layer,
};

/// An arrow stops this far short of the centres at its ends, so that the counters there can be read.
const CLEARANCE: f64 = 30.0;
/// Between two crowded areas it is still this long.
const SHORTEST: f64 = 56.0;
const HEAD: &str = "M4 0l-22-14v28z";

#[component]
pub(super) fn Arrows(scene: Scene, of: ArrowKind) -> impl IntoView {
    let arrows = Memo::new(move |_| {
        let (view, prompt) = (scene.view.read(), scene.prompt.read());
        let all = view.arrows.iter().chain(prompt.iter().flat_map(|prompt| &prompt.arrows));
        all.filter(|arrow| arrow.kind == of).cloned().collect::<Vec<_>>()
    });
    let drawn = layer(move |layer| {
        let drawings: Vec<_> = arrows.read().iter().filter_map(|it| arrow(scene, it)).collect();
        layer.show(drawings.into_iter().map(|it| (it.0, &())), |it, ()| PreEscaped(it.clone()));
    });
    view! { <g class:massed-arrows=scene.is_massed()>{drawn}</g> }
}

/// One that crosses the seam of a map that wraps is drawn at both edges.
fn arrow(scene: Scene, Arrow { kind, path }: &Arrow) -> Option<Markup> {
    let (board, mut path) = (scene.board.read_value(), path.clone());
    path.dedup();
    let mut points: Vec<Point> = Vec::new();
    for at in path.iter().map(|&space| board.centre(space)) {
        points.push(points.last().map_or(at, |&before| at.near(before, board.girth)));
    }
    let (&[first, second], &[before, last]) = (points.first_chunk()?, points.last_chunk()?);
    let clearance = |space, end: Point, next: Point| {
        let (length, footprint) = (end.distance(next), scene.footprint(space));
        let heading = Point { x: (next.x - end.x) / length, y: (next.y - end.y) / length };
        footprint.map_or(CLEARANCE, |footprint| footprint.reach(heading) + 4.0)
    };
    let (tail, head) = (clearance(*path.first()?, first, second), clearance(*path.last()?, last, before));
    let room = before.distance(last) - SHORTEST;
    let share = if board.is_grid() || points.len() > 2 { 1.0 } else { (room / (tail + head)).min(1.0) };
    let (tail, head, end) = (tail * share, head * share, points.len() - 1);
    (points[0], points[end]) = (toward(first, second, tail), toward(last, before, head + 14.0));

    let seam = board.centre(*path.last()?).x - last.x;
    let copy = |east: f64| drawing(*kind, &points, (before, last), head, east);
    Some(if seam.abs() > 1.0 {
        html! { g { (copy(0.0)) (copy(seam)) } }
    } else {
        copy(0.0)
    })
}

fn drawing(kind: ArrowKind, points: &[Point], (before, last): (Point, Point), short: f64, east: f64) -> Markup {
    let line = geometry::points(points.iter().copied());
    let angle = (last.y - before.y).atan2(last.x - before.x).to_degrees();
    let tip = format!("{} rotate({})", translation(toward(last, before, short)), angle.round());
    let shift = (east != 0.0).then(|| translation(Point { x: east, y: 0.0 }));
    html! {
        g.arrow.flight[kind == ArrowKind::Flight].voyage[kind == ArrowKind::Voyage] transform=[shift] {
            polyline.casing points=(line) {}
            path d=(HEAD) transform=(tip) {}
            polyline points=(line) {}
        }
    }
}

fn toward(from: Point, to: Point, by: f64) -> Point {
    from.toward(to, by / from.distance(to))
}

pub(super) fn all<'a>(scene: Scene, arrows: impl IntoIterator<Item = &'a Arrow>) -> String {
    arrows.into_iter().filter_map(|it| Some(arrow(scene, it)?.0)).collect()
}
