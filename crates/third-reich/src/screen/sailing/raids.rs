//! The step of strafing, naval strikes and strategic bombing.

use engine::{
    Refusal,
    screen::{Mark, Next, Role},
};
use geography::Hex;
use itertools::Itertools;

use super::voyage;
use crate::{
    Action, Flotilla, Mission, Post, Situation, Sortie, Theatre,
    air::{
        bombing,
        missions::Dispatcher,
        raid::{self, Salvo},
        strike,
    },
    combat::odds,
    sailing::{
        Action::{Bomb, Scramble, Strike},
        carriers,
        voyage::Admiral,
    },
    screen::{
        counters,
        desk::{Desk, Draft, NO_MORE, Pieces, act},
        prompts::flying,
        words::{self, count},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raid {
    Air(Mission),
    Carriers,
}

/// The kinds of raid that could be flown now, and the one that is being planned.
fn kinds(desk: &Desk) -> (Vec<Raid>, Option<Raid>) {
    let missions = [Mission::Strafe, Mission::Strike, Mission::Bomb, Mission::Supply].into_iter();
    let open = missions.filter(|&mission| Dispatcher::new(desk.now, desk.nation, mission).has_choice()).map(Raid::Air);
    let open = open.chain(Admiral::new(desk.now, None).has_choice().then_some(Raid::Carriers)).collect_vec();
    let latest =
        desk.now.flights.last().map(|it| if it.fleet.is_some() { Raid::Carriers } else { Raid::Air(it.mission) });
    // Carriers decide the war in the Pacific, and their strike is easily overlooked behind another kind of raid.
    let strike = desk.now.map.has(Theatre::Pacific) && desk.now.active().theatre != Some(Theatre::Europe);
    let likely = latest.into_iter().chain(strike.then_some(Raid::Carriers)).find(|raid| open.contains(raid));
    let chosen = desk.draft.sailing.raid.or(likely).or(open.first().copied());
    (open, chosen)
}

fn words_for(raid: Raid) -> (&'static str, &'static str, &'static str) {
    match raid {
        Raid::Air(Mission::Strike) => (
            "Strike ships",
            "11.6",
            "Tap a base, then an enemy port. Each port shows the hits to expect, and you pick the ships that they sink.",
        ),
        Raid::Air(Mission::Bomb) => (
            "Bomb cities",
            "11.7",
            "Tap a base, then an objective or shipyard. Each shows the BRPs that it can expect to lose if nobody intercepts.",
        ),
        Raid::Air(Mission::Supply) => (
            "Drop supplies",
            "12.7",
            "Tap a base with bombers, then friendly units. Hits equal to a unit's strength supply it for this turn.",
        ),
        Raid::Air(_) => {
            ("Strafe airfields", "11.51", "Tap a base with TAC (tactical aircraft), then enemy aircraft on the ground.")
        }
        Raid::Carriers => {
            ("Carrier strike", "13.2", "Tap a port with carriers, pick their escort, then tap an enemy port.")
        }
    }
}

pub fn plan(desk: &mut Desk) {
    let (now, (open, chosen)) = (desk.now, kinds(desk));
    let (title, rule, text) = chosen.map_or(("Air raids", "11.5", "No more raids are possible."), words_for);
    let title = if now.sailing.french_fleet { "Strike the French fleet" } else { title };
    desk.offer.ask(title, rule, format!("{text} Aircraft that raid cannot support an attack this turn."));
    for &raid in open.iter().filter(|_| open.len() > 1) {
        let next =
            Next::Draft(Draft { sailing: super::Draft { raid: Some(raid), ..Default::default() }, ..Draft::default() });
        desk.offer.option(words_for(raid).0, Role::Toggle(chosen == Some(raid)), next);
    }
    match chosen {
        Some(Raid::Air(mission)) => by_air(desk, mission),
        Some(Raid::Carriers) => voyage::compose(desk),
        None => {}
    }
    desk.finish("End raids");
}

fn by_air(desk: &mut Desk, mission: Mission) {
    let (now, dispatcher) = (desk.now, Dispatcher::new(desk.now, desk.nation, mission));
    let pieces = Pieces { air: flying::with_targets(&dispatcher), ..Pieces::default() };
    desk.show_picked(&pieces, |_| String::new());
    let sorties = if desk.draft.hex.is_some() { dispatcher.sorties(&desk.draft.group()) } else { Vec::new() };
    for sortie in sorties {
        let hex = sortie.target();
        match mission {
            Mission::Strike => {
                let own = sortie.squadrons().map(|it| strike::salvo(now, it, raid::is_far(sortie.base(), hex)));
                let hits = expected(strike::salvos(now, hex).into_iter().chain(own));
                desk.label(hex, Mark::Target, hits, act(Strike(sortie).into()));
            }
            Mission::Bomb => {
                if bombing::risks_fallout(now, desk.nation, hex) {
                    desk.offer.figure(now.map.name(hex), "conquered: 1 in 6 to lose influence everywhere");
                }
                desk.label(hex, Mark::Target, damage(now, &sortie), act(Bomb(sortie).into()));
            }
            _ => desk.mark(hex, Mark::Target, act(Action::Fly(sortie))),
        }
    }
    for (hex, squadrons) in &pieces.air.iter().copied().chunk_by(|squadron| squadron.post.base()) {
        let sailing = super::Draft { raid: Some(Raid::Air(mission)), ..Default::default() };
        let next = Next::Draft(Draft { hex, air: squadrons.collect(), sailing, ..Draft::default() });
        desk.mark(hex.unwrap_or(Hex::NOWHERE), Mark::Source, next);
    }
}

/// The mean of the hits of these dice.
pub fn expected(salvos: impl Iterator<Item = Salvo>) -> String {
    let sixths = raid::pooled(salvos).into_iter().map(|salvo| salvo.dice() * u32::from(7 - salvo.hits_on));
    format!("{:.1}", f64::from(sixths.sum::<u32>()) / 6.0)
}

/// The mean loss of a hex to these bombers and those already on their way, within its limit.
fn damage(now: &Situation, sortie: &Sortie) -> String {
    let hex = sortie.target();
    let own = sortie.squadrons().map(|it| bombing::salvo(now, it, raid::is_far(sortie.base(), hex), false));
    let dice = raid::pooled(bombing::bombers(now, hex).chain(own)).into_iter().map(|it| (it.hits_on, it.dice()));
    let chances = (0..).zip(odds::hits(&dice.collect_vec()));
    let left = u32::from(bombing::left(now, hex));
    format!("{:.1}", chances.map(|(hits, chance)| f64::from(left.min(hits)) * chance).sum::<f64>())
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    match kinds(desk).1 {
        Some(Raid::Air(mission)) => flying::why_not(desk, mission, hex),
        Some(Raid::Carriers) => voyage::why_not(desk, None, hex),
        None => Ok(()),
    }
}

/// 11.82: carriers to pick for an interception, and where those that are picked can make it.
pub fn show_scrambles(desk: &mut Desk) {
    let (now, picked) = (desk.now, desk.draft.sailing.ships.first().copied());
    let chances = carriers::scrambles(now, desk.nation);
    let going = |all: Flotilla| picked.filter(|it| Flotilla { factors: all.factors, ..*it } == all);
    let pick = |ships: Option<Flotilla>| {
        let sailing = super::Draft { ships: ships.into_iter().collect(), ..Default::default() };
        Next::Draft(Draft { sailing, ..Draft::default() })
    };
    for all in
        chances.iter().map(|&(_, carriers, _)| carriers).sorted_by_key(|it| (it.berth, it.nation, it.prize)).dedup()
    {
        let port = all.berth.port().map(|port| port.to_string()).unwrap_or_default();
        desk.offer.piece(
            counters::flotilla(all),
            port,
            going(all).is_some(),
            pick(going(all).is_none().then_some(all)),
        );
        if let Some(Flotilla { factors, .. }) = going(all).filter(|_| all.factors > 1) {
            let steps = [factors - 1, factors.saturating_add(1)].map(|factors| pick(Some(Flotilla { factors, ..all })));
            desk.factors("CV".into(), (factors, all.factors), steps, NO_MORE);
        }
    }
    for &(flight, all, at) in &chances {
        let Some(carriers) = going(all) else { continue };
        let action = || act(Scramble { flight, carriers, at }.into());
        desk.mark(at, Mark::Target, action());
        // Where several flights cross one hex, a button for each says which is meant.
        if chances.iter().filter(|&&(_, other, hex)| (other, hex) == (all, at)).count() > 1 {
            let prey = now.air.at(Post::Flight(flight)).map(words::squadron);
            let decks = carriers::aloft(now, &[flight]).map(|it| count(it.factors, "carrier factor")).collect_vec();
            let label = format!("Intercept {} over {at}", prey.chain(decks).join(", "));
            desk.offer.option(label, Role::Plain, action());
        }
    }
}
