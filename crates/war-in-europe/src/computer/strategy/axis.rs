//! The Axis: Poland, then France, then Russia, and the defence of whatever it has won.

use super::{
    aims::{Aim, Aims, Posture, is_the_season, places, resists},
    theatre::Theatre::{self, *},
};
use crate::{
    Country, Date, Fact, Form, Nation, Side, Situation, Weather,
    campaign::{peace, politics, tracks::barbarossa},
    places::{ANTWERP, BRUSSELS, BUCHAREST, BUDAPEST, HELSINKI, OSLO, PARIS, ROME, ROTTERDAM, WARSAW},
};

pub const LOW_COUNTRIES: [Country; 3] = [Country::Netherlands, Country::Belgium, Country::Luxembourg];
const ATLANTIC_WALL: [&str; 13] = [
    "Bremen",
    "Hamburg",
    "Emden",
    "Wilhelmshaven",
    "Esbjerg",
    "Cherbourg",
    "Le Havre",
    "Calais",
    "Brest",
    "St Nazaire",
    "Bordeaux",
    "Amsterdam",
    "Marseilles",
];
const ITALIAN_PORTS: [&str; 6] = ["Messina", "Palermo", "Syracuse", "Naples", "Taranto", "Genoa"];
const AFRICAN_PORTS: [&str; 5] = ["Tripoli", "Tunis", "Benghazi", "Tobruk", "Alexandria"];
/// The least that watches the western coasts, and the most that Africa is worth.
const COAST_GUARD: u32 = 60;
const AFRICA_CORPS: u32 = 70;
/// 42.46: Yugoslavia is worth a war when its one point would bring Rumania in, and there is time before Russia.
const ONE_SHORT_OF_RUMANIA: u16 = 59;
const BALKAN_WAR_ENDS: Date = Date::new(1, 2, 41);

pub(super) fn plan(now: &Situation, aims: &mut Aims) {
    let has_eastern_war = now.scenario.players.contains(&Side::Soviet);
    aims.main = match () {
        () if resists(now, Nation::Polish) => East,
        () if resists(now, Nation::French) || !has_eastern_war => West,
        () => East,
    };
    let (main, in_britain) = (aims.main, aims.of(Britain).balance.theirs.strength);
    let has_africa = aims.of(Africa).balance.ours.strength > 0;
    east(now, aims.of_mut(East), main);
    west(now, aims.of_mut(West), main, in_britain);
    italy(now, aims.of_mut(Italy), has_africa);
    balkans(now, aims.of_mut(Balkans), main);
    africa(now, aims.of_mut(Africa));
    aims.of_mut(North).objectives = vec![HELSINKI, OSLO];
}

/// Whether the Axis, which is playing, should be at war with the Soviet Union.
pub fn is_time_for_russia(now: &Situation) -> bool {
    now.date >= peace::INVASION_DUE && is_the_season(now) && {
        let aims = Aims::new(now);
        aims.main == East && !resists(now, Nation::Polish) && aims.of(East).balance.favours_attack()
    }
}

fn east(now: &Situation, aim: &mut Aim, main: Theatre) {
    let theirs = aim.balance.theirs.strength;
    aim.objectives = vec![WARSAW];
    if resists(now, Nation::Polish) {
        (aim.posture, aim.need, aim.garrisons) = (Posture::Thrust, 2 * theirs, vec![WARSAW]);
    } else if now.scenario.players.contains(&Side::Soviet) && now.are_hostile(Side::Axis, Side::Soviet) {
        // U5.0
        aim.garrisons = now.map.personnel_centres().collect();
        let homeland = now.map.german_centres().filter(|&hex| Theatre::at(now, hex) == East);
        aim.objectives.extend(homeland.chain([BUCHAREST, BUDAPEST]).chain(aim.garrisons.clone()));
        // Germany cannot make good a long exchange, least of all once the Red Army fights as well as it does.
        let table = |nation| now.charts.table_of(nation, now.date.year());
        let margin = if table(Nation::German) < table(Nation::Soviet) { 2 } else { 4 };
        let is_dominant = aim.balance.ours.power > margin * aim.balance.theirs.power;
        aim.attack_if(now.weather() == Weather::Clear && is_dominant, Posture::Advance);
        aim.need = if is_dominant { 3 * theirs / 2 } else { theirs };
    } else {
        aim.objectives.extend(places(now, &["Minsk", "Kiev", "Riga"]));
        (aim.posture, aim.need) = (Posture::Wait, if main == East { 2 * theirs } else { theirs / 6 });
        // 36.0: Poland counts as occupied only once a turn ends with troops in it.
        aim.garrisons = vec![WARSAW];
    }
}

fn west(now: &Situation, aim: &mut Aim, main: Theatre, in_britain: u32) {
    let theirs = aim.balance.theirs.strength;
    let is_unoccupied = |country| now.form() != Form::East && !politics::is_occupied(now, country);
    aim.garrisons = vec![PARIS, ROTTERDAM, BRUSSELS, ANTWERP];
    let luxembourg = now.map.find("Luxembourg").filter(|_| is_unoccupied(Country::Luxembourg));
    aim.garrisons.extend(luxembourg);
    aim.objectives = now.map.german_centres().filter(|&hex| Theatre::at(now, hex) == West).collect();
    // 36.14, 42.18
    if theirs > 0 && !resists(now, Nation::French) {
        aim.garrisons.extend(&aim.objectives);
    }
    aim.objectives.extend([PARIS, ROTTERDAM, BRUSSELS, ANTWERP]);
    aim.objectives.extend(luxembourg);
    if main == West && resists(now, Nation::French) && is_unoccupied(Country::Denmark) {
        aim.victims.push(Country::Denmark);
        aim.garrisons.extend(places(now, &["Esbjerg"]));
    }
    if !resists(now, Nation::French) {
        let coast = places(now, &ATLANTIC_WALL);
        aim.objectives.extend(coast.iter().filter(|&&hex| now.holds(Side::Axis, hex)));
        aim.garrisons.extend(coast);
        aim.attack_if(theirs > 0 && aim.balance.ours.power > 2 * aim.balance.theirs.power, Posture::Advance);
        let invaders = if now.side_of(Nation::Us).is_some() { 3 * in_britain / 4 } else { in_britain / 3 };
        aim.need = (5 * theirs / 4 + invaders).max(COAST_GUARD);
        return;
    }
    // S2.44: the first blow is worth the most, so it waits for the weather and the army.
    let is_ready = main == West && is_the_season(now) && 2 * aim.balance.ours.strength >= 3 * theirs;
    if is_ready || now.knows(Fact::WestInvaded) {
        aim.posture = Posture::Thrust;
        aim.victims.extend(LOW_COUNTRIES);
        // 43.68
        let bordeaux = places(now, &["Bordeaux"]).into_iter().filter(|_| now.holds(Side::Axis, PARIS));
        aim.objectives.extend(bordeaux.clone());
        aim.garrisons.extend(bordeaux);
    } else {
        aim.posture = Posture::Wait;
    }
    aim.need = if main == West { 2 * theirs } else { theirs / 5 };
}

fn italy(now: &Situation, aim: &mut Aim, has_africa: bool) {
    let is_exposed = !has_africa && now.side_of(Nation::Italian).is_some() || aim.balance.theirs.strength > 0;
    aim.garrisons = places(now, &ITALIAN_PORTS);
    aim.objectives = aim.garrisons.iter().copied().chain([ROME]).chain(places(now, &["Milan"])).collect();
    // Italians are not counted on against a landing.
    let italians = now.army(Side::Axis).filter(|(unit, _)| unit.nation() == Nation::Italian);
    let at_home = italians.filter(|&(_, hex)| Theatre::at(now, hex) == Italy).map(|(unit, _)| super::strength(unit));
    aim.need = if is_exposed { at_home.sum::<u32>() + 24 + 3 * aim.balance.theirs.strength / 4 } else { 0 };
}

fn balkans(now: &Situation, aim: &mut Aim, main: Theatre) {
    let is_untouched = now.side_of(Nation::Yugoslav).is_none() && !now.has_surrendered(Nation::Yugoslav);
    let pays = is_untouched
        && main == East
        && now.has_surrendered(Nation::French)
        && now.side_of(Nation::Rumanian).is_none()
        && politics::points(now) == ONE_SHORT_OF_RUMANIA
        && now.date < BALKAN_WAR_ENDS;
    let has_army = |nation| {
        resists(now, nation)
            && now.units.iter().any(|it| it.nation() == nation && it.hex().is_some() && super::strength(it) > 0)
    };
    aim.garrisons = places(now, &["Belgrade", "Zagreb", "Athens", "Salonika"]);
    aim.objectives.clone_from(&aim.garrisons);
    if pays || has_army(Nation::Yugoslav) || has_army(Nation::Greek) {
        (aim.posture, aim.need) = (Posture::Thrust, 150);
        aim.victims.extend(Some(Country::Yugoslavia).filter(|_| pays || has_army(Nation::Yugoslav)));
    } else {
        let held = aim.garrisons.iter().filter(|&&hex| now.holds(Side::Axis, hex)).count() as u32;
        aim.need = 15 * held + aim.balance.theirs.strength;
    }
}

fn africa(now: &Situation, aim: &mut Aim) {
    aim.objectives = places(now, &AFRICAN_PORTS);
    let has_a_base = aim.objectives.iter().any(|&hex| now.holds(Side::Axis, hex));
    let is_hopeless = aim.balance.theirs.strength > 2 * AFRICA_CORPS;
    // W1.2: every division may be wanted for Russia.
    let can_spare = !barbarossa::is_ahead(now);
    aim.need = if has_a_base && can_spare && !is_hopeless { aim.balance.theirs.strength.min(AFRICA_CORPS) } else { 0 };
    aim.attack_if(has_a_base && aim.balance.ours.power > 2 * aim.balance.theirs.power, Posture::Thrust);
}
