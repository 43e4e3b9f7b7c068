use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
pub enum Season {
    Spring,
    Summer,
    Fall,
    Winter,
}

/// A season of a year. The year runs from Spring to Winter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Turn {
    pub year: u16,
    pub season: Season,
}

impl Turn {
    #[must_use]
    pub fn plus(self, turns: u16) -> Self {
        let number = self.number() + turns;
        Self { year: number / 4, season: Season::VARIANTS[usize::from(number % 4)] }
    }

    pub fn since(self, earlier: Self) -> u16 {
        self.number().saturating_sub(earlier.number())
    }

    fn number(self) -> u16 {
        self.year * 4 + self.season as u16
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.season, self.year)
    }
}

impl FromStr for Turn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (season, year) = text.split_once(' ')?;
            let year = year.parse().ok().filter(|year| (1930..=1960).contains(year))?;
            Some(Self { year, season: season.parse().ok()? })
        };
        parse().ok_or("a turn is a season and a year from 1930 to 1960, such as \"Fall 1939\"")
    }
}
