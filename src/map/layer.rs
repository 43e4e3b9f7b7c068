//! The many small drawings on the map, which come and go by the hundred.
//!
//! They are markup, all parsed in one call: built node by node, they would take longer than all the rest of a tap.
//! Whatever stays is left in its place, since a browser lays moved text out afresh.

use std::{collections::BTreeMap, time::Duration};

use leptos::{prelude::*, svg::G};
use maud::Markup;
use web_sys::Element;

use super::Timer;

/// Drawings, each known by a key and drawn again when its look changes.
pub(super) struct Layer<K, L = ()> {
    group: Element,
    drawn: BTreeMap<K, (L, Element)>,
    /// A change to more drawings than this waits until the frame that answers a tap has been painted.
    few: usize,
    wait: Wait,
}

#[derive(Clone, Copy, PartialEq)]
enum Waiting {
    No,
    Yes,
    Over,
}

#[derive(Clone, Copy)]
struct Wait {
    state: StoredValue<Waiting>,
    timer: Timer,
    over: Trigger,
}

/// `show` is run again whenever a signal that it reads has changed.
pub(super) fn layer<K: 'static, L: 'static>(few: usize, show: impl Fn(&mut Layer<K, L>) + 'static) -> AnyView {
    let wait = Wait { state: StoredValue::new(Waiting::Over), timer: Timer::new(), over: Trigger::new() };
    let (group, mut layer) = (NodeRef::<G>::new(), None);
    Effect::new(move || {
        wait.over.track();
        if let Some(group) = group.get() {
            show(layer.get_or_insert_with(|| Layer { group: group.into(), drawn: BTreeMap::new(), few, wait }));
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
        if stale.len().max(fresh.len()) > self.few && self.wait.goes_on() {
            return;
        }
        self.wait.end();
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

impl Wait {
    /// It takes a timer, since a browser would run another animation frame ahead of whatever else is waiting.
    fn goes_on(self) -> bool {
        if self.state.get_value() == Waiting::No {
            self.state.set_value(Waiting::Yes);
            self.timer.start(Duration::ZERO, move || {
                self.state.set_value(Waiting::Over);
                self.over.notify();
            });
        }
        self.state.get_value() == Waiting::Yes
    }

    fn end(self) {
        if std::mem::replace(&mut *self.state.write_value(), Waiting::No) == Waiting::Yes {
            self.timer.stop();
        }
    }
}
