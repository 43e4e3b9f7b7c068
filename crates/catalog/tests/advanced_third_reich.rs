//! Advanced Third Reich on the shared table: by mail, in the history, and on the umpire's bench.
#![allow(clippy::unwrap_used)]

mod support;

use advanced_third_reich::{Hex, screen::space};
use engine::screen::{Gesture, SpaceId};
use hexfront_catalog::{import, title};
use support::{play, post, press, start};

const GAME: &str = "advanced-third-reich";

#[test]
fn fall_1939_is_played_by_mail_with_an_umpires_edit_and_then_replayed() {
    let (mut axis, berlin) = (start(GAME, "campaign"), space(Hex::named("L31")));
    axis.move_seat("allies", false);
    let mut allies = import(axis.export().as_bytes()).unwrap();
    allies.sit(["allies".to_owned()].into());

    axis.open_bench().unwrap();
    press(&mut *axis, "Markers");
    axis.umpire(Gesture::Tap(berlin)).unwrap();
    press(&mut *axis, "Industrial centre");
    axis.amend("axis").unwrap();
    assert!(post(&mut *axis, &mut allies).contains("proposes an umpire's edit"));
    allies.consent().unwrap();
    assert!(format!("{:?}", allies.inspect(berlin)).contains("industrial centre"));
    post(&mut *allies, &mut axis);

    let mut tables = if axis.summary().is_away { [allies, axis] } else { [axis, allies] };
    let mut moments = Vec::new();
    while tables[0].summary().turn == "Fall 1939" {
        let [sender, receiver] = &mut tables;
        play(&mut **sender);
        moments.push((sender.summary().actions, sender.view().stacks));
        post(&mut **sender, receiver);
        tables.reverse();
    }

    let table = import(tables[0].export().as_bytes()).unwrap();
    assert!(
        moments.len() > 3
            && moments.iter().all(|(action, stacks)| table.moment(*action).unwrap().view.stacks == *stacks)
    );
    let log: Vec<_> = (0..table.log_pages()).flat_map(|page| table.log(page).unwrap()).collect();
    for told in ["Berlin (L31) now has an industrial centre.", "Axis player turn", "German attack on", "Winter 1939"] {
        assert!(log.iter().any(|line| line.text.starts_with(told)), "{told}");
    }
    let counted: u32 = table.statistics(&mut Default::default()).unwrap().dice.iter().map(|it| it.all.dice()).sum();
    assert_eq!(counted as usize, log.iter().flat_map(|line| &line.dice).flat_map(|row| &row.faces).count());
}

#[test]
fn every_scenario_is_as_the_start_page_says_and_has_all_its_pages() {
    let title = title(GAME).unwrap();
    assert!(title.caveat.unwrap().contains("reconstruction"));
    for (scenario, data) in title.scenarios.iter().zip(title.embedded()) {
        let (id, file) = (scenario.id, data.text("scenario").unwrap().to_owned());
        let told = title.vet(file.as_bytes(), &[data]).unwrap().particulars;
        assert_eq!((&*told.name, &*told.series), (scenario.name, scenario.series.name));
        assert!(scenario.length.starts_with(&told.span), "{id}: {}", told.span);
        assert_eq!(
            title.options_in(id).any(|option| option.id == "play-on"),
            file.contains("\"continuation\""),
            "{id}"
        );

        let table = start(GAME, id);
        let sheets = table.sheets();
        // One has no diplomacy and no strategic warfare.
        let pages = if id == "barbarossa" { 9 } else { 11 };
        assert_eq!(sheets.len(), pages, "{id}");
        assert!(sheets[0].sections[0].goals.iter().any(|goal| !goal.is_won), "{id}");
        assert!(table.patches().is_empty() && table.inspect(SpaceId(usize::MAX)).is_none());
    }
}

#[test]
fn an_owners_charts_are_read_as_typed_or_refused_with_the_cause() {
    let title = title(GAME).unwrap();
    let games = [title.embedded_for("campaign")];
    let retyped = |old: &str, new: &str| {
        let charts = games[0].text("charts").unwrap();
        assert!(charts.contains(old), "{old}");
        title.vet(charts.replacen(old, new, 1).as_bytes(), &games).map(|it| it.part.id).map_err(|it| it.to_string())
    };
    assert_eq!(retyped("\"Ex\"", "\"EX\""), Ok("charts"));
    assert!(retyped("\"CA2\"", "\"CA4\"").unwrap_err().contains("\"CA4\" is none of the results"));
    assert!(retyped("\"1943\"", "\"43\"").unwrap_err().contains("write a year in full"));
}
