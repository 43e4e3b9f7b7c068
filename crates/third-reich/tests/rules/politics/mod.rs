//! Alliances, war, minors and surrender.

mod alliances;
mod britain;
pub mod diplomacy;
mod fallen_minors;
mod fortunes;
mod france;
mod france_terms;
mod free_french;
mod germany;
mod guests;
mod influence;
mod italy;
mod liberation;
mod limits;
mod minors;
mod provinces;
mod surrender;
mod switching;
mod territory;
mod upheavals;
mod vichy;
mod victory;
pub mod war;
