//! Buying and repair.

use crate::support::*;

fn price(fixture: &Fixture, item: &str) -> i32 {
    -fixture.clone().ipcs(Economy::Germany, 99).turn(Germany).buy(item).gained(Economy::Germany, Cause::Purchase)
}

pub fn ship_prices(fixture: &Fixture) -> [i32; 6] {
    ["submarine", "transport", "destroyer", "cruiser", "carrier", "battleship"].map(|ship| price(fixture, ship))
}

// rule: base:purchase, house:sea-profiles
#[test]
fn everything_costs_what_its_chart_says() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let units = ["infantry", "mech", "artillery", "tank", "aaa", "fighter", "tactical", "bomber"];
        assert_eq!(units.map(|it| price(&fixture, it)), [3, 4, 4, 6, 5, 10, 11, 12]);
        let facilities = ["minor factory", "major factory", "factory upgrade", "air base", "naval base"];
        assert_eq!(facilities.map(|it| price(&fixture, it)), [12, 30, 20, 15, 15]);
    }
    assert_eq!(ship_prices(&Fixture::base()), [6, 7, 8, 12, 16, 20]);
    assert_eq!(ship_prices(&Fixture::house()), [7, 6, 8, 12, 16, 20]);
}

// rule: base:purchase
#[test]
fn a_power_pays_now_places_later_and_keeps_the_change() {
    let mut game = Fixture::base().ipcs(Economy::Germany, 14).build(MajorFactory, "Germany").turn(Germany);
    assert_eq!(game.verdict(game.buying("5 infantry")), "purchase");
    game.buy("2 infantry, tank");
    assert_eq!((game.now().treasury(Economy::Germany), game.units(Germany, "Germany")), (2, "".into()));
    game.end_turn();
    assert_eq!(
        (game.now().treasury(Economy::Germany), game.units(Germany, "Germany")),
        (42, "2 infantry, tank".into())
    );
}

// rule: base:purchase
#[test]
fn what_can_be_placed_must_be_and_the_rest_is_paid_back() {
    let mut game = Fixture::base().ipcs(Economy::Germany, 30).build(MinorFactory, "Poland").turn(Germany);
    game.buy("3 infantry, 2 tank").skip_to("Mobilize").place("2 infantry", "Poland");
    assert_eq!(game.verdict(Action::Done), "mobilizing");
    assert_eq!(game.may_place("artillery", "Poland"), "mobilizing");
    assert_eq!(game.place("tank", "Poland").gained(Economy::Germany, Cause::Refund), 9);
}

#[test]
fn an_order_with_nonsense_in_it_is_refused() {
    let game = Fixture::base().ipcs(Economy::Germany, 999).turn(Germany);
    for list in ["0 infantry", "infantry, infantry", "65535 battleship", "rail station"] {
        assert_eq!(game.verdict(game.buying(list)), "purchase", "{list}");
    }
}

pub fn repairing(points: u8, facility: Facility, at: &str) -> Action {
    Action::Buy { items: Vec::new(), repairs: vec![(space(at), facility, points)] }
}

// rule: base:repair
#[test]
fn a_point_of_damage_costs_one_ipc_and_only_the_holder_mends_it() {
    let fixture = Fixture::base().damaged(MajorFactory, 9, "Germany").damaged(MinorFactory, 2, "Southern Italy");
    let mut game = fixture.ipcs(Economy::Germany, 7).turn(Germany);
    assert_eq!(
        [10, 8, 0].map(|it| game.verdict(repairing(it, MajorFactory, "Germany"))),
        ["repair", "purchase", "repair"]
    );
    assert_eq!(game.verdict(repairing(1, MinorFactory, "Southern Italy")), "repair");
    game.act(repairing(5, MajorFactory, "Germany"));
    assert_eq!((game.damage(MajorFactory, "Germany"), game.now().treasury(Economy::Germany)), (Some(4), 2));
}

// rule: base:repair
#[test]
fn a_mended_factory_places_more_in_the_same_turn() {
    let mut game = Fixture::base().damaged(MinorFactory, 4, "Poland").ipcs(Economy::Germany, 12).turn(Germany);
    game.act(Action::Buy { items: items("3 infantry"), repairs: vec![(space("Poland"), MinorFactory, 3)] }).end_turn();
    assert_eq!(game.units(Germany, "Poland"), "2 infantry");
}

// rule: base:repair, base:bases, base:capital-ships
#[test]
fn a_working_naval_base_of_the_side_mends_capital_ships_in_their_owners_turn() {
    let ships = "damaged carrier, damaged battleship";
    let after = |fixture: Fixture, power| fixture.put(Germany, ships, "95").turn(power).units(Germany, "95");
    let harbour = |damage| Fixture::base().damaged(NavalBase, damage, "Southern Italy");
    assert_eq!(after(harbour(2), Germany), "carrier, battleship");
    assert_eq!(after(harbour(3), Germany), ships);
    assert_eq!(after(harbour(0), Italy), ships);
    assert_eq!(after(harbour(0).hold(Uk, "Southern Italy"), Germany), ships);
    assert_eq!(after(Fixture::base(), Germany), ships);
    assert_eq!(after(harbour(0).hold(Uk, "Germany"), Germany), ships, "it has no repair phase without Berlin");
}

// rule: base:repair, house:raids
#[test]
fn a_base_that_is_repaired_mends_ships_in_the_same_phase() {
    for (fixture, enough) in [(Fixture::base(), 2), (Fixture::house(), 4)] {
        let fixture = fixture.damaged(NavalBase, 4, "Denmark").put(Germany, "damaged battleship", "113");
        let after = |points| {
            let mut game = fixture.clone().ipcs(Economy::Germany, 4).turn(Germany);
            game.act(repairing(points, NavalBase, "Denmark")).units(Germany, "113")
        };
        assert_eq!([after(enough - 1), after(enough)], ["damaged battleship", "battleship"]);
    }
}

// rule: base:uk-economies
#[test]
fn each_british_treasury_buys_repairs_and_places_for_its_own_land() {
    let fixture = Fixture::base().damaged(MajorFactory, 1, "United Kingdom").damaged(MajorFactory, 1, "India");
    let mut game = fixture.ipcs(Economy::UkEurope, 6).ipcs(Economy::UkPacific, 20).turn(Uk);
    assert_eq!(
        (game.verdict(game.buying("fighter")), game.verdict(repairing(1, MajorFactory, "India"))),
        ("purchase", "repair")
    );
    game.buy("tank").expect("UK: Buy");
    assert_eq!(game.verdict(repairing(1, MajorFactory, "United Kingdom")), "repair");
    game.buy("destroyer, infantry").skip_to("Mobilize");
    assert_eq!(game.may_place("tank", "India"), "mobilizing");
    game.place("tank", "United Kingdom");
    assert_eq!([game.may_place("infantry", "United Kingdom"), game.may_place("destroyer", "110")], ["mobilizing"; 2]);
    game.place("infantry", "India").place("destroyer", "39");
    assert_eq!([Economy::UkEurope, Economy::UkPacific].map(|it| game.gained(it, Cause::Purchase)), [-6, -11]);
}

// rule: base:uk-economies, base:income
#[test]
fn land_pays_the_treasury_of_its_map_but_for_west_india_and_british_columbia() {
    let incomes = |fixture: Fixture| {
        let game = fixture.phase(Uk, Phase::Income);
        [Economy::UkEurope, Economy::UkPacific].map(|economy| game.gained(economy, Cause::Income))
    };
    assert_eq!(incomes(Fixture::base().hold(Uk, "Persia, Siam")), [30, 18]);
    assert_eq!(incomes(Fixture::base().hold(Japan, "West India")), [28, 15]);
    assert_eq!(incomes(Fixture::base().hold(Japan, "British Columbia")), [27, 17]);
    assert_eq!(incomes(Fixture::base().hold(Japan, "India")), [28, 0]);
    assert_eq!(incomes(Fixture::base().hold(Germany, "United Kingdom")), [0, 17]);
}
