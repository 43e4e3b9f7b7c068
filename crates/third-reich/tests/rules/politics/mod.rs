//! Alliances, war, minors and surrender.

mod alliances;
mod diplomacy;
mod guests;
mod influence;
mod limits;
mod minors;
mod surrender;
mod victory;
mod war;
