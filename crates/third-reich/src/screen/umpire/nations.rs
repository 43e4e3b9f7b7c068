//! A nation's treasury, wars, alliances and influence track.

use geography::Hex;
use itertools::Itertools;

use super::{Pen, Slate, edit_all, far_east, log, name_or, nations, pick_nation};
use crate::{
    Economy, Nation, Nations, Situation, Theatre,
    pacific::Track,
    politics::{
        influence::{ALLY, HOSTILE},
        nations::vichy::LAST_BOX,
    },
    umpire::{Edit, Relation, orders},
};

const MAX_BRPS: i32 = 9_999;

pub fn attend(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    let owner = tapped.and_then(|hex| now.map.owner(hex)).filter(|&owner| nations(now).contains(&owner));
    pen.nation = owner.unwrap_or(pen.nation);
    pick_nation(now, "Nation", &mut pen.nation, slate);
    let nation = pen.nation;
    let power = now.power(nation);

    if let Some(economy @ Economy { base, stockpile }) = power.economy {
        let stockpile = slate.number("Stockpile", stockpile, -MAX_BRPS..=MAX_BRPS).unwrap_or(stockpile);
        let new = Economy { stockpile, base: slate.number("Base", base, 0..=MAX_BRPS).unwrap_or(base) };
        edit_all(slate, (new != economy).then_some(Edit::Economy { nation, economy: new }));
    } else if slate.button("Give it a treasury") {
        let base = now.map.homeland(nation).map_or(0, |homeland| homeland.brps.into());
        slate.edit(Edit::Economy { nation, economy: Economy { base, stockpile: 0 } });
    }
    let majors = [None].into_iter().chain(nations(now).filter(|it| it.is_major()).map(Some));
    if !nation.is_major()
        && let Some(by) = slate.list("Played by", power.controller, majors, name_or("Nobody"))
    {
        slate.edit(Edit::Controller { minor: nation, by });
    }
    // 18.4: Britain fights on from overseas.
    if nation != Nation::Britain
        && let Some(surrendered) = slate.switch("Surrendered", power.surrendered.is_some())
    {
        slate.edit(Edit::Surrender { nation, surrendered });
    }
    entry(now, nation, slate);
    relations(now, pen, slate);
    influence(now, nation, slate);

    let list = |relation| {
        let others = nations(now).filter(|&other| now.relation(nation, other) == relation).join(", ");
        if others.is_empty() { "nobody".to_owned() } else { others }
    };
    slate.say(format!("{nation} is at war with {}, and allied to {}.", list(Relation::War), list(Relation::Alliance)));
}

fn relations(now: &Situation, pen: &mut Pen, slate: &mut Slate) {
    let others = nations(now).filter(|&other| other != pen.nation);
    let Some(other) = others.clone().find_or_first(|&other| other == pen.other) else { return };
    slate.row("War and peace");
    pen.other = slate.list("Toward", other, others, Nation::to_string).unwrap_or(other);
    let may_ally = pen.nation.is_major() || other.is_major();
    let relations = [Relation::Peace, Relation::War].into_iter().chain(may_ally.then_some(Relation::Alliance));
    if let Some(relation) = slate.list("They are", now.relation(pen.nation, other), relations, Relation::to_string) {
        match [pen.nation, other].into_iter().find(|&it| now.power(it).surrendered.is_some()) {
            Some(fallen) => slate.refuse(format!("{fallen} has surrendered, so it has no wars and no allies.")),
            None => edit_all(slate, orders::relate(now, pen.nation, other, relation)),
        }
    }
}

/// 23.4, 24.31. Only the marker moves: the American base is set apart from it.
fn entry(now: &Situation, nation: Nation, slate: &mut Slate) {
    let tracks = match nation {
        _ if !now.map.has(Theatre::Pacific) => return,
        Nation::Japan => Track::JAPANESE.to_vec(),
        Nation::UnitedStates => Theatre::BOTH.into_iter().filter(|&it| now.map.has(it)).map(Track::american).collect(),
        _ => return,
    };
    slate.row("Entry tracks");
    for track in tracks {
        let boxes = (1..=track.top()).map(Some).chain([None]);
        if let Some(to) = slate.list(track.name(), now.entry(track), boxes, name_or(log::OFF_THE_TRACK)) {
            slate.edit(Edit::Entry { track, to });
        }
    }
    if nation == Nation::Japan
        && let Some(is_limited) = slate.switch("Limited war in China", now.pacific.limited_war)
    {
        slate.edit(Edit::LimitedWar(is_limited));
    }
    if nation == Nation::Japan {
        far_east::embargoes(now, slate);
    }
}

fn influence(now: &Situation, minor: Nation, slate: &mut Slate) {
    if let Some(attitude) = now.politics.vichy_attitude.filter(|_| minor == Nation::Vichy)
        && let Some(attitude) = slate.list("Attitude", attitude, 1..=LAST_BOX, |&it| log::attitude(it))
    {
        slate.edit(Edit::Attitude(attitude));
    }
    let printed =
        now.charts.politics.tracks.get(&minor).copied().filter(|_| now.scenario.whole_war && !minor.is_major());
    let majors = printed.unwrap_or_default() | now.track(minor).map(|(major, _)| major).collect::<Nations>();
    if !majors.is_empty() {
        slate.row("Influence");
    }
    for major in majors.majors() {
        let boxes = [None].into_iter().chain((HOSTILE..=ALLY).map(Some));
        if let Some(to) = slate.list(major.name(), now.influence(minor, major), boxes, |&it| log::influence(it)) {
            slate.edit(Edit::Influence { minor, major, to });
        }
    }
}
