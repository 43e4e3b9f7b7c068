//! Placing what has been bought.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::purchase::{self, check_items, is_burma_road_open};
use crate::{
    Action, Advance, Cause, Economy, Event, Facility, Group, Item, Kind, Note, Outcome, Power, Situation, Space, Unit,
    allot::allot,
    movement::decks,
    places::{BURMA_ROAD, TOKYO},
    situation::Sketch,
};

const RULE: &str = "mobilizing";

fn has_held(now: &Situation, economy: Economy, at: Space) -> bool {
    now.economy_of(at) == Some(economy) && !now.is_newly_held(at)
}

/// How many units each of an economy's factories can place in this turn.
pub fn factories(now: &Situation, economy: Economy) -> Vec<(Space, u32)> {
    let capacity = |at| {
        let (factory, damage) = now.factory(at).filter(|&(factory, _)| !now.noted(Note::Built(at, factory)))?;
        let is_major = factory == Facility::MajorFactory && !now.noted(Note::Upgraded(at));
        let more = u8::from(now.knows(economy.power(), Advance::FactoryProduction));
        Some((at, u32::from((if is_major { 10 + 2 * more } else { 3 + more }).saturating_sub(damage))))
    };
    now.lands(economy.power()).filter(|&at| has_held(now, economy, at)).filter_map(capacity).collect()
}

/// How many more units can be placed in a space. A ship counts against whichever factory can spare it.
pub fn room(now: &Situation, economy: Economy, at: Space) -> u32 {
    if economy == Economy::China {
        return if now.holds(Power::China, at) { u32::MAX } else { 0 };
    }
    let factories = factories(now, economy);
    let placed = now.turn.placed.iter().filter(|((by, _), _)| *by == economy);
    let claims = placed.map(|(&(_, at), &count)| (at, count.into())).chain([(at, u32::MAX)]).collect_vec();
    let serves = |factory, space: Space| factory == space || space.is_sea() && now.map.touch(factory, space);
    allot(&claims, &factories, serves).pop().unwrap_or(0)
}

pub fn basket<'a>(now: &'a Situation) -> impl Iterator<Item = (Economy, Item, u16)> + 'a {
    now.turn.basket.iter().map(|(&(economy, item), &count)| (economy, item, count))
}

/// Whether a facility could be built, or a factory upgraded.
pub fn check_site(now: &Situation, economy: Economy, at: Space, item: Item) -> Result<(), Refusal> {
    let (site, rule) = (now.map.site(at), "facilities");
    ensure!(has_held(now, economy, at), rule, "{economy} must have held {at} since the turn began");
    let check_major = || {
        ensure!(
            site.owner == Some(economy.power()),
            rule,
            "A major factory stands only on a power's own original land"
        );
        ensure!(site.income >= 3, rule, "A major factory needs a territory worth 3 IPCs");
        Ok(())
    };
    match item {
        Item::Upgrade => {
            let is_minor = now.damage(at, Facility::MinorFactory).is_some();
            ensure!(
                is_minor && !now.noted(Note::Built(at, Facility::MinorFactory)),
                rule,
                "{at} has no minor factory to upgrade"
            );
            check_major()?;
        }
        Item::Facility(factory) if factory.is_factory() => {
            ensure!(now.factory(at).is_none(), rule, "{at} has a factory already");
            ensure!(!site.island || at == TOKYO, rule, "No factory is built on an island");
            ensure!(site.income >= 2, rule, "A factory needs a territory worth 2 IPCs");
            if factory == Facility::MajorFactory {
                check_major()?;
            }
        }
        Item::Facility(base) => {
            ensure!(now.damage(at, base).is_none(), rule, "{at} has its {base} already");
            let is_coast = now.map.zones_beside(at).next().is_some();
            ensure!(is_coast || base != Facility::NavalBase, rule, "A naval base needs a coast");
        }
        Item::Unit(_) => {}
    }
    Ok(())
}

/// How many of an item could go in a space, if that is any.
pub fn most(now: &Situation, economy: Economy, at: Space, item: Item) -> Result<u32, Refusal> {
    let Item::Unit(kind) = item else { return check_site(now, economy, at, item).map(|()| 1) };
    ensure!(kind.is_ship() <= at.is_sea(), RULE, "Ships go in a sea zone beside a factory");
    ensure!(at.is_land() || kind.is_ship() || kind.fits_a_deck(), RULE, "That unit goes in a territory with a factory");
    let room = room(now, economy, at);
    ensure!(room > 0, RULE, "{economy} has no factory that can place more in {at}");
    if at.is_sea() && kind.is_air() {
        let decks = decks::own_room(now, now.power, at);
        ensure!(decks > 0, "carriers", "A new aircraft goes to sea only on a carrier of its own power");
        return Ok(room.min(decks.unsigned_abs()));
    }
    Ok(room)
}

pub fn sites<'a>(now: &'a Situation, economy: Economy, item: Item) -> impl Iterator<Item = Space> + 'a {
    let near = |at| [at].into_iter().chain(now.map.zones_beside(at));
    let all = match item {
        Item::Unit(_) if economy != Economy::China => {
            factories(now, economy).into_iter().flat_map(|(at, _)| near(at)).sorted().dedup().collect_vec()
        }
        _ => now.lands(now.power).collect(),
    };
    all.into_iter().filter(move |&at| most(now, economy, at, item).is_ok())
}

/// Some placement that is still owed: the dearest item first, and the best factory.
pub fn next_placement(now: &Situation) -> Option<Action> {
    basket(now).sorted_by_key(|&(_, item, _)| u32::MAX - purchase::price(now, item)).find_map(
        |(economy, item, count)| {
            let at = sites(now, economy, item).max_by_key(|&at| (now.income_of(at), room(now, economy, at)))?;
            let count = most(now, economy, at, item).ok()?.min(count.into()) as u16;
            Some(Action::Place { economy, at, items: vec![(count, item)] })
        },
    )
}

pub fn place(now: &Situation, economy: Economy, at: Space, items: &[(u16, Item)]) -> Result<Outcome, Refusal> {
    check_items(items)?;
    ensure!(!items.is_empty(), RULE, "Nothing has been picked");
    let mut sketch = Sketch::new(now);
    // A carrier comes before the aircraft that it will hold.
    for &(count, item) in items.iter().sorted_by_key(|it| it.1 != Item::Unit(Kind::Carrier)) {
        let events = place_one(&sketch.now(), economy, at, item, count)?;
        sketch.add(events);
    }
    Ok(sketch.finish())
}

fn place_one(now: &Situation, economy: Economy, at: Space, item: Item, count: u16) -> Result<Vec<Event>, Refusal> {
    let left = now.turn.basket.get(&(economy, item)).and_then(|bought| bought.checked_sub(count));
    let left =
        left.ok_or_else(|| Refusal::new(RULE, format!("{economy} has not bought {}", item.counted(count.into()))))?;
    let most = most(now, economy, at, item)?;
    ensure!(u32::from(count) <= most, RULE, "There is room for only {most} more in {at}");
    let change = |facility, damage| Event::Facility { at, facility, damage, cause: Cause::Mobilizing };
    let mut events = vec![Event::Basket { economy, item, now: left }];
    match item {
        Item::Unit(kind) => {
            let placed = now.turn.placed.get(&(economy, at)).map_or(count, |before| before.saturating_add(count));
            events.extend(Event::adding(at, [Group(count, Unit::new(now.power, kind))], Cause::Mobilizing));
            events.push(Event::Placed { economy, at, now: placed });
        }
        Item::Facility(facility) => events.extend([change(facility, Some(0)), Event::note(Note::Built(at, facility))]),
        Item::Upgrade => events.extend([
            change(Facility::MinorFactory, None),
            change(Facility::MajorFactory, now.damage(at, Facility::MinorFactory)),
            Event::note(Note::Upgraded(at)),
        ]),
    }
    Ok(events)
}

/// What the house rules give China in place of an income: infantry, and artillery.
pub fn recruits(now: &Situation) -> [(Kind, u16); 2] {
    let has_road = is_burma_road_open(now) && !BURMA_ROAD.iter().any(|&it| now.noted(Note::Taken(it)));
    [(Kind::Infantry, (now.lands(Power::China).count() / 2) as u16), (Kind::Artillery, 2 * u16::from(has_road))]
}

/// Calls up China's recruits, and launches the carriers that aircraft are waiting for.
pub fn begin(sketch: &mut Sketch) {
    if sketch.now().power == Power::China && sketch.now().house_rules() {
        let economy = Economy::China;
        sketch.apply(|now| recruits(now).map(|(kind, now)| Event::Basket { economy, item: Item::Unit(kind), now }));
    }
    for zone in Space::zones() {
        while decks::room(&sketch.now(), sketch.now().power, zone) < 0 {
            let now = sketch.now();
            let launch = |economy| place_one(&now, economy, zone, Item::Unit(Kind::Carrier), 1).ok();
            let Some(events) = now.power.economies().find_map(launch) else { break };
            sketch.add(events);
        }
    }
}

/// What could not be placed is paid back.
pub fn refund(sketch: &mut Sketch) {
    for (economy, item, count) in basket(&sketch.now()).collect_vec() {
        sketch.add([Event::Basket { economy, item, now: 0 }]);
        if economy != Economy::China || !sketch.now().house_rules() {
            sketch.apply(|now| now.pay(economy, purchase::cost(now, &[(count, item)], &[]).into(), Cause::Refund));
        }
    }
}
