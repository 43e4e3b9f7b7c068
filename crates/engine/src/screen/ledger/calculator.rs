//! The odds of a battle that belongs to no game in play.

use std::collections::BTreeMap;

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

    /// Each field must have a label of its own.
    pub fn read(&self, values: &[u8]) -> Entries {
        Entries(self.fields().zip(values).map(|(field, &value)| (field.label, value.min(field.most))).collect())
    }
}

/// The fields' values, by label.
pub struct Entries(BTreeMap<&'static str, u8>);

impl Entries {
    pub fn value(&self, label: &str) -> u8 {
        self.0.get(label).copied().unwrap_or(0)
    }

    pub fn is_on(&self, label: &str) -> bool {
        self.value(label) > 0
    }

    pub fn one_of<T: Copy>(&self, options: &[(&str, T)], kind: &str) -> Result<Option<T>, String> {
        let mut chosen = options.iter().filter(|(label, _)| self.is_on(label)).map(|&(_, option)| option);
        match (chosen.next(), chosen.next()) {
            (only, None) => Ok(only),
            _ => Err(format!("Choose one kind of {kind} at most.")),
        }
    }
}
