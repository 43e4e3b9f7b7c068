use engine::{
    Answer,
    screen::{Choice as Tap, Mark, Next, Presenter, Weight},
};
use strum::VariantArray;

use super::*;

/// Taps the first choice until an order is on offer, and checks every answer on the way.
fn tap_through(game: &Game) -> Answer<ThirdReich> {
    let (rules, position, decision) = (game.play.rules(), game.play.position(), game.play.decision().unwrap());
    let mut draft = Default::default();
    for taps in 0.. {
        let offer = rules.offer(position, decision, &draft);
        assert!(taps < 5 && offer.prompt.card.is_some(), "{}", game.asks());
        let answers = offer.nexts().iter().filter_map(|next| if let Next::Answer(it) = next { Some(it) } else { None });
        let orders: Vec<_> = answers.inspect(|answer| game.play.check(answer).unwrap()).collect();
        if let Some(order) = orders.iter().find(|answer| answer.action != Action::Done) {
            return Answer { action: order.action.clone(), face_down: order.face_down.clone() };
        }
        let prompt = &offer.prompt;
        let pieces = prompt.pieces.iter().filter(|it| !it.chosen).map(|it| it.choice);
        let taps = pieces.chain(prompt.spaces.iter().filter(|it| it.mark != Mark::Selected).map(|it| it.choice));
        let tap: Tap = taps.chain(prompt.quantities.iter().map(|it| it.more)).flatten().next().unwrap();
        let Some(Next::Draft(next)) = offer.follow(tap) else { panic!("{} cannot be answered", game.asks()) };
        draft = next;
    }
    unreachable!()
}

#[test]
fn every_marker_is_announced_and_can_be_played_by_taps() {
    for scenario in ["campaign-1939", "europe-1942"] {
        let table = opening(scenario).start();
        for &marker in Marker::VARIANTS {
            let mut game = opening(scenario).draw(marker);
            while game.asks() != "nobody" {
                game.answer(tap_through(&game));
            }
            let rules = game.play.rules();
            let mut lines = game.events.iter().filter_map(|event| rules.describe(table.play.position(), event));
            let line = lines.find(|line| line.text.contains(&marker.to_string())).unwrap();
            assert_eq!(line.weight == Weight::Heading, game.draws()[0].ends_with("played"));
            assert!(rules.sheets(game.play.position()).iter().any(|sheet| sheet.title == "Political markers"));
        }
    }
}

#[test]
fn the_later_decisions_can_be_played_by_taps_too() {
    let mut bombers = weapons::atomic_age().chit(UnitedStates, Chit::AirEffort);
    bombers.done();
    let games = [
        (campaign().draw(Marker::MolotovRibbentrop).end_turn(take_warsaw), "USSR: Share"),
        (campaign().draw(Marker::CoupInIraq).resume(Phase::Declarations, |_| {}), "Britain: Iraq"),
        (opening("europe-1941").draw(Marker::ArmeeNavaleAllies), "Britain: Harbour"),
        (campaign().turn("Spring 1943").phase(Phase::Builds, France), "France: Upgrade"),
        (bombers, "United States: Bomb"),
    ];
    for (mut game, question) in games {
        assert_eq!(game.asks(), question);
        assert_ne!(game.answer(tap_through(&game)).asks(), question);
    }
}
