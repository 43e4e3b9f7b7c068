//! The umpire's switches for the bombing war.

use engine::screen::Slate;

use super::log;
use crate::{
    Edit, Hex, Situation, WarInEurope,
    campaign::bombing::{Base, Damage, Event, Hit, MOST_BASES, Status, targets},
    screen::capitalised,
};

const MOST_POINTS: u16 = 200;

/// The accuracy, the interceptors on a hex's front, and the base and the hits in it.
pub fn attend(now: &Situation, hex: Hex, slate: &mut Slate<WarInEurope>) {
    let (state, front, mut edits) = (&now.campaign.bombing, now.map.site(hex).front, Vec::new());
    slate.row("The bombing war");
    let best = now.charts.bombing.best_accuracy().max(state.accuracy);
    edits.extend(slate.number("Accuracy", state.accuracy, 0..=best).map(Event::Accuracy));
    let mut points = |label: &str, points: u16| slate.number(label, points, 0..=MOST_POINTS.max(points));
    let kept = points(&format!("Interceptors on the {front} front"), state.interceptors_on(front));
    edits.extend(kept.map(|now| Event::Interceptors { front, now }));
    let base = state.base(hex);
    if let Some(base) = base.filter(|base| base.status == Status::Open) {
        edits.extend(points("Bombers", base.bombers).map(|bombers| Event::Based(Base { bombers, ..base })));
        edits.extend(points("Escorts", base.escorts).map(|escorts| Event::Based(Base { escorts, ..base })));
    }
    if base.is_some() || state.bases.len() < MOST_BASES && now.map.land.contains(hex) {
        let new = Base { hex, bombers: 0, escorts: 0, status: Status::Open };
        let on = slate.switch("Strategic air base", base.is_some());
        edits.extend(on.map(|on| if on { Event::Based(new) } else { Event::BaseRemoved(hex) }));
    }
    let centres = (0..=u8::MAX).zip(targets::centres(now, hex));
    let mut hits: Vec<_> = centres.flat_map(|(centre, kind)| [(centre, kind), (centre, Damage::Transport)]).collect();
    hits.extend((hits.is_empty() && now.map.rails.contains(hex)).then_some((0, Damage::Transport)));
    for hit in hits.into_iter().map(|(centre, damage)| Hit { hex, centre, damage }) {
        let on = slate.switch(capitalised(log::hit(now, hit)), state.hits.contains(&hit));
        edits.extend(on.map(|on| Event::Damaged { hit, on }));
    }
    edits.into_iter().for_each(|event| slate.edit(Edit::Bombing(event)));
}
