//! What each side has that is counted in points.

use engine::screen::Section;
use itertools::Itertools;

use super::filled;
use crate::screen::capitalised;
use crate::{
    Asset, Front, Side, Situation, Stock, Unit,
    air::{self, commitment},
    rail,
    screen::terms::{self, adjective, count, list},
    sea::Lift,
};

fn players<'a>(now: &'a Situation) -> impl Iterator<Item = Side> + Clone + 'a {
    now.scenario.players.iter().copied()
}

pub fn air(now: &Situation) -> Vec<Section> {
    let wings = || Front::ALL.into_iter().cartesian_product(players(now));
    let name = |front, side| format!("{}, {front}", adjective(side));
    let points = wings().filter_map(|(front, side)| {
        let piles = list(air::piles(now, side, front).map(|pile| format!("{} {}", now.stock(pile), pile.nation)));
        let transports = now.stock(air::transports(side, front));
        let can_fly = commitment::available(now, side, front, &[]);
        (!piles.is_empty() || transports > 0)
            .then(|| [name(front, side), piles, can_fly.to_string(), transports.to_string()])
    });
    let missions = wings().filter_map(|(front, side)| {
        let (it, is_outmatched) = (now.flying(side, front), now.outmatched[side].contains(&front));
        let [superiority, sea, ground] = [it.superiority, it.sea, it.ground].map(|points| points.to_string());
        let sky = if is_outmatched { "The enemy has superiority" } else { "" }.to_owned();
        (it.total() > 0 || is_outmatched).then(|| [name(front, side), superiority, sea, ground, sky])
    });
    let sections = [
        Section::new("Air points").columns(["Front", "Points", "Can fly in this weather", "Transports"]).rows(points),
        Section::new("Missions")
            .text("The points still in their boxes in this turn. A commitment that is face down is not shown.")
            .columns(["Front", "Superiority", "Sea", "Ground", ""])
            .rows(missions),
        on_the_track(now, |asset| matches!(asset, Asset::Air | Asset::AirTransport)),
    ];
    filled(sections, Some(&now.scenario.provenance))
}

pub fn replacements(now: &Situation) -> Vec<Section> {
    let is_pool = |asset| matches!(asset, Asset::InfantryReplacement | Asset::MechanizedReplacement);
    let pools = now.stocks.keys().filter(|stock| is_pool(stock.asset)).filter_map(|it| Some((it.nation, it.front?)));
    let pools = pools.sorted().dedup().map(|(nation, front)| {
        let points = |asset| now.stock(Stock::on(front, nation, asset)).to_string();
        let name = format!("{}, {front}", nation.name());
        [name, points(Asset::InfantryReplacement), points(Asset::MechanizedReplacement)]
    });
    let markers = now.stocks.iter().filter(|(stock, _)| stock.asset == Asset::Fortification);
    let sections = [
        Section::new("Pools")
            .text("In a turn, a pool rebuilds one unit for each six points in it, or part of six (18.11).")
            .columns(["Pool", "Infantry", "Mechanized"])
            .rows(pools),
        Section::new("In hand").rows(markers.map(|(&stock, &points)| [terms::points(stock, points)])),
        on_the_track(now, |asset| is_pool(asset) || asset == Asset::Fortification),
    ];
    filled(sections, Some(&now.scenario.provenance))
}

pub fn transport(now: &Situation) -> Vec<Section> {
    let trains = players(now).map(|side| {
        let entrained: u16 = now.units_of(side).filter(|unit| rail::is_on_rails(unit)).map(Unit::bulk).sum();
        [side.name().to_owned(), rail::capacity(now, side).to_string(), entrained.to_string()]
    });
    let lifts = players(now).flat_map(|side| Lift::of(now, side).map(move |lift| (side, lift))).map(|(side, lift)| {
        let left = if side == now.player { lift.spare(now) } else { lift.points(now) };
        [format!("{} ({})", lift.name(), side.name()), lift.points(now).to_string(), left.to_string()]
    });
    let fleets = now.stocks.iter().filter(|(stock, _)| matches!(stock.asset, Asset::Amphibious | Asset::SurfaceFleet));
    let beachheads = now.beachheads.iter().map(|(&hex, it)| {
        format!("{} on the beach at {}", count(it.points, &format!("{} point", adjective(it.side))), now.map.name(hex))
    });
    let fleets = fleets.map(|(&stock, &points)| terms::points(stock, points)).chain(beachheads);
    let sections = [
        Section::new("Rail capacity")
            .text("A corps takes three points, and any other unit one (6.13).")
            .columns(["Side", "Capacity", "In use"])
            .rows(trains),
        Section::new("Naval transport").columns(["Shipping", "Points", "Left in this turn"]).rows(lifts),
        Section::new("Landing craft and warships").rows(fleets.map(|text| [text])),
        on_the_track(now, |asset| matches!(asset, Asset::NavalTransport | Asset::Amphibious | Asset::SurfaceFleet)),
    ];
    filled(sections, Some(&now.scenario.provenance))
}

fn on_the_track(now: &Situation, is_wanted: impl Fn(Asset) -> bool) -> Section {
    let due = now.deliveries.iter().filter(|it| is_wanted(it.stock.asset) && it.turn <= now.scenario.turns);
    let due = due.sorted_by_key(|it| (it.turn, it.stock)).collect_vec();
    let rows = due.chunk_by(|one, other| one.turn == other.turn).map(|due| {
        [capitalised(terms::turn(now, due[0].turn)), due.iter().map(|it| terms::points(it.stock, it.points)).join("; ")]
    });
    Section::new("Still to come").rows(rows)
}
