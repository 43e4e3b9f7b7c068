use super::*;

const RAIDING: &str = "raiding Western Approaches";
const CONTROL: &str = "control Western Approaches";

/// The latest raiders' dice, such as `4 on 5`.
fn raiders(game: &Game) -> Vec<String> {
    let volleys = game.events.iter().rev().find_map(|event| match event {
        Event::Sea(sea::Event::Raided(volleys)) => Some(volleys),
        _ => None,
    });
    volleys.unwrap().iter().map(|(_, volley)| format!("{} on {}", volley.faces.len(), volley.hits_on)).collect()
}

// rule: 3.5, 6.61
#[test]
fn unopposed_raiders_add_one_and_each_hit_destroys_a_brp_even_below_zero() {
    let zone = "raiding North Atlantic";
    let fixture = at_war().brps(Britain, 1).ships(Germany, "2 SURF", zone).ships(Germany, "2 SUB", zone);
    let mut game = fixture.ships(Germany, "1 CV", zone).air(Germany, "1 TAC", zone).after(Phase::Declarations);
    game.roll(&[4, 4, 5, 3, 4, 3]);
    assert_eq!(raiders(&game), ["1 on 4", "2 on 5", "1 on 4", "2 on 4"]);
    assert_eq!(game.now().stockpile(Britain), -2);
}

// rule: 6.61
#[test]
fn escorts_roll_for_aircraft_and_half_their_ships_and_twice_the_raiders_denies_the_bonus() {
    let needed = |escort_faces: &[u8], submarines| {
        let escorts =
            at_war().ships(Britain, "6 SURF", CONTROL).ships(Britain, "1 SUB", CONTROL).ships(Britain, "1 CV", CONTROL);
        let mut game =
            escorts.air(Britain, "2 TAC", CONTROL).ships(Germany, submarines, RAIDING).after(Phase::Declarations);
        roll_all(game.roll(escort_faces), 1);
        raiders(&game)
    };
    assert_eq!(needed(&[5; 6], "3 SUB"), ["3 on 5"]);
    assert_eq!(needed(&[5; 6], "4 SUB"), ["4 on 4"]);
    assert_eq!(needed(&[6, 1, 1, 1, 1, 1], "4 SUB"), ["3 on 5"]);
}

// rule: 6.61, 6.62
#[test]
fn ships_cannot_hit_raiding_tac_nor_submarines_other_submarines() {
    let survivors = |escort: fn(Fixture) -> Fixture| {
        let raiders = at_war().ships(Germany, "1 SUB", RAIDING).air(Germany, "1 TAC", RAIDING);
        let mut game = escort(raiders).after(Phase::Declarations);
        game.roll(&[6, 6]);
        (fleet(&game, Germany, RAIDING), game.factors(Germany, RAIDING))
    };
    assert_eq!(survivors(|it| it.ships(Britain, "4 SUB", CONTROL)), ("1 SUB".into(), 1));
    assert_eq!(survivors(|it| it.ships(Britain, "4 SURF", CONTROL)), (String::new(), 1));
    assert_eq!(survivors(|it| it.air(Britain, "2 TAC", CONTROL)), (String::new(), 0));
}

// rule: 6.61
#[test]
fn the_escort_chooses_which_raider_is_hit() {
    let fixture = at_war().ships(Germany, "1 SUB", RAIDING).ships(Germany, "1 SURF", RAIDING);
    let mut game = fixture.ships(Britain, "2 SURF", CONTROL).after(Phase::Declarations);
    assert_eq!(game.roll(&[6]).asked(), "Britain: Sailing");
}

// rule: 6.62, 14.4, 14.41
#[test]
fn raiders_together_destroy_no_more_than_the_zones_value() {
    let zone = "raiding Central Mediterranean";
    let mut game = at_war().ships(Britain, "4 SUB", zone).ships(France, "4 SUB", zone).after(Phase::Declarations);
    game.roll(&[6; 4]).roll(&[6; 4]);
    assert_eq!(game.brps_lost(Italy), 5);
}

// rule: 6.61, 6.62
#[test]
fn the_raider_shares_its_hits_among_its_enemies() {
    let mut game = at_war().ships(Germany, "5 SUB", RAIDING).after(Phase::Declarations);
    assert_eq!(asked(game.roll(&[6; 5])), "Germany: Plunder");
    let share = |shares: &[(Nation, u8)]| Action::from(sea::Action::Plunder(shares.to_vec()));
    assert_eq!(game.verdict(share(&[(France, 5)])), "6.62");
    assert_eq!(game.verdict(share(&[(France, 3), (France, 2)])), "6.62");
    assert_eq!(game.verdict(share(&[(Britain, 4)])), "6.61");
    game.act(share(&[(Britain, 3), (France, 2)]));
    assert_eq!([Britain, France].map(|nation| game.brps_lost(nation)), [3, 2]);
}

// rule: 6.62
#[test]
fn raiders_harm_only_unconquered_enemies_and_only_enemies_hunt_them() {
    let neutral = at_war().ships(Ussr, "5 SUB", RAIDING).ships(Germany, "4 SURF", CONTROL).after(Phase::Declarations);
    assert!(neutral.play.chance().is_none());
    let fixture = at_war().power(France, |it| it.surrendered = "Summer 1940".parse().ok());
    let mut game = fixture.ships(Germany, "12 SUB", RAIDING).ships(Italy, "4 SURF", CONTROL).after(Phase::Declarations);
    game.roll(&[6; 12]);
    assert_eq!([Britain, France].map(|nation| game.brps_lost(nation)), [10, 0]);
}

// rule: 6.61
#[test]
fn britain_orders_the_raids() {
    let fixture = at_war().ships(Germany, "2 SUB", RAIDING).ships(Italy, "3 SUB", "raiding Eastern Mediterranean");
    let mut game = fixture.after(Phase::Declarations);
    assert_eq!(asked(&game), "Britain: Order");
    assert_eq!(asked(game.act(sea::Action::Next(Zone::EasternMediterranean).into())), "dice 3");
}
