//! France asks for terms, and accepts or refuses them (19.2-19.4).

use engine::{Modifiers, Refusal};
use geography::Hex;
use itertools::Itertools;

use super::{capitulation, honour, morale};
use crate::{
    Action, Arm, Event,
    Nation::{self, Britain, France, Germany, Italy, Ussr},
    Outcome, Ship, Site, Situation,
    politics::{
        Action::Offer, Fact, Question, Roll, Routine, Terms, Test, conquest::liberation, dice_rolled, forget, note,
        surrender, territory::ceded,
    },
    sailing,
};

/// 19.4: after so many, France asks no more.
const LAST_REFUSAL: u8 = 2;

pub fn refusals(now: &Situation) -> u8 {
    now.recall(|fact| if let Fact::FranceRefused { times } = fact { Some(times) } else { None }).map_or(0, |it| it.0)
}

pub fn fights_to_the_last(now: &Situation) -> bool {
    refusals(now) >= LAST_REFUSAL
}

/// 19.2: the enemy nearest to Paris names the terms.
pub fn request_terms(now: &Situation) -> Outcome {
    let paris = now.map.capital(France).unwrap_or(Hex::NOWHERE);
    let foes = now.fielded().filter(|(_, unit, _)| now.wars(France).contains(unit.nation));
    let nearest = foes.min_set_by_key(|&(.., hex)| hex.distance(paris)).into_iter().map(|(_, unit, _)| unit.nation);
    let among = nearest.map(|foe| now.leader(foe).unwrap_or(foe)).sorted().dedup().collect_vec();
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
        let counts = matches!(unit.arm(), Arm::Infantry | Arm::Mountain | Arm::Armour | Arm::Para);
        counts && now.wars(France).contains(unit.nation) && now.map.is_heartland(Britain, hex)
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
    let accepts = i32::from(face) + modifier <= 1;
    let refusal = [forget(Fact::FranceRefused { times }), note(Fact::FranceRefused { times: times + 1 })];
    Outcome::of(dice_rolled(Test::Acceptance(terms), France, &[face], modifier, accepts)).with(if accepts {
        accept(now, victor, terms)
    } else {
        Outcome::all(refusal)
    })
}

/// 19.4: after two refusals, France falls only with its last ground unit, city and colony.
pub fn last_stand(now: &Situation) -> Outcome {
    let counts = |site: &&Site| {
        let is_colonial = site.capital && now.map.country(site.id).is_some_and(|land| now.is_colony_of(France, land));
        is_colonial || site.city.is_some() && now.map.is_home(France, site.id)
    };
    let is_over = now.stands(France)
        && fights_to_the_last(now)
        && now.fielded().all(|(_, unit, _)| unit.nation != France)
        && !now.map.centres().filter(counts).any(|site| now.is_held_by(now.friends(France), site.id));
    let victor = is_over.then(|| morale::conqueror(now, France)).flatten();
    victor.map(|victor| accept(now, victor, Terms::CompleteSurrender)).unwrap_or_default()
}

/// Under either terms, Britain may first strike at the fleet.
fn accept(now: &Situation, victor: Nation, terms: Terms) -> Outcome {
    let may_strike = now.stands(Britain) && !now.wars(Britain).is_empty();
    Outcome::default()
        .then_all(may_strike.then(|| sailing::Routine::StrikeFrenchFleet.into()))
        .then(Routine::FrenchFleet { victor, terms }.into())
}

pub fn after_the_strike(now: &Situation, victor: Nation, terms: Terms) -> Outcome {
    let (roll, dice) = match terms {
        Terms::CompleteSurrender => (Roll::FrenchPorts { victor }, capitulation::naval_ports(now).len()),
        Terms::PeaceWithHonor => (Roll::Disarmament { victor }, honour::at_risk(now).count()),
    };
    match u32::try_from(dice) {
        Ok(dice @ 1..) => Outcome::step(roll.dice(dice)),
        _ => roll.read(now, &[]),
    }
}

/// What is the same under both terms. The victor takes the hexes that are `occupied`, and the heir takes France's
/// colonies and conquests.
pub(super) fn fall(now: &Situation, victor: Nation, heir: Nation, occupied: impl Fn(Hex) -> bool) -> Outcome {
    let estates = now.prizes().filter(|it| !it.free && now.holder(it) == Some(France)).collect_vec();
    let is_estate = |hex| estates.iter().any(|estate| now.lies_within(hex, estate));
    let inherited = now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(France) && is_estate(hex));
    let airbases = now.airbases.iter().filter(|&(_, &owner)| owner == France);
    let liberated = estates.iter().filter_map(|it| liberation::minor_of(it)).map(Fact::Liberated);
    Outcome::of(Event::Surrendered { nation: France, to: victor })
        .and(Event::Conquered { territory: France.name().into(), by: victor })
        .and_all(surrender::plunder(now, France, victor))
        .with(surrender::occupy(now, France, victor, |hex| occupied(hex) && !is_estate(hex)))
        .and_all(airbases.map(|(&hex, _)| Event::AirbaseRemoved(hex)))
        .and_all(estates.iter().map(|estate| ceded(&estate.name, heir)))
        .and_all(liberated.filter(|&fact| now.since(fact).is_some()).map(forget))
        .and(Event::ControlTaken { nation: heir, hexes: inherited.collect() })
}
