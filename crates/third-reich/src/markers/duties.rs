//! When the lasting demands of markers fall due.

use super::{
    Duty, Ending, Event, Routine, Test, aif, balkans, churchill, effects::change_base, empire, exiles, far_east,
    french_fleet, income, pacific, pact,
};
use crate::{
    Cause,
    Nation::{Britain, UnitedStates},
    Outcome, Season, Situation, Turn,
    economy::brps,
};

/// The points in a turn at which duties are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    AfterIncome,
    /// Wars may have begun, or countries fallen.
    Upheaval,
    Redeployment,
    EndOfTurn,
}

impl Duty {
    pub(super) fn close(self, ending: Ending) -> Outcome {
        Outcome::of(Event::Closed(self, ending).into())
    }
}

/// Each duty is a step of its own, since one may change what the next finds.
pub fn review(now: &Situation, moment: Moment) -> Outcome {
    let duties = now.markers.duties.iter().map(|(duty, by)| Routine::Inspect(moment, duty.clone(), *by).into());
    let south_africa = moment == Moment::Upheaval && empire::south_africa_is_undecided(now);
    exiles::change_of_flag(now)
        .unwrap_or_default()
        .then_all(south_africa.then(|| Test::SouthAfrica.roll()))
        .then_all(duties)
}

pub fn inspect(now: &Situation, moment: Moment, duty: Duty, by: Option<Turn>) -> Option<Outcome> {
    use Moment::{AfterIncome, EndOfTurn, Redeployment, Upheaval};
    let is_due = by.is_some_and(|by| by <= now.turn);
    match (&duty, moment) {
        (Duty::Partition, Upheaval | EndOfTurn) => pact::partition(now),
        (&Duty::Toulon(factors), EndOfTurn) => Some(french_fleet::return_to_toulon(now, factors)),
        (&Duty::LeaveHungary(nation), EndOfTurn) => balkans::inspect_hungary(now, nation, is_due),
        (Duty::Churchill(task, shipped), EndOfTurn) => churchill::inspect(now, task, shipped, is_due),
        (&Duty::Fine(amount), AfterIncome | EndOfTurn) if now.stockpile(Britain) > 0 => {
            Some(duty.close(Ending::Met).with(churchill::fine(now, amount)))
        }
        (Duty::InvadeAmerica, Upheaval | EndOfTurn) => far_east::inspect_invasion(now, is_due && moment == EndOfTurn),
        (Duty::Aif, AfterIncome | EndOfTurn) if is_due => aif::fall_due(now, moment),
        (Duty::Belfast, EndOfTurn) => empire::inspect_belfast(now, is_due),
        (Duty::IraqOrders, Redeployment) => Some(empire::order_to_iraq(now)),
        // A spent unit neither moves nor redeploys.
        (&Duty::Iraq(unit), AfterIncome) => Some(Outcome::of(crate::Event::Spent(vec![unit]))),
        (&Duty::Iraq(unit), EndOfTurn) if now.hex_of(unit) != empire::IRAQ => Some(duty.close(Ending::Lapsed)),
        (Duty::Iraq(_), EndOfTurn) | (Duty::ArabCapitals, AfterIncome) if is_due => Some(duty.close(Ending::Met)),
        (Duty::PolishExiles | Duty::SovietPoles, AfterIncome | Upheaval) => exiles::poles_rally(now, duty),
        (Duty::Partisans, Upheaval | EndOfTurn) => {
            let toll = brps(now, income::partisans_enemy(now)?, -income::TOLL_OF_PARTISANS, Cause::Marker);
            Some(duty.close(Ending::Met).and_all(toll))
        }
        (Duty::JapanFirst, EndOfTurn) if now.turn.season == Season::Winter => {
            Some(duty.close(Ending::Met).and_all(change_base(now, UnitedStates, -pacific::COST_OF_JAPAN_FIRST)))
        }
        _ => None,
    }
}
