//! War and peace between the players, and the Soviet Union short of Total War (37 to 40, 45, U7).

mod declarations;
mod districts;
mod log;
mod questions;
mod sheet;
pub mod umpire;

use engine::screen::Section;

pub use self::{
    districts::{overlay, posts_at},
    log::describe,
    questions::ask,
};
use crate::{
    Form, Phase, Side, Situation,
    campaign::peace::{Claim, Command, pact, partition::Partition},
    screen::desk::{Desk, Topic, give},
};

/// Returns whether the topic in hand was this subject's to lay out.
pub fn lay_out(desk: &mut Desk) -> bool {
    match desk.draft.topic {
        Topic::Diplomacy(None) => declarations::menu(desk),
        Topic::Diplomacy(Some(command)) => declarations::confirm(desk, command),
        _ => return false,
    }
    true
}

pub fn add_orders(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    match draft.topic {
        _ if now.form() != Form::Europe || !now.phase.is_in_player_turn() => {}
        Topic::More if draft.units.is_empty() && matches!(now.phase, Phase::Reinforcement | Phase::Movement) => {
            desk.button("War and peace", draft.to(Topic::Diplomacy(None)));
        }
        Topic::Survey if desk.offer.prompt.finish().is_some() => {
            warn_of_partition(desk);
            if now.player == Side::Soviet {
                let awaits_trains = districts::offer(desk) && now.phase < Phase::Rail;
                offer_claims(desk);
                // Ending the turn would pass the phase's cautions by.
                if Command::Rest.check(now).is_ok() && !awaits_trains && desk.offer.prompt.cautions.is_empty() {
                    desk.button(declarations::label(Command::Rest), give(vec![crate::Command::Peace(Command::Rest)]));
                }
            }
        }
        _ => {}
    }
}

fn offer_claims(desk: &mut Desk) {
    let now = desk.now;
    for claim in Claim::ALL.into_iter().filter(|&claim| Command::Annex(claim).check(now).is_ok()) {
        let command = Command::Annex(claim);
        desk.button(declarations::label(command), desk.draft.to(Topic::Diplomacy(Some(command))));
        let is_last_chance = match claim {
            Claim::Karelia => now.date == pact::WINTER_WAR_ENDS,
            _ => claim == Claim::Bessarabia && pact::bessarabia_lapses(now) == Some(now.date),
        };
        if is_last_chance && now.phase == Phase::Movement {
            desk.caution("40.0", format!("This is the last turn in which to take {}.", claim.name()), []);
        }
    }
}

fn warn_of_partition(desk: &mut Desk) {
    let (now, turkey) = (desk.now, Partition::Turkey);
    let is_due = now.phase == Phase::Movement && turkey.date(now).is_some_and(|date| date <= now.date);
    let units = if is_due && now.player != Side::Allies { turkey.trespassers(now, now.player) } else { Vec::new() };
    if !units.is_empty() {
        let text = "Turkey is divided when this turn ends. Units beyond the line would be lost, or mean war.";
        desk.caution("41.11", text, units.into_iter().map(|(_, hex)| hex));
    }
}

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    vec![("War and peace", sheet::sections(now)), ("Soviet districts", districts::sections(now))]
}
