use engine::screen::{Point, View};

use super::*;

fn view(hand: &Hand) -> View {
    hand.game.play.rules().view(hand.game.play.position())
}

#[test]
fn every_hex_has_its_own_space_and_the_view_shows_every_unit() {
    let hand = Hand::at("barbarossa", 0);
    let (rules, position) = (hand.game.play.rules(), hand.game.play.position());
    let (board, view) = (rules.board(), rules.view(position));
    for hex in Hex::all() {
        assert_eq!(screen::hex(screen::space(hex)), Some(hex));
        assert_eq!(board.spaces[screen::space(hex).0].id, hex.to_string());
    }
    assert!(view.stacks.is_sorted_by_key(|stack| stack.space));
    let shown: usize = view.stacks.iter().map(|stack| stack.counters.len()).sum();
    assert_eq!(shown, position.units.iter().filter_map(Unit::hex).count());
    let ([west, east], warsaw) = (board.focus, board.centre(screen::space(places::WARSAW)));
    assert!((west.x..east.x).contains(&warsaw.x) && (west.y..east.y).contains(&warsaw.y));
}

#[test]
fn the_main_front_is_shown_before_the_one_that_takes_in_finland() {
    let shows = |[least, most]: &[Point; 2], at| {
        let (x, y) = hex(at).centre();
        (least.x..most.x).contains(&x) && (least.y..most.y).contains(&y)
    };
    let theatres = view(&Hand::at("barbarossa", 0)).theatres;
    // Memel, Bessarabia and Lapland.
    let shown: Vec<_> = theatres.iter().map(|it| ["G1013", "H1213", "F4518"].map(|at| shows(it, at))).collect();
    assert_eq!(shown, [[true, true, false], [true; 3]]);
    assert!(view(&Hand::at("poland", 0)).theatres.is_empty());
}

#[test]
fn a_landing_lies_beside_the_defender() {
    let fixture = Fixture::west().sea(Sea::HighSeas, "D1105..D1315").unit(BRITISH, "D1410");
    let fixture = fixture.unit("German 1-5 infantry division", "D1010").stock("Commonwealth amphibious", 1);
    let mut hand = Hand::from(fixture.phase(Allies, Phase::Sea));
    let view = view(hand.tap("D1410").press("Assault").tap("D1010").press("Sail"));
    let beach = view.stack_in(screen::space(hex("D1010"))).unwrap();
    assert_eq!([&beach.counters, &beach.beside].map(|pile| &*pile[0].figures), ["1-5", "6-5"]);
    assert_eq!(beach.presences.iter().map(|it| it.kind).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn the_first_move_of_the_whole_war_faces_poland() {
    let mut hand = Hand::at("campaign-1939", 0);
    hand.game.skip_to("Axis: Movement");
    let (board, front) = (hand.game.play.rules().board(), hand.prompt().front);
    let berlin = board.centre(screen::space(hex("C5013")));
    assert!(!front.is_empty() && front.iter().all(|&space| board.centre(space).x > berlin.x), "{front:?}");
}
