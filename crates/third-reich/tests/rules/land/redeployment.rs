use super::*;

fn redeploying(fixture: Fixture) -> Game {
    fixture.phase(Phase::Redeployment, Germany)
}

/// Redeploys the first units of the fixture to these hexes until one is refused, and counts them.
fn moves_allowed(game: &mut Game, to: &str) -> usize {
    let orders = (0..).zip(to.split(' ')).map(|(unit, at)| place(unit, at));
    let mut count = 0;
    for order in orders {
        if game.verdict(order.clone()) != "allowed" {
            assert_eq!(game.verdict(order), "7.5");
            break;
        }
        game.act(order);
        count += 1;
    }
    count
}

// rule: 3.6, 7.0, 7.11
#[test]
fn a_unit_redeploys_any_distance_over_friendly_land_and_is_then_spent() {
    let mut game = redeploying(eastern_front().ally(Hungary, Germany).unit(Germany, "1-0 GAR", "1316"));
    game.act(place(0, "2416"));
    assert_eq!(game.place_of(0), "2416");
    assert_eq!(game.verdict(place(0, "2317")), "7.0");
}

// rule: 7.11, 7.12
#[test]
fn the_path_keeps_to_friendly_hexes_and_out_of_mountain_and_desert() {
    let verdict = |change: fn(Fixture) -> Fixture, to| {
        let corridor = Fixture::new().control(Germany, "3204 3205").unit(Germany, "3-3 INF", "3203");
        redeploying(change(corridor)).verdict(place(0, to))
    };
    assert_eq!(verdict(|corridor| corridor, "3205"), "allowed");
    assert_eq!(verdict(|corridor| corridor, "3206"), "7.12");
    assert_eq!(verdict(|corridor| corridor.control(Ussr, "3204"), "3205"), "7.11");
    assert_eq!(verdict(|corridor| corridor.print("3204", "terrain", "mountain"), "3205"), "7.11");
    assert_eq!(verdict(|corridor| corridor.print("3205", "terrain", "desert"), "3205"), "7.12");
    assert_eq!(verdict(|corridor| corridor.print("3204", "terrain", "swamp"), "3205"), "allowed");
    assert_eq!(verdict(|corridor| corridor.print("3203", "terrain", "mountain"), "3205"), "allowed");
}

// rule: 7.12
#[test]
fn no_part_of_the_path_touches_an_enemy_unit() {
    let corridor = || Fixture::new().control(Germany, "3204 3205 3206").unit(Germany, "3-3 INF", "3203 1614");
    let verdict = |fixture: Fixture, enemy| redeploying(fixture.unit(Ussr, "1-3 INF", enemy)).verdict(place(0, "3206"));
    assert_eq!(["3202", "3305", "3207"].map(|enemy| verdict(corridor(), enemy)), ["7.12", "7.11", "7.12"]);
    assert_eq!(verdict(corridor().hexside("water", "3202", "3203"), "3202"), "allowed");
}

// rule: 8.4
#[test]
fn a_redeployment_does_not_overstack() {
    let game = redeploying(Fixture::new().unit(Germany, "3-3 INF", "1316 1614 1614"));
    assert_eq!(game.verdict(place(0, "1614")), "8.4");
}

// rule: 7.5, 7.52, 7.54
#[test]
fn each_nation_has_its_limit_and_half_of_it_without_its_capital() {
    let count = |nation, fixture: Fixture| {
        let held = fixture.control(nation, "3301 3302 3303 3304 3305").unit(
            nation,
            "2-3 INF",
            &"3201 3202 3203 3204 3205 ".repeat(2),
        );
        moves_allowed(&mut held.phase(Phase::Redeployment, nation), "3301 3302 3303 3304 3305 3301 3302 3303 3304 3305")
    };
    let majors = [Germany, Italy, Britain, France, Ussr, UnitedStates];
    assert_eq!(majors.map(|major| count(major, Fixture::new().brps(major, 10))), [8, 5, 6, 5, 6, 9]);
    assert_eq!(count(Germany, Fixture::new().control(Ussr, "1614")), 4);
    assert_eq!(count(Italy, Fixture::new().ally(Italy, Germany).control(Ussr, "2125")), 2);
}

// rule: 7.5, 7.6
#[test]
fn a_minor_spends_its_own_srs_and_its_major_may_add_more() {
    let romania = || Fixture::new().ally(Romania, Germany).brps(Romania, 5).unit(Romania, "2-3 INF", "2817 2817 2818");
    assert_eq!(moves_allowed(&mut romania().phase(Phase::Redeployment, Romania), "2916 2917 2917"), 2);
    let mut game = redeploying(romania());
    assert_eq!(moves_allowed(&mut game, "2916 2917 2917"), 3);
    assert_eq!(game.now().power(Germany).redeployments, 3);

    let mut game = redeploying(Fixture::new().ally(Hungary, Germany).unit(Hungary, "2-3 INF", "2317 2317"));
    game.act(place(0, "2318")).act(place(1, "2318"));
    assert_eq!([Hungary, Germany].map(|nation| game.now().power(nation).redeployments), [1, 1]);
}

// rule: 7.7
#[test]
fn only_britain_and_the_united_states_spend_srs_on_each_other() {
    let verdict = |ally| {
        let allies = Fixture::new().war(Britain, Germany).ally(ally, Britain).unit(ally, "3-3 INF", "0615");
        allies.unit(Britain, "3-3 INF", "0717").phase(Phase::Redeployment, Britain).verdict(place(0, "0616"))
    };
    assert_eq!([UnitedStates, France].map(verdict), ["allowed", "7.5"]);
}

// rule: 7.7, 7.12
#[test]
fn a_soviet_ally_does_not_redeploy_through_soviet_conquests() {
    let allies = Fixture::new().ally(Britain, Ussr).control(Ussr, "1514").unit(Britain, "3-3 INF", "1513");
    assert_eq!(allies.phase(Phase::Redeployment, Britain).verdict(place(0, "1514")), "7.12");
}

// rule: 7.51, 7.7
#[test]
fn nor_do_its_aircraft_though_an_enemys_may() {
    let flight = |nation| Action::Fly(sortie(nation, "2 TAC", "1513 1514 1515"));
    let verdict = |nation, holder| {
        let bases = Fixture::new().ally(Britain, Ussr).air(nation, "2 TAC", "1513").air(nation, "0 TAC", "1515");
        bases.control(holder, "1514").phase(Phase::Redeployment, nation).verdict(flight(nation))
    };
    assert_eq!(
        [verdict(Britain, Ussr), verdict(Britain, Germany), verdict(Germany, Ussr)],
        ["7.51", "allowed", "allowed"]
    );
}

// rule: 7.56
#[test]
fn one_ground_unit_a_turn_redeploys_over_african_land() {
    let mut game = Fixture::new().unit(Britain, "3-3 INF", "4128 4128 0717").phase(Phase::Redeployment, Britain);
    game.act(place(0, "4027"));
    assert_eq!([place(1, "4027"), place(2, "0616")].map(|order| game.verdict(order)), ["7.56", "allowed"]);
}

const LONG_WAY: &str = "3201 3202 3203 3204 3205 3206 3207 3208 3209 3210";

// rule: 7.3, 7.31
#[test]
fn aircraft_redeploy_in_stages_of_twice_their_range_for_one_sr() {
    let bases = |staging| {
        Fixture::new().air(Germany, "6 TAC", "3201").air(Germany, "0 TAC", "3210").air(Germany, "0 TAC", staging)
    };
    let flight = |air| Action::Fly(sortie(Germany, air, LONG_WAY));
    assert_eq!(redeploying(bases("1614")).verdict(flight("5 TAC")), "7.31");
    let mut game = redeploying(bases("3209").unit(Ussr, "3-5 ARM", "3205"));
    assert_eq!(game.verdict(flight("6 TAC")), "7.31");
    game.act(flight("5 TAC"));
    assert_eq!((game.factors(Germany, "spent 3210"), game.now().power(Germany).redeployments), (5, 1));
}

fn airlift(path: &str) -> Action {
    Action::Fly(Sortie { path: hexes(path), air: Vec::new(), para: Some(UnitId(0)) })
}

// rule: 7.3, 7.31
#[test]
fn a_para_redeploys_by_air_only_from_an_airbase() {
    let para = || Fixture::new().unit(Germany, "3-3 PARA", "3201").air(Germany, "0 TAC", "3204");
    assert_eq!(redeploying(para()).verdict(airlift("3201 3202 3203 3204")), "13.12");
    let mut game = redeploying(para().air(Germany, "0 TAC", "3201"));
    assert_eq!(game.act(airlift("3201 3202 3203 3204")).place_of(0), "3204");
}

// rule: 5.1, 7.32
#[test]
fn aircraft_do_not_redeploy_over_a_neutral() {
    let flight = Action::Fly(sortie(Germany, "5 TAC", "1612 1712 1812 1912 1911 1910"));
    let verdict = |fixture: Fixture| redeploying(fixture.air(Germany, "5 TAC", "1612")).verdict(flight.clone());
    assert_eq!([Fixture::new(), eastern_front()].map(verdict), ["5.1", "allowed"]);
}

// rule: 7.32
#[test]
fn a_para_that_is_intercepted_does_not_fire_back() {
    let para = Fixture::new().unit(Germany, "3-3 PARA", "3201").air(Germany, "0 TAC", "3201");
    let mut game = redeploying(para.air(Germany, "1 TAC", "3204").air(Ussr, "2 TAC", "3304"));
    game.act(airlift("3201 3202 3203 3204"));
    game.act(Action::Intercept { flight: FlightId(0), sortie: sortie(Ussr, "2 TAC", "3304 3203") }).skip_to("dice");
    assert_eq!(game.asked(), "dice 2");
    game.roll(&[6, 1]).skip_to("Redeploy");
    assert_eq!(game.units_in("3204"), ["1-3 PARA"]);
}
