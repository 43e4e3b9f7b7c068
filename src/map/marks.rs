//! The spaces that a prompt offers or points out. Each kind has a shape of its own as well as a colour.

use engine::screen::{Board, Mark, Point, Prompt, SpaceChoice, SpaceId};
use leptos::prelude::*;
use maud::{Markup, html};

use super::{
    Scene, areas,
    geometry::{points, shape_path, translation},
    layer::layer,
    masses::MassedMarks,
    slots::Footprint,
};

/// A frame around a counter.
const FRAME: &str = "M-33-43h66q10 0 10 10v66q0 10-10 10h-66q-10 0-10-10v-66q0-10 10-10z";
const DOT: &str = "M-7 0a7 7 0 1014 0a7 7 0 10-14 0z";
pub(super) const GUNSIGHT: &str = "M-45 0a45 45 0 1090 0a45 45 0 10-90 0zM0-53v17M0 53v-17M-53 0h17M53 0h-17";

impl Scene {
    pub(super) fn marked<T>(self, pick: impl Fn(&SpaceChoice) -> Option<T>) -> Vec<T> {
        self.prompt.read().iter().flat_map(|prompt| &prompt.spaces).filter_map(pick).collect()
    }

    /// Draws what is picked of each mark. On a vast map, only those that are near the screen.
    fn mark_layer<T: Clone + PartialEq + 'static>(
        self,
        pick: impl Fn(&SpaceChoice) -> Option<T> + 'static,
        draw: fn(&Board, SpaceId, &T, Option<&Footprint>) -> Markup,
    ) -> AnyView {
        layer(move |layer| {
            let board = self.board.read_value();
            let window = board.is_vast().then(|| self.window.get());
            let marked = self.marked(|it| {
                let picked =
                    window.is_none_or(|window| window.contains(board.centre(it.space))).then(|| pick(it))??;
                Some((it.space, (picked, self.footprint(it.space))))
            });
            let wanted = marked.iter().map(|(space, look)| (*space, look));
            layer.show(wanted, |&space, (picked, footprint)| draw(&board, space, picked, footprint.as_ref()));
        })
    }
}

#[component]
pub(super) fn Marks(scene: Scene, latest: Signal<Option<Prompt>>) -> impl IntoView {
    let layer = move |in_hand: bool| {
        let is_here = move |mark| matches!(mark, Mark::Selected | Mark::Engaged) == in_hand;
        let scene = if in_hand { Scene { prompt: latest, ..scene } } else { scene };
        scene.mark_layer(move |it| is_here(it.mark).then_some((it.mark, it.choice.is_some())), mark)
    };
    let is_massed = scene.is_massed();
    move || match is_massed.get() {
        true => view! { <g><MassedMarks scene /></g> }.into_any(),
        // What is in hand lies over its neighbours' marks.
        false => (layer(false), layer(true)).into_any(),
    }
}

/// These lie above the counters, where the marks lie beneath them.
#[component]
pub(super) fn MarkLabels(scene: Scene) -> impl IntoView {
    let is_massed = scene.is_massed();
    move || {
        (!is_massed.get()).then(|| {
            scene.mark_layer(
                |it| (!it.label.is_empty()).then(|| it.label.clone()),
                |board, space, text, footprint| label(board, space, text, footprint),
            )
        })
    }
}

fn mark(board: &Board, space: SpaceId, &(mark, offered): &(Mark, bool), footprint: Option<&Footprint>) -> Markup {
    let Some(printed) = board.spaces.get(space.0) else { return html! { g {} } };
    let (kind, meaning) = words(mark);
    let label = format!("{meaning}: {} {}", printed.id, printed.place.as_deref().unwrap_or_default());
    let (label, id, place) = (label.trim_end(), &printed.id, translation(printed.centre));
    html! {
        // A prompt may mark hundreds of hexes so, and each is a single node.
        @if footprint.is_none() && mark == Mark::Destination {
            path.mark.(kind).offered[offered] role="img" aria-label=(label) data-space=(id) transform=(place)
                d=(shape(board.shape(printed), mark)) {}
        } @else {
            g.mark.(kind).offered[offered].area[footprint.is_some()] role="img" aria-label=(label) data-space=(id) transform=(place) {
                @match footprint {
                    Some(footprint) => (areas::mark(&space.0.to_string(), &printed.shape, mark, footprint)),
                    None => (strokes(board.shape(printed), mark)),
                }
            }
        }
    }
}

fn label(board: &Board, space: SpaceId, text: &str, footprint: Option<&Footprint>) -> Markup {
    let half = 6 + 6 * text.chars().count() as i64;
    let plate = html! {
        rect x=(-half) y="-52" width=(2 * half) height="24" rx="12" {}
        text y="-33" { (text) }
    };
    html! {
        g.mark-label transform=(translation(board.centre(space))) {
            @match footprint {
                Some(footprint) => g transform=(areas::label_place(footprint)) { (plate) },
                None => (plate),
            }
        }
    }
}

/// A swatch of each mark, with its meaning.
pub fn mark_key(board: &Board) -> Vec<(impl IntoView + use<>, &'static str)> {
    let marks = [Mark::Source, Mark::Selected, Mark::Destination, Mark::Target, Mark::Engaged, Mark::InRange];
    let swatch = |mark| {
        let (kind, meaning) = words(mark);
        let (class, strokes) = match board.is_grid() {
            true => (format!("mark {kind}"), strokes(std::slice::from_ref(&board.outline), mark)),
            false => (format!("mark {kind} area printed"), areas::swatch(kind, mark)),
        };
        (view! { <svg class=class viewBox="-68 -68 136 136" aria-hidden="true" inner_html=strokes.0 /> }, meaning)
    };
    marks.into_iter().filter(|&mark| mark != Mark::InRange || !board.is_grid()).map(swatch).collect()
}

pub fn mark_meaning(mark: Mark) -> &'static str {
    words(mark).1
}

fn strokes(outline: &[Vec<Point>], mark: Mark) -> Markup {
    let shape = shape(outline, mark);
    html! {
        @if mark != Mark::Destination { path.casing d=(shape) {} }
        path d=(shape) {}
    }
}

pub(super) fn words(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Source => ("source", "May act"),
        Mark::Selected => ("selected", "Selected"),
        Mark::Destination => ("destination", "May go to"),
        Mark::Target => ("target", "May be attacked"),
        Mark::Engaged => ("engaged", "Under attack"),
        Mark::InRange => ("in-range", "May be attacked from the air"),
        Mark::Declared => ("declared", "A battle to be fought"),
    }
}

fn shape(outline: &[Vec<Point>], mark: Mark) -> String {
    match mark {
        Mark::Source => FRAME.into(),
        Mark::Selected => shape_path(outline, 0.96),
        Mark::Destination => shape_path(outline, 0.88) + DOT,
        Mark::Target | Mark::InRange => GUNSIGHT.into(),
        Mark::Engaged | Mark::Declared => burst(),
    }
}

pub(super) fn burst() -> String {
    const POINTS: u8 = 28;
    let corners = (0..POINTS).map(|index| {
        let radius = if index % 2 == 0 { 66.0 } else { 50.0 };
        let (sin, cos) = (f64::from(index) / f64::from(POINTS) * std::f64::consts::TAU).sin_cos();
        Point { x: radius * cos, y: radius * sin }
    });
    format!("M{}Z", points(corners))
}
