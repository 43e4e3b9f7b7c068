use engine::screen::{Ledger, Needs};
use hexfront_third_reich::{
    markers::Marker,
    pacific::{Breakdown, Event as Pacific, News, Test, Track},
    politics::Fact,
};

use super::*;

#[test]
fn the_log_tells_of_the_pacific_war() {
    let fixture = Fixture::pacific().entry(Track::UsPacific, 4).unit(Japan, "3-3 INF", "P8021");
    let fixture =
        fixture.unit(Japan, "1-3 INF", "pool").unit(Japan, "1-3 INF", "pool").with(|it| it.units[1].division = true);
    let (rules, unit, tokyo) = (fixture.rules(), UnitId(0), hex("P8021"));
    let (train, divers) = (flotilla(Japan, "1 FT", "P8021"), squadron(Japan, "2 TAC", Post::Ready(tokyo)));
    let moved = |to| Pacific::Moved { track: Track::UsPacific, to }.into();
    let rolled = |test, passed| Pacific::Rolled { test, faces: vec![3], modifier: 0, passed }.into();
    let noted = |fact| Event::Politics(politics::Event::Noted(fact));
    let cases: [(Event, &str); 16] = [
        (moved(Some(5)), "US entry in the Pacific rises to 5."),
        (moved(Some(3)), "falls to 3."),
        (moved(None), "America is at war in the Pacific"),
        (Pacific::Heard(News::IndoChinaTaken).into(), "Japan holds Indo-China"),
        (rolled(Test::Congress(Theatre::Pacific), false), "Congress votes against war in the Pacific."),
        (rolled(Test::Embargo, true), "angers America"),
        (rolled(Test::Bushido(unit), true), "Japan 3-3 INF holds out"),
        (Pacific::Added(Marker::OilEmbargo).into(), "joins the Pacific cup"),
        (Pacific::BrokenDown(Breakdown { unit, divisions: [1, 2].map(UnitId) }).into(), "into two 1-3 INF divisions"),
        (Event::Placed { unit, place: Place::Map(tokyo), cause: Cause::Breakdown }, "is formed again in Tokyo (P8021)"),
        (Pacific::Claimed { by: Ussr, hex: tokyo }.into(), "USSR lays claim to Tokyo"),
        (Event::AirMoved { squadron: divers, to: Post::Pool, cause: Cause::Kamikaze }, "lost as kamikazes"),
        (Event::ShipsMoved { flotilla: train, to: Berth::Docked(tokyo), cause: Cause::FleetTrain }, "a major port"),
        (noted(Fact::Ultimatum), "or lose 25 BRPs"),
        (noted(Fact::Authorised(Theatre::Pacific)), "may declare war in the Pacific"),
        (Event::Markers(markers::Event::TookEffect(Marker::JapanFirst)), "base grows by 90"),
    ];
    for (event, words) in cases {
        assert_says(
            &rules.describe(&fixture.position, &event).map(|line| line.text).unwrap_or_default(),
            &[words],
            &[],
        );
    }
    let pooled = Event::Placed { unit: UnitId(1), place: Place::Pool, cause: Cause::Breakdown };
    assert_eq!(rules.describe(&fixture.position, &pooled), None, "a division that recombines is no loss");
}

// rule: 12.34
#[test]
fn a_roll_to_hold_out_shows_what_it_needs_and_counts_as_japans() {
    let fixture = Fixture::pacific().unit(Japan, "3-3 INF", "P7332");
    let rules = fixture.rules();
    let roll = Pacific::Rolled { test: Test::Bushido(UnitId(0)), faces: vec![3], modifier: -1, passed: false }.into();
    let line = rules.describe(&fixture.position, &roll).unwrap();
    assert_eq!((line.space, line.dice[0].hits_on), (Some(space(&rules, "P7332")), Some(Needs::AtLeast(4))));
    let counted = rules.rolls(&fixture.position, &roll).remove(0);
    assert_eq!((counted.seat.as_deref(), counted.faces), (Some("axis"), vec![3]));
}
