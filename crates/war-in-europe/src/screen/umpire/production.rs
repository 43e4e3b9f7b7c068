//! The state of each economy. Its pools are among a nation's points.

use itertools::Itertools;

use super::Slate;
use crate::{
    Edit, Side, Situation,
    campaign::production::{Event, has_economy, soviet, workshop::MOST_DOUBLED},
    screen::terms,
};

pub fn attend(now: &Situation, side: Side, slate: &mut Slate) {
    if !has_economy(now, side) {
        return;
    }
    let (state, mut edits) = (&now.campaign.production, Vec::new());
    slate.row(format!("{} production", side.leader()));
    if side == Side::Axis {
        edits.extend(slate.switch("The economy has collapsed", state.collapsed).map(Event::Collapsed));
        let most = state.doubled.max(MOST_DOUBLED as u16);
        edits.extend(slate.number("Panzer divisions made by doubling", state.doubled, 0..=most).map(Event::Doubled));
        for &hex in &state.disbanded {
            let label = format!("{} places no more units", terms::place(now, hex));
            edits.extend(slate.switch(&label, true).map(|on| Event::Disbanded { hex, on }));
        }
    } else {
        let most = state.losses.max(soviet::DISRUPTING_LOSSES);
        edits.extend(slate.number("Losses toward disruption", state.losses, 0..=most).map(Event::Losses));
    }
    for hex in state.shut.keys().copied().filter(|&hex| now.holds(side, hex)).collect_vec() {
        edits.extend(slate.switch(format!("{} is idle", terms::place(now, hex)), true).map(|_| Event::Reopened(hex)));
    }
    edits.into_iter().for_each(|event| slate.edit(Edit::Production(event)));
}
