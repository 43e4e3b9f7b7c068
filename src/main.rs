//! The screen that every game shares. It knows no rule: it draws what a [`catalog::Table`] hands it, and sends back
//! the player's choices.

mod app;
mod files;
mod icon;
mod inbox;
mod library;
mod map;
mod opening;
mod own_data;
mod pieces;
mod preferences;
mod route;
mod site;
mod storage;
mod table;

fn main() {
    // In the computer's worker there is no page, and the module waits to be asked.
    if web_sys::window().is_none() {
        return console_error_panic_hook::set_once();
    }
    site::catch_panics();
    leptos::mount::mount_to_body(app::App);
}
