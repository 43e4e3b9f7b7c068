//! The whole war: both theatres at once (C1.0 to C7.0, S10.6).

use std::collections::BTreeMap;

use hexfront_war_in_europe::campaign::peace::{Claim, Status, muster::Muster};
use itertools::Itertools;

use super::{super::legality::each_of, *};

/// The units, points and production of some nations, over several scenarios.
fn means(ids: &[&str], nations: &[Nation]) -> BTreeMap<String, u16> {
    let mut means = BTreeMap::new();
    let mut add = |name: String, count: u16| *means.entry(name).or_default() += count;
    for Position { units, stocks, campaign, .. } in ids.iter().map(|id| SetUp::of(id).0.position) {
        units.iter().filter(|unit| nations.contains(&unit.nation())).for_each(|unit| add(unit.to_string(), 1));
        stocks
            .iter()
            .filter(|it| nations.contains(&it.0.nation))
            .for_each(|(stock, &points)| add(stock.to_string(), points));
        let is_theirs = |side: Side| nations.contains(&side.leader());
        for work in campaign.production.spiral.iter().filter(|work| work.product.side().is_some_and(is_theirs)) {
            add(format!("{} {:?}", work.due, work.product), work.count);
        }
    }
    means
}

// rule: C1.1, C2.1, C2.2, C4.1, C4.2, C4.3, C5.1, C5.2, C5.3, C6.1, C6.2, C6.3, C7.3
#[test]
fn a_campaign_is_the_sum_of_its_theatres() {
    let all = [German, Italian, Polish, French, Commonwealth, Us, FreeFrench, Vichy, Bulgarian, Finnish, RUSSIAN];
    for (whole, parts, nations) in [
        ("campaign-1939", &["poland-campaign"][..], &all[..9]),
        ("campaign-1940", &["france-1940-campaign"], &all[..9]),
        ("campaign-1942", &["north-africa-campaign", "stalingrad-campaign"], &all),
        ("campaign-1943", &["italy-campaign", "kursk-campaign"], &all),
        ("campaign-1944a", &["france-1944-campaign", "army-group-center-campaign"], &all),
        ("campaign-1944b", &["army-group-center-campaign"], &all[9..]),
    ] {
        assert_eq!(means(&[whole], nations), means(parts, nations), "{whole}");
    }
}

fn district(set_up: &SetUp, name: &str) -> SetUp {
    let mut parties = set_up.0.deployment.iter().flat_map(|stage| &stage.parties);
    let (mut part, party) = (set_up.clone(), parties.find(|party| party.name == name).unwrap());
    part.0.position.units.retain(|unit| party.units.contains(&unit.id));
    part
}

// rule: C1.1, 45.1
#[test]
fn the_soviets_of_1939_are_at_peace_in_their_districts() {
    let set_up = SetUp::of("campaign-1939");
    for (name, list) in [
        ("Moscow District", "16x1-4 1x1-3 4x2-5 1x3-5 1x10-1-10 1x0-1-10 1xrepair 1xsupply"),
        ("Kharkov District", "6x1-4 1x1-3 2x2-5 1xrepair"),
        ("Krasnodar District", "6x1-4 1x1-3"),
        ("Stalingrad District", "4x1-4"),
        ("Leningrad District", "21x1-4 2x1-3 1x10-1-10"),
        ("Leningrad District, mechanized", "4x2-5"),
    ] {
        district(&set_up, name).has(RUSSIAN, list);
    }
    set_up.points(RUSSIAN, "60 personnel, 30 arms, 6 air east").spiral(Soviet, "1/10/39", &[]);
    let Position { campaign, total_war, units, .. } = &set_up.0.position;
    assert_eq!((campaign.peace.status, total_war), (Status::Peace, &None));
    assert_eq!(units.iter().filter(|unit| unit.arm().is_centre()).count(), 35);
}

// rule: 45.1, C2.3
#[test]
fn at_peace_every_soviet_unit_begins_in_a_district_and_the_frontiers_are_manned() {
    each_of(["campaign-1939", "campaign-1940"], |id, now| {
        let muster = Muster::new(now).unwrap();
        assert_eq!([muster.strays(now), muster.holes], [(); 2].map(|()| HexSet::default()), "{id}");
    });
}

// rule: C2.3
#[test]
fn the_soviets_of_1940_have_taken_all_but_bessarabia() {
    let Position { campaign, total_war, .. } = SetUp::of("campaign-1940").0.position;
    assert_eq!((campaign.peace.status, total_war, campaign.peace.winter_war), (Status::Peace, None, true));
    assert!(campaign.peace.annexed.keys().eq(&[Claim::EasternPoland, Claim::BalticStates, Claim::Karelia]));
}

// rule: C3.2, 45.2
#[test]
fn the_soviets_of_1941_have_the_peacetime_deployment() {
    let set_up = SetUp::of("campaign-1941");
    for (name, list) in [
        ("Moscow District", "34x1-4 2x1-3 6x2-5 1x3-5 2xrepair 1xsupply"),
        ("Kharkov District", "10x1-4 4x2-5"),
        ("Krasnodar Reserve", "13x1-4 2x2-5 1x3-5"),
        ("Stalingrad District", "10x1-4"),
    ] {
        district(&set_up, name).has(RUSSIAN, list);
    }
    set_up.points(RUSSIAN, "55 personnel, 115 arms, 10 air east");
    let count = |arm| set_up.0.position.units.iter().filter(|unit| unit.arm() == arm).count();
    assert_eq!([Arm::AntiTank, Arm::Artillery].map(count), [12, 4]);
}

// rule: C3.1, C3.3, C3.4
#[test]
fn the_west_in_1941() {
    let set_up = SetUp::of("campaign-1941");
    set_up.within(&[GreatBritain]).has(Commonwealth, "10x8-10 27x8-10kg 1x3-10 2x9-8 2x9-8kg 5x3-8 2xrepair 2xsupply");
    set_up.within(&[Egypt]).has(Commonwealth, "2x8-10 4x8-10kg 1x3-10 2x9-8kg");
    set_up.within(&[Palestine, LevantStates, Iraq]).has(Commonwealth, "1x8-10 2x3-10 1xrepair 1xsupply");
    set_up.within(&[Norway, Denmark]).has(German, "12x6-5 1x8-8kg");
    set_up.within(&[France, Belgium, Netherlands]).has(German, "25x6-5 3x0-5-1 2x6-3 1x6-5kg 1x10-8kg");
    set_up
        .within(&BALKANS)
        .has(German, "7x6-5 1x2-5 2xrepair 2xsupply")
        .has(Italian, "20x2-4 12x1-4 3x1-10 2x2-10 3x3-6 1x4-6 2xsupply")
        .has(Bulgarian, "8x2-4");
    set_up
        .within(&[Libya, Egypt])
        .has(German, "1x10-8 1x10-8kg 1x8-8kg 1xsupply")
        .has(Italian, "6x2-4 1x1-4 1x4-6 2xsupply")
        .stacks("E3716", "3-8 8-10");
    set_up.within(&[Italy]).has(Italian, "13x2-4 6x1-4 1x3-4");
    set_up.within(&[Bulgaria]).has(Bulgarian, "2x2-4 2x1-10 2x1-3");
    district(&set_up, "The German reserve").has(German, "25x6-5 2x10-8 1x8-8");
    district(&set_up, "Poland and East Prussia").has(German, "17x10-8 12x8-8 2x3-8 77x6-5 9x6-3");
    let german = "26 air east, 12 air west, 5 air south, 2 air-transport south, 2 infantry-replacement west, \
                  1 mechanized-replacement west, 3 naval-transport, 1 amphibious, 15 wrecked-air, 14 u-boat, \
                  3 surface-fleet, 162 production";
    let british = "25 air west, 6 air south, 3 amphibious, 15 naval-transport, 1 infantry-replacement west, \
                   1 mechanized-replacement west, 1 infantry-replacement south";
    let [a, b, c, d] = ["7xflak 3x6-5 1x6-3", "1xflak 3x6-5 3x6-3", "1x6-5", ""]
        .map(|more| format!("3xu-boat 7xair 3xinfantry-replacement {more}"));
    set_up
        .has(Vichy, "2x3-4 2x1-3 7x1-4 1x1-6")
        .points(German, german)
        .points(Italian, "7 air south, 1 infantry-replacement south, 1 mechanized-replacement south")
        .points(Commonwealth, british)
        .spiral(Axis, "1/8/41", &[[&a, &b, &c, &d, "3xu-boat 7xair"], ["3xu-boat"; 5]].concat());
    assert_eq!(political_points(&set_up), 60);
    assert!(set_up.0.position.units.iter().all(|unit| !matches!(unit.at, Whereabouts::Due { .. })));
}

// rule: C7.1, C7.2
#[test]
fn the_allies_are_ashore_in_the_later_start_of_1944() {
    let set_up = SetUp::of("campaign-1944b");
    district(&set_up, "Normandy").has(German, "1x13-8 1x11-8 4x10-8 1x7-5 2x6-5 3x0-5-1 1x10-8kg 1x6-5kg");
    set_up
        .within(&[France, Belgium, Netherlands])
        .has(German, "4x13-8 1x11-8 5x10-8 2x7-5 11x6-5 26x0-5-1 1x10-8kg 2x6-5kg")
        .has(Us, "2x9-10 6x8-10 1x8-10kg 1x11-8")
        .has(Commonwealth, "1x9-10 3x8-10 2x9-8");
    set_up
        .within(&[Italy])
        .has(German, "9x6-5 4x6-5kg 2x8-8 1x8-8kg 1x10-8 2x10-8kg 2x7-5")
        .has(Us, "1x9-10 7x8-10 1x9-8 1xsupply 1xrepair")
        .has(FreeFrench, "6x8-10 1x9-8");
    set_up
        .within(&[GreatBritain])
        .has(Us, "6x8-10 1x11-8 4x9-8 4xsupply 1xrepair")
        .has(Commonwealth, "7x8-10 3x3-10 4x9-8 7x3-8 20x8-10kg 1x9-8kg 3xsupply 1xrepair")
        .has(FreeFrench, "1x9-8");
    let position = &set_up.0.position;
    assert_eq!(
        position.units.iter().filter(|it| it.is(Mark::Entrained)).flat_map(Unit::hex).join(" "),
        "C2108 C2007 C3107"
    );
    assert_eq!(position.beachheads.keys().join(" "), "C1703 C1803 C1804");
    let coming = position.deliveries.iter().map(|it| format!("{} {} on turn {}", it.points, it.stock.asset, it.turn));
    assert_eq!(coming.collect_vec(), ["3 air-transport on turn 3", "9 amphibious on turn 8"]);
    assert_eq!(position.stock(Stock::of(Allies, Asset::Amphibious)), 2);
    assert!(position.forts.contains_key(&hex("C1702")));
}

// rule: S10.6, S10.7
#[test]
fn germany_1945() {
    let set_up = SetUp::of("germany-1945-campaign");
    set_up.within(&[Norway]).has(German, "8x6-5 5x0-5-1 6x6-5kg 1x3-8");
    set_up.within(&[Denmark]).has(German, "2x6-5 1x6-5kg 1x10-8kg");
    district(&set_up, "Germany").has(German, "2x13-8 4x6-5 59xflak");
    set_up.within(&[GreatBritain]).has(Commonwealth, "1x9-10 2x8-10 4x8-10kg 1x9-10kg");
    let german =
        "10 air west, 5 air south, 12 air east, 122 wrecked-air, 3 naval-transport, 3 surface-fleet, 40 u-boat";
    let [a, b, c, d] = [(3, 23, 12), (6, 26, 12), (3, 17, 8), (4, 12, 8)].map(|(boats, air, men)| {
        format!("{boats}xu-boat {air}xair 1xfortification 3xmechanized-replacement {men}xinfantry-replacement")
    });
    set_up
        .has(FreeFrench, "3x9-8 6x8-10")
        .stacks("D3417", "8-10 8-10")
        .stacks("D4631", "8-10")
        .in_siberia("8xarms-centre 5xtraining-centre")
        .points(German, german)
        .points(RUSSIAN, "65 air east, 10 air south, 3 air-transport east, 20 wrecked-air, 12 personnel, 300 arms")
        .spiral(Axis, "1/1/45", &[&a, &b, &c, &d, "1xu-boat 12xair 2x10-8"])
        .spiral(Soviet, "1/1/45", &["4xair 4x9-6 4x8-6 4x10-1-10", "4xair 2x9-6 2x8-6 2x10-1-10", "4xair", "4xair"]);
    let (accuracy, bases, bombers, escorts, hits) = air_war(&set_up);
    assert_eq!((political_points(&set_up), accuracy, bases, bombers, escorts), (29, 18, 3, 32, 25));
    assert_eq!(
        hits.join(", "),
        "Dulmen 0 Resource, Wesseling 0 Resource, Leuna 0 Resource, Leuna 0 Transport, Brux 0 Transport, Politz 0 Transport"
    );
}
