//! The rules of Advanced Third Reich, played through the same door as a player.
#![allow(clippy::unwrap_used)]

mod scenarios;
mod support;
