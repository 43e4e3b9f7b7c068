use engine::Answer;

use super::*;
use Marker::*;

fn laid(chits: &[Chit]) -> Answer<ThirdReich> {
    Answer { action: Action::BuyChits, face_down: chits.to_vec() }
}

fn judge_chits(game: &Game, chits: &[Chit]) -> &'static str {
    game.play.check(&laid(chits)).map_or_else(|refusal| refusal.rule, |()| "allowed")
}

// rule: marker:afv-license
#[test]
fn licensed_tanks_gain_a_stronger_side() {
    let mut game = campaign().draw(AfvLicense);
    assert_eq!(game.asks(), "Germany: Proposal");
    let corps = game.named("Cor");
    assert_eq!(game.choose(Choice::Accept).count(Italy, "4-5 ARM", "pool"), 1);
    let mut repairs = game.resume(Phase::Repairs, |position| position.queue = vec![Italy]);
    assert_eq!(repairs.now().unit(corps).strength(), 2);
    assert_eq!((repairs.act(Action::Repair(corps)).brps_lost(Italy), repairs.now().unit(corps).strength()), (4, 4));
    assert_eq!(campaign().draw(AfvLicense).done().count(Italy, "4-5 ARM", "pool"), 0);
}

// rule: marker:fuhrer-directive
#[test]
fn the_ussr_picks_germanys_chits_and_germany_pays_what_it_has() {
    let mut game = campaign().brps(Germany, 6).draw(FuhrerDirective);
    assert_eq!((game.asks().as_str(), game.judge(Choice::Chits(99))), ("Germany: ChitCount", "4.22"));
    assert_eq!(game.choose(Choice::Chits(2)).asks(), "USSR: Designate");
    assert_eq!(judge_chits(&game, &[Chit::Attrition]), "3.14");
    assert_eq!(judge_chits(&game, &[Chit::GeneralOffensive, Chit::Attrition]), "4.22");
    game.answer(laid(&[Chit::AirEffort, Chit::Attrition]));
    assert_eq!(
        (game.now().cup.iter().map(|it| it.0).collect::<Vec<_>>(), game.now().stockpile(Germany)),
        (vec![Germany; 2], 0)
    );
    assert_eq!(markers::cup::contents(&game.now()), [FuhrerDirective]);
}

// rule: marker:fuhrer-directive
#[test]
fn a_directive_takes_the_place_of_germanys_own_purchase() {
    let mut game = Fixture::new().whole_war().draw(FuhrerDirective);
    assert_eq!(game.choose(Choice::Chits(0)).now().queue, [Ussr]);
}

// rule: marker:hitler-killed
#[test]
fn hitlers_death_leaves_germany_only_attrition_and_no_directives() {
    let game = Fixture::new().whole_war().unit(Germany, "0-3 HQ", "2112").draw(HitlerKilled);
    let chits = [Chit::Attrition, Chit::Hq(UnitId(0)), Chit::AirEffort, Chit::GeneralOffensive];
    assert_eq!(chits.map(|chit| judge_chits(&game, &[chit])), ["allowed", "3.14", "3.14", "3.14"]);
    assert_eq!(
        campaign().drawn(HitlerKilled, "Summer 1939").draw(FuhrerDirective).draws(),
        ["FuhrerDirective discarded"]
    );
}

// rule: marker:hitler-killed
#[test]
fn germany_misses_one_round_of_building() {
    let build = |killed| {
        let fixture = Fixture::new().whole_war().unit(Germany, "3-3 INF", "pool").drawn(HitlerKilled, killed);
        let game = fixture.phase(Phase::Builds, Germany);
        game.verdict(Action::Place { units: vec![UnitId(0)], at: game.now().map.capital(Germany).unwrap() })
    };
    assert_eq!([build("Summer 1941"), build("Spring 1941")], ["3.14", "allowed"]);
}

// rule: marker:beneath-contempt
#[test]
fn neutrals_turn_from_germany() {
    let game = campaign().ally(Hungary, Germany).influence(Hungary, Germany, 10).draw(BeneathContempt);
    assert_eq!([Spain, Turkey, Hungary].map(|minor| game.boxes(minor, [Germany, Italy])), [[3, 6], [1, 3], [10, 6]]);
}

// rule: marker:sudtirol
#[test]
fn sudtirol_needs_italys_consent_until_italy_is_beaten() {
    let claimed = |fixture: Fixture| {
        let mut game = fixture.draw(Sudtirol);
        assert_eq!(game.asks(), "Germany: Proposal");
        game.choose(Choice::Accept);
        game
    };
    assert_eq!(claimed(campaign()).done().holder("1820"), Some(Italy));
    for (mut game, yielded) in [(claimed(campaign()), true), (claimed(opening("europe-1944")), false)] {
        if yielded {
            game.choose(Choice::Accept);
        }
        assert_eq!(game.holder("1820"), Some(Germany));
        assert!(game.now().markers.noted(&Note::Sudtirol { yielded }).is_some());
    }
}

// rule: marker:south-styria
#[test]
fn slovenia_joins_the_german_base() {
    assert_eq!(campaign().draw(SouthStyria).draws(), ["SouthStyria discarded"]);
    let partitioned = || opening("europe-1941").control(Germany, "2119 2120");
    let (before, mut game) = (partitioned().draw(NoEvent), partitioned().draw(SouthStyria));
    assert_eq!(game.choose(Choice::Accept).base(Germany), before.base(Germany) + 3);
    assert_eq!(game.spring_income(Germany, |_| {}), before.spring_income(Germany, |_| {}));
    let placed = |game: &Game| {
        let builds = game.resume(Phase::Builds, |position| {
            position.queue = vec![Germany];
            position.airbases.insert(hex("2119"), Germany);
            position.air.add(squadron(Germany, "1 TAC", Post::Pool));
        });
        builds.verdict(Action::PlaceAir { squadron: squadron(Germany, "1 TAC", Post::Pool), at: hex("2119") })
    };
    assert_eq!([placed(&before), placed(&game)], ["15.23", "allowed"]);
}

fn ukraine_taken() -> Fixture {
    Fixture::new().whole_war().occupy(Germany, "Poland").occupy(Germany, "Ukraine").drawn(HitlerKilled, "Spring 1941")
}

// rule: marker:independent-ukraine
#[test]
fn ukraine_needs_hitler_dead_a_war_in_the_east_and_every_city() {
    let alive = ukraine_taken().with(|position| position.markers.drawn.clear());
    for fixture in [alive, campaign().drawn(HitlerKilled, "Summer 1939")] {
        assert_eq!(fixture.draw(IndependentUkraine).draws(), ["IndependentUkraine discarded"]);
    }
    assert_eq!(ukraine_taken().control(Ussr, "3311").draw(IndependentUkraine).asks(), "nobody");
}

// rule: marker:independent-ukraine
#[test]
fn ukraine_is_a_german_ally_worth_ten_until_kiev_falls() {
    let (before, mut game) = (ukraine_taken().draw(NoEvent), ukraine_taken().draw(IndependentUkraine));
    game.choose(Choice::Accept);
    assert!(game.now().leader(Ukraine) == Some(Germany) && game.at_war(Ukraine, Ussr));
    assert_eq!(game.count(Ukraine, "1-3 INF", "pool"), 3);
    // Its six cities paid 9.
    assert_eq!(game.spring_income(Germany, |_| {}), before.spring_income(Germany, |_| {}) + 10 - 9);
    let mut builds = game.resume(Phase::Builds, |position| position.queue = vec![Germany]);
    builds.act(Action::Place { units: vec![UnitId(0)], at: hex("2711") });
    let lost = game.end_turn(|position| position.control.extend([(hex("2711"), Ussr)]));
    assert!(lost.now().power(Ukraine).surrendered.is_some() && lost.count(Ukraine, "1-3 INF", "pool") == 0);
}
