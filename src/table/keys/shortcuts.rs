//! Finds the button that a key stands for, by its `aria-keyshortcuts`.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// What lies over the map comes before the bar, so that Escape shuts a panel before it drops an order.
const CANDIDATES: [&str; 2] = [".stage [aria-keyshortcuts]", "[aria-keyshortcuts]"];

pub fn button_for(event: &KeyboardEvent) -> Option<HtmlElement> {
    let lists = CANDIDATES.into_iter().filter_map(|selector| document().query_selector_all(selector).ok());
    let buttons = lists.flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)?.dyn_into().ok()));
    buttons.into_iter().find(|button: &HtmlElement| {
        let shortcuts = button.get_attribute("aria-keyshortcuts").unwrap_or_default();
        shortcuts.split(' ').any(|shortcut| names(shortcut, event)) && is_ready(button)
    })
}

/// A tool that a narrow screen has folded away keeps its key.
fn is_ready(button: &HtmlElement) -> bool {
    let is = |selector| button.matches(selector).unwrap_or(false);
    !is(":disabled") && (button.offset_width() > 0 || is(".tools .spare"))
}

pub fn names(shortcut: &str, event: &KeyboardEvent) -> bool {
    let (modifiers, key) = shortcut.rsplit_once('+').filter(|(_, key)| !key.is_empty()).unwrap_or(("", shortcut));
    let key = match key {
        "Plus" => "+",
        "Space" => " ",
        key => key,
    };
    let needs = |modifier| modifiers.contains(modifier);
    // Which signs and digits take Shift or AltGr depends on the keyboard.
    let is_sign = !key.starts_with(char::is_alphabetic);
    let is_typed_with_alt = is_sign && event.get_modifier_state("AltGraph");
    key.eq_ignore_ascii_case(&event.key())
        && (is_sign || needs("Shift") == event.shift_key())
        && needs("Meta") == event.meta_key()
        && (is_typed_with_alt || needs("Control") == event.ctrl_key() && needs("Alt") == event.alt_key())
}
