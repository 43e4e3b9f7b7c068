//! Sharing air points and replacements among the fronts.

use itertools::Itertools;

use super::{
    aims::{Aims, Posture},
    theatre::{Theatre, strength},
};
use crate::{
    Asset, Command, Country, Front, Mark, Nation, Side, Situation, Stock, Unit,
    air::{self, Commitment, Transfer, commitment},
    map::spread,
    reinforcement::replacement,
    staff::{self, Staff},
};

/// What a front keeps, so that ships there have cover (13.38).
const AIR_COVER: u16 = 3;
/// The replacement points that the Allies keep for the field, once so many whole divisions stand in Britain.
const INFANTRY_POOL: u16 = 24;
const MECHANIZED_POOL: u16 = 12;
const HOME_DIVISIONS: usize = 10;

/// Aircraft follow the army. They fly only where it fights, since air combat wears them out in every turn.
pub fn commitment(now: &Situation) -> Commitment {
    let (side, aims) = (now.player, Aims::new(now));
    let near = spread(&now.lines(side).hostile, 2, |hex| now.map.land.contains(hex));
    let (mut weights, mut is_fighting) = ([0_u32; 3], [false; 3]);
    for (unit, hex) in now.army(side) {
        let (front, aim) = (now.map.site(hex).front, aims.of(Theatre::of_unit(now, unit).unwrap_or(aims.main)));
        let is_main = aim.theatre == aims.main || aim.attacks();
        weights[front as usize] += strength(unit) * if is_main { 4 } else { (aim.balance.theirs.strength > 0).into() };
        let is_stronger =
            || now.enemies(side).all(|foe| air::strength(now, foe, front) <= air::strength(now, side, front));
        let is_wanted =
            aim.attacks() || aim.posture == Posture::Hold && aim.balance.theirs.strength > 0 && is_stronger();
        is_fighting[front as usize] |= is_wanted && (near.contains(hex) || aim.attacks());
    }
    let mut orders = commitment::usual(now, side);
    orders.fronts.retain(|&front, _| is_fighting[front as usize]);
    let reinforced = transfers(now, weights).map(|transfer| with(now, orders.clone(), transfer));
    reinforced.into_iter().find(|it| commitment::check(now, side, it).is_ok()).unwrap_or(orders)
}

/// From the front that has the most above its share, to the one that has the least.
fn transfers(now: &Situation, weights: [u32; 3]) -> impl Iterator<Item = Transfer> {
    let points = Front::ALL.map(|front| i64::from(air::strength(now, now.player, front)));
    let (total, weight) = (points.iter().sum::<i64>(), i64::from(weights.iter().sum::<u32>().max(1)));
    let share = |front: usize| (total * i64::from(weights[front]) / weight).max(AIR_COVER.into());
    let excess = Front::ALL.map(|front| points[front as usize] - share(front as usize));
    let wanted = Front::ALL.into_iter().filter(|&front| weights[front as usize] > 0);
    let to = wanted.min_by_key(|&front| excess[front as usize]);
    let from = Front::ALL.into_iter().max_by_key(|&front| excess[front as usize]);
    from.zip(to).into_iter().flat_map(move |(from, to)| {
        let wanted =
            excess[from as usize].min(-excess[to as usize]).clamp(0, commitment::MOST_TRANSFERRED.into()) as u16;
        let piles = air::piles(now, now.player, from).filter(move |_| wanted >= AIR_COVER);
        piles.map(move |stock| Transfer { stock, to, points: wanted.min(now.stock(stock)) })
    })
}

/// The points that leave are taken off the ground missions first.
fn with(now: &Situation, mut orders: Commitment, transfer: Transfer) -> Commitment {
    orders.transfers.push(transfer);
    for (&front, missions) in &mut orders.fronts {
        let available = commitment::available(now, now.player, front, &orders.transfers);
        missions.superiority = missions.superiority.min(available);
        missions.sea = missions.sea.min(available - missions.superiority);
        missions.ground = missions.ground.min(available - missions.superiority - missions.sea);
    }
    orders
}

/// The units to rebuild, and after them the points to move.
pub fn replacements(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    for command in staff::replacements(now) {
        if !can_wait(&staff.plan, &command) {
            staff.give(command);
        }
    }
    if staff.commands.is_empty() && now.player == Side::Axis { redistribution(now) } else { staff.commands }
}

/// 18.11: a large pool rebuilds quickly, so one is kept for the field while Britain has divisions enough.
fn can_wait(now: &Situation, command: &Command) -> bool {
    let &Command::Rebuild { unit, front, .. } = command else { return false };
    let is_at_home = |unit: &Unit| unit.hex().is_some_and(|hex| now.map.is_in(hex, Country::GreatBritain));
    let divisions =
        || now.units_of(Side::Allies).filter(|unit| is_at_home(unit) && unit.can_form_battlegroup()).count();
    let is_low = |(pool, _): (Stock, u16)| {
        now.stock(pool) <= if pool.asset == Asset::InfantryReplacement { INFANTRY_POOL } else { MECHANIZED_POOL }
    };
    let unit = now.unit(unit);
    now.player == Side::Allies
        && is_at_home(unit)
        && replacement::check(now, unit, front).is_ok_and(is_low)
        && divisions() >= HOME_DIVISIONS
}

/// 18.3: German replacements go to the fronts that have battlegroups for them.
fn redistribution(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let worn = now.army(Side::Axis).filter(|(unit, _)| unit.nation() == Nation::German && unit.is(Mark::Reduced));
    let worn = worn.filter_map(|(unit, hex)| Some((now.map.site(hex).front, replacement::price(unit)?))).collect_vec();
    for asset in [Asset::InfantryReplacement, Asset::MechanizedReplacement] {
        let pool = |front| Stock::on(front, Nation::German, asset);
        let need = |front| worn.iter().filter(|it| it.0 == front && it.1.0 == asset).map(|it| it.1.1).sum::<u16>();
        for (from, to) in Front::ALL.into_iter().cartesian_product(Front::ALL).filter(|(from, to)| from != to) {
            let plan = &staff.plan;
            let coming = plan
                .deliveries
                .iter()
                .filter(|it| it.stock == pool(to))
                .fold(0, |sum: u16, it| sum.saturating_add(it.points));
            let lacking = need(to).saturating_sub(plan.stock(pool(to))).saturating_sub(coming);
            let points = plan.stock(pool(from)).saturating_sub(need(from)).min(lacking);
            if points > 0 {
                staff.give(Command::Transfer { stock: pool(from), to, points });
            }
        }
    }
    staff.commands
}
