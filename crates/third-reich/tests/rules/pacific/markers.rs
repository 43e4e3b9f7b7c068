//! The markers of the Pacific cup that move Japan and the United States towards war.

use super::*;

/// Draws a marker, or else No Effect.
fn draws(fixture: Fixture, marker: Marker) -> Vec<String> {
    fixture.pacific_cup(&[marker, NoEffect]).after(Phase::Builds).roll(&[1]).draws()
}

fn tracks(game: &Game) -> [u8; 2] {
    Track::JAPANESE.map(|track| game.now().entry(track).unwrap())
}

// rule: 3.14, marker:no-effect
#[test]
fn the_combined_game_draws_from_both_cups_and_no_effect_goes_back() {
    let game = drawing(Fixture::world().cup(&[NoEvent]), NoEffect);
    assert_eq!(game.draws(), ["NoEvent played", "NoEffect played"]);
    assert_eq!((in_the_cup(&game), tracks(&game), game.brps_lost(Japan)), (vec![NoEffect], [1, 1], 0));
}

// rule: 3.14, marker:mitsubishi-jets, marker:manhattan-project, marker:churchill-directs, marker:japan-first
#[test]
fn each_game_has_its_own_markers_in_the_pacific_cup() {
    let copies = |fixture: Fixture| {
        let mut rules = rules_of(&fixture);
        rules.charts = serde_json::from_str(include_str!("../../../data/charts.json")).unwrap();
        let position = fixture.turn("Summer 1945").position;
        let cup = hexfront_third_reich::markers::cup::pacific_contents(&rules.situation(&position));
        [MitsubishiJets, ManhattanPacific, ChurchillDirects, IndianNationalArmy, AmericaJoins, JapanFirst]
            .map(|marker| cup.iter().filter(|&&it| it == marker).count())
    };
    assert_eq!([Fixture::pacific(), Fixture::world()].map(copies), [[0, 2, 1, 1, 1, 1], [1, 2, 0, 0, 0, 0]]);
}

// rule: marker:ija-influence, marker:ijn-influence
#[test]
fn the_army_pushes_north_and_the_navy_south_again_and_again() {
    for (marker, boxes) in [(IjnInfluence, [2, 1]), (IjaInfluence, [1, 2])] {
        let game = drawing(Fixture::pacific().drawn(marker, "Fall 1940"), marker);
        assert_eq!((tracks(&game), in_the_cup(&game)), (boxes, vec![marker]));
    }
}

// rule: marker:government-sanctions-military
#[test]
fn japan_chooses_the_track_that_sanctions_lower_and_on_five_or_six_they_end() {
    let sanctioned = |track, face| {
        let mut game = drawing(Fixture::pacific().entry(JapanWest, 4).entry(JapanUssr, 6), GovernmentSanctionsMilitary);
        assert_eq!([Action::Done, Order::Restrain(UsPacific).into()].map(|it| game.verdict(it)), ["3.14"; 2]);
        game.act(Order::Restrain(track).into()).roll(&[face]);
        (tracks(&game), in_the_cup(&game).len())
    };
    assert_eq!([sanctioned(JapanWest, 4), sanctioned(JapanUssr, 5)], [([3, 6], 1), ([4, 5], 0)]);
}

// rule: marker:tripartite-pact, 23.43
#[test]
fn the_tripartite_pact_raises_both_american_markers_once_and_the_base_with_them() {
    let game = drawing(Fixture::world(), TripartitePact);
    assert_eq!([UsEurope, UsPacific].map(|track| game.now().entry(track)), [Some(2); 2]);
    assert!(game.base(UnitedStates) == 120 && !in_the_cup(&game).contains(&TripartitePact));
}

// rule: marker:america-joins
#[test]
fn in_the_pacific_game_america_joins_costs_50_of_the_base_and_a_box() {
    let game = drawing(Fixture::pacific().entry(UsPacific, 3), AmericaJoins);
    assert_eq!((game.now().entry(UsPacific), game.base(UnitedStates)), (Some(2), 100 - 50 - 10));
    assert!(foes(&game, UnitedStates).is_empty());
}

// rule: marker:japan-first
#[test]
fn in_the_pacific_game_japan_first_strengthens_the_united_states_and_costs_the_ussr_a_corps() {
    assert_eq!(draws(Fixture::pacific(), JapanFirst), ["JapanFirst returned", "NoEffect played"]);
    let mut game = drawing(war().stack(Ussr, &["3-3 INF"; 2], "pool"), JapanFirst);
    game.skip_to("BuyChits");
    let corps = [(UnitedStates, "3-4 INF"), (UnitedStates, "5-6 ARM"), (Ussr, "3-3 INF")];
    assert_eq!(corps.map(|(nation, face)| game.count(nation, face, "pool")), [4, 1, 1]);
    assert_eq!((game.factors(UnitedStates, "pool"), game.base(UnitedStates)), (10, 190));
    assert_eq!(game.moored(UnitedStates, "pool"), "18 SURF, 4 CV");
}

// rule: marker:ija-politics
#[test]
fn the_army_takes_a_free_hq_chit_unless_japan_is_going_to_war() {
    let (hq, with_hq) = (Chit::Hq(UnitId(0)), |fixture: Fixture| fixture.unit(Japan, "0-3 HQ", MUKDEN));
    let mut game = drawing(with_hq(china()), IjaPolitics);
    assert_eq!([on_buying(&game, &[]), on_buying(&game, &[Chit::Attrition])], ["3.14"; 2]);
    assert_eq!((game.answer(buy(&[hq, Chit::Attrition])).brps_lost(Japan), in_the_cup(&game)), (2, vec![IjaPolitics]));

    let mut game = drawing(with_hq(china().entry(JapanWest, 5)), IjaPolitics);
    assert_eq!(on_buying(&game, &[Chit::GeneralOffensive]), ALLOWED);
    assert_eq!(game.answer(buy(&[hq, Chit::Attrition, Chit::Attrition])).brps_lost(Japan), 9);
    assert_eq!(draws(war(), IjaPolitics), ["IjaPolitics returned", "NoEffect played"]);
}

// rule: marker:ija-politics
#[test]
fn the_free_chit_is_paid_for_if_japan_declares_war_on_a_major_all_the_same() {
    let paid = |victim| {
        let mut game = drawing(china().entry(JapanWest, 5).unit(Japan, "0-3 HQ", MUKDEN), IjaPolitics);
        game.answer(buy(&[Chit::Hq(UnitId(0))])).skip_to("Japan: Politics").act(declare(victim)).skip_to("Repair");
        -game.ledger(Japan, Cause::Chits)
    };
    assert_eq!([Siam, Britain].map(paid), [0, 5]);
}

/// A Japanese corps in 7709 faces a Soviet one in 7710 and the empty 7809, as the turn's impulses end.
fn border(fixture: Fixture) -> Game {
    let armies = fixture.unit(Japan, "3-3 INF", "P7709").unit(Ussr, "3-3 INF", "P7710");
    armies.entry(JapanUssr, 3).drawn(RussoJapaneseDispute, "Fall 1941").after(Phase::MinorImpulses)
}

fn claim(at: &str) -> Action {
    Order::Choose(hex(at)).into()
}

// rule: marker:russo-japanese-dispute
#[test]
fn in_the_dispute_japan_enters_one_soviet_hex_and_keeps_it_which_emboldens_its_army() {
    let mut game = border(Fixture::pacific());
    assert_eq!(game.verdict(claim("P7708")), "3.14");
    game.act(claim("P7809"));
    assert_eq!(game.verdict(game.marching("P7709 P7809 P7810")), "3.14");
    assert_eq!(game.march("P7709 P7809").skip_to("Pacific").asked(), "USSR: Pacific");
    game.done();
    assert_eq!((game.controller_of("P7809"), tracks(&game), game.at_war(Japan, Ussr)), (Some(Japan), [1, 4], false));
    assert_eq!((game.place_of(0).as_str(), game.brps_lost(Japan)), ("P7809", 0));
}

// rule: marker:russo-japanese-dispute
#[test]
fn the_heavier_losses_sober_it() {
    let after = |scored, taken| {
        let mut game = border(Fixture::pacific());
        game.act(claim("P7710")).attack("P7709", "P7710").hits(3, scored, taken).skip_to("Repair");
        tracks(&game)[1]
    };
    assert_eq!([after(0, 3), after(3, 3), after(0, 0)], [2, 3, 3]);
}

// rule: marker:russo-japanese-dispute
#[test]
fn there_is_no_dispute_while_japan_fights_a_major_and_the_marker_always_goes_back() {
    assert_eq!(draws(war(), RussoJapaneseDispute), ["RussoJapaneseDispute returned", "NoEffect played"]);
    assert_eq!(border(Fixture::pacific().war(Japan, Britain)).now().phase, Phase::Repairs);
    assert_eq!(in_the_cup(&drawing(Fixture::pacific(), RussoJapaneseDispute)), [RussoJapaneseDispute]);
}
