use engine::screen::{Motion, Sight};

use super::*;

fn motions(fixture: Fixture, change: impl FnOnce(&mut Position)) -> Vec<String> {
    let rules = fixture.rules();
    let (board, before) = (rules.board(), rules.view(&fixture.position));
    let number = |space: SpaceId| &board.spaces[space.0].id;
    let words = |motion| match motion {
        Motion::Moved { from, to, .. } => format!("{} to {}", number(from), number(to)),
        Motion::Hit(space) => format!("hit {}", number(space)),
        Motion::Lost(_, space) => format!("lost {}", number(space)),
        Motion::Entered(space) => format!("entered {}", number(space)),
    };
    rules.view(&fixture.with(change).position).motions_since(&before, &board).into_iter().map(words).collect()
}

#[test]
fn units_that_look_alike_are_followed_one_by_one() {
    let fixture = Fixture::new().unit(Ussr, "3-3 INF", "2910 2910 2910").unit(Ussr, "3-3 INF", "pool");
    let changes = motions(fixture, |position| {
        position.units[0].place = Place::Lost;
        (position.units[1].place, position.units[1].reduced) = (Place::Map(hex("3010")), true);
        position.units[3].place = Place::Map(hex("2911"));
    });
    assert_eq!(changes, ["lost 2910", "2910 to 3010", "hit 3010", "entered 2911"]);
}

#[test]
fn aircraft_divide_without_loss() {
    let fixture = || Fixture::new().air(Ussr, "5 TAC", "3010");
    let two = squadron(Ussr, "2 TAC", Post::Ready(hex("3010")));
    assert_eq!(motions(fixture(), |it| it.air.shift(two, Post::Spent(hex("2711")))), ["3010 to 2711"]);
    assert!(motions(fixture(), |it| it.air.shift(two, Post::Spent(hex("3010")))).is_empty());
    assert_eq!(motions(fixture(), |it| _ = it.air.take(two)), ["hit 3010"]);
}

#[test]
fn an_assault_lies_beside_the_defender() {
    let fixture = Fixture::new().unit(Ussr, "4-5 ARM", "1811").unit(Germany, "1-3 INF", "1811");
    let fixture = fixture.with(|position| position.impulse = Some(Impulse::new(Ussr, Chit::Naval)));
    let view = fixture.rules().view(&fixture.position);
    let stack = view.stack_in(space(&board(), "1811")).unwrap();
    assert_eq!([stack.counters[0].livery.name, stack.beside[0].livery.name], ["Germany", "USSR"]);
}

#[test]
fn the_headline_names_the_sea_battles_that_follow_the_declarations() {
    let fleets = Fixture::new().whole_war().ships(Germany, "9 SURF", "control Baltic");
    let game = fleets.ships(Ussr, "9 SURF", "control Baltic").after(Phase::Declarations);
    let view = game.play.rules().view_during(game.play.position(), game.play.decision());
    assert_eq!(view.headline[1], "Sea battles and raids");
}
