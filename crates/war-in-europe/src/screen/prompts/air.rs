//! The air war: commitment, the battle for superiority, port suppression and interdiction.

use engine::screen::{Mark, Next, Role};
use itertools::Itertools;

use crate::{
    Action, Asset, Command, Front, Side, Situation,
    air::{
        self, Commitment, Missions, Transfer, commitment, missions,
        superiority::{self, Engagement, Sortie},
    },
    screen::{
        capitalised,
        desk::{Desk, Edit, Goal, Topic, answer, give},
    },
    sea::hazard::MOST_POINTS,
};

type MissionBox = fn(&mut Missions) -> &mut u16;

/// In the order in which they give up a point to another.
const BOXES: [(&str, MissionBox); 3] =
    [("ground", |it| &mut it.ground), ("sea", |it| &mut it.sea), ("superiority", |it| &mut it.superiority)];

/// Takes points out of any box but one, until each front flies no more than it has.
fn trim(now: &Situation, plan: &mut Commitment, spared: &str) {
    for (&front, missions) in &mut plan.fronts {
        let available = commitment::available(now, now.player, front, &plan.transfers);
        for (_, mission) in BOXES.into_iter().filter(|it| it.0 != spared) {
            let excess = missions.total().saturating_sub(available.into()) as u16;
            *mission(missions) = mission(missions).saturating_sub(excess);
        }
    }
}

pub fn commit(desk: &mut Desk) {
    let (now, draft, side) = (desk.now, desk.draft, desk.decision.side);
    let plan =
        if let Some(Edit::Commitment(plan)) = draft.edit() { plan.clone() } else { commitment::usual(now, side) };
    let changed = |spared, change: &dyn Fn(&mut Commitment)| {
        let mut plan = plan.clone();
        change(&mut plan);
        trim(now, &mut plan, spared);
        commitment::check(now, side, &plan).map(|()| draft.edited(Edit::Commitment(plan)))
    };
    desk.offer.prompt.secret = true;
    let fronts = Front::ALL.into_iter().filter(|&front| air::strength(now, side, front) > 0).collect_vec();
    let routes = routes(now, side);
    if draft.topic == Topic::Transfers {
        desk.say("13.6", "Points that change front fly no mission in this turn.");
        for route in &routes {
            let is_it = |it: &Transfer| (it.stock, it.to) == (route.stock, route.to);
            let points = plan.transfers.iter().find(|it| is_it(it)).map_or(0, |it| it.points);
            let set = |points| {
                changed("", &|plan| {
                    plan.transfers.retain(|it| !is_it(it));
                    plan.transfers.extend((points > 0).then_some(Transfer { points, ..*route }));
                })
            };
            let less = points.checked_sub(1).and_then(|points| set(points).ok());
            desk.offer.quantity(format!("{} to {}", route.stock, route.to), points.into(), less, set(points + 1));
        }
    } else {
        desk.say(
            "13.12",
            "Share out your air points, in secret. Those on ground missions support attacks and interdict.",
        );
        for (&front, (name, mission)) in fronts.iter().cartesian_product(BOXES.into_iter().rev()) {
            let points = *mission(&mut plan.fronts.get(&front).copied().unwrap_or_default());
            let set = |points| changed(name, &|plan| *mission(plan.fronts.entry(front).or_default()) = points);
            let label = if fronts.len() > 1 { format!("{front}: {name}") } else { name.into() };
            let less = points.checked_sub(1).and_then(|points| set(points).ok());
            desk.offer.quantity(capitalised(label), points.into(), less, set(points + 1));
        }
        desk.offer.option("Direct the battle", Role::Toggle(plan.directs), changed("", &|plan| plan.directs ^= true));
    }
    for front in fronts {
        let available = commitment::available(now, side, front, &plan.transfers);
        let flying = plan.fronts.get(&front).map_or(0, |missions| missions.total());
        let theirs: u16 = now.enemies(side).map(|enemy| commitment::available(now, enemy, front, &[])).sum();
        desk.offer.figure(capitalised(front), format!("{flying} of {available} fly, against {theirs}"));
    }
    if !routes.is_empty() {
        let is_on = draft.topic == Topic::Transfers;
        desk.offer.option(
            "Transfers",
            Role::Toggle(is_on),
            draft.to(if is_on { Topic::Survey } else { Topic::Transfers }),
        );
    }
    desk.confirm("Commit", commitment::check(now, side, &plan).map(|()| Next::Answer(plan.into())));
}

/// Each transfer that a side could make, with no points yet.
fn routes(now: &Situation, side: Side) -> Vec<Transfer> {
    let open = commitment::open_fronts(now, side);
    let piles = now.stocks.keys().filter(|it| matches!(it.asset, Asset::Air | Asset::AirTransport));
    let routes = piles.filter(|it| now.side_of(it.nation) == Some(side)).cartesian_product(open);
    let routes = routes.filter(|&(stock, to)| stock.front != Some(to) && commitment::may_base(stock.nation, to));
    routes.map(|(&stock, to)| Transfer { stock, to, points: 0 }).collect()
}

/// Two quantities with one total, so that what one gains the other loses.
fn divide(desk: &mut Desk, labels: [String; 2], usual: Vec<u16>, label: &str) {
    let shares = if let Some(Edit::Counts(shares)) = desk.draft.edit() { shares.clone() } else { usual };
    if let [first, second] = shares[..] {
        let shift = |desk: &Desk, by: i16| {
            let shares = vec![first.checked_add_signed(by)?, second.checked_add_signed(-by)?];
            desk.judged(Action::Split(shares.clone())).ok().map(|_| desk.draft.edited(Edit::Counts(shares)))
        };
        for ((label, value), by) in labels.into_iter().zip([first, second]).zip([1, -1]) {
            desk.offer.quantity(label, value.into(), shift(desk, -by), shift(desk, by));
        }
    }
    desk.confirm(label, desk.judged(Action::Split(shares)));
}

pub fn shares(desk: &mut Desk, sortie: &Sortie) {
    let now = desk.now;
    desk.offer.ask("Air combat", "13.21", "Share your points between the two enemies.");
    desk.offer.prompt.subject = format!("the {} front", sortie.front);
    let name = |&foe: &Side| format!("{} ({})", foe.name(), now.flying(foe, sortie.front).superiority);
    let labels = [0, 1].map(|place| sortie.foes.get(place).map(name).unwrap_or_default());
    divide(desk, labels, superiority::usual_shares(now, sortie), "Attack");
}

pub fn kills(desk: &mut Desk, front: Front, foe: Side, kills: u16) {
    let (now, theirs) = (desk.now, desk.now.flying(foe, front));
    desk.offer.ask(
        "Air superiority",
        "13.23",
        format!("You shoot down {kills} of the enemy's points. Choose their missions."),
    );
    desk.offer.prompt.subject = format!("the {front} front");
    let labels = [format!("Sea ({})", theirs.sea), format!("Ground ({})", theirs.ground)];
    divide(desk, labels, superiority::usual_kills(now, front, foe, kills), "Shoot them down");
}

/// Each stepper counts the attacks of one size. A point is added to an attack by taking it from the largest other.
pub fn groups(desk: &mut Desk, engagement: &Engagement) {
    let (now, draft) = (desk.now, desk.draft);
    let groups = if let Some(Edit::Counts(groups)) = draft.edit() { groups.clone() } else { engagement.even_groups() };
    desk.offer.ask(
        "Air combat",
        "13.2",
        "Every enemy point is attacked once. Mass your points in some attacks, or spread them.",
    );
    desk.offer.prompt.subject = format!("the {} front", engagement.front);
    let groups = groups.into_iter().sorted().collect_vec();
    // A point goes from an attack of one size to an attack of another.
    let pass = |from: Option<usize>, to: Option<usize>| {
        let (from, to) = from.zip(to).filter(|(from, to)| from != to)?;
        let mut groups = groups.clone();
        (groups[from], groups[to]) = (groups[from] - 1, groups[to] + 1);
        Some(draft.edited(Edit::Counts(groups)))
    };
    for (count, &size) in groups.iter().dedup_with_count() {
        let (first, last) = (groups.iter().position(|&it| it == size), groups.iter().rposition(|&it| it == size));
        let weakest = (0..groups.len()).find(|&place| Some(place) != last);
        let donor = (0..groups.len()).find(|&place| groups[place] > 1 && Some(place) != last);
        let label = format!("Points in {count} of the attacks, killing on {} or less", now.charts.kills_on(size));
        let less = pass(last.filter(|_| size > 1), weakest);
        desk.offer.quantity(label, size.into(), less, pass(donor, last.or(first)));
    }
    desk.confirm("Attack", desk.judged(Action::Split(groups)));
}

pub fn suppress(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let raids = if let Some(Edit::Raids(raids)) = draft.edit() { raids.clone() } else { Vec::new() };
    desk.say("13.31", "Tap the ports to attack. A hit closes one for this turn.");
    let spare = |hex| {
        let front = now.map.site(hex).front;
        let used = raids.iter().filter(|raid| now.map.site(raid.0).front == front).map(|raid| raid.1).sum();
        now.flying(now.player, front).sea.saturating_sub(used)
    };
    let set = |hex, points| {
        let others = raids.iter().copied().filter(|raid| raid.0 != hex);
        draft.edited(Edit::Raids(others.chain((points > 0).then_some((hex, points))).sorted().collect()))
    };
    for &(hex, points) in &raids {
        let hits = (1..=6).filter(|&die| now.charts.sea_result(points, die).hits()).count();
        desk.mark(hex, Mark::Engaged, format!("{hits}/6"), set(hex, 0));
        let more = (points < MOST_POINTS && spare(hex) > 0).then(|| set(hex, points + 1));
        desk.offer.quantity(now.map.name(hex), points.into(), set(hex, points - 1), more);
    }
    for hex in missions::ports_in_reach(now).into_iter().filter(|&hex| spare(hex) > 0) {
        desk.mark(hex, Mark::Target, "", set(hex, spare(hex).min(MOST_POINTS)));
    }
    if raids.is_empty() {
        return desk.finish("Attack no port");
    }
    desk.confirm("Attack", missions::check_suppression(now, &raids).map(|()| answer(Action::Suppress(raids))));
    desk.cancel();
}

pub fn interdict(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    let points: u16 = Front::ALL.into_iter().map(|front| now.flying(now.player, front).ground).sum();
    desk.offer.figure("Air points", points);
    if points == 0 {
        desk.say("13.5", "Every air point has flown.");
    } else {
        desk.say("13.5", "Each point left can hinder the enemy in one hex. Tap an enemy stack, or trace any hexes.");
        for hex in now.lines(now.player).hostile.iter().filter(|&hex| missions::may_interdict(now, hex).is_ok()) {
            desk.mark(hex, Mark::Target, "", give(vec![Command::Interdict(hex)]));
        }
        desk.offer.option("Propose", Role::Confirm, draft.to(Topic::Preview(Goal::Interdictions)));
        desk.button("Draw line", draft.to(Topic::Line));
    }
    desk.finish("End turn");
}
