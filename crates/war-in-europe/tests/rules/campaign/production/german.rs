//! What the German economy yields.

use hexfront_war_in_europe::campaign::{
    bombing::{Damage, Hit},
    production::german::Income,
};

use super::*;

const PLOESTI: &str = "H0314";
const LILLE: &str = "C2805";
const BERLIN: &str = "C5013";

fn income(fixture: Fixture) -> Income {
    Income::new(&fixture.phase(Axis, PRODUCTION).now())
}

/// The resource centres that count, in some hexes.
fn drawn(fixture: Fixture, at: &str) -> u16 {
    income(fixture).resources.iter().filter(|it| area(at).contains(it.hex)).map(|it| it.working).sum()
}

fn neutral(fixture: Fixture, country: Country) -> Fixture {
    let hexes = fixture.map.countries[&country].iter().flat_map(HexSet::iter).collect();
    fixture.after(Event::Held { side: None, hexes })
}

fn bombed(fixture: Fixture, at: &str, damage: Damage) -> Fixture {
    fixture.with(|it| it.campaign.bombing.hits.push(Hit { hex: hex(at), centre: 0, damage }))
}

fn looted(fixture: Fixture) -> Vec<Country> {
    income(fixture).loot.into_iter().map(|it| it.0).collect()
}

// rule: 26.0, 26.2, 26.3, 26.31, 26.32, 26.4, 26.61
#[test]
fn the_pool_gains_the_fewer_centres_times_the_multiple() {
    let fixture = reich(Form::Europe, "1/1/43").stock(POOL, 1_000);
    let mut game = stage(fixture.clone(), Axis);
    assert_eq!(game.expect("Axis: Cycle(Production)").stock(POOL), 1_000 + 22 * 8);
    assert_eq!(income(bombed(fixture, "C3608", Damage::Manufacturing)).output(), 21 * 8);
}

// rule: 26.6, 26.64, 26.66, 26.7, 26.71
#[test]
fn ploesti_and_turkey_need_a_railway_to_berlin() {
    let trading = |date| neutral(neutral(reich(Form::Europe, date), Country::Rumania), Country::Turkey);
    assert_eq!([drawn(trading("1/9/40"), PLOESTI), drawn(trading("1/10/40"), PLOESTI)], [2, 5]);
    assert_eq!(drawn(trading("1/9/40"), "J2810"), 1);
    assert_eq!(drawn(bombed(trading("1/10/40"), PLOESTI, Damage::Resource), PLOESTI), 4);
    assert_eq!(drawn(bombed(trading("1/10/40"), BERLIN, Damage::Transport), "H0314 J2810"), 0);
}

// rule: 26.63, 26.71
#[test]
fn swedish_ore_needs_narvik_in_snow() {
    let ore = |date| drawn(neutral(reich(Form::Europe, date), Country::Sweden).hold(Allies, "F2908"), "F3013");
    assert_eq!([ore(CLEAR), ore(SNOW)], [2, 0]);
}

// rule: 26.65, 40.1, 45.41
#[test]
fn the_soviets_grant_one_to_five_centres_while_the_pact_holds() {
    let wells = "H5032 J5810";
    assert_eq!([drawn(at_peace("1/1/40"), wells), drawn(russia(Form::Europe, "1/8/41"), wells)], [1, 0]);
    assert_eq!(drawn(at_peace("1/1/40").hold(Allies, "G0421"), wells), 0);
    let mut game = at_peace("1/1/40").phase(Soviet, Phase::Reinforcement);
    game.give(Command::Peace(campaign::peace::Command::Declare(Axis)));
    assert!(Income::new(&game.now()).resources.iter().all(|it| !area(wells).contains(it.hex) || it.working == 0));
    let mut game = at_peace("1/1/40").phase(Soviet, PRODUCTION);
    assert_eq!(game.may(order(Order::Grant(6))), "45.41");
    game.give(order(Order::Grant(4)));
    let sources = Income::new(&game.now()).resources;
    assert_eq!(sources.iter().filter(|it| area(wells).contains(it.hex)).map(|it| it.working).sum::<u16>(), 4);
}

// rule: 26.62, 26.72, 26.73
#[test]
fn a_captured_centre_works_two_cycles_after_ten_points_are_paid() {
    let fixture = reich(Form::West, "1/7/40").hold(Allies, LILLE).unit(INFANTRY, "C2806").stock(POOL, 10);
    let mut game = fixture.clone().movement(Axis);
    let taken = game.march("C2806 C2805").now().campaign.clone();
    let mut game = fixture.clone().hold(Axis, LILLE).with(|it| it.campaign = taken).phase(Axis, PRODUCTION);
    assert_eq!(Income::new(&game.now()).centres(), 21);
    assert_eq!(game.give(order(Order::Reopen(hex(LILLE)))).stock(POOL), 0);
    let paid = fixture.hold(Axis, LILLE).with(|it| it.campaign = game.now().campaign.clone());
    assert_eq!(game.now().campaign.production.shut[&hex(LILLE)], "1/9/40".parse().ok());
    let mut game = paid.game_turn(4).date("4/8/40").phase(Axis, Phase::Housekeeping);
    game.play_to(PRODUCTION);
    assert_eq!(Income::new(&game.now()).centres(), 22);
}

impl Game {
    pub(super) fn play_to(&mut self, phase: Phase) {
        while self.now().phase != phase {
            match self.play.chance() {
                Some(chance) => self.roll(&vec![1; chance.count as usize]),
                None => self.as_proposed(),
            };
        }
    }
}

// rule: 26.67, 26.71
#[test]
fn iraq_costs_fifty_points_and_needs_alexandria() {
    let (wells, fixture) = ("J3619 J4023", reich(Form::Europe, CLEAR).stock(POOL, 60));
    assert_eq!([drawn(fixture.clone(), wells), drawn(fixture.clone().hold(Allies, "E5425"), wells)], [2, 0]);
    let mut game = fixture
        .with(|it| it.campaign.production.shut.extend(area(wells).iter().map(|it| (it, None))))
        .phase(Axis, PRODUCTION);
    game.act(Action::Commands(hexes(wells).into_iter().map(Order::Reopen).map(order).collect()));
    assert_eq!(game.stock(POOL), 10);
}

// rule: 26.4, 26.41, 26.42, 26.43, 26.44
#[test]
fn with_no_centre_of_one_kind_the_economy_collapses() {
    let mut fixture =
        reich(Form::West, CLEAR).unit(INFANTRY, "C5012").stock("German air west", 9).stock("German u-boat", 9);
    for place in fixture.map.places.clone().iter().filter(|it| it.manufacturing) {
        fixture = bombed(fixture, &place.hex.to_string(), Damage::Manufacturing);
    }
    let fixture = fixture.with(|it| _ = it.campaign.bombing.interceptors.insert(Front::West, 4));
    let mut game = fixture.phase(Axis, Phase::Cycle(Stage::Basing));
    game.answer(campaign::bombing::Orders::Interceptors([(Front::West, 3)].into()));
    assert!(game.now().campaign.bombing.interceptors.is_empty());
    assert_eq!([game.stock("German air west"), game.stock("German u-boat"), game.stock(POOL)], [0; 3]);
    assert!(game.now().result.is_none());
    let mended = game.now().campaign.production.clone();
    game = stage(reich(Form::West, CLEAR).unit(INFANTRY, "C5012").with(|it| it.campaign.production = mended), Axis);
    assert!(!game.is_supplied("C5012") && game.stock(POOL) == 0);
}

// rule: 26.33, 29.0, 29.1, 29.2, 29.3, 29.7
#[test]
fn conquests_are_looted_until_the_end_of_1942() {
    use Country::*;
    let held = |date| reich(Form::Europe, date).unit(INFANTRY, "C3107 D5009");
    assert_eq!(looted(held("1/13/42")), [Poland, Belgium, France, Yugoslavia]);
    assert_eq!(looted(held("1/1/43")), []);
    assert_eq!(looted(held(CLEAR).unit(BRITISH, "C5617").hold(Allies, "C2209")), [Belgium, Yugoslavia]);
    let income = income(held(CLEAR));
    assert_eq!(income.total() - income.output(), 4 + 3 + 12 + 2);
}

// rule: 29.4, 29.5, 29.6, 29.7
#[test]
fn the_great_powers_are_looted_to_the_end() {
    let held = reich(Form::Europe, "1/1/44").unit(INFANTRY, "D2607").unit(INFANTRY, "B2533").source(Axis, "B2532");
    assert_eq!(looted(held.clone()), [Country::GreatBritain]);
    let beaten =
        held.with(|it| it.surrendered.extend([Nation::Soviet, Nation::Italian].map(|nation| (nation, it.date))));
    assert_eq!(looted(beaten), [Country::Ussr, Country::Italy, Country::GreatBritain]);
}

// rule: W1.3, W1.31, W1.32, W1.4, W1.62
#[test]
fn the_abstract_east_takes_points_and_centres() {
    let pool = |form, date| stage(reich(form, date), Axis).stock(POOL);
    assert_eq!(pool(Form::West, "1/7/41"), pool(Form::Europe, "1/7/41"));
    assert_eq!(pool(Form::West, "1/8/41") + 30, pool(Form::Europe, "1/8/41"));
    assert_eq!(["1/9/44", "1/10/44"].map(|date| drawn(reich(Form::West, date), PLOESTI)), [5, 0]);
    let mut poor = reich(Form::West, "1/8/41");
    poor.charts.production.levy.insert(poor.scenario.position.date, 250);
    assert_eq!(stage(poor, Axis).stock(POOL), 0);
}
