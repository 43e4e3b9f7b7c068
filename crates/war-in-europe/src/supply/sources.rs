//! Where each nation's supply comes from (14.31).

use crate::{
    Country, Hex, HexSet, Nation, Port, Region, Script, Side, Situation,
    campaign::{peace, politics::Charter},
    places::{BUCHAREST, BUDAPEST, HELSINKI, LYON, MILAN, PARIS, ROME, SOFIYA, SOUTHERN_RAILHEADS, TOULOUSE, WARSAW},
    supply::{communications, communications_in},
};

/// The centres that the nation's side still holds. The sea and Siberia are not among them.
pub fn centres(now: &Situation, nation: Nation, side: Side) -> Vec<Hex> {
    let map = now.map;
    let mut centres: Vec<Hex> = match nation {
        // 42.15
        Nation::German => map.german_centres().collect(),
        // 42.63, 42.64: Italian supply units carry German supply too.
        Nation::Italian => map.german_centres().chain([ROME, MILAN]).collect(),
        Nation::Hungarian => vec![BUDAPEST],
        Nation::Rumanian => vec![BUCHAREST],
        Nation::Bulgarian => vec![SOFIYA],
        // S3.44: while Finland is neutral, all of it feeds the Germans there.
        Nation::Finnish if now.holder(HELSINKI).is_none() => {
            let is_open = |&hex: &Hex| now.holder(hex).is_none_or(|holder| holder == side);
            return map.country(Country::Finland).iter().filter(is_open).collect();
        }
        // 46.15
        Nation::Finnish if now.holds(side, HELSINKI) => {
            return linked_with_helsinki(now, side).iter().collect();
        }
        Nation::Polish => vec![WARSAW],
        Nation::French => vec![PARIS, TOULOUSE, LYON],
        // 43.45, 43.84, U3.0
        Nation::Commonwealth | Nation::Us => {
            let is_british = |place: &crate::map::Place| {
                place.port == Some(Port::Major) && map.is_in(place.hex, Country::GreatBritain)
            };
            // S8.4
            let corsica = map.region(Region::Corsica).iter().filter(|_| now.script() == Script::France1944);
            map.hexes_of(is_british)
                .chain(corsica)
                .chain(SOUTHERN_RAILHEADS.into_iter().filter(|&hex| now.rails[side].contains(hex)))
                .collect()
        }
        // 32.31
        Nation::Soviet => map.personnel_centres().filter(|&hex| peace::pact::is_centre(now, hex)).collect(),
        _ => Charter::of(nation).map_or(Vec::new(), |charter| charter.centres.into()),
    };
    centres.retain(|&hex| now.holds(side, hex));
    centres
}

/// The Finnish hexes that have a path to it. Paths through the rest of Europe are dear to find, and seldom add any.
fn linked_with_helsinki(now: &Situation, side: Side) -> HexSet {
    let finland = now.map.country(Country::Finland);
    let mut linked = communications_in(now, side, [HELSINKI], |hex| finland.contains(hex));
    let is_way_in = |hex: Hex| {
        let is_open = |next| !finland.contains(next) && now.holder(next).is_some() && !now.lines(side).blocks(next);
        !now.lines(side).hostile.contains(hex) && hex.neighbours().into_iter().any(is_open)
    };
    if finland.iter().any(|hex| !linked.contains(hex) && is_way_in(hex)) {
        linked = communications(now, side, [HELSINKI]);
    }
    linked.keep_only(finland);
    linked
}
