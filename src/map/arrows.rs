use engine::screen::{Arrow, ArrowKind, Board, Point};
use leptos::prelude::*;

use super::{
    Scene,
    geometry::{centre, distance, translation},
};

/// An arrow stops this far short of the centres at its ends, so that the counters there can be read.
const CLEARANCE: f64 = 30.0;
const HEAD: &str = "M4 0l-22-14v28z";

#[component]
pub(super) fn Arrows(scene: Scene, of: ArrowKind) -> impl IntoView {
    let arrows = Memo::new(move |_| {
        let drafted = scene.prompt.read().as_ref().map(|prompt| prompt.arrows.clone()).unwrap_or_default();
        scene.view.read().arrows.iter().cloned().chain(drafted).filter(|arrow| arrow.kind == of).collect::<Vec<_>>()
    });
    let draw = move |it| arrow(&scene.board.read_value(), it);
    view! { <g>{move || arrows.get().into_iter().map(draw).collect_view()}</g> }
}

pub(super) fn arrow(board: &Board, Arrow { kind, path }: Arrow) -> Option<impl IntoView + use<>> {
    let mut points: Vec<_> = path.into_iter().map(|space| centre(board, space)).collect();
    points.dedup();
    let (&[first, second], &[before, last]) = (points.first_chunk()?, points.last_chunk()?);
    let end = points.len() - 1;
    (points[0], points[end]) = (toward(first, second, CLEARANCE), toward(last, before, CLEARANCE + 14.0));

    let line = points.iter().map(|Point { x, y }| format!("{x:.0},{y:.0}")).collect::<Vec<_>>().join(" ");
    let angle = (last.y - before.y).atan2(last.x - before.x).to_degrees();
    let tip = format!("{} rotate({angle:.0})", translation(toward(last, before, CLEARANCE)));
    Some(view! {
        <g class="arrow" class:flight=kind == ArrowKind::Flight class:voyage=kind == ArrowKind::Voyage>
            <polyline class="casing" points=line.clone() />
            <path d=HEAD transform=tip />
            <polyline points=line />
        </g>
    })
}

fn toward(from: Point, to: Point, by: f64) -> Point {
    let share = by / distance(from, to);
    Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}
