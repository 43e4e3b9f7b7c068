//! The pages that a player can look up: victory, and each nation's display.

use engine::screen::{Counter, Section, Sheet};
use itertools::Itertools;

use super::{charts, counters, words};
use crate::{
    Berth, Nation, Nations, Place, Post, Situation, Squadron, Theatre, Unit,
    economy::{building, income, shipbuilding},
    redeployment,
};

pub fn all(now: &Situation) -> Vec<Sheet> {
    let nations = income::economies(now).map(|nation| display(now, nation));
    let subjects = [
        super::politics::sheets,
        super::pacific::sheets::all,
        super::markers::sheets,
        super::sea::sheets,
        super::sailing::sheets,
    ];
    let subjects = subjects.into_iter().filter(|_| now.scenario.whole_war).flat_map(|sheets| sheets(now));
    [victory(now)]
        .into_iter()
        .chain(subjects)
        .chain(nations)
        .chain(super::variants::leaders::sheet(now))
        .chain(super::variants::sheet(now))
        .chain([charts::sheet(now)])
        .collect()
}

fn victory(now: &Situation) -> Sheet {
    let scenario = now.scenario;
    let results = scenario.victory.iter().map(|condition| [condition.headline.as_str(), &condition.reason]);
    let holder = |hex| now.controller(hex).iter().join("");
    let objectives = scenario.objectives.iter().map(|&hex| [now.map.name(hex), holder(hex)]);
    let seats = scenario.seats.iter().map(|command| {
        let has_player = |nation: Nation| nation.is_major() || now.power(nation).controller.is_some();
        let mut played = now.powers.keys().filter(|&&it| has_player(it) && now.command(it).seat == command.seat);
        [command.seat.name.clone(), played.join(", ")]
    });
    if let Some(tables) = scenario.tables() {
        let sections = super::politics::victory::sections(now, tables).into_iter();
        return Sheet {
            title: "Victory".into(),
            sections: sections.chain([Section::new("Seats").rows(seats)]).collect(),
        };
    }
    let sections = [
        Section::new("Results")
            .text(format!("The game ends after {} at the latest.", scenario.last_turn))
            .rows(results),
        Section::new("Objectives")
            .text(words::objectives(now).unwrap_or_default())
            .columns(["Hex", "Held by"])
            .rows(objectives),
        Section::new("Seats").rows(seats),
    ];
    Sheet {
        title: "Victory".into(),
        sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
    }
}

fn display(now: &Situation, nation: Nation) -> Sheet {
    let statement = income::statement(now, nation);
    let total = ["Total".to_owned(), income::total(&statement).to_string()];
    let list =
        |nations: Nations| Some(nations.iter().join(", ")).filter(|list| !list.is_empty()).unwrap_or("none".into());
    let standing = [
        ["Stockpile".to_owned(), words::count(now.stockpile(nation), "BRP")],
        ["SRs left this turn".to_owned(), redeployments(now, nation)],
        ["Allies".to_owned(), list(now.friends(nation).without(nation))],
        ["At war with".to_owned(), list(now.enemies(nation))],
    ];
    let price = |unit: &Unit| (unit.place == Place::Pool).then(|| words::count(building::price(now, unit), "BRP"));
    let later = |unit: &Unit| match unit.place {
        Place::PoolFrom(turn) | Place::Arrives(turn) => Some(turn.to_string()),
        _ => None,
    };
    let mut pool = off_map(now, nation, price, |it| {
        (it.post == Post::Pool).then(|| format!("{} BRPs a factor", it.aircraft().cost()))
    });
    let mut additions =
        off_map(
            now,
            nation,
            later,
            |it| if let Post::PoolFrom(turn) = it.post { Some(turn.to_string()) } else { None },
        );
    let mut lost = off_map(now, nation, |unit| (unit.place == Place::Lost).then(String::new), |_| None);
    for flotilla in shipbuilding::navy(now, nation) {
        let (list, caption) = match flotilla.berth {
            Berth::Pool => (&mut pool, format!("{} BRPs a factor", shipbuilding::cost(flotilla.ship))),
            Berth::PoolFrom(turn) => (&mut additions, turn.to_string()),
            Berth::Arrives(turn) => (&mut additions, format!("Building, {turn}")),
            Berth::Lost => (&mut lost, String::new()),
            _ => continue,
        };
        list.push((counters::flotilla(flotilla), caption));
    }
    let mut sections = vec![
        Section::new("Standing").rows(standing),
        Section::new("Force pool").text(if pool.is_empty() { "Empty." } else { "" }).counters(pool),
    ];
    for (heading, counters) in [("Still to come", additions), ("Lost for good", lost)] {
        sections.extend((!counters.is_empty()).then(|| Section::new(heading).counters(counters)));
    }
    let lines = statement.into_iter().map(|(source, amount)| [source, amount.to_string()]).chain([total]);
    sections.push(Section::new("Spring income").text("What it would receive as things stand (14.2).").rows(lines));
    Sheet { title: nation.to_string(), sections }
}

/// 7.5: in the combined game, some nations have a limit on each map too.
fn redeployments(now: &Situation, nation: Nation) -> String {
    let (left, [europe, pacific]) =
        (redeployment::left(now, nation), Theatre::BOTH.map(|it| redeployment::left_on(now, nation, it)));
    match now.map.is_world() && Theatre::BOTH.iter().all(|&it| now.charts.on(it, nation).is_some()) {
        true => format!("{left}: at most {europe} in Europe, and {pacific} in the Pacific"),
        false => left.to_string(),
    }
}

/// The nation's pieces that the two functions give a caption, with like ground units shown once.
fn off_map(
    now: &Situation,
    nation: Nation,
    unit_caption: impl Fn(&Unit) -> Option<String>,
    air_caption: impl Fn(Squadron) -> Option<String>,
) -> Vec<(Counter, String)> {
    let units = now.units.iter().filter(|unit| now.paymaster(unit.nation) == nation);
    let kinds = units.filter_map(|unit| Some((unit.nation, (unit.front, unit.division), unit_caption(unit)?, unit)));
    let kinds = kinds.sorted_by(|a, b| (a.0, a.1, &a.2).cmp(&(b.0, b.1, &b.2)));
    let ground =
        kinds.dedup_by_with_count(|a, b| (a.0, a.1, &a.2) == (b.0, b.1, &b.2)).map(|(copies, (.., caption, unit))| {
            let caption = if copies > 1 { format!("{caption} ×{copies}") } else { caption };
            (counters::unit(unit), caption.trim_start().to_owned())
        });
    let air = now.air.iter().filter(|squadron| now.paymaster(squadron.nation()) == nation);
    ground.chain(air.filter_map(|squadron| Some((counters::squadron(squadron), air_caption(squadron)?)))).collect()
}
