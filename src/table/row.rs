use leptos::prelude::*;

/// Controls or figures side by side. Each keeps its element, and so the focus, and is drawn again only when its look changes.
///
/// A control's look holds no choice, since a tap numbers those afresh but changes the look of few controls.
pub fn row<T, V>(looks: Memo<Vec<T>>, draw: impl Fn(T) -> V + Copy + Send + 'static) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    places(looks, move |look| move || look.get().map(draw))
}

/// The same for parts that follow their own looks.
pub fn places<T, V>(looks: Memo<Vec<T>>, draw: impl Fn(Memo<Option<T>>) -> V + Copy + Send + 'static) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let count = Memo::new(move |_| looks.read().len());
    let place = move |index: usize| draw(Memo::new(move |_| looks.read().get(index).cloned()));
    view! { <For each=move || 0..count.get() key=|&index| index children=place /> }.into_any()
}
