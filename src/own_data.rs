//! Maps, charts and scenarios that a player keeps for new games.
