//! France asks for terms, and accepts or refuses them (19.2-19.4).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    free_french,
    morale::{self, Modifiers},
    resettlement,
};
use crate::{
    Action, Arm, Berth, Cause, Event, Flotilla,
    Nation::{
        self, Belgium, Britain, France, FreeFrance, Germany, Italy, Luxembourg, Netherlands, Spain, Switzerland, Ussr,
    },
    Outcome, Place, Post, Ship, Situation, out_of_place,
    politics::{
        self,
        Action::{Offer, Take},
        Fact, Question, Roll, Routine, Terms, Test,
        conquest::liberation,
        forget, note, surrender,
    },
    sailing,
};

/// 19.21: France, Belgium, and the countries that border them.
const DISARMED: [Nation; 8] = [France, Belgium, Germany, Italy, Spain, Switzerland, Luxembourg, Netherlands];
/// 19.21
const FREE_REDEPLOYMENTS: u8 = 3;

pub fn refusals(now: &Situation) -> u8 {
    now.recall(|fact| if let Fact::FranceRefused { times } = fact { Some(times) } else { None }).map_or(0, |it| it.0)
}

/// 19.2: the enemy nearest to Paris names the terms.
pub fn request_terms(now: &Situation) -> Outcome {
    let paris = now.map.capital(France).unwrap_or(Hex::NOWHERE);
    let foes = now.fielded().filter(|(_, unit, _)| now.wars(France).contains(unit.nation));
    let nearest = foes.min_set_by_key(|&(.., hex)| hex.distance(paris));
    let among = nearest
        .into_iter()
        .map(|(_, unit, _)| now.leader(unit.nation).unwrap_or(unit.nation))
        .sorted()
        .dedup()
        .collect_vec();
    match among.len() {
        0 => Outcome::default().then_all(morale::conqueror(now, France).map(|victor| Question::Terms.put_to(victor))),
        1 => Outcome::step(Question::Terms.put_to(among[0])),
        tied => Outcome::step(Roll::Victor(among).among(tied)),
    }
}

pub fn decide_terms(victor: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Politics(Offer(terms)) => Ok(Outcome::step(Roll::Acceptance { victor, terms }.dice(1))),
        _ => Err(Refusal::new("19.2", "France has asked for terms, and one set or the other must be offered")),
    }
}

/// 19.3: France accepts if one die and these come to 1 or less.
pub fn modifiers(now: &Situation, terms: Terms) -> Modifiers {
    let invaders = now.fielded().filter(|&(_, unit, hex)| {
        let counts = matches!(unit.arm(), Arm::Infantry | Arm::Armour | Arm::Para);
        counts && now.wars(France).contains(unit.nation) && morale::is_heartland(now, Britain, hex)
    });
    Modifiers::default()
        .when(invaders.map(|(_, unit, _)| unit.strength()).sum::<u32>() >= 10, -1, "10 enemy points are in Britain")
        .when(now.fell(Britain).is_some(), -3, "Britain has surrendered")
        .when(now.wars(Ussr).contains(Germany), 2, "The USSR is fighting Germany")
        .when(now.wars(Italy).contains(France), -1, "Italy is at war with France")
        .when(now.navy.afloat(France, Ship::Surf) <= 9, -1, "It has 9 SURF or fewer")
        .when(terms == Terms::PeaceWithHonor, -3, "The terms are honourable")
}

pub fn acceptance_rolled(now: &Situation, victor: Nation, terms: Terms, face: u8) -> Outcome {
    let (modifier, times) = (modifiers(now, terms).total(), refusals(now));
    let passed = i32::from(face) + modifier <= 1;
    let rolled =
        politics::Event::Rolled { test: Test::Acceptance(terms), nation: France, faces: vec![face], modifier, passed };
    let outcome = Outcome::of(rolled.into());
    match passed {
        true => outcome.with(accept(now, victor, terms)),
        false => {
            outcome.and_all([forget(Fact::FranceRefused { times }), note(Fact::FranceRefused { times: times + 1 })])
        }
    }
}

/// 19.4: after two refusals, France falls only with its last unit, city and colony.
pub fn last_stand(now: &Situation) -> Outcome {
    let is_french = |hex| now.map.country(hex).is_some_and(|land| land.owner == Some(France));
    let mut holdouts =
        now.map.sites().iter().filter(|site| {
            is_french(site.id) && (site.capital || site.city.is_some() && now.map.is_home(France, site.id))
        });
    let is_over = now.stands(France)
        && refusals(now) >= 2
        && now.fielded().all(|(_, unit, _)| unit.nation != France)
        && holdouts.all(|site| now.is_held_by(now.wars(France), site.id));
    morale::conqueror(now, France)
        .filter(|_| is_over)
        .map(|it| accept(now, it, Terms::CompleteSurrender))
        .unwrap_or_default()
}

/// Under either terms, Britain may first strike at the fleet.
fn accept(now: &Situation, victor: Nation, terms: Terms) -> Outcome {
    let may_strike = now.stands(Britain) && !now.wars(Britain).is_empty();
    Outcome::default()
        .then_all(may_strike.then(|| sailing::Routine::StrikeFrenchFleet.into()))
        .then(Routine::FrenchFleet { victor, terms }.into())
}

fn home_ports(now: &Situation) -> Vec<Hex> {
    let ports = now.navy.iter().filter(|it| it.nation == France).filter_map(|it| it.berth.port());
    ports.filter(|&port| now.map.is_home(France, port)).sorted().dedup().collect()
}

pub fn after_the_strike(now: &Situation, victor: Nation, terms: Terms) -> Outcome {
    let (roll, dice) = match terms {
        Terms::CompleteSurrender => (Roll::FrenchPorts { victor }, home_ports(now).len()),
        Terms::PeaceWithHonor => (Roll::Disarmament { victor }, resettlement::at_risk(now).count()),
    };
    match u32::try_from(dice) {
        Ok(dice @ 1..) => Outcome::step(roll.dice(dice)),
        _ => roll.read(now, &[]),
    }
}

/// What is the same under both terms. The heir takes France's colonies and conquests.
pub(super) fn capitulate(now: &Situation, victor: Nation, heir: Nation, passes: impl Fn(Hex) -> bool) -> Outcome {
    let estates = now.prizes().filter(|it| !it.free && now.holder(it) == Some(France)).collect_vec();
    let is_estate = |hex| estates.iter().any(|estate| now.lies_within(hex, estate));
    let inherited = now.map.grid.hexes().filter(|&hex| is_estate(hex) && now.controller(hex) == Some(France));
    let titles = estates.iter().map(|it| politics::Event::Ceded { territory: it.name.clone(), to: heir }.into());
    let airbases =
        now.airbases.iter().filter(|&(_, &owner)| owner == France).map(|(&hex, _)| Event::AirbaseRemoved(hex));
    let liberated = estates.iter().filter_map(|it| liberation::minor_of(it)).map(Fact::Liberated);
    Outcome::of(Event::Surrendered { nation: France, to: victor })
        .and(Event::Conquered { territory: France.name().into(), by: victor })
        .and_all(surrender::plunder(now, France, victor))
        .with(surrender::occupy(now, France, victor, |hex| passes(hex) && !is_estate(hex)))
        .and_all(airbases)
        .and_all(titles)
        .and_all(liberated.filter(|&fact| now.since(fact).is_some()).map(forget))
        .and(Event::ControlTaken { nation: heir, hexes: inherited.collect() })
}

/// 19.21
pub fn ports_rolled(now: &Situation, victor: Nation, faces: &[u8]) -> Outcome {
    let ports = home_ports(now).into_iter().zip(faces.iter().copied()).collect_vec();
    let roll_in =
        |flotilla: Flotilla| ports.iter().find(|&&(port, _)| flotilla.berth.port() == Some(port)).map(|it| it.1);
    let cause = Cause::Surrender;
    let ships =
        now.navy.iter().filter(|it| it.nation == France && it.berth != Berth::Lost).map(|flotilla| {
            match roll_in(flotilla) {
                Some(1..=4) => Event::ShipsTransferred { flotilla, to: victor, prize: true },
                Some(5) => Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Scuttling },
                _ if flotilla.berth.is_afloat() => Event::ShipsTransferred { flotilla, to: FreeFrance, prize: true },
                _ => Event::ShipsMoved { flotilla, to: Berth::Lost, cause },
            }
        });
    let is_disarmed = |hex: Hex| DISARMED.iter().any(|&land| now.map.is_home(land, hex));
    let army = || now.all_units().filter(|(_, unit)| unit.nation == France && unit.place != Place::Lost);
    let ground = army().map(|(unit, piece)| match piece.place {
        Place::Map(hex) if !is_disarmed(hex) && piece.arm() != Arm::Hq => {
            Event::UnitTransferred { unit, to: FreeFrance }
        }
        _ => Event::Placed { unit, place: Place::Lost, cause },
    });
    let air = now.air.iter().filter(|it| it.nation() == France && it.post != Post::Dormant).map(|squadron| {
        match squadron.post.base().is_some_and(is_disarmed) || matches!(squadron.post, Post::PoolFrom(_)) {
            true => Event::AirMoved { squadron, to: Post::Dormant, cause },
            false => Event::AirTransferred { squadron, to: FreeFrance },
        }
    });
    let reserves = army().filter(|(_, unit)| unit.place == Place::Pool).map(|(_, unit)| unit.front.strength);
    let seized = ports.iter().filter(|&&(_, face)| face <= 4).map(|&(port, _)| port).collect_vec();
    let can_share = !seized.is_empty() && sharers(now, victor).next().is_some();
    let rolled =
        politics::Event::Rolled { test: Test::Fleet, nation: France, faces: faces.to_vec(), modifier: 0, passed: true };
    Outcome::all((!faces.is_empty()).then(|| rolled.into()))
        .with(free_french::found(now))
        .and_all(ships.chain(ground).chain(air).collect_vec())
        .with(capitulate(now, victor, FreeFrance, |_| true))
        .and(free_french::recruit(now, reserves.fold(0, u8::saturating_add), 0))
        .and_all([
            Event::WentToWar(FreeFrance.into(), now.friends(victor) & now.wars(France)),
            note(Fact::Regrouping { nation: FreeFrance, ships_only: false }),
        ])
        .then_all(
            ports
                .iter()
                .filter(|it| it.1 == 6)
                .map(|&(port, _)| sailing::Routine::Escape { nation: FreeFrance, port }.into()),
        )
        .then(Routine::Settle.into())
        .then_all(can_share.then(|| Question::Spoils(seized).put_to(victor)))
        .then_all([Routine::Demobilise, Routine::Occupation { victor, left: FREE_REDEPLOYMENTS }].map(Into::into))
}

pub fn sharers(now: &Situation, victor: Nation) -> impl Iterator<Item = Nation> + use<> {
    now.power(victor).allies.without(France).majors()
}

pub fn spoils<'a>(now: &'a Situation, victor: Nation, ports: &'a [Hex]) -> impl Iterator<Item = Flotilla> + 'a {
    ports.iter().flat_map(|&port| now.navy.in_port(port)).filter(move |it| it.nation == victor && it.prize)
}

pub fn decide_spoils(now: &Situation, victor: Nation, ports: &[Hex], action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::step(Routine::Settle.into())),
        Action::Politics(Take { flotilla, by }) => {
            let is_spoil = spoils(now, victor, ports).any(|it| it == Flotilla { factors: it.factors, ..flotilla });
            ensure!(is_spoil && now.navy.holds(flotilla), "19.21", "Choose French ships that have been seized");
            ensure!(sharers(now, victor).any(|ally| ally == by), "19.21", "{by} is no major ally of {victor}");
            Ok(Outcome::of(Event::ShipsTransferred { flotilla, to: by, prize: true })
                .then(Question::Spoils(ports.to_vec()).put_to(victor)))
        }
        _ => Err(out_of_place("19.21")),
    }
}
