//! The optional rules of a rulebook, which are too many to show all at once.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionalRule {
    /// The option that asks for it.
    pub id: &'static str,
    pub name: &'static str,
    pub rule: &'static str,
    pub explanation: &'static str,
}

pub struct OptionalRules {
    /// Those that suit a scenario.
    pub suiting: fn(&str) -> Vec<OptionalRule>,
    /// Says why these options cannot be played together.
    pub check: fn(&BTreeSet<String>) -> Result<(), String>,
}

impl OptionalRules {
    pub(super) const NONE: Self = Self { suiting: |_| Vec::new(), check: |_| Ok(()) };
}
