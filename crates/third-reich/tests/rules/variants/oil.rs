use hexfront_third_reich::markers::Note;

use super::taps::*;
use crate::support::{variants::Variant, *};

fn srs(game: &Game, nation: Nation) -> i32 {
    sheet_row(game, nation.name(), "SRs left this turn").unwrap().parse().unwrap()
}

/// What the option adds to a nation's SRs.
fn change(fixture: Fixture, nation: Nation) -> i32 {
    let [off, on] = [&[][..], &[Variant::Oil]].map(|it| fixture.clone().variants(it).phase(Phase::Chits, Germany));
    srs(&on, nation) - srs(&off, nation)
}

// rule: 28.31
#[test]
fn germany_loses_two_with_ploesti_and_gains_two_for_each_well() {
    let hostile = Fixture::new().with(|it| _ = it.politics.influence.insert(Romania, [(Germany, 1)].into()));
    let cases = [
        Fixture::new(),
        Fixture::new().control(Ussr, "2817"),
        hostile,
        Fixture::new().war(Germany, Romania).control(Germany, "2817"),
        Fixture::new().control(Germany, "3712 4510 4320"),
    ];
    assert_eq!(cases.map(|fixture| change(fixture, Germany)), [0, -2, -2, -2, 6]);
}

#[test]
fn the_sheet_says_who_holds_each_oil_field() {
    let game = Fixture::new().variants(&[Variant::Oil]).control(Germany, "4320").phase(Phase::Chits, Germany);
    let rows = ["Baku", "Mosul"].map(|field| sheet_row(&game, "Optional rules", field).unwrap());
    assert_eq!(rows, ["USSR", "Germany"]);
}

// rule: 28.31
#[test]
fn the_first_two_hits_on_ploesti_cost_an_sr_each() {
    let fixture = Fixture::new().whole_war().variants(&[Variant::Oil]).ally(Romania, Germany);
    let mut game = fixture.air(Ussr, "5 TAC", "2816").chit(Ussr, Chit::AirEffort);
    let before = srs(&game, Germany);
    throw(game.done().act(sailing::Action::Bomb(sortie(Ussr, "5 TAC", "2816 2817")).into()).done(), 6);
    assert_eq!(srs(&game, Germany), before - 2);
}

// rule: 28.32, 28.33
#[test]
fn libyan_oil_helps_italy_and_the_loss_of_the_caucasus_hurts_the_ussr() {
    let wells = |sunk: &str| {
        let italy = Fixture::new().brps(Italy, 30).ally(Italy, Germany);
        italy.with(|position| position.markers.notes.push((Note::OilWells, sunk.parse().unwrap())))
    };
    let italian = [wells("Spring 1941"), wells("Summer 1941"), wells("Spring 1941").control(Ussr, "2533")];
    assert_eq!(italian.map(|fixture| change(fixture, Italy)), [1, 0, 0]);
    assert_eq!(["3712", "3712 4110"].map(|lost| change(Fixture::new().control(Germany, lost), Ussr)), [0, -1]);
}
