//! Victory cities, and the house rules' tokens.

use engine::Rules;
use itertools::Itertools;

use crate::support::*;

const CHINA: &str = "Anhwe, Chahar, Hopei, Hunan, Jehol, Kansu, Kiangsi, Kiangsu, Kwangsi, Kweichow, Manchuria, \
    Shantung, Shensi, Sikang, Suiyuan, Szechwan, Tsinghai, Yunnan";
const ASIA: &str = "India, Malaya, Kwangtung, Kiangsu";

fn winner(game: &Game) -> Option<&'static str> {
    game.play.rules().standing(game.play.position()).verdict.map(|verdict| verdict.winner)
}

/// Whether the tokens that are awarded as a combat move ends include this one.
fn wins(fixture: Fixture, token: Token) -> bool {
    fixture.combat_move(Germany).done().now().tokens.contains(&token)
}

/// The token needs all of these territories and no others.
#[track_caller]
fn needs_all(token: Token, list: &str) {
    let (ours, theirs) = if token.side() == Side::Axis { (Italy, France) } else { (France, Italy) };
    let everywhere = Space::territories().join(", ");
    let whole = Fixture::house().hold(theirs, &everywhere).hold(ours, list);
    assert!(wins(whole.clone(), token), "{token:?}");
    for lost in list.split(", ") {
        assert!(!wins(whole.clone().hold(theirs, lost), token), "{token:?} without {lost}");
    }
}

// rule: house:axis-tokens
#[test]
fn the_axis_tokens_for_capitals_and_regions_need_every_territory() {
    needs_all(Token::London, "United Kingdom");
    needs_all(Token::Sydney, "New South Wales");
    needs_all(Token::Moscow, "Russia");
    needs_all(Token::AxisSupremacy, "Eastern United States");
    needs_all(Token::AxisSupremacy, "Western United States");
    needs_all(Token::AxisChina, CHINA);
    needs_all(Token::AxisAsia, ASIA);
    needs_all(Token::AxisAfrica, "Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt");
    needs_all(
        Token::AxisPacific,
        "Aleutian Islands, Guam, Hawaiian Islands, Johnston Island, Line Islands, Midway, Philippines, Wake Island",
    );
}

// rule: house:axis-tokens
#[test]
fn the_axis_token_for_europe_takes_any_seven_cities_of_that_map() {
    needs_all(Token::AxisEurope, "Germany, Poland, Southern Italy, France, Novgorod, Volgograd, Egypt");
    needs_all(Token::AxisEurope, "Eastern United States, Ontario, United Kingdom, Russia, France, Poland, Egypt");
    assert!(!wins(Fixture::house().hold(Japan, "France, Novgorod, Volgograd, India, Philippines"), Token::AxisEurope));
}

// rule: house:axis-tokens
#[test]
fn the_economy_token_takes_land_worth_140_among_all_three_powers() {
    // The Axis starts with 66, and objectives do not count.
    let at_139 = Fixture::house()
        .hold(Germany, "Eastern United States, Central United States, United Kingdom, France, Southern France")
        .hold(Japan, "Western United States, Borneo, Java, Sumatra, Celebes")
        .hold(Italy, "Egypt, Algeria");
    assert!(!wins(at_139.clone(), Token::Economy));
    assert!(wins(at_139.hold(Italy, "Syria"), Token::Economy));
}

// rule: house:allied-tokens
#[test]
fn the_allied_tokens_for_capitals_and_regions_need_every_territory() {
    needs_all(Token::AlliedSupremacy, "Germany");
    needs_all(Token::AlliedSupremacy, "Japan");
    needs_all(Token::Rome, "Southern Italy");
    needs_all(Token::AlliedChina, CHINA);
    needs_all(Token::AlliedAsia, ASIA);
    needs_all(Token::Occupation, "Poland, Bulgaria, Finland, Iraq");
    needs_all(Token::Diplomacy, "Brazil, Crete, Eastern Persia, Eire, Greece, Northwest Persia, Persia, Yugoslavia");
    needs_all(
        Token::AlliedPacific,
        "Caroline Islands, Formosa, Hainan, Iwo Jima, Marianas, Marshall Islands, Okinawa, Palau Island",
    );
    needs_all(
        Token::AlliedAfrica,
        "Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt, Anglo Egyptian Sudan, Ethiopia, \
        British Somaliland, Italian Somaliland, Kenya, Tanganyika Territory, Rhodesia, Union of South Africa, \
        South West Africa, Belgian Congo, French Equatorial Africa, French Central Africa, Nigeria, Gold Coast, \
        French West Africa",
    );
}

// rule: house:allied-tokens, house:axis-tokens
#[test]
fn nobody_starts_with_a_token_and_the_base_game_has_none() {
    assert!(Fixture::house().combat_move(Germany).done().now().tokens.is_empty());
    assert!(!wins(Fixture::base().hold(Germany, "Russia"), Token::Moscow));
}

// rule: house:allied-tokens
#[test]
fn paris_wins_a_token_only_once_it_has_fallen_and_been_freed() {
    let fixture = Fixture::house().put(Germany, "infantry", "Western Germany").put(Uk, "tank", "Normandy Bordeaux");
    let mut game = fixture.combat_move(Germany);
    game.go("infantry", "Western Germany > France").done().skip_to("UK: CombatMove");
    assert!(game.now().tokens.is_empty());
    game.go("tank", "Normandy Bordeaux > France").done().exchange(1, 0);
    assert_eq!(game.now().tokens, [Token::AlliedEurope].into());
}

// rule: house:allied-tokens, house:length
#[test]
fn a_token_is_won_at_once_by_a_claim_or_a_blitz() {
    let fixture =
        Fixture::house().hold(Uk, "Brazil, Crete, Eastern Persia, Greece, Northwest Persia, Persia, Yugoslavia");
    let mut game = fixture.put(Uk, "infantry", "Scotland").noncombat(Uk);
    assert!(game.go("infantry", "Scotland > Eire").now().tokens.contains(&Token::Diplomacy));

    let mut game = Fixture::house().world_war().hold(Germany, "Bryansk").put(Germany, "tank", "Bryansk").turn(Germany);
    game.go("tank", "Bryansk > Russia > Bryansk").expect("Germany: CombatMove");
    assert_eq!(game.now().tokens, [Token::Moscow].into());
}

// rule: house:length
#[test]
fn a_token_is_never_lost_and_never_won_twice() {
    let fixture = Fixture::house().world_war().hold(Germany, "Bryansk").put(Germany, "2 tank", "Bryansk");
    let mut game = fixture.put(Ussr, "tank", "Samara").turn(Germany);
    game.go("tank", "Bryansk > Russia > Bryansk").skip_to("USSR: CombatMove").go("tank", "Samara > Russia > Samara");
    assert_eq!((game.holder("Russia"), game.now().tokens.len()), (Some(Ussr), 1));
    game.skip_to("Germany: CombatMove").go("tank", "Bryansk > Russia > Bryansk");
    assert_eq!(game.events.iter().filter(|event| matches!(event, Event::Token(..))).count(), 1);
}

// rule: house:length
#[test]
fn the_short_game_ends_after_eight_rounds_and_the_long_after_ten() {
    for (scenario, last) in [("short", 8), ("long", 10)] {
        assert_eq!(winner(&Fixture::set_up(scenario).round(last - 1).phase(France, Phase::Income)), None);
        assert_eq!(winner(&Fixture::set_up(scenario).round(last).phase(Anzac, Phase::Income)), None);
        Fixture::set_up(scenario).round(last).phase(France, Phase::Income).expect("game over");
    }
}

// rule: house:length
#[test]
fn most_tokens_win_and_the_allies_win_a_tie() {
    use Token::*;
    let result = |tokens: &[Token]| {
        winner(&Fixture::house().round(8).with(|it| it.tokens.extend(tokens)).phase(France, Phase::Income))
    };
    assert_eq!(result(&[Moscow]), Some("axis"));
    assert_eq!(result(&[Moscow, Economy, AlliedSupremacy]), Some("axis"));
    assert_eq!(result(&[Moscow, Rome, Diplomacy]), Some("allies"));
    assert_eq!((result(&[Moscow, Rome]), result(&[])), (Some("allies"), Some("allies")));
}

const SEVEN_IN_EUROPE: &str = "France, Novgorod, Volgograd, Egypt";

/// Who has won after a whole round in which nobody does anything.
fn after_a_round(fixture: Fixture) -> Option<&'static str> {
    let mut game = fixture.combat_move(Germany);
    while game.now().round == 1 && game.now().result.is_none() {
        game.as_proposed();
    }
    winner(&game)
}

// rule: base:base-victory, house:length
#[test]
fn the_axis_wins_with_eight_cities_in_europe_or_six_in_the_pacific_and_a_capital_of_its_own() {
    let seven = Fixture::base().hold(Germany, SEVEN_IN_EUROPE);
    let five = Fixture::base().hold(Japan, "Kwangtung, Philippines, India");
    assert_eq!(after_a_round(seven.clone().hold(Japan, "Kwangtung, Philippines, India")), None);
    assert_eq!(after_a_round(seven.hold(Italy, "Russia")), Some("axis"));
    assert_eq!(after_a_round(five.clone().hold(Japan, "Hawaiian Islands")), Some("axis"));

    let homeless = five.hold(Japan, "Hawaiian Islands, New South Wales").hold(Uk, "Germany, Japan");
    assert_eq!(after_a_round(homeless.clone()), Some("axis"));
    let homeless =
        homeless.hold(Uk, "Southern Italy").hold(Germany, "France, United Kingdom, Eastern United States, Russia");
    assert_eq!(after_a_round(homeless), None, "neither side has a capital of its own");
    assert_eq!(after_a_round(Fixture::house().hold(Germany, SEVEN_IN_EUROPE).hold(Germany, "Russia")), None);
}

// rule: base:base-victory
#[test]
fn the_allies_win_with_berlin_rome_and_tokyo() {
    let capitals = ["Germany", "Southern Italy", "Japan"];
    assert_eq!(after_a_round(Fixture::base().hold(Usa, &capitals.join(", "))), Some("allies"));
    for two in capitals.into_iter().combinations(2) {
        assert_eq!(after_a_round(Fixture::base().hold(Usa, &two.join(", "))), None);
    }
}

// rule: base:base-victory
#[test]
fn the_cities_must_be_held_for_a_whole_round() {
    let take_the_eighth = || {
        let fixture = Fixture::base().world_war().hold(Germany, SEVEN_IN_EUROPE).hold(Italy, "Bryansk");
        let fixture = fixture.put(Italy, "tank", "Bryansk").put(Ussr, "tank", "Samara").put(Uk, "infantry", "Scotland");
        let mut game = fixture.combat_move(Italy);
        game.go("tank", "Bryansk > Russia > Bryansk");
        game
    };
    let mut game = take_the_eighth();
    assert_eq!(winner(game.skip_to("UK: Noncombat")), None);
    assert_eq!(winner(game.end_turn()), Some("axis"));

    let mut game = take_the_eighth();
    game.skip_to("USSR: CombatMove").go("tank", "Samara > Russia").skip_to("Italy: CombatMove");
    assert_eq!((winner(&game), game.now().claims.len()), (None, 0));
}

#[test]
fn a_base_game_that_nobody_has_won_in_thirty_rounds_is_drawn() {
    assert_eq!(winner(&Fixture::base().round(30).phase(France, Phase::Income)), Some("draw"));
}
