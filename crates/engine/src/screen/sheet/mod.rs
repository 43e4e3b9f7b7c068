mod battle;

pub use battle::*;

use super::{Counter, Livery};

/// A page to look things up in: a space, a force pool or a chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub title: String,
    pub sections: Vec<Section>,
}

/// Any of its parts may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub heading: String,
    pub text: String,
    /// Each with a caption.
    pub counters: Vec<(Counter, String)>,
    pub columns: Vec<String>,
    /// The first cell of a row names it.
    pub rows: Vec<Vec<String>>,
    /// Tracks that share their boxes, drawn one under another.
    pub lanes: Vec<Lane>,
    pub goals: Vec<Goal>,
    /// A battle board.
    pub sides: Vec<BattleSide>,
    pub chances: Vec<Chances>,
}

/// A short track on which several nations have a marker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub name: String,
    /// What is printed in each box, and the markers that lie on it.
    pub boxes: Vec<(String, Vec<Livery>)>,
}

/// Something to be won, and how near that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub name: String,
    /// What wins it.
    pub text: String,
    pub have: u32,
    pub need: u32,
    pub is_won: bool,
    /// What is still missing.
    pub note: String,
}

impl Sheet {
    /// A sheet of one section, which then needs no heading.
    pub fn of(title: impl Into<String>, section: Section) -> Self {
        Self { title: title.into(), sections: vec![Section { heading: String::new(), ..section }] }
    }

    pub fn is_battle_board(&self) -> bool {
        self.sections.iter().any(|section| !section.sides.is_empty())
    }
}

impl Section {
    pub fn new(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..Self::default() }
    }

    #[must_use]
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    #[must_use]
    pub fn counters(self, counters: impl IntoIterator<Item = (Counter, String)>) -> Self {
        Self { counters: counters.into_iter().collect(), ..self }
    }

    #[must_use]
    pub fn lanes(self, lanes: impl IntoIterator<Item = Lane>) -> Self {
        Self { lanes: lanes.into_iter().collect(), ..self }
    }

    #[must_use]
    pub fn goals(self, goals: impl IntoIterator<Item = Goal>) -> Self {
        Self { goals: goals.into_iter().collect(), ..self }
    }

    #[must_use]
    pub fn sides(self, sides: impl IntoIterator<Item = BattleSide>) -> Self {
        Self { sides: sides.into_iter().collect(), ..self }
    }

    #[must_use]
    pub fn chances(self, chances: impl IntoIterator<Item = Chances>) -> Self {
        Self { chances: chances.into_iter().collect(), ..self }
    }

    #[must_use]
    pub fn columns<const N: usize>(self, columns: [&str; N]) -> Self {
        Self { columns: columns.map(String::from).into(), ..self }
    }

    #[must_use]
    pub fn rows<const N: usize, T: Into<String>>(mut self, rows: impl IntoIterator<Item = [T; N]>) -> Self {
        self.rows.extend(rows.into_iter().map(|row| row.map(Into::into).into()));
        self
    }
}
