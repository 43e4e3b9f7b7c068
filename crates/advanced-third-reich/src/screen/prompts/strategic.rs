//! Building and stationing for strategic warfare, and the raiders.

use engine::screen::{
    Mark, Role,
    words::{capitalised, count, percent},
};
use itertools::Itertools;

use super::{battle_board, hand};
use crate::{
    Action, Detachment, Order, Service, Side,
    screen::{
        counters,
        desk::{Desk, Draft, Hand, draft},
    },
    sea::battle,
    strategic::{self, Campaign, Stations, raiders, stationing},
};

pub fn production(desk: &mut Desk, made: &Draft) {
    let now = desk.now;
    let powers = now.acting().majors().filter(|&power| strategic::budget(now, power) > 0).collect_vec();
    let lines = match made {
        Draft::Production(lines) => lines.clone(),
        _ => powers.iter().cartesian_product(Campaign::ALL).map(|(&power, campaign)| (power, campaign, 0)).collect(),
    };
    desk.say("", "Submarines and SAC bombers cost the enemy BRPs in every turn. ASW and interceptors fight them.");
    let left = |power: crate::Nation| {
        let own = lines.iter().filter(|it| it.0 == power);
        strategic::budget(now, power)
            - own.map(|it| strategic::price(now, power.side(), it.1) * i32::from(it.2)).sum::<i32>()
    };
    for (place, &(power, campaign, factors)) in lines.iter().enumerate() {
        let (side, price) = (power.side(), strategic::price(now, power.side(), campaign));
        let set = |factors| {
            let mut changed = lines.clone();
            changed[place].2 = factors;
            draft(Draft::Production(changed))
        };
        let label = format!("{} {}, {price} BRPs each", power.adjective(), campaign.weapon(side));
        let more = factors.checked_add(1).filter(|_| price <= left(power));
        desk.offer.quantity(label, factors.into(), factors.checked_sub(1).map(set), more.map(set));
    }
    powers.iter().for_each(|&power| desk.offer.figure(format!("{} may still spend", power.name()), left(power)));
    Side::ALL.into_iter().for_each(|side| show_arsenal(desk, side));
    let wanted = lines.into_iter().filter(|it| it.2 > 0);
    let orders = wanted.map(|(power, campaign, factors)| Order::Produce { power, campaign, factors }).collect_vec();
    if orders.is_empty() {
        desk.finish("Build no more");
    } else {
        desk.confirm("Build these", Action::Orders(orders));
        desk.cancel();
    }
}

fn show_arsenal(desk: &mut Desk, side: Side) {
    let (arsenal, [sea, air]) = (desk.now.strategic.arsenal(side), Campaign::ALL.map(|it| it.weapon(side)));
    desk.offer.figure(side.to_string(), format!("{} {sea}, {} {air}", arsenal.sea, arsenal.air));
}

pub fn stationing(desk: &mut Desk, made: &Draft) {
    let now = desk.now;
    hand::sources(desk);
    let Some(side) = stationing::side(now) else {
        desk.say("", "Tap a marked base to send forces to the SW box, or the box to bring them back.");
        return desk.finish("Done");
    };
    desk.say("", "First tap any base whose forces should join the SW box. Then station your factors in secret.");
    desk.offer.prompt.secret = true;
    let all = if let &Draft::Stations(stations) = made { stations } else { stationing::usual(now, side) };
    let [sea, air] = Campaign::ALL.map(|it| capitalised(it.weapon(side)));
    let set = |stations| stationing::check(now, side, stations).map(|()| draft(Draft::Stations(stations)));
    let up = |factors: u8| factors.saturating_add(1);
    let Stations { atlantic, murmansk, air: aloft } = all;
    // With none left at home, one more on either route comes from the other.
    let more = set(Stations { atlantic: up(atlantic), ..all })
        .or_else(|_| set(Stations { atlantic: up(atlantic), murmansk: murmansk.saturating_sub(1), ..all }));
    let less = atlantic.checked_sub(1).and_then(|atlantic| set(Stations { atlantic, ..all }).ok());
    desk.offer.quantity(format!("{sea} factors in the Atlantic"), atlantic.into(), less, more);
    let more = set(Stations { murmansk: up(murmansk), ..all })
        .or_else(|_| set(Stations { murmansk: up(murmansk), atlantic: atlantic.saturating_sub(1), ..all }));
    let less = murmansk.checked_sub(1).and_then(|murmansk| set(Stations { murmansk, ..all }).ok());
    desk.offer.quantity(format!("{sea} factors off Murmansk"), murmansk.into(), less, more);
    let less = aloft.checked_sub(1).and_then(|air| set(Stations { air, ..all }).ok());
    desk.offer.quantity(
        format!("{air} factors over Germany"),
        aloft.into(),
        less,
        set(Stations { air: up(aloft), ..all }),
    );
    show_arsenal(desk, side.other());
    desk.offer.option("Lay them face down", Role::Finish, desk.judge(stationing::answer(side, all)));
}

pub fn raiders(desk: &mut Desk, made: &Draft) {
    let (now, most) = (desk.now, Service::Fleet.counter());
    desk.say("", "Up to one fleet may raid the convoys. Each factor that gets through costs the Allies a BRP.");
    let sortie = |ships: Detachment| {
        Draft::Hand(Hand { from: ships.from, units: Vec::new(), force: Some((Service::Fleet, ships)) })
    };
    let chosen = if let Draft::Hand(hand) = made { hand.force.map(|it| it.1) } else { None };
    for base in raiders::squadrons(now) {
        if let Some(ships) = chosen.filter(|it| it.from == base.from) {
            desk.mark(base.from, Mark::Selected, "", None);
            desk.pick_factors(Service::Fleet, (&[base], most.into()), &[ships], |all| {
                all.first().map_or(Draft::Blank, |&it| sortie(it))
            });
        } else {
            let pick = || draft(sortie(Detachment { factors: base.factors.min(most), ..base }));
            desk.mark(base.from, Mark::Source, "", pick());
            desk.offer.piece(
                counters::factors(base.nation, Service::Fleet, base.factors),
                now.map.name(base.from),
                false,
                pick(),
            );
        }
    }
    let hunters = raiders::hunters(now);
    let caught = if hunters.is_empty() { 0.0 } else { f64::from(raiders::caught_on(now)) / 6.0 };
    desk.offer.figure("Caught", format!("{}, by {}", percent(caught), count(Detachment::total(&hunters), "factor")));
    if let Some(ships) = chosen {
        if !hunters.is_empty() {
            desk.offer
                .figure("You win if caught", battle_board::duel(battle::modifiers(now, [&[ships], &hunters], None)));
        }
        desk.confirm("Sortie", Action::Sortie(ships));
    }
    desk.finish("Stay in port");
}
