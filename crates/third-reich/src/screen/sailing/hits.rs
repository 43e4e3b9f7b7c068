//! Assigning hits.

use engine::screen::{Mark, Role};

use super::log::force;
use crate::{
    Berth, SeaBox,
    sailing::{Action, Hits, Scene, Target, hits::total},
    screen::{
        desk::{Desk, act, only_if},
        sea::picker::{factors_of, with},
        words::count,
    },
};

pub fn assign(desk: &mut Desk, hits: &Hits) {
    let (now, targets) = (desk.now, hits.targets(desk.now));
    let (due, picked) = (hits.due(&targets), desk.draft.sailing.picked.clone().unwrap_or_else(|| hits.suggestion(now)));
    let how = match targets.first() {
        Some(Target::Navy(..)) => "Share them among your enemies, who then pick their own losses.",
        _ if hits.in_the_air => "A hit on TAC destroys a factor. One on a carrier costs its owner a BRP and a die.",
        _ if hits.owner_picks => "Choose your losses. Each hit sinks one factor.",
        _ => "Choose the enemy's losses. Each hit destroys one factor.",
    };
    desk.offer.ask("Assign hits", "6.31", format!("{} has scored {}. {how}", hits.firer, count(due, "hit")));
    super::battle::show_hits(desk, hits);
    mark_scene(desk, hits);
    for target in targets {
        let taken = factors_of(&picked, target);
        // One more here is one fewer elsewhere, so that a single tap moves a hit.
        let donor = picked.iter().find(|other| !other.is_part_of(target)).filter(|_| total(&picked) == due);
        let rest = donor.map_or_else(|| picked.clone(), |donor| with(&picked, donor.with(donor.factors() - 1)));
        let pick = |picked| desk.edit(|draft| draft.sailing.picked = Some(picked));
        let less = (taken > 0).then(|| pick(with(&picked, target.with(taken - 1))));
        let limit =
            if taken < target.factors() { "Every hit is on them already" } else { "They can take no more hits" };
        let has_room = taken < target.factors() && total(&rest) < due;
        let more = only_if(has_room, pick(with(&rest, target.with(taken.saturating_add(1)))), "6.31", limit);
        let label = format!("Hits on {}", force(now, target));
        match super::battle::counter(target) {
            Some(counter) => desk.offer.share(counter, label, taken.into(), less, more),
            None => desk.offer.quantity(label, taken.into(), less, more),
        }
    }
    desk.offer.figure("Still to assign", due.saturating_sub(total(&picked)));
    desk.offer.option(
        "Assign hits",
        Role::Confirm,
        only_if(total(&picked) == due, act(Action::Assign(picked).into()), "6.31", "Assign every hit first"),
    );
}

fn mark_scene(desk: &mut Desk, hits: &Hits) {
    let hex = match hits.scene {
        Scene::Port(hex) => Some(hex),
        Scene::Zone(zone) => {
            let is_raid = hits.line.berths.contains(&Berth::Box(SeaBox::Raiding(zone)));
            desk.now.charts.sea.hex_of(if is_raid { SeaBox::Raiding(zone) } else { SeaBox::Control(zone) })
        }
    };
    hex.into_iter().for_each(|hex| desk.mark(hex, Mark::Engaged, None));
}
