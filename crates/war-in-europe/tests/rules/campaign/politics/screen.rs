use engine::screen::{Next, Offer, Presenter};

use super::*;

type Draft = <WarInEurope as Presenter>::Draft;

fn offer(game: &Game, draft: &Draft) -> Offer<WarInEurope> {
    game.play.rules().offer(game.play.position(), game.play.decision().unwrap(), draft)
}

/// Taps a button by its label, or a hex by its number. Returns the draft that follows, unless an order is given.
fn tap(game: &mut Game, draft: &Draft, what: &str) -> Option<Draft> {
    let offer = offer(game, draft);
    let choice = match what.parse() {
        Ok(hex) => {
            offer.prompt.spaces.iter().find(|it| it.space == hexfront_war_in_europe::screen::space(hex)).unwrap().choice
        }
        Err(_) => offer.prompt.options.iter().find(|it| it.label == what).unwrap().choice,
    };
    match offer.controls().find(|it| Some(it.0) == choice).unwrap().1 {
        Next::Draft(draft) => return Some(draft.clone()),
        Next::Answer(answer) => game.act(answer.action.clone()),
    };
    None
}

fn taps(game: &mut Game, all: &[&str]) -> Option<Draft> {
    all.iter().try_fold(Draft::default(), |draft, what| tap(game, &draft, what))
}

#[test]
fn a_march_into_a_neutral_is_confirmed_with_its_consequences_shown() {
    let [from, to] = doorway(Finland);
    let mut game = europe().stand(INFANTRY, Axis, &from).movement(Axis);
    let draft = taps(&mut game, &[&from, &to]).unwrap();
    let warning =
        "Finland would join the Soviets. That means war with the Soviets. The political points would go from 40 to 32.";
    assert!(offer(&game, &draft).prompt.text.ends_with(warning));
}

#[test]
fn an_attack_on_a_neutral_is_never_proposed_and_says_what_it_costs() {
    let [from, to] = doorway(Sweden);
    let mut game =
        west().hold(Axis, &from).units(4, PANZER, &from).neutrals("Swedish 1-4 infantry division", &to).combat(Axis);
    assert_eq!(staff::propose_all(&game.now(), &[], false), []);
    let draft = taps(&mut game, &[&to]).unwrap();
    assert!(offer(&game, &draft).prompt.text.ends_with("from 40 to 20."));
}

#[test]
fn italy_is_moved_and_brought_in_by_touch_and_the_sheets_and_the_log_follow() {
    let [from, to] = doorway(Italy);
    let mut game = europe().points(50).neutrals(ITALIAN, &from).movement(Axis);
    assert!(taps(&mut game, &["Neutrals", &from, &to]).is_none() && game.whereabouts(0) == to);
    assert!(taps(&mut game, &["Neutrals", "Bring in Italy"]).is_none() && side(&game, Nation::Italian) == Some(Axis));
    let (rules, position) = (game.play.rules(), game.play.position());
    let sheets = format!("{:?}", rules.sheets(position));
    assert!(
        ["Political points: 50", "Can be forced to surrender below 60", "Hold Istanbul"]
            .iter()
            .all(|it| sheets.contains(it))
    );
    let award = politics::Award::Liberation(France);
    let line = rules.describe(position, &Event::Politics(politics::Event::Scored { award, change: -10, now: 40 }));
    assert_eq!(line.unwrap().text, "Political points -10, now 40: the liberation of France.");
}

#[test]
fn a_neutral_italian_stack_is_offered_only_the_trains_and_ships_that_can_take_it() {
    let labels = |units: usize| {
        let taranto = at("Taranto");
        let mut game = west().neutrals(ITALIAN, &vec![&*taranto; units].join(" ")).movement(Axis);
        let draft = taps(&mut game, &["Neutrals", &taranto]).unwrap();
        let spaces = offer(&game, &draft).prompt.spaces;
        ["Rome", "Durazzo"].map(|place| {
            let space = hexfront_war_in_europe::screen::space(hex(&at(place)));
            spaces.iter().find(|it| it.space == space).map_or("none".into(), |it| it.label.to_string())
        })
    };
    assert_eq!([labels(1), labels(2)], [["R", "S"], ["R", "none"]]);
}
