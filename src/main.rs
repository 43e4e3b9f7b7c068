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
    site::catch_panics();
    leptos::mount::mount_to_body(app::App);
}
