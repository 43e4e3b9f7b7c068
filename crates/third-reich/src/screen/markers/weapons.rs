//! The atomic bomb, and Germany's secret weapons.

use engine::screen::{Mark, Role};

use super::{cards::card, order};
use crate::{
    Action, Attack, Odds,
    combat::engagement::Engagement,
    markers::{self, atomic_bomb, secret_weapons},
    screen::{
        desk::{Desk, Pieces, act},
        words,
    },
};

/// A second way to roll for a battle, with the odds that it gives.
pub fn offer_secret_weapons(desk: &mut Desk, attack: &Attack) {
    if secret_weapons::may_favour(desk.now, attack) {
        let mut engagement = Engagement::of(desk.now, attack);
        engagement.edge.favoured = true;
        desk.offer.figure("With secret weapons, once a turn", words::percent(Odds::of(&engagement).cleared));
        desk.offer.option("Roll with secret weapons", Role::Plain, order(markers::Action::SecretWeapons(attack.hex())));
    }
}

pub fn bomb(desk: &mut Desk) {
    let (now, draft, marker) = (desk.now, desk.draft, atomic_bomb::marker(desk.now));
    let text =
        "One unit of heavy bombers may carry an atomic bomb: tap its base, then the target. It can be intercepted.";
    desk.offer.ask(marker.to_string(), "3.14", text);
    desk.offer.prompt.card = Some(card(desk.now, marker, []));
    let dispatcher = atomic_bomb::dispatcher(now);
    let pieces = Pieces { air: dispatcher.squadrons(), singly: true, ..Pieces::default() };
    desk.show_picked(&pieces, |_| String::new());
    for sortie in if draft.hex.is_some() { dispatcher.sorties(&draft.group()) } else { Vec::new() } {
        let target = sortie.target();
        let toll = atomic_bomb::toll(now, target);
        let price = if toll > 0 { format!("-{toll}") } else { String::new() };
        if draft.targets.contains(&target) {
            desk.label(target, Mark::Engaged, price, None);
            desk.offer.figure("Units hit", words::count(now.units_in(target).count(), "unit"));
            desk.offer.option(format!("Bomb {}", now.map.name(target)), Role::Confirm, act(Action::Fly(sortie)));
        } else {
            desk.label(target, Mark::Target, price, desk.edit(|draft| draft.targets = vec![target]));
        }
    }
    desk.show_sources(&pieces);
    desk.finish("No bomb now");
}
