use advanced_third_reich::AdvancedThirdReich;
use engine::{
    Rules,
    save::SaveError,
    screen::{Bookmark, Calculator, Ledger, Statistics},
};
use global_1940::Global;
use third_reich::ThirdReich;
use war_in_europe::WarInEurope;

use crate::{
    CatalogError,
    sitting::{Hosted, Sitting},
};

/// Dice statistics and plots.
pub trait Reckoning {
    /// Keep the bookmark for the next call, which then reads only the latest history.
    fn statistics(&self, bookmark: &mut Bookmark) -> Result<Statistics, SaveError>;
}

impl<R: Hosted> Reckoning for Sitting<R> {
    fn statistics(&self, bookmark: &mut Bookmark) -> Result<Statistics, SaveError> {
        self.game.statistics(bookmark)
    }
}

/// A game's odds calculator.
pub fn calculator(game: &str) -> Result<Calculator, CatalogError> {
    match game {
        ThirdReich::GAME => Ok(ThirdReich::calculator()),
        Global::GAME => Ok(Global::calculator()),
        WarInEurope::GAME => Ok(WarInEurope::calculator()),
        AdvancedThirdReich::GAME => Ok(AdvancedThirdReich::calculator()),
        _ => Err(CatalogError::NoSuchGame(game.to_owned())),
    }
}
