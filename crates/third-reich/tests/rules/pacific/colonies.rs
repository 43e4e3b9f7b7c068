//! What the lands of the Pacific map bring in, and how they fall (14, 17.8, 18.45, 26).

use super::*;

const INDIA: &str = "P1102 P1605 P1608 P2201 P2807 P2907 P3307";
const AUSTRALIA: &str = "P0565 P1365 P2165 P2965 P3765 P4148 P4961 P5058";
const INDIES: &str = "P2633 P2730 P3735 P3739 P4541 P3743 P5646";

/// Rolls sixes for every raider.
fn raid(fixture: Fixture, raider: Nation, zone: &str) -> Game {
    let mut game = fixture.ships(raider, "9 SUB", &format!("raiding {zone}")).after(Phase::Declarations);
    game.all_roll(6);
    game
}

// rule: 14.34
#[test]
fn japan_grows_but_not_china_the_indies_or_the_british_east() {
    let game = new_year(war().china_war().brps(DutchIndies, 30).war(DutchIndies, Japan));
    let bases = [Japan, NationalistChina, CommunistChina, DutchIndies, Britain].map(|nation| game.base(nation));
    assert_eq!(bases, [130, 20, 10, 100, 100]);
}

// rule: 14.45
#[test]
fn raiders_in_the_java_sea_take_one_brp_from_the_holder_of_java_and_one_from_that_of_borneo() {
    let both = conquered(conquered(war(), "Java", Japan), "Borneo", Japan);
    assert_eq!(raid(both, UnitedStates, "Java Sea").ledger(Japan, Cause::Raiding), -2);
    let game = raid(conquered(conquered(war(), "Java", Britain), "Borneo", UnitedStates), Japan, "Java Sea");
    assert_eq!([Britain, UnitedStates].map(|nation| game.ledger(nation, Cause::Raiding)), [-1, -1]);
}

// rule: 14.4
#[test]
fn java_is_worth_nine_with_its_sea_zones() {
    let garrisoned = conquered(war(), "Java", Japan).unit(Japan, "1-3 INF", "P2633");
    assert_eq!(income(garrisoned, Japan) - income(war(), Japan), 9);
}

// rule: 14.46, 13.82
#[test]
fn each_atlantic_box_has_british_and_american_trade_to_raid() {
    let losses = |zone| {
        let game = raid(world_war(), Germany, zone);
        [Britain, UnitedStates].map(|nation| -game.ledger(nation, Cause::Raiding))
    };
    assert_eq!(["Eastern Seaboard", "Western Atlantic", "Central Atlantic"].map(losses), [[2, 5], [3, 2], [4, 1]]);
}

// rule: 14.83
#[test]
fn a_territory_short_of_its_garrison_pays_half_rounded_up_and_war_changes_the_need() {
    let gain = |fixture: Fixture, nation, at| {
        income(fixture.clone().unit(nation, "1-3 INF", at), nation) - income(fixture, nation)
    };
    let (two, three, four) = (&INDIA[..11], &INDIA[..17], &INDIA[..23]);
    assert_eq!([two, three].map(|at| gain(Fixture::pacific(), Britain, at)), [0, 10]);
    assert_eq!([three, four].map(|at| gain(war(), Britain, at)), [0, 10]);
    assert_eq!(gain(Fixture::pacific(), Britain, SYDNEY), 7);
    assert_eq!([Fixture::pacific(), war()].map(|it| gain(it, Japan, "P6908 P6907 P6906 P6905")), [0, 10]);
}

// rule: 18.45
#[test]
fn in_the_combined_game_a_fallen_britain_loses_65_each_spring() {
    let fallen = conquered(world_war(), "Britain", Germany).since(Fact::BritainFell { base: 100 }, "Fall 1940");
    assert_eq!(income(world_war(), Britain) - income(fallen, Britain), 65);
}

// rule: 26.24
#[test]
fn india_and_australia_fall_with_an_enemy_in_every_city_and_their_units_go_for_good() {
    for (land, cities, origin) in [("India", INDIA, Origin::India), ("Australia", AUSTRALIA, Origin::Anzac)] {
        let sons =
            from(from(war().unit(Britain, "2-3 INF", SINGAPORE), origin).unit(Britain, "2-3 INF", "pool"), origin);
        let invaded = sons.unit(Britain, "3-4 INF", COLOMBO).occupy(Japan, land);
        let fate = |garrisons| {
            let game = invaded.clone().unit(Japan, "1-3 INF", garrisons).after(Phase::Repairs);
            (game.now().conquests.get(land).copied(), [0, 1, 2].map(|unit| game.place_of(unit)).join(" "))
        };
        assert_eq!(fate(cities), (Some(Japan), "lost lost P1213".into()));
        assert_eq!(fate(&cities[6..]), (None, "P2927 pool P1213".into()));
    }
}

// rule: 26.24
#[test]
fn india_pays_nobody_while_two_conquerors_share_its_cities() {
    let takings = |fixture: Fixture| [Japan, Germany].map(|it| income(fixture.clone(), it) - income(world_war(), it));
    let invaded = || world_war().unit(Japan, "1-3 INF", &INDIA[6..]);
    assert_eq!(takings(invaded().unit(Japan, "1-3 INF", BOMBAY)), [20, 0]);
    assert_eq!(takings(invaded().unit(Germany, "1-3 INF", BOMBAY)), [0, 0]);
    assert_eq!(takings(conquered(world_war(), "India", Japan).control(Germany, BOMBAY)), [0, 0]);
}

// rule: 17.8, 26.9
#[test]
fn the_indies_outlast_the_netherlands() {
    let dutch = world_war().ally(Netherlands, Britain).ally(DutchIndies, Britain).unit(DutchIndies, "1-3 INF", "P2633");
    let game = dutch.control(Germany, "1015").after(Phase::Repairs);
    assert_eq!([Netherlands, DutchIndies].map(|nation| game.now().fell(nation).is_some()), [true, false]);
    assert_eq!((game.controller_of("P2633"), game.place_of(0)), (Some(DutchIndies), "P2633".into()));
}

// rule: 26.9
#[test]
fn the_indies_give_up_with_their_last_colony_and_britain_takes_over_their_ships() {
    let dutch = war().ally(DutchIndies, Britain).unit(DutchIndies, "1-3 INF", "P2736");
    let dutch = dutch.ships(DutchIndies, "2 SURF", SYDNEY).control(Britain, SYDNEY);
    let holding_out = dutch.clone().control(Japan, &INDIES[..35]).after(Phase::Repairs);
    assert_eq!((holding_out.now().fell(DutchIndies), holding_out.now().conquests["Java"]), (None, Japan));
    let mut game = dutch.control(Japan, INDIES).after(Phase::Repairs);
    game.roll(&[2, 3]).skip_to("Japan: Build");
    assert!(game.now().fell(DutchIndies).is_some() && game.ids("P2736").is_empty());
    assert_eq!((game.ships(Britain, Ship::Surf, "pool"), game.now().navy.afloat(Britain, Ship::Surf)), (1, 1));
}

// rule: 26.1
#[test]
fn siamese_units_keep_to_their_neighbours_and_the_garrison_to_siam() {
    let siam = war().ally(Siam, Japan).unit(Siam, "1-3 INF", "P3313 P3009 P4112").unit(Siam, "1-0 GAR", "P3318");
    let fixture = from(siam, Origin::Siam).occupy(Japan, "Burma").occupy(Japan, "Indo-China");
    let game = fixture.clone().control(Japan, "P4111").impulse(Japan);
    let verdicts =
        ["P3313 P3312", "P4112 P4113", "P3009 P3008", "P4112 P4111"].map(|it| game.verdict(game.marching(it)));
    assert_eq!(verdicts, [ALLOWED, ALLOWED, "26.1", "26.1"]);
    let game = fixture.phase(Phase::Redeployment, Japan);
    assert_eq!(["P3418", "P3519"].map(|to| game.verdict(place(3, to))), [ALLOWED, "26.1"]);
}

// rule: 26.1
#[test]
fn filipino_units_serve_only_in_the_philippines_and_mindanao() {
    let fixture = from(war().unit(UnitedStates, "1-3 INF", MANILA), Origin::Philippines);
    let game = fixture.ships(UnitedStates, "9 SURF", MANILA).phase(Phase::Redeployment, UnitedStates);
    let escorts = [flotilla(UnitedStates, "9 SURF", MANILA)];
    assert_eq!(
        ["P4934", "P7133"].map(|to| game.verdict(ship(0, crossing(MANILA, to, &escorts), to))),
        [ALLOWED, "26.1"]
    );
}
