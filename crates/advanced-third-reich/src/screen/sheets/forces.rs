//! What each nation has built, and has yet to build (7.291).

use engine::screen::{Section, words::count};
use itertools::Itertools;
use strum::VariantArray;

use super::standing;
use crate::{
    Marker, Nation, Nations, Place, Service, Situation,
    land::bridgehead,
    screen::{counters, terms},
};

pub fn pools(now: &Situation) -> Vec<Section> {
    standing(now).into_iter().chain(now.minors.keys().copied()).filter_map(|nation| pool(now, nation)).collect()
}

fn pool(now: &Situation, nation: Nation) -> Option<Section> {
    let is_waiting = |at| matches!(at, Place::Unbuilt | Place::Due(_));
    let when = |at| if let Place::Due(turn) = at { format!("from {turn}") } else { "unbuilt".into() };
    let own = || now.units.iter().filter(|unit| unit.nation() == nation);
    let kinds =
        own().filter(|unit| is_waiting(unit.at)).map(|unit| (unit.at, unit.counter)).sorted().dedup_with_count();
    let units = kinds.map(|(number, (at, counter))| {
        (counters::printed(counter), format!("× {number} {}, {}", when(at), terms::brps(now.charts.price(counter))))
    });
    let groups = now.forces.iter().filter(|it| it.nation == nation && is_waiting(it.at));
    let waiting =
        units.chain(groups.map(|it| (counters::group(it), format!("{} {}", count(it.factors, "factor"), when(it.at)))));

    let (number, ground) =
        own().filter(|it| it.at.is_in_play()).fold((0, 0), |sum, it| (sum.0 + 1, sum.1 + it.strength()));
    let afloat = Service::VARIANTS.iter().filter_map(|&service| {
        let factors: u32 = now.groups(Nations::from(nation), service).map(|it| u32::from(it.factors)).sum();
        (factors > 0).then(|| format!(", {factors} {service}"))
    });
    let mut text =
        format!("In play: {} with {ground} factors{}.", count(number, "ground unit"), afloat.collect::<String>());
    if nation.is_major() {
        let spare = [Marker::Airbase, Marker::Bridgehead]
            .map(|it| count(bridgehead::spare(now, nation, it), terms::marker(it)));
        text += &format!(" Spare: {}.", spare.join(" and "));
    }
    let withdrawals = now.scenario.withdrawals.iter().filter(|it| it.nation() == nation && it.turn >= now.turn);
    let withdrawals = withdrawals.map(|&it| [format!("Withdrawn in {}", it.turn), terms::withdrawal(it)]);
    own().next().map(|_| Section::new(nation.name()).text(text).counters(waiting).rows(withdrawals))
}
