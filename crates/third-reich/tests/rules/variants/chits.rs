//! Sustained offensives, and the limits on Soviet ones.

use engine::{Answer, screen::Next};
use rand::SeedableRng;

use super::*;

pub fn may_buy(game: &Game, chits: &[Chit]) -> bool {
    game.play.check(&Answer { action: Action::BuyChits, face_down: chits.to_vec() }).is_ok()
}

fn shq_chits(fixture: Fixture, nation: Nation) -> usize {
    let game = fixture.phase(Phase::Chits, nation);
    (1..5).take_while(|&count| may_buy(&game, &vec![Chit::Sustained; count])).count()
}

// rule: 4.37
#[test]
fn shq_chits_go_by_the_cities_that_germany_holds_and_by_the_year() {
    let map = seated("poland-1939", &[]).unwrap().map;
    let holding = |turn, cities: &str| {
        let fixture = Fixture::new().turn(turn).control(Ussr, &map.city("Prague").unwrap().to_string());
        cities.split(' ').fold(fixture, |it, city| it.control(Germany, &map.city(city).unwrap().to_string()))
    };
    let chits =
        |turn, cities, nation| shq_chits(holding(turn, cities).variants(&[Variant::SustainedOffensive]), nation);
    assert_eq!(shq_chits(holding("Fall 1941", "Prague Warsaw Paris"), Germany), 0);
    for (turn, cities, expected) in [
        ("Fall 1941", "Prague Warsaw Paris", 3),
        ("Fall 1941", "Prague Paris", 2),
        ("Fall 1941", "Warsaw Paris", 0),
        ("Spring 1942", "Prague Warsaw Paris", 2),
        ("Spring 1942", "Prague Warsaw Paris Leningrad", 3),
        ("Spring 1943", "Prague Warsaw Paris Leningrad", 1),
        ("Spring 1943", "Prague Warsaw Paris Leningrad Stalingrad", 3),
    ] {
        assert_eq!(chits(turn, cities, Germany), expected, "{turn}: {cities}");
    }
    assert_eq!(["Winter 1941", "Spring 1942", "Spring 1943"].map(|turn| chits(turn, "Prague", Ussr)), [0, 1, 2]);
}

// rule: 4.37
#[test]
fn an_shq_chit_skips_a_box_and_activates_again_what_is_near_the_chosen_hq() {
    let fixture = Fixture::new().unit(Germany, "0-3 HQ", "1515 2010").unit(Germany, "3-3 INF", "1516 1517 1911");
    let fixture =
        fixture.occupy(Germany, "Czechoslovakia").air(Germany, "3 TAC", "spent 1515").air(Germany, "2 TAC", "1515");
    let fixture = fixture.with(|position| position.units.iter_mut().for_each(|unit| unit.spent = true));
    let mut game = fixture.variants(&[Variant::SustainedOffensive]).phase(Phase::Chits, Germany);
    game.answer(Answer { action: Action::BuyChits, face_down: vec![Chit::Sustained] }).skip_to("Variants");
    assert_eq!(game.now().track[0].track_box, 2);
    assert_eq!(prompted(&game), "Germany: Sustained offensive");
    game.act(Optional::Sustain(UnitId(0)).into());
    assert_eq!((game.verdict(game.marching("1911 1910")), game.factors(Germany, "1515")), ("3.0", 5));
    game.march("1516 1515").skip_to("Repair");
    assert!(game.ids("1515 1517").into_iter().all(|unit| game.now().unit(unit).spent));
    assert_eq!([game.factors(Germany, "1515"), game.factors(Germany, "spent 1515")], [2, 3]);
    assert_eq!(logged(&game), ["Germany 0-3 HQ sustains the offensive."]);
}

// rule: 22.5
#[test]
fn o79_soviet_hq_chits_are_attrition_until_one_a_year_is_chosen() {
    let fronts = Fixture::new().unit(Ussr, "0-3 HQ", "2104 2408 2711");
    let hq_chits = |game: &Game| [0, 1, 2].map(|hq| may_buy(game, &[Chit::Hq(UnitId(hq))]));
    let [off, mut game] =
        off_and_on(Variant::SovietLimitations, fronts.turn("Fall 1939"), |it| it.phase(Phase::Chits, Ussr));
    assert_eq!([hq_chits(&off), hq_chits(&game)], [[true; 3], [false; 3]]);
    assert_eq!([&off, &game].map(|game| may_buy(game, &[Chit::Attrition; 4])), [false, true]);

    let year = |game: &Game, turn: &str| {
        game.resume(Phase::Chits, |it| (it.turn, it.queue) = (turn.parse().unwrap(), vec![Ussr]))
    };
    for (turn, chosen, expected) in [("Spring 1941", 1, [false, true, false]), ("Spring 1942", 2, [false, true, true])]
    {
        game = year(&game, turn);
        assert_eq!(prompted(&game), "USSR: Soviet command");
        assert!(game.reply(&[]).is_none() && game.reply(&["fronts: nearest"]).is_some());
        assert_eq!(hq_chits(game.act(Optional::Promote(UnitId(chosen)).into())), expected);
    }
    assert_eq!(hq_chits(&year(&game, "Spring 1943")), [true; 3]);
}

/// In Spring 1941 the USSR has chosen, in secret, the second of its three HQs.
fn secretly_chosen() -> Game {
    let fixture = Fixture::new().turn("Spring 1941").unit(Ussr, "0-3 HQ", "2104 2408 2711");
    let mut game = fixture.variants(&[Variant::SovietLimitations]).phase(Phase::Chits, Ussr);
    let choosing = |chits: &[Chit]| Answer { action: Action::BuyChits, face_down: chits.to_vec() };
    let hqs = [0, 1].map(|hq| Chit::Hq(UnitId(hq)));
    assert!([&[][..], &[Chit::Attrition], &hqs].iter().all(|chits| game.play.check(&choosing(chits)).is_err()));
    let offer = offer(&game);
    assert!(
        offer.prompt.secret
            && offer.nexts().iter().any(|it| matches!(it, Next::Answer(it) if it.face_down == hqs[1..]))
    );
    game.answer(choosing(&hqs[1..]));
    game
}

// rule: 22.5
#[test]
fn a_secret_choice_is_bought_unnamed_and_comes_out_when_its_chit_is_drawn() {
    let mut game = secretly_chosen();
    assert!(game.now().variants.fronts.is_empty());
    assert_eq!(logged(&game), ["The USSR chooses in secret an HQ whose chit is an HQ chit."]);
    let purchases = [&[Chit::Hq(UnitId(1))][..], &[Chit::Secret(2)], &[Chit::Attrition; 4], &[Chit::Attrition; 3]];
    assert_eq!(purchases.map(|chits| may_buy(&game, chits)), [false, false, false, true]);

    game.answer(Answer { action: Action::BuyChits, face_down: vec![Chit::Secret(1)] }).skip_to("Move");
    let now = game.now();
    assert_eq!((now.active().chit, game.brps_lost(Ussr)), (Chit::Hq(UnitId(1)), 5));
    assert!(now.variants.fronts == [UnitId(1)].into() && now.variants.secret_fronts.is_empty() && now.cup.is_empty());
}

#[test]
fn a_sandbox_guesses_at_a_secret_choice_and_a_file_must_hold_it() {
    let game = secretly_chosen();
    let (rules, position) = (game.play.rules(), game.play.position());
    let guesses = rules.stand_ins(position, &mut rand_chacha::ChaCha8Rng::seed_from_u64(1));
    assert!(matches!(guesses[..], [(0, Chit::Hq(_))]), "{guesses:?}");
    assert_eq!([0, 1].map(|slots| rules.validate(position, slots).is_ok()), [false, true]);
}
