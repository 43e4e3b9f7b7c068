//! The odds of a battle that belongs to no game in play.

use crate::screen::{Figure, Sheet};

pub struct Calculator {
    pub groups: Vec<FieldGroup>,
    /// Takes a value for each field of each group, in order. An error says why there can be no such battle.
    pub reckon: fn(&[u8]) -> Result<Reckoned, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldGroup {
    pub name: &'static str,
    pub hint: &'static str,
    pub fields: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: &'static str,
    pub start: u8,
    /// The least is 0. A field that goes up to 1 is a toggle.
    pub most: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reckoned {
    /// The figures to keep in view while the fields are changed.
    pub headline: Vec<Figure>,
    pub board: Sheet,
}

impl Calculator {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.groups.iter().flat_map(|group| &group.fields)
    }
}
