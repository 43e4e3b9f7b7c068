//! The answers that the prompts propose, and that standing orders and the computer give. No rule reads them.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use super::{
    Basing, Damage, Letter, MOST_STRIKES, Orders, Route, Strike, Targeting, Watch, Wing, allocation, bases, basing,
    damage, flak, interceptors, targets, total,
};
use crate::{Front, Hex, HexSet, Phase, Side, Situation, campaign::cycle::Stage, map::spread};

/// A base is built this far from the enemy, and no further than `USEFUL_RANGE` from three of his centres.
const SAFE_DISTANCE: u8 = 4;
const USEFUL_RANGE: u32 = 32;
/// A front gives up points for escorts only while it has so many.
const AMPLE_AIR: u16 = 20;

/// What a side lays face down in this stage. `whim` varies the letters, which an opponent could otherwise foresee.
pub fn orders(now: &Situation, side: Side, whim: u32) -> Orders {
    let directs = now.campaign.bombing.directing.contains(&side);
    let shift = whim.wrapping_add(u32::from(now.turn / 4)) as usize % MOST_STRIKES;
    match (side, now.phase) {
        (Side::Allies, Phase::Cycle(Stage::Basing)) => Orders::Basing(deployment(now)),
        (_, Phase::Cycle(Stage::Basing)) => Orders::Interceptors(defence(now)),
        (Side::Allies, _) => Orders::Strikes { strikes: strikes(now, shift), directs },
        _ => Orders::Interception { watches: watches(now, shift), directs },
    }
}

/// One of so many even shares, of which the first are the larger.
fn share(points: u16, shares: usize, place: usize) -> u16 {
    (usize::from(points) + shares - 1 - place).checked_div(shares).unwrap_or(0) as u16
}

/// New points go to the working base that has the fewest bombers.
pub fn arrivals(now: &Situation) -> Vec<Wing> {
    let [bombers, escorts] = bases::waiting(now);
    let hosts = bases::open(now).filter(|_| bombers + escorts > 0);
    let host = hosts.min_by_key(|base| (!is_useful(now, base.hex), base.bombers));
    host.map(|base| Wing { base: base.hex, bombers, escorts }).into_iter().collect()
}

fn is_useful(now: &Situation, base: Hex) -> bool {
    targets::industry(now).into_iter().any(|target| targets::may_strike(now, Route { base, target }).is_ok())
}

/// Resources are the scarcer half of German production, so they are worth more than factories.
fn worth(now: &Situation, route: Route) -> i32 {
    let hex = route.target;
    let centres = targets::centres(now, hex).into_iter().enumerate();
    let working = centres.filter(|&(centre, _)| damage::hits_on(now, hex, centre).next().is_none());
    let values = working.map(|(_, kind)| if kind == Damage::Resource { 20 } else { 8 });
    let value: i32 = values.zip([1, 2]).map(|(value, rank)| value / rank).sum();
    let front = allocation::front_of(now, route).filter(|_| !targets::is_escorted(now, route));
    let is_exposed = front.is_some_and(|front| interceptors::ready(now, front) > 0);
    let is_shut = now.campaign.production.shut.contains_key(&hex);
    value * i32::from(!is_shut) - i32::from(flak::points(now, hex)) - 4 * i32::from(is_exposed)
}

/// The best routes first, with two bombers or more to each where a base has them.
pub fn targeting(now: &Situation) -> Targeting {
    let mut targeting = Targeting { arrivals: arrivals(now), routes: Vec::new() };
    let routes = bases::working(now).cartesian_product(targets::industry(now));
    let routes = routes.map(|(base, target)| Route { base: base.hex, target });
    let routes = routes.filter(|&route| targets::may_strike(now, route).is_ok());
    for route in routes.sorted_by_cached_key(|&it| (Reverse(worth(now, it)), it.base.distance(it.target))) {
        let most = usize::from(targets::bombers_at(now, &targeting, route.base).div_ceil(2)).min(MOST_STRIKES);
        let has_room = targeting.routes.iter().filter(|other| other.base == route.base).count() < most;
        if has_room && targeting.routes.iter().all(|other| other.target != route.target) {
            targeting.routes.push(route);
        }
    }
    targeting
}

/// Even strikes. The escorts go with those that they can cover all the way, if there are any.
fn strikes(now: &Situation, shift: usize) -> Vec<Strike> {
    let raids = &now.campaign.bombing.raids;
    let mut strikes = vec![Strike::default(); raids.len()];
    for (base, [bombers, escorts]) in allocation::senders(now) {
        let own = allocation::raids_from(now, base);
        for (rank, &place) in own.iter().enumerate() {
            strikes[place].letter = Letter::ALL[(rank + shift) % MOST_STRIKES];
            strikes[place].bombers = share(bombers, own.len(), rank);
        }
        let covered = own.into_iter().max_set_by_key(|&place| targets::is_escorted(now, raids[place].route));
        for (rank, &place) in covered.iter().enumerate() {
            strikes[place].escorts = share(escorts, covered.len(), rank);
        }
    }
    strikes
}

/// The fewest interceptors that can shoot down a bomber.
fn least_patrol(now: &Situation) -> u16 {
    now.charts.bombing.table_b.0.keys().next().map_or(1, |&points| points.max(1))
}

/// Patrols just large enough to fire are dealt round the tracks, and wait beyond the escorts where every strike must go there.
fn watches(now: &Situation, shift: usize) -> Vec<Watch> {
    let (mut watches, least) = (Vec::new(), least_patrol(now));
    for front in Front::ALL {
        let points = interceptors::ready(now, front);
        let routes = |watch: &Watch| allocation::routes_of(now, (front, watch.base));
        let tracks = allocation::tracks(now).into_iter().filter(|watch| watch.front == front);
        // A base with more targets here is likelier to use any one letter.
        let tracks = tracks.max_set_by_key(|watch| routes(watch).len()).into_iter();
        let tracks = tracks.sorted_by_key(|watch| (watch.letter as usize + 2 * shift + 1) % MOST_STRIKES);
        let tracks = tracks.take(usize::from(points / least).max(1)).collect_vec();
        for (rank, mut watch) in tracks.iter().copied().enumerate() {
            let is_covered = routes(&watch).into_iter().any(|route| targets::is_escorted(now, route));
            let patrol = if is_covered { &mut watch.patrol.within } else { &mut watch.patrol.beyond };
            *patrol = share(points, tracks.len(), rank);
            watches.push(watch);
        }
    }
    watches
}

/// As many interceptors as there were bombers over each front, or before any raid as there are in all.
fn defence(now: &Situation) -> BTreeMap<Front, u16> {
    let raids = &now.campaign.bombing.raids;
    let wanted = |front| {
        let there = raids.iter().filter(|raid| allocation::front_of(now, raid.route) == Some(front));
        let is_first = raids.is_empty() && front == Front::West && now.are_hostile(Side::Axis, Side::Allies);
        let bombers = if is_first { bases::force(now)[0] } else { total(there.map(|raid| raid.strike.bombers)) };
        (front, bombers.min(interceptors::limit(now, front)))
    };
    Front::ALL.into_iter().map(wanted).filter(|&(_, points)| points >= least_patrol(now)).collect()
}

/// The best place for a base in each country that could have one, with the best of all first.
pub fn sites(now: &Situation) -> Vec<Hex> {
    let (sites, industry, mut hostile) = (bases::sites(now), targets::industry(now), HexSet::default());
    now.enemies(Side::Allies).for_each(|enemy| hostile.add_all(&now.control[enemy]));
    let exposed = spread(&hostile, SAFE_DISTANCE, |_| true);
    let safe = sites.iter().filter(|&hex| !exposed.contains(hex) && basing::may_build(now, &sites, &[], hex).is_ok());
    let ranked = safe.sorted_by_cached_key(|&hex| industry.iter().map(|&it| it.distance(hex)).sum::<u32>());
    ranked.unique_by(|&hex| now.map.site(hex).country.map(|country| country as u8)).collect()
}

/// Builds where that pays, spreads the force over the bases that can use it, and keeps the escorts up to the bombers.
fn deployment(now: &Situation) -> Basing {
    let mut orders = Basing::default();
    if let in_hand @ 1.. = basing::in_hand(now) {
        let industry = targets::industry(now);
        let is_near = |hex: &Hex| industry.iter().filter(|it| it.distance(*hex) <= USEFUL_RANGE).count() >= 3;
        orders.built = sites(now).into_iter().filter(is_near).take(in_hand).collect();
    }
    let hosts = basing::hosts(now, &orders).into_iter().max_set_by_key(|&hex| is_useful(now, hex));
    let [bombers, escorts] = bases::force(now);
    let wing = |(rank, &base)| Wing {
        base,
        bombers: share(bombers, hosts.len(), rank),
        escorts: share(escorts, hosts.len(), rank),
    };
    orders.wings = hosts.iter().enumerate().map(wing).collect();
    let wanted = bombers.saturating_sub(escorts).min(basing::allowance(now)).min(AMPLE_AIR);
    let front = |wing: &Wing| now.map.site(wing.base).front;
    let spare = orders.wings.iter_mut().filter(|wing| basing::draftable(now, front(wing)) >= AMPLE_AIR);
    let is_needed = wanted > 0 && !now.campaign.bombing.interceptors.is_empty();
    if let Some(wing) = spare.min_by_key(|wing| wing.escorts).filter(|_| is_needed) {
        wing.escorts += wanted;
        orders.drafted.insert(front(wing), wanted);
    }
    orders
}
