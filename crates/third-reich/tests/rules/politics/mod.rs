//! Alliances, war, minors and surrender.

mod alliances;
mod limits;
mod minors;
mod surrender;
