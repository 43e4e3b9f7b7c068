//! What it is worth to hold each hex, and to keep a unit in it.

use geography::{Hex, PerHex};

use super::{aims::Aims, trooper::might};
use crate::{
    Nation::{self, Britain, France, Germany, Italy, Japan, Siam, Ussr},
    Nations, Ship, Situation, Terrain,
    markers::{Duty, Task},
    pacific::china,
};

/// What Japan goes to war for: the oil, and the two bases that bar the way to it.
const SOUTHERN_AREA: [&str; 5] = ["Philippines", "Malaya", "Java", "Borneo", "Sumatra"];

pub fn of_hexes(now: &Situation) -> PerHex<f32> {
    let mut worth = PerHex::<f32>::new(now.map.grid);
    let mut add = |hex, more: f32| worth.set(hex, worth.get(hex) + more);
    let when = |holds: bool, value: f32| if holds { value } else { 0.0 };
    for site in now.map.sites().iter().filter(|site| site.terrain.is_passable()) {
        add(site.id, if site.terrain == Terrain::Desert { 0.15 } else { 0.6 });
    }
    let is_far_eastern = |hex: Hex| hex.is_annexed() && !china::contains(now, hex);
    let is_lost = |hex| now.map.is_heartland(Germany, hex) && now.is_held_by(now.enemies(Germany), hex);
    let german_cities_lost = now.map.centres().filter(|site| site.city.is_some() && is_lost(site.id)).count();
    // 27.2: only objectives count at the end.
    let objective = 6.0 + 2.5 * f32::from(5_u16.saturating_sub(now.scenario.last_turn.since(now.turn)));
    for site in now.map.centres() {
        let owner = now.map.owner(site.id).filter(|&owner| now.stands(owner) && now.map.is_heartland(owner, site.id));
        // 18.4, 19.1, 21.3, 22.3: what brings a major nearer to surrender.
        let shakes_morale = match owner {
            Some(Germany) => when(site.city.is_some(), 4.0 + 4.0 * german_cities_lost.min(3) as f32),
            Some(Britain | France) => when(site.city.is_some(), 2.5) + when(site.fortress, 4.0),
            Some(Ussr) => when(site.objective, 3.0),
            Some(Japan) => when(site.city.is_some(), 5.0),
            _ => 0.0,
        };
        let counts = match now.scenario.objectives.is_empty() {
            true => site.objective,
            false => now.scenario.objectives.contains(&site.id),
        };
        add(site.id, 1.5 + when(site.port.is_some(), 1.0) + when(counts, objective));
        add(site.id, shakes_morale);
        if is_far_eastern(site.id) {
            add(site.id, when(site.fortress, 8.0) + when(counts && site.port.is_some(), 4.0));
        }
    }
    for territory in now.prizes() {
        let seated = now.holder(territory).filter(|&minor| now.stands(minor) && now.is_seat_of(minor, territory));
        // The few lands of the Pacific that pay are what its war is fought for.
        let rate = if territory.keys.iter().copied().any(is_far_eastern) { 2.2 } else { 1.2 };
        let value = when(SOUTHERN_AREA.contains(&territory.name.as_str()), 10.0)
            + rate * f32::from(territory.brps)
            + seated.map_or(0.0, |minor| 4.0 + might(now, minor.into()));
        territory.keys.iter().for_each(|&key| add(key, value / territory.keys.len() as f32));
    }
    for major in Nations::ALL.majors().filter(|&major| now.stands(major)) {
        let Some(capital) = now.map.capital(major) else { continue };
        add(capital, if major == Ussr { 15.0 } else { 35.0 });
        // 19.1: the enemy need only reach Paris.
        now.map.by_land(capital).for_each(|gate| add(gate, if major == France { 5.0 } else { 1.0 }));
    }
    worth
}

/// The hexes that want a garrison whatever the enemy's army does, against a landing or a drop.
pub fn of_posts(now: &Situation, nation: Nation, aims: Aims, worth: &PerHex<f32>) -> Vec<(Hex, f32)> {
    let craft = now.navy.iter().filter(|it| it.ship == Ship::Lc && aims.enemies.contains(it.nation));
    let craft: Vec<Hex> = craft.filter_map(|it| it.berth.port()).filter(|&port| !now.map.is_depot(port)).collect();
    // Japan's cities are one voyage from islands that lie twice as far off as a port in Europe would.
    let scale = |hex| 1 + u32::from(now.map.is_heartland(Japan, hex));
    let peril = |hex: Hex| match craft.iter().map(|port| port.distance(hex) / scale(hex)).min() {
        Some(..=9) => 1.0,
        Some(10..=16) => 0.4,
        _ => 0.0,
    };
    // Italy has too few troops to guard more than its own coasts.
    let guarded = if nation == Italy { now.camp(Italy) | Italy } else { aims.friends };
    let held = now.map.sites().iter().filter(|site| site.terrain.is_passable() && now.is_held_by(guarded, site.id));
    // 3.91: an enemy falls only if its capital is still held when the turn ends.
    let capitals = aims.enemies.iter().filter(|&it| now.stands(it)).filter_map(|it| now.map.capital(it));
    let seizures = capitals.map(|hex| (hex, 0.5 * worth.get(hex)));
    let posts = held.filter(|site| now.in_play(site.id) && !now.map.is_depot(site.id)).map(|site| {
        let (hex, is_way_in) = (site.id, site.port.is_some() || site.beach);
        let is_capital = aims.friends.majors().any(|major| now.map.capital(major) == Some(hex));
        let is_overseas = now.map.country(hex).is_some_and(|land| land.colony) && site.objective;
        let is_ordered =
            |(duty, _): &(Duty, _)| matches!(duty, Duty::Churchill(Task::Reinforce(port), _) if *port == hex);
        let standing = match () {
            () if is_capital => 22.0,
            () if aims.friends.contains(Siam) && now.map.capital(Siam) == Some(hex) => 14.0,
            () if is_overseas || is_way_in && now.markers.duties.iter().any(is_ordered) => 14.0,
            () => 0.0,
        };
        (hex, standing + if is_way_in { peril(hex) * (5.0 + 0.4 * worth.get(hex)) } else { 0.0 })
    });
    seizures.chain(posts).filter(|&(_, value)| value > 0.0).collect()
}
