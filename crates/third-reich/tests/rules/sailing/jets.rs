use hexfront_third_reich::markers::Marker::{self, *};

use super::*;

fn with_jets(fixture: Fixture, markers: &[Marker]) -> Fixture {
    fixture.with(|position| position.markers.drawn.extend(markers.iter().map(|&marker| (marker, position.turn))))
}

/// The lowest faces that hit when one nation's TAC are intercepted by another's.
fn dogfight(active: Nation, other: Nation, markers: &[Marker]) -> [u8; 2] {
    let powers = Fixture::new().whole_war().brps(active, 50).brps(other, 50).war(active, other);
    let fixture = powers.air(active, "2 TAC", "0518").air(other, "3 TAC", "0520");
    let mut game = with_jets(fixture, markers).chit(active, Chit::AirEffort);
    game.done().act(Action::Fly(flight(active, "2 TAC", "0518 0520"))).done();
    game.act(Action::Intercept { flight: FlightId(0), sortie: flight(other, "3 TAC", "0520") });
    let volleys = game.sixes([]).volleys();
    [0, 1].map(|side| volleys[side].rsplit(' ').next().unwrap().parse().unwrap())
}

// rule: marker:gloster-jets, marker:messerschmitt-jets
#[test]
fn jets_hit_on_five_unless_the_enemy_has_them_too() {
    assert_eq!(dogfight(Britain, Germany, &[]), [6, 6]);
    assert_eq!(dogfight(Britain, Germany, &[GlosterJets]), [5, 6]);
    assert_eq!(dogfight(Britain, Germany, &[MesserschmittJets]), [6, 5]);
    assert_eq!(dogfight(Britain, Germany, &[GlosterJets, MesserschmittJets]), [6, 6]);
}

// rule: marker:caproni-jets, marker:bell-jets, marker:yakovlev-jets
#[test]
fn each_marker_serves_its_own_nation_alone() {
    assert_eq!(dogfight(Italy, Britain, &[CaproniJets]), [5, 6]);
    assert_eq!(dogfight(UnitedStates, Germany, &[BellJets, CaproniJets]), [5, 6]);
    assert_eq!(dogfight(Ussr, Germany, &[YakovlevJets]), [5, 6]);
    assert_eq!(dogfight(Britain, Germany, &[CaproniJets, BellJets, YakovlevJets]), [6, 6]);
}

// rule: marker:messerschmitt-jets
#[test]
fn jets_count_against_carrier_aircraft_at_sea() {
    let sea_box = "control Western Approaches";
    let fixture = channel().ships(Britain, "2 CV", "0617").air(Germany, "3 TAC", sea_box);
    let mut game = with_jets(fixture, &[MesserschmittJets]).weigh_anchor();
    game.act(sail(voyage("2 CV", "0617", WESTERN, "0518")));
    game.act(engage(&[Target::Air(squadron(Germany, "3 TAC", sea_box.parse().unwrap()))]));
    assert_eq!(game.sixes([]).salvos(), ["Germany 3 on 5", "Britain 2 on 6"]);
}
