//! Carriers' decks, and the landing place that every aircraft must have.

use std::cmp::Reverse;

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    air,
    routes::{Routes, Way},
    sea,
};
use crate::{
    Berth, Cause, Duty, Event, Group, Item, Kind, Note, Passenger, Power, Situation, Space, Spaces, Unit,
    economy::mobilize, situation::Sketch, unit::grouped,
};

/// The search for decks gives up after so many tries, and keeps the best that it has found.
const MOST_TRIES: u32 = 20_000;

/// The places on a power's own carriers in a zone, less its aircraft there. It is negative if some have none.
pub fn own_room(now: &Situation, power: Power, zone: Space) -> i32 {
    let places =
        |Group(count, unit): Group| i32::from(count) * (unit.deck_room() as i32 - i32::from(unit.kind.is_air()));
    now.groups_where(zone, |unit| unit.power == power).map(places).sum()
}

fn allied_room(now: &Situation, power: Power, zone: Space) -> i32 {
    let allies = now.groups_where(zone, |unit| unit.kind == Kind::Carrier && unit.power != power).map(|it| it.1.power);
    allies.dedup().filter(|&ally| now.may_share(power, ally, zone)).map(|ally| own_room(now, ally, zone).max(0)).sum()
}

/// The same with its allies' carriers.
pub fn room(now: &Situation, power: Power, zone: Space) -> i32 {
    own_room(now, power, zone) + allied_room(now, power, zone)
}

/// Aircraft leave their allies' carriers, unless these are damaged.
pub fn launch(now: &Situation, zone: Space, is_meant: impl Fn(Power) -> bool + Copy) -> Vec<Event> {
    let hosts = now.groups_where(zone, |unit| unit.kind == Kind::Carrier && !unit.damaged);
    let guests =
        hosts.clone().flat_map(Group::units).flat_map(|host| host.cargo.iter()).filter(|it| is_meant(it.power));
    let emptied = |host: Unit| Unit { cargo: host.cargo.iter().filter(|it| !is_meant(it.power)).collect(), ..host };
    let launched = Event::adding(zone, grouped(guests.map(Passenger::unit)), Cause::Deck);
    Event::moving(&[zone], hosts, emptied).into_iter().chain(launched).collect()
}

pub fn launch_guests(now: &Situation) -> Vec<Event> {
    Space::zones().flat_map(|zone| launch(now, zone, |power| power == now.power)).collect()
}

/// Puts one aircraft on an ally's carrier, if one has room.
pub fn stow(now: &Situation, zone: Space, craft: Unit) -> Option<[Option<Event>; 2]> {
    let has_room = |host: Unit| {
        let is_ally = host.power != craft.power && now.may_share(craft.power, host.power, zone);
        host.deck_room() > 0 && is_ally && own_room(now, host.power, zone) > 0
    };
    let Group(_, host) = now.groups_where(zone, has_room).next().filter(|_| craft.kind.fits_a_deck())?;
    let cargo = host.cargo.with(Passenger { power: craft.power, kind: craft.kind, berth: Berth::Aboard });
    Some([
        Event::removing(zone, [Group(1, craft)], Cause::Deck),
        Event::moving(&[zone], [Group(1, host)], |host| Unit { cargo, ..host }),
    ])
}

/// At the end of a turn, the aircraft that their own carriers cannot hold go on an ally's, or are lost.
pub fn settle(sketch: &mut Sketch) {
    for zone in Space::zones() {
        loop {
            let now = sketch.now();
            let is_homeless =
                |it: &Group| it.kind().is_air() && (own_room(&now, now.power, zone) < 0 || !it.kind().fits_a_deck());
            let Some(Group(_, craft)) = now.own(zone).filter(is_homeless).last() else { break };
            let lost = || [Event::removing(zone, [Group(1, craft)], Cause::NoLanding), None];
            let events = stow(&now, zone, craft).unwrap_or_else(lost);
            sketch.add(events.into_iter().flatten());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Deck {
    /// Where it could be when the turn ends.
    zones: Spaces,
    room: u32,
    /// One of the power's own that is afloat already.
    carrier: Option<(Space, Unit)>,
}

/// Where a carrier could sail in the noncombat move. Before the battles, they are all supposed to be won.
fn cruise(now: &Situation, carrier: Unit, from: Space) -> Routes {
    let will_fight = now.is_combat_move() && (now.is_hostile_zone(now.power, from) || now.noted(Note::Engaged(from)));
    Routes::search(now.map, [from], if will_fight { 0 } else { now.range(carrier, from) }, |from, to| {
        match sea::way(now, Kind::Carrier, from, to) {
            Way::Stop if sea::can_attack(now, to) => Way::Open,
            Way::Stop => Way::Closed,
            way => way,
        }
    })
}

fn decks(now: &Situation) -> Vec<Deck> {
    let mut decks = Vec::new();
    for zone in Space::zones().filter(|&zone| now.has(zone, |unit| unit.kind == Kind::Carrier)) {
        for group in now.own(zone).filter(|group| group.1.deck_room() > 0) {
            let may_stop = |&to: &Space| to == zone || sea::check_anchorage(now, Kind::Carrier, to).is_ok();
            let zones = cruise(now, group.1, zone).spaces().filter(may_stop).collect();
            decks.extend(group.units().map(|it| Deck { zones, room: it.deck_room(), carrier: Some((zone, it)) }));
        }
        let room = allied_room(now, now.power, zone).unsigned_abs();
        decks.extend((room > 0).then(|| Deck { zones: Spaces::from_iter([zone]), room, carrier: None }));
    }
    for (economy, item, count) in mobilize::basket(now).filter(|&(_, item, _)| item == Item::Unit(Kind::Carrier)) {
        let zones = mobilize::sites(now, economy, item).collect();
        decks.extend(std::iter::repeat_n(Deck { zones, room: 2, carrier: None }, count.into()));
    }
    decks
}

pub fn may_have_a_deck(now: &Situation, zone: Space) -> bool {
    decks(now).iter().any(|deck| deck.zones.contains(zone))
}

/// One aircraft that is not on an airfield.
struct Flier {
    at: Space,
    craft: Unit,
    zones: Spaces,
    /// The airfield in range that suits it best.
    field: Option<Space>,
}

/// Where each aircraft in the air could land, so that as few as possible are lost.
pub struct Recovery {
    fliers: Vec<Flier>,
    decks: Vec<Deck>,
    /// The deck of each flier.
    berths: Vec<Option<usize>>,
}

impl Recovery {
    pub fn plan(now: &Situation) -> Self {
        // The Free French are raised on land that has just been taken.
        let is_down =
            |at, craft: Unit| air::is_airfield(now, at) || craft.duty == Duty::Idle && now.is_friendly(now.power, at);
        let aloft =
            now.everywhere().filter(|&(at, it)| it.1.power == now.power && it.kind().is_air() && !is_down(at, it.1));
        let mut fliers = Vec::new();
        for (at, group) in aloft {
            let routes = air::routes_home(now, at, now.range(group.1, at));
            let fields = routes.spaces().filter(|&it| air::is_airfield(now, it));
            let field =
                fields.min_by_key(|&it| (Reverse(now.count(it, |unit| unit.kind.is_land()).min(4)), routes.steps(it)));
            let zones = if group.kind().fits_a_deck() { routes.zones() } else { Spaces::default() };
            fliers.extend(group.units().map(|craft| Flier { at, craft, zones, field }));
        }
        fliers.sort_by_key(|flier| (flier.field.is_some(), flier.zones.iter().count()));
        let needy = fliers.iter().take_while(|flier| flier.field.is_none()).count();
        let needs_decks = fliers.iter().any(|flier| flier.field.is_none() || flier.at.is_sea());
        let mut search = Search::new(&fliers[..needy], if needs_decks { decks(now) } else { Vec::new() });
        search.place(0);
        let (mut berths, decks) = search.best;
        berths.resize(fliers.len(), None);
        Self { fliers, decks, berths }
    }

    /// The aircraft that have nowhere to land.
    pub fn stranded(&self) -> impl Iterator<Item = (Space, Unit)> {
        let homeless =
            self.fliers.iter().zip(&self.berths).filter(|(flier, berth)| flier.field.is_none() && berth.is_none());
        homeless.map(|(flier, _)| (flier.at, flier.craft))
    }

    /// Brings the carriers to their aircraft, and every aircraft down.
    pub fn events(mut self, now: &Situation) -> Vec<Event> {
        let mut events = Vec::new();
        for deck in &mut self.decks {
            let Some((from, carrier)) = deck.carrier else { continue };
            let routes = cruise(now, carrier, from);
            let path = routes
                .spaces()
                .find(|&to| deck.zones.contains(to))
                .and_then(|to| routes.path(to))
                .unwrap_or(vec![from]);
            deck.zones = path.last().copied().into_iter().collect();
            events.extend(Event::moving(&path, [Group(1, carrier)], Unit::spent).filter(|_| path.len() > 1));
        }
        // Aircraft at sea that could reach land keep to a deck if one is left.
        for (flier, berth) in
            self.fliers.iter().zip(&mut self.berths).filter(|(it, _)| it.field.is_some() && it.at.is_sea())
        {
            let open =
                self.decks.iter().enumerate().filter(|(_, it)| it.room > 0 && !(it.zones & flier.zones).is_empty());
            let is_afloat = |deck: &Deck| deck.carrier.is_some() || deck.zones.contains(flier.at);
            *berth =
                open.filter(|(_, it)| is_afloat(it)).min_by_key(|(_, it)| !it.zones.contains(flier.at)).map(|it| it.0);
            if let Some(deck) = berth.map(|index| &mut self.decks[index]) {
                let zones = if deck.zones.contains(flier.at) { Spaces::from_iter([flier.at]) } else { flier.zones };
                (deck.room, deck.zones) = (deck.room - 1, deck.zones & zones);
            }
        }
        let landings = self.fliers.iter().zip(&self.berths).map(|(flier, berth)| {
            let deck = berth.and_then(|index| self.decks[index].zones.iter().next());
            (flier.at, deck.or(flier.field), flier.craft)
        });
        for (count, (at, to, craft)) in landings.sorted().dedup_with_count() {
            let group = [Group(count as u16, craft)];
            events.extend(match to.and_then(|to| air::routes(now, at, now.range(craft, at)).path(to)) {
                Some(path) => Event::moving(&path, group, Unit::spent).filter(|_| path.len() > 1),
                None => Event::removing(at, group, Cause::NoLanding),
            });
        }
        events
    }
}

struct Search<'a> {
    fliers: &'a [Flier],
    decks: Vec<Deck>,
    berths: Vec<Option<usize>>,
    best: (Vec<Option<usize>>, Vec<Deck>),
    fewest_lost: usize,
    tries: u32,
}

impl<'a> Search<'a> {
    fn new(fliers: &'a [Flier], decks: Vec<Deck>) -> Self {
        Self { fliers, best: (Vec::new(), decks.clone()), decks, berths: Vec::new(), fewest_lost: usize::MAX, tries: 0 }
    }

    fn place(&mut self, lost: usize) {
        let left = self.fliers.len() - self.berths.len();
        let room: usize = self.decks.iter().map(|deck| deck.room as usize).sum();
        self.tries += 1;
        if lost + left.saturating_sub(room) >= self.fewest_lost || self.tries > MOST_TRIES {
            return;
        }
        let Some(flier) = self.fliers.get(self.berths.len()).filter(|_| room > 0) else {
            (self.fewest_lost, self.best) = (lost + left, (self.berths.clone(), self.decks.clone()));
            return;
        };
        let is_there = |deck: &Deck| deck.carrier.is_some_and(|(zone, _)| flier.zones.contains(zone));
        for index in (0..self.decks.len()).sorted_by_key(|&index| !is_there(&self.decks[index])) {
            let deck = self.decks[index];
            let zones = deck.zones & flier.zones;
            if deck.room > 0 && !zones.is_empty() && !self.decks[..index].contains(&deck) {
                self.decks[index] = Deck { zones, room: deck.room - 1, ..deck };
                self.go_on(Some(index), lost);
                self.decks[index] = deck;
            }
        }
        self.go_on(None, lost + 1);
    }

    fn go_on(&mut self, berth: Option<usize>, lost: usize) {
        self.berths.push(berth);
        self.place(lost);
        self.berths.pop();
    }
}

/// No move may cost an aircraft its landing place.
pub fn check_landings(before: &Situation, now: &Situation) -> Result<(), Refusal> {
    let stranded = Recovery::plan(now).stranded().collect_vec();
    let Some(&(at, craft)) = stranded.last() else { return Ok(()) };
    let is_no_worse = stranded.len() <= Recovery::plan(before).stranded().count();
    ensure!(is_no_worse, "aircraft", "That would leave a {} in {at} with nowhere to land", craft.kind);
    Ok(())
}
