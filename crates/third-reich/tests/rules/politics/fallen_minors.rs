//! The ships of a minor that surrenders, and the minors that fall by rules of their own.

use hexfront_third_reich::{markers::Marker, sailing::Target};
use politics::Action::{Accept, Divide};

use super::fortunes::*;

const SALONIKA: &str = "2822";
const ALEXANDRIA: &str = "4027";
const THE_HAGUE: &str = "1015";
const TURKISH_CITIES: &str = "3219 3322 3618 3817 4020 4215 4318";

fn greece(port: &str) -> Fixture {
    europe().war(Germany, Greece).ships(Greece, "1 SURF", port).control(Germany, "3024")
}

/// Whose the Greek factor is after this die, and where.
fn fate(fixture: Fixture, face: u8) -> (Nation, String) {
    let mut game = fixture.end();
    game.roll(&[face]);
    let flotilla = game.now().navy.iter().next().unwrap();
    (flotilla.nation, flotilla.berth.to_string())
}

// rule: 26.21a
#[test]
fn each_naval_factor_is_captured_or_scuttled_or_reaches_the_nearest_ally() {
    let allied = || greece(SALONIKA).ally(Greece, Britain);
    assert_eq!(fate(allied(), 1), (Germany, SALONIKA.into()));
    assert_eq!(
        [2, 5].map(|face| fate(allied(), face)),
        [(Greece, "dormant".to_owned()), (Greece, "dormant".to_owned())]
    );
    assert_eq!(fate(allied(), 6), (Britain, "2530".into()));
    assert_eq!(fate(allied().ally(Yugoslavia, Britain), 6), (Yugoslavia, "2522".into()));
    assert_eq!(fate(greece(SALONIKA).power(Greece, |power| power.controller = Some(Italy)), 6).1, "dormant");
}

// rule: 26.21a
#[test]
fn in_a_third_partys_port_a_one_gives_it_to_that_party() {
    let sheltered = greece(ALEXANDRIA).ally(Greece, Britain).control(Britain, ALEXANDRIA);
    assert_eq!(fate(sheltered, 1), (Britain, ALEXANDRIA.into()));
}

// rule: 26.21a
#[test]
fn a_die_breaks_a_tie_between_the_closest_allied_ports() {
    let refuge = |face| {
        let ports = greece(SALONIKA).ally(Greece, Britain).ally(France, Britain);
        let shores = ports.print("2823", "port", "minor").print("2923", "port", "minor");
        let mut game = shores.control(Britain, "2823").control(France, "2923").end();
        assert_eq!(game.roll(&[6]).asked(), "draw 2");
        game.roll(&[face]).now().navy.iter().map(|it| (it.nation, it.berth.to_string())).next().unwrap()
    };
    assert_eq!([1, 2].map(refuge), [(Britain, "2823".into()), (France, "2923".into())]);
}

fn shared_turkey(partner: Nation) -> Fixture {
    let allies = europe().ally(partner, Germany).war(Germany, Turkey).war(partner, Turkey);
    allies.control(Germany, TURKISH_CITIES).control(partner, "3219 4020")
}

// rule: 26.22
#[test]
fn joint_conquerors_draw_nothing_until_they_agree_or_one_gives_up_its_share() {
    assert_eq!([Germany, Italy].map(|major| shared_turkey(Italy).income(major)), [100, 97]);
    let mut game = shared_turkey(Italy).end();
    diplomacy(&mut game, Italy).act(cede("Turkey", Germany));
    assert_eq!(Fixture::resume(&game).income(Germany), 120);
}

// rule: 26.22
#[test]
fn joint_conquerors_draw_the_shares_that_all_agree_on_while_they_share_the_cities() {
    let shares = |german, soviet| Divide(vec![(Germany, german), (Ussr, soviet)]);
    let mut game = shared_turkey(Ussr).turn("Winter 1941").end();
    assert_eq!(game.question(), "Germany: Divide");
    assert_eq!([shares(15, 6), Divide(vec![(Germany, 20)])].map(|it| game.verdict(it.into())), ["26.22"; 2]);
    assert_eq!(game.order(shares(19, 1)).question(), "USSR: Division");
    assert_eq!(game.done().question(), "USSR: Divide");
    game.order(shares(13, 7)).order(Accept);
    let later = || Fixture::resume(&game).base(Germany, 100).base(Ussr, 100);
    assert_eq!([Germany, Ussr].map(|major| later().income(major)), [113, 107]);
    assert_eq!([Germany, Ussr].map(|major| later().control(Germany, "3219 4020").income(major)), [120, 100]);
}

// rule: 26.7
#[test]
fn turkey_loses_two_for_each_city_and_its_occupier_gains_one() {
    let invaded = || europe().base(Turkey, 20).ally(Turkey, Britain).control(Germany, "3219 3322 3618");
    assert_eq!([Turkey, Germany].map(|nation| invaded().income(nation)), [14, 103]);
    assert!(invaded().control(Germany, TURKISH_CITIES).end().has_fallen(Turkey));
    let mut game = invaded().brps(Turkey, 9).unit(Turkey, "2-3 INF", "pool").phase(Phase::Builds, Turkey);
    assert_eq!(game.act(place(0, "4215")).brps_lost(Turkey), 2);
}

// rule: 26.8
#[test]
fn the_fall_of_switzerland_cuts_every_base_but_the_soviet_by_a_tenth_once() {
    let crash = || europe().base(Italy, 75).base(Sweden, 15).war(Germany, Switzerland).control(Germany, "1420 1421");
    assert_eq!([Germany, Italy, Sweden, Ussr].map(|nation| crash().income(nation)), [90 + 9, 67, 13, 100]);
    assert_eq!(europe().conquered(Switzerland, Germany).income(Italy), 100);
}

fn dutch() -> Fixture {
    europe().base(Netherlands, 12).ally(Netherlands, Britain)
}

// rule: 26.9
#[test]
fn dutch_ships_and_aircraft_pass_to_their_major_on_the_board_or_in_its_pool() {
    let fates = |fixture: Fixture, faces: [u8; 4]| {
        let forces = fixture.unit(Netherlands, "2-3 INF", LONDON).ships(Netherlands, "2 SURF", LONDON);
        let mut game =
            forces.air(Netherlands, "2 TAC", LONDON).control(Britain, LONDON).control(Germany, THE_HAGUE).end();
        assert_eq!(game.roll(&faces).done().place_of(0), "dormant");
        assert!(game.now().navy.iter().all(|flotilla| !flotilla.prize));
        [LONDON, "pool"].map(|at| (game.fleet(Britain, at), game.factors(Britain, at)))
    };
    assert_eq!(fates(dutch(), [2, 3, 3, 2]), [(1, 1); 2]);
    let surprised = dutch().fact(Fact::Declared { by: Germany, on: Netherlands }, "Summer 1941");
    assert_eq!(fates(surprised, [4, 5, 5, 4]), [(1, 1); 2]);
}

fn send(force: Target, to: &str) -> Action {
    sea::Action::Send { force, to: hex(to) }.into()
}

// rule: 26.9
#[test]
fn dutch_aircraft_at_home_need_a_base_of_their_majors_in_range() {
    let survivor = |fixture: Fixture| {
        let mut game = fixture.air(Netherlands, "1 TAC", "1115").control(Germany, THE_HAGUE).end();
        game.roll(&[6]);
        while !game.has_fallen(Netherlands) {
            game.done();
        }
        game.now().air.iter().next().unwrap().post.to_string()
    };
    assert_eq!([dutch().occupy(Germany, "Britain"), dutch().control(Britain, "1016")].map(survivor), ["pool", "1016"]);
}

// rule: 26.9
#[test]
fn the_major_may_move_each_dutch_survivor_once_to_a_base_of_its_own() {
    let forces = dutch().ships(Netherlands, "2 SURF", LONDON).air(Netherlands, "1 TAC", LONDON);
    let own = forces.ships(Britain, "4 SURF", LONDON).control(Germany, THE_HAGUE);
    let mut game = own.ally(France, Britain).end();
    assert_eq!(game.roll(&[6; 3]).question(), "Britain: Exodus");
    let ships = |ships| Target::Ships(flotilla(Britain, ships, LONDON));
    let air = Target::Air(squadron(Britain, "1 TAC", Post::Ready(hex(LONDON))));
    let refused = [send(ships("3 SURF"), "2530"), send(ships("2 SURF"), "0520"), send(air, "2530")];
    assert_eq!(refused.map(|order| game.verdict(order)), ["26.9"; 3]);
    game.act(send(ships("1 SURF"), "2530")).act(send(air, "0515"));
    assert_eq!(game.verdict(send(ships("2 SURF"), "2530")), "26.9");
    assert!(game.done().has_fallen(Netherlands));
    assert_eq!([game.fleet(Britain, "2530"), game.fleet(Britain, LONDON), game.factors(Britain, "0515")], [1, 5, 1]);
}

// rule: 26.9, 6.8
#[test]
fn dutch_ships_that_move_can_be_attacked_on_the_way() {
    let forces = dutch().ships(Netherlands, "2 SURF", LONDON).control(Britain, LONDON).control(Germany, THE_HAGUE);
    let mut game = forces.ships(Germany, "9 SURF", "control Western Mediterranean").end();
    game.roll(&[6; 2]).act(send(Target::Ships(flotilla(Britain, "2 SURF", LONDON)), "2530"));
    assert_eq!(game.asked(), "Germany: Sailing");
}

// rule: 14.82
#[test]
fn the_east_indies_pay_ten_while_the_north_sea_is_held_until_pearl_harbor() {
    let patrolled = || dutch().ships(Britain, "2 SURF", "control North Sea");
    let once_conquered = patrolled().fact(Fact::FirstConquered { minor: Netherlands, by: Germany }, "Spring 1940");
    let fixtures = [patrolled(), dutch(), patrolled().marker_drawn(Marker::PearlHarbor), once_conquered];
    assert_eq!(fixtures.map(|fixture| fixture.income(Netherlands)), [22, 12, 12, 12]);
}
