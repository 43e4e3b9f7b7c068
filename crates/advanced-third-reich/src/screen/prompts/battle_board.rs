//! The two sides of a battle, and how it may end.

use engine::screen::{
    ArrowKind, BattleSide, Chances, Counter, Mark, Possibility, Section, Sheet,
    words::{count, percent},
};
use itertools::Itertools;

use crate::{
    Detachment, Nation, Phase, Ruling, Service, Situation, UnitId, air,
    combat::{
        attack::{Battle, SUPPORT},
        chances, exploitation,
        strength::{self, Strengths},
    },
    screen::{counters, desk::Desk},
    sea::invasion,
};

pub fn odds(strengths: Strengths) -> String {
    strengths.odds().map_or("<1:4".into(), |odds| odds.to_string())
}

/// Such as "2:1 (17 to 8)".
pub fn balance(now: &Situation, battle: &Battle) -> String {
    let strengths = Strengths::of(now, battle);
    format!("{} ({} to {})", odds(strengths), strengths.attack, strengths.defence)
}

pub fn show(desk: &mut Desk, battle: &Battle) {
    let (now, attack) = (desk.now, &battle.attack);
    desk.mark(attack.target, Mark::Engaged, "", None);
    battle.origins.iter().for_each(|&from| desk.arrow(ArrowKind::Attack, [from, attack.target]));
    for from in attack.drops.iter().filter_map(|&id| now.unit(id).hex()) {
        desk.arrow(ArrowKind::Flight, [from, attack.target]);
    }
    desk.flights(&[&attack.air[..], &battle.cover].concat(), attack.target);
    let (strengths, mut board) = (Strengths::of(now, battle), Section::default());
    if battle.defenders.is_empty() {
        board = board.text("Nobody defends the hex. Troops that get there take it.");
    } else if strengths.attack > 0 {
        let weights = chances::Chances::of(now.charts, strengths);
        desk.offer.figure("Odds", balance(now, battle));
        desk.offer.figure("Hex cleared", percent(f64::from(weights.cleared(strengths)) / f64::from(weights.total())));
        board = board.sides([attackers(now, battle), defenders(now, battle)]).chances([outcomes(weights, strengths)]);
    }
    desk.offer.prompt.card = Some(Sheet::of(format!("Battle for {}", now.map.name(attack.target)), board));
}

/// What a limited offensive charges.
pub fn cost(desk: &mut Desk, bill: Ruling<Vec<(Nation, i32)>>) {
    for (power, cost) in bill.unwrap_or_default() {
        desk.offer.figure(format!("{} limited offensive", power.adjective()), count(cost, "BRP"));
    }
}

fn side(
    now: &Situation,
    name: &str,
    units: &[UnitId],
    air: &[Detachment],
    caption: impl Fn(UnitId) -> String,
) -> BattleSide {
    let troops = units.iter().map(|&id| (counters::unit(now.unit(id)), caption(id)));
    let support = air.iter().map(|it| (counters::factors(it.nation, Service::Air, it.factors), String::new()));
    let counters: Vec<(Counter, _)> = troops.chain(support).collect();
    let nations = counters.iter().map(|it| it.0.livery).unique().collect();
    BattleSide { name: name.into(), nations, counters, ..BattleSide::default() }
}

fn attackers(now: &Situation, battle: &Battle) -> BattleSide {
    let attack = &battle.attack;
    let mut side = side(now, "Attack", &attack.troops(), &attack.air, |_| String::new());
    side.summary = count(Strengths::of(now, battle).attack, "factor");
    let guns = attack.landing.as_ref().map_or(0, |landing| invasion::bombardment(now, landing));
    side.notes.extend((guns > 0).then(|| format!("Ships that carry nobody add {guns}.")));
    if now.phase == Phase::Combat && now.minor.is_none() {
        side.notes.push(match exploitation::reserves(now, battle).len() {
            _ if !battle.has_armour => "With no armour in the attack, there is no breakthrough.".into(),
            0 => "No armour stands by to exploit a breakthrough.".into(),
            units => format!("{} could exploit a breakthrough.", count(units, "armoured unit")),
        });
    }
    side
}

fn defenders(now: &Situation, battle: &Battle) -> BattleSide {
    let (target, approach) = (battle.attack.target, battle.approach(now));
    let worth = |id| {
        let (unit, defence) = (now.unit(id), strength::defence(now, now.unit(id), target, approach));
        format!("×{} = {defence}", defence / unit.strength().max(1))
    };
    let mut side = side(now, "Defence", &battle.defenders, &battle.cover, worth);
    side.summary = count(Strengths::of(now, battle).defence, "factor");
    let parts = battle.defenders.iter().flat_map(|&id| strength::multipliers(now, now.unit(id), target, approach).0);
    side.notes.push(parts.unique().map(|(value, reason)| format!("{reason} {value:+}.")).join(" "));
    let nations = battle.defender(now).map(|it| now.lines(now.camp(it)).members).unwrap_or_default();
    let support =
        Detachment::total(&air::in_reach(now, nations, &[target])).min(SUPPORT * now.strength(&battle.defenders));
    if support > 0 && battle.cover.is_empty() {
        let all = Strengths::of(now, battle);
        let worst = odds(Strengths { defence: all.defence + support, ..all });
        side.notes.push(format!("{} could fly in support, making it {worst}.", count(support, "air factor")));
    }
    side
}

pub fn outcomes(weights: chances::Chances, all: Strengths) -> Chances {
    let exchange = |ours: u32, theirs: u32| match ours >= theirs {
        true => (format!("Exchange: defenders fall, attackers lose {theirs}"), all.printed_attack > theirs),
        false => (format!("Exchange: attackers fall, defenders lose {}", all.printed_attack), false),
    };
    let results = [
        (weights.victory, ("The defenders fall".into(), true)),
        (weights.even_exchange, exchange(all.printed_attack, all.printed_defence)),
        (weights.exchange, exchange(all.attack, all.defence)),
        (weights.defeat, ("The attackers fall".into(), false)),
    ];
    let merged = results
        .into_iter()
        .filter(|it| it.0 > 0)
        .coalesce(|one, other| if one.1 == other.1 { Ok((one.0 + other.0, one.1)) } else { Err((one, other)) });
    let share = |weight| f64::from(weight) / f64::from(weights.total());
    Chances {
        title: format!("At {}", odds(all)),
        results: merged
            .map(|(weight, (label, decisive))| Possibility { label, chance: share(weight), decisive })
            .collect(),
        summary: "Counterattacks are included. Losses are in factors.".into(),
    }
}

/// The chance that the first side's die, with its modifier, beats the second's.
pub fn duel([ours, theirs]: [i32; 2]) -> String {
    let wins = (1..=6).cartesian_product(1..=6).filter(|(one, other)| one + ours > other + theirs).count();
    format!("{} ({ours:+} to {theirs:+})", percent(wins as f64 / 36.0))
}
