//! What can be counted and worked out in a game: battle boards, odds, dice and the course of the war.

mod calculator;
mod chances;
mod course;
mod dice;
pub mod land;
pub mod sea;
mod sources;

use engine::screen::{Calculator, Ledger, Measure, Reading, Rolled};

use crate::{Cause, Event, Position, ThirdReich};

impl Ledger for ThirdReich {
    const PLOTS: &'static [Measure] = &course::PLOTS;

    fn calculator() -> Calculator {
        calculator::calculator()
    }

    fn rolls(&self, position: &Position, event: &Event) -> Vec<Rolled> {
        dice::rolls(&self.scenario, position, event)
    }

    fn toll(&self, position: &Position, event: &Event) -> Option<Reading> {
        course::loss(&self.scenario, position, event)
    }

    fn levels(&self, position: &Position) -> Vec<Reading> {
        course::levels(&self.situation(position))
    }

    fn closes_turn(&self, position: &Position, event: &Event) -> Option<String> {
        let closes = match *event {
            Event::TurnBegan(turn) => turn != position.turn,
            // Winter is plotted before the year's last BRPs lapse.
            Event::Brps { cause: Cause::YearEnd, .. } => true,
            _ => false,
        };
        closes.then(|| position.turn.to_string())
    }
}
