//! The rules of Advanced Third Reich, played through the same door as a player.

mod scenarios;
mod support;
