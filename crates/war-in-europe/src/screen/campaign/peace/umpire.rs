//! The umpire's switches for war and peace.

use engine::screen::Slate;

use crate::{
    Edit, Side, Situation, WarInEurope,
    campaign::peace::{self, Claim, Event, Status},
};

pub fn attend(now: &Situation, slate: &mut Slate<WarInEurope>) {
    let status = peace::status(now);
    if let Some(status) = slate.list("The Soviet Union is at", status, Status::ALL, |it| it.name().into()) {
        slate.edit(Edit::Peace(Event::Status { status, date: now.date }));
    }
    for with in [Side::Allies, Side::Soviet].into_iter().filter(|&side| side != Side::Soviet || status != Status::Peace)
    {
        let label = format!("The Axis and the {} are enemies", with.name());
        if let Some(hostile) = slate.switch(&label, now.are_hostile(Side::Axis, with)) {
            slate.edit(Edit::Peace(Event::Relations { by: Side::Axis, with, hostile }));
        }
    }
    for claim in Claim::ALL.into_iter().filter(|_| status != Status::TotalWar) {
        let label = format!("The Soviets have annexed {}", claim.name());
        if let Some(on) = slate.switch(&label, now.campaign.peace.has_annexed(claim)) {
            slate.edit(Edit::Peace(if on { Event::Annexed { claim, date: now.date } } else { Event::Restored(claim) }));
        }
    }
}
