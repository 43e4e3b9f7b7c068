//! Vichy France (43.7).

use engine::ensure;
use itertools::Itertools;

use crate::{
    Arm, Asset, Cause, Counter, Country, Date, Event, Fact, Hex, HexSet, Mark, Nation, Plan, Question, Region, Roll,
    Ruling, Side, Situation, Size, Stock, Tally, Trial, Unit, UnitId, Whereabouts,
    campaign::politics::{self, armistice},
    nations::{neutrals, surrender},
    places::PARIS,
    supply::{self, Quality},
    victory,
};

pub const TERRITORIES: [Country; 4] = [Country::Morocco, Country::Algeria, Country::Tunisia, Country::LevantStates];
const LAST_CHANCE: Date = Date::new(1, 13, 41);

/// 43.71: one for every three whole Commonwealth divisions in France.
pub fn resolve(now: &Situation) -> u8 {
    let is_counted = |&(unit, hex): &(&Unit, Hex)| {
        let is_division = unit.counter.size == Size::Division && !unit.is(Mark::Reduced);
        unit.nation() == Nation::Commonwealth && is_division && now.map.is_in(hex, Country::France)
    };
    (now.army(Side::Allies).filter(is_counted).count() / 3).min(6) as u8
}

pub fn consider(plan: &mut Plan) {
    let is_open = plan.player == Side::Allies && plan.side_of(Nation::French).is_some() && plan.date <= LAST_CHANCE;
    if is_open
        && !plan.has_surrendered(Nation::French)
        && !armistice::is_answered(plan)
        && plan.friends_in(Side::Axis, PARIS).any(|unit| unit.is_combat_unit() && supply::is_supplied(plan, unit))
    {
        plan.roll(1, Roll::Vichy);
    }
}

/// Vichy wins France 1940 for the Axis, who therefore always accept it there.
pub fn rolled(plan: &mut Plan, die: u8) {
    if !plan.try_die(Trial::Vichy, Side::Allies, die, (1, 5_u8.saturating_sub(resolve(plan)))) {
        return;
    }
    if plan.is_campaign() {
        return plan.ask(Side::Axis, Question::Politics(politics::Question::Armistice));
    }
    surrender::disarm(plan, Nation::French);
    victory::armistice(plan);
}

/// Whether a hex belongs to a Vichy that has not yet joined a side.
pub fn governs(now: &Situation, hex: Hex) -> bool {
    let is_unaligned = now.has_surrendered(Nation::French) && now.side_of(Nation::Vichy).is_none();
    let has_army = || now.units.iter().any(|unit| unit.nation() == Nation::Vichy);
    let is_its_land = || match now.map.site(hex).country {
        Some(Country::LevantStates) => now.is_campaign() && now.holder(hex).is_none(),
        Some(Country::France) => now.is_campaign() && now.map.region(Region::VichyFrance).contains(hex),
        country => country.is_some_and(|it| TERRITORIES.contains(&it)),
    };
    is_unaligned && is_its_land() && has_army()
}

/// 43.73
pub fn is_in_limbo(now: &Situation) -> bool {
    now.knows(Fact::VichyOverawed) && now.side_of(Nation::Vichy).is_none()
}

pub fn violate(plan: &mut Plan, by: Side, party: &[Unit], entered: Hex) {
    let was_in_limbo = plan.fact(Fact::VichyOverawed).is_some_and(|turn| turn < plan.turn);
    let mut hexes = HexSet::default();
    for country in TERRITORIES {
        hexes.add_all(&neutrals::neutral_part(plan, country));
        if country != Country::LevantStates {
            plan.emit(Event::Violated { country, by });
        }
    }
    let americans = party.iter().filter(|unit| unit.nation() == Nation::Us).count();
    if by == Side::Allies && 2 * americans > party.len() {
        // 43.73: the land is open to the Allies, but its railways must be repaired.
        plan.note(Fact::VichyOverawed);
        return plan.emit(Event::Held { side: Some(by), hexes });
    }
    let side = if by == Side::Axis { Side::Allies } else { Side::Axis };
    neutrals::cede(plan, &hexes, side);
    neutrals::enlist(plan, Nation::Vichy, side);
    // Either side may have passed among the garrisons in limbo, which give way to it.
    let garrisons = plan
        .army(side)
        .filter(|(unit, _)| unit.nation() == Nation::Vichy)
        .map(|(unit, hex)| (unit.id, hex))
        .collect_vec();
    for (id, hex) in garrisons {
        if was_in_limbo && (hex == entered || plan.lines(side).hostile.contains(hex)) {
            plan.send(id, Whereabouts::Gone, Cause::Surrender);
        } else if plan.crowd(side, hex) > Situation::stacking_limit(side) {
            plan.send(id, Whereabouts::Gone, Cause::Overstacking);
        }
    }
}

fn pool(now: &Situation, hex: Hex, armour: bool) -> Stock {
    let asset = if armour { Asset::MechanizedReplacement } else { Asset::InfantryReplacement };
    Stock::on(now.map.site(hex).front, Nation::Us, asset)
}

/// 43.77
pub fn may_rally(now: &Situation, unit: &Unit, hex: Hex, armour: bool) -> Ruling {
    let is_maquis = unit.arm() == Arm::Guerrilla && now.map.is_in(hex, Country::France);
    let is_cadre = is_maquis
        || unit.nation() == Nation::Vichy
        || unit.nation() == Nation::French && now.has_surrendered(Nation::French);
    ensure!(
        is_cadre && now.player == Side::Allies,
        "43.76",
        "Only a Vichy unit or a French partisan unit becomes Free French"
    );
    ensure!(now.tally(Tally::Rallied) == 0, "43.77", "One attempt is made in a turn");
    ensure!(now.stock(pool(now, hex, armour)) > 0, "43.77", "That takes a US replacement point of the right kind");
    let is_safe =
        supply::reaches_with(now, Nation::Us, hex, Quality::Major) && !now.enemy_zone(Side::Allies).contains(hex);
    ensure!(is_safe, "43.77", "The unit must be in major supply, and in no Axis zone");
    let has_room = now.holds(Side::Allies, hex)
        && now.room(Side::Allies, hex) > 0
        && !now.lines(Side::Allies).barred.contains(hex);
    ensure!(has_room || !is_maquis, "43.77", "Partisans are enlisted only in an Allied hex with room");
    Ok(())
}

pub fn can_be_rallied(now: &Situation, unit: &Unit) -> bool {
    let hex = unit.hex().filter(|_| matches!(unit.nation(), Nation::Vichy | Nation::French | Nation::Resistance));
    hex.is_some_and(|hex| [false, true].into_iter().any(|armour| may_rally(now, unit, hex, armour).is_ok()))
}

pub fn rally(plan: &mut Plan, id: UnitId, armour: bool) -> Ruling {
    let (unit, hex) = plan.own_on_map(id)?;
    may_rally(plan, &unit, hex, armour)?;
    plan.count(Tally::Rallied, 1);
    plan.roll(1, Roll::Rally(id, armour));
    Ok(())
}

pub fn rally_rolled(plan: &mut Plan, id: UnitId, armour: bool, die: u8) {
    let Some(hex) = plan.unit(id).hex() else { return };
    if plan.try_die(Trial::Rally(id), Side::Allies, die, (1, 1)) && plan.stock(pool(plan, hex, armour)) > 0 {
        let counter = match armour {
            true => Counter::division(Nation::FreeFrench, Arm::Armour, (9, 8), Some((2, 8))),
            false => Counter::division(Nation::FreeFrench, Arm::Motorized, (8, 10), Some((2, 10))),
        };
        plan.spend(pool(plan, hex, armour), 1, Cause::Choice);
        neutrals::enlist(plan, Nation::FreeFrench, Side::Allies);
        plan.emit(Event::Rebuilt { unit: id, counter });
        plan.mark([id], Mark::Reduced, true);
    }
}
