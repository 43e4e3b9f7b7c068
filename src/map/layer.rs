//! The many small drawings on the map, which come and go by the hundred.
//!
//! They are markup, all parsed in one call: built node by node, they would take longer than all the rest of a tap.
//! Whatever stays is left in its place, since a browser lays moved text out afresh.

use std::collections::BTreeMap;

use leptos::{prelude::*, svg::G};
use maud::Markup;
use web_sys::Element;

/// Drawings, each known by a key and drawn again when its look changes.
pub(super) struct Layer<K, L = ()> {
    group: Element,
    drawn: BTreeMap<K, (L, Element)>,
}

/// `show` is run again whenever a signal that it reads has changed.
pub(super) fn layer<K: 'static, L: 'static>(show: impl Fn(&mut Layer<K, L>) + 'static) -> AnyView {
    let (group, mut layer) = (NodeRef::<G>::new(), None);
    Effect::new(move || {
        if let Some(group) = group.get() {
            show(layer.get_or_insert_with(|| Layer { group: group.into(), drawn: BTreeMap::new() }));
        }
    });
    view! { <g node_ref=group /> }.into_any()
}

impl<K: Clone + Ord, L: Clone + PartialEq> Layer<K, L> {
    /// `draw` must make exactly one element.
    pub fn show<'a>(&mut self, wanted: impl IntoIterator<Item = (K, &'a L)>, draw: impl Fn(&K, &L) -> Markup)
    where
        L: 'a,
    {
        let mut fresh: BTreeMap<_, _> = wanted.into_iter().collect();
        let mut stale = Vec::new();
        for (key, (look, _)) in &self.drawn {
            match fresh.get(key) == Some(&look) {
                true => _ = fresh.remove(key),
                false => stale.push(key.clone()),
            }
        }

        stale.iter().filter_map(|key| self.drawn.remove(key)).for_each(|(_, element)| element.remove());
        if fresh.is_empty() {
            return;
        }
        let markup: String = fresh.iter().map(|(key, look)| draw(key, look).0).collect();
        if self.group.insert_adjacent_html("beforeend", &markup).is_ok() {
            let elements = std::iter::successors(self.group.last_element_child(), Element::previous_element_sibling);
            let drawn = fresh.into_iter().rev().zip(elements);
            self.drawn.extend(drawn.map(|((key, look), element)| (key, (look.clone(), element))));
        }
    }
}

/// Leptos hands a group on to the view that replaces its own.
impl<K, L> Drop for Layer<K, L> {
    fn drop(&mut self) {
        self.drawn.values().for_each(|(_, element)| element.remove());
    }
}
