use super::*;
use Marker::*;

fn cup_in(turn: &str) -> Vec<Marker> {
    let rules = ThirdReich::load(&data::embedded("campaign-1939")).unwrap();
    let position = Position { turn: turn.parse().unwrap(), ..rules.scenario.position.clone() };
    markers::cup::contents(&rules.situation(&position))
}

// rule: 3.14, marker:general
#[test]
fn markers_join_the_cup_on_their_turns() {
    let copies = |turn, marker| cup_in(turn).into_iter().filter(|&it| it == marker).count();
    assert_eq!(cup_in("Fall 1939").len(), 7);
    assert_eq!(copies("Fall 1939", MolotovRibbentrop), 3);
    let turns = ["Spring 1941", "Summer 1941", "Fall 1941", "Winter 1941"];
    assert_eq!(turns.map(|turn| copies(turn, PearlHarbor)), [0, 1, 2, 6]);
    assert_eq!([copies("Fall 1943", MesserschmittJets), copies("Winter 1943", MesserschmittJets)], [0, 2]);
}

// rule: 3.14, marker:general, marker:no-event
#[test]
fn one_marker_is_drawn_a_turn_and_only_some_go_back() {
    for (face, left) in [(1, vec![NoEvent, BellJets]), (2, vec![NoEvent])] {
        let mut game = campaign().cup(&[NoEvent, BellJets]).after(Phase::Builds);
        assert_eq!(game.asked(), "draw 2");
        assert_eq!(game.roll(&[face]).draws().len(), 1);
        assert_eq!(markers::cup::contents(&game.now()), left);
    }
}

// rule: 3.14, marker:general
#[test]
fn a_marker_that_calls_for_another_stays_out_until_the_draw_is_over() {
    let mut game = campaign().cup(&[CrossOfLorraine, MagyarHonor, NoEvent]).after(Phase::Builds);
    assert_eq!(game.roll(&[1]).asked(), "draw 2");
    assert_eq!(game.roll(&[1]).draws(), ["CrossOfLorraine returned", "MagyarHonor discarded", "NoEvent played"]);
    assert_eq!(markers::cup::contents(&game.now()), [CrossOfLorraine, NoEvent]);
    assert_eq!(campaign().draw(CrossOfLorraine).now().phase, Phase::Chits);
}

// rule: marker:gloster-jets, marker:messerschmitt-jets, marker:pearl-harbor, marker:molotov-ribbentrop
#[test]
fn a_spare_copy_is_discarded() {
    for marker in [GlosterJets, MesserschmittJets, PearlHarbor, MolotovRibbentrop] {
        let game = campaign().drawn(marker, "Summer 1939").cup(&[marker, marker]).after(Phase::Builds);
        assert_eq!(game.draws(), [format!("{marker:?} discarded")]);
    }
}

// rule: 13.9, marker:why-die-for-danzig
#[test]
fn any_other_marker_before_the_game_goes_back_and_the_war_stands() {
    let mut game = campaign().cup(&[WhyDieForDanzig, MassStrike]).start();
    game.roll(&[2]);
    assert!(game.at_war(Germany, Poland) && game.draws().is_empty());
    assert_eq!(game.resume(Phase::Builds, |_| {}).draws(), ["MassStrike played"]);
    assert_eq!(campaign().turn("Winter 1939").draw(WhyDieForDanzig).draws(), ["WhyDieForDanzig discarded"]);
}

fn peace() -> Game {
    let mut game = campaign().unit(Germany, "4-6 ARM", "1711").cup(&[WhyDieForDanzig, MassStrike]).start();
    game.roll(&[1]);
    game
}

// rule: 13.9, marker:why-die-for-danzig
#[test]
fn poland_gives_way_and_the_first_turn_has_no_other_marker() {
    let game = peace();
    assert!([Germany, Britain, France, Poland, Slovakia].iter().all(|&it| game.now().enemies(it).is_empty()));
    assert_eq!(game.holder("1810"), Some(Germany));
    assert_eq!(game.now().influence(Poland, Germany), Some(3));
    assert!(game.now().fielded().all(|(_, unit, _)| unit.nation != Poland));
    assert!(game.resume(Phase::Builds, |_| {}).draws().is_empty());
}

// rule: marker:why-die-for-danzig
#[test]
fn germans_cross_the_corridor_but_do_not_stop_in_it() {
    let position = peace().play.position().clone();
    let tank = UnitId(u16::try_from(position.units.len() - 1).unwrap());
    let mut game = campaign().with(|fixture| *fixture = position).with(|it| vacate(it, "1911")).impulse(Germany);
    let march = |path| Action::March { units: vec![tank], path: hexes(path) };
    assert_eq!(game.verdict(march("1711 1811")), "5.1");
    assert_eq!(game.verdict(march("1711 1811 1912 1911")), "5.1");
    assert_eq!(game.act(march("1711 1811 1911")).holder("1811"), Some(Poland));
}

// rule: marker:why-die-for-danzig
#[test]
fn the_corridor_is_open_only_while_poland_holds_it() {
    let position = peace().play.position().clone();
    let tank = UnitId(u16::try_from(position.units.len() - 1).unwrap());
    let fixture = campaign().with(|fixture| *fixture = position).with(|it| vacate(it, "1911"));
    let game = fixture.control(Lithuania, "1811").impulse(Germany);
    assert_eq!(game.verdict(Action::March { units: vec![tank], path: hexes("1711 1811 1911") }), "5.1");
}
