//! Each power's accounts, and the strategic war against them.

use engine::screen::{Section, words::capitalised};
use strum::IntoEnumIterator;

use super::{row, standing, table};
use crate::{
    Camp, Fact, Front, Nation, OffMap, Service, Side, Situation,
    charts::in_year,
    economy::{accounts, grants, options, year},
    redeployment,
    screen::terms::{self, adjective, brps},
    sequence,
    strategic::{self, Campaign, campaigns, raiders},
};

pub fn accounts(now: &Situation) -> Vec<Section> {
    let powers = standing(now);
    let line = |&power: &Nation| {
        let (books, left) = (now.power(power), redeployment::left(now, power).into());
        row(power.name(), [books.brps, accounts::allowance(now, power), books.total, books.base, left])
    };
    let limit = "In one turn a power spends at most half of the total with which it began the year.";
    let columns = row("Power", ["BRPs", "May still spend", "Year's total", "Base", "Redeployments"]);
    let mut sections = vec![table(Section::new("Now").text(limit), columns, powers.iter().map(line)), initiative(now)];
    if now.phase.is_in_player_turn() && now.minor.is_none() {
        let chosen = |power: Nation| row(power.name(), Front::iter().map(|front| options::option(now, power, front)));
        sections.push(table(
            Section::new("Options"),
            row("Power", Front::iter()),
            sequence::movers(now).iter().map(chosen),
        ));
    }
    sections.extend(powers.into_iter().map(|power| statement(now, power)));
    sections
}

fn initiative(now: &Situation) -> Section {
    let totals = Side::ALL.map(|side| sequence::initiative_total(now, side));
    let (first, second) = (now.initiative, now.initiative.other());
    let prospect = match totals[second as usize] > totals[first as usize] {
        true => format!("the {} side would take it, and move twice running", adjective(second)),
        false => "it would keep it".into(),
    };
    let text = format!("The {} side moves first in this turn. With these BRPs {prospect} (9.11).", adjective(first));
    Section::new("Initiative").text(text).rows(Side::ALL.map(|side| [side.to_string(), brps(totals[side as usize])]))
}

fn statement(now: &Situation, power: Nation) -> Section {
    let next = now.turn.year + 1;
    let mut lines = year::income(now, power, next);
    lines.push(("Total".into(), lines.iter().map(|line| line.1).sum()));
    let rate = now.charts.power(power).growth;
    Section::new(format!("{}: income for {next}", power.name()))
        .text(format!("As things stand. From 1941 on, {rate}% of unspent BRPs are added to its base."))
        .rows(lines.into_iter().map(|(name, sum)| [name, sum.to_string()]))
}

pub fn strategic_war(now: &Situation) -> Vec<Section> {
    if now.scenario.area.is_some() {
        return Vec::new();
    }
    let stocks = Side::ALL.into_iter().flat_map(|side| {
        let arsenal = now.strategic.arsenal(side);
        [(Campaign::Sea, arsenal.sea), (Campaign::Air, arsenal.air)].map(|(campaign, factors)| {
            let price = strategic::price(now, side, campaign);
            [format!("{} {}", adjective(side), campaign.weapon(side)), factors.to_string(), price.to_string()]
        })
    });
    let in_boxes = [
        ("Allied fleets", Camp::West, Service::Fleet),
        ("Axis fleets", Camp::Axis, Service::Fleet),
        ("Axis air", Camp::Axis, Service::Air),
    ];
    let in_boxes = in_boxes.map(|(name, camp, service)| {
        row(name, [OffMap::StrategicWarfare, OffMap::Murmansk].map(|it| campaigns::in_box(now, camp, service, it)))
    });
    let or_less = |roll: u8| format!("{roll} or less");
    let figures = [
        ["An ASW factor sinks a submarine on".into(), or_less(in_year(&now.charts.submarine_hunt, now.turn.year))],
        ["An interceptor downs a bomber on".into(), or_less(campaigns::DOWNS_BOMBERS_ON)],
        ["Raiders are caught on".into(), or_less(raiders::caught_on(now))],
        ["Four submarine or SAC factors that get through cost".into(), brps(campaigns::DAMAGE)],
        ["A redeployment is lost for each".into(), brps(campaigns::DISRUPTION)],
        ["Naval factors that count as one ASW factor".to_owned(), campaigns::ESCORT.to_string()],
    ];
    let persia = match now.since(Fact::PersianRoute) {
        None => "not opened",
        Some(_) if grants::is_persia_clear(now) => "open",
        Some(_) => "cut",
    };
    let cargoes = [
        ["By Murmansk".into(), brps(now.strategic.murmansk)],
        [format!("By Persia ({persia})"), brps(now.strategic.persia)],
    ];
    let share = format!(
        "As a year begins, Germany, Britain and the US may each spend {}% of their BRPs on these.",
        strategic::SHARE
    );
    let shown =
        now.strategic.stations.iter().map(|(&side, &it)| [side.to_string(), capitalised(terms::stations(side, it))]);
    let sections = [
        Section::new("Factors").text(share).columns(["Weapon", "Factors", "BRPs each"]).rows(stocks),
        Section::new("Turned up").rows(shown),
        table(Section::new("In the boxes"), row("Factors", ["SW box", "Murmansk box"]), in_boxes),
        Section::new("In this turn").rows(figures),
        Section::new("On the way to Russia").rows(cargoes),
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}
