//! Alliances, war, minors and surrender.

mod alliances;
mod britain;
mod diplomacy;
mod france;
mod free_french;
mod germany;
mod guests;
mod influence;
mod italy;
mod liberation;
mod limits;
mod minors;
mod surrender;
mod switching;
mod territory;
mod vichy;
mod victory;
mod war;
