//! Vichy's attitude, its colonies, and its way into the war.

use politics::{
    Action::{Accept, Bribe, Intervene},
    Approach,
};

use super::fortunes::*;

const BEIRUT: &str = "4223";
const HAIFA: &str = "4325";
const NORTH_OF_VICHY: &str = "1121";

/// Puts a unit in a hex that stays Vichy's.
fn guest(fixture: Fixture, nation: Nation, at: &str) -> Fixture {
    fixture.unit(nation, "3-4 INF", at).control(Vichy, at)
}

/// How far the marker has moved once an impulse is over.
fn shift(fixture: Fixture) -> i32 {
    let before = fixture.position.politics.vichy_attitude.unwrap();
    i32::from(after_an_impulse(fixture).attitude().unwrap()) - i32::from(before)
}

// rule: 19.6
#[test]
fn vichy_is_worth_ten_and_its_colonies() {
    assert_eq!([with_vichy(5), with_vichy(5).title(Britain, "Syria")].map(|it| it.income(Vichy)), [28, 25]);
}

// rule: 19.6, 19.61
#[test]
fn another_conqueror_takes_germanys_part() {
    let mut game = western_front().war(Italy, France).unit(Italy, "3-3 INF", PARIS).end();
    game.roll(&[1, 1]).order(politics::Action::Offer(Terms::PeaceWithHonor)).roll(&[1]);
    let leaning = Fixture::resume(&game).with(|it| it.politics.vichy_attitude = Some(6));
    let game = leaning.phase(Phase::Builds, Germany);
    assert_eq!([Italy, Germany].map(|major| game.now().hosts(major).contains(Vichy)), [true, false]);
}

// rule: 12.2, 19.6
#[test]
fn its_own_capital_and_those_of_its_colonies_supply_it() {
    let blockade = ["Western Mediterranean", "Eastern Mediterranean"];
    let at_war = with_vichy(5).with(|position| position.politics.vichy_attitude = None).ally(Vichy, Germany);
    let fixture = blockade.iter().fold(at_war, |it, zone| it.ships(Britain, "9 SURF", &format!("control {zone}")));
    let game =
        fixture.unit(Vichy, "3-3 INF", "1122 1231 4220").unit(Germany, "3-3 INF", BEIRUT).after(Phase::MinorImpulses);
    assert_eq!([0, 1, 2, 3].map(|unit| game.now().units[unit].reduced), [false, false, false, true]);
}

// rule: 19.61
#[test]
fn the_west_bribes_it_to_the_left_and_the_axis_to_the_right() {
    let bribe = |by, brps| Action::from(Bribe(Approach { by, minor: Vichy, against: None, brps }));
    let bribed = |by| with_vichy(5).brps(by, 9).phase(Phase::Diplomacy, by).act(bribe(by, 2)).roll(&[6]).attitude();
    assert_eq!([Britain, UnitedStates, Germany, Italy].map(bribed), [4, 4, 6, 6].map(Some));
    assert_ne!(with_vichy(5).phase(Phase::Diplomacy, Ussr).question(), "USSR: Diplomacy");
}

// rule: 19.62
#[test]
fn a_neutral_america_bribes_with_two_at_most() {
    let three = || Bribe(Approach { by: UnitedStates, minor: Vichy, against: None, brps: 3 }).into();
    let verdict =
        |fixture: Fixture| fixture.brps(UnitedStates, 9).phase(Phase::Diplomacy, UnitedStates).verdict(three());
    assert_eq!([with_vichy(5), with_vichy(5).americans_at_war()].map(verdict), ["16.13", "allowed"]);
}

// rule: 19.61
#[test]
fn it_admits_the_side_that_it_leans_to() {
    let enters = |nation: Nation, attitude| {
        let fixture = with_vichy(attitude).flat().americans_at_war().ally(Italy, Germany);
        let mut game = fixture.unit(nation, "3-4 INF", NORTH_OF_VICHY).impulse(nation);
        game.skip_to("Move");
        game.verdict(game.marching("1121 1122")) == "allowed"
    };
    let admitted = |attitude| [Britain, UnitedStates, Germany, Italy].map(|nation| enters(nation, attitude));
    assert_eq!(admitted(4), [true, true, false, false]);
    assert_eq!(admitted(5), [false; 4]);
    assert_eq!(admitted(6), [false, false, true, false]);
}

// rule: 19.61
#[test]
fn a_guest_who_outstays_the_welcome_must_declare_war() {
    let overdue = |since| {
        let fixture =
            guest(with_vichy(5), Germany, "1122").fact(Fact::Intruding { guest: Germany, host: Vichy }, since);
        let game = fixture.after(Phase::Diplomacy);
        (game.now().wars(Germany).contains(Vichy), game.brps_lost(Germany))
    };
    assert_eq!(["Spring 1941", "Winter 1940"].map(overdue), [(false, 0), (true, 5)]);
}

// rule: 19.62
#[test]
fn the_course_of_the_war_moves_the_marker() {
    let russia = |cities| with_vichy(5).war(Germany, Ussr).control(Germany, cities);
    let in_france = |turn| with_vichy(5).turn(turn).unit(Britain, "3-4 INF", "0520");
    let cases = [
        (with_vichy(5), 0),
        (with_vichy(5).fact(Fact::BritainFell { base: 100 }, "Spring 1941"), 2),
        (russia("2704"), 0),
        (russia("2704 2103"), 1),
        (with_vichy(5).war(Britain, Italy).unit(Britain, "3-4 INF", "2328"), 0),
        (with_vichy(5).war(Britain, Italy).unit(Britain, "3-4 INF", "2525"), -1),
        (in_france("Fall 1940"), 0),
        (in_france("Summer 1941"), -2),
        (in_france("Summer 1941").fact(Fact::VichyHeard(politics::VichyNews::FranceInvaded), "Spring 1941"), 0),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(shift(fixture), expected, "case {number}");
    }
}

// rule: 19.62
#[test]
fn americas_entry_moves_it_toward_the_west() {
    let mut game = with_vichy(5).turn("Winter 1941").cup(&[markers::Marker::PearlHarbor]).after(Phase::Builds);
    assert_eq!(game.holds_out_until("BuyChits").attitude(), Some(4));
}

// rule: 19.62
#[test]
fn each_army_that_enters_a_colony_moves_it_once() {
    let america = || guest(with_vichy(3).americans_at_war(), UnitedStates, TUNIS);
    let leaving = Fact::Intruding { guest: Germany, host: Vichy };
    let cases = [
        (guest(with_vichy(2), Britain, "4323 4223 2129"), 2),
        (guest(with_vichy(8), Germany, TUNIS), -1),
        (america(), -1),
        (guest(america(), Germany, "2131").fact(leaving, "Summer 1941"), 0),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(shift(fixture), expected, "case {number}");
    }
}

// rule: 19.62
#[test]
fn giving_french_land_away_turns_it_against_the_giver() {
    let mut game = with_vichy(5).war(Britain, Vichy).control(Britain, DAMASCUS).end();
    assert_eq!(diplomacy(&mut game, Britain).act(cede("Syria", Turkey)).attitude(), Some(8));
    let mut game = western_front().war(Italy, France).control(Italy, TUNIS).unit(Germany, "3-3 INF", PARIS).end();
    game.roll(&[1, 1]).order(politics::Action::Offer(Terms::PeaceWithHonor)).roll(&[1]);
    assert_eq!(diplomacy(&mut game, Italy).act(cede("Tunisia", Spain)).attitude(), Some(2));
}

// rule: 19.62
#[test]
fn a_raid_on_its_ships_or_aircraft_moves_it_toward_germany() {
    let raid = |fixture: Fixture, chit, order: fn(Sortie) -> Action| {
        let mut game = fixture.war(Britain, Vichy).air(Britain, "2 TAC", HAIFA).chit(Britain, chit);
        let order = order(sortie(Britain, "2 TAC", "4325 4224 4223"));
        while game.verdict(order.clone()) != "allowed" || game.now().active().stage != Stage::CounterAir {
            game.done();
        }
        game.act(order).skip_to("dice").roll(&[1, 1]).attitude()
    };
    let strike = |sortie| sailing::Action::Strike(sortie).into();
    assert_eq!(raid(with_vichy(5).air(Vichy, "1 TAC", "spent 4223"), Chit::GeneralOffensive, Action::Fly), Some(6));
    assert_eq!(raid(with_vichy(5).ships(Vichy, "3 SURF", BEIRUT), Chit::Naval, strike), Some(6));
}

// rule: 19.63
#[test]
fn the_side_that_it_leans_to_may_roll_to_bring_it_in() {
    assert_ne!(with_vichy(5).after(Phase::Diplomacy).question(), "Germany: Courtship");
    let court = |attitude, face| {
        let mut game = with_vichy(attitude).americans_at_war().after(Phase::Diplomacy);
        game.order(Accept).roll(&[face]);
        (game.attitude(), game.now().leader(Vichy), game.now().wars(Vichy))
    };
    assert_eq!(court(7, 2), (None, Some(Germany), Nations::from(Britain) | UnitedStates));
    assert_eq!(court(7, 3), (Some(6), None, Nations::NONE));
    assert_eq!(court(2, 3), (None, Some(UnitedStates), Germany.into()));
    assert_eq!(court(2, 4), (Some(3), None, Nations::NONE));
}

// rule: 19.64
#[test]
fn britain_fights_for_the_colonies_without_a_war() {
    let mut game = with_vichy(5).phase(Phase::Declarations, Britain);
    game.order(Intervene);
    assert_eq!((game.brps_lost(Britain), game.attitude(), game.now().wars(Vichy)), (0, Some(5), Nations::NONE));
    assert_eq!(with_vichy(5).phase(Phase::Declarations, Germany).verdict(Intervene.into()), "19.64");
    let may_attack = |from: &str, target: &str| {
        let front =
            with_vichy(5).flat().war(Britain, Vichy).unit(Britain, "3-4 INF", from).unit(Vichy, "2-3 INF", target);
        let mut game = front.impulse(Britain);
        while game.now().impulse.is_some() && !game.asked().ends_with("Attack") {
            game.holds_out();
        }
        game.verdict(game.attacking(from, target, Vec::new())) == "allowed"
    };
    assert_eq!([may_attack("4324", DAMASCUS), may_attack(NORTH_OF_VICHY, "1122")], [true, false]);
}

// rule: 19.64
#[test]
fn the_axis_attacks_the_british_in_a_colony_only_while_vichy_leans_its_way() {
    let may_attack = |attitude, defender| {
        let front = guest(guest(with_vichy(attitude).flat(), defender, DAMASCUS), Germany, BEIRUT);
        let mut game = front.impulse(Germany);
        while game.now().impulse.is_some() && !game.asked().ends_with("Attack") {
            game.holds_out();
        }
        game.verdict(game.attacking(BEIRUT, DAMASCUS, Vec::new())) == "allowed"
    };
    assert_eq!([may_attack(6, Britain), may_attack(5, Britain), may_attack(6, Vichy)], [true, false, false]);
}

fn attacked_by(major: Nation) -> Game {
    let mut game = with_vichy(5).americans_at_war().phase(Phase::Declarations, major);
    game.act(declare(Vichy));
    game
}

// rule: 19.65
#[test]
fn germany_plays_it_against_the_allies_and_america_against_germany() {
    let controller = |game: Game| game.now().power(Vichy).controller;
    assert_eq!([Britain, Ussr, Germany].map(attacked_by).map(controller), [Germany, Germany, UnitedStates].map(Some));
    assert_eq!(controller(with_vichy(9).end()), None);
}

// rule: 19.66, 19.61
#[test]
fn war_on_vichy_is_war_on_germany_unless_germany_makes_it() {
    let game = attacked_by(Ussr);
    assert_eq!((game.now().leader(Vichy), game.attitude(), game.brps_lost(Ussr)), (Some(Germany), None, 15));
    assert!(game.now().wars(Ussr).contains(Germany) && game.now().wars(Vichy).contains(Britain));
    let game = attacked_by(Germany);
    assert_eq!((game.now().leader(Vichy), game.attitude(), game.brps_lost(Germany)), (None, None, 5));
}

// rule: 19.64
#[test]
fn the_fight_for_the_colonies_can_be_opened_in_an_impulse_without_warning() {
    let front = with_vichy(5).flat().unit(Britain, "3-4 INF", "4324").unit(Vichy, "2-3 INF", DAMASCUS);
    let mut game = front.impulse(Britain);
    assert_eq!(game.asked(), "Britain: Move");
    game.order(Intervene).skip_to("Attack");
    assert_eq!((game.verdict(game.attacking("4324", DAMASCUS, Vec::new())), game.attitude()), ("allowed", Some(5)));
}

// rule: 19.65
#[test]
fn nobody_flies_the_aircraft_of_a_vichy_that_is_not_at_war() {
    let asked = |attitude| {
        let front = with_vichy(5).flat().war(Britain, Vichy).unit(Britain, "3-4 INF", "4324");
        let defended = front.unit(Vichy, "2-3 INF", DAMASCUS).air(Vichy, "2 TAC", DAMASCUS);
        let mut game = defended.with(|position| position.politics.vichy_attitude = attitude).impulse(Britain);
        game.skip_to("Attack");
        game.act(game.attacking("4324", DAMASCUS, Vec::new())).done().asked()
    };
    assert_eq!([Some(5), None].map(asked), ["Britain: Fight", "Vichy: DefensiveSupport"]);
}
