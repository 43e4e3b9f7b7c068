use engine::screen::{DiceRow, Needs};
use leptos::prelude::*;

/// A roll, with its hits first and filled in.
pub fn dice(row: DiceRow) -> impl IntoView {
    let label = if row.label.is_empty() { String::new() } else { dice_label(&row.label, row.hits_on) };
    labelled("dice", label, row)
}

/// The same on one line, where it has been said who rolls.
pub fn dice_in_brief(row: DiceRow) -> impl IntoView {
    labelled("dice brief", row.hits_on.map(|needs| format!("On {needs}")).unwrap_or_default(), row)
}

fn labelled(class: &'static str, label: String, DiceRow { mut faces, hits_on, .. }: DiceRow) -> AnyView {
    let hits = move |face: u8| hits_on.is_some_and(|needs| needs.is_met(face));
    faces.sort_by_key(|&face| !hits(face));

    let spoken = faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    let die = |&face: &u8| {
        view! {
            <svg class="die" class:hit=hits(face) viewBox="-12 -12 24 24">
                <path d=pips(face) />
            </svg>
        }
    };
    view! {
        <div class=class>
            <span class="quiet">{label}</span>
            <span role="img" aria-label=format!("Rolled {spoken}")>{faces.iter().map(die).collect_view()}</span>
        </div>
    }
    .into_any()
}

/// Such as "Germany, needing 5+".
pub fn dice_label(label: &str, hits_on: Option<Needs>) -> String {
    hits_on.map_or_else(|| label.to_owned(), |needs| format!("{label}, needing {needs}"))
}

/// Each pip is a stroke of no length with round ends.
fn pips(face: u8) -> String {
    let pairs = ["M-6 6h0M6-6h0", "M-6-6h0M6 6h0", "M-6 0h0M6 0h0"];
    let middle = (face % 2 == 1).then_some("M0 0h0");
    pairs.into_iter().take(usize::from(face / 2)).chain(middle).collect()
}
