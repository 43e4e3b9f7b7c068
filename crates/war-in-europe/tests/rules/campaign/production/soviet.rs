//! What the Soviet economy yields, and its centres.

use hexfront_war_in_europe::campaign::{
    peace::Status,
    production::{centres, siberia, soviet::Income},
};

use super::*;

/// With 15 arms centres in Gorki, so that it has 20 in all.
fn war(date: &str) -> Fixture {
    russia(Form::East, date).units(15, ARMS_CENTRE, "G5524")
}

fn income(fixture: Fixture) -> (u16, u16) {
    let income = Income::new(&fixture.phase(Soviet, PRODUCTION).now());
    (income.personnel, income.arms)
}

fn shut(fixture: Fixture, at: &str) -> Fixture {
    fixture.with(|it| it.campaign.production.shut.extend(hexes(at).into_iter().map(|hex| (hex, None))))
}

// rule: 30.2, 30.21, 45.33, 45.4
#[test]
fn total_war_multiplies_the_centres_by_its_cycle() {
    let dates = ["1/8/41", "1/9/41", "1/12/42", "1/13/42", "1/9/43", "1/13/43", "1/1/44"];
    assert_eq!(
        dates.map(|date| income(war(date))),
        [(63, 20), (42, 20), (21, 20), (21, 40), (42, 60), (0, 60), (21, 60)]
    );
    let game = stage(war("1/8/41"), Soviet);
    assert_eq!([game.stock("Soviet personnel"), game.stock("Soviet arms")], [63, 20]);
}

// rule: 45.3, 45.31, 45.32
#[test]
fn short_of_total_war_income_is_fixed() {
    let limited = |date| at_peace(date).with(|it| it.campaign.peace.status = Status::LimitedWar);
    assert_eq!([at_peace("1/1/40"), limited("1/1/40"), limited("1/1/44")].map(income), [(4, 8), (7, 10), (10, 20)]);
}

// rule: 45.34
#[test]
fn going_straight_to_total_war_opens_both_stockpiles_once() {
    let rules = std::rc::Rc::new(at_peace("1/7/41").with(|it| it.phase = ARRIVALS).rules());
    let mut position = rules.scenario.position.clone();
    (position.total_war, position.date) = (Some(position.date), "1/8/41".parse().unwrap());
    let mut game = Game::start(rules.clone(), position.clone());
    let with_stockpiles = game.done().stock("Soviet arms");
    position.campaign = game.now().campaign.clone();
    assert_eq!(with_stockpiles, 120 + Game::start(rules, position).done().stock("Soviet arms"));
}

// rule: 30.1, 30.12, 30.17
#[test]
fn a_centre_works_only_beside_a_city_and_with_a_line_to_the_east() {
    let base = russia(Form::East, "1/10/41");
    assert_eq!(income(base.clone().unit(ARMS_CENTRE, "G4123")), (21, 6));
    assert_eq!(income(base.clone().unit(ARMS_CENTRE, "G4126").hold(Axis, "G1923")), (20, 5));
    let ring = hex("H3307").neighbours().map(|it| it.to_string()).join(" ");
    assert_eq!(income(base.unit(ARMS_CENTRE, "H3307").unit(INFANTRY, &ring)), (20, 5));
}

// rule: 30.11, 30.13, 30.14, 30.15, 30.16
#[test]
fn an_arms_centre_is_destroyed_on_entry_and_a_training_centre_must_be_fought() {
    let fixture = Fixture::east().campaign(Form::East).unit(INFANTRY, "D1010").unit(ARMS_CENTRE, "D1011");
    let mut game = fixture.unit(TRAINING_CENTRE, "D1009").unit(ARMS_CENTRE, "D1009").movement(Axis);
    assert_eq!((game.now().crowd(Soviet, hex("D1009")), game.cost("D1010 D1011")), (1, 1));
    assert_ne!(game.may_march("D1010 D1009"), ALLOWED);
    assert_eq!(game.march("D1010 D1011").whereabouts(1), "Dead");
}

fn siberian_gate(game: &Game) -> Hex {
    let now = game.now();
    let gates = centres::east_edge(&now).filter(|&it| now.rails.soviet.contains(it));
    gates.min_by_key(|it| it.distance(hex("G5524"))).unwrap()
}

// rule: 32.23, 45.28, 45.72
#[test]
fn only_units_added_to_the_army_in_siberia_come_back_and_only_if_they_were_not_used() {
    let sent = |fixture: Fixture| {
        let fixture = fixture.units(2, RIFLE_CORPS, "G5524").stock("Soviet personnel", 9).stock("Soviet arms", 30);
        let mut game = fixture.clone().phase(Soviet, Phase::Rail);
        let to = siberian_gate(&game);
        let train = |unit| Command::Rail(Train { unit: UnitId(unit), from: None, to, then: Exit::Siberia });
        game.act(Action::Commands(vec![train(1), train(2)]));
        fixture.with(|it| (it.units, it.campaign) = (game.now().units.clone(), game.now().campaign.clone()))
    };
    let is_back = |fixture: Fixture, date| fixture.date(date).turn(Soviet).whereabouts(1) != "Cadres";
    let [early, late] = ["2/7/41", "2/12/41"].map(|date| sent(russia(Form::Europe, date)));
    assert_eq!(["4/11/41", "1/12/41"].map(|date| is_back(early.clone(), date)), [false, true]);
    assert!(!is_back(late, "3/12/41") && !is_back(sent(at_peace("2/7/41")), "1/12/41"));
    let mut game = early.date("1/1/42").phase(Soviet, PRODUCTION);
    game.give(building(&[("air", 2, &[]), ("guards-promoted", 1, &[1])]));
    assert_eq!(game.now().campaign.production.surplus, [UnitId(2)].into());
}

// rule: 30.18, 30.19, 32.1, 32.2, 32.22, 32.26
#[test]
fn an_evacuated_centre_fills_ten_trains_and_misses_two_cycles() {
    let fixture = russia(Form::East, "2/7/41").unit(ARMS_CENTRE, "G5524").unit("Soviet 0-1-5 repair unit", "G5524");
    let mut game = fixture.clone().phase(Soviet, Phase::Rail);
    let gate = siberian_gate(&game);
    let train = |unit, to| Command::Rail(Train { unit: UnitId(unit), from: None, to, then: Exit::Siberia });
    assert_eq!([game.may(train(1, hex("G5524"))), game.may(train(2, gate))], ["32.22", "32.26"]);
    assert_eq!(game.give(train(1, gate)).whereabouts(1), "Siberia");
    assert_eq!(game.may(train(0, gate)), "6.11");
    let moved = fixture.with(|it| *it = (*game.now()).clone());
    assert_eq!(["1/9/41", "1/10/41"].map(|date| income(moved.clone().date(date)).1), [5, 6]);
}

// rule: 45.35
#[test]
fn centres_stay_put_in_peace_and_move_singly_in_limited_war() {
    let fixture = at_peace("2/7/40").units(2, ARMS_CENTRE, "G5524").with_scenario(|it| it.rail_capacity.soviet = 60);
    let entrain = |unit| Command::Rail(Train { unit: UnitId(unit), from: None, to: hex("G5524"), then: Exit::Stay });
    assert_eq!(fixture.clone().phase(Soviet, Phase::Rail).may(entrain(1)), "45.35");
    let mut game = fixture.with(|it| it.campaign.peace.status = Status::LimitedWar).phase(Soviet, Phase::Rail);
    game.give(entrain(1));
    assert_eq!([game.may(entrain(2)), game.may(entrain(0))], ["45.35", ALLOWED]);
}

// rule: 30.7
#[test]
fn a_hundred_losses_stop_the_arms_centres_until_the_fifth_cycle() {
    let fixture = Fixture::east().campaign(Form::East).date("2/8/41").units(3, PANZER, "D1010").unit(RIFLES, "D1011");
    let mut game =
        fixture.with(|it| (it.total_war, it.campaign.production.losses) = (CLEAR.parse().ok(), 99)).movement(Axis);
    assert_eq!(game.overrun("D1010 D1011").now().campaign.production.losses, 100);
    let arms = |date| income(war(date).with(|it| it.campaign.production.losses = 100)).1;
    assert_eq!(["1/9/41", "1/11/41", "1/12/41"].map(arms), [5, 5, 20]);
}

// rule: 30.8, 30.81, 30.82, 30.83, 30.84, 30.85
#[test]
fn lost_oil_cuts_arms_until_it_is_restored() {
    let arms = |at| income(shut(war("1/12/41"), at)).1;
    assert_eq!([arms("H5032"), arms("H5032 J5810")], [16, 5]);
    let cut = war("1/12/41").hold(Axis, "H5823").after(Event::Track { side: None, hexes: area("H5433") });
    assert_eq!(income(cut).1, 5);
    let mut game =
        shut(war("1/1/42"), "H5032").stock("Soviet arms", 20).stock("Soviet personnel", 2).phase(Soviet, PRODUCTION);
    assert_eq!(game.give(order(Order::Reopen(hex("H5032")))).stock("Soviet arms"), 0);
    assert_eq!(game.now().campaign.production.shut[&hex("H5032")], "1/4/42".parse().ok());
}

// rule: 37.53
#[test]
fn ploesti_stands_in_for_the_caucasus_but_adds_nothing() {
    let with_rumania = |fixture: Fixture| {
        let hexes: HexSet = fixture.map.countries[&Country::Rumania].iter().flat_map(HexSet::iter).collect();
        fixture
            .after(Event::Held { side: Some(Soviet), hexes: hexes.clone() })
            .after(Event::Track { side: Some(Soviet), hexes })
    };
    assert_eq!([shut(war("1/12/41"), "H5032 J5810"), war("1/12/41")].map(|it| income(with_rumania(it)).1), [20, 20]);
}

// rule: 30.9, 30.91, 30.92, 30.93, 30.94
#[test]
fn lend_lease_falls_with_the_arctic_ports_and_at_the_allies_word() {
    let arms = |lost| income(war("1/1/44").hold(Axis, lost)).1;
    assert_eq!([arms("F5014"), arms("F5014 F5531")], [60 - 6, 60 - 18]);
    let mut game = russia(Form::Europe, "1/1/42").phase(Allies, Phase::Reinforcement);
    assert_eq!(Income::new(&game.give(order(Order::Aid(Some(1)))).now()).arms, 5 - 4 + 1);
    let late = war("1/1/44").with(|it| it.total_war = "1/7/43".parse().ok()).hold(Axis, "F5014");
    assert_eq!(income(late).1, 20 - 1);
}

// rule: 45.7, 45.71, 45.72, 45.73, 45.74
#[test]
fn the_army_in_siberia_is_released_only_in_total_war() {
    let army = |fixture: Fixture| {
        let counters = [RIFLES; 13].into_iter().chain([
            "Soviet 5-5/1-5 infantry corps",
            "Soviet 8-6/2-6 armour corps",
            "Soviet 9-6/2-6 mechanized corps",
        ]);
        let mut game = counters.fold(fixture, |it, counter| it.off_map(counter, Whereabouts::Siberia)).turn(Soviet);
        if game.asked() == "dice 2" {
            game.roll(&[3, 6]);
        }
        siberia::army(&game.now()).count()
    };
    let at_war = |date| russia(Form::Europe, date);
    assert_eq!(
        [at_war("4/10/41"), at_war("1/11/41"), at_war("1/12/41"), at_peace("1/12/41")].map(army),
        [16, 14, 3, 16]
    );
}
