//! Setting up, redeploying and moving.

use engine::{
    Refusal,
    screen::{Mark, Role},
};
use geography::Hex;
use itertools::Itertools;

use super::{
    flying,
    pacific::{aid, divisions, journeys},
};
use crate::{
    Action, Arm, Flotilla, Mission, Situation, Unit, UnitId,
    air::missions::Dispatcher,
    combat::retreat::end,
    deployment::Area,
    land::{movement, stacking},
    redeployment::{self, Railway, fleets, shipping},
    sailing::Target,
    screen::{
        desk::{Desk, Pieces, act},
        sea::{overseas, picker, transfers},
        words,
    },
    sea,
};

pub fn deploy(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    desk.offer.ask("Deploy", "3.0", "Rearrange your forces as you like: tap a stack, then a marked hex.");
    let pieces = Pieces {
        units: now.fielded().filter(|(_, unit, _)| unit.nation == nation).map(|(id, ..)| id).collect(),
        air: now.air.iter().filter(|squadron| squadron.nation() == nation && squadron.post.is_ready()).collect(),
        singly: true,
        ..Pieces::default()
    };
    desk.show_picked(&pieces, |_| String::new());
    let ships = now.navy.iter().filter(|it| it.nation == nation && it.berth.port().is_some()).collect_vec();
    picker::show_ships(desk, &ships, |it| it.factors);
    let area = Area::new(now, nation);
    for hex in area.hexes() {
        if let Some(Ok(action)) = set_up(desk, &area, hex) {
            desk.mark(hex, Mark::Destination, act(action));
        }
    }
    desk.show_sources(&pieces);
    picker::show_ports(desk, &ships, |it| it.factors);
    desk.finish("End deployment");
}

fn set_up(desk: &Desk, area: &Area, at: Hex) -> Option<Result<Action, Refusal>> {
    match (&desk.draft.units[..], &desk.draft.air[..]) {
        ([], []) => picker::ships(desk.draft).map(|ships| {
            area.check_ships(ships, at).map(|()| sea::Action::Send { force: Target::Ships(ships), to: at }.into())
        }),
        ([], &[squadron, ..]) => Some(area.check_air(squadron, at).map(|()| Action::PlaceAir { squadron, at })),
        (units, _) => Some(area.check_units(units, at).map(|()| Action::Place { units: units.to_vec(), at })),
    }
}

pub fn why_not_deploy(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    set_up(desk, &Area::new(desk.now, desk.nation), hex).transpose().map(drop)
}

pub fn redeploy(desk: &mut Desk) {
    let (now, nation, draft) = (desk.now, desk.nation, desk.draft);
    match (draft.sea.transfer, draft.sea.landfall) {
        (Some(chosen), _) => return transfers::arrange(desk, chosen),
        (_, Some(port)) => return overseas::plan(desk, port),
        _ => {}
    }
    let text = "To send a unit any distance behind your lines, tap it and then a marked hex. It can then do nothing else this turn.";
    desk.offer.ask("Redeploy", "7.0", text);
    desk.offer.figure("Redeployments (SRs) left", redeployment::left(now, nation));
    journeys::show_limits(desk);
    let dispatcher = Dispatcher::new(now, nation, Mission::Redeploy);
    let by_land = redeployment::candidates(now, nation)
        .filter(|&unit| !now.is_beside(now.enemies(now.unit(unit).nation), now.hex_of(unit)));
    let all = by_land.chain(dispatcher.paras()).unique().collect_vec();
    let alike = |unit| all.iter().copied().filter(move |&other| are_alike(now, unit, other));
    let units = all.iter().copied().filter(|&unit| alike(unit).next() == Some(unit)).collect();
    let pieces = Pieces { units, air: shipping::squadrons(now, nation).collect(), singly: true, ..Pieces::default() };
    let (ships, counter) = (fleets::candidates(now, nation).collect_vec(), |it: Flotilla| {
        now.charts.sea.largest_counter_of(it.nation, it.ship)
    });
    desk.show_picked(&pieces, |unit| match alike(unit).count() {
        1 => String::new(),
        copies => format!("{copies} here"),
    });
    picker::show_ships(desk, &ships, counter);
    let only_by_sea = draft.sea.by_sea && picker::ships(draft).is_none();
    for railway in draft.units.iter().filter(|_| !only_by_sea).filter_map(|&unit| Railway::new(now, nation, unit).ok())
    {
        for at in railway.stations() {
            desk.mark(at, Mark::Destination, act(Action::Place { units: draft.units.clone(), at }));
        }
    }
    if !only_by_sea {
        flying::show_targets(desk, &dispatcher, Mark::Destination);
        journeys::show_crossings(desk);
    }
    overseas::show_ports(desk);
    desk.show_sources(&pieces);
    picker::show_ports(desk, &ships, counter);
    journeys::mention_other_map(desk);
    transfers::show_entrance(desk);
    aid::show_entrance(desk);
    if desk.offer.prompt.spaces.is_empty() {
        desk.offer.prompt.text = format!("{nation} has no piece that it can redeploy now.");
    }
    desk.finish("End redeployment");
}

/// A box may hold dozens of units, so those that are alike are offered as one. Elsewhere each is itself.
fn are_alike(now: &Situation, one: UnitId, other: UnitId) -> bool {
    let kind = |it: &Unit| (it.place, it.nation, it.origin, it.face(), it.reduced, it.division);
    let is_one_of_many = now.map.is_depot(now.hex_of(one)) && now.unit(one).arm() != Arm::Hq;
    one == other || is_one_of_many && kind(now.unit(one)) == kind(now.unit(other))
}

pub fn why_not_redeploy(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, nation) = (desk.now, desk.nation);
    if desk.draft.sea.landfall.is_some() {
        return Err(Refusal::new("7.22", "The unit cannot go on to that hex from the port where it lands"));
    }
    journeys::why_not(desk, hex)?;
    overseas::why_not(desk, hex)?;
    match desk.draft.units[..] {
        [unit] => Railway::new(now, nation, unit)?.check(hex),
        _ if !desk.draft.air.is_empty() => flying::why_not(desk, Mission::Redeploy, hex),
        _ => {
            let mut own = now.units_in(hex).filter(|(_, unit)| now.paymaster(unit.nation) == nation);
            own.try_for_each(|(unit, _)| Railway::new(now, nation, unit).map(drop))
        }
    }
}

pub fn movement(desk: &mut Desk) {
    let (now, impulse, draft) = (desk.now, desk.now.active(), desk.draft);
    let dispatcher = Dispatcher::new(now, desk.nation, Mission::Rebase);
    let crowd = movement::excess(now, impulse);
    let marchers =
        impulse.active.iter().map(|active| active.unit).filter(|&unit| movement::can_move(now, impulse, unit));
    let pieces = Pieces {
        units: marchers.chain(crowd.iter().copied()).unique().collect(),
        air: dispatcher.squadrons(),
        ..Pieces::default()
    };
    let (title, rule, text) = match (impulse.exploiting, impulse.active.is_empty()) {
        (true, _) => (
            "Exploitation: move",
            "9.61",
            "ARM and CAV may move again, and then attack again. Tap a stack, then a marked hex.",
        ),
        (_, true) => {
            ("Change bases", "11.2", "Tap aircraft, then a marked base. Those that stay can make a raid next.")
        }
        _ if !draft.air.is_empty() => {
            ("Move", "11.2", "Tap a marked base. Aircraft that change base cannot support an attack this turn.")
        }
        _ if draft.hex.is_some() => (
            "Move",
            "8.0",
            "Tap a marked hex. To leave a unit behind, first tap its counter here, or tap the stack again.",
        ),
        _ => (
            "Move",
            "8.0",
            "Tap a framed stack, then a marked hex. Move next to the enemy now: attacks come once all have moved.",
        ),
    };
    desk.offer.ask(title, rule, text);
    desk.show_picked(&pieces, |unit| {
        impulse.activation(now, unit).map(|active| format!("{} MP", active.points)).unwrap_or_default()
    });
    for path in movement::reach(now, impulse, &draft.units) {
        let label = if stacking::would_overstack(now, &draft.units, end(&path)) { "full" } else { "" };
        desk.label(end(&path), Mark::Destination, label, act(Action::March { units: draft.units.clone(), path }));
    }
    if draft.units.is_empty() {
        flying::show_targets(desk, &dispatcher, Mark::Destination);
    }
    if let [unit] = draft.units[..]
        && crowd.contains(&unit)
    {
        desk.offer.option(format!("Eliminate {}", words::unit(now, unit)), Role::Plain, act(Action::Eliminate(unit)));
    }
    divisions::show_breakdowns(desk, &draft.units);
    desk.show_sources(&pieces);
    for space in movement::overstacked(now, impulse).into_iter().map(|hex| now.map.space(hex)) {
        let marked = desk.offer.prompt.spaces.iter_mut().filter(|it| it.space == space && it.label.is_empty());
        marked.for_each(|it| it.label = "too many".into());
    }
    show_front(desk, &pieces.units);
    desk.finish_if("End movement", movement::check_stacks(now, impulse));
}

/// The enemy's stacks that these units are near.
fn show_front(desk: &mut Desk, units: &[UnitId]) {
    const NEAR: u32 = 2;
    let (now, enemies) = (desk.now, desk.now.enemies(desk.nation));
    let hostile = now.fielded().filter(|(_, unit, _)| enemies.contains(unit.nation)).map(|(.., hex)| hex).unique();
    let near = hostile.filter(|&hex| units.iter().any(|&unit| now.hex_of(unit).distance(hex) <= NEAR));
    desk.offer.prompt.front = near.map(|hex| now.map.space(hex)).collect();
}

pub fn why_not_move(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, impulse) = (desk.now, desk.now.active());
    match &desk.draft.units[..] {
        [] if !desk.draft.air.is_empty() => flying::why_not(desk, Mission::Rebase, hex),
        [] => {
            let mut own = now.units_in(hex).filter(|(_, unit)| now.share_a_seat(unit.nation, desk.nation));
            own.try_for_each(|(unit, _)| movement::check_free(now, impulse, unit))
        }
        units => movement::why_not(now, impulse, units, hex),
    }
}
