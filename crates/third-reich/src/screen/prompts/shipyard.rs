//! The naval side of building: new ships, finished ones, scrapping and British trade.

use engine::screen::{Mark, Next, Role};
use itertools::Itertools;

use crate::{
    Berth, Flotilla, Ship,
    economy::{
        Action, building, funds,
        shipbuilding::{self, TURNS_ON_THE_SLIPS},
    },
    sailing::Target,
    screen::{
        desk::{Desk, Draft, Tool, act},
        sea::picker::{self, Pick},
        words::count,
    },
    sea::{self, trade},
};

pub fn show_ships(desk: &mut Desk) {
    let (now, builder) = (desk.now, desk.nation);
    for flotilla in shipbuilding::finished(now, builder) {
        Pick { caption: "Finished".into(), ..Pick::all(Target::Ships(flotilla)) }.show(desk);
    }
    for flotilla in shipbuilding::pool(now, builder) {
        let cost = shipbuilding::cost(flotilla.ship);
        let most = flotilla.factors.min(u8::try_from(funds(now, builder) / cost).unwrap_or(u8::MAX));
        Pick { caption: format!("{cost} BRPs\na factor"), first: 1, most, ..Pick::all(Target::Ships(flotilla)) }
            .show(desk);
    }
}

/// Where the picked ships can go.
pub fn show_yards(desk: &mut Desk, flotilla: Flotilla) {
    let (now, is_new) = (desk.now, flotilla.berth == Berth::Pool);
    let price = count(shipbuilding::cost(flotilla.ship) * i32::from(flotilla.factors), "BRP");
    let is_slow = is_new && shipbuilding::is_slow(flotilla.ship);
    let at_once = Flotilla { factors: if is_slow { 1 } else { flotilla.factors }, ..flotilla };
    let yards = shipbuilding::yards(now, at_once);
    for &at in &yards {
        let launch = || act(Action::Launch { flotilla: at_once, at }.into());
        if is_slow { desk.label(at, Mark::Destination, "+1 now", launch()) } else { desk.destination(at, "", launch) }
    }
    if is_slow {
        desk.offer.prompt.text =
            "SURF and CV take three turns to build. A marked shipyard can add one factor at once.".into();
        let verdict = shipbuilding::lay_down(now, desk.nation, flotilla).map(drop);
        let label = format!("Lay down for {}: {price}", now.turn.plus(TURNS_ON_THE_SLIPS));
        desk.offer.option(label, Role::Confirm, verdict.clone().map(|()| act(Action::LayDown(flotilla).into())));
        desk.offer.prompt.warning = verdict.err().filter(|_| yards.is_empty());
    } else if yards.is_empty() {
        desk.offer.prompt.warning = Some(engine::Refusal::new("15.23", "No port can take those ships"));
    } else if is_new {
        desk.offer.figure("Cost", price);
    }
    desk.cancel();
}

/// What a builder decides besides what to buy.
pub fn show_policies(desk: &mut Desk) {
    let (now, builder) = (desk.now, desk.nation);
    if shipbuilding::scrappable(now, builder).next().is_some() {
        let draft = Draft { tool: Some(Tool::Scrap), ..Draft::default() };
        desk.offer.option("Scrap ships", Role::Plain, Next::Draft(draft));
    }
    if trade::may_reroute(now, builder) {
        let detour = now.sea.trade.detour;
        let order = trade::reroute(now, builder, !detour).map(|_| act(sea::Action::Detour(!detour).into()));
        desk.offer.option(format!("Trade round Africa: {} BRPs a year", trade::LOSS), Role::Toggle(detour), order);
    }
    for ally in building::licensees(now, builder) {
        let granted = now.industry.licences.get(&ally) == Some(&builder);
        desk.offer.option(
            format!("Let {ally} build SAC"),
            Role::Toggle(granted),
            act(Action::License(ally, !granted).into()),
        );
    }
}

pub fn scrap(desk: &mut Desk) {
    let now = desk.now;
    let text = "Ships on the slips fetch half their cost, and those in a home shipyard a third. They leave the game for \
        good. Landing craft fetch nothing, but may go back to the pool.";
    desk.offer.ask("Scrap ships", "15.6", text);
    for flotilla in shipbuilding::scrappable(now, desk.nation).collect_vec() {
        let caption = flotilla.berth.port().map_or("On the slips".into(), |port| now.map.name(port));
        Pick { caption, first: 1, ..Pick::all(Target::Ships(flotilla)) }.show(desk);
    }
    if let Some(flotilla) = picker::ships(desk.draft) {
        let before = now.industry.scrapped.iter().copied();
        let value = shipbuilding::scrap_value(before.clone().chain([flotilla])) - shipbuilding::scrap_value(before);
        desk.offer.option(
            format!("Scrap for {}", count(value, "BRP")),
            Role::Confirm,
            act(Action::Scrap(flotilla).into()),
        );
        if flotilla.ship == Ship::Lc && !flotilla.prize {
            desk.offer.option("Return to the pool", Role::Plain, act(Action::Recall(flotilla).into()));
        }
        flotilla.berth.port().into_iter().for_each(|port| desk.mark(port, Mark::Selected, None));
    }
    desk.cancel();
}
