//! Limits on supply paths, and supply from the air.

use super::*;
use crate::air::flight;

/// A Soviet INF in 3610, from which the only way leads north through 3609, 3608, 3607 and 3606.
fn corridor(fixture: Fixture) -> Fixture {
    let sides = hexes("3610 3609 3608 3607 3606").into_iter().flat_map(|hex| hex.neighbours().map(|next| (hex, next)));
    let walls = sides.filter(|(hex, next)| next.column != hex.column || next.row > 10);
    let walled = walls.fold(fixture, |it, (hex, next)| it.hexside("water", &hex.to_string(), &next.to_string()));
    walled.unit(Ussr, "3-3 INF", "3610")
}

fn is_supplied(fixture: Fixture) -> bool {
    fixture.after(Phase::MinorImpulses).units_in("3610") == ["3-3 INF"]
}

// rule: 12.35
#[test]
fn three_empty_enemy_hexes_block_supply_unless_one_is_in_a_friendly_zone() {
    let held = |numbers| corridor(Fixture::new()).control(Germany, numbers);
    let trial = |fixture| off_and_on(Variant::EnemyLandBlocksSupply, fixture, is_supplied);
    assert_eq!(trial(held("3609 3607")), [true, true]);
    assert_eq!(trial(held("3609 3607 3606")), [true, false]);
    assert_eq!(trial(held("3609 3607 3606").unit(Ussr, "3-5 ARM", "3605")), [true, true]);
}

// rule: 12.8
#[test]
fn supply_enters_three_jungle_hexes_and_three_more_from_an_hq() {
    let world = corridor(Fixture::world());
    let jungle = |numbers: &str| numbers.split(' ').fold(world.clone(), |it, hex| it.print(hex, "terrain", "jungle"));
    let on = |fixture: Fixture| is_supplied(fixture.variants(&[Variant::JungleSupply]));
    assert!(on(jungle("3610 3609 3608 3606")));
    assert_eq!(off_and_on(Variant::JungleSupply, jungle("3609 3608 3607 3606"), is_supplied), [true, false]);
    assert!(on(jungle("3609 3608 3607 3606").unit(Ussr, "0-3 HQ", "3607")));
}

/// In 1942, a German 2-3 INF is cut off in 3610. Four SAC are based in 3606.
fn pocket() -> Fixture {
    let shores = hex("3610").neighbours().into_iter();
    let fixture = Fixture::new().whole_war().flat().turn("Spring 1942").print("3610", "city", serde_json::Value::Null);
    let walled = shores.fold(fixture, |it, next| it.hexside("water", "3610", &next.to_string()));
    walled.occupy(Germany, "Poland").unit(Germany, "2-3 INF", "3610").air(Germany, "4 SAC", "3606")
}

fn airlift(fixture: Fixture) -> Game {
    let mut game = fixture.variants(&[Variant::AirSupply]).chit(Germany, Chit::AirEffort);
    game.skip_to("CounterAir");
    assert_eq!(prompted(&game), "Germany: Drop supplies");
    game.act(Action::Fly(flight(Germany, "4 SAC", "3606 3610"))).done();
    game
}

fn hits(game: &Game) -> Vec<u32> {
    let drops = game.events.iter().filter_map(|event| match event {
        Event::Variants(variants::Event::Airlifted { volleys, .. }) => Some(volleys.iter().map(Volley::hits).sum()),
        _ => None,
    });
    drops.collect()
}

// rule: 12.7
#[test]
fn o50_o51_hits_equal_to_its_strength_supply_a_unit_from_the_air() {
    let trial = |fixture| {
        let mut game = airlift(fixture);
        game.roll(&[2, 3, 4, 6]).skip_to("Repair");
        assert_eq!(game.factors(Germany, "spent 3606"), 4);
        (hits(&game)[0], game.place_of(0))
    };
    assert_eq!(trial(pocket()), (2, "3610".into()));
    assert_eq!(trial(pocket().print("3610", "city", "Cagliari")), (3, "3610".into()));
    assert_eq!(trial(pocket().print("3610", "terrain", "mountain")), (1, "lost".into()));
    let mut without = pocket().chit(Germany, Chit::AirEffort);
    assert_eq!((without.done().asked(), without.place_of(0)), ("Germany: Repair".into(), "lost".into()));
}

// rule: 12.7
#[test]
fn the_dice_are_shared_before_they_are_thrown_and_air_supply_repairs_nothing() {
    let mut game = airlift(pocket().unit(Germany, "reduced 3-3 INF", "3610"));
    assert_eq!(buttons(&game), ["2", "0", "1", "3", "4"]);
    press(&mut game, "3").roll(&[6, 1, 1, 6]).skip_to("Repair");
    assert_eq!((hits(&game), game.units_in("3610")), (vec![1, 1], vec!["1-3 INF".into()]));
    assert_eq!(game.verdict(Action::Repair(UnitId(1))), "15.32");
}
