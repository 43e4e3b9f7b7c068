//! Research, and what each advance does.

use Advance::*;

use crate::{
    mobilizing::capacity,
    purchase::{repairing, ship_prices},
    support::*,
};

fn laboratory() -> Fixture {
    Fixture::base().with(|position| position.options.research = true).ipcs(Economy::Germany, 20)
}

fn funding(ipcs: u16) -> Action {
    Action::Research(vec![(Economy::Germany, ipcs)])
}

fn german(advance: Advance) -> Fixture {
    Fixture::base().knows(Germany, advance)
}

// rule: base:research
#[test]
fn research_is_an_option_and_china_has_none() {
    Fixture::base().ipcs(Economy::Germany, 20).turn(Germany).expect("Germany: Buy");
    laboratory().ipcs(Economy::China, 20).turn(China).expect("China: Buy");
    laboratory().hold(Uk, "Germany").turn(Germany).expect("Germany: CombatMove");
    let game = recorded(&data::embedded("short"), &[RESEARCH], 1);
    assert_eq!(game.play().decision().unwrap().question, Question::Research);
}

// rule: base:research
#[test]
fn each_die_costs_five_and_is_lost_unless_one_shows_a_six() {
    let mut game = laboratory().turn(Germany);
    assert_eq!([0, 7, 25].map(|ipcs| game.verdict(funding(ipcs))), ["research"; 3]);
    game.act(funding(15)).roll(&[1, 4, 5]).expect("Germany: Buy");
    assert_eq!((game.now().treasury(Economy::Germany), game.now().advances.len()), (5, 0));
}

// rule: base:research
#[test]
fn any_number_of_sixes_bring_one_advance_from_the_chosen_chart() {
    let charts = [
        [AdvancedArtillery, Rockets, Paratroopers, FactoryProduction, WarBonds, ImprovedMechanized],
        [SuperSubmarines, JetFighters, Shipyards, Radar, LongRange, HeavyBombers],
    ];
    for (chart, advances) in (1..).zip(charts) {
        for (face, advance) in (1..).zip(advances) {
            let mut game = laboratory().turn(Germany);
            game.act(funding(10)).roll(&[6, 6]).act(Action::Chart(chart)).roll(&[face]).expect("Germany: Buy");
            assert_eq!(game.now().advances, [(Germany, advance)].into());
        }
    }
}

// rule: base:research
#[test]
fn an_advance_that_is_known_is_thrown_again_and_a_new_one_applies_at_once() {
    let mut game = laboratory().knows(Germany, Radar).turn(Germany);
    game.act(funding(5)).roll(&[6]);
    assert_eq!([0, 3].map(|chart| game.verdict(Action::Chart(chart))), ["research"; 2]);
    game.act(Action::Chart(2)).roll(&[4]).roll(&[3]).buy("3 submarine");
}

// rule: base:research, base:uk-economies
#[test]
fn the_british_treasuries_may_share_the_cost() {
    let mut game = laboratory().ipcs(Economy::UkEurope, 3).ipcs(Economy::UkPacific, 2).turn(Uk);
    assert_eq!(game.verdict(Action::Research(vec![(Economy::Germany, 5)])), "research");
    game.act(Action::Research(vec![(Economy::UkEurope, 3), (Economy::UkPacific, 2)])).expect("dice 1");
}

// rule: base:research
#[test]
fn four_advances_raise_attack_values_and_leave_the_defence_alone() {
    let attack = |advance, units| german(advance).land_battle(units, "infantry").hits(0).last_throw();
    assert_eq!(attack(AdvancedArtillery, "2 infantry, mech, artillery"), "Germany Attack: 1 at 1, 3 at 2");
    assert_eq!(attack(ImprovedMechanized, "infantry, 2 mech, tank"), "Germany Attack: 2 at 1, 1 at 2, 1 at 3");
    assert_eq!(attack(JetFighters, "fighter, tank"), "Germany Attack: 1 at 3, 1 at 4");

    let fixture = german(SuperSubmarines).knows(Uk, SuperSubmarines).knows(Uk, JetFighters);
    let mut game = fixture.sea_battle("submarine, destroyer", "", "fighter, submarine, destroyer, carrier");
    assert_eq!(game.exchange(0, 0).throws(), ["Germany Attack: 1 at 2, 1 at 3", "UK Defence: 1 at 1, 2 at 2, 1 at 4"]);
}

// rule: base:research
#[test]
fn improved_mechanized_infantry_blitz_alone() {
    let mut game = german(ImprovedMechanized).put(Germany, "mech", "Holland Belgium").combat_move(Germany);
    game.go("mech", "Holland Belgium > Normandy Bordeaux > Southern France");
    assert_eq!(game.holder("Normandy Bordeaux"), Some(Germany));
}

// rule: base:research
#[test]
fn heavy_bombers_keep_the_better_of_two_dice_in_an_attack_and_in_a_raid() {
    let mut game = german(HeavyBombers).land_battle("2 bomber", "3 infantry");
    assert_eq!(game.roll(&[1, 1, 5, 6]).units(France, "Normandy Bordeaux"), "2 infantry");
    assert_eq!(game.hits(0).done().roll(&[6, 4, 4, 6]).units(France, "Normandy Bordeaux"), "");

    let fixture = german(HeavyBombers).build(MajorFactory, "France").put(Germany, "bomber", "Western Germany");
    let mut game = fixture.combat_move(Germany);
    game.raid("bomber", "Western Germany > France").done().hits(0).roll(&[2, 5]);
    assert_eq!(game.damage(MajorFactory, "France"), Some(7));
}

// rule: base:research
#[test]
fn jets_score_on_two_in_an_air_battle_and_radar_makes_all_flak_score_on_two() {
    let fixture = german(JetFighters).knows(France, Radar).knows(France, JetFighters).build(MajorFactory, "France");
    let fixture = fixture.put(Germany, "fighter, bomber", "Western Germany").put(France, "fighter", "France");
    let mut game = fixture.combat_move(Germany);
    game.raid("fighter, bomber", "Western Germany > France").done().take_off("fighter", "France");
    game.exchange(0, 0).roll(&[2]);
    assert_eq!(game.throws(), ["Germany Dogfight: 1 at 1, 1 at 2", "France Dogfight: 1 at 2", "France Flak: 1 at 2"]);
    assert_eq!(game.units(Germany, "France"), "fighter");

    let mut game = Fixture::base().knows(France, Radar).land_battle("2 fighter", "aaa");
    assert_eq!(game.roll(&[2, 3]).units(Germany, "Normandy Bordeaux"), "fighter");
}

// rule: base:research
#[test]
fn long_range_adds_a_move_on_top_of_an_air_base() {
    let path = "Poland > Germany > Western Germany > Denmark > 113 > Norway";
    let verdicts = |fixture: Fixture| {
        let game = fixture.put(Germany, "fighter", "Poland").noncombat(Germany);
        [path, &path.replace("113", "113 > 112")].map(|path| game.may_go("fighter", path))
    };
    assert_eq!(verdicts(german(LongRange)), [ALLOWED, "moves"]);
    assert_eq!(verdicts(german(LongRange).build(AirBase, "Poland")), [ALLOWED; 2]);
}

// rule: base:research
#[test]
fn shipyards_factory_production_and_war_bonds_help_the_economy() {
    for fixture in [german(Shipyards), Fixture::house().knows(Germany, Shipyards)] {
        assert_eq!(ship_prices(&fixture), [5, 6, 7, 9, 13, 17]);
    }
    assert_eq!(
        [MinorFactory, MajorFactory].map(|it| capacity(german(FactoryProduction).build(it, "Germany"))),
        [4, 12]
    );
    let mut game =
        german(FactoryProduction).damaged(MajorFactory, 9, "Germany").ipcs(Economy::Germany, 9).turn(Germany);
    assert_eq!(game.act(repairing(7, MajorFactory, "Germany")).now().treasury(Economy::Germany), 5);
    let mut game = german(WarBonds).phase(Germany, Phase::Income);
    assert_eq!(game.roll(&[4]).now().treasury(Economy::Germany), 30 + 10 + 4);
}

// rule: base:research
#[test]
fn each_working_air_base_fires_one_rocket_at_a_facility_within_four_spaces() {
    let rocket = |at| Action::Rocket { from: space("Germany"), at: space(at), facility: MinorFactory };
    let targets = |fixture: Fixture, damage| {
        let fixture = fixture.damaged(AirBase, damage, "Germany").build(MinorFactory, "Novgorod");
        fixture.build(MinorFactory, "Scotland").build(MinorFactory, "Iceland").combat_move(Germany)
    };
    assert_eq!(targets(Fixture::base(), 0).verdict(rocket("Scotland")), "research");
    assert_eq!(targets(german(Rockets), 3).verdict(rocket("Scotland")), "research");
    let mut game = targets(german(Rockets), 0);
    assert_eq!(["Iceland", "Novgorod"].map(|at| game.verdict(rocket(at))), ["research"; 2]);
    assert_eq!(game.act(rocket("Scotland")).verdict(rocket("Scotland")), "research");
    assert_eq!(game.done().roll(&[4]).damage(MinorFactory, "Scotland"), Some(4));
}

// rule: base:research
#[test]
fn two_paratroopers_from_an_air_base_join_a_land_attack_within_three_spaces_under_aaa_fire() {
    let drop = |count, path: &str| Action::Move(vec![Leg::Drop { count, path: spaces(path) }]);
    let path = "Germany > Western Germany > Holland Belgium > Normandy Bordeaux";
    let ready = |fixture: Fixture| {
        let fixture = fixture.build(AirBase, "Germany").put(Germany, "4 infantry", "Germany");
        let fixture = fixture.put(Germany, "tank", "Holland Belgium").put(France, "aaa", "Normandy Bordeaux");
        fixture.combat_move(Germany)
    };
    let mut game = ready(Fixture::base());
    assert_eq!(game.go("tank", "Holland Belgium > Normandy Bordeaux").verdict(drop(2, path)), "research");

    let mut game = ready(german(Paratroopers));
    assert_eq!(game.verdict(drop(2, path)), "research", "nobody else attacks");
    game.go("tank", "Holland Belgium > Normandy Bordeaux");
    let too_far = path.replace("Holland Belgium", "Holland Belgium > France");
    assert_eq!([game.verdict(drop(3, path)), game.verdict(drop(2, &too_far))], ["research"; 2]);
    assert_eq!(game.act(drop(2, path)).verdict(drop(1, path)), "research");
    game.done().expect("dice 2").hits(1);
    assert_eq!(game.units(Germany, "Normandy Bordeaux"), "infantry, tank");
}

// rule: base:research, base:bases
#[test]
fn paratroopers_may_use_an_allys_air_base() {
    let fixture = german(Paratroopers).build(AirBase, "Southern Italy").put(Germany, "infantry", "Southern Italy");
    let mut game = fixture.put(Germany, "tank", "Western Germany").combat_move(Germany);
    game.go("tank", "Western Germany > France").send("infantry", "Southern Italy", "France").done();
    assert_eq!(game.units(Germany, "France"), "infantry, tank");
}
