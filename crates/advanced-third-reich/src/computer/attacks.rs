//! The computer's attacks, and the exploitation that follows them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Action, Arm, Attack, Detachment, FrontOption, Hex, Order, Phase, Service, Situation, UnitId, air,
    air::raid,
    combat::{
        advance,
        attack::{self, Battle, SUPPORT},
        chances::Chances,
        exploitation,
        strength::Strengths,
    },
    computer::{Staff, aims, army, drops, navy, survey::Survey},
    economy::options::{self, Effort},
};

/// The most defensive air support that it expects to meet.
const INTERCEPTORS: u32 = 3;

/// An attack, with what it can expect to gain in BRPs once any limited offensive is paid for.
pub struct Blow {
    pub attack: Attack,
    pub by: crate::Nation,
    pub gain: i32,
}

fn gain(survey: &Survey, battle: &Battle, strengths: Strengths, breaks_through: bool) -> i32 {
    let (now, target) = (survey.now, battle.attack.target);
    let price = |ids: &[UnitId]| ids.iter().map(|&id| now.charts.price(now.unit(id).counter) + 2).sum::<i32>();
    let ground = if survey.is_offensive { (26 - 4 * survey.distance(target)).max(3) } else { 0 };
    let prize = price(&battle.defenders)
        + aims::worth(now, target)
        + ground
        + 8 * i32::from(breaks_through && battle.has_armour);
    let stake = price(&battle.attack.troops()) + 3 * Detachment::total(&battle.attack.air) as i32;
    let after_exchange = |owed: u32| match strengths.printed_attack > owed {
        true => prize - stake * owed as i32 / strengths.printed_attack as i32,
        false => price(&battle.defenders) / 2 - stake,
    };
    let chances = Chances::of(now.charts, strengths);
    let outcomes = [
        (chances.victory, prize),
        (chances.exchange, after_exchange(strengths.defence)),
        (chances.even_exchange, after_exchange(strengths.printed_defence)),
        (chances.defeat, -stake),
    ];
    outcomes.into_iter().map(|(weight, value)| weight as i32 * value).sum::<i32>() / chances.total().max(1) as i32
}

/// The battle with the air support that pays best, if it pays at all. Aircraft that are not flown can fly elsewhere.
pub fn supported(survey: &Survey, mut battle: Battle, air: &[Detachment], breaks_through: bool) -> Option<Blow> {
    let (now, target) = (survey.now, battle.attack.target);
    let bare = Strengths::of(now, &battle);
    let enemy = army::enemy_air(survey, target).min(SUPPORT * bare.printed_defence);
    let most = Detachment::total(air).min(SUPPORT * bare.printed_attack);
    let mut best = None::<Blow>;
    for (odds, cover) in (1..=3).cartesian_product([enemy, 0]) {
        let flown = (odds * (bare.defence + cover)).saturating_sub(bare.attack);
        // It may disregard the enemy's aircraft if it keeps enough of its own back to drive them off.
        if cover < enemy && Detachment::total(air) < flown + enemy.min(INTERCEPTORS) + 2 {
            continue;
        }
        battle.attack.air = Detachment::first(air, flown);
        let strengths = Strengths {
            attack: bare.attack + flown,
            printed_attack: bare.printed_attack + flown,
            defence: bare.defence + cover,
            ..bare
        };
        let (units, air, ships) = battle.effort();
        let Some(bill) = options::bill(now, now.map.front(target), Effort { units: &units, air, ships })
            .ok()
            .filter(|_| flown <= most)
        else {
            continue;
        };
        let gain = gain(survey, &battle, strengths, breaks_through)
            - bill.iter().map(|it| it.1).sum::<i32>()
            - (flown + enemy - cover) as i32 * 3 / 4;
        if gain > best.as_ref().map_or(if survey.is_offensive { 0 } else { 3 }, |it| it.gain) {
            best = Some(Blow { attack: battle.attack.clone(), by: battle.by, gain });
        }
    }
    best
}

fn best_on(survey: &Survey, target: Hex) -> Option<Blow> {
    let now = survey.now;
    let other_targets = |id| {
        now.unit(id).hex().map_or(0, |at| now.map.by_land(at).filter(|&hex| survey.lines.enemies.contains(hex)).count())
    };
    let able = attack::attackers(now, survey.camp, target)
        .into_iter()
        .filter(|&id| survey.nations.contains(now.unit(id).nation()));
    let mut able = able
        .sorted_by_key(|&id| (now.unit(id).arm() == Arm::Armour, other_targets(id), Reverse(now.unit(id).strength())))
        .collect_vec();
    let first_tank = able.iter().position(|&id| now.unit(id).arm() == Arm::Armour);
    first_tank.into_iter().for_each(|place| able[..=place].rotate_right(1));
    let air = air::in_reach(now, survey.nations, &[target]);
    let with = |(units, jumper): (&[UnitId], Option<UnitId>)| {
        let attack = Attack { drops: jumper.into_iter().collect(), ..Attack::on(target, units.into()) };
        let battle = Battle::new(now, now.lead(now.unit(*units.first()?).nation()), attack);
        let breaks_through = survey.is_offensive && !exploitation::reserves(now, &battle).is_empty();
        let blow = supported(survey, battle, &air, breaks_through)?;
        let toll = units
            .iter()
            .map(|&id| if now.unit(id).arm() == Arm::Armour && now.phase == Phase::Combat { 3 } else { 1 })
            .sum::<i32>();
        Some((blow.gain - toll - i32::from(jumper.is_some()), blow))
    };
    let without_armour = able.iter().copied().filter(|&id| now.unit(id).arm() != Arm::Armour).collect_vec();
    let forces = [&able, &without_armour].into_iter().flat_map(|all| (1..=all.len()).map(|count| &all[..count]));
    let jumper = drops::jumper(survey, target).filter(|id| !able.contains(id));
    let forces = forces.flat_map(|units| [None, jumper].into_iter().dedup().map(move |it| (units, it)));
    forces.filter_map(with).max_by_key(|it| it.0).map(|it| it.1).filter(|blow| attack::check(now, &blow.attack).is_ok())
}

/// Enemy aircraft that could support a target are attacked first, where it has enough to spare.
fn counterair(survey: &Survey, target: Hex) -> Option<Action> {
    let now = survey.now;
    let ours = Detachment::total(&air::in_reach(now, survey.nations, &[target]));
    let bases = now
        .ready(survey.lines.foes, Service::Air)
        .filter_map(|it| it.from.hex())
        .filter(|base| base.distance(target) <= air::MISSION_RANGE.into());
    let strike = |base: Hex| {
        let (needed, able) =
            (u32::from(air::bases::load(now, Service::Air, base)) + 1, air::in_reach(now, survey.nations, &[base]));
        let air = Detachment::first(&able, needed);
        let is_free =
            air.iter().all(|it| options::option(now, it.nation, now.map.front(base)) == FrontOption::Offensive);
        (Detachment::total(&air) == needed && is_free && raid::check(now, base, Service::Air, &air).is_ok())
            .then_some(Action::Raid { target: base, against: Service::Air, air })
    };
    bases
        .filter(|_| now.phase == Phase::Combat && survey.is_strong() && ours >= 3 * army::enemy_air(survey, target))
        .collect_vec()
        .into_iter()
        .find_map(strike)
}

pub(super) fn next(survey: &Survey) -> Option<(Action, &'static str)> {
    let quarries = survey.quarries();
    let is_engaged = |hex: &&Hex| !attack::attackers(survey.now, survey.camp, **hex).is_empty();
    let raid =
        quarries.iter().find(is_engaged).filter(|_| survey.is_offensive).and_then(|&hex| counterair(survey, hex));
    let blow = || quarries.iter().filter_map(|&hex| best_on(survey, hex)).take(4).max_by_key(|blow| blow.gain);
    raid.map(|raid| (raid, "Pins the enemy's aircraft before it attacks."))
        .or_else(|| drops::seizure(survey).map(|it| (Action::Attack(it), "Drops on a prize that nobody defends.")))
        .or_else(|| blow().map(|blow| (Action::Attack(blow.attack), "The attack should gain more than it costs.")))
        .or_else(|| {
            navy::landing(survey).map(|blow| (Action::Attack(blow.attack), "Lands where the coast is weakest."))
        })
}

/// A prize is taken in strength.
pub fn advance(now: &Situation, battle: &Battle) -> Action {
    let target = battle.attack.target;
    let mut going = Vec::<crate::Unit>::new();
    for unit in
        advance::candidates(now, battle).into_iter().map(|id| *now.unit(id)).sorted_by_key(|it| Reverse(it.strength()))
    {
        going.push(unit);
        if crate::land::stacking::check_room(now, &going, target).is_err() {
            going.pop();
        }
    }
    let in_strength = Action::Advance { units: going.iter().map(|it| it.id).collect(), bridgehead: false };
    if aims::worth(now, target) >= 30 { in_strength } else { advance::usual(now, battle) }
}

pub(super) fn exploit<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let now = survey.now;
    let reserves = now.breakthroughs.iter().flat_map(|it| &it.reserves).copied().sorted().dedup();
    for id in reserves.filter(|&id| survey.nations.contains(now.unit(id).nation()) && survey.is_offensive).collect_vec()
    {
        let (plan, unit) = (&staff.plan, *staff.plan.unit(id));
        let lines = plan.lines(survey.camp);
        let merit = |hex: Hex, path: &[Hex]| {
            let taken =
                path.iter().filter(|&&it| lines.hostile.contains(it)).map(|&it| 2 + aims::worth(now, it)).sum::<i32>();
            let prey = now
                .map
                .by_land(hex)
                .filter(|&it| lines.enemies.contains(it))
                .map(|it| aims::worth(now, it) / 2 + 2)
                .max()
                .unwrap_or(0);
            let company = plan.stack(hex).count() as i32 * if prey > 10 { 2 } else { -3 };
            taken + prey + company - 5 * survey.distance(hex) + survey.whim(hex)
        };
        let ways = exploitation::openings(plan, &unit).flat_map(|it| {
            exploitation::destinations(plan, &unit, it).into_iter().map(|(hex, path)| (it.hex, hex, path))
        });
        let best = ways
            .max_by_key(|(_, hex, path)| merit(*hex, path))
            .filter(|(_, hex, path)| unit.hex().is_some_and(|at| merit(*hex, path) >= merit(at, &[]) - 5));
        best.into_iter()
            .for_each(|(breakthrough, _, path)| _ = staff.give(Order::Exploit { unit: id, breakthrough, path }));
    }
}
