//! Who holds each hex, and who draws each territory's BRPs.

use geography::Hex;
use itertools::Itertools;

use super::{Pen, Slate, check_land, name_or, nations, pick_nation};
use crate::{Situation, umpire::Edit};

pub fn attend(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    slate.say("Tap hexes to hand them over. Who draws a country's BRPs is set apart from who controls its hexes.");
    pick_nation(now, "Hand hexes to", &mut pen.nation, slate);
    let nation = pen.nation;
    if let Some(hex) = tapped {
        match check_land(now, hex) {
            Ok(()) if now.controller(hex) == Some(nation) => {}
            Ok(()) => slate.edit(Edit::Control { nation, hexes: vec![hex] }),
            Err(reason) => slate.refuse(reason),
        }
        pen.territory = now.province(hex).or(now.map.country(hex)).map(|it| it.name.clone()).or(pen.territory.take());
    }

    let hexes_of = |name: &str| {
        let sites = now.map.sites().iter().filter(|site| site.lies_in(name) && check_land(now, site.id).is_ok());
        sites.map(|site| site.id).collect_vec()
    };
    let is_listed = |name: &&String| now.scenario.whole_war || !hexes_of(name).is_empty();
    let lands = now.map.countries.iter().filter(|it| it.owner.is_some() || it.free);
    let lands = lands.chain(now.map.regions.iter().filter(|it| !it.keys.is_empty())).map(|it| &it.name);
    let lands = lands.filter(is_listed).sorted().cloned().map(Some);
    if let Some(chosen) = slate.list("Territory", pen.territory.clone(), lands, name_or("Choose one")) {
        pen.territory = chosen;
    }
    let Some(territory) = pen.territory.clone() else { return };
    let (holder, holders) = (now.conquests.get(&territory).copied(), [None].into_iter().chain(nations(now).map(Some)));
    // A free city's BRPs go with its hex.
    if now.map.territory(&territory).is_some_and(|it| !it.free)
        && let Some(by) = slate.list("Conquered by", holder, holders, name_or("Nobody"))
    {
        slate.edit(Edit::Conquest { territory: territory.clone(), by });
    }
    let mut hexes = hexes_of(&territory);
    hexes.retain(|&hex| now.controller(hex) != Some(nation));
    if !hexes.is_empty() && slate.button(format!("Hand all of {territory} to {nation}")) {
        slate.edit(Edit::Control { nation, hexes });
    }
}
