//! Each side's dice, and the chances of each result.

use engine::screen::{BattleSide, Chances, Counter, Figure, Needs, Possibility, Section, Sheet};
use itertools::Itertools;

use super::{counters, ipcs};
use crate::{
    Group, Kind, Role, Space, Unit,
    combat::dice::volley,
    odds::{Matchup, Muster, Odds, Shot},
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
    let losses = ["Attack loses", "Defence loses"].into_iter().zip(odds.losses);
    figures.extend(losses.map(|(label, loss)| figure(label, ipcs(loss.round() as i64))));
    figures
}

pub fn sheet(title: String, matchup: &Matchup, odds: Option<&Odds>) -> Sheet {
    let sides = Role::BOTH.map(|role| side(matchup, role));
    Sheet::of(title, Section::default().sides(sides).chances(odds.map(chances)))
}

/// A side's units under the faces that they hit on, as on the printed battle board.
fn side(matchup: &Matchup, role: Role) -> BattleSide {
    let force = &matchup.forces[role as usize];
    let [own, enemy] = [role, role.other()].map(|role| Muster::of(&matchup.forces[role as usize]));
    let shots = volley(matchup.profiles, &own, role, matchup.advances, enemy.is_combined());
    let mut line = ranks(force, &shots);
    let gunners = force.first().map(|group| group.1.power).filter(|_| role == Role::Attacker);
    for (power, shot) in gunners.into_iter().cartesian_product(&matchup.bombardment) {
        let ships = Group(shot.count as u16, Unit::new(power, shot.kind));
        line.push((counters::group(ships), format!("once, {}", shot.value)));
    }

    let flak = matchup.flak.filter(|flak| flak.count > 0 && role == Role::Defender);
    let strikes = own.count(Kind::Submarine) > 0 && enemy.has(|_| true) && enemy.count(Kind::Destroyer) == 0;
    let has_two_dice =
        |kind| shots.iter().filter(|it| it.kind == kind).map(|it| it.count).sum::<u32>() > own.count(kind);
    let notes = [
        flak.map(|flak| format!("AAA fires first, with {} at {}.", dice(flak.count), Needs::AtMost(flak.value))),
        strikes.then(|| "Its submarines strike first, or submerge.".to_owned()),
        [Kind::Cruiser, Kind::Battleship]
            .into_iter()
            .any(has_two_dice)
            .then(|| "Against air and sea, its cruisers and undamaged battleships throw two dice.".to_owned()),
        (matchup.keeps_a_land_unit
            && role == Role::Attacker
            && (1..=own.total(Kind::is_air)).contains(&own.total(Kind::is_land)))
        .then(|| "Its last land unit is lost after its aircraft.".to_owned()),
    ];
    let (thrown, hits) =
        shots.iter().fold((0, 0.0), |sum, it| (sum.0 + it.dice(), sum.1 + f64::from(it.count) * it.chance()));
    BattleSide {
        name: if role == Role::Attacker { "Attack" } else { "Defence" }.into(),
        nations: force.iter().map(|group| group.1.power).unique().map(|power| power.livery()).collect(),
        counters: line,
        sources: Vec::new(),
        summary: if force.is_empty() {
            "No units".into()
        } else if thrown == 0 {
            "No dice".into()
        } else {
            format!("{}, for {hits:.1} hits a round", dice(thrown))
        },
        notes: notes.into_iter().flatten().collect(),
    }
}

/// The weakest first. Like units stand apart where only some of them are supported.
fn ranks(force: &[Group], shots: &[Shot]) -> Vec<(Counter, String)> {
    let units =
        force.iter().flat_map(|it| it.units()).map(|it| Unit { damaged: it.damaged, ..Unit::new(it.power, it.kind) });
    let mut ranks = Vec::new();
    for (kind, alike) in &units.sorted_by_key(|unit| unit.kind).chunk_by(|unit| unit.kind) {
        let own = shots.iter().filter(|shot| shot.kind == kind);
        let values = own.flat_map(|shot| std::iter::repeat_n(shot.value, shot.count as usize));
        ranks.extend(values.chain(std::iter::repeat(0)).zip(alike));
    }
    let rank = |(count, (value, unit)): (usize, (u8, Unit))| {
        let caption = if value == 0 { "no die".into() } else { format!("at {value}") };
        (counters::group(Group(count as u16, unit)), caption)
    };
    ranks.into_iter().sorted().dedup_with_count().map(rank).collect()
}

fn dice(count: u32) -> String {
    if count == 1 { "1 die".into() } else { format!("{count} dice") }
}

/// Bands of survivors for each side, from the attacker's best result to his worst. They span only what is likely, and the
/// outermost take in the rest.
fn chances(odds: &Odds) -> Chances {
    let bands = |role: Role| {
        let survivors = &odds.survivors[role as usize];
        let is_likely = |&chance: &f64| chance >= 0.01;
        let (least, most) = match (survivors.iter().position(is_likely), survivors.iter().rposition(is_likely)) {
            (Some(least), Some(most)) => (least, most),
            _ => (1, usize::from(odds.wins(role) >= 0.002)),
        };
        let width = (most + 1 - least).div_ceil(if odds.wins(role) > 0.8 { 4 } else { 3 }).max(1);
        (least..=most).step_by(width).map(move |first| {
            let from = if first == least { 1 } else { first };
            let to = if first + width > most { survivors.len() - 1 } else { first + width - 1 };
            let left = match () {
                () if from == to => from.to_string(),
                () if least == most && from < first => format!("about {first}"),
                () if from < first && to + 1 < survivors.len() => format!("{to} or fewer"),
                () if from == first && to >= first + width => format!("{from} or more"),
                () => format!("{from} to {to}"),
            };
            let who = if role == Role::Attacker { "Attack wins" } else { "Defence holds" };
            let chance = survivors[from..=to].iter().sum();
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

pub fn name(at: Space) -> String {
    format!("Battle {} {at}", if at.is_sea() { "in" } else { "for" })
}
