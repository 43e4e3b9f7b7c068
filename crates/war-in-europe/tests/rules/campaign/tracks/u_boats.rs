//! The U-boat war (22.0).

use hexfront_war_in_europe::campaign::tracks::{self, Pace};
use serde_json::json;

use super::*;

/// Each cycle of the spring brings its own power of two, so the pool shows which have come.
fn spring(boats: u16) -> Fixture {
    let pools = json!({ "1/42": "1 x IR", "2/42": "2 x IR", "3/42": "4 x IR", "4/42": "8 x IR" });
    let fixture = with_track(bare(Form::West, "3/42"), Nation::Commonwealth, pools.clone());
    with_track(fixture, Nation::Us, pools).aligned(Nation::Us, Some(Allies)).stock("German u-boat", boats)
}

fn received(game: &Game) -> [u16; 2] {
    ["Commonwealth", "US"].map(|nation| game.stock(&format!("{nation} infantry-replacement west")))
}

fn markers(game: &Game) -> (i8, i8, u8) {
    let Markers { commonwealth, us, saved } = game.now().campaign.tracks.markers;
    (commonwealth, us, saved)
}

// rule: 22.0, 22.1, 22.12, 22.13
#[test]
fn fourteen_boats_and_a_five_let_two_cycles_through_in_1942() {
    let mut game = at_sea(spring(14));
    game.roll(&[5, 1]);
    assert_eq!((received(&game), tracks::reinforcement_date(&game.now()).as_cycle()), ([12, 12], "0/4/42".into()));
}

// rule: 22.13, 22.31
#[test]
fn each_marker_stays_or_moves_from_where_it_stands() {
    let after = |die| {
        let mut game = at_sea(lagging(spring(27), 2, 1, 0));
        game.roll(&[die, 1]);
        (received(&game), markers(&game))
    };
    assert_eq!([1, 3, 6].map(after), [([0, 0], (3, 2, 0)), ([1, 2], (2, 1, 0)), ([3, 6], (1, 0, 0))]);
}

// rule: 22.3, 22.31, 22.32
#[test]
fn a_delay_holds_up_common_points_but_not_the_french_nor_the_first_americans() {
    let mut fixture = with_track(spring(27).date("1/1/42"), Nation::French, json!({ "1/42": "1 x 3-4" }));
    fixture.charts.tracks.common = serde_json::from_value(json!({ "1/42": "1 x Amph" })).unwrap();
    let after = |die| {
        let mut game = at_sea(fixture.clone().aligned(Nation::French, Some(Allies)));
        game.roll(&[die, 1]);
        (received(&game), game.stock("Commonwealth amphibious"), roster(&game, Nation::French), markers(&game))
    };
    assert_eq!([1, 3].map(after), [([0, 1], 0, "1x3-4".into(), (1, 0, 0)), ([1, 1], 1, "1x3-4".into(), (0, 0, 0))]);
}

// rule: 22.2, 22.21, 22.22
#[test]
fn a_five_sinks_two_of_thirty_two_boats_in_1943() {
    assert_eq!(at_sea(bare(Form::West, "3/43").stock("German u-boat", 32)).roll(&[3, 5]).stock("German u-boat"), 30);
    at_sea(bare(Form::West, "3/43")).expect("dice 1");
}

// rule: 22.5
#[test]
fn a_sixth_delay_is_saved_and_cancels_a_later_double_convoy() {
    let after = |saved, die| markers(at_sea(lagging(spring(27), 5, 0, saved)).roll(&[die, 1]));
    assert_eq!([after(0, 1), after(1, 6), after(0, 6)], [(5, 0, 1), (5, 0, 0), (4, -1, 0)]);
}

// rule: 22.14
#[test]
fn past_the_end_of_the_track_its_last_points_are_repeated() {
    let last = json!({ "3/45": "1 x IR, 1 x 8-10", "4/45": "2 x IR, 1 x Amph" });
    let track = with_track(bare(Form::West, "5/45"), Nation::Commonwealth, last);
    let games = [-2, -3, -4, -6].map(|lead| convoy(lagging(track.clone(), lead, 0, 0)));
    assert_eq!(games.each_ref().map(|game| received(game)[0]), [1, 2, 0, 1]);
    assert!(games.iter().all(|game| game.now().units.is_empty() && game.stock("Commonwealth amphibious") == 0));
}

// rule: 45.41
#[test]
fn boats_that_are_withdrawn_by_agreement_neither_fight_nor_sink() {
    let fleet = bare(Form::Europe, "3/42").stock("German u-boat", 60).unit(INFANTRY, "D0610");
    let mut game = fleet.clone().movement(Axis);
    game.give(Order::Truce(true).into()).expect("Allies: Tracks").done();
    assert!(!game.now().campaign.tracks.truce);
    game.give(Order::Truce(true).into()).act(Action::Agree);
    let mut cycle = at_sea(fleet.with(|it| it.campaign.tracks = game.now().campaign.tracks.clone()));
    assert_eq!((markers(cycle.roll(&[1])), cycle.stock("German u-boat")), ((0, 0, 0), 60));
    assert!(!game.give(Order::Truce(false).into()).now().campaign.tracks.truce);
}

// rule: 22.11, 22.12
#[test]
fn the_fleets_of_the_printed_set_ups_keep_the_historical_pace() {
    let tables = Fixture::new().charts.tracks;
    let cycles = |year, boats| (1..=6).map(|die| tables.pace(year, boats, die) as u8 - Pace::D as u8).sum::<u8>();
    for (year, boats) in [(1939, 4), (1940, 4), (1941, 14), (1942, 27), (1943, 35), (1944, 35), (1944, 40)] {
        assert!(cycles(year, 0) > 6 && cycles(year, boats) == 6 && cycles(year, 2 * boats) < 6, "{boats} in {year}");
    }
}
