//! Each side's dice, and the chances of each result.

use engine::screen::{BattleSide, Chances, DiceSource, Figure, Needs, Possibility, Section, Sheet};
use itertools::Itertools;

use super::{capitalised, counters};
use crate::{
    Group, Kind, Role, Unit,
    combat::dice::volley,
    odds::{Matchup, Muster, Odds, Shot},
    unit::grouped,
};

pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        percent if percent > 99.5 && chance < 1.0 - 1e-6 => ">99%".into(),
        percent if percent < 0.5 && chance > 1e-6 => "<1%".into(),
        percent => format!("{percent:.0}%"),
    }
}

pub fn figures(matchup: &Matchup, odds: &Odds) -> Vec<Figure> {
    let figure = |label: &str, value| Figure { label: label.into(), value };
    let mut figures = vec![figure("Attack wins", percent(odds.wins(Role::Attacker)))];
    figures.extend((!matchup.is_at_sea).then(|| figure("Captures", percent(odds.captures))));
    figures.push(figure("Losses, IPCs", format!("{:.0} to {:.0}", odds.losses[0], odds.losses[1])));
    figures
}

pub fn sheet(title: String, matchup: &Matchup, odds: &Odds) -> Sheet {
    let sides = Role::BOTH.map(|role| side(matchup, role));
    Sheet::of(title, Section::default().sides(sides).chances([chances(odds)]))
}

fn source(name: String, rule: &'static str, shot: Shot) -> DiceSource {
    DiceSource { name, rule, dice: [(Needs::AtMost(shot.value).to_string(), shot.count as i32)].into() }
}

fn side(matchup: &Matchup, role: Role) -> BattleSide {
    let force = &matchup.forces[role as usize];
    let [own, enemy] = [role, role.other()].map(|role| Muster::of(&matchup.forces[role as usize]));
    let shots = volley(matchup.profiles, &own, role, matchup.advances, enemy.is_combined());
    let sources = shots.iter().map(|&shot| {
        let profile = matchup.profiles.of(shot.kind);
        let is_raised = role == Role::Attacker && shot.value > profile.attack;
        let (note, rule) = match () {
            () if is_raised => (", supported", "support"),
            () if shot.count > own.count(shot.kind) => (", against air and sea", "house: two dice"),
            () => ("", ""),
        };
        source(format!("{}{note}", capitalised(shot.kind)), rule, shot)
    });
    let gunfire = matchup.bombardment.iter().filter(|_| role == Role::Attacker);
    let gunfire =
        gunfire.map(|&shot| source(format!("{}, first round only", capitalised(shot.kind)), "bombardment", shot));
    let flak = matchup.flak.filter(|flak| flak.count > 0 && role == Role::Defender);
    let strikes = own.count(Kind::Submarine) > 0 && enemy.count(Kind::Destroyer) == 0;
    let notes = [
        flak.map(|flak| format!("AAA fires first, with {} at {}.", dice(flak.count), Needs::AtMost(flak.value))),
        strikes.then(|| "Its submarines strike first, or submerge.".to_owned()),
        (matchup.keeps_a_land_unit && role == Role::Attacker)
            .then(|| "Its last land unit is lost after its aircraft.".to_owned()),
    ];
    let units =
        force.iter().flat_map(|it| it.units()).map(|it| Unit { damaged: it.damaged, ..Unit::new(it.power, it.kind) });
    BattleSide {
        name: if role == Role::Attacker { "Attack" } else { "Defence" }.into(),
        nations: force.iter().map(|group| group.1.power).unique().map(|power| power.livery()).collect(),
        counters: grouped(units).into_iter().map(|group: Group| (counters::group(group), String::new())).collect(),
        sources: sources.chain(gunfire).collect(),
        notes: notes.into_iter().flatten().collect(),
    }
}

fn dice(count: u32) -> String {
    if count == 1 { "1 die".into() } else { format!("{count} dice") }
}

/// Up to three bands of survivors for each side, from the attacker's best result to his worst.
fn chances(odds: &Odds) -> Chances {
    let bands = |role: Role| {
        let survivors = &odds.survivors[role as usize];
        let most = survivors.iter().rposition(|&chance| chance >= 0.002).unwrap_or(0);
        let width = most.div_ceil(3).max(1);
        (1..=most).step_by(width).map(move |least| {
            let is_last = least + width > most;
            let left = match (is_last && survivors.len() > least + 1, width) {
                (true, _) => format!("{least} or more"),
                (_, 1) => least.to_string(),
                _ if is_last => least.to_string(),
                _ => format!("{least} to {}", least + width - 1),
            };
            let chance = survivors[least..].iter().take(if is_last { usize::MAX } else { width }).sum();
            let who = if role == Role::Attacker { "Attack wins" } else { "Defence holds" };
            Possibility { label: format!("{who}, {left} left"), chance, decisive: role == Role::Attacker }
        })
    };
    let draw =
        (odds.draw >= 0.002).then(|| Possibility { label: "Neither wins".into(), chance: odds.draw, decisive: false });
    let mut results = bands(Role::Attacker).collect_vec();
    results.reverse();
    results.extend(draw.into_iter().chain(bands(Role::Defender)));
    let [attacker, defender] = odds.losses;
    let summary = format!("On average the attack loses {attacker:.1} IPCs, and the defence {defender:.1}.");
    Chances { title: "Fought to the end".into(), results, summary }
}
