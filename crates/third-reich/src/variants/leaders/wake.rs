//! Admirals follow their ships, and share their fate (28.62). Naval counters make change freely, so an admiral is tied
//! to a flotilla: he is on the first counter to leave its port, and on the last to leave a box or to sink.

use super::{
    Event, Fate, LeaderId, Roll, Station,
    admirals::{aboard, berths, on_patrol, station_with},
    post,
};
use crate::{
    Berth, Cause, Flotilla,
    Nation::{Britain, UnitedStates},
    Outcome, Phase, Position, SeaBox, Situation,
    sailing::FleetId,
    sea::Zones,
    variants::Variant,
};

/// Adds to an outcome whatever its ships' moves mean for their admirals.
pub fn follow(now: &Situation, mut outcome: Outcome) -> Outcome {
    let is_move = |event: &crate::Event| matches!(event, crate::Event::ShipsMoved { .. });
    if !now.plays(Variant::NavalLeaders) || !outcome.events.iter().any(is_move) {
        return outcome;
    }
    let (mut position, mut rolls) = (Position::clone(now), Vec::new());
    for event in std::mem::take(&mut outcome.events) {
        let mut events = Vec::new();
        if let crate::Event::ShipsMoved { flotilla, to, cause } = event {
            let now = now.supposing(&position);
            let is_sunk = !to.is_afloat() && matches!(cause, Cause::NavalBattle | Cause::Bombing);
            let is_control = matches!(flotilla.berth, Berth::Box(SeaBox::Control(_)));
            // 3.5: the battles for control are fought as the declarations end.
            let withdraws = is_control && cause == Cause::SeaBoxes && now.phase == Phase::Declarations;
            for id in leaving(&now, flotilla, to) {
                events.push(match to.is_afloat() {
                    true => Event::Followed(id, Station::Ships(flotilla.ship, to)).into(),
                    false if is_sunk => Event::Followed(id, Station::Pool).into(),
                    false => post(id, Station::Pool),
                });
                let sunk = is_sunk.then(|| waters(&now, flotilla.berth));
                rolls.extend((is_sunk || withdraws).then(|| Roll::Admiral(id, sunk).dice(2)));
            }
        }
        for event in [event].into_iter().chain(events) {
            position.apply(&event);
            outcome.events.push(event);
        }
    }
    outcome.steps.splice(..0, rolls);
    outcome
}

/// The admirals who go with some factors of a flotilla. Each needs a factor of his own.
fn leaving(now: &Situation, part: Flotilla, to: Berth) -> Vec<LeaderId> {
    let mut admirals = aboard(now, part);
    let whole = now.navy.at(part.berth).find(|it| Flotilla { factors: it.factors, ..part } == *it);
    let left = whole.map_or(0, |it| it.factors).saturating_sub(part.factors);
    let surplus = admirals.len().saturating_sub(left.into());
    if part.berth.port().is_some() && to.is_afloat() && to.port() != part.berth.port() {
        let wanted = match to {
            Berth::Box(sea_box) => u8::from(on_patrol(now, part.nation, sea_box.zone()).next().is_none()),
            _ => part.factors.div_ceil(now.charts.sea.largest_counter(part.ship).max(1)),
        };
        admirals.truncate(surplus.max(wanted.into()));
        return admirals;
    }
    admirals.split_off(admirals.len() - surplus)
}

fn waters(now: &Situation, berth: Berth) -> Zones {
    match berth {
        Berth::Box(sea_box) => sea_box.zone().into(),
        Berth::Sailing(hold) => {
            let fleet = now.fleet(FleetId::of_hold(hold));
            fleet.route.iter().fold(now.map.seas.zones(fleet.from), |zones, &zone| zones | zone)
        }
        _ => berth.hex().map_or(Zones::NONE, |port| now.map.seas.zones(port)),
    }
}

pub(super) fn rolled(now: &Situation, leader: LeaderId, sunk: Option<Zones>, faces: &[u8]) -> Outcome {
    let modifier = -i8::from(sunk.is_some());
    let relieved_on = if matches!(now.leader_of(leader).nation, Britain | UnitedStates) { 4 } else { 6 };
    let fate = match faces.iter().sum::<u8>().saturating_add_signed(modifier) {
        ..=2 => Fate::Lost,
        total if total <= relieved_on => Fate::Relieved,
        _ => Fate::Spared,
    };
    let rescue = sunk.filter(|_| fate == Fate::Spared).map(|zones| {
        let rescuer = berths(now, leader).into_iter().find(|it| waters(now, it.berth).meets(zones));
        post(leader, rescuer.map_or(Station::Pool, station_with))
    });
    Outcome::of(Event::Tested { leader, faces: faces.to_vec(), modifier, fate }.into()).and_all(rescue)
}
