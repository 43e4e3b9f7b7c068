//! The war in China (5.45, 25).

use super::*;

const CHANGSHA: &str = "P5213";
const PEKING: &str = "P6306";

// rule: 5.45
#[test]
fn in_a_limited_war_japan_attacks_the_chinese_only_in_china() {
    let verdicts = |fixture: Fixture| {
        let armies = fixture.unit(Japan, "3-3 INF", "P6506").unit(NationalistChina, "1-2 INF", "P6505 P6406");
        let mut game = armies.impulse(Japan);
        game.skip_to("Attack");
        ["P6406", "P6505"].map(|target| game.verdict(game.attacking("P6506", target, Vec::new())))
    };
    assert_eq!([verdicts(china()), verdicts(china().pacific_war())], [[ALLOWED, "5.45"]; 2]);
    assert_eq!(verdicts(unlimited(china())), [ALLOWED; 2]);
}

// rule: 5.45
#[test]
fn nor_does_it_land_or_drop_on_them_anywhere_else() {
    const PORT_ARTHUR: &str = "P6709";
    const COAST: &str = "P6607";
    let verdicts = |fixture: Fixture| {
        let japanese = fixture.unit(Japan, "3-3 INF", PORT_ARTHUR).unit(Japan, "1-3 PARA", PORT_ARTHUR).ships(
            Japan,
            "2 LC",
            PORT_ARTHUR,
        );
        let fixture = japanese.unit(NationalistChina, "1-2 INF", COAST).control(NationalistChina, COAST);
        let by_sea = landing(voyage(Japan, "2 LC", PORT_ARTHUR, "Yellow Sea", COAST), &[0]);
        let by_air = Sortie { path: hexes("P6709 P6708 P6607"), air: Vec::new(), para: Some(UnitId(1)) };
        [
            at_sea(fixture.clone(), Japan, Stage::Landings).verdict(by_sea),
            fixture.impulse(Japan).go_to(Stage::Airdrop).verdict(Action::Fly(by_air)),
        ]
    };
    assert_eq!([verdicts(china()), verdicts(unlimited(china()))], [["5.45"; 2], [ALLOWED; 2]]);
}

// rule: 5.45, 25.0
#[test]
fn in_a_limited_war_alone_japan_buys_two_chits_and_no_general_offensive() {
    let verdicts = |fixture: Fixture| {
        let game = fixture.phase(Phase::Chits, Japan);
        let three = [Chit::Attrition, Chit::Attrition, Chit::AirEffort];
        [&three[..2], &three, &[Chit::GeneralOffensive]].map(|chits| on_buying(&game, chits))
    };
    assert_eq!(verdicts(china()), [ALLOWED, "5.45", "5.45"]);
    assert_eq!([verdicts(china().pacific_war()), verdicts(unlimited(china()))], [[ALLOWED; 3]; 2]);
    assert_eq!(verdicts(Fixture::pacific()), ["4.22"; 3]);
}

// rule: 25.1
#[test]
fn a_faction_becomes_its_patrons_ally_when_that_goes_to_war_with_japan() {
    let patrons = |enemy| {
        let game = china().entry(JapanWest, 5).entry(JapanUssr, 5).declaring(Japan, enemy);
        let factions = [NationalistChina, CommunistChina];
        assert_eq!(factions.map(|it| game.now().power(it).controller), [Some(UnitedStates), Some(Ussr)]);
        factions.map(|faction| game.now().leader(faction))
    };
    assert_eq!([UnitedStates, Ussr, Britain].map(patrons), [[Some(UnitedStates), None], [None, Some(Ussr)], [None; 2]]);
}

// rule: 25.21, 25.5
#[test]
fn a_faction_draws_its_provinces_and_one_for_each_capital_and_loses_a_province_with_the_capital() {
    assert_eq!([NationalistChina, CommunistChina].map(|faction| income(china(), faction)), [21, 6]);
    let invaded = |at| china().unit(Japan, "3-3 INF", at);
    assert_eq!(["P5214", CHANGSHA].map(|at| income(invaded(at), NationalistChina)), [21, 18]);
    assert_eq!(
        ["P5214", CHANGSHA].map(|at| new_year(invaded(at)).controller_of("P5112")),
        [Some(NationalistChina), Some(Japan)]
    );
}

// rule: 25.21
#[test]
fn a_major_draws_a_province_and_its_capital_only_where_it_outnumbers_the_enemy() {
    let bare = income(china(), Japan);
    let garrisoned = || china().unit(Japan, "2-3 INF", PEKING);
    let raided = |face| income(garrisoned().unit(CommunistChina, face, "P6006"), Japan) - bare;
    assert_eq!([income(garrisoned(), Japan) - bare, raided("1-2 INF"), raided("2-2 INF")], [4, 4, 0]);
}

// rule: 25.5
#[test]
fn what_an_ally_takes_in_china_goes_to_its_faction() {
    let fixture = china().pacific_war().ally(NationalistChina, UnitedStates).unit(UnitedStates, "3-4 INF", "P5514");
    let mut game = fixture.impulse(UnitedStates);
    let spring = game.march("P5514 P5515").end_turn(|position| position.impulse = None);
    assert_eq!([spring.controller_of("P5515"), spring.controller_of("P5415")], [Some(NationalistChina); 2]);
}

// rule: 25.22
#[test]
fn a_province_without_a_capital_goes_to_the_strongest_in_spring_and_stays_so_while_empty() {
    let anwhei = |chinese| china().unit(Japan, "2-3 INF", "P5812").unit(NationalistChina, chinese, "P5912");
    assert_eq!(["2-2 INF", "3-2 INF"].map(|army| income(anwhei(army), NationalistChina)), [21, 22]);
    assert_eq!(income(anwhei("1-2 INF"), Japan) - income(anwhei("3-2 INF"), Japan), 1);
    assert_eq!(new_year(anwhei("3-2 INF")).spring_income(NationalistChina, |position| position.units.clear()), 22);
    assert!(anwhei("3-2 INF").turn("Summer 1941").after(Phase::Repairs).now().conquests.is_empty());
}

// rule: 25.4
#[test]
fn china_never_surrenders() {
    let game = new_year(china().occupy(Japan, "China").unit(NationalistChina, "1-2 INF", "P4710"));
    assert_eq!((foes(&game, Japan), game.place_of(0)), (vec![NationalistChina, CommunistChina], "P4710".into()));
    assert_eq!(game.now().conquests.get("Szechwan"), Some(&Japan));
}

/// Whether a faction may step from China into Manchukuo, Hong Kong, Burma and Indo-China, all in Japanese hands.
fn may_invade(fixture: Fixture, faction: Nation) -> [bool; 4] {
    let occupied = ["Hong Kong", "Burma", "Indo-China"].iter().fold(fixture, |it, land| it.occupy(Japan, land));
    let start = occupied.unit(faction, "1-2 INF", "P6405 P5117 P3709 P4213").phase(Phase::MinorImpulses, faction);
    ["P6405 P6505", "P5117 P5118", "P3709 P3609", "P4213 P4214"].map(|path| {
        let mut game = start.resume(Phase::MinorImpulses, |position| position.queue = vec![faction]);
        game.act(Action::Centre(hexes(path)[0]));
        let verdict = game.verdict(game.marching(path));
        assert!([ALLOWED, "25.31"].contains(&verdict), "{path}: {verdict}");
        verdict == ALLOWED
    })
}

// rule: 25.31
#[test]
fn only_the_nationalists_go_south_and_only_once_britain_fights_japan() {
    let with_britain = || china().war(Britain, Japan);
    assert_eq!(may_invade(china(), NationalistChina), [true, false, false, false]);
    assert_eq!(may_invade(with_britain(), NationalistChina), [true, false, true, false]);
    let in_saigon = || conquered(with_britain(), "Indo-China", Japan);
    assert_eq!(may_invade(in_saigon(), NationalistChina), [true, false, true, true]);
    let beside_the_soviets = conquered(in_saigon().war(Ussr, Japan).ally(CommunistChina, Ussr), "Jehol", Ussr);
    assert_eq!(may_invade(beside_the_soviets, CommunistChina), [true, false, false, false]);
}

// rule: 25.31
#[test]
fn china_does_not_follow_its_ally_into_other_wars() {
    let game = world_war().china_war().declaring(Japan, Siam);
    assert_eq!((allies(&game, NationalistChina), foes(&game, NationalistChina)), (vec![UnitedStates], vec![Japan]));
}

// rule: 25.32
#[test]
fn a_war_on_one_faction_is_on_both_and_on_their_allies() {
    let game = Fixture::world().china_war().declaring(Germany, CommunistChina);
    assert_eq!((foes(&game, Germany), game.brps_lost(Germany)), (vec![NationalistChina, CommunistChina], 10));
    let allied = Fixture::world().china_war().war(Japan, Ussr).ally(CommunistChina, Ussr);
    let game = allied.declaring(Germany, NationalistChina);
    assert_eq!((foes(&game, Germany), game.brps_lost(Germany)), (vec![Ussr, NationalistChina, CommunistChina], 15));
}

// rule: 25.6, marker:nationalist-training-and-equipment
#[test]
fn the_united_states_pays_three_to_train_an_army_which_then_rests_for_the_turn() {
    let armies = |fixture: Fixture| {
        fixture.unit(NationalistChina, "reduced 3-2 INF", "P4709 P4708").unit(NationalistChina, "1-2 INF", "P4707")
    };
    let train = |unit| Action::from(Order::Train(UnitId(unit)));
    let mut game = drawing(armies(china().pacific_war()), NationalistTraining);
    assert_eq!((game.asked().as_str(), game.verdict(train(2))), ("United States: Pacific", "25.6"));
    assert_eq!(game.act(train(0)).verdict(train(1)), ALLOWED);
    game.done();
    assert_eq!([game.units_in(CHUNGKING), game.units_in("P4708")], [["3-2 INF"], ["1-2 INF"]]);
    assert!(game.now().unit(UnitId(0)).spent && game.now().industry.transfers.is_empty());
    assert_eq!((game.brps_lost(UnitedStates), in_the_cup(&game)), (3, vec![NationalistTraining]));

    let mut game = armies(china()).pacific_cup(&[NationalistTraining, NoEffect]).after(Phase::Builds);
    assert_eq!(game.roll(&[1]).draws(), ["NationalistTraining returned", "NoEffect played"]);
}

// rule: 25.6
#[test]
fn those_armies_are_neither_repaired_nor_built_at_full_strength() {
    let fixture = china().unit(NationalistChina, "reduced 3-2 INF", "P4708").unit(NationalistChina, "3-2 INF", "pool");
    assert_eq!(fixture.clone().phase(Phase::Repairs, NationalistChina).verdict(Action::Repair(UnitId(0))), "25.6");
    assert_eq!(
        fixture.phase(Phase::Builds, NationalistChina).act(place(1, CHUNGKING)).units_in(CHUNGKING),
        ["1-2 INF"]
    );
}
