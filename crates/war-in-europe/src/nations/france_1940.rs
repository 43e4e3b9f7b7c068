//! The Allies' advance into Belgium, in the historical game (S2.43).

use itertools::Itertools;

use crate::{
    Country, Event, Hex, Move, Nation, Phase, Plan, Side, Unit,
    land::{self, Mover},
    nations::neutrals,
    supply,
};

const HELD_BACK: [Hex; 3] = [Hex::named("C2406"), Hex::named("C2704"), Hex::named("C2604")];

pub fn forced_move(plan: &mut Plan) {
    neutrals::cede(plan, &neutrals::neutral_part(plan, Country::Belgium), Side::Allies);
    neutrals::enlist(plan, Nation::Belgian, Side::Allies);
    plan.emit(Event::PhaseBegan { player: Side::Allies, phase: Phase::Movement });
    supply::judge(plan);
    let map = plan.map;
    let faces_germany = |hex: &Hex| hex.neighbours().iter().any(|&next| map.is_in(next, Country::Germany));
    let border = map.country(Country::Belgium).iter().filter(faces_germany).collect_vec();
    let rank = |hex: Hex| (!map.is_in(hex, Country::Belgium), border.iter().map(|it| it.distance(hex)).min());
    let is_called = |&(unit, hex): &(&Unit, Hex)| {
        unit.nation() != Nation::Dutch && !HELD_BACK.contains(&hex) && matches!(hex.number(), Some(('C', _, ..=10)))
    };
    let called = plan.army(Side::Allies).filter(is_called).map(|(&unit, hex)| (unit, hex));
    for (unit, start) in called.sorted_by_key(|(unit, _)| precedence(unit)).collect_vec() {
        let ways = Mover::new(plan, unit, start).ways();
        let is_open = |&hex: &Hex| rank(hex) < rank(start) && land::may_stop(plan, &unit, hex).is_ok();
        let paths = ways
            .hexes()
            .filter(is_open)
            .sorted_by_key(|&hex| (rank(hex), ways.cost(hex)))
            .filter_map(|hex| ways.path(hex));
        let mut paths =
            paths.filter(|path| path.iter().all(|&hex| plan.holder(hex).is_some())).collect_vec().into_iter();
        paths.any(|path| land::march(plan, &Move::along(unit.id, path)).is_ok());
    }
    plan.emit(Event::PhaseBegan { player: Side::Axis, phase: Phase::PreGame });
}

fn precedence(unit: &Unit) -> u8 {
    match unit.nation() {
        Nation::Belgian => 0,
        Nation::Commonwealth => 2 - u8::from(unit.arm().is_mechanized()),
        _ => 4 - u8::from(unit.is_motorized()),
    }
}
