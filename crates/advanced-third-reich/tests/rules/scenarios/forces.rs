//! Force pools and BRP levels.

use itertools::Itertools;

use super::*;

/// Such as `8x3-3 infantry, 20 air`, for the places that are wanted.
fn roster(now: &Situation, nation: Nation, is_wanted: impl Fn(Place) -> bool) -> String {
    let counters = now.units.iter().filter(|it| it.nation() == nation && is_wanted(it.at)).map(|it| it.counter);
    let ground = counters.sorted().dedup_with_count().map(|(count, it)| format!("{count}x{} {}", it.figures(), it.arm));
    let factors = [Service::Air, Service::Fleet].into_iter().filter_map(|service| {
        let groups = now.forces.iter().filter(|it| (it.nation, it.service) == (nation, service) && is_wanted(it.at));
        Some(format!("{} {service}", groups.map(|it| it.factors).sum1::<u16>()?))
    });
    ground.chain(factors).join(", ")
}

// rule: 7.291
#[test]
fn germanys_pool_is_that_of_the_example() {
    opening("campaign", |now| {
        let at = |name| roster(now, Germany, |at| at == place(name));
        assert_eq!(roster(now, Germany, Place::is_in_play), "8x3-3 infantry, 4x4-6 armour, 20 air, 18 fleet");
        assert_eq!(at("unbuilt"), "20x3-3 infantry, 8x4-6 armour, 10 air, 9 fleet");
        assert_eq!([at("Spring 1942"), at("Spring 1943")], ["9 fleet", "2x5-6 armour"]);
    });
}

#[test]
fn each_power_starts_with_its_stated_forces() {
    let stated: [(_, &[_]); 3] = [
        (
            "1939",
            &[
                (Italy, "6x1-3 infantry, 2x3-3 infantry, 1x2-5 armour, 10 air, 36 fleet"),
                (Britain, "3x1-3 infantry, 3x3-4 infantry, 1x2-5 armour, 1x4-5 armour, 14 air, 54 fleet"),
                (France, "2x1 replacement, 12x2-3 infantry, 1x3-5 armour, 10 air, 27 fleet"),
                (UnitedStates, "10x3-4 infantry, 1x5-6 armour, 10 air, 36 fleet"),
                (Russia, "12x1-3 infantry, 5x2-3 infantry, 2x3-3 infantry, 5x3-5 armour, 10 air, 27 fleet"),
                (Poland, "7x1-3 infantry, 3x2-3 infantry, 2 air"),
            ],
        ),
        (
            "1942",
            &[
                (Germany, "28x3-3 infantry, 8x4-6 armour, 20 air, 27 fleet"),
                (
                    Italy,
                    "6x1-3 infantry, 4x2-3 infantry, 2x3-3 infantry, 1x2-3 airborne, 2x2-5 armour, 10 air, 54 fleet",
                ),
                (Britain, "3x1-3 infantry, 6x3-4 infantry, 3x4-5 armour, 10 air, 81 fleet"),
                (Russia, "15x1-3 infantry, 7x2-3 infantry, 2x2-3 airborne, 6x3-5 armour, 10 air, 27 fleet"),
            ],
        ),
        (
            "1944",
            &[
                (Germany, "31x3-3 infantry, 1x3-3 airborne, 6x4-6 armour, 2x5-6 armour, 30 air, 24 fleet"),
                (UnitedStates, "10x3-4 infantry, 1x3-3 airborne, 4x5-6 armour, 25 air, 63 fleet"),
                (FreeFrance, "2x2-3 infantry"),
            ],
        ),
    ];
    for (id, armies) in stated {
        opening(id, |now| {
            for &(nation, forces) in armies {
                assert_eq!(roster(now, nation, Place::is_in_play), forces, "{nation} in {id}");
            }
        });
    }
}

#[test]
fn the_1941_scenario_has_the_campaigns_pools() {
    let pools = |now: &Situation| [Germany, Italy, Britain, UnitedStates, Russia].map(|it| roster(now, it, |_| true));
    assert_eq!(opening("1941", pools), opening("campaign", pools));
}

#[test]
fn a_minor_country_at_war_has_the_counters_of_the_chart() {
    assert_faultless(|now| {
        let differs = |minor: &&Nation| {
            let counters = now.units.iter().filter(|it| it.nation() == **minor).map(|it| it.counter).sorted();
            let counts = counters.dedup_with_count().map(|(count, counter)| (counter, count));
            let chart = now.charts.minors.get(minor);
            chart.is_some_and(|chart| !counts.eq(chart.units.iter().map(|(&it, &count)| (it, count.into()))))
        };
        now.minors.keys().filter(differs).map(ToString::to_string).collect()
    });
}

#[test]
fn each_power_starts_at_its_stated_brp_level() {
    let levels = IDS.map(|id| opening(id, |now| Nation::MAJORS.map(|major| now.power(major).brps)));
    let stated = [
        [150, 75, 125, 85, 270, 90],
        [150, 75, 125, 85, 270, 90],
        [170, 75, 125, 85, 0, 115],
        [245, 80, 140, 0, 270, 145],
        [290, 90, 160, 0, 270, 110],
        [370, 0, 220, 0, 400, 130],
        [170, 0, 0, 0, 0, 145],
    ];
    assert_eq!(levels, stated);
}

// rule: 7.26
#[test]
fn each_level_is_the_sum_of_its_sources() {
    assert_faultless(|now| {
        let fault = |(&major, power): (&Nation, &Power)| {
            let year = now.turn.year;
            let income: i32 = economy::year::income(now, major, year).iter().map(|line| line.1).sum();
            let sources = income - economy::year::growth(now, major, year);
            ([sources, power.total] != [power.brps; 2]).then(|| format!("{major} has {sources}"))
        };
        now.powers.iter().filter_map(fault).collect()
    });
}

#[test]
fn siberia_and_india_are_garrisoned_as_the_date_requires() {
    let siberians = |now: &Situation| now.units.iter().filter(|it| it.at == place("siberia_east")).count();
    assert_eq!(IDS.map(|id| opening(id, siberians)), [4, 4, 4, 4, 0, 0, 4]);
    assert_eq!(IDS.map(|id| opening(id, economy::accounts::indian_shortfall)), [0; 7]);
}

// rule: 7.29
#[test]
fn only_barbarossa_takes_forces_out_of_a_pool() {
    let withdraws = IDS.into_iter().filter(|id| !load(id).scenario.withdrawals.is_empty());
    assert_eq!(withdraws.collect_vec(), ["barbarossa"]);
}

// rule: 7.51
#[test]
fn diplomatic_points_are_bought_before_the_first_turn_of_1944() {
    let mut game = start("1944", &[]);
    let before = game.skip_to("Germany: Pledges").brps(Germany);
    let face_down = game.proposal().face_down;
    game.answer(engine::Answer { action: Action::Pledge { bought: 1 }, face_down });
    assert_eq!(game.brps(Germany), before - 5);
}
