//! Sending a fleet to sea: its goal, its route, and what it risks.

use engine::{
    Refusal, ensure,
    screen::{Mark, Next, Role, Section, Sheet},
};
use geography::Hex;
use itertools::Itertools;

use super::{chart, log, muster::Muster, raids};
use crate::{
    Attack, Berth, Cause, Chit, Position, Ship, Situation, Stage, UnitId,
    air::{raid::Salvo, strike},
    combat::{declaration::holders, engagement::Engagement},
    sailing::{
        Action::{Disembark, Sail},
        Errand, FleetId, Voyage, Wave, assault,
        beachhead::Foothold,
        course::Helm,
        harbour,
        landing::{self, Party},
        passage, tonnage,
        voyage::Admiral,
    },
    screen::{
        counters,
        desk::{Desk, Draft, act, departure},
        prompts::{attack, pacific::divisions},
        words::{self, count},
    },
};

/// More ways than this to one hex are not worth a button.
const ROUTES_SHOWN: usize = 3;

const ZONES_NAMED: usize = 3;
const GOALS_SHOWN: usize = 3;
const OWN_SHORES: &str = "Friendly coasts too";

pub fn send(desk: &mut Desk) {
    let now = desk.now;
    let (title, rule, text, end) = match now.active().stage {
        _ if now.sailing.french_fleet => (
            "Engage the French fleet",
            "19.21",
            "SURF may fight one round with the French ships in a port, which have their shore batteries. Tap your port, then theirs.",
            "End the attack",
        ),
        Stage::Landings => (
            "Landings",
            "10.2",
            "Tap a port with landing craft (LC), pick the troops and their escort, then tap a coast. The troops go in when this step ends.",
            if now.fleets().any(|(_, fleet)| fleet.is_landing()) { "Go in" } else { "Make no landing" },
        ),
        _ => (
            "Naval movement",
            "6.7",
            "Tap a port, pick ships and any passengers, then tap another port. Carriers may instead stand off an enemy coast, to support an attack on it.",
            "End naval movement",
        ),
    };
    desk.offer.ask(title, rule, text);
    compose(desk);
    if desk.draft.sailing.goal.is_none() {
        let port = desk.draft.sailing.port;
        divisions::show_breakdowns(desk, &port.map(|it| Admiral::new(now, None).troops_in(it)).unwrap_or_default());
        divisions::show_trains(desk, port);
        desk.finish(end);
    }
}

/// The controls for a new fleet.
pub fn compose(desk: &mut Desk) {
    let (now, admiral) = (desk.now, Admiral::new(desk.now, None));
    let raid = desk.draft.sailing.raid;
    let start = |sailing| Next::Draft(Draft { sailing: super::Draft { raid, ..sailing }, ..Draft::default() });
    if let Some(muster) = Muster::of(desk, admiral) {
        let mark = departure(muster.port, muster.draft.goal.unwrap_or(muster.port));
        desk.mark(muster.port, mark, start(super::Draft::default()));
        steer(desk, &muster);
        desk.offer.option("Cancel", Role::Cancel, start(super::Draft::default()));
    }
    for port in admiral.ports() {
        desk.mark(port, Mark::Source, start(Muster::suggested(now, admiral, port).draft));
    }
    for (_, fleet) in now.fleets() {
        desk.mark(fleet.to, Mark::Engaged, None);
    }
}

pub fn onward(desk: &mut Desk, id: FleetId) {
    let (now, fleet) = (desk.now, desk.now.fleet(id));
    let text = match fleet.errand {
        Errand::Call => "Put passengers ashore, leave ships or take others along, then tap where the fleet goes next.",
        _ => "The fleet must end the impulse in a friendly port. Tap one, or let it take the safest way home.",
    };
    desk.offer.ask(format!("Fleet at {}", now.map.name(fleet.to)), "6.72", text);
    for (hold, load) in now.loads(id) {
        let may_land = harbour::disembark(now, id, hold).map(drop);
        for counter in chart::aboard(now, &load) {
            let caption = if may_land.is_ok() { "Put ashore" } else { "Aboard" };
            desk.offer.piece(counter, caption.into(), false, may_land.clone().map(|()| act(Disembark(hold).into())));
        }
    }
    desk.mark(fleet.to, Mark::Selected, None);
    if let Some(muster) = Muster::of(desk, Admiral::new(now, Some(id))) {
        steer(desk, &muster);
    }
    desk.finish(&match harbour::haven(now, id) {
        Some(port) if port == fleet.to => "All stay here".to_owned(),
        Some(port) => format!("All to {}", now.map.name(port)),
        None => "Save what can be saved".to_owned(),
    });
}

fn steer(desk: &mut Desk, muster: &Muster) {
    muster.show(desk);
    let helm = match muster.helm() {
        Ok(helm) => helm,
        Err(refusal) => return desk.offer.prompt.warning = Some(refusal),
    };
    if let Some(goal) = muster.draft.goal {
        desk.mark(goal, Mark::Engaged, muster.edit(desk, |draft| draft.goal = None));
        match muster.voyages_to(&helm, goal) {
            Ok(voyages) => confirm(desk, muster, &helm, goal, &voyages),
            Err(refusal) => desk.offer.prompt.warning = Some(refusal),
        }
    } else {
        desk.offer.figure("Range", count(helm.range, "sea zone"));
        if muster.may_land() {
            let next = muster.edit(desk, |draft| draft.own_shores ^= true);
            desk.offer.option(OWN_SHORES, Role::Toggle(muster.draft.own_shores), next);
        }
    }
    let mut far = Vec::new();
    for hex in muster.candidates(&helm) {
        let Some(voyage) = muster.voyages_to(&helm, hex).ok().and_then(|all| all.into_iter().next()) else { continue };
        let is_peaceful = matches!(voyage.errand, Errand::Port | Errand::Call | Errand::Landing { .. });
        let mark = if is_peaceful && holders(desk.now, hex).is_empty() { Mark::Destination } else { Mark::Target };
        let is_beach = matches!(voyage.errand, Errand::Landing { .. }) && desk.now.map.site(hex).beach;
        let next = muster.edit(desk, |draft| (draft.goal, draft.route) = (Some(hex), 0));
        desk.label(hex, mark, if is_beach { "beach" } else { "" }, next);
        far.extend((hex.is_annexed() && muster.draft.goal.is_none()).then_some((hex, voyage.errand)));
    }
    show_far_goals(desk, muster, far);
}

/// Pacific targets lie far off the screen, so the likeliest also have buttons: the largest fleets to strike, and the
/// nearest ports to take.
fn show_far_goals(desk: &mut Desk, muster: &Muster, goals: Vec<(Hex, Errand)>) {
    let now = desk.now;
    let is_hostile_port = |hex| now.map.site(hex).port.is_some() && now.is_held_by(now.enemies(desk.nation), hex);
    let ranked = goals.into_iter().filter_map(|(hex, errand)| match errand {
        Errand::Strike(_) => Some((u32::MAX - tonnage(now.navy.in_port(hex)), hex, "Strike")),
        Errand::Landing { .. } if is_hostile_port(hex) => Some((hex.distance(muster.port), hex, "Land at")),
        _ => None,
    });
    for (_, hex, verb) in ranked.sorted().take(GOALS_SHOWN) {
        let next = muster.edit(desk, |draft| (draft.goal, draft.route) = (Some(hex), 0));
        desk.offer.option(format!("{verb} {}…", words::place(now, hex)), Role::Plain, next);
    }
}

fn confirm(desk: &mut Desk, muster: &Muster, helm: &Helm, goal: Hex, voyages: &[Voyage]) {
    let (now, draft) = (desk.now, &muster.draft);
    let Some(voyage) = voyages.get(draft.route).or(voyages.first()) else { return };
    for (index, other) in voyages.iter().enumerate().take(ROUTES_SHOWN).filter(|_| voyages.len() > 1) {
        let way = route_name(other, voyages);
        desk.offer.option(way, Role::Toggle(other == voyage), muster.edit(desk, |draft| draft.route = index));
    }
    let mut switch = |label, on: bool, other, set: fn(&mut super::Draft, bool)| {
        let open = muster.voyages(helm, goal, other);
        if open.is_ok() && muster.admiral.allows(other) || on {
            desk.offer.option(label, Role::Toggle(on), open.map(|_| muster.edit(desk, |draft| set(draft, !on))));
        }
    };
    let verb = match voyage.errand {
        errand @ (Errand::Port | Errand::Call) => {
            let calls = errand == Errand::Call;
            switch("Call there and sail on", calls, if calls { Errand::Port } else { Errand::Call }, |it, on| {
                it.calls = on
            });
            "Sail to"
        }
        Errand::Landing { joined } => {
            if now.active().chit == Chit::GeneralOffensive && !landing::opposition(now, goal).is_empty() {
                switch("Wait for airdrops and land attacks", joined, Errand::Landing { joined: !joined }, |it, on| {
                    it.waits = on
                });
            }
            forecast(desk, muster.admiral, helm, voyage);
            if muster.needs_paratroops(goal) {
                let reason = "With no INF aboard, the troops turn back unless a PARA drops on the hex";
                desk.offer.prompt.warning = Some(Refusal::new("10.25", reason));
            }
            if now.map.is_australian_box(goal) && !holders(now, goal).is_empty() {
                let reason = "Troops land in this box without a fight, and may attack its defenders in a later impulse";
                desk.offer.prompt.warning = Some(Refusal::new("13.81", reason));
            }
            "Sail to land at"
        }
        Errand::Strike(port) => {
            let factors = tonnage(helm.ships.iter().copied().filter(|flotilla| flotilla.ship == Ship::Cv));
            let own = Salvo { hits_on: 5, per_die: 1, nation: desk.nation, factors };
            desk.offer.figure("Hits to expect", raids::expected(strike::salvos(now, port).into_iter().chain([own])));
            "Strike"
        }
        Errand::Support(_) => "Support an attack on",
        Errand::Bombard | Errand::Guard => "Engage at",
    };
    desk.offer.prompt.arrows.extend(chart::arrow(now, voyage.from, &voyage.route, voyage.to));
    desk.offer.prompt.card = Some(card(now, helm, voyage));
    desk.offer.option(format!("{verb} {}", now.map.name(goal)), Role::Confirm, act(Sail(voyage.clone()).into()));
}

/// A long route is named for the zone that best sets it apart from the others. The card lists them all.
fn route_name(voyage: &Voyage, all: &[Voyage]) -> String {
    let others = all.iter().take(ROUTES_SHOWN).filter(|other| other.route != voyage.route);
    let rarest = voyage.route.iter().min_by_key(|zone| others.clone().filter(|it| it.route.contains(zone)).count());
    match rarest {
        None => "From port".into(),
        Some(zone) if voyage.route.len() > ZONES_NAMED => format!("By {zone}: {}", count(voyage.route.len(), "zone")),
        Some(_) => voyage.route.iter().join(", "),
    }
}

fn card(now: &Situation, helm: &Helm, voyage: &Voyage) -> Sheet {
    let entered = voyage.route.iter().skip(helm.at_sea.is_some().into());
    let zones = entered.map(|&zone| {
        let pickets = passage::pickets(now, helm.flags, zone).into_iter().filter(|_| !helm.has(Ship::Sub));
        let pickets = pickets.map(|force| log::force(now, force)).join(", ");
        [zone.to_string(), if pickets.is_empty() { "Nobody".into() } else { pickets }]
    });
    let loads = voyage.loads.iter().flat_map(|load| {
        let ships =
            format!("{} {}", tonnage(load.ships.iter().copied()), load.ships.iter().map(|it| it.ship).dedup().join(""));
        chart::aboard(now, load).into_iter().map(move |counter| (counter, ships.clone()))
    });
    let text = format!("It takes {} of a range of {}.", count(helm.cost(&voyage.route), "zone"), helm.range);
    let mut sections = vec![Section::new("Route").text(text).columns(["Sea zone", "Who may attack"]).rows(zones)];
    if !voyage.loads.is_empty() {
        sections.push(Section::new("Passengers").text("Ships that carry them do not fire (10.13).").counters(loads));
    }
    let moored = now.navy.at(Berth::Ready(voyage.to)).filter(|it| now.enemies(it.nation).meets(helm.flags));
    let moored = moored.map(|it| (counters::flotilla(it), String::new())).collect_vec();
    if let Errand::Strike(port) = voyage.errand {
        let prey = now.navy.in_port(port).map(|it| (counters::flotilla(it), String::new()));
        sections.insert(0, Section::new("In the port").counters(prey));
        return Sheet { title: format!("Strike on {}", now.map.name(port)), sections };
    }
    if !moored.is_empty() && !now.map.is_australian_box(voyage.to) {
        sections.push(Section::new("In the port").text("These may fight first, adding 1 (10.23).").counters(moored));
    }
    Sheet { title: format!("To {}", now.map.name(voyage.to)), sections }
}

/// The odds of a landing if nothing is lost on the way, before any aircraft from land join in.
fn forecast(desk: &mut Desk, admiral: Admiral, helm: &Helm, voyage: &Voyage) {
    let (now, hex) = (desk.now, voyage.to);
    let party = Party::first(now, hex);
    let friendly = now.is_held_by(now.friends(desk.nation), hex);
    if !friendly {
        let lost_on = Foothold { hex, wave: party.wave, friendly }.lost_on(now);
        desk.offer.figure("Chance to lose each LC", format!("{lost_on} in 6"));
    }
    if party.wave == Wave::Assault {
        let mut position = Position::clone(now);
        admiral.depart(helm, voyage, Cause::Sailing).events.iter().for_each(|event| position.apply(event));
        show_assault(desk, &now.supposing(&position), party, None);
        if helm.after(&voyage.route, hex, false).havens(&[]).next().is_none() {
            desk.offer.prompt.warning =
                Some(Refusal::new("10.27", "If it is repelled, the LC will lack the range to reach a port"));
        }
    }
}

/// The odds of an assault by these units, or by those that would be suggested.
pub fn show_assault(desk: &mut Desk, now: &Situation, party: Party, units: Option<&[UnitId]>) {
    let mut position = Position::clone(now);
    let landed = party.land(now, &units.map_or_else(|| party.suggestion(now), <[_]>::to_vec));
    landed.events.iter().for_each(|event| position.apply(event));
    let ashore = now.supposing(&position);
    let attack = Attack { units: assault::intruders(&ashore, party.hex).collect(), targets: vec![party.hex] };
    attack::show_odds(desk, &Engagement::of(&ashore, &attack));
}

pub fn why_not(desk: &Desk, fleet: Option<FleetId>, hex: Hex) -> Result<(), Refusal> {
    let now = desk.now;
    match Muster::of(desk, Admiral::new(now, fleet)) {
        Some(muster) => {
            let helm = muster.helm()?;
            muster.voyages_to(&helm, hex)?;
            let is_hidden = muster.is_own_shore(&helm, hex) && !muster.draft.own_shores;
            ensure!(!is_hidden, "10.2", "That coast is friendly. To sail there, switch on \"{OWN_SHORES}\"");
            Ok(())
        }
        None if now.navy.in_port(hex).any(|it| now.share_a_seat(it.nation, desk.nation)) => {
            Err(Refusal::new(now.active().chit.rule(), "Those ships are spent, or have no mission in this step"))
        }
        None => Ok(()),
    }
}
