//! Capture, liberation and capitals.

use crate::{
    Cause, Economy, Event, Facility, Fact, Note, Power, Situation, Space,
    places::{BERLIN, LONDON, NORTH_AMERICA, PARIS},
};

/// The treasury that a territory pays in its first owner's hands.
fn home_economy(now: &Situation, at: Space) -> Option<Economy> {
    now.map.economy(now.map.site(at).owner?, at)
}

/// Who gets a territory that a power takes.
pub fn heir(now: &Situation, captor: Power, at: Space) -> Power {
    let home = home_economy(now, at).filter(|economy| economy.power().sides_with(captor));
    let can_govern = |&economy: &Economy| now.has_capital(economy) || now.map.capital(economy) == Some(at);
    home.filter(can_govern).map_or(captor, Economy::power)
}

/// The power on the move takes a territory.
pub fn take(now: &Situation, at: Space) -> Vec<Event> {
    let (captor, site) = (now.power, now.map.site(at));
    let holder = heir(now, captor, at);
    let is_freed = site.owner.is_some_and(|owner| owner.is_player() && owner.sides_with(captor));
    let cause = if is_freed && site.owner == Some(holder) { Cause::Liberation } else { Cause::Capture };
    let mut events = vec![Event::Control { at, holder: Some(holder), cause }, Event::note(Note::Taken(at))];
    events.extend(factory_changes(now, at, holder));

    let is_watched = at == LONDON || at == PARIS || NORTH_AMERICA.contains(&at);
    let facts = [
        (captor.is_axis() && is_watched, Fact::Fell(at)),
        (at == PARIS && is_freed, Fact::ParisFreed),
        (at == BERLIN && holder == Power::Ussr, Fact::SovietsReachedBerlin),
    ];
    events.extend(facts.into_iter().filter(|&(holds, fact)| holds && !now.recalls(fact)).map(|it| Event::record(it.1)));
    match site.capital {
        Some(economy) if is_freed => events.extend(reversions(now, economy)),
        Some(economy) => {
            let loot = i64::from(now.treasury(economy));
            events.extend(now.pay(economy, -loot, Cause::Plunder));
            events.extend(now.map.economy(captor, at).and_then(|own| now.pay(own, loot, Cause::Plunder)));
        }
        None => {}
    }
    events
}

fn factory_changes(now: &Situation, at: Space, holder: Power) -> Vec<Event> {
    let change = |facility, damage| Event::Facility { at, facility, damage, cause: Cause::Capture };
    let minor = Facility::MinorFactory;
    match now.factory(at) {
        Some((factory, _)) if holder == Power::China && now.map.site(at).owner == Some(holder) => {
            vec![change(factory, None)]
        }
        Some((major @ Facility::MajorFactory, damage)) => {
            vec![change(major, None), change(minor, Some(damage.min(minor.most_damage())))]
        }
        _ => Vec::new(),
    }
}

/// With its capital, a power gets back the land that its allies have been holding for it.
fn reversions<'a>(now: &'a Situation, economy: Economy) -> impl Iterator<Item = Event> + 'a {
    let owner = economy.power();
    let is_in_trust = move |&at: &Space| {
        home_economy(now, at) == Some(economy) && now.holder(at).is_some_and(|it| it != owner && it.sides_with(owner))
    };
    now.map.homeland(owner).filter(is_in_trust).map(move |at| Event::Control {
        at,
        holder: Some(owner),
        cause: Cause::Liberation,
    })
}
