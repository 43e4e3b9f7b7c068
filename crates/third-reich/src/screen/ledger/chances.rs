//! Charts of what a battle may bring.

use engine::screen::{Chances, Possibility, Section};
use itertools::Itertools;

use crate::{
    combat::{
        engagement::Engagement,
        odds::{self, Damage},
    },
    sailing::{Kind, Target, round::Battery},
    screen::words::count,
};

/// Results this unlikely share a row with their neighbour.
const RARE: f64 = 0.005;
const MOST_ROWS: usize = 6;

pub fn of_ground_battle(engagement: &Engagement) -> Section {
    let (scored, taken) = odds::exchange(engagement);
    let (mut dealt, suffered) =
        (Damage::to(&engagement.defenders, false, &scored), Damage::to(&engagement.attackers, true, &taken));
    let summary = |damage: &Damage| format!("Expect {:.1} steps, {:.1} BRPs", damage.mean_steps(), damage.brps);
    let mean_dealt = summary(&dealt);

    // 9.41: the defenders must leave once each has lost a step.
    let all = engagement.defenders.unhurt.len();
    dealt.steps.resize(all + 1, 0.0);
    let label = format!("{}: cleared", count(all, "step"));
    let cleared = Possibility { label, chance: dealt.steps[all], decisive: true };
    let results = rows(&dealt.steps[..all], "step").into_iter().chain([cleared]).collect();

    let is_air_battle_due =
        engagement.sectors.iter().any(|it| it.defending_tac > 0 && it.tac + it.sac + it.far_sac + it.cv > 0);
    let notes = [
        (true, "A unit takes the hits shown to lose a step. Fewer cost BRPs, if the defender stands (9.35)."),
        (is_air_battle_due, "The chances count the air battle, and the dice shown are before its losses."),
        (engagement.attackers.units.iter().any(|unit| unit.dropping), "A drop or landing that fails costs more steps."),
    ];
    let notes: Vec<_> = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
    Section::default().text(notes.join(" ")).chances([
        Chances { title: "The defender loses".into(), results, summary: mean_dealt },
        Chances {
            title: "The attacker loses".into(),
            results: rows(&suffered.steps, "step"),
            summary: summary(&suffered),
        },
    ])
}

/// The factors that some batteries sink among these targets. 6.32: submarines cannot hit one another.
pub fn of_sinkings(title: &str, batteries: &[Battery], targets: &[Target]) -> Chances {
    let hits = |by_submarines: bool| {
        let firing = batteries.iter().filter(|it| (it.kind == Kind::SUB) == by_submarines);
        odds::hits(&firing.map(|it| (it.hits_on, it.dice)).collect_vec()).into_iter().enumerate()
    };
    let [surface, all] = [Kind::ON_THE_SURFACE, Kind::SHIPS].map(|kinds| {
        targets.iter().filter(|it| kinds.contains(&it.kind())).map(|it| usize::from(it.factors())).sum::<usize>()
    });
    let mut chances = vec![0.0; all + 1];
    for ((torpedoes, one), (others, other)) in hits(true).cartesian_product(hits(false)) {
        chances[all.min(torpedoes.min(surface) + others)] += one * other;
    }
    let mean: f64 = (0..).zip(&chances).map(|(sunk, chance)| f64::from(sunk) * chance).sum();
    Chances { title: title.into(), results: rows(&chances, "factor"), summary: format!("Expect {mean:.1} factors") }
}

/// Divides the chances of none, one, two and so on among a few rows.
fn rows(chances: &[f64], thing: &str) -> Vec<Possibility> {
    let Some(last) = chances.iter().rposition(|&chance| chance > 0.0) else { return Vec::new() };
    let low = (0..last).find(|&index| chances[..=index].iter().sum::<f64>() >= RARE).unwrap_or(last);
    let high = (low..=last).rfind(|&index| chances[index..].iter().sum::<f64>() >= RARE).unwrap_or(low);
    let width = (high + 1 - low).div_ceil(MOST_ROWS);
    let row = |start: usize| {
        let (from, to) =
            (if start == low { 0 } else { start }, if start + width > high { last } else { start + width - 1 });
        let label = match (from, to) {
            (0, 0) => format!("No {thing}"),
            _ if from == to => count(from, thing),
            _ if from + 1 == to => format!("{from} or {to} {thing}s"),
            _ => format!("{from} to {to} {thing}s"),
        };
        Possibility { label, chance: chances[from..=to].iter().sum(), decisive: false }
    };
    (low..=high).step_by(width).map(row).collect()
}
