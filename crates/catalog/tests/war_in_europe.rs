//! War in Europe on the shared table: by mail, in the history, and on the umpire's bench.
#![allow(clippy::unwrap_used)]

mod support;

use engine::screen::{Gesture, SpaceId, Viewpoint, Weight};
use hexfront_catalog::{import, title};
use support::{play, post, press, start};
use war_in_europe::{places::WARSAW, screen::space};

const GAME: &str = "war-in-europe";

#[test]
fn poland_is_played_by_mail_with_an_umpires_edit_and_then_replayed() {
    let mut axis = start(GAME, "poland");
    axis.move_seat("allies", false);
    let mut allies = import(axis.export().as_bytes()).unwrap();
    allies.sit(["allies".to_owned()].into());

    axis.open_bench().unwrap();
    press(&mut *axis, "Markers");
    axis.umpire(Gesture::Tap(space(WARSAW))).unwrap();
    press(&mut *axis, "Axis fortification marker");
    let before = axis.digest();
    axis.amend("axis").unwrap();
    assert_eq!(axis.digest(), before, "an edit waits for the distant seat");
    assert!(post(&mut *axis, &mut allies).contains("proposes an umpire's edit"));
    allies.consent().unwrap();
    assert!(format!("{:?}", allies.inspect(space(WARSAW))).contains("Axis marker"));
    post(&mut *allies, &mut axis);

    let (mut tables, mut letters, mut seen) = ([axis, allies], String::new(), Vec::new());
    while tables[0].summary().verdict.is_none() {
        let [sender, receiver] = &mut tables;
        play(&mut **sender);
        if sender.summary().verdict.is_none() {
            seen.push((sender.summary().actions, sender.view().stacks));
        }
        letters += &post(&mut **sender, receiver);
        tables.reverse();
    }
    assert!(letters.contains("Axis attack on") && !letters.contains(" moves from "), "{letters}");

    let table = import(tables[0].export().as_bytes()).unwrap();
    assert!(seen.len() >= 2);
    for (action, stacks) in seen {
        assert!(table.moment(action).unwrap().view.stacks == stacks, "action {action} is replayed differently");
    }
    let log: Vec<_> = (0..table.log_pages()).flat_map(|page| table.log(page).unwrap()).collect();
    assert!(log.iter().any(|line| line.text == "Warsaw (G0421) is now under a fortification marker."));
    let second = table.landmark(table.landmark(0, true, Weight::Turn).unwrap(), true, Weight::Turn).unwrap();
    assert!(
        table.moment(second).unwrap().lines.iter().any(|line| line.text.starts_with("Turn 2: September 1939 (4/9/39)"))
    );

    let statistics = table.statistics(&mut Default::default()).unwrap();
    let thrown = log.iter().flat_map(|line| &line.dice).map(|row| row.faces.len() as u32).sum::<u32>();
    assert_eq!(statistics.dice.iter().map(|record| record.all.dice()).sum::<u32>(), thrown);
    assert!(statistics.plots.iter().any(|plot| plot.measure.title == "Ground losses"));
}

#[test]
fn every_scenario_is_sound_and_has_all_its_pages() {
    let title = title(GAME).unwrap();
    for scenario in title.scenarios {
        let (data, table) = (title.embedded_for(scenario.id), start(GAME, scenario.id));
        let vetted = title.vet(data.text("scenario").unwrap().as_bytes(), std::slice::from_ref(&data)).unwrap();
        assert_eq!(vetted.particulars.name, scenario.name);
        let turns = vetted.particulars.span.split([' ', ',']).nth(3).unwrap();
        assert!(scenario.length.contains(&format!(" {turns} ")), "{}: {}", scenario.id, vetted.particulars.span);

        let sheets = table.sheets();
        assert!(sheets.len() >= 7 && sheets[0].sections[0].goals.iter().any(|goal| !goal.is_won), "{}", scenario.id);
        for (lens, name) in table.lenses().iter().enumerate() {
            let overlay = table.overlay(lens, Viewpoint::default(), None).unwrap();
            let may_be_bare = matches!(*name, "Holes in the front" | "Enemy zones" | "Soviet districts");
            assert!(!overlay.note.is_empty() && (may_be_bare || !overlay.shades.is_empty()), "{}: {name}", scenario.id);
        }
        assert!(table.inspect(table.view().stacks[0].space).is_some() && table.inspect(SpaceId(usize::MAX)).is_none());
    }
}

#[test]
fn real_dice_are_asked_for_by_name() {
    let mut table = start(GAME, "poland");
    table.use_real_dice("axis", true).unwrap();
    let mut labels = Vec::new();
    while !labels.iter().any(|label: &String| label.starts_with("Combat die")) {
        if let Some(throw) = table.awaited_throw() {
            labels.extend(throw.handfuls.into_iter().map(|handful| handful.label));
            table.throw(None).unwrap();
        } else {
            table.think();
            table.accept().unwrap();
        }
    }
    assert!(labels.iter().all(|label| !label.is_empty()), "{labels:?}");
}
