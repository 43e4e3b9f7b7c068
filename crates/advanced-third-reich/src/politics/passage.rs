//! Leave to enter an ally's hexes (7.31). It is taken as given until it is refused.

use engine::ensure;

use crate::{Event, Fact, Hex, Nation, Plan, Ruling, Situation};

pub fn is_welcome(now: &Situation, host: Nation, guest: Nation) -> bool {
    !now.knows(Fact::Barred(host, guest))
}

fn is_inside(now: &Situation, host: Nation, guest: Nation) -> bool {
    now.control.get(&host).is_some_and(|hexes| now.factors_in(now.following(guest), hexes).0 > 0)
}

/// Troops that have fought their way in are not trapped there: the refusal waits until they have left.
pub fn may_enter(now: &Situation, nation: Nation, hex: Hex) -> Ruling {
    // No other fact sorts after these, and most games have none.
    for &fact in now.facts.keys().rev() {
        let Fact::Barred(host, guest) = fact else { break };
        let applies = guest == now.lead(nation) && now.camp(host) == now.camp(guest) && now.holder(hex) == Some(host);
        ensure!(
            !applies || is_inside(now, host, guest),
            "7.31",
            "{} refuses entry to {} forces",
            host.name(),
            guest.adjective()
        );
    }
    Ok(())
}

pub fn are_allies(now: &Situation, host: Nation, guest: Nation) -> bool {
    host.is_major() && guest.is_major() && host != guest && now.camp(host) == now.camp(guest)
}

pub(crate) fn admit(plan: &mut Plan, host: Nation, guest: Nation, welcomes: bool) -> Ruling {
    ensure!(plan.acting().contains(host), "7.31", "It is not for you to decide who enters {}", host.name());
    ensure!(are_allies(plan, host, guest), "7.31", "Only a major power of the same camp needs leave to enter");
    ensure!(welcomes != is_welcome(plan, host, guest), "7.31", "That is so already");
    ensure!(welcomes || !is_inside(plan, host, guest), "7.31", "{} troops are there already", guest.adjective());
    plan.emit(Event::Noted { fact: Fact::Barred(host, guest), turn: (!welcomes).then_some(plan.turn) });
    Ok(())
}
