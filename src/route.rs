//! The addresses of the app. They live in the fragment, so that any static host can serve them.

use std::fmt;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::storage::Slot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Library,
    New { game: String, scenario: String, options: Vec<String>, by_mail: bool },
    Game(Slot),
    Odds(String),
    Unknown(String),
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let address = fragment.trim_start_matches('#');
        let (path, options) = address.split_once("?options=").unwrap_or((address, ""));
        let options = options.split(',').filter(|option| !option.is_empty()).map(String::from).collect();
        match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Self::Library,
            ["new", game, scenario, ref how @ ..] if matches!(how, [] | ["by-mail"]) => {
                Self::New { game: game.into(), scenario: scenario.into(), options, by_mail: !how.is_empty() }
            }
            ["game", slot] => Self::Game(Slot::named(slot)),
            ["odds", game] => Self::Odds(game.into()),
            _ => Self::Unknown(fragment.to_owned()),
        }
    }

    pub fn go(&self) {
        // Browsers refuse only a flood of changes, and then the page stays as it is.
        _ = window().location().set_hash(&self.to_string());
    }

    /// Rewrites the address without navigating, and without leaving the old one for the Back button.
    pub fn replace_current(&self) {
        if let Ok(history) = window().history() {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&self.to_string()));
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Library => write!(f, "#/"),
            Self::New { game, scenario, options, by_mail } => {
                write!(f, "#/new/{game}/{scenario}{}", if *by_mail { "/by-mail" } else { "" })?;
                if options.is_empty() { Ok(()) } else { write!(f, "?options={}", options.join(",")) }
            }
            Self::Game(slot) => write!(f, "#/game/{slot}"),
            Self::Odds(game) => write!(f, "#/odds/{game}"),
            Self::Unknown(fragment) => f.write_str(fragment),
        }
    }
}
