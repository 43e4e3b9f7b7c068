use engine::screen::{Arrow, ArrowKind, Point};
use leptos::prelude::*;

use super::{
    Scene,
    geometry::{centre, distance, translation},
};

/// An arrow stops this far short of the centres at its ends, so that the counters there can be read.
const CLEARANCE: f64 = 30.0;
/// Between two crowded areas it is still this long.
const SHORTEST: f64 = 56.0;
const HEAD: &str = "M4 0l-22-14v28z";

#[component]
pub(super) fn Arrows(scene: Scene, of: ArrowKind) -> impl IntoView {
    let arrows = Memo::new(move |_| {
        let drafted = scene.prompt.read().as_ref().map(|prompt| prompt.arrows.clone()).unwrap_or_default();
        scene.view.read().arrows.iter().cloned().chain(drafted).filter(|arrow| arrow.kind == of).collect::<Vec<_>>()
    });
    let draw = move |it| arrow(scene, it);
    view! { <g class:massed-arrows=scene.is_massed()>{move || arrows.get().into_iter().map(draw).collect_view()}</g> }
}

/// One that crosses the seam of a map that wraps is drawn at both edges.
pub(super) fn arrow(scene: Scene, Arrow { kind, mut path }: Arrow) -> Option<impl IntoView + use<>> {
    let board = scene.board.read_value();
    path.dedup();
    let mut points: Vec<Point> = Vec::new();
    for at in path.iter().map(|&space| centre(&board, space)) {
        points.push(points.last().map_or(at, |&before| at.near(before, board.girth)));
    }
    let (&[first, second], &[before, last]) = (points.first_chunk()?, points.last_chunk()?);
    let clearance = |space, end: Point, next: Point| {
        let (length, footprint) = (distance(end, next), scene.footprint(space));
        let heading = Point { x: (next.x - end.x) / length, y: (next.y - end.y) / length };
        footprint.map_or(CLEARANCE, |footprint| footprint.reach(heading) + 4.0)
    };
    let (tail, head) = (clearance(*path.first()?, first, second), clearance(*path.last()?, last, before));
    let room = distance(before, last) - SHORTEST;
    let share = if board.is_grid() || points.len() > 2 { 1.0 } else { (room / (tail + head)).min(1.0) };
    let (tail, head, end) = (tail * share, head * share, points.len() - 1);
    (points[0], points[end]) = (toward(first, second, tail), toward(last, before, head + 14.0));

    let seam = centre(&board, *path.last()?).x - last.x;
    let copy = |east: f64| drawing(kind, &points, (before, last), head, east);
    Some((copy(0.0), (seam.abs() > 1.0).then(|| copy(seam))))
}

fn drawing(kind: ArrowKind, points: &[Point], (before, last): (Point, Point), short: f64, east: f64) -> AnyView {
    let line = points.iter().map(|Point { x, y }| format!("{x:.0},{y:.0}")).collect::<Vec<_>>().join(" ");
    let angle = (last.y - before.y).atan2(last.x - before.x).to_degrees();
    let tip = format!("{} rotate({angle:.0})", translation(toward(last, before, short)));
    let shift = (east != 0.0).then(|| translation(Point { x: east, y: 0.0 }));
    view! {
        <g class="arrow" class:flight=kind == ArrowKind::Flight class:voyage=kind == ArrowKind::Voyage transform=shift>
            <polyline class="casing" points=line.clone() />
            <path d=HEAD transform=tip />
            <polyline points=line />
        </g>
    }
    .into_any()
}

fn toward(from: Point, to: Point, by: f64) -> Point {
    from.toward(to, by / distance(from, to))
}
