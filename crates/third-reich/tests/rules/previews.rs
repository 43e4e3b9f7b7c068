//! What the screen works out ahead of an order.

use engine::screen::{Next, Presenter, SpaceId};

use crate::support::*;

#[test]
fn a_war_is_previewed_even_if_a_die_will_say_who_plays_the_victim() {
    let fixture = Fixture::new().whole_war().brps(Britain, 20).with(|position| {
        position.politics.influence.insert(Turkey, [(Britain, 5), (Ussr, 5)].into());
    });
    let mut game = fixture.phase(Phase::Declarations, Germany);
    let ankara = SpaceId(game.now().map.grid.index(hex("3618")).unwrap());
    let offer = |draft| game.play.rules().offer(game.play.position(), game.play.decision().unwrap(), &draft);
    let targets = offer(Default::default());
    let tap = targets.prompt.spaces.iter().find(|marked| marked.space == ankara).unwrap().choice.unwrap();
    let Some(Next::Draft(draft)) = targets.follow(tap) else { panic!("the tap declares war at once") };
    assert_eq!(offer(draft).prompt.card.unwrap().sections[0].heading, "Wars");

    game.act(Action::Politics(politics::Action::Declare { on: Turkey, surprise: false }));
    assert_eq!(game.asked(), "draw 2");
}
