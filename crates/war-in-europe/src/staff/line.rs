//! Spreading units along a line, and finding the gaps in one.

use itertools::Itertools;

use crate::{
    Command, Hex, HexSet, Mark, Posting, Side, Situation, Unit, UnitId, deployment,
    map::spread,
    staff::{Staff, march},
    zones::zone_of,
};

/// Sends units to hold a line. It is manned evenly first, and the rest go to the part nearest to them.
pub fn to_line(now: &Situation, ids: &[UnitId], drawn: &[Hex], haste: bool) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let is_land = |&hex: &Hex| now.map.land.contains(hex) && now.scenario.area.contains(hex);
    let line = unbroken(drawn).into_iter().filter(is_land).unique().collect_vec();
    if line.is_empty() {
        return Vec::new();
    }
    if deployment::stage(now).is_some() {
        let units = ids
            .iter()
            .filter_map(|&id| now.find(id).filter(|unit| unit.hex().is_some() && deployment::party(now, id).is_ok()));
        deploy(&mut staff, posts(now, units.copied().collect(), &line));
    } else {
        let posts = posts(now, staff.muster(ids), &line);
        staff.take_charge(ids);
        march::march_all(&mut staff, posts, haste);
    }
    staff.commands
}

/// Fills in whatever a quick finger has skipped.
fn unbroken(drawn: &[Hex]) -> Vec<Hex> {
    let mut line = Vec::from_iter(drawn.first().copied());
    for &to in drawn {
        while let Some(&last) = line.last().filter(|&&last| last != to) {
            line.extend(
                last.neighbours()
                    .into_iter()
                    .filter(|next| next.is_on_map())
                    .min_by_key(|next| next.distance(to))
                    .filter(|next| next.distance(to) < last.distance(to))
                    .or(Some(to)),
            );
        }
    }
    line
}

fn posts(now: &Situation, units: Vec<Unit>, line: &[Hex]) -> Vec<(Unit, Hex)> {
    let distance = |unit: &Unit, hex: Hex| unit.hex().map_or(0, |at| at.distance(hex));
    let abreast = |unit: &Unit| (0..line.len()).min_by_key(|&place| distance(unit, line[place]));
    let is_picket = |unit: &Unit| unit.is_combat_unit() && !unit.arm().is_gun() && !unit.is(Mark::Fortified);
    let (pickets, mut rest): (Vec<_>, Vec<_>) = units.into_iter().sorted_by_cached_key(abreast).partition(is_picket);
    let count = pickets.len().min(line.len());
    let spaced = (0..count).map(|place| line[(2 * place + 1) * line.len() / (2 * count)]).collect_vec();
    // Armour is kept for the attack, where there is infantry to spare.
    let reluctance =
        |unit: &Unit, hex| u64::from(distance(unit, hex)).pow(2) + 20 * u64::from(unit.arm().is_mechanized());
    let mut posts = Vec::new();
    for (unit, post) in pickets.iter().zip(in_order(&pickets, &spaced, reluctance)) {
        match post {
            Some(hex) => posts.push((*unit, hex)),
            None => rest.push(*unit),
        }
    }
    let limit = Situation::stacking_limit(now.player);
    for unit in rest {
        let crowd = |hex: Hex| posts.iter().filter(|post| post.1 == hex).count();
        let hex = line
            .iter()
            .copied()
            .min_by_key(|&hex| distance(&unit, hex) + if crowd(hex) < limit { crowd(hex) as u32 } else { 8 });
        posts.extend(hex.map(|hex| (unit, hex)));
    }
    posts
}

/// Gives each post one unit at the least cost, so that no two units cross. There are no fewer units than posts.
fn in_order(units: &[Unit], posts: &[Hex], cost: impl Fn(&Unit, Hex) -> u64) -> Vec<Option<Hex>> {
    // The least that it costs to fill so many posts from so many units.
    let mut least = vec![vec![u64::MAX / 2; posts.len() + 1]; units.len() + 1];
    least[0][0] = 0;
    for (before, unit) in units.iter().enumerate() {
        least[before + 1][0] = 0;
        for (filled, &post) in posts.iter().enumerate().take(before + 1) {
            least[before + 1][filled + 1] = least[before][filled + 1].min(least[before][filled] + cost(unit, post));
        }
    }
    let (mut chosen, mut left) = (vec![None; units.len()], posts.len());
    for place in (0..units.len()).rev() {
        if left > 0 && least[place + 1][left] < least[place][left] {
            left -= 1;
            chosen[place] = Some(posts[left]);
        }
    }
    chosen
}

/// All at once if the rules allow it, and otherwise each unit that can go by itself.
fn deploy(staff: &mut Staff, posts: Vec<(Unit, Hex)>) {
    let (now, mut postings) = (&staff.plan, Vec::<Posting>::new());
    for (unit, post) in &posts {
        let staying = |hex| {
            now.stack(hex)
                .filter(|other| other.arm().is_stacked() && posts.iter().all(|it| it.0.id != other.id))
                .count()
        };
        let is_open = |&hex: &Hex| {
            let crowd = staying(hex) + postings.iter().filter(|it| it.1 == hex).count();
            crowd < Situation::stacking_limit(now.player) && !now.lines(now.player).barred.contains(hex)
        };
        let area = deployment::party(now, unit.id).into_iter().flat_map(|party| party.hexes.iter());
        postings.extend(area.sorted_by_key(|hex| hex.distance(*post)).find(is_open).map(|hex| Posting(unit.id, hex)));
    }
    postings.retain(|&Posting(id, hex)| now.unit(id).hex() != Some(hex));
    if !staff.give(Command::Deploy(postings.clone())) {
        postings.into_iter().for_each(|posting| _ = staff.give(Command::Deploy(vec![posting])));
    }
}

/// A side's hexes along the enemy's ground, near his units, that are neither occupied nor in a friendly zone.
pub fn holes(now: &Situation, side: Side) -> HexSet {
    let near = spread(&now.lines(side).hostile, 8, |hex| now.map.land.contains(hex));
    let faces_enemy = |hex: Hex| {
        let mut around = now.map.around(hex).filter(|&(next, between)| now.going().passes(between, now.map.site(next)));
        around.any(|(next, _)| {
            now.scenario.area.contains(next) && now.holder(next).is_some_and(|holder| now.are_hostile(side, holder))
        })
    };
    let mut holes: HexSet = near
        .iter()
        .filter(|&hex| now.holds(side, hex) && now.scenario.area.contains(hex) && faces_enemy(hex))
        .collect();
    holes.remove_all(&now.lines(side).friendly);
    now.army(side).flat_map(|(unit, _)| zone_of(now, unit)).for_each(|hex| holes.remove(hex));
    holes
}
