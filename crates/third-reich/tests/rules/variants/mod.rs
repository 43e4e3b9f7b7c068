//! The optional rules, each with it on and off. `Fixture::variants` switches them on.

mod table;
