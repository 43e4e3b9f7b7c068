//! A vast map from afar. Hundreds of stacks and thousands of marks are in view, so all that look alike share a path.

use std::{collections::BTreeMap, fmt::Write};

use engine::screen::{Atlas, Mark, Point, SpaceId, Stack};
use leptos::prelude::*;

use super::{Scene, geometry::region_path, marks};

/// How many blocks show a stack's depth, and how far each lies from the one above.
const DEPTH: usize = 3;
const EDGE: f64 = 7.0;
/// The letters of a tag share this width.
const TAG_WIDTH: f64 = 62.0;

// Each is drawn from a space's centre.
const BLOCK: &str = "m-38-38h76v76h-76z";
const DISC: &str = "m-30 0a30 30 0 1060 0a30 30 0 10-60 0z";
const DONE: &str = "m8-38h30v30z";
const CUT_OFF: &str = "m-36-62l26 46h-52z";
const FRAME: &str = "m-49-49h104v104h-104z";
const SIGHT: &str = "m-56 0a56 56 0 10112 0a56 56 0 10-112 0z";

/// One layer of one colour's blocks.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Mass {
    fill: &'static str,
    ink: &'static str,
    path: String,
    /// The tags, and the place of each of their letters.
    letters: String,
    xs: String,
    ys: String,
}

#[derive(Clone, Default, PartialEq)]
struct Army {
    /// The lowest comes first.
    masses: Vec<Mass>,
    done: String,
    cut_off: String,
}

fn stamp(path: &mut String, Point { x, y }: Point, shape: &str) {
    _ = write!(path, "M{} {}{shape}", x as i32, y as i32);
}

impl Army {
    fn of<'a>(board: &Atlas, stacks: impl Iterator<Item = &'a Stack>) -> Self {
        let (mut army, mut masses) = (Self::default(), BTreeMap::new());
        for (stack, top) in stacks.filter_map(|stack| Some((stack, stack.pieces().next()?))) {
            let (at, livery) = (board.centre(stack.space), top.livery);
            for depth in 0..stack.counters.len().clamp(1, DEPTH) {
                let blank = || Mass { fill: livery.fill, ink: livery.ink, ..Mass::default() };
                let mass = masses.entry((DEPTH - depth, livery.fill, livery.ink)).or_insert_with(blank);
                let (shift, shape) = (EDGE * depth as f64, if stack.counters.is_empty() { DISC } else { BLOCK });
                stamp(&mut mass.path, Point { x: at.x + shift, y: at.y + shift }, shape);
                if depth == 0 && !stack.counters.is_empty() {
                    mass.letter(livery.tag, at);
                }
            }
            if stack.pieces().all(|counter| counter.spent) {
                stamp(&mut army.done, at, DONE);
            }
            if stack.pieces().any(|counter| counter.unsupplied) {
                stamp(&mut army.cut_off, at, CUT_OFF);
            }
        }
        Self { masses: masses.into_values().collect(), ..army }
    }
}

impl Mass {
    fn letter(&mut self, tag: &str, Point { x, y }: Point) {
        let count = tag.chars().count() as f64;
        for (index, letter) in (0..).zip(tag.chars()) {
            self.letters.push(letter);
            _ = write!(self.xs, "{} ", (x + TAG_WIDTH * ((f64::from(index) + 0.5) / count - 0.5)) as i32);
            _ = write!(self.ys, "{} ", y as i32 + 14);
        }
    }
}

#[component]
pub(super) fn Armies(scene: Scene) -> impl IntoView {
    let army = move |is_awaited: bool| {
        Memo::new(move |_| {
            let (view, flurry) = (scene.view.read(), scene.flurry.read());
            Army::of(&scene.board.read_value(), view.stacks.iter().filter(|it| flurry.awaits(it.space) == is_awaited))
        })
    };
    let (standing, awaited) = (army(false), army(true));
    let spoken =
        move || format!("{} stacks. Zoom in, or move the cursor, to read them", scene.view.read().stacks.len());
    view! {
        <g class="afar massed" role="img" aria-label=spoken>
            {draw(standing)}
            // Each flurry has a new group, so that its wait starts afresh.
            <For each=move || [scene.flurry.read().id()] key=|&id| id let(_)><g class="awaited">{draw(awaited)}</g></For>
        </g>
    }
}

fn draw(army: Memo<Army>) -> impl IntoView {
    let mass = |Mass { fill, ink, path, letters, xs, ys }| {
        let tags = (!letters.is_empty()).then(|| view! { <text x=xs y=ys fill=ink>{letters}</text> });
        view! { <g><path d=path fill=fill />{tags}</g> }
    };
    view! {
        <For each=move || army.read().masses.clone() key=Clone::clone children=mass />
        <path class="done" d=move || army.read().done.clone() />
        <path class="cut-off" d=move || army.read().cut_off.clone() />
    }
}

#[component]
pub(super) fn MassedMarks(scene: Scene) -> impl IntoView {
    let draw = move |mark: Mark| {
        let spaces = Memo::new(move |_| scene.marked(|it| (it.mark == mark).then_some(it.space)));
        move || {
            let (spaces, (kind, meaning)) = (Some(spaces.get()).filter(|it| !it.is_empty())?, marks::words(mark));
            let (spoken, path) =
                (format!("{meaning}: {}", spaces.len()), shape(&scene.board.read_value(), mark, spaces));
            Some(view! { <path class=format!("massed-mark {kind}") role="img" aria-label=spoken d=path /> })
        }
    };
    [Mark::Destination, Mark::Source, Mark::InRange, Mark::Target, Mark::Declared, Mark::Selected, Mark::Engaged]
        .map(draw)
}

fn shape(board: &Atlas, mark: Mark, spaces: Vec<SpaceId>) -> String {
    let shape = match mark {
        Mark::Destination | Mark::Selected => return region_path(board, spaces),
        Mark::Source => FRAME,
        Mark::Target | Mark::InRange | Mark::Engaged | Mark::Declared => SIGHT,
    };
    let mut path = String::new();
    spaces.into_iter().for_each(|space| stamp(&mut path, board.centre(space), shape));
    path
}
