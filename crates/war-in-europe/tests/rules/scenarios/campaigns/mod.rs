//! The seventeen campaigns, against the printed lists.

mod east;
mod europe;
mod neutrals;
mod opening;
mod west;

use super::{Country::*, Nation::*, Side::Soviet, *};

pub const ALL: [&str; 17] = [
    "poland-campaign",
    "france-1940-campaign",
    "north-africa-campaign",
    "italy-campaign",
    "france-1944-campaign",
    "barbarossa-campaign",
    "stalingrad-campaign",
    "kursk-campaign",
    "army-group-center-campaign",
    "campaign-1939",
    "campaign-1940",
    "campaign-1941",
    "campaign-1942",
    "campaign-1943",
    "campaign-1944a",
    "campaign-1944b",
    "germany-1945-campaign",
];

const RUSSIAN: Nation = Nation::Soviet;
const BALKANS: [Country; 4] = [Yugoslavia, Albania, Greece, Rhodes];
const FRENCH_AFRICA: [Country; 3] = [Morocco, Algeria, Tunisia];

fn political_points(set_up: &SetUp) -> u16 {
    set_up.0.position.campaign.politics.points
}

/// Bombing accuracy, bases on the map, bombers and escorts, and then each hit.
fn air_war(set_up: &SetUp) -> (u8, usize, u16, u16, Vec<String>) {
    let state = &set_up.0.position.campaign.bombing;
    let (bombers, escorts) = state.bases.iter().fold((0, 0), |sum, it| (sum.0 + it.bombers, sum.1 + it.escorts));
    assert!(state.bases.iter().all(|base| MAP.site(base.hex).terrain == Terrain::Clear));
    let place = |hex| MAP.name(hex).split(' ').next().unwrap().to_owned();
    let hits = state.hits.iter().map(|hit| format!("{} {} {:?}", place(hit.hex), hit.centre, hit.damage));
    (state.accuracy, state.bases.len(), bombers, escorts, hits.collect())
}

#[test]
fn a_first_turn_in_which_nobody_moves_changes_nothing_in_politics() {
    let mut upsets = Vec::new();
    for id in ALL {
        let mut game = crate::support::Fixture::scenario(id).start();
        while game.now().turn < 2 {
            match game.play.chance() {
                Some(chance) => game.roll(&vec![6; chance.count as usize]),
                None => game.as_proposed(),
            };
        }
        let is_upset = |event: &&Event| {
            matches!(event, Event::Surrendered { .. } | Event::Politics(campaign::politics::Event::Scored { .. }))
        };
        upsets.extend(game.events.iter().filter(is_upset).map(|event| format!("{id}: {event:?}")));
    }
    assert_eq!(upsets, [""; 0]);
}
