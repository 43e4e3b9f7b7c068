//! The ways across the sea.

use crate::{Camp, Hex, OffMap, Place, Sea, Situation, map::Distances};

/// The seas on which the fleets in a base can sail. Those in the US box can only intercept (4.91).
pub fn seas<'a>(now: &'a Situation, base: Place) -> &'a [Sea] {
    base.hex().map_or(&[], |hex| &now.map.site(hex).seas)
}

/// A sea, and those that a camp can reach from it through the gates that it holds.
pub fn linked(now: &Situation, camp: Camp, sea: Sea) -> Vec<Sea> {
    let gates: Vec<_> = now.map.cities().filter(|site| site.seas.len() > 1 && now.holds(camp, site.id)).collect();
    let mut seas = vec![sea];
    while let Some(&next) = gates
        .iter()
        .filter(|gate| gate.seas.iter().any(|it| seas.contains(it)))
        .flat_map(|gate| &gate.seas)
        .find(|it| !seas.contains(it))
    {
        seas.push(next);
    }
    seas
}

pub fn distances(now: &Situation, sea: Sea, from: impl IntoIterator<Item = Hex>) -> Distances {
    Distances::new(from, u8::MAX, |hex| now.map.by_sea(hex, sea))
}

/// The shortest way between two hexes on one sea, with both ends. It keeps off the coast where it can.
pub fn between(now: &Situation, from: Hex, to: Hex) -> Option<(Sea, Vec<Hex>)> {
    let common = now.map.site(from).seas.iter().filter(|sea| now.map.site(to).seas.contains(sea));
    common.copied().find_map(|sea| {
        let left = distances(now, sea, [to]);
        left.to(from).filter(|&steps| steps > 0)?;
        let onward = |&hex: &Hex| {
            let nearer =
                now.map.by_sea(hex, sea).filter(|&next| left.to(next).is_some() && left.to(next) < left.to(hex));
            nearer.min_by_key(|&next| now.map.land.contains(next))
        };
        Some((sea, std::iter::successors(Some(from), onward).collect()))
    })
}

/// Where the fleets in a base set out from to intercept on a sea.
pub fn station(now: &Situation, base: Place, sea: Sea) -> Option<Hex> {
    let is_on_it = seas(now, base).contains(&sea) || base == OffMap::Us.into() && sea == Sea::Atlantic;
    now.map.locate(base).filter(|_| is_on_it)
}
