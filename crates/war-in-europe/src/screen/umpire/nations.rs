//! Each nation's side, and its points.

use strum::IntoEnumIterator;

use super::{Pen, Slate, pick_nation, side_or, sides};
use crate::screen::capitalised;
use crate::{
    Asset, Edit, Fact, Front, Side, Situation, Stock, air,
    campaign::politics::{self, Allegiance},
    screen::terms::{self, adjective},
};

const MOST_POINTS: u16 = 500;

pub fn attend(now: &Situation, pen: &mut Pen, slate: &mut Slate) {
    slate.say("A change of side or a surrender moves no unit, and no hex changes hands.");
    let nation = pick_nation(now, pen, slate);
    if let Some(side) = slate.list("Side", now.side_of(nation), sides(now), side_or("Neutral")) {
        slate.edit(Edit::Aligned { nation, side });
    }
    if let Some(on) = slate.switch("Has surrendered", now.has_surrendered(nation)) {
        slate.edit(Edit::Surrendered { nation, on });
    }
    if now.scenario.players.len() == Side::ALL.len()
        && let Some(on) = slate.switch("The Allies and the Soviets are enemies", now.knows(Fact::Estranged))
    {
        slate.edit(Edit::Estranged(on));
    }
    if now.form() == crate::Form::Europe {
        crate::screen::campaign::peace::umpire::attend(now, slate);
    }
    if politics::is_in_force(now) {
        political_track(now, slate);
    }
    let Some(side) = now.side_of(nation) else { return };

    slate.row(format!("Points of {}", nation.name()));
    let usual = now.stocks.keys().filter(|stock| stock.nation == nation).find_map(|stock| stock.front);
    let front = pen.front.or(usual).unwrap_or_default();
    pen.front = slate.list("Front", front, Front::ALL, |it| capitalised(it)).or(pen.front);
    for asset in Asset::iter().filter(|asset| !asset.is_common()) {
        pile(now, Stock::on(front, nation, asset), slate);
    }
    slate.row(format!("{} points", adjective(side)));
    for asset in Asset::iter().filter(|asset| asset.is_common()) {
        pile(now, Stock { front: asset.belongs_to_a_front().then_some(front), ..Stock::of(side, asset) }, slate);
    }
    missions(now, side, front, slate);
    super::production::attend(now, side, slate);
}

fn political_track(now: &Situation, slate: &mut Slate) {
    slate.row("Politics");
    if let Some(points) = slate.number("Political points", politics::points(now), 0..=politics::MOST_POINTS) {
        slate.edit(Edit::PoliticalPoints(points));
    }
    let was_fought_over = |country: &crate::Country| {
        now.map.country(*country).iter().any(|hex| now.holds(Side::Axis, hex)) || politics::is_occupied(now, *country)
    };
    for country in politics::occupation::countries()
        .filter(was_fought_over)
        .filter(|&it| politics::allegiance(now, it).friend != Side::Axis)
    {
        if let Some(on) = slate.switch(format!("The Axis occupies {country}"), politics::is_occupied(now, country)) {
            let now = Allegiance { occupier: on.then_some(Side::Axis), ..politics::allegiance(now, country) };
            slate.edit(Edit::Allegiance { country, now });
        }
    }
}

fn pile(now: &Situation, stock: Stock, slate: &mut Slate) {
    let label = capitalised(terms::asset(stock.asset)) + "s";
    if let Some(points) = slate.number(&label, now.stock(stock), 0..=MOST_POINTS.max(now.stock(stock))) {
        slate.edit(Edit::Stocked { stock, now: points });
    }
}

fn missions(now: &Situation, side: Side, front: Front, slate: &mut Slate) {
    slate.row(format!("{} air missions on that front, for the rest of this turn", adjective(side)));
    let (mut missions, most) = (now.flying(side, front), air::strength(now, side, front));
    for (label, points) in [("Sea", &mut missions.sea), ("Ground", &mut missions.ground)] {
        *points = slate.number(label, *points, 0..=most.max(*points)).unwrap_or(*points);
    }
    if missions != now.flying(side, front) {
        slate.edit(Edit::Flying { side, front, missions });
    }
}
