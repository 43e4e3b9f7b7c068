//! What each marker does as it is drawn.

use super::{
    Duty, Event, Marker, Note, Proposal, Question, annexations, balkans, counters, directive, empire, far_east,
    french_fleet, pacific, pact,
};
use crate::{
    Cause,
    Nation::{self, France, Germany, Ussr},
    Nations, Outcome, Situation, Turn,
    economy::brps,
    politics::{self, Sway, influence::Shift},
};

pub fn of(now: &Situation, marker: Marker) -> Outcome {
    if let Some(outcome) = far_east::effect(now, marker) {
        return outcome;
    }
    match marker {
        Marker::MolotovRibbentrop => pact::sign(),
        Marker::MussoliniIsAlwaysRight => balkans::mussolini(now),
        Marker::MassStrike => {
            Outcome::all(struck(now).and_then(|(nation, loss)| brps(now, nation, -loss, Cause::Marker)))
        }
        Marker::AfvLicense => Proposal::TankLicence.put(now),
        Marker::ChurchillDirects => Outcome::step(Question::Scheme.put_to(Germany)),
        Marker::FuhrerDirective => directive::issue(now),
        Marker::YugoslavCoup => balkans::yugoslav_coup(),
        Marker::AnzacTotalWar => empire::mobilise(now, counters::anzac_corps(), empire::ANZAC_BRPS),
        Marker::GreatPolishRally => Outcome::all([owe(Duty::PolishExiles, None), owe(Duty::SovietPoles, None)]),
        Marker::IronGuard => Outcome::step(super::Test::IronGuard.roll()),
        Marker::CrossOfLorraine => politics::free_french::muster(now, counters::infantry(2, 4)),
        Marker::OilStrike => Proposal::OilWells.put(now),
        Marker::ArmeeNavaleAxis => french_fleet::join_axis(now),
        Marker::ArmeeNavaleAllies => french_fleet::rally(now),
        Marker::MartialIndia => empire::mobilise(now, counters::indian_corps(), empire::INDIAN_BRPS),
        Marker::ViennaAward => balkans::vienna_award(now),
        Marker::Sudtirol => annexations::claim_sudtirol(now),
        Marker::SouthStyria => Proposal::SouthStyria.put(now),
        Marker::Ira => Outcome::of(owe(Duty::Belfast, Some(now.turn.plus(3)))),
        Marker::CoupInIraq => Outcome::of(owe(Duty::IraqOrders, Some(now.turn))),
        Marker::ArabUnrest => Outcome::of(owe(Duty::ArabCapitals, Some(next_spring(now)))),
        Marker::IndianNationalArmy => empire::mutiny(now),
        Marker::PartisansYugoslavia => Outcome::all(now.drawn(marker).map(|_| owe(Duty::Partisans, None))),
        Marker::PearlHarbor => pacific::pearl_harbor(now),
        Marker::AmericaJoins => pacific::america_joins(now),
        Marker::BeneathContempt => beneath_contempt(now),
        Marker::IndependentUkraine => Proposal::Ukraine.put(now),
        Marker::JapanFirst => pacific::japan_first(now),
        Marker::RussoJapaneseWar => pacific::russo_japanese_war(now),
        Marker::MagyarHonor => Outcome::step(super::Test::MagyarHonor.roll()),
        // The rules that the others change look to see whether they have been drawn.
        _ => Outcome::default(),
    }
}

/// Mass Strike: who loses, and how much.
pub fn struck(now: &Situation) -> Option<(Nation, i32)> {
    let enemies = now.enemies(Germany);
    let holds_paris = now.map.capital(France).is_some_and(|paris| now.controller(paris) == Some(Germany));
    match enemies.contains(Ussr) {
        true => holds_paris.then_some((Germany, 10)),
        false => enemies.contains(France).then_some((France, 15)),
    }
}

fn beneath_contempt(now: &Situation) -> Outcome {
    let neutrals: Nations = now.politics.influence.keys().copied().filter(|&minor| now.is_neutral(minor)).collect();
    sway([Shift::new(neutrals, Germany, -3, Sway::Marker)])
}

/// Moves influence markers together, and only then lets the minors act on them.
pub fn sway(shifts: impl IntoIterator<Item = Shift>) -> Outcome {
    Outcome::default().then_all(shifts.into_iter().map(Into::into)).then(politics::Routine::Settle.into())
}

pub fn shift(minor: Nation, major: Nation, by: i8) -> Shift {
    Shift::new(minor, major, by, Sway::Marker)
}

pub fn next_spring(now: &Situation) -> Turn {
    Turn { year: now.turn.year + 1, season: crate::Season::Spring }
}

pub fn owe(duty: Duty, by: Option<Turn>) -> crate::Event {
    Event::Owed(duty, by).into()
}

pub fn note(note: Note) -> crate::Event {
    Event::Noted(note).into()
}

pub fn change_base(now: &Situation, nation: Nation, change: i32) -> Option<crate::Event> {
    let base = (now.power(nation).economy?.base + change).max(0);
    (change != 0).then(|| Event::BaseChanged { nation, base }.into())
}
