//! All that there is to know of one space.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use super::{capitalised, counters, ipcs, log};
use crate::{Group, Power, Situation, Space, economy::convoys};

pub fn space(now: &Situation, space: Space) -> Sheet {
    let (site, contents) = (now.map.site(space), &now.spaces[space]);
    let is_lane = now.house_rules() && convoys::ATLANTIC.contains(&space);
    let canals = now.map.canals.iter().filter(|canal| canal.between.contains(&space) || canal.keys.contains(&space));
    let canals = canals.map(|it| format!("{}, opened by {}", it.name, it.keys.iter().join(" and "))).join("; ");
    let city = site.city.as_ref().map(|city| match site.capital {
        Some(economy) => format!("{city}, the capital of {economy}"),
        None => format!("{city}, a victory city"),
    });
    let facts = [
        ("Terrain", site.impassable.then(|| "Impassable".to_owned())),
        ("Held by", now.economy_of(space).map(|it| it.to_string()).or(contents.holder.map(|it| it.to_string()))),
        ("First owner", site.owner.filter(|&owner| Some(owner) != contents.holder).map(|owner| owner.to_string())),
        ("Neutral", contents.neutral.map(|neutral| capitalised(log::leaning(neutral)))),
        ("Army", now.latent_army(space).map(|army| army.to_string())),
        ("Income", (space.is_land() && !site.impassable).then(|| ipcs(site.income))),
        ("City", city),
        ("Convoy zone", (site.convoy || is_lane).then(|| exposure(now, space))),
        ("Kamikaze zone", site.kamikaze.then(|| format!("Japan has {} tokens", now.kamikaze))),
        ("Canal", (!canals.is_empty()).then_some(canals)),
        ("Map", Some(if site.pacific { "Pacific" } else { "Europe" }.to_owned())),
        ("Borders", (!site.neighbours.is_empty()).then(|| site.neighbours.iter().join(", "))),
    ];
    let facts = facts.into_iter().filter_map(|(name, fact)| Some([name.to_owned(), fact?]));
    let units = now.groups(space).map(|group: Group| (counters::group(group), counters::caption(group.1)));
    let facilities = now.facilities(space).map(|(it, damage)| (counters::facility(it, damage), capitalised(it)));
    let pieces = Section::default().counters(units.chain(facilities));
    Sheet { title: space.to_string(), sections: vec![pieces, Section::default().rows(facts)] }
}

fn exposure(now: &Situation, zone: Space) -> String {
    let stakes =
        Power::PLAYERS.into_iter().map(|power| (power, convoys::exposure(now, power, zone))).filter(|it| it.1 > 0);
    let stakes = stakes.map(|(power, most)| format!("{power} could lose {}", ipcs(most))).join("; ");
    if stakes.is_empty() { "Nothing is at stake".into() } else { stakes }
}
