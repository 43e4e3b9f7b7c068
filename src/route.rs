//! The addresses of the app. They live in the fragment, so that any static host can serve them.

use std::fmt;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::storage::Slot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Library,
    New { game: String, scenario: String, options: Vec<String>, company: Company },
    Game(Slot),
    Odds(String),
    Unknown(String),
}

/// Who a new game is to be played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    Here,
    Computer,
    ByMail,
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let address = fragment.trim_start_matches('#');
        let (path, options) = address.split_once("?options=").unwrap_or((address, ""));
        let options = options.split(',').filter(|option| !option.is_empty()).map(String::from).collect();
        let new = |game: &str, scenario: &str, company| Self::New {
            game: game.into(),
            scenario: scenario.into(),
            options,
            company,
        };
        match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Self::Library,
            ["new", game, scenario] => new(game, scenario, Company::Here),
            ["new", game, scenario, "against-computer"] => new(game, scenario, Company::Computer),
            ["new", game, scenario, "by-mail"] => new(game, scenario, Company::ByMail),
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
            Self::New { game, scenario, options, company } => {
                let company = match company {
                    Company::Here => "",
                    Company::Computer => "/against-computer",
                    Company::ByMail => "/by-mail",
                };
                write!(f, "#/new/{game}/{scenario}{company}")?;
                if options.is_empty() { Ok(()) } else { write!(f, "?options={}", options.join(",")) }
            }
            Self::Game(slot) => write!(f, "#/game/{slot}"),
            Self::Odds(game) => write!(f, "#/odds/{game}"),
            Self::Unknown(fragment) => f.write_str(fragment),
        }
    }
}
