//! Air missions, air losses and landing.

use engine::{
    Refusal,
    screen::{Mark, Role},
};
use geography::Hex;
use itertools::Itertools;

use super::attack;
use crate::{
    Action, Mission, Post, Squadron,
    air::{interception, landing, losses::AirLosses, missions::Dispatcher},
    combat::engagement::Engagement,
    sailing::{Action::Assign, Target, carriers},
    screen::{
        counters,
        desk::{Desk, Pieces, act},
        words::{self, count},
    },
};

/// Marks where the picked group may fly.
pub fn show_targets(desk: &mut Desk, dispatcher: &Dispatcher, mark: Mark) {
    if desk.draft.hex.is_some() {
        for sortie in dispatcher.sorties(&desk.draft.group()) {
            desk.mark(sortie.target(), mark, act(Action::Fly(sortie)));
        }
    }
}

pub fn with_targets(dispatcher: &Dispatcher) -> Vec<Squadron> {
    dispatcher.squadrons().into_iter().filter(|&squadron| dispatcher.has_target(squadron)).collect()
}

pub fn counter_air(desk: &mut Desk) {
    let text = "TAC may strafe enemy aircraft on the ground: tap a base, then a target. Those that do cannot support an attack this turn.";
    desk.offer.ask("Counter-air", "11.51", text);
    let dispatcher = Dispatcher::new(desk.now, desk.nation, Mission::Strafe);
    let pieces = Pieces { air: with_targets(&dispatcher), ..Pieces::default() };
    desk.show_picked(&pieces, |_| String::new());
    show_targets(desk, &dispatcher, Mark::Target);
    desk.show_sources(&pieces);
    desk.finish("End counter-air");
}

pub fn airdrop(desk: &mut Desk) {
    let text = "Tap a PARA, then a hex within 4. TAC at its base may escort it. On an enemy it must attack, and is lost unless the hex is cleared.";
    desk.offer.ask("Airdrop", "13.1", text);
    let dispatcher = Dispatcher::new(desk.now, desk.nation, Mission::Drop);
    let mut pieces = Pieces { units: dispatcher.paras(), air: dispatcher.squadrons(), singly: true, escorted: true };
    desk.show_picked(&pieces, |_| String::new());
    show_targets(desk, &dispatcher, Mark::Destination);
    pieces.air.clear();
    desk.show_sources(&pieces);
    desk.finish("End airdrops");
}

pub fn defensive_support(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let text = "TAC within 2 hexes may help a hex under attack: tap a base, then the hex. Each hex shows the attacker's chance to clear it.";
    desk.offer.ask("Defensive air support", "11.4", text);
    let dispatcher = Dispatcher::new(now, desk.nation, Mission::DefensiveSupport);
    let pieces = Pieces { air: with_targets(&dispatcher), ..Pieces::default() };
    let sorties = if draft.hex.is_some() { dispatcher.sorties(&draft.group()) } else { Vec::new() };
    let odds = now.active().attacks.iter().flat_map(|attack| {
        let chance = attack::chance_to_clear(&Engagement::of(now, attack));
        attack.targets.iter().map(move |&hex| (hex, chance.clone()))
    });
    let odds = odds.collect_vec();
    let chance_at =
        |hex| odds.iter().find(|(target, _)| *target == hex).map(|(_, chance)| chance.clone()).unwrap_or_default();
    // A base that is itself under attack is tapped twice: once to pick its aircraft, and again to send them up.
    for sortie in sorties {
        desk.label(sortie.target(), Mark::Destination, chance_at(sortie.target()), act(Action::Fly(sortie)));
    }
    desk.show_picked(&pieces, |_| String::new());
    desk.show_sources(&pieces);
    for (hex, chance) in &odds {
        desk.label(*hex, Mark::Engaged, chance, None);
    }
    desk.finish("End air support");
}

pub fn intercept(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let text = "Enemy aircraft are on their way. Tap a base, then a hex on their path within 2 hexes of it. TAC that intercept can give no defensive support this turn.";
    let by_sea = if carriers::scrambles(now, desk.nation).is_empty() {
        ""
    } else {
        " To send carrier aircraft, tap their counter here first."
    };
    desk.offer.ask("Intercept", "11.8", format!("{text}{by_sea}"));
    let dispatchers = interception::dispatchers(now, desk.nation).collect_vec();
    let pieces = Pieces {
        air: dispatchers.iter().flat_map(with_targets).sorted_by_key(|it| (it.post, it.wing)).dedup().collect(),
        ..Pieces::default()
    };
    let mut chances = Vec::new();
    for dispatcher in dispatchers.iter().filter(|_| draft.hex.is_some()) {
        if let Mission::Intercept(flight) = dispatcher.mission {
            chances.extend(dispatcher.sorties(&draft.group()).into_iter().map(|sortie| (flight, sortie)));
        }
    }
    // Where several flights cross one hex, a button for each says which is meant.
    for (flight, sortie) in &chances {
        let hex = sortie.target();
        let next = match chances.iter().filter(|(_, other)| other.target() == hex).count() {
            1 => act(Action::Intercept { flight: *flight, sortie: sortie.clone() }),
            _ => desk.edit(|draft| draft.targets = vec![hex]),
        };
        desk.mark(hex, if draft.targets.contains(&hex) { Mark::Engaged } else { Mark::Target }, next);
    }
    for (id, sortie) in chances.into_iter().filter(|(_, sortie)| draft.targets.contains(&sortie.target())) {
        let flight = now.flight(id);
        let prey =
            now.air.at(Post::Flight(id)).map(words::squadron).chain(flight.para.map(|para| words::unit(now, para)));
        let label = format!("Intercept {} from {}", prey.into_iter().join(", "), now.map.name(flight.base()));
        desk.offer.option(label, Role::Plain, act(Action::Intercept { flight: id, sortie }));
    }
    crate::screen::sailing::raids::show_scrambles(desk);
    desk.show_picked(&pieces, |_| String::new());
    desk.show_sources(&pieces);
    desk.finish("Let them pass");
}

pub fn why_not(desk: &Desk, mission: Mission, hex: Hex) -> Result<(), Refusal> {
    let (now, dispatcher) = (desk.now, Dispatcher::new(desk.now, desk.nation, mission));
    if desk.draft.hex.is_some() {
        return Err(dispatcher.why_not(&desk.draft.group(), hex));
    }
    let mut own = now.air.based(hex).filter(|squadron| now.share_a_seat(squadron.nation(), desk.nation));
    own.try_for_each(|squadron| dispatcher.check_squadron(squadron))
}

pub fn why_not_intercept(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let missions = interception::dispatchers(desk.now, desk.nation).map(|dispatcher| dispatcher.mission);
    let nearest = missions
        .max_by_key(|mission| matches!(mission, Mission::Intercept(id) if desk.now.flight(*id).path.contains(&hex)));
    nearest.map_or(Ok(()), |mission| why_not(desk, mission, hex))
}

pub fn losses(desk: &mut Desk, losses: &AirLosses) {
    let now = desk.now;
    desk.offer.ask(
        "Take air losses",
        "11.9",
        format!("Tap the unit that takes the next hit. {} to go.", count(losses.hits, "hit")),
    );
    desk.mark(losses.at, Mark::Engaged, None);
    for action in losses.choices(now) {
        let counter = match action {
            Action::LoseAir(one) => {
                counters::squadron(Squadron { factors: now.air.factors(one.wing, one.post), ..one })
            }
            Action::Reduce(para) => counters::unit(now.unit(para)),
            Action::Sailing(Assign(ref hit)) => match hit[..] {
                [Target::Ships(carriers)] => {
                    desk.offer.piece(counters::flotilla(carriers), "Lose 1 BRP".into(), false, act(action));
                    continue;
                }
                _ => continue,
            },
            _ => continue,
        };
        desk.offer.piece(counter, "Take a hit".into(), false, act(action));
    }
}

pub fn land(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let text = "Your aircraft are coming home. To land some at another base, tap them here and then a marked hex.";
    desk.offer.ask("Land aircraft", "11.22", text);
    for (squadron, flight) in landing::homing_for(now, desk.nation) {
        let base = now.map.site(flight.base()).name().map_or_else(|| flight.base().to_string(), str::to_owned);
        desk.air_piece(&Pieces { singly: true, escorted: true, ..Pieces::default() }, squadron, format!("from {base}"));
        for &picked in draft.air.iter().filter(|picked| (picked.wing, picked.post) == (squadron.wing, squadron.post)) {
            for (at, factors) in landing::places(now, picked, flight) {
                let label = if factors < picked.factors { format!("only {factors}") } else { String::new() };
                desk.label(
                    at,
                    Mark::Destination,
                    label,
                    act(Action::PlaceAir { squadron: Squadron { factors, ..picked }, at }),
                );
            }
        }
    }
    desk.finish("Return to base");
}

pub fn why_not_land(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    desk.draft.air.iter().try_for_each(|&squadron| landing::check(desk.now, desk.nation, squadron, hex))
}
