//! The umpire's hand on the reinforcement markers.

use engine::screen::Slate;

use super::lag;
use crate::{
    Edit, Form, Situation, WarInEurope,
    campaign::tracks::{LONGEST_DELAY, LONGEST_LEAD, Recall},
};

pub fn attend(now: &Situation, slate: &mut Slate<WarInEurope>) {
    if !matches!(now.form(), Form::West | Form::Europe) {
        return;
    }
    let state = &now.campaign.tracks;
    let mut markers = state.markers;
    slate.row("Reinforcement markers");
    for (label, cycles) in [("Commonwealth marker", &mut markers.commonwealth), ("US marker", &mut markers.us)] {
        *cycles = slate.list(label, *cycles, (LONGEST_LEAD..=LONGEST_DELAY).rev(), |&it| lag(it)).unwrap_or(*cycles);
    }
    let saved = slate.number("Delays saved", markers.saved.into(), 0..=u8::MAX.into());
    markers.saved = saved.and_then(|saved| saved.try_into().ok()).unwrap_or(markers.saved);
    if markers != state.markers {
        slate.edit(Edit::ReinforcementMarkers(markers));
    }
    if now.form() == Form::West
        && state.recall != Recall::Made
        && let Some(on) =
            slate.switch("A landing brings divisions back from Russia", state.recall == Recall::OnALanding)
    {
        slate.edit(Edit::Recall(if on { Recall::OnALanding } else { Recall::OnTheDate }));
    }
}
