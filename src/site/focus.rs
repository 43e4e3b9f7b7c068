use leptos::{
    ev,
    html::{Aside, Dialog},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// For a panel that has just opened. It takes the focus, unless a field in it has; Escape closes it; and the focus
/// then goes back to where it came from.
pub fn visit(close: impl Fn() + 'static) -> NodeRef<Aside> {
    let panel = NodeRef::<Aside>::new();
    let origin = StoredValue::new_local(None::<HtmlElement>);
    let opener = focused();
    panel.on_load(move |panel| {
        // An entry of the menu has gone with the menu, and the header's button for that stands in for it.
        let menu = || document().query_selector(".header nav > :last-child").ok()??.dyn_into().ok();
        origin.set_value(opener.filter(|opener| opener.is_connected()).or_else(menu));
        if !panel.contains(focused().as_ref().map(AsRef::as_ref)) {
            _ = panel.focus();
        }
    });

    let keys = window_event_listener(ev::keydown, move |event| {
        let is_behind_a_dialog = document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some());
        if event.key() == "Escape" && !event.default_prevented() && !is_behind_a_dialog {
            event.prevent_default();
            close();
        }
    });
    on_cleanup(move || {
        keys.remove();
        let origin = origin.try_get_value().flatten();
        // By the next frame the panel has gone, and whatever replaces it has taken the focus.
        request_animation_frame(move || {
            if let Some(origin) = origin.filter(|_| focused().is_none()) {
                _ = origin.focus();
            }
        });
    });
    panel
}

/// For a dialog that opens as it is made. Listen for its `close`: a browser may shut it without a `cancel`.
pub fn modal() -> NodeRef<Dialog> {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move |_| dialog.get().map(|dialog| dialog.show_modal().is_ok()));
    dialog
}

/// When a control of the bar has gone with the focus, the bar takes it, and Tab leads on from there. That holds when
/// one bar replaces another, too. `changes` tracks whatever draws the bar again.
pub fn keep_in_bar(changes: impl Fn() + 'static) {
    let was_in_bar = StoredValue::new(false);
    let arrivals = window_event_listener(ev::focusin, move |event| {
        was_in_bar.set_value(event_target::<Element>(&event).closest(".bar").is_ok_and(|bar| bar.is_some()));
    });
    on_cleanup(move || arrivals.remove());
    Effect::new(move |_| {
        changes();
        if !was_in_bar.get_value() {
            return;
        }
        request_animation_frame(move || {
            if was_in_bar.try_get_value() == Some(true) && focused().is_none() {
                let find = |selector| document().query_selector(selector).ok()??.dyn_into::<HtmlElement>().ok();
                find(".bar .question").or_else(|| find(".bar")).map(|bar| bar.focus());
            }
        });
    });
}

fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok().filter(|element| Some(element) != document().body().as_ref())
}
