//! Everything about one hex, or one box.

use engine::screen::{
    Counter, Section, Sheet,
    words::{capitalised, count, list},
};
use itertools::Itertools;
use strum::VariantArray;

use super::{
    counters,
    terms::{self, the},
    umpire::errata,
};
use crate::{
    Fortress, Hex, Mark, Marker, OffMap, Place, Service, Situation, Terrain, Unit,
    air::bases,
    combat::strength::{self, Approach, Footing},
    economy::industry,
    land,
    map::Hexside,
    supply,
};

/// In the order of [`Hex::sides`].
pub const BEARINGS: [&str; 6] = ["North-east", "East", "South-east", "South-west", "West", "North-west"];

pub fn sheet(now: &Situation, hex: Hex) -> Sheet {
    if let Some((&off_map, _)) = now.map.boxes.iter().find(|(_, at)| **at == hex && !now.map.land.contains(hex)) {
        let about = Section::default().text(purpose(off_map));
        return Sheet {
            title: off_map.name().into(),
            sections: [about].into_iter().chain(pieces(now, off_map.into())).collect(),
        };
    }
    let mut sections = Vec::from_iter(pieces(now, hex.into()));
    sections.push(Section::new("The hex").rows(ground(now, hex).map(|(name, fact)| [name.into(), fact])));
    if now.map.land.contains(hex) {
        let sides = BEARINGS
            .into_iter()
            .zip(hex.sides())
            .filter_map(|(bearing, next)| Some([format!("{bearing} ({})", next?), hexside(now, hex, next?)?]));
        let more = [
            Section::new("Control and supply").rows(control(now, hex).map(|(name, fact)| [name.into(), fact])),
            Section::new("Bases").columns(["Service", "Factors", "Capacity", "Room"]).rows(room(now, hex)),
            Section::new("Hexsides").rows(sides),
        ];
        sections.extend(more.into_iter().filter(|section| !section.rows.is_empty()));
    }
    sections.push(Section::new("Source").text(errata::source(now.map, hex)));
    Sheet { title: terms::hex(now, hex), sections }
}

fn purpose(off_map: OffMap) -> &'static str {
    match off_map {
        OffMap::Us => {
            "American forces are built here, as British fleets may be. They leave by redeployment over the Atlantic (4.91)."
        }
        OffMap::StrategicWarfare => {
            "Allied fleets here hunt submarines and raiders, and German aircraft here fight bombers (4.92)."
        }
        OffMap::Murmansk => {
            "German forces come here by Bergen to attack the convoys to Russia, and Allied fleets to escort them (4.93)."
        }
        OffMap::SouthAfrica => {
            "Western forces redeploy through here between the Atlantic, the Indian Ocean and India (4.94)."
        }
        OffMap::India => "From 1942 Britain loses BRPs in each turn that the garrison here is too weak (4.95).",
        OffMap::SiberiaWest => "Russian forces redeploy through here between Siberia and the east edge of the map.",
        OffMap::SiberiaEast => {
            "This garrison may leave once Russia is at war, but taking any of it makes victory harder for Russia's side."
        }
    }
}

fn pieces(now: &Situation, place: Place) -> Option<Section> {
    let units = now.units.iter().filter(|unit| unit.at == place).map(|unit| (counters::unit(unit), caption(now, unit)));
    let groups = now.forces.iter().filter(|group| group.at == place);
    let groups = groups.map(|it| (counters::group(it), if it.state.is_spent() { "Spent" } else { "Ready" }.into()));
    let all = units.chain(groups).chain(place.hex().into_iter().flat_map(|hex| markers(now, hex))).collect_vec();
    (!all.is_empty()).then(|| Section::new("Forces").counters(all))
}

fn caption(now: &Situation, unit: &Unit) -> String {
    let Some(hex) = unit.hex() else { return String::new() };
    let marks =
        [(Mark::Unsupplied, "out of supply"), (Mark::Attacked, "has attacked"), (Mark::Redeployed, "redeployed")];
    let marks = marks.into_iter().filter(|it| unit.is(it.0)).map(|it| it.1.to_owned());
    let moves = (unit.used > 0).then(|| format!("{} left", count(unit.movement_left(), "movement point")));
    [format!("Defends with {}", strength::defence(now, unit, hex, Approach::default()))]
        .into_iter()
        .chain(moves)
        .chain(marks)
        .join(", ")
}

fn markers(now: &Situation, hex: Hex) -> Vec<(Counter, String)> {
    let placed = [Marker::Airbase, Marker::Bridgehead].into_iter().filter_map(|marker| {
        Some((counters::marker(*now.markers(marker).get(&hex)?, marker), capitalised(terms::marker(marker))))
    });
    let worth = || format!("Worth {} in this year", terms::brps(industry::value(now, now.turn.year)));
    placed.chain(now.industry.contains(hex).then(|| (counters::industry(), worth()))).collect()
}

type Facts = std::vec::IntoIter<(&'static str, String)>;

fn facts<const N: usize>(all: [(&'static str, Option<String>); N]) -> Facts {
    all.into_iter().filter_map(|(name, fact)| Some((name, fact.filter(|it| !it.is_empty())?))).collect_vec().into_iter()
}

fn ground(now: &Situation, hex: Hex) -> Facts {
    let site = now.map.site(hex);
    let features = [
        (now.is_capital(hex), "capital"),
        (site.objective, "objective"),
        (site.city.is_some() && !now.is_capital(hex), "city"),
        (site.port && !site.small_port, "port"),
        (site.small_port, "port for one fleet"),
        (site.beach, "beach"),
        (site.island, "one-hex island"),
    ];
    let footing = Footing {
        is_rough: matches!(site.terrain, Terrain::Mountain | Terrain::Swamp),
        is_fortified: land::fortress(now, hex).is_some(),
        ..Footing::default()
    };
    let multiplier = |footing: Footing| footing.multipliers().total();
    let landing = format!(", and ×{} against a landing", multiplier(Footing { by_sea: true, ..footing }));
    let defence = format!("×{}{}", multiplier(footing), if site.beach || site.island { &landing } else { "" });
    facts([
        ("Terrain", Some(terms::terrain(site.terrain))),
        ("Defence", site.is_land().then_some(defence)),
        ("Features", Some(capitalised(list(features.into_iter().filter(|it| it.0).map(|it| it.1))))),
        ("Fortress", site.fortress.map(|fortress| works(now, hex, fortress))),
        ("Country", site.country.map(|country| country.name().into())),
        ("Region", Some(list(&site.regions))),
        ("Front", site.front.or(site.seas.first().map(|sea| sea.front())).map(|front| front.to_string())),
        ("Sea", Some(list(&site.seas))),
        ("Scenario", (site.is_land() && !now.is_in_play(hex)).then(|| "Out of play".into())),
    ])
}

fn works(now: &Situation, hex: Hex, fortress: Fortress) -> String {
    let state = match land::fortress(now, hex) {
        None if now.ruins.contains(hex) => ", destroyed".into(),
        None => format!(", from {}", crate::economy::year::WEST_WALL),
        Some(Fortress::Maginot | Fortress::WestWall) => {
            format!(", only against attacks wholly from {}", list(&now.map.site(hex).faces))
        }
        Some(_) => ", and a source of supply for its garrison".into(),
    };
    format!("{}{state}", terms::fortress(fortress))
}

fn control(now: &Situation, hex: Hex) -> Facts {
    let holder = now.holder(hex);
    let owner = now.map.site(hex).country.map(|it| (it, now.owner(it))).filter(|(country, owner)| country != owner);
    let camp = holder.map(|holder| now.lines(now.camp(holder)));
    let supply =
        holder.filter(|_| camp.is_some_and(|lines| !lines.foes.is_empty())).map(|holder| {
            match supply::reaches(now, holder, hex) {
                true if supply::sources(now, now.lead(holder)).contains(&hex) => "A source",
                true => "Supplied by land",
                false => "No line by land; units here need supply by sea",
            }
        });
    facts([
        (
            "Held by",
            holder.map(|holder| match holder.is_major() {
                true => holder.name().into(),
                false => format!("{}, which is {}", holder.name(), terms::status(now.status(holder))),
            }),
        ),
        ("Owner", owner.map(|(country, owner)| capitalised(format!("{} belongs to {}", the(country), the(owner))))),
        ("Supply", supply.map(String::from)),
        ("Zone", camp.filter(|lines| lines.zone.contains(hex)).map(|_| "In an enemy zone of control".into())),
        ("Breakthrough", now.breakthroughs.iter().any(|it| it.hex == hex).then(|| "Made in this player turn".into())),
    ])
}

fn room(now: &Situation, hex: Hex) -> impl Iterator<Item = [String; 4]> {
    Service::VARIANTS.iter().filter(move |&&service| bases::capacity(now, service, hex) > 0).map(move |&service| {
        let [load, capacity, room] =
            [bases::load, bases::capacity, bases::room].map(|it| it(now, service, hex).to_string());
        [capitalised(service), load, capacity, room]
    })
}

/// Nothing for plain land, or for an open coast.
fn hexside(now: &Situation, hex: Hex, next: Hex) -> Option<String> {
    let (side, front) = (now.map.between(hex, next), now.map.site(next).front?);
    let kind = match side {
        Hexside { arrow: true, .. } => Some("crossing arrow, +1 to the defence"),
        Hexside { land: false, sea: true, .. } => Some("water, which no ground unit crosses"),
        Hexside { land: false, .. } => Some("impassable"),
        Hexside { river: true, .. } => Some("river, +1 to the defence"),
        _ => None,
    };
    let boundary = (front != now.map.front(hex)).then(|| format!("the edge of {}", terms::front(front)));
    Some(capitalised(kind.map(String::from).into_iter().chain(boundary).join("; "))).filter(|it| !it.is_empty())
}
