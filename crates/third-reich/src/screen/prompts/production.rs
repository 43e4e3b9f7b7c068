//! Building.

use engine::{
    Refusal,
    screen::{Mark, Next, Role},
};
use geography::Hex;
use itertools::Itertools;

use super::{build_sheet, shipyard};
use crate::{
    Action, Cause, Season, Situation, Squadron, UnitId,
    economy::{
        self,
        building::{self, AIRBASE_COST, BEACHHEAD_COST, Yard},
        funds, spend,
    },
    politics::caretaker,
    screen::{
        counters,
        desk::{Desk, Draft, Pieces, Tool, act},
        sea::picker,
        words::count,
    },
};

const HOW: &str = "Tap a piece, then a marked hex. BRPs are your money:";

pub fn build(desk: &mut Desk) {
    match another(desk) {
        Some(draft) => {
            let mut again = Desk::new(desk.now, desk.nation, &draft);
            lay_out(&mut again);
            desk.offer = again.offer;
        }
        None => lay_out(desk),
    }
}

/// Units of one kind differ in name alone.
fn kind(now: &Situation, id: UnitId) -> impl Ord + use<> {
    let unit = now.unit(id);
    (unit.nation, unit.front, building::price(now, unit), unit.origin, unit.division)
}

/// After a unit is placed, the next of its kind is already in hand, so that each costs one tap.
fn another(desk: &Desk) -> Option<Draft> {
    let (now, draft) = (desk.now, desk.draft);
    let is_untouched = !draft.empty_handed && draft.tool.is_none() && order(desk, Hex::NOWHERE).is_none();
    let (Action::Place { units, .. }, _) = now.industry.bought.last().filter(|_| is_untouched)? else { return None };
    let &last = units.first()?;
    let unit = building::pool(now, desk.nation).find(|&id| kind(now, id) == kind(now, last))?;
    let (yard, is_affordable) =
        (Yard::new(now, now.unit(unit).nation), building::price(now, now.unit(unit)) <= funds(now, desk.nation));
    (is_affordable && !yard.sites(|hex| yard.check_unit(unit, hex)).is_empty())
        .then(|| Draft { units: vec![unit], ..Draft::default() })
}

fn lay_out(desk: &mut Desk) {
    let (now, nation, draft) = (desk.now, desk.nation, desk.draft);
    desk.offer.prompt.card = Some(build_sheet::sheet(now, nation));
    if draft.tool == Some(Tool::Scrap) {
        return shipyard::scrap(desk);
    }
    let funds = funds(now, nation);
    let pick = |picked: bool, cost: i32, draft: Draft| {
        let draft = if picked { Draft { empty_handed: true, ..Draft::default() } } else { draft };
        spend(now, nation, cost, Cause::Construction).map(|_| Next::Draft(draft))
    };
    let text = match (&draft.units[..], now.turn.season) {
        (&[unit], _) => {
            let (face, price) = (now.unit(unit).face(), count(building::price(now, now.unit(unit)), "BRP"));
            format!("Tap a marked hex to build a {face} there for {price}, or pick another piece.")
        }
        (_, Season::Winter) => {
            format!("{HOW} keep enough for chits and battles; the rest lapses after Winter.")
        }
        _ => format!("{HOW} keep some for chits and battles, as income comes only in Spring."),
    };
    desk.open_at_home();
    desk.offer.ask("Build", "15.1", text);
    desk.offer.figure("BRPs to spend", funds);

    let kind = |&id: &_| kind(now, id);
    for (copies, id) in building::pool(now, nation).sorted_by_key(kind).dedup_by_with_count(|a, b| kind(a) == kind(b)) {
        let (cost, picked) = (building::price(now, now.unit(id)), draft.units.contains(&id));
        let caption = [count(cost, "BRP")]
            .into_iter()
            .chain(build_sheet::peculiarity(now, now.unit(id)))
            .chain((copies > 1).then(|| format!("{copies} left")))
            .join("\n");
        let next = pick(picked, cost, Draft { units: vec![id], ..Draft::default() });
        desk.offer.piece(counters::unit(now.unit(id)), caption, picked, next);
    }
    for squadron in building::air_pool(now, nation).filter(|it| it.aircraft().cost() <= funds) {
        let cost = squadron.aircraft().cost();
        let affordable = u8::try_from(funds / cost).unwrap_or(u8::MAX);
        let squadron = Squadron { factors: squadron.factors.min(affordable), ..squadron };
        desk.air_piece(&Pieces { singly: true, ..Pieces::default() }, squadron, format!("{cost} BRPs\na factor"));
    }
    shipyard::show_ships(desk);
    let markers = [
        (building::beachheads_left(now, nation) > 0, Tool::Beachhead, counters::beachhead(nation), BEACHHEAD_COST),
        (building::airbases_left(now, nation) > 0, Tool::Airbase, counters::airbase(nation), AIRBASE_COST),
        (
            building::spare_garrisons(now, nation).next().is_some(),
            Tool::Fortress,
            counters::fortress(nation),
            building::fortress_cost(true),
        ),
    ];
    for (_, tool, counter, cost) in markers.into_iter().filter(|&(available, ..)| available) {
        let picked = draft.tool == Some(tool) && draft.air.is_empty() && picker::ships(draft).is_none();
        let next = pick(picked, cost, Draft { tool: Some(tool), ..Draft::default() });
        let name = match tool {
            Tool::Beachhead => "Beachhead",
            Tool::Airbase => "Airbase",
            _ => "Fortress",
        };
        desk.offer.piece(counter, format!("{}\n{name}", count(cost, "BRP")), picked, next);
    }
    match picker::ships(draft) {
        Some(flotilla) => shipyard::show_yards(desk, flotilla),
        None if order(desk, Hex::NOWHERE).is_some() => show_sites(desk),
        None if draft.tool == Some(Tool::Fortress) => show_garrisons(desk),
        None => shipyard::show_policies(desk),
    }
    if funds == 0 && now.industry.bought.is_empty() && desk.offer.prompt.pieces.iter().all(|it| it.choice.is_none()) {
        show_nothing_to_buy(desk);
    }
    desk.finish_if("End building", caretaker::check_built(now, nation));
}

/// A nation with no BRPs is still asked if it has ships to scrap, or a policy to set.
fn show_nothing_to_buy(desk: &mut Desk) {
    let prompt = &mut desk.offer.prompt;
    prompt.text =
        format!("{} has no BRPs to spend, so it can build nothing. Press End building to go on.", desk.nation);
    (prompt.pieces, prompt.front, prompt.card) = Default::default();
}

/// 13.62: the counter that becomes a fortress. One leaves the map only if the player has picked it.
fn garrison(desk: &Desk) -> Option<UnitId> {
    let at = |hex| building::spare_garrisons(desk.now, desk.nation).find(|&id| desk.now.unit(id).hex() == hex);
    at(None).or_else(|| at(desk.draft.hex))
}

fn show_garrisons(desk: &mut Desk) {
    let now = desk.now;
    desk.offer.prompt.text =
        "A fortress takes a garrison's counter, and the pool has none. Tap one to give it up.".into();
    for hex in building::spare_garrisons(now, desk.nation).map(|id| now.hex_of(id)) {
        desk.mark(hex, Mark::Source, desk.edit(|draft| draft.hex = Some(hex)));
    }
    desk.cancel();
}

fn show_sites(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let owner =
        draft.units.iter().map(|&unit| now.unit(unit).nation).chain(draft.air.iter().map(|it| it.nation())).next();
    let Some(owner) = owner.or(draft.tool.map(|_| desk.nation)) else { return };
    let (yard, funds) = (Yard::new(now, owner), funds(now, desk.nation));
    let sites = yard.sites(|hex| match (&draft.units[..], &draft.air[..], draft.tool) {
        (&[unit], ..) => yard.check_unit(unit, hex),
        (_, &[squadron], _) => yard.check_air(squadron, hex),
        (.., Some(Tool::Fortress)) => yard.check_fortress(hex),
        (.., Some(Tool::Beachhead)) => yard.check_beachhead(hex),
        _ => yard.check_airbase(hex),
    });
    for &hex in &sites {
        let is_too_dear = |action: &Action| {
            matches!(action, Action::BuildFortress { .. })
                && building::fortress_cost(crate::markers::annexations::is_home_soil(now, owner, hex)) > funds
        };
        if let Some(action) = order(desk, hex).filter(|action| !is_too_dear(action)) {
            desk.destination(hex, "", || act(action.clone()));
        }
    }
    match draft.units[..] {
        [unit] if sites.is_empty() => desk.offer.option(
            "No hex can take it: build for next turn",
            Role::Confirm,
            act(Action::BuildForLater(unit)),
        ),
        _ if sites.is_empty() => desk.offer.prompt.warning = Some(Refusal::new("15.2", "No hex can take that")),
        _ => {}
    }
    desk.cancel();
}

fn order(desk: &Desk, at: Hex) -> Option<Action> {
    if let Some(flotilla) = picker::ships(desk.draft) {
        return Some(economy::Action::Launch { flotilla, at }.into());
    }
    match (&desk.draft.units[..], &desk.draft.air[..], desk.draft.tool) {
        (&[unit], ..) => Some(Action::Place { units: vec![unit], at }),
        (_, &[squadron], _) => Some(Action::PlaceAir { squadron, at }),
        (.., Some(Tool::Fortress)) => Some(Action::BuildFortress { garrison: garrison(desk)?, at }),
        (.., Some(Tool::Beachhead)) => Some(economy::Action::BuildBeachhead(at).into()),
        (.., tool) => tool.map(|_| Action::BuildAirbase(at)),
    }
}

pub fn why_not(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let again = another(desk).map(|draft| Action::Place { units: draft.units, at: hex });
    again.or(order(desk, hex)).map_or(Ok(()), |action| building::decide(desk.now, desk.nation, &action).map(drop))
}
