//! Japan's way into the war and out of it, and its place in the Axis (5.26, 24, 27.3).

use engine::Rules;
use hexfront_third_reich::economy::{Route, Transfer};
use serde_json::json;

use super::*;

const OSAKA: &str = "P7619";

// rule: 24.3, 24.31
#[test]
fn each_track_allows_its_wars_from_the_fifth_box_and_minors_are_always_open() {
    let verdicts = |west, north| {
        let fixture = Fixture::world().brps(France, 60).ally(Mongolia, Ussr).power(DutchIndies, |_| {});
        let game = fixture.entry(JapanWest, west).entry(JapanUssr, north).phase(Phase::Declarations, Japan);
        let free = [Siam, DutchIndies, Germany].map(|on| game.verdict(declare(on)));
        assert_eq!(free, [ALLOWED, ALLOWED, "24.3"]);
        [UnitedStates, Britain, France, Ussr, Mongolia].map(|on| game.verdict(declare(on)))
    };
    assert_eq!(verdicts(4, 5), ["24.31", "24.31", "24.31", ALLOWED, ALLOWED]);
    assert_eq!(verdicts(5, 4), [ALLOWED, ALLOWED, ALLOWED, "24.31", "24.31"]);
}

/// What Japan pays for keeping the peace in each Declaration of War Segment from Summer 1940 on.
fn fines(first_box: u8, later: impl Fn(&mut Position)) -> [i32; 4] {
    let mut game = Fixture::pacific().turn("Spring 1940").entry(JapanUssr, first_box).after(Phase::Declarations);
    assert_eq!(game.ledger(Japan, Cause::War), 0);
    ["Summer 1940", "Fall 1940", "Spring 1941", "Spring 1942"].map(|turn| {
        game = game.resume(Phase::Declarations, |position| {
            position.turn = turn.parse().unwrap();
            position.pacific.tracks.values_mut().for_each(|at| *at = 1);
            later(position);
        });
        -game.ledger(Japan, Cause::War)
    })
}

// rule: 24.31, 24.32
#[test]
fn the_tenth_box_costs_25_in_the_next_turn_and_every_spring_until_there_is_war() {
    assert_eq!(fines(10, |_| {}), [25, 0, 25, 25]);
    assert_eq!(fines(9, |_| {}), [0; 4]);
    assert_eq!(fines(10, |position| position.pacific.tracks.clear()), [0; 4]);
}

// rule: 24.32
#[test]
fn war_with_one_major_takes_both_markers_off_their_tracks() {
    let game = Fixture::pacific().entry(JapanWest, 5).declaring(Japan, Britain);
    assert_eq!(Track::JAPANESE.map(|track| game.now().entry(track)), [None; 2]);
    assert_eq!(game.verdict(declare(Ussr)), ALLOWED);
    assert_eq!(Fixture::pacific().declaring(Japan, Siam).now().entry(JapanUssr), Some(1));
}

// rule: 19.6
#[test]
fn japan_takes_indo_china_from_a_fallen_france_and_then_siam_follows_it_against_britain() {
    let declaring =
        |turn| Fixture::pacific().brps(France, 60).turn(turn).entry(JapanWest, 5).phase(Phase::Declarations, Japan);
    assert_eq!(declaring("Summer 1940").verdict(Order::DemandIndoChina.into()), "19.6");
    let mut game = declaring("Fall 1940");
    game.act(Order::DemandIndoChina.into());
    assert_eq!((game.controller_of("P3723"), game.brps_lost(Japan), allies(&game, Siam)), (Some(Japan), 5, vec![]));
    assert_eq!(allies(game.act(declare(Britain)), Siam), [Japan]);
}

// rule: 5.26
#[test]
fn a_common_enemy_allies_japan_to_germany_and_to_italy() {
    let friends = |germany_fights, italy_fights| {
        let fixture = Fixture::world().brps(Italy, 50).war(Germany, germany_fights).war(Italy, italy_fights);
        allies(&fixture.entry(JapanWest, 5).declaring(Japan, Britain), Japan)
    };
    assert_eq!(
        [friends(Britain, Ussr), friends(Ussr, Britain), friends(Ussr, Ussr)],
        [vec![Germany], vec![Italy], vec![]]
    );
}

// rule: 5.26
#[test]
fn their_hqs_do_not_activate_each_others_units() {
    let verdict = |leader, other, chit| {
        let fixture = world_war().unit(leader, "0-3 HQ", MUKDEN).unit(other, "3-3 INF", "P6907");
        let game = from_the_pacific_cup(fixture).chit(leader, chit);
        game.verdict(game.marching("P6907 P6906"))
    };
    assert_eq!(
        [verdict(Japan, Germany, Chit::Hq(UnitId(0))), verdict(Germany, Japan, Chit::Hq(UnitId(0)))],
        ["4.23"; 2]
    );
    assert_eq!(verdict(Japan, Germany, Chit::GeneralOffensive), ALLOWED);
}

// rule: 14.91
#[test]
fn brps_cross_the_axis_only_if_one_nation_holds_suez_and_the_sea_beyond() {
    let verdict = |suez, admiral, zone| {
        let fixture = patrolled(world_war().control(suez, SUEZ), admiral, zone).unit(Germany, "3-3 INF", "1614");
        let transfer = Transfer { from: Germany, to: Japan, brps: 10, route: Route::Overland };
        fixture.phase(Phase::Redeployment, Germany).verdict(economy::Action::Transfer(transfer).into())
    };
    assert_eq!([verdict(Japan, Japan, "Arabian Sea"), verdict(Germany, Germany, "Indian Ocean 1")], [ALLOWED; 2]);
    assert_eq!([verdict(Germany, Japan, "Arabian Sea"), verdict(Japan, Japan, "Indian Ocean 4")], ["14.91"; 2]);
}

/// Japan has 20 ships and 15 BRPs, which are just enough.
fn at_bay() -> Fixture {
    war().brps(Japan, 15).ships(Japan, "16 SURF", "P7418").ships(Japan, "4 CV", "P7418")
}

fn bombed(fixture: Fixture, numbers: &str) -> Fixture {
    fixture.with(|position| position.markers.fallout = hexes(numbers))
}

/// What Japan adds to its roll for surrender, if it rolls.
fn morale(fixture: Fixture) -> Option<i32> {
    let mut game = fixture.after(Phase::Repairs);
    game.play.chance()?;
    game.roll(&[6, 6]).events.iter().find_map(|event| match *event {
        Event::Politics(politics::Event::Rolled { nation: Japan, modifier, .. }) => Some(modifier),
        _ => None,
    })
}

// rule: 24.1
#[test]
fn japan_rolls_with_an_enemy_in_a_city_of_the_four_islands_or_once_they_have_been_bombed() {
    let invaded = |at| morale(at_bay().unit(UnitedStates, "3-4 INF", at));
    assert_eq!([invaded(OSAKA), invaded("P8414 P7118"), invaded("P8020 P6720")], [Some(-1), Some(-2), None]);
    assert_eq!(morale(at_bay().control(UnitedStates, OSAKA)), None);
    let after_bombs = ["P6720", "P8020", TOKYO, "P8021 P7619"].map(|at| morale(bombed(at_bay(), at)));
    assert_eq!(after_bombs, [None, Some(0), Some(-4), Some(-6)]);
}

// rule: 24.1
#[test]
fn okinawa_manchukuo_the_fleet_and_the_stockpile_weigh_on_the_roll() {
    let with = |fixture: Fixture| morale(bombed(fixture, "P8020")).unwrap();
    assert_eq!(with(at_bay().control(UnitedStates, "P6720")), -1);
    assert_eq!([MUKDEN, "P6908 P7207"].map(|lost| with(at_bay().control(Britain, lost))), [0, -1]);
    assert_eq!([with(war().ships(Japan, "19 SURF", "P7418")), with(at_bay().brps(Japan, 14))], [-2, -2]);
}

// rule: 24.1
#[test]
fn on_nought_or_less_japan_leaves_the_game_and_china_gets_its_provinces_back() {
    let rolled = |faces: &[u8]| {
        let mut game = bombed(at_bay().china_war(), TOKYO).unit(Japan, "3-3 INF", "P6306").after(Phase::Repairs);
        game.roll(faces);
        (
            game.now().conqueror(Japan),
            game.place_of(0),
            game.ships(Japan, Ship::Surf, "lost"),
            game.controller_of("P6306"),
        )
    };
    assert_eq!(rolled(&[2, 2]), (Some(UnitedStates), "lost".into(), 16, Some(NationalistChina)));
    assert_eq!(rolled(&[2, 3]), (None, "P6306".into(), 0, Some(Japan)));
}

/// The result, where the Axis needs so many objectives for a marginal victory and nobody else can win.
pub fn wins_with(fixture: &Fixture, needed: u8) -> bool {
    let tables = json!({"axis": [null, needed, null, null], "allies": [null, null, null, null], "majors": {}});
    let mut rules = rules_of(fixture);
    rules.scenario.victory = serde_json::from_value(json!([{"headline": "", "reason": "", "tables": tables}])).unwrap();
    rules.standing(&Position { result: Some(0), ..fixture.position.clone() }).verdict.unwrap().winner == "axis"
}

/// The objectives of Germany and Japan, as the maps are printed.
pub fn axis_objectives() -> u8 {
    let rules = world_war().rules();
    let objectives = rules.map.sites().iter().filter(|site| site.objective);
    objectives.map(|site| u8::from(matches!(rules.map.owner(site.id), Some(Germany | Japan)))).sum()
}

// rule: 27.3
#[test]
fn japans_objectives_count_for_the_axis_which_needs_one_fewer_for_each_turn_after_americas_twentieth() {
    let held = axis_objectives();
    let at = |turn| world_war().since(Fact::UsAtWar, "Winter 1940").turn(turn);
    assert_eq!([held, held + 1].map(|needed| wins_with(&at("Fall 1945"), needed)), [true, false]);
    assert_eq!([held + 1, held + 2].map(|needed| wins_with(&at("Winter 1945"), needed)), [true, false]);
}
