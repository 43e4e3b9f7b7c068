//! The rolls by which France, Italy, Britain, Germany and Japan give up (18.4, 19.1, 20.2, 21.3, 24.1).

use engine::Modifiers;
use geography::Hex;

use super::{armistice, britain, front::Front, italy};
use crate::{
    Aircraft, Arm,
    Nation::{self, Belgium, Britain, France, Germany, Italy, Japan, Netherlands, UnitedStates, Ussr},
    Nations, Outcome, Ship, Situation, Wing,
    air::factors,
    markers::Marker,
    pacific::japan,
    politics::{Fact, Roll, Test, dice_rolled, surrender},
    variants::east_west,
};

/// Whether the major would have to roll if the turn ended now.
pub fn is_due(now: &Situation, nation: Nation) -> bool {
    let front = Front::new(now, nation);
    now.fell(nation).is_none()
        && match nation {
            France => front.cities_lost() > 0 && !armistice::fights_to_the_last(now),
            Italy => front.is_in(front.enemies, |hex| now.map.is_heartland(Italy, hex)),
            Japan if japan::is_bombed(now) => true,
            Britain | Germany | Japan => front.cities().any(|hex| now.troops(hex).meets(front.enemies)),
            _ => false,
        }
}

/// A major gives up if two dice and these come to 0 or less.
pub fn modifiers(now: &Situation, nation: Nation) -> Modifiers {
    let front = Front::new(now, nation);
    match nation {
        France => french(&front),
        Italy => italian(&front),
        Britain => british(&front),
        Germany => german(&front),
        Japan => japanese(&front),
        _ => Modifiers::default(),
    }
}

/// 19.1
fn french(front: &Front) -> Modifiers {
    let (now, enemies) = (front.now, front.enemies);
    let is_gone = |minor| !now.stands(minor) || enemies.contains(minor);
    let paris = now.map.capital(France).unwrap_or(Hex::NOWHERE);
    let at_the_gates = now.fielded().any(|(_, unit, hex)| {
        enemies.contains(unit.nation)
            && matches!(unit.arm(), Arm::Infantry | Arm::Mountain | Arm::Armour)
            && hex.touches(paris)
    });
    let breached = front.sites("France").any(|site| site.fortress && now.is_held_by(enemies, site.id));
    let in_the_west = |hex| [France, Belgium, Netherlands].into_iter().any(|land| now.map.is_home(land, hex));
    let fighters = now.air.iter().filter(|it| it.wing == Wing(Britain, Aircraft::Tac));
    let fighters = factors(fighters.filter(|it| it.post.base().is_some_and(|hex| now.map.is_home(France, hex))));
    Modifiers::default()
        .when(is_gone(Belgium) && is_gone(Netherlands), -1, "The Low Countries are lost")
        .when(breached, -3, "The Maginot Line is breached")
        .when(at_the_gates || front.lost("Paris"), -5, "The enemy has reached Paris")
        .when(front.lost("Paris"), -4, "Paris has fallen")
        .when(front.lost("Sedan"), -1, "Sedan has fallen")
        .when(front.lost("Lyons"), -1, "Lyons has fallen")
        .when(front.lost("Marseille"), -1, "Marseille has fallen")
        .when(enemies.contains(Germany) && enemies.contains(Italy), -1, "France fights both Germany and Italy")
        .when(front.lost_for_good() >= 12, -1, "12 points of its army are lost for good")
        .when(now.wars(Ussr).contains(Germany), 2, "The USSR is fighting Germany")
        .when(front.strength(Britain.into(), in_the_west) >= 10, 1, "10 British points stand with it")
        .when(fighters >= 10, 2, "10 British TAC are based in France")
}

/// 20.2
fn italian(front: &Front) -> Modifiers {
    let (now, enemies) = (front.now, front.enemies);
    let on_the_mainland = |hex| now.map.is_heartland(Italy, hex);
    let is_invaded = front.is_in(enemies, |hex| on_the_mainland(hex) || now.map.site(hex).lies_in("Sicily"));
    let allies = now.power(Italy).allies;
    let side_holds = |cities: [&str; 2]| cities.iter().all(|city| front.held_by(allies | Italy, city));
    let is_enemy_land =
        |name| now.map.territory(name).and_then(|it| now.holder(it)).is_some_and(|it| enemies.contains(it));
    Modifiers::default()
        .when(front.lost("Rome"), -4, "Rome has fallen")
        .when(front.lost("Tripoli"), -1, "Tripoli has fallen")
        .when(front.lost_all("Sicily"), -2, "Sicily is lost")
        .when(front.lost_all("Sardinia"), -2, "Sardinia is lost")
        .when(is_enemy_land("Albania"), -1, "Albania is lost")
        .when(is_enemy_land("Greece"), -1, "Greece is in enemy hands")
        .when(is_invaded, -2, "The enemy is in Sicily or on the mainland")
        .when(front.strength(enemies, on_the_mainland) >= 12, -2, "12 enemy points are on the mainland")
        .when(front.lost_for_good() >= 5, -2, "5 points of its army are lost for good")
        .when(now.navy.afloat(Italy, Ship::Surf) < 9, -3, "Fewer than 9 SURF are left")
        .when(front.strength(allies, on_the_mainland) >= 15, 2, "15 allied points are on the mainland")
        .when(side_holds(["Leningrad", "Moscow"]), 2, "Its side holds Leningrad and Moscow")
        .when(now.fell(Britain).is_some(), 2, "Britain has surrendered")
        .when(side_holds(["Alexandria", "Suez"]), 1, "Its side holds Alexandria and Suez")
        .when(now.fell(France).is_some(), 1, "France has surrendered")
}

/// 18.4
fn british(front: &Front) -> Modifiers {
    let (now, london) = (front.now, front.lost("London"));
    let mut india = front.sites("India").filter(|site| site.objective).peekable();
    Modifiers::default()
        .when(london, -6, "London has fallen")
        .when(true, i32::from(london) - front.cities_lost(), "Other cities have fallen")
        .when(now.us_entered() && !front.enemies.contains(UnitedStates), 3, "The United States is in the war")
        .when(india.peek().is_some() && india.all(|site| now.is_held_by(front.enemies, site.id)), -1, "India is lost")
}

/// 21.3
fn german(front: &Front) -> Modifiers {
    let (now, berlin) = (front.now, front.lost("Berlin"));
    let is_inside = |nations: Nations| front.is_in(nations & front.enemies, |hex| now.map.is_home(Germany, hex));
    let italy_fell = now.recall(|fact| if let Fact::ItalyFell { foes, .. } = fact { Some(foes) } else { None });
    let to_its_enemy = italy_fell.is_some_and(|(foes, _)| foes.meets(front.enemies) && !foes.contains(Germany));
    let has_two_fronts = is_inside(Ussr.into()) && is_inside(Nations::from(Britain) | UnitedStates);
    Modifiers::default()
        .when(berlin, -3, "Berlin has fallen")
        .when(true, i32::from(berlin) - front.cities_lost(), "Other cities have fallen")
        .when(to_its_enemy, -1, "Italy has surrendered")
        .when(has_two_fronts, -1, "It is invaded from east and west")
        .when(now.drawn(Marker::HitlerKilled).is_some(), -2, "Hitler is dead")
        .when(now.fell(Japan).is_some(), -1, "Japan has surrendered")
}

/// 24.1
fn japanese(front: &Front) -> Modifiers {
    let (now, bombed) = (front.now, japan::bombed_cities(front.now));
    let provinces = front.sites("Manchukuo").filter(|site| site.capital && now.is_held_by(front.enemies, site.id));
    let fleet = now.navy.afloat(Japan, Ship::Surf) + now.navy.afloat(Japan, Ship::Cv);
    Modifiers::default()
        .when(true, -front.cities_lost(), "Cities have fallen")
        .when(bombed >= 1, -4, "An atomic bomb has destroyed a city")
        .when(bombed >= 2, -2, "So has a second")
        .when(front.lost_all("Okinawa"), -1, "Okinawa is lost")
        .when(provinces.count() > 1, -1, "Two provinces of Manchukuo are lost")
        .when(fleet < 20, -2, "Fewer than 20 SURF and CV are left")
        .when(now.stockpile(Japan) < 15, -2, "Fewer than 15 BRPs are left")
        .when(now.variants.suicide_attack, 5, "It has used its own atomic bomb")
}

/// How many of the 36 throws would make the major give up.
pub fn chances(modifier: i32) -> i32 {
    (1..=6).flat_map(|one| (1..=6).map(move |other| i32::from(one + other + modifier <= 0))).sum()
}

pub fn test(now: &Situation, nation: Nation) -> Outcome {
    match is_due(now, nation) {
        true => Outcome::step(Roll::Morale(nation).dice(2)),
        false if nation == France => armistice::last_stand(now),
        false => Outcome::default(),
    }
}

pub fn rolled(now: &Situation, nation: Nation, faces: &[u8]) -> Outcome {
    let modifier = modifiers(now, nation).total();
    let passed = faces.iter().map(|&face| i32::from(face)).sum::<i32>() + modifier <= 0;
    let outcome = Outcome::of(dice_rolled(Test::Morale, nation, faces, modifier, passed));
    match (nation, conqueror(now, nation).filter(|_| passed)) {
        (_, None) => outcome,
        (France, _) => outcome.with(armistice::request_terms(now)),
        (Italy, Some(conqueror)) => outcome.with(italy::collapse(now, conqueror)),
        (Britain, Some(conqueror)) => outcome.with(britain::surrender(now, conqueror)),
        (Germany, Some(conqueror)) if east_west::is_on(now) => {
            outcome.with(east_west::germany::surrender(now, conqueror))
        }
        (Japan, Some(conqueror)) => outcome.with(japan::surrender(now, conqueror)),
        (_, Some(conqueror)) => outcome.with(surrender::of_major(now, nation, conqueror)),
    }
}

/// The enemy that holds the capital, or else the one with the most strength in the country, or the most land.
pub fn conqueror(now: &Situation, loser: Nation) -> Option<Nation> {
    let (front, capital) = (Front::new(now, loser), now.map.capital(loser)?);
    let claim = |&enemy: &Nation| {
        let camp = if enemy.is_major() { now.camp(enemy) } else { enemy.into() };
        let cities = front.cities().filter(|&hex| now.is_held_by(camp, hex)).count();
        (now.is_held_by(camp, capital), front.strength(camp, |hex| now.map.is_home(loser, hex)), cities)
    };
    let claimants = front.enemies.iter().filter(|&enemy| now.leader(enemy).is_none_or(|leader| leader == enemy));
    // Where only the atomic bomb has reached Japan, it surrenders to the power that dropped it.
    claimants.max_by_key(|enemy| (claim(enemy), (loser, *enemy) == (Japan, UnitedStates)))
}
