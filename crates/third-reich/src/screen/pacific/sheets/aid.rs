//! The player's aid for the Pacific map.

use engine::screen::{Section, Sheet};

use super::inspect::stop;
use crate::{Aircraft, Ship, Situation, economy::shipbuilding};

const SUPPLY: [[&str; 2]; 5] = [
    ["Chinese units", "Always supplied in China (12.24)"],
    [
        "Japanese units in China",
        "Within 2 hexes of an open river, 3 of a provincial capital or 4 of a beachhead (12.5)",
    ],
    ["Japanese HQs in China", "One that is supplied in those ways passes supply on for 2 hexes (12.5)"],
    ["Japanese units cut off", "Each holds out on 3 or more, or on 4 in jungle or on a one-hex island (12.34)"],
    ["Britain and the US", "Also draw on the off-map boxes, India's objectives and Australia's major ports (12.22)"],
];

pub fn sheet(now: &Situation) -> Sheet {
    let (bomber, train) = (Aircraft::Lsac, shipbuilding::cost(Ship::Train));
    let pieces = [
        ["MAR".into(), "Hit on 5 or 6 in an assault from the sea, and cost as much as ARM (9.2)".to_owned()],
        [
            "Division, xx".into(),
            "Half of a unit, which takes half the room aboard ship. The enemy adds 1 against divisions alone (13.7)"
                .into(),
        ],
        [
            bomber.to_string(),
            format!("American bombers that fly {} hexes, at {} BRPs each", bomber.range(), bomber.cost()),
        ],
        [
            "Fleet train".into(),
            format!(
                "Helps the ships that sail from its port, or turns over to make a minor port major. \
                 It sails {} zones, and costs {train} BRPs (13.3)",
                Ship::Train.range()
            ),
        ],
    ];
    let links = now.map.links.iter().map(|&(one, other, zones)| [stop(now, other), stop(now, one), zones.to_string()]);
    let sections = vec![
        Section::new("New pieces").rows(pieces),
        Section::new("Supply").rows(SUPPLY),
        Section::new("Off-map movement").columns(["From", "To", "Zones"]).rows(links),
    ];
    Sheet { title: "Pacific aid".into(), sections }
}
